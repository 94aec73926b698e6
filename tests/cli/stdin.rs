use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use serde_json::Value;

use crate::run::{Folder, Output, assert_has, oddsmith};

fn stream(words: &[&str], input: &[u8]) -> Output {
    Folder::new().run(&[words, &["--stdin"]].concat(), input)
}

/// Each line of JSON, without the `elapsed_ms` that it must have.
#[track_caller]
fn answers(words: &[&str], input: &[u8], status: i32) -> Vec<Value> {
    let output = stream(&[words, &["--json"]].concat(), input);
    assert_eq!((output.status, output.stderr.as_str()), (Some(status), ""), "{output:?}");
    let untimed = |line: &str| {
        let mut answer: Value = serde_json::from_str(line).unwrap();
        assert!(answer.as_object_mut().unwrap().remove("elapsed_ms").is_some_and(|ms| ms.is_f64()), "{line}");
        answer
    };
    output.stdout.lines().map(untimed).collect()
}

fn totals(input: &[u8], status: i32) -> Vec<Option<i64>> {
    answers(&["roll"], input, status).iter().map(|answer| answer["results"][0]["value"].as_i64()).collect()
}

#[test]
fn each_line_gets_the_answer_that_it_would_get_alone() {
    let lines = ["3d1; 2d1 fire", "d1 + foo", "", "-d1", "--help", "d1 vs d1"];
    for words in [&["roll"][..], &["odds", "--fractions", "--working", "--ties", "attacker"]] {
        let alone = lines.map(|line| {
            let output = oddsmith(&[words, &["--json", "--", line]].concat());
            let mut answer: Value = serde_json::from_str(&output.stdout).unwrap();
            answer.as_object_mut().unwrap().remove("elapsed_ms");
            answer
        });
        assert_eq!(answers(words, lines.join("\n").as_bytes(), 2), alone);
    }
}

#[test]
fn an_answer_arrives_before_the_input_ends() {
    for command in ["roll", "odds"] {
        let folder = Folder::new();
        let mut child = folder.command(&[command, "--stdin", "--json"]).spawn().unwrap();
        let (mut input, output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
        for (line, key) in [("d6", "results"), ("d6 +", "error"), ("", "error"), ("2d6", "results")] {
            writeln!(input, "{line}").unwrap();
            assert_has(&replies.recv_timeout(Duration::from_secs(60)).unwrap(), &[key]);
        }
        drop(input);
        assert_eq!(child.wait().unwrap().code(), Some(2));
    }
}

#[test]
fn line_ends_and_byte_order_marks_are_not_part_of_a_line() {
    assert_eq!(totals("\u{feff}1d1\r\n\u{feff}2d1\n3d1".as_bytes(), 0), [Some(1), Some(2), Some(3)]);
    assert_eq!(totals(b"", 0), []);
}

#[test]
fn an_unusable_line_gets_one_error() {
    let huge = [&b"1d1 "[..], &vec![b'x'; 1 << 20]].concat();
    for line in [&b"1d1 caf\xe9"[..], b"1\0d\x001\0", &huge] {
        assert_eq!(totals(&[line, b"\n2d1\n", line].concat(), 2), [None, Some(2), None]);
    }
}

#[test]
fn utf16_is_refused_once() {
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let input: Vec<u8> = "\u{feff}d6\r\nd8\r\n".encode_utf16().flat_map(unit).collect();
        let answers = answers(&["roll"], &input, 2);
        assert!(answers.len() == 1 && answers[0].to_string().contains("UTF-16"), "{answers:?}");
    }
}

#[test]
fn in_text_only_the_end_of_an_answer_is_a_blank_line() {
    let lines = b"2d6\n\nd6; d8\nNd6 >= 7 for n in 1..3\nd6 vs d6\n";
    for words in [&["roll"][..], &["odds"], &["odds", "--working"]] {
        let stdout = stream(words, lines).stdout;
        assert_eq!(stdout.lines().filter(|line| line.trim().is_empty()).count(), 5, "{stdout}");
    }
}

#[test]
fn a_seed_repeats_the_stream_and_not_each_line() {
    let run = || answers(&["roll", "--seed", "7"], b"9d1000\n9d1000\n", 0);
    let rolls = run();
    assert_eq!(rolls, run());
    assert_ne!(rolls[0], rolls[1]);
    assert_eq!(rolls[0], oddsmith(&["roll", "9d1000", "--seed", "7", "--json"]).json());
}

#[test]
fn in_text_an_error_takes_its_place_among_the_answers() {
    let (error, odds) = (oddsmith(&["odds", "d6 + foo"]).complaint(2), oddsmith(&["odds", "d2"]).answer());
    let odds = odds.replace("\n\n", "\n");
    let Output { status, stdout, stderr } = stream(&["odds"], b"d6 + foo\nd2\n");
    assert_eq!((status, stdout, stderr), (Some(2), format!("{error}\n{odds}\n"), String::new()));
}

#[test]
fn what_cannot_give_one_answer_for_each_line_is_refused() {
    for words in [
        &["roll", "d6"][..],
        &["roll", "--times", "2"],
        &["odds", "d6"],
        &["odds", "--csv"],
        &["odds", "--chart", "out.png"],
    ] {
        assert_has(&stream(words, b"").complaint(2), &["--stdin", "cannot be used with"]);
    }
}

#[test]
fn a_closed_pipe_ends_the_stream_quietly() {
    let folder = Folder::new();
    let mut child = folder.command(&["roll", "--stdin", "--json"]).spawn().unwrap();
    drop(child.stdout.take());
    let mut input = child.stdin.take().unwrap();
    while input.write_all(b"d6\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}
