//! Adds a checked game to a server's, if its names are free and there is room.

use super::check::Candidate;
use crate::bot::dispatch::{RequestContext, with_stored};
use crate::bot::protocol::Problem;
use crate::games::{Game, Games, Listing};
use crate::store::{Scope, ServerGames, StoredGame, limits};
use crate::wording::message;

/// What an added game has taken the place of.
pub enum Displaced {
    Nothing,
    EarlierFile(String),
    /// The title of a built-in game, or of one of the host's.
    OtherGame(String),
}

/// Leaves `all` as it was if the game is refused.
pub fn install(
    request: &RequestContext,
    candidate: &Candidate,
    all: &mut ServerGames,
) -> Result<Displaced, Problem> {
    let (Candidate { game, text }, games) = (candidate, with_stored(&request.context.games, all));
    let old = all.find(&game.name);
    require_free_names(candidate, &games)?;
    require_no_macro(request, game, old)?;
    require_room(all, old, text)?;
    let displaced = match (old, called_by(&games, &game.name)) {
        (Some(old), _) => Displaced::EarlierFile(old.file.clone()),
        (None, Some(other)) => Displaced::OtherGame(other.phrasebook().text(&other.title).to_owned()),
        (None, None) => Displaced::Nothing,
    };
    all.put(StoredGame {
        author: request.caller.user,
        name: game.name.clone(),
        aliases: game.aliases.clone(),
        nicknames: game.nicknames.clone(),
        known_as: game.known_as.clone(),
        title: game.title.clone(),
        example: Listing::from(&**game).example.to_owned(),
        parameters: game.parameters.iter().map(|parameter| parameter.name.clone()).collect(),
        revision: old.filter(|old| old.file == *text).map_or_else(rand::random, |old| old.revision),
        file: text.clone(),
    });
    Ok(displaced)
}

/// The game that has this call, alias or nickname.
fn called_by<'a>(games: &'a Games, word: &str) -> Option<&'a Game> {
    let nicknamed = games.nicknames(word).find(|(nickname, _)| *nickname == word);
    games.named(word).or_else(|| games.named(nicknamed?.1)).map(|game| &**game)
}

/// Only its call can take a built-in game's place. A copy that was renamed would otherwise take the original's aliases
/// and nicknames unnoticed.
fn require_free_names(candidate: &Candidate, games: &Games) -> Result<(), Problem> {
    let game = &candidate.game;
    let other = |word: &str| called_by(games, word).filter(|other| other.name != game.name);
    if let Some(other) = other(&game.name).filter(|other| games.revision_of(other).is_some()) {
        return Err(Problem::new(message!(
            "cli-game-name-taken",
            name = &game.name,
            title = other.shown_title()
        )));
    }
    for (key, names) in [("aliases", &game.aliases), ("nicknames", &game.nicknames)] {
        if let Some((name, other)) = names.iter().find_map(|name| Some((name, other(name)?))) {
            return Err(candidate
                .fault_in(key, message!("homebrew-name-taken", name, title = other.shown_title(), key)));
        }
    }
    Ok(())
}

/// A macro keeps its name, so one of the server's would hide the game from everyone.
fn require_no_macro(request: &RequestContext, game: &Game, old: Option<&StoredGame>) -> Result<(), Problem> {
    let is_macro = request.profiles.from(Scope::Server).iter().any(|(_, own)| own.find(&game.name).is_some());
    if old.is_some() || !is_macro {
        return Ok(());
    }
    Err(Problem::new(message!("homebrew-name-is-macro", name = &game.name))
        .with_hint(message!("homebrew-name-is-macro-hint")))
}

fn require_room(all: &ServerGames, old: Option<&StoredGame>, text: &str) -> Result<(), Problem> {
    let count = all.games.len() + usize::from(old.is_none());
    let bytes = all.file_bytes() + text.len() - old.map_or(0, |old| old.file.len());
    if count <= limits::GAMES_IN_A_SERVER && bytes <= limits::GAME_BYTES_IN_A_SERVER {
        return Ok(());
    }
    let (most, kilobytes) = (limits::GAMES_IN_A_SERVER, limits::GAME_BYTES_IN_A_SERVER >> 10);
    Err(Problem::new(message!("homebrew-no-room", most, kilobytes))
        .with_hint(message!("homebrew-no-room-hint")))
}
