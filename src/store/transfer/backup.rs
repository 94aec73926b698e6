//! A snapshot of a SQLite store, as one file. A plain copy would miss what is still in the write-ahead log.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::Path;

use sqlx::{AnyConnection, Connection};

use super::{TransferError, open_source};
use crate::store::connect::StoreTarget;
use crate::store::fault::Cause;
use crate::store::{Key, StoreFault};
use crate::wording::{Kind, kind};

const SETTING: Kind = kind!("store-setting-backup");

/// Returns the file's size. The file gets its name only once it is complete.
pub async fn back_up(url: &str, path: &Path) -> Result<u64, TransferError> {
    let (source, mut connection) = open_source(url).await?;
    if path.symlink_metadata().is_ok() {
        return Err(TransferError::Exists(path.to_owned()));
    }
    // SQLite would read a relative path that starts with `file:` as a URL.
    let partial = std::path::absolute(path).map_err(|error| not_written(&error, path))?;
    let partial = partial.with_file_name(format!("oddsmith-{}.partial", Key::new()));
    let outcome = write(&source, &mut connection, &partial, path).await;
    fs::remove_file(&partial).ok();
    connection.close().await.ok();
    outcome
}

async fn write(
    source: &StoreTarget,
    connection: &mut AnyConnection,
    partial: &Path,
    path: &Path,
) -> Result<u64, TransferError> {
    let file = create(partial).map_err(|error| not_written(&error, path))?;
    let not_unicode =
        || TransferError::in_target(StoreFault::new(Cause::PathNotUnicode, Some(path)), SETTING);
    let name = partial.to_str().ok_or_else(not_unicode)?;
    sqlx::query("VACUUM INTO $1").bind(name).execute(connection).await.map_err(|error| {
        // One statement reads the store and writes the copy, so only the cause tells which of them failed.
        let fault = source.fault(&error);
        match fault.cause {
            Cause::Damaged | Cause::NotADatabase | Cause::Locked => TransferError::in_source(fault),
            _ => TransferError::in_target(StoreFault::of(&error, Some(path)), SETTING),
        }
    })?;
    let bytes =
        file.sync_all().and_then(|()| file.metadata()).map_err(|error| not_written(&error, path))?.len();
    drop(file);
    // To rename would overwrite a file that has appeared meanwhile, so the name is claimed first.
    match create(path).map(drop).and_then(|()| fs::rename(partial, path)) {
        Ok(()) => Ok(bytes),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(TransferError::Exists(path.to_owned())),
        Err(error) => Err(not_written(&error, path)),
    }
}

fn not_written(error: &io::Error, path: &Path) -> TransferError {
    TransferError::in_target(StoreFault::of_new_file(error, path), SETTING)
}

/// Creates a file that only its owner can read, since it holds secret rolls.
fn create(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}
