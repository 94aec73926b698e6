//! `crit( )`, advantage and a game's rerolls, which change the dice inside them, including those in macros.

use super::bounds::PART_BYTES;
use super::{Binary, Bound, Dice, Expr, FaceKind, Kind, Pool, Resolved, Resolver, Typed};
use crate::notation::{Comparison, Dialect, End, Error, Faces, Modifier, Predicate, Selection, Span, ast};
use crate::wording::message;

/// The changes that apply to the dice being resolved.
#[derive(Clone, Default)]
pub struct Boosts {
    crit: Option<Crit>,
    /// Pending until the first `1d20` in a macro takes it.
    advantage: Option<End>,
    /// The highest face on which each die is rerolled once.
    reroll_limit: Option<Expr>,
}

#[derive(Clone, Copy)]
struct Crit {
    factor: i64,
    /// Names in lower slots were rolled outside the `crit`, and cannot be doubled.
    first_slot: usize,
}

impl<'a> Resolver<'a> {
    pub(super) fn crit(&mut self, inner: &'a ast::Expr, span: Span) -> Resolved<Typed> {
        let outer = self.boosts.crit;
        let factor = Binary::Multiply.apply(outer.map_or(1, |outer| outer.factor), 2)?;
        self.boosts.crit = Some(Crit { factor, first_slot: self.collected.slots });
        let typed = self.resolve(inner);
        self.boosts.crit = outer;
        Ok(Typed { span, ..typed? })
    }

    /// Resolves a number that only says which dice to roll, so that `crit((1d4)d6)` doubles the d6s alone.
    pub(super) fn without_crit<T>(&mut self, inner: impl FnOnce(&mut Self) -> Resolved<T>) -> Resolved<T> {
        let outer = (self.boosts.crit.take(), self.boosts.reroll_limit.take());
        let outcome = inner(self);
        (self.boosts.crit, self.boosts.reroll_limit) = outer;
        outcome
    }

    pub(super) fn doubled(&self, count: Expr) -> Expr {
        let span = count.span;
        match self.boosts.crit {
            Some(crit) => Expr::binary(Binary::Multiply, count, Expr::constant(crit.factor, span), span),
            None => count,
        }
    }

    /// Refuses a name under `crit` whose dice were rolled before it.
    pub(super) fn check_doubles(&self, name: &str, value: &Typed, span: Span) -> Resolved<()> {
        match (self.boosts.crit, &value.value) {
            (
                Some(crit),
                Bound::Scalar(Expr { kind: Kind::Var(slot), .. }) | Bound::Pool(Pool::Var(slot)),
            ) if value.is_random() && slot.0 < crit.first_slot && !self.choosing.made(*slot) => {
                Err(Error::new(message!("resolve-crit-already-rolled", name))
                    .at(span)
                    .with_hint(message!("resolve-crit-already-rolled-hint")))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn check_no_crit(&self, game: &str, span: Span) -> Resolved<()> {
        if self.boosts.crit.is_none() {
            return Ok(());
        }
        Err(Error::new(message!("resolve-crit-of-game", game))
            .at(span)
            .with_hint(message!("resolve-crit-of-game-hint")))
    }

    /// Resolves `inner` with advantage, and fails if it has no `1d20` to apply that to.
    pub(super) fn with_advantage<T>(
        &mut self,
        advantage: Option<End>,
        span: Span,
        inner: impl FnOnce(&mut Self) -> Resolved<T>,
    ) -> Resolved<T> {
        if advantage.is_none() {
            return inner(self);
        }
        let outer = std::mem::replace(&mut self.boosts.advantage, advantage);
        let outcome = inner(self)?;
        if std::mem::replace(&mut self.boosts.advantage, outer).is_some() {
            return Err(Error::new(message!("resolve-advantage-without-d20"))
                .at(span)
                .with_hint(message!("resolve-advantage-without-d20-hint")));
        }
        Ok(outcome)
    }

    /// Resolves `inner` so that each of its dice is rerolled once if it shows `limit` or less.
    pub(super) fn with_rerolls<T>(&mut self, limit: Option<Expr>, inner: impl FnOnce(&mut Self) -> T) -> T {
        let limit = limit.filter(|limit| limit.as_constant() != Some(0));
        let outer = std::mem::replace(&mut self.boosts.reroll_limit, limit);
        let outcome = inner(self);
        self.boosts.reroll_limit = outer;
        outcome
    }

    /// Dice that are written with a reroll keep to that one.
    pub(super) fn apply_rerolls(&mut self, dice: &mut Dice) -> Resolved<()> {
        let has_own = |step: &Modifier<Expr>| matches!(step, Modifier::Reroll { .. } | Modifier::Unique);
        let is_open = dice.kind == FaceKind::Numbers && !dice.steps.iter().any(has_own);
        let Some(limit) = self.boosts.reroll_limit.clone().filter(|_| is_open) else { return Ok(()) };
        self.grow(2 * PART_BYTES, dice.span)?;
        let test = Some(Predicate::Compare(Comparison::AtMost, limit));
        dice.steps.insert(0, Modifier::Reroll { endless: false, test });
        Ok(())
    }

    /// Applies any pending advantage, if these dice are a `1d20` in a macro.
    pub(super) fn apply_advantage(&mut self, written: &ast::Dice, dice: &mut Dice) {
        let (Some(end), Some(within)) = (self.boosts.advantage, self.within) else { return };
        if written.count.plain() != Some(1) || written.plain_faces() != Some(Faces::Sides(20)) {
            return;
        }
        self.boosts.advantage = None;
        let keeps_last = self.macros.all()[within].saved.dialect.is_some_and(Dialect::keeps_last);
        let is_before =
            |step: &Modifier<Expr>| matches!(step, Modifier::Unique) || (keeps_last && step.rolls_again());
        let place = dice.steps.iter().rposition(is_before).map_or(0, |last| last + 1);
        dice.count = self.doubled(Expr::constant(2, dice.count.span));
        dice.steps.insert(place, Modifier::Select(Selection::Keep(end), Expr::constant(1, dice.span)));
    }
}
