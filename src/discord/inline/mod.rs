//! Answers `[[1d20+5]]` in ordinary messages. Unlike answers to interactions, these count toward Discord's rate limits.

mod heard;
mod lanes;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use reqwest::{Method, StatusCode};
use serde_json::{Value, json};
use serenity::http::Route;
use tokio::time::{Instant, sleep_until};
use tracing::{Instrument, debug, info_span, warn};

use super::answer::Answerer;
use super::error::RequestError;
use super::fit::{self, Allowance, Fitted};
use super::interaction::Channel;
use super::metrics::Fault;
use super::outgoing::message_data;
use super::rest::ApiCall;
use super::workers::{JobError, JobKind};
use crate::bot::protocol::{Caller, ChannelId, ChatMessage, MessageId, Reply, Response, UserId};
pub use heard::Heard;
use lanes::{Joined, Lanes};

/// Forty requests a second, where Discord allows a bot fifty.
const BETWEEN_REQUESTS: Duration = Duration::from_millis(25);
const TIME_TO_POST: Duration = Duration::from_secs(60);
/// How long a channel is left alone once Discord has refused a request there, since refusals count against the bot.
const AFTER_A_REFUSAL: Duration = Duration::from_secs(60);
/// The most channels that anything is remembered about.
const MOST_KNOWN: usize = 10_000;
/// All inline rolls queue as this one person, so together they take one thread.
const EVERYONE: UserId = UserId(0);

pub struct Inline {
    answerer: Arc<Answerer>,
    lanes: Lanes<Heard>,
    channels: Mutex<HashMap<ChannelId, KnownChannel>>,
    next_request: Mutex<Instant>,
}

#[derive(Clone, Copy, Default)]
struct KnownChannel {
    parent: Option<ChannelId>,
    /// When its rate limit allows another message.
    next_post: Option<Instant>,
    refused_at: Option<Instant>,
}

impl Inline {
    pub fn new(answerer: Arc<Answerer>) -> Arc<Inline> {
        let next_request = Mutex::new(Instant::now());
        Arc::new(Inline { answerer, lanes: Lanes::new(), channels: Mutex::default(), next_request })
    }

    /// Returns at once, on any thread.
    pub fn accept(self: &Arc<Self>, event: &Value) {
        let Some(heard) = Heard::read(event) else { return };
        let (answerer, channel) = (&self.answerer, heard.caller.channel);
        if answerer.replays.has_seen(heard.message.id.0.into()) {
            return answerer.metrics.fault(Fault::Replayed);
        }
        match self.lanes.join(channel, heard) {
            Joined::First => {
                let (inline, under_way) = (Arc::clone(self), answerer.under_way.subscribe());
                let serving = async move {
                    inline.serve(channel).await;
                    drop(under_way);
                };
                answerer.runtime.spawn(serving.instrument(info_span!("inline", channel = channel.0)));
            }
            Joined::Behind => {}
            Joined::Full => answerer.metrics.fault(Fault::Busy),
        }
    }

    async fn serve(&self, channel: ChannelId) {
        while let Some(heard) = self.lanes.next(channel) {
            if self.known(channel).refused_at.is_some_and(|at| at.elapsed() < AFTER_A_REFUSAL) {
                continue;
            }
            let Err(error) = self.answer(heard).await else { continue };
            self.answerer.metrics.fault(Fault::Undelivered);
            if error.counts_toward_block() {
                self.learn(channel, |known| known.refused_at = Some(Instant::now()));
            }
            match error.status {
                Some(StatusCode::FORBIDDEN) => warn!(
                    "could not answer, so check that the bot may send messages and read history there: {error}"
                ),
                _ => warn!("could not answer: {error}"),
            }
        }
    }

