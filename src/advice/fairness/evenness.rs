//! The test for uneven sides: Pearson's statistic, which for equal chances rises with the sum of squared counts.

use super::{Tally, tails};
use crate::roll::{DiceSource, Generator};

/// With fewer dice than this for each side, the chi-squared approximation is poor in the far tail.
const FEWEST_EXPECTED: u64 = 50;
const MOST_TRIALS: u32 = 10_000;
const ENOUGH_AS_UNEVEN: u32 = 20;

/// The chance that fair dice are at least as uneven.
pub fn as_uneven_as(tally: &Tally) -> f64 {
    let (dice, sides) = (tally.dice(), tally.sides());
    if dice < FEWEST_EXPECTED * sides {
        return simulated(tally);
    }
    let expected = dice as f64 / sides as f64;
    let statistic = tally.0.iter().map(|count| (*count as f64 - expected).powi(2) / expected).sum();
    tails::chi_squared_beyond(statistic, sides - 1)
}

/// Besag and Clifford's sequential Monte Carlo test, which is valid at any count and stops early on
/// ordinary dice. The counts seed it, so the same dice always get the same verdict.
fn simulated(tally: &Tally) -> f64 {
    let squares = |counts: &[u64]| counts.iter().map(|count| count * count).sum::<u64>();
    let seed = tally.0.iter().fold(0u64, |seed, count| seed.wrapping_mul(1_000_003).wrapping_add(*count));
    let (mut source, observed, mut as_uneven) = (Generator::seeded(seed), squares(&tally.0), 0);
    let mut counts = vec![0; tally.0.len()];
    for trial in 1..MOST_TRIALS {
        counts.fill(0);
        (0..tally.dice()).for_each(|_| counts[source.draw(tally.sides()) as usize] += 1);
        as_uneven += u32::from(squares(&counts) >= observed);
        if as_uneven == ENOUGH_AS_UNEVEN {
            return f64::from(as_uneven) / f64::from(trial);
        }
    }
    f64::from(as_uneven + 1) / f64::from(MOST_TRIALS)
}
