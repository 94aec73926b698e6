//! What the commands hand back to a front end. Nothing here is markup, and nothing is fitted to a limit.

use std::ops::RangeInclusive;
use std::time::Instant;

use super::request::UserId;
use super::text::{Text, Words};
use crate::chart::Chart;
use crate::odds::Answer;
pub use crate::odds::Method;
use crate::wording::Language;

pub enum Response {
    Now(Box<Reply>),
    /// The line is sound but its answer takes a while: acknowledge, then run this off the async threads.
    /// The reply can still be an error, which is for the caller alone.
    Later(Box<dyn FnOnce() -> Reply + Send>),
    /// Ask the caller to fill in a form. It cannot follow a deferral.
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
    /// In place of the message whose button or menu was used, or whose button opened the form.
    /// A private reply never takes the place of a public one.
    Replace,
}

/// Marks a public reply as a version of the one message that its channel keeps up to date. As the first reply to a
/// request it is sent as usual, and becomes that message. As a further one it is an edit, if the front end can make it.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    /// Taken under the lock of what it shows, so that an older version never replaces a newer.
    pub as_of: Instant,
    pub life: Life,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Life {
    /// It needs a new message.
    Begins,
    Continues,
    /// It is worth an edit, but no new message.
    Ends,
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
    /// A row each, above the buttons.
    pub menus: Vec<Menu>,
    /// The one person to notify, whom the text should mention. Only a new message notifies.
    pub ping: Option<UserId>,
    /// A further new message, sent after this one.
    pub then: Option<Box<Reply>>,
    pub standing: Option<Standing>,
    pub outcome: Outcome,
    /// For what a front end adds to it, and for drawing its chart.
    pub language: Language,
}

/// What kind of reply it is, for the host's counts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Outcome {
    #[default]
    Done,
    /// An answer with odds, and the least exact method that it used.
    Odds(Method),
    Refused,
}

impl Outcome {
    pub fn of_odds(answers: &[Answer]) -> Self {
        let methods = answers.iter().map(|answer| answer.method);
        let inexactness = |method: &Method| match method {
            Method::Exact => 0,
            Method::Bounded { .. } => 1,
            Method::Sampled { .. } => 2,
        };
        methods.max_by_key(inexactness).map_or(Self::Done, Self::Odds)
    }
}

impl Reply {
    /// A private reply about a failure that is not the caller's mistake.
    pub fn failure(words: &str) -> Self {
        Self::private(Text { blocks: vec![Words::new().plain(words).line()] })
    }

    /// Why the caller gets no answer.
    pub fn refusal(text: Text) -> Self {
        Self { outcome: Outcome::Refused, ..Self::private(text) }
    }

    pub fn private(text: Text) -> Self {
        Self::new(Audience::Caller, text)
    }

    /// Adds a message that is sent after this one and any that follow it.
    pub fn followed_by(self, next: Self) -> Self {
        let next = match self.then {
            Some(then) => then.followed_by(next),
            None => next,
        };
        Self { then: Some(Box::new(next)), ..self }
    }

    /// A new message with nothing but text.
    pub fn new(audience: Audience, text: Text) -> Self {
        Self {
            audience,
            placement: Placement::NewMessage,
            versions: vec![text],
            picture: None,
            file: None,
            buttons: Vec::new(),
            menus: Vec::new(),
            ping: None,
            then: None,
            standing: None,
            outcome: Outcome::Done,
            language: Language::current(),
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

#[derive(Clone, Debug, PartialEq)]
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

/// A list to choose from. Only changes are reported, so accepting the initial choice needs a button.
#[derive(Clone, Debug)]
pub struct Menu {
    /// Short, and unique among its reply's menus and buttons.
    pub id: String,
    /// Shown while nothing is chosen.
    pub placeholder: String,
    pub entries: Vec<MenuEntry>,
    /// How many entries may be chosen.
    pub choose: RangeInclusive<usize>,
}

#[derive(Clone, Debug)]
pub struct MenuEntry {
    /// Short, and unique in its menu.
    pub value: String,
    pub label: String,
    pub chosen: bool,
}

#[derive(Clone, Debug)]
pub struct Form {
    pub id: String,
    pub title: String,
    pub fields: Vec<Field>,
}

/// A text box. It comes back as an argument of the same name, unless it is optional and left blank.
#[derive(Clone, Debug)]
pub struct Field {
    pub name: String,
    pub label: String,
    pub value: String,
    /// An example, shown while the box is empty.
    pub placeholder: String,
    pub required: bool,
    pub multiline: bool,
}

impl Field {
    pub fn required(name: impl Into<String>, label: impl Into<String>) -> Self {
        let (value, placeholder) = Default::default();
        Self { name: name.into(), label: label.into(), value, placeholder, required: true, multiline: false }
    }

    pub fn optional(name: impl Into<String>, label: impl Into<String>) -> Self {
        Self { required: false, ..Self::required(name, label) }
    }

    pub fn multiline(self) -> Self {
        Self { multiline: true, ..self }
    }

    pub fn with_value(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }

    pub fn with_placeholder(self, placeholder: impl Into<String>) -> Self {
        Self { placeholder: placeholder.into(), ..self }
    }
}

/// One entry of an autocomplete list.
#[derive(Clone, Debug)]
pub struct Suggestion {
    /// May be shortened to fit.
    pub shown: String,
    /// Never shortened: a suggestion whose value does not fit is left out.
    pub value: String,
}

/// The screen that tables and carets are laid out for.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub columns: usize,
    /// The most rows of a table.
    pub rows: usize,
    /// Whether to give fractions of any length, not only short ones.
    pub long_fractions: bool,
}

impl Layout {
    /// What a phone shows of a code block without wrapping.
    pub const PHONE: Self = Self { columns: 34, rows: 30, long_fractions: false };
}

impl From<Reply> for Response {
    fn from(reply: Reply) -> Self {
        Self::Now(Box::new(reply))
    }
}

/// What JSON and CSV call a method.
pub fn method_name(method: Method) -> &'static str {
    match method {
        Method::Exact => "exact",
        Method::Bounded { .. } => "bounded",
        Method::Sampled { .. } => "sampled",
    }
}
