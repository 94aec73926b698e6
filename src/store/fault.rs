//! Why the store failed and what to do about it, for whoever hosts the bot.
//!
//! No part of a PostgreSQL URL is repeated: a password with a stray `/` or `@` is read as a host or a database.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use sqlx::postgres::{PgDatabaseError, PgSeverity};
use thiserror::Error;

use super::{OpenError, StoreError};
use crate::wording::{Kind, Message, kind, message};

/// Its message can hold a path, so it is for the host and never for Discord.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{}", self.message())]
pub struct StoreFault {
    pub(super) cause: Cause,
    /// None for PostgreSQL.
    file: Option<PathBuf>,
    /// Where the host gave the store's URL.
    setting: Kind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Unusable(OpenError),
    NoFolder,
    FolderNotWritable,
    NoFile,
    FileIsFolder,
    FileNotReadable,
    NotADatabase,
    Damaged,
    ReadOnly,
    DiskFull,
    DiskFailed,
    Locked,
    WrongPassword,
    UnknownRole,
    NotAdmitted,
    UnknownDatabase,
    NoPrivilege,
    NoSchema,
    WrongTables,
    ConnectionRefused,
    UnknownHost,
    NoRoute,
    Tls(String),
    PoolerRequiresTls,
    PathNotUnicode,
    NoCertificateOrSocket,
    TooManyConnections,
    Starting,
    Pooler,
    ConnectionLost,
    NoAnswer,
    /// These two hold the driver's own message.
    OtherTransient(String),
    OtherPermanent(String),
}

impl StoreFault {
    pub(super) fn new(cause: Cause, file: Option<&Path>) -> Self {
        Self { cause, file: file.map(Path::to_owned), setting: kind!("store-setting-url") }
    }

    /// `file` is the SQLite file, if the error is SQLite's.
    pub(super) fn of(error: &sqlx::Error, file: Option<&Path>) -> Self {
        let cause = match error {
            sqlx::Error::Database(error) => match error.try_downcast_ref() {
                Some(error) => postgres_cause(error),
                None => sqlite_cause(&**error, file),
            },
            sqlx::Error::Io(error) => network_cause(error),
            // sqlx reads a connection that was closed before its first answer as a zero byte.
            sqlx::Error::Protocol(detail) if detail.contains("SSLRequest: 0x00") => Cause::ConnectionLost,
            sqlx::Error::Tls(error) => Cause::Tls(error.to_string()),
            other => Cause::OtherPermanent(other.to_string()),
        };
        Self::new(cause, file)
    }

    /// For a file that could not be made or written.
    pub(super) fn of_new_file(error: &io::Error, file: &Path) -> Self {
        let cause = match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Cause::NoFolder,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Cause::FolderNotWritable,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Cause::DiskFull,
            _ => Cause::OtherPermanent(error.to_string()),
        };
        Self::new(cause, Some(file))
    }

    /// For a store that was named by something other than `DATABASE_URL`.
    pub(super) fn named_by(self, setting: Kind) -> Self {
        Self { setting, ..self }
    }

    /// Whether it may end without the host doing anything.
    pub(super) fn is_transient(&self) -> bool {
        use Cause::*;
        matches!(
            self.cause,
            Locked
                | ConnectionRefused
                | NoRoute
                | TooManyConnections
                | Starting
                | ConnectionLost
                | NoAnswer
                | OtherTransient(_)
        )
    }

    /// The error that a command's caller gets, without the host's details.
    pub(super) fn error(&self) -> StoreError {
        if self.is_transient() { StoreError::Unavailable } else { StoreError::Broken }
    }
}

impl From<OpenError> for StoreFault {
    fn from(error: OpenError) -> Self {
        Self::new(Cause::Unusable(error), None)
    }
}

/// Whether the store itself said no, so that the statement is known to have changed nothing.
pub fn is_refusal(error: &sqlx::Error) -> bool {
    let Some(error) = error.as_database_error() else { return false };
    match error.try_downcast_ref::<PgDatabaseError>() {
        // Class 08 is a pooler that has lost the server.
        Some(error) => error.severity() == PgSeverity::Error && !error.code().starts_with("08"),
        None => sqlite_code(error) & 0xff != sqlite::IOERR,
    }
}

