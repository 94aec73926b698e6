use super::*;
use crate::bot::features::help::guides::GUIDES;

#[test]
fn help_opens_with_rolling_in_six_buttons() {
    let bot = bot(&[]);
    let page = bot.run("help", &[]);
    assert!(page.lines()[1].starts_with("`/roll dice:"));
    assert_eq!(page.labels(), ["d20+5", "2d6+3", "4d6 drop lowest", "Dice", "Games", "All topics"]);
    let topics = bot.click(ANN, &page, "All topics").reply();
    assert!(topics.labels().len() <= 25, "Discord has room for no more");
    bot.click(ANN, &topics, "Decks").reply().assert_says("/deck draw");
}

#[test]
fn help_finds_what_a_newcomer_types() {
    for (topic, command) in [
        ("dnd", "dnd_attack"),
        ("D&D", "dnd_attack"),
        ("initiative", "/init add"),
        ("/init", "/init add"),
        ("macro", "/macro save"),
        ("secret", "secret:true"),
        ("Avrae", "dialect:avrae"),
        ("character", "/character set"),
        ("track", "/track"),
        ("panel", "/panel"),
        ("table", "/table save"),
        ("tables", "/table"),
        ("deck", "/deck new"),
    ] {
        let page = bot(&[]).run("help", &[("topic", topic)]);
        page.assert_says(command);
        assert!(page.outcome != Outcome::Refused && page.labels().len() <= 6, "{topic}");
    }
}

#[test]
fn every_command_in_a_guide_exists_with_its_options() {
    for (typed, _) in GUIDES.iter().flat_map(|guide| guide.entries) {
        let words = || typed[1..].split(' ');
        let name = words().take_while(|word| !word.contains(':')).collect::<Vec<_>>().join(" ");
        let command = Bot::command(&name).unwrap_or_else(|_| panic!("{typed}"));
        for (option, _) in words().filter_map(|word| word.split_once(':')) {
            assert!(command.options.iter().any(|known| known.name == option), "{typed}");
        }
    }
}

#[test]
fn a_function_finds_a_page_that_uses_it() {
    for function in ["lookup", "each", "groups", "draw", "choose"] {
        bot(&[]).run("help", &[("topic", function)]).assert_says(&format!("{function}("));
    }
}
