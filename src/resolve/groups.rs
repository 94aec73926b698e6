//! `groups`: the most separate groups of dice that each reach a target.

use super::overflow;
use crate::budget::Budget;
use crate::notation::{Alike, Error};
use crate::wording::message;

/// Dice that are sorted into groups as they come, in any order.
///
/// A die that reaches the target alone, or exactly with one other, is best used so. Only the rest need a search.
pub struct Grouping {
    target: i64,
    pub groups: i64,
    /// The dice that are in no group yet.
    pub loose: Vec<Alike>,
    /// Scratch space.
    left: Vec<Alike>,
    best: Vec<Progress>,
}

/// The best that some dice can do, if they fill one group after another.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Progress {
    groups: i64,
    towards_next: i64,
}

/// This also bounds the depth of a trial.
const MOST_TRIES: u32 = 200;

/// A search for some number of groups, which leaves the dice as it found them.
struct Trial<'a> {
    target: i64,
    /// Ascending.
    left: &'a mut [Alike],
    tries: u32,
}

impl Trial<'_> {
    /// Whether so many more groups can be made, with no more than `spare` pips over their targets.
    fn starts(&mut self, groups: i64, spare: i64) -> bool {
        // The highest die can stand in for any other, so some best split uses it.
        let highest = self.left.iter().rposition(|alike| alike.count > 0);
        groups == 0 || highest.is_some_and(|highest| self.adds(highest, self.target, groups, spare))
    }

    /// The same, once a die joins a group that `needs` so much. Those after it are no higher.
    fn adds(&mut self, die: usize, needs: i64, groups: i64, spare: i64) -> bool {
        let Some(tries) = self.tries.checked_sub(1) else { return false };
        self.tries = tries;
        self.left[die].count -= 1;
        let needs = needs - self.left[die].face;
        let works = if needs <= 0 {
            -needs <= spare && self.starts(groups - 1, spare + needs)
        } else {
            // Of the dice that would finish the group, only the lowest is worth trying.
            let finishing = self.left.iter().position(|alike| alike.count > 0 && alike.face >= needs);
            finishing.is_some_and(|last| self.adds(last, needs, groups, spare))
                || (0..die + 1).rev().any(|next| {
                    self.left[next].count > 0
                        && self.left[next].face < needs
                        && self.adds(next, needs, groups, spare)
                })
        };
        self.left[die].count += 1;
        works
    }
}

impl Grouping {
    pub fn new(target: i64, loose: Vec<Alike>) -> Result<Self, Error> {
        if target < 1 {
            return Err(Error::new(message!("groups-low-target", target))
                .with_hint(message!("groups-low-target-hint")));
        }
        Ok(Self { target, groups: 0, loose, left: Vec::new(), best: Vec::new() })
    }

    /// The groups of these dice alone, which have each face once.
    pub fn count(&mut self, dice: &[Alike], budget: &mut Budget) -> Result<i64, Error> {
        budget.charge_estimate(10.0 + (dice.len() as f64).powi(2))?;
        self.groups = 0;
        self.loose.clear();
        dice.iter().try_for_each(|alike| self.add(*alike))?;
        self.finish(budget)
    }

    /// Takes in all the dice that show one face.
    pub fn add(&mut self, Alike { face, mut count }: Alike) -> Result<(), Error> {
        if face <= 0 {
            return Ok(());
        }
        let mut formed = 0;
        if face >= self.target {
            formed = std::mem::take(&mut count);
        } else if face == self.target - face {
            (formed, count) = (count / 2, count % 2);
        } else if let Some(partner) = self.loose.iter_mut().find(|loose| loose.face == self.target - face) {
            formed = count.min(partner.count);
            (count, partner.count) = (count - formed, partner.count - formed);
        }
        self.groups = self.groups.checked_add_unsigned(formed).ok_or_else(overflow)?;
        if formed > 0 {
            self.loose.retain(|loose| loose.count > 0);
        }
        if count > 0 {
            self.loose.push(Alike { face, count });
        }
        Ok(())
    }

