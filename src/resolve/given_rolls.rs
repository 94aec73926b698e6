//! A game's arguments that are whole rolls, which its script makes anew each time that it names one.

use super::{Resolved, Resolver, Scope, Typed};
use crate::games::Game;
use crate::notation::lexicon::Role;
use crate::notation::{Error, Span, ast};
use crate::wording::message;

#[derive(Clone)]
pub struct GivenRoll<'a> {
    pub body: &'a ast::Expr,
    pub scope: Scope<'a>,
    /// The macro that it was written in.
    pub within: Option<usize>,
    /// The script's name for the highest face on which each of its dice is rerolled once.
    pub reroll_limit: Option<&'a str>,
}

/// What an argument has in it.
#[derive(Clone, Copy, PartialEq)]
enum Content {
    Numbers,
    Dice,
    GameCall,
}

impl<'a> Resolver<'a> {
    /// Finds the parameter that was given a whole roll. Dice passed for the first number that a roll replaces
    /// count as that roll, unless another of the replaced parameters was given too.
    pub(super) fn place_roll(
        &mut self,
        game: &Game,
        matched: &mut [Option<&'a ast::Expr>],
    ) -> Resolved<Option<usize>> {
        let Some(roll) = game.lexicon.with(Role::Roll) else { return Ok(None) };
        if self.is_roll_given(game, roll, matched)? {
            return Ok(Some(roll));
        }
        let Some((&first, others)) = game.lexicon.inputs[roll].replaces.split_first() else {
            return Ok(None);
        };
        match matched[first].filter(|_| others.iter().all(|part| matched[*part].is_none())) {
            Some(argument) if self.content(argument)? == Content::Dice => {
                matched.swap(first, roll);
                Ok(Some(roll))
            }
            _ => Ok(None),
        }
    }

    /// The places of the named rolls that were given.
    pub(super) fn named_rolls(
        &mut self,
        game: &Game,
        matched: &[Option<&'a ast::Expr>],
    ) -> Resolved<Vec<usize>> {
        let mut given = Vec::new();
        for roll in game.lexicon.all_with(Role::NamedRoll) {
            given.extend(self.is_roll_given(game, roll, matched)?.then_some(roll));
        }
        Ok(given)
    }

    /// Refuses a roll that calls a game, or that stands beside a number that it replaces.
    fn is_roll_given(
        &mut self,
        game: &Game,
        roll: usize,
        matched: &[Option<&'a ast::Expr>],
    ) -> Resolved<bool> {
        let Some(argument) = matched[roll] else { return Ok(false) };
        let (name, place) = (&game.parameters[roll].name, self.placed(argument.span));
        if let Some(part) = game.lexicon.inputs[roll].replaces.iter().find(|part| matched[**part].is_some()) {
            let part = &game.parameters[*part].name;
            return Err(Error::new(message!("resolve-roll-replaces", roll = name, part))
                .at(place)
                .with_hint(message!("resolve-roll-replaces-hint")));
        } else if self.content(argument)? == Content::GameCall {
            return Err(Error::new(message!("resolve-game-in-roll", name))
                .at(place)
                .with_hint(message!("resolve-game-in-roll-hint")));
        }
        Ok(true)
    }

    fn content(&mut self, argument: &'a ast::Expr) -> Resolved<Content> {
        let (dice_terms, calls) = (self.dice_terms, self.collected.calls.len());
        self.number(argument, &mut false)?;
        // The roller relies on game calls never nesting.
        Ok(match self.collected.calls.drain(calls..).count() {
            0 if self.dice_terms == dice_terms => Content::Numbers,
            0 => Content::Dice,
            _ => Content::GameCall,
        })
    }

    /// Resolves a roll that was passed to a game, with the caller's names and macros in scope.
    pub(super) fn given_roll(&mut self, roll: GivenRoll<'a>, span: Span) -> Resolved<Typed> {
        let limit = roll.reroll_limit.map(|name| {
            self.without_crit(|resolver| resolver.name(name, &[], span)).and_then(Typed::into_number)
        });
        let limit = limit.transpose()?;
        let (script, outer) = (
            std::mem::replace(&mut self.scope, roll.scope),
            std::mem::replace(&mut self.within, roll.within),
        );
        let was_built_in = std::mem::take(&mut self.collected.own_texts.is_in_built_in_game);
        let rolled = self.with_rerolls(limit, |resolver| resolver.resolve(roll.body));
        self.collected.own_texts.is_in_built_in_game = was_built_in;
        (self.scope, self.within) = (script, outer);
        rolled
    }
}
