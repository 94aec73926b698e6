//! The known answers in `tests/cases`.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::run::{Output, oddsmith};

fn cases(file: &str) -> Vec<Value> {
    let path = format!("{}/tests/cases/{file}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let cases: Vec<Value> = std::fs::read_to_string(path)
        .unwrap()
        .lines()
        .map(|case| serde_json::from_str(case).unwrap())
        .collect();
    assert!(!cases.is_empty());
    cases
}

fn run(command: &[&str], case: &Value) -> Output {
    let options = case["args"].as_array().into_iter().flatten().filter_map(Value::as_str);
    oddsmith(
        &command
            .iter()
            .copied()
            .chain(["--json"])
            .chain(options)
            .chain(["--"])
            .chain(case["line"].as_str())
            .collect::<Vec<_>>(),
    )
}

pub fn check(file: &str) {
    check_all(cases(file));
}

fn check_all(cases: Vec<Value>) {
    for case in cases {
        println!("{}", case["line"]);
        let output = run(
            &case["command"].as_str().map_or(vec!["odds", "--fractions"], |command| vec![command]),
            &case,
        );
        if case["error"] == true {
            assert!(output.json_error(2)["message"].is_string());
            continue;
        }
        if case["say"] == true && (output.status == Some(2) || output.stdout.contains(r#""notes":[""#)) {
            continue;
        }
        let reply = output.json();
        if let Some(is_noted) = case["note"].as_bool() {
            assert_eq!(reply["notes"][0].is_string(), is_noted, "{}", reply["notes"]);
        }
        if !case["label"].is_null() {
            assert_eq!(reply["results"][0]["label"], case["label"]);
        }
        if let Some(line) = case["same_as"].as_str() {
            assert_same_chances(&reply, &oddsmith(&["odds", "--json", line]).json());
            continue;
        }
        assert!(!case["expect"].is_null(), "neither a refusal nor a note");
        let tolerance = case["tolerance"].as_f64().unwrap_or(1e-9);
        match case["expect"].as_array() {
            Some(expected) => {
                let results = reply["results"].as_array().unwrap();
                assert_eq!(results.len(), expected.len());
                results
                    .iter()
                    .zip(expected)
                    .for_each(|(result, expected)| assert_result(result, expected, tolerance));
                assert!(
                    case["computed"] != true || results.iter().all(|result| result["method"] != "sampled")
                );
            }
            None => assert_part(&reply, &case["expect"]),
        }
    }
}

fn assert_same_chances(reply: &Value, wanted: &Value) {
    let [results, wanted] = [reply, wanted].map(|reply| reply["results"].as_array().unwrap());
    assert_eq!(results.len(), wanted.len());
    for (result, wanted) in results.iter().zip(wanted) {
        let chances = |result: &Value| -> BTreeMap<String, f64> {
            let outcomes = result["outcomes"].as_array().unwrap().iter();
            outcomes.map(|outcome| (outcome["value"].to_string(), outcome["p"].as_f64().unwrap())).collect()
        };
        let (given, wanted) = (chances(result), chances(wanted));
        for value in given.keys().chain(wanted.keys()) {
            let [given, wanted] = [&given, &wanted].map(|chances| chances.get(value).copied().unwrap_or(0.0));
            assert!((given - wanted).abs() <= 1e-9, "{value} has {given}, not {wanted}");
        }
    }
}

fn assert_result(result: &Value, expected: &Value, tolerance: f64) {
    for (key, wanted) in expected.as_object().unwrap() {
        match key.as_str() {
            "others" => {
                let (others, expected) = (result[key].as_array().unwrap(), wanted.as_array().unwrap());
                assert_eq!(others.len(), expected.len());
                others
                    .iter()
                    .zip(expected)
                    .for_each(|(other, expected)| assert_result(other, expected, tolerance));
            }
            "label" | "at" => assert_eq!(&result[key], wanted),
            "mean" => {
                let mean = json!({"p": result["mean"], "fraction": result["mean_fraction"]});
                assert_figure(&mean, wanted, (1e-6 * wanted.as_f64().unwrap_or(0.0).abs()).max(1e-12));
            }
            "outcomes" => {
                for (value, chance) in wanted.as_object().unwrap() {
                    let is_it = |outcome: &&Value| outcome["value"].to_string().trim_matches('"') == value;
                    match result["outcomes"].as_array().unwrap().iter().find(is_it) {
                        Some(outcome) => assert_figure(outcome, chance, tolerance),
                        None => assert!(chance == "0/1" || chance == 0.0, "{value} is not listed"),
                    }
                }
            }
            _ => assert_figure(&result["versus"][key], wanted, 1e-9),
        }
    }
}

fn assert_figure(figure: &Value, wanted: &Value, tolerance: f64) {
    match wanted.as_f64() {
        Some(number) => {
            assert!((figure["p"].as_f64().unwrap() - number).abs() <= tolerance, "{figure} is not {number}")
        }
        None => assert_eq!(&figure["fraction"], wanted),
    }
}

/// Everything in `part` is in `whole`.
fn assert_part(whole: &Value, part: &Value) {
    match part {
        Value::Object(fields) => fields.iter().for_each(|(key, part)| assert_part(&whole[key], part)),
        Value::Array(parts) => {
            assert_eq!(whole.as_array().map(Vec::len), Some(parts.len()), "{whole} is not {part}");
            parts.iter().enumerate().for_each(|(place, part)| assert_part(&whole[place], part));
        }
        Value::Number(_) => assert_figure(&json!({"p": whole}), part, 1e-9),
        _ => assert_eq!(whole, part),
    }
}

#[test]
fn notation() {
    check("notation");
}

#[test]
fn textbook() {
    check("textbook");
}

#[test]
fn language() {
    check("language");
}

#[test]
fn cards_and_choices() {
    check("cards_and_choices");
}

#[test]
fn real() {
    check("real");
}

#[test]
fn questions() {
    check("questions");
}

#[test]
fn advice() {
    check("advice");
}

#[test]
fn endless() {
    check("endless");
}

#[test]
fn words() {
    check("words");
}

#[test]
fn words_in_each_language() {
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/words")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let Some(code) = name.strip_suffix(".toml").filter(|code| *code != "en") else { continue };
        let mut cases = cases(&format!("words_{code}"));
        for case in &mut cases {
            let own = case["args"].as_array().cloned().unwrap_or_default();
            case["args"] = [own, vec![json!("--language"), json!(code)]].concat().into();
        }
        check_all(cases);
    }
}

#[test]
fn reading() {
    check("reading");
}

#[test]
fn slips() {
    check("slips");
}

#[test]
fn hostile() {
    for case in cases("hostile") {
        for command in ["roll", "odds"] {
            let output = run(&[command], &case);
            let given = match output.status {
                Some(0) if output.stdout.starts_with(r#"{"results""#) => "answer",
                Some(2) if output.stdout.starts_with(r#"{"error""#) => "error",
                _ => panic!("{command}: {}: {output:?}", case["about"]),
            };
            assert!(
                case[command] == given || case[command] == "either",
                "{command} gave an {given}: {}",
                case["about"]
            );
        }
    }
}
