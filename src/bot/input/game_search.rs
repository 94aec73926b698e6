//! Finds a game by what someone typed for it.

use std::sync::Arc;

use crate::bot::protocol::{Problem, clipped};
use crate::games::{Game, Games};
use crate::notation::nearest;
use crate::wording::{Joiner, Message, message};

const NAME_CHARACTERS: usize = 40;

/// [`find_game`], with an error for a name that fits no game.
pub fn game_named<'a>(games: &'a Games, name: &str) -> Result<&'a Arc<Game>, Problem> {
    find_game(games, name).map_err(|suggestion| {
        Problem::new(message!("input-no-such-game", name = clipped(name.trim(), NAME_CHARACTERS)))
            .with_hint(suggestion.unwrap_or_else(|| message!("input-games-listed")))
    })
}

/// The game with this call or alias, or else the only one whose title contains the words. The error suggests what
/// may have been meant, if anything is close.
pub fn find_game<'a>(games: &'a Games, name: &str) -> Result<&'a Arc<Game>, Option<Message>> {
    let wanted = name.trim().to_lowercase();
    if let Some(game) = games.named(&wanted) {
        return Ok(game);
    }
    let nicknamed = games.nicknames(&wanted).find(|(nickname, _)| *nickname == wanted);
    let mut titled = games_matching(games, &wanted);
    if titled.is_empty() {
        titled.extend(nicknamed.and_then(|(_, game)| games.named(game)));
    }
    match &titled[..] {
        [only] => Ok(only),
        [] => Err(nearest(&wanted, games.names()).map(|name| message!("error-did-you-mean", name))),
        several => {
            let choices = Joiner::COMMAS.list(several.iter().map(|game| Message::code(&game.name)));
            Err(Some(message!("options-choose-from", choices)))
        }
    }
}

/// The games whose call or alias starts with `typed`, then those whose title holds it.
pub fn games_matching<'a>(games: &'a Games, typed: &str) -> Vec<&'a Arc<Game>> {
    let typed = typed.trim().to_lowercase();
    let is_called = |game: &&Arc<Game>| {
        [&game.name].into_iter().chain(&game.aliases).any(|name| name.starts_with(&typed))
    };
    let (mut called, others): (Vec<_>, Vec<_>) = games.all().into_iter().partition(is_called);
    called.extend(others.into_iter().filter(|game| game.title.to_lowercase().contains(&typed)));
    called
}
