//! Requests to Discord's HTTP API, each tried until it succeeds, is refused or is too late.
//!
//! They do not go through serenity's client. With its limiter, that ignores a proxy, retries without end and
//! keeps a bucket for every interaction for ever; without it, it hides `Retry-After`. No limiter is needed
//! ahead of time, since answers to interactions are exempt from the global limit.
//! Inline rolls are not, and pace themselves.

mod refusal;
mod slots;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, HeaderValue, RETRY_AFTER};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, RequestBuilder, StatusCode, Url};
use serde::de::DeserializeOwned;
use serenity::http::Route;
use tokio::time::{Instant, sleep_until};
use tracing::debug;

use super::error::RequestError;
use super::fit::Upload;
use super::metrics::{Fault, Metrics};
use super::{ServeError, Settings};
use crate::wording::message;
use refusal::FailedAttempt;
use slots::Slots;

const DISCORD: &str = "https://discord.com";

/// Idle connections to keep. A burst opens many, and occasional use would keep all their buffers alive.
const MOST_IDLE: usize = 64;
const MOST_ATTEMPTS: u32 = 12;
const FIRST_PAUSE: Duration = Duration::from_millis(50);
const TIME_TO_GET: Duration = Duration::from_secs(4);
/// The slowest line that an upload is given time for, in bytes a second.
const SLOWEST_UPLOAD: f64 = 200_000.0;
/// A request that has waited for a slot is sent only if it can arrive this much before its deadline.
const MARGIN: Duration = Duration::from_millis(250);

const ALREADY_ACKNOWLEDGED: u64 = 40_060;
const UNKNOWN_MESSAGE: u64 = 10_008;

/// How one kind of request is tried.
struct Timing {
    /// An attempt that is unanswered for this long is joined by another, but stays open.
    silence: Duration,
    /// Only then is it given up.
    timeout: Duration,
    longest_pause: Duration,
}

/// Its attempts must cover all of its three seconds. Discord takes only one of them, so a second does no harm.
const FIRST_RESPONSE: Timing = Timing {
    silence: Duration::from_millis(1_250),
    timeout: Duration::from_secs(10),
    longest_pause: Duration::from_millis(300),
};
/// Discord would carry out two of these, so a second begins only once the first has been given up.
const OTHER_REQUEST: Timing = Timing {
    silence: Duration::from_secs(60),
    timeout: Duration::from_secs(30),
    longest_pause: Duration::MAX,
};

pub struct Rest {
    client: Client,
    base: String,
    authorization: HeaderValue,
    slots: Slots,
    round_trip_micros: AtomicU64,
    metrics: Arc<Metrics>,
}

/// It has no `Debug`, because a route holds an interaction's token.
pub struct ApiCall<'a> {
    pub method: Method,
    pub route: Route<'a>,
    pub json: Option<String>,
    pub uploads: &'a [Upload],
    /// After this nothing is retried, and nothing waits for a slot.
    pub deadline: Instant,
}

/// Discord's answer to a request that it carried out.
#[derive(Default)]
pub struct Accepted {
    body: Vec<u8>,
    /// How long the route's rate limit needs before it takes another request.
    pub pause: Duration,
}

impl ApiCall<'_> {
    fn is_first_response(&self) -> bool {
        matches!(self.route, Route::InteractionResponse { .. })
    }

    fn timing(&self) -> Timing {
        let Timing { silence, timeout, longest_pause } =
            if self.is_first_response() { FIRST_RESPONSE } else { OTHER_REQUEST };
        let bytes: usize = self.uploads.iter().map(|upload| upload.bytes.len()).sum();
        let uploading = Duration::from_secs_f64(bytes as f64 / SLOWEST_UPLOAD);
        Timing { silence: silence + uploading, timeout: timeout + uploading, longest_pause }
    }

    /// Whether a refusal only says that another attempt has arrived.
    fn was_done(&self, failure: &FailedAttempt) -> bool {
        failure.code == ALREADY_ACKNOWLEDGED
            || (failure.code == UNKNOWN_MESSAGE && self.method == Method::DELETE)
    }
}

impl Rest {
    pub fn new(settings: &Settings, metrics: Arc<Metrics>) -> Result<Rest, ServeError> {
        let client = Client::builder()
            .use_rustls_tls()
            .pool_max_idle_per_host(MOST_IDLE)
            .user_agent(serenity::constants::USER_AGENT)
            // A redirect could lead from a stand-in to Discord.
            .redirect(reqwest::redirect::Policy::none())
            .build()
            .map_err(std::io::Error::other)?;
        let mut authorization = HeaderValue::from_str(&format!("Bot {}", settings.token.expose()))
            .map_err(|_| ServeError::BadToken)?;
        authorization.set_sensitive(true);
        let base = settings.api_base.as_ref().map_or(DISCORD, Url::as_str).trim_end_matches('/').to_owned();
        Ok(Rest {
            client,
            base,
            authorization,
            slots: Slots::new(),
            round_trip_micros: AtomicU64::new(0),
            metrics,
        })
    }

    /// It follows no redirect and sends no token.
    pub fn client(&self) -> Client {
        self.client.clone()
    }

