//! Games at the table: their replies, their help, and bare numbers.

use super::*;
use crate::games::Games;
use crate::resolve::Context;

fn at_a_table_of(game: &str) -> Context {
    Context { game: Games::default().named(game).cloned(), ..Context::default() }
}

#[test]
fn a_roll_leads_with_the_outcome_and_shows_its_dice_in_groups() {
    let roll = |faces: &[u64], line| bot(faces).run("roll", &[("dice", line)]).lines();
    let glitch = roll(&[1, 1, 1, 5, 6], "sr5 5");
    assert!(glitch[0].starts_with("**2 hits, glitch** · `sr5 5` [**6**✓, **5**✓, 1, 1, 1]"), "{glitch:?}");
    let messy = roll(&[10, 2, 10], "v5(3, hunger: 1, difficulty: 1)");
    assert!(messy[0].starts_with("**Messy critical"), "{messy:?}");
    assert!(messy[0].contains(" · Regular [**10**✓, 2] · Hunger [**10**✓]"), "{messy:?}");
}

#[test]
fn each_group_of_dice_is_marked_by_its_own_target() {
    let line = "wh40k 3 attacks bs3+ s3 t4 sv4+ dmg 3 w2";
    let reply = bot(&[3, 2, 4, 5, 6, 4, 3]).run("roll", &[("dice", line)]);
    reply.assert_says("**1 model slain, 2 damage from 2 hits, 2 wounds, 1 unsaved**");
    reply.assert_says("Hit [**4**✓, **3**✓, 2] · Wound [**6**✓, **5**✓] · Save [**4**✓, 3]");
}

#[test]
fn once_a_turn_damage_goes_on_the_first_hit_alone() {
    let line = "dnd_attack +5 ac 15 1d6+3 3 attacks sneak attack 1d4";
    let reply = bot(&[2, 20, 10, 1, 2, 3, 4, 5]).run("roll", &[("dice", line)]);
    reply.assert_says("**21 damage from 2 hits in 3 attacks against AC 15, 1 critical**");
    reply.assert_says("Once a turn [3, 4]");
}

#[test]
fn a_glitch_shows_wherever_the_call_stands() {
    for line in ["sr5 1 vs sr5 1", "sr5(1) >= 1", "let r = sr5(1); r.hits + 1"] {
        bot(&[1, 5]).run("roll", &[("dice", line)]).assert_says("**0 hits, critical glitch** · [1]");
    }
}

#[test]
fn an_opposed_test_gives_net_hits_the_tie_rule_and_each_sides_glitches() {
    let reply = bot(&[]).run("vs", &[("attacker", "sr5 12 Razor"), ("defender", "sr5 9")]);
    reply.assert_says("Razor wins **59.01%**, ties 16.58% and loses 24.41%. Ties go to the defender");
    reply.assert_says("Net hits in `sr5 12 vs sr5 9`: mean 1");
    reply.assert_says("Razor: glitch **0.13%**");
    reply.assert_says("Defender: glitch **0.9%**");
    bot(&[]).run("vs", &[("attacker", "sr5 12"), ("defender", "9")]).assert_says("write `sr5 9`");
}

#[test]
fn a_games_pool_grows_by_a_button() {
    let bot = bot(&[]);
    let reply = bot.run("vs", &[("attacker", "sr5(12, limit: 5)"), ("defender", "sr5 9")]);
    bot.click(ANN, &reply, "Attacker +1 die").reply().assert_says("sr5(13, limit: 5) vs sr5 9");
    let totals = bot.run("vs", &[("attacker", "fate 2"), ("defender", "fate 1")]);
    assert!(!totals.labels().contains(&"Attacker +1 die"));
}

