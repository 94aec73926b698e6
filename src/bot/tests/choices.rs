use super::*;
use crate::chart::Plot;

const AGAIN: &str = "let a = 1d6; let again = choose(0, 1); if again then 1d6 else a";
const POWER: &str = "loop hp = 30, n = 0 until n == 4 do (let power = choose(0, 1); \
    hp = hp - dnd_attack(8 - 5*power, 16, 2, 6, 5 + 10*power), n = n + 1) then hp <= 0";
/// A sure 4 never loses to a d4, and a d12 wins outright more often.
const SAFE: &str = "let safe = choose(0, 1); (if safe then 4 else 1d12) vs 1d4";

fn odds(line: &str) -> Reply {
    bot(&[]).run("odds", &[("dice", line)])
}

#[test]
fn a_roll_plays_best_and_shows_its_choices() {
    let rolled = |faces: &[u64]| bot(faces).run("roll", &[("dice", AGAIN)]);
    for (faces, total, chosen) in [(&[3, 6][..], "**6**", "**yes**"), (&[4], "**4**", "**no**")] {
        assert!(rolled(faces).lines()[0].starts_with(total));
        rolled(faces).assert_says(&format!("Chose `again`: {chosen}"));
    }
    let line = "loop t = 0, n = 0 until n == 4 do (let k = choose(1..3); t = t + k * (n < 3) + d2, n = n + 1) then t";
    bot(&[]).run("roll", &[("dice", line)]).assert_says("Chose `k`: **3 ×3, 1**");
}

#[test]
fn a_roll_and_its_odds_follow_the_tie_rule() {
    for (ties, chosen) in [("attacker", "**yes**"), ("defender", "**no**")] {
        let bot = bot(&[]);
        bot.run("settings", &[("ties", ties)]);
        bot.run("roll", &[("dice", SAFE)]).assert_says(&format!("Chose `safe`: {chosen}"));
        bot.run("odds", &[("dice", SAFE)]).assert_says(&format!("Best play for `safe`: {chosen}"));
    }
}

#[test]
fn initiative_and_contests_play_best() {
    bot(&[2, 5]).run("init add", &[("name", "Ann"), ("dice", AGAIN)]).assert_says("Chose `again`: **yes**");
    let bot = bot(&[2; 12]);
    let posted = bot.run("contest", &[("dice", AGAIN)]);
    let Response::Form(form) = bot.click(BOB, &posted, posted.labels()[0]) else { panic!("no form") };
    let answered = bot.act(BOB, Action::Form { id: form.id, arguments: arguments(&[("dice", "1d6")]) });
    answered.reply().assert_says("Chose `again`: **yes**");
}

#[test]
fn the_odds_lead_with_the_rule_and_its_gain() {
    let reply = odds(AGAIN);
    assert_eq!(
        reply.lines()[..2],
        [
            "Best play for `again`: **yes** when `a` is **3 or less**, otherwise no.",
            "That averages **4.25** (17/4), against 3.5 for never and 3.5 for always."
        ]
    );
    assert!(reply.file.is_none());
    odds(&format!("{AGAIN}; again")).assert_says("Never taking `again` gives 3.5.");
}

#[test]
fn two_names_get_a_chart_and_every_case_is_attached() {
    let bot = bot(&[]);
    let reply = bot.run("odds", &[("dice", POWER)]);
    reply.assert_says("it depends on `hp` and `n`. See the chart.");
    reply.assert_says("**68.42%**, against 58.86% for never and 54.4% for always.");
    let csv = String::from_utf8(reply.file.clone().unwrap().bytes).unwrap();
    assert!(csv.starts_with("choice,hp,n,take,as good,first,reached\npower,30,0,"), "{csv}");
    let reply = bot.run("odds", &[("dice", &POWER.replace("hp <= 0", "max(hp, 0) * -1"))]);
    let other = bot.click(ANN, &reply, "At least").reply();
    other.assert_says("The CSV has every case.");
    for reply in [reply, bot.click(ANN, &other, "Best play").reply()] {
        assert!(matches!(reply.picture.unwrap().chart.plot, Plot::Policy(plot) if plot.rows.name == "hp"));
    }
}

#[test]
fn the_chart_of_a_comparison_follows_the_play_for_the_comparison() {
    let reply = odds("let a = 1d6; let again = choose(0, 1); (if again then 1d6 else a) >= 6");
    let Plot::Test(test) = reply.picture.unwrap().chart.plot else { panic!("not a comparison's chart") };
    assert!((test.chances[5].chance - 11.0 / 36.0).abs() < 1e-12);
}

#[test]
fn sweeps_and_need_have_choices() {
    let line = "let big = choose(0, 1); (if big then 1d12 else 2d6) + b >= t";
    odds(&format!("{line} for b in 0..3, t in 6..12")).assert_says("Best play for big");
    let line = "let a = 1d6; let again = choose(0, 1); (if again then 1d6 else a) >= t";
    bot(&[]).run("need", &[("dice", line), ("chance", "50")]).assert_says("**55.56%**");
}
