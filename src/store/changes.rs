//! What one request changes in the store, as a value that is committed in one step.

use std::sync::Arc;

use super::documents::StagedDocument;
use super::log::{self, LogRow};
use super::{Document, Draft, ExportedEntry, Key, LogEntry, Place, Profile, Store, StoreError, UserId};

/// It holds the locks of its documents. Dropping it changes nothing.
#[derive(Default)]
#[must_use]
pub struct Changes {
    documents: Vec<StagedDocument>,
    operation: Option<Operation>,
    /// The entry to mark as rerolled.
    rerolled: Option<Key>,
    /// Written to the log in the same transaction as the documents and the mark.
    committed: Vec<LogEntry>,
    /// Queued for the log once the rest is committed.
    entries: Vec<LogEntry>,
}

/// A change that is more than a new version of some documents.
enum Operation {
    Import { person: UserId, rows: Vec<Arc<LogRow>> },
    Reveal(Key),
    Forget(UserId),
}

impl Changes {
    pub fn of<D: Document>(draft: Draft<D>) -> Result<Self, StoreError> {
        Ok(Self { documents: vec![draft.stage()?], ..Self::default() })
    }

    /// Also changes this document, in the same transaction.
    pub fn and<D: Document>(mut self, draft: Draft<D>) -> Result<Self, StoreError> {
        self.documents.push(draft.stage()?);
        Ok(self)
    }

    /// The profiles and the history from a person's export.
    pub fn import(
        person: UserId,
        profiles: Vec<Draft<Profile>>,
        history: Vec<ExportedEntry>,
    ) -> Result<Self, StoreError> {
        let row = |ExportedEntry { key, server, channel, secrecy, typed, roll }| {
            let entry = LogEntry {
                key,
                place: Place { server, channel },
                person,
                secrecy,
                typed,
                roll,
                button_state: None,
            };
            Ok(Arc::new(LogRow { imported: true, ..LogRow::new(&entry)? }))
        };
        let rows = history.into_iter().map(row).collect::<Result<Vec<_>, StoreError>>()?;
        let documents = profiles.into_iter().map(Draft::stage).collect::<Result<_, _>>()?;
        Ok(Self { documents, operation: Some(Operation::Import { person, rows }), ..Self::default() })
    }

    /// Marks a secret roll as revealed. It fails with `Rerolled` if the roll was rerolled, and otherwise with
    /// `Conflict` if it was revealed before.
    pub fn reveal(key: Key) -> Self {
        Self { operation: Some(Operation::Reveal(key)), ..Self::default() }
    }

    /// Deletes all of a person's data. This takes several transactions, so after an error some of it may be gone.
    pub fn forget(person: UserId) -> Self {
        Self { operation: Some(Operation::Forget(person)), ..Self::default() }
    }

    /// An entry that must be in the store before its reply is sent.
    pub fn commit_entry(entry: LogEntry) -> Self {
        Self { committed: vec![entry], ..Self::default() }
    }

    /// An entry that can wait for the next batch.
    pub fn queue_entry(entry: LogEntry) -> Self {
        Self::default().and_log(vec![entry])
    }

    /// Fails with `Conflict` if the entry has the mark already. A crit uses the same mark, and so does the answer to a
    /// question about an ambiguous line.
    pub fn and_mark_rerolled(self, key: Key) -> Self {
        Self { rerolled: Some(key), ..self }
    }

    pub fn and_document<D: Document>(mut self, draft: Draft<D>) -> Result<Self, StoreError> {
        self.documents.push(draft.stage()?);
        Ok(self)
    }

    /// Has the queued entries committed with the rest, and returns the first that holds a roll.
    pub fn commit_roll(&mut self) -> Option<&mut LogEntry> {
        self.committed.append(&mut self.entries);
        self.committed.iter_mut().find(|entry| entry.roll.is_some())
    }

    pub fn and_log(mut self, entries: Vec<LogEntry>) -> Self {
        self.entries.extend(entries);
        self
    }
}

impl Store {
    /// Commits the documents, the mark and the entries that cannot wait in one transaction. With none of those it does
    /// not touch the database, so it succeeds even while that is down.
    pub async fn apply(&self, changes: Changes) -> Result<(), StoreError> {
        let Changes { documents, operation, rerolled, committed, entries } = changes;
        let mut steps = Vec::new();
        match operation {
            Some(Operation::Import { person, rows }) => {
                // An entry that is still queued must be written before its copy from the file is.
                self.flush().await?;
                steps = log::sql::append(self.database.backend(), &rows)?;
                steps.push(log::sql::trim_imports(person));
            }
            Some(Operation::Reveal(key)) => {
                let is_revealed = self.reveal(key).await?;
                if !is_revealed {
                    let is_rerolled = self.is_rerolled(key).await?;
                    return Err(if is_rerolled { StoreError::Rerolled } else { StoreError::Conflict });
                }
            }
            Some(Operation::Forget(person)) => self.forget(person).await?,
            None => {}
        }
        if let Some(key) = rerolled {
            self.flush_if_queued(key).await?;
            steps.push(log::sql::mark_rerolled(key));
        }
        let rows = committed.iter().map(|entry| LogRow::new(entry).map(Arc::new));
        steps.extend(log::sql::append(self.database.backend(), &rows.collect::<Result<Vec<_>, _>>()?)?);
        if !documents.is_empty() || !steps.is_empty() {
            self.commit_together(documents, steps).await?;
        }
        entries.iter().for_each(|entry| self.record(entry));
        Ok(())
    }
}