#[test]
fn bare_numbers_call_the_tables_game() {
    let reading = |subject, game| {
        let program = Line::read(&subject, &at_a_table_of(game)).unwrap().program;
        program.reading(&program.items[0]).to_string().replace("Shadowrun, fifth edition", "SR")
    };
    let line = |text: &str| reading(Subject::Line(text.into()), "sr5");
    assert_eq!(line("8 shooting"), "SR (dice 8)");
    assert_eq!(line("8 5 edge: 2"), "SR (dice 8, limit 5, edge 2)");
    assert_eq!(line("8 vs 6"), "SR (dice 8) against SR (dice 6)");
    assert_eq!(line("+8 5 vs 6 limit: 3"), "SR (dice 8, limit 5) against SR (dice 6, limit 3)");
    assert_eq!(line("8 + 6"), "SR (dice 8 plus 6)");
    let sides = |attacker: &str, defender: &str| Subject::Sides {
        attacker: attacker.into(),
        defender: defender.into(),
    };
    assert_eq!(reading(sides("8", "6"), "sr5"), "SR (dice 8) against SR (dice 6)");
    assert_eq!(reading(sides("8 limit: 5", "6"), "sr5"), "SR (dice 8, limit 5) against SR (dice 6)");
    assert_eq!(reading(sides("8", "3 hits"), "sr5"), "SR (dice 8) against 3");
    assert_eq!(reading(sides("2", "-1"), "fate"), "Fate Core (skill 2) against Fate Core (skill -1)");
}

#[test]
fn help_has_a_page_for_each_game_that_fits_a_message() {
    let bot = bot(&[]);
    for game in Games::default().all() {
        let mut page = bot.run("help", &[("topic", &game.name)]);
        if ["dnd_attack", "wh40k"].contains(&&*game.name) {
            assert!(page.lines().join("\n").chars().count() < 1_000, "{}", game.name);
            page = bot.click(ANN, &page, "All options").reply();
        }
        page.assert_says(&game.signature());
        assert!(lines(&page.versions[1]).join("\n").chars().count() < 2_000, "{}", game.name);
    }
    let page = bot.run("help", &[("topic", "vampire")]);
    bot.click(ANN, &page, "Roll the first").reply().assert_says("Hunger [");
}

#[test]
fn autocomplete_offers_games_and_then_their_parameters() {
    let shown = |typed| -> Vec<String> {
        game_hints::suggestions(typed, &Games::default()).into_iter().map(|hint| hint.shown).collect()
    };
    assert!(shown("sr5 12 vs sr")[0].starts_with("sr5 12 vs sr5 12 limit 5 → takes dice, limit, edge"));
    assert!(shown("vampi")[0].starts_with("v5 7 hunger"));
    assert!(shown("sr5(12, 5, ")[0].starts_with("sr5(12, 5, edge: 0) → takes from 0 to 100"));
    assert_eq!(shown("sr5(12, edge: 1, s").len(), 1);
    assert!(shown("1d20 s").is_empty());
    assert!(shown("pbt")[0].starts_with("pbta +1 → takes "));
}

#[test]
fn what_was_meant_for_the_game_is_offered() {
    for (line, meant) in [
        ("sr5 12+2", "sr5(12+2)"),
        ("savage 8 + 1 shooting", "savage(8, bonus: 1) shooting"),
        ("pf2 9 -5", "pf2(9-5)"),
        ("risk 3 vs 2", "risk(3, defenders: 2)"),
        ("cpr 12 vs 15", "cpr(12, difficulty: 15)"),
        ("coc 60 vs 45", "coc 60 vs coc 45"),
    ] {
        let read = Line::read(&Subject::Line(line.into()), &Context::default()).unwrap();
        assert_eq!(read.remarks()[0].offers[0].line, meant);
    }
}

#[test]
fn a_side_of_a_contest_has_no_verdict_against_the_usual_target() {
    let reply = bot(&[9, 4]).run("roll", &[("dice", "cpr 12 vs cpr 10")]);
    assert_eq!(reply.lines()[1], "Attacker: `cpr 12` **Total 21** · [9]");
}

#[test]
fn a_macro_that_is_only_a_label_gets_a_note() {
    let bot = bot(&[]);
    bot.run("macro save", &[("name", "bless"), ("dice", "1d4")]);
    bot.run("roll", &[("dice", "1d20+5 bless")]).assert_says("write `+ bless` or `; bless`");
    bot.run("roll", &[("dice", "bless edge: 3")]).assert_says("only its own parameters");
}
