//! From a distribution to an answer: chances as floats, moments, and the verdict of a `vs`.

use std::rc::Rc;

use dashu_int::{IBig, UBig};

use super::amount::{Amount, ratio};
use super::answer::{Answer, Figure, Method, Outcome, Unlisted, Versus, Weights};
use super::cost::{bytes, product_cost};
use super::dist::Dist;
use super::endless::{Series, over_one_denominator};
use super::interval::Interval;
use super::solver::{LEAST_SAMPLES, MEMORY_BYTES};
use super::weight::Weight;
use super::work::{Work, Worked};
use crate::budget::{too_large, too_much};
use crate::notation::Error;
use crate::resolve::{Ties, Type};
use crate::wording::message;

/// The most that `bounded` may be off by.
const BOUND: f64 = 1e-9;

/// The memory for each outcome of an answer outside a sweep, where a chart may have a copy of them all.
pub const LISTED_BYTES: u64 = 2 * size_of::<Outcome>() as u64;

/// What is being answered.
#[derive(Clone)]
pub struct Subject {
    pub item: usize,
    pub at: Vec<i64>,
    pub kind: Type,
    pub ties: Option<Ties>,
    /// Whether a `given` may have rejected rolls.
    pub gated: bool,
    /// How many other answers have yet to be found.
    pub others: usize,
}

impl Subject {
    fn answer(&self, method: Method, outcomes: Vec<Outcome>) -> Answer {
        let (item, at, unlisted) = (self.item, self.at.clone(), Unlisted::default());
        Answer {
            item,
            at,
            method,
            outcomes,
            rest: 0.0,
            unlisted,
            mean: None,
            sd: None,
            versus: None,
            play: None,
            weights: None,
        }
    }

    pub fn exact(&self, mut dist: Dist<UBig>, work: &mut Work) -> Worked<Answer> {
        if self.gated {
            dist.total = UBig::sum(&dist.weights);
        }
        if dist.len() == 0 {
            return Err(never_holds());
        }
        let (base, mut moment) = (dist.lowest(), UBig::ZERO);
        dist.iter().for_each(|(value, weight)| moment += weight * value.abs_diff(base));
        let mean = Figure::exact(IBig::from(moment) + IBig::from(base) * &dist.total, dist.total.clone());
        let versus = self.ties.map(|ties| {
            let level = dist.values.partition_point(|margin| *margin < 0)
                ..dist.values.partition_point(|margin| *margin <= 0);
            let sides =
                [&dist.weights[..level.start], &dist.weights[level.clone()], &dist.weights[level.end..]];
            exact_versus(sides.map(UBig::sum), &dist.total, ties)
        });
        let mut answer = self.listing(dist, work)?;
        answer.versus = versus.transpose()?;
        if self.kind != Type::Text {
            (answer.mean, answer.sd) = (Some(mean), Some(moments(&answer.outcomes).sd));
        }
        Ok(answer)
    }

    fn listing(&self, dist: Dist<UBig>, work: &mut Work) -> Worked<Answer> {
        let words = dist.total.words();
        work.charge(dist.len() as f64 * (20.0 + product_cost(words, 1.0)))?;
        let (values, each, total) = dist.into_parts();
        // Besides the weights, a mean and a `vs` have ten big integers that may need heap memory.
        let weights = values.len() as f64 * bytes(words) + 10.0 * (bytes(words) - bytes(1.0)).max(0.0);
        self.hold(values.len(), weights, 8.0 * product_cost(words, words), work)?;
        let outcome = |(value, weight)| Outcome { value, p: ratio(weight, &total) };
        let outcomes = values.into_iter().zip(&each).map(outcome).collect();
        let weights = Some(Weights { each, total });
        Ok(Answer { weights, ..self.answer(Method::Exact, outcomes) })
    }

    pub fn endless(&self, series: Series, work: &mut Work) -> Worked<Answer> {
        work.charge(series.moments_work())?;
        let moments = series.moments();
        let (numerator, denominator) = moments.mean.into_parts();
        let (mean, sd) =
            (Figure::exact(numerator, denominator), moments.variance.to_f64_fast().max(0.0).sqrt());
        let split = series.split(work)?;
        let listing = split.listing(mean.value, sd, work)?;
        let mut answer = self.listing(listing.dist, work)?;
        if let Some(ties) = self.ties {
            let (orders, total) = over_one_denominator(split.orders(work)?);
            answer.versus = Some(exact_versus(orders, &total, ties)?);
        }
        answer.unlisted = Unlisted { below: split.lower.is_endless(), above: split.upper.is_endless() };
        Ok(Answer { rest: listing.rest, mean: Some(mean), sd: Some(sd), ..answer })
    }

