//! A distribution as a rational generating function.

use dashu_base::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::half::{Half, Pole};
use crate::budget::Room;
use crate::odds::amount::Amount;
use crate::odds::cost::{bytes, product_cost};
use crate::odds::dist::{Dist, ErrorBound, Portion};
use crate::odds::kernels::polynomial;
use crate::odds::pools::EndlessDie;
use crate::odds::weight::Weight;
use crate::odds::work::{Work, Worked, inexact};
use crate::resolve::{Binary, Unary};

/// `x^offset · numerator(x) / (scale · Π rising(x) · Π falling(1/x))`. The numerator's end terms are not 0.
#[derive(Clone)]
pub struct Series {
    pub offset: i64,
    pub numerator: Vec<IBig>,
    pub scale: UBig,
    pub rising: Vec<Pole>,
    pub falling: Vec<Pole>,
    pub(super) _room: Room,
}

pub struct Moments {
    pub mean: RBig,
    pub variance: RBig,
}

impl Series {
    pub fn finite(dist: &Dist<UBig>, work: &mut Work) -> Worked<Self> {
        if dist.len() == 0 || UBig::sum(&dist.weights) != dist.total {
            return Err(inexact());
        }
        work.copy(dist.len(), dist.total.words())?;
        let terms = dist.iter().map(|(value, weight)| (value, weight.clone().into())).collect();
        Self::from_terms(terms, dist.total.clone(), work)
    }

    pub(super) fn from_terms(terms: Vec<(i64, IBig)>, scale: UBig, work: &mut Work) -> Worked<Self> {
        let exponents = || terms.iter().map(|(exponent, _)| *exponent);
        let (offset, last) = (exponents().min().unwrap_or(0), exponents().max().unwrap_or(0));
        let _terms = work.room(terms.len() as f64 * (8.0 + bytes(scale.words())))?;
        work.allot(last.abs_diff(offset) as f64 + 1.0, scale.words(), 10.0)?;
        let mut numerator = vec![IBig::ZERO; last.abs_diff(offset) as usize + 1];
        for (exponent, coefficient) in terms {
            numerator[exponent.abs_diff(offset) as usize] += coefficient;
        }
        while numerator.pop_if(|last| last.is_zero()).is_some() {}
        let leading = numerator.iter().take_while(|term| term.is_zero()).count();
        numerator.drain(..leading);
        Ok(Self {
            offset: offset + leading as i64,
            numerator,
            scale,
            rising: Vec::new(),
            falling: Vec::new(),
            _room: Room::default(),
        }
        .measured())
    }

    /// With its memory counted anew.
    fn measured(self) -> Self {
        let steps: usize = self.rising.iter().chain(&self.falling).map(|pole| pole.steps.len()).sum();
        let numerator = self.numerator.iter().map(|term| bytes(1.0f64.max(term.bit_len() as f64 / 64.0)));
        Self { _room: Room::new(200 + numerator.sum::<f64>() as u64 + 32 * steps as u64), ..self }
    }

    /// One exploding die: `miss + hit · stop / (1 − again)`, over one denominator.
    pub fn die(die: &EndlessDie<UBig>, work: &mut Work) -> Worked<Self> {
        let portions = [&die.first.miss, &die.first.hit, &die.again.miss, &die.again.hit];
        let faces: f64 = portions.into_iter().flatten().map(|portion| portion.dist.len() as f64).sum();
        let _terms = work.room(64.0 * faces)?;
        work.charge(60.0 * faces)?;
        let first = DiePolynomials::over(&[&die.first.miss, &die.first.hit], &die.first_total);
        let again = DiePolynomials::over(&[&die.again.miss, &die.again.hit], &die.again_total);
        let ([miss, hit], [stop, repeat]) = (&first.parts, &again.parts);
        let products = miss.len() * (repeat.len() + 1) + hit.len() * stop.len();
        work.allot(products as f64, first.total.words() + again.total.words(), 40.0)?;
        let mut terms = Vec::with_capacity(products);
        for (value, weight) in miss {
            terms.push((*value, IBig::from(weight * &again.total)));
            for (more, chance) in repeat {
                terms.push((Binary::Add.apply(*value, *more)?, -IBig::from(weight * chance)));
            }
        }
        for (value, weight) in hit {
            for (more, chance) in stop {
                terms.push((Binary::Add.apply(*value, *more)?, IBig::from(weight * chance)));
            }
        }
        let mut series = Self::from_terms(terms, first.total.clone(), work)?;
        // Exploding on a face that adds nothing only rolls again.
        let idle: UBig = repeat.iter().filter(|(value, _)| *value == 0).map(|(_, weight)| weight).sum();
        let moving = || repeat.iter().filter(|(value, _)| *value != 0);
        let steps = moving().map(|(value, weight)| (value.unsigned_abs() as usize, weight.clone()));
        let mut pole = Pole { whole: &again.total - idle, steps: steps.collect(), times: 1 };
        pole.steps.sort_by_key(|(step, _)| *step);
        match (moving().any(|(value, _)| *value > 0), moving().any(|(value, _)| *value < 0)) {
            (true, true) => return Err(inexact()),
            (true, false) => series.rising.push(pole),
            (false, true) => series.falling.push(pole),
            (false, false) => series.scale *= pole.whole,
        }
        Ok(series.reduced().measured())
    }

