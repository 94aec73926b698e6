//! Checks the examples in the manual against the code. These use the crate's internals, so they are not in `tests/`.

#[cfg(feature = "bot")]
mod cookbook;
mod links;
mod notation;
mod offers;

use crate::budget::Pace;
use crate::odds::{Answer, Solver};
use crate::resolve::{Program, compile};

fn solve(line: &str) -> (Program, Vec<Answer>) {
    let solved =
        compile(line, None).and_then(|program| Ok((Solver::new(Pace::Full).solve(&program)?, program)));
    let (answers, program) = solved.unwrap_or_else(|error| panic!("{line}: {error}"));
    (program, answers)
}
