//! Calls of games. A script's `let`s become bindings around the call's value, so the roller and the engine
//! need know nothing of games, and another result is only another body under the same bindings.

use std::sync::Arc;

use super::bounds::PART_BYTES;
use super::names::match_arguments;
use super::typed::Randomness;
use super::{Binding, Bound, Expr, Kind, Meaning, Resolved, Resolver, Scope, Slot, Type, Typed, Unary};
use crate::games::{Game, GameResult, HAS_TARGET, Located, Parameter, Phrase};
use crate::notation::lexicon::Role;
use crate::notation::{Error, Span, ast, nearest};
use crate::wording::{Joiner, Message, message};

/// One call of a game in a line. Its expressions can be evaluated once its bindings have been rolled.
#[derive(Clone, Debug)]
pub struct Call {
    pub game: Arc<Game>,
    pub span: Span,
    /// These two slots are bound just before and after the script, so the roller can tell which dice are the game's.
    pub start_marker: Slot,
    pub end_marker: Slot,
    /// One for each of the game's results.
    pub results: Vec<ScalarExpr>,
    pub headline: Vec<Phrase<ScalarExpr>>,
    pub highlight: Option<[Expr; 2]>,
    pub given: SpecialArguments,
    /// Whether the line picks a result that is judged against the target.
    pub is_judged: bool,
    /// The results that the line picks with a dot.
    pub picked: Vec<usize>,
    /// True where the game forbids its reroll.
    pub reroll_barred: Option<Expr>,
}

/// Which of the special arguments a call supplied.
#[derive(Clone, Copy, Debug)]
pub struct SpecialArguments {
    pub has_target: bool,
    /// The parameter that was given a whole roll.
    pub roll: Option<usize>,
}

impl Call {
    /// Whether a result would only be judged against a target that nobody set.
    pub fn hides(&self, result: &GameResult) -> bool {
        result.needs_target && !self.given.has_target
    }

    /// The place of the result that its players ask about.
    #[cfg(feature = "bot")]
    pub fn lead(&self) -> usize {
        if self.hides(&self.game.results[self.game.lead]) { 0 } else { self.game.lead }
    }
}

/// An expression that rolls no dice of its own, with its type.
#[derive(Clone, Debug)]
pub struct ScalarExpr {
    pub expr: Expr,
    pub kind: Type,
}

/// Identifies a value as one result of a game call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    /// Its place among the program's calls.
    pub call: usize,
    pub result: usize,
    pub access: Access,
}

/// How a line reached a game's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// The call itself. An item that is only this reports every result.
    Call,
    /// A `let` name that was bound to the call.
    Name,
    /// One result, picked as in `.glitch`.
    Dot,
}

impl<'a> Resolver<'a> {
    pub(super) fn game(
        &mut self,
        game: &'a Arc<Game>,
        arguments: &'a [ast::Argument],
        span: Span,
    ) -> Resolved<Typed> {
        self.grow(PART_BYTES * (game.parameters.len() + game.results.len()), span)?;
        let callee = game.callee();
        let mut matched = match_arguments(&game.name, &callee.parameters, callee.required, arguments)
            .map_err(|error| error.at(span))?;
        let target = game.lexicon.with(Role::Target);
        let given = SpecialArguments {
            has_target: target.is_some_and(|target| matched[target].is_some()),
            roll: self.place_roll(game, &mut matched)?,
        };
        let replaced = given.roll.and_then(|roll| game.lexicon.inputs[roll].replaces.first());
        let (mut bindings, mut scope) = (Vec::new(), Scope::default());
        if target.is_some() {
            let typed = Typed::scalar(Expr::constant(given.has_target.into(), span), Type::Truth, false);
            scope = scope.with(HAS_TARGET, Meaning::Value { typed: Box::new(typed), place: None });
        }
        for (place, (parameter, argument)) in game.parameters.iter().zip(matched).enumerate() {
            let value = match argument {
                Some(body) if given.roll == Some(place) => {
                    let roll = Meaning::Roll { body, scope: self.scope.clone(), within: self.within };
                    scope = scope.with(&parameter.name, roll);
                    continue;
                }
                None if replaced == Some(&place) => {
                    Typed::scalar(Expr::constant(0, span), Type::Number, false)
                }
                Some(die) if game.lexicon.takes_die(place) => self.die_argument(parameter, die, span)?,
                _ => self.argument(parameter, argument, span)?,
            };
            let typed = self.share(value, false, &mut bindings);
            scope = scope.with(&parameter.name, Meaning::Value { typed: Box::new(typed), place: None });
        }
        let (caller, site) = (std::mem::replace(&mut self.scope, scope), self.site.replace(span));
        let within = self.within.take();
        let played = self.script(game, given, span, bindings).map_err(|error| error.moved_to(span));
        (self.scope, self.site, self.within) = (caller, site, within);
        played
    }

