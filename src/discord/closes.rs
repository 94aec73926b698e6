//! The gateway's close codes, some of which serenity cannot be left to handle.
//!
//! After 4003, 4010 or 4011 its shard spins on the dead socket, and after 4010 to 4012 it identifies
//! again until Discord resets the token. It tells nobody but its log, so the log is where they are
//! learnt of. The end-to-end tests send each code, and fail if an upgrade changes the wording.

use std::fmt;

use serenity::all::{GatewayError, ShardId};
use tokio::sync::mpsc;
use tracing::field::{Field, Visit};
use tracing::{Event, Level, Metadata, Subscriber};
use tracing_subscriber::layer::{Context, Layer};

use super::ServeError;

#[derive(Debug, PartialEq, Eq)]
pub enum Close {
    /// 4003: the session is gone, and a new one will do.
    SessionLost(ShardId),
    Fatal(Fatal),
}

/// The codes after which Discord forbids reconnecting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u16)]
pub enum Fatal {
    AuthenticationFailed = 4004,
    InvalidShard = 4010,
    ShardingRequired = 4011,
    InvalidApiVersion = 4012,
    InvalidIntents = 4013,
    DisallowedIntents = 4014,
}

impl Fatal {
    /// The three that serenity does return as errors.
    pub fn returned_as(error: &serenity::Error) -> Option<Fatal> {
        match error {
            serenity::Error::Gateway(GatewayError::InvalidAuthentication) => {
                Some(Fatal::AuthenticationFailed)
            }
            serenity::Error::Gateway(GatewayError::InvalidGatewayIntents) => Some(Fatal::InvalidIntents),
            serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents) => {
                Some(Fatal::DisallowedIntents)
            }
            _ => None,
        }
    }
}

impl From<Fatal> for ServeError {
    fn from(fatal: Fatal) -> ServeError {
        let advice = match fatal {
            Fatal::AuthenticationFailed => return ServeError::BadToken,
            Fatal::InvalidShard => "it refused the shard numbers, so start the bot again to get new ones",
            Fatal::ShardingRequired => "the bot has outgrown its shards, so start it again to get more",
            Fatal::InvalidApiVersion => "it has retired this version of its API, so update oddsmith",
            Fatal::InvalidIntents | Fatal::DisallowedIntents => {
                "it refused the gateway intents, so update oddsmith"
            }
        };
        ServeError::Closed { code: fatal as u16, advice }
    }
}

impl Close {
    fn logged_as(line: &str) -> Option<Close> {
        const WORDINGS: [(&str, Fatal); 3] = [
            ("Gateway(InvalidShardData)", Fatal::InvalidShard),
            ("Gateway(OverloadedShard)", Fatal::ShardingRequired),
            ("Unknown unclean close 4012", Fatal::InvalidApiVersion),
        ];
        if line.contains("Sent no authentication") {
            let (shard, _) = line.split_once("ShardId(")?.1.split_once(')')?;
            return Some(Close::SessionLost(ShardId(shard.parse().ok()?)));
        }
        WORDINGS.iter().find(|(wording, _)| line.contains(wording)).map(|&(_, fatal)| Close::Fatal(fatal))
    }
}

/// A log layer that passes on the closes it reads of.
pub struct CloseWatch(pub mpsc::UnboundedSender<Close>);

impl CloseWatch {
    /// The lines that it needs, whatever `RUST_LOG` says.
    pub fn reads(metadata: &Metadata<'_>) -> bool {
        metadata.is_event()
            && *metadata.level() <= Level::WARN
            && metadata.target().starts_with("serenity::gateway")
            // This one quotes whole payloads, and so whatever a user typed.
            && metadata.target() != "serenity::gateway::ws"
    }
}

impl<S: Subscriber> Layer<S> for CloseWatch {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut &*self);
    }
}

impl Visit for &CloseWatch {
    fn record_debug(&mut self, _: &Field, value: &dyn fmt::Debug) {
        if let Some(close) = Close::logged_as(&format!("{value:?}")) {
            // Nobody listens once the bot is stopping anyway.
            self.0.send(close).ok();
        }
    }
}
