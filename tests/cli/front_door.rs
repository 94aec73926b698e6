//! The README's table, and what a script sees of how a line was read.

use serde_json::json;

use crate::run::{Folder, assert_has, oddsmith};

const README: &str = include_str!("../../README.md");

fn session(input: &str) -> String {
    Folder::new().run(&["console"], input.as_bytes()).answer()
}

#[test]
fn every_command_in_the_readme_gives_the_figures_beside_it() {
    let rows: Vec<&str> = README.lines().filter(|row| row.starts_with("| `/")).collect();
    assert!(rows.len() >= 10);
    for row in rows {
        let commands: Vec<&str> = row.split('`').skip(1).step_by(2).collect();
        let output = session(&commands.join("\n"));
        // An answer with dice can be rolled, and any other has a reading. A refusal has neither.
        let has_dice =
            |command: &&&str| ["/roll", "/odds", "/vs"].iter().any(|name| command.starts_with(name));
        let rollable = output.matches("] Roll again").count() + output.matches("] Roll it").count();
        assert_eq!(rollable, commands.iter().filter(has_dice).count(), "{row}\n{output}");
        assert!(output.matches("Read as").count() >= commands.len() - rollable, "{row}\n{output}");
        let promise = row.split(" | ").nth(1).unwrap().trim_end_matches(" |");
        let figures: Vec<&str> = promise.split([' ', ',']).filter(|word| word.ends_with('%')).collect();
        assert_has(&output, &figures);
        if row.contains("/need") || row.contains("/reroll") {
            assert_has(&output, &[promise]);
        }
    }
}

#[test]
fn json_gives_the_notation_and_each_other_reading_as_a_whole_line() {
    for words in [
        &["roll", "d20 over 15"][..],
        &["odds", "d20 over 15"],
        &["reroll", "d20 over 15"],
        &["need", "d20 over 15+n", "--chance", "10"],
    ] {
        let answer = oddsmith(&[words, &["--json"]].concat()).json();
        assert_eq!(answer["notation"], words[1].replace("over", ">"));
        let other = json!([{"note": 0, "line": words[1].replace("over", ">="), "asks": false}]);
        assert_eq!(answer["other_readings"], other, "{words:?}");
    }
}

#[test]
fn an_error_gives_its_fixes_as_whole_lines() {
    for (words, fix) in [
        (&["roll", "1+higest(3d6)"][..], "1+highest(3d6)"),
        (&["odds", "sr5(12).glich"], "sr5(12).glitch"),
        (&["vs", "2d6", "higest(3d6) ogre"], "highest(3d6) ogre"),
    ] {
        assert_eq!(oddsmith(&[words, &["--json"]].concat()).json_error(2)["fixes"], json!([fix]));
    }
}

#[test]
fn a_script_is_never_asked_what_it_meant() {
    let roll = oddsmith(&["roll", "sr5 12+2", "--json"]).json();
    assert_eq!(roll["other_readings"], json!([{"note": 0, "line": "sr5(12+2)", "asks": true}]));
    assert_has(&oddsmith(&["roll", "sr5 12+2"]).answer(), &["changes the result", "write `sr5(12+2)`"]);
    assert_has(&session("sr5 12+2"), &["write `sr5(12+2)`", "[1] Roll again"]);
}

#[test]
fn the_console_numbers_a_refusals_buttons_after_the_last_answers() {
    let output = session("2d6\n1d6+foo\nhigest(2d1)+41\n4\n");
    assert_has(&output, &["[4] Edit", "[4] Roll highest(2d1)+41  [5] Edit", "42 · "]);
    assert_has(&session("1d6+foo\n1\n1d1+41\n"), &["Edit the roll", "42 · "]);
}
