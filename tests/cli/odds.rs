use serde_json::{Value, json};

use crate::run::{assert_has, oddsmith};

fn results(words: &[&str]) -> Value {
    oddsmith(&[words, &["--json"]].concat()).json()["results"].take()
}

#[test]
fn json_has_every_public_name() {
    let mut odds = oddsmith(&["odds", "1d2 coin", "--json", "--fractions"]).json();
    assert!(odds["elapsed_ms"].take().as_f64().unwrap() > 0.0);
    let coin = json!({
        "label": "coin", "reading": "a d2", "method": "exact", "error": 0,
        "outcomes": [{"value": 1, "p": 0.5, "fraction": "1/2"}, {"value": 2, "p": 0.5, "fraction": "1/2"}],
        "rest": 0, "mean": 1.5, "mean_fraction": "3/2", "sd": 0.5,
    });
    let whole = json!({
        "results": [coin], "notation": "1d2 coin", "notes": [], "other_readings": [], "elapsed_ms": null,
    });
    assert_eq!(odds, whole);
}

#[test]
fn fractions_and_working_come_only_when_asked_for() {
    let plain = oddsmith(&["vs", "6", "6", "--json"]).answer();
    assert!(!plain.contains("fraction") && !plain.contains("working"), "{plain}");
    let steps = results(&["odds", "5d10>=6 >= 3", "--working"])[0]["working"].to_string();
    assert_has(&steps, &["5/16", "5/32", "1/32"]);
    assert_has(&oddsmith(&["odds", "5d10>=6 >= 3", "--working"]).answer(), &["50%", "Working for", "5/16"]);
    assert_has(&oddsmith(&["odds", "20d6 == 120", "--fractions"]).answer(), &["(1/3656158440062976)"]);
}

#[test]
fn truths_and_texts_ascend() {
    let both = results(&["odds", r#"d4 == 4; if d4 == 4 then "wound" else "miss""#]);
    assert_eq!(both[0]["outcomes"], json!([{"value": false, "p": 0.75}, {"value": true, "p": 0.25}]));
    assert_eq!(both[1]["outcomes"], json!([{"value": "miss", "p": 0.75}, {"value": "wound", "p": 0.25}]));
    assert_eq!([both[1].get("mean"), both[1].get("sd")], [Some(&Value::Null); 2]);
}

#[test]
fn a_tie_rule_changes_only_success() {
    for (ties, success) in [("tie", "5/12"), ("attacker", "7/12"), ("defender", "5/12"), ("reroll", "1/2")] {
        let versus = results(&["vs", "d6", "d6", "--fractions", "--ties", ties])[0]["versus"].take();
        let fractions = ["win", "tie", "lose", "success"].map(|name| versus[name]["fraction"].clone());
        assert_eq!(fractions, ["5/12", "1/6", "5/12", success]);
    }
}

#[test]
fn a_sweep_has_an_entry_for_each_cell_and_item() {
    let cells = results(&["odds", "A + b; d4 for A in 1..50, b in 1..50"]);
    assert_eq!(cells.as_array().unwrap().len(), 5_000);
    assert_eq!((&cells[2]["at"], &cells[2]["mean"]), (&json!({"a": 1, "b": 2}), &json!(3.0)));
}

#[test]
fn outcomes_past_the_limit_go_into_rest() {
    let wide = results(&["odds", "1d200000"])[0].take();
    assert_eq!(wide["outcomes"].as_array().unwrap().len(), 100_000);
    assert!((wide["rest"].as_f64().unwrap() - 0.5).abs() < 1e-9);
}

#[test]
fn a_person_gets_a_sentence_and_bars_in_the_chosen_view() {
    let exactly = oddsmith(&["odds", "1d4"]).answer();
    assert!(exactly.starts_with("`1d4` averages 2.5 (5/2).\n") && !exactly.contains("75%"), "{exactly}");
    assert_has(&oddsmith(&["odds", "1d4", "--view", "at-least"]).answer(), &["2  75% █"]);
    assert_has(&oddsmith(&["vs", "6", "6"]).answer(), &["37.97%", "24.07%", "█", "░"]);
}

#[test]
fn a_sweep_is_printed_as_one_whole_table() {
    let table = oddsmith(&["odds", "Nd6 for N in 1..100"]).answer();
    assert_eq!(
        table.lines().filter(|line| line.trim_start().starts_with(|c: char| c.is_ascii_digit())).count(),
        100
    );
}

#[test]
fn the_chart_of_a_denial_says_yes_and_no() {
    let answer = oddsmith(&["odds", "not (d6 > 2 and d4 > 1)"]).answer();
    assert_has(&answer, &["Yes 50%", "No  50%"]);
    assert!(!answer.contains("Success"), "{answer}");
}
