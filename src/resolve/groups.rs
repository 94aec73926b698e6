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
}

/// The best that some dice can do, if they fill one group after another.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Progress {
    groups: i64,
    towards_next: i64,
}

impl Grouping {
    pub fn new(target: i64, loose: Vec<Alike>) -> Result<Self, Error> {
        if target < 1 {
            return Err(Error::new(message!("groups-low-target", target))
                .with_hint(message!("groups-low-target-hint")));
        }
        Ok(Self { target, groups: 0, loose })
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
        self.loose.push(Alike { face, count });
        self.loose.retain(|loose| loose.count > 0);
        Ok(())
    }

    /// The groups in all. Every part of the loose dice gets its best progress from the parts with one die fewer.
    pub fn finish(&self, budget: &mut Budget) -> Result<i64, Error> {
        let pips: f64 = self.loose.iter().map(|loose| loose.face as f64 * loose.count as f64).sum();
        if pips < self.target as f64 - pips * 1e-9 {
            return Ok(self.groups);
        }
        let parts: f64 = self.loose.iter().map(|loose| loose.count as f64 + 1.0).product();
        budget.fits(parts * size_of::<Progress>() as f64)?;
        budget.charge_estimate(60.0 + parts * (4 + 3 * self.loose.len()) as f64)?;
        let (mut best, mut taken) = (vec![Progress::default(); parts as usize], vec![0; self.loose.len()]);
        for part in 1..best.len() {
            let (mut stride, mut carries) = (1, true);
            for (loose, taken) in self.loose.iter().zip(&mut taken) {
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
        self.groups.checked_add(best[best.len() - 1].groups).ok_or_else(overflow)
    }
}
