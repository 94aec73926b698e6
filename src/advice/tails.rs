//! The chance that a swept number is at least, or at most, each of its values.

use std::collections::BTreeSet;

use crate::budget::Budget;
use crate::notation::Error;
use crate::odds::{Answer, Outcome, Unlisted};

/// Where there are too many values to list, those beyond this share at either end go first.
const RARE: f64 = 0.001;
/// Unlisted outcomes with less chance than this move no figure that is shown.
const NEGLIGIBLE: f64 = 1e-6;
/// The memory and the work for one chance, with its copies in a chart and a table.
const CHANCE_BYTES: usize = 96;
const CHANCE_WORK: usize = 500;
const OUTCOME_WORK: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tail {
    AtLeast,
    AtMost,
}

pub struct Tails {
    /// Ascending.
    pub values: Vec<i64>,
    /// For each cell of the sweep, one for each value. Only the impossible is 0 and only the certain is 1.
    /// None where it depends on outcomes that were not listed.
    pub chances: Vec<Vec<Option<f64>>>,
}

impl Tails {
    /// `cells` are one item's answers. There are at most `most` values, which must be 3 or more.
    pub fn new(cells: &[&Answer], tail: Tail, most: usize, budget: &mut Budget) -> Result<Self, Error> {
        let outcomes: usize = cells.iter().map(|cell| cell.outcomes.len()).sum();
        budget.wait_for((outcomes * OUTCOME_WORK) as u64)?;
        let values = every_value(cells, tail, most).unwrap_or_else(|| round_values(cells, tail, most));
        budget.hold((cells.len() * values.len() * CHANCE_BYTES) as u64)?;
        budget.wait_for((cells.len() * values.len() * CHANCE_WORK) as u64)?;
        Ok(Self { chances: cells.iter().map(|cell| chances(cell, tail, &values)).collect(), values })
    }

    /// Whether the number starts from 0 and hardly ever passes `most`, as a count of hits does.
    pub fn is_small_count(cells: &[&Answer], most: i64) -> bool {
        let least = cells.iter().filter_map(|cell| cell.outcomes.first()).map(|outcome| outcome.value).min();
        least == Some(0)
            && cells.iter().any(|cell| cell.outcomes.len() > 1)
            && cells.iter().all(|cell| cell.quantile(1.0 - RARE).is_some_and(|high| high <= most))
    }
}

/// The values that can happen, if they are few enough, without the one that every cell is certain to reach.
fn every_value(cells: &[&Answer], tail: Tail, most: usize) -> Option<Vec<i64>> {
    let mut values = BTreeSet::new();
    for outcome in cells.iter().flat_map(|cell| &cell.outcomes) {
        values.insert(outcome.value);
        if values.len() > most + 1 {
            return None;
        }
    }
    match tail {
        _ if values.len() == 1 => None,
        Tail::AtLeast => values.pop_first(),
        Tail::AtMost => values.pop_last(),
    };
    Some(values.into_iter().collect())
}

/// Multiples of a round number, across all but the rarest outcomes.
fn round_values(cells: &[&Answer], tail: Tail, most: usize) -> Vec<i64> {
    let ends = |share| cells.iter().filter_map(move |cell| cell.quantile(share)).map(i128::from);
    let (low, high) = (ends(RARE).min().unwrap_or(0), ends(1.0 - RARE).max().unwrap_or(0));
    // The chance at the near end is all but certain in every cell.
    let (low, high) = match tail {
        Tail::AtLeast => (low + 1, high.max(low + 1)),
        Tail::AtMost => (low.min(high - 1), high - 1),
    };
    let multiples = |step: i128| (low + step - 1).div_euclid(step)..=high.div_euclid(step);
    let mut steps = (0..20).flat_map(|power| [1, 2, 5].map(|factor| factor * 10i128.pow(power)));
    let step = steps.find(|&step| multiples(step).nth(most).is_none()).unwrap_or(i128::from(i64::MAX));
    multiples(step).filter_map(|multiple| i64::try_from(multiple * step).ok()).collect()
}

/// One pass from the far end of the tail, so that small chances are summed before large ones.
fn chances(cell: &Answer, tail: Tail, values: &[i64]) -> Vec<Option<f64>> {
    let Unlisted { below, above } = cell.unlisted;
    let (open_far, open_near) = if tail == Tail::AtLeast { (above, below) } else { (below, above) };
    let all = cell.outcomes.len();
    let from_far_end =
        |place: usize, count: usize| if tail == Tail::AtLeast { count - 1 - place } else { place };
    let reaches = |outcome: &Outcome, value| match tail {
        Tail::AtLeast => outcome.value >= value,
        Tail::AtMost => outcome.value <= value,
    };
    let (mut taken, mut sum) = (0, if open_far && !open_near { cell.rest } else { 0.0 });
    let mut chances = vec![None; values.len()];
    for place in (0..values.len()).map(|place| from_far_end(place, values.len())) {
        while taken < all && reaches(&cell.outcomes[from_far_end(taken, all)], values[place]) {
            sum += cell.outcomes[from_far_end(taken, all)].p;
            taken += 1;
        }
        let splits_rest = (open_far && (open_near || taken == 0)) || (open_near && taken == all);
        chances[place] = match taken {
            _ if splits_rest && cell.rest > NEGLIGIBLE => None,
            0 if !open_far => Some(0.0),
            _ if taken == all && !open_near => Some(1.0),
            _ => Some(sum.clamp(f64::MIN_POSITIVE, 1.0f64.next_down())),
        };
    }
    chances
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::Pace;
    use crate::odds::Solver;
    use crate::resolve::compile;

    fn tails(line: &str, tail: Tail, most: usize) -> Tails {
        let mut solver = Solver::new(Pace::Full);
        let answers = solver.solve(&compile(line, None).unwrap()).unwrap();
        Tails::new(&answers.iter().collect::<Vec<_>>(), tail, most, solver.budget()).unwrap()
    }

    #[test]
    fn each_tail_is_summed_from_its_own_end() {
        let at_least = tails("Nd2>=2 for n in 1..2", Tail::AtLeast, 9);
        assert_eq!(at_least.values, [1, 2]);
        assert_eq!(at_least.chances, [[Some(0.5), Some(0.0)], [Some(0.75), Some(0.25)]]);
        let at_most = tails("Nd2>=2 for n in 1..2", Tail::AtMost, 9);
        assert_eq!(at_most.values, [0, 1]);
        assert_eq!(at_most.chances, [[Some(0.5), Some(1.0)], [Some(0.25), Some(0.75)]]);
    }

    #[test]
    fn many_values_give_way_to_round_ones() {
        assert_eq!(tails("d100 + n for n in 0..1", Tail::AtLeast, 5).values, [20, 40, 60, 80, 100]);
        assert_eq!(tails("10 * d3 + n - n for n in 0..1", Tail::AtLeast, 5).values, [20, 30]);
    }

    #[test]
    fn an_endless_tail_is_never_impossible() {
        let exploding = tails("Nd6! for n in {1, 60}", Tail::AtLeast, 9);
        assert!(exploding.chances[0].iter().all(|chance| chance.is_some_and(|chance| chance > 0.0)));
    }
}
