//! How low and how high each part of a line can go, and so whether it might fail, without any chances.
//! It errs only on the side of too wide a range.

mod pools;
mod range;

pub use range::Reach;

use crate::notation::{Error, ErrorKind};
use crate::resolve::{Binary, Binding, Bound, Expr, Kind, Pool, Program, Slot, Unary, overflow};

#[derive(Clone, Copy)]
struct PoolReach {
    size: Reach,
    value: Reach,
}

/// A way in which a line might fail.
pub struct Risk {
    pub error: Error,
    pub overflow: bool,
    /// Whether a condition or a name stands in the way, so that the range alone is poor evidence.
    pub doubtful: bool,
}

pub struct Analysis {
    /// For each slot. A scalar has only `value`.
    slots: Vec<PoolReach>,
    /// How many explosions in a row are reckoned with.
    depth: i128,
    guarded: bool,
    pub risks: Vec<Risk>,
    /// Whether the line has a loop. The ranges of its names are unknown, so an overflow may go unseen.
    pub loops: bool,
    /// Whether the range of any part goes past 64 bits.
    pub overflows: bool,
    pub items: Vec<Reach>,
    /// Done since it was last paid for. One look at a line takes about as long as resolving it did.
    work: u64,
}

impl Analysis {
    pub fn new(program: &Program, depth: u32) -> Self {
        let slots = vec![PoolReach { size: Reach::at(1), value: Reach::ANY }; program.slots];
        let mut analysis = Self {
            slots,
            depth: depth.into(),
            guarded: false,
            risks: Vec::new(),
            loops: false,
            overflows: false,
            items: Vec::new(),
            work: 200 + 10 * program.slots as u64,
        };
        for axis in &program.sweep {
            analysis.slots[axis.slot.0].value =
                Reach::around(axis.values.iter().map(|value| i128::from(*value)));
        }
        analysis.guarded = program.gate.is_some();
        program.names.iter().for_each(|named| analysis.bind(&named.binding));
        if let Some(gate) = &program.gate {
            analysis.scalar(&gate.condition);
        }
        analysis.items = program.items.iter().map(|item| analysis.scalar(&item.value)).collect();
        analysis
    }

    pub fn unpaid_work(&mut self) -> u64 {
        std::mem::take(&mut self.work)
    }

    /// False of a variable that is not one of the program's own.
    pub fn is_never_negative(&self, slot: Slot) -> bool {
        self.slots.get(slot.0).is_some_and(|slot| slot.value.low >= 0)
    }

    pub fn scalar_can_fail(&mut self, expr: &Expr) -> bool {
        self.finds_risk(|analysis| analysis.scalar(expr))
    }

    pub fn pool_can_fail(&mut self, pool: &Pool) -> bool {
        self.finds_risk(|analysis| analysis.pool(pool))
    }

    fn finds_risk<T>(&mut self, visit: impl FnOnce(&mut Self) -> T) -> bool {
        let known = self.risks.len();
        if known > 0 {
            visit(self);
        }
        self.risks.drain(known..).count() > 0
    }

    fn risk(&mut self, error: Error, cause: &Expr) {
        self.work += 300;
        let doubtful = self.guarded || self.uses_names(cause) > 1;
        self.risks.push(Risk {
            overflow: *error.kind() == ErrorKind::Overflow,
            error: error.at(cause.span),
            doubtful,
        });
    }

