//! The connections that are kept open.
//!
//! sqlx's own pool spends a round trip on every connection that is handed back, and reports a server that
//! refuses connections as a time-out. This one sends nothing of its own, so its user must expect a dead connection.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use deadpool::managed::{self, Metrics, Object, PoolError, QueueMode, RecycleResult};
use sqlx::{AnyConnection, Connection as _, Executor};
use tokio::time::timeout;

use super::StoreFault;
use super::connect::{BACKGROUND_TIMEOUT, Backend, StoreTarget};
use super::fault::Cause;

const SQLITE_READERS: usize = 3;
const POSTGRES_READERS: usize = 6;
const POSTGRES_WRITERS: usize = 4;

/// With a write-ahead log a read never waits for a write. The wait for another process's lock ends before
/// `WRITE_TIME` does, and `secure_delete` wipes what is deleted from the file.
const SQLITE_WRITER: &str = "PRAGMA busy_timeout = 1000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; \
                             PRAGMA secure_delete = ON; PRAGMA cache_size = -2000; \
                             PRAGMA wal_autocheckpoint = 4000; PRAGMA journal_size_limit = 33554432";
const SQLITE_READER: &str = "PRAGMA busy_timeout = 800; PRAGMA cache_size = -500";
/// The wait for a lock ends before `WRITE_TIME` does, so that such a write is known to have failed. The other two
/// limits end on the server what this side has stopped waiting for. Compiling a statement takes longer than any
/// of ours runs.
const POSTGRES: &str = "SET lock_timeout = '1s'; SET statement_timeout = '10s'; \
                        SET idle_in_transaction_session_timeout = '10s'; SET jit = off";

/// A slow answer from a busy server must not stretch the deadlines without end.
const LONGEST_ROUND_TRIP: Duration = Duration::from_millis(250);

pub type ConnectionPool = managed::Pool<Connector>;
pub type Connection = Object<Connector>;

pub struct Connector {
    target: StoreTarget,
    settings: &'static str,
    round_trip_micros: Arc<AtomicU64>,
}

impl managed::Manager for Connector {
    type Type = AnyConnection;
    type Error = StoreFault;

    async fn create(&self) -> Result<AnyConnection, StoreFault> {
        let mut connection = self.target.connect().await?;
        let sent = Instant::now();
        self.target.in_time(connection.execute(self.settings)).await?;
        if self.target.backend == Backend::Postgres {
            let round_trip = sent.elapsed().min(LONGEST_ROUND_TRIP);
            self.round_trip_micros.store(round_trip.as_micros() as u64, Ordering::Relaxed);
        }
        Ok(connection)
    }

    async fn recycle(&self, _: &mut AnyConnection, _: &Metrics) -> RecycleResult<StoreFault> {
        Ok(())
    }
}

/// Readers and writers have separate pools, so that stuck writes cannot take the connections that rolls need. They
/// connect on first use.
pub struct Pools {
    pub target: StoreTarget,
    pub readers: ConnectionPool,
    pub writers: ConnectionPool,
    round_trip_micros: Arc<AtomicU64>,
}

impl Pools {
    pub fn new(target: StoreTarget) -> Self {
        let round_trip_micros = Arc::<AtomicU64>::default();
        let pool = |size, settings| {
            let connector =
                Connector { target: target.clone(), settings, round_trip_micros: round_trip_micros.clone() };
            // The connection that was used last is the likeliest to have a statement prepared.
            let builder = ConnectionPool::builder(connector).max_size(size).queue_mode(QueueMode::Lifo);
            builder.build().expect("only a pool with time-outs can fail to be built")
        };
        let (readers, writers) = match target.backend {
            Backend::SqliteFile => (pool(SQLITE_READERS, SQLITE_READER), pool(1, SQLITE_WRITER)),
            Backend::SqliteMemory => {
                let only = pool(1, SQLITE_WRITER);
                (only.clone(), only)
            }
            Backend::Postgres => (pool(POSTGRES_READERS, POSTGRES), pool(POSTGRES_WRITERS, POSTGRES)),
        };
        Self { target, readers, writers, round_trip_micros }
    }

    /// The round-trip time that the newest connection measured. It is zero for SQLite.
    pub fn round_trip(&self) -> Duration {
        Duration::from_micros(self.round_trip_micros.load(Ordering::Relaxed))
    }

    pub async fn take(&self, pool: &ConnectionPool) -> Result<Connection, StoreFault> {
        let taken = if pool.status().available > 0 {
            Some(pool.get().await)
        } else {
            // As a task of its own it outlasts a caller who gives up, so the next caller finds a connection.
            let pool = pool.clone();
            tokio::spawn(async move { timeout(BACKGROUND_TIMEOUT, pool.get()).await.ok() })
                .await
                .ok()
                .flatten()
        };
        match taken {
            Some(Ok(connection)) => Ok(connection),
            Some(Err(PoolError::Backend(fault))) => Err(fault),
            _ => Err(self.target.fault_from(Cause::NoAnswer)),
        }
    }

    /// A connection that failed may be stuck, so it is closed, which also ends its transaction. What cut one
    /// connection off has most likely cut off the idle ones too.
    pub fn discard(&self, connection: Connection, fault: &StoreFault) {
        if self.target.backend != Backend::SqliteMemory {
            drop(Object::take(connection));
        }
        if self.target.backend == Backend::Postgres
            && matches!(fault.cause, Cause::ConnectionLost | Cause::NoAnswer)
        {
            drop(self.take_idle());
        }
    }

    pub async fn close(&self) {
        let idle = self.take_idle();
        self.readers.close();
        self.writers.close();
        for connection in idle {
            connection.close().await.ok();
        }
    }

    fn take_idle(&self) -> Vec<AnyConnection> {
        [&self.readers, &self.writers]
            .into_iter()
            .flat_map(|pool| pool.retain(|_, _| false).removed)
            .collect()
    }
}
