use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use crate::run::{Folder, assert_has, oddsmith};

#[test]
fn json_lists_each_result_with_its_dice() {
    let rolled =
        oddsmith(&["roll", "--json", r#"2d1kh1+16 dex save; d1 == 1; if d1 then "hit" else "miss""#]).json();
    let results = &rolled["results"];
    assert_eq!((&results[0]["label"], &results[0]["value"]), (&json!("dex save"), &json!(17)));
    let dice = results[0]["dice"].as_array().unwrap();
    assert!(dice.len() == 2 && dice.contains(&json!({"value": 1, "kept": false})));
    assert_eq!(results[1], json!({"label": null, "value": true, "dice": [{"value": 1, "kept": true}]}));
    assert_eq!((&results[2]["value"], &rolled["notes"]), (&json!("hit"), &json!([])));
}

#[test]
fn a_result_has_the_dice_behind_its_names() {
    let rolled = oddsmith(&["roll", "--json", r#"let p = 1d{"hit"}; let q = 3d1; count(p, "hit")"#]).json();
    assert_eq!(rolled["results"][0]["dice"], json!([{"value": "hit", "kept": true}]));
}

#[test]
fn notes_are_sentences() {
    let notes = oddsmith(&["roll", "4d6>=5", "--json"]).json()["notes"].take();
    assert_has(notes[0].as_str().unwrap(), &["counts dice", "4d6 >= 5"]);
}

#[test]
fn a_seed_repeats_a_run() {
    let run = |seed: &[&str]| oddsmith(&[&["roll", "20d100", "--times", "3"], seed].concat()).answer();
    assert_eq!(run(&["--seed", "7"]), run(&["--seed", "7"]));
    assert_ne!(run(&["--seed", "7"]), run(&["--seed", "8"]));
    assert_ne!(run(&[]), run(&[]));
}

#[test]
fn times_gives_a_line_for_each_roll_past_the_limit_on_one() {
    let output = oddsmith(&["roll", "3d6", "--times", "40000", "--seed", "1", "--json"]).answer();
    let total = |line| serde_json::from_str::<Value>(line).unwrap()["results"][0]["value"].as_f64().unwrap();
    let totals: Vec<f64> = output.lines().map(total).collect();
    assert_eq!(totals.len(), 40_000);
    assert!((totals.iter().sum::<f64>() / 40_000.0 - 10.5).abs() < 0.1);
}

#[test]
fn a_line_may_start_with_a_minus_wherever_the_flags_are() {
    for words in [
        &["roll", "-1d1", "--json"][..],
        &["roll", "--json", "-d1"],
        &["--json", "roll", "-1", "--seed", "1"],
        &["roll", "--json", "--", "-1d1"],
        &["roll", "--seed=1", "--1d1 - 2", "--json"],
    ] {
        assert_eq!(oddsmith(words).json()["results"][0]["value"], -1, "{words:?}");
    }
}

#[test]
fn a_reader_that_leaves_ends_the_run_quietly() {
    let folder = Folder::new();
    let mut child = folder.command(&["roll", "1d6", "--times", "999999999999"]).spawn().unwrap();
    assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().is_some());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_person_gets_the_total_the_dice_and_the_reading() {
    assert_eq!(oddsmith(&["roll", "2d1+3 axe"]).answer().lines().next(), Some("5 · axe · `2d1+3` [1, 1]"));
    assert_has(&oddsmith(&["roll", "2d1kh1"]).answer(), &["~1~"]);
    assert_has(&oddsmith(&["roll", "2d6min3"]).answer(), &["Read as: "]);
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let label = "a\u{1b}[2J\u{7}\u{9b}\u{7f}\u{202e}\u{8}z";
    let (sound, broken) = (format!("d4 # {label}"), format!("d4 + {label}"));
    let swept = format!("Nd4 # {label}; d6 for N in 1..2");
    for line in [&sound, &broken, &swept] {
        for words in
            [&["roll"][..], &["roll", "--json"], &["odds", "--working"], &["odds", "--csv"], &["roll", "d4"]]
        {
            let output = oddsmith(&[words, &[line]].concat());
            let all = output.stdout + &output.stderr;
            assert!(
                !all.is_empty() && !all.contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202e}'),
                "{all:?}"
            );
        }
    }
    assert_eq!(oddsmith(&["roll", &sound, "--json"]).json()["results"][0]["label"], label);
}
