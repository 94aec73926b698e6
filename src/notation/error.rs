//! An error is a message, a place in the line, and what to type instead.

use std::ops::Range;
use std::sync::OnceLock;

use super::{Dialect, Offer, Rewrite, Span};
use crate::wording::{Joiner, Message, message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The line is wrong, or some roll of it fails.
    Mistake,
    UnknownName(String),
    /// A mistake too, except far down an endless tail.
    Overflow,
    /// The line is sound, but asks for too much.
    Limit(Excess),
    /// Only inside the engine: the line is endless in a way that has no exact form.
    Inexact,
    /// Only under a quick budget: the full one is needed to tell.
    Slow,
}

/// What a line has too much of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    /// Something with a fixed limit, such as dice or depth.
    Size,
    /// Work or memory, of which another budget may allow more.
    Work,
}

/// A way to fix an error that takes more than editing the line. Each front end names its own command for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// The line would work in any of these.
    ChooseDialect(Vec<Dialect>),
    BreakMacroCycle,
    /// The line uses the table's deck where it cannot.
    UseDeck,
    /// The macro `caller` uses a macro or a game that no longer exists.
    RestoreName {
        missing: String,
        caller: String,
    },
}

impl Remedy {
    /// In words that name no command.
    pub fn message(&self) -> Message {
        match self {
            Self::ChooseDialect(dialects) => {
                message!(
                    "error-choose-dialect",
                    dialects = Joiner::OR.list(dialects.iter().map(|dialect| dialect.title()))
                )
            }
            Self::UseDeck => message!("error-list-deck"),
            Self::BreakMacroCycle => message!("error-break-macro-cycle"),
            Self::RestoreName { missing, caller } => message!("error-restore-name", missing, caller),
        }
    }
}

/// Why a line has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.message)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: Message,
    span: Option<Span>,
    hint: Option<Message>,
    remedies: Vec<Remedy>,
    worded_hint: Worded,
    names_macro: bool,
    /// Whole lines that may be what was meant.
    fixes: Vec<Offer>,
    /// Only inside the parser, which goes on with the changed line.
    rewrite: Option<Rewrite>,
    /// The parsing work done before the line failed, as in `Line::parsed_bytes`.
    parsed_bytes: usize,
}

/// The hint in words, cached so that `hint` can return a `&str`. Equality ignores it.
#[derive(Clone, Debug, Default, Eq)]
struct Worded(OnceLock<Option<String>>);

impl PartialEq for Worded {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Error {
    pub(crate) fn of_kind(kind: ErrorKind, message: impl Into<Message>) -> Self {
        Self(Box::new(Details {
            kind,
            message: message.into(),
            span: None,
            hint: None,
            remedies: Vec::new(),
            worded_hint: Worded::default(),
            names_macro: false,
            fixes: Vec::new(),
            rewrite: None,
            parsed_bytes: 0,
        }))
    }

    pub(crate) fn new(message: impl Into<Message>) -> Self {
        Self::of_kind(ErrorKind::Mistake, message)
    }

    pub(crate) fn limit(message: impl Into<Message>) -> Self {
        Self::of_kind(ErrorKind::Limit(Excess::Size), message)
    }

    /// Places the error, unless something closer to its cause already has.
    pub(crate) fn at(mut self, span: Span) -> Self {
        self.0.span.get_or_insert(span);
        self
    }

    /// Places an error that arose in other text, such as a game's script.
    pub(crate) fn moved_to(mut self, span: Span) -> Self {
        self.0.span = Some(span);
        self
    }

    /// Replaces any earlier hint and remedies.
    pub(crate) fn with_hint(mut self, hint: impl Into<Message>) -> Self {
        self.0.remedies.clear();
        (self.0.hint, self.0.worded_hint) = (Some(hint.into()), Worded::default());
        self
    }

    pub(crate) fn with_remedy(mut self, remedy: Remedy) -> Self {
        self.0.remedies.push(remedy);
        self.0.worded_hint = Worded::default();
        self
    }

    pub(crate) fn remedies(&self) -> &[Remedy] {
        &self.0.remedies
    }

    pub(crate) fn with_fixes(mut self, fixes: impl IntoIterator<Item = Offer>) -> Self {
        self.0.fixes.extend(fixes);
        self
    }

    /// A fix may have a fault of its own further on: check before showing a button.
    pub(crate) fn fixes(&self) -> &[Offer] {
        &self.0.fixes
    }

    pub(super) fn with_rewrite(mut self, rewrite: Rewrite) -> Self {
        self.0.rewrite = Some(rewrite);
        self
    }

    pub(super) fn after_parsing(mut self, bytes: usize) -> Self {
        self.0.parsed_bytes += bytes;
        self
    }

    pub(crate) fn parsed_bytes(&self) -> usize {
        self.0.parsed_bytes
    }

    pub(super) fn rewrite(&self) -> Option<&Rewrite> {
        self.0.rewrite.as_ref()
    }

    /// Puts the message inside another, such as one that says where the fault is.
    pub(crate) fn wrapped(mut self, outer: impl FnOnce(Message) -> Message) -> Self {
        self.0.message = outer(self.0.message);
        self
    }

    /// The same error about other words.
    pub(super) fn retold(
        mut self,
        kind: ErrorKind,
        message: impl Fn(Message) -> Message,
        fix: impl Fn(Offer) -> Offer,
    ) -> Self {
        (self.0.kind, self.0.worded_hint) = (kind, Worded::default());
        self.0.hint = self.0.hint.take().map(&message);
        self.0.fixes = self.0.fixes.drain(..).map(fix).collect();
        self.wrapped(message)
    }

    /// Says which macro or character's entry the fault is in, unless one closer to it already has.
    pub(crate) fn in_macro(mut self, name: &str, is_entry: bool) -> Self {
        if std::mem::replace(&mut self.0.names_macro, true) {
            return self;
        }
        self.0.fixes.clear();
        // The caller cannot supply a name that a macro lacks.
        if matches!(self.0.kind, ErrorKind::UnknownName(_)) {
            self.0.kind = ErrorKind::Mistake;
        }
        self.wrapped(|error| match is_entry {
            true => message!("error-in-entry", name, error),
            false => message!("error-in-macro", name, error),
        })
    }

    pub(crate) fn place(&self) -> Option<Span> {
        self.0.span
    }

    pub(crate) fn message(&self) -> &Message {
        &self.0.message
    }

    /// The hint without the remedies.
    pub(crate) fn hint_message(&self) -> Option<&Message> {
        self.0.hint.as_ref()
    }

    /// The hint, followed by each remedy as `word` puts it.
    pub(crate) fn hint_with(&self, word: fn(&Remedy) -> Message) -> Option<Message> {
        self.hint_message()
            .cloned()
            .into_iter()
            .chain(self.remedies().iter().map(word))
            .reduce(Message::followed_by)
    }

    pub(crate) fn kind(&self) -> &ErrorKind {
        &self.0.kind
    }

    pub(crate) fn is_limit(&self) -> bool {
        matches!(self.0.kind, ErrorKind::Limit(_))
    }

    /// What to type instead. Notation in it, as in the message, stands between backticks.
    pub fn hint(&self) -> Option<&str> {
        let worded = || self.hint_with(Remedy::message).map(|hint| hint.to_string());
        self.0.worded_hint.0.get_or_init(worded).as_deref()
    }

    /// Where in `line` the fault lies, counted in Unicode scalar values.
    pub fn span(&self, line: &str) -> Option<Range<usize>> {
        self.0.span?.characters(line)
    }
}
