//! How an item was read, with what each name and macro in it stands for.

use super::program::SyntaxRef;
use super::{Call, Item, Program};
use crate::notation::lexicon::Role;
use crate::notation::{self, Gloss, Glossary, ast};
use crate::wording::{Joiner, Message, kind, message};

/// Where a reading is cut off. Each item could otherwise spell out a hundred macros.
const CLAUSE_BYTES: usize = 8_000;

const SEMICOLONS: Joiner = Joiner::always(kind!("resolve-reading-separator"));

type ReadFn = for<'a> fn(&ast::Expr, &'a str, Glossary<'a>) -> Message;

impl Program {
    /// The readings of all the items as one.
    pub fn whole_reading(&self) -> Message {
        message!("quoted", text = SEMICOLONS.list(self.items.iter().map(|item| self.reading(item))))
    }

    /// An item's reading, with the names and macros that it depends on, and any condition.
    pub fn reading(&self, item: &Item) -> Message {
        let read = || self.read(notation::reading, self.written(item.written), item.written.within);
        let call = || item.span.of(&self.text);
        let mut reading = match item.written.within {
            None => read(),
            within if self.keeps_texts(within) => message!("quoted", text = call()),
            Some(_) => message!("resolve-reading-from", reading = read(), call = call()),
        };
        let names: Vec<_> = self.names_behind(item).into_iter().map(|index| &self.names[index]).collect();
        let name_clauses =
            names.iter().filter(|named| !self.keeps_texts(named.written.within)).map(|named| {
                let words =
                    self.read(notation::pool_reading, self.written(named.written), named.written.within);
                definition_clause(&named.name, words)
            });
        let mut macros = item.macros.clone();
        let behind = names.iter().map(|named| &named.macros).chain(self.gate.iter().map(|gate| &gate.macros));
        for place in behind.flatten() {
            if !macros.contains(place) {
                macros.push(*place);
            }
        }
        let (mut clauses, mut length) = (Vec::new(), 0);
        for clause in name_clauses.chain(macros.into_iter().filter_map(|place| self.macro_clause(place))) {
            if length > CLAUSE_BYTES {
                clauses.push(Message::verbatim("…"));
                break;
            }
            length += clause.to_string().len();
            clauses.push(clause);
        }
        if !clauses.is_empty() {
            reading = message!("resolve-reading-where", reading, definitions = SEMICOLONS.list(clauses));
        }
        if let Some(gate) = &self.gate {
            reading = message!("resolve-reading-given", reading, condition = self.source(gate.span));
        }
        reading
    }

    fn keeps_texts(&self, within: Option<usize>) -> bool {
        within.is_some_and(|place| self.macro_texts.all()[place].has_texts())
    }

    fn macro_clause(&self, place: usize) -> Option<Message> {
        let text = Some(&self.macro_texts.all()[place]).filter(|text| !text.has_texts())?;
        let (heading, value) = (text.saved.heading(), &text.only_item()?.expr);
        let definition = |definition: &ast::Definition| {
            let parameters = definition.parameters.as_ref().map(|names| format!("({})", names.join(", ")));
            let words = self.read(notation::pool_reading, &definition.value, Some(place));
            definition_clause(&format!("{}{}", definition.name, parameters.unwrap_or_default()), words)
        };
        let definitions: Vec<Message> = text.definitions().map(definition).collect();
        let words = self.read(notation::reading, value, Some(place));
        Some(match definitions.is_empty() {
            true => definition_clause(&heading, words),
            false => message!(
                "resolve-reading-macro",
                name = heading,
                reading = words,
                definitions = SEMICOLONS.list(definitions)
            ),
        })
    }

    /// `expr` is in the line, or `within` a macro.
    fn read(&self, reader: ReadFn, expr: &ast::Expr, within: Option<usize>) -> Message {
        let text = within.map_or(&*self.text, |place| self.macro_texts.all()[place].text());
        reader(expr, text, &|call: &ast::Expr| self.gloss(call, within))
    }

    fn gloss(&self, written: &ast::Expr, within: Option<usize>) -> Option<Gloss<'_>> {
        if let ast::Kind::Field(..) = written.kind {
            let is_picked = |call: &&Call| {
                call.picked.iter().any(|picked| picked.span.origin() == (within, written.span))
            };
            let game = &self.calls.iter().find(is_picked)?.game;
            return Some(Gloss { title: &game.title, phrasebook: game.phrasebook(), parameters: Vec::new() });
        }
        let ast::Kind::Call(name, arguments) = &written.kind else { return None };
        let mut calls = self.calls.iter();
        let call =
            calls.find(|call| call.span.origin() == (within, written.span) && call.game.answers_to(name))?;
        let game = &call.game;
        let has_verdicts = game.results.iter().any(|result| result.needs_target);
        let is_target_idle = has_verdicts && !call.is_judged && !game.results[0].needs_target;
        let replaced = call.given.roll.map_or(&[][..], |roll| &game.lexicon.inputs[roll].replaces);
        let is_replaced_by_name = |place: usize| {
            let mut rolls = game.lexicon.inputs.iter().filter(|input| input.replaces.contains(&place));
            rolls.any(|roll| arguments.iter().any(|given| given.name.as_ref() == Some(&roll.name)))
        };
        let parameters = game.parameters.iter().enumerate().map(|(place, parameter)| {
            let is_idle = replaced.contains(&place)
                || is_replaced_by_name(place)
                || (is_target_idle && parameter.role == Some(Role::Target));
            let default = parameter
                .default
                .filter(|default| (*default != 0 || parameter.texts().is_some()) && !is_idle);
            // A roll passed by position takes the position of the first parameter that it replaces.
            let is_placed = replaced.first() == Some(&place)
                && arguments.get(place).is_some_and(|given| given.name.is_none());
            let named =
                call.given.roll.filter(|_| is_placed).map_or(parameter, |roll| &game.parameters[roll]);
            (named.name.as_str(), default.map(|default| parameter.spelt(default)))
        });
        Some(Gloss { title: &game.title, phrasebook: game.phrasebook(), parameters: parameters.collect() })
    }

    pub(super) fn written(&self, SyntaxRef { within, statement, argument }: SyntaxRef) -> &ast::Expr {
        let statements =
            within.map_or(&self.statements[..], |place| self.macro_texts.all()[place].statements());
        let expr = match &statements[statement] {
            ast::Statement::Definition(definition) => &definition.value,
            ast::Statement::Item(item) => &item.expr,
            ast::Statement::Given(condition) => condition,
        };
        match (&expr.unfavoured().0.kind, argument) {
            (ast::Kind::Call(_, arguments), Some(argument)) => &arguments[argument].value,
            _ => expr,
        }
    }
}

fn definition_clause(name: &str, reading: Message) -> Message {
    message!("resolve-reading-definition", name, reading)
}
