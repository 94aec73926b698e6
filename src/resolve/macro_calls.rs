//! Parses and expands the macros that a line calls. A macro sees none of its caller's names.

use std::borrow::Cow;
use std::sync::Arc;

use super::names::match_arguments;
use super::sheets::entry_on;
use super::{Context, Effort, Macro, MacroSource, Meaning, OutsideName, Resolved, Resolver, Scope, Typed};
use crate::notation::lexicon::Lexicon;
use crate::notation::{self, Callee, Error, LineLanguages, Remedy, Span, Vocabulary, ast, limits};
use crate::wording::{Joiner, Message, message};

#[derive(Clone, Debug)]
pub struct MacroText {
    pub saved: Arc<Macro>,
    /// An error is reported only where the macro is called, so that it has a span in the line.
    pub line: Resolved<ast::Line>,
}

#[derive(Clone, Debug, Default)]
pub struct MacroTexts(Vec<MacroText>);

impl MacroTexts {
    /// Parses each macro in `called`, and every macro that those call, once each and in its own dialect and languages.
    pub fn load<'n>(
        context: &Context,
        called: impl DoubleEndedIterator<Item = &'n String>,
        effort: &mut Effort,
    ) -> Self {
        let mut texts = Self::default();
        let mut waiting: Vec<Cow<str>> = called.rev().map(Cow::from).collect();
        while let Some(name) = waiting.pop() {
            let Some(saved) = context.macro_named(&name).filter(|_| texts.place(&name).is_none()) else {
                continue;
            };
            let line = effort.load(saved, context).and_then(|()| {
                let line = SavedVocabulary { saved, context }.parse();
                // Plain words take extra parser passes, whose cost is known only afterwards.
                let again = line.as_ref().map_or_else(Error::parsed_bytes, |line| line.parsed_bytes);
                effort.parse_bytes(again, context).and(line)
            });
            waiting.extend(saved.calls.iter().filter_map(|call| match call {
                OutsideName::Macro(name) => Some(saved.callee_name(name)),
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

    /// The macro that `name` refers to in the line, or in the macro `within`, which may have meant a game by it.
    pub fn meant(&self, name: &str, within: Option<usize>) -> Option<usize> {
        let is_game = |call: &OutsideName| matches!(call, OutsideName::Game(game) if game == name);
        match within.map(|outer| &self.0[outer].saved) {
            Some(outer) if outer.calls.iter().any(is_game) => None,
            Some(outer) => self.place(&outer.callee_name(name)),
            None => self.place(name),
        }
    }

    /// Follows a chain of macros that each do nothing but call the next, yielding each with its only item.
    /// Yields `None` and stops at a macro that is not a single value.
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
    /// The macro's notation, which its spans point into.
    pub fn text(&self) -> &str {
        self.line.as_ref().map_or(&self.saved.text, |line| &line.text)
    }

    /// Whether it holds quoted words. Those are never shown where the macro is called, since they
    /// may be outcomes that its owner keeps secret.
    pub fn has_texts(&self) -> bool {
        notation::has_quotes(self.text())
    }

    pub fn statements(&self) -> &[ast::Statement] {
        self.line.as_ref().map_or(&[], |line| &line.statements)
    }

    /// Its item, if it is one roll with nothing but `let`s before it, and so can stand for a value.
    pub fn only_item(&self) -> Option<&ast::Item> {
        let [definitions @ .., ast::Statement::Item(item)] = self.statements() else { return None };
        let defines = |statement: &ast::Statement| matches!(statement, ast::Statement::Definition(_));
        (item.repeats == 1 && definitions.iter().all(defines) && !self.has_choices()).then_some(item)
    }

    /// Its choices serve its own first item, so it is spliced into a line as a macro of several rolls is.
    fn has_choices(&self) -> bool {
        self.line.as_ref().is_ok_and(|line| line.has_choices)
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

/// The macros and games that a macro called when it was saved, with their current definitions.
struct SavedVocabulary<'a> {
    saved: &'a Macro,
    context: &'a Context,
}

impl SavedVocabulary<'_> {
    fn called(&self, name: &str) -> Option<&Arc<Macro>> {
        self.context.macro_named(&self.saved.callee_name(name))
    }

    fn parse(&self) -> Resolved<ast::Line> {
        let Macro { name, parameters, text, dialect, calls, .. } = self.saved;
        if let Some(missing) = calls.iter().find(|call| self.find(call.name()).is_none()) {
            let message = match missing {
                OutsideName::Macro(name) => message!("resolve-missing-macro", name),
                OutsideName::Game(name) => message!("resolve-missing-game", name),
            };
            let remedy = Remedy::RestoreName { missing: missing.name().to_owned(), caller: name.clone() };
            return Err(Error::new(message).with_remedy(remedy));
        }
        notation::parse_macro(text, parameters, *dialect, self)
    }
}

impl Vocabulary for SavedVocabulary<'_> {
    fn find(&self, name: &str) -> Option<Callee<'_>> {
        match self.saved.calls.iter().find(|call| call.name() == name)? {
            OutsideName::Macro(_) => self.called(name).map(|called| called.callee()),
            OutsideName::Game(_) => self.context.games.named(name).map(|game| game.callee()),
        }
    }

    fn has_macro(&self, name: &str) -> bool {
        self.saved.calls.iter().any(|call| matches!(call, OutsideName::Macro(called) if called == name))
    }

    fn entries(&self, sheet: Option<&str>) -> Vec<&str> {
        let is_entry = |name| self.called(name).is_some_and(|called| called.source != MacroSource::Saved);
        let calls = self.saved.calls.iter().map(OutsideName::name);
        calls.filter_map(|name| entry_on(sheet, name).filter(|_| is_entry(name))).collect()
    }

    fn names(&self) -> Vec<&str> {
        self.saved.calls.iter().map(OutsideName::name).filter(|name| !self.yields(name)).collect()
    }

    fn yields(&self, name: &str) -> bool {
        self.context.games.yields(name) && !self.has_macro(name)
    }

    fn nicknames(&self, word: &str) -> Vec<(&str, &str)> {
        self.context.games.nicknames(word).collect()
    }

    fn default_game(&self) -> Option<&str> {
        None
    }

    fn languages(&self) -> LineLanguages {
        self.saved.languages
    }

    fn holds(&self, name: &str) -> bool {
        self.has_macro(name) || self.saved.name.rsplit('.').next() == Some(name)
    }

    fn game(&self, name: &str) -> Option<(&str, &Lexicon)> {
        self.context.game(name)
    }
}

impl<'a> Resolver<'a> {
    /// The macro that `name` calls here, unless a nearer name hides it.
    pub(super) fn macro_named(&self, name: &str) -> Option<usize> {
        self.macros.meant(name, self.within).filter(|_| self.scope.get(name).is_none())
    }

    pub(super) fn macro_value(
        &mut self,
        place: usize,
        arguments: &'a [ast::Argument],
        span: Span,
    ) -> Resolved<Typed> {
        let text = &self.macros.all()[place];
        if text.has_choices() {
            return Err(Error::new(message!("resolve-choice-in-macro", name = &text.saved.name))
                .at(span)
                .with_hint(message!("resolve-choice-in-macro-hint", call = text.saved.heading())));
        }
        if !self.used_macros.contains(&place) {
            self.used_macros.push(place);
        }
        let (mut bindings, mut scope) = (Vec::new(), Scope::default());
        for (parameter, argument) in matched(&text.saved, arguments, span)? {
            let value = self.resolve(argument)?;
            let typed = self.share(value, false, &mut bindings);
            scope = scope.with(parameter, Meaning::Value { typed: Box::new(typed), place: None });
        }
        let value = self.inside(place, scope, span, |resolver| {
            for definition in text.definitions() {
                bindings.extend(resolver.define(definition)?);
            }
            text.only_item().map(|item| resolver.resolve(&item.expr)).transpose()
        })?;
        let Some(value) = value else { return Err(no_value(&text.saved, span)) };
        Ok(Typed { span, ..value.under(bindings) })
    }

    /// Runs `inner` in the text of the macro that is called at `span`.
    pub(super) fn inside<T>(
        &mut self,
        place: usize,
        scope: Scope<'a>,
        span: Span,
        inner: impl FnOnce(&mut Self) -> Resolved<T>,
    ) -> Resolved<T> {
        let text = &self.macros.all()[place];
        let name = text.saved.name.as_str();
        if let Some(first) = self.calling.iter().position(|caller| *caller == name) {
            return Err(cycle(&self.calling[first..]).at(span));
        }
        let in_this_macro = |error: Error| text.saved.blamed(error).moved_to(span);
        let terms = text.line.as_ref().map_err(|error| in_this_macro(error.clone()))?.terms;
        // A long sum that starts with another macro deepens the tree, just as brackets do.
        if self.stacked_terms + terms > limits::STACKED_TERMS {
            return Err(Error::limit(message!("resolve-too-many-macro-terms"))
                .at(span)
                .with_hint(message!("resolve-too-many-macro-terms-hint")));
        }
        self.nested(span, |resolver| {
            let scope = std::mem::replace(&mut resolver.scope, scope);
            let (site, within) = (resolver.site.replace(span), resolver.within.replace(place));
            resolver.calling.push(name);
            resolver.stacked_terms += terms;
            let outcome = inner(resolver).map_err(in_this_macro);
            resolver.stacked_terms -= terms;
            resolver.calling.pop();
            (resolver.scope, resolver.site, resolver.within) = (scope, site, within);
            outcome
        })
    }
}

/// Each parameter with its argument.
pub fn matched<'a>(
    called: &'a Macro,
    arguments: &'a [ast::Argument],
    span: Span,
) -> Resolved<impl Iterator<Item = (&'a String, &'a ast::Expr)>> {
    let ordered = match_arguments(&called.name, &called.parameters, called.parameters.len(), arguments)
        .map_err(|error| error.at(span))?;
    Ok(called.parameters.iter().zip(ordered.into_iter().flatten()))
}

/// `chain` starts with the macro that is about to be called again.
fn cycle(chain: &[&str]) -> Error {
    let (name, others) = (chain[0], Joiner::COMMAS.list(chain[1..].iter().copied().map(Message::code)));
    match chain {
        [_] => Error::new(message!("resolve-macro-calls-itself", name))
            .with_hint(message!("resolve-macro-calls-itself-hint")),
        _ => Error::new(message!("resolve-macro-cycle", name, others)).with_remedy(Remedy::BreakMacroCycle),
    }
}

fn no_value(called: &Macro, span: Span) -> Error {
    let name = &called.name;
    Error::new(message!("resolve-macro-not-one-value", name))
        .at(span)
        .with_hint(message!("resolve-macro-not-one-value-hint", call = called.heading()))
}