    /// The groups in all.
    pub fn finish(&mut self, budget: &mut Budget) -> Result<i64, Error> {
        budget.charge(30 + (10 + self.loose.len() as u64 / 2) * self.loose.len() as u64)?;
        self.loose.sort_unstable_by_key(|loose| loose.face);
        self.pair_extremes()?;
        let pips = self.loose.iter().try_fold(0i64, |pips, loose| {
            pips.checked_add(loose.face.checked_mul(loose.count.try_into().ok()?)?)
        });
        let found = match pips.map(|pips| self.by_trying(pips, budget)).transpose()?.flatten() {
            Some(found) => found,
            None => self.by_search(budget)?,
        };
        self.groups.checked_add(found).ok_or_else(overflow)
    }

    /// The highest die needs at least one other, so if the lowest is enough, nothing does better.
    fn pair_extremes(&mut self) -> Result<(), Error> {
        loop {
            let formed = match &mut self.loose[..] {
                [lowest, .., highest] if lowest.face >= self.target - highest.face => {
                    let pairs = lowest.count.min(highest.count);
                    (lowest.count, highest.count) = (lowest.count - pairs, highest.count - pairs);
                    pairs
                }
                [only] if only.face >= self.target - only.face => std::mem::take(&mut only.count) / 2,
                _ => return Ok(()),
            };
            self.groups = self.groups.checked_add_unsigned(formed).ok_or_else(overflow)?;
            self.loose.retain(|loose| loose.count > 0);
        }
    }

    /// Tries for the most groups that the pips allow, and then for one fewer. None if that takes too many tries.
    fn by_trying(&mut self, pips: i64, budget: &mut Budget) -> Result<Option<i64>, Error> {
        let mut trial = Trial { target: self.target, left: &mut self.loose, tries: MOST_TRIES };
        let mut groups = pips / self.target;
        while groups > 1 && trial.tries > 0 && !trial.starts(groups, pips - groups * self.target) {
            groups -= 1;
        }
        let tries = trial.tries;
        budget.charge(u64::from(MOST_TRIES - tries) * (6 + self.loose.len() as u64))?;
        Ok((tries > 0).then_some(groups))
    }

    /// Every part of the loose dice gets its best progress from the parts with one die fewer.
    fn by_search(&mut self, budget: &mut Budget) -> Result<i64, Error> {
        let parts: f64 = self.loose.iter().map(|loose| loose.count as f64 + 1.0).product();
        budget.fits(parts * size_of::<Progress>() as f64)?;
        budget.charge_estimate(60.0 + parts * (4 + 3 * self.loose.len()) as f64)?;
        let Self { best, left: taken, .. } = self;
        best.clear();
        best.resize(parts as usize, Progress::default());
        taken.clear();
        taken.extend(self.loose.iter().map(|loose| Alike { count: 0, ..*loose }));
        for part in 1..best.len() {
            let (mut stride, mut carries) = (1, true);
            for (place, loose) in self.loose.iter().enumerate() {
                let taken = &mut taken[place].count;
                if carries {
                    carries = *taken == loose.count;
                    *taken = if carries { 0 } else { *taken + 1 };
                }
                if *taken > 0 {
                    let Progress { groups, towards_next } = best[part - stride];
                    best[part] = best[part].max(match towards_next.saturating_add(loose.face) {
                        sum if sum >= self.target => Progress { groups: groups + 1, towards_next: 0 },
                        sum => Progress { groups, towards_next: sum },
                    });
                }
                stride *= loose.count as usize + 1;
            }
        }
        Ok(best[best.len() - 1].groups)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::budget::Pace;

    proptest! {
        #[test]
        fn the_short_cuts_find_as_many_groups_as_the_search(
            faces in prop::collection::vec(1..=10i64, 0..13),
            target in 1..25i64,
        ) {
            let (dice, budget) = (Alike::from_faces(faces), &mut Budget::new(Pace::Full, u64::MAX / 2));
            let searched = Grouping::new(target, dice.clone()).unwrap().by_search(budget).unwrap();
            prop_assert_eq!(Grouping::new(target, Vec::new()).unwrap().count(&dice, budget).unwrap(), searched);
        }
    }
}
