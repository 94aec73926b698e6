//! Games added through the folder alone.

use serde_json::json;

use crate::run::{Folder, Output, assert_has};

/// The files that the manual builds, the smallest first.
fn lanterns() -> Vec<String> {
    let page = include_str!("../../docs/writing-a-game.md").replace("\r\n", "\n");
    page.split("```toml\n").skip(1).map(|rest| rest.split_once("```").unwrap().0.to_owned()).collect()
}

pub fn with_games(files: &[(&str, &[u8])]) -> Folder {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("games")).unwrap();
    std::fs::write(folder.path(".env"), "ODDSMITH_GAMES=games").unwrap();
    for (name, bytes) in files {
        std::fs::write(folder.path("games").join(name), bytes).unwrap();
    }
    folder
}

#[test]
fn the_smallest_game_in_the_manual_rolls_and_has_odds() {
    let folder = with_games(&[("lantern.toml", lanterns()[0].as_bytes())]);
    assert_has(&folder.run(&["roll", "lantern 5"], b"").answer(), &["Sparks ", "`lantern 5` ["]);
    assert_has(&folder.run(&["odds", "lantern 5"], b"").answer(), &["Read as: Lantern (dice 5)"]);
    let odds = folder.run(&["odds", "lantern 2", "--json", "--fractions"], b"").json();
    assert_eq!(odds["results"][0]["outcomes"][2]["fraction"], "9/64");
    assert_has(&folder.run(&["games"], b"").answer(), &["`lantern(dice)` Lantern", "sr5("]);
}

#[test]
fn the_whole_game_in_the_manual_works_like_a_built_in_one() {
    let folder = with_games(&[("Lantern.toml", lanterns()[1].as_bytes())]);
    let run = |words: &[&str]| folder.run(words, b"");
    assert_has(&run(&["roll", "lamp 5 2"]).answer(), &[" spark", " · Light [", " · Shadow ["]);
    let rolled = run(&["roll", "lantern 0", "--json"]).json();
    let results: Vec<_> =
        (0..3).map(|at| json!([rolled["results"][at]["label"], rolled["results"][at]["value"]])).collect();
    assert_eq!(results, [json!(["sparks", 0]), json!(["outcome", "gloom"]), json!(["snuffed", false])]);
    assert_has(
        &run(&["odds", "lantern 4 need 2"]).answer(),
        &["`: gloom 51.88% · glow 46.14% · blaze 1.98%"],
    );
    let contest = run(&["odds", "lantern 3 1 vs lantern 3"]).answer();
    assert_has(&contest, &["Ties go to the defender", "Attacker: snuffed 12.5%", "Defender: snuffed 0%"]);
    assert_eq!(run(&["need", "lantern(n) >= 1", "--chance", "60", "--json"]).json()["value"], 2);
    assert_has(&run(&["games", "lamp"]).answer(), &["Assumed: Shadow dice never explode."]);
    assert_has(&run(&["roll", "lantren 3"]).complaint(2), &["Did you mean `lantern`?"]);
    assert_has(
        &folder.run(&["console"], b"/roll lantern 5\n/help lantern\n").answer(),
        &["`lantern 5` [", "Light dice"],
    );
}

#[test]
fn a_rule_for_vs_is_applied_and_its_mistakes_are_named() {
    let with_rule = |rule: &str| {
        let file = lanterns()[1].replace("ties = \"defender\"", &format!("vs = {{ {rule} }}"));
        with_games(&[("lantern.toml", file.as_bytes())])
    };
    let folder = with_rule("tie_breaks = [\"dice\"], passes = \"lit\", must_pass = \"winner\"");
    let odds = folder.run(&["odds", "lantern 2 vs lantern 1", "--json", "--fractions"], b"").json();
    let versus = &odds["results"][0]["versus"];
    assert_eq!([&versus["success"]["fraction"], &versus["both_fail"]["fraction"]], ["9/64", "55/64"]);
    assert_eq!(versus["rule"], "A failed roll cannot win. Ties go to the higher dice.");
    let rolled = folder.run(&["roll", "lantern 1 vs lantern 0", "--json"], b"").json();
    let verdict = json!({"winner": null, "decided_by": "failure", "both_failed": true});
    assert_eq!(rolled["results"][0]["versus"], verdict);
    let working = folder.run(&["odds", "lantern 2 vs lantern 1", "--working"], b"").answer();
    assert_has(&working, &["A failed roll cannot win.", "P(success) = 1 − 55/64"]);
    for (rule, cause) in [
        ("must_pass = \"winner\"", "needs `passes`"),
        ("passes = \"sparks\"", "must be true or false"),
        ("passes = \"d6 > 3\"", "dice"),
        ("compare = \"outcome\"", "only numbers"),
        ("tie_breaks = [\"sparkz\"]", "Did you mean `sparks`?"),
        ("tie_breaks = [\"dice\", \"shadow\", \"need\"]", "two `tie_breaks`"),
    ] {
        assert_has(&with_rule(rule).run(&["games"], b"").stderr, &["Left out", cause]);
    }
}

