//! The test for high or low: how far the total of fair dice strays from its mean.

use std::ops::RangeInclusive;

use super::tails;

/// Beyond this many dice the normal curve stands in. Its far tails are the heavier, so it errs toward fair.
const MOST_EXACT: u64 = 100;

/// The total of some fair dice whose sides count from 0.
pub struct Totals {
    highest: u64,
    deviation: f64,
    /// The chance of at most each total, where it is worked out exactly.
    at_most: Option<Vec<f64>>,
}

impl Totals {
    pub fn new(dice: u64, sides: u64) -> Self {
        let deviation = (dice as f64 * (sides * sides - 1) as f64 / 12.0).sqrt();
        let at_most = (dice <= MOST_EXACT).then(|| exactly_at_most(dice, sides as usize));
        Self { highest: dice * (sides - 1), deviation, at_most }
    }

    /// The chance of a total at least as far from the mean, on either side.
    pub fn as_far_out_as(&self, total: u64) -> f64 {
        let low = total.min(self.highest - total);
        match &self.at_most {
            Some(at_most) => (2.0 * at_most[low as usize]).min(1.0),
            None => {
                let gap = (self.highest as f64 / 2.0 - low as f64 - 0.5).max(0.0) / self.deviation;
                tails::chi_squared_beyond(gap * gap, 1)
            }
        }
    }

    /// The totals for which `as_far_out_as` is above `level`.
    pub fn usual(&self, level: f64) -> RangeInclusive<u64> {
        let (mut lowest, mut usual) = (0, self.highest / 2);
        while lowest < usual {
            let middle = lowest.midpoint(usual);
            if self.as_far_out_as(middle) > level { usual = middle } else { lowest = middle + 1 }
        }
        lowest..=self.highest - lowest
    }
}

/// Only up to the mean, since the rest mirrors it.
fn exactly_at_most(dice: u64, sides: usize) -> Vec<f64> {
    let mut at_most = vec![1.0; dice as usize * (sides - 1) / 2 + 1];
    for _ in 0..dice {
        let (before, mut window) = (at_most.clone(), 0.0);
        for (total, chance) in at_most.iter_mut().enumerate() {
            window += before[total] - total.checked_sub(sides).map_or(0.0, |out| before[out]);
            *chance = window / sides as f64;
        }
    }
    at_most
}
