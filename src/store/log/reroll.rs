//! The mark that lets a roll be rerolled only once. A crit, and the answer to a question about a line, use it too.

use sqlx::Row as _;

use super::sql;
use crate::store::statement::{Step, query};
use crate::store::{Key, Store, StoreError};

impl Store {
    /// True for the one call that marks an entry as rerolled.
    pub async fn mark_rerolled(&self, key: Key) -> Result<bool, StoreError> {
        if self.queue.get(key).is_some() {
            self.flush().await?;
        }
        let update = query("UPDATE log SET rerolled = 1 WHERE at = $1 AND salt = $2 AND rerolled = 0");
        Ok(self.database.write(vec![Step::plain(update.bind(key.at).bind(key.salt))]).await? == 1)
    }

    pub async fn is_rerolled(&self, key: Key) -> Result<bool, StoreError> {
        let rows = self.database.read(sql::one(key)).await?;
        Ok(rows.first().map(|row| row.try_get::<i64, _>("rerolled")).transpose()? == Some(1))
    }
}
