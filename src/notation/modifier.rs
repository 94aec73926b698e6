//! What can be done to dice after they land.

use std::ops::Range;

use super::{Comparison, Error, FaceSet, Predicate};
use crate::wording::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum End {
    Highest,
    Lowest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Selection {
    Keep(End),
    Drop(End),
    /// Keeps the middle dice. An odd one out is dropped from the top.
    Middle,
}

impl Selection {
    /// Whether its number says how many dice stay.
    pub fn keeps(self) -> bool {
        !matches!(self, Self::Drop(_))
    }

    /// How many of `size` dice stay when `number` are selected.
    pub fn kept(self, number: u64, size: u64) -> u64 {
        if self.keeps() { number.min(size) } else { size.saturating_sub(number) }
    }

    /// Which those are, counted from 0 at the highest die.
    pub fn ranks(self, number: u64, size: u64) -> Range<u64> {
        let kept = self.kept(number, size);
        let above = match self {
            Self::Keep(End::Highest) | Self::Drop(End::Lowest) => 0,
            Self::Keep(End::Lowest) | Self::Drop(End::Highest) => size - kept,
            Self::Middle => (size - kept).div_ceil(2),
        };
        above..above + kept
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Explosion {
    Endless,
    Once,
    Compound,
    Penetrate,
    /// One die is added, however many meet the test.
    Single,
    CompoundOnce,
    CompoundPenetrate,
    /// Each die that meets the test brings one more, which counts as its negative.
    Implode,
}

impl Explosion {
    pub fn is_endless(self) -> bool {
        matches!(self, Self::Endless | Self::Compound | Self::Penetrate | Self::CompoundPenetrate)
    }

    /// Whether the extra rolls join the die that exploded.
    pub fn compounds(self) -> bool {
        matches!(self, Self::Compound | Self::CompoundOnce | Self::CompoundPenetrate)
    }

    /// What each extra roll loses.
    pub fn penalty(self) -> i64 {
        matches!(self, Self::Penetrate | Self::CompoundPenetrate).into()
    }

    /// Whether it does arithmetic on the faces.
    pub fn needs_numbers(self) -> bool {
        !matches!(self, Self::Endless | Self::Once | Self::Single)
    }
}

/// Foundry's limit on a reroll or an explosion, shared by all the dice of a term.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ration {
    pub most: u8,
    pub rerolls: bool,
    /// Whether a new die that meets the test is rolled for in turn.
    pub chains: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bound {
    Minimum,
    Maximum,
}

impl Bound {
    pub fn clamp(self, value: i64, limit: i64) -> i64 {
        match self {
            Self::Minimum => value.max(limit),
            Self::Maximum => value.min(limit),
        }
    }
}

/// A missing test means the lowest face for a reroll or an implosion, and the highest for an explosion.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Modifier<N> {
    Select(Selection, N),
    Reroll {
        endless: bool,
        test: Option<Predicate<N>>,
    },
    Explode {
        how: Explosion,
        test: Option<Predicate<N>>,
    },
    Clamp(Bound, N),
    /// One that rerolls is the first step, since which dice it reaches depends on their order.
    Rationed(Ration, Predicate<N>),
    /// No two dice alike. It is always the first step.
    Unique,
}

impl<N> Modifier<N> {
    pub fn try_map<'a, M, E>(&'a self, f: &mut impl FnMut(&'a N) -> Result<M, E>) -> Result<Modifier<M>, E> {
        let mut test = || self.test().map(|test| test.try_map(f)).transpose();
        Ok(match self {
            Self::Select(selection, number) => Modifier::Select(*selection, f(number)?),
            Self::Clamp(bound, number) => Modifier::Clamp(*bound, f(number)?),
            Self::Reroll { endless, .. } => Modifier::Reroll { endless: *endless, test: test()? },
            Self::Explode { how, .. } => Modifier::Explode { how: *how, test: test()? },
            Self::Rationed(ration, test) => Modifier::Rationed(*ration, test.try_map(f)?),
            Self::Unique => Modifier::Unique,
        })
    }

    pub fn test(&self) -> Option<&Predicate<N>> {
        match self {
            Self::Reroll { test, .. } | Self::Explode { test, .. } => test.as_ref(),
            Self::Rationed(_, test) => Some(test),
            Self::Select(..) | Self::Clamp(..) | Self::Unique => None,
        }
    }

    pub fn numbers(&self) -> Vec<&N> {
        match self {
            Self::Select(_, number) | Self::Clamp(_, number) => vec![number],
            _ => self.test().map(Predicate::numbers).unwrap_or_default(),
        }
    }

    /// The work of `trigger`, for a die that is written as `runs` runs of faces.
    pub fn trigger_work(&self, runs: usize) -> u64 {
        let tested = match self.test() {
            _ if !self.rolls_again() => return 0,
            Some(Predicate::Symbol { shown, .. }) => shown.len(),
            test => test.map_or(1, |test| test.numbers().len()),
        };
        100 + (tested + runs).pow(2) as u64
    }

    pub fn rolls_again(&self) -> bool {
        !matches!(self, Self::Select(..) | Self::Clamp(..))
    }

    pub fn adds_dice(&self) -> bool {
        match self {
            Self::Explode { how, .. } => !how.compounds(),
            Self::Rationed(ration, _) => !ration.rerolls,
            _ => false,
        }
    }

    /// Whether what it does to one die depends on no other.
    pub fn works_die_by_die(&self) -> bool {
        match self {
            Self::Reroll { .. } | Self::Clamp(..) => true,
            Self::Explode { how, .. } => *how != Explosion::Single,
            Self::Select(..) | Self::Rationed(..) | Self::Unique => false,
        }
    }

    pub fn explodes_endlessly(&self) -> bool {
        matches!(self, Self::Explode { how, .. } if how.is_endless())
    }

    pub fn is_endless(&self) -> bool {
        self.explodes_endlessly() || matches!(self, Self::Reroll { endless: true, .. })
    }
}

impl Modifier<i64> {
    /// The test that sets off a reroll or an explosion on these faces.
    pub fn trigger(&self, faces: &FaceSet) -> Result<Predicate<i64>, Error> {
        let rerolls = matches!(self, Self::Reroll { .. });
        let is_low = rerolls || matches!(self, Self::Explode { how: Explosion::Implode, .. });
        let test = self.test().cloned().unwrap_or_else(|| {
            Predicate::Compare(Comparison::Equal, if is_low { faces.lowest() } else { faces.highest() })
        });
        if self.is_endless() && faces.all_meet(&test) {
            let (fault, once) = match rerolls {
                true => (message!("syntax-endless-reroll"), "ro"),
                false => (message!("syntax-endless-explosion"), "!o"),
            };
            return Err(Error::new(fault).with_hint(message!("syntax-endless-hint", once)));
        }
        Ok(test)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Count<N> {
    pub hit: Predicate<N>,
    /// Dice that take one off.
    pub miss: Option<Predicate<N>>,
    /// Dice that count twice.
    pub double: Option<Predicate<N>>,
}

impl<N> Count<N> {
    pub fn of(hit: Predicate<N>) -> Self {
        Self { hit, miss: None, double: None }
    }

    pub fn try_map<'a, M, E>(&'a self, f: &mut impl FnMut(&'a N) -> Result<M, E>) -> Result<Count<M>, E> {
        Ok(Count {
            hit: self.hit.try_map(f)?,
            miss: self.miss.as_ref().map(|miss| miss.try_map(f)).transpose()?,
            double: self.double.as_ref().map(|double| double.try_map(f)).transpose()?,
        })
    }

    /// The work of scoring one die.
    pub fn work(&self) -> u64 {
        self.tests().map(Predicate::work).sum()
    }

    pub fn tests(&self) -> impl Iterator<Item = &Predicate<N>> {
        std::iter::once(&self.hit).chain(&self.miss).chain(&self.double)
    }
}

impl Count<i64> {
    pub fn score(&self, value: i64) -> i64 {
        let hits = match &self.double {
            Some(double) if double.meets(value) => 2 * self.hit.score(value).max(1),
            _ => self.hit.score(value),
        };
        hits - self.miss.as_ref().map_or(0, |miss| miss.score(value))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sort {
    Ascending,
    Descending,
}

/// Avrae's `kT` and `pT`: only the dice whose verdict on the test is `wanted` stay.
#[derive(Clone, Debug)]
pub struct Filter<N> {
    /// How many of the steps come before it.
    pub after: usize,
    pub wanted: bool,
    pub test: Predicate<N>,
}

/// What Roll20's `cs` and `cf` mark a die as. It changes no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Critical {
    Success,
    Failure,
}

pub enum Stage<'a, N> {
    Step(&'a Modifier<N>),
    Filter(&'a Filter<N>),
}

/// Everything written after a pool. The steps apply in order, and the count after them all.
#[derive(Clone, Debug)]
pub struct Modifiers<N> {
    pub steps: Vec<Modifier<N>>,
    pub filters: Vec<Filter<N>>,
    pub count: Option<Count<N>>,
    pub highlights: Vec<(Critical, Predicate<N>)>,
    pub sort: Option<Sort>,
}

impl<N> Default for Modifiers<N> {
    fn default() -> Self {
        Self { steps: Vec::new(), filters: Vec::new(), count: None, highlights: Vec::new(), sort: None }
    }
}

impl<N> Modifiers<N> {
    pub fn is_empty(&self) -> bool {
        self.stages().next().is_none()
            && self.count.is_none()
            && self.highlights.is_empty()
            && self.sort.is_none()
    }

    /// The steps and the filters, in the order that they apply.
    pub fn stages(&self) -> impl Iterator<Item = Stage<'_, N>> {
        (0..=self.steps.len()).flat_map(move |place| {
            let filters = self.filters.iter().filter(move |filter| filter.after == place).map(Stage::Filter);
            filters.chain(self.steps.get(place).map(Stage::Step))
        })
    }
}
