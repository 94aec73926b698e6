//! Autocomplete: how what is typed would be read, then macros and recent lines. Nothing here rolls.

use super::figures::Stated;
use super::help::Topic;
use super::previews::ARROW;
use super::{
    Layout, Line, Subject, Suggestion, Typing, Words, clipped, content, game_hints, games_matching, macros,
    need,
};
use crate::budget::Pace;
use crate::odds::Solver;
use crate::resolve::{Context, Program, Type};
use crate::store::{Recent, Usage};

/// What is typed is in the box already, so most of a preview's room goes to what it means.
const TYPED_CHARACTERS: usize = 40;

/// With nothing typed yet, a long history would leave no room for macros.
const LINES_BEFORE_MACROS: usize = 8;

type Preview = fn(&str, &Context) -> String;

pub fn suggestions(typing: &Typing, context: &Context, recent: Vec<Recent>) -> Vec<Suggestion> {
    let typed = typing.typed.trim();
    let matches = |text: &str| text.to_lowercase().contains(&typed.to_lowercase());
    let as_it_is = |text: String| Suggestion { shown: text.clone(), value: text };
    let (usages, preview): (&[Usage], Preview) = match (typing.command.as_str(), typing.option.as_str()) {
        (_, "topic") => {
            let topics =
                Topic::all().into_iter().map(|Topic(name)| name).filter(|name| matches(name)).map(as_it_is);
            let games = games_matching(&context.games, typed)
                .into_iter()
                .map(|game| Suggestion { shown: game.title.clone(), value: game.name.clone() });
            return topics.chain(games).collect();
        }
        ("odds", _) => (&[Usage::Dice, Usage::Sweep], preview_line),
        (_, "attacker" | "defender") => (&[Usage::Side, Usage::Dice], preview_side),
        ("need", _) => (&[Usage::Search], preview_search),
        _ => (&[Usage::Dice], preview_line),
    };
    let mut suggestions = Vec::new();
    // Enter takes the first suggestion, so that must be what is typed, even if it is unfinished.
    if !typed.is_empty() {
        suggestions.push(previewed(typed, &preview(typed, context)));
    }
    let recent = recent.into_iter().filter(|line| usages.contains(&line.usage) && matches(&line.text));
    let mut lines: Vec<String> = recent.map(|line| line.text).collect();
    let place = lines.len().min(if typed.is_empty() { LINES_BEFORE_MACROS } else { 0 });
    lines.splice(place..place, macros::completions(typed, context));
    for line in lines {
        if suggestions.iter().all(|earlier| earlier.value != line) {
            suggestions.push(as_it_is(line));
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

fn preview_line(typed: &str, context: &Context) -> String {
    match Line::read(&Subject::Line(typed.to_owned()), context) {
        Ok(Line { program, .. }) => {
            let readings: Vec<String> = program.items.iter().map(|item| program.reading(item)).collect();
            key_figures(&program).map_or("read as ".to_owned(), |figures| figures + " · ")
                + &respelt(&program)
                + &readings.join("; ")
        }
        Err(problem) => {
            game_hints::unfinished(typed, &context.games).unwrap_or_else(|| unmarked(&problem.message))
        }
    }
}

fn preview_side(typed: &str, context: &Context) -> String {
    if typed.parse::<u32>().is_ok() {
        let pool = context
            .game
            .as_ref()
            .map_or("d6s that hit on 5 or 6".to_owned(), |game| format!("a roll of {}", game.name));
        return pool + " if both sides are numbers, or else a target";
    }
    let against = Subject::Sides { attacker: "0".to_owned(), defender: typed.to_owned() };
    match (Line::read(&Subject::Line(typed.to_owned()), context), Line::read(&against, context)) {
        (Err(_), Ok(_)) => "a target to meet".to_owned(),
        _ => preview_line(typed, context),
    }
}

fn preview_search(typed: &str, context: &Context) -> String {
    match need::open_line(typed, context) {
        Ok((Some(name), program)) => {
            let reading = program.items.first().map(|item| program.reading(item)).unwrap_or_default();
            format!("finds {name} · {}{reading}", respelt(&program))
        }
        Ok((None, _)) => "put a name, such as n, in place of the number to find".to_owned(),
        Err(error) => unmarked(&error.to_string()),
    }
}

/// The notation that any words became, to go before a reading.
fn respelt(program: &Program) -> String {
    content::respelt(program).map(|notation| format!("{notation} · ")).unwrap_or_default()
}

/// The mean or the chance of each item, where they come at once.
fn key_figures(program: &Program) -> Option<String> {
    if !program.sweep.is_empty() {
        return None;
    }
    let answers = Solver::new(Pace::Quick).solve(program).ok()?;
    let figures = answers.iter().map(|answer| {
        let chance = |figure| Stated::chance(figure, answer.method, Layout::PHONE).figure;
        Some(match (&answer.versus, program.items[answer.item].kind) {
            (Some(versus), _) => format!("succeeds {}", chance(&versus.success)),
            (None, Type::Truth) => format!("chance {}", chance(&answer.chance(|value| value != 0))),
            (None, _) => format!("mean {}", Stated::mean(answer, Layout::PHONE)?.figure),
        })
    });
    Some(figures.collect::<Option<Vec<_>>>()?.join(", "))
}

fn unmarked(message: &str) -> String {
    Words::new().marked(message).unstyled()
}
