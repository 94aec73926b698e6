//! The threads that commands run on, so that no line holds up the network and a plain roll never waits for odds.
//!
//! A command starts with a quick attempt, of some tens of milliseconds at most. Rolls make it on one set of
//! threads and odds on another. What needs longer then waits for a turn in a bounded pool.
//!
//! The numbers of threads and turns are the same on a large machine, because together they bound the memory.

mod queue;

use std::future::poll_fn;
use std::io;
use std::num::NonZero;
use std::sync::Arc;

use tokio::runtime::{Builder, Handle, Runtime};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, timeout_at};
use tracing::{Instrument, Span};

use super::metrics::Metrics;
use crate::bot::protocol::UserId;
use queue::{Limits, Queue, Ticket, Turn};

/// The engine recurses as deep as a line nests.
const STACK_BYTES: usize = 16 << 20;

/// More than a small machine has cores, so that the system lets a short roll overtake a long one.
const PLAY_THREADS: usize = 3;
const MOST_ANALYSIS_THREADS: usize = 2;
const MOST_MAIN_THREADS: usize = 4;

/// Rolls take no shared turn: one that waits for the store must not keep another from starting.
const PLAY: Limits = Limits { capacity: 4_096, running: 0, capacity_per_person: 1_024 };
/// Quick work also waits for the store, so it takes several to keep a thread busy.
const QUICK_ODDS: Limits = Limits { capacity: 256, running: 16, capacity_per_person: 64 };
const SUGGESTIONS: Limits = Limits { capacity: 64, running: 16, capacity_per_person: 8 };
const HEAVY_WORK: Limits = Limits { capacity: 32, running: 1, capacity_per_person: 3 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobKind {
    /// Rolls, and whatever else players wait for during a game.
    Play,
    Analysis,
    Typing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobError {
    Busy,
    BusyForPerson,
    Stopping,
    /// The panic hook has already logged where.
    Panicked,
}

pub struct Runtimes {
    /// Serves the sockets and the timers, and runs no command.
    pub main: Runtime,
    play: Runtime,
    analysis: Runtime,
}

impl Runtimes {
    pub fn start() -> io::Result<Runtimes> {
        let builder = |name, threads| {
            let mut builder = Builder::new_multi_thread();
            builder.thread_name(name).worker_threads(threads).thread_stack_size(STACK_BYTES);
            builder
        };
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        // Fewer would cost a little less, but under overload the writing of history would fall further behind.
        let main = builder("main", cores.min(MOST_MAIN_THREADS)).enable_all().build()?;

        // Their tasks are few and long, so new ones are looked for after each.
        let for_commands = |name, threads| builder(name, threads).global_queue_interval(1).build();
        Ok(Runtimes {
            main,
            play: for_commands("play", PLAY_THREADS)?,
            analysis: for_commands("analysis", (cores - 1).clamp(1, MOST_ANALYSIS_THREADS))?,
        })
    }

    /// Dropping them would wait for odds that nobody will read.
    pub fn abandon(self) {
        [self.analysis, self.play, self.main].into_iter().for_each(Runtime::shutdown_background);
    }
}

pub struct Workers {
    main: Handle,
    play: Handle,
    analysis: Handle,
    rolls: Arc<Queue>,
    quick_odds: Arc<Queue>,
    suggestions: Arc<Queue>,
    heavy_odds: Arc<Queue>,
    heavy_rolls: Arc<Queue>,
    transfers: Arc<Queue>,
}

/// A place in the queue for heavy work.
pub struct Reservation(Ticket);

impl Workers {
    pub fn new(runtimes: &Runtimes, metrics: &Metrics) -> Workers {
        let queue = |name, limits| Queue::new(limits, metrics.queue(name));
        Workers {
            main: runtimes.main.handle().clone(),
            play: runtimes.play.handle().clone(),
            analysis: runtimes.analysis.handle().clone(),
            rolls: queue("rolls", PLAY),
            quick_odds: queue("quick_odds", QUICK_ODDS),
            suggestions: queue("suggestions", SUGGESTIONS),
            heavy_odds: queue("heavy_odds", HEAVY_WORK),
            heavy_rolls: queue("heavy_rolls", HEAVY_WORK),
            transfers: queue("transfers", HEAVY_WORK),
        }
    }

    /// Holds no thread while the work waits for the store. Odds and suggestions are dropped unless they can
    /// begin by `latest_start`. Once begun, work runs to its end.
    pub async fn quick<T: Send + 'static>(
        &self,
        job_kind: JobKind,
        person: UserId,
        latest_start: Instant,
        work: impl Future<Output = T> + Send + 'static,
    ) -> Result<T, JobError> {
        let (mut work, main) = (Box::pin(work.in_current_span()), self.main.clone());
        let work = poll_fn(move |context| {
            // Whatever sockets, timers and tasks the store makes belong to the main runtime.
            let _entered = main.enter();
            work.as_mut().poll(context)
        });
        let task = match job_kind {
            JobKind::Play => self.play.spawn(self.rolls.join(person)?.on_one_thread(work)),
            JobKind::Analysis | JobKind::Typing => {
                let queue = if job_kind == JobKind::Typing { &self.suggestions } else { &self.quick_odds };
                let turn = timeout_at(latest_start, queue.join(person)?.turn()).await;
                let turn = turn.unwrap_or(Err(JobError::Busy))?;
                self.analysis.spawn(async move {
                    let _held = turn;
                    work.await
                })
            }
        };
        task.await.map_err(|_| JobError::Panicked)
    }

    pub fn reserve(&self, job_kind: JobKind, person: UserId) -> Result<Reservation, JobError> {
        let queue = if job_kind == JobKind::Play { &self.heavy_rolls } else { &self.heavy_odds };
        queue.join(person).map(Reservation)
    }

    /// The right to hold a large file in memory.
    pub async fn transfer(&self, person: UserId) -> Result<Turn, JobError> {
        self.transfers.join(person)?.turn().await
    }

    /// Turns away the queued work that has not begun.
    pub fn close(&self) {
        [&self.quick_odds, &self.suggestions, &self.heavy_odds, &self.heavy_rolls, &self.transfers]
            .into_iter()
            .for_each(|queue| queue.close());
    }
}

impl Reservation {
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, JobError> {
        let (_turn, span) = (self.0.turn().await?, Span::current());
        spawn_blocking(move || span.in_scope(work)).await.map_err(|_| JobError::Panicked)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};
    use std::time::Duration;

    use tokio::sync::RwLock;
    use tokio::task::{JoinSet, yield_now};

    use super::*;

    fn with_workers(test: impl AsyncFnOnce(Arc<Workers>)) {
        let runtimes = Runtimes::start().unwrap();
        runtimes.main.block_on(test(Arc::new(Workers::new(&runtimes, &Metrics::new()))));
    }

    #[test]
    fn a_panic_is_reported_and_gives_up_its_turn() {
        with_workers(async |workers| {
            let place = || workers.reserve(JobKind::Analysis, UserId(1)).unwrap();
            for _ in 0..=HEAVY_WORK.capacity_per_person {
                assert_eq!(place().run(|| panic!("on purpose")).await, Err::<(), _>(JobError::Panicked));
            }
            assert_eq!(place().run(|| 7).await, Ok(7));
        });
    }

    #[test]
    fn one_persons_long_rolls_leave_the_other_threads_free() {
        with_workers(async |workers| {
            let (gate, never) = (Arc::new(RwLock::new(())), Instant::now() + Duration::from_secs(3_600));
            let shut = gate.write().await;
            let mut flood = JoinSet::new();
            for _ in 0..4 * PLAY_THREADS {
                let (workers, gate) = (workers.clone(), gate.clone());
                let spin = async move {
                    while gate.try_read().is_err() {
                        std::thread::sleep(Duration::from_millis(1));
                    }
                };
                flood.spawn(async move { workers.quick(JobKind::Play, UserId(1), never, spin).await });
            }
            tokio::time::sleep(Duration::from_millis(50)).await;
            assert_eq!(workers.quick(JobKind::Play, UserId(2), never, async { 7 }).await, Ok(7));
            drop(shut);
            assert!(flood.join_all().await.iter().all(Result::is_ok));
        });
    }

    #[test]
    fn everything_passes_a_full_queue_of_heavy_odds() {
        with_workers(async |workers| {
            let (started, gate) = (Arc::new(AtomicUsize::new(0)), Arc::new(RwLock::new(())));
            let shut = gate.write().await;
            let mut queue = JoinSet::new();
            for person in 0..=HEAVY_WORK.capacity as u64 {
                let (workers, started, gate) = (workers.clone(), started.clone(), gate.clone());
                let work = move || {
                    started.fetch_add(1, Ordering::SeqCst);
                    drop(gate.blocking_read());
                };
                queue.spawn(
                    async move { workers.reserve(JobKind::Analysis, UserId(person))?.run(work).await },
                );
            }
            assert_eq!(queue.join_next().await.unwrap().unwrap(), Err(JobError::Busy));
            while started.load(Ordering::SeqCst) < HEAVY_WORK.running {
                yield_now().await;
            }

            for job_kind in [JobKind::Play, JobKind::Analysis, JobKind::Typing] {
                let nap = async { tokio::time::sleep(Duration::from_millis(1)).await };
                assert_eq!(
                    workers
                        .quick(job_kind, UserId(0), Instant::now() + Duration::from_secs(3_600), nap)
                        .await,
                    Ok(())
                );
            }
            assert_eq!(workers.reserve(JobKind::Play, UserId(0)).unwrap().run(|| 7).await, Ok(7));
            workers.close();
            drop(shut);
            let outcomes = queue.join_all().await;
            assert_eq!(outcomes.iter().filter(|outcome| outcome.is_ok()).count(), HEAVY_WORK.running);
            assert!(outcomes.contains(&Err(JobError::Stopping)));
        });
    }
}
