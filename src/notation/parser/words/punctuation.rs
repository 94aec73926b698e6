//! The commas, brackets and closing words of a sentence.

use nom::Parser as _;
use nom::branch::alt;
use nom::bytes::complete::take_till;
use nom::combinator::{map, opt};
use nom::multi::many_m_n;

use super::lex::{mark, phrase};
use crate::notation::parser::{Mode, Parsed, Parser, lex as notation};
use crate::notation::{Edit, Phrase, Rewrite, Span};

impl Parser<'_> {
    /// A comma before more dice starts an item. One before a label goes, as does what only closes a sentence.
    pub(super) fn punctuation_after(&self) -> Parsed<()> {
        if self.mode != Mode::Item {
            return Ok(());
        }
        let ends_item =
            |rest: &str| !notation::after_spaces(rest).starts_with(|next| !notation::ends_item(next));
        let closing = many_m_n(1, 4, alt((mark("?"), mark("."), mark(","), phrase(Phrase::Courtesy))));
        let up_to = |rest: &str| Span::new(self.position(), self.span_of(rest).start);
        if let Ok((rest, _)) = map(closing, drop).parse(self.rest)
            && ends_item(rest)
        {
            return self.respell(up_to(rest), "");
        }
        let bracketed = (
            mark("("),
            take_till(|c| matches!(notation::fold(c), '(' | ')') || notation::ends_item(c)),
            mark(")"),
        );
        if let Ok((rest, (_, words, _))) = map(bracketed, |found| found).parse(self.rest)
            && notation::word(words.trim())
                .is_ok_and(|(_, word)| !self.is_bound(word) && !self.starts_dice(word))
        {
            return self.respell(up_to(rest), format!(" {}", words.trim()));
        }
        let Ok((rest, ())) = alt((mark(","), mark(":"))).parse(self.rest) else { return Ok(()) };
        let (next, _) = opt(phrase(Phrase::Then)).parse(rest).unwrap_or((rest, None));
        if self.starts_item(next) {
            self.respell(up_to(next), ";")
        } else if notation::word(notation::after_spaces(rest)).is_ok() || self.starts_label(rest) {
            self.respell(up_to(rest), if rest.starts_with(char::is_whitespace) { "" } else { " " })
        } else {
            Ok(())
        }
    }

    /// Drops what only repeats a comparison, and leaves the line without its last value: the `+` of `dc 15+`,
    /// and the `AC` of `vs 15 AC`.
    pub(in super::super) fn dangling(&self) -> Parsed<()> {
        let before = self.text[..self.position()].trim_end();
        let number = before.trim_end_matches(|last: char| last.is_alphabetic() || last == '+').trim_end();
        let (opening, tail) = (number.trim_end_matches(notation::is_digit), &before[number.len()..]);
        let is_repeat = tail == "+" || phrase(Phrase::Target)(tail).is_ok_and(|(rest, ())| rest.is_empty());
        let comparison = notation::folded(opening.trim_end());
        let meets = [">=", "≥", "vs", "dc", "ac", "tn"].iter().any(|sign| comparison.ends_with(sign));
        if is_repeat && tail != "+" && comparison.ends_with("vs") && opening.len() < number.len() {
            let sign = Span::new(opening.trim_end().len().saturating_sub("vs".len()), opening.len());
            if self.text.get(sign.start..).is_some_and(|text| notation::keyword("vs")(text).is_ok()) {
                return self
                    .rewrite(Rewrite::of([Edit::new(sign, ">= "), Edit::new(self.span_of(tail), "")]));
            }
        }
        if is_repeat && meets && opening.len() < number.len() {
            self.respell(self.span_of(tail), "")
        } else {
            Ok(())
        }
    }
}
