//! What a list or a suggestion shows of each game. No file is parsed for it.

use super::{Game, Games, UploadedGame};
use crate::wording::Phrasebook;

/// A built-in game. Each list has one entry to a line.
struct Indexed {
    name: &'static str,
    title: &'static str,
    example: &'static str,
    aliases: &'static str,
    other_names: &'static str,
    parameters: &'static str,
}

// The array `INDEX`, in order of name.
include!(concat!(env!("OUT_DIR"), "/listings.rs"));

#[derive(Debug, PartialEq)]
pub struct Listing<'a> {
    pub name: &'a str,
    /// In English, if it is a built-in game.
    pub title: &'a str,
    pub phrasebook: Phrasebook,
    /// A plain call.
    pub example: &'a str,
    pub aliases: Vec<&'a str>,
    /// Its nicknames, then what it is known as.
    pub other_names: Vec<&'a str>,
    pub parameters: Vec<&'a str>,
}

impl<'a> Listing<'a> {
    pub fn shown_title(&self) -> &'a str {
        self.phrasebook.text(self.title)
    }
}

impl<'a> From<&'a Game> for Listing<'a> {
    fn from(game: &'a Game) -> Self {
        Self {
            phrasebook: game.phrasebook(),
            name: &game.name,
            title: &game.title,
            example: game.examples.first().map_or(&game.name, |example| &example.line),
            aliases: game.aliases.iter().map(String::as_str).collect(),
            other_names: game.nicknames.iter().chain(&game.known_as).map(String::as_str).collect(),
            parameters: game.parameters.iter().map(|parameter| parameter.name.as_str()).collect(),
        }
    }
}

impl<'a> From<&'a UploadedGame> for Listing<'a> {
    fn from(game: &'a UploadedGame) -> Self {
        Self {
            phrasebook: Phrasebook::NONE,
            name: &game.name,
            title: &game.title,
            example: &game.example,
            aliases: game.aliases.iter().map(String::as_str).collect(),
            other_names: game.nicknames.iter().chain(&game.known_as).map(String::as_str).collect(),
            parameters: game.parameters.iter().map(String::as_str).collect(),
        }
    }
}

impl Listing<'_> {
    fn built_in(place: usize) -> Self {
        let Indexed { name, title, example, aliases, other_names, parameters } = INDEX[place];
        let [aliases, other_names, parameters] =
            [aliases, other_names, parameters].map(|list| list.lines().collect());
        Self {
            name,
            title,
            phrasebook: Phrasebook::of_game(place),
            example,
            aliases,
            other_names,
            parameters,
        }
    }
}

impl Games {
    /// The uploads, the homebrew, then the built-in games in order of name.
    pub fn listings(&self) -> impl Iterator<Item = Listing<'_>> {
        let built_in = (0..INDEX.len()).map(Listing::built_in).filter(|game| self.own(game.name).is_none());
        let others = self.homebrew().iter().map(|game| Listing::from(&**game)).chain(built_in);
        let uploaded = self.uploaded().iter().map(Listing::from);
        uploaded.chain(others.filter(|game| self.upload_with(game.name).is_none()))
    }
}

#[test]
fn the_index_says_what_the_files_do() {
    let games = Games::default();
    let read: Vec<_> = games.all().into_iter().map(|game| Listing::from(&**game)).collect();
    assert_eq!(games.listings().count(), read.len());
    for listing in games.listings() {
        assert!(read.contains(&listing), "{listing:?}");
    }
}