    fn under_guard<T>(&mut self, visit: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.guarded, true);
        let reach = visit(self);
        self.guarded = outer;
        reach
    }

    fn bind(&mut self, binding: &Binding) {
        match &binding.value {
            Bound::Scalar(expr) => self.slots[binding.slot.0].value = self.scalar(expr),
            Bound::Pool(pool) => self.slots[binding.slot.0] = self.pool(pool),
        }
    }

    fn scalar(&mut self, expr: &Expr) -> Reach {
        self.work += 40;
        let mut unknown = false;
        let reach = match &expr.kind {
            Kind::Const(value) => return Reach::at((*value).into()),
            Kind::Var(slot) => return self.slots[slot.0].value,
            Kind::Unary(operator, inner) => {
                let reach = self.scalar(inner);
                unknown = reach == Reach::ANY;
                self.unary(operator, reach, inner)
            }
            Kind::Binary(operator, left, right) => {
                let (first, second) = (self.scalar(left), self.scalar(right));
                unknown = [(first, left), (second, right)]
                    .iter()
                    .any(|(side, expr)| side.is_unknown() && expr.as_constant().is_none());
                self.binary(*operator, first, second, right)
            }
            Kind::Logic(_, left, right) => {
                self.scalar(left);
                self.under_guard(|analysis| analysis.scalar(right));
                Reach::TRUTH
            }
            Kind::Meets(value, test) => {
                self.scalar(value);
                self.numbers(test.numbers());
                Reach::TRUTH
            }
            Kind::If { condition, then, otherwise } => {
                self.scalar(condition);
                self.under_guard(|analysis| analysis.scalar(then).or(analysis.scalar(otherwise)))
            }
            Kind::Let(bindings, body) => {
                bindings.iter().for_each(|binding| self.bind(binding));
                self.scalar(body)
            }
            Kind::Ask(question, pool) => {
                let pool = self.pool(pool);
                unknown = pool.size.is_unknown() || pool.value.is_unknown();
                self.numbers(question.numbers());
                pools::answer(question, pool)
            }
            Kind::Loop(repetition) => self.under_guard(|analysis| {
                // It may never end, so it is evaluated even where its value is not wanted.
                analysis.risks.push(Risk { error: overflow(), overflow: true, doubtful: true });
                analysis.loops = true;
                analysis.numbers(repetition.variables.iter().map(|variable| &variable.start));
                analysis.scalar(&repetition.until);
                repetition.bindings.iter().for_each(|binding| analysis.bind(binding));
                analysis.numbers(repetition.variables.iter().map(|variable| &variable.next));
                analysis.scalar(&repetition.result)
            }),
        };
        if reach != reach.clamped() && !unknown {
            self.risk(overflow(), expr);
            self.overflows = true;
        }
        reach.clamped()
    }

    fn numbers<'e>(&mut self, numbers: impl IntoIterator<Item = &'e Expr>) -> Reach {
        numbers.into_iter().map(|number| self.scalar(number)).reduce(Reach::or).unwrap_or(Reach::at(0))
    }

    fn unary(&mut self, operator: &Unary, reach: Reach, inner: &Expr) -> Reach {
        match operator {
            Unary::Negate => Reach { low: -reach.high, high: -reach.low },
            Unary::Abs => Reach { low: reach.low.max(-reach.high).max(0), high: reach.magnitude() },
            Unary::Not | Unary::Truth => Reach::TRUTH,
            Unary::Within(parameter) => {
                let ends = [reach.clamped().low, reach.clamped().high].map(|end| end as i64);
                if let Some(error) = ends.into_iter().find_map(|end| parameter.check(end).err()) {
                    self.risk(error, inner);
                }
                Reach::around(ends.into_iter().map(|end| end.clamp(parameter.min, parameter.max).into()))
            }
            Unary::Divisor => {
                if let (true, Err(error)) = (reach.holds(0), operator.apply(0)) {
                    self.risk(error, inner);
                }
                reach
            }
        }
    }

    fn binary(&mut self, operator: Binary, left: Reach, right: Reach, right_expr: &Expr) -> Reach {
        if matches!(operator, Binary::Divide(_) | Binary::Remainder) {
            self.unary(&Unary::Divisor, right, right_expr);
        }
        match operator {
            Binary::Add => left.corners(right, |left, right| left + right),
            Binary::Subtract => left.corners(right, |left, right| left - right),
            Binary::Multiply => left.corners(right, i128::saturating_mul),
            Binary::Divide(_) if right.holds(0) => Reach { low: -left.magnitude(), high: left.magnitude() },
            Binary::Divide(rounding) => left.corners(right, |left, right| rounding.divide(left, right)),
            Binary::Remainder => Reach { low: (right.low + 1).min(0), high: (right.high - 1).max(0) },
            Binary::Power => self.power(left, right, right_expr),
            Binary::Min => left.corners(right, i128::min),
            Binary::Max => left.corners(right, i128::max),
            Binary::Compare(comparison) => {
                let margin = left.corners(right, |left, right| left - right);
                let signs = (margin.low.signum()..=margin.high.signum()).map(|sign| sign as i64);
                Reach::around(signs.map(|sign| comparison.holds(sign, 0).into()))
            }
        }
    }

    fn power(&mut self, base: Reach, exponent: Reach, exponent_expr: &Expr) -> Reach {
        if let Err(error) = Binary::Power.apply(1, exponent.low as i64) {
            self.risk(error, exponent_expr);
        }
        let raised = |base: i128, exponent: i128| base.saturating_pow(exponent.clamp(0, 128) as u32);
        let high = raised(base.magnitude(), exponent.high).max(1);
        let low = match base.low {
            1.. => raised(base.low, exponent.low),
            0 => 0,
            _ if exponent.low == exponent.high && exponent.low % 2 == 0 => 0,
            _ => -high,
        };
        Reach { low, high }
    }

    /// How many times names come up in some arithmetic. Twice, and they may cancel in ways that ranges miss.
    fn uses_names(&mut self, expr: &Expr) -> usize {
        self.work += 4;
        match &expr.kind {
            Kind::Const(_) => 0,
            Kind::Unary(_, inner) => self.uses_names(inner),
            Kind::Binary(_, left, right) => match self.uses_names(right) {
                uses @ 2.. => uses,
                uses => uses + self.uses_names(left),
            },
            Kind::Ask(_, pool) if matches!(**pool, Pool::Dice(_)) => 0,
            _ => 1,
        }
    }
}
