//! Documents as the store gives them back.

use std::sync::Arc;

use sqlx::Row;
use sqlx::any::AnyRow;

use super::{Address, Document};
use crate::store::database::Database;
use crate::store::statement::{SqlQuery, query};
use crate::store::{ServerId, StoreError, UserId};

pub struct DocumentRow {
    pub name: String,
    pub version: i64,
    format: i64,
    /// Empty if the asker has this version already.
    pub body: String,
}

/// A document as it was found, without its lock.
pub struct FoundDocument {
    pub address: Address,
    pub loaded: DocumentRow,
}

impl DocumentRow {
    pub fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let (name, version) = (row.try_get(0)?, row.try_get(1)?);
        Ok(Self { name, version, format: row.try_get(2)?, body: row.try_get(3)? })
    }

    pub fn decode<D: Document>(&self) -> Result<D, StoreError> {
        if self.format > D::FORMAT.into() {
            return Err(StoreError::Unreadable);
        }
        Ok(serde_json::from_str(&self.body)?)
    }
}

/// Every document of a kind that holds a person's data, in a fixed order.
pub async fn holding(
    database: &Arc<Database>,
    kind: &str,
    person: UserId,
) -> Result<Vec<FoundDocument>, StoreError> {
    let select = query(
        "SELECT documents.name, version, format, body, server FROM document_people \
         JOIN documents ON documents.name = document_people.name WHERE person = $1 AND kind = $2",
    );
    let mut found = documents(database, select.bind(person.column()).bind(kind)).await?;
    found.sort_by_key(|found| found.address);
    Ok(found)
}

/// Only those that were changed last.
pub async fn latest_holding(
    database: &Arc<Database>,
    kind: &str,
    person: UserId,
    most: i64,
) -> Result<Vec<FoundDocument>, StoreError> {
    let select = query(
        "SELECT documents.name, version, format, body, server FROM document_people \
         JOIN documents ON documents.name = document_people.name WHERE person = $1 AND kind = $2 \
         ORDER BY changed DESC LIMIT $3",
    );
    documents(database, select.bind(person.column()).bind(kind).bind(most)).await
}

async fn documents(database: &Arc<Database>, select: SqlQuery) -> Result<Vec<FoundDocument>, StoreError> {
    let rows = database.read(select).await?;
    let found = |row: &AnyRow| {
        let loaded = DocumentRow::from_row(row)?;
        let address = Address::from_name(&loaded.name, ServerId::from_column(row.try_get(4)?));
        let address = address.ok_or(StoreError::Unreadable)?;
        Ok(FoundDocument { address, loaded })
    };
    rows.iter().map(found).collect()
}
