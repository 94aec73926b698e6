//! Reads documents of several kinds in one query, and falls back to the cache if that fails.

use std::marker::PhantomData;
use std::ops::Range;
use std::sync::Arc;

use super::cache::{Cached, Slot};
use super::loader::Wanted;
use super::sql::DocumentRow;
use super::{Address, Document, Freshness};
use crate::store::{Store, StoreError};

pub struct Batch<'a> {
    store: &'a Store,
    wanted: Vec<Wanted>,
    slots: Vec<(Arc<Slot>, Cached)>,
}

/// Where some documents are in a batch.
pub struct Ticket<D>(Range<usize>, PhantomData<fn() -> D>);

pub struct LoadedBatch<'a> {
    store: &'a Store,
    slots: Vec<(Arc<Slot>, Cached)>,
    rows: Result<Vec<Option<Arc<DocumentRow>>>, StoreError>,
    /// The worst of what has been taken.
    pub freshness: Freshness,
    /// Why it is not current.
    pub error: Option<StoreError>,
}

impl Store {
    pub(in crate::store) fn batch(&self) -> Batch<'_> {
        Batch { store: self, wanted: Vec::new(), slots: Vec::new() }
    }
}

impl<'a> Batch<'a> {
    pub fn want<D: Document>(&mut self, addresses: &[Address]) -> Ticket<D> {
        let start = self.slots.len();
        for address in addresses {
            let slot = self.store.cache.slot(D::KIND, *address);
            let known = slot.cached();
            self.wanted.push((address.name(D::KIND), known.version()));
            self.slots.push((slot, known));
        }
        Ticket(start..self.slots.len(), PhantomData)
    }

    pub async fn load(self) -> LoadedBatch<'a> {
        let Self { store, wanted, slots } = self;
        let rows = store.loader.load(wanted).await;
        LoadedBatch { store, slots, rows, freshness: Freshness::Current, error: None }
    }
}

impl LoadedBatch<'_> {
    /// One for each address.
    pub fn take<D: Document>(&mut self, Ticket(places, _): Ticket<D>) -> Vec<Option<Arc<D>>> {
        let document = |place: usize| {
            let (slot, known) = &self.slots[place];
            let row = self.rows.as_ref().map(|rows| rows[place].as_deref()).map_err(|error| *error);
            let cached = row.and_then(|row| self.store.update::<D>(slot, known.clone(), row));
            let cached = cached.unwrap_or_else(|error| {
                let last = slot.cached();
                let is_partial = self.freshness == Freshness::Partial || matches!(last, Cached::Unknown);
                self.freshness = if is_partial { Freshness::Partial } else { Freshness::LastKnown };
                self.error = Some(error);
                last
            });
            cached.document()
        };
        places.map(document).collect()
    }
}
