//! The macros that one line uses, each parsed once, in its own dialect and with its own words for names.

use std::sync::Arc;

use super::{Context, Effort, Macro, OutsideName, Resolved};
use crate::notation::{self, Callee, Error, Vocabulary, ast, limits};

#[derive(Clone, Debug)]
pub struct MacroText {
    pub saved: Arc<Macro>,
    /// A fault is told only where the macro is called, so that the error has a place.
    pub line: Resolved<ast::Line>,
}

#[derive(Clone, Debug, Default)]
pub struct MacroTexts(Vec<MacroText>);

impl MacroTexts {
    /// Those of `called` that are macros, and all that they call in turn.
    pub fn load(context: &Context, called: &[String], effort: &mut Effort) -> Self {
        let mut texts = Self::default();
        let mut waiting: Vec<&str> = called.iter().rev().map(String::as_str).collect();
        while let Some(name) = waiting.pop() {
            let Some(saved) = context.macros.named(name).filter(|_| texts.place(name).is_none()) else {
                continue;
            };
            let line = effort.load(saved, context).and_then(|()| {
                let line = Frozen { saved, context }.parse();
                // Words cost further passes, which are only known afterwards.
                let again = line.as_ref().map_or_else(Error::parsed_bytes, |line| line.parsed_bytes);
                effort.parse_bytes(again, context).and(line)
            });
            waiting.extend(saved.calls.iter().filter_map(|call| match call {
                OutsideName::Macro(name) => Some(name.as_str()),
                OutsideName::Game(_) => None,
            }));
            texts.0.push(MacroText { saved: saved.clone(), line });
        }
        texts
    }

    pub fn all(&self) -> &[MacroText] {
        &self.0
    }

    fn place(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|text| text.saved.name == name)
    }

    /// The macro that an outside name means in the line, or in the macro that it is `within`.
    pub fn meant(&self, name: &str, within: Option<usize>) -> Option<usize> {
        let is_game = |call: &OutsideName| matches!(call, OutsideName::Game(game) if game == name);
        self.place(name)
            .filter(|_| !within.is_some_and(|outer| self.0[outer].saved.calls.iter().any(is_game)))
    }

    /// The macro at `place`, the one that it does nothing but call, and so on, each with its only item.
    /// It ends early, with `None`, at a macro that has no value of its own.
    pub fn wrapped(&self, place: usize) -> impl Iterator<Item = Option<(usize, &ast::Item)>> {
        let with_item = |place: usize| Some((place, self.0[place].only_item()?));
        let inner = move |outer: &Option<(usize, &ast::Item)>| {
            let (place, item) = (*outer)?;
            let ast::Kind::Call(name, _) = &item.expr.kind else { return None };
            self.meant(name, Some(place)).filter(|_| !self.0[place].defines(name)).map(with_item)
        };
        std::iter::successors(Some(with_item(place)), inner).take(limits::NESTING)
    }
}

impl MacroText {
    /// Its notation, in which its spans lie.
    pub fn text(&self) -> &str {
        self.line.as_ref().map_or(&self.saved.text, |line| &line.text)
    }

    pub fn statements(&self) -> &[ast::Statement] {
        self.line.as_ref().map_or(&[], |line| &line.statements)
    }

    /// Its item, if it is one roll with nothing but `let`s before it, and so can stand for a value.
    pub fn only_item(&self) -> Option<&ast::Item> {
        let [definitions @ .., ast::Statement::Item(item)] = self.statements() else { return None };
        let defines = |statement: &ast::Statement| matches!(statement, ast::Statement::Definition(_));
        (item.repeats == 1 && definitions.iter().all(defines)).then_some(item)
    }

    pub fn definitions(&self) -> impl Iterator<Item = &ast::Definition> {
        self.statements().iter().filter_map(|statement| match statement {
            ast::Statement::Definition(definition) => Some(definition),
            _ => None,
        })
    }

    fn defines(&self, name: &str) -> bool {
        self.definitions().any(|definition| definition.name == name)
    }
}

/// The words that were outside names when a macro was saved, as they are bound now.
struct Frozen<'a> {
    saved: &'a Macro,
    context: &'a Context,
}

impl Frozen<'_> {
    fn parse(&self) -> Resolved<ast::Line> {
        let Macro { name, parameters, text, dialect, calls } = self.saved;
        if let Some(missing) = calls.iter().find(|call| self.find(call.name()).is_none()) {
            let (kind, missing) = match missing {
                OutsideName::Macro(missing) => ("macro", missing),
                OutsideName::Game(missing) => ("game", missing),
            };
            return Err(Error::new(format!("It uses the {kind} `{missing}`, which does not exist here."))
                .with_hint(format!("Add `{missing}` again, or change `{name}` with `/macro save`.")));
        }
        notation::parse_macro(text, parameters, *dialect, self)
    }
}

impl Vocabulary for Frozen<'_> {
    fn find(&self, name: &str) -> Option<Callee<'_>> {
        match self.saved.calls.iter().find(|call| call.name() == name)? {
            OutsideName::Macro(_) => self.context.macros.named(name).map(|called| called.callee()),
            OutsideName::Game(_) => self.context.games.named(name).map(|game| game.callee()),
        }
    }

    fn has_macro(&self, name: &str) -> bool {
        self.saved.calls.iter().any(|call| matches!(call, OutsideName::Macro(called) if called == name))
    }

    fn names(&self) -> Vec<&str> {
        self.saved.calls.iter().map(OutsideName::name).collect()
    }

    fn nicknames(&self, word: &str) -> Vec<(&str, &str)> {
        self.context.games.nicknames(word).collect()
    }

    fn table_game(&self) -> Option<&str> {
        None
    }
}
