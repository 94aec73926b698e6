//! Handles one interaction, from its arrival to its last message.

use std::sync::Arc;
use std::time::Duration;

use tokio::runtime::Handle;
use tokio::sync::watch;
use tokio::time::{Instant, timeout_at};
use tracing::{Instrument, debug, error, info_span, warn};

use super::delivery::Delivery;
use super::download::{Attached, Downloader};
use super::edits::Edits;
use super::error::RequestError;
use super::fit::{self, Allowance, Fitted};
use super::incoming::{Incoming, Input, Origin};
use super::locales::ServerLanguages;
use super::metrics::{Fault, Metrics};
use super::outgoing::Outbox;
use super::overload::Overload;
use super::replays::Replays;
use super::rest::Rest;
use super::standing::StandingMessages;
use super::workers::{JobError, JobKind, Workers};
use crate::bot::Bot;
use crate::bot::protocol::{Form, Placement, Reply, Request, Response, Typing, Workload};
use crate::wording::{Kind, kind};

/// A quick attempt that has had to wait this long is a sign of overload.
const LONGEST_QUEUE: Duration = Duration::from_secs(10);

pub struct Answerer {
    pub bot: Arc<Bot>,
    pub rest: Arc<Rest>,
    pub downloader: Downloader,
    pub workers: Workers,
    pub metrics: Arc<Metrics>,
    pub edits: Edits,
    pub standing: StandingMessages,
    pub replays: Replays,
    pub overload: Overload,
    pub server_languages: ServerLanguages,
    pub runtime: Handle,
    /// Every answer under way holds a receiver, so all are done when it is closed.
    pub under_way: watch::Sender<()>,
}

/// A response with its drawing and fitting done, on the same threads as the rest of its work.
enum Prepared {
    Now(Fitted),
    Later(Box<dyn FnOnce() -> Fitted + Send>),
    Form(Form),
}

impl Answerer {
    /// Returns at once, on any thread.
    pub fn accept(self: &Arc<Self>, Incoming { origin, input }: Incoming) {
        if self.replays.has_seen(origin.id) {
            debug!(interaction = %origin.id, "ignored a replay");
            return self.metrics.fault(Fault::Replayed);
        }
        let command = match &input {
            Input::Request(request, _) => Bot::name_of(&request.action),
            Input::Typing(_) => "autocomplete",
            Input::Unreadable { .. } => "unknown",
        };
        // What people type stays out of the log: a line can be a secret.
        let span = info_span!("interaction", id = %origin.id, command);
        let (answerer, under_way) = (Arc::clone(self), self.under_way.subscribe());
        let answer = async move {
            if answerer.overload.drops(origin.arrived, Instant::now(), answerer.under_way.receiver_count()) {
                return answerer.note_dropped();
            }
            let timer = answerer.metrics.begin(command, origin.arrived);
            match answerer.answer(&origin, input).await {
                Ok(()) => debug!(elapsed_ms = origin.arrived.elapsed().as_millis() as u64, "answered"),
                Err(error) => {
                    answerer.metrics.fault(Fault::Undelivered);
                    warn!("could not answer: {error}");
                }
            }
            drop((timer, under_way));
        };
        self.runtime.spawn(answer.instrument(span));
    }

    fn note_dropped(&self) {
        if self.metrics.count(Fault::Dropped).is_multiple_of(10_000) {
            warn!("commands come faster than this machine can answer them, so some are dropped");
        }
        self.metrics.fault(Fault::Dropped);
    }

    async fn answer(&self, origin: &Origin, input: Input) -> Result<(), RequestError> {
        let outbox = Outbox { rest: &self.rest, origin };
        match input {
            Input::Request(request, files) => self.respond(outbox, request, files).await,
            Input::Typing(typing) => self.suggest(outbox, typing).await,
            Input::Unreadable { typing: true } => outbox.suggest(Vec::new()).await,
            Input::Unreadable { typing: false } => {
                Delivery::new(outbox)
                    .deliver(fit::apology(kind!("discord-unreadable"), origin.language))
                    .await
            }
        }
    }

