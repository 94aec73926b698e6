//! Writes the words that follow a side as notation.

use super::WordRule;
use super::faces::Range;
use super::lex::{mentions, phrase, plural};
use super::question::Ask;
use super::steps::WordStep;
use super::written_dice::{WrittenDice, is_arithmetic};
use crate::notation::ast::{Expr, Kind, Operator};
use crate::notation::note::{Explanation, counting, explain};
use crate::notation::parser::label::word_starts;
use crate::notation::parser::{Mode, Parsed, Parser, lex as notation};
use crate::notation::{Alternative, Comparison, Edit, Note, Phrase, Rewrite, Span};
use crate::wording::message;

impl Parser<'_> {
    /// None where the words can only be a label.
    pub(super) fn place_words(
        &self,
        words: &WordRule,
        side: &Expr,
        written: Span,
    ) -> Parsed<Option<Rewrite>> {
        let replaced = |text: String| Ok(Some(Rewrite::of([Edit::new(written, text)])));
        match words {
            WordRule::Step(step) => self.place_step(step, side, written),
            WordRule::Question(question) => {
                let terms = WrittenDice::all_in(side);
                let is_idle = match &question.first.ask {
                    Ask::Natural(_) => terms.iter().all(|term| term.sides() != Some(20)),
                    // In GURPS, a parry is a number to roll under.
                    Ask::Target(_) if mentions(written.of(self.text), Phrase::Defence) => {
                        terms.iter().any(|term| term.rolls_under())
                    }
                    Ask::Total(_) | Ask::Target(_) => false,
                    Ask::Bare(listed) if listed.len() > 1 => false,
                    Ask::Bare(_) => !self.is_asking && phrase(Phrase::Link)(written.of(self.text)).is_err(),
                    _ => !self.is_asking && terms.iter().all(|term| term.is_single_die()) && terms.len() == 1,
                };
                let target = match &question.first.ask {
                    Ask::Target(least) => Some(least),
                    // Only games that count dice say `10 again`.
                    Ask::Total(Range::AtLeast(least)) => Some(least)
                        .filter(|_| mentions(notation::item_text(&self.text[written.end..]), Phrase::Again)),
                    _ => None,
                };
                if let ([term], Some(least), []) = (&terms[..], target, &question.more[..])
                    && std::ptr::eq(term.0, side)
                    && term.is_pool_for(*least)
                {
                    let total = self.alternative(
                        message!("purpose-compare-total"),
                        &[Edit::new(written, format!(" >= {least}"))],
                    );
                    let note = Note::reading(self.trimmed(written), explain!("note-about-each-die"), [total]);
                    let counted = self.place_step(&WordStep::Count(Range::AtLeast(*least)), side, written)?;
                    let is_difficulty =
                        term.sides() == Some(10) && phrase(Phrase::Difficulty)(written.of(self.text)).is_ok();
                    let mentions_ones = word_starts(notation::item_text(&self.text[written.end..]))
                        .any(|word| matches!(plural(word), Ok((_, 1))));
                    // In most games that give d10s a difficulty, a 1 cancels a success.
                    let note = if is_difficulty && !mentions_ones && self.dialect.is_none() {
                        let cancelling = format!("{}cs>={least}f=1", side.span.of(self.text));
                        let other = Alternative::new(
                            message!("purpose-cancel-by-ones"),
                            side.span.to(written),
                            cancelling,
                        );
                        Some(Note::reading(self.trimmed(written), explain!("note-ones-ignored"), [other]))
                    } else {
                        (!self.is_asking && !is_difficulty).then_some(note)
                    };
                    return Ok(counted.map(|rewrite| rewrite.noting(note)));
                }
                if is_idle { Ok(None) } else { self.place_question(question, side, written).map(Some) }
            }
            WordRule::Plus(least) => {
                let last = WrittenDice::all_in(side).pop().filter(|last| last.0.span.end == side.span.end);
                let touches =
                    side.span.of(self.text).ends_with(|last: char| notation::is_digit(last) || last == '%');
                match last {
                    Some(term) if term.is_count() => replaced(format!(" >= {least}")),
                    // After an explosion or a reroll, a sign that touched it would name its faces.
                    Some(term) if !touches && term.sides().is_some_and(|sides| *least <= sides) => {
                        self.place_step(&WordStep::Count(Range::AtLeast(*least)), side, written)
                    }
                    // `6 saves 4+` is a pool of d6s.
                    None if side.plain().is_some()
                        && (2..=6).contains(least)
                        && self.vocabulary.default_game().is_none() =>
                    {
                        let pool = format!("{}d6", side.span.of(self.text));
                        let counted = counting(self.dialect, &pool, &format!(">={least}"));
                        Ok(Some(Rewrite::of([Edit::new(side.span, counted), Edit::new(written, "")])))
                    }
                    Some(_) if touches => replaced(format!(">={least}")),
                    _ => replaced(format!(" >= {least}")),
                }
            }
            WordRule::Operator(sign) => Ok(Some(self.place_operator(sign, side, written))),
            WordRule::Repeats(_) if self.mode != Mode::Item || self.is_asking || self.is_repeated => Ok(None),
            WordRule::Repeats(times) => {
                let once = matches!(side.kind, Kind::Binary(Operator::Compare(_), ..)).then(|| {
                    let any = any_of(*times, side.span.of(self.text));
                    let others = vec![Alternative::new(
                        message!("purpose-ask-one-success"),
                        side.span.to(written),
                        any,
                    )];
                    Note::reading(self.trimmed(written), explain!("note-each-try-alone"), others)
                });
                Ok(Some(Rewrite::of(self.repeating(*times, written)).noting(once)))
            }
            WordRule::BestOf(tries, function) => {
                let roll = side.span.of(self.text);
                let tries =
                    if *tries == 2 { format!("{roll}, {roll}") } else { format!("repeat({tries}, {roll})") };
                let is_sure = is_arithmetic(side) && !WrittenDice::all_in(side).is_empty();
                Ok(is_sure
                    .then(|| Rewrite::of([Edit::new(side.span.to(written), format!("{function}({tries})"))])))
            }
            WordRule::AnyOf(tries) => {
                let any = any_of(*tries, side.span.of(self.text));
                Ok(Some(Rewrite::of([Edit::new(side.span.to(written), any)])))
            }
            WordRule::Rounding(None) => replaced(String::new()),
            WordRule::Rounding(Some(function)) => Ok(Some(Rewrite::of([
                Edit::insert(side.span.start, format!("{function}(")),
                Edit::new(written, ")"),
            ]))),
            WordRule::Widening(way) => Ok(self.place_widening(*way, side, written)),
        }
    }

    fn place_operator(&self, sign: &str, side: &Expr, written: Span) -> Rewrite {
        let spaced = if self.text[written.end..].starts_with(char::is_whitespace) { "" } else { " " };
        let with = |sign: &str| Edit::new(written, format!(" {sign}{spaced}"));
        let note = |explanation: Explanation, purpose, edits: &[Edit]| {
            let after = self.text[written.end..].trim_start();
            let operand = self.span_of(&after[..after.find(char::is_whitespace).unwrap_or(after.len())]);
            let edits = [edits, &[Edit::insert(operand.end, "")]].concat();
            Note::reading(self.trimmed(written), explanation, [self.alternative(purpose, &edits)])
        };
        let note = match (sign, &side.kind) {
            ("*" | "/", Kind::Binary(Operator::Add | Operator::Subtract, ..)) => {
                let bracketed =
                    [Edit::insert(side.span.start, "("), Edit::insert(side.span.end, ")"), with(sign)];
                Some(note(explain!("note-last-term"), message!("purpose-take-whole-sum"), &bracketed))
            }
            (">" | "<", _) => Some(note(
                explain!("note-leaves-out-tie"),
                message!("purpose-include-it"),
                &[with(&format!("{sign}="))],
            )),
            _ => None,
        };
        Rewrite::of([with(sign)]).noting(note)
    }

    fn place_widening(&self, way: Comparison, side: &Expr, written: Span) -> Option<Rewrite> {
        let sign = if way == Comparison::AtLeast { " >= " } else { " <= " };
        let between = match &side.kind {
            Kind::Binary(Operator::Compare(typed), left, right) => {
                let strict = if way == Comparison::AtLeast { Comparison::Greater } else { Comparison::Less };
                [way, strict, Comparison::Equal]
                    .contains(typed)
                    .then(|| Span::new(left.span.end, right.span.start))?
            }
            _ => {
                let before = self.text[..side.span.start].trim_end();
                let start = before.len().checked_sub("vs".len())?;
                notation::keyword("vs")(before.get(start..)?).ok()?;
                Span::new(self.text[..start].trim_end().len(), side.span.start)
            }
        };
        Some(Rewrite::of([Edit::new(between, sign), Edit::new(written, "")]))
    }
}

/// The notation for whether a comparison holds in any of so many tries.
pub(super) fn any_of(tries: i64, test: &str) -> String {
    match tries {
        2 => format!("{test} or {test}"),
        _ => format!("count(repeat({tries}, {test}), 1) >= 1"),
    }
}
