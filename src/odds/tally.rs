//! Adds up weights by value: in an array where the values are close together, and by sorting where not.

use super::dist::{Dist, Slack};
use super::weight::Weight;
use super::work::{Work, Worked};

pub enum Tally<W> {
    Dense { lowest: i64, cells: Vec<Cell<W>> },
    Sparse(Vec<(i64, W)>),
}

#[derive(Clone)]
pub struct Cell<W> {
    weight: W,
    /// How many weights were added, which bounds a float's rounding.
    terms: u32,
}

fn dense_length(lowest: i64, highest: i64, entries: usize) -> Option<usize> {
    let length = highest.abs_diff(lowest).saturating_add(1);
    (lowest <= highest && length <= 2 * entries as u64 + 16).then_some(length as usize)
}

impl<W: Weight> Tally<W> {
    /// For about `entries` additions, at values from `lowest` to `highest`.
    pub fn new(lowest: i64, highest: i64, entries: usize) -> Self {
        match dense_length(lowest, highest, entries) {
            Some(length) => Self::Dense { lowest, cells: vec![Cell { weight: W::ZERO, terms: 0 }; length] },
            None => Self::Sparse(Vec::with_capacity(entries)),
        }
    }

    pub fn spanning(values: impl Iterator<Item = i64> + Clone, entries: usize) -> Self {
        Self::new(values.clone().min().unwrap_or(0), values.max().unwrap_or(0), entries)
    }

    /// As `new`, where the entries have not been paid for and may be too many.
    pub fn paid(lowest: i64, highest: i64, entries: usize, total: &W, work: &mut Work) -> Worked<Self> {
        work.allot(dense_length(lowest, highest, entries).unwrap_or(entries) as f64, total.words(), 12.0)?;
        Ok(Self::new(lowest, highest, entries))
    }

    #[inline]
    pub fn add(&mut self, value: i64, weight: W) {
        match self {
            Self::Dense { lowest, cells } => {
                let cell = &mut cells[value.abs_diff(*lowest) as usize];
                if cell.terms == 0 {
                    cell.weight = weight
                } else {
                    cell.weight.add(&weight)
                }
                cell.terms += 1;
            }
            Self::Sparse(entries) => entries.push((value, weight)),
        }
    }

    pub fn finish(self, total: W, slack: Slack, work: &mut Work) -> Worked<Dist<W>> {
        let (mut values, mut weights): (Vec<i64>, Vec<W>) = (Vec::new(), Vec::new());
        let mut most_terms = 0;
        match self {
            Self::Dense { lowest, cells } => {
                let filled = cells.iter().filter(|cell| cell.terms > 0).count();
                values.reserve_exact(filled);
                weights.reserve_exact(filled);
                for (place, cell) in cells.into_iter().enumerate().filter(|(_, cell)| !cell.weight.is_zero())
                {
                    most_terms = most_terms.max(cell.terms);
                    values.push(lowest + place as i64);
                    weights.push(cell.weight);
                }
            }
            Self::Sparse(mut entries) => {
                work.charge(entries.len() as f64 * 3.0 * f64::from((entries.len() + 2).ilog2()))?;
                entries.sort_unstable_by_key(|(value, _)| *value);
                let mut terms = 0;
                for (value, weight) in entries.into_iter().filter(|(_, weight)| !weight.is_zero()) {
                    match weights.last_mut().filter(|_| values.last() == Some(&value)) {
                        Some(last) => last.add(&weight),
                        None => {
                            values.push(value);
                            weights.push(weight);
                            terms = 0;
                        }
                    }
                    terms += 1;
                    most_terms = most_terms.max(terms);
                }
            }
        }
        Ok(Dist { values, weights, total, slack: slack.rounded(most_terms as usize) }.trimmed(work))
    }
}
