//! The run of modifiers after a pool, and where it ends.

use nom::Parser as _;
use nom::branch::alt;
use nom::character::complete::satisfy;
use nom::combinator::not;

use super::avrae::AvraeOperator;
use super::size::{dice_left, written_size};
use super::spelling::{Suffix, spelling};
use super::{Parsed, Parser, lex, names};
use crate::notation::ast::{Expr, Kind};
use crate::notation::note::explain;
use crate::notation::{
    Comparison, Count, Critical, Dialect, Error, FaceSet, Filter, Modifier, Modifiers, Note, Predicate, Sort,
    Span, Touching,
};
use crate::wording::message;

/// A pool and the modifiers read so far.
#[derive(Clone)]
pub struct TermBuilder {
    pub base: std::rc::Rc<Expr>,
    pub steps: Vec<Modifier<Expr>>,
    pub filters: Vec<Filter<Expr>>,
    highlights: Vec<(Critical, Predicate<Expr>)>,
    /// Where the latest of Roll20's `r`s ends.
    pub reroll_end: Option<usize>,
    pub hit: Option<Predicate<Expr>>,
    pub miss: Option<(Predicate<Expr>, Span)>,
    pub double: Option<(Predicate<Expr>, Span)>,
    /// Whether the count is Foundry's `cf`.
    pub counts_failures: bool,
    /// The latest modifier, if it is one of Avrae's operators.
    pub operator: Option<AvraeOperator>,
    sort: Option<Sort>,
    /// The bare comparison that became the count.
    pub counted_by: Option<Span>,
    /// It differs from a count after a reroll or an explosion that has no test of its own.
    pub if_touching: Touching,
}

impl TermBuilder {
    pub fn dice_left(&self) -> Option<i64> {
        dice_left(written_size(&self.base), &self.steps)
    }

    pub fn is_single_die(&self) -> bool {
        !self.steps.iter().any(Modifier::adds_dice) && self.dice_left() == Some(1)
    }

    /// The faces of its die, where they are written as plain numbers.
    pub fn faces(&self) -> Option<FaceSet> {
        let Kind::Dice(dice) = &self.base.kind else { return None };
        FaceSet::new(&dice.plain_faces()?).ok()
    }

    pub fn highest_face(&self) -> Option<i64> {
        Some(self.faces()?.highest())
    }
}

impl<'a> Parser<'a> {
    /// Reads every modifier after `base`, which is dice, a group, `pool( )` or `repeat( )`.
    pub(super) fn modified(&mut self, mut base: Expr) -> Parsed<Expr> {
        if let Some(counted) = self.bonus_on_each_die(&base)? {
            return Ok(counted);
        }
        let steps = match &mut base.kind {
            Kind::Dice(dice) => std::mem::take(&mut dice.modifiers.steps),
            _ => Vec::new(),
        };
        let mut term = TermBuilder {
            base: base.into(),
            steps,
            filters: Vec::new(),
            highlights: Vec::new(),
            reroll_end: None,
            hit: None,
            miss: None,
            double: None,
            counts_failures: false,
            operator: None,
            sort: None,
            counted_by: None,
            if_touching: Touching::Counts,
        };
        while self.modifier(&mut term, false)?
            || self.counting_comparison(&mut term)?
            || self.spaced_word(&mut term)?
        {}
        self.reject_leftovers()?;
        self.note_reading(&term)?;
        self.note_lookalikes(&term);
        self.note_roll20_order(&term);
        if !term.highlights.is_empty() && term.hit.is_none() && !term.is_single_die() {
            self.notes.push(Note::OnlyHighlights(self.since(term.base.span.start)));
        }
        self.order_steps(&mut term.steps);
        self.pool_end = Some(self.position());
        let count = match (term.hit, term.miss, term.double) {
            (Some(hit), miss, double) => Some(Count {
                hit,
                miss: miss.map(|(miss, _)| miss),
                double: double.map(|(double, _)| double),
            }),
            (None, _, Some((_, span))) => {
                return Err(Error::new(message!("syntax-double-without-count"))
                    .at(span)
                    .with_hint(message!("syntax-double-without-count-hint")));
            }
            (None, Some((_, span)), None) => {
                let example = if self.dialect == Some(Dialect::Avrae) { "6d10cs>=6f1" } else { "6d10>=6f1" };
                return Err(Error::new(message!("syntax-failure-without-count"))
                    .at(span)
                    .with_hint(message!("syntax-failure-without-count-hint", example)));
            }
            (None, None, None) => None,
        };
        let TermBuilder { base, steps, filters, highlights, sort, .. } = term;
        let modifiers = Modifiers { steps, filters, count, highlights, sort };
        let mut base = std::rc::Rc::unwrap_or_clone(base);
        let start = base.span.start;
        if let Kind::Dice(dice) = &mut base.kind {
            dice.modifiers = modifiers;
        } else if !modifiers.is_empty() {
            base = Expr::new(Kind::Modified(Box::new(base), Box::new(modifiers)), Span::default());
        }
        Ok(self.expr_since(start, base.kind))
    }

