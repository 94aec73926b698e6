//! Which dice to reroll, and what that gains.

use crate::budget::Pace;
use crate::notation::Error;
use crate::odds::{Figure, Outcome};
use crate::resolve::Program;

/// The options as the user gave them. [`reroll`] checks them all.
#[derive(Clone, Copy, Debug, Default)]
pub struct RerollRules<'a> {
    /// The faces already rolled, split by commas or spaces.
    pub have: Option<&'a str>,
    /// The most dice in one round. By default, all of them.
    pub limit: Option<i64>,
    /// How many rounds. By default, one.
    pub rerolls: Option<i64>,
}

/// What is made as high as possible, and so what each figure of a [`Reroll`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Mean,
    /// From 0 to 1.
    Chance,
}

/// Best play. Every figure is exact.
#[derive(Clone, Debug)]
pub struct Reroll {
    pub aim: Aim,
    /// How many dice the line has.
    pub dice: usize,
    /// The most dice in one round, never above `dice`.
    pub limit: usize,
    pub rounds: usize,
    /// Keeping the first roll, or the dice in hand.
    pub before: Figure,
    /// With best play.
    pub after: Figure,
    /// The distributions behind `before` and `after`, ascending. A truth's outcomes are 0 and 1.
    pub outcomes_before: Vec<Outcome>,
    pub outcomes_after: Vec<Outcome>,
    /// Present exactly when `have` was given.
    pub choice: Option<Choice>,
    /// Present when `have` was not given, unless a note says that they were past the limit on work.
    pub thresholds: Option<Thresholds>,
    /// Sentences to show with the answer.
    pub notes: Vec<String>,
}

/// What to do now with the dice in hand. Both lists ascend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// Empty when it is best to keep everything.
    pub reroll: Vec<i64>,
    pub keep: Vec<i64>,
}

/// The simple rule "reroll every die up to this face", lowest dice first where there is a limit.
#[derive(Clone, Debug)]
pub struct Thresholds {
    /// Ascending: one below the lowest face, which rerolls nothing, and then each face.
    pub each: Vec<Threshold>,
    /// The place in `each` of the best one, and of the lowest among equals.
    pub best: usize,
    /// Whether the best one does as well as best play.
    pub is_best_play: bool,
}

#[derive(Clone, Debug)]
pub struct Threshold {
    pub up_to: i64,
    pub figure: Figure,
}

/// Works out best play for a program with one item and one term of plain dice.
pub fn reroll(_program: &Program, _rules: RerollRules<'_>, _pace: Pace) -> Result<Reroll, Error> {
    Err(Error::limit("Reroll advice is not built yet."))
}
