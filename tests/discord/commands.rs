//! Each slash command, and autocomplete.

use serde_json::json;

use crate::stand_in::{Acknowledgement, Place};
use crate::table::{Table, command};

#[test]
fn roll_and_r_answer_at_once_for_all_to_see() {
    let table = Table::open();
    for name in ["roll", "r"] {
        let exchange = table.exchange(&command(name, json!({"dice": "2d1+40 dex save"})));
        assert_eq!(exchange.acknowledgement, Some(Acknowledgement::Message));
        exchange.message().assert_says(&["42", "dex save"]);
    }
    assert_eq!(table.public_messages().len(), 2);
}

#[test]
fn odds_gives_figures_and_a_chart_with_alt_text() {
    let reply = Table::open().run("odds", json!({"dice": "3d6"}));
    reply.assert_says(&["10.5"]);
    assert!(reply.chart().alt.as_ref().unwrap().contains("10.5"), "{reply:#?}");
}

#[test]
fn odds_draws_the_view_that_was_chosen() {
    let table = Table::open();
    let chart = |view| table.run("odds", json!({"dice": "3d6", "view": view})).chart().bytes.clone();
    let [exactly, at_least, at_most] = ["exactly", "at-least", "at-most"].map(chart);
    assert!(exactly != at_least && at_least != at_most && at_most != exactly);
}

#[test]
fn a_sweep_attaches_its_table_as_csv() {
    let reply = Table::open().run("odds", json!({"dice": "Nd6>=5 vs Nd6>=5 for N in 1..30"}));
    reply.chart();
    let csv = String::from_utf8(reply.upload(".csv").bytes.clone()).unwrap();
    assert!(csv.lines().count() > 30 && csv.lines().all(|line| line.contains(',')), "{csv}");
}

#[test]
fn vs_reads_bare_numbers_as_pools() {
    let reply = Table::open().run("vs", json!({"attacker": "6", "defender": "6"}));
    reply.assert_says(&["37.97%", "24.07%"]);
    reply.chart();
}

#[test]
fn vs_applies_a_tie_rule() {
    let reply = Table::open().run("vs", json!({"attacker": "6", "defender": "6", "ties": "attacker"}));
    reply.assert_says(&["62.03%"]);
}

#[test]
fn need_finds_the_pool_that_reaches_a_chance() {
    let reply = Table::open().run("need", json!({"dice": "Nd10>=8 >= 3", "chance": 90}));
    reply.assert_says(&["16", "90.06%"]);
}

#[test]
fn reroll_gives_the_mean_with_best_play() {
    Table::open().run("reroll", json!({"dice": "1d6"})).assert_says(&["4.25"]);
}

#[test]
fn reroll_advises_on_dice_in_hand() {
    let reply = Table::open().run("reroll", json!({"dice": "4d6+3", "have": "1,3,4,5", "limit": 2}));
    reply.assert_says(&["16", "19"]);
}

#[test]
fn help_offers_examples() {
    let reply = Table::open().run("help", json!({}));
    reply.assert_says(&["/roll", "/odds"]);
    assert!(!reply.buttons.is_empty());
}

#[test]
fn a_secret_is_shown_to_its_caller_only() {
    let table = Table::open();
    table.run("roll", json!({"dice": "1d1+41", "secret": true})).assert_says(&["42"]);
    table.run("odds", json!({"dice": "3d6", "secret": true})).chart();
    table.run("vs", json!({"attacker": "6", "defender": "6", "secret": true})).chart();
    table.run("need", json!({"dice": "Nd10>=8 >= 3", "chance": 90, "secret": true})).assert_says(&["16"]);
    table.run("reroll", json!({"dice": "1d6", "secret": true})).assert_says(&["4.25"]);
    assert_eq!(table.public_messages(), []);
}

#[test]
fn a_direct_message_works_like_a_channel() {
    let table = Table::open_in(Place::DirectMessage);
    let roll = table.run("roll", json!({"dice": "1d1+41"}));
    roll.assert_says(&["42"]);
    table.press(&roll, "Odds").chart();
}

#[test]
fn autocomplete_previews_the_mean_of_what_is_typed() {
    let table = Table::open();
    for command in ["roll", "odds"] {
        let choices = table.suggestions(command, "2d6");
        assert!(
            choices.iter().any(|choice| choice.value == "2d6" && choice.name.contains('7')),
            "{choices:?}"
        );
    }
}

#[test]
fn autocomplete_offers_recent_lines_that_fit() {
    let table = Table::open();
    let long = format!("1d20 # {}", "a".repeat(100));
    table.run("roll", json!({"dice": "3d8+11"}));
    table.run("roll", json!({"dice": long}));
    let choices = table.suggestions("roll", "");
    assert!(choices.iter().any(|choice| choice.value == "3d8+11"), "{choices:?}");
    assert!(choices.iter().all(|choice| !choice.value.contains("aaa")), "{choices:?}");
}