    async fn answer(&self, Heard { mut caller, is_in_thread, message }: Heard) -> Result<(), RequestError> {
        let (channel, id, arrived) = (caller.channel, message.id, Instant::now());
        if is_in_thread {
            caller.parent = self.parent(channel).await?;
        }
        caller.server_language = caller.server.and_then(|server| self.answerer.server_languages.of(server));
        let reply = match self.roll(caller, message).await {
            Ok(Some(reply)) => reply,
            Ok(None) => return Ok(()),
            Err(failure) => {
                // The channel may not even want inline rolls, so it gets no apology.
                debug!("not rolled: {}", self.answerer.explain(failure));
                return Ok(());
            }
        };
        let _timer = self.answerer.metrics.begin("inline", arrived);
        for (page, mut fitted) in [reply.first].into_iter().chain(reply.rest).enumerate() {
            fitted.ping = None;
            self.post(channel, id, page, json!(message_data(fitted, &[]))).await?;
        }
        Ok(())
    }

    async fn roll(&self, caller: Caller, message: ChatMessage) -> Result<Option<Fitted>, JobError> {
        let Answerer { bot, metrics, workers, .. } = &*self.answerer;
        let (bot, metrics) = (Arc::clone(bot), Arc::clone(metrics));
        // A message does not say what the bot may attach or embed in its channel.
        let fitted = move |reply: Reply| {
            metrics.reply(reply.outcome);
            fit::reply(reply, Allowance::TEXT_ONLY)
        };
        let rolling = async move { bot.overhear(caller, message).await };
        match workers.quick(JobKind::Play, EVERYONE, Instant::now(), rolling).await? {
            Some(Response::Now(reply)) => {
                workers
                    .quick(JobKind::Play, EVERYONE, Instant::now(), async move { Some(fitted(*reply)) })
                    .await
            }
            Some(Response::Later(work)) => {
                workers.reserve(JobKind::Play, EVERYONE)?.run(move || Some(fitted(work()))).await
            }
            Some(Response::Form(_)) | None => Ok(None),
        }
    }

    async fn post(
        &self,
        channel: ChannelId,
        answered: MessageId,
        page: usize,
        mut data: Value,
    ) -> Result<(), RequestError> {
        data["message_reference"] =
            json!({"message_id": answered.0.to_string(), "fail_if_not_exists": false});
        data["allowed_mentions"]["replied_user"] = json!(false);
        // Discord then posts it once, however often it is sent.
        data["nonce"] = json!(format!("{}.{page}", answered.0));
        data["enforce_nonce"] = json!(true);
        if let Some(next_post) = self.known(channel).next_post {
            sleep_until(next_post).await;
        }
        self.wait_for_turn().await;
        let call = ApiCall {
            method: Method::POST,
            route: Route::ChannelMessages { channel_id: channel.0.into() },
            json: Some(data.to_string()),
            uploads: &[],
            deadline: Instant::now() + TIME_TO_POST,
        };
        let pause = self.answerer.rest.send_limited(call).await?.pause;
        self.learn(channel, |known| known.next_post = Some(Instant::now() + pause.min(TIME_TO_POST)));
        Ok(())
    }

    /// The channel that holds a thread, whose settings and characters apply in it.
    async fn parent(&self, thread: ChannelId) -> Result<Option<ChannelId>, RequestError> {
        if self.known(thread).parent.is_none() {
            self.wait_for_turn().await;
            let found: Channel =
                self.answerer.rest.get(Route::Channel { channel_id: thread.0.into() }).await?;
            self.learn(thread, |known| known.parent = super::incoming::thread_parent(&found));
        }
        Ok(self.known(thread).parent)
    }

    /// Keeps all channels together under the global rate limit.
    async fn wait_for_turn(&self) {
        let turn = {
            let mut next = self.next_request.lock().unwrap_or_else(PoisonError::into_inner);
            let turn = Instant::now().max(*next);
            *next = turn + BETWEEN_REQUESTS;
            turn
        };
        sleep_until(turn).await;
    }

    fn known(&self, channel: ChannelId) -> KnownChannel {
        self.channels
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .get(&channel)
            .copied()
            .unwrap_or_default()
    }

    fn learn(&self, channel: ChannelId, change: impl FnOnce(&mut KnownChannel)) {
        let mut channels = self.channels.lock().unwrap_or_else(PoisonError::into_inner);
        if channels.len() >= MOST_KNOWN && !channels.contains_key(&channel) {
            channels.clear();
        }
        change(channels.entry(channel).or_default());
    }
}
