//! Macros, which are lines saved under a name, and the checks made before one is saved.

use std::borrow::Cow;
use std::sync::Arc;

use super::{Context, Effort, Predefined, Program, Resolved, Type};
use crate::notation::{self, Callee, Dialect, Error, ErrorKind, LineLanguages, Remark, Span, ast};
use crate::wording::{Message, message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Macro {
    /// In lower case, like the parameters.
    pub name: String,
    pub parameters: Vec<String>,
    pub text: String,
    pub dialect: Option<Dialect>,
    pub languages: LineLanguages,
    /// The macros and games that `text` called when it was saved. One added later never changes how it parses.
    pub calls: Vec<OutsideName>,
    pub source: MacroSource,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MacroSource {
    Saved,
    /// It is an entry of a character's sheet.
    #[cfg(feature = "bot")]
    Sheet,
    #[cfg(feature = "bot")]
    SecretSheet,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OutsideName {
    Macro(String),
    Game(String),
}

impl Macro {
    /// The name with any parameters, as in `smite(level)`.
    pub fn heading(&self) -> String {
        match self.parameters.is_empty() {
            true => self.name.clone(),
            false => format!("{}({})", self.name, self.parameters.join(", ")),
        }
    }

    /// Checks an imported macro's names and size. Its text is not compiled, since what it calls may be missing,
    /// so an error in the text shows when the macro is used.
    #[cfg(any(feature = "bot", test))]
    pub fn check(&self) -> Result<(), Error> {
        let (name, parameters) = notation::heading(&self.heading())?;
        let is_word = |word| notation::local_name(word).is_ok_and(|name| name == word);
        let is_name = |call| OutsideName::name(call).splitn(2, '.').all(is_word);
        if name != self.name || parameters != self.parameters || !self.calls.iter().all(is_name) {
            return Err(Error::new(message!("resolve-macro-bad-names")));
        }
        let length = self.text.chars().count();
        if self.text.trim().is_empty()
            || length > notation::limits::LINE_CHARACTERS
            || self.calls.len() > length
        {
            return Err(Error::new(message!("resolve-macro-bad-text")));
        }
        Ok(())
    }

    /// The macro that `name` means in this one's text. In `aria.stealth`, `dex` is `aria.dex`.
    pub(super) fn callee_name<'n>(&self, name: &'n str) -> Cow<'n, str> {
        match self.name.split_once('.') {
            Some((sheet, _)) => format!("{sheet}.{name}").into(),
            None => name.into(),
        }
    }

    pub(super) fn blamed(&self, error: Error) -> Error {
        error.in_macro(&self.name, self.source != MacroSource::Saved)
    }

    pub(super) fn callee(&self) -> Callee<'_> {
        let parameters = self.parameters.iter().map(String::as_str).collect();
        Callee { parameters, required: self.parameters.len(), lexicon: None, example: None }
    }
}

impl OutsideName {
    pub fn name(&self) -> &str {
        let (Self::Macro(name) | Self::Game(name)) = self;
        name
    }
}

/// The macros that a line can call, the nearest scope first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Macros(Vec<Arc<Macro>>);

impl Macros {
    pub fn new(nearest_first: impl IntoIterator<Item = Arc<Macro>>) -> Self {
        Self(nearest_first.into_iter().collect())
    }

    /// `name` is in lower case.
    pub fn named(&self, name: &str) -> Option<&Arc<Macro>> {
        self.0.iter().find(|saved| saved.name == name)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Arc<Macro>> {
        self.0.iter()
    }
}

/// How many combinations of types are tried for a macro's parameters.
const GUESSES: usize = 27;

/// Why a macro cannot be saved.
#[derive(Clone, Debug)]
pub struct MacroError {
    /// Which of the two inputs the error's span points into.
    pub part: MacroPart,
    pub error: Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MacroPart {
    Heading,
    Text,
}

/// How a macro's text is read. Notation in the notes stands between backticks.
pub struct MacroReading {
    /// The text, with any words in it turned into notation.
    pub notation: String,
    pub reading: Message,
    /// Shown only on saving, and not when a line calls the macro.
    pub notes: Vec<Remark>,
}

impl Context {
    /// `heading` is a name with any parameters, such as `smite(level)`.
    pub fn new_macro(&self, heading: &str, text: &str) -> Result<Macro, MacroError> {
        let in_part = |part| move |error| MacroError { part, error };
        let (name, parameters) = self.macro_heading(heading).map_err(in_part(MacroPart::Heading))?;
        let draft = Macro {
            name,
            parameters,
            text: text.to_owned(),
            dialect: self.dialect,
            languages: self.languages,
            calls: Vec::new(),
            source: MacroSource::Saved,
        };
        let mut effort = Effort::default();
        let mut checked = |dialect| self.checked(Macro { dialect, ..draft.clone() }, &mut effort);
        let saved = checked(self.dialect)
            .map_err(|error| match draft.parameters.is_empty() {
                true => self.with_dialect_hint(error, |dialect| Ok(checked(Some(dialect))?.1)),
                false => error,
            })
            .map_err(in_part(MacroPart::Text))?
            .0;
        Ok(Macro { text: text.trim().to_owned(), ..saved })
    }

