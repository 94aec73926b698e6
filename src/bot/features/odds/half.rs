//! The note on a label such as `half`. A roll shows the half beside its total, but odds are of the total alone.

use crate::bot::input::Line;
use crate::bot::input::line::mentions_half;
use crate::bot::protocol::clipped;
use crate::notation::ast::{Kind, Operator};
use crate::notation::{Offer, Phrase, Remark, Span, mentions};
use crate::resolve::{Effort, Item, Program};
use crate::wording::message;

const NOTATION_CHARACTERS: usize = 80;
/// Their buttons fill a row.
const MOST_NOTES: usize = 5;

/// A note for each item whose label asks for its half, with an offer of the halved line if that compiles.
pub fn remarks(line: &Line) -> Vec<Remark> {
    let (program, mut effort) = (&line.program, Effort::default());
    let items = program.items.iter().filter(|item| {
        line.asks_for_half(item) && !is_halved(program, item) && !depends_on_save(program, item)
    });
    let remark = |item: &Item| {
        let text = message!("odds-not-halved", notation = clipped(line.notation(item), NOTATION_CHARACTERS));
        let offer = halving(program, item);
        if program.context.compile_within(&offer.line, None, &mut effort).is_err() {
            return Remark::new(text, Vec::new());
        }
        let hint = message!("odds-not-halved-hint", halved = clipped(&offer.spelling, NOTATION_CHARACTERS));
        Remark::new(text.followed_by(hint), vec![offer])
    };
    items.take(MOST_NOTES).map(remark).collect()
}

/// In `8d6/2 half`, the label only describes the notation.
fn is_halved(program: &Program, item: &Item) -> bool {
    matches!(&program.syntax(item).bare().kind, Kind::Binary(Operator::Divide, _, by) if by.plain() == Some(2))
}

/// In `8d6 dex save DC 15 for half`, only a successful save halves the damage.
fn depends_on_save(program: &Program, item: &Item) -> bool {
    let label = &program.in_english(item.label.as_deref().unwrap_or_default());
    mentions(label, Phrase::Save) || mentions(label, Phrase::Target)
}

/// The line with the item divided by 2. The part of its label that asks for the half is dropped, or a roll of the
/// new line would halve it again.
fn halving(program: &Program, item: &Item) -> Offer {
    let (text, span) = (&program.text, program.syntax(item).span);
    let written = span.of(text);
    let spelling = if written.chars().all(char::is_alphanumeric) {
        format!("{written}/2")
    } else {
        format!("({written})/2")
    };
    let label = item.label.as_deref().unwrap_or_default();
    let kept = label.split(',').filter(|part| !mentions_half(program, part)).collect::<Vec<_>>().join(",");
    let is_mark = |character: char| character.is_whitespace() || "#＃!！,".contains(character);
    // A label that comes from a macro is not in the line.
    let (relabelled, end) = match text[span.end..].split_once(label) {
        Some((mark, _)) if mark.chars().all(is_mark) => {
            let relabelled =
                if kept.trim().is_empty() { String::new() } else { format!("{mark}{}", kept.trim()) };
            (relabelled, span.end + mark.len() + label.len())
        }
        _ => (String::new(), span.end),
    };
    let line = Offer::new(text, Span::new(span.start, end), format!("{spelling}{relabelled}")).line;
    Offer { line, spelling, purpose: Some(message!("odds-not-halved-purpose")) }
}
