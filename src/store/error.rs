//! How the store fails. No message holds `DATABASE_URL`, which may hold a password.

use thiserror::Error;

use crate::wording::{Kind, Message, message};

/// A permanent problem, which stops the bot from starting.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{}", self.message())]
pub enum OpenError {
    /// `DATABASE_URL` cannot be used, for this reason.
    Url(Kind),
    /// The database has this migration, which this version does not know.
    Newer(i64),
    /// The database has another migration under this number.
    Foreign(i64),
}

/// After any of these but `Uncertain`, nothing has changed.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("{}", self.message())]
pub enum StoreError {
    Unavailable,
    /// The host is told why, by a [`StoreFault`](super::StoreFault).
    Broken,
    /// A commit was sent and not confirmed.
    Uncertain,
    /// Another request or process made a change first.
    Conflict,
    /// The roll has been replaced by a reroll or a crit.
    Rerolled,
    Unreadable,
    TooLarge,
}

impl OpenError {
    pub fn message(&self) -> Message {
        match *self {
            Self::Url(reason) => Message::from(reason).followed_by(message!("store-url-hint")),
            Self::Newer(migration) => message!("store-newer", migration),
            Self::Foreign(migration) => message!("store-foreign", migration),
        }
    }
}

impl StoreError {
    /// A clause, to follow a colon.
    pub fn message(self) -> Message {
        match self {
            Self::Unavailable => message!("store-error-unavailable"),
            Self::Broken => message!("store-error-broken"),
            Self::Uncertain => message!("store-error-uncertain"),
            Self::Conflict | Self::Rerolled => message!("store-error-conflict"),
            Self::Unreadable => message!("store-error-unreadable"),
            Self::TooLarge => message!("store-error-too-large"),
        }
    }
}

/// Only from decoding a row: `Database` turns the faults of the connection into the others.
impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        tracing::error!("a stored row cannot be read: {error}");
        Self::Unreadable
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        // The error's own words can quote the data.
        tracing::error!("stored JSON cannot be read at line {}, column {}", error.line(), error.column());
        Self::Unreadable
    }
}
