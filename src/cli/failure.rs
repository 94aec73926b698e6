//! The ways that a run ends without an answer, and the exit status of each.

use std::io;

use crate::bot::protocol::Problem;
use crate::wording::{Message, message};

pub enum Failure {
    /// Bad input, or a limit.
    Input(Problem),
    /// Anything else.
    System(Problem),
    /// What went wrong is in the answer itself.
    Reported,
    /// With `--stdin`, some lines were answered with an error.
    LinesRefused,
    /// The reader closed the pipe, as `head` does. This is not an error.
    Closed,
}

impl Failure {
    /// Standard input cannot be read.
    pub fn unreadable(error: impl ToString) -> Self {
        Self::System(Problem::new(message!("cli-cannot-read-line", error = error.to_string())))
    }

    pub fn status(&self) -> u8 {
        match self {
            Self::Input(_) | Self::LinesRefused => 2,
            Self::System(_) | Self::Reported => 1,
            Self::Closed => 0,
        }
    }

    pub fn problem(&self) -> Option<&Problem> {
        match self {
            Self::Input(problem) | Self::System(problem) => Some(problem),
            Self::Reported | Self::LinesRefused | Self::Closed => None,
        }
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Input(problem)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::Closed,
            _ => Self::System(Problem::new(message!("cli-cannot-write", error = error.to_string()))),
        }
    }
}

/// clap's error about the command line, without the usage text that follows it.
pub fn misuse(error: &clap::Error) -> Problem {
    let rendered = error.render().to_string();
    let mut paragraphs =
        rendered.split("\n\n").map(|text| text.split_whitespace().collect::<Vec<_>>().join(" "));
    let message = paragraphs.next().unwrap_or_default();
    let tip = paragraphs.find_map(|text| Some(text.strip_prefix("tip: ")?.to_owned()));
    let hint = match error.kind() {
        clap::error::ErrorKind::ArgumentConflict => message!("cli-choose-one"),
        _ => message!("cli-misuse-hint"),
    };
    Problem::new(Message::verbatim(message.trim_start_matches("error: ")))
        .with_hint(tip.map_or(hint, Message::verbatim))
}
