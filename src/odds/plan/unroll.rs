//! Writes out `each` over a short range, where the line only adds it up, counts it or takes its greatest.
//!
//! `max(each(f in 1..10: f * count(q, f)))` is then ten questions about `q`, which one walk can answer.

use super::lower::Lowering;
use super::scope::Lowered;
use super::{Addend, Node, Op};
use crate::notation::{Count, End, Selection, Span};
use crate::resolve::{self, Binary, Expr, Pool, Question};

const LONGEST: u64 = 40;

impl<'a> Lowering<'a> {
    #[inline(never)]
    pub(super) fn unrolled(
        &mut self,
        question: &'a Question<Expr>,
        pool: &'a Pool,
        span: Span,
    ) -> Lowered<Option<Node>> {
        let (extreme, each) = match (question, pool) {
            (Question::Sum, Pool::Select(Selection::Keep(end), number, each))
                if number.as_constant() == Some(1) =>
            {
                (Some(if *end == End::Highest { Binary::Max } else { Binary::Min }), &**each)
            }
            (Question::Sum | Question::Count(Count { miss: None, double: None, .. }), each) => (None, each),
            _ => return Ok(None),
        };
        let Pool::Each(each) = each else { return Ok(None) };
        let Pool::Range(ends) = &each.pool else { return Ok(None) };
        let Some((first, last)) = ends[0].as_constant().zip(ends[1].as_constant()) else { return Ok(None) };
        let parts: Vec<_> = resolve::Node::Pool(pool).descendants().collect();
        self.pay(60 * parts.len())?;
        // A name that is bound within it would be bound many times over.
        let binds = |part: &resolve::Node| {
            part.is_loop() || !part.bindings().is_empty() || self.replaced.contains_key(&part.address())
        };
        let eaches = parts.iter().filter(|part| matches!(part, resolve::Node::Pool(Pool::Each(_))));
        let asks_named_pool = parts.iter().any(|part| matches!(part, resolve::Node::Pool(Pool::Var(_))));
        if first > last
            || first.abs_diff(last) >= LONGEST
            || !asks_named_pool
            || parts.iter().any(binds)
            || eaches.count() > 1
        {
            return Ok(None);
        }
        let test = match question {
            Question::Count(count) => Some(count.hit.try_map(&mut |number| self.operand(number))?),
            _ => None,
        };
        if test.as_ref().is_some_and(|test| test.most() != 1) {
            return Ok(None);
        }
        let mut terms = Vec::new();
        for value in first..=last {
            self.constants.insert(each.slot, value);
            let term = self.scalar(&each.body)?;
            terms.push(match test.clone() {
                Some(test) => Node::new(Op::Meets(Box::new(term), test), span),
                None => term,
            });
        }
        self.constants.remove(&each.slot);
        Ok(match extreme {
            Some(operator) => terms
                .into_iter()
                .reduce(|left, right| Node::new(Op::Binary(operator, Box::new([left, right])), span)),
            None => Some(Node::new(
                Op::Sum(terms.into_iter().map(|node| Addend { negative: false, node }).collect()),
                span,
            )),
        })
    }
}