    /// How a macro is understood, to show to the person who saved it.
    pub fn macro_reading(&self, saved: &Macro) -> Resolved<MacroReading> {
        let (_, program) = self.checked(saved.clone(), &mut Effort::default())?;
        let reading = program.whole_reading();
        let notes = program.remarks();
        Ok(MacroReading { notation: program.text, reading, notes })
    }

    /// Whether the macro could be saved with `text` in place of its own.
    pub fn accepts_macro_text(&self, saved: &Macro, text: &str, effort: &mut Effort) -> bool {
        self.checked(Macro { text: text.to_owned(), ..saved.clone() }, effort).is_ok()
    }

    fn macro_heading(&self, heading: &str) -> Resolved<(String, Vec<String>)> {
        let (name, parameters) = notation::heading(heading)?;
        let Some(game) = self.games.reserving(&name) else { return Ok((name, parameters)) };
        Err(Error::new(message!("resolve-macro-named-as-game", name = &name, title = game.shown_title()))
            .at(Span::new(0, heading.len()))
            .with_hint(message!("resolve-macro-named-as-game-hint", name = &name)))
    }

    /// The names on which the meaning of the macro `own` depends.
    pub(super) fn outside_names(&self, line: &ast::Line, own: &str) -> Vec<OutsideName> {
        let held = line.held.iter().filter(|name| *name != own && !line.calls.contains(name));
        let outside = |name: &String| match self.macro_named(name) {
            Some(_) => OutsideName::Macro(name.clone()),
            None => OutsideName::Game(name.clone()),
        };
        line.calls.iter().chain(held).map(outside).collect()
    }

    /// Compiles a macro's text as a line, and fills in its calls.
    fn checked(&self, mut draft: Macro, effort: &mut Effort) -> Resolved<(Macro, Program)> {
        // The new macro hides any older one of the same name, as it will once saved.
        let beside = |draft: &Macro| {
            let macros =
                Macros::new([Arc::new(draft.clone())].into_iter().chain(self.macros.iter().cloned()));
            Self { dialect: draft.dialect, languages: draft.languages, macros, ..self.without_game() }
        };
        let context = beside(&draft);
        let line = notation::parse_macro(&draft.text, &draft.parameters, draft.dialect, &context)?;
        draft.calls = context.outside_names(&line, &draft.name);
        let context = beside(&draft);
        let mut compile = |guess: usize| {
            effort.parse(&draft.text, &context)?;
            let names = draft.parameters.iter().map(String::as_str).zip(kinds(guess)).collect();
            super::resolved(
                &context,
                line.clone(),
                Predefined { names, saving: Some(&draft.name), ..Predefined::default() },
                effort,
            )
        };
        // A parameter is nearly always a number, but may be meant for text or for symbol dice.
        let program = compile(0).or_else(|error| {
            let guesses = 3usize.saturating_pow(draft.parameters.len() as u32).min(GUESSES);
            let others = 1..if *error.kind() == ErrorKind::Mistake { guesses } else { 0 };
            others.into_iter().find_map(|guess| compile(guess).ok()).ok_or(error)
        })?;
        Ok((draft, program))
    }
}

/// The digits of `guess` in base 3, as one type for each parameter.
fn kinds(guess: usize) -> impl Iterator<Item = Type> {
    let digits = std::iter::successors(Some(guess), |rest| Some(rest / 3));
    digits.map(|rest| [Type::Number, Type::Text, Type::Symbols][rest % 3])
}
