//! `draw 5 cards`

use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::value;

use super::lex::{number, phrase};
use crate::notation::parser::Parser;
use crate::notation::{Edit, Phrase, Rewrite, Span};

impl Parser<'_> {
    /// For a line that is not notation, and says nothing but how many playing cards to draw.
    pub(in super::super) fn spoken_draw(&self) -> Option<Rewrite> {
        let count = alt((number, value(1, phrase(Phrase::Article))));
        let (rest, ((), count, ())) =
            (phrase(Phrase::Drawing), count, phrase(Phrase::Cards)).parse(self.text).ok()?;
        let is_taken = ["draw", "cards"].into_iter().any(|word| self.callee(word).is_some());
        let whole = Span::new(0, self.text.len());
        (rest.trim().is_empty() && !is_taken)
            .then(|| Rewrite::of([Edit::new(whole, format!("draw({count}, cards)"))]))
    }
}
