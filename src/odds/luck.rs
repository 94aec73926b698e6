//! How lucky a roll was. It is left out where the odds do not come cheaply.

use super::solver::Shares;
use super::{Answer, Figure, Outcome, Solver, Unlisted};
use crate::budget::{MILLISECOND, Pace};
use crate::resolve::{Expr, Program, Type};
use crate::roll::RolledItem;

/// A program larger than this gets no luck, since copying it would take too long.
const LUCK_BYTES: usize = 1 << 20;

/// The chances of rolling at least and at most a rolled value.
#[derive(Clone, Copy, Debug)]
pub struct Luck {
    pub at_least: f64,
    pub at_most: f64,
}

/// The luck of each rolled number or truth, where its odds come within a couple of milliseconds for the whole line.
pub fn luck(program: &Program, rolled: &[RolledItem]) -> Vec<Option<Luck>> {
    let mut solver = Solver::new(Pace::Full);
    solver.shares = Shares { exact: 0, bounded: 2 * MILLISECOND, sampled: 0 };
    solver.planning = 6 * MILLISECOND;
    let Some(first) = program.items.first().filter(|_| program.bytes <= LUCK_BYTES) else {
        return vec![None; rolled.len()];
    };
    let mut alone = program.asking(first, Expr::constant(0, first.span), first.kind);
    let mut luck = Vec::with_capacity(rolled.len());
    for repeats in rolled.chunk_by(|first, second| first.item == second.item) {
        let item = &program.items[repeats[0].item];
        (alone.items[0].value, alone.items[0].kind) = (item.value.clone(), item.kind);
        let answer = (item.kind != Type::Text).then(|| solver.solve(&alone).ok()?.pop()).flatten();
        let cumulative = answer.as_ref().filter(|answer| answer.outcomes.len() > 1).map(Cumulative::new);
        luck.extend(repeats.iter().map(|rolled| Some(cumulative.as_ref()?.of(rolled.raw))));
    }
    luck
}

/// Running sums of an answer's chances, so that a hundred repeats need not each add them up.
struct Cumulative<'a> {
    answer: &'a Answer,
    /// Entry n is the total chance of the n lowest outcomes, and in `highest` of the n highest.
    lowest: Vec<f64>,
    highest: Vec<f64>,
}

impl<'a> Cumulative<'a> {
    fn new(answer: &'a Answer) -> Self {
        let sums = |outcomes: &mut dyn Iterator<Item = &Outcome>| {
            let mut sums = vec![0.0];
            outcomes.for_each(|outcome| sums.push(sums[sums.len() - 1] + outcome.p));
            sums
        };
        let outcomes = || answer.outcomes.iter();
        Self { answer, lowest: sums(&mut outcomes()), highest: sums(&mut outcomes().rev()) }
    }

    fn of(&self, value: i64) -> Luck {
        let (outcomes, Unlisted { below, above }) = (&self.answer.outcomes, self.answer.unlisted);
        let chance = |sums: &[f64], count: usize, open_here: bool, open_there: bool| {
            let certain = count == outcomes.len() && !open_there;
            Figure::approximate(sums[count]).clamped_chance(count > 0 || open_here, certain).value
        };
        let higher = outcomes.len() - outcomes.partition_point(|outcome| outcome.value < value);
        let lower = outcomes.partition_point(|outcome| outcome.value <= value);
        Luck {
            at_least: chance(&self.highest, higher, above, below),
            at_most: chance(&self.lowest, lower, below, above),
        }
    }
}
