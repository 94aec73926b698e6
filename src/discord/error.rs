//! Why the bot stops, and why a request fails, in words that hold no token.

use std::error::Error;
use std::fmt;
use std::net::SocketAddr;

use reqwest::{StatusCode, Url};

use crate::store::OpenError;

/// Why the bot could not start or go on. Each displays as one line that says what to do.
#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    #[error(
        "Discord rejected the token: choose Reset Token on the Bot page at \
         https://discord.com/developers/applications and put the new one in DISCORD_TOKEN"
    )]
    BadToken,
    #[error("could not reach {host} ({reason}): {advice}")]
    Unreachable { host: String, reason: String, advice: &'static str },
    #[error("{host} refused the bot ({reason}): {advice}")]
    Refused { host: String, reason: String, advice: &'static str },
    #[error(
        "DISCORD_API_BASE is set, but it gives Discord's own gateway or no usable one: have it serve the \
         gateway too, or unset it"
    )]
    GatewayOutsideApiBase,
    #[error(
        "this bot has nearly used up its logins for the day, and Discord would reset its token: start it \
         again in {minutes} minutes"
    )]
    LoginsSpent { minutes: u64 },
    #[error(
        "the bot is not in the server that DISCORD_GUILD_ID names: check the id, or invite the bot with \
         {invite} and start it again"
    )]
    NotInGuild { invite: String },
    #[error(
        "could not register the commands ({reason}): check that User Install and Guild Install are both \
         ticked on the application's Installation page, or run `oddsmith doctor`"
    )]
    Registration { reason: String },
    #[error("Discord closed the connection with code {code}: {advice}")]
    Closed { code: u16, advice: &'static str },
    #[error("a shard failed ({reason}): start the bot again")]
    Gateway { reason: String },
    #[error("could not listen on {address} ({reason}): free that port, or correct or unset ODDSMITH_METRICS")]
    Metrics { address: SocketAddr, reason: std::io::Error },
    #[error("could not start ({0}): check this system's limits on threads and open files")]
    System(#[from] std::io::Error),
    #[error(transparent)]
    Store(#[from] OpenError),
}

impl ServeError {
    /// For a request that any application's token should be granted.
    pub(super) fn of_request(error: RequestError, api_base: Option<&Url>) -> ServeError {
        let (host, advice) = match api_base {
            Some(base) => (base.to_string(), "start it, or correct or unset DISCORD_API_BASE"),
            None => ("Discord".to_owned(), "check the network, and any proxy or firewall before discord.com"),
        };
        match error.status {
            Some(StatusCode::UNAUTHORIZED) => ServeError::BadToken,
            _ if error.may_pass() => ServeError::Unreachable { host, reason: error.to_string(), advice },
            _ => ServeError::Refused { host, reason: error.to_string(), advice },
        }
    }

    /// Whether waiting may mend it.
    pub(super) fn may_pass(&self) -> bool {
        matches!(self, ServeError::Unreachable { .. })
    }

    /// Whether a setting is malformed, as opposed to not working.
    pub fn is_bad_setting(&self) -> bool {
        matches!(self, ServeError::Store(OpenError::Url(_)))
    }
}

/// A failed request. The HTTP client's own error holds the address, and so an interaction's token; this does not.
#[derive(Debug)]
pub(super) struct RequestError {
    /// `None` when no answer came.
    pub status: Option<StatusCode>,
    pub reason: String,
}

impl RequestError {
    /// Whether the same request could succeed later.
    pub fn may_pass(&self) -> bool {
        self.status.is_none_or(|status| status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS)
    }

    /// Whether Discord will not take what was sent. Unlike a time-out, that leaves the interaction as it was.
    pub fn refuses_content(&self) -> bool {
        matches!(
            self.status,
            Some(StatusCode::BAD_REQUEST | StatusCode::FORBIDDEN | StatusCode::PAYLOAD_TOO_LARGE)
        )
    }

    /// Whether it is one of the answers of which too many get an address blocked.
    pub fn counts_toward_block(&self) -> bool {
        matches!(
            self.status,
            Some(StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN | StatusCode::TOO_MANY_REQUESTS)
        )
    }
}

impl From<reqwest::Error> for RequestError {
    fn from(error: reqwest::Error) -> RequestError {
        RequestError { status: None, reason: root_cause(&error.without_url()) }
    }
}

impl fmt::Display for RequestError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.status {
            Some(status) => write!(formatter, "HTTP {}, {}", status.as_u16(), self.reason),
            None => formatter.write_str(&self.reason),
        }
    }
}

/// The outer errors only say that a request failed; the innermost says "connection refused".
fn root_cause(error: &dyn Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}
