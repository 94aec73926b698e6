//! How low and how high each part of a line can go, and so whether it might fail, without any chances.
//! It errs only on the side of too wide a range.

use crate::notation::{self, Error, ErrorKind, Explosion, Faces, Modifier, Selection, Test};
use crate::resolve::{
    Binary, Binding, Bound, Dice, Expr, Kind, Pool, Program, Question, Unary, how_many, overflow,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reach {
    pub low: i128,
    pub high: i128,
}

impl Reach {
    const TRUTH: Self = Self { low: 0, high: 1 };
    const ANY: Self = Self { low: i64::MIN as i128, high: i64::MAX as i128 };

    fn at(value: i128) -> Self {
        Self { low: value, high: value }
    }

    fn around(values: impl IntoIterator<Item = i128>) -> Self {
        values.into_iter().map(Self::at).reduce(Self::or).unwrap_or(Self::at(0))
    }

    fn or(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    fn corners(self, other: Self, join: impl Fn(i128, i128) -> i128) -> Self {
        Self::around(
            [self.low, self.high]
                .into_iter()
                .flat_map(|left| [join(left, other.low), join(left, other.high)]),
        )
    }

    fn holds(self, value: i128) -> bool {
        self.low <= value && value <= self.high
    }

    fn clamped(self) -> Self {
        self.corners(Self::at(0), |value, _| value.clamp(Self::ANY.low, Self::ANY.high))
    }

    pub fn magnitude(self) -> i128 {
        self.low.abs().max(self.high.abs())
    }

    /// Whether nothing is known, as of a name that a loop changes.
    pub fn is_unknown(self) -> bool {
        self.magnitude() >= Self::ANY.high
    }
}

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
    pub items: Vec<Reach>,
}

impl Analysis {
    pub fn new(program: &Program, depth: u32) -> Self {
        let slots = vec![PoolReach { size: Reach::at(1), value: Reach::ANY }; program.slots];
        let mut analysis =
            Self { slots, depth: depth.into(), guarded: false, risks: Vec::new(), items: Vec::new() };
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
        let doubtful = self.guarded || uses_names(cause) > 1;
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
        let mut unknown = false;
        let reach = match &expr.kind {
            Kind::Const(value) => return Reach::at((*value).into()),
            Kind::Var(slot) => return self.slots[slot.0].value,
            Kind::Unary(operator, inner) => {
                let reach = self.scalar(inner);
                unknown = reach == Reach::ANY;
                self.unary(*operator, reach, inner)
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
                answer(question, pool)
            }
            Kind::Loop(repetition) => self.under_guard(|analysis| {
                // It may never end, so it is evaluated even where its value is not wanted.
                analysis.risks.push(Risk { error: overflow(), overflow: true, doubtful: true });
                analysis.numbers(repetition.variables.iter().map(|variable| &variable.start));
                analysis.scalar(&repetition.until);
                repetition.bindings.iter().for_each(|binding| analysis.bind(binding));
                analysis.numbers(repetition.variables.iter().map(|variable| &variable.next));
                analysis.scalar(&repetition.result)
            }),
        };
        if reach != reach.clamped() && !unknown {
            self.risk(overflow(), expr);
        }
        reach.clamped()
    }

    fn numbers<'e>(&mut self, numbers: impl IntoIterator<Item = &'e Expr>) -> Reach {
        numbers.into_iter().map(|number| self.scalar(number)).reduce(Reach::or).unwrap_or(Reach::at(0))
    }

    fn unary(&mut self, operator: Unary, reach: Reach, inner: &Expr) -> Reach {
        match operator {
            Unary::Negate => Reach { low: -reach.high, high: -reach.low },
            Unary::Abs => Reach { low: reach.low.max(-reach.high).max(0), high: reach.magnitude() },
            Unary::Not | Unary::Truth => Reach::TRUTH,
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
            self.unary(Unary::Divisor, right, right_expr);
        }
        match operator {
            Binary::Add => left.corners(right, |left, right| left + right),
            Binary::Subtract => left.corners(right, |left, right| left - right),
            Binary::Multiply => left.corners(right, i128::saturating_mul),
            Binary::Divide(_) if right.holds(0) => Reach { low: -left.magnitude(), high: left.magnitude() },
            Binary::Divide(rounding) => left.corners(right, |left, right| rounding.divide(left, right)),
            Binary::Remainder => Reach { low: (right.low + 1).min(0), high: (right.high - 1).max(0) },
            Binary::Min => left.corners(right, i128::min),
            Binary::Max => left.corners(right, i128::max),
            Binary::Compare(comparison) => {
                let margin = left.corners(right, |left, right| left - right);
                let signs = (margin.low.signum()..=margin.high.signum()).map(|sign| sign as i64);
                Reach::around(signs.map(|sign| comparison.holds(sign, 0).into()))
            }
        }
    }

    fn count(&mut self, number: &Expr) -> Reach {
        let reach = self.scalar(number);
        if let Err(error) = how_many(reach.low as i64) {
            self.risk(error, number);
        }
        reach.corners(Reach::at(0), i128::max)
    }

    fn pool(&mut self, pool: &Pool) -> PoolReach {
        let thinned = |pool: PoolReach| PoolReach { size: pool.size.or(Reach::at(0)), ..pool };
        match pool {
            Pool::Dice(dice) => self.dice(dice),
            Pool::Var(slot) => self.slots[slot.0],
            Pool::One(number) => PoolReach { size: Reach::at(1), value: self.scalar(number) },
            Pool::Repeat { times, each } => PoolReach { size: self.count(times), value: self.scalar(each) },
            Pool::Union(parts) => {
                let joined = parts.iter().map(|part| self.pool(part)).reduce(|left, right| PoolReach {
                    size: left.size.corners(right.size, |left, right| left + right).clamped(),
                    value: left.value.or(right.value),
                });
                joined.unwrap_or(PoolReach { size: Reach::at(0), value: Reach::at(0) })
            }
            Pool::Select(selection, number, pool) => {
                let pool = self.pool(pool);
                self.selected(pool, *selection, number)
            }
            Pool::Clamp(bound, limit, pool) => {
                let pool = self.pool(pool);
                self.clamped(pool, *bound, limit)
            }
            Pool::Sift { pool, test, .. } => {
                self.numbers(test.numbers());
                thinned(self.pool(pool))
            }
            Pool::Shared { pool, other, .. }
            | Pool::Cancel { pool, other }
            | Pool::Winning { pool, other } => {
                self.pool(other);
                thinned(self.pool(pool))
            }
            Pool::Sets(pool) => {
                let size = self.pool(pool).size.or(Reach::at(0));
                PoolReach { size, value: size }
            }
            Pool::If { condition, then, otherwise } => {
                self.scalar(condition);
                let [then, otherwise] =
                    [then, otherwise].map(|branch| self.under_guard(|analysis| analysis.pool(branch)));
                PoolReach { size: then.size.or(otherwise.size), value: then.value.or(otherwise.value) }
            }
            Pool::Let(bindings, pool) => {
                bindings.iter().for_each(|binding| self.bind(binding));
                self.pool(pool)
            }
        }
    }

    fn selected(&mut self, pool: PoolReach, selection: Selection, number: &Expr) -> PoolReach {
        let kept = |size: i128, number: i128| selection.kept(number as u64, size as u64).1.into();
        PoolReach { size: pool.size.corners(self.count(number), kept), ..pool }
    }

    fn clamped(&mut self, pool: PoolReach, bound: notation::Bound, limit: &Expr) -> PoolReach {
        let clamp = |value: i128, limit: i128| bound.clamp(value as i64, limit as i64).into();
        PoolReach { value: pool.value.corners(self.scalar(limit), clamp), ..pool }
    }

    fn dice(&mut self, dice: &Dice) -> PoolReach {
        let size = self.count(&dice.count);
        let written = self.numbers(dice.faces.numbers());
        let plain = match &dice.faces {
            Faces::Sides(_) => Reach { low: 1, high: written.high.max(1) },
            Faces::Fate => Reach { low: -1, high: 1 },
            Faces::Listed(_) => written,
        };
        if let Some((error, cause)) = self.misshapen(dice, written) {
            self.risks.push(Risk { error: error.at(dice.span), overflow: false, doubtful: cause });
        }
        let mut pool = PoolReach { size, value: plain };
        for step in &dice.steps {
            pool = match step {
                Modifier::Select(selection, number) => self.selected(pool, *selection, number),
                Modifier::Clamp(bound, limit) => self.clamped(pool, *bound, limit),
                Modifier::Reroll { .. } => PoolReach { value: pool.value.or(plain), ..pool },
                Modifier::Explode { how: Explosion::Compound, .. } => {
                    let added = plain.or(Reach::at(0)).corners(Reach::at(self.depth), i128::saturating_mul);
                    PoolReach {
                        value: pool.value.corners(added, |value, added| value + added).clamped(),
                        ..pool
                    }
                }
                Modifier::Explode { how, .. } => {
                    let growth = if how.is_endless() { self.depth } else { 2 };
                    let size = Reach { high: pool.size.high * growth, ..pool.size }.clamped();
                    let lowest = plain.low - i128::from(*how == Explosion::Penetrate);
                    PoolReach { size, value: pool.value.or(plain).or(Reach::at(lowest)).clamped() }
                }
            };
            self.numbers(step.test().map(Test::numbers).unwrap_or_default());
        }
        pool
    }

    /// Why a die might be impossible or never stop, and whether that is only a suspicion.
    fn misshapen(&self, dice: &Dice, written: Reach) -> Option<(Error, bool)> {
        let constant = &mut |number: &Expr| number.as_constant().ok_or(());
        let suspicion = || Some((Error::new("This die may be impossible, or never stop."), true));
        let faces = match (dice.faces.try_map(constant), &dice.faces) {
            (Ok(faces), _) => faces,
            (_, Faces::Sides(_)) if written.low < 1 => Faces::Sides(written.low as i64),
            (_, Faces::Sides(_)) if !dice.steps.iter().any(Modifier::is_endless) => return None,
            _ => return suspicion(),
        };
        let faces = match notation::FaceSet::new(&faces) {
            Ok(faces) => faces,
            Err(error) => return Some((error, self.guarded)),
        };
        dice.steps.iter().filter(|step| step.is_endless()).find_map(|step| match step.try_map(constant) {
            Ok(step) => step.trigger(&faces).err().map(|error| (error, self.guarded)),
            Err(()) => suspicion(),
        })
    }
}