#[test]
fn the_reroll_in_the_manual_limits_advice_and_its_mistakes_are_named() {
    let file = lanterns()[1..].concat();
    let advice = |file: &str, have| {
        with_games(&[("lantern.toml", file.as_bytes())])
            .run(&["reroll", "lantern(3, 1)", "--have", have], b"")
    };
    assert_has(
        &advice(&file, "1,2,3,4").answer(),
        &["the d8s showing 1, 2 (Light).", "Trim the wick: up to two"],
    );
    assert_has(&advice(&file, "1,2,3,1").answer(), &["Keep what you have"]);
    for (right, wrong, cause) in [
        ("tag = \"Light\"", "tag = \"Lamp\"", "the tag `Lamp`"),
        ("unless = \"snuffed\"", "unless = \"sparks\"", "true or false"),
        ("lead = \"outcome\"", "lead = \"smoke\"", "`lead` must name one of the `results`"),
        ("rounds = 1", "all_or_none = true", "cannot have `most`"),
        ("rounds = 1", "adds = \"Light\"", "needs `all_or_none"),
        ("rounds = 1", "not_for = [\"smoke\"]", "`smoke`"),
    ] {
        assert_has(&advice(&file.replace(right, wrong), "1,2,3,4").stderr, &[cause]);
    }
}

#[test]
fn the_words_in_the_manual_are_read() {
    let folder = with_games(&[("lantern.toml", lanterns()[1].as_bytes())]);
    for (line, call) in [
        ("lantern 5 dice, 2 dark, need 2", "`lantern(5, shadow: 2, need: 2)`"),
        ("lantern light 5d s1 bright", "`lantern(5, shadow: 1, oil: true)`"),
        ("lamp 5 with 2 wounds dc 3", "`lamp(5-2, need: 3).lit`"),
    ] {
        assert_has(&folder.run(&["roll", line], b"").answer(), &[call]);
    }
    assert_has(&folder.run(&["roll", "lantern 5 second wind"], b"").complaint(2), &["Roll again instead."]);
    assert!(!folder.run(&["odds", "lantern 4"], b"").answer().contains("gloom"));
}

#[test]
fn a_file_with_no_roles_has_them_by_name_and_keeps_its_verdicts() {
    let file = r#"
        title = "Old"
        parameters = [
          { name = "dice", min = 0, max = 9 },
          { name = "dc", default = 1, min = 0, max = 9 },
          { name = "bonus", default = 0, min = 0, max = 9 },
        ]
        script = "let total = (dice)d6 + bonus; let success = total >= dc"
        results = [{ name = "total" }, { name = "success" }]
    "#;
    let folder = with_games(&[("old.toml", file.as_bytes())]);
    let roll = |line| folder.run(&["roll", line], b"").answer();
    let odds = |line| folder.run(&["odds", line], b"").answer();
    assert_has(&roll("old 2"), &[", success"]);
    assert_has(&odds("old 2"), &["(dice 2, dc 1)"]);
    assert_has(&roll("old 2+1"), &["`old(2, bonus: 1)`"]);
    assert_has(&odds("old 2 dc 3"), &["is at least 3"]);
    assert_has(&roll("old 2 dc 3"), &["`old(2, dc: 3)`"]);
}

#[test]
fn files_from_windows_editors_work() {
    let saved = format!("\u{feff}{}", lanterns()[1].replace('\n', "\r\n"));
    for bytes in [saved.encode_utf16().flat_map(u16::to_le_bytes).collect(), saved.into_bytes()] {
        let odds = with_games(&[("lantern.toml", &bytes)]).run(&["odds", "lantern 8", "--json"], b"").json();
        assert_eq!(odds["results"][0]["mean"], 3.0);
    }
}

#[test]
fn homebrew_takes_the_place_of_a_built_in_game() {
    let folder = with_games(&[("sr5.toml", lanterns()[0].as_bytes())]);
    assert_eq!(folder.run(&["odds", "sr5 8", "--json"], b"").json()["results"][0]["mean"], 3.0);
}

