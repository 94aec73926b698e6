//! A feature that keeps state: its commands, its buttons and its autocomplete.

use std::pin::Pin;

use super::{Arguments, Call, CommandSpec, Problem, Response, Suggestion, Typing};
use crate::store::limits;

/// Starts every id, and changes whenever an id of an earlier version could be misread.
const VERSION: &str = "1";

pub type Pending<T> = Pin<Box<dyn Future<Output = T> + Send>>;
pub type Answer = Result<Response, Problem>;
type Suggest = fn(Call, Typing) -> Pending<Vec<Suggestion>>;

/// Its functions are called only when the store is up and has given the caller's current settings.
pub struct Module {
    /// The part of an id that leads here.
    pub prefix: &'static str,
    pub commands: &'static [CommandSpec],
    pub press: fn(Call, Pressed) -> Pending<Answer>,
    /// For the options of its commands. Without it they are completed as lines of dice.
    pub suggest: Option<Suggest>,
}

pub struct Pressed {
    /// As it was given to [`Module::id`].
    pub action: String,
    pub input: Input,
}

pub enum Input {
    Button,
    /// The values of the entries now chosen.
    Menu(Vec<String>),
    Form(Arguments),
}

impl Module {
    /// The id of a button, a menu or a form. Discord allows 100 characters.
    pub fn id(&self, action: &str) -> String {
        id(self.prefix, action)
    }

    /// The `press` of a module that has no buttons.
    pub fn no_buttons(_: Call, _: Pressed) -> Pending<Answer> {
        Box::pin(std::future::ready(Err(expired())))
    }
}

pub fn id(prefix: &str, action: &str) -> String {
    format!("{VERSION}:{prefix}:{action}")
}

/// An id's prefix and its action.
pub fn parse_id(id: &str) -> Option<(&str, &str)> {
    id.strip_prefix(VERSION)?.strip_prefix(':')?.split_once(':')
}

pub fn expired() -> Problem {
    Problem::new("That button has expired.")
        .with_hint(format!("Buttons last up to {} days. Type the command again.", limits::LIFETIME_DAYS))
}
