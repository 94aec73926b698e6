//! One batch of dice during a walk: which of its faces are left, and the ways for its dice to show the next.

use crate::odds::dist::Dist;
use crate::odds::weight::Weight;

pub struct Lane<'a, W> {
    die: &'a Dist<W>,
    /// `below[i]` is the weight of the faces under face `i`.
    below: Vec<W>,
    /// How many of its faces are still to come.
    pub faces: usize,
    /// Batches of one family reach every question in the same way.
    family: usize,
    /// The current face's weight, if this die has it.
    here: Option<W>,
    /// By the number of dice left: the weight of each number of them showing the current face.
    splits: Vec<Vec<W>>,
    /// By the number of dice left: the weight of their showing any lower faces.
    rests: Vec<W>,
}

impl<'a, W: Weight> Lane<'a, W> {
    pub fn new(die: &'a Dist<W>, family: usize) -> Self {
        let mut below = vec![W::ZERO];
        for weight in &die.weights {
            below.push(W::sum([weight, &below[below.len() - 1]]));
        }
        Self { die, below, faces: die.len(), family, here: None, splits: Vec::new(), rests: Vec::new() }
    }

    pub fn next_face(&self) -> Option<i64> {
        self.faces.checked_sub(1).map(|place| self.die.values[place])
    }

    /// Whether what is left of the two dice is the same die.
    pub fn matches(&self, other: &Self) -> bool {
        let even =
            |lane: &Self| lane.die.weights[..lane.faces].iter().all(|weight| *weight == lane.die.weights[0]);
        let same_weights = self.die.weights[..self.faces] == other.die.weights[..other.faces];
        self.family == other.family
            && self.die.values[..self.faces] == other.die.values[..other.faces]
            && (same_weights || (!W::EXACT && even(self) && even(other)))
    }

    /// Starts on a new face, which this die does not show until `take_face`.
    pub fn turn(&mut self) {
        self.here = None;
        self.splits.clear();
        self.rests.clear();
    }

    /// Counts its next face as the current one.
    pub fn take_face(&mut self) {
        self.faces -= 1;
        self.here.get_or_insert(W::ZERO).add(&self.die.weights[self.faces]);
    }

    /// The fewest and the most of `left` dice that can show the current face.
    pub fn choices(&self, left: i64) -> std::ops::RangeInclusive<i64> {
        match self.here {
            None => 0..=0,
            Some(_) if self.faces == 0 => left..=left,
            Some(_) => 0..=left,
        }
    }

    pub fn prepare(&mut self, left: i64) {
        let (Some(here), left) = (&self.here, left as usize) else { return };
        if self.splits.len() <= left {
            self.splits.resize(left + 1, Vec::new());
        }
        if self.splits[left].is_empty() {
            self.splits[left] = match self.faces {
                0 => vec![W::any_of(left as u64, here)],
                faces => W::splits(left as u64, here, &self.below[faces]),
            };
        }
    }

    pub fn ways(&self, left: i64, shown: i64) -> Option<&W> {
        self.here.as_ref().filter(|_| left > 0)?;
        Some(&self.splits[left as usize][if self.faces == 0 { 0 } else { shown as usize }])
    }

    pub fn rest(&mut self, left: i64) -> &W {
        while self.rests.len() <= left as usize {
            let next =
                self.rests.last().map_or(W::ONE, |last| last.times(&W::any_of(1, &self.below[self.faces])));
            self.rests.push(next);
        }
        &self.rests[left as usize]
    }
}
