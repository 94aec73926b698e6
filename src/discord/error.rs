//! Why the bot stops, and why a request fails, in words that hold no token.

use std::error::Error;
use std::fmt;
use std::net::SocketAddr;

use reqwest::{StatusCode, Url};

use crate::store::OpenError;
use crate::wording::{Kind, Message, message};

/// Why the bot could not start or go on.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum ServeError {
    BadToken,
    /// `proxy` is the address in `DISCORD_API_BASE`, if that is set.
    Unreachable {
        proxy: Option<String>,
        reason: Message,
    },
    Refused {
        proxy: Option<String>,
        reason: Message,
    },
    GatewayOutsideApiBase,
    LoginsSpent {
        minutes: u64,
    },
    NotInGuild {
        invite: String,
    },
    Registration {
        reason: Message,
    },
    Closed {
        code: u16,
        advice: Kind,
    },
    Gateway {
        reason: String,
    },
    Metrics {
        address: SocketAddr,
        reason: std::io::Error,
    },
    System(#[from] std::io::Error),
    Store(#[from] OpenError),
}

impl ServeError {
    /// One line that says what is wrong and what to do.
    pub fn message(&self) -> Message {
        match self {
            Self::BadToken => message!("startup-token-rejected"),
            Self::Unreachable { proxy: None, reason } => message!("startup-discord-unreachable", reason),
            Self::Unreachable { proxy: Some(host), reason } => {
                message!("startup-proxy-unreachable", host, reason)
            }
            Self::Refused { proxy: None, reason } => message!("startup-discord-refused", reason),
            Self::Refused { proxy: Some(host), reason } => message!("startup-proxy-refused", host, reason),
            Self::GatewayOutsideApiBase => message!("startup-gateway-outside-api-base"),
            Self::LoginsSpent { minutes } => message!("startup-logins-spent", minutes),
            Self::NotInGuild { invite } => message!("startup-not-in-guild", invite),
            Self::Registration { reason } => message!("startup-registration-failed", reason),
            Self::Closed { code, advice } => message!("startup-closed", code, advice),
            Self::Gateway { reason } => message!("startup-shard-failed", reason),
            Self::Metrics { address, reason } => {
                message!("startup-metrics-port", address = address.to_string(), reason = reason.to_string())
            }
            Self::System(reason) => message!("startup-system", reason = reason.to_string()),
            Self::Store(error) => error.message(),
        }
    }

    /// For a request that any valid token should be granted.
    pub(super) fn of_request(error: RequestError, api_base: Option<&Url>) -> ServeError {
        let (proxy, reason) = (api_base.map(Url::to_string), error.message());
        match error.status {
            Some(StatusCode::UNAUTHORIZED) => ServeError::BadToken,
            _ if error.is_transient() => ServeError::Unreachable { proxy, reason },
            _ => ServeError::Refused { proxy, reason },
        }
    }

    /// Whether trying again later could succeed.
    pub(super) fn is_transient(&self) -> bool {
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
    pub reason: Message,
}

impl RequestError {
    pub fn message(&self) -> Message {
        match self.status {
            Some(status) => message!("startup-reason-http", status = status.as_u16(), reason = &self.reason),
            None => self.reason.clone(),
        }
    }

    /// Whether the same request could succeed later.
    pub fn is_transient(&self) -> bool {
        self.status.is_none_or(|status| status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS)
    }

    /// Whether Discord will not take what was sent. Unlike a time-out, that leaves the interaction as it was.
    pub fn refuses_content(&self) -> bool {
        matches!(
            self.status,
            Some(StatusCode::BAD_REQUEST | StatusCode::FORBIDDEN | StatusCode::PAYLOAD_TOO_LARGE)
        )
    }

    /// Whether Discord counts this status toward blocking the IP address.
    pub fn counts_toward_block(&self) -> bool {
        matches!(
            self.status,
            Some(StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN | StatusCode::TOO_MANY_REQUESTS)
        )
    }
}

impl From<reqwest::Error> for RequestError {
    fn from(error: reqwest::Error) -> RequestError {
        RequestError { status: None, reason: Message::verbatim(root_cause(&error.without_url())) }
    }
}

impl fmt::Display for RequestError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(formatter)
    }
}

/// The outer errors only say that a request failed; the innermost says "connection refused".
fn root_cause(error: &dyn Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}
