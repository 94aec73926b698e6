//! What someone asked about, as they typed it. It is kept as text so that a later version can still read it.

use super::line::Line;
use super::previews;
use crate::bot::protocol::{Arguments, Party, Problem};
use crate::chart::View;
use crate::resolve::{Context, Ties};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Line(String),
    /// The two options of `/vs`.
    Sides {
        attacker: String,
        defender: String,
    },
}

impl Subject {
    /// From the options `attacker` and `defender`.
    pub fn sides_from(arguments: &Arguments) -> Result<Self, Problem> {
        let attacker = arguments.required_text("attacker")?;
        Ok(Self::Sides { attacker, defender: arguments.required_text("defender")? })
    }

    /// Another reading of this subject. Two sides stay two sides where they can, to keep their names and buttons.
    pub fn reworded(&self, line: String, context: &Context) -> Self {
        let sides = match self {
            Self::Line(_) => None,
            Self::Sides { .. } => Line::read(self, context).ok().and_then(|read| read.sides?.reworded(&line)),
        };
        sides.unwrap_or(Self::Line(line))
    }

    /// With other text in the option that had an error. `side` says which option, where there are two.
    pub fn corrected(self, side: Option<Party>, text: String) -> Self {
        match (self, side) {
            (Self::Sides { defender, .. }, Some(Party::Attacker)) => Self::Sides { attacker: text, defender },
            (Self::Sides { attacker, .. }, Some(Party::Defender)) => Self::Sides { attacker, defender: text },
            _ => Self::Line(text),
        }
    }

    /// Refuses a subject with part of an autocomplete preview in it.
    pub fn refuse_leftover_preview(&self) -> Result<(), Problem> {
        match self {
            Self::Line(line) => previews::refuse_leftover_preview(line),
            Self::Sides { attacker, defender } => {
                previews::refuse_leftover_preview(attacker).and(previews::refuse_leftover_preview(defender))
            }
        }
    }
}

/// A subject with the options that carry over between its roll and its odds.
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

    pub fn about(&self, subject: Subject) -> Self {
        Self { subject, ties: self.ties, view: self.view }
    }
}
