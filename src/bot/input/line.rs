//! A compiled subject, which can trace its errors back to what was typed.

use super::fixes::Names;
use super::sides::Sides;
use super::subject::Subject;
use super::{diceless, fixes};
use crate::bot::protocol::{Party, Problem};
use crate::budget::Pace;
use crate::notation::{Error, Phrase, Remark, mentions};
use crate::odds::{BestPlay, Solver};
use crate::resolve::{Context, Effort, Item, Program, Ties, Type};
use crate::wording::message;

pub struct Line {
    pub program: Program,
    /// Present where the line was put together from the two options of `/vs`.
    pub sides: Option<Sides>,
}

impl Line {
    pub fn read(subject: &Subject, context: &Context) -> Result<Self, Problem> {
        match subject {
            Subject::Line(text) => {
                let program = context
                    .compile(text, None)
                    .map_err(|error| fixes::problem(&error, text, context, Names::AllKnown))?;
                Ok(Self { program, sides: None })
            }
            Subject::Sides { attacker, defender } => {
                let plain = context.without_game();
                let with_fixes = |problem: Problem| fixes::for_side(problem, &plain);
                let sides = Sides::read(attacker, defender, context).map_err(with_fixes)?;
                let program =
                    plain.compile(&sides.line, None).map_err(|error| with_fixes(sides.blame(&error)))?;
                Ok(Self { program, sides: Some(sides) })
            }
        }
    }

    /// Turns an error from rolling or solving into a problem that points at what was typed.
    pub fn blame(&self, error: &Error) -> Problem {
        let error = &self.program.attributed(error);
        match &self.sides {
            Some(sides) => sides.blame(error),
            None => fixes::problem(error, self.program.typed(), &self.program.context, Names::AllKnown),
        }
    }

    /// How a roll of the line makes its choices. `ties` replaces the line's own tie rule.
    pub fn best_play(&self, ties: Option<Ties>, pace: Pace) -> Result<BestPlay, Problem> {
        let mut solver = Solver::after(pace, self.program.spent());
        solver.ties = ties;
        solver.best_play(&self.program).map_err(|error| self.blame(&error))
    }

    /// The notes on how the line was read.
    pub fn remarks(&self) -> Vec<Remark> {
        let remarks = match &self.sides {
            Some(sides) => sides.remarks(remarks(&self.program)),
            None => remarks(&self.program),
        };
        keep_valid_offers(remarks, &self.program.context, None)
    }

    /// An item's notation, without its label.
    pub fn notation(&self, item: &Item) -> &str {
        self.program.source(item.span)
    }

    /// An item's display name: its label, or else its notation.
    pub fn name<'a>(&'a self, item: &'a Item) -> &'a str {
        item.label.as_deref().unwrap_or_else(|| self.notation(item))
    }

    /// The display name of a side of an opposed roll.
    pub fn party_name(&self, party: Party) -> String {
        match (self.sides.as_ref().and_then(|sides| sides.label(party)), party) {
            (Some(label), _) => label.to_owned(),
            (None, Party::Attacker) => message!("input-attacker").to_string(),
            (None, Party::Defender) => message!("input-defender").to_string(),
        }
    }

    /// Whether an item is a number with a label such as `half`. A roll shows the half beside its total.
    pub fn asks_for_half(&self, item: &Item) -> bool {
        item.kind == Type::Number
            && item.ties.is_none()
            && self.label(item).is_some_and(|label| mentions_half(&self.program, label))
    }

    /// An item's label, unless it only repeats what the sides are called.
    pub fn label<'a>(&self, item: &'a Item) -> Option<&'a str> {
        item.label.as_deref().filter(|_| self.sides.is_none())
    }
}

/// Whether the words ask for half of a roll. `half orc` does not.
pub fn mentions_half(program: &Program, words: &str) -> bool {
    let words = &program.in_english(words);
    mentions(words, Phrase::Half) && !mentions(words, Phrase::NotHalf)
}

/// The notation's own notes, and one on a bare bonus or the first `vs` that has no dice.
pub fn remarks(program: &Program) -> Vec<Remark> {
    let diceless = program.items.iter().find_map(|item| diceless::remark(program, item));
    let mut remarks: Vec<Remark> = program.remarks().into_iter().chain(diceless).collect();
    if remarks.is_empty() {
        remarks.extend(diceless::missing_entry(program).or_else(|| diceless::bare_bonus(program)));
    }
    remarks
}

/// Keeps only the other readings that compile.
pub fn keep_valid_offers(mut remarks: Vec<Remark>, context: &Context, free: Option<&str>) -> Vec<Remark> {
    let mut effort = Effort::default();
    for remark in &mut remarks {
        remark.offers.retain(|offer| context.compile_within(&offer.line, free, &mut effort).is_ok());
    }
    remarks
}
