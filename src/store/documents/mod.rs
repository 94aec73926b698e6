//! State that is changed in place: a scope's settings and macros, a turn order, a contest.
//!
//! The copy in memory is used only once the store has said that its version is still the latest, since a
//! person's data, and so whatever they are part of, can be changed through another process.

mod address;
pub(super) mod change;
mod loader;
mod memory;
pub(super) mod sql;

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::OwnedMutexGuard;

use super::statement::Step;
use super::{StoreError, Tables, UserId};
pub use address::{Address, Holder};
use change::Change;
pub(super) use loader::Loader;
pub(super) use memory::Memory;
use memory::{Handover, Held, Slot};

/// A stored type. Its JSON is a released format: add fields with `#[serde(default)]`, and rename none.
pub trait Document: Serialize + DeserializeOwned + Clone + Send + Sync + 'static {
    const KIND: &'static str;
    /// Raised when an older version could misread the JSON. That version then leaves the document alone.
    const FORMAT: u32;
    /// From its last change. Without one it stays until it is deleted.
    const LIFETIME: Option<Duration>;

    /// Everyone that it holds something of.
    fn people(&self) -> Vec<UserId>;

    /// What it holds of one person, and nothing that they may not see.
    fn export(&self, person: UserId) -> serde_json::Value;

    /// What is left without that person, if anything is.
    fn forget(self, person: UserId) -> Option<Self>;
}

/// A document being changed, under its lock. Dropping it changes nothing.
pub struct Draft<D> {
    /// None if there is none yet, or to delete it.
    pub document: Option<D>,
    address: Address,
    version: Option<i64>,
    tables: Tables,
    slot: Arc<Slot>,
    turn: OwnedMutexGuard<Handover>,
}

/// Documents that were read together.
pub(super) struct Fetched<D> {
    /// One for each address.
    pub documents: Vec<Option<Arc<D>>>,
    pub freshness: Freshness,
    /// Why they are not current.
    pub error: Option<StoreError>,
}

/// How far what was read can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Freshness {
    Current,
    /// The store is down, and this is how things last stood.
    LastKnown,
    /// The store is down, and some of it was never loaded.
    Partial,
}

impl Tables {
    pub async fn read<D: Document>(&self, address: Address) -> Result<Option<Arc<D>>, StoreError> {
        let slot = self.memory.slot(D::KIND, address);
        Ok(self.refresh::<D>(&[(address, slot)]).await?[0].document())
    }

    /// Waits for those who are ahead, in order of arrival.
    pub async fn draft<D: Document>(&self, address: Address) -> Result<Draft<D>, StoreError> {
        let slot = self.memory.slot(D::KIND, address);
        let arrived = Instant::now();
        let mut turn = Arc::clone(&slot.turn).lock_owned().await;
        let held = match (*turn, slot.held()) {
            // Otherwise each in the queue would wait for a stalled store in turn, long past their deadlines.
            (Handover::Failed { error, at }, _) if at > arrived => return Err(error),
            // The store has confirmed this version since the caller came, which is all that a read would show.
            (Handover::Confirmed { version, asked }, held) if asked > arrived && held.is_at(version) => held,
            _ => {
                let asked = Instant::now();
                let read =
                    self.refresh::<D>(&[(address, Arc::clone(&slot))]).await.map(|mut all| all.remove(0));
                *turn = Handover::of(read.as_ref().map(Held::version).map_err(|error| *error), asked);
                read?
            }
        };
        let document = held.document::<D>().map(Arc::unwrap_or_clone);
        Ok(Draft { document, address, version: held.version(), tables: self.clone(), slot, turn })
    }

    /// One transaction for the drafts and for `more`.
    pub(super) async fn commit_together<D: Document>(
        &self,
        drafts: Vec<Draft<D>>,
        more: Vec<Step>,
    ) -> Result<(), StoreError> {
        let change = |draft: &Draft<D>| Change::new(draft.address, draft.version, draft.document.as_ref());
        let changes = drafts.iter().map(change).collect::<Result<Vec<_>, _>>()?;
        let mut steps = change::steps(self.database.backend(), &changes)?;
        steps.extend(more);
        let asked = Instant::now();
        let written = self.database.write(steps).await;
        for (mut draft, change) in
            drafts.into_iter().zip(changes).filter(|(_, change)| change.does_something())
        {
            let present = |document| Held::present(document, change.version, change.bytes());
            let held = draft.document.map_or(Held::Absent, present);
            *draft.turn = Handover::of(written.map(|_| held.version()), asked);
            if written.is_ok() {
                self.memory.put(&draft.slot, held);
            }
        }
        written.map(drop)
    }

    /// One query for them all, or else what is in memory.
    pub(super) async fn fetch<D: Document>(&self, addresses: &[Address]) -> Fetched<D> {
        let slots: Vec<_> =
            addresses.iter().map(|address| (*address, self.memory.slot(D::KIND, *address))).collect();
        let refreshed = self.refresh::<D>(&slots).await;
        let error = refreshed.as_ref().err().copied();
        let (held, freshness) = match refreshed {
            Ok(held) => (held, Freshness::Current),
            Err(_) => {
                let held: Vec<Held> = slots.iter().map(|(_, slot)| slot.held()).collect();
                let partial = held.iter().any(|held| matches!(held, Held::Unknown));
                (held, if partial { Freshness::Partial } else { Freshness::LastKnown })
            }
        };
        Fetched { documents: held.iter().map(Held::document).collect(), freshness, error }
    }

    async fn refresh<D: Document>(&self, slots: &[(Address, Arc<Slot>)]) -> Result<Vec<Held>, StoreError> {
        let known: Vec<Held> = slots.iter().map(|(_, slot)| slot.held()).collect();
        let wanted =
            slots.iter().zip(&known).map(|((address, _), held)| (address.name(D::KIND), held.version()));
        let rows = self.loader.load(wanted.collect()).await?;
        let update = |slot: &Slot, known: Held, row: Option<Arc<sql::Loaded>>| {
            let held = match row {
                Some(row) if Some(row.version) == known.version() => return Ok(known),
                Some(row) => Held::present(row.decode::<D>()?, row.version, row.body.len()),
                None => Held::Absent,
            };
            self.memory.put(slot, held.clone());
            Ok(held)
        };
        slots.iter().zip(known).zip(rows).map(|(((_, slot), known), row)| update(slot, known, row)).collect()
    }
}

impl<D: Document> Draft<D> {
    /// Returns once the change is in the store.
    pub async fn commit(self) -> Result<(), StoreError> {
        self.tables.clone().commit_together(vec![self], Vec::new()).await
    }
}
