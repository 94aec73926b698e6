//! All that is stored about one person: gathered, put back, or deleted.

use std::sync::Arc;

use super::documents::change::{self, Change};
use super::documents::sql::{self, Found};
use super::log::{self, Row};
use super::upkeep::some_rows;
use super::{
    Address, Among, Contest, Document, Draft, Entry, Export, ExportedEntry, HistoryQuery, Holder, Part,
    Place, Profile, SharedMacros, StoreError, Tables, TurnOrder, UserId, limits,
};

/// Forgetting takes no document's lock, so it starts over if one changes under it.
const TRIES_TO_FORGET: usize = 5;

/// The changes that take one person out of every document.
#[derive(Default)]
struct Erasure {
    changes: Vec<Change>,
    documents: Vec<(&'static str, Address)>,
}

impl Tables {
    /// Holds nothing that the person may not see, and so no blind roll.
    pub async fn export(&self, person: UserId) -> Result<Export, StoreError> {
        let mut profiles = sql::holding::<Profile>(&self.database, person).await?;
        let own = profiles.iter().find(|found| found.address == Address::person(person));
        let own = own.map(|found| found.document.clone()).unwrap_or_default();
        // Whether someone has named this person as their own GM is that someone's business.
        profiles.retain(|found| !matches!(found.address.holder, Holder::Person(_)));
        let shared = profiles.iter().map(|Found { address, document, .. }| SharedMacros {
            server: address.server,
            channel: address.in_channel(),
            macros: document.macros_by(person),
        });
        let at_tables = [
            parts(&profiles, person),
            parts(&sql::holding::<TurnOrder>(&self.database, person).await?, person),
            parts(&sql::holding::<Contest>(&self.database, person).await?, person),
        ];
        Ok(Export {
            oddsmith: Export::FORMAT,
            person,
            macros: own.macros_by(person),
            settings: own.settings,
            shared_macros: shared.filter(|shared| !shared.macros.is_empty()).collect(),
            at_tables: at_tables.concat(),
            history: self.exported_history(person).await?,
        })
    }

    /// Commits the profiles and the history together, or nothing.
    pub async fn import(
        &self,
        person: UserId,
        profiles: Vec<Draft<Profile>>,
        history: Vec<ExportedEntry>,
    ) -> Result<(), StoreError> {
        let row = |ExportedEntry { key, server, channel, secrecy, typed, roll }| {
            let entry =
                Entry { key, place: Place { server, channel }, person, secrecy, typed, roll, card: None };
            Ok(Arc::new(Row { imported: true, ..Row::new(&entry)? }))
        };
        let rows = history.into_iter().map(row).collect::<Result<Vec<_>, StoreError>>()?;
        // An entry that is still waiting must get there before its copy from the file does.
        self.flush().await?;
        let mut steps = log::sql::append(self.database.backend(), &rows)?;
        steps.push(log::sql::trim_imports(person));
        self.commit_together(profiles, steps).await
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
        self.exhaust(|| some_rows!("DELETE FROM log", "person = $1").bind(person.column())).await?;
        // Other people's entries that still wait must be in the store to be searched.
        self.flush().await?;
        self.erase_as_personal_gm(person).await?;
        self.database.wipe_journal().await;
        Ok(())
    }

    async fn erase_from_documents(&self, person: UserId) -> Result<(), StoreError> {
        let mut erasure = Erasure::default();
        self.plan_erasure::<Profile>(person, &mut erasure).await?;
        self.plan_erasure::<TurnOrder>(person, &mut erasure).await?;
        self.plan_erasure::<Contest>(person, &mut erasure).await?;
        let erased = self.database.write(change::steps(self.database.backend(), &erasure.changes)?).await;
        if !matches!(erased, Err(StoreError::Unavailable | StoreError::Broken)) {
            erasure.documents.into_iter().for_each(|(kind, address)| self.memory.discard(kind, address));
        }
        erased.map(drop)
    }

    async fn plan_erasure<D: Document>(
        &self,
        person: UserId,
        erasure: &mut Erasure,
    ) -> Result<(), StoreError> {
        for Found { address, version, document } in sql::holding::<D>(&self.database, person).await? {
            let left = document.forget(person).filter(|_| address.holder != Holder::Person(person));
            erasure.changes.push(Change::new(address, Some(version), left.as_ref())?);
            erasure.documents.push((D::KIND, address));
        }
        Ok(())
    }

    async fn exported_history(&self, person: UserId) -> Result<Vec<ExportedEntry>, StoreError> {
        let most = limits::ENTRIES_IN_AN_EXPORT;
        let query = HistoryQuery { among: Among::Person(person), viewer: Some(person), since: None, most };
        let exported = |row: Arc<Row>| {
            let Entry { key, place: Place { server, channel }, secrecy, typed, roll, .. } = row.entry()?;
            Ok(ExportedEntry { key, server, channel, secrecy, typed, roll })
        };
        self.rows(query, Row::says_something).await?.into_iter().map(exported).collect()
    }
}

fn parts<D: Document>(documents: &[Found<D>], person: UserId) -> Vec<Part> {
    let part = |Found { address, document, .. }: &Found<D>| Part {
        kind: D::KIND.to_owned(),
        server: address.server,
        channel: address.in_channel(),
        data: document.export(person),
    };
    documents.iter().map(part).filter(|part| !part.data.is_null()).collect()
}
