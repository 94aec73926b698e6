//! Finding a game by name, without reading the files of the others.

use std::sync::{Arc, OnceLock};

use super::{Game, UploadedGame};
use crate::wording::Phrasebook;

struct Embedded {
    name: &'static str,
    text: &'static str,
}

/// A call or an alias.
struct Name {
    text: &'static str,
    game: usize,
    is_reserved: bool,
}

struct Nickname {
    text: &'static str,
    game: usize,
}

// The arrays `EMBEDDED`, `NAMES` and `NICKNAMES`, each in order of name.
include!(concat!(env!("OUT_DIR"), "/games.rs"));

/// Each of `EMBEDDED`, once it is needed. None only if the file is broken, which a test rules out.
static READ: [OnceLock<Option<Arc<Game>>>; EMBEDDED.len()] = [const { OnceLock::new() }; EMBEDDED.len()];

fn built_in(place: usize) -> Option<&'static Arc<Game>> {
    let Embedded { name, text, .. } = EMBEDDED[place];
    READ[place]
        .get_or_init(|| Game::read_with(name, text, Phrasebook::of_game(place)).ok().map(Arc::new))
        .as_ref()
}

fn built_in_name(name: &str) -> Option<&'static Name> {
    NAMES.binary_search_by_key(&name, |own| own.text).ok().map(|place| &NAMES[place])
}

/// The built-in games and any homebrew. Homebrew comes first, so that a new built-in game of the same name
/// never changes what a table rolls. A server's uploads come before the host's own files.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Games {
    homebrew: Arc<[Arc<Game>]>,
    uploaded: Arc<[UploadedGame]>,
}

impl Games {
    pub fn with_homebrew(homebrew: Vec<Arc<Game>>) -> Self {
        Self { homebrew: homebrew.into(), uploaded: Arc::default() }
    }

    pub fn homebrew(&self) -> &[Arc<Game>] {
        &self.homebrew
    }

    /// `name` is in lower case, and may be an alias.
    pub fn named(&self, name: &str) -> Option<&Arc<Game>> {
        match self.upload_with(name) {
            // Its nickname is no call, but no other game may have that as one.
            Some(upload) => upload.answers_to(name).then(|| upload.game())?,
            None => self.own(name).or_else(|| built_in(built_in_name(name)?.game)),
        }
    }

    /// Like `named`, for a name that no macro or entry of a sheet can have.
    pub fn reserving(&self, name: &str) -> Option<&Arc<Game>> {
        (!self.yields(name)).then(|| self.named(name)).flatten()
    }

    /// Whether `name` is a game's, but is free for a macro and stays a label where it can be one.
    pub fn yields(&self, name: &str) -> bool {
        let is_uploaded = || self.uploaded.iter().any(|upload| upload.answers_to(name));
        built_in_name(name).map_or_else(is_uploaded, |name| !name.is_reserved) && self.own(name).is_none()
    }

    /// Every call and alias that does not yield.
    pub fn reserved_names(&self) -> impl Iterator<Item = &str> {
        let own = self.homebrew.iter().flat_map(|game| [&game.name].into_iter().chain(&game.aliases));
        own.map(String::as_str).chain(NAMES.iter().filter(|name| name.is_reserved).map(|name| name.text))
    }

    pub fn yielding_names(&self) -> impl Iterator<Item = &str> {
        let uploaded = self.uploaded.iter().flat_map(UploadedGame::names).filter(|name| self.yields(name));
        uploaded.chain(NAMES.iter().filter(|name| !name.is_reserved).map(|name| name.text))
    }

