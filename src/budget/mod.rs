//! Budgets for work and memory. Work is counted and not timed, so a line always gets the same kind of answer.

mod room;

pub use room::Room;

use crate::notation::{Error, ErrorKind, Excess};
use crate::wording::message;

/// Work is counted in units of about a nanosecond on an ordinary core.
pub const MILLISECOND: u64 = 1_000_000;

/// The most that one computation may have in memory at once, unless it sets a limit of its own.
const MEMORY_BYTES: u64 = 48 << 20;

/// A quick attempt gets far less, since many of them can run alongside one full computation.
const QUICK_MEMORY_BYTES: u64 = 6 << 20;
const QUICK_WORK: u64 = 60 * MILLISECOND;

/// How long a caller is prepared to wait.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    /// Give up with [`ErrorKind::Slow`] where the answer would not feel instant. Any answer given is the
    /// one that `Full` would give.
    Quick,
    #[default]
    Full,
}

/// What the earlier steps of a command have used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spent {
    pub work: u64,
    /// The bytes that are still held.
    pub bytes: u64,
}

#[derive(Debug)]
pub struct Budget {
    /// What the method now running may still spend.
    left: u64,
    /// The work, over all methods, past which a quick attempt gives up as slow.
    slow_work: u64,
    memory: u64,
    /// The bytes past which a quick attempt gives up as slow.
    slow_bytes: u64,
    spent: Spent,
}

impl Budget {
    pub fn new(pace: Pace, work: u64) -> Self {
        let (slow_work, slow_bytes) = match pace {
            Pace::Quick => (QUICK_WORK, QUICK_MEMORY_BYTES),
            Pace::Full => (u64::MAX, u64::MAX),
        };
        Self { left: work, slow_work, memory: MEMORY_BYTES, slow_bytes, spent: Spent::default() }
    }

    pub fn with_memory(self, bytes: u64) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Continues from an earlier step of the same command, whose work and memory still count.
    pub fn after(self, spent: Spent) -> Self {
        Self { spent, ..self }
    }

    pub fn spent(&self) -> Spent {
        self.spent
    }

    /// Starts another method, with its own allowance of work.
    pub fn renew(&mut self, work: u64) {
        self.left = work;
    }

    pub fn left(&self) -> u64 {
        self.left
    }

    /// The most work that `charge` would accept.
    pub fn affordable(&self) -> u64 {
        self.left.min(self.slow_work.saturating_sub(self.spent.work))
    }

    /// Pays for work before it is done. A refusal costs nothing, so cheaper work can still follow.
    #[inline]
    pub fn charge(&mut self, work: u64) -> Result<(), Error> {
        if work > self.left || self.spent.work + work > self.slow_work {
            return Err(self.refusal(work));
        }
        self.left -= work;
        self.spent.work += work;
        #[cfg(any(feature = "fuzzing", all(test, feature = "bot")))]
        COUNTED.set(COUNTED.get() + work);
        Ok(())
    }

    /// Pays for an estimate, which may be far beyond what an integer holds.
    pub fn charge_estimate(&mut self, work: f64) -> Result<(), Error> {
        self.charge(work as u64)
    }

    /// Counts work that another budget paid for, since the caller waits for that too.
    pub fn wait_for(&mut self, work: u64) -> Result<(), Error> {
        self.spent.work += work;
        if self.spent.work > self.slow_work { Err(slow()) } else { Ok(()) }
    }

    /// Checks that `bytes` more would fit beside all that is held, and every [`Room`].
    #[inline]
    pub fn fits(&self, bytes: f64) -> Result<(), Error> {
        match (self.spent.bytes + Room::taken()) as f64 + bytes {
            all if all > self.memory as f64 => Err(too_large()),
            all if all > self.slow_bytes as f64 => Err(slow()),
            _ => Ok(()),
        }
    }

    /// The bytes that can still be held, which are the same at either pace.
    pub fn spare_bytes(&self) -> u64 {
        self.memory.saturating_sub(self.spent.bytes)
    }

    /// Pays for memory that stays in use until it is released.
    pub fn hold(&mut self, bytes: u64) -> Result<(), Error> {
        self.fits(bytes as f64)?;
        self.spent.bytes += bytes;
        Ok(())
    }

    pub fn release(&mut self, bytes: u64) {
        self.spent.bytes = self.spent.bytes.saturating_sub(bytes);
    }

    #[cold]
    fn refusal(&self, work: u64) -> Error {
        if work > self.left { too_much() } else { slow() }
    }
}

#[cfg(any(feature = "fuzzing", all(test, feature = "bot")))]
thread_local! {
    static COUNTED: std::cell::Cell<u64> = const { std::cell::Cell::new(0) };
}

/// All the work that any budget has paid for on this thread.
#[cfg(any(feature = "fuzzing", all(test, feature = "bot")))]
pub fn counted() -> u64 {
    COUNTED.get()
}

#[cold]
fn slow() -> Error {
    Error::of_kind(ErrorKind::Slow, message!("budget-slow"))
}

#[cold]
pub fn too_much() -> Error {
    let message = message!("budget-too-much-work");
    Error::of_kind(ErrorKind::Limit(Excess::Work), message).with_hint(message!("budget-too-much-work-hint"))
}

#[cold]
pub fn too_large() -> Error {
    Error::of_kind(ErrorKind::Limit(Excess::Work), message!("budget-too-much-memory"))
        .with_hint(message!("budget-too-much-memory-hint"))
}
