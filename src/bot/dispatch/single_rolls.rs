//! Rolls that are part of a turn order or a contest.

use super::past_roll::past_roll;
use super::request_context::RequestContext;
use super::stored::live_context;
use crate::bot::input::SingleRoll;
use crate::bot::protocol::{Caller, Person, Problem, UserId};
use crate::bot::render::Rolled;
use crate::budget::MILLISECOND;
use crate::notation::{ErrorKind, Excess};
use crate::resolve::Context;
use crate::roll;
use crate::store::{Key, LogEntry, NamedRoll, Player, Secrecy, StoredDice};
use crate::wording::message;

/// The work allowed for one roll. It is small because a command can make a hundred while it holds a lock.
const WORK: u64 = 2 * MILLISECOND;

impl RequestContext {
    pub fn roll_single<'a>(&self, single: &'a SingleRoll) -> Result<Rolled<'a>, Problem> {
        let roll = roll::roll_within(&single.line.program, &mut self.dice(), Some(&single.play), WORK)
            .map_err(|error| {
                if *error.kind() == ErrorKind::Limit(Excess::Work) {
                    Problem::new(message!("dispatch-single-too-large"))
                        .with_hint(message!("dispatch-single-too-large-hint"))
                } else {
                    single.line.blame(&error)
                }
            })?;
        Ok(Rolled::of(&single.line, None, roll))
    }

    /// The dialect, game and macros that stored dice were first read with.
    pub fn context_of(&self, dice: &StoredDice) -> Result<Context, Problem> {
        live_context(&dice.context, &self.context.games)
            .ok_or_else(|| Problem::new(message!("dispatch-single-game-uninstalled")))
    }
}

/// Rolls that go into history once the change that made them is committed.
#[derive(Default)]
pub struct PendingRolls(Vec<(UserId, Secrecy, NamedRoll)>);

impl PendingRolls {
    /// A fixed number is left out, since nothing was rolled.
    pub fn note(&mut self, roller: &Player, secrecy: Secrecy, rolled: Rolled) {
        if rolled.line.program.items[0].is_random {
            let roll = NamedRoll { name: roller.name.clone(), roll: past_roll(&rolled.with_luck()) };
            self.0.push((roller.id, secrecy, roll));
        }
    }

    pub fn into_entries(self, caller: &Caller) -> Vec<LogEntry> {
        let entry = |(person, secrecy, roll)| LogEntry {
            key: Key::new(),
            place: caller.place(),
            person,
            secrecy: caller.kept_as(secrecy),
            typed: Vec::new(),
            roll: Some(roll),
            button_state: None,
        };
        self.0.into_iter().map(entry).collect()
    }
}

impl From<Person> for Player {
    fn from(Person { id, name }: Person) -> Self {
        Self { id, name }
    }
}
