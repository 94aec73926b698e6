//! Everything beside its own text that decides what a line means.

use std::sync::Arc;

use super::{Effort, Macros, Opening, Program, Resolved, Type};
use crate::games::{Game, Games};
use crate::notation::{self, Callee, Dialect, Error, ErrorKind, Vocabulary, ast};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Context {
    pub dialect: Option<Dialect>,
    pub games: Games,
    /// The table's game, in which bare numbers are rolled.
    pub game: Option<Arc<Game>>,
    pub macros: Macros,
}

impl Context {
    /// Reads a line. `free` is a name to leave open, as a sweep's are: it gets the first slot.
    pub fn compile(&self, text: &str, free: Option<&str>) -> Resolved<Program> {
        self.compile_within(text, free, &mut Effort::default())
    }

    /// The same, for one of many readings that share a limit on work.
    pub fn compile_within(&self, text: &str, free: Option<&str>, effort: &mut Effort) -> Resolved<Program> {
        let mut program = |context: &Self| {
            let names = free.map(|name| (name, Type::Number)).into_iter().collect();
            effort.parse(text, context)?;
            let opening = Opening { names, ..Opening::default() };
            super::resolved(context, context.parse(text, free)?, opening, effort)
        };
        program(self).map_err(|error| match free {
            None => self.with_dialect_hint(error, |dialect| {
                program(&Self { dialect: Some(dialect), ..self.clone() })
            }),
            Some(_) => error,
        })
    }

    /// Says how to choose the dialects in which a text that failed would work, if none is chosen.
    pub(super) fn with_dialect_hint(
        &self,
        error: Error,
        mut compile: impl FnMut(Dialect) -> Resolved<Program>,
    ) -> Error {
        if self.dialect.is_some() || *error.kind() != ErrorKind::Mistake {
            return error;
        }
        // Other bots have no names, so a line with some was not brought from one.
        let is_nameless = |program: Program| {
            program.names.is_empty() && program.sweep.is_empty() && program.macros().is_empty()
        };
        let dialects: Vec<Dialect> =
            Dialect::EVERY.into_iter().filter(|dialect| compile(*dialect).is_ok_and(is_nameless)).collect();
        if dialects.is_empty() {
            return error;
        }
        let each =
            |words: fn(&Dialect) -> String| dialects.iter().map(words).collect::<Vec<_>>().join(" or ");
        let hint = format!(
            "{} To read it as {} does, choose that with `/settings dialect` ({} on the command line).",
            error.hint().unwrap_or_default(),
            each(|dialect| dialect.title().to_owned()),
            each(|dialect| format!("`--dialect {}`", dialect.word())),
        );
        error.with_hint(hint.trim_start())
    }

    pub fn parse(&self, text: &str, free: Option<&str>) -> Resolved<ast::Line> {
        notation::parse(text, free, self.dialect, self)
    }

    /// The same, except that a bare number is only a number.
    pub fn without_game(&self) -> Self {
        Self { game: None, ..self.clone() }
    }
}

impl Vocabulary for Context {
    fn find(&self, name: &str) -> Option<Callee<'_>> {
        self.macros
            .named(name)
            .map(|saved| saved.callee())
            .or_else(|| self.games.named(name).map(|game| game.callee()))
    }

    fn has_macro(&self, name: &str) -> bool {
        self.macros.named(name).is_some()
    }

    fn names(&self) -> Vec<&str> {
        self.macros.iter().map(|saved| saved.name.as_str()).chain(self.games.names()).collect()
    }

    fn nicknames(&self, word: &str) -> Vec<(&str, &str)> {
        // A series has one nickname, which at a table means that table's edition.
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

    fn table_game(&self) -> Option<&str> {
        self.game.as_ref().map(|game| game.name.as_str())
    }
}
