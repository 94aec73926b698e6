//! Keeps working out a reply apart from changing the store, so that the change is made exactly once.

use tokio::runtime::Handle;

use crate::bot::protocol::{Layout, Problem, Reply, Response};
use crate::budget::Pace;
use crate::store::{Changes, Store, StoreError};

/// What a handler returns. The response is sent only if the changes are committed.
pub struct Handled {
    response: Response,
    changes: Changes,
    /// Explains a commit that fails.
    on_failure: fn(StoreError) -> Problem,
}

impl Handled {
    pub fn saving(changes: Changes, reply: Reply) -> Self {
        Self { changes, ..reply.into() }
    }

    /// Replaces the general explanation of a failed commit.
    pub fn on_failure(self, on_failure: fn(StoreError) -> Problem) -> Self {
        Self { on_failure, ..self }
    }

    pub(super) async fn commit(self, store: &Store) -> Result<Response, Problem> {
        store.apply(self.changes).await.map_err(self.on_failure)?;
        Ok(self.response)
    }
}

impl From<Response> for Handled {
    fn from(response: Response) -> Self {
        Self { response, changes: Changes::default(), on_failure: Problem::from }
    }
}

impl From<Reply> for Handled {
    fn from(reply: Reply) -> Self {
        Response::from(reply).into()
    }
}

/// Work that may be too slow to answer at once.
pub trait Job: Send + 'static {
    type Output: Send;

    /// Runs at a quick pace, and again at the full pace if that runs out. So it must write nothing to the store.
    fn attempt(&mut self, pace: Pace) -> impl Future<Output = Result<Self::Output, Problem>> + Send;

    /// Runs once, with the outcome of the last attempt.
    fn commit(
        self,
        outcome: Result<Self::Output, Problem>,
    ) -> impl Future<Output = Result<Reply, Problem>> + Send;
}

/// Answers at once if the quick attempt is enough, and otherwise has the front end defer.
pub async fn run_job(mut job: impl Job, layout: Layout) -> Result<Handled, Problem> {
    match job.attempt(Pace::Quick).await {
        Err(problem) if problem.slow => {
            let runtime = Handle::current();
            let work = move || {
                let reply = runtime.block_on(async {
                    let outcome = job.attempt(Pace::Full).await;
                    job.commit(outcome).await
                });
                reply.unwrap_or_else(|problem| Reply::refusal(problem.text(layout.columns)))
            };
            Ok(Response::Later(Box::new(work)).into())
        }
        outcome => Ok(job.commit(outcome).await?.into()),
    }
}
