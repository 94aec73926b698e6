//! Holds each language's file to the format.

use super::claims::{is_english, is_word_of, words};
use super::pattern::{Pattern, Slot, Step};
use super::word_list::{File, Meaning, RULE_LIKE, WordList, text_of};
use crate::games::Games;
use crate::wording::Language;

/// Each must be in some key of `[words]`, in one of its forms.
const CORE: &str = "advantage, disadvantage, with, without, and, or, keep, drop, highest|best, lowest|worst, reroll, \
    exploding, at least, at most, more than|over, less than|under, exactly, between, or more, or less, vs|against, \
    given, plus, minus, times, dice, hits|successes, difficulty, dc, ac, odds|chance";

fn files() -> impl Iterator<Item = (Language, File, WordList)> {
    Language::all().skip(1).map(|language| {
        let text = text_of(language).unwrap_or_else(|| panic!("{language:?} has no words"));
        let list = WordList::read(text).unwrap_or_else(|fault| panic!("{language:?}: {fault}"));
        (language, toml::from_str(text).unwrap(), list)
    })
}

/// The slots that each way through the pattern fills.
fn slots(pattern: &Pattern) -> Vec<Vec<Slot>> {
    let (mut ways, mut seen, mut waiting) = (Vec::new(), Vec::new(), vec![(0, Vec::new())]);
    while let Some((at, mut filled)) = waiting.pop() {
        if seen.contains(&(at, filled.clone())) {
            continue;
        }
        seen.push((at, filled.clone()));
        match pattern.steps.get(at) {
            None | Some(Step::Ahead) => ways.push(filled),
            Some(Step::Fork(other)) => waiting.extend([(at + 1, filled.clone()), (*other as usize, filled)]),
            Some(Step::Jump(next)) => waiting.push((*next as usize, filled)),
            Some(step) => {
                filled.extend(if let Step::Slot(slot) = step { Some(*slot) } else { None });
                filled.sort();
                waiting.push((at + 1, filled));
            }
        }
    }
    ways
}

#[test]
fn every_language_has_the_core_phrases() {
    for (language, file, _) in files() {
        assert!(file.numbers.len() == 101 && !file.rule_like.is_empty(), "{language:?}");
        for forms in CORE.split(", ") {
            let has = |form| file.words.keys().any(|key| format!(" {key} ").contains(&format!(" {form} ")));
            assert!(forms.split('|').any(has), "{language:?} cannot say `{forms}`");
        }
    }
}

#[test]
fn every_key_is_english_that_the_grammar_or_a_game_reads() {
    let (games, mut faults) = (Games::default(), Vec::new());
    for (language, file, list) in files() {
        for title in file.titles.keys() {
            if games.named(title).is_none() && !games.nicknames(title).any(|(nickname, _)| nickname == title)
            {
                faults.push(format!("{language:?}: no game is called `{title}`"));
            }
        }
        for entry in &list.entries {
            let named = entry.games.iter().map(|name| games.named(name).filter(|game| game.name == *name));
            let own: Option<Vec<_>> = named.collect();
            let own = own.unwrap_or_else(|| panic!("{language:?}: unknown game among {:?}", entry.games));
            let Meaning::English(english) = &entry.meaning else { continue };
            let own = if own.is_empty() { games.all() } else { own };
            let is_known = |word: &str| {
                is_english(word) || own.iter().any(|game| is_word_of(game.callee().lexicon.unwrap(), word))
            };
            // A piece with a slot, a digit or a sign is notation.
            let pieces = english.split(' ').filter(|piece| piece.chars().all(char::is_lowercase));
            let unknown = pieces.flat_map(words).find(|word| word.len() > 2 && !is_known(word));
            let unknown =
                unknown.filter(|word| !file.titles.contains_key(english) && games.named(word).is_none());
            faults.extend(
                unknown.map(|word| format!("{language:?}: nothing reads the `{word}` of `{english}`")),
            );
        }
        assert!(!file.words.contains_key(RULE_LIKE), "{language:?}: `{RULE_LIKE}` goes before the tables");
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn no_pattern_loses_or_lacks_a_number() {
    let mut faults = Vec::new();
    for (language, _, list) in files() {
        for entry in &list.entries {
            let Meaning::English(english) = &entry.meaning else { continue };
            let named = Slot::NAMED.iter().filter(|(name, _)| english.contains(name));
            let wanted: Vec<Slot> = named.map(|(_, slot)| *slot).collect();
            if entry.patterns.iter().flat_map(slots).any(|filled| filled != wanted) {
                faults.push(format!("{language:?}: a pattern of `{english}` has other slots"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_faulty_file_is_refused_with_its_fault() {
    for (text, fault) in [
        ("number = []", "unknown field `number`"),
        ("labels = ['(a|b']", "no `)`"),
        ("labels = ['a]']", "no opening bracket"),
        ("labels = ['Vorteil']", "the capital `V`"),
        ("labels = ['{the}']", "the unknown set `the`"),
        ("labels = ['{a}']\n[sets]\na = 'x{a}'", "uses itself"),
    ] {
        let error = WordList::read(text).err().unwrap();
        assert!(error.contains(fault), "{error}");
    }
}
