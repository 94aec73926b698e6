//! The rerolls that are open to a player whose dice are known.

use std::cmp::Ordering;

use super::puzzle::Puzzle;
use super::rules::Shown;
use crate::budget::Budget;
use crate::notation::Error;

/// The places in a roll of some dice to reroll, ascending.
pub type Places = Vec<usize>;

pub struct Choices<'r> {
    roll: &'r [Shown],
    /// The places of the dice that may be rerolled. Those in a group are interchangeable, and have the lowest first.
    groups: Vec<Vec<usize>>,
    limit: usize,
    is_all_or_none: bool,
}

impl<'r> Choices<'r> {
    pub fn new(puzzle: &Puzzle, roll: &'r [Shown], may_reroll: bool) -> Self {
        let is_open = |die: Shown| may_reroll && puzzle.hand.terms[die.term].may_reroll(die.value);
        let group = |place: usize| (roll[place].term, puzzle.kind_of(roll[place]).ok_or(roll[place].value));
        let mut places: Vec<usize> = (0..roll.len()).filter(|place| is_open(roll[*place])).collect();
        // Among equal dice the later go first, since it is the later that a roll drops.
        places.sort_by_key(|place| (group(*place), roll[*place].value, std::cmp::Reverse(*place)));
        let groups =
            places.chunk_by(|one, other| group(*one) == group(*other)).map(<[usize]>::to_vec).collect();
        Self { roll, groups, limit: puzzle.rules.limit, is_all_or_none: puzzle.rules.is_all_or_none }
    }

    pub fn count(&self) -> f64 {
        if self.is_all_or_none {
            return 2.0;
        }
        // The ways to take each number of dice from the groups so far.
        let mut ways = vec![0.0; self.limit + 1];
        ways[0] = 1.0;
        for group in &self.groups {
            for taken in (0..ways.len()).rev() {
                ways[taken] = ways[taken.saturating_sub(group.len())..=taken].iter().sum();
            }
        }
        ways.iter().sum()
    }

    /// Every choice that differs from the rest. The first rerolls nothing.
    pub fn all(&self, budget: &mut Budget) -> Result<Vec<Places>, Error> {
        budget.charge_estimate(self.count() * (100 + 12 * self.roll.len()) as f64)?;
        budget.fits(self.count() * (40 + 8 * self.limit) as f64)?;
        let taking = |taken: &[usize]| {
            let mut places: Places =
                self.groups.iter().zip(taken).flat_map(|(group, taken)| &group[..*taken]).copied().collect();
            places.sort_unstable();
            places
        };
        if self.is_all_or_none {
            return Ok(vec![Places::new(), taking(&Vec::from_iter(self.groups.iter().map(Vec::len)))]);
        }
        // How many of each group to reroll, turned like an odometer.
        let (mut taken, mut all) = (vec![0; self.groups.len()], vec![Places::new()]);
        let (mut wheel, mut total) = (0, 0);
        while wheel < taken.len() {
            if taken[wheel] < self.groups[wheel].len() && total < self.limit {
                taken[wheel] += 1;
                (wheel, total) = (0, total + 1);
                all.push(taking(&taken));
            } else {
                total -= std::mem::take(&mut taken[wheel]);
                wheel += 1;
            }
        }
        Ok(all)
    }

    /// The index of the best of `all`, given how any two compare in worth. Among equals it is the one with the
    /// fewest dice, and then the lowest.
    pub fn best(&self, all: &[Places], compare: impl Fn(usize, usize) -> Ordering) -> usize {
        let size = |choice: usize| {
            let mut faces: Vec<i64> = all[choice].iter().map(|place| self.roll[*place].value).collect();
            faces.sort_unstable();
            (faces.len(), faces)
        };
        let is_better = |next, best| compare(next, best).then_with(|| size(best).cmp(&size(next))).is_gt();
        (1..all.len()).fold(0, |best, next| if is_better(next, best) { next } else { best })
    }
}
