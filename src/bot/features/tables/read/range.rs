//! The numbers at the start of an entry, as books and wikis print them.

use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take_while_m_n};
use nom::character::complete::{one_of, space0, space1};
use nom::combinator::{opt, recognize};
use nom::sequence::{preceded, terminated};
use nom::{IResult, Parser};

const DASHES: &str = "-‐‑‒–—−~";
/// The ends of `12+` and of `2 or less`, until the die says where they stop.
pub const NO_TOP: i64 = i64::MAX;
pub const NO_BOTTOM: i64 = i64::MIN;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    pub first: i64,
    pub last: i64,
    /// Whether it is more than a bare number, with which any text might start.
    pub is_marked: bool,
    /// For a lone `00`, the 100 that it means on a die that starts at 1.
    pub wrapped: Option<i64>,
}

/// A line's range, and the text after it.
pub fn leading(line: &str) -> Option<(Range, &str)> {
    let (rest, range) = numbers(line.strip_prefix('(').unwrap_or(line)).ok()?;
    let spaced = rest.trim_start();
    let is_mark = |mark| ".):|=→".contains(mark) || DASHES.contains(mark);
    let text = match spaced.strip_prefix(is_mark) {
        // `1.5 miles`, `3-headed dog` and `1-2d4 rats` start with no range.
        Some(text)
            if text.starts_with(|next: char| next.is_ascii_digit()) && !spaced.starts_with([')', '|']) =>
        {
            return None;
        }
        Some(text)
            if rest.starts_with(|mark| DASHES.contains(mark)) && text.starts_with(char::is_alphabetic) =>
        {
            return None;
        }
        Some(text) => return Some((Range { is_marked: true, ..range }, text.trim())),
        None => (rest.is_empty() || spaced.len() < rest.len()).then_some(spaced)?,
    };
    Some((Range { is_marked: range.is_marked || rest.starts_with('\t'), ..range }, text))
}

/// The range in a cell that holds nothing else. Spreadsheets are told to leave one alone with `'1-3` or `="1-3"`.
pub fn whole(cell: &str) -> Option<Range> {
    let cell = cell.trim().trim_matches(['\'', '=', '"', '*']);
    let (range, text) = leading(cell.strip_suffix(".0").unwrap_or(cell))?;
    text.is_empty().then_some(Range { is_marked: true, ..range })
}

/// Whether a cell is a date, which is what a spreadsheet makes of `1-3`.
pub fn is_date(cell: &str) -> bool {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let is_number = |part: &&&str| part.parse::<u16>().is_ok();
    let cell = cell.to_lowercase();
    let parts: Vec<&str> = cell.split(['-', '/', '.']).map(str::trim).collect();
    match (parts.len(), parts.iter().filter(is_number).count()) {
        (3, 3) => true,
        (2, 1) | (3, 2) => parts.iter().any(|part| MONTHS.contains(part)),
        _ => false,
    }
}

fn numbers(text: &str) -> IResult<&str, Range, ()> {
    let number =
        || recognize((opt(one_of("-−")), take_while_m_n(1, 6, |digit: char| digit.is_ascii_digit())));
    let value = |digits: &str| digits.replace('−', "-").parse::<i64>().unwrap_or(0);
    // A die that shows only zeros has come up with its highest number.
    let wrapped = |digits: &str| (value(digits) == 0).then(|| 10i64.pow(digits.len() as u32));
    let span = |first, last| Range { first, last, is_marked: true, wrapped: None };
    let or = |words: [&'static str; 3]| recognize((space1, tag_no_case("or "), alt(words.map(tag_no_case))));
    let through =
        (space0, alt((tag(".."), tag("…"), tag("--"), tag("to"), recognize(one_of(DASHES)))), space0);
    alt((
        preceded((alt((tag("≤"), tag("<="))), space0), number()).map(|last| span(NO_BOTTOM, value(last))),
        preceded((alt((tag("≥"), tag(">="))), space0), number()).map(|first| span(value(first), NO_TOP)),
        terminated(number(), or(["less", "lower", "under"])).map(|last| span(NO_BOTTOM, value(last))),
        terminated(number(), alt((tag("+"), or(["more", "higher", "over"]))))
            .map(|first| span(value(first), NO_TOP)),
        (number(), through, number()).map_opt(|(first, through, last)| {
            let (first, (_, mark, gap)) = (value(first), through);
            let last = wrapped(last).filter(|_| first > 0).unwrap_or(value(last));
            // In `5 - 2 wolves` the dash only parts the number from the text.
            (first <= last || gap.is_empty() || mark == "to").then(|| span(first, last))
        }),
        number().map(|only| Range {
            is_marked: false,
            wrapped: wrapped(only),
            ..span(value(only), value(only))
        }),
    ))
    .parse(text)
    .and_then(|(rest, range)| match rest.starts_with(char::is_alphanumeric) {
        // In `1 - 2d4 wolves`, the `2` belongs to the dice.
        true => number().map(|only| Range { is_marked: false, ..span(value(only), value(only)) }).parse(text),
        false => Ok((rest, range)),
    })
}
