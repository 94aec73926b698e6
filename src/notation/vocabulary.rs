//! The names that a line can call without defining them: games and macros.

use super::LineLanguages;
use super::lexicon::{Lexicon, Role};

/// What the parser must know about games and macros.
pub trait Vocabulary {
    /// `name` is in lower case.
    fn find(&self, name: &str) -> Option<Callee<'_>>;

    /// Cheaper than `find`, which may have to read a game's file.
    fn has_macro(&self, _name: &str) -> bool {
        false
    }

    /// The names of the entries of the character `sheet`, or of the asker's own. They are macros too.
    fn entries(&self, _sheet: Option<&str>) -> Vec<&str> {
        Vec::new()
    }

    /// The text of an entry of the asker's own sheet, for a line that is being typed.
    fn entry_text(&self, _name: &str) -> Option<&str> {
        None
    }

    /// For suggesting the nearest. It leaves out those that yield.
    fn names(&self) -> Vec<&str>;

    /// Whether `name` is a game's, but stays a label in a line that can be read without the game.
    fn yields(&self, _name: &str) -> bool {
        false
    }

    fn yielding_names(&self) -> Vec<&str> {
        Vec::new()
    }

    /// The nicknames that start with `word`, each with its game's name.
    fn nicknames(&self, _word: &str) -> Vec<(&str, &str)> {
        Vec::new()
    }

    /// The game chosen in the settings, which an item of bare numbers calls.
    fn default_game(&self) -> Option<&str>;

    fn languages(&self) -> LineLanguages {
        LineLanguages::default()
    }

    /// Whether the line is one that a word list has put into English.
    fn is_translated(&self) -> bool {
        false
    }

    /// Whether no word list may translate `name`, because a macro has it.
    fn holds(&self, name: &str) -> bool {
        self.has_macro(name)
    }

    /// The call of the game that has this call or alias, and its words.
    fn game(&self, _name: &str) -> Option<(&str, &Lexicon)> {
        None
    }
}

pub struct Callee<'a> {
    pub parameters: Vec<&'a str>,
    /// How many of the first parameters have no default.
    pub required: usize,
    /// A game has one, and a macro has none.
    pub lexicon: Option<&'a Lexicon>,
    /// A line that calls it.
    pub example: Option<&'a str>,
}

impl<'a> Callee<'a> {
    pub fn is_game(&self) -> bool {
        self.lexicon.is_some()
    }

    /// The parameter that says what a roll must reach.
    pub fn target(&self) -> Option<&'a str> {
        Some(self.parameters[self.lexicon?.with(Role::Target)?])
    }
}

/// No games and no macros.
pub struct NoGlobals;

impl Vocabulary for NoGlobals {
    fn find(&self, _name: &str) -> Option<Callee<'_>> {
        None
    }

    fn names(&self) -> Vec<&str> {
        Vec::new()
    }

    fn default_game(&self) -> Option<&str> {
        None
    }
}