    /// Letters that touch a term but are neither modifiers nor a keyword.
    fn reject_leftovers(&self) -> Parsed<()> {
        let letters: String = self.rest.chars().take_while(|c| c.is_alphabetic()).map(lex::fold).collect();
        let keyword = names::is_reserved(&letters) || ["dc", "ac", "tn"].contains(&letters.as_str());
        if letters.is_empty() || keyword {
            return Ok(());
        }
        let piece = self.next_piece();
        let error = Error::new(message!("syntax-not-a-modifier", piece)).at(self.span_of(piece));
        if spelling(self.dialect, &letters).is_ok_and(|(rest, _)| rest.is_empty()) {
            return Err(error.with_hint(message!("syntax-modifier-needs-number", letters = &letters)));
        }
        // A word's first letters may have been taken for modifiers, as the `s` of `1d20stealth` is.
        let before = self.text[..self.position()].trim_end_matches(char::is_alphabetic);
        let word = Span::new(before.len(), self.span_of(piece).end);
        let is_label = before.ends_with(lex::is_digit) && word.of(self.text).chars().all(char::is_alphabetic);
        Err(error
            .with_hint(message!("syntax-common-modifiers"))
            .with_fixes(is_label.then(|| self.offer(word, format!(" {}", word.of(self.text))))))
    }

    /// Takes the word after a space if all of it is modifiers.
    fn spaced_word(&mut self, term: &mut TermBuilder) -> Parsed<bool> {
        let (before, notes, word) = (self.rest, self.notes.len(), self.ahead());
        if word.len() == before.len() || spelling(self.dialect, word).is_err() || self.starts_comment(word) {
            return Ok(false);
        }
        self.rest = word;
        let mut trial = term.clone();
        let mut taken = 0;
        while self.modifier(&mut trial, taken == 0)? {
            taken += 1;
        }
        let letters_alone = word[..word.len() - self.rest.len()].chars().all(char::is_alphabetic);
        // `x-ray` and `k's` go on being words.
        let joined = (alt((lex::symbol("-"), lex::symbol("'"))), satisfy(char::is_alphabetic))
            .parse(self.rest)
            .is_ok()
            && !self.starts_value(self.rest);
        let ends = not(satisfy::<_, _, ()>(lex::is_word_character)).parse(self.rest).is_ok();
        if taken > 0 && ends && !(letters_alone && (taken > 1 || joined)) {
            *term = trial;
            return Ok(true);
        }
        self.rest = before;
        self.notes.truncate(notes);
        Ok(false)
    }

    /// Whether a modifier stands at `text`. It reads no brackets, so that nothing is parsed twice.
    pub(super) fn modifier_at(&self, term: &TermBuilder, text: &'a str) -> bool {
        let word = &text[..text.find(|c| matches!(lex::fold(c), '(' | '{' | '[')).unwrap_or(text.len())];
        let mut probe = Parser {
            rest: word,
            names: self.names.clone(),
            ..Parser::new(self.text, self.dialect, self.vocabulary)
        };
        let mut term = term.clone();
        let opens_bracket = word.len() < text.len()
            && spelling(self.dialect, lex::after_spaces(word)).is_ok_and(|(rest, _)| rest.is_empty());
        opens_bracket
            || probe.modifier(&mut term, false).unwrap_or(true)
            || probe.spaced_word(&mut term).unwrap_or(true)
    }

