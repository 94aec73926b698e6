//! Games as data: a file of parameters, a script in the notation, and the words for its results.

mod file;
mod headline;
#[cfg(feature = "bot")]
mod listing;
#[cfg(test)]
mod manual;
mod marks;
mod parameter;
mod registry;
mod reroll;
#[cfg(feature = "bot")]
mod search;
#[cfg(all(test, feature = "bot"))]
mod translations;
mod uploaded;
mod vs_rule;

pub use file::Flaw;
pub use headline::{Filling, Phrase, Piece};
#[cfg(feature = "bot")]
pub use listing::Listing;
pub use marks::Mark;
pub use parameter::Parameter;
pub use registry::Games;
pub use reroll::RerollRule;
#[cfg(feature = "bot")]
pub use search::{Fit, Found, filed};
pub use uploaded::UploadedGame;
pub use vs_rule::{MustPass, VsRule, VsTerms};

use std::sync::Arc;

use crate::notation::lexicon::{Effect, Lexicon};
use crate::notation::{Callee, Error, Ties, ast};
use crate::wording::{Fact, Phrasebook};

/// The name of the boolean that tells a script whether its call gave a target.
pub const HAS_TARGET: &str = "has_target";

#[derive(Debug)]
pub struct Game {
    /// The call, in lower case.
    pub name: String,
    pub aliases: Vec<String>,
    /// What players call it. Unlike an alias, such a name is free for a macro or a label.
    pub nicknames: Vec<String>,
    /// Other titles, editions and abbreviations. A search finds these, but they never start a call.
    pub known_as: Vec<String>,
    /// Where its rules were checked. Empty if the file does not say.
    pub source: String,
    pub title: String,
    /// Notation in it, as in every sentence of a game, stands between backticks.
    pub help: String,
    pub ties: Ties,
    pub vs: Option<VsRule>,
    /// How much initiative each pass costs, in a game where fast characters act several times a round.
    pub initiative_pass: Option<u32>,
    pub assumed: Vec<String>,
    pub unverified: Vec<String>,
    pub left_out: Vec<String>,
    /// The required ones first.
    pub parameters: Vec<Arc<Parameter>>,
    pub lexicon: Lexicon,
    /// Never empty. The first is the call's value.
    pub results: Vec<Arc<GameResult>>,
    /// The place of the result that its players ask about, which its odds open with.
    pub lead: usize,
    pub examples: Vec<Example>,
    pub script: Located<Vec<ast::Definition>>,
    pub headline: Vec<Located<Phrase<ast::Expr>>>,
    /// The lowest and the highest face that is shown as a hit.
    pub highlight: Option<Located<[ast::Expr; 2]>>,
    /// These take the place of `highlight` for the dice that they name.
    pub marks: Vec<Mark>,
    pub reroll: Option<RerollRule>,
}

#[derive(Debug)]
pub struct GameResult {
    pub name: String,
    pub about: String,
    /// A text result's texts, from worst to best.
    pub order: Vec<String>,
    /// Whether a `vs` gives each side's chance of it.
    pub in_vs: bool,
    /// Whether it is judged against the target, and so is hidden when the call gave none.
    pub needs_target: bool,
    /// If there are any, a call has this result only when it gives one of these parameters.
    pub only_with: Vec<usize>,
    pub line_in_file: usize,
}

#[derive(Debug)]
pub struct Example {
    pub line: String,
    pub about: String,
    pub line_in_file: usize,
}

/// Something parsed from a string in the file, with enough to trace an error back to its line.
#[derive(Debug)]
pub struct Located<T> {
    pub parsed: T,
    text: String,
    first_line: usize,
}

/// A game is loaded once, so games are compared by identity.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Game {
    /// Its texts are English, and go through this wherever they are shown.
    pub fn phrasebook(&self) -> Phrasebook {
        self.lexicon.phrasebook
    }

    pub fn shown_title(&self) -> Fact {
        self.phrasebook().fact(&self.title)
    }

    pub fn callee(&self) -> Callee<'_> {
        Callee {
            parameters: self.parameters.iter().map(|parameter| parameter.name.as_str()).collect(),
            required: self.parameters.iter().filter(|parameter| parameter.default.is_none()).count(),
            lexicon: Some(&self.lexicon),
            example: self.examples.first().map(|example| example.line.as_str()),
        }
    }

    /// Such as `sr5(dice, limit: 0, second_chance: false)`.
    pub fn signature(&self) -> String {
        let written = self.parameters.iter().map(|parameter| match parameter.default {
            Some(default) => format!("{}: {}", parameter.name, parameter.spelt(default)),
            None => parameter.name.clone(),
        });
        format!("{}({})", self.name, written.collect::<Vec<_>>().join(", "))
    }

    /// One spelling of each of its own words, for its help.
    pub fn shown_words(&self) -> Vec<String> {
        let letters = self.lexicon.inputs.iter().filter_map(|input| input.letter.map(String::from));
        let words = self.lexicon.words.iter().filter(|word| matches!(word.effect, Effect::Gives { .. }));
        letters.chain(words.map(|word| word.spellings[0].text().to_owned())).collect()
    }

    pub fn answers_to(&self, name: &str) -> bool {
        self.name == name || self.aliases.iter().any(|alias| alias == name)
    }
}

impl<T> Located<T> {
    /// Roughly the memory that a copy takes.
    pub fn bytes(&self) -> usize {
        size_of::<T>() + 8 * self.text.len()
    }

    /// Turns an error in this string into a flaw at the right line of the file.
    pub fn flaw(&self, error: &Error) -> Flaw {
        let before = self.text.chars().take(error.span(&self.text).map_or(0, |span| span.start));
        Flaw::of_error(self.first_line + before.filter(|character| *character == '\n').count(), error)
    }
}
