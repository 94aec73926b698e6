//! One connection of one shard: passes payloads between Discord and serenity's client until it ends.

use std::borrow::Cow;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serenity::all::Opcode;
use tokio::runtime::Builder;
use tokio::sync::{oneshot, watch};
use tokio::time::{Instant, sleep_until};
use tracing::debug;

use super::client::{Client, Setup};
use super::closes::Disconnect;
use super::socket::{Payload, Socket};
use crate::discord::inline::Heard;
use crate::discord::listener::{EventKind, ServerStub};
use crate::discord::metrics::Metrics;
use crate::wording::message;

/// A login or a resume that Discord has not taken up after this long is given up.
pub const LONGEST_DOWN: Duration = Duration::from_secs(30);

/// Where a session has got to, so that another connection can resume it.
#[derive(Deserialize)]
pub struct ResumePoint {
    #[serde(rename = "session_id")]
    pub session: String,
    #[serde(rename = "resume_gateway_url")]
    pub url: Option<String>,
    #[serde(skip)]
    pub sequence: u64,
}

pub struct Connection {
    pub url: String,
    pub metrics: Arc<Metrics>,
    /// If it is set, the session is resumed from there, without a login.
    pub resume_point: Option<ResumePoint>,
    pub stop: watch::Receiver<()>,
}

pub struct ConnectionOutcome {
    pub disconnect: Disconnect,
    /// Whether Discord took up the login or the resume.
    pub was_up: bool,
    pub resume_point: Option<ResumePoint>,
}

struct Relay {
    shard: u32,
    discord: Socket,
    client: Client,
    connection: Connection,
    is_up: bool,
    is_stopping: bool,
}

impl Connection {
    /// It gets a thread of its own, so that reading events and answering them never hold each other up.
    pub async fn run(self, setup: Setup) -> io::Result<ConnectionOutcome> {
        let (sender, ended) = oneshot::channel();
        std::thread::Builder::new().name(format!("shard {}", setup.shard.id)).spawn(move || {
            let runtime = Builder::new_current_thread().enable_all().build();
            sender.send(runtime.map(|runtime| runtime.block_on(self.hold(setup)))).ok();
        })?;
        ended.await.map_err(io::Error::other)?
    }

    async fn hold(mut self, setup: Setup) -> ConnectionOutcome {
        let shard = setup.shard.id.0;
        let opening = async {
            let discord = Socket::open(&self.url).await?;
            let client = Client::start(setup, discord.heartbeat_interval, self.resume_point.as_ref()).await;
            Ok((
                discord,
                client.map_err(|error| message!("startup-reason-local-client", error = error.to_string()))?,
            ))
        };
        let opened = tokio::select! {
            opened = opening => opened.map_err(Disconnect::Unreachable),
            _ = self.stop.changed() => Err(Disconnect::Stopped),
        };
        match opened {
            Ok((discord, client)) => {
                if self.resume_point.is_some() { &self.metrics.resumes } else { &self.metrics.logins }.inc();
                Relay { shard, discord, client, connection: self, is_up: false, is_stopping: false }
                    .run()
                    .await
            }
            Err(disconnect) => {
                ConnectionOutcome { disconnect, was_up: false, resume_point: self.resume_point }
            }
        }
    }
}

impl Relay {
    async fn run(mut self) -> ConnectionOutcome {
        let up_by = Instant::now() + LONGEST_DOWN;
        let disconnect = loop {
            if let Err(disconnect) = self.pass_one(up_by).await {
                break if self.is_stopping { Disconnect::Stopped } else { disconnect };
            }
        };
        let Connection { metrics, mut resume_point, .. } = self.connection;
        metrics.set_shard(self.shard, false);
        let missed = self.client.finish().await;
        if let Some(resume_point) = &mut resume_point {
            resume_point.sequence = resume_point.sequence.saturating_sub(missed);
        }
        ConnectionOutcome { disconnect, was_up: self.is_up, resume_point }
    }

    async fn pass_one(&mut self, up_by: Instant) -> Result<(), Disconnect> {
        tokio::select! {
            text = self.discord.receive() => self.pass_to_client(text?).await,
            text = self.client.receive(), if !self.is_stopping => self.discord.send(text?).await,
            _ = self.connection.stop.changed(), if !self.is_stopping => {
                self.is_stopping = true;
                self.discord.log_off().await;
                Ok(())
            }
            () = async { sleep_until(up_by).await }, if !self.is_up => Err(Disconnect::Lost),
        }
    }

    async fn pass_to_client(&mut self, text: String) -> Result<(), Disconnect> {
        let Ok(payload) = serde_json::from_str::<Payload>(&text) else {
            debug!("ignored an unreadable payload");
            return Ok(());
        };
        match (payload.op, payload.sequence) {
            (Opcode::Dispatch, Some(sequence)) => self.pass_event(sequence, &payload).await,
            (Opcode::Heartbeat | Opcode::HeartbeatAck, _) => self.client.send(text).await,
            (Opcode::InvalidSession, _) if payload.data() != Some(true) => Err(Disconnect::Lost),
            (Opcode::InvalidSession | Opcode::Reconnect, _) => Err(Disconnect::Cut),
            _ => Ok(()),
        }
    }

    async fn pass_event(&mut self, sequence: u64, payload: &Payload<'_>) -> Result<(), Disconnect> {
        let kind = match EventKind::named(payload.name.unwrap_or_default()) {
            EventKind::Message if !Heard::may_be_in(payload.json()) => EventKind::Other,
            kind => kind,
        };
        if kind == EventKind::Ready {
            self.connection.resume_point = payload.data();
        }
        if matches!(kind, EventKind::Ready | EventKind::Resumed) {
            self.is_up = true;
            self.connection.metrics.set_shard(self.shard, true);
        }
        if let Some(resume_point) = &mut self.connection.resume_point {
            resume_point.sequence = sequence;
        }
        let needed: Cow<str> = match kind {
            EventKind::Interaction | EventKind::Message | EventKind::Ready => payload.json().into(),
            EventKind::Joined | EventKind::Removed => {
                serde_json::json!(payload.data::<ServerStub>()).to_string().into()
            }
            // The client still needs its sequence number.
            EventKind::Resumed | EventKind::Other => "null".into(),
        };
        self.client.dispatch(sequence, kind, &needed).await
    }
}
