use super::*;
use crate::chart::Plot;

fn odds(line: &str) -> Reply {
    bot(&[]).run("odds", &[("dice", line)])
}

fn versus(attacker: &str, defender: &str) -> Reply {
    bot(&[]).run("vs", &[("attacker", attacker), ("defender", defender)])
}

fn plot(reply: Reply) -> Plot {
    reply.picture.unwrap().chart.plot
}

#[test]
fn numbers_lead_with_their_mean() {
    let reply = odds("3d6");
    assert_eq!(
        reply.lines()[..2],
        ["`3d6` averages **10.5** (21/2).", "Standard deviation 2.96 · median 10 · middle 80%: 7 to 14"]
    );
    assert!(reply.picture.unwrap().alt.contains("averages 10.5"));
    odds("1d20").assert_says("middle 80%: 3 to 18");
    odds("2+2").assert_says("`2+2` is always **4**.");
}

#[test]
fn a_comparison_gives_its_chance_and_charts_its_dice() {
    let reply = odds("1d20+5 >= 15 dex save");
    assert_eq!(reply.lines()[0], "dex save: The chance of `1d20+5 >= 15` is **55%** (11/20).");
    assert!(matches!(plot(reply), Plot::Test(test) if test.target == Some(15) && test.chances.len() == 20));
}

#[test]
fn a_condition_is_part_of_the_answer() {
    odds("let a = 1d6; a == 6 given a > 4").assert_says("The chance of `a == 6` given `a > 4` is **50%**");
}

#[test]
fn only_certainties_read_as_certain() {
    odds("1000d6 == 6000").assert_says("**<0.01%**.");
    odds("1000d6 != 6000").assert_says("**>99.99%**.");
    odds("1d6 == 7").assert_says("**0%**.");
    odds("1d6 != 7").assert_says("**100%**.");
}

