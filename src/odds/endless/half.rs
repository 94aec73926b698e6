//! A power series that is endless in only one direction, and its expansion by long division.

use dashu_base::UnsignedAbs;
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use crate::odds::amount::{Amount, ratio};
use crate::odds::cost::product_cost;
use crate::odds::weight::Weight;
use crate::odds::work::{Work, Worked};

/// `(whole − Σ weight·x^step)^times`, with the steps ascending and at least 1.
#[derive(Clone)]
pub struct Pole {
    pub whole: UBig,
    pub steps: Vec<(usize, UBig)>,
    pub times: u64,
}

impl Pole {
    /// Its base at x = 1: the weight of the faces that end an explosion.
    pub fn stopping(&self) -> UBig {
        &self.whole - UBig::sum(self.steps.iter().map(|(_, weight)| weight))
    }

    pub fn has_base_of(&self, other: &Self) -> bool {
        self.whole == other.whole && self.steps == other.steps
    }

    /// The degree of its base.
    pub fn degree(&self) -> usize {
        self.steps.last().map_or(0, |(step, _)| *step)
    }

    /// Its base as coefficients, lowest first.
    pub fn base(&self) -> Vec<IBig> {
        let mut base = vec![IBig::ZERO; self.degree() + 1];
        base[0] = self.whole.clone().into();
        self.steps.iter().for_each(|(step, weight)| base[*step] -= weight);
        base
    }

    /// About how many terms it takes for its tail to fall by a factor of e.
    pub fn decay_length(&self) -> f64 {
        self.degree() as f64 / -ratio(&(&self.whole - self.stopping()), &self.whole).ln()
    }
}

/// `numerator(x) / (scale · Π poles)`, all of whose terms are chances.
pub struct Half {
    pub numerator: Vec<IBig>,
    pub scale: UBig,
    pub poles: Vec<Pole>,
}

/// The first terms of a series, over one denominator.
pub struct Head {
    pub weights: Vec<UBig>,
    pub total: UBig,
}

impl Half {
    pub fn empty() -> Self {
        Self { numerator: Vec::new(), scale: UBig::ONE, poles: Vec::new() }
    }

    pub fn is_endless(&self) -> bool {
        !self.poles.is_empty()
    }

    /// The sum of all its terms.
    pub fn mass(&self) -> RBig {
        let poles: UBig = self.poles.iter().map(|pole| pole.stopping().pow(pole.times as usize)).product();
        RBig::from_parts(self.numerator.iter().sum(), poles * &self.scale)
    }

    pub fn expand(&self, length: u64, work: &mut Work) -> Worked<Head> {
        // Enough of each pole's constant is multiplied in beforehand for every division to be exact.
        let exponent = |pole: &Pole| pole.times + length / pole.steps[0].0 as u64;
        let lifted: f64 = self.poles.iter().map(|pole| pole.whole.words() * exponent(pole) as f64).sum();
        let words = lifted + self.scale.words();
        let passes: f64 =
            self.poles.iter().map(|pole| pole.times as f64 * (pole.steps.len() as f64 + 1.5)).sum();
        work.allot(
            length as f64 + 1.0,
            words,
            passes * (12.0 + 1.5 * words) + product_cost(lifted, self.scale.words()),
        )?;
        let lift: UBig = self.poles.iter().map(|pole| pole.whole.pow(exponent(pole) as usize)).product();
        let mut terms: Vec<IBig> =
            self.numerator.iter().take(length as usize).map(|term| term * &lift).collect();
        terms.resize(length as usize, IBig::ZERO);
        for pole in &self.poles {
            for _ in 0..pole.times {
                divide(&mut terms, pole);
            }
        }
        Ok(Head {
            weights: terms.into_iter().map(UnsignedAbs::unsigned_abs).collect(),
            total: lift * &self.scale,
        })
    }

    /// The sum of the first terms.
    pub fn sum_of(&self, length: u64, work: &mut Work) -> Worked<RBig> {
        if !self.is_endless() && length >= self.numerator.len() as u64 {
            return Ok(self.mass());
        }
        let head = self.expand(length, work)?;
        work.charge(20.0 * product_cost(head.total.words(), head.total.words()))?;
        Ok(RBig::from_parts(UBig::sum(&head.weights).into(), head.total))
    }
}

fn divide(terms: &mut [IBig], pole: &Pole) {
    for place in 0..terms.len() {
        let (earlier, rest) = terms.split_at_mut(place);
        for (step, weight) in pole.steps.iter().take_while(|(step, _)| *step <= place) {
            if weight.is_one() {
                rest[0] += &earlier[place - step]
            } else {
                rest[0] += &earlier[place - step] * weight
            }
        }
        rest[0] /= &pole.whole;
    }
}