    /// Takes one modifier, if one touches what came before.
    fn modifier(&mut self, term: &mut TermBuilder, after_space: bool) -> Parsed<bool> {
        let (before, start) = (self.rest, self.position());
        let Ok((rest, spelt)) = spelling(self.dialect, self.rest) else { return self.unique(term) };
        self.rest = rest;
        let letters = self.since(start);
        let if_touching = std::mem::replace(&mut term.if_touching, Touching::Counts);
        let filters = term.filters.len();
        let complete = match spelt {
            _ if self.dialect == Some(Dialect::Foundry)
                && self.foundry_modifier(term, spelt, letters, after_space)? =>
            {
                true
            }
            Suffix::Sort(sort) => {
                term.sort = Some(sort);
                true
            }
            Suffix::CountTest
            | Suffix::CountFrom(_)
            | Suffix::CountFailures
            | Suffix::Double
            | Suffix::CountEven
            | Suffix::CountOdd
            | Suffix::Failure
            | Suffix::FailureUpTo
            | Suffix::Deduction => self.count(term, spelt, start)?,
            Suffix::Filter { wanted } => self.filter(term, wanted, letters)?,
            Suffix::Highlight(critical) => {
                self.required_test()?.map(|test| term.highlights.push((critical, test))).is_some()
            }
            Suffix::JoiningReroll => {
                self.joining_reroll(term, letters)?;
                if self.position() == letters.end {
                    term.if_touching = Touching::Rerolls;
                }
                true
            }
            _ => {
                let step = self.step_modifier(term, spelt, letters, after_space)?;
                let complete = step.is_some();
                term.if_touching = match step {
                    Some(Modifier::Reroll { test: None, .. }) => Touching::Rerolls,
                    Some(Modifier::Explode { test: None, .. })
                        if self.position() == letters.end && !matches!(spelt, Suffix::ExplodeFrom(_)) =>
                    {
                        Touching::Explodes
                    }
                    _ => Touching::Counts,
                };
                term.steps.extend(step);
                complete
            }
        };
        if !complete {
            self.rest = before;
            term.if_touching = if_touching;
        } else if self.dialect == Some(Dialect::Avrae) {
            let is_filter = term.filters.len() > filters;
            self.join_operators(term, letters, is_filter)?;
        }
        Ok(complete)
    }

    fn count(&mut self, term: &mut TermBuilder, spelt: Suffix, start: usize) -> Parsed<bool> {
        let test = match spelt {
            Suffix::CountFrom(comparison) => {
                self.amount()?.map(|target| Predicate::Compare(comparison, target))
            }
            Suffix::CountEven => Some(Predicate::Even),
            Suffix::CountOdd => Some(Predicate::Odd),
            Suffix::FailureUpTo => match self.take(lex::signed_digits) {
                Some(digits) => Some(Predicate::Compare(Comparison::AtMost, self.whole_number(digits)?)),
                None if self.amount_follows() => {
                    self.amount()?.map(|most| Predicate::Compare(Comparison::AtMost, most))
                }
                None => self.required_test()?,
            },
            _ => self.required_test()?,
        };
        let Some(test) = test else { return Ok(false) };
        if spelt == Suffix::Deduction && (term.hit.is_none() || term.counts_failures) {
            return Err(Error::new(message!("syntax-deduction-without-count"))
                .at(self.since(start))
                .with_hint(message!("syntax-deduction-without-count-hint")));
        }
        let repeated = if matches!(spelt, Suffix::Failure | Suffix::FailureUpTo | Suffix::Deduction) {
            term.miss.replace((test, self.since(start))).is_some()
        } else if spelt == Suffix::Double {
            self.note_lone_double(term, &test, start);
            term.double.replace((test, self.since(start))).is_some()
        } else {
            term.counts_failures = spelt == Suffix::CountFailures;
            term.hit.replace(test).is_some()
        };
        if repeated {
            return Err(Error::new(message!("syntax-repeated-test"))
                .at(self.since(start))
                .with_hint(message!("syntax-repeated-test-hint")));
        }
        Ok(true)
    }

    /// Dice Maiden's `ds9` doubles the 10s as well.
    fn note_lone_double(&mut self, term: &TermBuilder, test: &Predicate<Expr>, start: usize) {
        let written = self.since(start);
        if let Predicate::Compare(Comparison::Equal, face) = test
            && let Some(face) = face.plain().filter(|face| Some(*face) < term.highest_face())
            && matches!(term.hit, Some(Predicate::Compare(Comparison::AtLeast | Comparison::Greater, _)))
            && !written.of(self.text).contains('=')
        {
            let explanation = explain!("note-doubles-one-face", face);
            self.note_other(
                written,
                explanation,
                message!("purpose-double-higher-faces"),
                format!("ds>={face}"),
            );
        }
    }
}
