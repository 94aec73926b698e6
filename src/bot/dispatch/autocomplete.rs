//! Autocomplete: how what is typed would be read, then macros and recent lines. Nothing here rolls.

use super::request_context::RequestContext;
use crate::bot::input::previews::ARROW;
use crate::bot::input::{Line, Subject, game_hints};
use crate::bot::protocol::{DOT, Layout, Suggestion, Typing, Words, clipped};
use crate::bot::render::{FormattedFigure, content, in_own_words};
use crate::budget::Pace;
use crate::notation::{Vocabulary, handle, is_word_character};
use crate::odds::Solver;
use crate::resolve::{Context, Macro, Program, Type};
use crate::store::{RecentLine, Usage};
use crate::wording::message;

/// The user can already see what they typed, so a preview keeps most of its room for the meaning.
const TYPED_CHARACTERS: usize = 40;

/// With nothing typed yet, a long history would leave no room for macros.
const LINES_BEFORE_MACROS: usize = 8;

/// Discord shows 25 suggestions, and what is typed must stay among them.
const NAMES_BEFORE_ERROR: usize = 20;

/// How an option that holds dice is completed.
#[derive(Clone, Copy)]
pub struct LineCompletion {
    /// The kinds of recent line that are offered.
    pub usages: &'static [Usage],
    /// What the typed text means, in a few words.
    pub preview: fn(&str, &Context) -> String,
    /// Offered in an empty box to someone with few lines of their own.
    pub examples: &'static [&'static str],
}

impl LineCompletion {
    pub const DICE: Self = Self {
        usages: &[Usage::Dice],
        preview: preview_line,
        examples: &["d20+5", "2d6+3", "d20+5 with advantage", "4d6 drop lowest", "8d6 hits on 5+"],
    };
}

impl RequestContext {
    pub async fn suggest_lines(&self, typing: &Typing, completion: LineCompletion) -> Vec<Suggestion> {
        let recent = match self.require_store() {
            Ok(()) => self.store.recent(self.place(), self.caller.user).await.unwrap_or_default(),
            Err(_) => Vec::new(),
        };
        suggestions(typing, completion, &self.context, recent)
    }
}

fn suggestions(
    typing: &Typing,
    LineCompletion { usages, preview, examples }: LineCompletion,
    context: &Context,
    recent: Vec<RecentLine>,
) -> Vec<Suggestion> {
    let typed = typing.typed.trim();
    let matches = |text: &str| text.to_lowercase().contains(&typed.to_lowercase());
    let mut suggestions = Vec::new();
    let names = [entry_completions(typed, context), macro_completions(typed, context)].concat();
    // Enter takes the first suggestion, so that is what is typed, unless it is only the start of a name.
    if !typed.is_empty() {
        let is_line = || Line::read(&Subject::Line(typed.to_owned()), context).is_ok();
        if !names.is_empty() && usages.contains(&Usage::Dice) && !is_line() {
            let others = names.iter().filter(|name| *name != typed).take(NAMES_BEFORE_ERROR);
            suggestions.extend(others.map(|name| Suggestion { shown: name.clone(), value: name.clone() }));
        }
        suggestions.push(previewed(typed, &preview(typed, context)));
    }
    let recent = recent.into_iter().filter(|line| usages.contains(&line.usage) && matches(&line.text));
    let mut lines: Vec<String> = recent.map(|line| line.text).collect();
    let place = lines.len().min(if typed.is_empty() { LINES_BEFORE_MACROS } else { 0 });
    lines.splice(place..place, names);
    if typed.is_empty() && lines.len() < LINES_BEFORE_MACROS {
        let of_game = context.game.as_ref().and_then(|game| game.examples.first());
        lines.extend(of_game.filter(|_| usages.contains(&Usage::Dice)).map(|example| example.line.clone()));
        lines.extend(examples.iter().map(|example| in_own_words(example)));
    }
    for line in lines {
        if suggestions.iter().all(|earlier| earlier.value != line) {
            suggestions.push(Suggestion { shown: line.clone(), value: line });
        }
    }
    for hint in game_hints::suggestions(typing.typed.trim_start(), &context.games) {
        if suggestions.iter().all(|earlier| earlier.value != hint.value) {
            suggestions.push(hint);
        }
    }
    suggestions
}

