//! Why the store failed and what to do about it, for whoever hosts the bot.
//!
//! No part of a PostgreSQL URL is repeated: a password with a stray `/` or `@` is read as a host or a database.

use std::fmt;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use sqlx::postgres::{PgDatabaseError, PgSeverity};

use super::{OpenError, StoreError};

/// It prints as plain sentences: the cause, then what to do. It can hold a path, so it is not for Discord.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoreFault {
    pub(super) cause: Cause,
    /// None for PostgreSQL.
    file: Option<PathBuf>,
    /// Where the host gave the store's URL.
    setting: &'static str,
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
        Self { cause, file: file.map(Path::to_owned), setting: "DATABASE_URL" }
    }

    /// `file` is the SQLite file, if the error is SQLite's.
    pub(super) fn of(error: &sqlx::Error, file: Option<&Path>) -> Self {
        let cause = match error {
            sqlx::Error::Database(error) => match error.try_downcast_ref() {
                Some(error) => postgres_cause(error),
                None => sqlite_cause(&**error, file),
            },
            sqlx::Error::Io(error) => network_cause(error),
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
    pub(super) fn named_by(self, setting: &'static str) -> Self {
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

impl std::error::Error for StoreFault {}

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

/// PgBouncer gives one code for all that goes wrong.
fn pooler_cause(message: &str) -> Cause {
    let known = [
        ("authentication failed", Cause::WrongPassword),
        ("no such user", Cause::UnknownRole),
        ("no such database", Cause::UnknownDatabase),
        ("no more connections", Cause::TooManyConnections),
        ("unsupported startup parameter", Cause::Pooler),
        ("SSL required", Cause::Tls("the pooler requires it".to_owned())),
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

impl fmt::Display for StoreFault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (setting, is_file) = (self.setting, self.file.is_some());
        let quoted = |path: &Path| format!("`{}`", path.display());
        let store = self.file.as_deref().map_or_else(|| "the database".to_owned(), quoted);
        let folder = self.file.as_deref().map(|file| quoted(&folder_of(file))).unwrap_or_default();
        let words = match &self.cause {
            Cause::Unusable(error) => error.to_string(),
            Cause::NoFolder => format!("The folder {folder} does not exist. Create it, or correct {setting}."),
            Cause::FolderNotWritable => format!(
                "The folder {folder} is not writable. Give the user that runs oddsmith permission to write \
                 there, or name another folder in {setting}."
            ),
            Cause::NoFile => format!(
                "The file {store} does not exist, and the `mode` in {setting} forbids making it. Correct the \
                 path, or leave `mode` out."
            ),
            Cause::FileIsFolder => format!("{store} is a folder. Name a file inside it in {setting}."),
            Cause::FileNotReadable => format!(
                "The file {store} cannot be opened. Give the user that runs oddsmith permission to read and \
                 write it, its `-wal` and `-shm` files and its folder."
            ),
            Cause::NotADatabase => format!(
                "The file {store} is not a SQLite database, or its start is damaged. Point {setting} at \
                 another file, or restore a backup."
            ),
            Cause::Damaged if is_file => format!(
                "The file {store} is damaged. Stop the bot and restore a backup, or move the file away with \
                 its `-wal` and `-shm` files to start empty."
            ),
            Cause::Damaged => "PostgreSQL reports damaged data. Read its log, and restore a backup.".into(),
            Cause::ReadOnly if is_file => format!(
                "The file {store} is read-only. Give the user that runs oddsmith permission to write it and \
                 its `-wal` and `-shm` files, and leave `mode=ro` out of {setting}."
            ),
            Cause::ReadOnly => format!(
                "The PostgreSQL database is read-only. Point {setting} at the primary server, or turn \
                 `default_transaction_read_only` off."
            ),
            Cause::DiskFull => format!("The disk that holds {store} is full. Free some space on it."),
            Cause::DiskFailed => format!(
                "The disk that holds {store} failed to read or write. Check its free space, its quota and the \
                 system's log."
            ),
            Cause::Locked => format!(
                "Something else has {store} locked. If this lasts, end the program that holds the lock."
            ),
            Cause::WrongPassword => format!(
                "PostgreSQL refused the password, or does not know the user. Correct them in {setting}, with \
                 any `@`, `/`, `#` or `%` in the password percent-encoded."
            ),
            Cause::UnknownRole => format!(
                "The user in {setting} does not exist in PostgreSQL, or may not log in. Correct the name, or \
                 create the role with `createuser`."
            ),
            Cause::NotAdmitted => format!(
                "PostgreSQL does not admit this user from this machine. Allow it in `pg_hba.conf`, and check \
                 the user and `sslmode` in {setting}."
            ),
            Cause::UnknownDatabase => format!(
                "The database in {setting} does not exist. Correct the name, or create it with `createdb`."
            ),
            Cause::NoPrivilege => format!(
                "PostgreSQL denied permission to the user in {setting}. Make it the database's owner, or grant \
                 it the privileges: CONNECT, USAGE and CREATE on the schema, and SELECT, INSERT, UPDATE and \
                 DELETE on the tables."
            ),
            Cause::NoSchema => format!(
                "The user in {setting} has no schema that it may use. Create the one in its `search_path`, and \
                 grant it the privileges USAGE and CREATE there."
            ),
            Cause::WrongTables => format!(
                "The database's tables are not those that oddsmith makes. Point {setting} at a database of \
                 its own, or restore a backup."
            ),
            Cause::ConnectionRefused => format!(
                "The PostgreSQL host refused the connection. Start the server, or correct the host and port \
                 in {setting}."
            ),
            Cause::UnknownHost => {
                format!("The host name in {setting} does not resolve. Correct it, or check this machine's DNS.")
            }
            Cause::NoRoute => format!(
                "There is no route to the PostgreSQL host. Check the network, and the host in {setting}."
            ),
            Cause::Tls(words) => format!(
                "TLS with PostgreSQL failed: {words}. Check the server's certificate, and `sslmode` and \
                 `sslrootcert` in {setting}."
            ),
            Cause::NoCertificateOrSocket => format!(
                "A TLS certificate, key or socket that {setting} names does not exist. Correct its path."
            ),
            Cause::TooManyConnections => "PostgreSQL has too many connections. Close some, or raise the limit \
                                          of the server, role or pooler: each oddsmith process uses up to 10."
                .into(),
            Cause::Starting => "PostgreSQL is starting or stopping. If this lasts, read its log.".into(),
            Cause::Pooler => "The connection pooler rejects the bot's start-up parameters or loses its prepared \
                              statements. Set it up as docs/hosting.md says, or connect to PostgreSQL directly."
                .into(),
            Cause::ConnectionLost => format!(
                "The connection to PostgreSQL was closed. If this lasts, read the server's log and check the \
                 port in {setting}."
            ),
            Cause::NoAnswer if is_file => format!(
                "The file {store} did not answer in time. If this lasts, check the load on the machine and its disk."
            ),
            Cause::NoAnswer => format!(
                "PostgreSQL did not answer in time. If this lasts, check its load, any firewall, and the host \
                 and port in {setting}."
            ),
            Cause::OtherTransient(words) | Cause::OtherPermanent(words) => {
                format!("Using {store} failed: {words}. Check that {setting} names the right store.")
            }
        };
        out.write_str(&words)
    }
}
