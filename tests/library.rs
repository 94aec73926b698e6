//! The library, as another program uses it.

use oddsmith::*;

fn rolled(text: &str, faces: &[u64]) -> Roll {
    let mut dice = FixedDice::new(faces.iter().copied());
    let roll = Line::parse(text).unwrap().roll_with(&mut dice).unwrap();
    assert_eq!(dice.remaining(), 0, "{text}");
    roll
}

fn odds(text: &str) -> Odds<'static> {
    Line::parse(text).unwrap().odds().unwrap().remove(0).into_owned()
}

fn exact(figure: &Figure) -> String {
    figure.fraction().unwrap().to_string()
}

fn each<T>(roll: &Roll, field: impl Fn(&Die) -> T) -> Vec<T> {
    roll.dice().map(field).collect()
}

const LANTERN: &str = include_str!("inputs/game/lantern.toml");

/// This must keep compiling and passing as it is.
mod written_for_version_0_1 {
    use std::ops::Range;

    use oddsmith::{Error, Line, Method, Odds, Value};

    fn first<'a>(line: &'a Line) -> Result<Odds<'a>, Error> {
        let all: Vec<Odds<'a>> = line.odds()?;
        Ok(all[0].clone())
    }

    #[test]
    fn a_program_still_works() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
        let line: Line = Line::parse("4d6kh3; 2x 1d20 >= 11")?.clone();
        let values: Vec<Value> = line.roll()?;
        assert!(matches!(values[..], [Value::Number(3..=18), Value::Truth(_), Value::Truth(_)]));
        assert_eq!(line.roll_seeded(7)?, line.roll_seeded(7)?);
        assert_eq!(Line::parse("1d1000000")?.roll_seeded(7)?, [Value::Number(416641)]);

        let odds = first(&line)?;
        let outcomes: Vec<(Value, f64)> = odds.outcomes().collect();
        assert_eq!((outcomes.len(), outcomes[0].0.to_string()), (16, "3".to_owned()));
        assert_eq!(odds.fraction(&Value::Number(18)), Some("7/432".to_owned()));
        assert_eq!(odds.fraction(&Value::Text("18".to_owned())), None);
        assert_eq!(line.odds()?[1].mean(), Some(0.5));
        let error: f64 = match odds.method() {
            Method::Exact => 0.0,
            Method::Bounded { error } | Method::Sampled { error, samples: _ } => error,
            _ => f64::NAN,
        };
        assert_eq!(error, 0.0);
        assert_eq!(serde_json::to_string(&[Value::Number(3), Value::Truth(true)])?, "[3,true]");

        let error: Error = Line::parse("sr5(6).glich").unwrap_err();
        let (span, hint): (Option<Range<usize>>, Option<&str>) = (error.span("sr5(6).glich"), error.hint());
        assert_eq!((span, hint), (Some(6..12), Some("Did you mean `glitch`?")));
        assert!(error == error.clone() && error.to_string().contains("glich"));
        Ok(())
    }
}

