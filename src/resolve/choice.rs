//! The decisions in a line, and what they are made for.

use super::{Expr, Played, Slot, Ties, Type};
use crate::notation::{Error, Run, Span, limits};
use crate::wording::message;

/// A `choose` or a `choose_min`.
#[derive(Clone, Debug)]
pub struct Choice {
    /// The name that its `let` gives it.
    pub name: String,
    /// That of its options: a number, a truth or a text.
    pub kind: Type,
    pub aim: Aim,
    /// Its place among the program's goals.
    pub goal: usize,
    /// The names that are bound before it, the earliest first.
    pub known: Vec<KnownName>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Highest,
    Lowest,
}

#[derive(Clone, Debug)]
pub struct KnownName {
    pub name: String,
    pub slot: Slot,
    pub kind: Type,
    /// Set if it is a result of a game.
    pub played: Option<Played>,
}

/// An item that some choices serve: by its mean, its chance of being true, or the chance that its `vs` succeeds.
#[derive(Clone, Debug)]
pub struct Goal {
    /// Its place among the items of the line as it was typed.
    pub item: usize,
    /// For a `vs` that a game's rule decides, its verdict.
    pub value: Expr,
    /// That verdict under a rule for ties that someone chose.
    pub without_tie_breaks: Option<Expr>,
    pub kind: Type,
    pub ties: Option<Ties>,
}

/// The values that a choice can take, in the order written.
pub fn options(runs: &[Run<i64>]) -> Result<Vec<i64>, Error> {
    let options: Vec<i64> = runs.iter().flat_map(Run::range).take(limits::OPTIONS as usize + 1).collect();
    match options.len() as u64 {
        0 => Err(Error::new(message!("choice-no-options")).with_hint(message!("choice-no-options-hint"))),
        1..=limits::OPTIONS => Ok(options),
        _ => Err(Error::new(message!("choice-too-many-options"))
            .with_hint(message!("choice-too-many-options-hint"))),
    }
}
