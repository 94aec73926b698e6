//! Faces merged into kinds that a line cannot tell apart: `15d6>=5` has two, not six.

use std::collections::HashMap;
use std::hash::Hash;

use super::term::Term;
use super::uses::Uses;
use crate::budget::Budget;
use crate::notation::Error;

/// The kind of each of a term's faces. Kinds are numbered in the order of their lowest faces.
#[derive(Clone, PartialEq, Eq)]
pub struct Kinds {
    pub of_face: Vec<usize>,
    pub len: usize,
}

impl Kinds {
    pub fn new(term: &Term, uses: &Uses, budget: &mut Budget) -> Result<Self, Error> {
        if uses.needs_faces {
            return Ok(Self::each_face(term));
        }
        // Splitting by one total at a time keeps memory small, however many there are.
        let mut kinds = Self::by(term.faces.iter().map(|face| face.may_reroll));
        for total in &uses.totals {
            budget.charge(term.faces.len() as u64 * (40 + total.work()))?;
            kinds = Self::by(
                kinds.of_face.iter().zip(&term.faces).map(|(kind, face)| (kind, total.score(face.value))),
            );
        }
        // Swapping a face for one that is not its neighbour could change which dice are kept.
        Ok(if uses.is_ranked { Self::by(kinds.runs()) } else { kinds })
    }

    pub fn each_face(term: &Term) -> Self {
        Self::by(0..term.faces.len())
    }

    /// None for an exploded total, which is no face.
    pub fn of(&self, term: &Term, value: i64) -> Option<usize> {
        term.place(value).map(|place| self.of_face[place])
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

    /// A face of each kind.
    pub fn faces(&self, term: &Term) -> Vec<i64> {
        let mut faces = vec![0; self.len];
        self.of_face.iter().zip(&term.faces).for_each(|(kind, face)| faces[*kind] = face.value);
        faces
    }
}
