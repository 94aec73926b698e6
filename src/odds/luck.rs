//! How lucky a roll was. It is left out where the odds do not come cheaply.

use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use foldhash::HashMap;

use super::solver::Shares;
use super::{Answer, Figure, Outcome, Solver, Unlisted};
use crate::budget::{MILLISECOND, Pace};
use crate::resolve::{Binding, Expr, Program, Type};
use crate::roll::RolledItem;

/// A program larger than this gets no luck, since copying it would take too long.
const LUCK_BYTES: usize = 1 << 20;

/// The memory for the chances of recent lines, and the most that one line may take of it.
const RECENT_BYTES: usize = 1 << 20;
const LINE_BYTES: usize = RECENT_BYTES / 32;

/// The chances of rolling at least and at most a rolled value.
#[derive(Clone, Copy, Debug)]
pub struct Luck {
    pub at_least: f64,
    pub at_most: f64,
}

/// The luck of each rolled number or truth, where its odds come within a couple of milliseconds for the whole line.
pub fn luck(program: &Program, rolled: &[RolledItem]) -> Vec<Option<Luck>> {
    let of_each = |chances: Option<&Cumulative>, repeats: &[RolledItem]| -> Vec<Option<Luck>> {
        repeats.iter().map(|rolled| Some(chances?.of(rolled.raw))).collect()
    };
    let Some(first) = program.items.first().filter(|_| program.bytes <= LUCK_BYTES) else {
        return vec![None; rolled.len()];
    };
    let asked = Asked::by(program);
    if let Some(known) = asked.as_ref().and_then(|asked| Recent::lock().chances.get(asked).cloned()) {
        return of_each(known.as_deref(), rolled);
    }
    let mut solver = Solver::new(Pace::Full);
    solver.shares = Shares { exact: 0, bounded: 2 * MILLISECOND, sampled: 0 };
    solver.planning = 6 * MILLISECOND;
    let mut alone = program.asking(first, Expr::constant(0, first.span), first.kind);
    let (mut luck, mut chances) = (Vec::with_capacity(rolled.len()), None);
    for repeats in rolled.chunk_by(|first, second| first.item == second.item) {
        let item = &program.items[repeats[0].item];
        (alone.items[0].value, alone.items[0].kind) = (item.value.clone(), item.kind);
        let answer = (item.kind != Type::Text).then(|| solver.solve(&alone).ok()?.pop()).flatten();
        chances = answer.filter(|answer| answer.outcomes.len() > 1).map(Cumulative::new);
        luck.extend(of_each(chances.as_ref(), repeats));
    }
    if let Some(asked) = asked.filter(|_| !rolled.is_empty()) {
        Recent::lock().keep(asked, program.bytes, chances);
    }
    luck
}

/// All that decides the chances of a line of one item.
#[derive(PartialEq, Eq, Hash)]
struct Asked {
    names: Vec<Binding>,
    value: Expr,
    kind: Type,
}

impl Asked {
    /// None for a line whose chances depend on more.
    fn by(program: &Program) -> Option<Self> {
        let [item] = &program.items[..] else { return None };
        let is_simple = program.gate.is_none() && program.choices.is_empty() && program.sweep.is_empty();
        (is_simple && program.bytes <= LINE_BYTES).then(|| Self {
            names: program.names.iter().map(|named| named.binding.clone()).collect(),
            value: item.value.clone(),
            kind: item.kind,
        })
    }
}

/// Tables roll the same few lines all evening, and their odds cost many times what their dice do.
#[derive(Default)]
struct Recent {
    chances: HashMap<Asked, Option<Arc<Cumulative>>>,
    bytes: usize,
}

impl Recent {
    fn lock() -> MutexGuard<'static, Self> {
        static RECENT: LazyLock<Mutex<Recent>> = LazyLock::new(Mutex::default);
        RECENT.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// When it is full it starts again, and the common lines are soon back.
    fn keep(&mut self, asked: Asked, tree_bytes: usize, chances: Option<Cumulative>) {
        let listed = chances.as_ref().map_or(0, |chances| 3 * size_of_val(&chances.values[..]));
        let bytes = 2 * size_of::<Asked>() + size_of::<Cumulative>() + tree_bytes + listed;
        if bytes > LINE_BYTES {
            return;
        }
        if self.bytes + bytes > RECENT_BYTES {
            *self = Self::default();
        }
        self.bytes += bytes;
        self.chances.insert(asked, chances.map(Arc::new));
    }
}

/// Running sums of an answer's chances, so that a hundred repeats need not each add them up.
struct Cumulative {
    values: Vec<i64>,
    unlisted: Unlisted,
    /// Entry n is the total chance of the n lowest outcomes, and in `highest` of the n highest.
    lowest: Vec<f64>,
    highest: Vec<f64>,
}

impl Cumulative {
    fn new(answer: Answer) -> Self {
        let sums = |outcomes: &mut dyn Iterator<Item = &Outcome>| {
            let mut sums = Vec::with_capacity(answer.outcomes.len() + 1);
            sums.push(0.0);
            outcomes.for_each(|outcome| sums.push(sums[sums.len() - 1] + outcome.p));
            sums
        };
        let outcomes = || answer.outcomes.iter();
        Self {
            values: outcomes().map(|outcome| outcome.value).collect(),
            unlisted: answer.unlisted,
            lowest: sums(&mut outcomes()),
            highest: sums(&mut outcomes().rev()),
        }
    }

    fn of(&self, value: i64) -> Luck {
        let (values, Unlisted { below, above }) = (&self.values, self.unlisted);
        let chance = |sums: &[f64], count: usize, open_here: bool, open_there: bool| {
            let certain = count == values.len() && !open_there;
            Figure::approximate(sums[count]).clamped_chance(count > 0 || open_here, certain).value
        };
        let higher = values.len() - values.partition_point(|other| *other < value);
        let lower = values.partition_point(|other| *other <= value);
        Luck {
            at_least: chance(&self.highest, higher, above, below),
            at_most: chance(&self.lowest, lower, below, above),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::resolve::compile;
    use crate::roll::{Generator, roll_with};

    /// The chance of at least `total`.
    fn at_least(line: &str, total: i64) -> f64 {
        let program = compile(line, None).unwrap();
        let play = crate::odds::BestPlay::default();
        let mut roll = roll_with(&program, &mut Generator::seeded(1), &play, Pace::Full).unwrap();
        roll.items[0].raw = total;
        luck(&program, &roll.items)[0].unwrap().at_least
    }

    #[test]
    fn lines_that_differ_in_one_place_do_not_share_their_luck() {
        let lines = [
            ("let a = 1d4; a", 0.25),
            ("let a = 1d8; a", 0.625),
            ("let a = 1d8; a given a > 2", 5.0 / 6.0),
            ("let a = 1d8; a given a > 3", 1.0),
            ("2d4kh1", 7.0 / 16.0),
            ("2d4kl1", 1.0 / 16.0),
        ];
        for (line, chance) in lines.iter().chain(&lines) {
            assert!((at_least(line, 4) - chance).abs() < 1e-9, "{line}");
        }
    }

    #[test]
    fn recent_lines_stay_within_their_memory() {
        let mut recent = Recent::default();
        for bonus in 0..200 {
            let asked = Asked::by(&compile(&format!("1d6+{bonus}"), None).unwrap()).unwrap();
            recent.keep(asked, LINE_BYTES / 2, None);
            assert!((1..=RECENT_BYTES / (LINE_BYTES / 2)).contains(&recent.chances.len()));
        }
    }
}
