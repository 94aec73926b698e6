//! Decks, mixed faces, tables and the pools of loops.

use std::sync::Arc;

use crate::budget::Pace;
use crate::games::{Game, Games};
use crate::notation::{Dialect, ErrorKind};
use crate::resolve::{Context, compile, try_out};
use crate::roll::{Generator, roll};

/// The items' values in each of many rolls.
fn rolls(context: &Context, line: &str) -> Vec<Vec<i64>> {
    let program = context.compile(line, None).unwrap_or_else(|error| panic!("{line}: {error}"));
    let rolled = |seed| roll(&program, &mut Generator::seeded(seed), Pace::Full).unwrap();
    (0..40).map(|seed| rolled(seed).items.iter().map(|item| item.raw).collect()).collect()
}

#[test]
fn these_lines_have_one_result_however_the_dice_fall() {
    for (line, value) in [
        ("draw(52, cards)", 416),
        (r#"count(draw(54, cards54), "red")"#, 26),
        (r#"count(draw(52), "heart") + count(draw(52), "aces")"#, 17),
        (r#"draw(52)kh1 == "spades""#, 1),
        (r#"lowest(draw(52)) in {"ace", "clubs"}"#, 1),
        ("matches(draw(52)) + straight(draw(52)) + distinct(draw(52))", 30),
        ("draw(52, cards)>=11", 16),
        ("nth(draw(52), 5) + max(draw(52))", 27),
        ("size(keep(draw(52), pool(2, 3))) + size(drop(draw(52), 14))", 56),
        ("draw(52)mi14", 52 * 14),
        ("size(crit(draw(2)))", 2),
        (r#"each(c in draw(52): lookup(c, {"ace": 1, 11..13: 10, else: c}))"#, 340),
        (r#"count(pool(3d1, draw(52)), "")"#, 3),
        (r#"size(keep(if 1d2 == 1 then draw(4, {7 "x": 4}) else 4d{7}, 7))"#, 4),
        (r#"count(9d{-1 "a", -1 "b", 2}rr, 2)"#, 9),
        (r#"each(x in 3d{"a"}: x == "a")"#, 3),
        ("let k = deck{1..3}; let j = k; let one(z) = draw(1, z); one(k) + one(j) + one(k) + size(j)", 6),
        ("let some(n) = deck{1..2: n}; let k = some(1d1 + 1); draw(3, k) + draw(1, k)", 6),
        ("let k = cards; let a = draw(1d4, k); size(a) given size(k) == 48", 4),
        (r#"loop pool p = 2d{"a"} until count(p, "b") do (p = 3d{"b"}) then size(p)"#, 3),
        (
            r#"let k = cards; loop pool h = 0d6 until count(h, "ace") == 4 do (h = pool(h, draw(1, k))) then count(k, 14)"#,
            0,
        ),
        ("matches(loop pool p = 1d1 until size(p) == 4 do (p = pool(p, 1)) then p)", 4),
        ("loop pool = 3 until pool == 0 do (pool = pool - 1) then pool", 0),
        ("let f = loop t = 0, s = 0 until t > 9 do (let r = 1d6; t = t + r, s = s - r) then t; f + f.s", 0),
        ("let up(m) = loop pool p = 0d6 until size(p) > m do (p = pool(p, 1d6)) then 0; size(up(1d1).p)", 2),
    ] {
        assert!(rolls(&Context::default(), line).iter().all(|items| *items == [value]), "{line}");
    }
}

#[test]
fn each_mistake_says_what_to_type() {
    for (line, hint) in [
        ("cards", "draw(1, cards)"),
        ("deck{1, 2} + 1", "draw(1, k)"),
        ("let k = cards; max(k)", "draw(1, k)"),
        ("draw(2, d6)", "draw(5, cards)"),
        ("let cards = deck{1, 2}; draw(1)", "draw(5, cards)"),
        (r#"d{1, "a"}"#, r#"0 "skull""#),
        (r#"count(4d{1, 2 "a"}!!, "a")"#, "only the numbers"),
        (r#"draw(2) == "ace""#, "count(p"),
        (r#"d{1..2000 "a"}"#, "shorter"),
        (r#"d{1..(1d6) "a"}"#, "1..5"),
        (r#"d{1..2 "a": 1d6}"#, "let"),
        (r#"d{1d6, 2 "a"}!"#, "ro1"),
        ("each(4d6)", "each(x in"),
        ("lookup(1d6, {else: 1, 2: 3})", "last"),
        ("lookup(1d6, {})", "lookup(2d6"),
        (r#"lookup(1d6, {"a": 1})"#, "one kind"),
        ("(loop n = 0 until n do (n = 1) then n).m", "`n`"),
        ("loop p = 0 until nth(p, 2) do (p = 3d6) then p", "pool p"),
    ] {
        let error = compile(line, None).expect_err(line);
        assert!(error.hint().is_some_and(|said| said.contains(hint)), "{line}: {:?}", error.hint());
    }
}

#[test]
fn a_total_that_is_asked_for_its_dice_is_offered_pool() {
    let error = compile("loop n = 0, p = 4d6 until n do (n = 1) then count(p, 6)", None).unwrap_err();
    assert_eq!(error.fixes()[0].line, "loop n = 0, pool p = 4d6 until n do (n = 1) then count(p, 6)");
}

#[test]
fn a_misspelt_symbol_is_noted_with_the_near_one() {
    let program = compile(r#"count(draw(5), "harts")"#, None).unwrap();
    assert!(program.remarks()[0].text.to_string().contains(r#""hearts""#));
}

const WORDS: [&str; 9] =
    ["draw", "deck", "cards", "cards54", "each", "lookup", "groups", "choose", "choose_min"];

#[test]
fn the_words_are_still_labels_in_every_dialect() {
    for dialect in Dialect::EVERY.map(Some).into_iter().chain([None]) {
        let context = Context { dialect, ..Context::default() };
        for form in
            ["1d20 @ sword", "1d20 + 2 @", "@ 1d20", "1d20 vs @ (orcs)", "1d20 vs @(orcs)", "1d20 # a; @ (b)"]
        {
            let label = |word| context.compile(&form.replace('@', word), None).ok()?.items[0].label.clone();
            for word in WORDS {
                assert_eq!(
                    label(word),
                    label("zebra").map(|label| label.replace("zebra", word)),
                    "{form} {word}"
                );
            }
        }
    }
}

#[test]
fn the_words_are_still_free_as_names() {
    for word in WORDS {
        let (plain, saved) = (Context::default(), Context::default().saving(&format!("{word}(n)"), "n + 1"));
        assert_eq!(rolls(&saved, &format!("{word}(6)"))[0], [7]);
        assert_eq!(rolls(&plain, &format!("let {word}(n) = n + 1; {word}(6)"))[0], [7]);
        assert_eq!(rolls(&plain, &format!("let {word} = 7; max(1, {word})"))[0], [7]);
        let open = compile(&format!("({word})d6 + {word} >= 9"), None).unwrap_err();
        assert_eq!(*open.kind(), ErrorKind::UnknownName(word.to_owned()));
    }
}

#[test]
fn a_draw_can_be_asked_for_in_words() {
    for (line, notation) in [("draw 5 cards", "draw(5, cards)"), ("Deal a card", "draw(1, cards)")] {
        assert_eq!(compile(line, None).unwrap().text, notation);
    }
    assert!(compile("draw 5 cards badly", None).is_err());
}

#[test]
fn a_script_takes_several_results_from_one_loop() {
    let page = include_str!("../../../docs/writing-a-game.md");
    let script =
        page.split("```text").find(|block| block.contains("let fight")).unwrap().split("```").next().unwrap();
    let file = format!(
        "title = 'Duel'\nparameters = [{{ name = 'foe', min = 1, max = 50 }}]\nscript = '''{script}'''\n\
         results = [{{ name = 'rounds' }}, {{ name = 'overkill' }}]"
    );
    let game = Arc::new(Game::read("duel", &file).unwrap());
    let games = Games::with_homebrew(vec![game.clone()]);
    try_out(&game, games.clone()).unwrap();
    let program = Context { games, ..Context::default() }.compile("duel 20", None).unwrap();
    for seed in 0..20 {
        let roll = roll(&program, &mut Generator::seeded(seed), Pace::Full).unwrap();
        let dice: Vec<i64> = roll.terms().map(|term| term.dice[0].value).collect();
        let wanted = [dice.len() as i64, dice.iter().sum::<i64>() - 20].map(crate::resolve::Value::Number);
        assert_eq!(roll.items[0].record.plays[0].results, wanted);
    }
}