    /// `range` is the item's range, with explosions followed as far as they could affect its mean.
    pub fn bounded(&self, dist: Rc<Dist<f64>>, range: Interval, work: &mut Work) -> Worked<Answer> {
        work.charge(20.0 * dist.len() as f64)?;
        work.budget.fits(16.0 * dist.len() as f64)?;
        let whole = if self.gated { dist.weights.iter().sum() } else { dist.total };
        if dist.len() == 0 && dist.error_bound.lost == 0.0 {
            return Err(never_holds());
        }
        // Dividing by the condition's chance brings in its error too.
        let error_bound = dist
            .error_bound
            .rounded(if self.gated { dist.len() } else { 0 })
            .times(1 + u64::from(self.gated));
        let lost = (error_bound.lost + dist.len() as f64 * 1e-140) / whole;
        let (is_incomplete, ends) = (dist.error_bound.lost > 0.0, [dist.lowest(), dist.highest()]);
        let outcomes = chances(dist, whole);
        let likeliest = outcomes.iter().map(|outcome| outcome.p).fold(0.0, f64::max);
        let error = lost + error_bound.drift * if self.ties.is_some() { 1.0 } else { likeliest };
        let mut answer = self.answer(Method::Bounded { error }, outcomes);
        self.estimate(&mut answer, range, is_incomplete)?;
        let explored = ends[0].unsigned_abs().max(ends[1].unsigned_abs()) as f64;
        let farthest =
            if range.is_unknown() { 1e3 * explored } else { explored.max(range.magnitude() as f64) };
        let scale = answer.mean.as_ref().map_or(0.0, |mean| mean.value.abs()).max(answer.sd.unwrap_or(0.0));
        if self.kind == Type::Number && lost * farthest > (1e-7 * scale).max(1e-12) {
            (answer.mean, answer.sd) = (None, None);
        }
        let error = error / self.decisive(&answer);
        // This also rejects an error that is NaN.
        if error <= BOUND {
            self.hold(answer.outcomes.len(), 0.0, 0.0, work)?;
            Ok(Answer { method: Method::Bounded { error }, ..answer })
        } else {
            Err(too_much())
        }
    }

    /// `counts` ascend by value.
    pub fn sampled(&self, counts: &[(i64, u64)], range: Interval) -> Worked<Answer> {
        let samples: u64 = counts.iter().map(|(_, count)| count).sum();
        let outcomes = counts
            .iter()
            .map(|&(value, count)| Outcome { value, p: count as f64 / samples as f64 })
            .collect();
        let mut answer = self.answer(Method::Exact, outcomes);
        self.estimate(&mut answer, range, true)?;
        // The normal interval at its widest, which is at a chance of one half.
        let error = 2.576 * 0.5 / (samples as f64 * self.decisive(&answer)).sqrt();
        Ok(Answer { method: Method::Sampled { error, samples }, ..answer })
    }

    /// The memory for each outcome of its answer.
    pub fn outcome_bytes(&self) -> u64 {
        if self.at.is_empty() { LISTED_BYTES } else { size_of::<Outcome>() as u64 }
    }

    /// Charges for the memory of an answer, unless that would leave too little for even approximate answers
    /// to the remaining subjects.
    fn hold(&self, outcomes: usize, weights: f64, fraction_work: f64, work: &mut Work) -> Worked<()> {
        let plain = outcomes as u64 * self.outcome_bytes();
        let reserve = match self.others as u64 {
            0 => 0,
            // The later cells of a sweep are often larger, and floats need distributions of their own.
            others if weights > 0.0 => others * 2 * plain + (4 << 20),
            others => others * plain.min(LEAST_SAMPLES * self.outcome_bytes()),
        };
        let (bytes, spare) = (plain + weights as u64, work.budget.spare_bytes());
        if bytes + reserve.min(MEMORY_BYTES / 2) > spare {
            return Err(too_large());
        }
        let printing = outcomes.min(super::MOST_OUTCOMES) as f64 * (600.0 + fraction_work);
        let left = work.printing.checked_sub(printing as u64).ok_or_else(too_much)?;
        work.budget.hold(bytes)?;
        work.printing = left;
        Ok(())
    }

    /// The share of rolls that `success` is judged on: under rerolled ties, only those with a winner.
    fn decisive(&self, answer: &Answer) -> f64 {
        let rerolled = answer.versus.as_ref().filter(|versus| versus.ties == Ties::Reroll);
        rerolled.map_or(1.0, |versus| versus.win.value + versus.lose.value)
    }

