//! What one request changes in the store, as a value that is committed in one step.

use std::sync::Arc;

use super::documents::StagedDocument;
use super::log::{self, Row};
use super::{Document, Draft, ExportedEntry, LogEntry, Place, Profile, Store, StoreError, UserId};

/// It holds the locks of its documents. Dropping it changes nothing.
#[derive(Default)]
#[must_use]
pub struct Changes {
    documents: Vec<StagedDocument>,
    imported: Option<ImportedHistory>,
    /// Queued for the log once the rest is committed.
    entries: Vec<LogEntry>,
}

struct ImportedHistory {
    person: UserId,
    rows: Vec<Arc<Row>>,
}

impl Changes {
    pub fn of<D: Document>(draft: Draft<D>) -> Result<Self, StoreError> {
        Ok(Self { documents: vec![draft.stage()?], ..Self::default() })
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
            Ok(Arc::new(Row { imported: true, ..Row::new(&entry)? }))
        };
        let rows = history.into_iter().map(row).collect::<Result<Vec<_>, StoreError>>()?;
        let documents = profiles.into_iter().map(Draft::stage).collect::<Result<_, _>>()?;
        Ok(Self { documents, imported: Some(ImportedHistory { person, rows }), entries: Vec::new() })
    }

    pub fn and_log(mut self, entries: Vec<LogEntry>) -> Self {
        self.entries.extend(entries);
        self
    }
}

impl Store {
    /// Commits the documents and any imported history in one transaction. With no changes it does not touch the
    /// database, so it succeeds even while that is down.
    pub async fn apply(&self, Changes { documents, imported, entries }: Changes) -> Result<(), StoreError> {
        let mut steps = Vec::new();
        if let Some(ImportedHistory { person, rows }) = imported {
            // An entry that is still queued must be written before its copy from the file is.
            self.flush().await?;
            steps = log::sql::append(self.database.backend(), &rows)?;
            steps.push(log::sql::trim_imports(person));
        }
        if !documents.is_empty() || !steps.is_empty() {
            self.commit_together(documents, steps).await?;
        }
        entries.iter().for_each(|entry| self.record(entry));
        Ok(())
    }
}
