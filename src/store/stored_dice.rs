//! Dice that are kept to be rolled later, and whose they are.
//! This JSON is a released format: add fields with `#[serde(default)]`, and rename none.

use serde::{Deserialize, Serialize};

use super::{StoredContext, UserId};

/// A line with its dialect, languages, game and macros, so that it means the same whoever rolls it later.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredDice {
    pub text: String,
    pub context: StoredContext,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub id: UserId,
    /// As it was at the time. It is the user's text.
    pub name: String,
}