/// SQLite's result codes. An extended code has its primary code in the low byte.
mod sqlite {
    pub const PERM: u32 = 3;
    pub const BUSY: u32 = 5;
    pub const LOCKED: u32 = 6;
    pub const READONLY: u32 = 8;
    pub const IOERR: u32 = 10;
    pub const CORRUPT: u32 = 11;
    pub const FULL: u32 = 13;
    pub const CANTOPEN: u32 = 14;
    pub const NOTADB: u32 = 26;
    pub const READONLY_DIRECTORY: u32 = READONLY | 6 << 8;
    pub const IOERR_SHMSIZE: u32 = IOERR | 19 << 8;
}

fn sqlite_code(error: &dyn sqlx::error::DatabaseError) -> u32 {
    error.code().and_then(|code| code.parse().ok()).unwrap_or(0)
}

fn sqlite_cause(error: &dyn sqlx::error::DatabaseError, file: Option<&Path>) -> Cause {
    let code = sqlite_code(error);
    match (code, code & 0xff, file) {
        (sqlite::READONLY_DIRECTORY, ..) => Cause::FolderNotWritable,
        (sqlite::IOERR_SHMSIZE, ..) | (_, sqlite::FULL, _) => Cause::DiskFull,
        (_, sqlite::CANTOPEN, Some(file)) => why_not_opened(file),
        (_, sqlite::READONLY | sqlite::PERM, _) => Cause::ReadOnly,
        (_, sqlite::BUSY | sqlite::LOCKED, _) => Cause::Locked,
        (_, sqlite::IOERR, _) => Cause::DiskFailed,
        (_, sqlite::CORRUPT, _) => Cause::Damaged,
        (_, sqlite::NOTADB, _) => Cause::NotADatabase,
        _ => Cause::OtherPermanent(error.message().to_owned()),
    }
}

/// It never opens the file, since closing it again would drop the locks that SQLite holds in this process.
fn why_not_opened(file: &Path) -> Cause {
    match (file.metadata(), folder_of(file).metadata()) {
        (Ok(file), _) if file.is_dir() => Cause::FileIsFolder,
        (Ok(_), _) => Cause::FileNotReadable,
        (_, Ok(folder)) if folder.is_dir() => Cause::FolderNotWritable,
        (_, Err(error)) if error.kind() == ErrorKind::PermissionDenied => Cause::FolderNotWritable,
        _ => Cause::NoFolder,
    }
}

fn folder_of(file: &Path) -> PathBuf {
    let file = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
    file.parent().unwrap_or(&file).to_owned()
}

/// The codes are in the appendix "PostgreSQL Error Codes" of its manual.
fn postgres_cause(error: &PgDatabaseError) -> Cause {
    match error.code() {
        "28P01" => Cause::WrongPassword,
        // The two share a code, and the message is in the server's language.
        "28000" if error.routine() == Some("InitializeSessionUserId") => Cause::UnknownRole,
        "28000" => Cause::NotAdmitted,
        "3D000" => Cause::UnknownDatabase,
        "3F000" => Cause::NoSchema,
        "42501" => Cause::NoPrivilege,
        "42P01" | "42P07" | "42703" => Cause::WrongTables,
        "25006" => Cause::ReadOnly,
        "53100" => Cause::DiskFull,
        "53300" => Cause::TooManyConnections,
        "55P03" | "40P01" => Cause::Locked,
        "57014" => Cause::NoAnswer,
        "57P01" | "57P02" | "57P05" | "25P03" => Cause::ConnectionLost,
        "57P03" => Cause::Starting,
        "58030" => Cause::DiskFailed,
        "XX001" | "XX002" => Cause::Damaged,
        // A prepared statement is missing, or is there twice.
        "26000" | "42P05" => Cause::Pooler,
        "08P01" => pooler_cause(error.message()),
        code if ["08", "40", "53", "57"].iter().any(|class| code.starts_with(class)) => {
            Cause::OtherTransient(error.message().to_owned())
        }
        _ => Cause::OtherPermanent(error.message().to_owned()),
    }
}

/// PgBouncer gives one code for every error, so only its own text, which it never translates, tells them apart.
fn pooler_cause(message: &str) -> Cause {
    let known = [
        ("authentication failed", Cause::WrongPassword),
        ("no such user", Cause::UnknownRole),
        ("no such database", Cause::UnknownDatabase),
        ("no more connections", Cause::TooManyConnections),
        ("unsupported startup parameter", Cause::Pooler),
        ("SSL required", Cause::PoolerRequiresTls),
    ];
    let found = known.into_iter().find(|(words, _)| message.contains(words));
    found.map_or_else(|| Cause::OtherTransient(message.to_owned()), |(_, cause)| cause)
}

