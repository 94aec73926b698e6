//! The cache of documents in use, each with its lock. No guard of the map outlives a function here, so it cannot
//! deadlock.

use std::any::Any;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use dashmap::DashMap;

use super::{Address, Document, Holder};
use crate::store::{ServerId, StoreError, limits};

/// What an empty slot costs, with its lock and its place in the map.
const SLOT_BYTES: usize = 352;
/// A document takes about this many times the room of its JSON.
const BYTES_PER_JSON_BYTE: usize = 4;
/// The growth between two evictions, and so the most that `MEMORY_BYTES` is overrun by.
const EVICT_EVERY_BYTES: usize = 1 << 20;

#[derive(Default)]
pub struct Cache {
    slots: DashMap<(&'static str, Holder), Arc<Slot>>,
    grown: AtomicUsize,
}

pub struct Slot {
    /// Held for the whole of a change. Readers do not take it, so that a roll never waits for a commit.
    pub lock: Arc<tokio::sync::Mutex<LastCheck>>,
    server: Option<ServerId>,
    state: Mutex<SlotState>,
}

/// What the last holder of a document's lock learnt from the database. Those who were queued for the lock reuse it.
#[derive(Clone, Copy, Default)]
pub enum LastCheck {
    #[default]
    Nothing,
    /// The answer to a statement that was sent after `asked`. No version means no document.
    Confirmed {
        version: Option<i64>,
        asked: Instant,
    },
    Failed {
        error: StoreError,
        at: Instant,
    },
}

impl LastCheck {
    pub fn of(outcome: Result<Option<i64>, StoreError>, asked: Instant) -> Self {
        match outcome {
            Ok(version) => Self::Confirmed { version, asked },
            Err(error @ (StoreError::Unavailable | StoreError::Broken)) => {
                Self::Failed { error, at: Instant::now() }
            }
            Err(StoreError::Uncertain) => Self::Failed { error: StoreError::Unavailable, at: Instant::now() },
            Err(_) => Self::Nothing,
        }
    }
}

struct SlotState {
    cached: Cached,
    used: Instant,
}

#[derive(Clone)]
pub enum Cached {
    Unknown,
    Absent,
    Present { document: Arc<dyn Any + Send + Sync>, version: i64, bytes: usize },
}

impl Cached {
    pub fn present<D: Document>(document: D, version: i64, json_bytes: usize) -> Self {
        Self::Present { document: Arc::new(document), version, bytes: json_bytes * BYTES_PER_JSON_BYTE }
    }

    pub fn document<D: Document>(&self) -> Option<Arc<D>> {
        let Self::Present { document, .. } = self else { return None };
        Arc::clone(document).downcast().ok()
    }

    pub fn version(&self) -> Option<i64> {
        if let Self::Present { version, .. } = self { Some(*version) } else { None }
    }

    pub fn is_at(&self, version: Option<i64>) -> bool {
        !matches!(self, Self::Unknown) && self.version() == version
    }

    fn bytes(&self) -> usize {
        if let Self::Present { bytes, .. } = self { *bytes } else { 0 }
    }
}

impl Slot {
    pub fn cached(&self) -> Cached {
        let mut state = self.state();
        state.used = Instant::now();
        state.cached.clone()
    }

    fn state(&self) -> MutexGuard<'_, SlotState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Cache {
    pub fn slot(&self, kind: &'static str, address: Address) -> Arc<Slot> {
        let mut added = 0;
        let empty = || {
            added = SLOT_BYTES;
            let state = Mutex::new(SlotState { cached: Cached::Unknown, used: Instant::now() });
            Arc::new(Slot { lock: Arc::default(), server: address.server, state })
        };
        let slot = Arc::clone(&self.slots.entry((kind, address.holder)).or_insert_with(empty));
        self.grow(added);
        slot
    }

    pub fn put(&self, slot: &Slot, cached: Cached) {
        let bytes = cached.bytes();
        let before = std::mem::replace(&mut slot.state().cached, cached);
        self.grow(bytes.saturating_sub(before.bytes()));
    }

    /// Drops the cached copy of a document that was changed without its lock.
    pub fn discard(&self, kind: &'static str, address: Address) {
        if let Some(slot) = self.slots.get(&(kind, address.holder)) {
            slot.state().cached = Cached::Unknown;
        }
    }

    pub fn discard_server(&self, server: ServerId) {
        for slot in self.slots.iter().filter(|slot| slot.server == Some(server)) {
            slot.state().cached = Cached::Unknown;
        }
    }

    /// Drops what has been idle, then what has been unused longest until the rest fit.
    pub fn evict(&self, now: Instant) {
        let weigh = |slot: &Slot| {
            let state = slot.state();
            (state.used, SLOT_BYTES + state.cached.bytes())
        };
        let mut weights: Vec<(Instant, usize)> = self.slots.iter().map(|slot| weigh(&slot)).collect();
        weights.sort_unstable_by(|first, second| second.cmp(first));
        let mut total = 0;
        let first_to_go = weights.into_iter().find(|(used, bytes)| {
            total += bytes;
            total > limits::MEMORY_BYTES || now.duration_since(*used) >= limits::IDLE_TIME
        });
        if let Some((cut, _)) = first_to_go {
            // A slot that someone holds must stay, or a second lock would be made for its document.
            self.slots.retain(|_, slot| Arc::strong_count(slot) > 1 || slot.state().used > cut);
        }
    }

    #[cfg(test)]
    pub fn bytes(&self) -> usize {
        self.slots.iter().map(|slot| SLOT_BYTES + slot.state().cached.bytes()).sum()
    }

    fn grow(&self, bytes: usize) {
        let before = self.grown.fetch_add(bytes, Ordering::Relaxed);
        if before / EVICT_EVERY_BYTES != before.wrapping_add(bytes) / EVICT_EVERY_BYTES {
            self.evict(Instant::now());
        }
    }
}
