//! The console's chat: `/say` sends a message, and `/rollthis` is Roll this on the latest.

use std::time::{SystemTime, UNIX_EPOCH};

use super::{Console, people};
use crate::bot::protocol::{Action, ChatMessage, MessageId, Problem, say};
use crate::cli::failure::Failure;
use crate::wording::message;

impl Console<'_> {
    pub(super) fn say(&mut self, text: &str) -> Result<(), Failure> {
        let id = self.post(text);
        let overheard = ChatMessage::overheard(id, self.person.id, text);
        let caller = people::caller(&self.person, self.language);
        match overheard.and_then(|message| self.runtime.block_on(self.bot.overhear(caller, message))) {
            Some(response) => self.take_up(response),
            None => self.print(&[say!("console-said").aside()]),
        }
    }

    /// With text, it sends that first.
    pub(super) fn roll_this(&mut self, text: &str) -> Result<(), Failure> {
        if !text.is_empty() {
            self.post(text);
        }
        let message = self.latest_message.clone().ok_or_else(|| {
            Problem::new(message!("console-nothing-said")).with_hint(message!("console-nothing-said-hint"))
        })?;
        self.act(Action::Message(message))
    }

    /// Ids come from the clock, since the store remembers those of earlier runs.
    fn post(&mut self, text: &str) -> MessageId {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_micros() as u64);
        let id = MessageId(self.latest_message.as_ref().map_or(now, |latest| now.max(latest.id.0 + 1)));
        self.latest_message = Some(ChatMessage::new(id, self.person.id, text));
        id
    }
}
