//! The servers that the bot is a member of.
//!
//! Data alone does not say so, since people bring their own installs to servers that the bot was never in.
//! Each application has its own list, so that starting with another bot's token deletes nothing.

use sqlx::Row;

use super::connect::Backend;
use super::statement::{WriteStep, query};
use super::{ServerId, Store, StoreError};

/// Inserts are split up so that other writes can run between them.
const SERVERS_AT_ONCE: usize = 1_000;

/// Without a `WHERE`, SQLite would take `ON` for part of a join.
const SQLITE_INSERT: &str = "INSERT INTO servers (application, server) SELECT $1, value FROM json_each($2) \
                             WHERE true ON CONFLICT DO NOTHING";
const POSTGRES_INSERT: &str = "INSERT INTO servers (application, server) \
                               SELECT $1, value::bigint FROM json_array_elements_text($2::json) \
                               ON CONFLICT DO NOTHING";

impl Store {
    pub async fn servers_of(&self, application: u64) -> Result<Vec<ServerId>, StoreError> {
        let servers =
            query("SELECT server FROM servers WHERE application = $1").bind(application.cast_signed());
        let rows = self.database.read(servers).await?;
        let columns = rows.iter().map(|row| row.try_get(0)).collect::<Result<Vec<i64>, _>>()?;
        Ok(columns.into_iter().filter_map(ServerId::from_column).collect())
    }

    pub async fn add_servers(&self, application: u64, servers: &[ServerId]) -> Result<(), StoreError> {
        let insert =
            if self.database.backend() == Backend::Postgres { POSTGRES_INSERT } else { SQLITE_INSERT };
        for some in servers.chunks(SERVERS_AT_ONCE) {
            let columns: Vec<i64> = some.iter().map(|server| server.column()).collect();
            let insert = query(insert).bind(application.cast_signed()).bind_json(&columns)?;
            self.database.write(vec![WriteStep::bulk(insert, some.len())]).await?;
        }
        Ok(())
    }
}
