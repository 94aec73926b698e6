//! Environment variables, as people really paste them.

use std::ffi::OsString;
use std::fmt;

/// It never repeats the value, which may be a secret.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not valid Unicode: set it again, and save .env as UTF-8")]
pub struct NotUnicode(&'static str);

/// It may hold a password.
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
