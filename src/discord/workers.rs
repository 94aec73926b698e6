//! The threads that commands run on, so that neither the gateway nor a plain roll waits for heavy odds.

use std::io;
use std::num::NonZero;

use tokio::runtime::{Builder, Runtime};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

/// The engine recurses as deep as a line nests.
const STACK_BYTES: usize = 16 << 20;

/// Threads that heavy work can never occupy.
const QUICK_THREADS: usize = 32;

/// The work panicked, and the panic hook has already printed where.
#[derive(Debug, PartialEq, Eq)]
pub struct Panicked;

pub fn runtime() -> io::Result<Runtime> {
    Builder::new_multi_thread()
        // A shard that spins on a closed socket never yields, and it takes a second thread to stop it.
        .worker_threads(cores().max(2))
        .max_blocking_threads(heavy_threads() + QUICK_THREADS)
        .thread_stack_size(STACK_BYTES)
        .enable_all()
        .build()
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get)
}

/// Leaves a core for everything else, where there is one to leave.
fn heavy_threads() -> usize {
    (cores() - 1).max(1)
}

pub struct Workers {
    heavy_turns: Semaphore,
}

impl Workers {
    pub fn new() -> Workers {
        Workers { heavy_turns: Semaphore::new(heavy_threads()) }
    }

    /// For work of some tens of milliseconds at most.
    pub async fn quick<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Panicked> {
        spawn_blocking(work).await.map_err(|_| Panicked)
    }

    /// Waits for a turn first, in order of arrival and without holding a thread.
    pub async fn heavy<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Panicked> {
        let _turn = self.heavy_turns.acquire().await;
        self.quick(work).await
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicUsize, Ordering};

    use tokio::sync::RwLock;
    use tokio::task::{JoinSet, yield_now};

    use super::*;

    #[test]
    fn a_panic_is_reported_and_gives_up_its_turn() {
        runtime().unwrap().block_on(async {
            let workers = Workers::new();
            for _ in 0..heavy_threads() {
                assert_eq!(workers.heavy(|| panic!("on purpose")).await, Err::<(), _>(Panicked));
            }
            assert_eq!(workers.heavy(|| 7).await, Ok(7));
        });
    }

    #[test]
    fn quick_work_passes_a_queue_of_heavy_work() {
        runtime().unwrap().block_on(async {
            let workers = Arc::new(Workers::new());
            let started = Arc::new(AtomicUsize::new(0));
            let gate = Arc::new(RwLock::new(()));
            let shut = gate.write().await;
            let mut queue = JoinSet::new();
            for _ in 0..2 * (heavy_threads() + QUICK_THREADS) {
                let (workers, started, gate) = (workers.clone(), started.clone(), gate.clone());
                let work = move || {
                    started.fetch_add(1, Ordering::SeqCst);
                    drop(gate.blocking_read());
                };
                queue.spawn(async move { workers.heavy(work).await });
            }
            while started.load(Ordering::SeqCst) < heavy_threads() {
                yield_now().await;
            }

            assert_eq!(workers.quick(|| 7).await, Ok(7));
            assert_eq!(started.load(Ordering::SeqCst), heavy_threads());
            drop(shut);
            assert!(queue.join_all().await.iter().all(Result::is_ok));
        });
    }
}
