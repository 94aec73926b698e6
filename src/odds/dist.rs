//! A distribution of integers, and the ways of making one from others.

use std::rc::Rc;

use super::cost::{bytes, product_cost};
use super::crowd::Crowd;
use super::tally::Tally;
use super::weight::Weight;
use super::work::{Work, Worked};
use crate::budget::Room;
use crate::notation::{Comparison, FaceSet};
use crate::resolve::{Binary, overflow};

/// How far a float distribution may be from the true one. An exact one has none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ErrorBound {
    /// A bound on the probability that was dropped or misplaced, over all outcomes together.
    pub lost: f64,
    /// A bound on each weight's relative rounding error.
    pub drift: f64,
}

impl ErrorBound {
    pub fn and(self, other: Self) -> Self {
        Self { lost: self.lost + other.lost, drift: self.drift + other.drift }
    }

    /// After adding up `terms` products.
    pub fn rounded(self, terms: usize) -> Self {
        Self { drift: self.drift + (terms + 1) as f64 * f64::EPSILON / 2.0, ..self }
    }

    pub fn times(self, count: u64) -> Self {
        Self { lost: self.lost * count as f64, drift: self.drift * count as f64 }
    }
}

/// The chance of `values[i]` is `weights[i] / total`. Values ascend and no weight is zero.
/// The weights fall short of the total where a `given` has rejected rolls; only then can there be none.
#[derive(Debug)]
pub struct Dist<W> {
    pub values: Vec<i64>,
    pub weights: Vec<W>,
    pub total: W,
    pub error_bound: ErrorBound,
    room: Room,
}

/// Some of a distribution's outcomes: their weight, and their odds among themselves.
pub struct Portion<W> {
    pub weight: W,
    pub dist: Dist<W>,
}

impl<W: Weight> Dist<W> {
    pub fn new(mut values: Vec<i64>, mut weights: Vec<W>, total: W, error_bound: ErrorBound) -> Self {
        if weights.capacity() > weights.len() + weights.len() / 8 + 64 {
            values.shrink_to_fit();
            weights.shrink_to_fit();
        }
        let room = Room::new(150 + (values.len() as f64 * (8.0 + bytes(total.words()))) as u64);
        Self { values, weights, total, error_bound, room }
    }

    /// There is no `Clone`, since a copy has to be paid for.
    pub fn copied(&self, work: &mut Work) -> Worked<Self> {
        work.copy(self.len(), self.total.words())?;
        Ok(Self::new(self.values.clone(), self.weights.clone(), self.total.clone(), self.error_bound))
    }

    /// The distribution itself, or a copy if it is shared.
    pub fn owned(shared: Rc<Self>, work: &mut Work) -> Worked<Self> {
        Rc::try_unwrap(shared).or_else(|shared| shared.copied(work))
    }

    /// The values, the weights and the total. The budget stops counting their memory.
    pub fn into_parts(self) -> (Vec<i64>, Vec<W>, W) {
        (self.values, self.weights, self.total)
    }

    pub fn certain(value: i64) -> Self {
        Self::new(vec![value], vec![W::ONE], W::ONE, ErrorBound::default())
    }

    pub fn rejected() -> Self {
        Self::new(Vec::new(), Vec::new(), W::ONE, ErrorBound::default())
    }

    pub fn die(faces: &FaceSet, work: &mut Work) -> Worked<Self> {
        let (sides, listed) = (faces.sides(), faces.listed_length());
        work.allot(listed as f64, W::ONE.words(), 12.0)?;
        let total = W::from_count(sides);
        if let [only] = faces.ranges() {
            let (values, weights) = (only.clone().collect(), vec![W::ONE; listed as usize]);
            let die = Self::new(values, weights, W::from_count(listed), ErrorBound::default().rounded(0));
            return Ok(if W::EXACT { die } else { die.reduced() });
        }
        let mut tally = Tally::paid(faces.lowest(), faces.highest(), listed as usize, &W::ONE, work)?;
        faces.listed().for_each(|alike| tally.add(alike.face, W::from_count(alike.count)));
        Ok(tally.finish(total, ErrorBound::default(), work)?.reduced())
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }

    pub fn bytes(&self) -> u64 {
        self.room.bytes()
    }

    pub fn lowest(&self) -> i64 {
        self.values.first().copied().unwrap_or(0)
    }

