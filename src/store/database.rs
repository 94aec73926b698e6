//! Runs statements, each within a deadline and in as few round trips as it can.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Connection, Executor};
use tokio::sync::Mutex;
use tokio::time::{Instant, timeout_at};

use super::connect::{Backend, StoreTarget};
use super::fault::{self, Cause};
use super::health::Health;
use super::pool::{self, ConnectionPool, Pools};
use super::statement::{SqlQuery, WriteStep};
use super::{OpenError, StoreError, StoreFault, limits, schema};

/// On SQLite an import is one transaction of hundreds of statements.
const TIME_FOR_A_STATEMENT: Duration = Duration::from_millis(10);
const TIME_FOR_A_ROW: Duration = Duration::from_micros(500);
const TIME_TO_COMMIT: Duration = Duration::from_millis(1_000);
/// The round trips to connect with TLS and a password. Every deadline allows for them, since any call may need a new
/// connection.
const TRIPS_TO_CONNECT: u32 = 8;
/// A statement is prepared on its first use on each connection.
const TRIPS_FOR_A_STATEMENT: u32 = 2;

pub struct Database {
    pools: Pools,
    migrated: AtomicBool,
    reading: Health,
    writing: Health,
    /// While reads are failing, only the holder of this lock tries the database. Other reads fail at once.
    probe: Mutex<()>,
}

/// How one try at a read or a write failed.
struct FailedAttempt {
    fault: StoreFault,
    /// The store may have carried the statement out.
    in_doubt: bool,
}

impl FailedAttempt {
    /// For work that cannot have committed anything.
    fn certain(self) -> Self {
        Self { in_doubt: false, ..self }
    }

    /// An idle connection is not tested before it is used, so this is how a server's restart shows.
    fn deserves_another_try(&self) -> bool {
        self.fault.cause == Cause::ConnectionLost
    }
}

enum Written {
    /// The number of rows that the last step changed.
    Rows(u64),
    Conflict,
}

impl Database {
    pub fn new(url: &str) -> Result<Arc<Self>, OpenError> {
        Ok(Arc::new(Self {
            pools: Pools::new(StoreTarget::new(url)?),
            migrated: AtomicBool::new(false),
            reading: Health::of("read"),
            writing: Health::of("write to"),
            probe: Mutex::new(()),
        }))
    }

    pub fn backend(&self) -> Backend {
        self.pools.target.backend
    }

    /// Brings the schema up to date. Until it has, nothing is read or written.
    pub async fn prepare(&self) -> Result<(), StoreFault> {
        let Self { pools, .. } = self;
        let mut connection = pools.take(&pools.writers).await?;
        let prepared = schema::bring_up_to_date(&pools.target, &mut connection).await;
        prepared.inspect_err(|fault| pools.discard(connection, fault))?;
        self.migrated.store(true, Ordering::Release);
        self.writing.recover();
        Ok(())
    }

    /// Logs why the store is not ready, and has calls fail accordingly.
    pub fn note_unprepared(&self, fault: &StoreFault) {
        if !self.migrated.load(Ordering::Acquire) {
            self.writing.fail(fault);
        }
    }

    pub fn no_answer(&self) -> StoreFault {
        self.pools.target.fault_from(Cause::NoAnswer)
    }

    pub fn is_up(&self) -> bool {
        self.migrated.load(Ordering::Acquire) && self.fault().is_none()
    }

    pub fn fault(&self) -> Option<StoreFault> {
        self.reading.fault().or_else(|| self.writing.fault())
    }

    /// `time` plus the round trips that a remote database needs to connect and to run that many statements.
    pub fn allowing_for_latency(&self, time: Duration, statements: u32) -> Duration {
        time + self.pools.round_trip() * (TRIPS_TO_CONNECT + TRIPS_FOR_A_STATEMENT * statements)
    }

    pub async fn read(self: &Arc<Self>, query: SqlQuery) -> Result<Vec<AnyRow>, StoreError> {
        let database = Arc::clone(self);
        let read = tokio::spawn(async move { database.read_here(&query).await });
        read.await.unwrap_or(Err(StoreError::Unavailable))
    }

    async fn read_here(&self, query: &SqlQuery) -> Result<Vec<AnyRow>, StoreError> {
        self.require_prepared()?;
        let probing = self.reading.error().map(|error| self.probe.try_lock().map_err(|_| error));
        let _probing = probing.transpose()?;
        let deadline = Instant::now() + self.allowing_for_latency(limits::READ_TIME, 1);
        let mut rows = self.try_read(query, deadline).await;
        if rows.as_ref().is_err_and(FailedAttempt::deserves_another_try) {
            rows = self.try_read(query, deadline).await;
        }
        let rows = rows.map_err(|failure| self.reading.fail(&failure.fault))?;
        self.reading.recover();
        Ok(rows)
    }

    /// Commits all the steps or none, and gives the number of rows that the last one changed.
    pub async fn write(self: &Arc<Self>, steps: Vec<WriteStep>) -> Result<u64, StoreError> {
        self.require_prepared()?;
        if steps.is_empty() {
            return Ok(0);
        }
        // As a task of its own, a transaction never waits for the thread that its caller is polled on, and a
        // caller who gives up cannot leave a connection half-way through a statement.
        let database = Arc::clone(self);
        let write = tokio::spawn(async move { database.write_here(&steps).await });
        write.await.unwrap_or(Err(StoreError::Uncertain))
    }

