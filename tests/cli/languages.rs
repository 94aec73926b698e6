//! `--language`.

use crate::run::{Folder, assert_has, oddsmith};

#[test]
fn the_flag_chooses_the_language_and_the_environment_does_not() {
    assert_has(&oddsmith(&["odds", "2d6 >= 7", "--language", "de"]).answer(), &["58,33\u{a0}%", "Erfolg"]);
    assert_has(&oddsmith(&["--language=pt", "need", "d20+n >= 15", "--chance", "87,5"]).answer(), &["87,5%"]);
    assert_has(&oddsmith(&["--language", "fr", "roll", "d6 + zork"]).complaint(2), &["un nom connu"]);
    assert_has(&oddsmith(&["--language", "es", "--help"]).answer(), &["idioma"]);
    let folder = Folder::new();
    assert_has(&folder.run(&["console", "--language", "de"], b"/odds 2d6 >= 7\n").answer(), &["58,33"]);

    let mut command = folder.command(&["odds", "2d6 >= 7"]);
    let output = command.envs(["LANG", "LANGUAGE", "LC_ALL"].map(|name| (name, "de_DE.UTF-8"))).output();
    assert_has(&String::from_utf8(output.unwrap().stdout).unwrap(), &["58.33%", "Success"]);
}

#[test]
fn a_wrong_language_lists_the_right_ones() {
    assert_has(&oddsmith(&["roll", "d6", "--language", "tlh"]).complaint(2), &["en, de, es, fr, pt-BR"]);
}

#[test]
fn json_and_csv_are_the_same_in_every_language() {
    let choice = "let a = 1d6; let stay = choose(true, false); if stay then a else 1d6";
    for words in [
        &["roll", "8d6>=5; v5(5, 2)", "--seed", "1", "--json"][..],
        &["roll", "1d20 + zork", "--json"],
        &["odds", "2d6 >= 7; 30d6 > 99", "--working", "--json"],
        &["need", "d20+n >= 15", "--chance", "87.5", "--json"],
        &["reroll", "1d6", "--json"],
        &["games", "v5", "--json"],
        &["odds", "v5(3, 1); 2d6 >= 7", "--csv"],
        &["odds", "v5(n, 1) for n in 1..3", "--csv"],
        &["vs", "3", "2", "--csv"],
        &["odds", choice, "--policy"],
    ] {
        let printed = |language| {
            let printed = oddsmith(&[words, &["--language", language]].concat()).stdout;
            let is_kept = |field: &&str| !field.contains("elapsed_ms");
            printed.split(',').filter(is_kept).collect::<Vec<_>>().join(",")
        };
        assert!(printed("en").len() > 20, "{words:?}");
        assert_eq!(printed("fr"), printed("en"), "{words:?}");
    }
}

#[test]
fn an_offer_keeps_the_spaces_that_are_its_whole_point() {
    for (language, line, offer) in [
        ("de", "2w6<=5", "2w6 <= 5"),
        ("de", "2w6 <= 5", "2w6<=5"),
        ("de", "2w6<=5 Schaden", "2w6 <= 5 Schaden"),
        ("es", "2d6 <= 5 de daño", "2d6<=5 de daño"),
    ] {
        let answer = oddsmith(&["odds", line, "--language", language, "--json"]).json();
        assert_eq!(answer["other_readings"][0]["line"], offer, "{line}");
    }
}
