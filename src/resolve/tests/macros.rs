use std::sync::Arc;

use crate::budget::Pace;
use crate::notation::{Dialect, Error, ErrorKind, Remedy};
use crate::odds::Solver;
use crate::resolve::{Context, Macro, MacroPart, Macros, OutsideName, Program};
use crate::roll::{Generator, roll};

impl Context {
    /// With one more macro, nearer than all the others.
    #[track_caller]
    pub fn saving(self, heading: &str, text: &str) -> Self {
        let saved =
            self.new_macro(heading, text).unwrap_or_else(|fault| panic!("{heading}: {}", fault.error));
        self.under(saved)
    }

    fn under(self, saved: Macro) -> Self {
        Self { macros: Macros::new([Arc::new(saved)].into_iter().chain(self.macros.iter().cloned())), ..self }
    }
}

#[track_caller]
fn with(macros: &[(&str, &str)]) -> Context {
    macros.iter().fold(Context::default(), |context, (heading, text)| context.saving(heading, text))
}

/// As an import could bring it, with no check.
fn unchecked(name: &str, text: &str, calls: &[&str]) -> Macro {
    let calls = calls.iter().map(|name| OutsideName::Macro((*name).to_owned())).collect();
    Macro {
        name: name.into(),
        parameters: Vec::new(),
        text: text.into(),
        dialect: None,
        languages: Default::default(),
        calls,
        source: crate::resolve::MacroSource::Saved,
    }
}

#[track_caller]
fn program(context: &Context, line: &str) -> Program {
    context.compile(line, None).unwrap_or_else(|error| panic!("{line}: {error}"))
}

#[track_caller]
fn fault(context: &Context, line: &str) -> Error {
    context.compile(line, None).expect_err(line)
}

fn marked(error: &Error, text: &str) -> String {
    let span = error.span(text).unwrap();
    text.chars().take(span.end).skip(span.start).collect()
}

/// Each line has the odds of the plain line beside it.
#[track_caller]
fn assert_same(context: &Context, pairs: &[(&str, &str)]) {
    let odds = |program: Program| {
        let answers = Solver::new(Pace::Full).solve(&program).unwrap();
        let chances = answers.iter().map(|answer| {
            answer
                .outcomes
                .iter()
                .map(|outcome| (outcome.value, (outcome.p * 1e9).round()))
                .collect::<Vec<_>>()
        });
        chances.collect::<Vec<_>>()
    };
    for (line, plain) in pairs {
        assert_eq!(odds(program(context, line)), odds(program(&Context::default(), plain)), "{line}");
    }
}

fn outline(context: &Context, line: &str) -> Vec<(usize, String)> {
    let items = program(context, line).items.into_iter();
    items.map(|item| (item.repeats, item.label.unwrap_or_default())).collect()
}

#[test]
fn a_macro_is_called_like_a_function_and_rolled_anew() {
    let context = with(&[
        ("str", "3"),
        ("N", "2"),
        ("Smite(Level)", "(level+1)d8"),
        ("gap(a, b)", "a - b"),
        ("twice(x)", "x + x"),
        ("die", "let a = 1d6; a*a"),
        ("hand", "5d6"),
    ]);
    assert_same(
        &context,
        &[
            ("smite(3) >= 20", "4d8 >= 20"),
            ("1d20+STR", "1d20+3"),
            ("smite 3 vs smite 1", "4d8 vs 2d8"),
            ("gap(b: 1, a: 5); gap 5 1; gap 5 b: 2", "4; 4; 3"),
            ("(str)d6; Nd6; 2d(str); 4d6kh(n); 4d6cs>=str", "3d6; 2d6; 2d3; 4d6kh2; 4d6cs>=3"),
            ("die - die", "(let a = d6; a*a) - (let a = d6; a*a)"),
            ("twice(1d4); twice(twice(1))", "1d4*2; 4"),
            ("count(hand, >=5)", "5d6>=5"),
            ("1d20 dc str; 1d20 vs str", "1d20 >= 3; 1d20 - 3"),
            ("smite(k) for k in 1..2", "(k+1)d8 for k in 1..2"),
            ("let str = 9; str + n", "11"),
        ],
    );
}