    /// Empties SQLite's write-ahead log, which still holds what has just been deleted. If a reader is in the
    /// way, later writes overwrite it.
    pub async fn truncate_wal(&self) {
        if self.backend() == Backend::SqliteFile {
            let deadline = Instant::now() + limits::READ_TIME;
            if let Ok(mut connection) = self.take(&self.pools.writers, deadline).await {
                self.within(deadline, connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")).await.ok();
            }
        }
    }

    pub async fn close(&self) {
        self.pools.close().await;
    }

    fn require_prepared(&self) -> Result<(), StoreError> {
        if self.migrated.load(Ordering::Acquire) {
            return Ok(());
        }
        Err(self.writing.error().unwrap_or(StoreError::Unavailable))
    }

    async fn try_read(&self, query: &SqlQuery, deadline: Instant) -> Result<Vec<AnyRow>, FailedAttempt> {
        let mut connection = self.take(&self.pools.readers, deadline).await?;
        let rows = self.within(deadline, connection.fetch_all(query.to_send())).await;
        rows.inspect_err(|failure| self.pools.discard(connection, &failure.fault))
    }

    async fn write_here(&self, steps: &[WriteStep]) -> Result<u64, StoreError> {
        let deadline = Instant::now() + self.allowing_for_latency(limits::WRITE_TIME, steps.len() as u32);
        let (mut written, mut in_doubt) = (self.try_write(steps, deadline).await, false);
        if let Err(failure) = &written
            && failure.deserves_another_try()
        {
            in_doubt = failure.in_doubt;
            written = self.try_write(steps, deadline).await;
        }
        let written = written.map_err(|failure| {
            let error = self.writing.fail(&failure.fault);
            if in_doubt || failure.in_doubt { StoreError::Uncertain } else { error }
        })?;
        self.writing.recover();
        match written {
            // The first try may be why the second found nothing left to change.
            Written::Conflict | Written::Rows(0) if in_doubt => Err(StoreError::Uncertain),
            Written::Conflict => Err(StoreError::Conflict),
            Written::Rows(changed) => Ok(changed),
        }
    }

    async fn try_write(&self, steps: &[WriteStep], deadline: Instant) -> Result<Written, FailedAttempt> {
        let mut connection = self.take(&self.pools.writers, deadline).await?;
        let time = |step: &WriteStep| TIME_FOR_A_STATEMENT + TIME_FOR_A_ROW * step.rows as u32;
        let deadline = deadline + steps.iter().map(time).sum::<Duration>();
        let written = match steps {
            // A lone statement commits itself, which saves two round trips.
            [step] if self.backend() == Backend::Postgres && step.is_all_or_nothing() => {
                self.run(&mut connection, step, deadline.max(self.commit_deadline())).await
            }
            _ => self.transact(&mut connection, steps, deadline).await,
        };
        written.inspect_err(|failure| self.pools.discard(connection, &failure.fault))
    }

    async fn transact(
        &self,
        connection: &mut AnyConnection,
        steps: &[WriteStep],
        deadline: Instant,
    ) -> Result<Written, FailedAttempt> {
        let begun = self.within(deadline, connection.begin_with(self.backend().begin())).await;
        let (mut transaction, mut written) = (begun.map_err(FailedAttempt::certain)?, Written::Rows(0));
        for step in steps {
            written = self.run(&mut transaction, step, deadline).await.map_err(FailedAttempt::certain)?;
            if matches!(written, Written::Conflict) {
                // Left to itself, the transaction would keep its locks until the connection is next used.
                self.within(self.commit_deadline(), transaction.rollback())
                    .await
                    .map_err(FailedAttempt::certain)?;
                return Ok(written);
            }
        }
        self.within(deadline.max(self.commit_deadline()), transaction.commit()).await?;
        Ok(written)
    }

    async fn run(
        &self,
        connection: &mut AnyConnection,
        step: &WriteStep,
        deadline: Instant,
    ) -> Result<Written, FailedAttempt> {
        let changed = self.within(deadline, connection.execute(step.query.to_send())).await?.rows_affected();
        Ok(if step.conflicts(changed) { Written::Conflict } else { Written::Rows(changed) })
    }

    /// Giving up on a commit leaves its outcome unknown, so a commit gets its full time however late it starts.
    fn commit_deadline(&self) -> Instant {
        Instant::now() + TIME_TO_COMMIT + self.pools.round_trip() * TRIPS_FOR_A_STATEMENT
    }

    async fn take(
        &self,
        pool: &ConnectionPool,
        deadline: Instant,
    ) -> Result<pool::Connection, FailedAttempt> {
        let taken = timeout_at(deadline, self.pools.take(pool)).await;
        taken
            .unwrap_or_else(|_| Err(self.no_answer()))
            .map_err(|fault| FailedAttempt { fault, in_doubt: false })
    }

    async fn within<T>(
        &self,
        deadline: Instant,
        work: impl Future<Output = sqlx::Result<T>>,
    ) -> Result<T, FailedAttempt> {
        let done = timeout_at(deadline, work).await;
        let done = done.map_err(|_| FailedAttempt { fault: self.no_answer(), in_doubt: true })?;
        done.map_err(|error| FailedAttempt {
            fault: self.pools.target.fault(&error),
            in_doubt: !fault::is_refusal(&error),
        })
    }
}
