//! What a front end hands to the commands.

pub use crate::table::{ChannelId, UserId};

/// Who is asking, and where.
#[derive(Clone, Debug)]
pub struct Caller {
    pub user: UserId,
    /// As shown in the channel. It is the user's text.
    pub name: String,
    pub channel: ChannelId,
}

#[derive(Clone, Debug)]
pub struct Request {
    pub caller: Caller,
    pub action: Action,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// A slash command, named as in the catalogue.
    Command { name: String, arguments: Vec<Argument> },
    /// A press of a button from an earlier reply.
    Button { id: String },
    /// A form from an earlier response, filled in.
    Form { id: String, arguments: Vec<Argument> },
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
}

/// An option that is still being typed.
#[derive(Clone, Debug)]
pub struct Typing {
    pub caller: Caller,
    pub command: String,
    pub option: String,
    pub typed: String,
}
