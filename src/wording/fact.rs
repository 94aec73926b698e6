//! The values that fill a message.

use super::phrasebook::GameText;
use super::{Kind, Language, Message, Piece, kind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    /// It can choose a plural form.
    Number(i128),
    Text(String),
    /// Text from a data file, in which backticks mark notation.
    Marked(String),
    /// The same from a built-in game, which has translations.
    OfGame(GameText),
    /// The key of a variant in the message. A truth's keys are `yes` and `no`.
    Choice(&'static str),
    Message(Message),
    List(Joiner, Vec<Fact>),
    /// Left for whoever shows the message to fill, with something such as a mention. It holds its own name.
    #[cfg(feature = "bot")]
    Gap(&'static str),
}

/// What stands between the members of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Joiner {
    pub between: Kind,
    pub before_last: Kind,
}

impl Joiner {
    /// a, b, c
    pub const COMMAS: Self = Self::always(kind!("list-comma"));
    /// a, b and c
    pub const AND: Self = Self { before_last: kind!("list-and"), ..Self::COMMAS };
    /// a, b or c
    pub const OR: Self = Self { before_last: kind!("list-or"), ..Self::COMMAS };

    pub const fn always(between: Kind) -> Self {
        Self { between, before_last: between }
    }

    /// Commas cannot part `1,5` from `2,5`.
    fn keeping_apart(self, members: &[Fact]) -> Self {
        let has_decimal_comma = |member: &Fact| match member {
            Fact::Message(message) => message.facts().any(Fact::has_decimal_comma),
            member => member.has_decimal_comma(),
        };
        if Language::current().numbers().decimal != "," || !members.iter().any(has_decimal_comma) {
            return self;
        }
        let apart = |kind| if kind == Self::COMMAS.between { kind!("list-of-decimals") } else { kind };
        Self { between: apart(self.between), before_last: apart(self.before_last) }
    }

    pub fn list(self, members: impl IntoIterator<Item = impl Into<Fact>>) -> Fact {
        Fact::List(self, members.into_iter().map(Into::into).collect())
    }
}

impl Fact {
    /// Whether it is a figure with a comma, and no notation such as `d{1,2}`.
    fn has_decimal_comma(&self) -> bool {
        let Self::Text(text) = self else { return false };
        let is_between_digits = |three: &[u8]| matches!(three, [b'0'..=b'9', b',', b'0'..=b'9']);
        text.as_bytes().windows(3).any(is_between_digits) && !text.contains(['{', '(', '['])
    }

    pub(super) fn pieces(&self, take: &mut dyn FnMut(Piece<'_>)) {
        match self {
            Self::Number(number) => take(Piece::Text(&number.to_string())),
            Self::Text(text) => take(Piece::Text(text)),
            Self::Marked(text) => code_only(text, take),
            Self::OfGame(text) => code_only(&text.words(), take),
            Self::Choice(key) => take(Piece::Text(key)),
            Self::Message(message) => message.pieces(take),
            #[cfg(feature = "bot")]
            Self::Gap(name) => take(Piece::Gap(name)),
            Self::List(joiner, members) => {
                let joiner = joiner.keeping_apart(members);
                for (place, member) in members.iter().enumerate() {
                    match place {
                        0 => {}
                        _ if place + 1 == members.len() => Message::from(joiner.before_last).pieces(take),
                        _ => Message::from(joiner.between).pieces(take),
                    }
                    member.pieces(take);
                }
            }
        }
    }
}

/// Anyone may have written a game's file, so only its pairs of backticks are marks.
fn code_only(mut text: &str, take: &mut dyn FnMut(Piece<'_>)) {
    while let Some((before, after)) = text.split_once('`')
        && let Some((code, rest)) = after.split_once('`')
    {
        [Piece::Text(before), Piece::Marked("`"), Piece::Text(code), Piece::Marked("`")]
            .into_iter()
            .for_each(&mut *take);
        text = rest;
    }
    take(Piece::Text(text));
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Fact {
            fn from(number: $number) -> Self {
                Self::Number(number as i128)
            }
        }
    )*};
}

from_numbers!(u8, u16, u32, u64, usize, i32, i64, i128);

impl From<bool> for Fact {
    fn from(truth: bool) -> Self {
        Self::Choice(if truth { "yes" } else { "no" })
    }
}

impl From<char> for Fact {
    fn from(character: char) -> Self {
        Self::Text(character.into())
    }
}

impl From<&str> for Fact {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Fact {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Message> for Fact {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<Kind> for Fact {
    fn from(kind: Kind) -> Self {
        Self::Message(kind.into())
    }
}

impl<T: Clone + Into<Fact>> From<&T> for Fact {
    fn from(value: &T) -> Self {
        value.clone().into()
    }
}
