//! A game's own words: at a table, beside macros, in what is offered, and in a reply's verdict.

use std::sync::Arc;

use super::*;
use crate::games::Games;
use crate::notation::lexicon::{DICE, Effect, PLACEHOLDERS};
use crate::resolve::{Context, Macros};

fn at_a_table_of(game: &str) -> Context {
    Context { game: Games::default().named(game).cloned(), ..Context::default() }
}

fn notation(context: &Context, line: &str) -> String {
    context.compile(line, None).unwrap_or_else(|error| panic!("{line}: {error}")).text
}

#[test]
fn at_a_table_sums_tests_and_words_are_rolls_of_its_game() {
    for (game, line, meant) in [
        ("sr5", "12+2", "sr5(12+2)"),
        ("sr5", "12 - 2 sneaking", "sr5(12-2) sneaking"),
        ("sr5", "12 >= 3", "sr5(12) >= 3"),
        ("sr5", "12 dc 3", "sr5(12) dc 3"),
        ("sr5", "12 at least 3 hits", "sr5(12) >= 3"),
        ("sr5", "12 [5]", "sr5(12, limit: 5)"),
        ("sr5", "12 limit 5 vs 8", "sr5(12, limit: 5) vs sr5(8)"),
        ("sr5", "12+2 vs 8", "sr5(12+2) vs sr5(8)"),
        ("sr5", "12 dice", "sr5(12)"),
        ("sr5", "12 3 hits", "sr5(12) >= 3"),
        ("sr5", "12 glitch", "sr5(12).glitch"),
        ("sr5", "12 dice shadowrun", "sr5(12)"),
        ("sr5", "8 dice vampire", "sr5(8) vampire"),
        ("sr5", "8 dice against 6 dice", "sr5(8) vs sr5(6)"),
        ("sr5", "3x 6+1", "3x sr5(6+1)"),
        ("sr6", "shadowrun 12", "sr6 12"),
        ("v5", "7 h2", "v5(7, hunger: 2)"),
        ("v5", "7 2 dc 4", "v5(7, 2, difficulty: 4).success"),
        ("pf2", "+9 vs dc 20", "pf2(9, dc: 20).success"),
        ("dnd_check", "+5 adv", "dnd_check(5, advantage: 1)"),
        ("genesys", "ggy pp", "genesys(2, proficiency: 1, difficulty: 2)"),
        ("l5r", "6k3", "l5r(6, kept: 3)"),
        ("blades", "2d", "blades(2)"),
    ] {
        assert_eq!(notation(&at_a_table_of(game), line), meant);
    }
}

#[test]
fn at_a_table_dice_and_other_notation_stay_as_they_are() {
    for game in ["sr5", "savage", "cortex", "dnd_check"] {
        for line in
            ["d8", "2d8+1", "2 d8", "12 + 1d6", "3*4", "3 >= 1d6", "8+2 vs 2d6", "adv+5", "8 vs two guards"]
        {
            assert_eq!(notation(&at_a_table_of(game), line), line);
        }
    }
}

#[test]
fn a_macro_wins_over_a_nickname_and_a_word_and_can_hold_both() {
    let plain = Context::default();
    let saved = [("vampire", "1d4"), ("penalty", "2"), ("shoot", "shadowrun 12 limit 5")];
    let macros = Macros::new(saved.map(|(name, text)| Arc::new(plain.new_macro(name, text).unwrap())));
    let context = Context { macros, ..plain };
    assert!(context.compile("vampire 7", None).is_err());
    assert_eq!(notation(&context, "coc 60 penalty"), "coc 60 penalty");
    assert_eq!(context.compile("shoot", None).unwrap().calls[0].game.name, "sr5");
}

