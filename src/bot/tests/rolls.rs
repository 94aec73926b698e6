use super::*;

fn rolled(line: &str, faces: &[u64]) -> Reply {
    bot(faces).run("roll", &[("dice", line)])
}

#[test]
fn a_roll_is_one_line_that_leads_with_its_total() {
    let reply = rolled("1d20+6 dex save", &[18]);
    assert_eq!(reply.lines(), ["**24** · dex save · `1d20+6` [18] · top 15%"]);
    assert_eq!(
        (reply.audience, reply.labels()),
        (Audience::Channel, vec!["Roll again", "Odds", "Reroll some"])
    );
}

#[test]
fn what_became_of_each_die_shows_without_colour() {
    for (line, faces, dice) in [
        ("4d6kh3", &[4, 1, 6, 2][..], "[4, ~~1~~, 6, 2]"),
        ("2d6ro1", &[1, 5, 3], "[~~1~~↻, 3, 5]"),
        ("2d6!", &[6, 2, 4], "[6!, 4, 2]"),
        ("1d6!!", &[6, 6, 2], "[6!+6!+2→14]"),
        ("1d6!p", &[6, 3], "[6!, 3→2]"),
        ("2d6min3", &[1, 4], "[1→3, 4]"),
        ("3d10>=7f1", &[8, 1, 4], "[**8**✓, 4, 1✗]"),
        ("3d6sd", &[2, 6, 4], "[6, 4, 2]"),
        ("1d20 adv", &[1, 20], "[~~1~~, **nat 20**]"),
        ("1d20 dis", &[1, 20], "[**nat 1**, ~~20~~]"),
        (r#"count(3d{"hit", "hit hit", ""}, "hit")"#, &[1, 2, 3], "[**hit hit**✓×2, **hit**✓, blank]"),
        ("1d8[slashing] + 2d6[fire]", &[5, 3, 4], "`1d8` [5] slashing · `2d6` [3, 4] fire"),
    ] {
        rolled(line, faces).assert_says(dice);
    }
}

#[test]
fn luck_is_told_from_the_nearer_end() {
    for (line, faces, luck) in [
        ("1d20", &[2][..], "· bottom 10%"),
        ("3d6", &[6, 6, 6], "· top 0.46%"),
        ("2d6", &[3, 4], "· middling"),
        ("1d20 >= 16", &[3], "· 25% chance of success"),
        ("1d20 >= 16", &[17], "· 25% chance of success"),
    ] {
        rolled(line, faces).assert_says(luck);
    }
    assert_eq!(rolled("7", &[]).lines()[0], "**7** · `7`");
}

#[test]
fn a_comparison_shows_both_sides_under_the_sign_that_holds() {
    rolled("1d20+5 dc 15", &[13]).assert_says("**Success** (18 ≥ 15)");
    rolled("1d20+5 dc 15", &[7]).assert_says("**Failure** (12 < 15)");
}

#[test]
fn an_opposed_roll_shows_each_side_and_the_winner() {
    let reply = rolled("3d6>=5 vs 2d6>=5", &[5, 1, 2, 6, 6]);
    assert_eq!(
        reply.lines(),
        ["**Defender wins by 1** (1 to 2) · `3d6>=5` [**5**✓, 2, 1] vs `2d6>=5` [**6**✓, **6**✓]"]
    );
    rolled("1d6 vs 1d6", &[3, 3]).assert_says("**Tie** (3 to 3)");
    rolled("1d6 vs 3", &[3]).assert_says("**Attacker wins the tie**");
}

#[test]
fn names_show_their_dice_and_a_condition_its_attempts() {
    let reply = rolled("let a = 2d6; a + 1 given a > 10", &[1, 1, 6, 5]);
    reply.assert_says("`a` = 11 · `2d6` [6, 5]");
    reply.assert_says("It took 2 rolls");
}

#[test]
fn a_loop_is_shown_in_brief() {
    rolled("loop hp = 9 until hp <= 0 do (hp = hp - 1d6) then hp", &[4, 6])
        .assert_says("2 steps · `hp` 9 → 5 → -1");
    rolled("loop n = 0 until n >= 50 do (n = n + 1) then n", &[]).assert_says("→ 6 → 7 → … → 50");
}

#[test]
fn every_shorter_version_keeps_every_total() {
    let reply = rolled("20x 500d100", &[]);
    let totals: Vec<String> =
        reply.lines()[..20].iter().map(|line| line.split("**").nth(1).unwrap().into()).collect();
    let texts: Vec<String> = reply.versions.iter().map(|version| lines(version).concat()).collect();
    assert!(texts.is_sorted_by(|longer, shorter| longer.len() > shorter.len()));
    assert!(texts.iter().all(|text| totals.iter().all(|total| text.contains(total))));
    assert!(texts[1].contains("and 400 more dice") && texts.last().unwrap().len() < 200);
}

#[test]
fn a_deferred_roll_keeps_the_dice_that_it_had_drawn() {
    let line = "1d1000 + (loop n = 0 until n >= 3000000 do (n = n + 1) then 0)";
    let response = bot(&[777, 5]).send("roll", &[("dice", line)]);
    assert!(matches!(response, Response::Later(_)));
    let reply = response.reply();
    assert!(reply.audience == Audience::Channel && reply.lines()[0].starts_with("**777**"));
}

fn with_character(faces: &[u64]) -> Bot {
    let bot = bot(faces);
    let sheet =
        "dex 2, stealth d20+5, sneak d20+dex, hide: stealth+2, guidance 1d4, both 1d20; 1d6, share 6/(1d2-1)";
    bot.run("character set", &[("name", "Mira"), ("sheet", sheet)]).assert_says("Saved");
    bot
}

#[test]
fn an_entry_shows_its_bonus_wherever_it_stands() {
    for (line, shown) in [
        ("stealth", "`stealth` · `d20+5` [7]"),
        ("stealth dc 15", "`stealth dc 15` · `d20+5` [7]"),
        ("mira.sneak+1", "`mira.sneak+1` · `d20+dex` [7]"),
        ("hide dc 15", "`hide dc 15` · `stealth+2` · `d20+5` [7]"),
        ("stealth+guidance", "`stealth+guidance` · `d20+5` · `d20` [7] · `1d4` [3]"),
        ("stealth vs sneak", "`stealth` · `d20+5` [7] vs `sneak` · `d20+dex` [3]"),
        ("d20+dex", "**9** · `d20+dex` [7]"),
    ] {
        with_character(&[7, 3]).run("roll", &[("dice", line)]).assert_says(shown);
    }
}

#[test]
fn an_entry_is_never_called_a_macro() {
    for (line, said) in [
        ("1d20+5 stealth", "only a label"),
        ("1d20+5 mira.stealth", "only a label"),
        ("guidance adv", "Advantage needs"),
        ("both+1", "not one value"),
        ("share", "In the entry `share`"),
    ] {
        let reply = with_character(&[1]).run("roll", &[("dice", line)]);
        reply.assert_says(said);
        assert!(!reply.lines().concat().contains("macro"), "{:?}", reply.lines());
    }
}
