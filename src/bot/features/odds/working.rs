//! Show working: the steps to a line's odds.

use std::sync::Arc;

use super::extras::Listed;
use super::{SolvedLine, sweep};
use crate::advice;
use crate::bot::dispatch::{
    AnyQuestion, Attempt, ButtonHandler, ButtonSpec, Question, Replaces, stored_query,
};
use crate::bot::input::{Query, Subject};
use crate::bot::protocol::{Block, Problem, Words, Workload, clipped, say};
use crate::bot::render::{Content, terms};
use crate::budget::Pace;
use crate::odds::Solver;
use crate::store::StoredQuestion;

const HEADING_CHARACTERS: usize = 120;

pub const WORKING: ButtonSpec = ButtonSpec::new(
    "working",
    Workload::Analysis,
    ButtonHandler::Ask(
        |_, asked, _| Some(Arc::new(WorkingQuestion(asked.query()?.clone()))),
        Replaces::Never,
    ),
);

pub struct WorkingQuestion(pub Query);

impl Question for WorkingQuestion {
    fn answer(&self, attempt: Attempt) -> Result<Content, Problem> {
        let odds = SolvedLine::solve_shown(&self.0, attempt.context, Solver::new(attempt.pace))?;
        Ok(Content::new([odds.working_text(&odds.working(attempt.pace)?)]))
    }

    fn stored(&self) -> StoredQuestion {
        StoredQuestion::Working(stored_query(&self.0))
    }

    fn about(&self, subject: Subject) -> AnyQuestion {
        Arc::new(Self(self.0.about(subject)))
    }

    fn query(&self) -> Option<&Query> {
        Some(&self.0)
    }
}

impl SolvedLine {
    /// The steps for each of the listed answers.
    pub fn working(&self, pace: Pace) -> Result<Vec<Vec<String>>, Problem> {
        let mut solver = Solver::after(pace, self.spent);
        let mut steps = |program, answers| {
            advice::working(program, answers, &mut solver).map_err(|error| self.line.blame(&error))
        };
        let own = steps(&self.line.program, &self.answers)?;
        let extra = self
            .extras
            .as_ref()
            .map(|extras| steps(&extras.program, &extras.answers))
            .transpose()?
            .unwrap_or_default();
        Ok(self
            .listed()
            .iter()
            .map(|listed| {
                let steps = if listed.is_extra { &extra } else { &own };
                steps[listed.place].iter().map(ToString::to_string).collect()
            })
            .collect())
    }

    pub fn working_text(&self, working: &[Vec<String>]) -> Vec<Block> {
        let program = &self.line.program;
        let mut blocks = Vec::new();
        // A game's other results come from the same roll, and their steps would only repeat the first's.
        for (Listed { answer, .. }, steps) in
            self.listed().into_iter().zip(working).filter(|(listed, _)| !listed.is_extra)
        {
            let notation = clipped(self.line.notation(&program.items[answer.item]), HEADING_CHARACTERS);
            let subject = terms::given(Words::new().code(notation), program);
            let heading = if program.sweep.is_empty() {
                say!("odds-working-for", subject)
            } else {
                say!("odds-working-for-cell", subject, cell = sweep::cell_name(&program.sweep, &answer.at))
            };
            let steps = steps.iter().map(|step| Words::new().plain(step));
            blocks.extend(std::iter::once(heading).chain(steps).map(compact_line));
        }
        blocks
    }
}

/// A large sweep has a hundred thousand lines, whose spare room would be most of their memory.
fn compact_line(words: Words) -> Block {
    let mut block = words.line();
    if let Block::Line(runs) = &mut block {
        runs.shrink_to_fit();
    }
    block
}