#[test]
fn a_macro_does_not_see_its_callers_names() {
    let context = with(&[("str", "3"), ("attack", "1d20+str")]);
    assert_same(&context, &[("let str = 9; attack", "1d20+3")]);
    assert!(context.new_macro("bad", "1d20+a").is_err());
}

#[test]
fn macros_are_bound_late_and_the_nearest_wins() {
    let context = with(&[("str", "3"), ("attack", "1d20+str"), ("str", "5")]);
    assert_same(&context, &[("attack", "1d20+5")]);
    let alone = Context::default().under((**context.macros.named("attack").unwrap()).clone());
    let error = fault(&alone, "2 + attack");
    assert_eq!(
        error.to_string(),
        "In the macro `attack`: It uses the macro `str`, which does not exist here."
    );
    assert_eq!(marked(&error, "2 + attack"), "attack");
    assert!(alone.compile("1d6", None).is_ok());
}

#[test]
fn a_later_name_never_changes_a_saved_text() {
    let context = with(&[("hit", "1d20 vs goblin"), ("shoot", "sr5 4"), ("goblin", "1d4")]);
    assert_same(&context, &[("hit", "1d20"), ("1d20 vs goblin", "1d20 vs 1d4")]);
    let hidden = context.under(unchecked("sr5", "7", &[]));
    assert_same(&hidden, &[("shoot + sr5", "sr5(4) + 7")]);
}

#[test]
fn a_macro_keeps_its_dialect() {
    let saved = Context { dialect: Some(Dialect::Roll20), ..Context::default() }.saving("hits", "4d6>5");
    let saved = Context { dialect: None, ..saved }.saving("best", "4d6k3");
    assert_same(&Context { dialect: Some(Dialect::Avrae), ..saved }, &[("hits; best", "4d6>=5; 4d6kh3")]);
    let hint = Context::default().new_macro("a", "4d6p1").unwrap_err().error;
    assert!(
        matches!(hint.remedies(), [Remedy::ChooseDialect(dialects)] if dialects.contains(&Dialect::Avrae))
    );
    assert!(hint.hint().unwrap().contains("Avrae"));
}

#[test]
fn a_game_in_a_macro_is_still_that_game() {
    let context = with(&[("shoot", "sr5 6"), ("three", "3")]);
    let whole = program(&context, "shoot");
    assert_eq!(whole.whole_call(&whole.items[0]).unwrap().game.name, "sr5");
    assert!(whole.reading(&whole.items[0]).to_string().contains(&whole.calls[0].game.title));
    assert_same(&context, &[("shoot.glitch", "sr5(6).glitch")]);
    let ties = |line| program(&context, line).items[0].ties;
    assert_eq!(ties("shoot vs shoot"), ties("sr5 6 vs sr5 6"));
    let at_table = Context { game: context.games.named("sr5").cloned(), ..context }.saving("four", "4");
    assert_same(&at_table, &[("three; four", "3; 4")]);
}

