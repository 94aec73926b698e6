//! Chooses how to send a reply, depending on whether and how its interaction was deferred.

use tokio::time::{Instant, timeout_at};
use tracing::warn;

use super::error::RequestError;
use super::fit::{self, Fitted};
use super::outgoing::{Deferral, MessageRoute, Outbox};
use super::standing::StandingMessages;
use crate::bot::protocol::{Audience, ChannelId, Form, Placement};
use crate::wording::kind;

/// More than this might not be uploaded within the three seconds.
const PROMPT_UPLOAD_BYTES: usize = 256 << 10;

pub struct Delivery<'a> {
    outbox: Outbox<'a>,
    deferral: Option<Deferral>,
    standing: Option<(&'a StandingMessages, ChannelId)>,
}

impl<'a> Delivery<'a> {
    pub fn new(outbox: Outbox<'a>) -> Delivery<'a> {
        Delivery { outbox, deferral: None, standing: None }
    }

    /// Lets the reply change its channel's standing message.
    pub fn keeping(self, messages: &'a StandingMessages, channel: ChannelId) -> Delivery<'a> {
        Delivery { standing: Some((messages, channel)), ..self }
    }

    /// Does nothing a second time. The reply can still turn out to have another audience.
    pub async fn defer(&mut self, audience: Audience) -> Result<(), RequestError> {
        if self.deferral.is_none() {
            // A press may end in a new message or in a change to the pressed one, which is not yet
            // known. Only a silent deferral leaves both open.
            let deferral = match self.outbox.origin.pressed {
                Some(_) => Deferral::Silent,
                None => Deferral::Placeholder(audience),
            };
            self.outbox.defer(deferral).await?;
            self.deferral = Some(deferral);
        }
        Ok(())
    }

    /// Waits for `work`, and defers if it is not done in time to answer. The work is finished even if deferring
    /// fails, since it may be in the middle of a change.
    pub async fn wait_for<T>(
        &mut self,
        work: impl Future<Output = T>,
        audience: Audience,
    ) -> Result<T, RequestError> {
        self.wait_deferring_at(self.outbox.defer_by(), work, audience).await
    }

    /// Likewise, but defers unless it is ready at once, for a wait whose length depends on Discord.
    pub async fn defer_and_wait_for<T>(
        &mut self,
        work: impl Future<Output = T>,
        audience: Audience,
    ) -> Result<T, RequestError> {
        self.wait_deferring_at(Instant::now(), work, audience).await
    }

    async fn wait_deferring_at<T>(
        &mut self,
        latest: Instant,
        work: impl Future<Output = T>,
        audience: Audience,
    ) -> Result<T, RequestError> {
        let mut work = std::pin::pin!(work);
        if let Ok(done) = timeout_at(latest, &mut work).await {
            return Ok(done);
        }
        let (deferred, done) = tokio::join!(self.defer(audience), work);
        deferred.map(|()| done)
    }

    pub async fn open_form(self, form: Form) -> Result<(), RequestError> {
        match self.deferral {
            None => self.outbox.open_form(form).await,
            Some(_) => {
                let apology = fit::apology(kind!("discord-form-too-late"), self.outbox.origin.language);
                self.deliver(apology).await
            }
        }
    }

    pub async fn deliver(mut self, reply: Fitted) -> Result<(), RequestError> {
        if reply.first.uploads.iter().map(|upload| upload.bytes.len()).sum::<usize>() > PROMPT_UPLOAD_BYTES {
            self.defer(reply.audience).await?;
        }
        let (route, audience) = self.open_route(&reply).await?;
        // A private message that a public reply has replaced is still private.
        let standing = reply.standing.zip(self.standing).filter(|_| audience == Audience::Channel);
        let standing = standing.map(|(standing, (messages, channel))| {
            (messages.want(channel, standing, reply.first.clone()), standing.as_of)
        });
        let sending = std::time::Instant::now();
        let sent = self.outbox.send_editable(route, reply.first).await;
        if let Err(error) = sent {
            if error.refuses_content() {
                warn!(interaction = %self.outbox.origin.id, "a reply was refused: {error}");
                let apology = fit::apology(kind!("discord-refused"), self.outbox.origin.language);
                let (route, _) = self.open_route(&apology).await?;
                self.outbox.send(route, apology.first).await?;
            }
            return Err(error);
        }
        for message in reply.rest {
            self.outbox.send(MessageRoute::FollowUp(audience), message).await?;
        }
        let mut next = reply.then;
        while let Some(further) = next {
            next = further.then;
            if let Some((standing, (messages, channel))) = further.standing.zip(self.standing) {
                messages.want(channel, standing, further.first).refresh(&self.outbox).await?;
                continue;
            }
            for message in [further.first].into_iter().chain(further.rest) {
                self.outbox.send(MessageRoute::FollowUp(further.audience), message).await?;
            }
        }
        match (standing, sent) {
            (Some((kept, as_of)), Ok(Some(sent))) => kept.adopt(&self.outbox, sent, as_of, sending).await,
            _ => Ok(()),
        }
    }

    /// The route for a reply's first message, and who will then see it.
    async fn open_route(&mut self, reply: &Fitted) -> Result<(MessageRoute, Audience), RequestError> {
        let pressed = self.outbox.origin.pressed.map(|message| message.audience);
        let route = match (route(self.deferral, pressed, reply.audience, reply.placement), self.deferral) {
            // Filling a placeholder is an edit, and an edit notifies nobody.
            (MessageRoute::Edit, Some(Deferral::Placeholder(_))) if reply.first.ping.is_some() => {
                MessageRoute::FollowUp(reply.audience)
            }
            (route, _) => route,
        };
        let audience = match (route, self.deferral) {
            // While a placeholder stands, Discord puts a follow-up in its place, for everyone to see.
            (MessageRoute::FollowUp(audience), Some(Deferral::Placeholder(_))) => {
                self.outbox.remove_placeholder().await?;
                self.deferral = Some(Deferral::Silent);
                audience
            }
            (MessageRoute::Respond(audience) | MessageRoute::FollowUp(audience), _) => audience,
            (MessageRoute::Edit, Some(Deferral::Placeholder(audience))) => audience,
            (MessageRoute::Edit | MessageRoute::Update, _) => pressed.unwrap_or(reply.audience),
        };
        Ok((route, audience))
    }
}

/// Never puts what is for the caller into a message that the channel sees.
fn route(
    deferral: Option<Deferral>,
    pressed: Option<Audience>,
    audience: Audience,
    placement: Placement,
) -> MessageRoute {
    let may_fill = |seen_by| seen_by == Audience::Caller || audience == Audience::Channel;
    let replaces = placement == Placement::Replace && pressed.is_some_and(may_fill);
    match deferral {
        None if replaces => MessageRoute::Update,
        None => MessageRoute::Respond(audience),
        Some(Deferral::Silent) if replaces => MessageRoute::Edit,
        Some(Deferral::Placeholder(seen_by)) if seen_by == audience => MessageRoute::Edit,
        Some(_) => MessageRoute::FollowUp(audience),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Audience::{Caller, Channel};
    use Placement::{NewMessage, Replace};

    #[test]
    fn only_a_pressed_message_is_replaced() {
        assert_eq!(route(None, Some(Channel), Channel, Replace), MessageRoute::Update);
        assert_eq!(route(None, Some(Caller), Caller, Replace), MessageRoute::Update);
        assert_eq!(route(None, Some(Channel), Channel, NewMessage), MessageRoute::Respond(Channel));
        assert_eq!(route(None, None, Channel, Replace), MessageRoute::Respond(Channel));
    }

    #[test]
    fn a_deferred_press_can_still_go_either_way() {
        let silent = Some(Deferral::Silent);
        assert_eq!(route(silent, Some(Channel), Channel, Replace), MessageRoute::Edit);
        assert_eq!(route(silent, Some(Channel), Channel, NewMessage), MessageRoute::FollowUp(Channel));
    }

    #[test]
    fn a_public_reply_is_not_hidden_by_a_wrong_guess() {
        let guess = Some(Deferral::Placeholder(Caller));
        assert_eq!(route(guess, None, Channel, NewMessage), MessageRoute::FollowUp(Channel));
    }

    #[test]
    fn a_private_reply_never_fills_a_public_message() {
        let placeholder = |audience| Some(Deferral::Placeholder(audience));
        assert_eq!(route(None, Some(Channel), Caller, Replace), MessageRoute::Respond(Caller));
        assert_eq!(
            route(Some(Deferral::Silent), Some(Channel), Caller, Replace),
            MessageRoute::FollowUp(Caller)
        );
        assert_eq!(route(placeholder(Channel), None, Caller, NewMessage), MessageRoute::FollowUp(Caller));
        assert_eq!(route(placeholder(Caller), None, Caller, NewMessage), MessageRoute::Edit);
    }
}
