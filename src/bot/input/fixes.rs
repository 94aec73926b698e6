//! The lines that a refusal offers in place of the one that failed.

use crate::bot::protocol::Problem;
use crate::notation::Error;
use crate::resolve::Context;
pub use crate::resolve::Names;

/// An error in `typed`, with those of its fixes that compile or at least get further.
pub fn problem(error: &Error, typed: &str, context: &Context, names: Names) -> Problem {
    Problem { fixes: context.helpful_fixes(error, typed, names), ..Problem::in_line(error, typed) }
}

/// Adds fixes to an error in one side of `/vs`. Each fix is the whole of that side.
pub fn for_side(problem: Problem, context: &Context) -> Problem {
    let fixes = problem.place.as_ref().and_then(|place| {
        let error = context.compile(&place.typed, None).err()?;
        (*error.message() == problem.message)
            .then(|| context.helpful_fixes(&error, &place.typed, Names::AllKnown))
    });
    Problem { fixes: fixes.unwrap_or_default(), ..problem }
}
