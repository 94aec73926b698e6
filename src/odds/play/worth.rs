//! What a state is worth to a goal: a signed amount, over a unit that all the states share.

use dashu_base::UnsignedAbs;
use dashu_int::{IBig, UBig};

use crate::odds::Figure;
use crate::odds::amount::ratio;

pub trait Worth<W>: Clone + PartialOrd {
    fn of(amount: i64, unit: &W) -> Self;
    fn plus(self, other: &Self) -> Self;
    /// The weighted mean. In integers, the unit is such that it leaves no remainder.
    fn mean<'a>(terms: impl Iterator<Item = (&'a W, &'a Self)>, total: &W) -> Self
    where
        Self: 'a,
        W: 'a;
    /// Whether the two are equal, as far as rounding lets that be known.
    fn is_level_with(&self, other: &Self) -> bool;
    fn size(&self) -> W;
    fn approximate(&self, unit: &W) -> f64;
    fn figure(&self, unit: &W) -> Figure;
}

impl Worth<UBig> for IBig {
    fn of(amount: i64, unit: &UBig) -> Self {
        IBig::from(amount) * unit
    }

    fn plus(self, other: &Self) -> Self {
        self + other
    }

    fn mean<'a>(terms: impl Iterator<Item = (&'a UBig, &'a Self)>, total: &UBig) -> Self {
        let add = |sum, (weight, worth): (&UBig, &Self)| {
            if weight.is_one() { sum + worth } else { sum + worth * weight }
        };
        terms.fold(Self::ZERO, add) / total
    }

    fn is_level_with(&self, other: &Self) -> bool {
        self == other
    }

    fn size(&self) -> UBig {
        self.unsigned_abs()
    }

    fn approximate(&self, unit: &UBig) -> f64 {
        ratio(&self.size(), unit) * if *self < Self::ZERO { -1.0 } else { 1.0 }
    }

    fn figure(&self, unit: &UBig) -> Figure {
        Figure::exact(self.clone(), unit.clone())
    }
}

impl Worth<f64> for f64 {
    fn of(amount: i64, unit: &f64) -> Self {
        amount as f64 * unit
    }

    fn plus(self, other: &Self) -> Self {
        self + other
    }

    fn mean<'a>(terms: impl Iterator<Item = (&'a f64, &'a Self)>, total: &f64) -> Self {
        terms.map(|(weight, worth)| weight * worth).sum::<f64>() / total
    }

    fn is_level_with(&self, other: &Self) -> bool {
        (self - other).abs() <= 1e-12 * self.abs().max(other.abs())
    }

    fn size(&self) -> f64 {
        self.abs()
    }

    fn approximate(&self, unit: &f64) -> f64 {
        self / unit
    }

    fn figure(&self, unit: &f64) -> Figure {
        Figure::approximate(self / unit)
    }
}
