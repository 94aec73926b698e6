//! What there is to say, as data. The words are in `assets/messages/`, and are looked up only when shown.

mod catalogue;
mod fact;
mod language;
mod phrasebook;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod translation_tests;

use std::fmt;

pub use catalogue::Kind;
pub use fact::{Fact, Joiner};
pub use language::Language;
#[cfg(feature = "bot")]
pub use language::with_value;
pub use phrasebook::Phrasebook;

/// A message's kind, by its id in the catalogue. It fails to compile unless the message exists and takes no facts.
macro_rules! kind {
    ($id:literal $(, $fact:ident)*) => {{
        const KIND: $crate::wording::Kind = $crate::wording::Kind::checked($id, &[$(stringify!($fact)),*]);
        KIND
    }};
}

/// A [`Message`], as in `message!("too-many-dice", count, most = 100)`. It fails to compile unless the facts are
/// exactly those that the message uses.
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::wording::Message::new(
            $crate::wording::kind!($id $(, $name)*),
            vec![$((stringify!($name), $crate::wording::Fact::from($crate::wording::message!(@ $name $($value)?)))),*],
        )
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}

pub(crate) use {kind, message};

/// A kind of sentence with the facts that fill it. Displayed, it has its notation between backticks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    kind: Kind,
    facts: Vec<(&'static str, Fact)>,
}

/// A stretch of a message in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    /// The catalogue's words, in which backticks mark notation and `**` marks strong text.
    Marked(&'a str),
    /// A fact, which may be a user's text and so marks nothing.
    Text(&'a str),
    /// The place of the [`Fact::Gap`] with this name.
    #[cfg(feature = "bot")]
    Gap(&'a str),
}

impl Message {
    pub fn new(kind: Kind, facts: Vec<(&'static str, Fact)>) -> Self {
        Self { kind, facts }
    }

    /// A sentence that is data of another kind, such as a game's help. Backticks in it mark notation.
    pub fn quoted(text: impl Into<String>) -> Self {
        message!("quoted", text = Fact::Marked(text.into()))
    }

    /// Text that was worded elsewhere, such as another crate's error. Nothing in it is markup.
    pub fn verbatim(text: impl ToString) -> Self {
        message!("quoted", text = text.to_string())
    }

    pub fn code(text: impl Into<String>) -> Self {
        message!("code", text = text.into())
    }

    pub fn followed_by(self, second: Self) -> Self {
        message!("two-sentences", first = self, second)
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn fact(&self, name: &str) -> Option<&Fact> {
        self.facts.iter().find(|(own, _)| *own == name).map(|(_, fact)| fact)
    }

    pub fn facts(&self) -> impl Iterator<Item = &Fact> {
        self.facts.iter().map(|(_, fact)| fact)
    }

    /// Changes each text in it, given the name of its fact. A piece of notation has the name of the fact that it is.
    pub fn with_texts(self, change: &mut dyn FnMut(&str, String) -> String) -> Self {
        let facts = self.facts.into_iter().map(|(name, fact)| match fact {
            Fact::Text(text) => (name, Fact::Text(change(name, text))),
            Fact::Message(code) if code.kind == kind!("code", text) => {
                (name, Fact::Message(code.with_texts(&mut |_, text| change(name, text))))
            }
            Fact::Message(message) => (name, Fact::Message(message.with_texts(change))),
            other => (name, other),
        });
        Self { kind: self.kind, facts: facts.collect() }
    }

    /// Puts the message into words, and hands them over in order.
    pub fn pieces(&self, take: &mut dyn FnMut(Piece<'_>)) {
        let words = self.kind.words(&self.facts);
        let mut rest = &*words;
        while let Some((before, place, after)) = catalogue::split_at_fact(rest) {
            take(Piece::Marked(before));
            if let Some((_, fact)) = self.facts.get(place) {
                fact.pieces(take);
            }
            rest = after;
        }
        take(Piece::Marked(rest));
    }
}

impl From<Kind> for Message {
    fn from(kind: Kind) -> Self {
        Self::new(kind, Vec::new())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut written = Ok(());
        self.pieces(&mut |piece| match piece {
            Piece::Marked(text) | Piece::Text(text) => written = written.and_then(|()| out.write_str(text)),
            #[cfg(feature = "bot")]
            Piece::Gap(name) => written = written.and_then(|()| out.write_str(name)),
        });
        written
    }
}

/// For a place that has no styles, such as a button's label.
impl From<Message> for String {
    fn from(message: Message) -> Self {
        message.to_string()
    }
}
