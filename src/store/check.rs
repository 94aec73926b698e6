//! Checks that a store is usable, without changing it.

use std::fmt;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use sqlx::{AnyConnection, Connection, Executor, Row};

use super::connect::{Backend, StoreTarget};
use super::fault::Cause;
use super::{Key, StoreFault, schema};
use crate::digits::localised;
use crate::wording::{Message, message};

/// Each table, with a column for a trial update.
const TABLES: [(&str, &str); 4] =
    [("documents", "version"), ("document_people", "person"), ("log", "revealed"), ("servers", "server")];
const PINGS: usize = 3;

/// What a check found in a usable store.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoreReport {
    backend: Backend,
    file: Option<PathBuf>,
    found: Checked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Checked {
    /// There is no file yet, and the bot can create it.
    NoFile,
    Store {
        round_trip: Duration,
        is_current: bool,
    },
}

/// Connects, checks the schema, and tries reading and writing in a transaction that is rolled back.
pub async fn check_store(url: &str) -> Result<StoreReport, StoreFault> {
    let target = StoreTarget::new(url)?;
    let found = match target.file() {
        Some(file) if !file.exists() => check_folder(&target, file)?,
        _ => {
            let mut connection = target.connect().await?;
            let found = check(&target, &mut connection).await;
            target.in_time(connection.close()).await.ok();
            found?
        }
    };
    Ok(StoreReport { backend: target.backend, file: target.file().map(Path::to_owned), found })
}

fn check_folder(target: &StoreTarget, file: &Path) -> Result<Checked, StoreFault> {
    let trial = file.with_file_name(format!("oddsmith-{}.check", Key::new()));
    let written = File::create_new(&trial).and_then(|mut trial| trial.write_all(b"oddsmith"));
    fs::remove_file(&trial).ok();
    written.map_err(|error| StoreFault::of_new_file(&error, file))?;
    if target.makes_its_file() { Ok(Checked::NoFile) } else { Err(target.fault_from(Cause::NoFile)) }
}

async fn check(target: &StoreTarget, connection: &mut AnyConnection) -> Result<Checked, StoreFault> {
    let is_current = schema::is_current(target, connection).await?;
    let mut round_trip = Duration::MAX;
    for _ in 0..PINGS {
        let sent = Instant::now();
        target.in_time(connection.execute("SELECT 1")).await?;
        round_trip = round_trip.min(sent.elapsed());
    }
    if target.backend == Backend::SqliteFile {
        // This reads the whole file, so it has no deadline.
        let verdict = connection.fetch_one("PRAGMA quick_check(1)").await;
        let verdict: sqlx::Result<String> = verdict.and_then(|row| row.try_get(0));
        if verdict.map_err(|error| target.fault(&error))? != "ok" {
            return Err(target.fault_from(Cause::Damaged));
        }
    }
    let mut transaction = target.in_time(connection.begin_with(target.backend.begin())).await?;
    if !is_current {
        schema::migrate(target, &mut transaction).await?;
    }
    // These touch no row, but the store still checks the right to each.
    let trials = TABLES.map(|(table, column)| {
        format!(
            "INSERT INTO {table} SELECT * FROM {table} WHERE 1 = 0; \
             UPDATE {table} SET {column} = {column} WHERE 1 = 0; DELETE FROM {table} WHERE 1 = 0;"
        )
    });
    target.in_time(transaction.execute(&*trials.concat())).await?;
    target.in_time(transaction.rollback()).await?;
    Ok(Checked::Store { round_trip, is_current })
}

impl StoreReport {
    pub fn message(&self) -> Message {
        let location = match (self.backend, &self.file) {
            (Backend::Postgres, _) => message!("store-check-postgres"),
            (_, Some(file)) => message!("store-check-file", file = file.display().to_string()),
            (_, None) => message!("store-check-memory"),
        };
        let Checked::Store { round_trip, is_current } = self.found else {
            return location.followed_by(message!("store-check-no-file"));
        };
        let milliseconds = localised(format!("{:.2}", round_trip.as_secs_f64() * 1e3));
        let usable = location.followed_by(message!("store-check-usable", milliseconds));
        if is_current { usable } else { usable.followed_by(message!("store-check-no-tables")) }
    }
}

impl fmt::Display for StoreReport {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(out)
    }
}
