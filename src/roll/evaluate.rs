//! Scalars: arithmetic, names, `if` and loops.

use super::pool::Member;
use super::{LoopRecord, Operands, Rolled, Roller};
use crate::notation::{Alike, Error, Span};
use crate::resolve::{Binding, Bound, Expr, Kind, Logic, Loop, LoopVariable, Pool, Question, Slot};
use crate::wording::message;

/// How many of a loop's steps, and how many loops, are kept for showing.
const RECORDED: usize = 12;

impl Roller<'_> {
    /// An item's value, with the two sides of its outermost operator.
    pub(super) fn item_value(&mut self, expr: &Expr) -> Rolled<(i64, Option<Operands>)> {
        match &expr.kind {
            Kind::Let(bindings, body) => {
                self.bind_all(bindings)?;
                self.item_value(body)
            }
            Kind::Binary(operator, left, right) => {
                let (first_left_term, left) = (self.record.terms.len() as u32, self.scalar(left)?);
                let (first_right_term, right) = (self.record.terms.len() as u32, self.scalar(right)?);
                let value = operator.apply(left, right).map_err(|error| error.at(expr.span))?;
                Ok((value, Some(Operands { left, right, first_left_term, first_right_term })))
            }
            _ => Ok((self.scalar(expr)?, None)),
        }
    }

    pub(super) fn scalar(&mut self, expr: &Expr) -> Rolled<i64> {
        self.budget.charge(8)?;
        let value = match &expr.kind {
            Kind::Const(value) => Ok(*value),
            Kind::Var(slot) => Ok(self.scalars[slot.0]),
            Kind::Unary(operator, inner) => operator.apply(self.scalar(inner)?),
            Kind::Binary(operator, left, right) => operator.apply(self.scalar(left)?, self.scalar(right)?),
            Kind::Logic(logic, left, right) => {
                let left = self.scalar(left)? != 0;
                let decided = left == (*logic == Logic::Or);
                Ok(if decided { left } else { self.scalar(right)? != 0 }.into())
            }
            Kind::Meets(value, test) => {
                self.budget.charge(10 + test.work())?;
                let value = self.scalar(value)?;
                Ok(test.try_map(&mut |number| self.scalar(number))?.meets(value).into())
            }
            Kind::If { condition, then, otherwise } => {
                let branch = if self.scalar(condition)? != 0 { then } else { otherwise };
                self.scalar(branch)
            }
            Kind::Let(bindings, body) => self.bind_all(bindings).and_then(|()| self.scalar(body)),
            Kind::Ask(question, pool) => {
                self.with_pool(pool, |roller, members| roller.answer(question, &members))
            }
            Kind::Loop(repetition) => self.repeat(repetition, expr.span),
            Kind::Choose(choose) => self.choose(choose),
        };
        value.map_err(|error| error.at(expr.span))
    }

    fn answer(&mut self, question: &Question<Expr>, members: &[Member]) -> Rolled<i64> {
        let question = question.try_map(&mut |number| self.scalar(number))?;
        let dice = members.len() as u64;
        if question.is_additive() {
            self.budget.charge(4 * dice + (2 * dice + 1) * question.work())?;
        } else {
            self.budget.charge(dice * 15.max(2 * u64::from((dice + 1).ilog2())))?;
            self.fits(16 * dice)?;
        }
        if let Question::Count(count) = &question {
            members.iter().for_each(|member| self.mark_score(member, count.score(member.value)));
        }
        match question.is_additive() {
            true => question.total(Self::values(members).map(|face| Alike { face, count: 1 })),
            false => question.answer(&Alike::from_faces(Self::values(members)), self.budget),
        }
    }

    pub(super) fn bind_all(&mut self, bindings: &[Binding]) -> Rolled<()> {
        bindings.iter().try_for_each(|binding| self.bind(binding))
    }

    pub(super) fn bind(&mut self, binding: &Binding) -> Rolled<()> {
        match &binding.value {
            Bound::Pool(Pool::Deck(deck)) => self.bind_deck(binding.slot, deck)?,
            value => self.held(value).map(|value| self.hold(binding.slot, value))?,
        }
        self.record_game(binding.slot)
    }

    fn held(&mut self, value: &Bound) -> Rolled<Held> {
        match value {
            Bound::Scalar(expr) => self.scalar(expr).map(Held::Scalar),
            Bound::Pool(pool) => self.with_pool(pool, |roller, members| {
                roller.named += 8 * members.len() as u64;
                roller.fits(0)?;
                Ok(Held::Pool(Self::values(&members).collect()))
            }),
        }
    }

    fn hold(&mut self, slot: Slot, value: Held) {
        match value {
            Held::Scalar(value) => self.scalars[slot.0] = value,
            Held::Pool(dice) => {
                self.named -= 8 * std::mem::replace(&mut self.pools[slot.0], dice).len() as u64
            }
        }
    }

    fn repeat(&mut self, repetition: &Loop, span: Span) -> Rolled<i64> {
        let mut values = Vec::with_capacity(repetition.variables.len());
        self.move_on(repetition, |variable| &variable.start, &mut values)?;
        let shown =
            || repetition.variables.iter().filter(|variable| matches!(variable.start, Bound::Scalar(_)));
        let state = |roller: &Self| shown().map(|variable| roller.scalars[variable.slot.0]).collect();
        let mut early = Vec::new();
        let mut steps = 0;
        loop {
            if early.len() < RECORDED {
                self.budget.charge(30)?;
                early.push(state(self));
            }
            match self.in_round(steps, |roller| roller.step(repetition, &mut values)) {
                Ok(true) => steps += 1,
                Ok(false) => break,
                Err(error) if error.is_limit() && steps > 1_000 => {
                    return Err(Error::of_kind(
                        error.kind().clone(),
                        message!("roll-loop-never-ended", steps, error = error.message()),
                    )
                    .at(span)
                    .with_hint(message!("roll-loop-never-ended-hint")));
                }
                Err(error) => return Err(error),
            }
        }
        if self.record.loops.len() < RECORDED {
            let variables = repetition.variables.len();
            self.budget.charge(100 + 30 * variables as u64)?;
            let names: usize = shown().map(|variable| 64 + variable.name.len()).sum();
            self.charge_record((names + (early.len() + 1) * (48 + 8 * variables)) as u64)?;
            let (names, last) = (shown().map(|variable| variable.name.clone()).collect(), state(self));
            self.record.loops.push(LoopRecord { names, early, last, steps });
        }
        self.scalar(&repetition.result)
    }

    /// Takes one step unless the loop is over, and says whether it did.
    fn step(&mut self, repetition: &Loop, values: &mut Vec<Held>) -> Rolled<bool> {
        if self.scalar(&repetition.until)? != 0 {
            return Ok(false);
        }
        self.bind_all(&repetition.bindings)?;
        self.move_on(repetition, |variable| &variable.next, values).map(|()| true)
    }

    /// Gives all of a loop's variables their new values at once. `values` is scratch space.
    fn move_on(
        &mut self,
        repetition: &Loop,
        new: fn(&LoopVariable) -> &Bound,
        values: &mut Vec<Held>,
    ) -> Rolled<()> {
        for variable in &repetition.variables {
            values.push(self.held(new(variable))?);
        }
        repetition
            .variables
            .iter()
            .zip(values.drain(..))
            .for_each(|(variable, value)| self.hold(variable.slot, value));
        Ok(())
    }
}

/// A value on its way into a variable.
enum Held {
    Scalar(i64),
    Pool(Vec<i64>),
}
