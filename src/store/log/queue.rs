//! The queue of log entries, which are written in batches so that no roll waits for the disk.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::sleep;
use tracing::warn;

use super::{LogRow, sql};
use crate::store::connect::Backend;
use crate::store::{Key, Store, StoreError, limits};

/// Kept small, since other writes can only run between batches.
const ROWS_IN_A_SQLITE_BATCH: usize = 512;
/// A batch takes up to four round trips, whatever its size, and other changes have connections of their own.
const ROWS_IN_A_POSTGRES_BATCH: usize = 2_048;
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(1);

/// A row leaves the queue only once it is committed, so reading the queue and then the database misses none.
#[derive(Default)]
pub struct Queue {
    waiting: Mutex<Waiting>,
    arrival: Notify,
    /// Held while a batch is being written, and while rows are discarded that a batch could bring back.
    lock: tokio::sync::Mutex<()>,
}

#[derive(Default)]
struct Waiting {
    rows: BTreeMap<Key, Arc<LogRow>>,
    bytes: usize,
    /// The rows dropped since the last batch was written.
    lost: usize,
}

impl Waiting {
    fn remove(&mut self, key: Key) {
        self.bytes -= self.rows.remove(&key).map_or(0, |row| row.bytes());
    }
}

impl Queue {
    pub fn push(&self, row: LogRow) {
        let mut waiting = self.waiting();
        waiting.remove(row.key);
        waiting.bytes += row.bytes();
        waiting.rows.insert(row.key, Arc::new(row));
        while waiting.bytes > limits::QUEUE_BYTES {
            let Some(&oldest) = waiting.rows.keys().next() else { break };
            waiting.remove(oldest);
            waiting.lost += 1;
            if waiting.lost == 1 {
                warn!("the queue for the store is full, so the oldest history is being lost");
            }
        }
        self.arrival.notify_one();
    }

    pub fn len(&self) -> usize {
        self.waiting().rows.len()
    }

    pub fn get(&self, key: Key) -> Option<Arc<LogRow>> {
        self.waiting().rows.get(&key).cloned()
    }

    pub fn matching(&self, wanted: impl Fn(&LogRow) -> bool) -> Vec<Arc<LogRow>> {
        self.waiting().rows.values().filter(|row| wanted(row)).cloned().collect()
    }

    /// Once it returns, no batch is left that could write those rows.
    pub async fn discard(&self, unwanted: impl Fn(&LogRow) -> bool) {
        let _guard = self.lock.lock().await;
        self.remove(&self.matching(unwanted));
    }

    fn remove(&self, rows: &[Arc<LogRow>]) {
        let mut waiting = self.waiting();
        rows.iter().for_each(|row| waiting.remove(row.key));
    }

    fn waiting(&self) -> MutexGuard<'_, Waiting> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store {
    /// Writes every queued entry.
    pub async fn flush(&self) -> Result<(), StoreError> {
        while self.write_batch().await? == self.rows_in_a_batch() {}
        Ok(())
    }

    pub(in crate::store) async fn write_batches(self) {
        loop {
            self.queue.arrival.notified().await;
            sleep(limits::BATCH_TIME).await;
            while self.flush().await.is_err() {
                sleep(PAUSE_AFTER_FAILURE).await;
            }
        }
    }

    fn rows_in_a_batch(&self) -> usize {
        if self.database.backend() == Backend::Postgres {
            ROWS_IN_A_POSTGRES_BATCH
        } else {
            ROWS_IN_A_SQLITE_BATCH
        }
    }

    async fn write_batch(&self) -> Result<usize, StoreError> {
        let _guard = self.queue.lock.lock().await;
        let batch: Vec<Arc<LogRow>> =
            self.queue.waiting().rows.values().take(self.rows_in_a_batch()).cloned().collect();
        if !batch.is_empty() {
            self.database.write(sql::append(self.database.backend(), &batch)?).await?;
            self.queue.remove(&batch);
            match std::mem::take(&mut self.queue.waiting().lost) {
                0 => {}
                lost => warn!("{lost} entries of history were lost while the queue for the store was full"),
            }
        }
        Ok(batch.len())
    }
}
