//! The list of games, cut by first letter into pages that a phone can show.

use std::ops::RangeInclusive;

use crate::bot::protocol::{Block, Words, say};
use crate::games::{Games, Listing, filed};

#[derive(Debug, PartialEq)]
pub struct Shelf {
    /// What it is stored and looked up by.
    pub key: &'static str,
    letters: RangeInclusive<char>,
}

pub const SHELVES: &[Shelf] = &[
    Shelf { key: "Games A-B", letters: 'a'..='b' },
    Shelf { key: "Games C-D", letters: 'c'..='d' },
    Shelf { key: "Games E-L", letters: 'e'..='l' },
    Shelf { key: "Games M-R", letters: 'm'..='r' },
    Shelf { key: "Games S", letters: 's'..='s' },
    Shelf { key: "Games T-Z", letters: 't'..='z' },
];

impl Shelf {
    pub fn title(&self) -> String {
        match (self.letters.start().to_ascii_uppercase(), self.letters.end().to_ascii_uppercase()) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}–{last}"),
        }
    }

    /// The games with their titles, then only their calls, for when much homebrew makes that too long.
    pub fn lists(&self, games: &Games) -> [Vec<Block>; 2] {
        let mut listed: Vec<_> = games.listings().filter(|game| Self::of(game) == self).collect();
        listed.sort_by_cached_key(|game| filed(game.shown_title()));
        let line =
            |game: &Listing| Words::new().plain(format!("{} ", game.shown_title())).code(game.name).line();
        [listed.iter().map(line).collect(), vec![calls(listed.iter().map(|game| game.name)).line()]]
    }

    /// A title that starts with none of these letters goes on the first.
    fn of(game: &Listing) -> &'static Self {
        let title = filed(game.shown_title());
        SHELVES
            .iter()
            .find(|shelf| title.starts_with(|first| shelf.letters.contains(&first)))
            .unwrap_or(&SHELVES[0])
    }
}

/// The page that leads to the shelves, with any homebrew and then without.
pub fn fronts(games: &Games) -> [Vec<Block>; 2] {
    let opening = say!("help-games-opening", count = games.listings().count()).line();
    let uploaded = games.uploaded().iter().map(|game| game.name.as_str());
    let own = calls(uploaded.chain(games.homebrew().iter().map(|game| game.name.as_str())));
    let homebrew = (!own.is_empty()).then(|| say!("help-games-homebrew", calls = own).line());
    [[opening.clone()].into_iter().chain(homebrew).collect(), vec![opening]]
}

fn calls<'a>(names: impl Iterator<Item = &'a str>) -> Words {
    names.fold(Words::new(), |words, name| words.joined(" ", Words::new().code(name)))
}
