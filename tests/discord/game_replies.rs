//! What a game's replies offer: the rest of its help, and the readings that a line did not get.

use serde_json::json;

use crate::table::Table;

#[test]
fn a_game_with_many_options_opens_its_help_with_a_summary() {
    let table = Table::open();
    let summary = table.run("help", json!({"topic": "40k"}));
    summary.assert_says(&["Ten bolt rifle shots"]);
    assert!(!format!("{summary:?}").contains("Ballistic"));
    let whole = table.press(&summary, "All options");
    whole.assert_says(&["Ballistic"]);
    table.press(&whole, "Roll the first").assert_says(&["unsaved"]);
}

#[test]
fn repeated_attacks_lead_with_their_damage() {
    let table = Table::open();
    let line = json!({"dice": "2x dnd_attack +7 vs ac 15 1d8+4"});
    table.run("roll", line.clone()).assert_says(&["Total damage"]);
    let one = table.run("odds", line);
    one.assert_says(&["5.75", "odds of one roll"]);
    table.press(&one, "Add them up").assert_says(&["11.5", "Standard deviation"]);
}

#[test]
fn a_word_that_was_a_label_stays_one_in_a_macro_and_is_offered_as_a_rule_when_typed() {
    let table = Table::open();
    table.run("macro save", json!({"name": "sword", "dice": "dnd_attack(7, 15, 1, 8, 4) bless"}));
    table.run("odds", json!({"dice": "sword"})).assert_says(&["5.75"]);
    let typed = table.run("odds", json!({"dice": "dnd_attack(7, 15, 1, 8, 4) bless"}));
    table.press(&typed, "Make it a rule").assert_says(&["77.5%"]);
}

#[test]
fn a_skill_against_a_number_is_asked_about_before_any_die_falls() {
    let table = Table::open();
    let asked = table.run("roll", json!({"dice": "coc 60 vs 45"}));
    assert!(asked.private);
    asked.assert_says(&["coc 45"]);
}