#[test]
fn texts_come_in_the_order_written() {
    let reply = odds(r#"let a = d20; if a < 10 then "miss" else if a < 20 then "hit" else "crit""#);
    assert_eq!(
        reply.lines()[..2],
        ["The likeliest result is **hit**, at **50%** (1/2).", "miss 45% · hit 50% · crit 5%"]
    );
    assert!(!reply.labels().contains(&"At least"));
}

#[test]
fn several_items_share_one_chart() {
    assert!(matches!(plot(odds("1d12; 2d6; 3d4")), Plot::Numbers { series, .. } if series.len() == 3));
    assert!(matches!(plot(odds("d20 >= 10; d6 vs d6")), Plot::Named(bars) if bars.len() == 2));
    odds("1d20 >= 10; 1d8").assert_says("The chart shows only the results that are numbers.");
}

#[test]
fn a_sweep_has_a_table_a_chart_and_a_file() {
    let reply = odds("Nd6>=5 vs Nd6>=5 for N in 1..30");
    reply.assert_says("runs from **22.22%** (n = 1) to **44.55%** (n = 30).");
    assert!(reply.file.as_ref().unwrap().bytes.starts_with(b"n,win,tie,lose\n1,0.2222"));
    assert_eq!(reply.lines().iter().filter(|line| line.matches('%').count() == 3).count(), 30);
    assert!(!reply.labels().contains(&"Roll it"));
    assert!(matches!(plot(reply), Plot::Lines(lines) if lines.lines.len() == 3));
    assert!(
        matches!(plot(odds("Ad(b) for a in 1..3, b in {4,6}")), Plot::Heat(heat) if heat.figures.len() == 6)
    );
}

#[test]
fn a_swept_count_gives_the_chance_of_at_least_each_value() {
    let reply = odds("Nd6>=5 for N in 1..7");
    reply.assert_says("Chance of at least each value");
    reply.assert_says("Mean for each n");
    assert_eq!(reply.labels()[..2], ["At most", "Edit"]);
    let last = |start| {
        let row = reply.lines().into_iter().find(|line| line.starts_with(start)).unwrap();
        row.rsplit(' ').next().unwrap().replace('%', "")
    };
    assert_eq!([last("6 "), last("7 ")], ["0", "<0.1"]);
    assert!(
        reply.picture.unwrap().alt.ends_with("21 cells cannot happen. 3 cells are possible but under 0.5%.")
    );
}

#[test]
fn a_swept_total_has_its_tails_behind_buttons() {
    let bot = bot(&[]);
    for (line, cells) in
        [("Nd6 for N in 1..3", 17 * 3), ("count(Nd10, >=T) for N in 1..4, T in 6..8", 12 * 4)]
    {
        let means = bot.run("odds", &[("dice", line)]);
        assert_eq!(means.labels(), ["At least", "At most", "Edit"]);
        let tails = bot.click(ANN, &means, "At least").reply();
        assert_eq!(tails.labels(), ["Means", "At most", "Edit"]);
        assert!(matches!(plot(tails), Plot::Heat(heat) if heat.figures.len() == cells), "{line}");
    }
    assert_eq!(odds("3d6 >= T for T in 3..18").labels(), ["Edit"]);
}

#[test]
fn two_bare_numbers_are_pools_and_say_so() {
    let reply = versus("6", "6");
    assert!(reply.lines()[0].starts_with("Attacker wins **37.97%**"));
    reply.assert_says("ties 24.07% and loses 37.97%.");
    assert_eq!(reply.lines().last().unwrap(), "Two bare numbers are pools of d6s that hit on 5 or 6.");
    assert!(!reply.lines().concat().contains("counts dice"));
    assert!(matches!(plot(reply), Plot::Margin { .. }));
}

#[test]
fn hits_against_a_number_meet_a_target_and_offer_the_pool() {
    let bot = bot(&[]);
    let reply = bot.run("vs", &[("attacker", "5d10>=6"), ("defender", "3")]);
    reply.assert_says("With ties won, success is **50%** (1/2).");
    reply.assert_says("`3` is a target to meet. For a pool of that many dice, write `3d10>=6`.");
    bot.click(ANN, &reply, "Use 3d10>=6").reply().assert_says("`5d10>=6 vs 3d10>=6`");
}

#[test]
fn each_side_keeps_its_own_notation() {
    for (attacker, defender, line) in [
        ("1d20+5 adv Orc", "1d20+3 dis # Elf +1", "1d20+5 adv vs 1d20+3 dis # Orc vs Elf +1"),
        ("1d20+5", "AC 15", "1d20+5 vs 15"),
        ("-2", "3", "-2 vs 3"),
        ("8 Ogre", "6;", "8d6>=5 vs 6d6>=5 # Ogre"),
        ("let a = d6; a*a", "let a = d8; a", "(let a = d6; a*a) vs (let a = d8; a)"),
        ("Nd6>=5", "6d6>=5 for N in 1..3", "Nd6>=5 vs 6d6>=5 for N in 1..3"),
        ("/r 2d6", " 2 d6", "2d6 vs  2d6"),
    ] {
        let subject = Subject::Sides { attacker: attacker.into(), defender: defender.into() };
        assert_eq!(Line::read(&subject, &Default::default()).unwrap().program.text, line);
    }
    versus("1d20 Orc", "1d20 Elf").assert_says("Orc wins **47.5%**");
}

#[test]
fn a_mistake_is_placed_in_the_side_that_has_it() {
    let reply = versus("1d20 # Öl", "2 + 6/(1d2-1) Elf");
    assert!(reply.lines()[0].starts_with("In the defender: "));
    assert_eq!(reply.lines()[1..3], ["2 + 6/(1d2-1) Elf", "    ^^^^^^^^^"]);
    assert_eq!(versus("1d20+", "6").lines()[1..3], ["1d20+", "     ^"]);
    for (side, refusal) in [
        ("goblin", "not a known name"),
        ("1d6; 1d8", "one roll"),
        ("2x 1d6", "one roll"),
        ("1d6 vs 1d8", "`vs` of its own"),
        ("let a = d6; a given a > 2", "cannot have a `given`"),
    ] {
        versus("1d20", side).assert_says(refusal);
    }
}

#[test]
fn a_label_that_asks_for_half_gets_a_note_and_the_halved_line() {
    let bot = bot(&[]);
    for (line, halved, lead) in [
        ("8d6 halved", "8d6/2", "`8d6/2` averages **13.75**"),
        ("8d6 half", "8d6/2", "`8d6/2` averages **13.75**"),
        ("half 8d6; 1d4 cold", "8d6/2", "`8d6/2` averages **13.75**"),
        ("8d6+2 fire, half", "(8d6+2)/2", "fire: `(8d6+2)/2` averages **14.75**"),
    ] {
        let whole = bot.run("odds", &[("dice", line)]);
        whole.assert_says(&format!("not of its half. To halve it, write `{halved}`."));
        let half = bot.click(ANN, &whole, &format!("Halve it: {halved}")).reply();
        assert!(half.lines()[0].starts_with(lead), "{:?}", half.lines());
        let rolled = bot.click(ANN, &half, "Roll it").reply();
        assert!(!rolled.lines().concat().contains("half"), "{line} is halved twice");
    }
    for line in [
        "8d6/2 half",
        "8d6 dex save DC 15 for half",
        "8d6 # save for half",
        "8d6 # DC 15 half",
        "8d6 # DC15 half",
        "2d6 half orc",
        "2d6 >= 7 # half",
        "2d6 vs 2d6 # half",
    ] {
        assert!(!odds(line).lines().concat().contains("its half"), "{line}");
    }
    assert!(!bot.run("roll", &[("dice", "8d6 half")]).lines().concat().contains("its half"));
}

#[test]
fn a_label_about_killing_is_not_taken_for_the_chance_to_kill() {
    for line in ["dnd_attack +5 ac 15 1d8+3 kills goblin", "1d8 to kill Goblin 1"] {
        odds(line).assert_says("not the chance to kill");
    }
    for line in ["1d8 >= 7 # kills goblin", "1d8 killer bee"] {
        assert!(!odds(line).lines().concat().contains("chance to kill"));
    }
    bot(&[]).run("help", &[("topic", "kill")]).assert_says("Hit points");
}
