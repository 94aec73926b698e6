//! Text to a tree with spans. Every spelling is settled here, so later layers see one form of each idea.
//!
//! ```text
//! line       = statement { (";" | newline) statement } [ "for" sweep { "," sweep } ]
//! statement  = definition | [ number ("x" | "#") ] contest [ label ] [ "given" or ] [ label ]
//! definition = "let" name [ "(" names ")" ] "=" contest
//! block      = { definition ";" } contest
//! contest    = or [ "vs" or ]
//! or         = and { "or" and }
//! and        = not { "and" not }
//! not        = "not" not | comparison
//! comparison = sum [ sign sum | "in" (set | sum ".." sum) | ["vs"] ("dc" | "ac" | "tn") sum ]
//! sum        = product { ("+" | "-") product }
//! product    = unary { ("*" | "/" | "%") unary }
//! unary      = ("-" | "+") unary | term [ tag ] [ advantage ] [ ("^" | "**") unary ]
//! term       = number | text | name | call | term "." name | "(" block ")" | if | loop | pool { modifier }
//!            | "deck" listed | "cards" | "cards54" | ("choose(" | "choose_min(") run { "," run } ")"
//!            | "lookup(" block "," "{" { run ":" block "," } [ "else" ":" block ] "}" ")"
//! call       = name "." name | name [ "(" arguments ")" | { number } { name ":" number } ]
//! pool       = [ count ] "d" faces | "{" block { "," block } "}" | "pool(" … ")" | "repeat(" … ")"
//!            | "draw(" block [ "," (block | listed) ] ")" | "each(" name "in" run ":" block ")"
//! listed     = "{" face { "," face } "}"
//! face       = (run [ text ] | text) [ ":" block ]
//! run        = block [ ".." or ]
//! ```

pub mod ast;
mod cards;
mod dialect;
mod error;
mod faces;
mod function;
mod languages;
pub mod lexicon;
pub mod limits;
pub mod mixed;
mod modifier;
mod note;
mod parser;
mod phrases;
mod predicate;
mod reading;
mod span;
mod ties;
mod translation;
mod vocabulary;

pub use cards::Card;
pub use dialect::Dialect;
pub use error::{Error, ErrorKind, Excess, Remedy};
pub use faces::{Alike, FaceSet, Faces, Weighted};
pub use function::Function;
pub use languages::LineLanguages;
pub use modifier::{
    Bound, Count, Critical, End, Explosion, Filter, Modifier, Modifiers, Ration, Selection, Sort, Stage,
};
pub use note::{Alternative, Note, Offer, Remark, Showing, Touching};
pub use parser::{
    Script, global_name, has_quotes, heading, is_word_character, local_name, parse, parse_macro,
    starts_with_dice,
};
#[cfg(feature = "bot")]
pub use parser::{check_handle, handle, in_english, mentions, mentions_deck};
pub use phrases::Phrase;
pub use predicate::{Comparison, Predicate, Run};
pub use reading::{Gloss, Glossary, pool_reading, reading};
pub use span::Span;
pub use ties::Ties;
pub use translation::{Edit, Rewrite, Translation};
pub use vocabulary::{Callee, Vocabulary};

/// Loads the plain words now, so that the first line of a process that has time to spare need not wait for them.
#[cfg(feature = "bot")]
pub fn load_words() {
    std::sync::LazyLock::force(&phrases::ENGLISH);
}

/// The candidate that `word` is most likely a misspelling of.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let length = word.chars().count();
    let allowed = match length {
        0..=2 => 0,
        3..=7 => 1,
        _ => 2,
    };
    candidates
        .into_iter()
        // Comparing costs the product of the lengths, and nobody needs help to spell a word this long.
        .filter(|candidate| length <= 64 && candidate.chars().count().abs_diff(length) <= allowed)
        // A short word with another first letter is another word.
        .filter(|candidate| length > 4 || word.chars().take(2).any(|letter| candidate.starts_with(letter)))
        .map(|candidate| (strsim::damerau_levenshtein(word, candidate), candidate))
        .filter(|(distance, _)| *distance <= allowed)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| candidate)
}
