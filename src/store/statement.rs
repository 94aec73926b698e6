//! A statement with its values. Its text is fixed when the program is built, so users' text is always bound.

use serde::Serialize;
use sqlx::Any;
use sqlx::any::AnyArguments;

use super::StoreError;

/// Unlike sqlx's own query, it can be sent more than once.
pub struct Query {
    sql: &'static str,
    values: Vec<Value>,
}

pub enum Value {
    Integer(i64),
    Text(Option<String>),
}

pub fn query(sql: &'static str) -> Query {
    Query { sql, values: Vec::new() }
}

impl Query {
    pub fn bind(mut self, value: impl Into<Value>) -> Self {
        self.values.push(value.into());
        self
    }

    /// Many rows as one value, so that their number does not change the statement's text.
    pub fn bind_json(self, rows: &impl Serialize) -> Result<Self, StoreError> {
        Ok(self.bind(serde_json::to_string(rows)?))
    }

    pub fn to_send(&self) -> sqlx::query::Query<'_, Any, AnyArguments<'_>> {
        self.values.iter().fold(sqlx::query(self.sql), |query, value| match value {
            Value::Integer(integer) => query.bind(*integer),
            Value::Text(text) => query.bind(text.as_deref()),
        })
    }
}

impl From<i64> for Value {
    fn from(integer: i64) -> Self {
        Self::Integer(integer)
    }
}

impl From<Option<String>> for Value {
    fn from(text: Option<String>) -> Self {
        Self::Text(text)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(Some(text))
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

/// One statement of a write. Running it twice must do no harm, since it is sent again if its connection is lost.
pub struct Step {
    pub query: Query,
    /// How many rows it was given to write.
    pub rows: usize,
    pub is_checked: bool,
}

impl Step {
    pub fn plain(query: Query) -> Self {
        Self::bulk(query, 1)
    }

    pub fn bulk(query: Query, rows: usize) -> Self {
        Self { query, rows, is_checked: false }
    }

    /// If it changes fewer rows than this, a version has moved on, and the write ends as a conflict.
    pub fn checked(query: Query, rows: usize) -> Self {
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
