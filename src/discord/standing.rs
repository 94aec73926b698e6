//! Keeps each channel's standing message up to date, through the token of the interaction that last sent or changed
//! it. Tokens stay in memory, so after a restart, as after a quarter of an hour, the message is posted anew.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tracing::debug;

use super::error::RequestError;
use super::fit::FittedMessage;
use super::outgoing::{Outbox, SentMessage};
use crate::bot::protocol::{ChannelId, Life, Standing};

/// A token lasts fifteen minutes.
const EDITABLE_FOR: Duration = Duration::from_secs(14 * 60);
const SWEEP_EVERY: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct StandingMessages(Mutex<Channels>);

#[derive(Default)]
struct Channels {
    messages: HashMap<ChannelId, Arc<StandingMessage>>,
    swept: Option<Instant>,
}

pub struct StandingMessage {
    wanted: Mutex<Wanted>,
    /// Held while Discord is asked, so that edits arrive in order and a burst of changes needs only two.
    shown: tokio::sync::Mutex<Option<Shown>>,
}

/// The newest version that any command has made.
#[derive(Clone)]
struct Wanted {
    standing: Standing,
    message: FittedMessage,
    /// A message from before this is about something that is over.
    began: Option<Instant>,
}

struct Shown {
    message: SentMessage,
    as_of: Instant,
    written: Instant,
}

impl StandingMessages {
    /// Notes a version of the channel's message, unless a newer one is known.
    pub fn want(
        &self,
        channel: ChannelId,
        standing: Standing,
        message: FittedMessage,
    ) -> Arc<StandingMessage> {
        let mut channels = locked(&self.0);
        if channels.swept.is_none_or(|swept| swept.elapsed() > SWEEP_EVERY) {
            channels.messages.retain(|_, kept| locked(&kept.wanted).standing.as_of.elapsed() < EDITABLE_FOR);
            channels.swept = Some(Instant::now());
        }
        let kept = channels.messages.entry(channel).or_insert_with(|| {
            let wanted = Mutex::new(Wanted { standing, message: message.clone(), began: None });
            Arc::new(StandingMessage { wanted, shown: tokio::sync::Mutex::default() })
        });
        let mut wanted = locked(&kept.wanted);
        if standing.life == Life::Begins {
            wanted.began = wanted.began.max(Some(standing.as_of));
        }
        if standing.as_of > wanted.standing.as_of {
            (wanted.standing, wanted.message) = (standing, message);
        }
        Arc::clone(kept)
    }
}

impl StandingMessage {
    /// Makes a message that was sent as a reply the one to edit. `sending` is when that began.
    pub async fn adopt(
        &self,
        outbox: &Outbox<'_>,
        message: SentMessage,
        as_of: Instant,
        sending: Instant,
    ) -> Result<(), RequestError> {
        let mut shown = self.shown.lock().await;
        // An edit that was under way may have reached the same message after the reply did.
        let was_crossed = shown.as_ref().is_some_and(|shown| shown.written > sending);
        *shown = Some(Shown { message, as_of, written: Instant::now() });
        self.write(outbox, &mut shown, was_crossed).await
    }

    /// Edits the message if it is behind, or posts another if it cannot be edited.
    pub async fn refresh(&self, outbox: &Outbox<'_>) -> Result<(), RequestError> {
        self.write(outbox, &mut *self.shown.lock().await, false).await
    }

    async fn write(
        &self,
        outbox: &Outbox<'_>,
        shown: &mut Option<Shown>,
        is_in_doubt: bool,
    ) -> Result<(), RequestError> {
        let Wanted { standing: Standing { as_of, life }, message, began } = locked(&self.wanted).clone();
        if !is_in_doubt && shown.as_ref().is_some_and(|shown| shown.as_of >= as_of) {
            return Ok(());
        }
        let editable =
            shown.take().filter(|shown| shown.message.age() < EDITABLE_FOR && Some(shown.as_of) >= began);
        let edited = match editable {
            Some(Shown { message: sent, .. }) => {
                let outcome = outbox.edit(&sent, message.clone()).await;
                outcome.inspect_err(|error| debug!("could not edit a message: {error}")).ok().map(|()| sent)
            }
            None => None,
        };
        let sent = match edited {
            None if life != Life::Ends => outbox.post(message).await?,
            edited => edited,
        };
        *shown = sent.map(|message| Shown { message, as_of, written: Instant::now() });
        Ok(())
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
