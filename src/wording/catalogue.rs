//! The Fluent files in `assets/messages/`. Each message is parsed when it is first shown.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Pattern};
use unic_langid::LanguageIdentifier;

use super::{Fact, Language, Message};

/// Which message of the catalogue something is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Kind(u16);

/// What the compiler checks a message's use against. The program itself leaves these out.
struct Signature {
    id: &'static str,
    facts: &'static [&'static str],
}

/// Where a message is in its language's text.
struct Place {
    /// Empty where the language lacks the message.
    range: Range<u32>,
    /// Whether the text is the message's words, which never vary, and not an entry to parse.
    is_fixed: bool,
}

/// Many texts in one string, because each `&str` in a table is a relocation to make at every start.
pub(super) struct Texts<const COUNT: usize> {
    text: &'static str,
    ends: [u32; COUNT],
}

// `IDS` and `SIGNATURES` in order of id, and for each language `TEXTS` and `PLACES`.
include!(concat!(env!("OUT_DIR"), "/messages.rs"));

static PARSED: [[OnceLock<Box<FluentResource>>; COUNT]; Language::COUNT] =
    [const { [const { OnceLock::new() }; COUNT] }; Language::COUNT];

/// They hold only the rules for plurals, since no message refers to another.
static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::COUNT] =
    [const { OnceLock::new() }; Language::COUNT];

/// Fluent returns one string. It is given a character from this private range in place of each fact, so that the
/// facts can be told from the catalogue's own words and markup afterwards.
const FIRST_STAND_IN: u32 = 0xe000;
const MOST_FACTS: u32 = 32;

impl<const COUNT: usize> Texts<COUNT> {
    pub(super) const fn new(text: &'static str, ends: [u32; COUNT]) -> Self {
        Self { text, ends }
    }

    pub(super) fn get(&self, place: usize) -> &'static str {
        let start = place.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start as usize..self.ends[place] as usize]
    }
}

fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    BUNDLES[language.place()].get_or_init(|| {
        let plurals: LanguageIdentifier = language.code().parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![plurals]);
        // Direction marks would get into notation that people copy.
        bundle.set_use_isolating(false);
        bundle
    })
}

impl Kind {
    /// For the `kind!` and `message!` macros, which call it while compiling.
    pub const fn checked(id: &str, facts: &[&str]) -> Self {
        let (mut low, mut high) = (0, SIGNATURES.len());
        while low < high {
            let middle = low.midpoint(high);
            if precedes(SIGNATURES[middle].id, id) { low = middle + 1 } else { high = middle }
        }
        assert!(
            low < SIGNATURES.len() && !precedes(id, SIGNATURES[low].id),
            "assets/messages/en has no such message"
        );
        let mut wanted = SIGNATURES[low].facts;
        assert!(facts.len() <= wanted.len(), "the message does not use all of these facts");
        while let [fact, rest @ ..] = wanted {
            assert!(holds(facts, fact), "the message uses a fact that is not given");
            wanted = rest;
        }
        Self(low as u16)
    }

    /// Its id in the catalogue, such as `too-many-dice`.
    pub fn id(self) -> &'static str {
        IDS.get(self.0.into())
    }

    #[cfg(test)]
    pub(super) fn all() -> impl Iterator<Item = (Self, &'static [&'static str])> {
        (0..).map(Self).zip(SIGNATURES.iter().map(|signature| signature.facts))
    }

    /// The message in the current language, or else in English, with stand-ins for its facts, which `split_at_fact` finds.
    pub(super) fn words(self, facts: &[(&'static str, Fact)]) -> Cow<'static, str> {
        let language = Language::current();
        let translated = (language != Language::ENGLISH).then(|| self.words_in(language, facts)).flatten();
        translated.or_else(|| self.words_in(Language::ENGLISH, facts)).unwrap_or_else(|| self.id().into())
    }

    fn words_in(self, language: Language, facts: &[(&'static str, Fact)]) -> Option<Cow<'static, str>> {
        let Place { range, is_fixed } = &PLACES[language.place()][usize::from(self.0)];
        let text = &TEXTS[language.place()][range.start as usize..range.end as usize];
        if *is_fixed {
            return Some(text.into());
        }
        let pattern = self.pattern(language, text)?;
        let mut arguments = FluentArgs::with_capacity(facts.len());
        for (stand_in, (name, fact)) in (FIRST_STAND_IN..).filter_map(char::from_u32).zip(facts) {
            arguments.set(*name, argument(fact, stand_in));
        }
        Some(bundle(language).format_pattern(pattern, Some(&arguments), &mut Vec::new()))
    }

    fn pattern(self, language: Language, entry: &str) -> Option<&'static Pattern<&'static str>> {
        let parse = || Box::new(FluentResource::try_new(entry.to_owned()).unwrap_or_else(|(read, _)| read));
        match PARSED[language.place()][usize::from(self.0)].get_or_init(parse).get_entry(0)? {
            Entry::Message(message) => message.value.as_ref(),
            _ => None,
        }
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.id())
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(*self).fmt(out)
    }
}

fn argument(fact: &Fact, stand_in: char) -> FluentValue<'static> {
    match fact {
        // Fluent's numbers are floats, so a larger one would be rounded. As text it takes the form for `other`.
        Fact::Number(number) if number.unsigned_abs() < 1 << f64::MANTISSA_DIGITS => (*number).into(),
        Fact::Choice(key) => (*key).into(),
        _ => String::from(stand_in).into(),
    }
}

/// What comes before the first stand-in, its fact's place, and what comes after.
pub(super) fn split_at_fact(words: &str) -> Option<(&str, usize, &str)> {
    words.char_indices().find_map(|(at, character)| {
        let place = u32::from(character).checked_sub(FIRST_STAND_IN).filter(|place| *place < MOST_FACTS)?;
        Some((&words[..at], place as usize, &words[at + character.len_utf8()..]))
    })
}

const fn holds(mut names: &[&str], wanted: &str) -> bool {
    while let [name, rest @ ..] = names {
        if !precedes(name, wanted) && !precedes(wanted, name) {
            return true;
        }
        names = rest;
    }
    false
}

/// `<`, which a constant cannot call.
const fn precedes(left: &str, right: &str) -> bool {
    let (mut left, mut right) = (left.as_bytes(), right.as_bytes());
    while let ([first, after_first @ ..], [second, after_second @ ..]) = (left, right) {
        if *first != *second {
            return *first < *second;
        }
        (left, right) = (after_first, after_second);
    }
    left.len() < right.len()
}
