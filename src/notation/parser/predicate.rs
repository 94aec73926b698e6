//! Predicates: the tests on a die that are written after a modifier, in a set and in `count( )`.

use nom::combinator::{opt, peek};
use nom::sequence::{separated_pair, terminated};

use super::{Parsed, Parser, lex};
use crate::notation::ast::{Expr, Kind};
use crate::notation::{Comparison, Error, Predicate, Run};
use crate::wording::message;

impl Parser<'_> {
    /// A test that touches its modifier and starts with no sign.
    pub(super) fn unsigned_test(&mut self) -> Parsed<Option<Predicate<Expr>>> {
        if let Some(digits) = self.touching(lex::digits) {
            return Ok(Some(Predicate::Compare(Comparison::Equal, self.whole_number(digits)?)));
        }
        if self.touching(lex::symbol("{")).is_some() {
            return self.set().map(Some);
        }
        self.symbol_test()
    }

    /// The test of a reroll, which may be left out.
    pub(super) fn optional_test(&mut self) -> Parsed<Option<Predicate<Expr>>> {
        match self.touching(lex::dice_sign) {
            Some(comparison) => Ok(Some(Predicate::Compare(self.on_dice(comparison), self.target()?))),
            None => self.unsigned_test(),
        }
    }

    /// The test of `cs` or `f`. It cannot be left out, so spaces and a minus sign before it are unambiguous.
    pub(super) fn required_test(&mut self) -> Parsed<Option<Predicate<Expr>>> {
        if let Some(comparison) = self.take(lex::sign) {
            return Ok(Some(Predicate::Compare(self.on_dice(comparison), self.target()?)));
        }
        if let Some(digits) = self.take(lex::signed_digits) {
            return Ok(Some(Predicate::Compare(Comparison::Equal, self.whole_number(digits)?)));
        }
        if self.takes("{") { self.set().map(Some) } else { self.symbol_test() }
    }

    /// What follows a test's sign: a number, a name or a bracket.
    fn target(&mut self) -> Parsed<Expr> {
        let start = self.skip_spaces();
        if let Some(digits) = self.touching(lex::signed_digits) {
            return self.whole_number(digits);
        }
        for (opening, closing) in [("(", ")"), ("[[", "]]")] {
            if self.takes(opening) {
                return self.bracket(start, closing);
            }
        }
        if lex::evident_dice(self.rest).is_err()
            && let Some(word) = self.touching(lex::word)
        {
            return self.name(word);
        }
        Err(self.expected(message!("syntax-wanted-number"), message!("syntax-test-form")))
    }

    fn symbol_test(&mut self) -> Parsed<Option<Predicate<Expr>>> {
        let start = self.position();
        let Some(text) = self.touching(lex::quoted) else { return Ok(None) };
        if text.split_whitespace().count() > 1 {
            return Err(Error::new(message!("syntax-one-symbol"))
                .at(self.since(start))
                .with_hint(message!("syntax-one-symbol-hint")));
        }
        Ok(Some(Predicate::Symbol { name: text.trim().to_lowercase(), shown: Vec::new() }))
    }

    /// What follows the `{` of a set.
    pub(super) fn set(&mut self) -> Parsed<Predicate<Expr>> {
        self.list("}", Self::run).map(Predicate::Set)
    }

    pub(super) fn run(&mut self) -> Parsed<Run<Expr>> {
        let first = self.block()?;
        let last = self.take(lex::through).map(|()| self.side()).transpose()?;
        Ok(Run { first, last })
    }

    /// A face or a table's key. Before a colon, `1-3` is a range, as in a printed table.
    pub(super) fn key(&mut self) -> Parsed<Run<Expr>> {
        let dash = (lex::spaces, lex::symbol("-"), lex::spaces);
        let colon = peek((lex::spaces, opt(lex::quoted), lex::spaces, lex::symbol(":")));
        let ends = separated_pair(lex::signed_digits, dash, lex::signed_digits);
        let Some((first, last)) = self.take(terminated(ends, colon)) else { return self.run() };
        let (first, last) = (self.whole_number(first)?, self.whole_number(last)?);
        if first.plain() > last.plain() {
            return Err(Error::new(message!("syntax-range-backwards"))
                .at(first.span.to(last.span))
                .with_hint(message!("syntax-lower-end-first")));
        }
        Ok(Run { first, last: Some(last) })
    }

    /// The test of `count`, `keep` or `drop`.
    pub(super) fn argument_test(&mut self) -> Parsed<Predicate<Expr>> {
        if let Some(comparison) = self.take(lex::sign) {
            // A lone `=` is spelt as a set, so that only a bare expression can be taken for a pool.
            return Ok(match (comparison, self.side()?) {
                (Comparison::Equal, first) => Predicate::Set(vec![Run { first, last: None }]),
                (_, target) => Predicate::Compare(self.on_dice(comparison), target),
            });
        }
        if self.takes("{") {
            return self.set();
        }
        self.skip_spaces();
        if let Some(test) = self.symbol_test()? {
            return Ok(test);
        }
        for (word, test) in [("even", Predicate::Even), ("odd", Predicate::Odd)] {
            if let Ok((rest, ())) = lex::keyword(word)(self.rest)
                && lex::first(rest.trim_start()) == Some(')')
                && self.binding(word).is_none()
            {
                self.rest = rest;
                return Ok(test);
            }
        }
        Ok(match self.or_quotes(Self::run)? {
            Run { first: Expr { kind: Kind::Decimal { .. }, span }, .. } => {
                return Err(Error::new(message!("syntax-decimal-face"))
                    .at(span)
                    .with_hint(message!("syntax-decimal-face-hint")));
            }
            Run { first, last: None } => Predicate::Compare(Comparison::Equal, first),
            range => Predicate::Set(vec![range]),
        })
    }
}
