//! How the store fails. No message holds `DATABASE_URL`, which may hold a password.

use thiserror::Error;

/// A permanent problem, which stops the bot from starting.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum OpenError {
    #[error(
        "DATABASE_URL {0}. Write `sqlite://oddsmith.db` or `postgres://user:password@host/database`, \
         or leave it out."
    )]
    Url(&'static str),
    #[error(
        "The database was written by a newer version of oddsmith: it has migration {0}, which this version \
         does not know. Upgrade oddsmith, or point DATABASE_URL at another database."
    )]
    Newer(i64),
    #[error("The database is not oddsmith's: its migration {0} differs. Point DATABASE_URL at another one.")]
    Foreign(i64),
}

/// After any of these but `Uncertain`, nothing has changed.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum StoreError {
    #[error("the store cannot be reached")]
    Unavailable,
    /// The host is told why, by a [`StoreFault`](super::StoreFault).
    #[error("the store has a fault that only whoever runs the bot can mend")]
    Broken,
    #[error("the store did not confirm a commit")]
    Uncertain,
    #[error("another process changed it at the same moment")]
    Conflict,
    #[error("what is stored cannot be read by this version")]
    Unreadable,
    #[error("it is too large to store")]
    TooLarge,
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