    /// Finds the parameter that was given a whole roll. Dice passed for the first number that a roll replaces
    /// count as that roll, unless another of the replaced parameters was given too.
    fn place_roll(&mut self, game: &Game, matched: &mut [Option<&'a ast::Expr>]) -> Resolved<Option<usize>> {
        let Some(roll) = game.lexicon.with(Role::Roll) else { return Ok(None) };
        let parts = &game.lexicon.inputs[roll].replaces;
        let mut given = parts.iter().filter(|part| matched[**part].is_some());
        let place = match (matched[roll], given.next(), given.next()) {
            (Some(argument), Some(part), _) => {
                let [roll, part] = [roll, *part].map(|place| &game.parameters[place].name);
                return Err(Error::new(message!("resolve-roll-replaces", roll, part))
                    .at(self.placed(argument.span))
                    .with_hint(message!("resolve-roll-replaces-hint")));
            }
            (Some(_), ..) => roll,
            (None, Some(first), None) if Some(first) == parts.first() => *first,
            _ => return Ok(None),
        };
        let Some(argument) = matched[place] else { return Ok(None) };
        let (dice_terms, calls) = (self.dice_terms, self.calls.len());
        self.number(argument, &mut false)?;
        // The roller relies on game calls never nesting.
        let has_call = self.calls.drain(calls..).count() > 0;
        if place != roll && (has_call || self.dice_terms == dice_terms) {
            return Ok(None);
        } else if has_call {
            return Err(Error::new(message!("resolve-game-in-roll", name = &game.parameters[roll].name))
                .at(self.placed(argument.span))
                .with_hint(message!("resolve-game-in-roll-hint")));
        }
        matched.swap(place, roll);
        Ok(Some(roll))
    }

    /// Resolves a roll that was passed to a game, with the caller's names and macros in scope.
    pub(super) fn given_roll(
        &mut self,
        body: &'a ast::Expr,
        scope: Scope<'a>,
        within: Option<usize>,
    ) -> Resolved<Typed> {
        let (script, outer) =
            (std::mem::replace(&mut self.scope, scope), std::mem::replace(&mut self.within, within));
        let rolled = self.resolve(body);
        (self.scope, self.within) = (script, outer);
        rolled
    }

    fn argument(
        &mut self,
        parameter: &Arc<Parameter>,
        argument: Option<&'a ast::Expr>,
        span: Span,
    ) -> Resolved<Typed> {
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
            kind_of(parameter),
            random,
        ))
    }

    /// A sheet's `shooting d8` gives the game eight sides, and is not rolled to find how many.
    fn die_argument(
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

    /// Resolves a game's script. The parameters are already in scope, and bound by `bindings`.
    fn script(
        &mut self,
        game: &'a Arc<Game>,
        given: SpecialArguments,
        span: Span,
        mut bindings: Vec<Binding>,
    ) -> Resolved<Typed> {
        self.grow(game.headline.iter().map(Located::bytes).sum::<usize>() + 4 * PART_BYTES, span)?;
        let start_marker = self.marker(span, &mut bindings);
        for definition in &game.script.parsed {
            bindings.extend(self.define(definition)?);
        }
        let (mut results, mut random) = (Vec::new(), false);
        for result in &game.results {
            let typed = self.name(&result.name, &[], span)?;
            random |= typed.is_random();
            let typed = typed.numbered();
            let kind = typed.kind;
            results.push(ScalarExpr { expr: self.shared_number(typed.into_scalar()?, &mut bindings), kind });
        }
        let headline =
            game.headline.iter().map(|phrase| phrase.parsed.try_map(|part| self.scalar_expr(part)));
        let headline = headline.collect::<Resolved<_>>()?;
        let highlight = match game.highlight.as_ref().map(|faces| &faces.parsed) {
            Some([lowest, highest]) => {
                Some([self.scalar_expr(lowest)?.expr, self.scalar_expr(highest)?.expr])
            }
            None => None,
        };
        let unless = game.reroll.as_ref().and_then(|rule| rule.unless.as_ref());
        let reroll_barred = unless.map(|unless| self.scalar_expr(&unless.parsed)).transpose()?;
        let end_marker = self.marker(span, &mut bindings);
        let first = Typed::scalar(results[0].expr.clone(), results[0].kind, random);
        let played = Played { call: self.calls.len(), result: 0, access: Access::Call };
        self.calls.push(Call {
            game: Arc::clone(game),
            span,
            start_marker,
            end_marker,
            results,
            headline,
            highlight,
            given,
            is_judged: false,
            picked: Vec::new(),
            reroll_barred: reroll_barred.map(|barred| barred.expr),
        });
        Ok(Typed { played: Some(played), span, ..first }.under(bindings))
    }

    pub(super) fn scalar_expr(&mut self, expr: &'a ast::Expr) -> Resolved<ScalarExpr> {
        let typed = self.resolve(expr)?.numbered();
        Ok(ScalarExpr { kind: typed.kind, expr: typed.into_scalar()? })
    }

    fn marker(&mut self, span: Span, bindings: &mut Vec<Binding>) -> Slot {
        let slot = self.new_slot();
        bindings.push(Binding { slot, value: Bound::Scalar(Expr::constant(0, span)) });
        slot
    }

    /// Refuses a text that a game's result never is, which would only ever compare as false.
    pub(super) fn check_possible(&self, result: &Typed, text: &Typed) -> Resolved<()> {
        let (Some(played), Type::Text, Bound::Scalar(written)) = (result.played, text.kind, &text.value)
        else {
            return Ok(());
        };
        let GameResult { name, order, .. } = &*self.calls[played.call].game.results[played.result];
        let Some(text_value) = written.as_constant().map(|raw| &self.texts[raw as usize]) else {
            return Ok(());
        };
        if order.is_empty() || order.contains(text_value) {
            return Ok(());
        }
        let texts = order.iter().map(|text| Message::code(format!("\"{text}\"")));
        Err(Error::new(message!("resolve-impossible-text", name, text = text_value))
            .at(text.span)
            .with_hint(message!("resolve-impossible-text-hint", texts = Joiner::COMMAS.list(texts))))
    }

    /// `of.name`
    pub(super) fn field(&mut self, of: &'a ast::Expr, name: &str, span: Span) -> Resolved<Typed> {
        let of = self.resolve(of)?;
        let dot = self.placed(Span::new(of.span.end.min(span.end), span.end));
        if let Some(place) = of.looped {
            return self.loop_name(of, place, name, span).map_err(|error| error.at(dot));
        }
        let Some(played) = of.played.filter(|played| played.access != Access::Dot) else {
            return Err(Error::new(message!("resolve-dot-without-game", name))
                .at(dot)
                .with_hint(message!("resolve-dot-without-game-hint")));
        };
        let Call { game, results, .. } = &self.calls[played.call];
        let names = || game.results.iter().map(|result| result.name.as_str());
        let Some(result) = names().position(|known| known == name) else {
            let all = message!(
                "resolve-no-such-result-hint",
                results = Joiner::COMMAS.list(names().map(Message::code))
            );
            let hint = nearest(name, names()).map_or(all, |near| message!("error-did-you-mean", name = near));
            return Err(Error::new(message!("resolve-no-such-result", game = &game.name, name))
                .at(dot)
                .with_hint(hint));
        };
        let (ScalarExpr { expr, kind }, random) =
            (results[result].clone(), of.randomness != Randomness::NoDice);
        self.calls[played.call].is_judged |= game.results[result].needs_target;
        self.calls[played.call].picked.push(result);
        let picked = Expr { span, ..of.into_scalar()?.with_body(Expr { span, ..expr }) };
        let played = Played { result, access: Access::Dot, ..played };
        Ok(Typed { played: Some(played), ..Typed::scalar(picked, kind, random) })
    }
}

pub fn kind_of(parameter: &Parameter) -> Type {
    if parameter.is_truth { Type::Truth } else { Type::Number }
}

impl Expr {
    /// Strips the outer `let`s and moves their bindings to `bindings`.
    pub(super) fn unwrapped(mut self, bindings: &mut Vec<Binding>) -> Self {
        while let Kind::Let(own, body) = self.kind {
            bindings.extend(own);
            self = *body;
        }
        self
    }

    /// Another expression under the same `let`s.
    pub(super) fn with_body(self, body: Self) -> Self {
        let mut bindings = Vec::new();
        self.unwrapped(&mut bindings);
        body.under(bindings)
    }
}
