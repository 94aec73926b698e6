//! Resolves a line's names, items and condition. A macro of several rolls is spliced in among them.

use super::loops::Standing;
use super::macro_calls::matched;
use super::program::SyntaxRef;
use super::{Binding, Bound, Expr, Gate, Item, Kind, Meaning, Named, Resolved, Resolver, Scope, Type};
use crate::notation::{Error, Span, ast, limits};
use crate::wording::{Language, message};

#[derive(Default)]
pub struct LineParts {
    pub names: Vec<Named>,
    pub items: Vec<Item>,
    pub gate: Option<Gate>,
}

impl<'a> Resolver<'a> {
    pub(super) fn statements(
        &mut self,
        statements: &'a [ast::Statement],
        parts: &mut LineParts,
    ) -> Resolved<()> {
        let first_item = parts.items.len();
        for (statement, kind) in statements.iter().enumerate() {
            let written = SyntaxRef { within: self.within, statement, argument: None };
            self.start_statement();
            match kind {
                ast::Statement::Definition(definition) => {
                    self.choosing.item = first_item;
                    if definition.parameters.is_none() {
                        self.loops.stands_alone(&definition.value, Standing::Name);
                    }
                    let bindings = self.define_at(definition, Some(parts.names.len()), true)?;
                    self.add_name(
                        &definition.name,
                        self.kind_of(&definition.name),
                        bindings,
                        written,
                        parts,
                    )?;
                }
                ast::Statement::Given(condition) => {
                    let gate = self.gate(condition, &parts.names)?;
                    if parts.gate.replace(gate).is_some() {
                        return Err(Error::new(message!("resolve-second-given"))
                            .at(condition.span)
                            .with_hint(message!("resolve-split-line")));
                    }
                }
                ast::Statement::Item(item) => self.add_item(item, written, parts)?,
            }
        }
        Ok(())
    }

    fn start_statement(&mut self) {
        self.used.clear();
        self.used_macros.clear();
        self.size.start_statement();
    }

    /// The name's own binding is the last of `bindings`.
    fn add_name(
        &mut self,
        name: &str,
        kind: Type,
        bindings: Vec<Binding>,
        written: SyntaxRef,
        parts: &mut LineParts,
    ) -> Resolved<()> {
        self.use_earlier_draws(&parts.names, self.site.unwrap_or_default())?;
        let each = size_of::<Named>() + name.len() + 8 * (self.used.len() + self.used_macros.len());
        self.grow(each * bindings.len(), self.site.unwrap_or_default())?;
        let last = bindings.len().saturating_sub(1);
        parts.names.extend(bindings.into_iter().enumerate().map(|(place, binding)| Named {
            name: name.to_owned(),
            kind,
            binding,
            is_inner: place < last,
            uses: self.used.clone(),
            macros: self.used_macros.clone(),
            written,
        }));
        Ok(())
    }

    fn add_item(&mut self, item: &'a ast::Item, written: SyntaxRef, parts: &mut LineParts) -> Resolved<()> {
        let (mut label, mut meaning) = (item.label.clone(), written);
        if let ast::Kind::Call(name, arguments) = &item.expr.unfavoured().0.kind
            && let Some(place) = self.macro_named(name)
        {
            for inner in self.macros.wrapped(place) {
                let Some((inner, only)) = inner else {
                    return self.add_macro(place, item, arguments, written, parts);
                };
                let statement = self.macros.all()[inner].statements().len() - 1;
                meaning = SyntaxRef { within: Some(inner), statement, argument: None };
                label = label.or_else(|| only.label.clone());
            }
        }
        let span = self.placed(item.expr.span);
        if parts.items.len() == limits::ITEMS {
            return Err(Error::limit(message!("resolve-too-many-items"))
                .at(span)
                .with_hint(message!("resolve-split-line")));
        }
        self.choosing.item = parts.items.len();
        self.loops.stands_alone(&item.expr, Standing::Item);
        let typed = self.resolve(&item.expr)?;
        let typed = self.face_text(typed)?.numbered();
        self.use_earlier_draws(&parts.names, span)?;
        let counted = (typed.kind == Type::Symbols).then(|| self.count_fix(&item.expr)).flatten();
        let (kind, versus, played) = (typed.kind, typed.versus.clone(), typed.played);
        parts.items.push(Item {
            label,
            repeats: item.repeats,
            is_random: typed.is_random(),
            value: typed.into_scalar().map_err(|error| error.with_fixes(counted))?,
            kind,
            ties: versus.as_ref().map(|versus| versus.ties),
            ruling: versus.as_ref().and_then(|versus| versus.ruling.clone()),
            played,
            opposed: versus.map(|versus| versus.sides).unwrap_or_default(),
            span,
            uses: std::mem::take(&mut self.used),
            macros: std::mem::take(&mut self.used_macros),
            statement: written.statement,
            written,
            meaning,
        });
        Ok(())
    }

