//! Whether the store's latest read, or its latest write, went through.

use std::sync::{Mutex, MutexGuard, PoisonError};

use tracing::{error, info, warn};

use super::{StoreError, StoreFault};

/// Logs a failure when it starts, when its cause changes and when it ends, not for each roll in between.
pub struct Health {
    doing: &'static str,
    fault: Mutex<Option<StoreFault>>,
}

impl Health {
    pub fn of(doing: &'static str) -> Self {
        Self { doing, fault: Mutex::default() }
    }

    pub fn fault(&self) -> Option<StoreFault> {
        self.latest().clone()
    }

    pub fn error(&self) -> Option<StoreError> {
        self.latest().as_ref().map(StoreFault::error)
    }

    pub fn fail(&self, fault: &StoreFault) -> StoreError {
        let is_new = self.latest().replace(fault.clone()).as_ref() != Some(fault);
        match (is_new, fault.is_transient()) {
            (true, true) => warn!("cannot {} the store: {fault}", self.doing),
            (true, false) => error!("cannot {} the store: {fault}", self.doing),
            (false, _) => {}
        }
        fault.error()
    }

    pub fn recover(&self) {
        if self.latest().take().is_some() {
            info!("can {} the store again", self.doing);
        }
    }

    fn latest(&self) -> MutexGuard<'_, Option<StoreFault>> {
        self.fault.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
