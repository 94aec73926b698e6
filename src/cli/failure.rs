//! The ways that a run ends without an answer, and the exit status of each.

use std::io;

use crate::bot::protocol::Problem;
use crate::wording::message;

pub enum Failure {
    /// Bad input, or a limit.
    Input(Problem),
    /// Anything else.
    System(Problem),
    /// What went wrong is in the answer itself.
    Reported,
    /// With `--stdin`, some lines were answered with an error.
    LinesRefused,
    /// Whoever was reading has gone, as `head` does. That is their choice, not a fault.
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
            _ => Self::System(Problem::new(format!("Cannot write the answer: {error}."))),
        }
    }
}

/// A complaint about the command line, without the usage text that follows it.
pub fn misuse(error: &clap::Error) -> Problem {
    let rendered = error.render().to_string();
    let mut paragraphs =
        rendered.split("\n\n").map(|text| text.split_whitespace().collect::<Vec<_>>().join(" "));
    let message = paragraphs.next().unwrap_or_default();
    let tip = paragraphs.find_map(|text| Some(text.strip_prefix("tip: ")?.to_owned()));
    Problem::new(message.trim_start_matches("error: "))
        .with_hint(tip.unwrap_or_else(|| "Put a line in quotes, and see `oddsmith --help`.".to_owned()))
}
