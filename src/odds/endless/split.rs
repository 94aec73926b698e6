//! Splits a series that is endless both ways into two that each run one way.
//!
//! With `outer` the rising poles and `inner` the falling ones as a polynomial in x, the series is
//! `N/(outer·inner) = B/outer + A/inner`, where `A = N·outer⁻¹ mod inner`. The roots of `outer` lie outside
//! the unit circle and those of `inner` inside, so the first part holds every power from 0 up and the
//! second every power below 0.

use dashu_base::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::half::{Half, Head, Pole};
use super::{Series, whole_terms};
use crate::budget::MILLISECOND;
use crate::odds::amount::{Amount, ratio};
use crate::odds::cost::{bytes, product_cost};
use crate::odds::dist::{Dist, ErrorBound};
use crate::odds::kernels::polynomial;
use crate::odds::weight::Weight;
use crate::odds::work::{Work, Worked, inexact};
use crate::resolve::Binary;

/// The fractions in a split grow fast. Past this much work, floats give the same figures far sooner.
const MOST_WORK: u64 = 120 * MILLISECOND;

/// The chance that a listing may leave out at each end.
const UNLISTED: f64 = 4e-13;

pub struct Split {
    /// The value of the first term of `upper`. The terms of `lower` go down from the value under it.
    pivot: i64,
    pub upper: Half,
    pub lower: Half,
}

/// The likely outcomes of an endless distribution.
pub struct Listing {
    pub dist: Dist<UBig>,
    pub rest: f64,
}

impl Series {
    pub fn split(self, work: &mut Work) -> Worked<Split> {
        if self.falling.is_empty() {
            let upper = Half { numerator: self.numerator, scale: self.scale, poles: self.rising };
            return Ok(Split { pivot: self.offset, upper, lower: Half::empty() });
        }
        if self.rising.is_empty() {
            let mirrored = self.negated()?.split(work)?;
            return Ok(Split {
                pivot: Binary::Subtract.apply(1, mirrored.pivot)?,
                upper: mirrored.lower,
                lower: mirrored.upper,
            });
        }
        work.budget.fits(self.numerator.len() as f64 * 4.0 * size_of::<RBig>() as f64)?;
        let mut algebra = Algebra { floor: work.budget.left().saturating_sub(MOST_WORK), work };
        let (outer, mut inner) = (algebra.expanded(&self.rising)?, algebra.expanded(&self.falling)?);
        inner.reverse();
        let (degree, numerator) =
            (inner.len() - 1, self.numerator.into_iter().map(RBig::from).collect::<Vec<_>>());
        let inverse = algebra.inverse(&outer, &inner)?;
        let reduced = algebra.divide(numerator.clone(), &inner)?.remainder;
        // Whole numbers need no reducing, which is most of the work.
        let ((reduced, first), (inverse, second)) = (whole_terms(&reduced), whole_terms(&inverse));
        let product = algebra.whole_product(&reduced, &inverse)?;
        let (mut below, common) = (algebra.divide(product, &inner)?.remainder, RBig::from(first * second));
        below.iter_mut().for_each(|term| *term /= &common);
        let rest = algebra.less_product(numerator, &below, &outer)?;
        let above = algebra.divide(rest, &inner)?.quotient;
        below.resize(degree, RBig::ZERO);
        below.reverse();
        let pivot = Binary::Add.apply(self.offset, degree as i64)?;
        Ok(Split {
            pivot,
            upper: half(above, &self.scale, self.rising),
            lower: half(below, &self.scale, self.falling),
        })
    }
}

fn half(numerator: Vec<RBig>, scale: &UBig, poles: Vec<Pole>) -> Half {
    let (numerator, common) = whole_terms(&numerator);
    Half { numerator, scale: scale * common, poles }
}

impl Split {
    /// The chances of a value below 0, of 0 and above 0.
    pub fn orders(&self, work: &mut Work) -> Worked<[RBig; 3]> {
        let (negative, not_positive) = (self.below(0, work)?, self.below(1, work)?);
        Ok([negative.clone(), &not_positive - negative, RBig::ONE - not_positive])
    }

