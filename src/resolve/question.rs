//! The questions that turn a pool into a number.

use super::overflow;
use crate::notation::{Count, Error, Predicate};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Question<N> {
    Sum,
    Size,
    Count(Count<N>),
    Matches,
    Matched,
    Straight,
    Distinct,
}

impl<N> Question<N> {
    pub fn try_map<'a, M, E>(&'a self, f: &mut impl FnMut(&'a N) -> Result<M, E>) -> Result<Question<M>, E> {
        Ok(match self {
            Self::Sum => Question::Sum,
            Self::Size => Question::Size,
            Self::Count(count) => Question::Count(count.try_map(f)?),
            Self::Matches => Question::Matches,
            Self::Matched => Question::Matched,
            Self::Straight => Question::Straight,
            Self::Distinct => Question::Distinct,
        })
    }

    pub fn numbers(&self) -> Vec<&N> {
        match self {
            Self::Count(count) => count.tests().flat_map(Predicate::numbers).collect(),
            _ => Vec::new(),
        }
    }

    /// The work of its tests on one die.
    pub fn work(&self) -> u64 {
        if let Self::Count(count) = self { count.work() } else { 0 }
    }

    /// Whether the answer is a sum over the dice, each adding its own `score`.
    pub fn is_additive(&self) -> bool {
        matches!(self, Self::Sum | Self::Size | Self::Count(_))
    }
}

impl Question<i64> {
    /// What one die adds to an additive question.
    pub fn score(&self, value: i64) -> i64 {
        match self {
            Self::Sum => value,
            Self::Count(count) => count.score(value),
            _ => 1,
        }
    }

    pub fn answer(&self, dice: impl Iterator<Item = i64>) -> Result<i64, Error> {
        if self.is_additive() {
            let total: i128 = dice.map(|value| i128::from(self.score(value))).sum();
            return total.try_into().map_err(|_| overflow());
        }
        let mut dice: Vec<i64> = dice.collect();
        dice.sort_unstable();
        let largest_set = dice.chunk_by(i64::eq).max_by_key(|set| set.len());
        Ok(match self {
            Self::Matches => largest_set.map_or(0, |set| set.len() as i64),
            Self::Matched => largest_set.map_or(0, |set| set[0]),
            Self::Distinct => dice.chunk_by(i64::eq).count() as i64,
            _ => {
                dice.dedup();
                dice.chunk_by(|low, high| low + 1 == *high).map(|run| run.len() as i64).max().unwrap_or(0)
            }
        })
    }
}
