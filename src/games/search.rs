//! Finds games by a title, an edition, an abbreviation or a near spelling.

use std::collections::HashMap;
use std::sync::OnceLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Games, Listing};
use crate::notation::nearest;
use crate::wording::Language;

/// No title is longer, and the work of a search grows with what was typed.
const MOST_CHARACTERS: usize = 100;

/// Words that players add to a title or leave out of it.
const OPTIONAL: [&str; 12] =
    ["the", "of", "and", "in", "on", "edition", "ed", "e", "rpg", "ttrpg", "game", "system"];
const ORDINALS: [&str; 10] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

/// The names of the built-in games in each language, by call. Autocomplete searches them at every keystroke.
static BUILT_IN: [OnceLock<HashMap<String, Vec<GameNames>>>; Language::COUNT] =
    [const { OnceLock::new() }; Language::COUNT];

/// How well a game answers a search, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// It is the game's call or an alias.
    Call,
    Title,
    /// It is the whole of another name, or of the title up to its edition.
    Name,
    StartOfCall,
    StartOfTitle,
    StartOfName,
    /// Each word starts a word of some name.
    Words,
    /// It stands somewhere in the title.
    Part,
    Misspelt,
}

pub struct Found<'a> {
    pub game: Listing<'a>,
    pub fit: Fit,
}

/// A name without case, accents or punctuation.
struct PlainName {
    /// As they were written, with digits parted from letters.
    words: Vec<String>,
    /// The words that matter, with editions in digits: `pathfinder`, `2`.
    terms: Vec<String>,
    /// Both forms with no spaces, so that `dragon bane` is `Dragonbane`.
    joined: [String; 2],
}

/// All that a game is called under one title.
struct GameNames {
    title: PlainName,
    lower_title: String,
    others: Vec<PlainName>,
}

impl GameNames {
    /// Under its English title, and under the one that is shown if that differs.
    fn of(game: &Listing) -> Vec<Self> {
        let local = Some(game.shown_title()).filter(|local| *local != game.title);
        [game.title].into_iter().chain(local).map(|title| Self::titled(game, title)).collect()
    }

    fn titled(game: &Listing, title: &str) -> Self {
        let series = title.split_once([',', ':']).map(|(series, _)| series);
        let others = [game.name].into_iter().chain(series);
        let others = others.chain(game.aliases.iter().chain(&game.other_names).copied());
        Self {
            title: PlainName::new(title),
            lower_title: title.to_lowercase(),
            others: others.map(PlainName::new).collect(),
        }
    }

    fn all(&self) -> impl Iterator<Item = &PlainName> {
        [&self.title].into_iter().chain(&self.others)
    }
}

impl PlainName {
    fn new(text: &str) -> Self {
        let words = words(text);
        let mut terms: Vec<String> = Vec::new();
        for word in &words {
            let is_ending = ["st", "nd", "rd", "th"].contains(&&**word)
                && terms.last().is_some_and(|last| is_number(last));
            match ORDINALS.iter().position(|ordinal| ordinal == word) {
                Some(place) => terms.push((place + 1).to_string()),
                None if is_ending || OPTIONAL.contains(&&**word) => {}
                None => terms.push(word.clone()),
            }
        }
        let terms = if terms.is_empty() { words.clone() } else { terms };
        Self { joined: [words.concat(), terms.concat()], terms, words }
    }
}

fn is_number(word: &str) -> bool {
    word.starts_with(char::is_numeric)
}

fn words(text: &str) -> Vec<String> {
    let mut plain = String::new();
    let is_silent = |c: &char| matches!(c, '\'' | '’') || is_combining_mark(*c);
    for character in text.nfd().flat_map(char::to_lowercase).filter(|c| !is_silent(c)) {
        if plain.ends_with(char::is_numeric) != character.is_numeric() {
            plain.push(' ');
        }
        match character {
            // Unicode does not take these letters apart.
            'æ' => plain += "ae",
            'œ' => plain += "oe",
            'ß' => plain += "ss",
            'ł' => plain.push('l'),
            'ø' => plain.push('o'),
            '&' => plain += " and ",
            _ => plain.push(if character.is_alphanumeric() { character } else { ' ' }),
        }
    }
    plain.split_whitespace().map(str::to_owned).collect()
}

