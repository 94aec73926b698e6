//! Memory that is counted for exactly as long as it lives.

use std::cell::Cell;
use std::marker::PhantomData;

thread_local! {
    static TAKEN: Cell<u64> = const { Cell::new(0) };
    static TURNOVER: Cell<u64> = const { Cell::new(0) };
}

/// Accounts for the memory of the value that owns it. Every budget on the thread counts these bytes until it
/// is dropped, so no intermediate result is overlooked. It must not outlive the computation that made it.
#[derive(Debug, Default)]
pub struct Room {
    bytes: u64,
    /// The count is one thread's, so a room must not move to another.
    thread: PhantomData<*const ()>,
}

impl Room {
    #[inline]
    pub fn new(bytes: u64) -> Self {
        let mut room = Self::default();
        room.grow(bytes);
        room
    }

    #[inline]
    pub fn grow(&mut self, bytes: u64) {
        self.bytes += bytes;
        TAKEN.set(TAKEN.get() + bytes);
        TURNOVER.set(TURNOVER.get() + bytes);
    }

    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    /// The bytes of every room on this thread.
    #[inline]
    pub(super) fn taken() -> u64 {
        TAKEN.get()
    }

    /// The bytes ever reserved on this thread, freed or not. This measures work that is mostly building and copying.
    pub fn turnover() -> u64 {
        TURNOVER.get()
    }
}

impl Clone for Room {
    fn clone(&self) -> Self {
        Self::new(self.bytes)
    }
}

impl Drop for Room {
    #[inline]
    fn drop(&mut self) {
        TAKEN.set(TAKEN.get() - self.bytes);
    }
}