    fn below(&self, value: i64, work: &mut Work) -> Worked<RBig> {
        let distance = value.abs_diff(self.pivot);
        Ok(if value >= self.pivot {
            self.lower.mass() + self.upper.sum_of(distance, work)?
        } else {
            self.lower.mass() - self.lower.sum_of(distance, work)?
        })
    }

    pub fn listing(&self, mean: f64, sd: f64, work: &mut Work) -> Worked<Listing> {
        let beyond = mean - self.pivot as f64;
        let (upper, upper_rest) = likely(&self.upper, beyond + 8.0 * sd, work)?;
        let above = work.room(upper.weights.len() as f64 * bytes(upper.total.words()))?;
        let (lower, lower_rest) = likely(&self.lower, 8.0 * sd - beyond, work)?;
        drop(above);
        Binary::Add.apply(self.pivot, upper.weights.len() as i64)?;
        Binary::Subtract.apply(self.pivot, lower.weights.len() as i64)?;
        let total = upper.total.common(&lower.total);
        work.budget
            .fits((upper.weights.len() + lower.weights.len()) as f64 * (32.0 + bytes(total.words())))?;
        let first = self.pivot - lower.weights.len() as i64;
        let rescaled = |head: Head, work: &mut Work| {
            let factor = &total / &head.total;
            work.allot(
                head.weights.len() as f64,
                total.words(),
                product_cost(head.total.words(), factor.words()),
            )?;
            Worked::Ok(head.weights.into_iter().map(move |weight| weight * &factor))
        };
        let weights = rescaled(lower, work)?.rev().chain(rescaled(upper, work)?);
        let (values, weights) = (first..).zip(weights).filter(|(_, weight)| !weight.is_zero()).unzip();
        Ok(Listing {
            dist: Dist::new(values, weights, total.clone(), ErrorBound::default()),
            rest: upper_rest + lower_rest,
        })
    }
}

/// The terms of a half until what is left of it is negligible, and that remainder.
fn likely(half: &Half, reach: f64, work: &mut Work) -> Worked<(Head, f64)> {
    if !half.is_endless() {
        return Ok((half.expand(half.numerator.len() as u64, work)?, 0.0));
    }
    let mass = half.mass();
    let mut length = reach.max(0.0) + 26.0 * half.poles.iter().map(Pole::decay_length).fold(0.0, f64::max);
    loop {
        let mut head = half.expand(length as u64 + 1, work)?;
        // What is left after each term, over `head.total` times the mass's denominator.
        let mut left =
            mass.numerator().unsigned_abs() * &head.total - UBig::sum(&head.weights) * mass.denominator();
        let whole = &head.total * mass.denominator();
        if ratio(&left, &whole) < UNLISTED {
            while let Some(last) = head.weights.last().map(|last| &left + last * mass.denominator()) {
                if ratio(&last, &whole) >= UNLISTED {
                    break;
                }
                left = last;
                head.weights.pop();
            }
            return Ok((head, ratio(&left, &whole)));
        }
        length *= 1.5;
    }
}

/// Polynomials with rational coefficients, lowest term first and with no zeros at the top.
struct Algebra<'w, 'a> {
    work: &'w mut Work<'a>,
    /// What must be left of the budget.
    floor: u64,
}

struct Division {
    quotient: Vec<RBig>,
    remainder: Vec<RBig>,
}

impl Algebra<'_, '_> {
    fn spend(&mut self, estimate: f64) -> Worked<()> {
        if (self.work.budget.left().saturating_sub(self.floor) as f64) < estimate {
            return Err(inexact());
        }
        self.work.charge(estimate)
    }

