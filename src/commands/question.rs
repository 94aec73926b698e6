//! Everything that can be asked, whether by a command or by a button.

use std::sync::Arc;

use super::help::Topic;
use super::need::Search;
use super::previews::refuse_remains;
use super::reroll::Hand;
use super::roll::Doubts;
use super::{Content, Layout, Line, Party, Problem, Subject, Tape, help, need, odds, roll, working};
use crate::budget::Pace;
use crate::chart::View;
use crate::notation::Remark;
use crate::resolve::{Context, Macro, Ties};
use crate::store::Usage;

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
    fn reworded(&self, line: String, context: &Context) -> Self {
        let sides = Line::read(&self.subject, context).ok().and_then(|read| read.sides?.reworded(&line));
        self.about(sides.unwrap_or(Subject::Line(line)))
    }
}

impl Question {
    pub(super) fn answer(
        &self,
        context: &Context,
        pace: Pace,
        layout: Layout,
        dice: &mut Tape,
        doubts: Doubts,
    ) -> Result<Content, Problem> {
        match self {
            Self::Roll(query) => roll::answer(query, context, pace, dice, doubts),
            Self::Odds(query) => odds::answer(query, context, pace, layout),
            Self::Working(query) => working::answer(query, context, pace),
            Self::Need(search) => Ok(search.run(context, pace)?.content(layout)),
            Self::Reroll(hand) => Ok(hand.advise(context, pace)?.content(layout)),
            Self::Help(topic) => help::answer(topic.as_ref(), context),
        }
    }

    pub(super) fn query(&self) -> Option<&Query> {
        match self {
            Self::Roll(query) | Self::Odds(query) | Self::Working(query) => Some(query),
            Self::Need(_) | Self::Reroll(_) | Self::Help(_) => None,
        }
    }

    /// With this tie rule, unless it has chosen its own.
    pub(super) fn or_ties(mut self, rule: Option<Ties>) -> Self {
        if let Self::Roll(Query { ties, .. })
        | Self::Odds(Query { ties, .. })
        | Self::Need(Search { ties, .. }) = &mut self
        {
            *ties = ties.or(rule);
        }
        self
    }

    /// The macros that it takes to read it again.
    pub(super) fn macros(&self, context: &Context) -> Vec<Arc<Macro>> {
        let of_subject = |subject: &Subject| Line::read(subject, context).ok().map(|line| line.program);
        let program = match self {
            _ if context.macros.iter().next().is_none() => None,
            Self::Roll(query) | Self::Odds(query) | Self::Working(query) => of_subject(&query.subject),
            Self::Reroll(hand) => of_subject(&Subject::Line(hand.line.clone())),
            Self::Need(search) => need::open_line(&search.line, context).ok().map(|(_, program)| program),
            Self::Help(_) => None,
        };
        program.map(|program| program.macros()).unwrap_or_default()
    }

    /// The notes that its answer carried.
    pub(super) fn remarks(&self, context: &Context) -> Vec<Remark> {
        let subject = match self {
            Self::Roll(query) | Self::Odds(query) | Self::Working(query) => query.subject.clone(),
            Self::Reroll(hand) => Subject::Line(hand.line.clone()),
            Self::Need(search) => return search.remarks(context),
            Self::Help(_) => return Vec::new(),
        };
        Line::read(&subject, context).map(|line| line.remarks()).unwrap_or_default()
    }

    /// The same question about another line.
    pub(super) fn with_line(&self, line: String, context: &Context) -> Self {
        match self {
            Self::Roll(query) => Self::Roll(query.reworded(line, context)),
            Self::Odds(query) => Self::Odds(query.reworded(line, context)),
            Self::Working(query) => Self::Working(query.reworded(line, context)),
            Self::Need(search) => Self::Need(Search { line, ..search.clone() }),
            Self::Reroll(hand) => Self::Reroll(Hand { line, ..hand.clone() }),
            Self::Help(_) => self.clone(),
        }
    }

    /// The same question with other text in the option that holds a fault. `side` says which, where it has two.
    pub(super) fn mended(&self, side: Option<Party>, text: String, context: &Context) -> Self {
        let mut mended = self.clone();
        match (mended.subject_mut(), side) {
            (Some(Subject::Sides { attacker, .. }), Some(Party::Attacker)) => *attacker = text,
            (Some(Subject::Sides { defender, .. }), Some(Party::Defender)) => *defender = text,
            (Some(subject), _) => *subject = Subject::Line(text),
            (None, _) => return self.with_line(text, context),
        }
        mended
    }

    pub(super) fn subject_mut(&mut self) -> Option<&mut Subject> {
        match self {
            Self::Roll(query) | Self::Odds(query) | Self::Working(query) => Some(&mut query.subject),
            Self::Need(_) | Self::Reroll(_) | Self::Help(_) => None,
        }
    }

    /// Refuses a question with part of an autocomplete preview in it.
    pub(super) fn refuse_remains(&self) -> Result<(), Problem> {
        match self {
            Self::Roll(query) | Self::Odds(query) | Self::Working(query) => match &query.subject {
                Subject::Line(line) => refuse_remains(line),
                Subject::Sides { attacker, defender } => {
                    refuse_remains(attacker).and(refuse_remains(defender))
                }
            },
            Self::Need(Search { line, .. }) | Self::Reroll(Hand { line, .. }) => refuse_remains(line),
            Self::Help(_) => Ok(()),
        }
    }

    /// The texts in it that are worth offering again.
    pub(super) fn lines(&self, context: &Context) -> Vec<(Usage, &str)> {
        match self {
            Self::Roll(query) | Self::Odds(query) | Self::Working(query) => match &query.subject {
                Subject::Sides { attacker, defender } => {
                    vec![(Usage::Side, defender), (Usage::Side, attacker)]
                }
                Subject::Line(line) => {
                    let swept = context.parse(line, None).is_ok_and(|line| !line.sweep.is_empty());
                    vec![(if swept { Usage::Sweep } else { Usage::Dice }, line)]
                }
            },
            Self::Need(search) => vec![(Usage::Search, &search.line)],
            Self::Reroll(hand) => vec![(Usage::Dice, &hand.line)],
            Self::Help(_) => Vec::new(),
        }
    }
}
