//! What passes between a front end and the bot: requests, replies, styled text and the commands' options.

mod arguments;
mod caret;
mod chat;
mod choices;
mod command;
mod languages;
mod problem;
mod reply;
mod request;
mod text;

pub use arguments::Arguments;
pub use chat::{Bracket, ChatMessage, MessageId, ROLL_THIS};
pub use choices::{Choice, Party};
pub use command::{CommandSpec, GroupSpec, OptionKind, OptionSpec, Workload, choice_name, file_too_large};
pub use languages::Languages;
pub use problem::{Location, Problem, remedy_message};
pub use reply::{
    Audience, Button, Field, File, Form, Layout, Life, Menu, MenuEntry, Method, Outcome, Picture, Placement,
    Reply, Response, Standing, Suggestion, method_name,
};
pub use request::{
    Action, Argument, ArgumentValue, Caller, ChannelId, Person, Request, Rights, ServerId, Typing, UserId,
};
pub(crate) use text::say;
pub use text::{Block, DOT, Run, Style, Text, Words, clipped, harmless};
