//! A dice term, up to its modifiers.

use nom::Parser as _;
use nom::combinator::{not, opt};

use super::{Parsed, Parser, lex};
use crate::notation::ast::{Dice, Die, Expr, Face, Kind};
use crate::notation::{Dialect, Error, Faces, Modifiers, Run, Weighted};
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

    /// What follows the `{` of a die or a deck.
    pub(super) fn listed_faces(&mut self, start: usize) -> Parsed<Die> {
        let faces = self.list("}", Self::face)?;
        let span = self.since(start);
        let numbered = faces.iter().filter(|face| face.numbers.is_some()).count();
        if faces.is_empty() {
            return Err(Error::new(message!("syntax-no-faces"))
                .at(span)
                .with_hint(message!("syntax-faces-form")));
        } else if numbered == 0 {
            return Ok(Die::Symbols(faces));
        } else if numbered < faces.len() {
            return Err(Error::new(message!("syntax-mixed-faces"))
                .at(span)
                .with_hint(message!("syntax-mixed-faces-hint")));
        } else if faces.iter().any(|face| face.symbols.is_some()) {
            return Ok(Die::Mixed(faces));
        } else if faces.iter().all(|face| face.copies.is_none()) {
            return Ok(Die::Numbered(Faces::Listed(
                faces.into_iter().filter_map(|face| face.numbers).collect(),
            )));
        }
        let entry = |face: Face| {
            let copies = face.copies.unwrap_or(Expr::new(Kind::Number(1), span));
            Some(Weighted { run: face.numbers?, copies })
        };
        Ok(Die::Numbered(Faces::Weighted(faces.into_iter().filter_map(entry).collect())))
    }

    fn face(&mut self) -> Parsed<Face> {
        let (numbers, symbols) = match self.or_quotes(Self::key)? {
            Run { first: Expr { kind: Kind::Text(text), .. }, last: None } => (None, Some(text)),
            numbers => (Some(numbers), self.take(lex::quoted).map(str::to_owned)),
        };
        let copies = self.takes(":").then(|| self.block()).transpose()?;
        Ok(Face { numbers, symbols, copies })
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
