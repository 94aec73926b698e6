//! Text as patterns see it: in lower case, with its accents set apart and one space between words.

use crate::notation::Span;
use crate::notation::parser::lex;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter {
    pub plain: char,
    pub is_accented: bool,
}

const ACCENTED: [(char, &str); 8] = [
    ('a', "àáâãäå"),
    ('c', "ç"),
    ('e', "èéêë"),
    ('i', "ìíîï"),
    ('n', "ñ"),
    ('o', "òóôõö"),
    ('u', "ùúûü"),
    ('y', "ýÿ"),
];

impl Letter {
    /// One letter, or the two that a ligature stands for.
    pub fn all_in(character: char) -> impl Iterator<Item = Self> {
        let (plain, second, is_accented) = match lex::fold(character) {
            ascii if ascii.is_ascii() => (ascii, None, false),
            'ß' => ('s', Some('s'), false),
            'œ' => ('o', Some('e'), false),
            'æ' => ('a', Some('e'), false),
            '´' | 'ʼ' => ('\'', None, false),
            other => match ACCENTED.iter().find(|(_, forms)| forms.contains(other)) {
                Some((plain, _)) => (*plain, None, true),
                None => (other, None, false),
            },
        };
        [plain].into_iter().chain(second).map(move |plain| Self { plain, is_accented })
    }
}

/// An accent that was typed as a character of its own, after its letter.
pub fn is_accent(character: char) -> bool {
    ('\u{300}'..='\u{36F}').contains(&character)
}

/// A line as letters. A place is an index into them.
pub struct Letters<'a> {
    pub text: &'a str,
    letters: Vec<Letter>,
    /// Where each letter starts in the text, and then where the text ends.
    starts: Vec<usize>,
}

impl<'a> Letters<'a> {
    pub fn of(text: &'a str) -> Self {
        let (mut letters, mut starts) = (Vec::<Letter>::new(), Vec::new());
        for (start, character) in text.char_indices() {
            let is_space = character.is_whitespace() && !lex::is_line_break(character);
            match letters.last_mut() {
                Some(last) if is_accent(character) && last.plain.is_alphabetic() => last.is_accented = true,
                Some(last) if is_space && last.plain == ' ' => {}
                _ => letters.extend(Letter::all_in(if is_space { ' ' } else { character })),
            }
            starts.resize(letters.len(), start);
        }
        starts.push(text.len());
        Self { text, letters, starts }
    }

    pub fn end(&self) -> usize {
        self.letters.len()
    }

    pub fn get(&self, place: usize) -> Option<Letter> {
        self.letters.get(place).copied()
    }

    /// Outside the line there is a line break.
    pub fn at(&self, place: usize) -> char {
        self.get(place).map_or('\n', |letter| letter.plain)
    }

    pub fn before(&self, place: usize) -> char {
        self.at(place.wrapping_sub(1))
    }

    /// The first place from `start` whose letter does not pass the test.
    pub fn past(&self, start: usize, passes: impl Fn(char) -> bool) -> usize {
        (start..self.end()).find(|place| !passes(self.at(*place))).unwrap_or(self.end())
    }

    /// Where the letters before `end` that pass the test start.
    pub fn back(&self, end: usize, passes: impl Fn(char) -> bool) -> usize {
        (1..=end).rev().find(|place| !passes(self.before(*place))).unwrap_or(0)
    }

    pub fn past_space(&self, place: usize) -> usize {
        place + usize::from(self.at(place) == ' ')
    }

    pub fn before_space(&self, place: usize) -> usize {
        place - usize::from(self.before(place) == ' ')
    }

    pub fn word_end(&self, start: usize) -> usize {
        self.past(start, lex::is_word_character)
    }

    pub fn span(&self, start: usize, end: usize) -> Span {
        Span::new(self.starts[start], self.starts[end])
    }

    pub fn typed(&self, start: usize, end: usize) -> &'a str {
        self.span(start, end).of(self.text)
    }

    pub fn plain(&self, start: usize, end: usize) -> String {
        self.letters[start..end].iter().map(|letter| letter.plain).collect()
    }

    /// The start and end of each word between two places. A word holds a letter, and so is no bare number.
    pub fn words(&self, start: usize, end: usize) -> impl Iterator<Item = (usize, usize)> {
        let is_first = move |place: &usize| {
            self.at(*place).is_alphabetic() && (*place == start || !self.before(*place).is_alphabetic())
        };
        (start..end)
            .filter(is_first)
            .map(move |first| (first, self.past(first, char::is_alphabetic).min(end)))
    }

    /// Whether only the marks that close a sentence are left of the item.
    pub fn ends_item(&self, place: usize) -> bool {
        let next = self.at(self.past(place, |mark| " ?!.".contains(mark)));
        lex::ends_item(next) || "#]".contains(next)
    }

    pub fn starts_item(&self, place: usize) -> bool {
        let last = self.before(self.back(place, |mark| " ¿¡".contains(mark)));
        lex::ends_item(last) || last == '['
    }
}
