//! A language's file in `assets/words/`, which is read when a line first needs it.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde::Deserialize;

use super::pattern::{Pattern, Syntax};
use crate::notation::Phrase;
use crate::notation::parser::words::lex::mentions;
use crate::wording::Language;

// `static FILES: [(&str, &str); _]`: each language's code, and the text of its file.
include!(concat!(env!("OUT_DIR"), "/words.rs"));

static LISTS: [OnceLock<WordList>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];

/// In a game's table, this key is no English.
pub const RULE_LIKE: &str = "rule_like";
/// A shorter word is one letter away from too many others.
pub const SHORTEST_MISSPELT: usize = 7;

/// English words, each with the patterns that say it.
type Table = BTreeMap<String, Vec<String>>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct File {
    pub numbers: Vec<String>,
    faces: Vec<String>,
    plural_endings: Vec<String>,
    die_letters: Vec<char>,
    pub rule_like: Vec<String>,
    labels: Vec<String>,
    letters: BTreeMap<char, String>,
    sets: BTreeMap<String, String>,
    pub words: Table,
    pub titles: Table,
    /// Each key is the names of some games, with spaces between them.
    pub games: BTreeMap<String, Table>,
}

pub enum Meaning {
    /// It may have slots.
    English(String),
    /// A rule that nothing reads, and so gets a note.
    Unread,
    /// It stays as it is.
    Label,
}

pub struct Entry {
    pub patterns: Vec<Pattern>,
    pub meaning: Meaning,
    /// The games that it belongs to, or none if it is for every line.
    pub games: Vec<String>,
}

pub struct WordList {
    /// Of two that fit alike, the earlier is meant.
    pub entries: Vec<Entry>,
    /// From zero.
    pub numbers: Vec<Pattern>,
    /// From one.
    pub faces: Vec<Pattern>,
    pub plural_endings: Vec<String>,
    pub die_letters: Vec<char>,
    rule_words: OnceLock<Vec<String>>,
}

pub fn text_of(language: Language) -> Option<&'static str> {
    FILES.iter().find(|(code, _)| *code == language.code()).map(|(_, text)| *text)
}

impl WordList {
    /// None for a language that has replies but no words.
    pub fn of(language: Language) -> Option<&'static Self> {
        let text = text_of(language)?;
        let place = FILES.iter().position(|(code, _)| *code == language.code())?;
        Some(LISTS[place].get_or_init(|| Self::read(text).expect("the built-in words are well formed")))
    }

    pub fn read(text: &str) -> Result<Self, String> {
        let file: File = toml::from_str(text).map_err(|error| error.to_string())?;
        let syntax = Syntax { sets: &file.sets, letters: &file.letters };
        let patterns = |texts: &[String]| -> Result<Vec<_>, _> {
            texts.iter().map(|text| Pattern::read(text, &syntax)).collect()
        };
        let entry = |meaning, texts: &[String], games: &str| {
            let games = games.split_whitespace().map(str::to_owned).collect();
            patterns(texts).map(|patterns| Entry { patterns, meaning, games })
        };
        let mut entries = vec![entry(Meaning::Label, &file.labels, "")?];
        let games = file.games.iter().map(|(games, table)| (games.as_str(), table));
        for (games, table) in games.clone().chain([("", &file.titles), ("", &file.words)]) {
            for (english, texts) in table.iter().filter(|(english, _)| *english != RULE_LIKE) {
                entries.push(entry(Meaning::English(english.clone()), texts, games)?);
            }
        }
        for (games, table) in games {
            entries
                .extend(table.get(RULE_LIKE).map(|texts| entry(Meaning::Unread, texts, games)).transpose()?);
        }
        entries.push(entry(Meaning::Unread, &file.rule_like, "")?);
        Ok(Self {
            entries,
            numbers: patterns(&file.numbers)?,
            faces: patterns(&file.faces)?,
            plural_endings: file.plural_endings.iter().cloned().chain(["s".to_owned()]).collect(),
            die_letters: file.die_letters.clone(),
            rule_words: OnceLock::new(),
        })
    }

    /// The long words that say a rule by themselves, without accents.
    pub fn rule_words(&self) -> &[String] {
        self.rule_words.get_or_init(|| {
            let is_rule = |entry: &&Entry| match &entry.meaning {
                Meaning::English(english) => mentions(english, Phrase::RuleLike),
                meaning => matches!(meaning, Meaning::Unread),
            };
            let mut words = Vec::new();
            let rules = self.entries.iter().filter(|entry| entry.games.is_empty()).filter(is_rule);
            rules.flat_map(|entry| &entry.patterns).for_each(|pattern| pattern.add_words(&mut words));
            words.retain(|word| word.len() >= SHORTEST_MISSPELT);
            words.sort_unstable();
            words.dedup();
            words
        })
    }
}
