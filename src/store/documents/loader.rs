//! Checks documents' versions, and loads those that have changed. Requests that come together share one query,
//! so the store's distance does not limit how many rolls it can serve.
//!
//! A request never joins a query that has already been sent, whose answer could be older than the request.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use tokio::sync::oneshot;
use tokio::time::timeout;

use super::sql::DocumentRow;
use crate::store::connect::Backend;
use crate::store::database::Database;
use crate::store::ids::micros;
use crate::store::statement::query;
use crate::store::{StoreError, limits};

const REQUESTS_IN_A_QUERY: usize = 256;
const MOST_WAITING: usize = 8_192;

/// `$1` is a JSON object from each name to the version that is known. The form of each join makes the planner
/// look the names up in the index.
const SQLITE: &str = "SELECT name, version, format, CASE WHEN version = known.value THEN '' ELSE body END \
                      FROM json_each($1) AS known CROSS JOIN documents ON name = known.key \
                      WHERE expires + 0 > $2";
const POSTGRES: &str = "SELECT name, version, format, \
                        CASE WHEN version = known.value::bigint THEN '' ELSE body END \
                        FROM json_each_text($1::json) AS known, \
                        LATERAL (SELECT * FROM documents WHERE name = known.key LIMIT 1) AS found \
                        WHERE expires > $2";

/// No stored version is even.
const NO_VERSION: i64 = 0;

/// A document's name, and the version that the asker has.
pub type Wanted = (String, Option<i64>);
type LoadResult = Result<Vec<Option<Arc<DocumentRow>>>, StoreError>;

pub struct Loader {
    database: Arc<Database>,
    state: Mutex<LoaderState>,
}

#[derive(Default)]
struct LoaderState {
    waiting: VecDeque<LoadRequest>,
    tasks: usize,
}

struct LoadRequest {
    wanted: Vec<Wanted>,
    reply: oneshot::Sender<LoadResult>,
}

impl Loader {
    pub fn new(database: Arc<Database>) -> Arc<Self> {
        Arc::new(Self { database, state: Mutex::default() })
    }

    /// One answer for each name.
    pub async fn load(self: &Arc<Self>, wanted: Vec<Wanted>) -> LoadResult {
        let (reply, answer) = oneshot::channel();
        self.enqueue(LoadRequest { wanted, reply })?;
        // The second statement is the one that this request may have to wait behind.
        let answer = timeout(self.database.allowing_for_latency(limits::READ_TIME, 2), answer).await;
        answer.ok().and_then(Result::ok).unwrap_or(Err(StoreError::Unavailable))
    }

    fn enqueue(self: &Arc<Self>, request: LoadRequest) -> Result<(), StoreError> {
        let mut state = self.state();
        if state.waiting.len() >= MOST_WAITING {
            return Err(StoreError::Unavailable);
        }
        state.waiting.push_back(request);
        // With two, one connection that is stuck does not hold up everyone. A file has no connection to lose.
        let queries_at_once = if self.database.backend() == Backend::Postgres { 2 } else { 1 };
        if state.tasks < queries_at_once {
            state.tasks += 1;
            tokio::spawn(Arc::clone(self).answer_until_idle());
        }
        Ok(())
    }

    async fn answer_until_idle(self: Arc<Self>) {
        while let Some(requests) = self.next_requests() {
            let found = self.find(&requests).await;
            for LoadRequest { wanted, reply } in requests {
                let pick =
                    |found: &HashMap<_, _>| wanted.iter().map(|(name, _)| found.get(name).cloned()).collect();
                reply.send(found.as_ref().map(pick).map_err(|error| *error)).ok();
            }
        }
    }

    /// None ends the task that asks.
    fn next_requests(&self) -> Option<Vec<LoadRequest>> {
        let mut state = self.state();
        let live = std::iter::from_fn(|| state.waiting.pop_front()).filter(|next| !next.reply.is_closed());
        let requests: Vec<LoadRequest> = live.take(REQUESTS_IN_A_QUERY).collect();
        if requests.is_empty() {
            state.tasks -= 1;
            return None;
        }
        Some(requests)
    }

    async fn find(&self, requests: &[LoadRequest]) -> Result<HashMap<String, Arc<DocumentRow>>, StoreError> {
        let mut known = HashMap::new();
        for (name, version) in requests.iter().flat_map(|request| &request.wanted) {
            let version = version.unwrap_or(NO_VERSION);
            // The body is left out only if everyone who asks has the same version.
            let shared = known.entry(name).or_insert(version);
            if *shared != version {
                *shared = NO_VERSION;
            }
        }
        let select = query(if self.database.backend() == Backend::Postgres { POSTGRES } else { SQLITE });
        let select = select.bind_json(&known)?.bind(micros(SystemTime::now()));
        let rows = self.database.read(select).await?;
        let named = |loaded: DocumentRow| (loaded.name.clone(), Arc::new(loaded));
        rows.iter().map(|row| Ok(named(DocumentRow::from_row(row)?))).collect()
    }

    fn state(&self) -> MutexGuard<'_, LoaderState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
