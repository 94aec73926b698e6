//! Copies a value's tree, with a variable in place of each of the player's terms and without unused names.

use std::convert::Infallible;

use super::hand::Hand;
use super::uses::Needed;
use crate::notation::{Modifier, Predicate};
use crate::resolve::{Binding, Bound, Deck, Dice, Each, Expr, Kind, Loop, LoopVariable, Pool, Slot};

pub struct Rewriter<'r, 'a> {
    pub hand: &'r Hand<'a>,
    pub needed: &'r Needed<'a>,
}

/// The variable that holds a term's dice.
pub fn slot_of(hand: &Hand, term: usize) -> Slot {
    Slot(hand.program.slots + term)
}

impl Rewriter<'_, '_> {
    pub fn bindings<'b>(&self, bindings: impl IntoIterator<Item = &'b Binding>) -> Vec<Binding> {
        bindings.into_iter().filter(|binding| self.needed.has(binding)).map(|own| self.binding(own)).collect()
    }

    fn binding(&self, Binding { slot, value }: &Binding) -> Binding {
        Binding { slot: *slot, value: self.bound(value) }
    }

    fn bound(&self, value: &Bound) -> Bound {
        match value {
            Bound::Scalar(expr) => Bound::Scalar(self.expr(expr)),
            Bound::Pool(pool) => Bound::Pool(self.pool(pool)),
        }
    }

    pub fn expr(&self, expr: &Expr) -> Expr {
        let part = |expr: &Expr| Box::new(self.expr(expr));
        let kind = match &expr.kind {
            // A line with a choice is refused before this.
            Kind::Const(_) | Kind::Var(_) | Kind::Choose(_) => expr.kind.clone(),
            Kind::Unary(operator, inner) => Kind::Unary(operator.clone(), part(inner)),
            Kind::Binary(operator, left, right) => Kind::Binary(*operator, part(left), part(right)),
            Kind::Logic(logic, left, right) => Kind::Logic(*logic, part(left), part(right)),
            Kind::Meets(value, test) => Kind::Meets(part(value), self.test(test)),
            Kind::If { condition, then, otherwise } => {
                Kind::If { condition: part(condition), then: part(then), otherwise: part(otherwise) }
            }
            Kind::Let(bindings, body) => return self.expr(body).under(self.bindings(bindings)),
            Kind::Ask(question, pool) => {
                let Ok(question) = question.try_map(&mut |number| self.number(number));
                Kind::Ask(Box::new(question), Box::new(self.pool(pool)))
            }
            Kind::Loop(repetition) => Kind::Loop(self.repetition(repetition)),
        };
        Expr::new(kind, expr.span)
    }

    fn number(&self, expr: &Expr) -> Result<Expr, Infallible> {
        Ok(self.expr(expr))
    }

    fn test(&self, test: &Predicate<Expr>) -> Box<Predicate<Expr>> {
        let Ok(test) = test.try_map(&mut |number| self.number(number));
        Box::new(test)
    }

    fn repetition(&self, Loop { variables, until, bindings, result }: &Loop) -> Box<Loop> {
        let variable = |LoopVariable { name, slot, start, next }: &LoopVariable| LoopVariable {
            name: name.clone(),
            slot: *slot,
            start: self.bound(start),
            next: self.bound(next),
        };
        Box::new(Loop {
            variables: variables.iter().map(variable).collect(),
            until: self.expr(until),
            bindings: bindings.iter().map(|binding| self.binding(binding)).collect(),
            result: self.expr(result),
        })
    }

    fn pool(&self, pool: &Pool) -> Pool {
        let part = |pool: &Pool| Box::new(self.pool(pool));
        match pool {
            Pool::Dice(dice) => self.dice(dice),
            // A line that draws cards is refused before this.
            Pool::Var(_) | Pool::Left(_) | Pool::Draw(_) => pool.clone(),
            Pool::Deck(deck) => {
                let Ok(faces) = deck.faces.try_map(&mut |face| self.number(face));
                Pool::Deck(Box::new(Deck { faces, span: deck.span }))
            }
            Pool::Range(ends) => Pool::Range(Box::new(ends.each_ref().map(|end| self.expr(end)))),
            Pool::Each(each) => Pool::Each(Box::new(Each {
                slot: each.slot,
                pool: self.pool(&each.pool),
                body: self.expr(&each.body),
            })),
            Pool::Numbers(pool) => Pool::Numbers(part(pool)),
            Pool::One(number) => Pool::One(self.expr(number)),
            Pool::Repeat { times, each } => Pool::Repeat { times: self.expr(times), each: self.expr(each) },
            Pool::Union(parts) => Pool::Union(parts.iter().map(|pool| self.pool(pool)).collect()),
            Pool::Select(selection, number, pool) => Pool::Select(*selection, self.expr(number), part(pool)),
            Pool::Clamp(bound, limit, pool) => Pool::Clamp(*bound, self.expr(limit), part(pool)),
            Pool::Filter { pool, test, wanted } => {
                Pool::Filter { pool: part(pool), test: self.test(test), wanted: *wanted }
            }
            Pool::Shared { pool, other, wanted } => {
                Pool::Shared { pool: part(pool), other: part(other), wanted: *wanted }
            }
            Pool::Cancel { pool, other } => Pool::Cancel { pool: part(pool), other: part(other) },
            Pool::Winning { pool, other } => Pool::Winning { pool: part(pool), other: part(other) },
            Pool::Sets(pool) => Pool::Sets(part(pool)),
            Pool::If { condition, then, otherwise } => {
                Pool::If { condition: self.expr(condition), then: part(then), otherwise: part(otherwise) }
            }
            Pool::Let(bindings, pool) => Pool::Let(self.bindings(bindings), part(pool)),
        }
    }

    fn dice(&self, dice: &Dice) -> Pool {
        let Some(term) = self.hand.term_of(dice) else {
            let Ok(faces) = dice.faces.try_map(&mut |face| self.number(face));
            let Ok(steps) = dice.steps.iter().map(|step| step.try_map(&mut |own| self.number(own))).collect();
            let (count, tag) = (self.expr(&dice.count), dice.tag.clone());
            return Pool::Dice(Box::new(Dice { count, faces, steps, tag, ..*dice }));
        };
        let apply = |pool, step: &Modifier<Expr>| match step {
            Modifier::Select(selection, number) => {
                Pool::Select(*selection, self.expr(number), Box::new(pool))
            }
            Modifier::Clamp(bound, limit) => Pool::Clamp(*bound, self.expr(limit), Box::new(pool)),
            _ => pool,
        };
        self.hand.terms[term].later_steps().iter().fold(Pool::Var(slot_of(self.hand, term)), apply)
    }
}
