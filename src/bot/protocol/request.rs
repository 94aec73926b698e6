//! What a front end hands to the commands.

use super::chat::ChatMessage;
use super::reply::File;
use crate::store::Place;
pub use crate::store::{ChannelId, ServerId, UserId};
use crate::wording::Language;

/// Who is asking, and where.
#[derive(Clone, Debug)]
pub struct Caller {
    pub user: UserId,
    /// As shown in the channel. It is the user's text.
    pub name: String,
    pub channel: ChannelId,
    /// Where the channel is a thread, the channel that holds it.
    pub parent: Option<ChannelId>,
    /// `None` in a direct message.
    pub server: Option<ServerId>,
    pub rights: Rights,
    /// The front end shows every new reply to the caller alone, whatever is asked for.
    pub private_only: bool,
    /// That of the person's locale. `None` if there is no catalogue for it.
    pub language: Option<Language>,
    /// Likewise for the server.
    pub server_language: Option<Language>,
}

impl Caller {
    pub fn place(&self) -> Place {
        Place { server: self.server, channel: self.channel }
    }

    pub fn person(&self) -> Person {
        Person { id: self.user, name: self.name.clone() }
    }
}

/// What the caller may change for other people, where they are asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rights {
    /// Outside a server, it is true in a direct message to the bot and for the owner of a group.
    pub manage_channel: bool,
    pub manage_server: bool,
}

impl Rights {
    pub const NONE: Self = Self { manage_channel: false, manage_server: false };
    pub const ALL: Self = Self { manage_channel: true, manage_server: true };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: UserId,
    /// As shown in the channel. It is the user's text.
    pub name: String,
}

#[derive(Clone, Debug)]
pub struct Request {
    pub caller: Caller,
    pub action: Action,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// A slash command, named as in its [`CommandSpec`](super::CommandSpec).
    Command { name: String, arguments: Vec<Argument> },
    /// A press of a button from an earlier reply.
    Button { id: String },
    /// A change to a menu from an earlier reply, with the values of all the entries now chosen.
    Menu { id: String, chosen: Vec<String> },
    /// A form from an earlier response, filled in.
    Form { id: String, arguments: Vec<Argument> },
    /// [Roll this](super::ROLL_THIS), on a message.
    Message(ChatMessage),
}

#[derive(Clone, Debug)]
pub struct Argument {
    pub name: String,
    pub value: ArgumentValue,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ArgumentValue {
    Text(String),
    Flag(bool),
    Integer(i64),
    Number(f64),
    Person(Person),
    File(File),
}

/// An option that is still being typed.
#[derive(Clone, Debug)]
pub struct Typing {
    pub caller: Caller,
    pub command: String,
    pub option: String,
    pub typed: String,
    /// The other options, as far as they have been given. Nothing has checked them.
    pub filled: Vec<Argument>,
}
