//! The Fluent files in `assets/messages/`. Each is parsed when one of its messages is first shown.

use std::borrow::Cow;
use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use super::{Fact, Message};

/// Which message of the catalogue something is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Kind(u16);

struct Listed {
    id: &'static str,
    file: usize,
    facts: &'static [&'static str],
    /// Its words, if they never vary. Such a message is shown without parsing its file.
    fixed: Option<&'static str>,
}

struct File {
    text: &'static str,
    bundle: OnceLock<Box<FluentBundle<FluentResource>>>,
}

// `static FILES: [File; _]`, and `static INDEX: [Listed; _]` in order of id.
include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// Fluent returns one string. It is given a character from this private range in place of each fact, so that the
/// facts can be told from the catalogue's own words and markup afterwards.
const FIRST_STAND_IN: u32 = 0xe000;
const MOST_FACTS: u32 = 32;

impl File {
    const fn new(text: &'static str) -> Self {
        Self { text, bundle: OnceLock::new() }
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let english: LanguageIdentifier = "en".parse().unwrap_or_default();
            let mut bundle = FluentBundle::new_concurrent(vec![english]);
            // Direction marks would get into notation that people copy.
            bundle.set_use_isolating(false);
            // The build fails on a file that does not parse.
            let resource = FluentResource::try_new(self.text.to_owned()).unwrap_or_else(|(read, _)| read);
            bundle.add_resource_overriding(resource);
            Box::new(bundle)
        })
    }
}

impl Kind {
    /// For the `kind!` and `message!` macros, which call it while compiling.
    pub const fn checked(id: &str, facts: &[&str]) -> Self {
        let (mut low, mut high) = (0, INDEX.len());
        while low < high {
            let middle = low.midpoint(high);
            if precedes(INDEX[middle].id, id) { low = middle + 1 } else { high = middle }
        }
        assert!(low < INDEX.len() && !precedes(id, INDEX[low].id), "assets/messages/en has no such message");
        let mut wanted = INDEX[low].facts;
        assert!(facts.len() <= wanted.len(), "the message does not use all of these facts");
        while let [fact, rest @ ..] = wanted {
            assert!(holds(facts, fact), "the message uses a fact that is not given");
            wanted = rest;
        }
        Self(low as u16)
    }

    /// Its id in the catalogue, such as `too-many-dice`.
    pub fn id(self) -> &'static str {
        INDEX[usize::from(self.0)].id
    }

    #[cfg(test)]
    pub(super) fn all() -> impl Iterator<Item = (Self, &'static [&'static str])> {
        (0..).map(Self).zip(INDEX.iter().map(|listed| listed.facts))
    }

    /// The message with stand-ins for its facts, which `split_at_fact` finds.
    pub(super) fn words(self, facts: &[(&'static str, Fact)]) -> Cow<'static, str> {
        let Listed { id, file, fixed, .. } = INDEX[usize::from(self.0)];
        if let Some(words) = fixed {
            return words.into();
        }
        let bundle = FILES[file].bundle();
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return id.into();
        };
        let mut arguments = FluentArgs::with_capacity(facts.len());
        for (stand_in, (name, fact)) in (FIRST_STAND_IN..).filter_map(char::from_u32).zip(facts) {
            arguments.set(*name, argument(fact, stand_in));
        }
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new())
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
