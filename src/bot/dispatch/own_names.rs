//! Buttons whose line is read with the names of whoever presses them.

use super::button_state::ButtonState;
use super::request_context::RequestContext;
use super::stored::stored_macro;
use crate::bot::input::Subject;
use crate::bot::protocol::{Problem, clipped};
use crate::notation::{ErrorKind, Vocabulary, has_quotes};
use crate::resolve::{Context, MacroSource};
use crate::store::{Scope, StoredMacro};
use crate::wording::message;

const NAME_CHARACTERS: usize = 40;
/// Words that follow the name of a check, and are no part of it.
const AFTER_A_NAME: [&str; 10] =
    ["dc", "ac", "tn", "vs", "adv", "dis", "advantage", "disadvantage", "with", "at"];

/// Tells a presser who lacks one of the line's names how to get it. They did not type the line, so the usual advice
/// on mending it is of no use. Any other error is left for the roll to report.
pub fn require_names(line: &str, context: &Context) -> Result<(), Problem> {
    let folded = line.to_lowercase();
    let is_name = |word: &&str| word.chars().all(char::is_alphabetic) && !AFTER_A_NAME.contains(word);
    let opening: Vec<&str> = folded.split_whitespace().take_while(is_name).collect();
    let name = match context.compile(line, None) {
        // With `dex` but no `dex save`, the line would be a bare bonus with a label.
        Ok(program) if opening.len() > 1 && !program.items.iter().any(|item| item.is_random) => {
            let whole = opening.join(" ");
            (!context.has_macro(&whole) && !context.has_macro(&opening.join("_"))).then_some(whole)
        }
        Ok(_) => None,
        Err(error) => match error.kind() {
            ErrorKind::UnknownName(name) if opening.first() == Some(&name.as_str()) => {
                Some(opening.join(" "))
            }
            ErrorKind::UnknownName(name) => Some(name.clone()),
            _ => None,
        },
    };
    name.map_or(Ok(()), |name| Err(missing(&name, line)))
}

impl RequestContext {
    /// Whether any of these is not a macro of the channel or the server.
    pub(super) fn has_personal_names(&self, used: &[StoredMacro]) -> bool {
        let shared = || self.profiles.iter().filter(|(scope, _)| *scope != Scope::Me);
        !used.iter().all(|used| {
            shared().any(|(_, profile)| profile.find(&used.name).is_some_and(|owned| owned.saved == *used))
        })
    }

    /// Whether the macros that a roll used include a personal one with quoted texts.
    pub(super) fn has_personal_texts(&self, used: &Context) -> bool {
        let quoting =
            used.macros.iter().filter(|used| used.source == MacroSource::Saved && has_quotes(&used.text));
        self.has_personal_names(&quoting.map(|used| stored_macro(used)).collect::<Vec<_>>())
    }

    /// The context of someone else's roll, with the caller's names in place of theirs.
    pub(super) fn with_own_names(&self, roll: &ButtonState) -> Result<Context, Problem> {
        self.require_store()?;
        let first = &roll.context;
        let own = Context {
            dialect: first.dialect,
            languages: first.languages,
            game: first.game.clone(),
            ..self.context.clone()
        };
        let lines = match roll.question.subject() {
            Some(Subject::Line(line)) => vec![line],
            Some(Subject::Sides { attacker, defender }) => vec![attacker, defender],
            None => Vec::new(),
        };
        // Compiling would not find them all: in `1d20 vs armour`, an unknown name is a label.
        for line in &lines {
            let calls = first.parse(line, None).map(|parsed| parsed.calls).unwrap_or_default();
            if let Some(name) = calls.iter().find(|name| first.has_macro(name) && !own.has_macro(name)) {
                return Err(missing(name, line));
            }
        }
        Ok(own)
    }
}

fn missing(name: &str, line: &str) -> Problem {
    let spaced = |text: &str| text.trim_start().to_lowercase().replace('_', " ");
    let (whole, line) = (spaced(name), spaced(line));
    let is_before = |mark: char| whole.contains(mark) || line.contains(&format!("{whole}{mark}"));
    if is_before('.') {
        return Problem::new(message!("panel-sheet-missing", name = clipped(name, NAME_CHARACTERS)));
    }
    let name = clipped(&whole, NAME_CHARACTERS);
    let hint = if is_before('(') {
        message!("panel-function-missing-hint")
    } else {
        let example = if line.starts_with(&whole) { "1d20+2" } else { "2" };
        message!("panel-name-missing-hint", name = &name, example)
    };
    Problem::new(message!("panel-name-missing", name)).with_hint(hint)
}
