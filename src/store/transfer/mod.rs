//! A whole SQLite store, backed up or moved to PostgreSQL. The bot may be running on it meanwhile.

mod backup;
mod copy;

use std::path::PathBuf;

use sqlx::{AnyConnection, Executor};
use thiserror::Error;

use super::connect::Target;
use super::fault::Cause;
use super::{OpenError, StoreFault};
pub use backup::back_up;
pub use copy::{Copied, copy_to_postgres};

/// After any of these, nothing has been copied.
#[derive(Debug, Error)]
pub enum TransferError {
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("DATABASE_URL must name the SQLite file to read. For a PostgreSQL store, use `pg_dump`.")]
    NotSqlite,
    #[error("There is no oddsmith store at `{}`. Run this in the bot's folder, or set DATABASE_URL.", .0.display())]
    NoStore(PathBuf),
    #[error("`{}` already exists, and a backup never overwrites a file. Choose another name.", .0.display())]
    Exists(PathBuf),
    #[error("`--to` must be a URL such as `postgres://user:password@host/database`.")]
    NotPostgres,
    #[error("The target already holds data, in its table `{0}`. Copy into a new, empty database.")]
    NotEmpty(String),
    #[error("Cannot read the SQLite store. {0}")]
    Source(StoreFault),
    #[error("Cannot write the copy. {0}")]
    Target(StoreFault),
    #[error("Cannot write the copy: `{table}` has {read} rows, but {written} arrived.")]
    Miscounted { table: String, read: i64, written: i64 },
}

impl TransferError {
    /// Whether it lies in what was asked, and not in a disk or a server.
    pub fn is_mistake(&self) -> bool {
        !matches!(self, Self::Source(_) | Self::Target(_) | Self::Miscounted { .. })
    }

    fn in_source(fault: StoreFault) -> Self {
        match fault.cause {
            Cause::Unusable(error) => Self::Open(error),
            _ => Self::Source(fault),
        }
    }

    /// `setting` names the option that gave the destination.
    fn in_target(fault: StoreFault, setting: &'static str) -> Self {
        match fault.cause {
            Cause::Unusable(error) => Self::Open(error),
            _ => Self::Target(fault.named_by(setting)),
        }
    }
}

/// Never creates the file: an empty copy of a mistyped path would pass for a good one.
async fn open_source(url: &str) -> Result<(Target, AnyConnection), TransferError> {
    let source = Target::new(url)?;
    let file = source.file().ok_or(TransferError::NotSqlite)?;
    let no_store = || TransferError::NoStore(file.to_owned());
    if file.try_exists().is_ok_and(|exists| !exists) {
        return Err(no_store());
    }
    let mut connection = source.connect().await.map_err(TransferError::in_source)?;
    let ours = connection.fetch_all("SELECT 1 FROM sqlite_master WHERE name = 'document_people'");
    if source.in_time(ours).await.map_err(TransferError::in_source)?.is_empty() {
        return Err(no_store());
    }
    Ok((source, connection))
}
