//! Best play, as scripts read it.

use serde_json::{Value, json};

use crate::run::oddsmith;

const AGAIN: &str = "let a = 1d6; let again = choose(0, 1); if again then 1d6 else a";

fn printed(words: &[&str]) -> String {
    oddsmith(words).answer()
}

#[test]
fn every_case_is_in_json_and_csv() {
    let odds: Value = serde_json::from_str(&printed(&["odds", AGAIN, "--json", "--fractions"])).unwrap();
    let choice = &odds["results"][0]["choices"][0];
    assert_eq!(choice["always"][1], json!({"option": 1, "value": 3.5, "fraction": "7/2"}));
    let cases = choice["cases"].as_array().unwrap();
    assert_eq!(cases.len(), 6);
    assert!(cases.iter().all(|case| (case["take"] == 1) == (case["when"]["a"].as_i64().unwrap() <= 3)));
    assert!(printed(&["odds", AGAIN, "--policy"]).contains("\nagain,4,0,,true,true\n"));
    assert!(printed(&["odds", AGAIN, "--csv"]).starts_with("item,outcome,"));
}

#[test]
fn every_roll_plays_best() {
    let rolls = printed(&["roll", AGAIN, "--json", "--seed", "1", "--times", "40"]);
    assert_eq!(rolls.lines().count(), 40);
    for roll in rolls.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let is_low = roll["results"][0]["dice"][0]["value"].as_i64().unwrap() <= 3;
        assert_eq!(roll["results"][0]["choices"], json!([{"name": "again", "value": i64::from(is_low)}]));
    }
}