    pub fn highest(&self) -> i64 {
        self.values.last().copied().unwrap_or(0)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (i64, &W)> + Clone {
        self.values.iter().copied().zip(&self.weights)
    }

    /// Its only value, if that is certain beyond any doubt of rounding.
    pub fn constant(&self) -> Option<i64> {
        let is_certain =
            self.weights == [W::ONE] && self.total == W::ONE && self.error_bound == ErrorBound::default();
        is_certain.then(|| self.values[0])
    }

    /// Whether it is a run of consecutive, equally likely values.
    pub fn is_fair(&self) -> bool {
        self.highest().abs_diff(self.lowest()) == self.len() as u64 - 1
            && self.weights.iter().all(|weight| *weight == self.weights[0])
    }

    pub fn reduced(mut self) -> Self {
        W::reduce(&mut self.weights, &mut self.total);
        self
    }

    /// The outcomes that `wanted` accepts, if there are any.
    pub fn portion(&self, wanted: impl Fn(i64) -> bool) -> Option<Portion<W>> {
        let (values, weights): (Vec<i64>, Vec<W>) = self
            .iter()
            .filter(|(value, _)| wanted(*value))
            .map(|(value, weight)| (value, weight.clone()))
            .unzip();
        let weight = W::sum(&weights);
        // The caller accounts for lost probability when it mixes the portions again.
        let error_bound = ErrorBound { lost: 0.0, ..self.error_bound.times(2) }.rounded(values.len());
        (!values.is_empty()).then(|| Portion {
            dist: Self::new(values, weights, weight.clone(), error_bound).reduced(),
            weight,
        })
    }

    /// Drops negligible float outcomes, once there are enough to matter.
    pub fn trimmed(mut self, work: &Work) -> Self {
        let negligible = work.precision.negligible();
        if W::EXACT || self.len() < 64 || negligible == 0.0 {
            return self;
        }
        let least = negligible * self.total.share(&W::ONE);
        let is_negligible = |weight: &W| weight.share(&W::ONE) < least;
        let Some(first) = self.weights.iter().position(is_negligible) else { return self };
        let mut kept = first;
        for place in first..self.len() {
            if is_negligible(&self.weights[place]) {
                self.error_bound.lost += self.weights[place].share(&self.total);
            } else {
                self.values[kept] = self.values[place];
                self.weights[kept] = self.weights[place].clone();
                kept += 1;
            }
        }
        self.values.truncate(kept);
        self.weights.truncate(kept);
        Self::new(self.values, self.weights, self.total, self.error_bound)
    }

    pub fn map(&self, work: &mut Work, mut change: impl FnMut(i64) -> Worked<i64>) -> Worked<Self> {
        // Only this loop is compiled again for each caller's closure.
        let mut values = self.values_to_map(work)?;
        for value in &mut values {
            *value = change(*value)?;
        }
        self.relabelled(values, work)
    }

    /// Pays for a `map`, and copies the values for it to change.
    fn values_to_map(&self, work: &mut Work) -> Worked<Vec<i64>> {
        work.budget.fits(8.0 * self.len() as f64)?;
        work.charge(60.0 + self.len() as f64 * (10.0 + product_cost(self.total.words(), 0.0)))?;
        Ok(self.values.clone())
    }

    /// The same weights on other values, one for each of the old.
    pub fn relabelled(&self, values: Vec<i64>, work: &mut Work) -> Worked<Self> {
        if values.is_sorted_by(|low, high| low < high) {
            work.budget.fits(self.bytes() as f64)?;
            return Ok(Self::new(values, self.weights.clone(), self.total.clone(), self.error_bound));
        }
        let mut tally = Tally::spanning(&values, &self.total, work)?;
        values.into_iter().zip(&self.weights).for_each(|(value, weight)| tally.add(value, weight.clone()));
        tally.finish(self.total.clone(), self.error_bound, work)
    }

    pub fn shifted(mut self, by: i64) -> Worked<Self> {
        self.lowest().checked_add(by).and(self.highest().checked_add(by)).ok_or_else(overflow)?;
        self.values.iter_mut().for_each(|value| *value += by);
        Ok(self)
    }

    pub fn negated(mut self) -> Worked<Self> {
        self.lowest().checked_neg().ok_or_else(overflow)?;
        self.values.reverse();
        self.weights.reverse();
        self.values.iter_mut().for_each(|value| *value = -*value);
        Ok(self)
    }

    /// Any function of two independent numbers, pair by pair.
    pub fn combine(
        &self,
        other: &Self,
        work: &mut Work,
        mut join: impl FnMut(i64, i64) -> Worked<i64>,
    ) -> Worked<Self> {
        // Beside a constant the weights stay as they are, which takes far less memory than a tally.
        match (self.constant(), other.constant()) {
            (_, Some(right)) => return self.map(work, |left| join(left, right)),
            (Some(left), _) => return other.map(work, |right| join(left, right)),
            _ => {}
        }
        let pairs = self.len() as f64 * other.len() as f64;
        work.charge(pairs * (6.0 + product_cost(self.total.words(), other.total.words())))?;
        let (mut lowest, mut highest) = (i64::MAX, i64::MIN);
        for left in &self.values {
            for right in &other.values {
                let value = join(*left, *right)?;
                (lowest, highest) = (lowest.min(value), highest.max(value));
            }
        }
        let total = self.total.times(&other.total);
        let each_pair = self.values.iter().flat_map(|left| other.values.iter().map(|right| (*left, *right)));
        let values = each_pair.map(|(left, right)| join(left, right));
        let error_bound = self.error_bound.and(other.error_bound);
        if let Some(mut crowd) = Crowd::of([lowest, highest], pairs as u64, values, &total, work)? {
            self.each_pair(other, join, |value, weight| crowd.add(value, &weight))?;
            return Ok(crowd.finish(total, error_bound, work));
        }
        let mut tally = Tally::paid(lowest, highest, pairs as usize, &total, work)?;
        self.each_pair(other, join, |value, weight| tally.add(value, weight))?;
        tally.finish(total, error_bound, work)
    }

    fn each_pair(
        &self,
        other: &Self,
        mut join: impl FnMut(i64, i64) -> Worked<i64>,
        mut add: impl FnMut(i64, W),
    ) -> Worked<()> {
        for (left, left_weight) in self.iter() {
            for (right, right_weight) in other.iter() {
                add(join(left, right)?, left_weight.times(right_weight));
            }
        }
        Ok(())
    }

    pub fn plus(&self, other: &Self, work: &mut Work) -> Worked<Self> {
        Binary::Add.apply(self.lowest(), other.lowest())?;
        Binary::Add.apply(self.highest(), other.highest())?;
        if self.len().min(other.len()) <= 1 {
            return self.combine(other, work, |left, right| Ok(left + right));
        }
        W::convolve(self, other, work)
    }

    /// The sum of `count` independent copies.
    pub fn repeated(&self, count: u64, work: &mut Work) -> Worked<Self> {
        let times = i64::try_from(count).map_err(|_| overflow())?;
        let lowest = Binary::Multiply.apply(self.lowest(), times)?;
        Binary::Multiply.apply(self.highest(), times)?;
        match (count, self.len()) {
            (0, _) => Ok(Self::certain(0)),
            (_, 1) => Ok(Self {
                error_bound: ErrorBound { drift: 0.0, ..self.error_bound.times(count) },
                ..Self::certain(lowest)
            }),
            (1, _) => self.copied(work),
            _ => W::power(self, count, work),
        }
    }

    /// Whether a comparison holds between two independent numbers, in one pass over each.
    pub fn compared(&self, comparison: Comparison, other: &Self, work: &mut Work) -> Worked<Self> {
        let each = product_cost(self.total.words(), other.total.words());
        work.charge((3 * self.len() + 2 * other.len()) as f64 * each)?;
        // Less, equal and greater are each summed on their own: floats must never be subtracted.
        let [less, equal] = outweighed(self, other);
        let [greater, _] = outweighed(other, self);
        let error_bound = self.error_bound.and(other.error_bound).rounded(self.len() + other.len());
        Self::verdicts(comparison, [less, equal, greater], self.total.times(&other.total), error_bound, work)
    }

    /// The truth of a comparison, from the weights of less, equal and greater.
    pub fn verdicts(
        comparison: Comparison,
        orders: [W; 3],
        total: W,
        error_bound: ErrorBound,
        work: &mut Work,
    ) -> Worked<Self> {
        let mut tally = Tally::new(0, 1, 3, &total, work)?;
        for (order, weight) in (-1..=1).zip(orders) {
            tally.add(comparison.holds(order, 0).into(), weight);
        }
        tally.finish(total, error_bound, work)
    }

    /// The greater of two independent numbers, in one pass over each.
    pub fn greater(&self, other: &Self, work: &mut Work) -> Worked<Self> {
        let (entries, total) = (self.len() + other.len(), self.total.times(&other.total));
        work.charge(entries as f64 * 2.0 * product_cost(self.total.words(), other.total.words()))?;
        let (lowest, highest) = (self.lowest().min(other.lowest()), self.highest().max(other.highest()));
        let mut tally = Tally::paid(lowest, highest, entries, &total, work)?;
        for (winner, loser, ties) in [(self, other, 1), (other, self, 0)] {
            let (mut beaten, mut rest) = (W::ZERO, loser.iter().peekable());
            for (value, weight) in winner.iter() {
                while let Some((_, lower)) =
                    rest.next_if(|(lower, _)| i128::from(*lower) < i128::from(value) + ties)
                {
                    beaten.add(lower);
                }
                if !beaten.is_zero() {
                    tally.add(value, weight.times(&beaten));
                }
            }
        }
        tally.finish(total, self.error_bound.and(other.error_bound).rounded(entries), work)
    }
}

/// The weights of `left` being less than `right`, and equal to it.
fn outweighed<W: Weight>(left: &Dist<W>, right: &Dist<W>) -> [W; 2] {
    let (mut less, mut equal, mut below) = (W::ZERO, W::ZERO, W::ZERO);
    let mut rest = left.iter().peekable();
    for (value, weight) in right.iter() {
        while let Some((_, lower)) = rest.next_if(|(lower, _)| *lower < value) {
            below.add(lower);
        }
        if !below.is_zero() {
            less.add(&below.times(weight));
        }
        if let Some((_, same)) = rest.peek().filter(|(next, _)| *next == value) {
            equal.add(&same.times(weight));
        }
    }
    [less, equal]
}