#[test]
fn a_damage_roll_can_be_a_macro_within_a_macro() {
    let mut context = Context::default();
    for (name, text) in [("axe", "1d12+3"), ("chop", "dnd_attack(5, 15, axe)")] {
        let saved = Arc::new(context.new_macro(name, text).unwrap());
        context.macros = Macros::new(context.macros.iter().cloned().chain([saved]));
    }
    assert!(context.compile("chop", None).unwrap().calls[0].given.roll.is_some());
    bot(&[20, 1, 2, 3, 4])
        .run("roll", &[("dice", "dnd_attack +7 ac 15 1d8+1d6+4")])
        .assert_says("Critical hit for 14 damage");
}

#[test]
fn every_spelling_of_every_game_is_read_as_a_word() {
    for game in Games::default().all() {
        let givings = game.lexicon.words.iter().filter(|word| matches!(word.effect, Effect::Gives { .. }));
        for spelling in givings.flat_map(|word| &word.spellings) {
            let typed = spelling.text().replace(PLACEHOLDERS, "4").replace(DICE, "d6");
            let is_read = |line: String| {
                // Elsewhere, a name before nothing but dice may be their label.
                Context { game: Some(Arc::clone(game)), ..Context::default() }
                    .parse(&line, None)
                    .is_ok_and(|line| line.text.ends_with(')') || line.text.contains(")."))
            };
            let lines =
                ["", "5 ", "5, ", "d6 ", "5 d6 "].map(|first| format!("{} {first}{typed}", game.name));
            // These are notation already, and are asked about.
            assert!(lines.into_iter().any(is_read) || typed.ends_with("vs 4"), "{} {typed}", game.name);
        }
    }
}

#[test]
fn each_offer_means_what_its_note_says() {
    let context = Context::default();
    for (line, meant) in [
        ("savage 8 extra damage", "savage(8, wild: 0) damage"),
        ("savage 8 shoot the extra guard", "savage(8, wild: 0) shoot the guard"),
        ("coc 60 hit him hard", "coc 60 # hit him hard"),
        ("wfrp4 45 hard", "wfrp4 45 # hard"),
        ("sr5 12 limt 5", "sr5 12 # limt 5"),
        ("pf2 9 dc 20 +2", "pf2(9+2, dc: 20).success"),
        ("vampire 2d10", "2d10 # vampire"),
        ("coc 60 -20", "coc(60-20)"),
    ] {
        let remarks = context.compile(line, None).unwrap().remarks();
        assert_eq!(notation(&context, &remarks[0].offers[0].line), meant, "{line}");
    }
    for (line, meant) in [
        ("sr5 12 push the limit", "sr5 12 # push the limit"),
        ("v5 7 hunger", "v5(7, hunger: 1)"),
        ("wfrp4 40 vs wf 30", "wfrp4 40 vs wfrp4 30"),
        ("1 + sr5 12", "1 + sr5(12)"),
        ("sr5", "sr5(12, limit: 5)"),
    ] {
        let error = context.compile(line, None).err().unwrap();
        assert_eq!(notation(&context, &error.fixes()[0].line), meant, "{line}");
    }
}

#[test]
fn a_reply_has_one_verdict_and_none_without_a_target() {
    let roll = |line| bot(&[11]).run("roll", &[("dice", line)]).lines();
    let targeted = roll("pf2 9 dc 20");
    assert!(targeted[0].starts_with("**Success, 20 against DC 20**"), "{targeted:?}");
    assert!(targeted.len() == 1 && targeted[0].contains("` [11] · "), "{targeted:?}");
    assert!(roll("pf2 9")[0].starts_with("**20**"));
    assert!(!roll("pf2(9, 20) >= 25").concat().contains("Success"));
    for game in
        Games::default().all().into_iter().filter(|game| game.results.iter().any(|own| own.needs_target))
    {
        for command in ["roll", "odds"] {
            let reply = bot(&[]).run(command, &[("dice", &format!("{} 3", game.name))]);
            let said = reply.lines().concat().to_lowercase();
            for verdict in ["against", "failure", "failed", "passed", "outcome", "success **", "success with"]
            {
                assert!(!said.contains(verdict), "{said}");
            }
        }
    }
}
