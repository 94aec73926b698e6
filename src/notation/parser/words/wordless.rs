//! Items with no plain words in them. They skip every rule that looks for some, which is most of a parse.

use nom::Parser as _;

use crate::notation::Function;
use crate::notation::parser::{Parser, lex};

/// More letters in a row may be a word, as in `1d6fire`.
const MOST_MODIFIER_LETTERS: usize = 3;

/// Those that no phrase can be made of. `and` and `or` are also in questions.
const KEYWORDS: [&str; 4] = ["if", "then", "else", "given"];

impl Parser<'_> {
    pub(in super::super) fn is_plain_item(&self) -> bool {
        self.is_plain_dice() || self.is_number() || self.opens_loop() || self.is_formula()
    }

    /// Most of a sheet's entries are numbers, and each is parsed for every roll that uses it.
    fn is_number(&self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit()) && self.vocabulary.default_game().is_none()
    }

    /// Dice with their modifiers and arithmetic, as most items are.
    fn is_plain_dice(&self) -> bool {
        let (mut letters, mut is_spaced) = (0, false);
        let bytes = self.rest.as_bytes();
        for (place, byte) in bytes.iter().enumerate().take_while(|(_, byte)| **byte != b';') {
            letters = if byte.is_ascii_alphabetic() { letters + 1 } else { 0 };
            is_spaced |= *byte == b' ';
            let is_die = *byte == b'd' && bytes.get(place + 1).is_some_and(u8::is_ascii_digit);
            let starts_word = letters == 1 && place > 0 && bytes[place - 1] == b' ' && !is_die;
            if !byte.is_ascii() || *byte == b'/' || starts_word || letters > MOST_MODIFIER_LETTERS {
                return false;
            }
        }
        lex::evident_dice(self.rest).is_ok() && !(is_spaced && self.vocabulary.default_game().is_some())
    }

    fn opens_loop(&self) -> bool {
        (lex::keyword("loop"), lex::spaces, lex::word, lex::spaces, lex::assignment).parse(self.rest).is_ok()
    }

    /// An item that starts with a word, and whose words are all keywords, calls of functions or the line's own names.
    fn is_formula(&self) -> bool {
        let mut rest = lex::item_text(self.rest);
        if lex::word(rest).is_err() || self.vocabulary.default_game().is_some() {
            return false;
        }
        let (mut letters, mut is_dice) = (0, false);
        while let Some(next) = rest.bytes().next() {
            if !is_dice && let Ok((after, word)) = lex::word(rest) {
                let is_call = after.starts_with('(') && Function::named(word).is_some();
                if !(is_call || KEYWORDS.contains(&word) || self.binding(word).is_some()) {
                    return false;
                }
                rest = after;
                continue;
            }
            letters = if next.is_ascii_alphabetic() { letters + 1 } else { 0 };
            if !next.is_ascii() || b"/\"#[?:".contains(&next) || letters > MOST_MODIFIER_LETTERS {
                return false;
            }
            (rest, is_dice) = (&rest[1..], next.is_ascii_digit() || (is_dice && letters > 0));
        }
        true
    }
}
