//! Sends the changes to one message in order, so that it never ends up showing an older state.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use serenity::all::MessageId;
use tokio::sync::OwnedMutexGuard;
use tokio::task::unconstrained;

/// It is fair: first come, first served.
type Lock = tokio::sync::Mutex<()>;

pub type EditTurn = BoxFuture<'static, OwnedMutexGuard<()>>;

#[derive(Default)]
pub struct Edits(Mutex<HashMap<MessageId, Weak<Lock>>>);

impl Edits {
    /// Takes a place in the message's queue at once, and not when it is first awaited. The message is then the
    /// caller's to change until the guard is dropped.
    pub fn join(&self, message: MessageId) -> EditTurn {
        let mut turn = unconstrained(self.lock_of(message).lock_owned()).boxed();
        match (&mut turn).now_or_never() {
            Some(guard) => std::future::ready(guard).boxed(),
            None => turn,
        }
    }

    fn lock_of(&self, message: MessageId) -> Arc<Lock> {
        let mut locks = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        locks.retain(|_, lock| lock.strong_count() > 0);
        let lock = locks.get(&message).and_then(Weak::upgrade).unwrap_or_default();
        locks.insert(message, Arc::downgrade(&lock));
        lock
    }
}