    /// An item that is a call of a macro with several items, repeats or a `given`.
    fn add_macro(
        &mut self,
        place: usize,
        call: &'a ast::Item,
        arguments: &'a [ast::Argument],
        written: SyntaxRef,
        parts: &mut LineParts,
    ) -> Resolved<()> {
        let span = self.placed(call.expr.span);
        for _ in 0..call.repeats {
            let (names, items) = (parts.names.len(), parts.items.len());
            let scope = self.add_arguments(place, arguments, span, written, parts)?;
            let statements = self.macros.all()[place].statements();
            self.with_advantage(call.expr.unfavoured().1, span, |resolver| {
                resolver.inside(place, scope, span, |resolver| resolver.statements(statements, parts))
            })?;
            let added = &mut parts.items[items..];
            let alone = added.len() == 1;
            for item in added.iter_mut() {
                item.statement = written.statement;
                item.label = match (&call.label, item.label.take()) {
                    (Some(outer), Some(own)) if !alone => {
                        // CSV and stored lines hold it.
                        Some(
                            Language::ENGLISH
                                .scope(|| message!("resolve-macro-item-label", outer, own).to_string()),
                        )
                    }
                    (outer, own) => outer.clone().or(own),
                };
            }
            // A name is rolled once per line. So a macro with rolled names is expanded for each repeat, and
            // any other just has its items repeated.
            if !parts.names[names..].iter().any(|named| rolls(&named.binding)) {
                return repeat(added, call.repeats).map_err(|error| error.at(span));
            }
        }
        Ok(())
    }

    /// Makes names of a macro's arguments, so that each is rolled once for all of its items.
    fn add_arguments(
        &mut self,
        place: usize,
        arguments: &'a [ast::Argument],
        span: Span,
        call: SyntaxRef,
        parts: &mut LineParts,
    ) -> Resolved<Scope<'a>> {
        let mut scope = Scope::default();
        for (parameter, argument) in matched(&self.macros.all()[place].saved, arguments, span)? {
            self.start_statement();
            let (value, mut bindings) = (self.resolve(argument)?, Vec::new());
            let typed = self.share(value, true, &mut bindings);
            let argument = arguments.iter().position(|given| std::ptr::eq(&given.value, argument));
            self.add_name(parameter, typed.kind, bindings, SyntaxRef { argument, ..call }, parts)?;
            scope = scope.with(
                parameter,
                Meaning::Value { typed: Box::new(typed), place: Some(parts.names.len() - 1) },
            );
        }
        Ok(scope)
    }

    fn gate(&mut self, condition: &'a ast::Expr, names: &[Named]) -> Resolved<Gate> {
        let resolved = self.resolve(condition)?.into_number()?;
        let span = self.placed(condition.span);
        self.use_earlier_draws(names, span)?;
        let Some(last) = self.used.iter().max() else {
            return Err(Error::new(message!("resolve-given-without-name"))
                .at(span)
                .with_hint(message!("resolve-given-without-name-hint")));
        };
        Ok(Gate { after: last + 1, condition: resolved, span, macros: std::mem::take(&mut self.used_macros) })
    }
}

fn rolls(binding: &Binding) -> bool {
    !matches!(binding.value, Bound::Scalar(Expr { kind: Kind::Const(_) | Kind::Var(_), .. }))
}

fn repeat(items: &mut [Item], times: usize) -> Resolved<()> {
    for item in items {
        item.repeats *= times;
        if item.repeats > limits::REPEATS as usize {
            return Err(Error::limit(message!("resolve-too-many-repeats"))
                .with_hint(message!("resolve-too-many-repeats-hint")));
        }
    }
    Ok(())
}
