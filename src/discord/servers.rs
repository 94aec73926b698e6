//! Follows which servers the bot is in, and has a server's data deleted once it is not.

use std::collections::HashSet;
use std::time::Duration;

use serenity::all::ApplicationId;
use tokio::sync::mpsc;
use tokio::time::sleep;
use tracing::{debug, info};

use super::shards::Shards;
use crate::bot::protocol::ServerId;
use crate::store::{Store, StoreError};

const RETRY_EVERY: Duration = Duration::from_secs(5);

pub enum Change {
    /// With all of that shard's servers, those that are unavailable included.
    LoggedIn {
        application: ApplicationId,
        shard: u32,
        servers: Vec<ServerId>,
    },
    /// Each server is also announced like this after a login and after an outage.
    Joined(ServerId),
    Removed(ServerId),
}

pub struct Servers {
    store: Store,
    shards: Shards,
    application: Option<u64>,
    /// Those that the store is known to have, which saves a write for each announcement.
    recorded: HashSet<ServerId>,
}

impl Servers {
    pub fn new(store: Store, shards: Shards) -> Servers {
        Servers { store, shards, application: None, recorded: HashSet::new() }
    }

    /// Takes the changes in order, and waits with each for as long as the store is down.
    pub async fn follow(mut self, mut changes: mpsc::UnboundedReceiver<Change>) {
        while let Some(change) = changes.recv().await {
            while self.apply(&change).await.is_err() {
                sleep(RETRY_EVERY).await;
            }
        }
    }

    async fn apply(&mut self, change: &Change) -> Result<(), StoreError> {
        match *change {
            Change::LoggedIn { application, shard, ref servers } => {
                self.application = Some(application.get());
                let mut known = self.store.servers_of(application.get()).await?;
                known.retain(|&server| self.shards.holding(server) == shard);
                let present: HashSet<_> = servers.iter().collect();
                for server in known {
                    if present.contains(&server) {
                        self.recorded.insert(server);
                    } else {
                        self.remove(server).await;
                    }
                }
                self.record(servers).await
            }
            Change::Joined(server) => self.record(&[server]).await,
            Change::Removed(server) => {
                self.remove(server).await;
                Ok(())
            }
        }
    }

    async fn record(&mut self, servers: &[ServerId]) -> Result<(), StoreError> {
        let new: Vec<_> = servers.iter().copied().filter(|server| !self.recorded.contains(server)).collect();
        if let Some(application) = self.application.filter(|_| !new.is_empty()) {
            self.store.add_servers(application, &new).await?;
            debug!(count = new.len(), "recorded new servers");
            self.recorded.extend(new);
        }
        Ok(())
    }

    async fn remove(&mut self, server: ServerId) {
        info!(server = server.0, "the bot has been removed from a server");
        self.recorded.remove(&server);
        self.store.remove_server(server).await;
    }
}
