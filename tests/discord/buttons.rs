//! Each button, and the form behind Edit.

use serde_json::json;

use crate::stand_in::{Answer, Input};
use crate::table::{Table, press};

#[test]
fn roll_again_leaves_the_first_roll_standing() {
    let table = Table::open();
    let first = table.run("roll", json!({"dice": "1d1+41"}));
    let second = table.press(&first, "Roll again");
    second.assert_says(&["42"]);
    assert_eq!(table.public_messages(), [first, second]);
}

#[test]
fn odds_charts_the_line_that_was_rolled() {
    let table = Table::open();
    let odds = table.press(&table.run("roll", json!({"dice": "3d6"})), "Odds");
    odds.assert_says(&["10.5"]);
    odds.chart();
}

#[test]
fn the_buttons_of_a_secret_roll_answer_secretly() {
    let table = Table::open();
    let roll = table.run("roll", json!({"dice": "3d6", "secret": true}));
    table.press(&roll, "Roll again").assert_says(&["3d6"]);
    table.press(&roll, "Odds").chart();
    assert_eq!(table.public_messages(), []);
}

#[test]
fn another_view_redraws_the_chart_in_place() {
    let table = Table::open();
    let first = table.run("odds", json!({"dice": "3d6"}));
    let mut shown = first.clone();
    for view in ["At least", "At most", "Exactly"] {
        let next = table.press(&shown, view);
        assert_eq!(next.id, first.id, "{view}");
        assert_ne!(next.chart(), shown.chart(), "{view}");
        shown = next;
    }
    assert_eq!(shown.chart(), first.chart());
}

#[test]
fn show_working_gives_the_steps() {
    let table = Table::open();
    let odds = table.run("odds", json!({"dice": "5d10>=6 >= 3"}));
    table.press(&odds, "Show working").assert_says(&["5/16", "5/32", "1/32"]);
}

#[test]
fn edit_opens_a_form_whose_line_is_answered() {
    let table = Table::open();
    let odds = table.run("odds", json!({"dice": "2d6"}));
    let Some(Answer::Form(mut form)) = table.exchange(&press(&odds, "Edit")).answer else {
        panic!("Edit opened no form");
    };
    assert_eq!(form.fields[0].value, "2d6");

    form.fields[0].value = "3d6".into();
    let edited = table.exchange(&Input::Submit { message: odds.clone(), form: form.clone() }).message();
    edited.assert_says(&["10.5"]);
    assert_ne!(edited.chart(), odds.chart());

    let before = table.public_messages();
    form.fields[0].value = "3d6+".into();
    assert!(table.exchange(&Input::Submit { message: odds, form }).message().private);
    assert_eq!(table.public_messages(), before);
}

#[test]
fn roll_it_rolls_the_line_of_odds_or_vs() {
    let table = Table::open();
    let odds = table.run("odds", json!({"dice": "1d1+41"}));
    let versus = table.run("vs", json!({"attacker": "1d1+41", "defender": "1d6"}));
    for asked in [odds, versus] {
        let roll = table.press(&asked, "Roll it");
        roll.assert_says(&["42"]);
        assert!(roll.id != asked.id && roll.uploads.is_empty() && !roll.private, "{roll:#?}");
    }
}

#[test]
fn either_side_can_take_a_die_more_or_fewer() {
    let table = Table::open();
    for (label, win) in [
        ("Attacker +", "45.99%"),
        ("Attacker -", "29.76%"),
        ("Defender +", "31.25%"),
        ("Defender -", "45.62%"),
    ] {
        let even = table.run("vs", json!({"attacker": "6", "defender": "6"}));
        let changed = table.press(&even, label);
        changed.assert_says(&[win]);
        assert_eq!(changed.id, even.id, "{label}");
        assert_ne!(changed.chart(), even.chart(), "{label}");
    }
}

#[test]
fn a_note_offers_the_other_reading() {
    let table = Table::open();
    let counted = table.run("roll", json!({"dice": "3d6>=5"}));
    let plain = table.run("roll", json!({"dice": "3d6"}));
    let usual = |label: &String| plain.buttons.iter().any(|button| button.label == *label);
    let other = counted.buttons.iter().find(|button| !usual(&button.label)).expect("the note's button");

    let totalled =
        table.exchange(&Input::Press { message: counted.clone(), button: other.id.clone() }).message();
    totalled.assert_says(&["`3d6 >= 5` compares the total"]);
    assert!(!totalled.private);
}

#[test]
fn a_help_example_runs() {
    let table = Table::open();
    let help = table.run("help", json!({}));
    let example = table.press(&help, &help.buttons[0].label);
    assert_ne!(example.markdown(), help.markdown());
    assert!(!example.buttons.is_empty(), "an answer has buttons and an error has none: {example:#?}");
}

#[test]
fn a_button_that_the_bot_does_not_know_is_answered_privately() {
    let table = Table::open();
    let roll = table.run("roll", json!({"dice": "1d20"}));
    let stale = Input::Press { message: roll.clone(), button: "from-long-ago".into() };
    assert!(table.exchange(&stale).message().private);
    assert_eq!(table.public_messages(), [roll]);
}
