//! Adds up weights by value: through an index where the values are close together, and by sorting where not.

use super::cost::bytes;
use super::dist::{Dist, ErrorBound};
use super::weight::Weight;
use super::work::{Work, Worked};

pub struct Tally<W> {
    /// In the order first seen, and each value only once if there is an index.
    entries: Vec<Bucket<W>>,
    lowest: i64,
    /// For each value from `lowest` up, 1 more than its place in `entries`, or 0. Empty if too long.
    index: Vec<u32>,
}

struct Bucket<W> {
    value: i64,
    weight: W,
    /// How many weights were added, which bounds a float's rounding.
    terms: u32,
}

fn index_length(lowest: i64, highest: i64, entries: usize) -> usize {
    let length = highest.abs_diff(lowest).saturating_add(1);
    if lowest <= highest && length <= (8 * entries as u64 + 64).min(1 << 23) { length as usize } else { 0 }
}

/// The most entries that so many additions can make.
fn room(index_length: usize, additions: usize) -> usize {
    if index_length == 0 { additions } else { additions.min(index_length) }
}

impl<W: Weight> Tally<W> {
    /// For up to `additions` additions, at values from `lowest` to `highest`.
    pub fn new(lowest: i64, highest: i64, additions: usize, total: &W, work: &Work) -> Worked<Self> {
        let length = index_length(lowest, highest, additions);
        let entries = room(length, additions);
        // The entries are still there while the distribution is made from them.
        let each = (size_of::<Bucket<W>>() + 8) as f64 + bytes(total.words());
        let needed = entries as f64 * each + 4.0 * length.max(entries) as f64;
        work.budget.fits(needed)?;
        Ok(Self { entries: Vec::with_capacity(entries), lowest, index: vec![0; length] })
    }

    /// For one addition at each of `values`.
    pub fn spanning(values: &[i64], total: &W, work: &Work) -> Worked<Self> {
        let [lowest, highest] =
            [values.iter().min(), values.iter().max()].map(|end| end.copied().unwrap_or(0));
        Self::new(lowest, highest, values.len(), total, work)
    }

    /// As `new`, and also charges for the work of the entries.
    pub fn paid(lowest: i64, highest: i64, additions: usize, total: &W, work: &mut Work) -> Worked<Self> {
        let entries = room(index_length(lowest, highest, additions), additions);
        work.allot(entries as f64, total.words(), 20.0)?;
        Self::new(lowest, highest, additions, total, work)
    }

    #[inline(always)]
    pub fn add(&mut self, value: i64, weight: W) {
        match self.index.get_mut(value.abs_diff(self.lowest) as usize) {
            Some(place @ 0) => *place = self.entries.len() as u32 + 1,
            Some(place) => {
                let entry = &mut self.entries[*place as usize - 1];
                entry.weight.add(&weight);
                entry.terms += 1;
                return;
            }
            None => {}
        }
        self.entries.push(Bucket { value, weight, terms: 1 });
    }

    pub fn finish(mut self, total: W, error_bound: ErrorBound, work: &mut Work) -> Worked<Dist<W>> {
        if self.index.is_empty() {
            work.charge(self.entries.len() as f64 * 4.0 * f64::from((self.entries.len() + 2).ilog2()))?;
            self.entries.sort_unstable_by_key(|entry| entry.value);
            self.entries.dedup_by(|later, earlier| {
                let same = later.value == earlier.value;
                if same {
                    earlier.weight.add(&later.weight);
                    earlier.terms += 1;
                }
                same
            });
            self.index = (1..=self.entries.len() as u32).collect();
        }
        let mut values = Vec::with_capacity(self.entries.len());
        let mut weights = Vec::with_capacity(self.entries.len());
        let mut most_terms = 0;
        for place in self.index.into_iter().filter(|place| *place > 0) {
            let entry = &mut self.entries[place as usize - 1];
            if !entry.weight.is_zero() {
                most_terms = most_terms.max(entry.terms);
                values.push(entry.value);
                weights.push(std::mem::replace(&mut entry.weight, W::ZERO));
            }
        }
        Ok(Dist::new(values, weights, total, error_bound.rounded(most_terms as usize)).trimmed(work))
    }
}
