//! State that is changed in place: a scope's settings and macros, a turn order, a contest.
//!
//! A cached copy is used only after the database has confirmed its version, since another process may have changed
//! the document.

mod address;
mod batch;
mod cache;
pub(super) mod change;
pub(super) mod kinds;
mod loader;
pub(super) mod sql;

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::OwnedMutexGuard;

use super::statement::WriteStep;
use super::{Export, Store, StoreError, UserId};
pub use address::{Address, Holder};
pub(super) use cache::Cache;
use cache::{Cached, LastCheck, Slot};
use change::DocumentWrite;
pub(super) use loader::Loader;

/// A stored type. It must be registered in [`kinds`], so that `/data export` and `/data forget` cover it.
///
/// Its JSON is a released format: add fields with `#[serde(default)]`, and rename none.
pub trait Document: kinds::Registered + Serialize + DeserializeOwned + Clone + Send + Sync + 'static {
    const KIND: &'static str;
    /// Raised when an older version could misread the JSON. That version then leaves the document alone.
    const FORMAT: u32;
    /// How long it is kept after its last change. Without a lifetime it stays until it is deleted.
    const LIFETIME: Option<Duration>;

    /// The oldest format that holds all of it, so that an older version can still use what needs nothing new.
    fn format(&self) -> u32 {
        Self::FORMAT
    }

    /// Everyone whose data it holds.
    fn people(&self) -> Vec<UserId>;

    /// Adds the data of the export's person, without anything that they may not see. Most kinds call
    /// [`Export::add_part`].
    fn export(&self, address: Address, export: &mut Export);

    /// The document without that person's data, or none if it should be deleted.
    fn forget(self, person: UserId) -> Option<Self>;
}

/// A document being changed, under its lock. Dropping it changes nothing.
pub struct Draft<D> {
    /// None if there is none yet, or to delete it.
    pub document: Option<D>,
    address: Address,
    version: Option<i64>,
    slot: Arc<Slot>,
    lock: OwnedMutexGuard<LastCheck>,
}

/// A finished draft of any kind. It keeps the document's lock until it is committed or dropped.
pub(super) struct StagedDocument {
    change: DocumentWrite,
    cached: Cached,
    slot: Arc<Slot>,
    lock: OwnedMutexGuard<LastCheck>,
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

impl Store {
    pub async fn read<D: Document>(&self, address: Address) -> Result<Option<Arc<D>>, StoreError> {
        let slot = self.cache.slot(D::KIND, address);
        Ok(self.refresh::<D>(address, &slot).await?.document())
    }

    /// The version that this process last read or wrote, without asking the database.
    pub fn last_known<D: Document>(&self, address: Address) -> Option<Arc<D>> {
        self.cache.slot(D::KIND, address).cached().document()
    }

    /// Locks a document to change it. Callers get the lock in order of arrival.
    pub async fn draft<D: Document>(&self, address: Address) -> Result<Draft<D>, StoreError> {
        let slot = self.cache.slot(D::KIND, address);
        let arrived = Instant::now();
        let mut lock = Arc::clone(&slot.lock).lock_owned().await;
        let cached = match (*lock, slot.cached()) {
            // Otherwise each in the queue would wait for a stalled store in turn, long past their deadlines.
            (LastCheck::Failed { error, at }, _) if at > arrived => return Err(error),
            // The store has confirmed this version since the caller came, which is all that a read would show.
            (LastCheck::Confirmed { version, asked }, cached) if asked > arrived && cached.is_at(version) => {
                cached
            }
            _ => {
                let asked = Instant::now();
                let read = self.refresh::<D>(address, &slot).await;
                *lock = LastCheck::of(read.as_ref().map(Cached::version).map_err(|error| *error), asked);
                read?
            }
        };
        let document = cached.document::<D>().map(Arc::unwrap_or_clone);
        Ok(Draft { document, address, version: cached.version(), slot, lock })
    }

    /// One transaction for the documents and for `more`.
    pub(super) async fn commit_together(
        &self,
        documents: Vec<StagedDocument>,
        more: Vec<WriteStep>,
    ) -> Result<(), StoreError> {
        let mut steps =
            change::steps(self.database.backend(), documents.iter().map(|staged| &staged.change))?;
        steps.extend(more);
        let asked = Instant::now();
        let written = self.database.write(steps).await;
        for mut staged in documents.into_iter().filter(|staged| staged.change.does_something()) {
            *staged.lock = LastCheck::of(written.map(|_| staged.cached.version()), asked);
            if written.is_ok() {
                self.cache.put(&staged.slot, staged.cached);
            }
        }
        written.map(drop)
    }

    async fn refresh<D: Document>(&self, address: Address, slot: &Slot) -> Result<Cached, StoreError> {
        let known = slot.cached();
        let row = self.loader.load(vec![(address.name(D::KIND), known.version())]).await?.pop().flatten();
        self.update::<D>(slot, known, row.as_deref())
    }

    /// Caches what the store said when it was asked about the version in `known`.
    fn update<D: Document>(
        &self,
        slot: &Slot,
        known: Cached,
        row: Option<&sql::DocumentRow>,
    ) -> Result<Cached, StoreError> {
        let cached = match row {
            Some(row) if Some(row.version) == known.version() => return Ok(known),
            Some(row) => Cached::present(row.decode::<D>()?, row.version, row.body.len()),
            None => Cached::Absent,
        };
        self.cache.put(slot, cached.clone());
        Ok(cached)
    }
}

impl<D: Document> Draft<D> {
    pub(super) fn stage(self) -> Result<StagedDocument, StoreError> {
        let Self { document, address, version, slot, lock } = self;
        let change = DocumentWrite::new(address, version, document.as_ref())?;
        let cached = document
            .map_or(Cached::Absent, |document| Cached::present(document, change.version, change.bytes()));
        Ok(StagedDocument { change, cached, slot, lock })
    }
}
