//! The buttons under an answer, before the answer has a key to put in their ids.

use std::fmt;

/// What a button does: the prefix that a feature has registered, and an argument for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Press {
    prefix: &'static str,
    argument: Option<String>,
}

impl Press {
    /// The prefix for one of the other readings that a note offers, whose place is the argument.
    pub const OFFER: &str = "offer";
    /// The prefix that asks for the odds of any answer's line.
    pub const ODDS: &str = "odds";

    pub fn new(prefix: &'static str) -> Self {
        Self { prefix, argument: None }
    }

    pub fn with(prefix: &'static str, argument: impl fmt::Display) -> Self {
        Self { prefix, argument: Some(argument.to_string()) }
    }
}

/// As it is written in a button's id.
impl fmt::Display for Press {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.argument {
            Some(argument) => write!(out, "{}.{argument}", self.prefix),
            None => out.write_str(self.prefix),
        }
    }
}

#[derive(Clone)]
pub struct Control {
    pub press: Press,
    pub label: String,
    pub primary: bool,
}

impl Control {
    pub fn new(press: Press, label: impl Into<String>) -> Self {
        Self { press, label: label.into(), primary: false }
    }

    pub fn primary(self) -> Self {
        Self { primary: true, ..self }
    }
}