    fn expanded(&mut self, poles: &[Pole]) -> Worked<Vec<RBig>> {
        let degree: f64 = poles.iter().map(|pole| pole.degree() as f64 * pole.times as f64).sum();
        let times: u64 = poles.iter().map(|pole| pole.times).sum();
        self.spend(20.0 * degree * degree + 150.0 * (times as f64).powi(3))?;
        let raised = poles.iter().map(|pole| polynomial::power(&pole.base(), pole.times as usize));
        let product = raised.fold(vec![IBig::ONE], |product, factor| polynomial::product(&product, &factor));
        Ok(product.into_iter().map(RBig::from).collect())
    }

    /// Takes `factor · terms` from `from`.
    fn subtract(&mut self, from: &mut [RBig], factor: &RBig, terms: &[RBig]) -> Worked<()> {
        let words = |term: &RBig| (term.numerator().bit_len() + term.denominator().bit_len()) as f64 / 64.0;
        for (target, term) in from.iter_mut().zip(terms).filter(|(_, term)| !term.is_zero()) {
            let size = words(factor) + words(term) + words(target);
            self.spend(150.0 + 60.0 * size + 1.5 * size * size)?;
            *target -= factor * term;
        }
        self.spend(2.0 * terms.len() as f64)
    }

    /// It also pays for putting the factors over their denominators, and the result back.
    fn whole_product(&mut self, left: &[IBig], right: &[IBig]) -> Worked<Vec<RBig>> {
        let words = |terms: &[IBig]| terms.iter().map(IBig::bit_len).max().unwrap_or(0) as f64 / 64.0;
        let (size, terms) = (words(left) + words(right), (left.len() + right.len()) as f64);
        let pairs = (left.len() * right.len()) as f64;
        self.spend(
            pairs * product_cost(words(left), words(right))
                + terms * (300.0 + 120.0 * size + 3.0 * size * size),
        )?;
        Ok(polynomial::product(left, right).into_iter().map(RBig::from).collect())
    }

    fn less_product(&mut self, mut from: Vec<RBig>, left: &[RBig], right: &[RBig]) -> Worked<Vec<RBig>> {
        from.resize(from.len().max(left.len() + right.len()), RBig::ZERO);
        for (shift, factor) in left.iter().enumerate().filter(|(_, factor)| !factor.is_zero()) {
            self.subtract(&mut from[shift..], factor, right)?;
        }
        while from.pop_if(|last| last.is_zero()).is_some() {}
        Ok(from)
    }

    fn divide(&mut self, mut remainder: Vec<RBig>, divisor: &[RBig]) -> Worked<Division> {
        let mut quotient = vec![RBig::ZERO; (remainder.len() + 1).saturating_sub(divisor.len())];
        let (Some(top), degree) = (divisor.last(), divisor.len().saturating_sub(1)) else {
            return Err(inexact());
        };
        for shift in (0..quotient.len()).rev() {
            if !remainder[shift + degree].is_zero() {
                quotient[shift] = &remainder[shift + degree] / top;
                self.subtract(&mut remainder[shift..], &quotient[shift], divisor)?;
            }
        }
        while remainder.pop_if(|last| last.is_zero()).is_some() {}
        Ok(Division { quotient, remainder })
    }

    /// By Euclid's algorithm, with each remainder made monic to keep its fractions small.
    fn inverse(&mut self, of: &[RBig], modulus: &[RBig]) -> Worked<Vec<RBig>> {
        let (mut earlier, mut latest) = (modulus.to_vec(), self.divide(of.to_vec(), modulus)?.remainder);
        let (mut earlier_factor, mut latest_factor) = (Vec::new(), vec![RBig::ONE]);
        loop {
            let top = latest.last().cloned().ok_or_else(inexact)?;
            latest.iter_mut().chain(&mut latest_factor).for_each(|term| *term /= &top);
            if latest.len() == 1 {
                return Ok(latest_factor);
            }
            let Division { quotient, remainder } = self.divide(earlier, &latest)?;
            let factor = self.less_product(earlier_factor, &quotient, &latest_factor)?;
            (earlier, latest) = (latest, remainder);
            (earlier_factor, latest_factor) = (latest_factor, factor);
        }
    }
}
