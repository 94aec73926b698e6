//! A line that comes to one number, such as an initiative or a side of a contest.

use super::line::Line;
use super::subject::Subject;
use crate::bot::protocol::Problem;
use crate::budget::{MILLISECOND, Pace};
use crate::odds::{BestPlay, Solver};
use crate::resolve::{Context, Item, Type};
use crate::wording::message;

/// The work allowed for finding best play. It is small because a command can read a hundred rolls while it holds a lock.
const CHOOSING_WORK: u64 = 8 * MILLISECOND;

pub struct SingleRoll {
    pub line: Line,
    pub play: BestPlay,
}

impl SingleRoll {
    /// A bare number is that number, even if a game is set.
    pub fn read(text: &str, context: &Context) -> Result<Self, Problem> {
        Self::of(Line::read(&Subject::Line(text.to_owned()), &context.without_game())?)
    }

    pub fn of(line: Line) -> Result<Self, Problem> {
        let reason = match &line.program.items[..] {
            _ if !line.program.sweep.is_empty() => message!("input-single-sweep"),
            [Item { ties: Some(_), .. }] => message!("input-single-vs"),
            [Item { kind: Type::Text | Type::Symbols, .. }] => {
                message!("input-single-words")
            }
            [Item { repeats: 1, .. }] => {
                let mut solver = Solver::exact_only(Pace::Full, line.program.spent(), CHOOSING_WORK);
                let play = solver.best_play(&line.program).map_err(|error| line.blame(&error))?;
                return Ok(Self { line, play });
            }
            _ => message!("input-single-several"),
        };
        Err(Problem::new(reason).with_hint(message!("input-single-hint")))
    }

    pub fn item(&self) -> &Item {
        &self.line.program.items[0]
    }
}
