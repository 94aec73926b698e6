//! Goes through a line once, and finds the phrases that a list has.

use std::cell::Cell;

use super::claims::{is_english, is_word_of};
use super::english::Translator;
use super::letters::Letters;
use super::matching::{Filling, Fit, Matcher};
use super::pattern::Slot;
use super::word_list::{Entry, Meaning, SHORTEST_MISSPELT, WordList};
use crate::notation::lexicon::Lexicon;
use crate::notation::parser::words::lex::is_only;
use crate::notation::parser::{entries, lex};
use crate::notation::phrases::ENGLISH;
use crate::notation::{Dialect, Edit, Phrase, Span, Vocabulary};

/// What looking a word up among the names costs, in steps of a pattern.
const STEPS_FOR_A_WORD: usize = 150;
/// The same for comparing two words letter by letter.
const STEPS_FOR_A_SPELLING: usize = 300;

/// A part of the line, from one place to another, and what to do about it.
pub struct Found {
    pub start: usize,
    pub end: usize,
    pub kind: Kind,
    pub is_bracketed: bool,
}

pub enum Kind {
    /// Words, with the edits that make them English.
    Phrase {
        edits: Vec<Edit>,
        is_sure: bool,
    },
    /// Dice or punctuation, which says nothing about the language of the words around it.
    Spelling(Edit),
    /// A rule that nothing reads.
    Unread,
    /// Words that would have been this English, were one of them not this macro's name.
    Held {
        name: String,
        english: String,
    },
    Label,
}

pub struct Scan<'a> {
    pub letters: &'a Letters<'a>,
    pub dialect: Option<Dialect>,
    matchers: Vec<Matcher<'a>>,
    pub vocabulary: &'a dyn Vocabulary,
    /// The names that the line defines or is given.
    names: &'a [String],
    games: &'a [&'a str],
    pub lexicons: Vec<&'a Lexicon>,
    /// The gaps inside entries' names of several words.
    joins: Vec<Edit>,
    steps: &'a Cell<usize>,
}

