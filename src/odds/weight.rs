//! The two kinds of number that the engine computes with: integers for exact odds, floats for bounded ones.

use std::rc::Rc;

use dashu_base::{BitTest, Gcd};
use dashu_int::UBig;

use super::dist::Dist;
use super::engine::Engine;
use super::kernels::{exact, float, keep};
use super::plan::Node;
use super::work::{Work, Worked};

pub trait Weight: Clone + PartialEq + std::fmt::Debug {
    const EXACT: bool;
    const ZERO: Self;
    const ONE: Self;

    fn from_count(count: u64) -> Self;
    fn add(&mut self, other: &Self);
    /// The product of two weights that are not zero, which is never zero either.
    fn times(&self, other: &Self) -> Self;
    fn share(&self, total: &Self) -> f64;
    /// Its size in machine words, for estimating work.
    fn words(&self) -> f64;

    /// A denominator for both.
    fn common(&self, other: &Self) -> Self;
    /// What weights over this denominator are multiplied by to be over `common`.
    fn scale_to(&self, common: &Self) -> Self;
    /// Divides weights and their total by as much as is exact: a float total becomes 1.
    fn reduce(weights: &mut [Self], total: &mut Self);

    /// The weight of each number of `dice` dice showing a face of weight `here`, when the others show faces
    /// of weight `below`. Integers leave the weight of those others for later; floats are conditional chances.
    fn splits(dice: u64, here: &Self, below: &Self) -> Vec<Self>;
    /// The weight left for later by `splits`, for `dice` dice among faces of weight `among`.
    fn any_of(dice: u64, among: &Self) -> Self;

    /// The sum of two independent numbers. The caller has checked that it cannot overflow.
    fn convolve(left: &Dist<Self>, right: &Dist<Self>, work: &mut Work) -> Worked<Dist<Self>>;
    /// The sum of at least two dice with at least two faces.
    fn power(die: &Dist<Self>, dice: u64, work: &mut Work) -> Worked<Dist<Self>>;
    /// The sum of the highest `kept` of `dice` dice, with `0 < kept < dice`.
    fn keep_highest(die: &Dist<Self>, dice: u64, kept: u64, work: &mut Work) -> Worked<Dist<Self>>;

    /// The odds of a node whose parts are endless but which may not be, if they can be had that way.
    fn settle(engine: &mut Engine<'_, Self>, node: &Node) -> Worked<Option<Dist<Self>>>;
    /// The odds of the lesser of a node and `cap`.
    fn capped(engine: &mut Engine<'_, Self>, node: &Node, cap: i64) -> Worked<Rc<Dist<Self>>>;

    fn is_zero(&self) -> bool {
        *self == Self::ZERO
    }

    fn sum<'a>(weights: impl IntoIterator<Item = &'a Self>) -> Self
    where
        Self: 'a,
    {
        weights.into_iter().fold(Self::ZERO, |mut sum, weight| {
            sum.add(weight);
            sum
        })
    }
}

/// The work of multiplying numbers of these sizes and adding the product to a third.
pub fn product_cost(left: f64, right: f64) -> f64 {
    if left + right <= 2.0 { 6.0 } else { 35.0 + 1.5 * (left + right) + 0.6 * left * right }
}

/// The memory that a weight of this size takes.
pub fn bytes(words: f64) -> f64 {
    if words <= 2.0 { 8.0 + 12.0 * words } else { 48.0 + 9.0 * words }
}

/// A quotient of integers of any size, to within a couple of roundings.
pub fn ratio(part: &UBig, whole: &UBig) -> f64 {
    let (part, part_shift) = leading(part);
    let (whole, whole_shift) = leading(whole);
    let shift = (part_shift - whole_shift).clamp(-2_000, 2_000);
    // In two steps, since a power of two can be out of range where the quotient is not.
    part / whole * 2f64.powi(shift as i32 / 2) * 2f64.powi(shift as i32 - shift as i32 / 2)
}

/// A number's top two words as a float, and how many bits were left off.
fn leading(number: &UBig) -> (f64, i64) {
    let word_bits = i64::from(dashu_int::Word::BITS);
    match number.as_words() {
        [] => (0.0, 0),
        [only] => (*only as f64, 0),
        [rest @ .., low, high] => {
            (*high as f64 * 2f64.powi(word_bits as i32) + *low as f64, word_bits * rest.len() as i64)
        }
    }
}

impl Weight for UBig {
    const EXACT: bool = true;
    const ZERO: Self = UBig::ZERO;
    const ONE: Self = UBig::ONE;

