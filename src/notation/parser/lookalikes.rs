//! Notation that means something else on another roller, or to someone who knows none.

use nom::Parser as _;
use nom::branch::alt;
use nom::character::complete::satisfy;
use nom::combinator::{all_consuming, not, recognize, value};

use super::dialects::shows_dice;
use super::modifiers::TermBuilder;
use super::{Mode, Parsed, Parser, lex};
use crate::notation::ast::{Die, Expr, Kind};
use crate::notation::note::{Explanation, counting, explain};
use crate::notation::{Alternative, Error, Faces, Function, Note, Span, limits};
use crate::wording::{Message, message};

impl<'a> Parser<'a> {
    /// Notes how `written` was read, and offers `spelling` in its place.
    pub(super) fn note_other(
        &mut self,
        written: Span,
        explanation: Explanation,
        purpose: Message,
        spelling: String,
    ) {
        self.notes.push(Note::reading(written, explanation, [Alternative::new(purpose, written, spelling)]));
    }

    /// The error with a hint that names each of the readings, and a fix for each.
    pub(super) fn with_readings(&self, error: Error, readings: Vec<Alternative>) -> Error {
        let hint = readings.iter().map(Alternative::suggestion).reduce(Message::followed_by);
        hint.into_iter()
            .fold(error, Error::with_hint)
            .with_fixes(readings.into_iter().map(|reading| self.offer(reading.span, reading.spelling)))
    }

    /// Runs once a term's modifiers have been read.
    pub(super) fn note_lookalikes(&mut self, term: &TermBuilder) {
        let written = term.base.span;
        match &term.base.kind {
            Kind::Builtin(Function::Repeat, arguments) => {
                if let [times, each] = &arguments[..]
                    && shows_dice(times)
                    && each.plain().is_some()
                {
                    let (times, each) = (times.span.of(self.text), each.span.of(self.text));
                    let explanation = explain!("note-repeats-number", each, times);
                    self.note_other(
                        written,
                        explanation,
                        message!("purpose-roll-times", times = each),
                        format!("repeat({each}, {times})"),
                    );
                }
            }
            Kind::Dice(dice) => {
                if let Die::Numbered(Faces::Sides(sides)) = &dice.die {
                    self.note_sides(term, &dice.count, sides);
                }
                self.note_doubled_sign(term);
            }
            _ => {}
        }
    }

    /// `d66` and `4d(2d6)`.
    fn note_sides(&mut self, term: &TermBuilder, count: &Expr, sides: &Expr) {
        let (each, explanation, purpose) = match sides.plain() {
            Some(66) => {
                ("1d6*10+1d6", explain!("note-has-sides", sides = 66), message!("purpose-tens-and-units"))
            }
            Some(666) => (
                "1d6*100+1d6*10+1d6",
                explain!("note-has-sides", sides = 666),
                message!("purpose-three-digits"),
            ),
            None if self.dialect.is_none() && shows_dice(sides) => (
                sides.bare().span.of(self.text),
                explain!("note-rolls-for-sides"),
                message!("purpose-add-up-bracket"),
            ),
            _ => return,
        };
        let spelling = match count.plain() {
            Some(1) if self.position() == term.base.span.end => format!("({each})"),
            Some(count) => format!("repeat({count}, {each})"),
            None => format!("repeat({}, {each})", count.span.of(self.text)),
        };
        self.note_other(term.base.span, explanation, purpose, spelling);
    }

    /// `3d8--1` and `3d8++1`, which some rollers apply to each die.
    fn note_doubled_sign(&mut self, term: &TermBuilder) {
        let doubled = |signs: &'static str| value(&signs[..1], lex::symbol(signs));
        let number = (lex::digits, not(alt((value((), satisfy(lex::is_word_character)), lex::symbol(".")))));
        let Ok((_, (sign, (digits, ())))) = (alt(["--", "++"].map(doubled)), number).parse(self.rest) else {
            return;
        };
        let total = term
            .dice_left()
            .zip(lex::folded(digits).parse::<i64>().ok())
            .and_then(|(dice, each)| dice.checked_mul(each));
        if self.dialect.is_some() || term.hit.is_some() || (term.is_single_die() && sign == "+") {
            return;
        }
        let (pool, explanation) =
            (self.since(term.base.span.start), explain!("note-adds-to-total", number = digits));
        let written = pool.to(self.span_of(digits));
        let purpose = if sign == "-" {
            message!("purpose-take-off-each-die", number = digits)
        } else {
            message!("purpose-add-to-each-die", number = digits)
        };
        let pool = pool.of(self.text);
        let spelling = match total {
            Some(total) => format!("{pool}{sign}{total}"),
            None => format!("(let p = {pool}; p {sign} {digits}*size(p))"),
        };
        self.note_other(written, explanation, purpose, spelling);
    }

