//! Deletes expired data, and the data of servers that the bot has left.

use std::time::{Duration, Instant, SystemTime};

use tokio::time::sleep;
use tracing::{debug, error, info};

use super::ids::micros;
use super::statement::{SqlQuery, WriteStep, query};
use super::{ServerId, Store, StoreError, limits};

const SWEEP_EVERY: Duration = Duration::from_secs(60);
const RETRY_EVERY: Duration = Duration::from_secs(5);

/// The rows of the log that meet a condition, a few at a time, so that other writes get in between.
macro_rules! some_rows {
    ($change:literal, $condition:literal) => {
        $crate::store::statement::query(concat!(
            $change,
            " WHERE (at, salt) IN (SELECT at, salt FROM log WHERE ",
            $condition,
            " LIMIT 1000)"
        ))
    };
}
pub(super) use some_rows;

impl Store {
    /// Deletes all that was kept for a server and its channels. If the store is down, it goes on trying.
    pub async fn remove_server(&self, server: ServerId) {
        if self.delete_server(server).await.is_err() {
            error!(
                server = server.0,
                "the store is down, so this server's data will be deleted once it is back"
            );
            let store = self.clone();
            tokio::spawn(async move {
                while store.delete_server(server).await.is_err() {
                    sleep(RETRY_EVERY).await;
                }
            });
        }
    }

    async fn delete_server(&self, server: ServerId) -> Result<(), StoreError> {
        self.queue.discard(|row| row.place.server == Some(server)).await;
        let documents = query("DELETE FROM documents WHERE server = $1").bind(server.column());
        self.database.write(vec![WriteStep::plain(documents)]).await?;
        self.cache.discard_server(server);
        self.repeat_until_done(|| some_rows!("DELETE FROM log", "server = $1").bind(server.column())).await?;
        // Last, so that a deletion that is cut short is taken up again at the next login.
        let membership = query("DELETE FROM servers WHERE server = $1").bind(server.column());
        self.database.write(vec![WriteStep::plain(membership)]).await?;
        self.database.truncate_wal().await;
        info!(server = server.0, "deleted a server's data");
        Ok(())
    }

    pub(super) async fn sweep_forever(self) {
        loop {
            sleep(SWEEP_EVERY).await;
            self.cache.evict(Instant::now());
            if let Err(error) = self.sweep(SystemTime::now()).await {
                debug!("expired rows are left for the next sweep: {error}");
            }
        }
    }

    /// Deletes what has expired. Running late is harmless, since every read checks lifetimes too.
    pub(super) async fn sweep(&self, now: SystemTime) -> Result<(), StoreError> {
        let (button_states, rolls) = (micros(now - limits::LIFETIME), micros(now - limits::HISTORY_LIFETIME));
        let documents =
            "DELETE FROM documents WHERE name IN (SELECT name FROM documents WHERE expires <= $1 LIMIT 1000)";
        self.repeat_until_done(|| query(documents).bind(micros(now))).await?;
        // These two repeat the condition of the index `log_short_lived` so that it is used.
        self.repeat_until_done(|| {
            some_rows!("DELETE FROM log", "at <= $1 AND (card IS NOT NULL OR roll IS NULL) AND roll IS NULL")
                .bind(button_states)
        })
        .await?;
        self.repeat_until_done(|| {
            some_rows!(
                "UPDATE log SET card = NULL",
                "at <= $1 AND (card IS NOT NULL OR roll IS NULL) AND card IS NOT NULL"
            )
            .bind(button_states)
        })
        .await?;
        self.repeat_until_done(|| some_rows!("DELETE FROM log", "at <= $1").bind(rolls)).await
    }

    /// Repeats a statement until it changes nothing.
    pub(super) async fn repeat_until_done(&self, statement: impl Fn() -> SqlQuery) -> Result<(), StoreError> {
        while self.database.write(vec![WriteStep::plain(statement())]).await? > 0 {}
        Ok(())
    }
}
