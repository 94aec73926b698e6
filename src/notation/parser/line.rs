//! Lines, items and definitions.

use nom::Parser as _;
use nom::branch::alt;
use nom::bytes::complete::take_while;

use super::{Binding, Mode, Parsed, Parser, lex};
use crate::notation::ast::{Definition, Expr, Item, Kind, Line, Statement};
use crate::notation::{Error, limits};
use crate::wording::{Message, message};

impl Parser<'_> {
    pub(super) fn line(&mut self) -> Parsed<Line> {
        let sweep = self.split_off_sweep()?;
        self.rest = self.rest.trim_start();
        self.touching(lex::pasted_command);
        let mut statements = Vec::new();
        let (mut given, mut conditioned) = (None, false);
        let mut items = 0;
        loop {
            self.touching(take_while(|c| lex::ends_item(c) || c.is_whitespace()));
            if self.rest.is_empty() {
                break;
            }
            let start = self.position();
            self.last_game = None;
            self.find_yielding_calls();
            if self.takes_let() {
                let definition = self.definition()?;
                if sweep.iter().any(|axis| axis.name == definition.name) {
                    return Err(Error::new(message!("syntax-swept-and-set", name = &definition.name))
                        .at(self.since(start))
                        .with_hint(message!("syntax-swept-and-set-hint")));
                }
                statements.push(Statement::Definition(definition));
                self.condition(&mut given)?;
                self.marked_label();
            } else {
                statements.push(Statement::Item(self.item_or_maiden(|parser| parser.item(&mut given))?));
                items += 1;
            }
            if let Some(condition) = given.take() {
                if std::mem::replace(&mut conditioned, true) {
                    return Err(Error::new(message!("syntax-second-given"))
                        .at(condition.span)
                        .with_hint(message!("syntax-second-given-hint")));
                }
                statements.push(Statement::Given(condition));
            }
            if items > limits::ITEMS {
                return Err(Error::limit(message!("syntax-too-many-items"))
                    .at(self.since(start))
                    .with_hint(message!("syntax-too-many-items-hint")));
            }
            self.end_of_statement()?;
        }
        if items == 0 {
            let hint = match statements.last() {
                Some(Statement::Definition(last)) => {
                    message!("syntax-nothing-after-let", name = &last.name)
                }
                _ => message!("syntax-type-some-dice"),
            };
            return Err(Error::new(message!("syntax-nothing-to-roll"))
                .at(self.since(self.position()))
                .with_hint(hint));
        }
        self.check_game_steps()?;
        let (notes, calls) = (std::mem::take(&mut self.notes), std::mem::take(&mut self.calls));
        let (text, parsed_bytes, terms) = (self.text.to_owned(), self.work(), self.terms);
        let has_choices = self.has_choices;
        Ok(Line {
            text,
            translation: None,
            parsed_bytes,
            statements,
            sweep,
            notes,
            calls,
            held: Vec::new(),
            terms,
            has_choices,
        })
    }

    fn item(&mut self, given: &mut Option<Expr>) -> Parsed<Item> {
        let is_plain = self.is_plain_item();
        let game_note = if is_plain { None } else { self.game_by_nickname()? };
        let repeats = self.repeats()?;
        self.is_repeated = repeats > 1;
        self.opening = self.skip_spaces();
        self.is_asking = false;
        self.entries_in_default_game()?;
        let mut opening = None;
        if !(is_plain || (self.is_repeated && self.is_plain_item())) {
            self.reorder_words()?;
            opening = self.opening_words()?;
            if opening.is_none() {
                self.implied_dice()?;
            }
        }
        self.skip_leading_plus();
        self.opening = self.skip_spaces();
        let expr = self.within(Mode::Item, Self::contest)?;
        let expr = self.in_default_game(expr)?;
        self.result_in_label(&expr)?;
        let mut label = self.label(&expr, opening.is_some())?;
        if self.condition(given)? && label.is_none() {
            label = self.label(given.as_ref().unwrap_or(&expr), false)?;
        }
        if let Some(opening) = opening {
            self.end_of_statement()?;
            return self.rewrite_opening(opening, &expr, label.as_deref());
        }
        let earlier_notes = self.notes.len();
        self.note_item(&expr, label.as_deref());
        let unnoted = label.as_deref().filter(|_| self.notes.len() == earlier_notes);
        self.notes.extend(game_note.or_else(|| self.game_in_label(&expr, unnoted?)));
        self.notes.extend(label.as_deref().and_then(|label| self.opponent_in_label(label)));
        Ok(Item { repeats, expr, label })
    }

    fn end_of_statement(&self) -> Parsed<()> {
        if self.ahead().starts_with(|c| !lex::ends_item(c)) { Err(self.unexpected()) } else { Ok(()) }
    }

    fn repeats(&mut self) -> Parsed<usize> {
        let mark = alt((lex::symbol("x"), lex::symbol("#")));
        let marked = (lex::digits, lex::spaces, mark).parse(self.rest).ok();
        // `3x stealth d20` has a label first. After `3 #` all is label.
        let is_labelled =
            |rest| self.text[..self.span_of(rest).start].ends_with(['x', 'X']) && self.starts_item(rest);
        let is_item = |rest| self.starts_value(rest) || is_labelled(rest);
        let marked = marked.map(|(rest, (digits, ..))| (rest, digits)).filter(|(rest, _)| is_item(*rest));
        let Some((rest, digits)) = marked.or_else(|| self.spaced_repeats()) else { return Ok(1) };
        self.rest = rest;
        match self.whole_number(digits)?.plain() {
            Some(repeats @ 1..=limits::REPEATS) => Ok(repeats as usize),
            _ => Err(Error::limit(message!("syntax-repeats-range"))
                .at(self.span_of(digits))
                .with_hint(message!("syntax-repeats-range-hint"))),
        }
    }

    /// Reads a `given`, if one comes next.
    fn condition(&mut self, given: &mut Option<Expr>) -> Parsed<bool> {
        if !self.takes_keyword("given") {
            return Ok(false);
        }

        *given = Some(self.within(Mode::Item, Self::side)?);
        Ok(true)
    }

    pub(super) fn takes_let(&mut self) -> bool {
        let is_let = lex::word(self.ahead()).is_ok_and(|(_, word)| lex::folded(word) == "let");
        is_let && self.takes_keyword("let")
    }

    /// What follows `let`. The name is bound from here on.
    pub(super) fn definition(&mut self) -> Parsed<Definition> {
        let name = self.new_name()?;
        let mut parameters = None;
        if self.takes("(") {
            let mut names = Vec::new();
            self.list(")", |parser| {
                let parameter = parser.new_name()?;
                parser.distinct(&parameter, names.iter())?;
                names.push(parameter);
                Ok(())
            })?;
            parameters = Some(names);
        }
        if self.take(lex::assignment).is_none() {
            return Err(self.expected(Message::code("="), message!("syntax-let-form", name)));
        }
        let value = self.scoped(|parser| {
            let outer = parser.defining.clone();
            if let Some(parameters) = &parameters {
                // An earlier meaning of the name is hidden too, or a call to itself would quietly use that.
                parser
                    .names
                    .iter_mut()
                    .filter(|(bound, _)| *bound == name)
                    .for_each(|(bound, _)| bound.clear());
                parser.defining = Some(name.clone());
                parameters.iter().for_each(|parameter| parser.bind(parameter, Binding::Value));
            }
            let value = parser.within(Mode::Statement, Self::contest);
            parser.defining = outer;
            value
        })?;
        self.bind(&name, if parameters.is_some() { Binding::Function } else { Binding::Value });
        Ok(Definition { name, parameters, value })
    }

    /// The definitions that open a bracket, an argument or a loop's step.
    pub(super) fn definitions(&mut self) -> Parsed<Vec<Definition>> {
        let mut definitions = Vec::new();
        while self.takes_let() {
            definitions.push(self.definition()?);
            if !lex::after_spaces(self.rest).starts_with(lex::ends_item) {
                return Err(self.expected(Message::code(";"), message!("syntax-end-let")));
            }
            self.touching(take_while(|c| lex::ends_item(c) || c.is_whitespace()));
        }
        Ok(definitions)
    }

    /// What stands in a bracket or an argument.
    pub(super) fn block(&mut self) -> Parsed<Expr> {
        let start = self.skip_spaces();
        self.scoped(|parser| {
            let definitions = parser.definitions()?;
            let body = parser.contest()?;
            if lex::keyword("given")(parser.ahead()).is_ok() {
                return Err(Error::new(message!("syntax-given-in-brackets"))
                    .at(parser.span_of(parser.next_piece()))
                    .with_hint(message!("syntax-given-in-brackets-hint")));
            }
            if definitions.is_empty() {
                return Ok(body);
            }
            Ok(parser.expr_since(start, Kind::Let(definitions, Box::new(body))))
        })
    }
}
