//! A subject, compiled, with the way back from its errors to what was typed.

use super::Problem;
use super::sides::Sides;
use crate::notation::{Error, Remark};
use crate::resolve::{self, Program};
use crate::table::Subject;

pub struct Line {
    pub program: Program,
    /// Present where the line was put together from the two options of `/vs`.
    pub sides: Option<Sides>,
}

impl Line {
    pub fn read(subject: &Subject) -> Result<Self, Problem> {
        match subject {
            Subject::Line(text) => {
                let program = resolve::compile(text, None).map_err(|error| Problem::in_line(&error, text))?;
                Ok(Self { program, sides: None })
            }
            Subject::Sides { attacker, defender } => {
                let sides = Sides::read(attacker, defender)?;
                let program = resolve::compile(&sides.line, None).map_err(|error| sides.blame(&error))?;
                Ok(Self { program, sides: Some(sides) })
            }
        }
    }

    pub fn blame(&self, error: &Error) -> Problem {
        match &self.sides {
            Some(sides) => sides.blame(error),
            None => Problem::in_line(error, &self.program.text),
        }
    }

    /// The notes on how the line was read, offering only other readings that compile.
    pub fn remarks(&self) -> Vec<Remark> {
        let mut remarks = match &self.sides {
            Some(sides) => sides.remarks(self.program.remarks()),
            None => self.program.remarks(),
        };
        for remark in &mut remarks {
            remark.offers.retain(|offer| resolve::compile(&offer.line, None).is_ok());
        }
        remarks
    }
}
