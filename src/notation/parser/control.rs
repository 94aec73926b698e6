//! `if` and `loop`.

use super::{Binding, Mode, Parsed, Parser, lex};
use crate::notation::Error;
use crate::notation::ast::{Definition, Expr, Kind, Loop, LoopVariable};
use crate::wording::{Kind as MessageKind, Message, kind, message};

const IF_FORM: MessageKind = kind!("syntax-if-form");
const LOOP_FORM: MessageKind = kind!("syntax-loop-form");

impl Parser<'_> {
    /// What follows `if`.
    pub(super) fn conditional(&mut self, start: usize) -> Parsed<Expr> {
        let condition = Box::new(self.nested(self.unlabelled(), Self::disjunction)?);
        self.expect_keyword("then", IF_FORM)?;
        let then = Box::new(self.nested(self.unlabelled(), Self::disjunction)?);
        self.expect_keyword("else", IF_FORM)?;
        let otherwise = Box::new(self.nested(self.mode, Self::disjunction)?);
        Ok(self.expr_since(start, Kind::If { condition, then, otherwise }))
    }

    /// What follows `loop`.
    pub(super) fn repetition(&mut self, start: usize) -> Parsed<Expr> {
        let mut variables: Vec<LoopVariable> = Vec::new();
        loop {
            let is_pool = self.takes_pool();
            let (name_start, name) = (self.skip_spaces(), self.new_name()?);
            let span = self.since(name_start);
            self.distinct(&name, variables.iter().map(|variable| &variable.name))?;
            self.expect_assignment()?;
            variables.push(LoopVariable {
                name,
                span,
                is_pool,
                start: self.nested(self.unlabelled(), Self::side)?,
                next: None,
            });
            if !self.takes(",") {
                break;
            }
        }
        self.scoped(|parser| {
            variables.iter().for_each(|variable| parser.bind(&variable.name, Binding::Value));
            parser.expect_keyword("until", LOOP_FORM)?;
            let until = parser.nested(parser.unlabelled(), Self::side)?;
            parser.expect_keyword("do", LOOP_FORM)?;
            if !parser.takes("(") {
                return Err(parser.expected(Message::code("("), LOOP_FORM.into()));
            }
            let definitions = parser
                .scoped(|parser| parser.nested(Mode::Enclosed, |parser| parser.step(&mut variables)))?;
            parser.expect_keyword("then", LOOP_FORM)?;
            let result = parser.nested(parser.mode, Self::disjunction)?;
            Ok(parser.expr_since(start, Kind::Loop(Box::new(Loop { variables, until, definitions, result }))))
        })
    }

    /// Takes a `pool` that stands before a name. With no name after it, it is the name.
    fn takes_pool(&mut self) -> bool {
        let Ok((rest, word)) = lex::word(self.ahead()) else { return false };
        let is_mark = lex::folded(word) == "pool" && lex::word(lex::after_spaces(rest)).is_ok();
        if is_mark {
            self.rest = rest;
        }
        is_mark
    }

    fn step(&mut self, variables: &mut [LoopVariable]) -> Parsed<Vec<Definition>> {
        let definitions = self.definitions()?;
        loop {
            if variables.iter().any(|variable| variable.is_pool) {
                self.takes_pool();
            }
            let Some(word) = self.take(lex::word) else {
                return Err(self.expected(message!("syntax-wanted-name"), LOOP_FORM.into()));
            };
            let name = lex::folded(word);
            let assigned = variables.iter().filter(|variable| variable.next.is_some());
            self.distinct(&name, assigned.map(|variable| &variable.name))?;
            let Some(variable) = variables.iter_mut().find(|variable| variable.name == name) else {
                return Err(Error::new(message!("syntax-not-loop-name", name = &name))
                    .at(self.span_of(word))
                    .with_hint(message!("syntax-not-loop-name-hint", name)));
            };
            self.expect_assignment()?;
            variable.next = Some(self.contest()?);
            if !self.takes(",") {
                self.close(")")?;
                return Ok(definitions);
            }
        }
    }

    /// The setting for a part that a keyword must follow.
    fn unlabelled(&self) -> Mode {
        if self.mode == Mode::Item { Mode::Statement } else { self.mode }
    }

    fn expect_keyword(&mut self, keyword: &'static str, form: MessageKind) -> Parsed<()> {
        if self.takes_keyword(keyword) {
            Ok(())
        } else {
            Err(self.expected(Message::code(keyword), form.into()))
        }
    }

    fn expect_assignment(&mut self) -> Parsed<()> {
        self.take(lex::assignment).ok_or_else(|| self.expected(Message::code("="), LOOP_FORM.into()))
    }
}
