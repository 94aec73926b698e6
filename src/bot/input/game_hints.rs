//! Autocomplete for games: their calls, and the parameters of the call being typed.

use std::sync::Arc;

use super::previews::ARROW;
use crate::bot::protocol::{DOT, Suggestion, Words};
use crate::games::{Fit, Found, Game, Games, Listing};
use crate::wording::{Joiner, Message, message};

/// A shorter word that is close to a title is likelier a label.
const SHORTEST_SLIP: usize = 7;

/// Suggests the games that match the words last typed. Inside a game's brackets, suggests its unused parameters.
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
                let about = Words::new().marked(game.phrasebook().text(&parameter.about)).unstyled();
                suggestion(line, message!("preview-takes", parameters = parameter.range()), &about)
            })
            .collect();
    }
    // Anywhere but at the start of a side, words are likelier a label.
    let (before, words) = typed.split_at(side_start(typed));
    if words.is_empty() || words.contains(|c| "()[]{}+*/<>=#,".contains(c)) {
        return Vec::new();
    }
    // `7th sea` is a title, and `7` and `2d` are the start of a roll.
    let is_roll = !words.starts_with(char::is_alphabetic) && !words.contains("th");
    let is_call = words.split_once(' ').is_some_and(|(first, rest)| {
        games.named(&first.to_lowercase()).is_some() && !rest.starts_with(char::is_alphabetic)
    });
    if is_roll || is_call {
        return Vec::new();
    }
    let is_likely = |found: &Found| found.fit < Fit::Misspelt || words.chars().count() >= SHORTEST_SLIP;
    let call = |Found { game, .. }| {
        suggestion(format!("{before}{}", game.example), takes(&game), game.shown_title())
    };
    games.search(words).into_iter().filter(is_likely).map(call).collect()
}

/// Where the words after the last `;` or `vs` start.
fn side_start(typed: &str) -> usize {
    let after = |mark: &str| typed.to_ascii_lowercase().rfind(mark).map_or(0, |at| at + mark.len());
    typed.len() - typed[after(";").max(after(" vs "))..].trim_start().len()
}

/// A game's parameters, for a call that is still being typed.
pub fn unfinished(typed: &str, games: &Games) -> Option<String> {
    let named = || games.named(&last_word(typed).1.to_lowercase()).map(Arc::as_ref);
    let game = open_call(typed, games).map(|(game, _)| game).or_else(named)?;
    Some(takes(&game.into()).to_string())
}

fn takes(game: &Listing) -> Message {
    if game.parameters.is_empty() {
        return message!("preview-takes-nothing");
    }
    let names = game.parameters.iter().copied();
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
