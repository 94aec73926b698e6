//! Any text gives an answer or an error, never a panic.

use proptest::prelude::*;
use proptest::sample::select;

use super::{Shares, lines, runner, solve};
use crate::budget::Pace;
use crate::resolve::compile;
use crate::roll::{Generator, roll};

const PIECES: &[&str] = &[
    "d",
    "d6",
    "2d6",
    "d20",
    "4dF",
    "d%",
    "d{",
    "0",
    "1",
    "3",
    "1.5",
    "9223372036854775807",
    "4611686018427387904",
    "1000000000",
    " ",
    " ",
    "\n",
    "(",
    ")",
    "{",
    "}",
    "[",
    "]",
    "[[",
    "]]",
    ",",
    ";",
    "..",
    "#",
    "\"",
    "\"hit\"",
    "+",
    "-",
    "*",
    "/",
    "%",
    "<",
    ">=",
    "=",
    "==",
    "!=",
    "!",
    "!!",
    "!p",
    "!o",
    "kh",
    "kl",
    "dl",
    "r",
    "rr",
    "x",
    "e",
    "cs",
    "t",
    "f",
    "min",
    "s",
    " vs ",
    " dc ",
    " adv",
    " and ",
    " or ",
    "not ",
    " in ",
    "if ",
    " then ",
    " else ",
    "let a = ",
    "a",
    "n",
    " given ",
    " for n in 1..3",
    "count(",
    "pool(",
    "repeat(",
    "sets(",
    "highest(",
    "round(",
    "≥",
    "−",
    "×",
    "２",
    "İ",
    "\u{a0}",
    "\u{200b}",
    "🎲",
    "ß",
    "…",
];

/// Puts a text through everything that a command would.
fn exercise(text: &str) -> Result<(), TestCaseError> {
    let shares = Shares { exact: 2_000_000, bounded: 2_000_000, sampled: 2_000_000 };
    let errors = match compile(text, None) {
        Err(error) => vec![error],
        Ok(program) => {
            prop_assert!(program.items.iter().all(|item| !program.reading(item).to_string().is_empty()));
            prop_assert!(program.remarks().iter().all(|remark| !remark.text.to_string().is_empty()));
            let rolled = roll(&program, &mut Generator::seeded(1), Pace::Quick).err();
            rolled.into_iter().chain(solve(&program, shares, 0).err()).collect()
        }
    };
    for error in errors {
        prop_assert!(!error.to_string().is_empty());
        prop_assert!(
            error.span(text).is_none_or(|span| span.start <= span.end && span.end <= text.chars().count())
        );
    }
    Ok(())
}

#[test]
fn any_characters() {
    runner(3_000).run(&any::<String>(), |text| exercise(&text)).unwrap();
}

#[test]
fn any_run_of_notation() {
    let text = prop::collection::vec(select(PIECES), 0..10).prop_map(|pieces| pieces.concat());
    runner(60_000).run(&text, |text| exercise(&text)).unwrap();
}

#[test]
fn any_slip_in_a_sound_line() {
    let slips = (lines::endless(), any::<prop::sample::Index>(), select(PIECES), 0..3usize);
    let check = |(line, place, piece, lost): (String, prop::sample::Index, &str, usize)| {
        let place = place.index(line.len());
        exercise(&[&line[..place], piece, &line[(place + lost).min(line.len())..]].concat())
    };
    runner(8_000).run(&slips, check).unwrap();
}

#[test]
fn any_number_in_a_sound_line() {
    let extremes = [
        "9223372036854775807",
        "(-9223372036854775807-1)",
        "4611686018427387904",
        "-1",
        "100000",
        "1000000000",
    ];
    let swaps = (lines::endless(), any::<prop::sample::Index>(), select(extremes.to_vec()));
    let check = |(line, place, number): (String, prop::sample::Index, &str)| {
        let digits: Vec<usize> =
            line.match_indices(|c: char| c.is_ascii_digit()).map(|(place, _)| place).collect();
        let Some(&place) = digits.get(place.index(digits.len().max(1))) else { return Ok(()) };
        exercise(&[&line[..place], number, &line[place + 1..]].concat())
    };
    runner(4_000).run(&swaps, check).unwrap();
}

#[test]
fn the_longest_chains_fit_an_ordinary_stack() {
    for link in ["+1", "*1", "*a", "+a", "-d2", " or a", "/1"] {
        let line = format!("let a = d2; a{}", link.repeat(980 / link.len()));
        exercise(&line).unwrap();
        exercise(&format!("let a = d2; round(a{})", link.repeat(960 / link.len()))).unwrap();
    }
}
