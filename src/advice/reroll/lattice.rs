//! Every multiset of up to some number of dice, numbered, with what one more die turns it into.

use std::ops::Range;

use crate::budget::Budget;
use crate::notation::Error;

/// The index of a multiset. Smaller sets come first, and those of one size are in the dictionary order of
/// their sorted kinds. So of two parts of one roll, the one with the higher index leaves out fewer dice, or
/// else lower ones.
pub type Set = usize;

const EMPTY: Set = 0;

pub struct Lattice {
    kinds: usize,
    /// Where each size starts, and last where the full rolls end.
    starts: Vec<Set>,
    /// Each set without its highest die.
    parent: Vec<u32>,
    highest: Vec<u16>,
    /// For each set short of a full roll, the set that a die of each kind makes.
    next: Vec<u32>,
}

/// How large a lattice would be.
pub struct Size {
    pub sets: f64,
    pub rolls: f64,
    pub links: f64,
}

impl Size {
    pub fn of(dice: usize, kinds: usize) -> Self {
        let sets: f64 = (1..=dice).map(|size| (kinds + size) as f64 / size as f64).product();
        let partial = sets * dice as f64 / (kinds + dice) as f64;
        Self { sets, rolls: sets - partial, links: partial * kinds as f64 }
    }

    pub fn bytes(&self) -> f64 {
        6.0 * self.sets + 4.0 * self.links
    }
}

impl Lattice {
    pub fn new(dice: usize, kinds: usize, budget: &mut Budget) -> Result<Self, Error> {
        let size = Size::of(dice, kinds);
        budget.fits(size.bytes())?;
        budget.charge_estimate(6.0 * size.links)?;
        let mut lattice =
            Self { kinds, starts: vec![0, 1], parent: vec![0], highest: vec![0], next: Vec::new() };
        (0..dice).for_each(|size| lattice.grow(size));
        Ok(lattice)
    }

    /// Adds the sets that are one die larger than `size`.
    fn grow(&mut self, size: usize) {
        let level = self.level(size);
        self.next.resize(level.end * self.kinds, 0);
        for set in level.clone() {
            for kind in self.highest[set].into()..self.kinds {
                self.next[set * self.kinds + kind] = self.parent.len() as u32;
                self.parent.push(set as u32);
                self.highest.push(kind as u16);
            }
        }
        // Adding a lower die is adding it to the parent and then putting the highest back.
        for set in level {
            let highest = self.highest[set].into();
            for kind in 0..highest {
                let sibling = self.with(self.parent[set] as Set, kind);
                self.next[set * self.kinds + kind] = self.with(sibling, highest) as u32;
            }
        }
        self.starts.push(self.parent.len());
    }

    pub fn dice(&self) -> usize {
        self.starts.len() - 2
    }

    pub fn level(&self, size: usize) -> Range<Set> {
        self.starts[size]..self.starts[size + 1]
    }

    pub fn rolls(&self) -> Range<Set> {
        self.level(self.dice())
    }

    pub fn with(&self, set: Set, kind: usize) -> Set {
        self.next[set * self.kinds + kind] as Set
    }

    /// The set that a die of each kind makes of this one.
    pub fn successors(&self, set: Set) -> impl Iterator<Item = Set> {
        self.next[set * self.kinds..][..self.kinds].iter().map(|next| *next as Set)
    }

    /// The kind of each die in a set, from the highest down.
    pub fn members(&self, mut set: Set) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let highest = (set != EMPTY).then(|| self.highest[set].into())?;
            set = self.parent[set] as Set;
            Some(highest)
        })
    }
}
