//! A dice term, up to its modifiers.

use nom::Parser as _;
use nom::combinator::{not, opt};

use super::{Parsed, Parser, lex};
use crate::notation::ast::{Dice, Die, Expr, Kind};
use crate::notation::{Dialect, Error, Faces, Modifiers, Run};
use crate::wording::message;

impl Parser<'_> {
    /// Reads dice if a die follows this number or bracket, which is then their count.
    pub(super) fn perhaps_count(&mut self, count: Expr) -> Parsed<Expr> {
        if count.span.start == self.opening && lex::evident_dice(self.ahead()).is_ok() {
            let spaced_die = (lex::symbol("d"), lex::spaces, lex::digits).parse(self.ahead()).is_ok();
            if spaced_die || lex::die_mark(self.ahead()).is_ok() {
                self.skip_spaces();
            }
        }
        let lone_d = (lex::symbol("d"), not(nom::character::complete::satisfy(char::is_alphabetic)));
        if lex::die_mark(self.rest).is_ok() || nom::combinator::peek(lone_d).parse(self.rest).is_ok() {
            return self.dice(count);
        }
        if let Ok((_, ((), word))) = (lex::symbol("d"), lex::word).parse(self.rest)
            && (word.chars().count() == 1 || self.is_bound(word))
            && lex::first(word) != Some('c')
        {
            return Err(Error::new(message!("syntax-sides-need-brackets"))
                .at(self.span_of(word))
                .with_fixes([self.offer(self.span_of(word), format!("({word})"))])
                .with_hint(message!(
                    "syntax-sides-need-brackets-hint",
                    count = count.span.of(self.text),
                    word
                )));
        }
        Ok(count)
    }

    /// Reads from the `d` on.
    pub(super) fn dice(&mut self, count: Expr) -> Parsed<Expr> {
        let start = count.span.start;
        self.touching(lex::symbol("d"));
        let mut die = self.die()?;
        // Roll20's players write `0d0` to make a number count as a roll.
        if let (Some(Dialect::Roll20), Some(0), Die::Numbered(Faces::Sides(sides))) =
            (self.dialect, count.plain(), &mut die)
            && sides.plain() == Some(0)
        {
            sides.kind = Kind::Number(1);
        }
        let dice = Dice { count, die, modifiers: Modifiers::default() };
        let term = self.expr_since(start, Kind::Dice(Box::new(dice)));
        self.modified(term)
    }

    fn die(&mut self) -> Parsed<Die> {
        let start = self.position();
        if self.touching(lex::symbol("%")).is_some() {
            let number = |number| self.expr_since(start, Kind::Number(number));
            return Ok(Die::Numbered(match self.dialect {
                Some(Dialect::Avrae) => {
                    Faces::Listed((0..10).map(|tens| Run { first: number(10 * tens), last: None }).collect())
                }
                _ => Faces::Sides(number(100)),
            }));
        }
        if self.touching(lex::symbol("f")).is_some() {
            let marked = |mark| (lex::symbol(mark), not(lex::digits));
            if self.touching(marked(".1")).is_some() {
                return Ok(Die::RareFate);
            }
            self.touching(marked(".2"));
            return Ok(Die::Numbered(Faces::Fate));
        }
        if self.touching(lex::symbol("{")).is_some() {
            return self.listed_faces(start);
        }
        match self.amount()? {
            Some(sides) => Ok(Die::Numbered(Faces::Sides(sides))),
            None => Err(self.expected(message!("syntax-wanted-sides"), message!("syntax-sides-form"))),
        }
    }

    fn listed_faces(&mut self, start: usize) -> Parsed<Die> {
        let runs = self.runs()?;
        let texts: Vec<String> = runs
            .iter()
            .filter_map(|run| match (&run.first.kind, &run.last) {
                (Kind::Text(text), None) => Some(text.clone()),
                _ => None,
            })
            .collect();
        let fault = match texts.len() {
            _ if runs.is_empty() => message!("syntax-no-faces"),
            0 => return Ok(Die::Numbered(Faces::Listed(runs))),
            all if all == runs.len() => return Ok(Die::Symbols(texts)),
            _ => message!("syntax-mixed-faces"),
        };
        Err(Error::new(fault).at(self.since(start)).with_hint(message!("syntax-faces-form")))
    }

    pub(super) fn amount_follows(&self) -> bool {
        let apart = lex::after_spaces(self.rest);
        lex::first(self.rest) == Some('(')
            || lex::symbol("[[")(self.rest).is_ok()
            || lex::digits(self.rest).is_ok()
            || (lex::digits(apart).is_ok() && lex::evident_dice(apart).is_err())
    }

    /// A number or a bracketed expression, as after `kh`. A number may stand apart, unless it counts dice.
    pub(super) fn amount(&mut self) -> Parsed<Option<Expr>> {
        let start = self.position();
        for (opening, closing) in [("(", ")"), ("[[", "]]")] {
            if self.touching(lex::symbol(opening)).is_some() {
                return self.bracket(start, closing).map(Some);
            }
        }
        let apart = (lex::spaces, not(lex::evident_dice));
        self.touching((opt(apart), lex::digits)).map(|(_, digits)| self.whole_number(digits)).transpose()
    }
}
