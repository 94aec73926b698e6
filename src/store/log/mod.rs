//! The log: an entry for each answered request, read by history, luck, autocomplete and buttons.

mod entry;
pub(super) mod personal_gm;
mod queue;

pub(super) mod sql;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use sqlx::Row as _;

use super::ids::micros;
use super::{Key, PastRoll, Place, Store, StoreError, UserId, limits};
pub(super) use entry::LogRow;
pub use entry::{LogEntry, NamedRoll, RecentLine, Secrecy, Usage};
pub(super) use queue::Queue;

const ROWS_IN_A_PAGE: usize = 1_000;
const ROWS_IN_A_SHORT_PAGE: usize = 50;

/// Whose entries are wanted.
#[derive(Clone, Copy, Debug)]
pub enum HistoryScope {
    Channel(Place),
    /// In every channel and server.
    Person(UserId),
    PersonIn(UserId, Place),
}

#[derive(Clone, Copy, Debug)]
pub struct HistoryQuery {
    pub scope: HistoryScope,
    /// The only person who will see the answer, which may then include their secret rolls. None if it is public.
    pub viewer: Option<UserId>,
    pub since: Option<SystemTime>,
    pub most: usize,
}

#[derive(Clone, Debug)]
pub struct HistoryRow {
    pub at: SystemTime,
    pub person: UserId,
    /// As it was at the time. It is the user's text.
    pub name: String,
    pub secrecy: Secrecy,
    /// It came from a file that could have been edited, so only its owner is shown it.
    pub imported: bool,
    pub roll: PastRoll,
}

/// How many other secret rolls the same person made in the same channel around a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NearbyRolls {
    pub before: usize,
    pub after: usize,
}

impl HistoryScope {
    fn holds(self, row: &LogRow) -> bool {
        match self {
            Self::Channel(place) => row.place == place,
            Self::Person(person) => row.person == person,
            Self::PersonIn(person, place) => row.person == person && row.place == place,
        }
    }
}

impl Store {
    /// Queues an entry for the next batch. It can be read back immediately.
    pub(super) fn record(&self, entry: &LogEntry) {
        if let Ok(row) = LogRow::new(entry) {
            self.queue.push(row);
        }
    }

    /// Returns once the entry is in the store.
    #[cfg(test)]
    pub async fn commit(&self, entry: &LogEntry) -> Result<(), StoreError> {
        self.apply(super::Changes::commit_entry(entry.clone())).await
    }

    /// The entry behind a button: none outside its own channel, or once it has expired.
    /// It is for the caller to check who may see it.
    pub async fn entry(&self, place: Place, key: Key) -> Result<Option<LogEntry>, StoreError> {
        if key.at <= micros(SystemTime::now() - limits::LIFETIME) {
            return Ok(None);
        }
        let row = match self.queue.get(key) {
            Some(row) => Some(row),
            None => {
                self.database.read(sql::one(key)).await?.first().map(LogRow::read).transpose()?.map(Arc::new)
            }
        };
        row.filter(|row| row.place == place).map(|row| row.entry()).transpose()
    }

    /// True for the one call that marks a committed entry as revealed. One that has been rerolled cannot be.
    pub(super) async fn reveal(&self, key: Key) -> Result<bool, StoreError> {
        Ok(self.database.write(vec![sql::mark_revealed(key)]).await? == 1)
    }

    /// Only an entry that has been written can be marked.
    pub(super) async fn flush_if_queued(&self, key: Key) -> Result<(), StoreError> {
        if self.queue.get(key).is_some() { self.flush().await } else { Ok(()) }
    }

    pub async fn is_rerolled(&self, key: Key) -> Result<bool, StoreError> {
        let rows = self.database.read(sql::one(key)).await?;
        Ok(rows.first().map(|row| row.try_get::<i64, _>("rerolled")).transpose()? == Some(1))
    }

    pub async fn secret_rolls_around(
        &self,
        entry: &LogEntry,
        span: Duration,
    ) -> Result<NearbyRolls, StoreError> {
        let (from, to) = (entry.key.time() - span, entry.key.time() + span);
        let query = HistoryQuery {
            scope: HistoryScope::PersonIn(entry.person, entry.place),
            viewer: Some(entry.person),
            since: Some(from),
            most: usize::MAX,
        };
        let counts = |row: &LogRow| {
            // The rolls of a turn order or a contest have no line. They cannot be revealed, and their number is a secret.
            let could_be_revealed = row.secrecy == Secrecy::Secret && row.roll.is_some() && row.has_line();
            could_be_revealed && !row.imported && row.key.time() <= to
        };
        let rows = self.rows(query, counts).await?;
        let before = rows.iter().filter(|row| row.key < entry.key).count();
        Ok(NearbyRolls { before, after: rows.iter().filter(|row| row.key > entry.key).count() })
    }

    /// Rolls, newest first. Never another person's secret roll, and never a blind one.
    pub async fn history(&self, query: HistoryQuery) -> Result<Vec<HistoryRow>, StoreError> {
        let rows = self.rows(query, |row| row.roll.is_some()).await?;
        let readable = rows.iter().filter_map(|row| {
            let NamedRoll { name, roll } = row.entry().ok()?.roll?;
            let LogRow { key, person, secrecy, imported, .. } = **row;
            Some(HistoryRow { at: key.time(), person, name, secrecy, imported, roll })
        });
        Ok(readable.collect())
    }

    /// The lines that `asker` may see: their own, then other people's, each newest first.
    pub async fn recent(&self, place: Place, asker: UserId) -> Result<Vec<RecentLine>, StoreError> {
        let since = Some(SystemTime::now() - limits::LIFETIME);
        let scope = HistoryScope::Channel(place);
        let query = HistoryQuery { scope, viewer: Some(asker), since, most: limits::RECENT_ENTRIES };
        let mut rows = self.rows(query, LogRow::has_line_or_roll).await?;
        rows.sort_by_key(|row| row.person != asker);
        let mut lines = Vec::new();
        for row in rows {
            for line in serde_json::from_str::<Vec<RecentLine>>(&row.typed).unwrap_or_default() {
                if !lines.contains(&line) {
                    lines.push(line);
                }
            }
        }
        Ok(lines)
    }

    /// From the queue and the store together, newest first.
    pub(super) async fn rows(
        &self,
        HistoryQuery { scope, viewer, since, most }: HistoryQuery,
        wanted: impl Fn(&LogRow) -> bool,
    ) -> Result<Vec<Arc<LogRow>>, StoreError> {
        let since = micros(SystemTime::now() - limits::HISTORY_LIFETIME).max(since.map_or(0, micros));
        let fits = |row: &LogRow| {
            scope.holds(row)
                && row.key.at >= since
                && row.format <= entry::FORMAT
                && row.is_visible_to(viewer)
                && wanted(row)
        };
        let mut rows: BTreeMap<Key, Arc<LogRow>> =
            self.queue.matching(fits).into_iter().map(|row| (row.key, row)).collect();
        let (size, mut before, mut stored) = (most.clamp(ROWS_IN_A_SHORT_PAGE, ROWS_IN_A_PAGE), Key::LAST, 0);
        while stored < most {
            let page = self.database.read(sql::page(scope, viewer, since, before, size)).await?;
            for row in &page {
                let row = LogRow::read(row)?;
                before = row.key;
                if fits(&row) {
                    rows.insert(row.key, Arc::new(row));
                    stored += 1;
                }
            }
            if page.len() < size {
                break;
            }
        }
        Ok(rows.into_values().rev().take(most).collect())
    }
}
