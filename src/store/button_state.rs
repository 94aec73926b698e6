//! What a reply's buttons refer to, as it is stored. Lines are stored as text, so any version can read them.
//! This JSON is a released format: add fields with `#[serde(default)]`, and rename none.

use serde::{Deserialize, Serialize};

use super::{Gm, Secrecy, StoredMacro};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredButtonState {
    pub question: StoredQuestion,
    pub context: StoredContext,
    /// Whether the context holds a character's entries or a personal macro. Someone else who repeats the roll then
    /// uses their own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_personal: bool,
    /// The revisions of the server's own games that the line calls.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub revisions: Vec<u32>,
    /// Each die's sides and its face, from 0, in the order drawn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub drawn: Vec<(u64, u64)>,
    /// A secret roll as it is to be shown, in less and less detail.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub result: Vec<Vec<StoredBlock>>,
    /// The roller's own GM, for a roll in a channel that had none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gm: Option<Gm>,
    /// Present if the line was refused or was ambiguous, and so has no result yet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub waiting: Option<StoredClarification>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredClarification {
    /// Who is to see the result. The log entry itself is visible only to its author.
    pub secrecy: Secrecy,
    /// One for each button.
    pub readings: Vec<StoredReading>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredReading {
    pub question: StoredQuestion,
    /// Whether it is rolled with no further question.
    pub is_final: bool,
}

/// What it takes to read a line again as it was first read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StoredContext {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dialect: Option<String>,
    /// The codes of the languages beside English that it was written in.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub languages: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// Those that the line uses, as they were.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub macros: Vec<StoredMacro>,
}

impl StoredContext {
    /// Whether a version that reads only English would misread its line.
    pub fn has_languages(&self) -> bool {
        !self.languages.is_empty() || self.macros.iter().any(|used| !used.languages.is_empty())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoredQuestion {
    Roll(StoredQuery),
    Odds(StoredQuery),
    Working(StoredQuery),
    Need { line: String, percent: f64, ties: Option<String> },
    Reroll { line: String, have: Option<String>, limit: Option<i64>, rerolls: Option<i64> },
    Help { topic: Option<String> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredQuery {
    /// The attacker, if there is a defender.
    pub line: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub defender: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ties: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub view: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoredBlock {
    Line(Vec<StoredRun>),
    Aside(Vec<StoredRun>),
    Fixed(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoredRun {
    Plain(String),
    Strong(String),
    Struck(String),
    Code(String),
}
