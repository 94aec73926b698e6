//! The slash commands and their options, from which Discord's registration and the console's parser are made.

use super::{Arguments, Choice, Problem, Question, help, need, odds, reroll, roll, vs};
use crate::resolve::Ties;

#[derive(Debug)]
pub struct CommandSpec {
    pub name: &'static str,
    pub about: &'static str,
    /// The required ones first.
    pub options: &'static [OptionSpec],
    pub(super) read: fn(&Arguments) -> Result<Question, Problem>,
}

#[derive(Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub about: &'static str,
    pub kind: OptionKind,
    pub required: bool,
}

#[derive(Debug)]
pub enum OptionKind {
    Text,
    /// Text with autocomplete.
    Suggested,
    Choice(&'static [&'static str]),
    Flag,
    Integer {
        min: u32,
        max: u32,
    },
    Number {
        min: f64,
        max: f64,
    },
}

pub const COMMANDS: &[CommandSpec] = &[
    roll::COMMAND,
    roll::SHORT_COMMAND,
    odds::COMMAND,
    vs::COMMAND,
    need::COMMAND,
    reroll::COMMAND,
    help::COMMAND,
];

pub(super) const SECRET: OptionSpec =
    OptionSpec::optional("secret", "Show the reply to you only", OptionKind::Flag);
pub(super) const TIES: OptionSpec =
    OptionSpec::optional("ties", "Who takes a tie", OptionKind::Choice(Ties::NAMES));

impl CommandSpec {
    pub fn named(name: &str) -> Result<&'static Self, Problem> {
        COMMANDS.iter().find(|command| command.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let hint = match crate::notation::nearest(name, COMMANDS.iter().map(|command| command.name)) {
                Some(nearest) => format!("Did you mean `/{nearest}`?"),
                None => "`/help` lists the commands.".to_owned(),
            };
            Problem::new(format!("There is no command `/{}`.", super::clipped(name, 32))).with_hint(hint)
        })
    }
}

impl OptionSpec {
    /// A required option that holds notation.
    pub(super) const fn notation(name: &'static str, about: &'static str) -> Self {
        Self { name, about, kind: OptionKind::Suggested, required: true }
    }

    pub(super) const fn optional(name: &'static str, about: &'static str, kind: OptionKind) -> Self {
        Self { name, about, kind, required: false }
    }
}
