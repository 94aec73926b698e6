//! The letters of each modifier.

use super::lex::{self, Lexed};
use crate::notation::{Bound, Comparison, Critical, Dialect, End, Explosion, Selection, Sort};

#[derive(Clone, Copy, PartialEq)]
pub enum Suffix {
    Select(Selection),
    Middle,
    BareDrop,
    Reroll {
        endless: bool,
    },
    BareReroll,
    Explode(Explosion),
    Implode,
    BareX,
    BareE,
    /// Takes any test that touches it, whatever the faces.
    ExplodeOn,
    /// Foundry's `x`, which takes any face as a bare number.
    ExplodeOnFace,
    ExplodeFrom(Explosion),
    RerollUpTo,
    RerollOnceUpTo,
    JoiningReroll,
    Filter {
        wanted: bool,
    },
    Highlight(Critical),
    Clamp(Bound),
    CountTest,
    CountFrom(Comparison),
    /// Foundry's `cf`.
    CountFailures,
    Double,
    CountEven,
    CountOdd,
    Failure,
    FailureUpTo,
    /// A failure that must follow the count.
    Deduction,
    Sort(Sort),
}

/// Each before any spelling that it starts with.
const SPELLINGS: [(&str, Suffix); 39] = [
    ("kh", Suffix::Select(Selection::Keep(End::Highest))),
    ("kl", Suffix::Select(Selection::Keep(End::Lowest))),
    ("km", Suffix::Middle),
    ("k", Suffix::Select(Selection::Keep(End::Highest))),
    ("dl", Suffix::Select(Selection::Drop(End::Lowest))),
    ("dh", Suffix::Select(Selection::Drop(End::Highest))),
    ("pl", Suffix::Select(Selection::Drop(End::Lowest))),
    ("ph", Suffix::Select(Selection::Drop(End::Highest))),
    ("ds", Suffix::Double),
    ("d", Suffix::BareDrop),
    ("ro", Suffix::Reroll { endless: false }),
    ("rr", Suffix::Reroll { endless: true }),
    ("ra", Suffix::Explode(Explosion::Single)),
    ("r", Suffix::BareReroll),
    ("!!o", Suffix::Explode(Explosion::CompoundOnce)),
    ("!!p", Suffix::Explode(Explosion::CompoundPenetrate)),
    ("!!", Suffix::Explode(Explosion::Compound)),
    ("!o", Suffix::Explode(Explosion::Once)),
    ("!p", Suffix::Explode(Explosion::Penetrate)),
    ("!", Suffix::Explode(Explosion::Endless)),
    ("xo", Suffix::Explode(Explosion::Once)),
    ("x", Suffix::BareX),
    ("e", Suffix::BareE),
    ("ie", Suffix::ExplodeFrom(Explosion::Endless)),
    ("im", Suffix::Implode),
    ("ir", Suffix::RerollUpTo),
    ("min", Suffix::Clamp(Bound::Minimum)),
    ("mi", Suffix::Clamp(Bound::Minimum)),
    ("max", Suffix::Clamp(Bound::Maximum)),
    ("ma", Suffix::Clamp(Bound::Maximum)),
    ("cs", Suffix::CountTest),
    ("tl", Suffix::CountFrom(Comparison::AtMost)),
    ("t", Suffix::CountFrom(Comparison::AtLeast)),
    (">>", Suffix::CountFrom(Comparison::AtLeast)),
    ("<<", Suffix::CountFrom(Comparison::AtMost)),
    ("f", Suffix::Failure),
    ("sd", Suffix::Sort(Sort::Descending)),
    ("sa", Suffix::Sort(Sort::Ascending)),
    ("s", Suffix::Sort(Sort::Ascending)),
];

/// What a dialect adds, or reads in its own way.
fn own_spellings(dialect: Option<Dialect>) -> &'static [(&'static str, Suffix)] {
    match dialect {
        Some(Dialect::Roll20) => &[
            ("r", Suffix::JoiningReroll),
            ("cs", Suffix::Highlight(Critical::Success)),
            ("cf", Suffix::Highlight(Critical::Failure)),
        ],
        Some(Dialect::Foundry) => &[
            ("x", Suffix::ExplodeOnFace),
            ("cf", Suffix::CountFailures),
            ("df", Suffix::Deduction),
            ("even", Suffix::CountEven),
            ("odd", Suffix::CountOdd),
        ],
        Some(Dialect::Avrae) => &[
            ("e", Suffix::ExplodeOn),
            ("k", Suffix::Filter { wanted: true }),
            ("p", Suffix::Filter { wanted: false }),
        ],
        Some(Dialect::Maiden) => &[
            ("e", Suffix::ExplodeFrom(Explosion::Once)),
            ("r", Suffix::RerollOnceUpTo),
            ("f", Suffix::FailureUpTo),
        ],
        None => &[],
    }
}

/// The longest spelling that `input` starts with, and of two as long, the dialect's own.
pub fn spelling(dialect: Option<Dialect>, input: &str) -> Lexed<'_, Suffix> {
    // Most dice are followed by a sum or by nothing.
    if input.bytes().next().is_none_or(|first| b"+- ".contains(&first)) {
        return Err(nom::Err::Error(()));
    }
    let first = |spellings: &[(&'static str, Suffix)]| {
        spellings.iter().find_map(|&(text, spelling)| {
            let (rest, ()) = lex::symbol(text)(input).ok()?;
            (!splits(dialect, text, rest)).then_some((rest, spelling))
        })
    };
    let found = first(own_spellings(dialect)).into_iter().chain(first(&SPELLINGS));
    found.min_by_key(|(rest, _)| rest.len()).ok_or(nom::Err::Error(()))
}

/// Whether `text` before `rest` would split `pl`, `ph`, `dl`, `dh`, `dN`, `min`, `max`, `or`, `!=`,
/// Avrae's `p`, or Foundry's `df` and `odd`.
fn splits(dialect: Option<Dialect>, text: &str, rest: &str) -> bool {
    let foundry = dialect == Some(Dialect::Foundry);
    match (text, lex::first(rest)) {
        ("!p" | "!!p", Some('l' | 'h'))
        | ("km", Some('i' | 'a'))
        | ("sd", Some('l' | 'h' | '0'..='9' | '(')) => true,
        ("sd", Some('f')) => foundry,
        ("!!p", _) => dialect == Some(Dialect::Avrae),
        ("!!o", _) if lex::keyword("r")(rest).is_ok() => true,
        ("!o" | "!!o" | "xo" | "ro", _) => foundry && lex::symbol("dd")(rest).is_ok(),
        ("!", _) => lex::assignment(rest).is_ok(),
        _ => false,
    }
}