#[test]
fn labels_and_items_come_out_of_a_macro() {
    let context = with(&[
        ("save", "1d20+2 dex save"),
        ("alias", "save"),
        ("attack", "1d20+5 to hit; 1d8+3"),
        ("stats", "6x 4d6kh3"),
        ("turn", "attack; 2x save"),
    ]);
    for (line, expected) in [
        ("alias; save mine; save+1", &[(1, "dex save"), (1, "mine"), (1, "")][..]),
        ("attack", &[(1, "to hit"), (1, "")]),
        ("3x attack goblin", &[(3, "goblin: to hit"), (3, "goblin")]),
        ("2x stats Ann", &[(12, "Ann")]),
        ("turn", &[(1, "to hit"), (1, ""), (2, "dex save")]),
    ] {
        let expected: Vec<_> =
            expected.iter().map(|(repeats, label)| (*repeats, (*label).to_owned())).collect();
        assert_eq!(outline(&context, line), expected, "{line}");
    }
    for line in ["attack + 1", "(stats)", "let a = turn; a", "attack vs 3"] {
        assert!(fault(&context, line).to_string().contains("is not one value"), "{line}");
    }
    assert!(fault(&context, "17x stats").to_string().contains("100 times"));
    assert!(fault(&context, &"attack;".repeat(11)).to_string().contains("20 items"));
}

#[test]
fn names_and_arguments_are_shared_by_a_macros_items_but_not_by_its_uses() {
    let context = with(&[("pair(b)", "let a = 1d1000000; a+b; a+b"), ("high", "let a = 1d6; a given a > 4")]);
    let rolled = roll(&program(&context, "2x pair(1d1000)"), &mut Generator::seeded(1), Pace::Full).unwrap();
    let [a, b, c, d] = rolled.items.iter().map(|item| item.raw).collect::<Vec<_>>()[..] else { panic!() };
    assert!(a == b && c == d && a != c);
    assert_same(&context, &[("let a = 1d4; high; a", "4+1d2; 1d4")]);
    assert!(fault(&context, "high; high").to_string().contains("only one `given`"));
    let both = with(&[("both(x)", "x; x + 1d2")]);
    assert_same(&both, &[("let a = 1d6; both(a) given a > 4", "4+1d2; 4+2d2")]);
}

#[test]
fn a_macro_is_refused_with_the_reason_and_the_place() {
    let context = with(&[("a", "1"), ("b", "a + 1"), ("c", "b + 1")]);
    let (heading, text) = (MacroPart::Heading, MacroPart::Text);
    for (name, dice, part, place, reason) in [
        ("if", "1", heading, "if", "part of the notation"),
        (" max(a)", "1", heading, "max", "part of the notation"),
        ("d20", "1", heading, "d20", "part of the notation"),
        ("dc15", "1", heading, "dc15", "part of the notation"),
        ("2d6", "1", heading, "2d6", "a name"),
        ("SR5", "1", heading, "SR5", "a game"),
        ("sneak attack", "1", heading, "attack", "end of the name"),
        ("f(x, x)", "1", heading, "x", "twice"),
        ("f(d6)", "1", heading, "d6", "part of the notation"),
        ("f", "1d20 + foo", text, "foo", "not a known name"),
        ("f(x)", "x + \"a\"", text, "\"a\"", "Text cannot"),
        ("f", "1d1!", text, "1d1!", "never end"),
        ("f", "Nd6 for n in 1..3", text, "n", "sweep"),
        ("f(x)", "1 + f(x)", text, "f(x)", "cannot call itself"),
        ("a", "a + 1", text, "a", "cannot call itself"),
        ("a", "2 * c", text, "c", "`a` would call itself, through `c`, `b`"),
    ] {
        let refusal = context.new_macro(name, dice).unwrap_err();
        assert_eq!(refusal.part, part, "{name}");
        assert_eq!(marked(&refusal.error, if part == heading { name } else { dice }), place);
        assert!(
            refusal.error.to_string().contains(reason) && refusal.error.hint().is_some(),
            "{}",
            refusal.error
        );
    }
    let alias = context.games.all().into_iter().find_map(|game| game.aliases.first()).unwrap();
    assert!(context.new_macro(alias, "1").is_err());
}

