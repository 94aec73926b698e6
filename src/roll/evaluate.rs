//! Scalars: arithmetic, names, `if` and loops.

use super::pool::Member;
use super::{LoopRecord, Operands, Rolled, Roller};
use crate::notation::{Error, Span};
use crate::resolve::{Binding, Bound, Expr, Kind, Logic, Loop, Question};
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
            self.fits(8 * dice)?;
        }
        if let Question::Count(count) = &question {
            members.iter().for_each(|member| self.mark_score(member, count.score(member.value)));
        }
        question.answer(Self::values(members))
    }

    pub(super) fn bind_all(&mut self, bindings: &[Binding]) -> Rolled<()> {
        bindings.iter().try_for_each(|binding| self.bind(binding))
    }

    pub(super) fn bind(&mut self, binding: &Binding) -> Rolled<()> {
        match &binding.value {
            Bound::Scalar(expr) => self.scalars[binding.slot.0] = self.scalar(expr)?,
            Bound::Pool(pool) => self.with_pool(pool, |roller, members| {
                let (before, now) = (roller.pools[binding.slot.0].len() as u64, members.len() as u64);
                roller.named = roller.named - 8 * before + 8 * now;
                roller.fits(0)?;
                roller.pools[binding.slot.0] = Self::values(&members).collect();
                Ok(())
            })?,
        }
        self.record_game(binding.slot)
    }

    fn repeat(&mut self, repetition: &Loop, span: Span) -> Rolled<i64> {
        let variables = &repetition.variables;
        let mut state =
            variables.iter().map(|variable| self.scalar(&variable.start)).collect::<Rolled<Vec<_>>>()?;
        let mut early = Vec::new();
        let mut steps = 0;
        loop {
            if early.len() < RECORDED {
                self.budget.charge(30)?;
                early.push(state.clone());
            }
            match self.in_round(steps, |roller| roller.step(repetition, &mut state)) {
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
            self.budget.charge(100 + 30 * variables.len() as u64)?;
            let names: usize = variables.iter().map(|variable| 64 + variable.name.len()).sum();
            self.charge_record((names + (early.len() + 1) * (48 + 8 * variables.len())) as u64)?;
            let names = variables.iter().map(|variable| variable.name.clone()).collect();
            self.record.loops.push(LoopRecord { names, early, last: state, steps });
        }
        self.scalar(&repetition.result)
    }

    /// Takes one step unless the loop is over, and says whether it did.
    fn step(&mut self, repetition: &Loop, state: &mut [i64]) -> Rolled<bool> {
        for (variable, value) in repetition.variables.iter().zip(&*state) {
            self.set(variable.slot, *value);
        }
        if self.scalar(&repetition.until)? != 0 {
            return Ok(false);
        }
        self.bind_all(&repetition.bindings)?;
        for (variable, value) in repetition.variables.iter().zip(state) {
            *value = self.scalar(&variable.next)?;
        }
        Ok(true)
    }
}
