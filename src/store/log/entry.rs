//! What is kept of one answered question, and the row that holds it.

use serde::{Deserialize, Serialize};
use sqlx::Row as _;
use sqlx::any::AnyRow;

use crate::store::{ChannelId, Key, PastRoll, Place, ServerId, StoreError, StoredButtonState, UserId};

/// Raised when an older version could misread an entry's JSON. That version then skips the entry.
pub const FORMAT: i64 = 2;
/// That of an entry whose button has no line in another language.
const ENGLISH_FORMAT: i64 = 1;

/// Who may see a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Secrecy {
    Public,
    /// The roller alone.
    Secret,
    /// The GM and the roller.
    Gm,
    /// The GM alone.
    Blind,
}

/// What a line was used for, so that autocomplete offers it only where it makes sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Usage {
    Dice,
    /// It has odds, but cannot be rolled.
    Sweep,
    /// It has a free name.
    Search,
    Side,
}

/// A line that someone used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecentLine {
    pub usage: Usage,
    pub text: String,
}

/// A roll, with what its roller was called at the time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedRoll {
    pub name: String,
    pub roll: PastRoll,
}

#[derive(Clone, Debug)]
pub struct LogEntry {
    pub key: Key,
    pub place: Place,
    pub person: UserId,
    pub secrecy: Secrecy,
    pub typed: Vec<RecentLine>,
    pub roll: Option<NamedRoll>,
    pub button_state: Option<StoredButtonState>,
}

/// A [`LogEntry`] as the database holds it, with its JSON unparsed.
#[derive(Clone, Debug)]
pub struct LogRow {
    pub key: Key,
    pub place: Place,
    pub person: UserId,
    pub secrecy: Secrecy,
    pub imported: bool,
    pub format: i64,
    pub typed: String,
    pub roll: Option<String>,
    /// In the column `card`, whose name is released.
    pub button_state: Option<String>,
}

impl Secrecy {
    pub(super) fn column(self) -> &'static str {
        match self {
            Self::Public => "public",
            Self::Secret => "secret",
            Self::Gm => "gm",
            Self::Blind => "blind",
        }
    }

    /// A value from a newer version is treated as blind, the most secret.
    fn from_column(column: &str) -> Self {
        let known = [Self::Public, Self::Secret, Self::Gm];
        known.into_iter().find(|secrecy| secrecy.column() == column).unwrap_or(Self::Blind)
    }
}

impl LogRow {
    pub fn new(entry: &LogEntry) -> Result<Self, StoreError> {
        let LogEntry { key, place, person, secrecy, .. } = *entry;
        let has_languages = entry.button_state.as_ref().is_some_and(|state| state.context.has_languages());
        Ok(Self {
            key,
            place,
            person,
            secrecy,
            imported: false,
            format: if has_languages { FORMAT } else { ENGLISH_FORMAT },
            typed: serde_json::to_string(&entry.typed)?,
            roll: entry.roll.as_ref().map(serde_json::to_string).transpose()?,
            button_state: entry.button_state.as_ref().map(serde_json::to_string).transpose()?,
        })
    }

    pub fn read(row: &AnyRow) -> Result<Self, StoreError> {
        let channel = ChannelId::from_column(row.try_get("channel")?).ok_or(StoreError::Unreadable)?;
        Ok(Self {
            key: Key { at: row.try_get("at")?, salt: row.try_get("salt")? },
            place: Place { server: ServerId::from_column(row.try_get("server")?), channel },
            person: UserId::from_column(row.try_get("person")?).ok_or(StoreError::Unreadable)?,
            secrecy: Secrecy::from_column(&row.try_get::<String, _>("secrecy")?),
            imported: row.try_get::<i64, _>("imported")? != 0,
            format: row.try_get("format")?,
            typed: row.try_get("typed")?,
            roll: row.try_get("roll")?,
            button_state: row.try_get("card")?,
        })
    }

    pub fn entry(&self) -> Result<LogEntry, StoreError> {
        let Self { key, place, person, secrecy, .. } = *self;
        if self.format > FORMAT {
            return Err(StoreError::Unreadable);
        }
        Ok(LogEntry {
            key,
            place,
            person,
            secrecy,
            typed: serde_json::from_str(&self.typed)?,
            roll: self.roll.as_deref().map(serde_json::from_str).transpose()?,
            button_state: self.button_state.as_deref().map(serde_json::from_str).transpose()?,
        })
    }

    /// The visibility rule that history, luck, autocomplete and exports share. No viewer means the whole channel.
    pub fn is_visible_to(&self, viewer: Option<UserId>) -> bool {
        match self.secrecy {
            Secrecy::Public if !self.imported => true,
            Secrecy::Public | Secrecy::Secret | Secrecy::Gm => viewer == Some(self.person),
            Secrecy::Blind => false,
        }
    }

    /// False for an entry with only button state, such as a page of help.
    pub fn has_line_or_roll(&self) -> bool {
        self.roll.is_some() || self.has_line()
    }

    pub fn has_line(&self) -> bool {
        self.typed != "[]"
    }

    pub fn bytes(&self) -> usize {
        let texts = [Some(&self.typed), self.roll.as_ref(), self.button_state.as_ref()];
        size_of::<Self>() + texts.into_iter().flatten().map(String::capacity).sum::<usize>()
    }
}