    async fn respond(
        &self,
        outbox: Outbox<'_>,
        mut request: Request,
        files: Vec<Attached>,
    ) -> Result<(), RequestError> {
        let Origin { allowance, pressed, language, .. } = *outbox.origin;
        self.server_languages.learn(&request.caller);
        let mut delivery = Delivery::new(outbox).keeping(&self.standing, request.caller.channel);
        let (person, audience, workload) =
            (request.caller.user, Bot::audience_while_waiting(&request), Bot::workload(&request.action));
        let _transfer = match workload {
            Workload::Transfer => match delivery.wait_for(self.workers.transfer(person), audience).await? {
                Ok(turn) => Some(turn),
                Err(refused) => return delivery.deliver(fit::apology(self.explain(refused), language)).await,
            },
            Workload::Play | Workload::Analysis => None,
        };
        if !files.is_empty() {
            delivery.defer(audience).await?;
            if let Err(error) = self.downloader.fill(&mut request.action, files).await {
                return delivery.deliver(fit::apology(error.message(), language)).await;
            }
        }

        let job_kind = if workload == Workload::Play { JobKind::Play } else { JobKind::Analysis };
        // The wait for a file does not count as queueing.
        let latest_start = Instant::now() + LONGEST_QUEUE;
        // Unboxed, each future that it is passed to would have room for a copy, 80 KB in all for each command.
        let preparing =
            Box::pin(prepare(Arc::clone(&self.bot), Arc::clone(&self.metrics), request, allowance));
        let preparing = self.workers.quick(job_kind, person, latest_start, preparing);
        // A change takes its place in the queue as soon as it is made, even while its deferral is on the way.
        let queued = |reply: &Fitted| {
            pressed
                .filter(|_| reply.placement == Placement::Replace)
                .map(|message| self.edits.join(message.id))
        };
        let preparing = async {
            let prepared = preparing.await;
            let turn = if let Ok(Prepared::Now(reply)) = &prepared { queued(reply) } else { None };
            (prepared, turn)
        };
        let (prepared, turn) = delivery.wait_for(preparing, audience).await?;
        let reply = match prepared {
            Ok(Prepared::Now(reply)) if simulates_delay() => {
                delivery.defer(audience).await.map(|()| Ok(reply))?
            }
            Ok(Prepared::Now(reply)) => Ok(reply),
            Ok(Prepared::Form(form)) => return delivery.open_form(form).await,
            Ok(Prepared::Later(work)) => match self.workers.reserve(job_kind, person) {
                Ok(place) => {
                    delivery.defer(audience).await?;
                    place.run(work).await
                }
                Err(refused) => Err(refused),
            },
            Err(failure) => Err(failure),
        };
        let reply = reply.unwrap_or_else(|failure| fit::apology(self.explain(failure), language));
        let _turn = match turn.or_else(|| queued(&reply)) {
            Some(turn) => Some(delivery.defer_and_wait_for(turn, audience).await?),
            None => None,
        };
        delivery.deliver(reply).await
    }

    /// Autocomplete cannot be deferred and cannot show an error, so any failure gives an empty list.
    async fn suggest(&self, outbox: Outbox<'_>, typing: Typing) -> Result<(), RequestError> {
        let (bot, person) = (Arc::clone(&self.bot), typing.caller.user);
        let deadline = outbox.defer_by();
        let listing = async move {
            simulate_panic(&typing.typed);
            fit::suggestions(bot.complete(typing).await)
        };
        let listed =
            timeout_at(deadline, self.workers.quick(JobKind::Typing, person, deadline, listing)).await;
        let listed = listed.unwrap_or(Err(JobError::Busy)).map_err(|failure| self.explain(failure));
        outbox.suggest(listed.unwrap_or_default()).await
    }

    /// Records what went wrong, and returns what to tell the caller.
    pub fn explain(&self, failure: JobError) -> Kind {
        let (fault, words) = match failure {
            JobError::Busy => (Fault::Busy, kind!("discord-busy")),
            JobError::BusyForPerson => (Fault::Busy, kind!("discord-busy-for-you")),
            JobError::Stopping => (Fault::Busy, kind!("discord-stopping")),
            JobError::Panicked => {
                error!("a command panicked");
                (Fault::Panicked, kind!("discord-panicked"))
            }
        };
        self.metrics.fault(fault);
        words
    }
}

async fn prepare(bot: Arc<Bot>, metrics: Arc<Metrics>, request: Request, allowance: Allowance) -> Prepared {
    simulate_panic(&request.action);
    let fitted = move |reply: Reply| {
        metrics.reply(reply.outcome);
        fit::reply(reply, allowance)
    };
    match bot.handle(request).await {
        Response::Now(reply) => Prepared::Now(fitted(*reply)),
        Response::Later(work) => Prepared::Later(Box::new(move || fitted(work()))),
        Response::Form(form) => Prepared::Form(fit::form(form)),
    }
}

/// Most commands are deferred only under load, so a debug build lets the tests ask for that.
fn simulates_delay() -> bool {
    cfg!(debug_assertions) && std::env::var_os("ODDSMITH_TEST_DELAY").is_some()
}

/// No input is known to panic, so a debug build lets the tests name a word that does.
fn simulate_panic(input: &dyn std::fmt::Debug) {
    if cfg!(debug_assertions)
        && let Ok(word) = std::env::var("ODDSMITH_TEST_PANIC")
    {
        assert!(!format!("{input:?}").contains(&word), "simulated panic");
    }
}
