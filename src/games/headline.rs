//! The words that lead a roll, such as "4 hits, glitch".

use super::Game;
use crate::notation::ast::Expr;
use crate::notation::{Error, Script};
use crate::wording::{Language, message};

/// One part of a headline. `E` is an expression over the script's names.
#[derive(Clone, Debug)]
pub struct Phrase<E> {
    pub when: Option<E>,
    pub pieces: Vec<Piece<E>>,
}

#[derive(Clone, Debug)]
pub enum Piece<E> {
    Words(String),
    Value(E),
    /// `{hit|hits}`: singular or plural, according to the last number before it.
    Counted {
        one: String,
        many: String,
    },
}

/// What a `{value}` came to.
pub enum Filling {
    Number(i64),
    Text(String),
}

impl Phrase<Expr> {
    pub(super) fn read(say: &str, when: Option<&str>, script: &Script) -> Result<Self, Error> {
        Phrase { when, pieces: pieces(say)? }.try_map(|part| script.expression(part))
    }
}

impl Game {
    /// The part of the headline at `place`, in the current language. `fillings` are its values, in the file's order.
    pub fn headline_part(&self, place: usize, fillings: &[Filling]) -> String {
        let say = &self.headline[place];
        let translated = self.phrasebook().translation(&say.text).and_then(|translation| {
            let (english, own) = (pieces(&say.text).ok()?, pieces(translation).ok()?);
            let filling = |name| fillings.get(values(&english).position(|known| known == name)?);
            filled(&own, values(&own).map(filling), Language::current())
        });
        translated
            .or_else(|| filled(&say.parsed.pieces, fillings.iter().map(Some), Language::ENGLISH))
            .unwrap_or_default()
    }
}

pub(super) fn pieces(mut say: &str) -> Result<Vec<Piece<&str>>, Error> {
    let mut pieces = Vec::new();
    while let Some((words, rest)) = say.split_once('{') {
        let (inside, rest) = rest.split_at(closing(rest).ok_or_else(unclosed)?);
        pieces.push(Piece::Words(words.to_owned()));
        pieces.push(match inside.split_once('|') {
            Some((one, many)) => Piece::Counted { one: one.to_owned(), many: many.to_owned() },
            None => Piece::Value(inside),
        });
        say = &rest[1..];
    }
    pieces.push(Piece::Words(say.to_owned()));
    Ok(pieces)
}

pub(super) fn values<E>(pieces: &[Piece<E>]) -> impl Iterator<Item = &E> {
    pieces.iter().filter_map(|piece| if let Piece::Value(value) = piece { Some(value) } else { None })
}

/// None if a value has no filling.
fn filled<'a, E>(
    pieces: &[Piece<E>],
    mut fillings: impl Iterator<Item = Option<&'a Filling>>,
    language: Language,
) -> Option<String> {
    let (mut words, mut last_number) = (String::new(), None);
    for piece in pieces {
        match piece {
            Piece::Words(text) => words += text,
            Piece::Counted { one, .. } if last_number.is_some_and(|last| language.is_singular(last)) => {
                words += one
            }
            Piece::Counted { many, .. } => words += many,
            Piece::Value(_) => match fillings.next()?? {
                Filling::Number(number) => {
                    last_number = Some(*number);
                    words += &number.to_string();
                }
                Filling::Text(text) => words += text,
            },
        }
    }
    Some(words)
}

impl<E> Phrase<E> {
    pub fn values(&self) -> impl Iterator<Item = &E> {
        values(&self.pieces)
    }

    pub fn try_map<'a, M, Failure>(
        &'a self,
        mut f: impl FnMut(&'a E) -> Result<M, Failure>,
    ) -> Result<Phrase<M>, Failure> {
        let when = self.when.as_ref().map(&mut f).transpose()?;
        let pieces = self.pieces.iter().map(|piece| {
            Ok(match piece {
                Piece::Words(words) => Piece::Words(words.clone()),
                Piece::Value(value) => Piece::Value(f(value)?),
                Piece::Counted { one, many } => Piece::Counted { one: one.clone(), many: many.clone() },
            })
        });
        Ok(Phrase { when, pieces: pieces.collect::<Result<_, _>>()? })
    }
}

/// The brace that closes one already open, past any sets inside.
fn closing(text: &str) -> Option<usize> {
    let mut depth = 1;
    text.find(|character| {
        depth += i32::from(character == '{') - i32::from(character == '}');
        depth == 0
    })
}

fn unclosed() -> Error {
    Error::new(message!("games-unclosed-headline")).with_hint(message!("games-unclosed-headline-hint"))
}
