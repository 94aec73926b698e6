use serde_json::json;

use crate::run::{assert_has, oddsmith};

#[test]
fn a_mistake_goes_to_standard_error_with_a_caret() {
    for command in ["roll", "odds", "reroll"] {
        assert_has(
            &oddsmith(&[command, "1d20 + foo"]).complaint(2),
            &["\n1d20 + foo\n       ^^^\n", "let foo"],
        );
    }
}

#[test]
fn a_span_counts_characters() {
    let error = oddsmith(&["roll", "d6[🔥é] × foo", "--json"]).json_error(2);
    assert_eq!(error["span"], json!([9, 12]));
    assert!(error["message"].is_string() && error["hint"].is_string());
}

#[test]
fn a_span_in_vs_lies_in_the_side_that_is_named() {
    let error = oddsmith(&["vs", "1d6 Öl", "1d6 + foo", "--json"]).json_error(2);
    assert_eq!((&error["span"], &error["argument"]), (&json!([6, 9]), &json!("defender")));
}

#[test]
fn a_limit_is_bad_input() {
    let nested = format!("{}1{}", "(".repeat(400), ")".repeat(400));
    for line in ["9999999d999999999", "1d1!", &nested, ""] {
        assert!(oddsmith(&["roll", line, "--json"]).json_error(2)["message"].is_string(), "{line}");
    }
}

#[test]
fn misuse_is_json_too_when_json_is_asked_for() {
    for (words, culprit) in [
        (&["roll"][..], "<LINE>"),
        (&["rol", "d6"], "rol"),
        (&["roll", "d6", "--times", "0"], "--times"),
        (&["roll", "--sed", "1", "d6"], "--sed"),
        (&["odds", "d6", "--view", "sideways"], "at-least"),
        (&["odds", "d6", "--csv"], "--csv"),
        (&["need", "d6 > n"], "--chance"),
        (&["need", "d6 > n", "--chance", "101"], "100"),
        (&["need", "d6 > n", "--chance", "nan"], "100"),
        (&["console"], "JSON"),
    ] {
        let error = oddsmith(&[words, &["--json"]].concat()).json_error(2);
        assert_has(&error.to_string(), &[culprit]);
        assert_eq!(error.get("span"), Some(&json!(null)));
    }
}

#[test]
fn an_unquoted_line_is_told_to_use_quotes() {
    assert_has(&oddsmith(&["roll", "1d20", "+", "5"]).complaint(2), &["quotes"]);
}

#[test]
fn help_and_version_are_answers() {
    assert_has(
        &oddsmith(&["--help"]).answer(),
        &["serve", "console", "roll", "odds", "vs", "need", "reroll"],
    );
    assert_has(&oddsmith(&["--version"]).answer(), &[env!("CARGO_PKG_VERSION")]);
}