    /// Fills in the figures of an answer that is not exact. With `incomplete`, outcomes may be missing.
    fn estimate(&self, answer: &mut Answer, range: Interval, incomplete: bool) -> Worked<()> {
        let ends = answer.outcomes.first().zip(answer.outcomes.last()).ok_or_else(too_much)?;
        let (below, above) = (range.low < ends.0.value.into(), range.high > ends.1.value.into());
        match self.kind {
            _ if !incomplete => {}
            Type::Truth if below => answer.outcomes.insert(0, Outcome { value: 0, p: 0.0 }),
            Type::Truth if above => answer.outcomes.push(Outcome { value: 1, p: 0.0 }),
            _ => answer.unlisted = Unlisted { below, above },
        }
        if self.kind != Type::Text {
            let Moments { mean, sd } = moments(&answer.outcomes);
            (answer.mean, answer.sd) = (Some(Figure::approximate(mean)), Some(sd));
        }
        if let Some(ties) = self.ties {
            let [lose, tie, win] = [-1, 0, 1].map(|sign| answer.chance(|margin| margin.signum() == sign));
            let success = match ties {
                Ties::Attacker => answer.chance(|margin| margin >= 0),
                Ties::Reroll if win.value + lose.value == 0.0 => return Err(always_ties()),
                Ties::Reroll => Figure::approximate(win.value / (win.value + lose.value))
                    .clamped_chance(win.value > 0.0, lose.value == 0.0),
                Ties::Tie | Ties::Defender => win.clone(),
            };
            answer.versus = Some(Versus { win, tie, lose, success, ties, ruled: None, both_fail: None });
        }
        Ok(())
    }
}

/// A long table and its list are not both held whole. Its values wait as a byte each, the gap from the one before,
/// and its weights in parts that are freed as the list grows.
fn chances(dist: Rc<Dist<f64>>, whole: f64) -> Vec<Outcome> {
    const TOO_WIDE: u8 = u8::MAX;
    const PART: usize = 1 << 17;
    let outcome = |value, weight: f64| Outcome { value, p: (weight / whole).min(1.0) };
    if dist.len() <= PART || Rc::strong_count(&dist) > 1 {
        return dist.iter().map(|(value, weight)| outcome(value, *weight)).collect();
    }
    let (mut gaps, mut far_values, mut last) = (Vec::with_capacity(dist.len()), Vec::new(), i64::MIN);
    for value in &dist.values {
        let gap = u8::try_from(value.abs_diff(last)).unwrap_or(TOO_WIDE);
        far_values.extend((gap == TOO_WIDE).then_some(*value));
        gaps.push(gap);
        last = *value;
    }
    let weights = Rc::into_inner(dist).map(|own| own.into_parts().1).unwrap_or_default();
    let parts: Vec<Vec<f64>> = weights.chunks(PART).map(<[f64]>::to_vec).collect();
    drop(weights);
    let mut outcomes = Vec::with_capacity(gaps.len());
    let (mut far_values, mut value) = (far_values.into_iter(), i64::MIN);
    let next = |(gap, weight): (u8, f64)| {
        value = if gap == TOO_WIDE { far_values.next().unwrap_or(value) } else { value + i64::from(gap) };
        outcome(value, weight)
    };
    outcomes.extend(gaps.into_iter().zip(parts.into_iter().flatten()).map(next));
    outcomes
}

fn exact_versus([lose, tie, win]: [UBig; 3], total: &UBig, ties: Ties) -> Worked<Versus> {
    let success = match ties {
        Ties::Attacker => Figure::exact_chance(&win + &tie, total.clone()),
        Ties::Reroll if tie == *total => return Err(always_ties()),
        Ties::Reroll => Figure::exact_chance(win.clone(), &win + &lose),
        Ties::Tie | Ties::Defender => Figure::exact_chance(win.clone(), total.clone()),
    };
    let [win, tie, lose] = [win, tie, lose].map(|weight| Figure::exact_chance(weight, total.clone()));
    Ok(Versus { win, tie, lose, success, ties, ruled: None, both_fail: None })
}

struct Moments {
    mean: f64,
    sd: f64,
}

/// Taken about the likeliest outcome, so that large values lose nothing to rounding.
fn moments(outcomes: &[Outcome]) -> Moments {
    let centre = outcomes
        .iter()
        .max_by(|first, second| first.p.total_cmp(&second.p))
        .map_or(0, |outcome| outcome.value);
    let distance = |outcome: &Outcome| {
        outcome.value.checked_sub(centre).map_or(outcome.value as f64 - centre as f64, |apart| apart as f64)
    };
    let shift: f64 = outcomes.iter().map(|outcome| outcome.p * distance(outcome)).sum();
    let variance: f64 = outcomes.iter().map(|outcome| outcome.p * (distance(outcome) - shift).powi(2)).sum();
    // What is left when large terms of both signs cancel is only their rounding.
    let size: f64 = outcomes.iter().map(|outcome| outcome.p * (outcome.value as f64).abs()).sum();
    let mean = Some(centre as f64 + shift).filter(|mean| mean.abs() > 1e-14 * size).unwrap_or(0.0);
    Moments { mean, sd: variance.sqrt() }
}

fn never_holds() -> Error {
    Error::new(message!("odds-given-never-holds")).with_hint(message!("odds-given-never-holds-hint"))
}

fn always_ties() -> Error {
    Error::new(message!("odds-always-ties")).with_hint(message!("odds-always-ties-hint"))
}
