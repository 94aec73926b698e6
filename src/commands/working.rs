//! Show working: the steps to a line's odds.

use super::{Block, Content, Listed, Odds, Problem, Query, Words, clipped, terms};
use crate::advice;
use crate::budget::Pace;
use crate::odds::Solver;
use crate::resolve::Context;

const HEADING_CHARACTERS: usize = 120;

pub fn answer(query: &Query, context: &Context, pace: Pace) -> Result<Content, Problem> {
    let odds = Odds::solve(query, context, Solver::new(pace))?;
    Ok(Content::new([odds.working_text(&odds.working(pace)?)]))
}

impl Odds {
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
            let cell = Words::new().plain(super::odds::cell_name(&program.sweep, &answer.at));
            let heading = Words::new().strong("Working").plain(" for ").code(notation);
            blocks.push(terms::given(heading, program).joined(" at ", cell).line());
            blocks.extend(steps.iter().map(|step| Words::new().plain(step).line()));
        }
        blocks
    }
}
