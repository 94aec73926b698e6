use super::*;
use crate::bot::dispatch::{Ambiguity, Attempt};
use crate::bot::features::help::{self, topic::Topic};
use crate::budget::Pace;

#[test]
fn need_gives_the_value_and_its_neighbours() {
    let reply = bot(&[]).run("need", &[("dice", "adv+3 >= dc"), ("chance", "60")]);
    assert_eq!(
        reply.lines()[..2],
        [
            "**dc = 16** is the highest that reaches 60% in `adv+3 >= dc`: it gives **64%** (16/25).",
            "dc = 15 gives 69.75% · dc = 17 gives 57.75%",
        ]
    );
}

#[test]
fn need_says_when_nothing_will_do() {
    let reply = bot(&[]).run("need", &[("dice", "1d6 > 6 and n > 0"), ("chance", "50")]);
    reply.assert_says("**No n from 0 to 1,000** reaches 50%");
}

#[test]
fn reroll_gives_the_best_threshold_and_the_others() {
    let reply = bot(&[]).run("reroll", &[("dice", "1d6")]);
    assert_eq!(
        reply.lines()[0],
        "**Reroll 3 or less.** With best play, the mean of `1d6` rises from 3.5 (7/2) to **4.25** (17/4)."
    );
    reply.assert_says("2     4.17\n           3     4.25 best");
}

#[test]
fn reroll_picks_from_the_dice_in_hand() {
    let advice = |have| bot(&[]).run("reroll", &[("dice", "4d6 >= 19"), ("have", have), ("limit", "3")]);
    advice("1,3,4,5").assert_says("**Reroll 1, 3** and keep 4, 5.");
    advice("1,3,4,5").assert_says("rises from 0% to **16.67%** (1/6).");
    advice("6,6,6,6").assert_says("**Keep what you have.**");
}

#[test]
fn every_example_in_help_runs() {
    let bot = bot(&[]);
    for topic in Topic::all().into_iter().map(Some).chain([None]) {
        let page =
            bot.run("help", &topic.iter().map(|topic| ("topic", topic.0.as_str())).collect::<Vec<_>>());
        assert!(page.lines().concat().len() < 2_000 && page.audience == Audience::Caller);
        for place in 0.. {
            let (asked, context) = (help::HelpQuestion(topic.clone()), &mut Default::default());
            let Some(question) = help::run_example(&place.to_string(), &asked, context) else { break };
            let (pace, dice) = (Pace::Full, &mut Generator::seeded(1));
            let answer = question.answer(Attempt {
                context,
                pace,
                layout: Layout::PHONE,
                dice,
                ambiguity: Ambiguity::Ask,
                style: Default::default(),
            });
            assert!(answer.is_ok_and(|answer| answer.ambiguous.is_empty()), "{:?}", question.stored());
        }
        for label in page.labels() {
            let reply = bot.click(ANN, &page, label).reply();
            assert!(reply.picture.is_some() || !reply.buttons.is_empty(), "{label}: {:?}", reply.lines());
        }
    }
}

#[test]
fn an_unknown_topic_lists_the_known_ones() {
    bot(&[]).run("help", &[("topic", "cheese")]).assert_says("The topics are `Dice`, ");
}

#[test]
fn need_claims_nothing_about_values_that_it_skipped() {
    let reply = bot(&[]).run("need", &[("dice", "Nd6 == 2100"), ("chance", "50")]);
    reply.assert_says("**None of the values tried for n** reaches 50%");
    reply.assert_says("The nearest is 0.95%, at n = 600.");
}

#[test]
fn a_threshold_short_of_best_play_is_only_a_simple_rule() {
    let twice = bot(&[]).run("reroll", &[("dice", "1d6"), ("rerolls", "2")]);
    twice.assert_says("The best simple rule, rerolling 3 or less, gives 4.63.");
    twice.assert_says("4.63 best simple");
    let under = bot(&[]).run("reroll", &[("dice", "3d6 <= 10")]);
    under.assert_says("does not help. Best play depends on the roll: give its faces as `have`");
    assert!(!under.lines().concat().contains("reroll up to"));
}

#[test]
fn a_bad_hand_is_not_blamed_on_the_line() {
    for have in ["1,2", "1,2,9"] {
        let lines = bot(&[]).run("reroll", &[("dice", "3d6"), ("have", have)]).lines();
        assert!(lines[0].starts_with("`have` lists") && !lines.concat().contains('^'), "{lines:?}");
    }
}
