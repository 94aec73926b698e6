//! Autocomplete for games: their calls, and the parameters of the call being typed.

use std::sync::Arc;

use super::game_search::games_matching;
use super::previews::ARROW;
use crate::bot::protocol::{DOT, Suggestion, Words};
use crate::games::{Game, Games};
use crate::wording::{Joiner, Message, message};

/// Suggests the games that match the last word typed. Inside a game's brackets, suggests its unused parameters.
pub fn suggestions(typed: &str, games: &Games) -> Vec<Suggestion> {
    let (before, word) = last_word(typed);
    let suggestion = |value: String, takes: Message, about: &str| Suggestion {
        shown: format!("{value}{ARROW}{takes}{DOT}{about}"),
        value,
    };
    if let Some((game, given)) = open_call(before, games).filter(|_| before.trim_end().ends_with(',')) {
        let by_position = given.split(',').filter(|argument| !argument.contains(':')).count() - 1;
        let unused = game.parameters.iter().skip(by_position).filter(|parameter| {
            parameter.name.starts_with(&word.to_lowercase())
                && !given.contains(&format!("{}:", parameter.name))
        });
        return unused
            .map(|parameter| {
                let value = if parameter.is_truth { 1 } else { parameter.default.unwrap_or_default() };
                let line = format!("{before}{}: {})", parameter.name, parameter.spelt(value));
                let about = Words::new().marked(&parameter.about).unstyled();
                suggestion(line, message!("preview-takes", parameters = parameter.range()), &about)
            })
            .collect();
    }
    // Anywhere else a word is likelier a label.
    let opening = before.trim_end();
    let opens_a_side =
        opening.is_empty() || opening.ends_with(';') || opening.to_lowercase().ends_with(" vs");
    if !opens_a_side || word.is_empty() || word.starts_with(|c: char| c.is_ascii_digit()) {
        return Vec::new();
    }
    let call = |game: &Arc<Game>| {
        let example = game.examples.first().map_or(&game.name, |example| &example.line);
        suggestion(format!("{before}{example}"), takes(game), &game.title)
    };
    games_matching(games, word).into_iter().map(call).collect()
}

/// A game's parameters, for a call that is still being typed.
pub fn unfinished(typed: &str, games: &Games) -> Option<String> {
    let named = || games.named(&last_word(typed).1.to_lowercase()).map(Arc::as_ref);
    let game = open_call(typed, games).map(|(game, _)| game).or_else(named)?;
    Some(takes(game).to_string())
}

fn takes(game: &Game) -> Message {
    if game.parameters.is_empty() {
        return message!("preview-takes-nothing");
    }
    let names = game.parameters.iter().map(|parameter| &parameter.name);
    message!("preview-takes", parameters = Joiner::COMMAS.list(names))
}

fn last_word(text: &str) -> (&str, &str) {
    text.split_at(text.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_').len())
}

/// The game whose bracket is the innermost one still open, and what stands in it.
fn open_call<'a>(text: &'a str, games: &'a Games) -> Option<(&'a Game, &'a str)> {
    let mut depth = 0;
    let bracket = text.rfind(|character| {
        depth += i32::from(character == ')') - i32::from(character == '(');
        depth < 0
    })?;
    Some((games.named(&last_word(text[..bracket].trim_end()).1.to_lowercase())?, &text[bracket + 1..]))
}
