//! The range of a pool's size and of its dice.

use super::{Analysis, Interval, PoolInterval, Risk};
use crate::notation::{self, Comparison, Error, Explosion, Faces, Modifier, Predicate, Selection, mixed};
use crate::resolve::{Dice, Expr, Node, Pool, Question, how_many};
use crate::wording::message;

impl Analysis {
    pub(super) fn count(&mut self, number: &Expr) -> Interval {
        let range = self.scalar(number);
        if let Err(error) = how_many(range.low as i64) {
            self.risk(error, number);
        }
        range.corners(Interval::at(0), i128::max)
    }

    pub(super) fn pool(&mut self, pool: &Pool) -> PoolInterval {
        self.work += 40;
        let thinned = |pool: PoolInterval| PoolInterval { size: pool.size.or(Interval::at(0)), ..pool };
        match pool {
            Pool::Dice(dice) => self.dice(dice),
            Pool::Var(slot) => self.slots[slot.0],
            Pool::One(number) => PoolInterval { size: Interval::at(1), value: self.scalar(number) },
            Pool::Repeat { times, each } => {
                let size = self.count(times);
                PoolInterval { size, value: self.repeated(size.high, |analysis| analysis.scalar(each)) }
            }
            Pool::Union(parts) => {
                let joined = parts.iter().map(|part| self.pool(part)).reduce(|left, right| PoolInterval {
                    size: left.size.corners(right.size, |left, right| left + right).clamped(),
                    value: left.value.or(right.value),
                });
                joined.unwrap_or(PoolInterval { size: Interval::at(0), value: Interval::at(0) })
            }
            Pool::Select(selection, number, pool) => {
                let pool = self.pool(pool);
                self.selected(pool, *selection, number)
            }
            Pool::Clamp(bound, limit, pool) => {
                let pool = self.pool(pool);
                self.clamped(pool, *bound, limit)
            }
            Pool::Filter { pool, test, .. } => {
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
                let size = self.pool(pool).size.or(Interval::at(0));
                PoolInterval { size, value: size }
            }
            Pool::If { condition, then, otherwise } => {
                self.scalar(condition);
                let [then, otherwise] =
                    [then, otherwise].map(|branch| self.under_guard(|analysis| analysis.pool(branch)));
                PoolInterval { size: then.size.or(otherwise.size), value: then.value.or(otherwise.value) }
            }
            Pool::Let(bindings, pool) => {
                bindings.iter().for_each(|binding| self.bind(binding));
                self.pool(pool)
            }
            Pool::Deck(deck) => self.deck(deck),
            Pool::Left(slot) => self.left(*slot, Node::Pool(pool).address()),
            Pool::Draw(draw) => self.draw(draw, Node::Pool(pool).address()),
            Pool::Range(ends) => {
                let (first, last) = (self.scalar(&ends[0]), self.scalar(&ends[1]));
                let size = last.corners(first, |last, first| (last - first + 1).max(0)).clamped();
                PoolInterval { size, value: first.or(last) }
            }
            Pool::Each(each) => {
                let PoolInterval { size, value } = self.pool(&each.pool);
                self.slots[each.slot.0].value = value;
                // Keeps, drops and an empty pool all leave values of that range that never come up.
                let body = |analysis: &mut Self| analysis.under_guard(|analysis| analysis.scalar(&each.body));
                PoolInterval { size, value: self.repeated(size.high, body) }
            }
            Pool::Numbers(pool) => {
                let pool = self.pool(pool);
                let number = |end: i128| mixed::number(end as i64).into();
                let numbers = Interval::around([pool.value.low, pool.value.high].map(number));
                PoolInterval { value: if pool.value.is_unknown() { Interval::ANY } else { numbers }, ..pool }
            }
        }
    }

    fn selected(&mut self, pool: PoolInterval, selection: Selection, number: &Expr) -> PoolInterval {
        let kept = |size: i128, number: i128| selection.kept(number as u64, size as u64).into();
        PoolInterval { size: pool.size.corners(self.count(number), kept), ..pool }
    }

    fn clamped(&mut self, pool: PoolInterval, bound: notation::Bound, limit: &Expr) -> PoolInterval {
        let clamp = |value: i128, limit: i128| bound.clamp(value as i64, limit as i64).into();
        PoolInterval { value: pool.value.corners(self.scalar(limit), clamp), ..pool }
    }

    /// The range of a die's faces. `written` is that of every number that they are written with.
    pub(super) fn faces(&mut self, faces: &Faces<Expr>, written: Interval) -> Interval {
        match faces {
            Faces::Sides(_) => Interval { low: 1, high: written.high.max(1) },
            Faces::Fate => Interval { low: -1, high: 1 },
            Faces::Listed(_) => written,
            Faces::Weighted(entries) => {
                let ends = entries.iter().flat_map(|entry| entry.run.numbers());
                // Looking through these a second time could double the work at each level of nesting.
                let constants: Option<Vec<i128>> =
                    ends.map(|end| end.as_constant().map(i128::from)).collect();
                constants.map_or(written, Interval::around)
            }
        }
    }

