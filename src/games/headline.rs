//! The words that lead a roll, such as "4 hits, glitch".

use crate::notation::ast::Expr;
use crate::notation::{Error, Script};
use crate::wording::message;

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

impl Phrase<Expr> {
    pub(super) fn read(mut say: &str, when: Option<&str>, script: &Script) -> Result<Self, Error> {
        let mut pieces = Vec::new();
        while let Some((words, rest)) = say.split_once('{') {
            let (inside, rest) = rest.split_at(closing(rest).ok_or_else(unclosed)?);
            pieces.push(Piece::Words(words.to_owned()));
            pieces.push(match inside.split_once('|') {
                Some((one, many)) => Piece::Counted { one: one.to_owned(), many: many.to_owned() },
                None => Piece::Value(script.expression(inside)?),
            });
            say = &rest[1..];
        }
        pieces.push(Piece::Words(say.to_owned()));
        Ok(Self { when: when.map(|when| script.expression(when)).transpose()?, pieces })
    }
}

impl<E> Phrase<E> {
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
