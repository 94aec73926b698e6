//! A line that comes to one number, such as an initiative or a side of a contest.

use super::line::Line;
use super::subject::Subject;
use crate::bot::protocol::Problem;
use crate::resolve::{Context, Item, Type};

pub struct SingleRoll {
    pub line: Line,
}

impl SingleRoll {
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

    pub fn item(&self) -> &Item {
        &self.line.program.items[0]
    }
}
