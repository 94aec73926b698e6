//! Calls of games. A script's `let`s become bindings around the call's value, so the roller and the engine
//! need know nothing of games, and another result is only another body under the same bindings.

use std::sync::Arc;

use super::bounds::PART_BYTES;
use super::given_rolls::GivenRoll;
use super::names::match_arguments;
use super::typed::Randomness;
use super::{Binding, Bound, Expr, Kind, Meaning, Resolved, Resolver, Scope, Slot, Standing, Type, Typed};
use crate::games::{Game, GameResult, HAS_TARGET, Located, Phrase};
use crate::notation::lexicon::Role;
use crate::notation::{Error, Span, ast, nearest};
use crate::wording::{Joiner, Message, Phrasebook, message};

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
    /// The lowest and the highest face of each of the game's marks.
    pub marks: Vec<[Expr; 2]>,
    /// Present if the game has a rule for `vs`.
    pub standing: Option<Standing<Expr>>,
    pub given: SpecialArguments,
    /// Whether the line picks a result that is judged against the target.
    pub is_judged: bool,
    /// The results that the line picks with a dot.
    pub picked: Vec<Picked>,
    /// True where the game forbids its reroll.
    pub reroll_barred: Option<Expr>,
}

/// A result that is picked with a dot, and where.
#[derive(Clone, Copy, Debug)]
pub struct Picked {
    pub result: usize,
    pub span: Span,
}

/// Which of the special arguments a call supplied.
#[derive(Clone, Copy, Debug)]
pub struct SpecialArguments {
    pub has_target: bool,
    /// Whether it gave what a result with `only_with` needs.
    pub has_optional_result: bool,
    /// Whether it says how many rolls to add up.
    #[cfg(feature = "bot")]
    pub has_repeats: bool,
    /// The parameter that was given a whole roll.
    pub roll: Option<usize>,
}

impl Call {
    /// Whether a result is absent, or would only be judged against a target that nobody set.
    pub fn hides(&self, result: &GameResult) -> bool {
        self.lacks(result) || (result.needs_target && !self.given.has_target)
    }

    /// Whether a result means nothing without an argument that the call left out.
    pub fn lacks(&self, result: &GameResult) -> bool {
        !result.only_with.is_empty() && !self.given.has_optional_result
    }

    /// The place of the result that its players ask about.
    #[cfg(feature = "bot")]
    pub fn lead(&self) -> usize {
        if self.given.has_repeats || self.hides(&self.game.results[self.game.lead]) {
            0
        } else {
            self.game.lead
        }
    }

    /// The same for an item that repeats the call. Of rolls that the game can add up, players want the sum.
    #[cfg(feature = "bot")]
    pub fn lead_of(&self, repeats: usize) -> usize {
        if repeats > 1 && self.game.lexicon.with(Role::Repeats).is_some() { 0 } else { self.lead() }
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
            has_optional_result: game
                .results
                .iter()
                .flat_map(|result| &result.only_with)
                .any(|place| matched[*place].is_some()),
            #[cfg(feature = "bot")]
            has_repeats: game.lexicon.with(Role::Repeats).is_some_and(|repeats| matched[repeats].is_some()),
            roll: self.place_roll(game, &mut matched)?,
        };
        let mut rolls = self.named_rolls(game, &matched)?;
        rolls.extend(given.roll);
        let replaced: Vec<_> =
            rolls.iter().filter_map(|roll| game.lexicon.inputs[*roll].replaces.first()).collect();
        let (mut bindings, mut scope) = (Vec::new(), Scope::default());
        if target.is_some() {
            let typed = Typed::scalar(Expr::constant(given.has_target.into(), span), Type::Truth, false);
            scope = scope.with(HAS_TARGET, Meaning::Value { typed: Box::new(typed), place: None });
        }
        for (place, (parameter, argument)) in game.parameters.iter().zip(matched).enumerate() {
            let value = match argument {
                Some(body) if rolls.contains(&place) => {
                    let limit = game.lexicon.inputs[place].reroll_limit;
                    let reroll_limit = limit.map(|limit| game.parameters[limit].name.as_str());
                    let roll =
                        GivenRoll { body, scope: self.scope.clone(), within: self.within, reroll_limit };
                    scope = scope.with(&parameter.name, Meaning::Roll(roll));
                    continue;
                }
                None if replaced.contains(&&place) => {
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
        let was_built_in = std::mem::replace(
            &mut self.collected.own_texts.is_in_built_in_game,
            game.phrasebook() != Phrasebook::NONE,
        );
        let played = self.script(game, given, span, bindings).map_err(|error| error.moved_to(span));
        self.collected.own_texts.is_in_built_in_game = was_built_in;
        (self.scope, self.site, self.within) = (caller, site, within);
        played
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
        if self.allows_moves {
            self.allow_move(game, start_marker, span, &mut bindings)?;
        }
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
        let highlight = game.highlight.as_ref().map(|faces| self.marked_faces(faces)).transpose()?;
        let marks = game.marks.iter().map(|mark| self.marked_faces(&mark.faces)).collect::<Resolved<_>>()?;
        let unless = game.reroll.as_ref().and_then(|rule| rule.unless.as_ref());
        let reroll_barred = unless.map(|unless| self.scalar_expr(&unless.parsed)).transpose()?;
        let standing =
            game.vs.as_ref().map(|rule| self.standing(rule, &results[0].expr, &mut bindings)).transpose()?;
        let end_marker = self.marker(span, &mut bindings);
        let first = Typed::scalar(results[0].expr.clone(), results[0].kind, random);
        let played = Played { call: self.collected.calls.len(), result: 0, access: Access::Call };
        self.collected.calls.push(Call {
            game: Arc::clone(game),
            span,
            start_marker,
            end_marker,
            results,
            headline,
            highlight,
            marks,
            standing,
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

    fn marked_faces(&mut self, faces: &'a Located<[ast::Expr; 2]>) -> Resolved<[Expr; 2]> {
        let [lowest, highest] = &faces.parsed;
        Ok([self.scalar_expr(lowest)?.expr, self.scalar_expr(highest)?.expr])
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
        let game = &self.collected.calls[played.call].game;
        let GameResult { name, order, .. } = &*game.results[played.result];
        let Some(text_value) = written.as_constant().map(|raw| &self.collected.texts[raw as usize]) else {
            return Ok(());
        };
        if order.is_empty() || order.contains(text_value) {
            return Ok(());
        }
        let texts = order.iter().map(|text| game.phrasebook().outcome(text));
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
        let Call { game, results, .. } = &self.collected.calls[played.call];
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
        if self.collected.calls[played.call].lacks(&game.results[result]) {
            let parameter = &game.parameters[game.results[result].only_with[0]].name;
            return Err(Error::new(message!("resolve-result-needs-argument", name, parameter))
                .at(dot)
                .with_hint(message!("resolve-result-needs-argument-hint", parameter)));
        }
        let (ScalarExpr { expr, kind }, random) =
            (results[result].clone(), of.randomness != Randomness::NoDice);
        self.collected.calls[played.call].is_judged |= game.results[result].needs_target;
        self.collected.calls[played.call].picked.push(Picked { result, span });
        let picked = Expr { span, ..of.into_scalar()?.with_body(Expr { span, ..expr }) };
        let played = Played { result, access: Access::Dot, ..played };
        Ok(Typed { played: Some(played), ..Typed::scalar(picked, kind, random) })
    }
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
