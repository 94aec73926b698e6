//! How a line's choices are best made.

use serde::Serialize;

use super::Figure;
use crate::advice::{self, POLICY_WORK, Strategy};
use crate::budget::{Budget, Pace};
use crate::notation::Error;
use crate::odds::Answer;
use crate::resolve::{Aim, Program, Value};

/// How one `choose` or `choose_min` is best made.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Policy {
    /// The name that its `let` gives it.
    pub name: String,
    /// Whether it is a `choose_min`.
    pub aims_low: bool,
    /// What to do, in a sentence or two with notation between backticks.
    pub advice: String,
    /// The names and the questions, such as `count(p, 6)`, that tell its cases apart. Not all of them need matter.
    pub looks_at: Vec<String>,
    /// Every case that any way of playing can lead to. In a sweep, only those that can come first.
    pub cases: Vec<PolicyCase>,
    /// What comes of always taking one option. Of many options, only the lowest and the highest are tried.
    pub always: Vec<FixedPlay>,
}

/// One situation in which a choice is made.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PolicyCase {
    /// The value of each of [`Policy::looks_at`].
    pub known: Vec<Known>,
    /// The option that a roll takes.
    pub taken: Value,
    /// In the order written.
    pub options: Vec<WeighedOption>,
    /// Whether this can be the first choice of a roll that has more than one option.
    pub is_first: bool,
    /// Whether best play can lead here.
    pub is_reached: bool,
}

/// Something that is known when a choice is made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Known {
    /// A number, a truth or a text.
    Value(Value),
    /// A pool or a deck: each face with how many show it. One card stands for all that the line cannot tell from it.
    Faces(Vec<(Value, u64)>),
}

/// An option with what it leads to.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct WeighedOption {
    /// The option.
    pub option: Value,
    /// The goal's mean or chance, with best play from here on. It leaves out any score that a loop has added up so far.
    pub worth: f64,
    /// Whether no other option is better.
    pub is_best: bool,
}

/// A way of playing that always takes one option, or the nearest to it that there is.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct FixedPlay {
    /// The option.
    pub option: Value,
    /// The goal's mean or chance, with any other choice played best.
    pub figure: Figure,
}

pub(super) fn policies(program: &Program, item: usize, answer: &Answer) -> Result<Vec<Policy>, Error> {
    let mut budget = Budget::new(Pace::Full, POLICY_WORK);
    let strategies = Strategy::for_item(program, item, &[answer]);
    strategies.iter().try_for_each(|strategy| strategy.afford_listing(&mut budget))?;
    strategies.iter().map(|strategy| Policy::new(strategy, &mut budget)).collect()
}

impl Policy {
    fn new(strategy: &Strategy, budget: &mut Budget) -> Result<Self, Error> {
        let cases = strategy.situations().map(|situation| {
            let known = strategy.known(situation).map(|known| match known {
                advice::Known::Value(value) => Known::Value(value),
                advice::Known::Faces(faces) => Known::Faces(faces),
            });
            let options = situation.case.options.iter().map(|weighed| WeighedOption {
                option: strategy.value(weighed.option),
                worth: weighed.worth,
                is_best: weighed.is_best,
            });
            PolicyCase {
                known: known.collect(),
                taken: strategy.value(situation.case.taken),
                options: options.collect(),
                is_first: situation.case.is_opening,
                is_reached: situation.case.is_reached,
            }
        });
        let always = strategy.decision().always.iter().map(|always| FixedPlay {
            option: strategy.value(always.option),
            figure: Figure::new(always.figure.clone()),
        });
        Ok(Self {
            name: strategy.choice.name.clone(),
            aims_low: strategy.choice.aim == Aim::Lowest,
            advice: strategy.advice(&strategy.summary(budget)?, |words| words).to_string(),
            looks_at: strategy.factors.iter().map(|factor| factor.name.clone()).collect(),
            cases: cases.collect(),
            always: always.collect(),
        })
    }
}
