//! A whole SQLite store, backed up or moved to PostgreSQL. The bot may be running on it meanwhile.

mod backup;
mod copy;

use std::path::PathBuf;

use sqlx::{AnyConnection, Executor};
use thiserror::Error;

use super::connect::StoreTarget;
use super::fault::Cause;
use super::{OpenError, StoreFault};
use crate::wording::{Kind, Message, message};
pub use backup::back_up;
pub use copy::{Copied, copy_to_postgres};

/// After any of these, nothing has been copied.
#[derive(Debug, Error)]
#[error("{}", self.message())]
pub enum TransferError {
    Open(#[from] OpenError),
    NotSqlite,
    NoStore(PathBuf),
    Exists(PathBuf),
    NotPostgres,
    /// This table of the target has rows.
    NotEmpty(String),
    Source(StoreFault),
    Target(StoreFault),
    Miscounted {
        table: String,
        read: i64,
        written: i64,
    },
}

impl TransferError {
    pub fn message(&self) -> Message {
        match self {
            Self::Open(error) => error.message(),
            Self::NotSqlite => message!("store-transfer-not-sqlite"),
            Self::NoStore(file) => message!("store-transfer-no-store", file = file.display().to_string()),
            Self::Exists(file) => message!("store-transfer-exists", file = file.display().to_string()),
            Self::NotPostgres => message!("store-transfer-not-postgres"),
            Self::NotEmpty(table) => message!("store-transfer-not-empty", table),
            Self::Source(fault) => message!("store-transfer-not-read", fault = fault.message()),
            Self::Target(fault) => message!("store-transfer-not-written", fault = fault.message()),
            Self::Miscounted { table, read, written } => {
                message!("store-transfer-miscounted", table, read, written)
            }
        }
    }

    /// Whether the command's arguments or settings are at fault, rather than a disk or a server.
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
    fn in_target(fault: StoreFault, setting: Kind) -> Self {
        match fault.cause {
            Cause::Unusable(error) => Self::Open(error),
            _ => Self::Target(fault.named_by(setting)),
        }
    }
}

/// Never creates the file: an empty copy of a mistyped path would pass for a good one.
async fn open_source(url: &str) -> Result<(StoreTarget, AnyConnection), TransferError> {
    let source = StoreTarget::new(url)?;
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
