//! Calls of functions, built in or defined with `let`.

use nom::Parser as _;
use nom::sequence::terminated;

use super::{Parsed, Parser, lex};
use crate::notation::ast::{Argument, Expr, Kind};
use crate::notation::{Error, Function};
use crate::wording::message;

impl Parser<'_> {
    /// The arguments of a defined function. With none, the brackets may be left out.
    pub(super) fn call(&mut self, name: String, start: usize) -> Parsed<Expr> {
        let mut arguments = Vec::new();
        if self.takes("(") {
            arguments = self.list(")", |parser| {
                let start = parser.skip_spaces();
                let name = parser
                    .take(terminated(lex::word, (lex::spaces, lex::symbol(":"))))
                    .map(lex::folded)
                    .or_else(|| parser.assigned_parameter());
                Ok(Argument { name, value: parser.block()?, span: parser.since(start) })
            })?;
        }
        Ok(self.expr_since(start, Kind::Call(name, arguments)))
    }

    /// `limit=5`, which cannot be a comparison unless the line binds `limit`.
    fn assigned_parameter(&mut self) -> Option<String> {
        let (rest, word) = terminated(lex::word, (lex::spaces, lex::assignment)).parse(self.ahead()).ok()?;
        let name = lex::folded(word);
        let callee = self.callee(self.last_game.as_ref()?)?;
        if self.starts_value(word) || !callee.parameters.contains(&name.as_str()) {
            return None;
        }
        self.rest = rest;
        Some(name)
    }

    pub(super) fn builtin(&mut self, function: Function, start: usize) -> Parsed<Expr> {
        self.takes("(");
        let mut arguments = Vec::new();
        let mut test = None;
        let given = self.list(")", |parser| {
            if function.takes_test() && arguments.len() == 1 {
                test = Some(parser.argument_test()?);
            } else {
                arguments.push(parser.block()?);
            }
            Ok(())
        })?;
        let signature = function.signature();
        if !signature.arguments.contains(&given.len()) {
            let fault = match given.len() < *signature.arguments.start() {
                true => message!("syntax-too-few-arguments", name = signature.name),
                false => message!("syntax-too-many-arguments", name = signature.name),
            };
            return Err(Error::new(fault)
                .at(self.since(start))
                .with_hint(message!("syntax-write-like", example = signature.example)));
        }
        let kind = match test {
            Some(test) => Kind::Filter(function, Box::new(arguments.remove(0)), Box::new(test)),
            None => Kind::Builtin(function, arguments),
        };
        let call = self.expr_since(start, kind);
        if matches!(function, Function::Pool | Function::Repeat) { self.modified(call) } else { Ok(call) }
    }
}
