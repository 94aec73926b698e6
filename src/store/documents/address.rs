//! Where a document is kept. An address and a kind identify a document.

use crate::store::{ChannelId, Key, Place, ServerId, UserId};

/// Whose a document is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Holder {
    Person(UserId),
    Channel(ChannelId),
    Server(ServerId),
    /// One of several in a channel.
    Keyed(ChannelId, Key),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address {
    pub holder: Holder,
    /// The server whose removal deletes it.
    pub server: Option<ServerId>,
}

impl Address {
    pub fn person(person: UserId) -> Self {
        Self { holder: Holder::Person(person), server: None }
    }

    pub fn channel(place: Place) -> Self {
        Self { holder: Holder::Channel(place.channel), server: place.server }
    }

    pub fn server(server: ServerId) -> Self {
        Self { holder: Holder::Server(server), server: Some(server) }
    }

    pub fn keyed(place: Place, key: Key) -> Self {
        Self { holder: Holder::Keyed(place.channel, key), server: place.server }
    }

    pub fn in_channel(self) -> Option<ChannelId> {
        match self.holder {
            Holder::Channel(channel) | Holder::Keyed(channel, _) => Some(channel),
            Holder::Person(_) | Holder::Server(_) => None,
        }
    }

    pub(super) fn name(self, kind: &str) -> String {
        match self.holder {
            Holder::Person(person) => format!("{kind}/person/{}", person.0),
            Holder::Channel(channel) => format!("{kind}/channel/{}", channel.0),
            Holder::Server(server) => format!("{kind}/server/{}", server.0),
            Holder::Keyed(channel, key) => format!("{kind}/channel/{}/{key}", channel.0),
        }
    }

    pub(super) fn from_name(name: &str, server: Option<ServerId>) -> Option<Self> {
        let holder = match name.split('/').collect::<Vec<_>>()[..] {
            [_, "person", id] => Holder::Person(UserId(id.parse().ok()?)),
            [_, "channel", id] => Holder::Channel(ChannelId(id.parse().ok()?)),
            [_, "server", id] => Holder::Server(ServerId(id.parse().ok()?)),
            [_, "channel", id, key] => Holder::Keyed(ChannelId(id.parse().ok()?), Key::parse(key)?),
            _ => return None,
        };
        Some(Self { holder, server })
    }
}