/// What is typed, shown with what it means.
pub fn previewed(typed: &str, preview: &str) -> Suggestion {
    Suggestion {
        shown: format!("{}{ARROW}{preview}", clipped(typed, TYPED_CHARACTERS)),
        value: typed.to_owned(),
    }
}

pub fn preview_line(typed: &str, context: &Context) -> String {
    match Line::read(&Subject::Line(typed.to_owned()), context) {
        Ok(Line { program, .. }) => {
            let reading = notation_prefix(&program) + &program.whole_reading().to_string();
            match key_figures(&program) {
                Some(figures) => format!("{figures}{DOT}{reading}"),
                None => message!("preview-reading", reading).to_string(),
            }
        }
        Err(problem) => game_hints::unfinished(typed, &context.games)
            .unwrap_or_else(|| Words::of(problem.message).unstyled()),
    }
}

/// The notation that plain words were rewritten to, with a separator. Empty if notation was typed.
pub fn notation_prefix(program: &Program) -> String {
    content::rewritten_notation(program).map(|notation| format!("{notation}{DOT}")).unwrap_or_default()
}

/// The mean or the chance of each item, if they can be worked out quickly.
fn key_figures(program: &Program) -> Option<String> {
    if !program.sweep.is_empty() {
        return None;
    }
    let answers = Solver::new(Pace::Quick).solve(program).ok()?;
    let figures = answers.iter().map(|answer| {
        let chance = |figure| FormattedFigure::chance(figure, answer.method, Layout::PHONE).figure;
        Some(
            match (&answer.versus, program.items[answer.item].kind) {
                (Some(versus), _) => message!("preview-succeeds", figure = chance(&versus.success)),
                (None, Type::Truth) => {
                    message!("preview-chance", figure = chance(&answer.chance(|value| value != 0)))
                }
                (None, _) => {
                    message!("preview-mean", figure = FormattedFigure::mean(answer, Layout::PHONE)?.figure)
                }
            }
            .to_string(),
        )
    });
    Some(figures.collect::<Option<Vec<_>>>()?.join(", "))
}

/// Completes the last word with each macro whose name starts with it. With nothing typed, lists every macro.
fn macro_completions(typed: &str, context: &Context) -> Vec<String> {
    let before = typed.trim_end_matches(|character: char| character.is_alphanumeric() || character == '_');
    let begun = typed[before.len()..].to_lowercase();
    if begun.is_empty() && !typed.is_empty() {
        return Vec::new();
    }
    let is_nearest = |saved: &Macro| context.macros.named(&saved.name).is_some_and(|first| **first == *saved);
    let found = context.macros.iter().filter(|saved| saved.name.starts_with(&begun) && is_nearest(saved));
    found.map(|saved| format!("{before}{}", saved.heading())).collect()
}

/// Completes `aria.st` with that character's entries, and `dex s` with the caller's own of several words.
fn entry_completions(typed: &str, context: &Context) -> Vec<String> {
    let phrase =
        &typed[typed.trim_end_matches(|character| is_word_character(character) || character == ' ').len()..];
    let (before, begun) = (&typed[..typed.len() - phrase.trim_start().len()], handle(phrase));
    let sheet =
        before.strip_suffix('.').map(|name| handle(&name[name.trim_end_matches(is_word_character).len()..]));
    if sheet.is_none() && !phrase.trim().contains(' ') {
        return Vec::new();
    }
    let entries = context.entries(sheet.as_deref()).into_iter().filter(|entry| entry.starts_with(&begun));
    entries.map(|entry| format!("{before}{entry}")).collect()
}