#[test]
fn a_broken_file_is_told_by_name_line_and_cause_and_the_others_load() {
    let [small, whole, _] = &lanterns()[..] else { panic!("the manual has two files and a reroll") };
    let too_long = format!("count(dark, 1){} > 0", "+0".repeat(600));
    for (sound, broken, cause) in [
        ("ties = \"defender\"", "ties = defender", "The TOML is wrong"),
        ("ties = \"defender\"", "tie = \"defender\"", "unknown field `tie`"),
        ("[\"lamp\"]", "[\"d6\"]", "part of the notation"),
        ("default = 2,", "default = 0,", "outside its range"),
        ("default = 0, min = 0, max = 10", "default = 0", "needs a range"),
        ("count(dark, 1)", "count(drak, 1)", "Did you mean `dark`?"),
        ("count(dark, 1) > 0", "count(dark, 1) > \"no\"", "Text cannot be used as a number"),
        ("count(dark, 1) > 0", &too_long, "at most 1,000 characters"),
        ("let snuffed =", "snuffed =", "Start each line with `let`"),
        ("name = \"snuffed\"", "name = \"out\"", "is not in the script"),
        ("\"glow\", \"blaze\"]", "\"glow\", \"blase\"]", "no such text"),
        ("\"glow\", \"blaze\"]", "\"glow\"]", "its `order` leaves out"),
        ("\"snuffed out\"", "\"{1d6} embers\"", "cannot roll dice"),
        ("\"snuffed out\"", "\"{snuffed\"", "does not close it"),
        ("role = \"pool\"", "role = \"heap\"", "unknown variant `heap`"),
        ("role = \"pool\"", "role = \"target\"", "needs a `default`"),
        ("role = \"target\"", "letter = \"n\"", "only if it is a pool"),
        ("\"shadow: N\"", "\"shade: N\"", "which is no parameter"),
        ("\"shadow: N\"", "\"shadow: M\"", "which a spelling lacks"),
        ("\"N dark\"", "\"N Dark\"", "must be in lower case"),
        ("\"N dark\"", "\"N dark DICE\"", "must be in lower case"),
        ("\"shadow: N\"", "\"shadow: DICE\"", "which a spelling lacks"),
        ("in_vs = true", "only_with = [\"oil\"]", "the last of several"),
        ("role = \"pool\"", "rerolls = \"need\"", "only if it is a roll"),
        ("role = \"pool\"", "after_vs = \"oil\"", "of the same kind"),
        ("highlight = \"6..8\"", "marks = [{ tag = \"Dark\", faces = \"6\" }]", "have the tag `Dark`"),
        ("highlight = \"6..8\"", "marks = [{ tag = \"Light\", faces = \"1d8\" }]", "cannot roll dice"),
        ("[\"N wounds\"]", "[\"N dark\"]", "is listed twice"),
        ("\"oil: true\", every", "\"oil: 2\", every", "must give `true` or `false`"),
        (", refuse = \"Roll again instead.\"", "", "either `means` or `refuse`"),
        ("verdict = \"lit\"", "verdict = \"won\"", "is not one of the results"),
        ("[\"lantern light\"]", "[\"2 lanterns\"]", "cannot start with a number"),
        ("shadow: 2)", "shade: 2)", "no parameter `shade`"),
    ] {
        let line = whole[..whole.find(sound).unwrap()].matches('\n').count() + 1;
        let files = [("lantern.toml", whole.replacen(sound, broken, 1)), ("wick.toml", small.clone())];
        let folder = with_games(&files.each_ref().map(|(name, text)| (*name, text.as_bytes())));
        let Output { status, stdout, stderr } = folder.run(&["roll", "wick 3"], b"");
        assert_eq!(status, Some(0), "{stderr}");
        assert_has(&stdout, &["Sparks "]);
        assert_has(&stderr, &[&format!("lantern.toml, line {line}: "), cause]);
    }
}

#[test]
fn a_fault_of_the_whole_file_or_the_folder_is_told_too() {
    let small = lanterns().remove(0).into_bytes();
    let folder = with_games(&[
        ("empty.toml", b""),
        ("latin.toml", b"# ok\ntitle = \"caf\xe9\""),
        ("my-game.toml", &small),
        ("notes.md", b"not a game"),
        ("wick.toml.txt", &small),
    ]);
    let Output { stdout, stderr, .. } = folder.run(&["games", "--json"], b"");
    let causes = [
        "missing field `title`",
        "line 2: It is not plain text",
        "`my-game` cannot be a name",
        "Remove the `.txt`",
    ];
    assert_has(&stderr, &causes);
    let listed: serde_json::Value = serde_json::from_str(&stdout).unwrap();
    assert_eq!(listed["broken"].as_array().unwrap().len(), causes.len());

    std::fs::remove_dir_all(folder.path("games")).unwrap();
    let Output { status, stderr, .. } = folder.run(&["roll", "sr5 3"], b"");
    assert_eq!(status, Some(0));
    assert_has(&stderr, &["The folder that ODDSMITH_GAMES names cannot be read"]);
}
