//! Copies every row from SQLite to PostgreSQL. The tables are read from the schema, so a migration that adds
//! one of texts and integers needs no change here.

use serde_json::{Map, Value};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Connection, Executor, Row, query, query_as, query_scalar};

use super::{TransferError, open_source};
use crate::store::connect::{Backend, StoreTarget};
use crate::store::{StoreFault, schema};
use crate::wording::{Kind, kind};

const SETTING: Kind = kind!("store-setting-to");
const ROWS_AT_ONCE: i64 = 2_000;

pub struct Copied {
    pub table: String,
    pub rows: i64,
}

struct SqlTable {
    name: String,
    columns: Vec<SqlColumn>,
}

struct SqlColumn {
    name: String,
    is_text: bool,
}

/// One snapshot of the source, written in one transaction.
pub async fn copy_to_postgres(from: &str, to: &str) -> Result<Vec<Copied>, TransferError> {
    let (source, mut reader) = open_source(from).await?;
    let target = StoreTarget::new(to).ok().filter(|target| target.backend == Backend::Postgres);
    let target = target.ok_or(TransferError::NotPostgres)?;
    let in_target = |fault| TransferError::in_target(fault, SETTING);
    let mut writer = target.connect().await.map_err(in_target)?;
    schema::bring_up_to_date(&source, &mut reader).await.map_err(TransferError::in_source)?;
    schema::bring_up_to_date(&target, &mut writer).await.map_err(in_target)?;

    let mut reading = reader.begin().await.map_err(not_read(&source))?;
    let mut writing = writer.begin().await.map_err(not_written)?;
    let tables = tables(&mut reading).await.map_err(not_read(&source))?;
    for SqlTable { name, .. } in &tables {
        // A bot that is already running on the target must not write between the check and the commit.
        writing.execute(&*format!("LOCK TABLE {name} IN EXCLUSIVE MODE")).await.map_err(not_written)?;
        if count(&mut writing, name).await.map_err(not_written)? > 0 {
            return Err(TransferError::NotEmpty(name.clone()));
        }
    }
    let mut copied = Vec::new();
    for table in tables {
        let rows = table.copy(&source, &mut reading, &mut writing).await?;
        copied.push(Copied { table: table.name, rows });
    }
    writing.commit().await.map_err(not_written)?;
    Ok(copied)
}

fn not_read(source: &StoreTarget) -> impl Fn(sqlx::Error) -> TransferError {
    |error| TransferError::in_source(source.fault(&error))
}

fn not_written(error: sqlx::Error) -> TransferError {
    TransferError::in_target(StoreFault::of(&error, None), SETTING)
}

/// In the order in which they were made, so that each comes after those that it refers to.
async fn tables(source: &mut AnyConnection) -> sqlx::Result<Vec<SqlTable>> {
    let names = "SELECT name FROM sqlite_master WHERE type = 'table' \
                 AND name NOT GLOB 'sqlite_*' AND name NOT GLOB '_*' ORDER BY rowid";
    let mut tables = Vec::new();
    for name in query_scalar::<_, String>(names).fetch_all(&mut *source).await? {
        let columns =
            query_as::<_, (String, String)>("SELECT name, type FROM pragma_table_info($1)").bind(&name);
        let columns = columns.fetch_all(&mut *source).await?;
        let columns =
            columns.into_iter().map(|(name, kind)| SqlColumn { name, is_text: kind == "TEXT" }).collect();
        tables.push(SqlTable { name, columns });
    }
    Ok(tables)
}

async fn count(connection: &mut AnyConnection, table: &str) -> sqlx::Result<i64> {
    connection.fetch_one(&*format!("SELECT COUNT(*) FROM {table}")).await?.try_get(0)
}

impl SqlTable {
    /// Gives the number of rows, once both sides agree on it.
    async fn copy(
        &self,
        source: &StoreTarget,
        reading: &mut AnyConnection,
        writing: &mut AnyConnection,
    ) -> Result<i64, TransferError> {
        let (name, names) = (&self.name, self.columns.iter().map(|column| column.name.as_str()));
        let names = names.collect::<Vec<_>>().join(", ");
        let select = format!("SELECT {names}, rowid FROM {name} WHERE rowid > $1 ORDER BY rowid LIMIT $2");
        let insert = format!(
            "INSERT INTO {name} ({names}) SELECT {names} FROM json_populate_recordset(NULL::{name}, $1::json)"
        );
        let mut after = i64::MIN;
        loop {
            let page = query(&select).bind(after).bind(ROWS_AT_ONCE).fetch_all(&mut *reading).await;
            let page = page.map_err(not_read(source))?;
            let Some(last) = page.last() else { break };
            after = last.try_get(self.columns.len()).map_err(not_read(source))?;
            let rows: sqlx::Result<Value> = page.iter().map(|row| self.as_json(row)).collect();
            let insert = query(&insert).bind(rows.map_err(not_read(source))?.to_string());
            insert.execute(&mut *writing).await.map_err(not_written)?;
        }
        let read = count(reading, name).await.map_err(not_read(source))?;
        match count(writing, name).await.map_err(not_written)? {
            written if written == read => Ok(read),
            written => Err(TransferError::Miscounted { table: name.clone(), read, written }),
        }
    }

    fn as_json(&self, row: &AnyRow) -> sqlx::Result<Map<String, Value>> {
        let field = |(place, column): (usize, &SqlColumn)| {
            let value = match column.is_text {
                true => row.try_get::<Option<String>, _>(place)?.into(),
                false => row.try_get::<Option<i64>, _>(place)?.into(),
            };
            Ok((column.name.clone(), value))
        };
        self.columns.iter().enumerate().map(field).collect()
    }
}