/// A title as it is filed: in lower case, with no accents and no opening article.
pub fn filed(title: &str) -> String {
    let words = words(title);
    let has_article = words.len() > 1 && ["the", "a"].contains(&&*words[0]);
    words[usize::from(has_article)..].join(" ")
}

/// Whether `typed` is a slip for `known`, or for the start of it.
fn is_near(typed: &str, known: &str) -> bool {
    let length = typed.chars().count();
    let start = known.char_indices().nth(length).filter(|_| length > 5).map(|(end, _)| &known[..end]);
    // Another number is another edition, and no slip.
    let has_same_digits = |known: &&str| typed.matches(char::is_numeric).eq(known.matches(char::is_numeric));
    length > 3 && nearest(typed, [known].into_iter().chain(start).filter(has_same_digits)).is_some()
}

struct Search {
    /// In lower case.
    typed: String,
    plain: PlainName,
}

impl Search {
    /// Each joined form of what was typed, beside that of `name`.
    fn pairs<'a>(&'a self, name: &'a PlainName) -> impl Iterator<Item = (&'a String, &'a String)> {
        self.plain.joined.iter().zip(&name.joined)
    }

    fn fit(&self, game: &Listing, names: &GameNames) -> Option<Fit> {
        let calls = || [game.name].into_iter().chain(game.aliases.iter().copied());
        if calls().any(|call| call == self.typed) {
            return Some(Fit::Call);
        } else if self.plain.words.is_empty() {
            return self.typed.is_empty().then_some(Fit::StartOfCall);
        }
        let pairs = |name| self.pairs(name);
        let is_whole = |fits: fn(&str, &str) -> bool| {
            names.all().flat_map(pairs).any(|(typed, known)| fits(typed, known))
        };
        let has_each_word = |allows_slips: bool| {
            let known = || names.all().flat_map(|name| name.words.iter().chain(&name.terms));
            self.plain.terms.iter().all(|typed| {
                known().any(|known| match is_number(typed) {
                    true => known == typed,
                    false => known.starts_with(typed) || (allows_slips && is_near(typed, known)),
                })
            })
        };
        if names.title.terms == self.plain.terms {
            Some(Fit::Title)
        } else if is_whole(|typed, known| typed == known) {
            Some(Fit::Name)
        } else if calls().any(|call| call.starts_with(&self.typed)) {
            Some(Fit::StartOfCall)
        } else if pairs(&names.title).any(|(typed, title)| title.starts_with(typed)) {
            Some(Fit::StartOfTitle)
        } else if is_whole(|typed, known| known.starts_with(typed)) {
            Some(Fit::StartOfName)
        } else if has_each_word(false) {
            Some(Fit::Words)
        } else if names.lower_title.contains(&self.typed) {
            Some(Fit::Part)
        } else {
            (is_whole(is_near) || has_each_word(true)).then_some(Fit::Misspelt)
        }
    }
}

impl Games {
    /// The best first. Among equals that is homebrew and the games whose names are reserved, which most tables play.
    pub fn search(&self, typed: &str) -> Vec<Found<'_>> {
        let typed = String::from_iter(typed.trim().chars().take(MOST_CHARACTERS)).to_lowercase();
        let search = Search { plain: PlainName::new(&typed), typed };
        let built_in = BUILT_IN[Language::current().place()].get_or_init(|| {
            Games::default().listings().map(|game| (game.name.to_owned(), GameNames::of(&game))).collect()
        });
        let fit = |game: &Listing| {
            let best = |all: &[GameNames]| all.iter().filter_map(|names| search.fit(game, names)).min();
            let is_built_in = self.own(game.name).is_none() && self.upload_with(game.name).is_none();
            match built_in.get(game.name).filter(|_| is_built_in) {
                Some(names) => best(names),
                None => best(&GameNames::of(game)),
            }
        };
        let mut found: Vec<_> =
            self.listings().filter_map(|game| Some(Found { fit: fit(&game)?, game })).collect();
        found.sort_by_key(|found| (found.fit, self.yields(found.game.name)));
        if found.first().is_some_and(|best| best.fit < Fit::Part) {
            found.retain(|found| found.fit < Fit::Misspelt);
        }
        found
    }
}

#[test]
fn accents_are_dropped_however_they_are_typed() {
    assert_eq!(filed("Mo\u{308}rk Rêve Ærø Straße Ação Őr"), "mork reve aero strasse acao or");
}
