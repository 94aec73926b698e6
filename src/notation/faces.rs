//! The faces of a die, as written and as worked out.

use std::ops::RangeInclusive;

use super::{Error, Predicate, Run, limits};
use crate::wording::message;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Faces<N> {
    Sides(N),
    Fate,
    Listed(Vec<Run<N>>),
}

impl<N> Faces<N> {
    pub fn try_map<'a, M, E>(&'a self, f: &mut impl FnMut(&'a N) -> Result<M, E>) -> Result<Faces<M>, E> {
        Ok(match self {
            Self::Sides(sides) => Faces::Sides(f(sides)?),
            Self::Fate => Faces::Fate,
            Self::Listed(runs) => {
                Faces::Listed(runs.iter().map(|run| run.try_map(f)).collect::<Result<_, _>>()?)
            }
        })
    }

    /// How many faces or ranges of faces are written.
    pub fn runs(&self) -> usize {
        if let Self::Listed(runs) = self { runs.len() } else { 1 }
    }

    pub fn numbers(&self) -> Vec<&N> {
        match self {
            Self::Sides(sides) => vec![sides],
            Self::Fate => Vec::new(),
            Self::Listed(runs) => runs.iter().flat_map(Run::numbers).collect(),
        }
    }
}

/// Equally likely faces, held as ranges because there can be a thousand million of them. Never empty.
#[derive(Clone, Debug)]
pub struct FaceSet {
    ranges: Vec<RangeInclusive<i64>>,
    sides: u64,
}

impl FaceSet {
    pub fn new(faces: &Faces<i64>) -> Result<Self, Error> {
        let ranges = match faces {
            Faces::Sides(sides) if *sides < 1 => {
                return Err(Error::new(message!("syntax-no-sides", sides))
                    .with_hint(message!("syntax-no-sides-hint")));
            }
            Faces::Sides(sides) => vec![1..=*sides],
            Faces::Fate => vec![-1..=1],
            Faces::Listed(runs) => runs.iter().map(Run::range).collect(),
        };
        if let Some(backwards) = ranges.iter().find(|range| range.is_empty()) {
            let (first, last) = (backwards.start(), backwards.end());
            return Err(Error::new(message!("syntax-faces-backwards", first, last)).with_hint(message!(
                "syntax-write-range",
                last,
                first
            )));
        }
        let sides = ranges.iter().fold(0u64, |sides, range| sides.saturating_add(length(range)));
        if sides > limits::SIDES {
            return Err(Error::limit(message!("syntax-too-many-sides"))
                .with_hint(message!("syntax-too-many-sides-hint")));
        }
        Ok(Self { ranges, sides })
    }

    pub fn sides(&self) -> u64 {
        self.sides
    }

    pub fn ranges(&self) -> &[RangeInclusive<i64>] {
        &self.ranges
    }

    pub fn lowest(&self) -> i64 {
        self.ranges.iter().map(|range| *range.start()).min().unwrap_or(0)
    }

    pub fn highest(&self) -> i64 {
        self.ranges.iter().map(|range| *range.end()).max().unwrap_or(0)
    }

    /// The face at `index`, which is below `sides`.
    pub fn face(&self, mut index: u64) -> i64 {
        for range in &self.ranges {
            if index < length(range) {
                return range.start().saturating_add_unsigned(index);
            }
            index -= length(range);
        }
        self.highest()
    }

    /// Fails unless `dice` of these dice can all differ, with every such roll as likely as any other.
    pub fn check_unique(&self, dice: u64) -> Result<(), Error> {
        let mut ranges: Vec<_> = self.ranges.iter().collect();
        ranges.sort_by_key(|range| range.start());
        if ranges.windows(2).any(|pair| pair[0].end() >= pair[1].start()) {
            return Err(Error::new(message!("syntax-unique-repeated-face"))
                .with_hint(message!("syntax-unique-repeated-face-hint")));
        }
        if dice > self.sides {
            return Err(Error::new(message!("syntax-unique-too-many", dice, sides = self.sides))
                .with_hint(message!("syntax-unique-too-many-hint")));
        }
        Ok(())
    }

    pub fn any_meets(&self, test: &Predicate<i64>) -> bool {
        self.witnesses(test).any(|face| test.meets(face))
    }

    pub fn all_meet(&self, test: &Predicate<i64>) -> bool {
        self.witnesses(test).all(|face| test.meets(face))
    }

    /// A few faces that between them give every result that the test can give on this die. A result changes
    /// only beside one of the test's own numbers, or from one face to the next.
    fn witnesses(&self, test: &Predicate<i64>) -> impl Iterator<Item = i64> {
        let mut near: Vec<i64> = test.numbers().into_iter().copied().collect();
        if let Predicate::Symbol { shown, .. } = test {
            near.extend(0..shown.len() as i64);
        }
        near.extend(self.ranges.iter().map(|range| *range.start()));
        near.into_iter()
            .flat_map(|number| [number.saturating_sub(1), number, number.saturating_add(1)])
            .filter(|face| self.ranges.iter().any(|range| range.contains(face)))
    }
}

fn length(range: &RangeInclusive<i64>) -> u64 {
    range.end().abs_diff(*range.start()).saturating_add(1)
}
