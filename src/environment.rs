//! Reads environment variables, without the quotes and spaces that get pasted around them.

use std::ffi::OsString;
use std::fmt;

use crate::wording::{Message, message};

/// A variable that is not Unicode. It holds the name and never the value, which may be a secret.
#[derive(Debug, PartialEq, Eq)]
pub struct NotUnicode(&'static str);

impl NotUnicode {
    pub fn message(&self) -> Message {
        message!("startup-not-unicode", name = self.0)
    }
}

/// Hidden from `Debug`, since it may hold a password.
pub struct DatabaseUrl(String);

impl DatabaseUrl {
    pub fn from_env() -> Result<DatabaseUrl, NotUnicode> {
        Ok(DatabaseUrl(variable("DATABASE_URL")?.unwrap_or_else(|| crate::store::DEFAULT_URL.to_owned())))
    }

    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for DatabaseUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("DatabaseUrl(hidden)")
    }
}

/// `None` if it is unset or blank.
pub fn variable(name: &'static str) -> Result<Option<String>, NotUnicode> {
    cleaned(name, std::env::var_os(name))
}

pub fn cleaned(name: &'static str, raw: Option<OsString>) -> Result<Option<String>, NotUnicode> {
    let raw = raw.unwrap_or_default();
    let text = unwrapped(raw.to_str().ok_or(NotUnicode(name))?);
    Ok((!text.is_empty()).then(|| text.to_owned()))
}

/// Drops what pasting and editors leave around a value.
pub fn unwrapped(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || "\"'`“”‘’\u{feff}\u{200b}".contains(c))
}
