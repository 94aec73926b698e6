//! Keeps working out a reply apart from changing the store, so that the change is made exactly once.

use tokio::runtime::Handle;

use super::request_context::RequestContext;
use crate::bot::protocol::{Audience, Problem, Reply, Response};
use crate::budget::Pace;
use crate::store::{Changes, Document, Draft, Key, LogEntry, Store, StoreError};

/// What a handler returns. The response is sent only if the changes are committed.
pub struct Handled<R = Response> {
    response: R,
    changes: Changes,
    /// Explains a commit that fails.
    on_failure: fn(StoreError) -> Problem,
    /// Tried in place of an error if the commit fails.
    fallback: Option<Box<(Changes, R)>>,
}

impl Handled {
    pub fn saving(changes: Changes, reply: Reply) -> Self {
        Self::new(changes, reply.into())
    }
}

impl<R> Handled<R> {
    pub fn new(changes: Changes, response: R) -> Self {
        Self { response, changes, on_failure: Problem::from, fallback: None }
    }

    /// Replaces the general explanation of a failed commit.
    pub fn on_failure(self, on_failure: fn(StoreError) -> Problem) -> Self {
        Self { on_failure, ..self }
    }

    pub(super) fn with_fallback(self, changes: Changes, response: R) -> Self {
        Self { fallback: Some(Box::new((changes, response))), ..self }
    }

    /// Also marks the entry `key` as rerolled, which only one request can do. The others fail with `Conflict`. Any
    /// fallback is dropped, since it would show a result without the mark.
    pub fn replacing(self, key: Key, on_failure: fn(StoreError) -> Problem) -> Self {
        Self { changes: self.changes.and_mark_rerolled(key), on_failure, fallback: None, ..self }
    }

    /// Also commits a document. Any fallback is dropped, since it would show a result without that.
    pub fn and_saving<D: Document>(self, draft: Draft<D>) -> Result<Self, Problem> {
        Ok(Self { changes: self.changes.and_document(draft)?, fallback: None, ..self })
    }

    /// If dice were rolled: their log entry, which is now written before the response is sent, and that response.
    pub fn committing_its_roll(&mut self) -> Option<(&mut LogEntry, &R)> {
        Some((self.changes.commit_roll()?, &self.response))
    }

    pub fn map<T>(self, change: impl Fn(R) -> T) -> Handled<T> {
        let Self { response, changes, on_failure, fallback } = self;
        let fallback = fallback.map(|fallback| Box::new((fallback.0, change(fallback.1))));
        Handled { response: change(response), changes, on_failure, fallback }
    }

    pub(super) async fn commit(self, store: &Store) -> Result<R, Problem> {
        let Err(error) = store.apply(self.changes).await else { return Ok(self.response) };
        let (changes, response) = *self.fallback.ok_or_else(|| (self.on_failure)(error))?;
        store.apply(changes).await.map_err(self.on_failure)?;
        Ok(response)
    }
}

impl From<Response> for Handled {
    fn from(response: Response) -> Self {
        Self::new(Changes::default(), response)
    }
}

impl From<Reply> for Handled {
    fn from(reply: Reply) -> Self {
        Response::from(reply).into()
    }
}

/// Work that may be too slow to answer at once. It writes nothing to the store itself.
pub trait Job: Send + 'static {
    type Output: Send;

    fn request(&self) -> &RequestContext;

    /// Runs at a quick pace, and again at the full pace if that runs out.
    fn attempt(&mut self, pace: Pace) -> impl Future<Output = Result<Self::Output, Problem>> + Send;

    /// Turns the outcome of the last attempt into a reply and its changes.
    fn finish(self, outcome: Result<Self::Output, Problem>) -> Result<Handled<Reply>, Problem>;
}

/// Answers at once if the quick attempt is enough, and otherwise has the front end defer.
pub async fn run_job(mut job: impl Job) -> Result<Handled, Problem> {
    match job.attempt(Pace::Quick).await {
        Err(problem) if problem.slow => {
            let runtime = Handle::current();
            let (store, columns) = (job.request().store.clone(), job.request().layout.columns);
            let work = move || {
                let reply = runtime.block_on(async {
                    let outcome = job.attempt(Pace::Full).await;
                    job.finish(outcome)?.commit(&store).await
                });
                reply.unwrap_or_else(|problem| {
                    Audience::Caller.worded(|| Reply::refusal(problem.text(columns)))
                })
            };
            Ok(Response::Later(Box::new(work)).into())
        }
        outcome => Ok(job.finish(outcome)?.map(Response::from)),
    }
}