fn answer(question: &Question<Expr>, pool: PoolReach) -> Reach {
    let each = match question {
        Question::Sum => pool.value,
        Question::Size => Reach::at(1),
        Question::Count(count) => {
            let most = |test: &Test<Expr>| match test {
                Test::Symbol { shown, .. } => shown.iter().copied().max().unwrap_or(0).into(),
                _ => 1,
            };
            Reach { low: -count.miss.as_ref().map_or(0, most), high: most(&count.hit) }
        }
        Question::Matched => {
            return pool.value.or(if pool.size.low == 0 { Reach::at(0) } else { pool.value });
        }
        Question::Matches | Question::Straight | Question::Distinct => {
            return Reach { low: pool.size.low.min(1), high: pool.size.high };
        }
    };
    pool.size.corners(each, i128::saturating_mul)
}

/// How many times names come up in some arithmetic. Twice, and they may cancel in ways that ranges miss.
fn uses_names(expr: &Expr) -> usize {
    match &expr.kind {
        Kind::Const(_) => 0,
        Kind::Unary(_, inner) => uses_names(inner),
        Kind::Binary(_, left, right) => uses_names(left) + uses_names(right),
        Kind::Ask(_, pool) if matches!(**pool, Pool::Dice(_)) => 0,
        _ => 1,
    }
}
