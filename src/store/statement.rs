//! A statement with its values. Its text is fixed when the program is built, so users' text is always bound.

use serde::Serialize;
use sqlx::Any;
use sqlx::any::AnyArguments;

use super::StoreError;

/// Unlike sqlx's own query, it can be sent more than once.
pub struct SqlQuery {
    sql: &'static str,
    values: Vec<SqlValue>,
}

pub enum SqlValue {
    Integer(i64),
    Text(Option<String>),
}

pub fn query(sql: &'static str) -> SqlQuery {
    SqlQuery { sql, values: Vec::new() }
}

impl SqlQuery {
    pub fn bind(mut self, value: impl Into<SqlValue>) -> Self {
        self.values.push(value.into());
        self
    }

    /// Many rows as one value, so that their number does not change the statement's text.
    pub fn bind_json(self, rows: &impl Serialize) -> Result<Self, StoreError> {
        Ok(self.bind(serde_json::to_string(rows)?))
    }

    pub fn to_send(&self) -> sqlx::query::Query<'_, Any, AnyArguments<'_>> {
        self.values.iter().fold(sqlx::query(self.sql), |query, value| match value {
            SqlValue::Integer(integer) => query.bind(*integer),
            SqlValue::Text(text) => query.bind(text.as_deref()),
        })
    }
}

impl From<i64> for SqlValue {
    fn from(integer: i64) -> Self {
        Self::Integer(integer)
    }
}

impl From<Option<String>> for SqlValue {
    fn from(text: Option<String>) -> Self {
        Self::Text(text)
    }
}

impl From<String> for SqlValue {
    fn from(text: String) -> Self {
        Self::Text(Some(text))
    }
}

impl From<&str> for SqlValue {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

/// One statement of a write. Running it twice must do no harm, since it is sent again if its connection is lost.
pub struct WriteStep {
    pub query: SqlQuery,
    /// How many rows it was given to write.
    pub rows: usize,
    pub is_checked: bool,
}

impl WriteStep {
    pub fn plain(query: SqlQuery) -> Self {
        Self::bulk(query, 1)
    }

    pub fn bulk(query: SqlQuery, rows: usize) -> Self {
        Self { query, rows, is_checked: false }
    }

    /// If it changes fewer than `rows` rows, another write came first, and the write fails with a conflict.
    pub fn checked(query: SqlQuery, rows: usize) -> Self {
        Self { query, rows, is_checked: true }
    }

    pub fn conflicts(&self, changed: u64) -> bool {
        self.is_checked && changed < self.rows as u64
    }

    /// Whether it leaves nothing to roll back when it conflicts.
    pub fn is_all_or_nothing(&self) -> bool {
        !self.is_checked || self.rows == 1
    }
}
