//! The ways in which a connection to the gateway ends.

use crate::discord::ServeError;
use crate::wording::{Message, kind};

#[derive(Debug)]
pub enum Disconnect {
    /// The bot is stopping, and has logged off.
    Stopped,
    /// The connection is gone, but the session can be resumed.
    Cut,
    /// Discord has ended the session, so it takes a new login.
    Lost,
    Unreachable(Message),
    /// Discord forbids connecting again.
    Fatal(ServeError),
}

/// The application has not been given a privileged intent that it asked for.
pub const INTENT_NOT_ALLOWED: u16 = 4014;

impl Disconnect {
    pub fn of_close_code(code: u16) -> Disconnect {
        let advice = match code {
            // Not authenticated, no longer valid, a wrong sequence number, timed out.
            4003 | 4006 | 4007 | 4009 => return Disconnect::Lost,
            4004 => return Disconnect::Fatal(ServeError::BadToken),
            4010 => {
                kind!("startup-closed-bad-shards")
            }
            4011 => {
                kind!("startup-closed-too-few-shards")
            }
            4012 => kind!("startup-closed-old-api"),
            4013 | INTENT_NOT_ALLOWED => kind!("startup-closed-bad-intents"),
            _ => return Disconnect::Cut,
        };
        Disconnect::Fatal(ServeError::Closed { code, advice })
    }
}
