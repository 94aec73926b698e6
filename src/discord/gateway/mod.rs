//! Keeps this process's shards connected to Discord, for as long as that is allowed.
//!
//! A `session` joins the `socket` to serenity's `client` for one connection. Whether, when and where to make
//! another is decided here.

mod client;
mod closes;
mod logins;
mod session;
mod socket;

use std::sync::Arc;
use std::time::Duration;

use reqwest::Url;
use serenity::all::{Http, HttpBuilder, ShardId, ShardInfo};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};
use tracing::{error, warn};

use super::listener::Listener;
use super::metrics::Metrics;
use super::rest::Rest;
use super::shards::Shards;
use super::{ServeError, Settings};
use crate::wording::kind;
use client::Setup;
use closes::{Disconnect, INTENT_NOT_ALLOWED};
pub use logins::gateway_info;
use logins::{Backoff, LoginSchedule, is_allowed};
use session::{Connection, ConnectionOutcome, LONGEST_DOWN};
pub use socket::Socket;

/// A command that was sent during a cut can be answered only within three seconds, so the first pauses are short.
const FIRST_RESUME_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_RESUME_PAUSE: Duration = Duration::from_secs(5);
/// After this many connections in a row that were briefer than `BRIEF`, the next waits that long.
const MOST_BRIEF_CONNECTIONS: u32 = 4;
const BRIEF: Duration = Duration::from_secs(1);
const BETWEEN_LOGIN_LIMIT_CHECKS: Duration = Duration::from_secs(60);

pub struct Gateway {
    pub shards: Shards,
    url: String,
    api_base: Option<Url>,
    logins: LoginSchedule,
    http: Arc<Http>,
    rest: Arc<Rest>,
    metrics: Arc<Metrics>,
}

impl Gateway {
    /// Checks the token and learns where to connect, without connecting yet. It waits for as long as Discord
    /// cannot be reached, since a machine often starts the bot before its network.
    pub async fn prepare(
        settings: &Settings,
        rest: Arc<Rest>,
        metrics: Arc<Metrics>,
    ) -> Result<Gateway, ServeError> {
        let (api_base, total) =
            (settings.api_base.clone(), settings.shards.as_ref().map(|shards| shards.total));
        let mut backoff = Backoff::default();
        let info = loop {
            match gateway_info(&rest, api_base.as_ref(), total).await {
                Err(error) if error.is_transient() => warn!("{error}; will try again"),
                outcome => break outcome?,
            }
            sleep(backoff.after_failed_connection()).await;
        };
        let shards = settings.shards.clone().unwrap_or(Shards::all(info.shards));
        shards.own.clone().for_each(|shard| metrics.set_shard(shard, false));
        let http = HttpBuilder::new(settings.token.expose()).client(rest.client()).ratelimiter_disabled(true);
        let http = Arc::new(http.build());
        Ok(Gateway {
            shards,
            logins: LoginSchedule::new(&info),
            url: info.url,
            api_base,
            http,
            rest,
            metrics,
        })
    }

    /// Runs until `stop` changes and every shard has logged off, or until one of them may not go on.
    pub async fn run(self, listener: Listener, stop: watch::Receiver<()>) -> Result<(), ServeError> {
        let (gateway, listener) = (Arc::new(self), Arc::new(listener));
        let mut shards = JoinSet::new();
        for shard in gateway.shards.own.clone() {
            shards.spawn(Arc::clone(&gateway).keep_up(shard, Arc::clone(&listener), stop.clone()));
        }
        while let Some(ended) = shards.join_next().await {
            ended.map_err(|panic| ServeError::Gateway { reason: panic.to_string() })??;
        }
        Ok(())
    }

