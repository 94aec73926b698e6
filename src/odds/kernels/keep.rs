//! The sum of the highest k of n equal dice, without enumerating them.
//!
//! Split on t, the k-th highest face, and j < k, the number of dice above it. The kept sum is then k·t
//! plus what those j dice show above t, so its polynomial is `Σ_t x^(k·t) Σ_j c(t, j)·A_t(x)^j`, where
//! `A_t` lists the faces above t and `c` weighs the ways for the other dice to leave t in k-th place.

use dashu_int::UBig;

use super::exact::weights;
use super::grid::{degree, gather, spread, stride};
use super::ring::{Ring, by_width, ring_bytes, step_cost};
use super::{float, polynomial};
use crate::odds::amount::Amount;
use crate::odds::cost::{bits, log2};
use crate::odds::dist::{Dist, ErrorBound};

use crate::odds::work::{Work, Worked};

/// Sums from `cap` up may be given as one.
pub fn exact(
    die: &Dist<UBig>,
    dice: u64,
    kept: u64,
    cap: Option<i64>,
    work: &mut Work,
) -> Worked<Dist<UBig>> {
    let die = die.copied(work)?.reduced();
    let stride = stride(&[&die]);
    let (faces, span, k) = (die.len() as f64, degree(&die, stride), kept as f64);
    let size = bits(&die.total) * dice as f64;
    let fair = span + 1.0 == faces && die.weights.iter().all(UBig::is_one);
    // Binomial coefficients are found by division, so they must not wrap either.
    let headroom = size + log2(dice as f64) + 1.0;
    let (by_small, by_large) =
        (step_cost(headroom, size, bits(&die.total)), step_cost(headroom, size / 2.0, size / 2.0));
    let horner = if fair { k * k * faces * 0.8 } else { k * (k - 1.0) * faces * faces * span / 6.0 };
    let lowest = die.lowest() * kept as i64;
    let below_cap = cap.map(|cap| cap.max(lowest).abs_diff(lowest).div_ceil(stride));
    let wanted = below_cap.filter(|wanted| !fair && *wanted as f64 <= k * span);
    let horner = horner * wanted.map_or(1.0, |wanted| (2.0 * wanted as f64 / (k * span)).min(1.0));
    work.allot(k * span + 1.0, size / 64.0, 20.0)?;
    // A fair die has a row of weights for every face, and any other has two products under way.
    work.budget.fits((3.0 * k * span + span) * ring_bytes(headroom) + 40.0 * faces)?;
    work.charge(horner * by_small + faces * (3.0 * k + 2.0 * log2(dice as f64)) * by_large)?;
    let counts = Counts { dice: dice as usize, kept: kept as usize };
    let most_terms = wanted.map_or(usize::MAX, |wanted| wanted as usize);
    let mut terms = by_width!(headroom, kept_sums(&die, stride, counts, fair, most_terms));
    let total = die.total.pow(dice as usize);
    if wanted.is_some() {
        terms.push(&total - terms.iter().sum::<UBig>());
    }
    Ok(gather(terms, lowest, stride, total, ErrorBound::default()))
}

#[derive(Clone, Copy)]
struct Counts {
    dice: usize,
    kept: usize,
}

fn kept_sums<R: Ring>(
    die: &Dist<UBig>,
    stride: u64,
    counts: Counts,
    fair: bool,
    most_terms: usize,
) -> Vec<UBig> {
    let faces = spread(die, stride, R::ZERO, R::from_weight);
    let ways = Ways::new(counts);
    weights(if fair { fair_sums(faces.len(), &ways) } else { general_sums(&faces, &ways, most_terms) })
}

/// The binomial coefficients that `c(t, j)` needs, which are the same for every t.
struct Ways<R> {
    counts: Counts,
    /// C(n, j) for each j < k.
    above: Vec<R>,
    /// C(n − k + i, i) for each i < k.
    spilled: Vec<R>,
}

impl<R: Ring> Ways<R> {
    fn new(counts: Counts) -> Self {
        let row = |factor: &dyn Fn(usize) -> usize| {
            let mut row = vec![R::small(1)];
            for step in 1..counts.kept {
                row.push(row[step - 1].times(&R::small(factor(step) as i64)).over(&R::small(step as i64)));
            }
            row
        };
        let spare = counts.dice - counts.kept;
        Self { counts, above: row(&|step| counts.dice + 1 - step), spilled: row(&|step| spare + step) }
    }

    /// `c(t, j)` for each j, where t has weight `here` and the faces under it weigh `below`.
    /// Of the n − j dice at or under t, at most n − k may be under it; each further die multiplies those
    /// ways by `below + here`, less the ways in which it is one too many.
    fn weigh(&self, here: &R, below: &R) -> Vec<R> {
        let spare = (self.counts.dice - self.counts.kept) as u64;
        let mut either = below.clone();
        either.add(here);
        let (mut allowed, mut excess) = (either.power(spare), below.power(spare + 1));
        let mut row = vec![R::ZERO; self.counts.kept];
        for ((entry, above), spilled) in row.iter_mut().zip(&self.above).rev().zip(&self.spilled) {
            allowed = allowed.times(&either);
            allowed.subtract(&excess.times(spilled));
            excess = excess.times(here);
            *entry = allowed.times(above);
        }
        row
    }
}

