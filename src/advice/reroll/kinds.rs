//! Faces merged into kinds that a line cannot tell apart: `15d6>=5` has two, not six.

use std::collections::HashMap;
use std::hash::Hash;

use super::plain_dice::PlainDice;
use super::shape::{Counts, only_counts};
use crate::budget::Budget;
use crate::notation::Error;

/// The kind of each of a term's faces. Kinds are numbered in the order of their lowest faces.
#[derive(Clone, PartialEq, Eq)]
pub struct Kinds {
    pub of_face: Vec<usize>,
    pub len: usize,
}

impl Kinds {
    pub fn new(term: &PlainDice, budget: &mut Budget) -> Result<Self, Error> {
        let Some(Counts { counts, ranked }) = only_counts(term) else { return Ok(Self::each_face(term)) };
        // Splitting by one count at a time keeps memory small, however many counts there are.
        let mut kinds = Self::by(term.faces.iter().map(|_| ()));
        for count in &counts {
            let numbers: usize = count.tests().map(|test| test.numbers().len()).sum();
            budget.charge((term.faces.len() * (40 + 2 * numbers)) as u64)?;
            kinds = Self::by(
                kinds.of_face.iter().zip(&term.faces).map(|(kind, face)| (kind, count.score(face.value))),
            );
        }
        // Swapping a face for one that is not its neighbour could change which dice are kept.
        Ok(if ranked { Self::by(kinds.runs()) } else { kinds })
    }

    pub fn each_face(term: &PlainDice) -> Self {
        Self::by(0..term.faces.len())
    }

    /// Splits the kinds so that none has faces both among the first `low` and after them, and so that the
    /// kinds of those first faces are in the order of the faces.
    pub fn split(&self, low: usize) -> Self {
        let keys = self.runs().zip(&self.of_face).enumerate();
        Self::by(keys.map(|(place, (run, kind))| if place < low { (true, run) } else { (false, *kind) }))
    }

    /// For each face, which unbroken run of one kind it is in.
    fn runs(&self) -> impl Iterator<Item = usize> {
        let runs = self.of_face.chunk_by(usize::eq).enumerate();
        runs.flat_map(|(number, run)| std::iter::repeat_n(number, run.len()))
    }

    fn by<K: Hash + Eq>(keys: impl Iterator<Item = K>) -> Self {
        let mut numbers = HashMap::new();
        let number = |key| {
            let fresh = numbers.len();
            *numbers.entry(key).or_insert(fresh)
        };
        Self { of_face: keys.map(number).collect(), len: numbers.len() }
    }

    /// Adds up a number for each face into one for each kind.
    pub fn gather<T: Clone + Default + std::ops::AddAssign>(
        &self,
        of_faces: impl Iterator<Item = T>,
    ) -> Vec<T> {
        let mut sums = vec![T::default(); self.len];
        self.of_face.iter().zip(of_faces).for_each(|(kind, number)| sums[*kind] += number);
        sums
    }

    /// A side of the die that shows each kind.
    pub fn sides(&self, term: &PlainDice) -> Vec<u64> {
        let mut sides = vec![0; self.len];
        self.of_face.iter().zip(&term.faces).for_each(|(kind, face)| sides[*kind] = face.side);
        sides
    }
}
