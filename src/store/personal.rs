//! All that is stored about one person: gathered for an export, or deleted.

use std::sync::Arc;

use super::documents::change;
use super::documents::kinds::KINDS;
use super::documents::sql::{self, Found};
use super::log::Row;
use super::upkeep::some_rows;
use super::{
    Document, DocumentPart, Export, ExportedEntry, HistoryQuery, HistoryScope, Holder, LogEntry, Place,
    Profile, Settings, SharedMacros, Store, StoreError, UserId, limits,
};

/// Forgetting takes no document's lock, so it starts over if one changes under it.
const TRIES_TO_FORGET: usize = 5;

impl Store {
    /// Holds nothing that the person may not see, and so no blind roll.
    pub async fn export(&self, person: UserId) -> Result<Export, StoreError> {
        let mut export = Export {
            oddsmith: Export::FORMAT,
            person,
            settings: Settings::default(),
            macros: Vec::new(),
            shared_macros: Vec::new(),
            at_tables: Vec::new(),
            history: Vec::new(),
        };
        for kind in KINDS {
            for found in sql::holding(&self.database, kind.name, person).await? {
                let Found { address, loaded } = &found;
                let (server, channel, is_profile) =
                    (address.server, address.in_channel(), kind.name == Profile::KIND);
                match address.holder {
                    // Someone else's own document is private, even if it names this person, say as their GM.
                    Holder::Person(holder) if holder != person => continue,
                    // Settings and macros have sections of their own, since an import reads them back.
                    Holder::Person(_) if is_profile => {
                        let own: Profile = loaded.decode()?;
                        (export.macros, export.settings) = (own.macros_by(person), own.settings);
                        continue;
                    }
                    _ if is_profile => {
                        let macros = loaded.decode::<Profile>()?.macros_by(person);
                        export.shared_macros.extend((!macros.is_empty()).then_some(SharedMacros {
                            server,
                            channel,
                            macros,
                        }));
                    }
                    _ => {}
                }
                let data = (kind.export)(&found, person)?;
                if !data.is_null() {
                    export.at_tables.push(DocumentPart { kind: kind.name.to_owned(), server, channel, data });
                }
            }
        }
        export.history = self.exported_history(person).await?;
        Ok(export)
    }

    /// After an error some of it may be gone already, and a second call finishes the work.
    pub async fn forget(&self, person: UserId) -> Result<(), StoreError> {
        let mut tries = 1;
        while let Err(error) = self.erase_from_documents(person).await {
            if error != StoreError::Conflict || tries == TRIES_TO_FORGET {
                return Err(error);
            }
            tries += 1;
        }
        self.queue.discard(|row| row.person == person).await;
        self.repeat_until_done(|| some_rows!("DELETE FROM log", "person = $1").bind(person.column())).await?;
        // Other people's entries that still wait must be in the store to be searched.
        self.flush().await?;
        self.erase_as_personal_gm(person).await?;
        self.database.wipe_journal().await;
        Ok(())
    }

    async fn erase_from_documents(&self, person: UserId) -> Result<(), StoreError> {
        let (mut changes, mut erased_from) = (Vec::new(), Vec::new());
        for kind in KINDS {
            for found in sql::holding(&self.database, kind.name, person).await? {
                changes.push((kind.forget)(&found, person)?);
                erased_from.push((kind.name, found.address));
            }
        }
        let erased = self.database.write(change::steps(self.database.backend(), &changes)?).await;
        if !matches!(erased, Err(StoreError::Unavailable | StoreError::Broken)) {
            erased_from.into_iter().for_each(|(kind, address)| self.cache.discard(kind, address));
        }
        erased.map(drop)
    }

    async fn exported_history(&self, person: UserId) -> Result<Vec<ExportedEntry>, StoreError> {
        let most = limits::ENTRIES_IN_AN_EXPORT;
        let query =
            HistoryQuery { scope: HistoryScope::Person(person), viewer: Some(person), since: None, most };
        let exported = |row: Arc<Row>| {
            let LogEntry { key, place: Place { server, channel }, secrecy, typed, roll, .. } = row.entry()?;
            Ok(ExportedEntry { key, server, channel, secrecy, typed, roll })
        };
        self.rows(query, Row::has_line_or_roll).await?.into_iter().map(exported).collect()
    }
}
