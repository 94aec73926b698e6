//! The two kinds of weight that the engine runs on, each with its own kernels: integers for exact odds,
//! and floats for bounded ones.

use std::rc::Rc;

use dashu_base::Gcd;
use dashu_int::{IBig, UBig};

use super::amount::Amount;
use super::cost::bits;
use super::dist::Dist;
use super::engine::Engine;
use super::kernels::ring::{self, Wide256};
use super::kernels::{exact, float, keep};
use super::plan::Node;
use super::play::Worth;
use super::work::{Work, Worked};

pub trait Weight: Amount {
    /// Faster types for amounts of less than 128 bits, and of less than 255.
    type Narrow: Narrower<Self>;
    type Medium: Narrower<Self>;

    type Worth: Worth<Self>;

    fn from_count(count: u64) -> Self;
    /// Only floats are given one.
    fn from_chance(chance: f64) -> Self;
    /// Its size in machine words, for estimating work.
    fn words(&self) -> f64;

    /// A denominator for both.
    fn common(&self, other: &Self) -> Self;
    /// What weights over this denominator are multiplied by to be over `common`.
    fn scale_to(&self, common: &Self) -> Self;
    /// Divides weights and their total by as much as is exact: a float total becomes 1.
    fn reduce(weights: &mut [Self], total: &mut Self);

    /// The sum of two independent numbers. The caller has checked that it cannot overflow.
    fn convolve(left: &Dist<Self>, right: &Dist<Self>, work: &mut Work) -> Worked<Dist<Self>>;
    /// The sum of at least two dice with at least two faces.
    fn power(die: &Dist<Self>, dice: u64, work: &mut Work) -> Worked<Dist<Self>>;
    /// The sum of the highest `kept` of `dice` dice, with `0 < kept < dice`. Sums from `cap` up may be given as one.
    fn keep_highest(
        die: &Dist<Self>,
        dice: u64,
        kept: u64,
        cap: Option<i64>,
        work: &mut Work,
    ) -> Worked<Dist<Self>>;

    /// The finite odds of a node with endless parts, such as `1d6! > 8`, if this weight has a method for
    /// them.
    fn settle(engine: &mut Engine<'_, Self>, node: &Node) -> Worked<Option<Dist<Self>>>;
    /// The odds of the lesser of a node and `cap`.
    fn capped(engine: &mut Engine<'_, Self>, node: &Node, cap: i64) -> Worked<Rc<Dist<Self>>>;
}

/// An amount that stands in for a weight, once the caller has checked that it fits.
pub trait Narrower<W>: Amount {
    fn of(weight: &W) -> Self;
    fn widened(self) -> W;
}

impl<W: Weight> Narrower<W> for W {
    fn of(weight: &W) -> Self {
        weight.clone()
    }

    fn widened(self) -> W {
        self
    }
}

impl Narrower<UBig> for u128 {
    fn of(weight: &UBig) -> Self {
        weight.try_into().expect("the caller has checked its size")
    }

    fn widened(self) -> UBig {
        self.into()
    }
}

impl Narrower<UBig> for Wide256 {
    fn of(weight: &UBig) -> Self {
        ring::Ring::from_weight(weight)
    }

    fn widened(self) -> UBig {
        ring::Ring::into_weight(self)
    }
}

impl Weight for UBig {
    type Narrow = u128;
    type Medium = Wide256;
    type Worth = IBig;

    fn from_count(count: u64) -> Self {
        count.into()
    }

    fn from_chance(_chance: f64) -> Self {
        unreachable!("integers untangle every cycle first")
    }

    fn words(&self) -> f64 {
        bits(self) / 64.0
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

    fn convolve(left: &Dist<Self>, right: &Dist<Self>, work: &mut Work) -> Worked<Dist<Self>> {
        exact::convolve(left, right, work)
    }

    fn power(die: &Dist<Self>, dice: u64, work: &mut Work) -> Worked<Dist<Self>> {
        exact::power(die, dice, work)
    }

    fn keep_highest(
        die: &Dist<Self>,
        dice: u64,
        kept: u64,
        cap: Option<i64>,
        work: &mut Work,
    ) -> Worked<Dist<Self>> {
        keep::exact(die, dice, kept, cap, work)
    }

    fn settle(engine: &mut Engine<'_, Self>, node: &Node) -> Worked<Option<Dist<Self>>> {
        engine.settle(node)
    }

    fn capped(engine: &mut Engine<'_, Self>, node: &Node, cap: i64) -> Worked<Rc<Dist<Self>>> {
        engine.capped(node, cap).map(Rc::new)
    }
}

impl Weight for f64 {
    type Narrow = f64;
    type Medium = f64;
    type Worth = f64;

    fn from_count(count: u64) -> Self {
        count as f64
    }

    fn from_chance(chance: f64) -> Self {
        chance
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

    fn convolve(left: &Dist<Self>, right: &Dist<Self>, work: &mut Work) -> Worked<Dist<Self>> {
        float::convolve(left, right, work)
    }

    fn power(die: &Dist<Self>, dice: u64, work: &mut Work) -> Worked<Dist<Self>> {
        float::power(die, dice, work)
    }

    fn keep_highest(
        die: &Dist<Self>,
        dice: u64,
        kept: u64,
        _: Option<i64>,
        work: &mut Work,
    ) -> Worked<Dist<Self>> {
        keep::float(die, dice, kept, work)
    }

    fn settle(_engine: &mut Engine<'_, Self>, _node: &Node) -> Worked<Option<Dist<Self>>> {
        Ok(None)
    }

    fn capped(engine: &mut Engine<'_, Self>, node: &Node, cap: i64) -> Worked<Rc<Dist<Self>>> {
        engine.dist(node)?.map(&mut engine.work, |value| Ok(value.min(cap))).map(Rc::new)
    }
}
