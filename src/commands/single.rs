//! A line that comes to one number, such as an initiative or a side of a contest.

use super::stored::{live_context, stored_context};
use super::{
    Block, Call, Detail, Line, Person, Problem, Rolled, Subject, Words, content, explanation, history,
};
use crate::budget::MILLISECOND;
use crate::notation::{ErrorKind, Excess};
use crate::resolve::{Context, Item, Type};
use crate::roll;
use crate::store::{PastRoll, Player, Secrecy, StoredDice};

/// For one roll. A command can make a hundred, while others wait for the same turn order or contest.
const WORK: u64 = 2 * MILLISECOND;

pub struct Single {
    pub line: Line,
}

impl Single {
    /// A bare number is that number, whatever the table's game.
    pub fn read(text: &str, context: &Context) -> Result<Self, Problem> {
        Self::of(Line::read(&Subject::Line(text.to_owned()), &context.without_game())?)
    }

    pub fn of(line: Line) -> Result<Self, Problem> {
        let fault = match &line.program.items[..] {
            _ if !line.program.sweep.is_empty() => "A line with `for` has odds, but cannot be rolled.",
            [Item { ties: Some(_), .. }] => "This takes one side's dice, without `vs`.",
            [Item { kind: Type::Text | Type::Symbols, .. }] => {
                "This needs a number, and that line gives words."
            }
            [Item { repeats: 1, .. }] => return Ok(Self { line }),
            _ => "This takes one roll, and that line makes several.",
        };
        Err(Problem::new(fault).with_hint("Write one roll, such as `1d20+5` or `8d6t5`."))
    }

    pub fn restored(dice: &StoredDice, call: &Call) -> Result<Self, Problem> {
        Self::read(&dice.text, &context_of(dice, call)?)
    }

    pub fn stored(&self) -> StoredDice {
        let program = &self.line.program;
        StoredDice {
            text: program.text.clone(),
            context: stored_context(&program.context, &program.macros()),
        }
    }

    pub fn item(&self) -> &Item {
        &self.line.program.items[0]
    }

    /// How it was read, which a plain number does not need.
    pub fn explanation(&self) -> Vec<Block> {
        let (program, remarks) = (&self.line.program, self.line.remarks());
        if program.syntax(self.item()).plain().is_some() && content::respelt(program).is_none() {
            return content::notes(&remarks).collect();
        }
        let truth = (self.item().kind == Type::Truth)
            .then(|| Words::new().plain("A success counts as 1, and a failure as 0.").aside());
        explanation(&self.line, &remarks, Detail::LESS[1]).into_iter().chain(truth).collect()
    }

    pub fn roll(&self, call: &Call) -> Result<Rolled<'_>, Problem> {
        let roll = roll::roll_within(&self.line.program, &mut call.dice(), WORK).map_err(|error| {
            if *error.kind() == ErrorKind::Limit(Excess::Work) {
                Problem::new("That is too much to roll in a turn order or a contest.")
                    .with_hint("Use a few thousand dice at most, and check that any `loop` can end.")
            } else {
                self.line.blame(&error)
            }
        })?;
        Ok(Rolled::of(&self.line, None, roll))
    }
}

/// Rolls that go into history once the change that made them is committed.
#[derive(Default)]
pub struct Made(Vec<(Person, Secrecy, PastRoll)>);

impl Made {
    /// A number that was only stated is no roll.
    pub fn note(&mut self, roller: &Player, secrecy: Secrecy, rolled: Rolled) {
        if rolled.line.program.items[0].is_random {
            let roller = Person { id: roller.id, name: roller.name.clone() };
            self.0.push((roller, secrecy, history::past_roll(&rolled.with_luck())));
        }
    }

    pub fn record(self, call: &Call) {
        self.0.into_iter().for_each(|(roller, secrecy, past)| call.record_for(&roller, secrecy, past));
    }
}

pub fn total(rolled: &Rolled) -> i64 {
    rolled.roll.items[0].raw
}

pub fn context_of(dice: &StoredDice, call: &Call) -> Result<Context, Problem> {
    live_context(&dice.context, &call.context.games)
        .ok_or_else(|| Problem::new("Those dice were given for a game that is no longer installed."))
}

impl From<Person> for Player {
    fn from(Person { id, name }: Person) -> Self {
        Self { id, name }
    }
}
