//! The words of a line that something else has a claim on: names, games and English.

use std::sync::LazyLock;

use foldhash::HashSet;

use crate::notation::lexicon::Lexicon;
use crate::notation::parser::advantage::Advantage;
use crate::notation::parser::label::{MOST_WORDS, word_starts};
use crate::notation::parser::words::lettered;
use crate::notation::parser::words::lex::after;
use crate::notation::parser::{lex, names};
use crate::notation::phrases::ENGLISH;
use crate::notation::{Callee, Function, Vocabulary};

static ENGLISH_WORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| ENGLISH.texts().flat_map(words).collect());

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty())
}

/// Whether the English grammar or the notation has this word, which is in lower case.
pub fn is_english(word: &str) -> bool {
    ENGLISH_WORDS.contains(word)
        || word.strip_suffix('s').is_some_and(|card| ENGLISH.cards.contains_key(card))
        || names::is_reserved(word)
        || Advantage::named(word).is_some()
        || Function::named(word).is_some()
}

/// Whether the game reads this word, which is in lower case.
pub fn is_word_of(game: &Lexicon, word: &str) -> bool {
    let spellings = game.words.iter().flat_map(|word| &word.spellings).map(|spelling| spelling.text());
    let inputs =
        game.inputs.iter().flat_map(|input| input.texts().into_iter().flatten().chain([&input.name]));
    let outputs = game.outputs.iter().flat_map(|output| output.order.iter().chain([&output.name]));
    let mut texts = spellings.chain(inputs.chain(outputs).map(String::as_str));
    texts.any(|text| text.split(|letter: char| !letter.is_lowercase()).any(|own| own == word))
        || word.chars().all(|letter| game.inputs.iter().any(|input| input.letter == Some(letter)))
}

/// The table's game, and those that the text names or gives away, by the names of their files.
pub fn games_in<'v>(text: &str, vocabulary: &'v dyn Vocabulary) -> Vec<&'v str> {
    let mut games = Vec::from_iter(vocabulary.default_game());
    for rest in word_starts(text) {
        let Ok((_, word)) = lex::word(rest) else { continue };
        let word = lex::folded(word);
        let is_said =
            |words: &str| after(words, rest).is_some_and(|rest| !rest.starts_with(char::is_alphabetic));
        // In `2w10+14 gegen 20 Splittermond` the name is a label, so the game's own words are not in play.
        let is_label = || {
            let before = text[..text.len() - rest.len()].rsplit(lex::ends_item).next().unwrap_or_default();
            let is_dice = |word| lex::evident_dice(word).is_ok() || lettered(word).is_ok();
            vocabulary.yields(&word)
                && !rest.contains('(')
                && word_starts(before).take(MOST_WORDS).any(is_dice)
        };
        games.extend(vocabulary.game(&word).filter(|_| !is_label()).map(|(name, _)| name));
        let nicknamed = vocabulary.nicknames(&word).into_iter();
        games.extend(nicknamed.filter(|(nickname, _)| is_said(nickname)).map(|(_, game)| game));
        games.extend(ENGLISH.games.iter().filter(|(words, _)| is_said(words)).map(|(_, game)| game.as_str()));
    }
    games.sort_unstable();
    games.dedup();
    games
}

/// The names that the line gives with `let`, `loop`, `for` or `each`, and the parameters of its functions.
pub fn defined_names(text: &str) -> Vec<String> {
    let (mut names, mut last, mut in_heading) = (Vec::new(), String::new(), false);
    for rest in word_starts(text) {
        let Ok((after, word)) = lex::word(rest) else { continue };
        let (word, next) = (lex::folded(word), lex::after_spaces(after));
        let mark = text[..text.len() - rest.len()].trim_end().chars().next_back().map(lex::fold);
        let is_listed = matches!(mark, Some(',' | '('));
        in_heading = last == "let" || (in_heading && is_listed);
        let is_given = lex::assignment(next).is_ok() || lex::keyword("in")(next).is_ok();
        if in_heading || (is_given && (is_listed || ["for", "loop"].contains(&&*last))) {
            names.push(word.clone());
        }
        last = word;
    }
    names
}

/// A vocabulary without the macros whose names only a word list has put in the line.
pub struct Without<'a> {
    pub hidden: Vec<String>,
    pub is_translated: bool,
    pub vocabulary: &'a dyn Vocabulary,
}

impl Without<'_> {
    fn shows(&self, name: &str) -> bool {
        self.hidden.iter().all(|hidden| hidden != name)
    }
}

impl Vocabulary for Without<'_> {
    fn find(&self, name: &str) -> Option<Callee<'_>> {
        self.vocabulary.find(name).filter(|_| self.shows(name))
    }

    fn has_macro(&self, name: &str) -> bool {
        self.shows(name) && self.vocabulary.has_macro(name)
    }

    fn entries(&self, sheet: Option<&str>) -> Vec<&str> {
        let entries = self.vocabulary.entries(sheet).into_iter();
        entries.filter(|entry| sheet.is_some() || self.shows(entry)).collect()
    }

    fn entry_text(&self, name: &str) -> Option<&str> {
        self.vocabulary.entry_text(name).filter(|_| self.shows(name))
    }

    fn names(&self) -> Vec<&str> {
        self.vocabulary.names().into_iter().filter(|name| self.shows(name)).collect()
    }

    fn yields(&self, name: &str) -> bool {
        self.vocabulary.yields(name)
    }

    fn yielding_names(&self) -> Vec<&str> {
        self.vocabulary.yielding_names()
    }

    fn nicknames(&self, word: &str) -> Vec<(&str, &str)> {
        self.vocabulary.nicknames(word)
    }

    fn default_game(&self) -> Option<&str> {
        self.vocabulary.default_game()
    }

    fn is_translated(&self) -> bool {
        self.is_translated
    }
}