    pub(super) fn reduced(mut self) -> Self {
        let mut sizes: Vec<UBig> = self.numerator.iter().map(UnsignedAbs::unsigned_abs).collect();
        let before = self.scale.clone();
        UBig::reduce(&mut sizes, &mut self.scale);
        let common = before / &self.scale;
        self.numerator.iter_mut().for_each(|term| *term /= &common);
        self
    }

    fn size(&self) -> f64 {
        let poles =
            self.rising.iter().chain(&self.falling).map(|pole| pole.whole.words() * pole.times as f64);
        self.scale.words() + poles.sum::<f64>()
    }

    pub fn repeated(mut self, count: u64, work: &mut Work) -> Worked<Self> {
        let (terms, words) = (self.numerator.len() as f64, self.size() * count as f64);
        work.allot(
            (terms - 1.0) * count as f64 + 1.0,
            words,
            (terms + 2.0) * product_cost(words + 2.0, 1.0),
        )?;
        work.charge(product_cost(words, words))?;
        self.offset = Binary::Multiply.apply(self.offset, count as i64)?;
        self.numerator = polynomial::power(&self.numerator, count as usize);
        self.scale = self.scale.pow(count as usize);
        self.rising.iter_mut().chain(&mut self.falling).for_each(|pole| pole.times *= count);
        Ok(self.measured())
    }

    pub fn plus(mut self, other: Self, work: &mut Work) -> Worked<Self> {
        let pairs = self.numerator.len() as f64 * other.numerator.len() as f64;
        let length = self.numerator.len() + other.numerator.len();
        work.allot(length as f64, (self.size() + other.size()).max(1.0), 10.0)?;
        work.charge(pairs * product_cost(self.size(), other.size()))?;
        self.offset = Binary::Add.apply(self.offset, other.offset)?;
        self.numerator = polynomial::product(&self.numerator, &other.numerator);
        self.scale *= other.scale;
        for (poles, added) in [(&mut self.rising, other.rising), (&mut self.falling, other.falling)] {
            for pole in added {
                match poles.iter_mut().find(|known| known.has_base_of(&pole)) {
                    Some(known) => known.times += pole.times,
                    None => poles.push(pole),
                }
            }
        }
        Ok(self.measured())
    }

    pub fn negated(mut self) -> Worked<Self> {
        self.offset =
            Unary::Negate.apply(Binary::Add.apply(self.offset, self.numerator.len() as i64 - 1)?)?;
        self.numerator.reverse();
        std::mem::swap(&mut self.rising, &mut self.falling);
        Ok(self)
    }

    pub fn scaled(self, factor: i64, work: &mut Work) -> Worked<Self> {
        if factor == 0 {
            return Self::finite(&Dist::certain(0), work);
        }
        let mut series = if factor < 0 { self.negated()? } else { self };
        let factor = Unary::Abs.apply(factor)?;
        let poles = series.rising.iter().chain(&series.falling);
        let longest = poles.flat_map(|pole| pole.steps.last()).map(|(step, _)| *step).max().unwrap_or(0);
        work.allot(factor as f64 * series.numerator.len().max(longest) as f64, 1.0, 15.0)?;
        let mut spread = vec![IBig::ZERO; (series.numerator.len() - 1) * factor as usize + 1];
        spread
            .iter_mut()
            .step_by(factor as usize)
            .zip(series.numerator)
            .for_each(|(place, term)| *place = term);
        (series.numerator, series.offset) = (spread, Binary::Multiply.apply(series.offset, factor)?);
        let steps = series.rising.iter_mut().chain(&mut series.falling).flat_map(|pole| &mut pole.steps);
        steps.for_each(|(step, _)| *step *= factor as usize);
        Ok(series.measured())
    }

