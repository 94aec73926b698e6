//! A walk's position in one batch of dice: which faces are left, and the ways for its dice to show the next.

use crate::odds::amount::Amount;

pub struct Cursor<'a, A> {
    values: &'a [i64],
    weights: Vec<A>,
    /// `below[i]` is the weight of the faces under face `i`.
    below: Vec<A>,
    /// How many of its faces are still to come.
    pub faces: usize,
    /// Batches with the same family reach every question in the same way, and so can be merged.
    family: usize,
    /// The current face's weight, if this die has it.
    here: Option<A>,
    /// By the number of dice left: the weight of each number of them showing the current face.
    splits: Vec<Vec<A>>,
    /// By the number of dice left: the weight of at least each number showing it, and the rest any lower face.
    tails: Vec<Vec<A>>,
    /// By the number of dice left: the weight of their showing any lower faces.
    rests: Vec<A>,
}

impl<'a, A: Amount> Cursor<'a, A> {
    pub fn new(values: &'a [i64], weights: Vec<A>, family: usize) -> Self {
        let mut below = vec![A::ZERO];
        for weight in &weights {
            below.push(A::sum([weight, &below[below.len() - 1]]));
        }
        let (splits, tails, rests) = Default::default();
        Self { values, weights, below, faces: values.len(), family, here: None, splits, tails, rests }
    }

    pub fn next_face(&self) -> Option<i64> {
        self.faces.checked_sub(1).map(|place| self.values[place])
    }

    /// Whether the remaining faces of the two batches make the same die.
    pub fn matches(&self, other: &Self) -> bool {
        let even =
            |cursor: &Self| cursor.weights[..cursor.faces].iter().all(|weight| *weight == cursor.weights[0]);
        self.family == other.family
            && self.values[..self.faces] == other.values[..other.faces]
            && (self.weights[..self.faces] == other.weights[..other.faces]
                || (!A::EXACT && even(self) && even(other)))
    }

    /// Starts on a new face, which this die does not show until `take_face`.
    pub fn turn(&mut self) {
        self.here = None;
        self.splits.clear();
        self.tails.clear();
        self.rests.clear();
    }

    /// Counts its next face as the current one.
    pub fn take_face(&mut self) {
        self.faces -= 1;
        self.here.get_or_insert(A::ZERO).add(&self.weights[self.faces]);
    }

    /// The fewest of `left` dice that can show the current face.
    pub fn fewest(&self, left: i64) -> i64 {
        if self.faces == 0 { self.most(left) } else { 0 }
    }

    pub fn most(&self, left: i64) -> i64 {
        if self.here.is_some() { left } else { 0 }
    }

    pub fn prepare(&mut self, left: i64) {
        let (Some(here), left) = (&self.here, left as usize) else { return };
        if self.splits.len() <= left {
            self.splits.resize(left + 1, Vec::new());
        }
        if self.splits[left].is_empty() {
            self.splits[left] = match self.faces {
                0 => vec![A::any_of(left as u64, here)],
                faces => A::splits(left as u64, here, &self.below[faces]),
            };
        }
    }

    /// Multiplies `weight` by the ways for `shown` of `left` dice to show the current face.
    #[inline]
    pub fn weigh(&self, weight: &A, left: i64, shown: i64) -> A {
        match self.splits.get(left as usize).and_then(|row| row.get((shown - self.fewest(left)) as usize)) {
            Some(ways) => weight.times(ways),
            None => weight.clone(),
        }
    }

    pub fn rest(&mut self, left: i64) -> &A {
        while self.rests.len() <= left as usize {
            let lower = A::any_of(1, &self.below[self.faces]);
            self.rests.push(self.rests.last().map_or(A::ONE, |last| last.times(&lower)));
        }
        &self.rests[left as usize]
    }

    /// The ways for at least `shown` of `left` dice to show the current face, which is not the last.
    pub fn at_least(&mut self, left: i64, shown: i64) -> &A {
        let place = left as usize;
        if self.tails.len() <= place {
            self.tails.resize(place + 1, Vec::new());
        }
        if self.tails[place].is_empty() {
            self.rest(left);
            let mut sum = A::ZERO;
            let from_the_top = self.splits[place].iter().rev().zip(&self.rests).map(|(ways, rest)| {
                sum.add(&ways.times(rest));
                sum.clone()
            });
            self.tails[place] = from_the_top.collect();
        }
        &self.tails[place][(left - shown) as usize]
    }
}
