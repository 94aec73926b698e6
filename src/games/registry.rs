//! Finding a game by name, without reading the files of the others.

use std::sync::{Arc, OnceLock};

use super::Game;

struct Embedded {
    /// The call, then its aliases.
    names: &'static [&'static str],
    nicknames: &'static [&'static str],
    text: &'static str,
    /// None only if the file is broken, which a test rules out.
    read: OnceLock<Option<Arc<Game>>>,
}

// `static EMBEDDED: [Embedded; _]`, in order of name.
include!(concat!(env!("OUT_DIR"), "/games.rs"));

impl Embedded {
    const fn new(
        names: &'static [&'static str],
        nicknames: &'static [&'static str],
        text: &'static str,
    ) -> Self {
        Self { names, nicknames, text, read: OnceLock::new() }
    }

    fn game(&self) -> Option<&Arc<Game>> {
        self.read.get_or_init(|| Game::read(self.names[0], self.text).ok().map(Arc::new)).as_ref()
    }
}

/// The built-in games and any homebrew. Homebrew comes first, so that a new built-in game of the same name
/// never changes what a table rolls.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Games {
    homebrew: Arc<[Arc<Game>]>,
}

impl Games {
    pub fn with_homebrew(homebrew: Vec<Arc<Game>>) -> Self {
        Self { homebrew: homebrew.into() }
    }

    pub fn homebrew(&self) -> &[Arc<Game>] {
        &self.homebrew
    }

    /// `name` is in lower case, and may be an alias.
    pub fn named(&self, name: &str) -> Option<&Arc<Game>> {
        let embedded = || EMBEDDED.iter().find(|embedded| embedded.names.contains(&name))?.game();
        self.homebrew.iter().find(|game| game.answers_to(name)).or_else(embedded)
    }

    /// Every call and alias.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let own = self.homebrew.iter().flat_map(|game| [&game.name].into_iter().chain(&game.aliases));
        let embedded = EMBEDDED.iter().flat_map(|embedded| embedded.names.iter().copied());
        own.map(String::as_str).chain(embedded).map(|name| name as &str)
    }

    /// The nicknames that start with `word`, each with its game's name.
    pub fn nicknames<'a>(&'a self, word: &str) -> impl Iterator<Item = (&'a str, &'a str)> {
        let own = self
            .homebrew
            .iter()
            .flat_map(|game| game.nicknames.iter().map(|nickname| (&**nickname, &*game.name)));
        let is_shown =
            move |embedded: &&Embedded| !self.homebrew.iter().any(|own| own.answers_to(embedded.names[0]));
        let embedded = (EMBEDDED.iter().filter(is_shown))
            .flat_map(|embedded| embedded.nicknames.iter().map(|nickname| (*nickname, embedded.names[0])));
        own.chain(embedded)
            .filter(move |(nickname, _)| nickname.starts_with(word))
            .map(|pair| pair as (&'a str, &'a str))
    }

    /// In order of name. This reads every file.
    pub fn all(&self) -> Vec<&Arc<Game>> {
        let shown = |game: &&Arc<Game>| !self.homebrew.iter().any(|own| own.answers_to(&game.name));
        let embedded = EMBEDDED.iter().filter_map(|embedded| embedded.game()).filter(shown);
        let mut all: Vec<_> = self.homebrew.iter().chain(embedded).collect();
        all.sort_by_key(|game| &game.name);
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_embedded_file_reads_and_has_the_names_that_the_index_gives_it() {
        let mut taken = Vec::new();
        for Embedded { names, nicknames, text, .. } in &EMBEDDED {
            let game = Game::read(names[0], text).unwrap_or_else(|flaw| panic!("{}: {flaw:?}", names[0]));
            assert_eq!(game.aliases, names[1..], "the aliases of {} must stand on one line", game.name);
            assert_eq!(game.nicknames, *nicknames, "the nicknames of {} must stand on one line", game.name);
            for name in names.iter().chain(*nicknames) {
                assert!(!taken.contains(name), "two games answer to {name}");
                taken.push(name);
            }
        }
    }
}