#[test]
fn a_parameter_can_be_text_or_symbol_dice() {
    let context = with(&[("hits(p, kind)", r#"count(p, "hit") * (if kind == "fire" then 2 else 1)"#)]);
    assert_same(&context, &[(r#"hits(2d{"hit", ""}, "fire")"#, "2d{0,2}")]);
}

#[test]
fn a_fault_in_a_macro_is_told_at_the_call() {
    let context = with(&[("share(n)", "6/n"), ("outer(n)", "1 + share(n)")]);
    let error = fault(&context, r#"1 + outer("x")"#);
    assert!(error.to_string().starts_with("In the macro `share`: Text"), "{error}");
    assert_eq!(marked(&error, r#"1 + outer("x")"#), r#"outer("x")"#);
    let failing = program(&context, "1 + outer(0)");
    let error = failing.attributed(&roll(&failing, &mut Generator::seeded(1), Pace::Full).unwrap_err());
    assert!(error.to_string().starts_with("In the macro `share`: "), "{error}");
    assert_eq!(marked(&error, "1 + outer(0)"), "outer(0)");
    let broken = Context::default().under(unchecked("broken", "1d20 + n", &[]));
    assert_eq!(*fault(&broken, "broken").kind(), ErrorKind::Mistake);
    let cyclic = with(&[("a", "1"), ("b", "a")]).under(unchecked("a", "b", &["b"]));
    assert!(fault(&cyclic, "a").to_string().contains("`a` would call itself, through `b`"));
}

#[test]
fn slips_with_macros_are_caught() {
    let context = with(&[("smite(level)", "(level)d8"), ("dex", "2"), ("t", "7"), ("attack", "1d20")]);
    for (line, hint) in [
        ("smiet(3)", "Did you mean `smite`?"),
        ("1d20 stealth *dex", "Put the label after"),
        ("4d6kh dex", "kh(dex)"),
        ("8d10>=t", "8d10cs>=t"),
        ("1 + smite 3", "need brackets"),
        ("dex adv", "roll it twice"),
    ] {
        let given = fault(&context, line).hint().unwrap().to_owned();
        assert!(given.contains(hint) && !given.contains("dialect"), "{line}: {given}");
    }
}

#[test]
fn the_reading_says_what_each_macro_stands_for() {
    let context = with(&[
        ("str", "3"),
        ("hit(bonus)", "1d20+str+bonus"),
        ("square", "let a = 1d6; a*a"),
        ("attack(b)", "let r = 1d20; r+b; 1d8+str"),
    ]);
    let readings = |line| {
        let program = program(&context, line);
        program.items.iter().map(|item| program.reading(item).to_string()).collect::<Vec<_>>()
    };
    assert_eq!(
        readings("hit(2) >= 15; let x = square; x"),
        [
            "hit(2) is at least 15, where hit(bonus) is a d20 plus str plus bonus; str is 3",
            "x, where x is square; square is (a times a, where a is a d6)",
        ]
    );
    assert_eq!(
        readings("attack 5"),
        [
            "r plus b (from attack 5), where b is 5; r is a d20",
            "a d8 plus str (from attack 5), where str is 3"
        ]
    );
    let shown = context.macro_reading(&context.new_macro("pool5(n)", "Nd6>=5").unwrap()).unwrap();
    assert!(
        shown.reading.to_string().contains("counting dice")
            && shown.notes[0].text.to_string().contains("counts dice")
    );
}

#[test]
fn a_program_lists_the_macros_that_it_needs() {
    let context = with(&[("str", "3"), ("unused", "4"), ("attack", "1d20+str")]);
    let used = program(&context, "attack unused").macros();
    assert_eq!(used.iter().map(|saved| &saved.name).collect::<Vec<_>>(), ["attack", "str"]);
    assert_same(&Context { macros: Macros::new(used), ..Context::default() }, &[("attack", "1d20+3")]);
}

#[test]
fn a_macro_from_a_file_is_checked() {
    assert!(unchecked("attack", "1d20+str", &["str"]).check().is_ok());
    for saved in [
        unchecked("Attack", "1", &[]),
        unchecked("if", "1", &[]),
        unchecked("a", " ", &[]),
        unchecked("a", "b", &["`"]),
    ] {
        assert!(saved.check().is_err(), "{saved:?}");
    }
}

/// Macros from `m0` up, each of which is `text` with the one before in place of `@`.
fn chain(length: usize, text: &str) -> Context {
    (1..=length).fold(with(&[("m0", "1d6")]), |context, level| {
        let inner = format!("m{}", level - 1);
        context.under(unchecked(&format!("m{level}"), &text.replace('@', &inner), &[&inner]))
    })
}

#[test]
fn limits_hold_with_macros_expanded() {
    let sum = "+d2".repeat(320);
    for (length, text, limit) in [
        (200, "@".to_owned(), "64 deep"),
        (200, "@; 1".to_owned(), "64 deep"),
        (200, format!("{}@", "if d2 then 1 else ".repeat(50)), "64 deep"),
        (200, format!("{}@", "-".repeat(60)), "64 deep"),
        (200, format!("@{}", "[]".repeat(400)), "64 deep"),
        (200, format!("@{sum}"), "1,000 terms"),
        (60, "@+@".to_owned(), "20,000"),
        (60, "@;@".to_owned(), "20 items"),
    ] {
        let line = format!("m{length}");
        let error = fault(&chain(length, &text), &line);
        assert!(error.to_string().contains(limit), "{text}: {error}");
        assert_eq!(marked(&error, &line), line);
    }
}

#[test]
fn the_deepest_macros_fit_an_ordinary_stack() {
    let deepest = || {
        let sum = "+d2".repeat(320);
        for (length, text) in [(63, "@".to_owned()), (3, format!("@{sum}")), (3, format!("floor(@{sum})"))] {
            let program = program(&chain(length, &text), &format!("m{length}{sum}"));
            assert!(roll(&program, &mut Generator::seeded(1), Pace::Full).is_ok());
            assert!(Solver::new(Pace::Full).solve(&program).is_ok());
            assert!(!program.reading(&program.items[0]).to_string().is_empty());
        }
    };
    std::thread::Builder::new().stack_size(2 << 20).spawn(deepest).unwrap().join().unwrap();
}

#[test]
fn the_page_is_true() {
    let tables = include_str!("../../../docs/macros.md").split("\n\n").filter(|block| block.starts_with('|'));
    let (mut context, mut checked) = (Context::default(), 0);
    for table in tables {
        for row in table.lines().skip(2) {
            let mut cells = row.split('|').skip(1).map(|cell| cell.split('`').skip(1).step_by(2));
            let (lines, beside) = (cells.next().unwrap(), cells.next().unwrap().next().unwrap_or_default());
            for line in lines {
                match table.split_whitespace().nth(1).unwrap() {
                    "Name" => context = context.saving(line, beside),
                    "Example" => assert_same(&context, &[(line, beside)]),
                    _ => assert!(fault(&context, line).hint().is_some()),
                }
                checked += 1;
            }
        }
    }
    assert!(checked > 15);
}

#[test]
fn a_term_with_clauses_is_read_in_brackets() {
    for (line, reading) in [
        ("2d6 + 1", "the total of 2d6 plus 1"),
        ("2d6kh1 + 1", "(2d6, keeping the highest) plus 1"),
        ("d{1,2} + 1", "a die with faces 1 and 2 plus 1"),
        ("d{1,2,4} + 1", "(a die with faces 1, 2 and 4) plus 1"),
        ("d6[fire, cold] + 1", "a d6 [fire, cold] plus 1"),
    ] {
        let program = program(&with(&[]), line);
        assert_eq!(program.whole_reading().to_string(), reading);
    }
}

#[test]
fn a_reading_visits_each_argument_of_nested_calls_once() {
    let program = program(&with(&[]), &format!("{}1d6{}", "max(".repeat(40), ", 2)".repeat(40)));
    assert_eq!(program.reading(&program.items[0]).to_string().matches("the greatest of").count(), 40);
}