#[test]
fn every_type_can_cross_threads() {
    fn check<T: Send + Sync + std::fmt::Debug + 'static>() {}
    check::<(Line, Context, Odds<'static>, Roll, Sweep, Need, RerollAdvice, RerollOptions, Game, Macro)>();
    check::<(Error, MacroError, GameError, RandomDice, FixedDice, Item, Note, Outcome, VersusOdds, Fraction)>(
    );
}

#[test]
fn each_die_says_what_happened_to_it() {
    use DieStatus::{Dropped, Kept, Rerolled};
    let roll = rolled("3d6ro1kh2[fire] # burn", &[1, 2, 5, 6]);
    let (item, term) = (&roll.items[0], &roll.items[0].record.terms[0]);
    assert_eq!((item.label.as_deref(), item.value.as_number()), (Some("burn"), Some(11)));
    assert_eq!((&*term.notation, term.tag.as_deref(), term.sides), ("3d6ro1kh2", Some("fire"), 6));
    assert_eq!(each(&roll, |die| die.face.to_string()), ["1", "6", "2", "5"]);
    assert_eq!(each(&roll, |die| die.status), [Rerolled, Kept, Dropped, Kept]);

    assert_eq!(each(&rolled("2d6!", &[6, 3, 2]), |die| die.exploded), [true, false, false]);
    assert_eq!(each(&rolled("1d6!!", &[6, 6, 2]), |die| die.changed_from.clone()), [[6, 6, 2]]);
    assert_eq!(each(&rolled("3d10>=7f1", &[8, 4, 1]), |die| die.score), [Some(1), Some(0), Some(-1)]);
    assert_eq!(each(&rolled("3d20", &[20, 7, 1]), |die| die.natural), [Some(20), None, Some(1)]);
    assert_eq!(each(&rolled("2dF", &[1, 3]), |die| die.face.as_number()), [Some(-1), Some(1)]);
    let symbols = rolled(r#"count(2d{"hit", "hit hit", ""}, "hit")"#, &[2, 3]);
    assert_eq!(each(&symbols, |die| die.face.to_string()), ["hit hit", ""]);
}

#[test]
fn names_conditions_and_loops_are_reported() {
    let roll = rolled("let a = 1d6; let b = 1d8; b + 1d4 >= 9 given a > 2", &[1, 5, 7, 3]);
    let item = &roll.items[0];
    assert_eq!((roll.attempts, roll.raw_dice.len(), item.compared), (2, 4, Some([10, 9])));
    assert_eq!(item.names.iter().map(|name| &roll.names[*name].name).collect::<Vec<_>>(), ["b"]);

    let roll = rolled("let shot = sr5(2); shot + 1", &[5, 2]);
    assert_eq!((roll.names.len(), &roll.items[0].names[..], roll.dice().count()), (1, &[0][..], 2));

    let roll = rolled("loop hp = 7 until hp <= 0 do (hp = hp - 1d6) then hp", &[4, 5]);
    let run = &roll.items[0].record.loops[0];
    assert_eq!((run.steps, &run.early[1][..], &run.last[..]), (2, &[3][..], &[-2][..]));
}

#[test]
fn a_game_gives_its_results_and_headline() {
    let roll = rolled("sr5 3", &[1, 1, 6]);
    let game = roll.items[0].game().unwrap();
    assert_eq!((game.game.as_str(), game.result("glitch")), ("sr5", Some(&Value::Truth(true))));
    assert_eq!(game.headline, ["1 hit", "glitch"]);
    assert_eq!(rolled("sr5(1) + 1", &[5]).items[0].game(), None);
}

#[test]
fn a_versus_has_two_sides_and_a_winner() {
    let (attacker, defender) = (Some(Side::Attacker), Some(Side::Defender));
    let roll = rolled("let hit(n) = (n)d6; hit(2) + 1 vs hit(1)", &[1, 2, 6]);
    let (versus, terms) = (roll.items[0].versus.unwrap(), &roll.items[0].record.terms);
    assert_eq!((versus.totals, versus.winner), (Some([4, 6]), defender));
    assert_eq!(terms.iter().map(|term| term.side).collect::<Vec<_>>(), [attacker, defender]);
    let games = rolled("sr5 2 vs sr5 1", &[5, 6, 2]).items.remove(0).record.games;
    assert_eq!(games.iter().map(|game| game.side).collect::<Vec<_>>(), [attacker, defender]);

    let winner = |text, faces| rolled(text, faces).items[0].versus.unwrap().winner;
    assert_eq!([winner("d6 vs d6", &[3, 3]), winner("d6 vs 3", &[3])], [None, attacker]);
    let mut context = Context::new();
    context.set_ties(Some(Ties::Defender));
    let line = context.parse("d6 vs 3").unwrap();
    assert_eq!(line.roll_with(&mut |_| Some(3)).unwrap().items[0].versus.unwrap().winner, defender);
    assert_eq!(exact(&line.odds().unwrap()[0].versus().unwrap().success), "1/2");
}

#[test]
fn a_faulty_source_is_an_error_and_is_not_asked_again() {
    for text in ["3d6", "2d6rr1", "6d6u", "d6 / (d6 - 1)", "sr5 4", "let a = d6; a given a > 1"] {
        for face in [None, Some(0), Some(7), Some(u64::MAX)] {
            let mut calls = 0;
            let mut source = |_| {
                calls += 1;
                face
            };
            let error = Line::parse(text).unwrap().roll_with(&mut source).unwrap_err();
            let id = if face.is_some() { "library-dice-out-of-range" } else { "library-dice-ran-out" };
            assert_eq!((error.category(), error.id(), calls), (ErrorCategory::DiceSource, id, 1), "{text}");
        }
    }
    let endless = Line::parse("1d6!").unwrap().roll_with(&mut |sides| Some(sides)).unwrap_err();
    assert_eq!((endless.category(), endless.id()), (ErrorCategory::Limit, "roll-too-many-dice"));
    assert_eq!(RandomDice::new().roll(0), None);
}

#[test]
fn every_games_examples_roll_replay_and_survive_json() {
    let (context, mut dice) = (Context::new(), RandomDice::seeded(1));
    for example in context.games().iter().flat_map(|game| &game.examples) {
        let line = context.parse(&example.line).unwrap();
        if line.is_sweep() {
            continue;
        }
        let roll = line.roll_with(&mut dice).unwrap();
        assert_eq!(line.roll_with(&mut roll.replay()).unwrap(), roll, "{}", example.line);
        assert_eq!(serde_json::from_str::<Roll>(&serde_json::to_string(&roll).unwrap()).unwrap(), roll);
    }
}

#[test]
fn a_distribution_has_its_summaries() {
    let sum = odds("2d6");
    assert_eq!([sum.min(), sum.quantile(0.25), sum.median(), sum.max()], [2, 5, 7, 12].map(Some));
    assert_eq!([sum.quantile(-0.1), sum.quantile(1.5), sum.quantile(f64::NAN)], [None; 3]);
    assert!((sum.standard_deviation().unwrap() - (35.0f64 / 6.0).sqrt()).abs() < 1e-12);
    let chances = [sum.at_least(10).unwrap(), sum.at_most(3).unwrap(), sum.chance(&Value::Number(13))];
    assert_eq!(chances.each_ref().map(exact), ["1/6", "1/12", "0/1"]);
    assert_eq!(odds("1d4 - 4").mean_fraction().unwrap().to_integers(), Some((-3, 2)));
    assert_eq!(odds("100d6").distribution()[0].chance.fraction().unwrap().to_integers(), None);

    let endless = odds("1d6!");
    assert_eq!((endless.max(), endless.quantile(1.0), endless.method().error()), (None, None, 0.0));
    assert!(endless.rest() > 0.0 && (endless.at_least(7).unwrap().value() - 1.0 / 6.0).abs() < 1e-11);
    assert_eq!(exact(&endless.chance(&Value::Number(7))), "1/36");

    let text = odds(r#"if d2 > 1 then "hit" else "miss""#);
    assert!(text.median().is_none() && text.at_least(0).is_none() && text.max().is_none());
}

#[test]
fn a_games_other_results_agree_with_asking_for_them() {
    let glitch = |all: Vec<Odds>| all.iter().find(|odds| odds.result() == Some("glitch")).unwrap().mean();
    let wanted = odds("sr5(3).glitch").mean();
    assert_eq!(glitch(odds("sr5(3)").other_results().unwrap()), wanted);
    assert_eq!(glitch(odds("sr5(5) vs sr5(3)").side_results(Side::Defender).unwrap()), wanted);
    let swept = Line::parse("1d4; sr5(n) # shot for n in 2..3").unwrap();
    let others = swept.odds().unwrap()[3].other_results().unwrap();
    assert_eq!(
        (others[0].item(), others[0].label(), others[0].cell().next()),
        (1, Some("shot"), Some(("n", 3)))
    );
    assert_eq!(glitch(others), wanted);
    assert!(odds("2d6").other_results().unwrap().is_empty());

    let texts: Vec<Value> =
        odds("v5(3, 1).outcome").distribution().into_iter().map(|own| own.value).collect();
    assert_eq!([texts[0].as_text(), texts[4].as_text()], [Some("bestial failure"), Some("critical")]);
}

#[test]
fn quick_odds_decline_a_hard_line() {
    assert_eq!(Line::parse("2d6").unwrap().odds_if_quick().unwrap().unwrap()[0].mean(), Some(7.0));
    assert!(Line::parse("300d100kh150").unwrap().odds_if_quick().unwrap().is_none());
}

#[test]
fn odds_serialize_with_their_fractions() {
    let half = serde_json::json!({"value": 0.5, "fraction": "1/2"});
    let wanted = serde_json::json!({
        "item": 0, "label": "coin", "result": null, "cell": {}, "method": {"kind": "exact"},
        "outcomes": [{"value": false, "chance": half}, {"value": true, "chance": half}], "rest": 0.0,
        "mean": half, "standard_deviation": 0.5, "median": 0, "min": 0, "max": 1, "versus": null,
    });
    assert_eq!(serde_json::to_value(odds("1d2 == 2 # coin")).unwrap(), wanted);
}

#[test]
fn a_sweep_has_rows_and_columns() {
    let sweep = Line::parse("d4 vs t for t in 1..2").unwrap().sweep().unwrap();
    assert_eq!((sweep.axes[0].name.as_str(), &sweep.rows), ("t", &vec![vec![1], vec![2]]));
    assert!(sweep.columns.iter().map(|column| &column.key).eq(["win", "tie", "lose", "success"]));
    assert!(sweep.main_column().figures.iter().flatten().map(exact).eq(["1/1", "3/4"]));
    assert_eq!(Line::parse("2d6").unwrap().sweep().unwrap_err().id(), "library-no-sweep");
}

#[test]
fn advice_is_exact() {
    let need = Context::new().need("1d20 + 3 >= dc", 60.0).unwrap();
    let found = need.found.unwrap();
    assert_eq!((need.name.as_str(), need.trend, found.value), ("dc", Trend::Falls, 12));
    assert_eq!(exact(&found.chance), "3/5");
    assert_eq!(Context::new().need("Nd6 >= 9", f64::NAN).unwrap_err().id(), "need-bad-chance");

    let line = Line::parse("1d6").unwrap();
    let advice = line.reroll_advice(&RerollOptions::new()).unwrap();
    assert_eq!((advice.aim, exact(&advice.after)), (Aim::Mean, "17/4".to_owned()));
    assert_eq!(advice.thresholds.iter().find(|rule| rule.matches_best_play).unwrap().up_to, 3);
    let error = line.reroll_advice(&RerollOptions::new().have([7])).unwrap_err();
    assert_eq!(error.id(), "reroll-advice-have-wrong-face");
    let willpower =
        Line::parse("v5(3, 1)").unwrap().reroll_advice(&RerollOptions::new().have_text("7 2 2")).unwrap();
    assert_eq!(willpower.choice.unwrap().is_rerolled, [false, true, false]);
    assert_eq!((willpower.game_limit.unwrap().most, willpower.terms.len()), (Some(3), 2));

    assert!(odds("at least one 6 on 4d6").working().unwrap().last().unwrap().contains("671/1296"));
}

#[test]
fn a_note_points_at_what_was_typed() {
    let marked = |text: &str, note: &Note| {
        let span = note.span.clone().unwrap();
        text.chars().take(span.end).skip(span.start).collect::<String>()
    };
    for text in ["4d6>=5", "d4 # épée; 4d6>=5", "4d6 drop lowest; 4d6>=5"] {
        let notes = Line::parse(text).unwrap().notes();
        assert_eq!((marked(text, &notes[0]).as_str(), notes[0].id.as_str()), ("4d6>=5", "note-counts-dice"));
    }
    let text = " n + 4d6>=5";
    let notes = Context::new().define_macro("pool5(n)", text).unwrap().notes;
    assert_eq!(marked(text, &notes[0]), "4d6>=5");
    assert_eq!(notes[0].other_readings[0].line, "n + 4d6 >= 5");
}

#[test]
fn a_line_says_how_it_was_read() {
    let line: Line = "4d6>=5 # hits".parse().unwrap();
    let (item, note) = (&line.items()[0], &line.notes()[0]);
    assert_eq!(
        (item.notation.as_str(), item.kind, &item.reading),
        ("4d6>=5", ValueKind::Number, &line.reading())
    );
    assert_eq!(note.other_readings[0].line, "4d6 >= 5 # hits");
    assert!(item.is_count && !line.may_fail() && Line::parse("6 / (1d6 - 1)").unwrap().may_fail());
    let line = Line::parse("I leap [d20+5] and stab [1d6+3]").unwrap();
    assert_eq!((line.text(), line.sentence().len()), ("I leap [d20+5] and stab [1d6+3]", 3));
}

#[test]
fn a_dialect_changes_the_reading() {
    let mut context = Context::new();
    context.set_dialect(Some(Dialect::Roll20));
    let roll = context.parse("2d20cs>19").unwrap().roll_with(&mut FixedDice::new([19, 3])).unwrap();
    assert_eq!(roll.items[0].value, Value::Number(22));
    assert_eq!(each(&roll, |die| die.critical), [Some(Critical::Success), None]);
}

#[test]
fn macros_are_defined_replaced_and_removed() {
    let mut context = Context::new();
    assert_eq!(context.define_macro("Stat", "4d6 drop lowest").unwrap().notation, "4d6dl1");
    let earlier = context.parse("stat").unwrap();
    context.define_macro("stat", "6 / (1d1 - 1)").unwrap();
    assert!(earlier.roll().is_ok());
    let direct = Line::parse("6 / (1d1 - 1)").unwrap().roll().unwrap_err();
    assert_eq!(context.parse("stat").unwrap().roll().unwrap_err().id(), direct.id());
    assert!(context.remove_macro("STAT") && !context.remove_macro("stat") && context.parse("stat").is_err());

    assert_eq!(context.define_macro("sr5", "1d6").unwrap_err().part, MacroPart::Heading);
    assert_eq!(context.define_macro("broken", "1d6 +").unwrap_err().part, MacroPart::Text);
}

#[test]
fn a_game_is_added_from_its_text() {
    let mut context = Context::new();
    assert_eq!(context.set_table_game(Some("lamp")).unwrap_err().id(), "library-unknown-game");
    let game = context.add_game("lantern", &format!("\u{feff}{}", LANTERN.replace('\n', "\r\n"))).unwrap();
    assert_eq!((context.game("Lamp").as_ref(), game.ties), (Some(&game), Ties::Defender));
    context.set_table_game(Some("lamp")).unwrap();
    let headline = |context: &Context| {
        let roll = context.parse("2").unwrap().roll_with(&mut FixedDice::new([6, 5])).unwrap();
        roll.items[0].game().unwrap().headline.join(", ")
    };
    assert_eq!(headline(&context), "gloom with 1 spark");

    context.add_game("lantern", &LANTERN.replace(">=6", ">=5")).unwrap();
    assert_eq!(headline(&context), "glow with 2 sparks");
    assert!(context.add_game("torch", LANTERN).unwrap_err().to_string().contains("`lamp` already calls"));
    let error =
        context.add_game("lantern", &LANTERN.replace("count(dark, 1)", "count(drak, 1)")).unwrap_err();
    assert_eq!(error.line(), Some(19));
    assert!(error.to_string().starts_with("Line 19: "), "{error}");
    assert_eq!(headline(&context), "glow with 2 sparks");
}

#[test]
fn a_roll_and_its_policy_follow_the_contexts_tie_rule() {
    for (ties, safe) in [(oddsmith::Ties::Attacker, 1), (oddsmith::Ties::Defender, 0)] {
        let mut context = Context::new();
        context.set_ties(Some(ties));
        let line = context.parse("let safe = choose(0, 1); (if safe then 4 else 1d12) vs 1d4").unwrap();
        let roll = line.roll_with(&mut |_| Some(1)).unwrap();
        assert_eq!(roll.names[0].record.choices[0].value, Value::Number(safe));
        let policies = serde_json::to_value(line.odds().unwrap()[0].policies().unwrap()).unwrap();
        assert_eq!(policies[0]["cases"][0]["taken"], safe);
    }
}