    /// A pass over the terms, and a few fractions to reduce.
    pub fn moments_work(&self) -> f64 {
        let words = self.size();
        (4.0 * self.numerator.len() as f64) * product_cost(words, 1.0) + 20.0 * product_cost(words, words)
    }

    /// Cumulants add over the factors of a generating function, whether or not each is a distribution.
    pub fn moments(&self) -> Moments {
        let sums = |terms: &mut dyn Iterator<Item = (usize, IBig)>| {
            terms.fold([IBig::ZERO; 3], |[zeroth, first, second], (exponent, term)| {
                let weighed = &term * exponent;
                [zeroth + term, first + &weighed, second + weighed * exponent]
            })
        };
        let over = |part: IBig, whole: &IBig| RBig::from_parts_signed(part, whole.clone());
        let [whole, first, second] = sums(&mut self.numerator.iter().cloned().enumerate());
        let mut mean = over(first, &whole);
        let mut variance = over(second, &whole) - mean.sqr();
        mean += RBig::from(self.offset);
        for (pole, sign) in
            self.rising.iter().map(|pole| (pole, 1)).chain(self.falling.iter().map(|pole| (pole, -1)))
        {
            let [_, first, second] =
                sums(&mut pole.steps.iter().map(|(step, weight)| (*step, weight.clone().into())));
            let (stopping, times) = (pole.stopping().into(), RBig::from(pole.times));
            let each = over(first, &stopping);
            variance += (over(second, &stopping) + each.sqr()) * &times;
            mean += each * times * RBig::from(sign);
        }
        Moments { mean, variance }
    }

    /// The odds of the lesser of this and `cap`.
    pub fn capped(self, cap: i64, work: &mut Work) -> Worked<Dist<UBig>> {
        if !self.falling.is_empty() {
            return Err(inexact());
        }
        let offset = self.offset;
        let mut length = if cap > offset { cap.abs_diff(offset) } else { 0 };
        if self.rising.is_empty() {
            length = length.min(self.numerator.len() as u64);
        }
        let head =
            Half { numerator: self.numerator, scale: self.scale, poles: self.rising }.expand(length, work)?;
        work.budget.fits(head.weights.len() as f64 * (32.0 + bytes(head.total.words())))?;
        let tail = &head.total - UBig::sum(&head.weights);
        let outcomes =
            (offset..).zip(head.weights).chain([(cap, tail)]).filter(|(_, weight)| !weight.is_zero());
        let (values, weights) = outcomes.unzip();
        Ok(Dist::new(values, weights, head.total, ErrorBound::default()))
    }
}

/// The faces of a die that do not explode and those that do, as polynomials over one denominator.
struct DiePolynomials {
    parts: [Vec<(i64, UBig)>; 2],
    total: UBig,
}

impl DiePolynomials {
    fn over(portions: &[&Option<Portion<UBig>>; 2], total: &UBig) -> Self {
        let common = portions
            .iter()
            .copied()
            .flatten()
            .fold(UBig::ONE, |common, portion| common.common(&portion.dist.total));
        let parts = portions.map(|portion| {
            let Some(Portion { weight, dist }) = portion else { return Vec::new() };
            let factor = weight * (&common / &dist.total);
            dist.iter().map(|(value, weight)| (value, weight * &factor)).collect::<Vec<_>>()
        });
        let mut terms = Self { parts, total: total * common };
        let mut weights: Vec<UBig> = terms.parts.iter().flatten().map(|(_, weight)| weight.clone()).collect();
        UBig::reduce(&mut weights, &mut terms.total);
        terms.parts.iter_mut().flatten().zip(weights).for_each(|((_, weight), reduced)| *weight = reduced);
        terms
    }
}
