//! Numbers that were left in a label. No word list has every way to state a rule, so these get a note.

use nom::Parser as _;

use super::english::Unread;
use super::{claims, labels};
use crate::notation::ast::Line;
use crate::notation::parser::label::MOST_NUMBERED;
use crate::notation::parser::lex;
use crate::notation::parser::words::lex::{is_only, number, phrase, starts_plural_noun};
use crate::notation::{Phrase, Span, Translation};

const JOINTS: [Phrase; 6] =
    [Phrase::On, Phrase::Of, Phrase::To, Phrase::Using, Phrase::Toward, Phrase::Purpose];

/// Labels that are only a translated preposition and numbers, as in `1W20 auf 12`, where a target was surely meant.
pub fn targets(line: &Line, translation: &Translation) -> impl Iterator<Item = Unread> {
    labels(line).filter_map(move |label| {
        let words = label.of(&line.text);
        let is_idle = JOINTS.iter().any(|joint| (phrase(*joint), number).parse(words).is_ok())
            && claims::words(words).all(claims::is_english)
            && is_translated(label, line, translation);
        is_idle.then(|| Unread { span: translation.origin(label), is_bracketed: true })
    })
}

/// The first label that is a foreign phrase around a number that the roll does not use, as in `2d6 que salga 6 u 8`.
pub fn numbered_label(line: &Line, translation: &Translation) -> Option<Span> {
    let whole = labels(line).find(|label| {
        let is_marked = translation.origin(*label).of(&translation.typed).starts_with('#');
        !is_marked && is_translated(*label, line, translation) && has_unused_number(&line.text, *label)
    })?;
    Some(Span::new(whole.end - words_of(whole, line).len(), whole.end))
}

fn is_translated(label: Span, line: &Line, translation: &Translation) -> bool {
    lex::folded(translation.origin(label).of(&translation.typed)) != lex::folded(words_of(label, line))
}

fn words_of(label: Span, line: &Line) -> &str {
    label.of(&line.text).trim_start_matches(['#', ' '])
}

fn has_unused_number(text: &str, label: Span) -> bool {
    let words: Vec<&str> = pieces(label.of(text)).collect();
    let is_used =
        |number: &str| pieces(&text[..label.start]).any(|piece| piece.trim_end_matches('x') == number);
    // `goblin 2`, `3 goblins`, `30 feet`, and German's `2 Dolchen`.
    let is_of_things = |place: usize, number: i64| match words.get(place + 1) {
        Some(noun) => {
            starts_plural_noun(noun)
                || is_only(noun, Phrase::Unit)
                || (number <= MOST_NUMBERED && noun.starts_with(char::is_uppercase))
        }
        None => number <= MOST_NUMBERED && !JOINTS.iter().any(|joint| is_only(words[place - 1], *joint)),
    };
    let is_unused = |(place, word): (usize, &&str)| {
        word.parse().is_ok_and(|number| !is_of_things(place, number)) && !is_used(word)
    };
    words.len() > 2 && words.iter().enumerate().any(is_unused)
}

fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.split(|mark: char| !mark.is_alphanumeric()).filter(|piece| !piece.is_empty())
}