    async fn keep_up(
        self: Arc<Self>,
        shard: u32,
        listener: Arc<Listener>,
        mut stop: watch::Receiver<()>,
    ) -> Result<(), ServeError> {
        let (mut backoff, mut pause) = (Backoff::default(), None);
        loop {
            let url = tokio::select! {
                url = self.next_login(shard, pause) => url?,
                _ = stop.changed() => return Ok(()),
            };
            let started = Instant::now();
            let (wait, what) = match self.hold_session(shard, &url, &listener, &mut stop).await? {
                Disconnect::Stopped => return Ok(()),
                Disconnect::Fatal(ServeError::Closed { code: code @ INTENT_NOT_ALLOWED, .. })
                    if listener.inline.is_some() =>
                {
                    return Err(ServeError::Closed {
                        code,
                        advice: kind!("startup-closed-no-message-content"),
                    });
                }
                Disconnect::Fatal(error) => return Err(error),
                Disconnect::Cut | Disconnect::Lost => {
                    (backoff.after_session(started.elapsed()), "lost the session".to_owned())
                }
                Disconnect::Unreachable(reason) => {
                    (backoff.after_failed_connection(), format!("could not reach the gateway ({reason})"))
                }
            };
            warn!(shard, pause_s = wait.as_secs(), "{what}; will log in again");
            pause = Some(wait);
        }
    }

    /// Logs in, and resumes after every cut for as long as Discord allows, since that loses no command.
    async fn hold_session(
        &self,
        shard: u32,
        url: &str,
        listener: &Arc<Listener>,
        stop: &mut watch::Receiver<()>,
    ) -> Result<Disconnect, ServeError> {
        let info = ShardInfo { id: ShardId(shard), total: self.shards.total };
        let (mut resume_point, mut address) = (None, url.to_owned());
        let (mut down_since, mut brief, mut pause) = (Instant::now(), 0, FIRST_RESUME_PAUSE);
        loop {
            let setup = Setup { shard: info, http: Arc::clone(&self.http), listener: Arc::clone(listener) };
            let (began, metrics) = (Instant::now(), Arc::clone(&self.metrics));
            let connection = Connection { url: address, metrics, resume_point, stop: stop.clone() };
            let ConnectionOutcome { disconnect, was_up, resume_point: reached } =
                connection.run(setup).await?;
            let Some(reached) = reached else { return Ok(disconnect) };
            if was_up {
                brief = if began.elapsed() < BRIEF { brief + 1 } else { 0 };
                pause = if brief > MOST_BRIEF_CONNECTIONS { BRIEF } else { FIRST_RESUME_PAUSE };
                down_since = Instant::now();
            }
            let is_overdue = down_since.elapsed() > LONGEST_DOWN;
            let what = match disconnect {
                Disconnect::Cut if !is_overdue => "cut off from the gateway".to_owned(),
                Disconnect::Unreachable(reason) => format!("could not reach the gateway ({reason})"),
                disconnect => return Ok(disconnect),
            };
            // The session's own server may be the thing that has gone.
            let own =
                reached.url.as_deref().filter(|own| !is_overdue && is_allowed(own, self.api_base.as_ref()));
            address = own.unwrap_or(url).to_owned();
            resume_point = Some(reached);
            warn!(shard, pause_ms = pause.as_millis() as u64, "{what}; will resume");
            tokio::select! {
                () = sleep(pause) => pause = (pause * 3 / 2).min(LONGEST_RESUME_PAUSE),
                _ = stop.changed() => return Ok(Disconnect::Stopped),
            }
        }
    }

    /// Waits until a shard may log in, and gives the address. The first login has no `pause`.
    async fn next_login(&self, shard: u32, pause: Option<Duration>) -> Result<String, ServeError> {
        let Some(mut pause) = pause else {
            self.logins.wait(shard).await;
            return Ok(self.url.clone());
        };
        let mut backoff = Backoff::default();
        loop {
            sleep(pause).await;
            self.logins.wait(shard).await;
            pause = match gateway_info(&self.rest, self.api_base.as_ref(), Some(self.shards.total)).await {
                Ok(info) => return Ok(info.url),
                // Stopping would take the other shards down too, and they would need logins to come back.
                Err(ServeError::LoginsSpent { minutes }) => {
                    error!(
                        shard,
                        minutes, "the day's logins are nearly used up, so this shard waits for new ones"
                    );
                    BETWEEN_LOGIN_LIMIT_CHECKS
                }
                Err(error @ (ServeError::Unreachable { .. } | ServeError::Refused { .. })) => {
                    warn!(shard, "{error}");
                    backoff.after_failed_connection()
                }
                Err(error) => return Err(error),
            };
        }
    }
}
