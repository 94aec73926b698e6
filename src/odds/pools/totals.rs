//! Totals to which each die adds its own share, including that of any dice that are rolled because of it.
//! Several totals are packed into the digits of one number, so they too are a power of what one die adds.

use crate::budget::{Room, too_much};
use crate::odds::dist::Dist;
use crate::odds::engine::Engine;
use crate::odds::interval::Interval;
use crate::odds::plan::{Contributor, Operand, Totals};
use crate::odds::weight::Weight;
use crate::odds::work::Worked;
use crate::resolve::{Binary, how_many};

/// The ways in which one die of a term can fall.
pub struct DieOutcomes<W> {
    pub odds: Dist<W>,
    /// One for each outcome of `odds`.
    pub effects: Vec<Effect>,
    _room: Room,
}

pub struct Effect {
    /// What the die adds to each total.
    pub adds: Vec<i64>,
    /// A later term, and how many of its dice; never 0.
    pub brings: Vec<(usize, u64)>,
}

impl<W: Weight> Engine<'_, W> {
    #[inline(never)]
    pub fn totals(&mut self, totals: &Totals) -> Worked<Dist<W>> {
        let (terms, own) = (&totals.terms, self.own_dice(totals)?);
        let mut rolled: Vec<bool> = own.iter().map(|count| *count > 0).collect();
        let mut die_outcomes = Vec::with_capacity(terms.len());
        for (place, term) in terms.iter().enumerate() {
            die_outcomes.push(if rolled[place] { Some(self.die_outcomes(term, &mut rolled)?) } else { None });
        }
        let digits: Vec<Interval> =
            (0..terms[0].adds.len()).map(|total| range(&die_outcomes, &own, total)).collect();
        let base = |digit: &Interval| digit.high.saturating_sub(digit.low).saturating_add(1);
        if digits.len() > 1 && digits.iter().map(base).fold(1, i128::saturating_mul) > i64::MAX.into() {
            return Err(too_much());
        }
        let pack = |numbers: &mut dyn Iterator<Item = i128>| {
            numbers.zip(&digits).fold(0, |packed, (number, digit)| packed * base(digit) + number) as i64
        };
        let (mut shares, mut sum) =
            (Vec::from_iter(terms.iter().map(|_| Dist::certain(0))), Dist::certain(0));
        for (place, die_outcomes) in die_outcomes.iter().enumerate().rev() {
            let Some(DieOutcomes { odds, effects, .. }) = die_outcomes else { continue };
            let mut parts = Vec::with_capacity(effects.len());
            for (weight, effect) in odds.weights.iter().zip(effects) {
                let mut share = Dist::certain(pack(&mut effect.adds.iter().map(|added| (*added).into())));
                for (later, count) in &effect.brings {
                    share = share.plus(&shares[*later].repeated(*count, &mut self.work)?, &mut self.work)?;
                }
                self.work.budget.fits(0.0)?;
                parts.push((weight.clone(), share));
            }
            shares[place] = Dist::mix(&parts, &odds.total, odds.error_bound, &mut self.work)?.reduced();
            sum = sum.plus(&shares[place].repeated(own[place], &mut self.work)?, &mut self.work)?;
        }
        if digits.len() == 1 {
            return Ok(sum);
        }
        self.work.charge(sum.len() as f64 * (20.0 + 10.0 * digits.len() as f64))?;
        let _tuples = self.work.room(8.0 * sum.len() as f64)?;
        let least = pack(&mut digits.iter().map(|digit| digit.low));
        let (mut tuple, mut tuples) = (vec![0; digits.len()], Vec::with_capacity(sum.len()));
        for mut number in sum.values.iter().map(|packed| packed - least) {
            for (total, digit) in tuple.iter_mut().zip(&digits).rev() {
                *total = digit.low as i64 + number % base(digit) as i64;
                number /= base(digit) as i64;
            }
            tuples.push(self.intern(&tuple)?);
        }
        sum.relabelled(tuples, &mut self.work)
    }

    /// For each term, how many dice it rolls besides those that other terms bring.
    pub fn own_dice(&self, totals: &Totals) -> Worked<Vec<u64>> {
        totals.terms.iter().map(|term| how_many(self.operand(term.own))).collect()
    }

    /// The outcomes of one die of a term. Marks in `rolled` each later term that it can bring dice to.
    pub fn die_outcomes(&mut self, term: &Contributor, rolled: &mut [bool]) -> Worked<DieOutcomes<W>> {
        let odds = self.joint_query(&term.one, None)?;
        let sums = term.adds.len() + term.brings.len();
        self.work.allot((odds.len() * sums) as f64, 16.0, 150.0 + 5.0 * term.one.queries.len() as f64)?;
        let _room = self.work.room(odds.len() as f64 * (100.0 + 16.0 * sums as f64))?;
        let mut effects = Vec::with_capacity(odds.len());
        for outcome in &odds.values {
            let answers = match term.one.queries.len() {
                1 => std::slice::from_ref(outcome),
                _ => self.tuples.get(*outcome),
            };
            let weighed = |factors: &Vec<Operand>| {
                factors.iter().zip(answers).try_fold(0, |sum, (factor, answer)| {
                    Binary::Add.apply(sum, Binary::Multiply.apply(self.operand(*factor), *answer)?)
                })
            };
            let mut brings = Vec::new();
            for (later, factors) in &term.brings {
                let count = how_many(weighed(factors)?)?;
                rolled[*later] |= count > 0;
                brings.extend((count > 0).then_some((*later, count)));
            }
            effects.push(Effect { adds: term.adds.iter().map(weighed).collect::<Worked<_>>()?, brings });
        }
        Ok(DieOutcomes { odds, effects, _room })
    }
}

/// A range that holds one of the totals, and every part of it.
fn range<W>(die_outcomes: &[Option<DieOutcomes<W>>], own: &[u64], total: usize) -> Interval {
    let with = |sum: Interval, each: Interval, count: u64| {
        sum.corners(each.corners(Interval::at(count.into()), i128::saturating_mul), i128::saturating_add)
    };
    let (mut shares, mut sum) = (vec![Interval::at(0); die_outcomes.len()], Interval::at(0));
    for (place, die_outcomes) in die_outcomes.iter().enumerate().rev() {
        for effect in die_outcomes.iter().flat_map(|die_outcomes| &die_outcomes.effects) {
            let alone = Interval::around([0, effect.adds[total].into()]);
            let share =
                effect.brings.iter().fold(alone, |sum, (later, count)| with(sum, shares[*later], *count));
            shares[place] = shares[place].or(share);
        }
        sum = with(sum, shares[place], own[place]);
    }
    sum
}
