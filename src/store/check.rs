//! Checks that a store is usable, without changing it.

use std::fmt;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use sqlx::{AnyConnection, Connection, Executor, Row};

use super::connect::{Backend, Target};
use super::fault::Cause;
use super::{Key, StoreFault, schema};

/// Each table, with a column for a trial update.
const TABLES: [(&str, &str); 4] =
    [("documents", "version"), ("document_people", "person"), ("log", "revealed"), ("servers", "server")];
const PINGS: usize = 3;

/// It prints as plain sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoreReport {
    backend: Backend,
    file: Option<PathBuf>,
    found: Found,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Found {
    /// A file could be made there.
    NoFile,
    Store {
        round_trip: Duration,
        is_current: bool,
    },
}

/// Connects, checks the schema, and tries reading and writing in a transaction that is rolled back.
pub async fn check_store(url: &str) -> Result<StoreReport, StoreFault> {
    let target = Target::new(url)?;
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

fn check_folder(target: &Target, file: &Path) -> Result<Found, StoreFault> {
    let trial = file.with_file_name(format!("oddsmith-{}.check", Key::new()));
    let written = File::create_new(&trial).and_then(|mut trial| trial.write_all(b"oddsmith"));
    fs::remove_file(&trial).ok();
    written.map_err(|error| StoreFault::of_new_file(&error, file))?;
    if target.makes_its_file() { Ok(Found::NoFile) } else { Err(target.fault_from(Cause::NoFile)) }
}

async fn check(target: &Target, connection: &mut AnyConnection) -> Result<Found, StoreFault> {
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
    Ok(Found::Store { round_trip, is_current })
}

impl fmt::Display for StoreReport {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.backend, &self.file) {
            (Backend::Postgres, _) => write!(out, "The store is PostgreSQL.")?,
            (_, Some(file)) => write!(out, "The store is the SQLite file `{}`.", file.display())?,
            (_, None) => {
                write!(out, "The store is SQLite in memory, so it keeps nothing once the bot stops.")?
            }
        }
        let Found::Store { round_trip, is_current } = self.found else {
            return write!(out, " It does not exist yet. Its folder is writable, and the bot will make it.");
        };
        let milliseconds = round_trip.as_secs_f64() * 1e3;
        write!(out, " It can be read and written, and a round trip takes {milliseconds:.2} ms.")?;
        if !is_current {
            write!(out, " The bot will set up its tables when it starts.")?;
        }
        Ok(())
    }
}
