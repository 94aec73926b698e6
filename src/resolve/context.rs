//! Everything other than a line's text that decides what it means.

use std::sync::Arc;

use super::{Effort, MacroSource, Macros, NamedSheet, Predefined, Program, Resolved, SharedDeck, Type};
use crate::games::{Game, Games};
use crate::notation::lexicon::Lexicon;
use crate::notation::{self, Callee, Dialect, Error, ErrorKind, LineLanguages, Remedy, Vocabulary, ast};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Context {
    pub dialect: Option<Dialect>,
    /// Those whose words a line may use.
    pub languages: LineLanguages,
    pub games: Games,
    /// The table's game, in which bare numbers are rolled.
    pub game: Option<Arc<Game>>,
    /// The entries of the asker's character come first.
    pub macros: Macros,
    /// What `NAME.entry` can read. Of two with the same name, the earlier is meant.
    pub sheets: Vec<Arc<NamedSheet>>,
    /// What `deck` alone stands for.
    pub deck: Option<Arc<SharedDeck>>,
}

impl Context {
    /// Reads a line. `free` is a name to leave open, as a sweep's are: it gets the first slot.
    pub fn compile(&self, text: &str, free: Option<&str>) -> Resolved<Program> {
        self.compile_within(text, free, &mut Effort::default())
    }

    /// Like `compile`, for one of several lines that share a budget.
    pub fn compile_within(&self, text: &str, free: Option<&str>, effort: &mut Effort) -> Resolved<Program> {
        let mut program = |context: &Self| {
            let names = free.map(|name| (name, Type::Number)).into_iter().collect();
            effort.parse(text, context)?;
            let predefined = Predefined { names, ..Predefined::default() };
            // A line that fails may have been rewritten many times first. That leaves less for its hints.
            let line = context.parse(text, free).inspect_err(|error| effort.spend_on(error, context))?;
            super::resolved(context, line, predefined, effort)
        };
        program(self).map_err(|error| match free {
            None => self.with_dialect_hint(error, |dialect| {
                program(&Self { dialect: Some(dialect), ..self.clone() })
            }),
            Some(_) => error,
        })
    }

    /// Adds to an error the dialects in which the text would work, unless one is already chosen.
    pub(super) fn with_dialect_hint(
        &self,
        error: Error,
        mut compile: impl FnMut(Dialect) -> Resolved<Program>,
    ) -> Error {
        if self.dialect.is_some() || *error.kind() != ErrorKind::Mistake {
            return error;
        }
        // Other bots have no names, so a line that uses any was not copied from one.
        let is_nameless = |program: Program| {
            program.names.is_empty() && program.sweep.is_empty() && program.macros().is_empty()
        };
        let dialects: Vec<Dialect> =
            Dialect::EVERY.into_iter().filter(|dialect| compile(*dialect).is_ok_and(is_nameless)).collect();
        if dialects.is_empty() { error } else { error.with_remedy(Remedy::ChooseDialect(dialects)) }
    }

    pub fn parse(&self, text: &str, free: Option<&str>) -> Resolved<ast::Line> {
        notation::parse(text, free, self.dialect, self)
    }

    /// For looking an English phrase up in words that may be in another language. It is no line to parse or to show.
    #[cfg(feature = "bot")]
    pub fn in_english(&self, words: &str) -> String {
        notation::in_english(words, self)
    }

    /// This context without the table's game, so that a bare number is only a number.
    pub fn without_game(&self) -> Self {
        Self { game: None, ..self.clone() }
    }
}

impl Vocabulary for Context {
    fn find(&self, name: &str) -> Option<Callee<'_>> {
        self.macro_named(name)
            .map(|saved| saved.callee())
            .or_else(|| self.games.named(name).map(|game| game.callee()))
    }

    fn has_macro(&self, name: &str) -> bool {
        self.macro_named(name).is_some()
    }

    fn entries(&self, sheet: Option<&str>) -> Vec<&str> {
        self.entry_names(sheet)
    }

    fn entry_text(&self, name: &str) -> Option<&str> {
        self.macros.named(name).filter(|found| found.source != MacroSource::Saved).map(|entry| &*entry.text)
    }

    fn names(&self) -> Vec<&str> {
        self.macros.iter().map(|saved| saved.name.as_str()).chain(self.games.reserved_names()).collect()
    }

    fn yields(&self, name: &str) -> bool {
        self.games.yields(name) && !self.has_macro(name)
    }

    fn yielding_names(&self) -> Vec<&str> {
        self.games.yielding_names().collect()
    }

    fn nicknames(&self, word: &str) -> Vec<(&str, &str)> {
        // All editions of a game share a nickname, which means the table's edition if it plays one.
        let edition = |nickname: &str| {
            self.game.as_ref().filter(|game| {
                game.title.split(',').next().is_some_and(|series| series.eq_ignore_ascii_case(nickname))
            })
        };
        let nicknames = self.games.nicknames(word);
        nicknames
            .map(|(nickname, game)| (nickname, edition(nickname).map_or(game, |own| &own.name)))
            .collect()
    }

    fn default_game(&self) -> Option<&str> {
        self.game.as_ref().map(|game| game.name.as_str())
    }

    fn languages(&self) -> LineLanguages {
        self.languages
    }

    fn game(&self, name: &str) -> Option<(&str, &Lexicon)> {
        let game = self.games.named(name)?;
        Some((&game.name, game.callee().lexicon?))
    }
}
