//! Settles the words that English shares with another language, such as `die`, `on`, `con` and `once`.

use super::claims::is_english;
use super::scan::{Found, Kind, Scan};
use crate::notation::parser::lex;

impl Scan<'_> {
    /// A shared word stays English beside an English word, and in a line with no phrase that is only foreign.
    /// In a dialect, a lone letter may be another bot's modifier.
    pub fn settled(&self, mut all: Vec<Found>) -> Vec<Found> {
        let is_phrase = |found: &Found| matches!(found.kind, Kind::Phrase { .. } | Kind::Unread);
        let is_sure = |found: &Found| matches!(found.kind, Kind::Phrase { is_sure: true, .. });
        let shared: Vec<bool> = all.iter().map(|found| is_phrase(found) && self.is_shared(found)).collect();
        let is_foreign = all.iter().zip(&shared).any(|(found, is_shared)| {
            is_phrase(found) && (!is_shared || (is_sure(found) && !self.is_beside_english(found, &all)))
        });
        let is_taken = |(found, is_shared): (&Found, &bool)| {
            !is_shared
                || (is_foreign && !self.is_beside_english(found, &all))
                || (self.dialect.is_none() && self.joins_values(found))
        };
        let mut taken = all.iter().zip(&shared).map(is_taken).collect::<Vec<_>>().into_iter();
        all.retain(|_| taken.next() == Some(true));
        all
    }

    fn word(&self, start: usize, end: usize) -> String {
        lex::folded(self.letters.typed(start, end))
    }

    fn is_shared(&self, found: &Found) -> bool {
        let is_shared = |(start, end)| {
            let word = self.word(start, end);
            word.len() == 1 || self.is_english(&word)
        };
        self.letters.words(found.start, found.end).all(is_shared) && !self.is_local_dice(found)
    }

    fn is_beside_english(&self, found: &Found, all: &[Found]) -> bool {
        let letters = self.letters;
        let (before, after) = (letters.before_space(found.start), letters.past_space(found.end));
        let neighbours =
            [(letters.back(before, lex::is_word_character), before), (after, letters.word_end(after))];
        neighbours.into_iter().any(|(start, end)| {
            let word = self.word(start, end);
            let is_translated = || all.iter().any(|other| (other.start..other.end).contains(&start));
            word.len() > 1
                && self.is_english(&word)
                && self.vocabulary.game(&word).is_none()
                && !is_translated()
        })
    }

    /// The `y` of `1d20 y 2d6`, which is no word in English.
    fn joins_values(&self, found: &Found) -> bool {
        let letters = self.letters;
        let next = letters.typed(letters.past_space(found.end), letters.end());
        found.end == found.start + 1
            && !is_english(&self.word(found.start, found.end))
            && self.lexicons.is_empty()
            && [letters.before(found.start), letters.at(found.end)] == [' '; 2]
            && letters.before(found.start - 1).is_ascii_digit()
            && (lex::digits(next).is_ok() || lex::evident_dice(next).is_ok())
    }
}
