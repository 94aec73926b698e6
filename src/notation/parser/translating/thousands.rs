//! Where the decimal mark is a comma, `1.000` is a thousand. In notation it is 1, so the player is asked.

use super::{labels, tags};
use crate::notation::ast::Line;
use crate::notation::note::explain;
use crate::notation::{Alternative, LineLanguages, Note, Span};
use crate::wording::message;

/// The note on the first such number in the line's notation.
pub fn note(line: &Line, languages: LineLanguages) -> Option<Note> {
    let text = &line.text;
    if !languages.others().any(|language| language.numbers().decimal == ",") || !text.contains('.') {
        return None;
    }
    let prose: Vec<Span> = labels(line).chain(tags(text)).collect();
    let is_notation = |number: &Span| {
        !prose.iter().any(|words| words.contains(*number))
            && text[..number.start].matches('"').count().is_multiple_of(2)
    };
    let number = text.match_indices('.').filter_map(|(point, _)| grouped(text, point)).find(is_notation)?;
    let whole = Alternative::new(message!("purpose-use-thousands"), number, number.of(text).replace('.', ""));
    Some(Note::unlikely(number, explain!("note-decimal-point"), [whole]))
}

/// The number around a point, if the point could mark its thousands. That of `0.125` could not.
fn grouped(text: &str, point: usize) -> Option<Span> {
    let is_digit = |digit: char| digit.is_ascii_digit();
    let start = text[..point].trim_end_matches(is_digit).len();
    let end = text.len() - text[point + 1..].trim_start_matches(is_digit).len();
    (start < point && !text[start..].starts_with('0') && end - point == 4).then(|| Span::new(start, end))
}
