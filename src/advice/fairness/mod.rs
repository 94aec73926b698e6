//! Whether recorded dice are what fair dice would give, and whose rolls have been lucky.

mod evenness;
mod luck;
mod tails;
#[cfg(test)]
mod tests;
mod totals;

use std::ops::RangeInclusive;

pub use luck::LuckScore;
use totals::Totals;

/// The highest chance that fair dice are called unusual, over all the tests of one audit together.
pub const FALSE_ALARMS: f64 = 0.01;
/// The most kinds of die in one audit, since each further kind makes every test stricter.
pub const MOST_TESTED: usize = 8;
const FEWEST_TESTED: u64 = 10;
/// Every chance is raised by this factor, since the chi-squared curve can put one a few percent too low.
const CAUTION: f64 = 1.1;

/// How often each side of one kind of die came up, lowest first. It has at least two sides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally(pub Vec<u64>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oddity {
    Low,
    High,
    /// Some sides came up too much more than others.
    Uneven,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// Nothing is odd, but so few dice would seldom show a fault.
    TooFew,
    Fair,
    /// `chance` is at least that of fair dice doing as badly in any of the audit's tests.
    Unusual {
        oddity: Oddity,
        chance: f64,
    },
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub verdict: Verdict,
    /// The averages that the test for high or low lets pass, counting sides from 1.
    pub usual_average: RangeInclusive<f64>,
}

impl Tally {
    pub fn sides(&self) -> u64 {
        self.0.len() as u64
    }

    pub fn dice(&self) -> u64 {
        self.0.iter().sum()
    }

    /// The average roll, counting sides from 1.
    pub fn average(&self) -> f64 {
        1.0 + self.total() as f64 / self.dice() as f64
    }

    /// How many dice it takes to call them fair.
    pub fn enough(&self) -> u64 {
        (5 * self.sides()).max(50)
    }

    /// The usual range for the combined count of `sides` of the sides. It is wide enough that, with `ranges`
    /// such ranges shown, fair dice fall outside any of them at no more than the rate of false alarms.
    pub fn usual_count(&self, sides: usize, ranges: usize) -> RangeInclusive<u64> {
        tails::binomial_range(self.dice(), sides as f64 / self.sides() as f64, FALSE_ALARMS / ranges as f64)
    }

    /// The total of all the rolls, counting sides from 0.
    fn total(&self) -> u64 {
        (0..).zip(&self.0).map(|(side, count)| side * count).sum()
    }
}

/// A finding for each tally, of which the most rolled must come first. The false alarms are shared out
/// evenly among the tests (Bonferroni), so their rate holds however the tests depend on each other.
pub fn audit(tallies: &[&Tally]) -> Vec<Finding> {
    let tested = tallies.iter().take(MOST_TESTED).take_while(|tally| tally.dice() >= FEWEST_TESTED).count();
    let tests = CAUTION * (2 * tested.max(1)) as f64;
    let finding = |(place, tally): (usize, &&Tally)| {
        let totals = Totals::new(tally.dice(), tally.sides());
        let verdict = if place < tested { judge(tally, &totals, tests) } else { Verdict::TooFew };
        let average = |total: u64| 1.0 + total as f64 / tally.dice() as f64;
        let (lowest, highest) = totals.usual(FALSE_ALARMS / tests).into_inner();
        Finding { verdict, usual_average: average(lowest)..=average(highest) }
    };
    tallies.iter().enumerate().map(finding).collect()
}

fn judge(tally: &Tally, totals: &Totals, tests: f64) -> Verdict {
    let drift = tests * totals.as_far_out_as(tally.total());
    if drift <= FALSE_ALARMS {
        let is_low = 2 * tally.total() < tally.dice() * (tally.sides() - 1);
        return Verdict::Unusual { oddity: if is_low { Oddity::Low } else { Oddity::High }, chance: drift };
    }
    // A coin that is neither high nor low is even.
    let uneven = if tally.sides() > 2 { tests * evenness::as_uneven_as(tally) } else { 1.0 };
    if uneven <= FALSE_ALARMS {
        Verdict::Unusual { oddity: Oddity::Uneven, chance: uneven }
    } else if tally.dice() < tally.enough() {
        Verdict::TooFew
    } else {
        Verdict::Fair
    }
}
