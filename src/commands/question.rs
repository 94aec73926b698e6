//! Everything that can be asked, whether by a command or by a button.

use super::help::Topic;
use super::need::Search;
use super::reroll::Hand;
use super::{Content, Layout, Line, Problem, Subject, help, odds, roll, working};
use crate::budget::Pace;
use crate::chart::View;
use crate::notation::{self, Remark};
use crate::resolve::Ties;
use crate::roll::DiceSource;
use crate::table::Usage;

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Roll(Query),
    Odds(Query),
    Working(Query),
    Need(Search),
    Reroll(Hand),
    Help(Option<Topic>),
}

/// A subject with the choices that follow it from a roll to its odds and back.
#[derive(Clone, Debug, PartialEq)]
pub struct Query {
    pub subject: Subject,
    pub ties: Option<Ties>,
    pub view: View,
}

impl Query {
    pub fn of_line(line: impl Into<String>) -> Self {
        Self { subject: Subject::Line(line.into()), ties: None, view: View::default() }
    }

    pub(super) fn about(&self, subject: Subject) -> Self {
        Self { subject, ties: self.ties, view: self.view }
    }

    /// Two sides stay two sides where they can, so that they keep their names and their buttons.
    fn reworded(&self, line: String) -> Self {
        let sides = Line::read(&self.subject).ok().and_then(|read| read.sides?.reworded(&line));
        self.about(sides.unwrap_or(Subject::Line(line)))
    }
}

impl Question {
    pub(super) fn answer(
        &self,
        pace: Pace,
        layout: Layout,
        dice: &mut dyn DiceSource,
    ) -> Result<Content, Problem> {
        match self {
            Self::Roll(query) => roll::answer(query, pace, dice),
            Self::Odds(query) => odds::answer(query, pace, layout),
            Self::Working(query) => working::answer(query, pace),
            Self::Need(search) => Ok(search.run(pace)?.content(layout)),
            Self::Reroll(hand) => Ok(hand.advise(pace)?.content(layout)),
            Self::Help(topic) => Ok(help::answer(*topic)),
        }
    }

    pub(super) fn query(&self) -> Option<&Query> {
        match self {
            Self::Roll(query) | Self::Odds(query) | Self::Working(query) => Some(query),
            Self::Need(_) | Self::Reroll(_) | Self::Help(_) => None,
        }
    }

    /// The notes that its answer carried.
    pub(super) fn remarks(&self) -> Vec<Remark> {
        let subject = match self {
            Self::Roll(query) | Self::Odds(query) | Self::Working(query) => query.subject.clone(),
            Self::Reroll(hand) => Subject::Line(hand.line.clone()),
            Self::Need(search) => return search.remarks(),
            Self::Help(_) => return Vec::new(),
        };
        Line::read(&subject).map(|line| line.remarks()).unwrap_or_default()
    }

    /// The same question about another line.
    pub(super) fn with_line(&self, line: String) -> Self {
        match self {
            Self::Roll(query) => Self::Roll(query.reworded(line)),
            Self::Odds(query) => Self::Odds(query.reworded(line)),
            Self::Working(query) => Self::Working(query.reworded(line)),
            Self::Need(search) => Self::Need(Search { line, ..search.clone() }),
            Self::Reroll(hand) => Self::Reroll(Hand { line, ..hand.clone() }),
            Self::Help(_) => self.clone(),
        }
    }

    /// The texts in it that are worth offering again.
    pub(super) fn lines(&self) -> Vec<(Usage, &str)> {
        match self {
            Self::Roll(query) | Self::Odds(query) | Self::Working(query) => match &query.subject {
                Subject::Sides { attacker, defender } => {
                    vec![(Usage::Side, defender), (Usage::Side, attacker)]
                }
                Subject::Line(line) => {
                    let swept = notation::parse(line, None).is_ok_and(|line| !line.sweep.is_empty());
                    vec![(if swept { Usage::Sweep } else { Usage::Dice }, line)]
                }
            },
            Self::Need(search) => vec![(Usage::Search, &search.line)],
            Self::Reroll(hand) => vec![(Usage::Dice, &hand.line)],
            Self::Help(_) => Vec::new(),
        }
    }
}
