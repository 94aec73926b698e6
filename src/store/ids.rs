//! The ids of people, places and log entries, and how the store writes them.

use std::fmt;
use std::num::{NonZeroU64, ParseIntError};
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use crate::wording::{Message, message};

/// In JSON an id is a string, as Discord has it: many readers round a number of this size.
macro_rules! discord_id {
    ($name:ident) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(into = "String", try_from = "String")]
        pub struct $name(pub u64);

        impl $name {
            pub(super) fn column(self) -> i64 {
                self.0.cast_signed()
            }

            pub(super) fn from_column(column: i64) -> Option<Self> {
                (column != 0).then(|| Self(column.cast_unsigned()))
            }
        }

        impl From<$name> for String {
            fn from(id: $name) -> String {
                id.0.to_string()
            }
        }

        impl TryFrom<String> for $name {
            type Error = Message;

            fn try_from(text: String) -> Result<Self, Message> {
                let id: Result<NonZeroU64, ParseIntError> = text.parse();
                id.map(|id| Self(id.get())).map_err(|_| message!("store-expected-id"))
            }
        }
    };
}

discord_id!(UserId);
discord_id!(ChannelId);
discord_id!(ServerId);

/// A channel, a thread or a direct message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub server: Option<ServerId>,
    pub channel: ChannelId,
}

impl Place {
    pub(super) fn server_column(self) -> i64 {
        self.server.map_or(0, ServerId::column)
    }
}

/// Identifies a log entry or a contest: the time that it was made, then 64 random bits so that it cannot be guessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Key {
    pub(super) at: i64,
    pub(super) salt: i64,
}

impl Key {
    pub(super) const LAST: Self = Self { at: i64::MAX, salt: i64::MAX };

    /// Later than every key that this process has made.
    pub fn new() -> Self {
        static LATEST: AtomicI64 = AtomicI64::new(0);
        LATEST.fetch_max(micros(SystemTime::now()), Ordering::Relaxed);
        Self { at: LATEST.fetch_add(1, Ordering::Relaxed), salt: rand::random() }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let bits = u128::from_str_radix(text, 16).ok()?;
        Some(Self { at: i64::try_from(bits >> 64).ok()?, salt: bits as i64 })
    }

    pub fn time(self) -> SystemTime {
        UNIX_EPOCH.checked_add(Duration::from_micros(self.at.unsigned_abs())).unwrap_or(UNIX_EPOCH)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:016x}{:016x}", self.at, self.salt)
    }
}

impl From<Key> for String {
    fn from(key: Key) -> String {
        key.to_string()
    }
}

impl TryFrom<String> for Key {
    type Error = Message;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or_else(|| message!("store-expected-key"))
    }
}

/// A time as the store writes it.
pub(super) fn micros(time: SystemTime) -> i64 {
    time.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_micros().try_into().unwrap_or(i64::MAX))
}
