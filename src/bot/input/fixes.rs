//! The lines that a refusal offers in place of the one that failed.

use crate::bot::protocol::Problem;
use crate::notation::{Error, Offer, Span, is_word_character};
pub use crate::resolve::Names;
use crate::resolve::{Context, Effort};
use crate::wording::message;

/// Where more games fit a line equally well, it says too little to choose one.
const MOST_GAMES: usize = 3;

/// An error in `typed`, with those of its fixes that compile or at least get further.
pub fn problem(error: &Error, typed: &str, context: &Context, names: Names) -> Problem {
    let problem = Problem::in_line(error, typed);
    let calls = if error.is_limit() { Vec::new() } else { as_games_words(typed, context) };
    match calls.first() {
        Some(call) => {
            let hint = message!("syntax-write-like", example = &call.line);
            Problem { fixes: calls, ..problem.with_hint(hint) }
        }
        None => Problem { fixes: context.helpful_fixes(error, typed, names), ..problem },
    }
}

/// The line after the name of each game that reads all of it, as in `2 attacks +7 vs ac 15 1d8+4`. Only the games
/// that have the most of its words as parameters are tried, since each try reads a file.
fn as_games_words(typed: &str, context: &Context) -> Vec<Offer> {
    let lowered = typed.to_lowercase();
    let words: Vec<&str> = lowered.split(|mark| !is_word_character(mark)).collect();
    let mut games: Vec<(usize, &str)> = (context.games.listings())
        .map(|game| (game.parameters.iter().filter(|name| words.contains(name)).count(), game.name))
        .collect();
    let most = games.iter().map(|(named, _)| *named).max().unwrap_or_default();
    games.retain(|(named, _)| *named == most);
    if most == 0 || games.len() > MOST_GAMES {
        return Vec::new();
    }
    let mut effort = Effort::default();
    // A line that was read, and failed later, lacks no game's name.
    if context.compile_within(typed, None, &mut effort).is_ok() {
        return Vec::new();
    }
    let is_all_read = |call: &Offer| {
        context.compile_within(&call.line, None, &mut effort).is_ok_and(|program| {
            matches!(&program.items[..], [item] if item.label.is_none() && program.leading_call(item).is_some())
                && program.calls.len() == 1
                && program.remarks().is_empty()
        })
    };
    let whole = Span::new(0, typed.len());
    games
        .into_iter()
        .map(|(_, game)| Offer::new(typed, whole, format!("{game} {typed}")))
        .filter(is_all_read)
        .collect()
}

/// Adds fixes to an error in one side of `/vs`. Each fix is the whole of that side.
pub fn for_side(problem: Problem, context: &Context) -> Problem {
    let fixes = problem.place.as_ref().and_then(|place| {
        let error = context.compile(&place.typed, None).err()?;
        (*error.message() == problem.message)
            .then(|| context.helpful_fixes(&error, &place.typed, Names::AllKnown))
    });
    Problem { fixes: fixes.unwrap_or_default(), ..problem }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_games_words_without_its_name_are_offered_the_game() {
        let fixes = |typed| {
            Vec::from_iter(as_games_words(typed, &Context::default()).into_iter().map(|fix| fix.line))
        };
        assert_eq!(fixes("2 attacks +7 vs ac 15 1d8+4"), ["dnd_attack 2 attacks +7 vs ac 15 1d8+4"]);
        assert_eq!(fixes("20 attacks bs3+ s4 ap-1 t4"), ["wh40k 20 attacks bs3+ s4 ap-1 t4"]);
        for typed in
            ["2d6 +", "2 attacks +7 vs ac 15 on the ogre 1d8+4", "12 dice 5", "wfrp3(2, expertise: 1)"]
        {
            assert!(fixes(typed).is_empty(), "{typed}");
        }
    }
}
