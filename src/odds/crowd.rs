//! Adds up weights where very many additions fall on fewer values, as products do. The values are found in a pass of
//! their own, so that the weights are added where they will stay. That takes under half the memory of a tally.

use super::cost::bytes;
use super::dist::{Dist, ErrorBound};
use super::finish::LISTED_BYTES;
use super::weight::Weight;
use super::work::{Work, Worked};

/// With fewer possible values than this, a tally's memory is harmless.
const LEAST_VALUES: u64 = 200_000;
/// With more than this many for each addition, sorting is quicker.
const VALUES_PER_ADDITION: u64 = 8;
const BLOCK: u64 = u64::BITS as u64;

pub struct Crowd<W> {
    lowest: i64,
    blocks: Vec<Block>,
    weights: Vec<W>,
    /// How many weights were added to each, which bounds a float's rounding.
    terms: Vec<u32>,
}

/// Some neighbouring values.
#[derive(Clone, Copy, Default)]
struct Block {
    /// A bit for each of them that occurs.
    present: u64,
    /// How many lower values occur.
    before: usize,
}

impl<W: Weight> Crowd<W> {
    /// For one addition at each of `values`. None if a tally suits them better.
    pub fn of(
        [lowest, highest]: [i64; 2],
        additions: u64,
        values: impl Iterator<Item = Worked<i64>>,
        total: &W,
        work: &mut Work,
    ) -> Worked<Option<Self>> {
        let span = highest.abs_diff(lowest);
        if span.min(additions) < LEAST_VALUES || span / VALUES_PER_ADDITION > additions {
            return Ok(None);
        }
        let length = span / BLOCK + 1;
        let _blocks = work.room(length as f64 * size_of::<Block>() as f64)?;
        work.charge(6.0 * additions as f64 + 4.0 * length as f64)?;
        let mut blocks = vec![Block::default(); length as usize];
        for value in values {
            let offset = value?.abs_diff(lowest);
            blocks[(offset / BLOCK) as usize].present |= 1 << (offset % BLOCK);
        }
        let mut count = 0;
        for block in &mut blocks {
            block.before = count;
            count += block.present.count_ones() as usize;
        }
        // Room is left for its answer, so that a table too large for one is not filled in first.
        work.budget.fits(count as f64 * (8.0 + bytes(total.words()) + LISTED_BYTES as f64))?;
        work.charge(20.0 * count as f64)?;
        Ok(Some(Self { lowest, blocks, weights: vec![W::ZERO; count], terms: vec![0; count] }))
    }

    /// `value` must be one of those that it was made for.
    #[inline]
    pub fn add(&mut self, value: i64, weight: &W) {
        let offset = value.abs_diff(self.lowest);
        let Block { present, before } = self.blocks[(offset / BLOCK) as usize];
        let place = before + (present & ((1 << (offset % BLOCK)) - 1)).count_ones() as usize;
        self.weights[place].add(weight);
        self.terms[place] += 1;
    }

    pub fn finish(self, total: W, error_bound: ErrorBound, work: &Work) -> Dist<W> {
        let Self { lowest, blocks, mut weights, terms } = self;
        let most_terms = terms.into_iter().max().unwrap_or(0);
        let (mut values, mut own_weights) = (Vec::with_capacity(weights.len()), weights.iter());
        for (start, Block { mut present, .. }) in (0..).step_by(BLOCK as usize).zip(blocks) {
            while present != 0 {
                if own_weights.next().is_some_and(|weight| !weight.is_zero()) {
                    values.push(lowest.wrapping_add_unsigned(start + u64::from(present.trailing_zeros())));
                }
                present &= present - 1;
            }
        }
        weights.retain(|weight| !weight.is_zero());
        Dist::new(values, weights, total, error_bound.rounded(most_terms as usize)).trimmed(work)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use dashu_int::UBig;

    use super::*;
    use crate::budget::{Budget, Pace};
    use crate::odds::work::Precision;

    #[test]
    fn products_of_both_signs_get_the_weights_that_counting_gives() {
        let products = || (-250..=250).flat_map(|left| (1..=500).map(move |right| left * right));
        let mut counted = BTreeMap::<i64, u64>::new();
        products().for_each(|value| *counted.entry(value).or_default() += 1);

        let budget = &mut Budget::new(Pace::Full, u64::MAX / 2);
        let (work, total) = (&mut Work::new(budget, Precision::USUAL, 0), UBig::from(250_500u32));
        let crowd = Crowd::of([-125_000, 125_000], 250_500, products().map(Ok), &total, work);
        let mut crowd = crowd.unwrap().unwrap();
        products().for_each(|value| crowd.add(value, &UBig::ONE));
        let dist = crowd.finish(total, ErrorBound::default(), work);
        let found = dist.iter().map(|(value, weight)| (value, u64::try_from(weight).unwrap()));
        assert!(found.eq(counted));
    }
}
