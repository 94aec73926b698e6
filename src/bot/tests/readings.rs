//! What a reply shows of how its line was read, with known dice.

use super::*;
use crate::bot::features::need;

fn rolled(faces: &[u64], line: &str) -> Reply {
    bot(faces).run("roll", &[("dice", line)])
}

#[test]
fn a_sentence_holds_its_results_over_the_dice_in_small_print() {
    let reply = rolled(&[12, 4], "I leap [d20+5] and stab [[1d6+3]]!");
    assert_eq!(reply.lines()[0], "I leap **17** and stab **7**!");
    assert!(reply.lines()[1].starts_with("**17** · `d20+5` [12]"), "{:?}", reply.lines());
    assert!(reply.versions[0].blocks[1..].iter().all(|block| matches!(block, Block::Aside(_))));
    assert_eq!(rolled(&[3, 4, 5], "Take [d6][2x d6]").lines()[0], "Take **3** **4**, **5**");
}

#[test]
fn a_sentence_with_more_rolls_than_brackets_gets_the_usual_reply() {
    let bot = bot(&[12, 4]);
    bot.run("macro save", &[("name", "swing"), ("dice", "1d20+5; 1d6+3")]);
    let lines = bot.run("roll", &[("dice", "I try [swing] now")]).lines();
    assert!(lines[0].starts_with("**17**") && lines[1].starts_with("**7**"), "{lines:?}");
}

#[test]
fn the_notation_is_shown_once() {
    assert_eq!(rolled(&[], "4d6 drop lowest").lines().concat().matches("`4d6dl1`").count(), 1);
    assert_eq!(rolled(&[], "4d6 drop lowest 6 times").lines().concat().matches("4d6dl1`").count(), 1);
    rolled(&[], "2d6 reroll 1s 6 times").assert_says("Read as `6x 2d6r");
}

#[test]
fn half_is_rounded_down_beside_the_total() {
    rolled(&[6, 5], "2d6 fire, half").assert_says("**11** (half **5**)");
    rolled(&[1], "1d6-4 halved").assert_says("**-3** (half **-2**) · `1d6-4`");
    for line in ["2d6 halfling", "2d6 >= 7 # half", "2d6 vs 2d6 # half"] {
        assert!(!rolled(&[], line).lines()[0].contains("(half"), "{line}");
    }
}

#[test]
fn a_crit_keeps_each_die_in_its_own_term_with_what_it_led_to() {
    let bot = bot(&[15, 6, 2, 3, 1, 4, 5, 6]);
    let first = bot.run("roll", &[("dice", "1d20+5 to hit; 2d6!+1d6+4 crit")]);
    first.assert_says("`2d6!` [6!, 3, 2] · `1d6` [1]");
    assert_eq!(first.labels(), ["Roll again", "Odds", "Reroll some", "Add crit dice"]);
    let crit = bot.click(ANN, &first, "Add crit dice").reply();
    for phrase in ["added 3 dice", "Was ~~20, 16~~, now **20, 31**", "[6!, 3, 2, 4, 5] · `1d6` [1, 6]"] {
        crit.assert_says(phrase);
    }
    assert_eq!(crit.labels(), ["Reroll some"]);
}

#[test]
fn one_press_doubles_every_item_that_is_labelled_crit() {
    let bot = bot(&[1, 2, 3, 4, 5]);
    let first = bot.run("roll", &[("dice", "1d8 crit; 1d4 poison; 1d6 crit fire")]);
    bot.click(ANN, &first, "Add crit dice").reply().assert_says("Was ~~1, 2, 3~~, now **5, 2, 8**");
}

#[test]
fn the_odds_of_a_crit_offer_the_notation() {
    let bot = bot(&[]);
    let odds = bot.run("odds", &[("dice", "2d6+4 crit")]);
    bot.click(ANN, &odds, "Double them: crit(2d6+4)").reply().assert_says("**18**");
}

#[test]
fn no_die_is_drawn_for_a_question() {
    let bot = bot(&[]).with_dice(Arc::new(|| {
        struct Untouched;
        impl DiceSource for Untouched {
            fn draw(&mut self, _: u64) -> u64 {
                panic!("a die fell")
            }
        }
        Box::new(Untouched)
    }));
    bot.run("roll", &[("dice", "sr5 12+2")]).assert_says("Which did you mean?");
}

#[test]
fn every_example_in_an_options_description_is_read_as_a_rule() {
    let options =
        Bot::commands().filter(|command| command.name != "macro save").flat_map(|command| command.options);
    let lists = options
        .filter(|option| option.name == "dice")
        .filter_map(|option| option.about.to_string().split_once("uch as ").map(|(_, list)| list.to_owned()));
    let lists: Vec<String> = lists.collect();
    let examples: Vec<&str> = lists.iter().flat_map(|list| list.split(", ")).collect();
    assert!(examples.len() >= 15, "{examples:?}");
    for example in examples {
        let (_, program) =
            need::compile_with_free_name(example.trim_start_matches("or "), &Default::default()).unwrap();
        assert!(program.items.iter().all(|item| item.label.is_none()), "{example}");
    }
}
