//! The commands that take a line, one at a time, so that each can be measured.

use super::lines::{check_odds, check_told};
use crate::bot::direct::{
    Content, Line, NeedQuestion, Query, RerollQuestion, SolvedLine, Subject, seeded_answer,
};
use crate::bot::protocol::{Layout, Problem};
use crate::budget::Pace;
use crate::chart::View;
use crate::odds::Solver;
use crate::resolve::Context;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// What autocomplete and `/macro save` do.
    Read,
    Roll,
    Odds,
    Working,
    Need,
    Reroll,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Answered,
    Refused(String),
    /// Only at the quick pace.
    Slow,
}

/// A line with its macros and games.
pub struct Case {
    query: Query,
    context: Context,
}

impl Case {
    /// The input is as for the `line` target.
    pub fn new(input: &str) -> Self {
        let (subject, context) = super::parts(input);
        Self { query: Query { subject, ties: None, view: View::default() }, context }
    }

    /// Whether a roll of it must first find its best play, which has the memory of odds.
    pub fn has_choices(&self) -> bool {
        Line::read(&self.query.subject, &self.context).is_ok_and(|line| !line.program.choices.is_empty())
    }

    /// Runs a command up to its finished reply. A chart is drawn only at the full pace, as it is for Discord
    /// only off the threads that answer.
    pub fn run(&self, step: Step, is_quick: bool) -> Ending {
        let pace = if is_quick { Pace::Quick } else { Pace::Full };
        match self.content(step, pace).inspect_err(check_told) {
            Ok(Content { picture: Some(picture), .. }) if !is_quick => {
                picture.chart.png().expect("any chart can be drawn");
                picture.chart.text(Layout::PHONE.columns, Layout::PHONE.rows);
                Ending::Answered
            }
            Ok(_) => Ending::Answered,
            Err(problem) if problem.slow => Ending::Slow,
            Err(problem) => Ending::Refused(problem.message.to_string()),
        }
    }

    fn content(&self, step: Step, pace: Pace) -> Result<Content, Problem> {
        let Self { query, context } = self;
        let (Subject::Line(text) | Subject::Sides { attacker: text, .. }) = &query.subject;
        match step {
            Step::Read => {
                let Line { program, .. } = Line::read(&query.subject, context)?;
                program.items.iter().for_each(|item| assert!(!program.reading(item).to_string().is_empty()));
                Ok(Content::default())
            }
            Step::Roll => seeded_answer(query, context, pace),
            Step::Odds => {
                let odds = SolvedLine::solve(query, context, Solver::new(pace))?;
                check_odds(&odds);
                odds.into_content(query.view, pace, Layout::PHONE)
            }
            Step::Working => {
                let odds = SolvedLine::solve(query, context, Solver::new(pace))?;
                odds.working_text(&odds.working(pace)?);
                Ok(Content::default())
            }
            Step::Need => {
                let search = NeedQuestion { line: text.clone(), percent: 75.0, ties: None };
                Ok(search.run(context, pace)?.content(Layout::PHONE))
            }
            Step::Reroll => {
                let hand = RerollQuestion { line: text.clone(), have: None, limit: None, rerolls: Some(2) };
                Ok(hand.advise(context, pace)?.content(Layout::PHONE))
            }
        }
    }
}
