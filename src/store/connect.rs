//! Where the store is: its URL, and how a connection to it is made and set up.

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use sqlx::any::AnyConnectOptions;
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyConnection, ConnectOptions};
use tokio::time::timeout;

use super::fault::Cause;
use super::{OpenError, StoreFault};
use crate::wording::kind;

pub const DEFAULT_URL: &str = "sqlite://oddsmith.db";

/// The timeout for work that no command waits on, such as a new connection or a check.
pub const BACKGROUND_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    SqliteFile,
    /// It lives as long as its one connection.
    SqliteMemory,
    Postgres,
}

impl Backend {
    /// SQLite fails at once, without waiting its turn, if a transaction asks for the lock part-way through.
    pub fn begin(self) -> &'static str {
        if self == Self::Postgres { "BEGIN" } else { "BEGIN IMMEDIATE" }
    }
}

/// The store that a URL names.
#[derive(Clone)]
pub struct StoreTarget {
    pub backend: Backend,
    options: AnyConnectOptions,
    file: Option<PathBuf>,
}

impl StoreTarget {
    pub fn new(url: &str) -> Result<Self, OpenError> {
        sqlx::any::install_default_drivers();
        let (backend, url) = checked(url.trim())?;
        let options = AnyConnectOptions::from_str(&url).map_err(|_| MALFORMED)?.disable_statement_logging();
        let sqlite = (backend == Backend::SqliteFile).then(|| SqliteConnectOptions::from_str(&url));
        let file = sqlite.transpose().map_err(|_| MALFORMED)?.map(|sqlite| sqlite.get_filename().to_owned());
        Ok(Self { backend, options, file })
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub fn makes_its_file(&self) -> bool {
        self.options.database_url.query_pairs().any(|(key, value)| key == "mode" && value == "rwc")
    }

    pub async fn connect(&self) -> Result<AnyConnection, StoreFault> {
        match self.file() {
            Some(file) if self.makes_its_file() => make_private(file),
            Some(file) if file.try_exists().is_ok_and(|exists| !exists) => {
                return Err(self.fault_from(Cause::NoFile));
            }
            _ => {}
        }
        self.in_time(self.options.connect()).await
    }

    pub async fn in_time<T>(&self, work: impl Future<Output = sqlx::Result<T>>) -> Result<T, StoreFault> {
        let done = timeout(BACKGROUND_TIMEOUT, work).await.map_err(|_| self.fault_from(Cause::NoAnswer))?;
        done.map_err(|error| self.fault(&error))
    }

    pub fn fault(&self, error: &sqlx::Error) -> StoreFault {
        StoreFault::of(error, self.file())
    }

    pub fn fault_from(&self, cause: Cause) -> StoreFault {
        StoreFault::new(cause, self.file())
    }
}

/// Creates the file readable only by its owner, since it will hold secret rolls. An error is ignored, as connecting
/// will report it.
fn make_private(file: &Path) {
    let mut options = std::fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(file).ok();
}

const MALFORMED: OpenError = OpenError::Url(kind!("store-url-malformed"));

/// The URL as sqlx wants it.
fn checked(url: &str) -> Result<(Backend, String), OpenError> {
    if url.starts_with("postgres://") || url.starts_with("postgresql://") {
        PgConnectOptions::from_str(url).map_err(|_| MALFORMED)?;
        return Ok((Backend::Postgres, url.to_owned()));
    }
    let rest = url.strip_prefix("sqlite:").ok_or(OpenError::Url(kind!("store-url-unknown-scheme")))?;
    // After `//`, the first folder of the path would be held to the rules for a host's name.
    let rest = rest.strip_prefix("//").unwrap_or(rest);
    let (path, parameters) = rest.split_once('?').unwrap_or((rest, ""));
    if path.is_empty() {
        return Err(OpenError::Url(kind!("store-url-no-file")));
    }
    let mode = parameters.split('&').find_map(|parameter| parameter.strip_prefix("mode="));
    let backend = if path == ":memory:" || mode == Some("memory") {
        Backend::SqliteMemory
    } else {
        Backend::SqliteFile
    };
    let create = if mode.is_none() && backend == Backend::SqliteFile { "&mode=rwc" } else { "" };
    let url = format!("sqlite:{}?{parameters}{create}", path.replace('#', "%23"));
    SqliteConnectOptions::from_str(&url).map_err(|_| MALFORMED)?;
    Ok((backend, url))
}