    fn from_count(count: u64) -> Self {
        count.into()
    }

    fn add(&mut self, other: &Self) {
        *self += other;
    }

    fn times(&self, other: &Self) -> Self {
        self * other
    }

    fn share(&self, total: &Self) -> f64 {
        ratio(self, total)
    }

    fn words(&self) -> f64 {
        self.bit_len() as f64 / 64.0
    }

    fn common(&self, other: &Self) -> Self {
        if self == other { self.clone() } else { self / self.gcd(other) * other }
    }

    fn scale_to(&self, common: &Self) -> Self {
        common / self
    }

    fn reduce(weights: &mut [Self], total: &mut Self) {
        let mut common = total.clone();
        for weight in &*weights {
            common = common.gcd(weight);
            if common.is_one() {
                return;
            }
        }
        weights.iter_mut().chain([total]).for_each(|weight| *weight /= &common);
    }

    fn splits(dice: u64, here: &Self, _below: &Self) -> Vec<Self> {
        let mut row = vec![UBig::ONE];
        for count in 0..dice {
            row.push(&row[count as usize] * here * (dice - count) / (count + 1));
        }
        row
    }

    fn any_of(dice: u64, among: &Self) -> Self {
        among.pow(dice as usize)
    }

    fn convolve(left: &Dist<Self>, right: &Dist<Self>, work: &mut Work) -> Worked<Dist<Self>> {
        exact::convolve(left, right, work)
    }

    fn power(die: &Dist<Self>, dice: u64, work: &mut Work) -> Worked<Dist<Self>> {
        exact::power(die, dice, work)
    }

    fn keep_highest(die: &Dist<Self>, dice: u64, kept: u64, work: &mut Work) -> Worked<Dist<Self>> {
        keep::exact(die, dice, kept, work)
    }

    fn settle(engine: &mut Engine<'_, Self>, node: &Node) -> Worked<Option<Dist<Self>>> {
        engine.settle(node)
    }

    fn capped(engine: &mut Engine<'_, Self>, node: &Node, cap: i64) -> Worked<Rc<Dist<Self>>> {
        engine.capped(node, cap).map(Rc::new)
    }
}

/// The least float weight. Keeping possible outcomes at or above it keeps them apart from impossible
/// ones, and keeps products clear of subnormal numbers, which are slow.
pub const FAINT: f64 = 1e-150;

impl Weight for f64 {
    const EXACT: bool = false;
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;

    fn from_count(count: u64) -> Self {
        count as f64
    }

    fn add(&mut self, other: &Self) {
        *self += other;
    }

    fn times(&self, other: &Self) -> Self {
        (self * other).max(FAINT)
    }

    fn share(&self, total: &Self) -> f64 {
        self / total
    }

    fn words(&self) -> f64 {
        0.0
    }

    fn common(&self, _other: &Self) -> Self {
        1.0
    }

    fn scale_to(&self, common: &Self) -> Self {
        common / self
    }

    fn reduce(weights: &mut [Self], total: &mut Self) {
        weights.iter_mut().for_each(|weight| *weight /= *total);
        *total = 1.0;
    }

    fn splits(dice: u64, here: &Self, below: &Self) -> Vec<Self> {
        float::binomial(dice, *here, *below)
    }

    fn any_of(_dice: u64, _among: &Self) -> Self {
        1.0
    }

    fn convolve(left: &Dist<Self>, right: &Dist<Self>, work: &mut Work) -> Worked<Dist<Self>> {
        float::convolve(left, right, work)
    }

    fn power(die: &Dist<Self>, dice: u64, work: &mut Work) -> Worked<Dist<Self>> {
        float::power(die, dice, work)
    }

    fn keep_highest(die: &Dist<Self>, dice: u64, kept: u64, work: &mut Work) -> Worked<Dist<Self>> {
        keep::float(die, dice, kept, work)
    }

    fn settle(_engine: &mut Engine<'_, Self>, _node: &Node) -> Worked<Option<Dist<Self>>> {
        Ok(None)
    }

    fn capped(engine: &mut Engine<'_, Self>, node: &Node, cap: i64) -> Worked<Rc<Dist<Self>>> {
        engine.dist(node)?.map(&mut engine.work, |value| Ok(value.min(cap))).map(Rc::new)
    }
}
