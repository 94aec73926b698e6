//! Limits the requests in flight, and with them the refusals that Discord holds against an address.
//!
//! Discord blocks an address that gets 10,000 answers of 401, 403 or 429 in ten minutes. A request that gets
//! one does not give its slot back at once: such slots return one by one, four a second. Ten minutes can
//! therefore bring no more than `MOST_SLOTS` + 2,400 of them, and the bot is back as soon as Discord relents.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, sleep_until, timeout_at};
use tracing::warn;

/// Each takes a socket. They carry 1,000 replies a second while Discord takes two seconds over each.
const MOST_SLOTS: u64 = 2_048;
/// Open files kept free for the gateway, the store and so on.
const OTHER_FILES: u64 = 256;
const BETWEEN_RETURNS: Duration = Duration::from_millis(250);

pub struct Slots {
    free: Arc<Semaphore>,
    total: usize,
    /// When the last of the slots that are held back returns.
    held_until: Mutex<Instant>,
}

pub struct Slot(OwnedSemaphorePermit);

impl Slots {
    /// Raises the process's limit on open files, which is often 1,024, as far as it may.
    pub fn new() -> Slots {
        let files = rlimit::increase_nofile_limit(MOST_SLOTS + OTHER_FILES).unwrap_or(2 * OTHER_FILES);
        let total = files.saturating_sub(OTHER_FILES).max(files / 2).min(MOST_SLOTS);
        if total < MOST_SLOTS {
            warn!("the limit of {files} open files allows only {total} requests to Discord at once");
        }
        let total = total as usize;
        Slots { free: Arc::new(Semaphore::new(total)), total, held_until: Mutex::new(Instant::now()) }
    }

    /// Gives up at `latest`, so that a request that is too late does not delay those behind it.
    pub async fn take(&self, latest: Instant) -> Option<Slot> {
        timeout_at(latest, Arc::clone(&self.free).acquire_owned()).await.ok()?.ok().map(Slot)
    }

    /// Whether there are enough free slots to send a duplicate of a slow request.
    pub fn has_plenty(&self) -> bool {
        self.free.available_permits() > self.total / 2
    }

    pub fn hold_back(&self, Slot(permit): Slot) {
        let (now, mut held_until) =
            (Instant::now(), self.held_until.lock().unwrap_or_else(PoisonError::into_inner));
        let returns = held_until.max(now) + BETWEEN_RETURNS;
        let half_gone = now + BETWEEN_RETURNS * (self.total / 2) as u32;
        if (*held_until..returns).contains(&half_gone) {
            warn!(
                "Discord keeps answering 401, 403 or 429, so the bot is slowing down to avoid being blocked"
            );
        }
        *held_until = returns;
        tokio::spawn(async move {
            sleep_until(returns).await;
            drop(permit);
        });
    }
}
