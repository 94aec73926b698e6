//! What the commands hand back to a front end. Nothing here is markup, and nothing is fitted to a limit.

use super::text::{Text, Words};
use crate::chart::Chart;

pub enum Response {
    Now(Box<Reply>),
    /// The line is sound but its answer takes a while: acknowledge, then run `work` off the async threads.
    /// The reply can still be an error, which is for the caller alone.
    Later {
        audience: Audience,
        work: Box<dyn FnOnce() -> Reply + Send>,
    },
    /// Ask the caller to fill in a form. Only a button leads here.
    Form(Form),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Channel,
    Caller,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    NewMessage,
    /// In place of the message whose button was pressed.
    Replace,
}

#[derive(Clone, Debug)]
pub struct Reply {
    pub audience: Audience,
    pub placement: Placement,
    /// The same answer in less and less detail; never empty. A front end shows the first that fits.
    /// Every version holds every total.
    pub versions: Vec<Text>,
    pub picture: Option<Picture>,
    pub file: Option<File>,
    /// Rows of buttons.
    pub buttons: Vec<Vec<Button>>,
}

impl Reply {
    /// A fault that is no mistake of the caller's, told to them alone.
    pub fn failure(words: &str) -> Self {
        Self::private(Text { blocks: vec![Words::new().plain(words).line()] })
    }

    pub(super) fn private(text: Text) -> Self {
        Self {
            audience: Audience::Caller,
            placement: Placement::NewMessage,
            versions: vec![text],
            picture: None,
            file: None,
            buttons: Vec::new(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Picture {
    pub chart: Chart,
    /// The key figures in words, for people who cannot see the chart.
    pub alt: String,
    /// The reply's text has the figures as a table, so a front end without pictures need not draw one.
    pub tabulated: bool,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug)]
pub struct Button {
    /// Short, and unique in its reply.
    pub id: String,
    pub label: String,
    /// The one press that most people will want.
    pub primary: bool,
}

#[derive(Clone, Debug)]
pub struct Form {
    pub id: String,
    pub title: String,
    pub fields: Vec<Field>,
}

/// A required text box. It comes back as an argument of the same name.
#[derive(Clone, Debug)]
pub struct Field {
    pub name: String,
    pub label: String,
    pub value: String,
}

/// One entry of an autocomplete list.
#[derive(Clone, Debug)]
pub struct Suggestion {
    /// May be shortened to fit.
    pub shown: String,
    /// Never shortened: a suggestion whose value does not fit is left out.
    pub value: String,
}