fn network_cause(error: &io::Error) -> Cause {
    const WINDOWS_HOST_NOT_FOUND: i32 = 11_001;
    use ErrorKind::*;
    match error.kind() {
        ConnectionRefused => Cause::ConnectionRefused,
        HostUnreachable | NetworkUnreachable | NetworkDown | AddrNotAvailable => Cause::NoRoute,
        TimedOut => Cause::NoAnswer,
        UnexpectedEof | ConnectionReset | ConnectionAborted | BrokenPipe | NotConnected => {
            Cause::ConnectionLost
        }
        NotFound => Cause::NoCertificateOrSocket,
        // This is how rustls reports a handshake or a certificate that it rejects.
        InvalidData => Cause::Tls(error.to_string()),
        // The standard library gives a failed look-up no kind of its own.
        _ if error.raw_os_error() == Some(WINDOWS_HOST_NOT_FOUND)
            || error.to_string().starts_with("failed to lookup address") =>
        {
            Cause::UnknownHost
        }
        _ => Cause::OtherTransient(error.to_string()),
    }
}

impl StoreFault {
    /// The cause, then what to do about it.
    pub fn message(&self) -> Message {
        let (setting, is_file) = (self.setting, self.file.is_some());
        let file = self.file.as_deref().map(|file| file.display().to_string()).unwrap_or_default();
        let folder =
            self.file.as_deref().map(|file| folder_of(file).display().to_string()).unwrap_or_default();
        match &self.cause {
            Cause::Unusable(error) => error.message(),
            Cause::NoFolder => message!("store-fault-no-folder", folder, setting),
            Cause::FolderNotWritable => message!("store-fault-folder-not-writable", folder, setting),
            Cause::NoFile => message!("store-fault-no-file", file, setting),
            Cause::FileIsFolder => message!("store-fault-file-is-folder", file, setting),
            Cause::FileNotReadable => message!("store-fault-file-not-readable", file),
            Cause::NotADatabase => message!("store-fault-not-a-database", file, setting),
            Cause::Damaged if is_file => message!("store-fault-damaged-file", file),
            Cause::Damaged => message!("store-fault-damaged"),
            Cause::ReadOnly if is_file => message!("store-fault-read-only-file", file, setting),
            Cause::ReadOnly => message!("store-fault-read-only", setting),
            Cause::DiskFull => message!("store-fault-disk-full", is_file, file),
            Cause::DiskFailed => message!("store-fault-disk-failed", is_file, file),
            Cause::Locked => message!("store-fault-locked", is_file, file),
            Cause::WrongPassword => message!("store-fault-wrong-password", setting),
            Cause::UnknownRole => message!("store-fault-unknown-role", setting),
            Cause::NotAdmitted => message!("store-fault-not-admitted", setting),
            Cause::UnknownDatabase => message!("store-fault-unknown-database", setting),
            Cause::NoPrivilege => message!("store-fault-no-privilege", setting),
            Cause::NoSchema => message!("store-fault-no-schema", setting),
            Cause::WrongTables => message!("store-fault-wrong-tables", setting),
            Cause::ConnectionRefused => message!("store-fault-connection-refused", setting),
            Cause::UnknownHost => message!("store-fault-unknown-host", setting),
            Cause::NoRoute => message!("store-fault-no-route", setting),
            Cause::Tls(detail) => message!("store-fault-tls", detail, setting),
            Cause::PoolerRequiresTls => {
                message!("store-fault-tls", detail = kind!("store-fault-pooler-requires-tls"), setting)
            }
            Cause::NoCertificateOrSocket => message!("store-fault-no-certificate-or-socket", setting),
            Cause::TooManyConnections => message!("store-fault-too-many-connections"),
            Cause::Starting => message!("store-fault-starting"),
            Cause::Pooler => message!("store-fault-pooler"),
            Cause::ConnectionLost => message!("store-fault-connection-lost", setting),
            Cause::NoAnswer if is_file => message!("store-fault-no-answer-file", file),
            Cause::NoAnswer => message!("store-fault-no-answer", setting),
            Cause::OtherTransient(detail) | Cause::OtherPermanent(detail) => {
                message!("store-fault-other", is_file, file, detail, setting)
            }
            Cause::PathNotUnicode => message!(
                "store-fault-other",
                is_file,
                file,
                detail = kind!("store-fault-path-not-unicode"),
                setting
            ),
        }
    }
}
