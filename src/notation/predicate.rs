//! Predicates: the tests that a die or a number can meet. `N` is the type of a number in them: an expression as
//! written, a resolved one, or its value.

use super::mixed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Comparison {
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
}

impl Comparison {
    pub fn holds(self, left: i64, right: i64) -> bool {
        self.accepts(left.cmp(&right))
    }

    pub fn accepts(self, order: std::cmp::Ordering) -> bool {
        match self {
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Greater => order.is_gt(),
            Self::AtLeast => order.is_ge(),
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
        }
    }

    /// The comparison that holds where this one does not.
    pub fn negated(self) -> Self {
        match self {
            Self::Less => Self::AtLeast,
            Self::AtMost => Self::Greater,
            Self::Greater => Self::AtMost,
            Self::AtLeast => Self::Less,
            Self::Equal => Self::Unequal,
            Self::Unequal => Self::Equal,
        }
    }

    /// The comparison that says the same with its sides exchanged.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::Greater => Self::Less,
            Self::AtLeast => Self::AtMost,
            Self::Equal | Self::Unequal => self,
        }
    }
}

/// One number, or a range that includes both ends.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Run<N> {
    pub first: N,
    pub last: Option<N>,
}

impl<N> Run<N> {
    pub fn try_map<'a, M, E>(&'a self, f: &mut impl FnMut(&'a N) -> Result<M, E>) -> Result<Run<M>, E> {
        Ok(Run { first: f(&self.first)?, last: self.last.as_ref().map(f).transpose()? })
    }

    pub fn numbers(&self) -> impl Iterator<Item = &N> {
        std::iter::once(&self.first).chain(&self.last)
    }
}

impl Run<i64> {
    /// As an end, with either sign, it leaves a range open on that side.
    pub const OPEN: i64 = i64::MAX;

    pub fn range(&self) -> std::ops::RangeInclusive<i64> {
        self.first..=self.last.unwrap_or(self.first)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Predicate<N> {
    Compare(Comparison, N),
    Set(Vec<Run<N>>),
    Even,
    Odd,
    /// Symbol faces are numbered once names are resolved; `shown[face]` is then how often the symbol is on it.
    Symbol {
        name: String,
        shown: Vec<i64>,
    },
    /// A test on the number of a [`mixed`] face. Only the resolver makes one.
    OnNumber(Box<Predicate<N>>),
}

impl<N> Predicate<N> {
    pub fn try_map<'a, M, E>(&'a self, f: &mut impl FnMut(&'a N) -> Result<M, E>) -> Result<Predicate<M>, E> {
        Ok(match self {
            Self::Compare(comparison, number) => Predicate::Compare(*comparison, f(number)?),
            Self::Set(runs) => {
                Predicate::Set(runs.iter().map(|run| run.try_map(f)).collect::<Result<_, _>>()?)
            }
            Self::Even => Predicate::Even,
            Self::Odd => Predicate::Odd,
            Self::Symbol { name, shown } => Predicate::Symbol { name: name.clone(), shown: shown.clone() },
            Self::OnNumber(test) => Predicate::OnNumber(Box::new(test.try_map(f)?)),
        })
    }

    /// The work of trying it on one value, or of copying it.
    pub fn work(&self) -> u64 {
        match self {
            Self::Set(runs) => 2 * runs.len() as u64,
            Self::Symbol { name, shown } => (name.len() / 32 + shown.len() / 4) as u64,
            Self::OnNumber(test) => 10 + test.work(),
            Self::Compare(..) | Self::Even | Self::Odd => 0,
        }
    }

    /// The most that one die can add to a count.
    pub fn most(&self) -> i64 {
        if let Self::Symbol { shown, .. } = self { shown.iter().copied().max().unwrap_or(0) } else { 1 }
    }

    pub fn numbers(&self) -> Vec<&N> {
        match self {
            Self::Compare(_, number) => vec![number],
            Self::Set(runs) => runs.iter().flat_map(Run::numbers).collect(),
            Self::OnNumber(test) => test.numbers(),
            Self::Even | Self::Odd | Self::Symbol { .. } => Vec::new(),
        }
    }
}

impl Predicate<i64> {
    /// What a die showing `value` adds to a count: 0 or 1, or more for a symbol that a face repeats.
    pub fn score(&self, value: i64) -> i64 {
        match self {
            Self::Compare(comparison, target) => comparison.holds(value, *target).into(),
            Self::Set(runs) => runs.iter().any(|run| run.range().contains(&value)).into(),
            Self::Even => (value % 2 == 0).into(),
            Self::Odd => (value % 2 != 0).into(),
            Self::Symbol { shown, .. } => shown.get(mixed::symbols(value)).copied().unwrap_or(0),
            Self::OnNumber(test) => test.score(mixed::number(value)),
        }
    }

    pub fn meets(&self, value: i64) -> bool {
        self.score(value) > 0
    }

    /// A value above which the result never changes, if there is one.
    pub fn settles_above(&self) -> Option<i64> {
        match self {
            Self::OnNumber(_) => None,
            _ => self.numbers().into_iter().copied().max(),
        }
    }
}