    /// The nicknames that start with `word`, each with its game's name.
    pub fn nicknames<'a>(&'a self, word: &str) -> impl Iterator<Item = (&'a str, &'a str)> {
        let own = (self.homebrew.iter())
            .flat_map(|game| game.nicknames.iter().map(|nickname| (&**nickname, &*game.name)))
            .filter(move |(nickname, _)| nickname.starts_with(word));
        let embedded = NICKNAMES[NICKNAMES.partition_point(|nickname| nickname.text < word)..]
            .iter()
            .take_while(move |nickname| nickname.text.starts_with(word))
            .map(|nickname| (nickname.text, EMBEDDED[nickname.game].name));
        let others = own.chain(embedded.filter(|(_, game)| self.own(game).is_none()));
        let is_free = |word| self.upload_with(word).is_none();
        (self.uploaded.iter())
            .flat_map(|game| game.nicknames.iter().map(|nickname| (&**nickname, &*game.name)))
            .filter(move |(nickname, _)| nickname.starts_with(word))
            .chain(others.filter(move |&(nickname, game)| is_free(nickname) && is_free(game)))
    }

    /// In order of name. This reads every file.
    pub fn all(&self) -> Vec<&Arc<Game>> {
        let shown = EMBEDDED.iter().filter(|game| self.own(game.name).is_none());
        let embedded = shown.filter_map(|game| self.named(game.name));
        let others =
            self.homebrew.iter().chain(embedded).filter(|game| self.upload_with(&game.name).is_none());
        let mut all: Vec<_> = self.uploaded.iter().filter_map(UploadedGame::game).chain(others).collect();
        all.sort_by_key(|game| &game.name);
        all
    }

    pub(super) fn own(&self, name: &str) -> Option<&Arc<Game>> {
        self.homebrew.iter().find(|game| game.answers_to(name))
    }

    /// The upload that has this call, alias or nickname.
    pub(super) fn upload_with(&self, word: &str) -> Option<&UploadedGame> {
        self.uploaded.iter().find(|own| own.answers_to(word) || own.nicknames.iter().any(|own| own == word))
    }
}

#[cfg(feature = "bot")]
impl Games {
    /// With these in place of any that were uploaded.
    pub fn with_uploaded(&self, uploaded: Vec<UploadedGame>) -> Self {
        Self { uploaded: uploaded.into(), ..self.clone() }
    }

    pub fn uploaded(&self) -> &[UploadedGame] {
        &self.uploaded
    }

    /// None unless the game is one of the uploads.
    pub fn revision_of(&self, game: &Game) -> Option<u32> {
        let is_it = |own: &&UploadedGame| own.read.get().and_then(Option::as_deref) == Some(game);
        self.uploaded.iter().find(is_it).map(|own| own.revision)
    }

    /// Those of the uploads among `called`, ascending and each once.
    pub fn revisions_of<'a>(&self, called: impl Iterator<Item = &'a Game>) -> Vec<u32> {
        let mut revisions: Vec<u32> = called.filter_map(|game| self.revision_of(game)).collect();
        revisions.sort_unstable();
        revisions.dedup();
        revisions
    }

    /// Whether none of these uploads has been changed or deleted.
    pub fn has_revisions(&self, revisions: &[u32]) -> bool {
        revisions.iter().all(|revision| self.uploaded.iter().any(|game| game.revision == *revision))
    }

    /// `name` is a call, and no alias.
    pub fn built_in_file(name: &str) -> Option<&'static str> {
        EMBEDDED.iter().find(|embedded| embedded.name == name).map(|embedded| embedded.text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_embedded_file_reads_and_no_two_games_share_a_name() {
        let mut taken = Vec::new();
        for Embedded { name, text, .. } in &EMBEDDED {
            let game = Game::read(name, text).unwrap_or_else(|flaw| panic!("{name}: {flaw:?}"));
            for name in [vec![game.name], game.aliases, game.nicknames].concat() {
                assert!(!taken.contains(&name), "two games answer to {name}");
                taken.push(name);
            }
        }
        let indexed = NAMES.iter().map(|name| name.text).chain(NICKNAMES.iter().map(|name| name.text));
        let mut indexed: Vec<_> = indexed.collect();
        indexed.sort_unstable();
        taken.sort_unstable();
        assert_eq!(indexed, taken);
    }
}