impl<'a> Scan<'a> {
    pub fn new(
        translator: &'a Translator,
        letters: &'a Letters,
        names: &'a [String],
        games: &'a [&'a str],
    ) -> Self {
        let Translator { vocabulary, dialect, ref steps, .. } = *translator;
        let lists = vocabulary.languages().others().filter_map(WordList::of);
        Self {
            matchers: lists.map(|list| Matcher::new(list, letters, steps)).collect(),
            lexicons: games.iter().filter_map(|game| Some(vocabulary.game(game)?.1)).collect(),
            joins: entries::joins(letters.text, vocabulary),
            letters,
            dialect,
            vocabulary,
            names,
            games,
            steps,
        }
    }

    /// In order, and with no overlap.
    pub fn all(&self) -> Vec<Found> {
        let letters = self.letters;
        let (mut all, mut start, mut is_bracketed, mut exclaims) = (Vec::<Found>::new(), 0, false, false);
        while start < letters.end() {
            let follows_phrase = all.last().is_some_and(|last| {
                matches!(last.kind, Kind::Phrase { .. }) && last.end == letters.before_space(start)
            });
            let is_operand = self.follows_sign(start, all.last());
            let dropped = |start, end| Some((end, Kind::Spelling(Edit::new(letters.span(start, end), ""))));
            let found = match letters.at(start) {
                '¿' | '¡' => dropped(start, start + 1),
                '!' if (exclaims || follows_phrase) && letters.ends_item(start + 1) => {
                    dropped(start, start + 1)
                }
                ' ' if "?%".contains(letters.at(start + 1)) && letters.typed(start, start + 1) != " " => {
                    dropped(start, start + 1)
                }
                first if first.is_alphanumeric() => {
                    self.percentage(start).or_else(|| self.words(start, is_operand))
                }
                ' ' => None,
                _ => self.phrase(start, false),
            };
            match letters.at(start) {
                '¡' => exclaims = true,
                '!' if found.is_some() => exclaims = false,
                bracket @ ('[' | ']') => is_bracketed = bracket == '[',
                _ => {}
            }
            start = match found {
                Some((end, kind)) => {
                    all.push(Found { start, end, kind, is_bracketed });
                    end
                }
                None => self.past_piece(start),
            };
        }
        all
    }

    /// Whether a word for a sign, such as `minus`, stands just before. `last` is what was last found.
    fn follows_sign(&self, start: usize, last: Option<&Found>) -> bool {
        let (letters, end) = (self.letters, self.letters.before_space(start));
        let words = match last.filter(|last| last.end == end).map(|last| &last.kind) {
            _ if end == start => return false,
            Some(Kind::Phrase { edits, .. }) => edits.last().map_or("", |edit| edit.text.as_str()),
            _ => letters.typed(letters.back(end, char::is_alphabetic), end),
        };
        [Phrase::Plus, Phrase::Minus, Phrase::Times, Phrase::Divided].iter().any(|sign| is_only(words, *sign))
    }

    /// Passes over a word, or over all of something in which nothing is translated.
    fn past_piece(&self, start: usize) -> usize {
        let letters = self.letters;
        let up_to = |closing: char| {
            let end = letters.past(start + 1, |mark| mark != closing && !lex::is_line_break(mark));
            if letters.at(end) == closing { end + 1 } else { start + 1 }
        };
        let count = letters.back(letters.before_space(start), |digit| digit.is_ascii_digit());
        let digits = letters.past(start, |digit| digit.is_ascii_digit());
        match letters.at(start) {
            '"' => up_to('"'),
            '[' if letters.before(start).is_alphanumeric() => up_to(']'),
            // `3#` repeats what follows.
            '#' if letters.at(count).is_ascii_digit() && letters.starts_item(count) => start + 1,
            '#' => letters.past(start, |mark| !lex::ends_item(mark)),
            // `12dados`
            '0'..='9' if letters.past(digits, char::is_alphabetic) > digits + 2 => digits,
            _ => letters.word_end(start).max(start + 1),
        }
    }

    /// `37,5 %` is a chance, in an item that has no other number before it.
    fn percentage(&self, start: usize) -> Option<(usize, Kind)> {
        let letters = self.letters;
        let comma = letters.past(start, |digit| digit.is_ascii_digit());
        let end = letters.past(comma + 1, |digit| digit.is_ascii_digit());
        let sign = letters.past_space(end);
        let is_decimal = comma > start && letters.at(comma) == ',' && (2..=4).contains(&(end - comma));
        let is_first =
            || letters.starts_item(letters.back(start, |mark| mark.is_alphabetic() || " '".contains(mark)));
        (is_decimal && letters.at(sign) == '%' && is_first()).then_some(())?;
        let (whole, fraction) = (letters.plain(start, comma), letters.plain(comma + 1, end));
        let chances: u32 = format!("{whole}{fraction}").parse().ok()?;
        let notation = format!("1d100{} <= {chances}", "0".repeat(fraction.len()));
        Some((sign + 1, Kind::Spelling(Edit::new(letters.span(start, sign + 1), notation))))
    }

    fn words(&self, start: usize, is_operand: bool) -> Option<(usize, Kind)> {
        self.steps.set(self.steps.get() + STEPS_FOR_A_WORD);
        let dice = || {
            let end = self.letters.word_end(start);
            let english = Edit::new(self.letters.span(start, end), self.dice(start, end));
            (english.text != self.letters.typed(start, end)).then_some((end, Kind::Spelling(english)))
        };
        self.phrase(start, is_operand).or_else(dice).or_else(|| self.misspelt(start))
    }

    /// The best phrase here that takes nobody's name, and parts no operand from its sign.
    fn phrase(&self, start: usize, is_operand: bool) -> Option<(usize, Kind)> {
        let mut fits: Vec<(&Entry, Fit)> = Vec::new();
        for matcher in &self.matchers {
            let is_in_play = |entry: &&Entry| {
                entry.games.is_empty() || entry.games.iter().any(|game| self.games.contains(&&**game))
            };
            for entry in matcher.list.entries.iter().filter(is_in_play) {
                for pattern in &entry.patterns {
                    matcher.fits(pattern, start, &mut |fit| fits.push((entry, fit)));
                }
            }
        }
        fits.retain(|(entry, fit)| !(is_operand && fit.moves_first_number(entry)));
        fits.sort_by_key(|(entry, fit)| std::cmp::Reverse(fit.rank(entry)));
        let numbers = self.matchers.iter().filter_map(|matcher| matcher.number(start));
        let number = numbers.max_by_key(|number| number.end).filter(|number| {
            self.letters.words(start, number.end).next().is_some() && self.claim(start, number.end).is_none()
        });
        let mut held = None;
        for (entry, fit) in fits.iter().filter(|(_, fit)| number.is_none_or(|number| fit.end() >= number.end))
        {
            self.steps.set(self.steps.get() + STEPS_FOR_A_WORD);
            let end = fit.end();
            match (&entry.meaning, self.claim(start, end).filter(|_| !self.is_target(entry, end))) {
                (Meaning::English(english), None) => {
                    return Some((
                        end,
                        Kind::Phrase { edits: self.edits(english, fit), is_sure: fit.is_sure },
                    ));
                }
                (Meaning::Unread, None) => return Some((end, Kind::Unread)),
                (Meaning::Label, None) => return Some((end, Kind::Label)),
                (Meaning::English(english), Some(name)) if self.vocabulary.holds(&name) => {
                    held = held.or(Some(Kind::Held { name, english: english.clone() }));
                }
                _ => {}
            }
        }
        let Some(number) = number else {
            return held.map(|held| (self.letters.word_end(start).max(start + 1), held));
        };
        let value = number.number?;
        let english = match number.is_plural {
            true => format!("{value}s"),
            false => ENGLISH.spelt(value as usize),
        };
        // English has the same plural.
        let is_same = english == self.letters.plain(start, number.end) && number.is_plural;
        (!is_same).then(|| {
            (
                number.end,
                Kind::Phrase {
                    edits: vec![Edit::new(self.letters.span(start, number.end), english)],
                    is_sure: false,
                },
            )
        })
    }

    /// As in English, the word for a target is notation before a number, even if a sheet has such an entry.
    fn is_target(&self, entry: &Entry, end: usize) -> bool {
        matches!(&entry.meaning, Meaning::English(english) if entries::TARGET_WORDS.contains(&&**english))
            && self.letters.at(self.letters.past_space(end)).is_ascii_digit()
    }

    /// The first word between two places that is a name or a part of one.
    fn claim(&self, start: usize, end: usize) -> Option<String> {
        let letters = self.letters;
        let has_one_word = letters.words(start, end).nth(1).is_none();
        letters.words(start, end).find_map(|(first, _)| {
            let last = letters.word_end(first);
            let (name, span) = (lex::folded(letters.typed(first, last)), letters.span(first, last));
            let is_joined = |join: &Edit| join.span.start == span.end || join.span.end == span.start;
            let owner = letters.before(first.saturating_sub(1));
            let is_entry =
                letters.before(first) == '.' && first == start && (owner.is_alphanumeric() || owner == ')');
            let is_owner = letters.at(last) == '.' && last >= end && letters.at(last + 1).is_alphabetic();
            let is_claimed = self.vocabulary.holds(&name)
                || self.names.contains(&name)
                || self.joins.iter().any(is_joined)
                || (letters.at(last) == '(' && last >= end)
                || is_entry
                || is_owner
                || (has_one_word && self.vocabulary.game(&name).is_some());
            is_claimed.then_some(name)
        })
    }

    /// A number or dice that stay at one end of the phrase are an edit apart, so that a label can start after them.
    fn edits(&self, mut english: &str, fit: &Fit) -> Vec<Edit> {
        let letters = self.letters;
        let (mut start, mut end, mut edits) = (fit.start, fit.end(), Vec::new());
        for (name, slot) in Slot::NAMED {
            let Some(filling) = fit.slots[slot as usize] else { continue };
            let after = english.strip_prefix(name).and_then(|rest| rest.strip_prefix(' '));
            let before = english.strip_suffix(name).and_then(|rest| rest.strip_suffix(' '));
            match (after, before) {
                (Some(rest), _) if filling.start == start && filling.end < end => {
                    (english, start) = (rest, letters.past_space(filling.end));
                }
                (_, Some(rest)) if filling.end == end && filling.start > start => {
                    (english, end) = (rest, letters.before_space(filling.start));
                }
                _ => continue,
            }
            edits.push(Edit::new(letters.span(filling.start, filling.end), self.filled(filling)));
        }
        let mut text = String::new();
        while let Some(first) = english.chars().next() {
            match Slot::starting(english).and_then(|(slot, rest)| Some((fit.slots[slot as usize]?, rest))) {
                Some((filling, rest)) => {
                    text += &self.filled(filling);
                    english = rest;
                }
                None => {
                    text.push(first);
                    english = &english[first.len_utf8()..];
                }
            }
        }
        edits.push(Edit::new(letters.span(start, end.max(start)), text));
        edits.sort_by_key(|edit| edit.span);
        edits
    }

    fn filled(&self, Filling { start, end, number, .. }: Filling) -> String {
        number.map_or_else(|| self.dice(start, end), |number| number.to_string())
    }

    /// The text between two places, with a `d` in place of the language's letter for a die.
    fn dice(&self, start: usize, end: usize) -> String {
        let letters = self.letters;
        let (mut text, mut copied) = (String::new(), start);
        for first in (start..end).filter(|first| *first == start || !letters.before(*first).is_alphanumeric())
        {
            let place = self.matchers.iter().find_map(|matcher| matcher.die_letter(first));
            let Some(place) = place.filter(|place| letters.at(*place) != 'd' && *place < end) else {
                continue;
            };
            // `w2` may be a game's shorthand, and `w20` its name.
            let word = lex::folded(letters.typed(first, letters.word_end(first)));
            let shorthand = format!("{}N", letters.at(place));
            let is_taken = self.vocabulary.holds(&word)
                || self.names.contains(&word)
                || self.dialect == Some(Dialect::Maiden)
                || self.lexicons.iter().any(|game| game.spells(&shorthand));
            if place > first || !is_taken {
                text += letters.typed(copied, place);
                text.push('d');
                copied = place + 1;
            }
        }
        text + letters.typed(copied, end)
    }

    /// Whether it is only dice with the language's own letter, such as `W8`, which are dice beside any word.
    pub fn is_local_dice(&self, found: &Found) -> bool {
        let mut places = self.matchers.iter().filter_map(|matcher| matcher.die_letter(found.start));
        found.end == self.letters.word_end(found.start) && places.any(|place| self.letters.at(place) != 'd')
    }

    /// A word that is one slip away from a rule.
    fn misspelt(&self, start: usize) -> Option<(usize, Kind)> {
        let end = self.letters.word_end(start);
        let word = self.letters.plain(start, end);
        if word.len() < SHORTEST_MISSPELT - 1 || self.is_english(&word) || self.claim(start, end).is_some() {
            return None;
        }
        let mut known = self.matchers.iter().flat_map(|matcher| matcher.list.rule_words()).filter(|known| {
            self.steps.set(self.steps.get() + 1);
            known.len().abs_diff(word.len()) <= 1
                && (known.get(..1) == word.get(..1) || known.get(1..) == word.get(1..))
        });
        let is_near = |known: &String| {
            self.steps.set(self.steps.get() + STEPS_FOR_A_SPELLING);
            strsim::osa_distance(known, &word) == 1
        };
        known.any(is_near).then_some((end, Kind::Unread))
    }

    /// Whether the line could use this word, which is in lower case, with no word list.
    pub fn is_english(&self, word: &str) -> bool {
        is_english(word) || self.lexicons.iter().any(|game| is_word_of(game, word))
    }

    pub fn span(&self, found: &Found) -> Span {
        self.letters.span(found.start, found.end)
    }
}
