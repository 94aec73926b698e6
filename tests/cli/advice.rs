use serde_json::{Value, json};

use crate::run::{assert_has, oddsmith};

#[test]
fn need_gives_a_name_a_value_and_its_chance() {
    let need = oddsmith(&["need", "1d20+B >= 15", "--chance", "75%", "--json"]).json();
    assert_eq!([&need["name"], &need["value"], &need["p"]], [&json!("b"), &json!(9), &json!(0.75)]);
    assert_has(&oddsmith(&["need", "1d20+B >= 15", "--chance", "75"]).answer(), &["b = 9 is the lowest"]);
}

#[test]
fn need_takes_a_tie_rule() {
    let value = |ties| {
        oddsmith(&["need", "d6+n vs d6", "--chance", "55", "--ties", ties, "--json"]).json()["value"].take()
    };
    assert_eq!([value("tie"), value("attacker")], [1, 0]);
}

#[test]
fn need_without_an_answer_is_no_error() {
    let need = oddsmith(&["need", "1d6 > 6 and n > 0", "--chance", "50", "--json"]).json();
    assert_eq!(need.get("value"), Some(&Value::Null));
}

#[test]
fn reroll_without_dice_gives_thresholds() {
    let advice = oddsmith(&["reroll", "1d6", "--json"]).json();
    assert_eq!(advice["before"], json!({"value": 3.5, "fraction": "7/2"}));
    assert_eq!(advice["after"], json!({"value": 4.25, "fraction": "17/4"}));
    assert_eq!(advice["thresholds"][0], json!({"up_to": 0, "value": 3.5, "fraction": "7/2"}));
    assert_eq!((&advice["best_up_to"], advice.get("reroll")), (&json!(3), None));
}

#[test]
fn reroll_with_dice_gives_the_faces() {
    let advice = oddsmith(&["reroll", "4d6+3", "--have", "1,3,4,5", "--limit", "2", "--json"]).json();
    assert_eq!((&advice["reroll"], advice.get("thresholds")), (&json!([1, 3]), None));
    assert_eq!(oddsmith(&["reroll", "2dF", "--have", "-1,1", "--json"]).json()["reroll"], json!([-1]));
}

#[test]
fn reroll_says_which_die_is_which_and_what_the_game_allows() {
    let mixed = ["reroll", "2d8+2d6", "--have", "2,7,1,2"];
    assert!(oddsmith(&mixed).answer().contains("Reroll the d8 showing 2 and the d6s showing 1, 2"));
    let advice = oddsmith(&[&mixed[..], &["--json"]].concat()).json();
    assert_eq!(advice["reroll"], json!([1, 2, 2]));
    assert_eq!(advice["dice"][1], json!({"die": "d8", "group": null, "face": 7, "reroll": false}));
    assert!(oddsmith(&["reroll", "2d8+2d6"]).answer().contains("each d8 showing 4 or less"));
    assert!(oddsmith(&["reroll", "v5(5, 2)"]).answer().contains("Willpower: up to three dice"));
}

#[test]
fn a_game_that_reroll_cannot_advise_on_points_to_the_button() {
    for line in ["risk_battle(3)", "wfrp3(2, expertise: 1)"] {
        assert!(oddsmith(&["reroll", line]).complaint(2).contains("Reroll some"), "{line}");
    }
}
