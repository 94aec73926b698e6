//! The faces of a die, as written and as worked out.

use std::ops::RangeInclusive;

use super::{Error, Predicate, Run, limits};
use crate::wording::message;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Faces<N> {
    Sides(N),
    Fate,
    Listed(Vec<Run<N>>),
    Weighted(Vec<Weighted<N>>),
}

/// A face, or each face of a range, so many times.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Weighted<N> {
    pub run: Run<N>,
    pub copies: N,
}

/// So many dice or cards that show one face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Alike {
    pub face: i64,
    pub count: u64,
}

impl<N> Faces<N> {
    pub fn try_map<'a, M, E>(&'a self, f: &mut impl FnMut(&'a N) -> Result<M, E>) -> Result<Faces<M>, E> {
        Ok(match self {
            Self::Sides(sides) => Faces::Sides(f(sides)?),
            Self::Fate => Faces::Fate,
            Self::Listed(runs) => {
                Faces::Listed(runs.iter().map(|run| run.try_map(f)).collect::<Result<_, _>>()?)
            }
            Self::Weighted(entries) => {
                let entry = |entry: &'a Weighted<N>| {
                    Ok(Weighted { run: entry.run.try_map(f)?, copies: f(&entry.copies)? })
                };
                Faces::Weighted(entries.iter().map(entry).collect::<Result<_, _>>()?)
            }
        })
    }

    /// How many faces or ranges of faces are written.
    pub fn runs(&self) -> usize {
        match self {
            Self::Listed(runs) => runs.len(),
            Self::Weighted(entries) => entries.len(),
            Self::Sides(_) | Self::Fate => 1,
        }
    }

    pub fn numbers(&self) -> Vec<&N> {
        match self {
            Self::Sides(sides) => vec![sides],
            Self::Fate => Vec::new(),
            Self::Listed(runs) => runs.iter().flat_map(Run::numbers).collect(),
            Self::Weighted(entries) => {
                entries.iter().flat_map(|entry| entry.run.numbers().chain([&entry.copies])).collect()
            }
        }
    }
}

/// A die's faces, held as ranges because there can be a thousand million of them. Never empty.
#[derive(Clone, Debug)]
pub struct FaceSet {
    ranges: Vec<RangeInclusive<i64>>,
    /// For each range, how many sides show each of its faces. Empty if that is always 1.
    copies: Vec<u64>,
    sides: u64,
}

impl FaceSet {
    pub fn new(faces: &Faces<i64>) -> Result<Self, Error> {
        let mut copies = Vec::new();
        let ranges = match faces {
            Faces::Sides(sides) if *sides < 1 => {
                return Err(Error::new(message!("syntax-no-sides", sides))
                    .with_hint(message!("syntax-no-sides-hint")));
            }
            Faces::Sides(sides) => vec![1..=*sides],
            Faces::Fate => vec![-1..=1],
            Faces::Listed(runs) => runs.iter().map(Run::range).collect(),
            Faces::Weighted(entries) => {
                if let Some(Weighted { copies, .. }) = entries.iter().find(|entry| entry.copies < 0) {
                    return Err(Error::new(message!("syntax-negative-copies", copies))
                        .with_hint(message!("syntax-copies-hint")));
                }
                let present = || entries.iter().filter(|entry| entry.copies > 0);
                copies.extend(present().map(|entry| entry.copies as u64));
                present().map(|entry| entry.run.range()).collect()
            }
        };
        if let Some(backwards) = ranges.iter().find(|range| range.is_empty()) {
            let (first, last) = (backwards.start(), backwards.end());
            return Err(Error::new(message!("syntax-faces-backwards", first, last)).with_hint(message!(
                "syntax-write-range",
                last,
                first
            )));
        }
        let mut set = Self { ranges, copies, sides: 0 };
        set.sides = set
            .weighted()
            .fold(0, |sides, (range, copies)| sides.saturating_add(length(range).saturating_mul(copies)));
        if set.sides == 0 {
            return Err(Error::new(message!("syntax-no-copies")).with_hint(message!("syntax-copies-hint")));
        }
        if set.sides > limits::SIDES {
            return Err(Error::limit(message!("syntax-too-many-sides"))
                .with_hint(message!("syntax-too-many-sides-hint")));
        }
        Ok(set)
    }

    fn weighted(&self) -> impl Iterator<Item = (&RangeInclusive<i64>, u64)> {
        self.ranges.iter().zip(self.copies.iter().copied().chain(std::iter::repeat(1)))
    }

    /// Each face with the sides that show it, in the order of the sides. One that is written twice comes twice.
    pub fn listed(&self) -> impl Iterator<Item = Alike> {
        self.weighted().flat_map(|(range, count)| range.clone().map(move |face| Alike { face, count }))
    }

    /// How long `listed` is.
    pub fn listed_length(&self) -> u64 {
        self.ranges.iter().map(length).sum()
    }

    /// The faces as a deck of cards, each face once and the highest first.
    pub fn cards(&self) -> Result<Vec<Alike>, Error> {
        if self.sides > limits::CARDS {
            return Err(Error::new(message!("syntax-too-many-cards"))
                .with_hint(message!("syntax-too-many-cards-hint")));
        }
        Ok(Alike::gathered(self.listed().collect()))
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
        for (range, copies) in self.weighted() {
            if index < length(range) * copies {
                return range.start().saturating_add_unsigned(index / copies);
            }
            index -= length(range) * copies;
        }
        self.highest()
    }

    /// Fails unless `dice` of these dice can all differ, with every such roll as likely as any other.
    pub fn check_unique(&self, dice: u64) -> Result<(), Error> {
        let mut ranges: Vec<_> = self.ranges.iter().collect();
        ranges.sort_by_key(|range| range.start());
        if self.listed_length() < self.sides || ranges.windows(2).any(|pair| pair[0].end() >= pair[1].start())
        {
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

impl Alike {
    /// Joins the entries for each face, and puts the highest first.
    pub fn gathered(mut dice: Vec<Self>) -> Vec<Self> {
        dice.retain(|alike| alike.count > 0);
        dice.sort_unstable_by_key(|alike| std::cmp::Reverse(alike.face));
        dice.dedup_by(|later, earlier| {
            let same = later.face == earlier.face;
            if same {
                earlier.count = earlier.count.saturating_add(later.count);
            }
            same
        });
        dice
    }

    pub fn from_faces(faces: impl IntoIterator<Item = i64>) -> Vec<Self> {
        Self::gathered(faces.into_iter().map(|face| Self { face, count: 1 }).collect())
    }

    pub fn total(dice: &[Self]) -> u64 {
        dice.iter().fold(0, |total, alike| total.saturating_add(alike.count))
    }
}

fn length(range: &RangeInclusive<i64>) -> u64 {
    range.end().abs_diff(*range.start()).saturating_add(1)
}
