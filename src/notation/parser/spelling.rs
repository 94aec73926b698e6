//! The letters of each modifier.

use super::lex::{self, Lexed};
use crate::notation::{Bound, Comparison, End, Explosion, Selection, Sort};

#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    Select(Selection),
    BareDrop,
    Reroll { endless: bool },
    BareReroll,
    Explode(Explosion),
    BareX,
    BareE,
    ExplodeFrom,
    RerollUpTo,
    Clamp(Bound),
    CountTest,
    CountFrom(Comparison),
    Failure,
    Sort(Sort),
}

/// Each before any spelling that it starts with.
const SPELLINGS: [(&str, Spelling); 32] = [
    ("kh", Spelling::Select(Selection::Keep(End::Highest))),
    ("kl", Spelling::Select(Selection::Keep(End::Lowest))),
    ("k", Spelling::Select(Selection::Keep(End::Highest))),
    ("dl", Spelling::Select(Selection::Drop(End::Lowest))),
    ("dh", Spelling::Select(Selection::Drop(End::Highest))),
    ("pl", Spelling::Select(Selection::Drop(End::Lowest))),
    ("ph", Spelling::Select(Selection::Drop(End::Highest))),
    ("d", Spelling::BareDrop),
    ("ro", Spelling::Reroll { endless: false }),
    ("rr", Spelling::Reroll { endless: true }),
    ("ra", Spelling::Explode(Explosion::Single)),
    ("r", Spelling::BareReroll),
    ("!!", Spelling::Explode(Explosion::Compound)),
    ("!o", Spelling::Explode(Explosion::Once)),
    ("!p", Spelling::Explode(Explosion::Penetrate)),
    ("!", Spelling::Explode(Explosion::Endless)),
    ("xo", Spelling::Explode(Explosion::Once)),
    ("x", Spelling::BareX),
    ("e", Spelling::BareE),
    ("ie", Spelling::ExplodeFrom),
    ("ir", Spelling::RerollUpTo),
    ("min", Spelling::Clamp(Bound::Minimum)),
    ("mi", Spelling::Clamp(Bound::Minimum)),
    ("max", Spelling::Clamp(Bound::Maximum)),
    ("ma", Spelling::Clamp(Bound::Maximum)),
    ("cs", Spelling::CountTest),
    ("tl", Spelling::CountFrom(Comparison::AtMost)),
    ("t", Spelling::CountFrom(Comparison::AtLeast)),
    ("f", Spelling::Failure),
    ("sd", Spelling::Sort(Sort::Descending)),
    ("sa", Spelling::Sort(Sort::Ascending)),
    ("s", Spelling::Sort(Sort::Ascending)),
];

/// The longest spelling that `input` starts with, unless it would split `pl`, `ph`, `dl`, `dh`, `dN` or `!=`.
pub fn spelling(input: &str) -> Lexed<'_, Spelling> {
    let next_is = |rest: &str, wanted: fn(char) -> bool| lex::first(rest).is_some_and(wanted);
    for (text, spelling) in SPELLINGS {
        let Ok((rest, ())) = lex::symbol(text)(input) else { continue };
        let splits = match text {
            "!p" => next_is(rest, |c| matches!(c, 'l' | 'h')),
            "sd" => next_is(rest, |c| matches!(c, 'l' | 'h' | '0'..='9' | '(')),
            "!" => lex::assignment(rest).is_ok(),
            _ => false,
        };
        if !splits {
            return Ok((rest, spelling));
        }
    }
    Err(nom::Err::Error(()))
}
