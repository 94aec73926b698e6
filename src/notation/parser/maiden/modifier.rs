//! What may follow Dice Maiden's dice.

use nom::Parser as _;
use nom::branch::alt;
use nom::character::complete::satisfy;
use nom::combinator::{consumed, map, map_opt, not, opt, value, verify};
use nom::multi::many0;
use nom::sequence::{preceded, terminated};

use super::lex::{self, Lexed, symbol};

/// A face and all those beyond it.
#[derive(Clone, Copy, PartialEq)]
pub enum FaceRange {
    AtLeast(i64),
    AtMost(i64),
}

#[derive(Clone, Copy, PartialEq)]
pub enum KeepOrDrop {
    KeepHighest,
    KeepLowest,
    KeepMiddle,
    DropLowest,
}

#[derive(Clone, Copy, PartialEq)]
pub enum MaidenModifier {
    /// Dice that are added and then dropped before anything else happens. Below 0, the highest are dropped.
    Advantage(i64),
    Explode {
        endless: bool,
        from: Option<i64>,
    },
    Implode(i64),
    Reroll {
        endless: bool,
        faces: FaceRange,
    },
    Select(KeepOrDrop, i64),
    Hit {
        faces: FaceRange,
        double: Option<FaceRange>,
    },
    Failure(i64),
    Botch(i64),
    /// Each 10 saves one 1 from being a failure.
    Cancel,
}

/// A modifier and its text.
pub type WrittenModifier<'a> = (&'a str, MaidenModifier);

impl MaidenModifier {
    /// Whether only Dice Maiden spells a rule this way.
    pub fn is_foreign(self) -> bool {
        matches!(
            self,
            Self::Advantage(_)
                | Self::Implode(_)
                | Self::Reroll { faces: FaceRange::AtLeast(_), .. }
                | Self::Hit { double: Some(_), .. }
                | Self::Botch(_)
                | Self::Cancel
        )
    }

    /// Whether it is foreign and unlike a name. `b2` and `c` are as likely to be a room or a grade.
    pub fn is_distinctive(self) -> bool {
        self.is_foreign() && !matches!(self, Self::Botch(_) | Self::Cancel)
    }

    pub fn counts(self) -> bool {
        matches!(self, Self::Hit { .. } | Self::Failure(_))
    }
}

/// A number small enough that sums of a line's numbers cannot overflow.
pub fn number(input: &str) -> Lexed<'_, i64> {
    map_opt(lex::digits, |digits| lex::folded(digits).parse::<u32>().ok().map(i64::from)).parse(input)
}

fn modifier(input: &str) -> Lexed<'_, MaidenModifier> {
    let after = |letters| preceded(symbol(letters), number);
    let perhaps_after = |letters| preceded(symbol(letters), opt(number));
    let reroll = |letters, endless, faces: fn(i64) -> FaceRange| {
        map(after(letters), move |face| MaidenModifier::Reroll { endless, faces: faces(face) })
    };
    let select =
        |letters, selection| map(after(letters), move |dice| MaidenModifier::Select(selection, dice));
    let hit = |letters, faces: fn(i64) -> FaceRange| {
        map((after(letters), opt(perhaps_after("ds"))), move |(face, double)| MaidenModifier::Hit {
            faces: faces(face),
            double: double.map(|double| faces(double.unwrap_or(face))),
        })
    };
    alt((
        map(after("adv"), MaidenModifier::Advantage),
        map(after("dis"), |dice| MaidenModifier::Advantage(-dice)),
        map(perhaps_after("ie"), |from| MaidenModifier::Explode { endless: true, from }),
        map(perhaps_after("e"), |from| MaidenModifier::Explode { endless: false, from }),
        reroll("irg", true, FaceRange::AtLeast),
        reroll("ir", true, FaceRange::AtMost),
        reroll("rg", false, FaceRange::AtLeast),
        reroll("r", false, FaceRange::AtMost),
        map(perhaps_after("i"), |face| MaidenModifier::Implode(face.unwrap_or(1))),
        select("km", KeepOrDrop::KeepMiddle),
        select("kl", KeepOrDrop::KeepLowest),
        select("k", KeepOrDrop::KeepHighest),
        select("d", KeepOrDrop::DropLowest),
        hit("tl", FaceRange::AtMost),
        hit("t", FaceRange::AtLeast),
        map(after("f"), MaidenModifier::Failure),
        map(perhaps_after("b"), |face| MaidenModifier::Botch(face.unwrap_or(1))),
        value(MaidenModifier::Cancel, symbol("c")),
    ))
    .parse(input)
}

/// The end of a word, where nothing of the notation's own goes on from it.
pub fn word_end(input: &str) -> Lexed<'_, ()> {
    let goes_on = satisfy(|c| lex::is_word_character(c) || matches!(lex::fold(c), '(' | '{' | '%' | '\''));
    let point = (symbol("."), satisfy(lex::is_word_character));
    value((), (not(goes_on), not(point))).parse(input)
}

/// Any modifiers up to the end of the word.
pub fn modifiers(input: &str) -> Lexed<'_, Vec<WrittenModifier<'_>>> {
    terminated(many0(consumed(modifier)), word_end).parse(input)
}

/// A word that is all modifiers. Letters alone can be only one, since `ice` is not `i c e`.
pub fn modifier_word(input: &str) -> Lexed<'_, (&str, Vec<WrittenModifier<'_>>)> {
    verify(consumed(modifiers), |(word, modifiers): &(&str, Vec<WrittenModifier>)| {
        modifiers.len() == 1 || has_digit(word)
    })
    .parse(input)
}

pub fn has_digit(text: &str) -> bool {
    text.contains(lex::is_digit)
}
