//! `each`, `lookup` and `choose`, whose brackets hold more than a list of values.

use super::{Binding, Mode, Parsed, Parser, lex};
use crate::notation::ast::{Each, Entry, Expr, Kind, Lookup};
use crate::notation::{End, Error, Function};
use crate::wording::{Message, message};

impl Parser<'_> {
    /// What follows `each(`.
    pub(super) fn each(&mut self, start: usize) -> Parsed<Expr> {
        let each = self.nested(Mode::Enclosed, |parser| {
            if lex::word(parser.ahead()).is_err() || parser.starts_dice(parser.ahead()) {
                return Err(parser.expected(message!("syntax-wanted-name"), Function::Each.form()));
            }
            let name = parser.new_name()?;
            if !parser.takes_keyword("in") {
                return Err(parser.expected(Message::code("in"), Function::Each.form()));
            }
            let over = parser.run()?;
            parser.expect(":", Function::Each)?;
            let body = parser.scoped(|parser| {
                parser.bind(&name, Binding::Value);
                parser.block()
            })?;
            parser.close(")")?;
            Ok(Each { name, over, body })
        })?;
        self.modified(self.expr_since(start, Kind::Each(Box::new(each))))
    }

    /// What follows `lookup(`.
    pub(super) fn lookup(&mut self, start: usize) -> Parsed<Expr> {
        let lookup = self.nested(Mode::Enclosed, |parser| {
            let mut lookup = Lookup { value: parser.block()?, entries: Vec::new(), otherwise: None };
            parser.expect(",", Function::Lookup)?;
            parser.expect("{", Function::Lookup)?;
            parser.list("}", |parser| parser.entry(&mut lookup))?;
            parser.close(")")?;
            Ok(lookup)
        })?;
        if lookup.entries.is_empty() {
            return Err(Error::new(message!("syntax-empty-table"))
                .at(self.since(start))
                .with_hint(Function::Lookup.form()));
        }
        Ok(self.expr_since(start, Kind::Lookup(Box::new(lookup))))
    }

    fn entry(&mut self, lookup: &mut Lookup) -> Parsed<()> {
        if lookup.otherwise.is_some() {
            return Err(Error::new(message!("syntax-entry-after-else"))
                .at(self.span_of(self.next_piece()))
                .with_hint(message!("syntax-entry-after-else-hint")));
        }
        let key = (!self.takes_keyword("else")).then(|| self.or_quotes(Self::key)).transpose()?;
        self.expect(":", Function::Lookup)?;
        let value = self.or_quotes(Self::block)?;
        match key {
            Some(key) => lookup.entries.push(Entry { key, value }),
            None => lookup.otherwise = Some(value),
        }
        Ok(())
    }

    /// What follows `choose(` or `choose_min(`.
    pub(super) fn choice(&mut self, function: Function, start: usize) -> Parsed<Expr> {
        self.has_choices = true;
        let options = self.list(")", |parser| parser.or_quotes(Self::run))?;
        self.check_arguments(function, options.len(), start)?;
        let end = if function == Function::Choose { End::Highest } else { End::Lowest };
        Ok(self.expr_since(start, Kind::Choose(end, options)))
    }

    fn expect(&mut self, symbol: &'static str, function: Function) -> Parsed<()> {
        if self.takes(symbol) { Ok(()) } else { Err(self.expected(Message::code(symbol), function.form())) }
    }
}
