//! How much a reply says.

use super::*;

fn rolled(line: &str, faces: &[u64]) -> Vec<String> {
    bot(faces).run("roll", &[("dice", line)]).lines()
}

fn in_style(style: &str, line: &str, faces: &[u64]) -> Vec<String> {
    let bot = bot(faces);
    bot.run("settings", &[("style", style)]);
    bot.run("roll", &[("dice", line)]).lines()
}

#[test]
fn a_reading_is_given_only_where_it_adds_something() {
    for line in
        ["d20", "2d6+3", "2d6+1d4-1", "4d6 drop lowest", "d20+5 adv", "d20 vs d20", "sr5 12", "coc 60"]
    {
        assert_eq!(rolled(line, &[]).len(), 1, "{line}");
    }
    for line in ["v5 6 2", "2d6ro<3", "8d6/2", "4d6>=5 + 2", "let a = d6; a + a"] {
        assert!(rolled(line, &[]).iter().any(|line| line.starts_with("Read as")), "{line}");
    }
    let has_reading = |line| bot(&[]).run("odds", &[("dice", line)]).lines().concat().contains("Read as");
    assert_eq!(["d20", "2d6+3", "4d6d1", "8d6>=5"].map(has_reading), [false, false, true, true]);
}

#[test]
fn the_note_on_counting_is_shown_to_each_person_three_times() {
    let bot = bot(&[]);
    let is_told = |user, command: &str, line| {
        let action = Action::Command { name: command.into(), arguments: arguments(&[("dice", line)]) };
        let reply = bot.act(user, action).reply();
        let is_told = reply.lines().concat().contains("counts dice");
        assert_eq!(is_told, reply.labels().iter().any(|label| label.starts_with("Compare the total")));
        is_told
    };
    assert!(!is_told(ANN, "roll", "8d6>=5 vs 6d6>=5") && !is_told(ANN, "odds", "8d6>=5 vs 6d6>=5"));
    let told = ["roll", "odds", "roll", "roll", "odds"].map(|command| is_told(ANN, command, "8d6>=5"));
    assert_eq!(told, [true, true, true, false, false]);
    assert!(is_told(BOB, "roll", "8d6>=5"));
    // The reply still shows that dice were counted, and other notes stay.
    bot.run("roll", &[("dice", "8d6>=5")]).assert_says(" hit");
    bot.run("roll", &[("dice", "8d6>=5 + 2")]).assert_says("counting dice");
    bot.run("roll", &[("dice", "8d6r1>=5")]).assert_says("rerolls once");
}

#[test]
fn a_style_says_less_or_more() {
    assert_eq!(in_style("compact", "2d6ro<3 slash", &[3, 4]), ["**7** · slash · `2d6ro<3` [3, 4]"]);
    assert_eq!(in_style("compact", "2d6>=5", &[3, 5]), ["**1 hit** · `2d6>=5` [**5**✓, 3]"]);
    assert!(in_style("compact", "2d6x6", &[3, 4])[1].contains("To multiply"));
    assert_eq!(
        in_style("full", "d6+d4", &[6, 4]),
        ["**10** · `d6+d4` · top 4%", "`d6` [6] · `d4` [4]", "Read as: a d6 plus a d4"]
    );
}

#[test]
fn repeats_are_numbered_and_summed_up() {
    assert_eq!(
        rolled("2x d6+1 bolt", &[2, 5]),
        ["1. **3** · bolt · `d6+1` [2]", "2. **6** · [5]", "Total **9**"]
    );
    for (line, faces, summary) in [
        ("3x d20 dc 11", &[11, 3, 15][..], "**2 of 3** succeeded"),
        ("3x d20 ac 25", &[20, 3, 15], "**0 of 3** succeeded, or **1** with natural 20s and 1s"),
        ("2x 2d6cs>=5", &[5, 6, 1, 5], "Total hits **3**"),
        ("3x d6 vs d6", &[4, 2, 3, 3, 1, 6], "Attacker won **1 of 3**"),
        ("3x blades 1", &[6, 1, 6], "success **×2** · failure **×1**"),
        ("2x gurps 10", &[3, 3, 3, 5, 5, 5], "**1 of 2** succeeded"),
        ("2x 9223372036854775807", &[], "Total **18446744073709551614**"),
    ] {
        let lines = rolled(line, faces);
        assert!(lines.iter().any(|line| line == summary), "{lines:?}");
    }
}

#[test]
fn hits_come_first_unless_the_line_sorts() {
    assert!(rolled("4d6cs<=2", &[6, 1, 3, 2])[0].contains("[**2**✓, **1**✓, 6, 3]"));
    assert!(rolled("sr5 3", &[2, 6, 4])[0].contains("[**6**✓, 4, 2]"));
    assert!(rolled("3d6cs>=5sa", &[2, 6, 4])[0].contains("[2, 4, **6**✓]"));
}

#[test]
fn symbol_dice_end_in_what_they_come_to() {
    let [line] = &rolled("genesys gg p", &[2, 4, 2])[..] else { panic!("not one line") };
    assert!(line.ends_with("Difficulty [failure] → **2 successes**"), "{line}");
    let pool = rolled(r#"let r = 3d{"hit", "hit boon"}; count(r, "hit")"#, &[1, 2, 1]);
    assert!(pool[1].ends_with("→ hit **×3** · boon **×1**"), "{pool:?}");
}

#[test]
fn a_natural_that_disagrees_with_an_armour_class_is_pointed_out() {
    for (line, faces, remark) in [
        ("d20+2 ac 25", &[20][..], Some("20 hits")),
        ("d20+2 vs AC 25", &[20], Some("20 hits")),
        ("d20+2 against armor class 25", &[20], Some("20 hits")),
        ("d20+d4+12 ac 10", &[1, 2], Some("1 misses")),
        ("2d20kl1+2 ac 25", &[20, 19], None),
        ("d20+2 ac 15", &[20], None),
        ("d20+2 dc 25", &[20], None),
        ("d20+2 dc 25 # ac", &[20], None),
    ] {
        let shown = rolled(line, faces).remove(0);
        let said = shown.split_once("but a natural ").and_then(|(_, rest)| rest.split("**").next());
        assert_eq!(said, remark, "{line}");
    }
}

#[test]
fn a_games_odds_lead_with_what_its_players_ask() {
    let odds = |line| bot(&[]).run("odds", &[("dice", line)]);
    let blades = odds("blades 1");
    assert_eq!(
        blades.lines()[..2],
        [
            "`blades 1`: failure **50%** · partial success **33.33%** · success **16.67%**",
            "Mean result **3.5**"
        ]
    );
    assert!(matches!(blades.picture.unwrap().chart.plot, crate::chart::Plot::Named(bars) if bars.len() == 3));
    assert_eq!(odds("coc 60").lines()[0], "`coc 60`: success **60%** (3/5)");
    // With no target there is no verdict to lead with.
    assert!(odds("pf2 +9").lines()[0].contains("mean total"));
}