    /// How long Discord has lately taken over a first response.
    pub fn round_trip(&self) -> Duration {
        Duration::from_micros(self.round_trip_micros.load(Ordering::Relaxed))
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, RequestError> {
        let deadline = Instant::now() + TIME_TO_GET;
        let body =
            self.send(ApiCall { method: Method::GET, route, json: None, uploads: &[], deadline }).await?;
        serde_json::from_slice(&body).map_err(|_| RequestError {
            status: Some(StatusCode::OK),
            reason: message!("startup-reason-not-discord"),
        })
    }

    /// Gives the body of the answer. Every attempt sends the same bytes, so nothing is rolled again.
    pub async fn send(&self, call: ApiCall<'_>) -> Result<Vec<u8>, RequestError> {
        self.send_limited(call).await.map(|accepted| accepted.body)
    }

    /// The same, for a route whose rate limit the caller keeps to.
    pub async fn send_limited(&self, call: ApiCall<'_>) -> Result<Accepted, RequestError> {
        let Timing { silence, timeout, longest_pause } = call.timing();
        // If Discord is slow for everyone, asking twice would only add to it.
        let silence = silence.max(self.round_trip() * 2);
        let mut open = FuturesUnordered::from_iter([self.attempt(&call, timeout)]);
        let (mut attempts, mut earliest, mut next) = (1, Instant::now(), Instant::now() + silence);
        loop {
            let may_try = |at| attempts < MOST_ATTEMPTS && at < call.deadline;
            tokio::select! {
                biased;
                Some(outcome) = open.next() => {
                    let failure = match outcome {
                        Ok(accepted) => return Ok(accepted),
                        Err(failure) if attempts > 1 && call.was_done(&failure) => return Ok(Accepted::default()),
                        Err(failure) => failure,
                    };
                    let pause = (FIRST_PAUSE * (1 << (attempts - 1))).min(longest_pause);
                    earliest = earliest.max(next_try(&failure, pause, call.deadline));
                    next = earliest;
                    if failure.error.refuses_content() || (open.is_empty() && !may_try(next)) {
                        return Err(failure.error);
                    }
                    debug!(attempts, "trying a request again: {}", failure.error);
                }
                () = async move { sleep_until(next).await }, if may_try(next) => {
                    if open.is_empty() || self.slots.has_plenty() {
                        self.metrics.fault(Fault::Retried);
                        open.push(self.attempt(&call, timeout));
                        attempts += 1;
                    }
                    next = Instant::now() + silence;
                }
            }
        }
    }

    async fn attempt(&self, call: &ApiCall<'_>, timeout: Duration) -> Result<Accepted, FailedAttempt> {
        let latest = call.deadline.checked_sub(self.round_trip() + MARGIN).unwrap_or(call.deadline);
        let Some(slot) = self.slots.take(latest).await else {
            let reason = message!("startup-reason-queued-too-long");
            return Err(RequestError { status: None, reason }.into());
        };
        let mut url = call.route.path().replacen(DISCORD, &self.base, 1);
        // Discord lists the commands without their translations unless it is asked for them.
        if call.method == Method::GET
            && matches!(call.route, Route::Commands { .. } | Route::GuildCommands { .. })
        {
            url += "?with_localizations=true";
        }
        let request =
            with_body(self.client.request(call.method.clone(), url), call.json.clone(), call.uploads);
        let (request, began) = (request.header(AUTHORIZATION, self.authorization.clone()), Instant::now());
        let response = request.timeout(timeout).send().await.map_err(RequestError::from)?;
        if call.is_first_response() && call.uploads.is_empty() {
            self.note_round_trip(began.elapsed());
        }
        let status = response.status();
        let number = |name: &str| response.headers().get(name)?.to_str().ok()?.parse::<f64>().ok();
        let asked = number(RETRY_AFTER.as_str());
        let reset =
            number("x-ratelimit-reset-after").filter(|_| number("x-ratelimit-remaining") == Some(0.0));
        let pause = reset.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).unwrap_or_default();
        // The status alone says whether a message was posted.
        let body = response.bytes().await.unwrap_or_default();
        if status.is_success() {
            return Ok(Accepted { body: body.into(), pause });
        }
        let failure = FailedAttempt::refused(status, asked, &body);
        if failure.error.counts_toward_block() {
            self.metrics.fault(Fault::Rejected);
            self.slots.hold_back(slot);
        }
        Err(failure)
    }

    /// A moving average that rises fast and falls slowly, since guessing too low is what loses replies.
    fn note_round_trip(&self, taken: Duration) {
        let (known, taken) = (self.round_trip(), taken.min(Duration::from_secs(2)));
        let average = if taken > known { (known + taken) / 2 } else { (known * 7 + taken) / 8 };
        self.round_trip_micros.store(average.as_micros() as u64, Ordering::Relaxed);
    }
}

/// When to try again. It returns the deadline if the request must not be retried.
fn next_try(failure: &FailedAttempt, pause: Duration, deadline: Instant) -> Instant {
    let FailedAttempt { error, retry_after, .. } = failure;
    if !error.is_transient() {
        return deadline;
    }
    let now = Instant::now();
    let left = deadline.saturating_duration_since(now);
    let asked = if *retry_after.end() < left { retry_after.end() } else { retry_after.start() };
    now + pause.max(*asked).min(left)
}

fn with_body(request: RequestBuilder, json: Option<String>, uploads: &[Upload]) -> RequestBuilder {
    match json {
        None => request,
        Some(json) if uploads.is_empty() => request.header(CONTENT_TYPE, "application/json").body(json),
        Some(json) => {
            let parts = uploads.iter().enumerate().map(|(id, upload)| (format!("files[{id}]"), file(upload)));
            let form = Form::new().percent_encode_noop().text("payload_json", json);
            request.multipart(parts.fold(form, |form, (name, part)| form.part(name, part)))
        }
    }
}

fn file(upload: &Upload) -> Part {
    let kind = match upload.name.rsplit('.').next() {
        Some("png") => "image/png",
        Some("csv") => "text/csv",
        Some("json") => "application/json",
        _ => "text/plain",
    };
    let headers = [(CONTENT_TYPE, HeaderValue::from_static(kind))].into_iter().collect();
    Part::bytes(upload.bytes.clone()).file_name(upload.name.clone()).headers(headers)
}
