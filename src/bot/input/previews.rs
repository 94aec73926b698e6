//! Removes the text of an autocomplete preview from a line.
//!
//! Picking a suggestion puts its label, preview included, in the box. If the user then edits it, Discord sends that
//! label instead of the suggestion's value. A preview is removed only if this person was shown it and it is
//! unchanged, so that their edits around it are kept.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, PoisonError};

use crate::bot::protocol::{Argument, ArgumentValue, Arguments, DOT, Problem, Suggestion, UserId, clipped};

pub const ARROW: &str = " → ";

/// What Discord shows of a suggestion.
const SHOWN_CHARACTERS: usize = 100;
/// At least this many of the latest previews are remembered.
const REMEMBERED: usize = 50_000;
/// Far more than anyone picks in one line.
const MOST_ARROWS: usize = 16;

/// The words that previews start with: those followed by a figure, then the others.
const BEFORE_A_FIGURE: [&str; 3] = ["mean ", "chance ", "succeeds "];
const OPENINGS: [&str; 5] =
    ["read as ", "put a name, such", "a target to meet", "d6s that hit", "a roll of "];

/// The previews that were shown, as hashes so that nothing typed is kept. There are two sets, and the older is
/// dropped when the newer is full.
#[derive(Default)]
pub struct Previews {
    hasher: RandomState,
    shown: Mutex<[HashSet<u64>; 2]>,
}

impl Previews {
    /// Shortens each suggestion to what will be shown, and remembers its preview.
    pub fn remember(&self, person: UserId, suggestions: &mut [Suggestion]) {
        let [newer, older] = &mut *self.shown.lock().unwrap_or_else(PoisonError::into_inner);
        for Suggestion { shown, value } in suggestions.iter_mut().filter(|each| each.shown != each.value) {
            *shown = clipped(shown, SHOWN_CHARACTERS);
            // What was typed can hold arrows of its own.
            let typed = shown.bytes().zip(value.bytes()).take_while(|(one, other)| one == other).count();
            let mut arrows = shown.match_indices(ARROW).map(|(at, _)| at);
            let Some(at) = arrows.find(|at| *at >= typed) else { continue };
            if newer.len() >= REMEMBERED {
                *older = std::mem::take(newer);
            }
            newer.insert(self.hasher.hash_one((person, &shown[at..])));
        }
    }

    pub fn remove_from_all(&self, person: UserId, arguments: &mut [Argument]) {
        for argument in arguments {
            if let ArgumentValue::Text(text) = &mut argument.value {
                self.remove(person, text);
            }
        }
    }

    pub fn remove(&self, person: UserId, text: &mut String) {
        let arrows: Vec<usize> = text.match_indices(ARROW).map(|(at, _)| at).take(MOST_ARROWS).collect();
        // From the back, so that the places before it stay where they are.
        for at in arrows.into_iter().rev() {
            // Part of a shortened line is missing, and its preview stays so that it is refused.
            if let Some(length) = self.length_at(person, &text[at..]).filter(|_| !text[..at].ends_with('…'))
            {
                text.replace_range(at..at + length, "");
            }
        }
    }

    /// The length of the longest remembered preview that the text starts with.
    fn length_at(&self, person: UserId, text: &str) -> Option<usize> {
        let shown = self.shown.lock().unwrap_or_else(PoisonError::into_inner);
        let ends = text.char_indices().take(SHOWN_CHARACTERS).map(|(at, last)| at + last.len_utf8());
        ends.filter(|end| {
            let hash = self.hasher.hash_one((person, &text[..*end]));
            shown.iter().any(|half| half.contains(&hash))
        })
        .last()
    }
}

/// Refuses a line that still holds a preview, since there is no telling where the line goes on after it.
pub fn refuse_leftover_preview(text: &str) -> Result<(), Problem> {
    for (at, _) in text.match_indices(ARROW) {
        let (typed, rest) = (&text[..at], &text[at + ARROW.len()..]);
        if typed.ends_with('…') {
            return Err(Problem::new("That is a shortened preview, so part of the line is missing.")
                .with_hint("Type the line again, and do not edit a suggestion after picking it."));
        }
        let is_quoted = typed.matches('"').count() % 2 == 1;
        if !is_quoted && looks_like_a_preview(rest) {
            return Err(Problem::new("Part of a suggestion is still in that line, so nothing was done.")
                .with_hint("Delete the `→` and the words that came with it, and send it again."));
        }
    }
    Ok(())
}

/// Recognises a preview that was edited, or was shown before a restart. Any other arrow is the user's own.
fn looks_like_a_preview(text: &str) -> bool {
    let mut figures = BEFORE_A_FIGURE.iter().filter_map(|opening| text.strip_prefix(opening));
    figures.any(|figure| !figure.starts_with(char::is_alphabetic))
        || text.contains(DOT)
        || OPENINGS.iter().any(|opening| text.starts_with(opening))
}

/// A required option that holds notation, refused if part of a preview is still in it.
pub fn notation_option(arguments: &Arguments, name: &str) -> Result<String, Problem> {
    let text = arguments.required_text(name)?;
    refuse_leftover_preview(&text).map(|()| text)
}
