//! Picks the brackets of a message that hold dice, and makes one line of them.

use crate::bot::protocol::{Bracket, Problem};
use crate::notation::limits::LINE_CHARACTERS;
use crate::resolve::{Context, Effort};
use crate::wording::{Message, message};

/// None if no bracket holds dice. One that was meant as dice and cannot be read is an error, never left out.
pub fn line(brackets: &[Bracket], context: &Context) -> Result<Option<String>, Problem> {
    let mut effort = Effort::default();
    let (mut dice, mut items) = (Vec::new(), 0);
    for bracket @ Bracket { text, is_double } in brackets {
        // `[1]` is a footnote, even where a bare number rolls the table's game.
        if !is_double && text.parse::<i64>().is_ok() {
            continue;
        }
        let is_prose = || text.chars().count() > LINE_CHARACTERS;
        match context.compile_within(text, None, &mut effort) {
            Ok(program) if program.items.iter().any(|item| item.is_random) => {
                items += program.items.len();
                dice.push(text.as_str());
            }
            Err(error) if bracket.mentions_dice() || (error.is_limit() && !is_prose()) => {
                return Err(Problem::in_line(&error, text));
            }
            _ => {}
        }
    }
    let line = dice.join("; ");
    if dice.len() > 1 {
        let joined = context.compile(&line, None).map_err(|error| Problem::in_line(&error, &line))?;
        // A label can swallow what follows it.
        if joined.items.len() != items {
            return Err(Problem::new(message!("chat-cannot-join")));
        }
    }
    Ok((!dice.is_empty()).then_some(line))
}

/// The problem's message, if someone with no names of their own would get the same. Otherwise it may hold a secret.
pub fn public_error(problem: &Problem, brackets: &[Bracket], context: &Context) -> Option<Message> {
    let Context { dialect, languages, games, game, .. } = context.clone();
    let anyones = line(brackets, &Context { dialect, languages, games, game, ..Context::default() }).err()?;
    (anyones.message == problem.message).then_some(anyones.message)
}
