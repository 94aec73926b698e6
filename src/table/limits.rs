//! How much is remembered, and for how long. Past a limit the oldest goes first.

use std::time::Duration;

pub const LIFETIME_DAYS: u64 = 30;
pub const LIFETIME: Duration = Duration::from_secs(LIFETIME_DAYS * 24 * 60 * 60);

/// The replies in one channel whose buttons still work.
pub const CARDS_IN_A_CHANNEL: usize = 1_000;
pub const LINES_IN_A_CHANNEL: usize = 100;

/// Cards and lines over all channels: about 30 MB of ordinary lines.
pub const ENTRIES_IN_ALL: usize = 100_000;

/// The writes between two checks of `LIFETIME` and `ENTRIES_IN_ALL`, and so the most that the latter is overrun by.
pub const TIDY_EVERY: usize = 1_000;