    /// `3d8r[<=3]`, once the tag has been read.
    pub(super) fn note_test_in_tag(&mut self, term: &Expr, tag: &str) {
        let is_test = all_consuming((lex::dice_sign, lex::spaces, lex::signed_digits)).parse(tag).is_ok();
        if !is_test || !matches!(term.kind, Kind::Dice(_) | Kind::Modified(..)) {
            return;
        }
        let (dice, test) = (term.span.of(self.text), tag.split_whitespace().collect::<String>());
        let letters =
            lex::folded(&dice[dice.trim_end_matches(|c: char| c.is_alphabetic() || c == '!').len()..]);
        let (purpose, spelling) = match letters.as_str() {
            "r" | "ro" | "rr" | "im" => (message!("purpose-make-test"), format!("{dice}{test}")),
            // After `!`, an equals sign would spell "is not".
            "x" | "xo" | "!" | "!!" | "!o" | "!p" => {
                (message!("purpose-make-test"), format!("{dice}{}", test.trim_start_matches('=')))
            }
            _ => (message!("purpose-count-dice"), counting(self.dialect, dice, &test)),
        };
        self.note_other(self.since(term.span.start), explain!("note-only-a-tag", tag), purpose, spelling);
    }

    /// `2s6` as `2d6`, with its span, where `word` is the `s6` straight after a count.
    pub(super) fn mistyped_dice(&self, word: Span) -> Option<(Span, String)> {
        let before = self.text[..word.start].trim_end_matches(lex::is_digit);
        let count = &self.text[before.len()..word.start];
        if count.is_empty()
            || before.ends_with(|last| lex::is_word_character(last) || matches!(last, '.' | '!'))
        {
            return None;
        }
        let sides = word
            .of(self.text)
            .strip_prefix(|letter: char| letter.is_alphabetic() && lex::fold(letter) != 'd')?;
        sides
            .starts_with(lex::is_digit)
            .then(|| (Span::new(before.len(), word.end), format!("{count}d{sides}")))
    }

    /// The item as repeats, if a spaced `x6` or `x 6` at `start` ends its notation.
    pub(super) fn as_repeats(&self, start: usize) -> Option<Alternative> {
        let (rest, (.., digits)) =
            (lex::symbol("x"), lex::spaces, lex::digits).parse(&self.text[start..]).ok()?;
        let item = self.text.get(self.opening..start).filter(|item| item.ends_with(char::is_whitespace))?;
        let next = lex::after_spaces(rest);
        let ends = next.chars().next().is_none_or(|next_character| {
            lex::ends_item(next_character)
                || self.marks_label(next_character)
                || (next.len() < rest.len() && next_character.is_alphabetic())
        });
        let times = lex::folded(digits).parse().ok().filter(|times| (2..=limits::REPEATS).contains(times))?;
        let whole = Span::new(self.opening, self.span_of(digits).end);
        (ends && self.mode == Mode::Item && self.depth == 0).then(|| {
            Alternative::new(
                message!("purpose-roll-it-times", times),
                whole,
                format!("{times}x {}", item.trim_end()),
            )
        })
    }

    /// `1d20+5 x3`, which no modifier can take, and `1d20+5 x 3`, which is a label.
    pub(super) fn trailing_times(&mut self, item: &Expr) -> Parsed<()> {
        let mut times = recognize((lex::symbol("x"), lex::spaces, lex::digits));
        let Ok((_, piece)) = times.parse(self.ahead()) else { return Ok(()) };
        let written = self.span_of(piece);
        let Some(repeats) = self.as_repeats(written.start).filter(|_| !self.is_bound("x")) else {
            return Ok(());
        };
        let digits = &piece[piece.trim_end_matches(lex::is_digit).len()..];
        let notation = self.text[self.opening..written.start].trim_end();
        let product = match item.kind {
            Kind::Binary(..) => format!("({notation})*{digits}"),
            _ => format!("{notation}*{digits}"),
        };
        let others =
            vec![repeats.clone(), Alternative::new(message!("purpose-multiply"), repeats.span, product)];
        if piece.contains(char::is_whitespace) {
            self.notes.push(Note::reading(written, explain!("note-only-label"), others));
            return Ok(());
        }
        Err(self.with_readings(Error::new(message!("syntax-repeat-or-multiply", piece)).at(written), others))
    }
}
