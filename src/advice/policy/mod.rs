//! Best play as a person needs it: the cases of each choice by name, and the shortest rule that covers them.

mod factors;
#[cfg(feature = "bot")]
mod grid;
mod rule;
#[cfg(test)]
mod tests;
mod words;

pub use factors::{Factor, Known};
#[cfg(feature = "bot")]
pub use grid::Grid;
pub use rule::{Rule, Summary};
#[cfg(feature = "bot")]
pub use words::Emphasis;

use crate::budget::{Budget, MILLISECOND};
use crate::notation::{Alike, Error};
use crate::odds::{Answer, Case, Decision};
use crate::resolve::{Choice, Goal, Program, Type, Value};
use crate::roll::Seen;
use factors::Source;

/// For the rules, the chart and the table of all a line's choices.
pub const WORK: u64 = 400 * MILLISECOND;

/// How one choice is best made. In a sweep it has only the opening cases of each cell.
pub struct Strategy<'a> {
    program: &'a Program,
    pub choice: &'a Choice,
    /// The swept names, then all that the choice looks at. No two have the same name.
    pub factors: Vec<Factor>,
    /// The values of the swept names in each cell, with its decision.
    cells: Vec<(&'a [i64], &'a Decision)>,
    /// Whether its options are only ever 0 and 1.
    is_yes_or_no: bool,
}

/// A case, in its cell of any sweep.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    at: &'a [i64],
    pub case: &'a Case,
}

/// The value of a factor, as the engine knows it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sight<'a> {
    Number(i64),
    Dice(&'a [Alike]),
}

impl<'a> Strategy<'a> {
    /// The choices that are made for an item, from answers of the program that are all for that item.
    pub fn for_item(program: &'a Program, item: usize, answers: &[&'a Answer]) -> Vec<Self> {
        let own = program.choices.iter().enumerate();
        let own = own.filter(|(_, choice)| program.goals[choice.goal].item == item);
        let strategy = |(place, choice): (usize, &'a Choice)| {
            let cell =
                |answer: &&'a Answer| Some((&answer.at[..], answer.play.as_ref()?.decisions.get(&place)?));
            let cells: Vec<_> = answers.iter().filter_map(cell).collect();
            let factors = factors::of(program, choice, &cells.first()?.1.looks_at);
            let cases = || cells.iter().flat_map(|(_, decision)| &decision.cases);
            let is_yes_or_no = choice.kind != Type::Text
                && cases().flat_map(|case| &case.options).all(|weighed| matches!(weighed.option, 0 | 1));
            cases().next()?;
            Some(Self { program, choice, factors, cells, is_yes_or_no })
        };
        own.filter_map(strategy).collect()
    }

    /// Every choice of a line, from all its answers.
    #[cfg(any(feature = "bot", test))]
    pub fn all(program: &'a Program, answers: &'a [Answer]) -> Vec<Self> {
        let for_goal = |goal: &Goal| {
            let own: Vec<&Answer> = answers.iter().filter(|answer| answer.item == goal.item).collect();
            Self::for_item(program, goal.item, &own)
        };
        program.goals.iter().flat_map(for_goal).collect()
    }

    pub fn goal(&self) -> &'a Goal {
        &self.program.goals[self.choice.goal]
    }

    /// The first cell's, which is the only one without a sweep.
    pub fn decision(&self) -> &'a Decision {
        self.cells[0].1
    }

    pub fn situations(&self) -> impl Iterator<Item = Situation<'a>> + Clone {
        self.cells.iter().flat_map(|(at, decision)| decision.cases.iter().map(|case| Situation { at, case }))
    }

    /// The value of each factor.
    pub fn known(&self, situation: Situation<'a>) -> impl Iterator<Item = Known> {
        self.factors.iter().map(move |factor| factor.known(self.program, situation.sight(factor)))
    }

    pub fn value(&self, option: i64) -> Value {
        self.program.value(self.choice.kind, option)
    }

    /// Pays for writing out every case.
    pub fn afford_listing(&self, budget: &mut Budget) -> Result<(), Error> {
        let texts = self.program.texts.iter().chain(&self.program.symbol_faces);
        let each = 64 + texts.map(String::len).max().unwrap_or(0);
        let values = |situation: Situation| {
            let faces = |seen: &Seen| if let Seen::Dice(dice) = seen { dice.len() } else { 0 };
            let case = situation.case;
            2 + self.factors.len() + case.options.len() + case.seen.iter().map(faces).sum::<usize>()
        };
        let bytes = (each * self.situations().map(values).sum::<usize>()) as u64;
        budget.charge(2 * bytes)?;
        budget.hold(bytes)
    }
}

impl<'a> Situation<'a> {
    fn sight(self, factor: &Factor) -> Sight<'a> {
        match factor.source {
            Source::Swept(place) => Sight::Number(self.at[place]),
            Source::Seen(place) => match &self.case.seen[place] {
                Seen::Number(number) => Sight::Number(*number),
                Seen::Dice(dice) => Sight::Dice(dice),
            },
        }
    }

    fn number(self, factor: &Factor) -> Option<i64> {
        if let Sight::Number(number) = self.sight(factor) { Some(number) } else { None }
    }

    fn is_forced(self) -> bool {
        self.case.options.len() < 2
    }

    /// Whether some option is worse than another.
    fn matters(self) -> bool {
        self.case.options.iter().any(|weighed| !weighed.is_best)
    }
}