    fn dice(&mut self, dice: &Dice) -> PoolInterval {
        let size = self.count(&dice.count);
        let written = self.numbers(dice.faces.numbers());
        let plain = self.faces(&dice.faces, written);
        let (first_risk, mut stops) = (self.risks.len(), matches!(dice.faces, Faces::Sides(_)));
        let mut pool = PoolInterval { size, value: plain };
        for step in &dice.steps {
            pool = match step {
                Modifier::Select(selection, number) => self.selected(pool, *selection, number),
                Modifier::Clamp(bound, limit) => self.clamped(pool, *bound, limit),
                Modifier::Reroll { .. } => PoolInterval { value: pool.value.or(plain), ..pool },
                Modifier::Unique => pool,
                Modifier::Rationed(ration, _) => {
                    let added = if ration.rerolls { 0 } else { ration.most.into() };
                    let size = Interval { high: pool.size.high + added, ..pool.size }.clamped();
                    PoolInterval { size, value: pool.value.or(plain) }
                }
                Modifier::Explode { how, .. } if how.compounds() => {
                    let each = Interval { low: plain.low - i128::from(how.penalty()), ..plain };
                    let rolls = if how.is_endless() { self.depth } else { 1 };
                    let added = each.or(Interval::at(0)).corners(Interval::at(rolls), i128::saturating_mul);
                    PoolInterval {
                        value: pool.value.corners(added, |value, added| value + added).clamped(),
                        ..pool
                    }
                }
                Modifier::Explode { how, .. } => {
                    let growth = if how.is_endless() { self.depth } else { 2 };
                    let size = Interval { high: pool.size.high * growth, ..pool.size }.clamped();
                    let added = match how {
                        Explosion::Implode => Interval { low: -plain.high, high: -plain.low },
                        _ => Interval { low: plain.low - i128::from(how.penalty()), ..plain },
                    };
                    PoolInterval { size, value: pool.value.or(plain).or(added).clamped() }
                }
            };
            let tested = self.numbers(step.test().map(Predicate::numbers).unwrap_or_default());
            stops &=
                !step.is_endless() || step.test().map_or(written.low >= 2, |test| excludes_one(test, tested));
            self.work += 60 + step.trigger_work(dice.faces.runs());
        }
        self.work += 100;
        if matches!(dice.steps.first(), Some(Modifier::Unique)) {
            self.check_unique(dice, size, written);
        }
        if let Some((error, doubtful)) = self.invalid_die(dice, written, stops) {
            self.risks.insert(first_risk, Risk { error: error.at(dice.span), overflow: false, doubtful });
        }
        pool
    }

    /// Notes the risk that dice which must all differ have too few faces.
    fn check_unique(&mut self, dice: &Dice, size: Interval, written: Interval) {
        let faces = match (dice.faces.try_map(&mut |number| number.as_constant().ok_or(())), &dice.faces) {
            (Ok(faces), _) => faces,
            (_, Faces::Sides(_)) => Faces::Sides(written.low as i64),
            // `invalid_die` suspects every die with a computed list of faces.
            _ => return,
        };
        if let Ok(faces) = notation::FaceSet::new(&faces)
            && let Err(error) = faces.check_unique(size.high as u64)
        {
            let doubtful = self.guarded
                || (size.low < size.high
                    && dice.faces.numbers().iter().any(|face| face.as_constant().is_none()));
            self.risks.push(Risk { error: error.at(dice.span), overflow: false, doubtful });
        }
    }

    /// Why a die might be impossible or never stop, and whether that is only a suspicion.
    /// With `stops`, a 1 is known to end all its rerolls and explosions.
    fn invalid_die(&self, dice: &Dice, written: Interval, stops: bool) -> Option<(Error, bool)> {
        let constant = &mut |number: &Expr| number.as_constant().ok_or(());
        let suspicion = || Some((Error::new(message!("odds-suspect-die")), true));
        let faces = match (dice.faces.try_map(constant), &dice.faces) {
            (Ok(faces), _) => faces,
            (_, Faces::Sides(_)) if written.low < 1 => Faces::Sides(written.low as i64),
            _ if stops => return None,
            _ => return suspicion(),
        };
        let faces = match notation::FaceSet::new(&faces) {
            Ok(faces) => faces,
            Err(error) => return Some((error, self.guarded)),
        };
        dice.steps.iter().filter(|step| step.is_endless()).find_map(|step| match step.try_map(constant) {
            Ok(step) => step.trigger(&faces).err().map(|error| (error, self.guarded)),
            Err(()) if stops => None,
            Err(()) => suspicion(),
        })
    }
}

/// Whether a 1 is sure to fail a test whose numbers lie in `tested`.
fn excludes_one(test: &Predicate<Expr>, tested: Interval) -> bool {
    let upward = matches!(
        test,
        Predicate::Set(_)
            | Predicate::Compare(Comparison::Equal | Comparison::AtLeast | Comparison::Greater, _)
    );
    upward && tested.low > 1
}

pub(super) fn answer(question: &Question<Expr>, pool: PoolInterval) -> Interval {
    let each = match question {
        Question::Sum => pool.value,
        Question::Size => Interval::at(1),
        Question::Count(count) => {
            let most = |test: &Predicate<Expr>| i128::from(test.most());
            let high = if count.double.is_some() { 2 * most(&count.hit).max(1) } else { most(&count.hit) };
            Interval { low: -count.miss.as_ref().map_or(0, most), high }
        }
        Question::Matched => {
            return pool.value.or(if pool.size.low == 0 { Interval::at(0) } else { pool.value });
        }
        Question::Groups(_) => return Interval { low: 0, high: pool.size.high },
        Question::Matches | Question::Straight | Question::Distinct => {
            return Interval { low: pool.size.low.min(1), high: pool.size.high };
        }
    };
    pool.size.corners(each, i128::saturating_mul)
}
