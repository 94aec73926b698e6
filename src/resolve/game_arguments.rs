//! The arguments of a call of a game, each held to what its parameter accepts.

use std::sync::Arc;

use super::{Expr, Resolved, Resolver, Type, Typed, Unary, Value};
use crate::games::Parameter;
use crate::notation::lexicon::Listed;
use crate::notation::{Error, Predicate, Run, Span, ast};
use crate::wording::message;

impl<'a> Resolver<'a> {
    pub(super) fn argument(
        &mut self,
        parameter: &Arc<Parameter>,
        argument: Option<&'a ast::Expr>,
        span: Span,
    ) -> Resolved<Typed> {
        if let Some(texts) = parameter.texts() {
            return self.text_argument(parameter, texts, argument, span);
        }
        let mut random = false;
        let number = match argument {
            Some(argument) => self.number(argument, &mut random)?,
            None => Expr::constant(parameter.default.unwrap_or_default(), span),
        };
        let place = number.span;
        if let Some(value) = number.as_constant() {
            parameter.check(value).map_err(|error| error.at(place))?;
        }
        Ok(Typed::scalar(
            Expr::unary(Unary::Within(Arc::clone(parameter)), number, place),
            parameter.kind(),
            random,
        ))
    }

    /// A sheet's `shooting d8` gives the game eight sides, and is not rolled to find how many.
    pub(super) fn die_argument(
        &mut self,
        parameter: &Arc<Parameter>,
        argument: &'a ast::Expr,
        span: Span,
    ) -> Resolved<Typed> {
        let entry = match &argument.bare().kind {
            ast::Kind::Call(name, _) => {
                self.macro_named(name).map(|place| self.macros.all()[place].saved.clone())
            }
            _ => None,
        };
        let Some(entry) = entry.filter(|entry| entry.source != super::MacroSource::Saved) else {
            return self.argument(parameter, Some(argument), span);
        };
        let (text, place) = (entry.text.to_lowercase(), self.placed(argument.span));
        let sides = text.strip_prefix('1').unwrap_or(&text).strip_prefix('d');
        if let Some(sides) = sides.and_then(|sides| sides.trim_end_matches('!').parse().ok()) {
            parameter.check(sides).map_err(|error| error.at(place))?;
            return Ok(Typed::scalar(Expr::constant(sides, place), Type::Number, false));
        }
        let value = self.argument(parameter, Some(argument), span)?;
        if value.is_random() {
            return Err(Error::new(message!("resolve-entry-not-die", name = &entry.name))
                .at(place)
                .with_hint(message!("resolve-entry-not-die-hint")));
        }
        Ok(value)
    }

    fn text_argument(
        &mut self,
        parameter: &Arc<Parameter>,
        texts: &[String],
        argument: Option<&'a ast::Expr>,
        span: Span,
    ) -> Resolved<Typed> {
        let known = texts.iter().map(|text| self.text(text, span)).collect::<Resolved<Vec<_>>>()?;
        let constant =
            |place: usize, span| Typed::scalar(Expr::constant(known[place], span), Type::Text, false);
        let Some(argument) = argument else {
            return Ok(constant(parameter.default.unwrap_or_default() as usize, span));
        };
        let given = self.resolve(argument)?;
        let (place, random) = (given.span, given.is_random());
        if given.kind != Type::Text {
            return Err(parameter.wrong_text(None).at(place));
        }
        let mut bindings = Vec::new();
        let text = self.shared_number(given.into_scalar()?, &mut bindings);
        if let Some(raw) = text.as_constant() {
            let typed = self.collected.texts[raw as usize].to_lowercase();
            let found = texts.iter().position(|own| *own == typed);
            let found = found.ok_or_else(|| parameter.wrong_text(Some(&typed)).at(place))?;
            return Ok(constant(found, place).under(bindings));
        }
        let runs = known.iter().map(|raw| Run { first: Expr::constant(*raw, place), last: None });
        let is_listed = Expr::meets(text.clone(), Predicate::Set(runs.collect()), place);
        let refused = Expr::unary(Unary::Within(Arc::clone(parameter)), text.clone(), place);
        Ok(Typed::scalar(Expr::choice(is_listed, text, refused, place), Type::Text, random).under(bindings))
    }
}

impl Parameter {
    pub fn kind(&self) -> Type {
        match self.texts() {
            Some(_) => Type::Text,
            None if self.is_truth => Type::Truth,
            None => Type::Number,
        }
    }

    pub fn default_value(&self) -> Option<Value> {
        self.default.map(|default| match self.texts() {
            Some(texts) => Value::Text(texts[default as usize].clone()),
            None if self.is_truth => Value::Truth(default != 0),
            None => Value::Number(default),
        })
    }

    /// Empty unless the file lists them.
    pub fn listed_values(&self) -> Vec<Value> {
        match &self.values {
            Some(Listed::Numbers(numbers)) => numbers.iter().copied().map(Value::Number).collect(),
            _ => self.texts().unwrap_or_default().iter().cloned().map(Value::Text).collect(),
        }
    }
}
