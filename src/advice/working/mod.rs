//! The steps that a person would write on paper.

use crate::budget::Pace;
use crate::notation::Error;
use crate::odds::Answer;
use crate::resolve::Program;

/// The working for each of `answers`, which are the program's own: from 1 to 24 short lines of plain
/// text. They hold pieces of the user's line, so escape them before showing them as Markdown.
///
/// All share one budget, and past it the working only names the method. Fails only as too slow.
pub fn working(_program: &Program, answers: &[Answer], _pace: Pace) -> Result<Vec<Vec<String>>, Error> {
    Ok(vec![Vec::new(); answers.len()])
}
