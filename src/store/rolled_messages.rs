//! Which of a channel's messages have been rolled, so that none is rolled twice.
//! This JSON is a released format: add fields with `#[serde(default)]`, and rename none.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Address, Document, Export, Key, UserId, limits};

/// A later message has a greater id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MessageId(pub u64);

/// It holds nobody's data: the roller, the dice and the result are in the log entries that it points to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RolledMessages {
    rolls: BTreeMap<MessageId, Key>,
    /// The newest message that was dropped for room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    dropped: Option<MessageId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MessageStatus {
    Unrolled,
    Rolled(Key),
    /// It may have been rolled.
    TooOld,
}

impl RolledMessages {
    pub fn status(&self, message: MessageId) -> MessageStatus {
        match self.rolls.get(&message) {
            Some(key) => MessageStatus::Rolled(*key),
            None if Some(message) <= self.dropped => MessageStatus::TooOld,
            None => MessageStatus::Unrolled,
        }
    }

    pub fn add(&mut self, message: MessageId, roll: Key) {
        self.rolls.insert(message, roll);
        if self.rolls.len() > limits::ROLLED_MESSAGES_IN_A_CHANNEL {
            self.dropped = self.rolls.pop_first().map(|(oldest, _)| oldest);
        }
    }
}

impl Document for RolledMessages {
    const KIND: &'static str = "rolled_messages";
    const FORMAT: u32 = 1;
    const LIFETIME: Option<Duration> = Some(limits::HISTORY_LIFETIME);

    fn people(&self) -> Vec<UserId> {
        Vec::new()
    }

    fn export(&self, _: Address, _: &mut Export) {}

    fn forget(self, _: UserId) -> Option<Self> {
        Some(self)
    }
}

#[test]
fn a_message_that_was_dropped_for_room_gets_no_second_try() {
    let (mut rolled, key) = (RolledMessages::default(), Key::new());
    (1..=limits::ROLLED_MESSAGES_IN_A_CHANNEL as u64 + 1).for_each(|id| rolled.add(MessageId(10 * id), key));
    let rolled: RolledMessages = serde_json::from_str(&serde_json::to_string(&rolled).unwrap()).unwrap();
    assert_eq!(
        [9, 10, 11, 20].map(|id| rolled.status(MessageId(id))),
        [MessageStatus::TooOld, MessageStatus::TooOld, MessageStatus::Unrolled, MessageStatus::Rolled(key)]
    );
}
