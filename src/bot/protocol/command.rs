//! The slash commands as front ends see them. Discord's registration and the console's parser are made from these.

use super::reply::Audience;
use crate::resolve::Ties;
use crate::wording::{Fact, Kind, Language, Message, kind, message};

#[derive(Clone, Copy, Debug)]
pub struct CommandSpec {
    /// One word, or a group's name and a subcommand's: `init add`.
    pub name: &'static str,
    pub about: Kind,
    /// The required ones first.
    pub options: &'static [OptionSpec],
    pub workload: Workload,
    /// Who may see that the bot is working on it, unless its options ask for secrecy. Choose the channel only if
    /// the options alone decide who sees the answer, and nothing that the command finds can be a secret.
    pub wait_audience: Audience,
}

/// The name that several subcommands share. Discord wants a description for it.
#[derive(Debug)]
pub struct GroupSpec {
    pub name: &'static str,
    pub about: Kind,
}

/// Which queue a request waits in. It is known before the request is run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Workload {
    /// Rolls, and whatever else players wait for in a game.
    Play,
    /// Odds, charts and long reads of the log, which must not hold up a roll.
    Analysis,
    /// It holds a file of megabytes until its reply is sent.
    Transfer,
}

#[derive(Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub about: Kind,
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
    Person,
    /// The front end fetches it, and refuses a larger one unread.
    File {
        most_bytes: usize,
    },
}

impl OptionSpec {
    pub const SECRET: Self = Self::optional("secret", kind!("option-secret"), OptionKind::Flag);
    pub const TIES: Self = Self::optional("ties", kind!("option-ties"), OptionKind::Choice(Ties::NAMES));

    /// A required option that holds notation.
    pub const fn notation(name: &'static str, about: Kind) -> Self {
        Self::required(name, about, OptionKind::Suggested)
    }

    pub const fn required(name: &'static str, about: Kind, kind: OptionKind) -> Self {
        Self { name, about, kind, required: true }
    }

    pub const fn optional(name: &'static str, about: Kind, kind: OptionKind) -> Self {
        Self { name, about, kind, required: false }
    }
}

/// What a list calls one value of an [`OptionKind::Choice`], in the current language.
pub fn choice_name(value: &'static str) -> String {
    let name = match Language::all().find(|language| language.code() == value) {
        Some(language) => language.name().to_owned(),
        None => message!("option-choice", value = Fact::Choice(value)).to_string(),
    };
    if name.eq_ignore_ascii_case(value) { name } else { format!("{name} ({value})") }
}

/// Why a file was not read, in the same words from every front end.
pub fn file_too_large(most_bytes: usize) -> Message {
    let (size, unit) = match most_bytes >> 20 {
        0 => (most_bytes >> 10, "kilobytes"),
        megabytes => (megabytes, "megabytes"),
    };
    message!("options-file-too-large", size, unit = Fact::Choice(unit))
}