/// Only the lowest `most_terms` of them.
fn general_sums<R: Ring>(faces: &[R], ways: &Ways<R>, most_terms: usize) -> Vec<R> {
    let kept = ways.counts.kept;
    let mut sums = vec![R::ZERO; most_terms.min(kept * (faces.len() - 1) + 1)];
    let mut below = R::ZERO;
    let reached = faces.iter().enumerate().take(sums.len().div_ceil(kept));
    for (face, here) in reached.filter(|(_, here)| **here != R::ZERO) {
        let (above, room) = (&faces[face + 1..], sums.len() - kept * face);
        let mut horner: Vec<R> = Vec::new();
        for weight in ways.weigh(here, &below).into_iter().rev() {
            horner = if horner.is_empty() || above.is_empty() {
                Vec::new()
            } else {
                polynomial::product(above, &horner)
            };
            horner.insert(0, weight);
            horner.truncate(room);
        }
        sums[kept * face..].iter_mut().zip(&horner).for_each(|(sum, term)| sum.add(term));
        below.add(here);
    }
    sums
}

/// For a fair die `A_t = x·(1 − x^m)/(1 − x)`, with m faces above t. Dividing by `1 − x` is a running sum
/// and is the same for every t, so one pass of Horner's rule serves all the faces at once.
fn fair_sums<R: Ring>(sides: usize, ways: &Ways<R>) -> Vec<R> {
    let kept = ways.counts.kept;
    let mut sums = vec![R::ZERO; kept * (sides - 1) + 1];
    let weighed: Vec<Vec<R>> =
        (0..sides).map(|face| ways.weigh(&R::small(1), &R::small(face as i64))).collect();
    for above in (0..kept).rev() {
        let mut signed_binomial = R::small(1);
        for taken in 0..=above {
            // The top face has nothing above it, so it counts only when `above` is 0.
            for (face, row) in weighed.iter().enumerate().take(sides - usize::from(above > 0)) {
                if let Some(sum) = sums.get_mut(kept * face + above + taken * (sides - 1 - face)) {
                    sum.add_product(&row[above], &signed_binomial);
                }
            }
            signed_binomial = signed_binomial
                .times(&R::small(taken as i64 - above as i64))
                .over(&R::small(taken as i64 + 1));
        }
        if above > 0 {
            for place in 1..sums.len() {
                let (before, rest) = sums.split_at_mut(place);
                rest[0].add(&before[place - 1]);
            }
        }
    }
    sums
}

/// In floats only the likely t and j are visited: a few dozen of each, however many dice there are.
pub fn float(die: &Dist<f64>, dice: u64, kept: u64, work: &mut Work) -> Worked<Dist<f64>> {
    let _rows = work.room(8.0 * die.len() as f64 + 32.0 * dice as f64)?;
    let mut above = vec![0.0; die.len()];
    for place in (1..die.len()).rev() {
        above[place - 1] = above[place] + die.weights[place];
    }
    let mut error_bound = die.error_bound.rounded(die.len() + 4).times(dice);
    let (mut parts, mut below) = (Vec::new(), 0.0);
    for (place, (face, here)) in die.iter().enumerate() {
        work.charge(8.0 * dice as f64 + 100.0)?;
        let possible = if above[place] > 0.0 { kept } else { 1 };
        let mut chances = Vec::new();
        for (higher, chance) in (0..possible).zip(float::binomial(dice, above[place], below + here)) {
            let mut chance = chance;
            if chance >= work.precision.negligible() {
                work.charge(8.0 * dice as f64)?;
                let level = float::binomial(dice - higher, *here, below);
                chance = chance.times(&level[(kept - higher) as usize..].iter().sum());
            }
            if chance >= work.precision.negligible() {
                chances.push((higher, chance));
            } else {
                error_bound.lost += chance;
            }
        }
        // The less likely a face is to be the last kept, the less of its tail can matter.
        let (chance, precision) = (chances.iter().map(|(_, chance)| chance).sum::<f64>(), work.precision);
        work.precision.tail = (precision.tail / chance).min(1e-2);
        let excess = excess_over(die, face, &chances, work);
        work.precision = precision;
        if let Some(excess) = excess? {
            parts.push((chance, excess.shifted(face * kept as i64)?));
            work.budget.fits(0.0)?;
        }
        below += here;
    }
    Dist::mix(&parts, &1.0, error_bound, work)
}

/// What the dice above `face` add to it, given the chance of each number of them.
fn excess_over(
    die: &Dist<f64>,
    face: i64,
    chances: &[(u64, f64)],
    work: &mut Work,
) -> Worked<Option<Dist<f64>>> {
    let Some(&(mut pending, mut weight)) = chances.last() else { return Ok(None) };
    let mut horner = Dist::certain(0);
    if pending == 0 {
        return Ok(Some(horner));
    }
    work.allot(die.len() as f64, 0.0, 20.0)?;
    let Some(higher) = die.portion(|value| value > face) else { return Ok(Some(horner)) };
    let step = higher.dist.shifted(-face)?.trimmed(work);
    for &(count, chance) in chances.iter().rev().skip(1) {
        let raised = horner.plus(&step.repeated(pending - count, work)?, work)?;
        let total = weight + chance;
        let parts = [(weight / total, raised), (chance / total, Dist::certain(0))];
        horner = Dist::mix(&parts, &1.0, ErrorBound::default(), work)?;
        (pending, weight) = (count, total);
    }
    horner.plus(&step.repeated(pending, work)?, work).map(Some)
}
