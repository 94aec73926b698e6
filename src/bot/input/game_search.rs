//! Finds a game by what someone typed for it.

use std::sync::Arc;

use crate::bot::protocol::{Problem, clipped};
use crate::games::{Game, Games};
use crate::notation::nearest;

const NAME_CHARACTERS: usize = 40;

/// The game with this call or alias, or else the only one whose title holds the words.
pub fn game_named<'a>(games: &'a Games, name: &str) -> Result<&'a Arc<Game>, Problem> {
    let wanted = name.trim().to_lowercase();
    if let Some(game) = games.named(&wanted) {
        return Ok(game);
    }
    let nicknamed = games.nicknames(&wanted).find(|(nickname, _)| *nickname == wanted);
    let mut titled = games_matching(games, &wanted);
    if titled.is_empty() {
        titled.extend(nicknamed.and_then(|(_, game)| games.named(game)));
    }
    let hint = match (&titled[..], nearest(&wanted, games.names())) {
        ([only], _) => return Ok(only),
        ([], Some(near)) => format!("Did you mean `{near}`?"),
        ([], None) => "`/help games` and `oddsmith games` list them.".to_owned(),
        (several, _) => {
            let names: Vec<&str> = several.iter().map(|game| game.name.as_str()).collect();
            format!("Choose from `{}`.", names.join("`, `"))
        }
    };
    Err(Problem::new(format!("There is no game `{}`.", clipped(name.trim(), NAME_CHARACTERS)))
        .with_hint(hint))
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
