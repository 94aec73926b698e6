//! Removes the text of an autocomplete preview from a line.
//!
//! Picking a suggestion puts its label, preview included, in the box. If the user then edits it, Discord sends that
//! label instead of the suggestion's value. A preview is removed only if this person was shown it and it is
//! unchanged, so that their edits around it are kept.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, PoisonError};

use crate::bot::protocol::{
    Argument, ArgumentValue, Arguments, Audience, DOT, Problem, Suggestion, UserId, clipped,
};
use crate::wording::{Message, Piece, message};

pub const ARROW: &str = " → ";

/// What Discord shows of a suggestion.
const SHOWN_CHARACTERS: usize = 100;
/// At least this many of the latest previews are remembered.
const REMEMBERED: usize = 50_000;
/// Far more than anyone picks in one line.
const MOST_ARROWS: usize = 16;

/// How much of a preview's wording is enough to recognise it.
const OPENING_CHARACTERS: usize = 16;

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
        // From the end, so that a removal does not shift the arrows that are still to be checked.
        for at in arrows.into_iter().rev() {
            // A line that ends in `…` was cut short. Its preview is left in, so that the line is refused.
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
            return Err(Problem::new(message!("input-preview-shortened"))
                .with_hint(message!("input-preview-shortened-hint")));
        }
        let is_quoted = typed.matches('"').count() % 2 == 1;
        if !is_quoted && Audience::Caller.worded(|| looks_like_a_preview(rest)) {
            return Err(
                Problem::new(message!("input-preview-left")).with_hint(message!("input-preview-left-hint"))
            );
        }
    }
    Ok(())
}

/// Recognises a preview that was edited, or was shown before a restart. Any other arrow is the user's own.
fn looks_like_a_preview(text: &str) -> bool {
    let with_figure = [
        message!("preview-mean", figure = ""),
        message!("preview-chance", figure = ""),
        message!("preview-succeeds", figure = ""),
    ];
    let others = [
        message!("preview-reading", reading = ""),
        message!("preview-no-name"),
        message!("preview-target"),
        message!("preview-pool"),
        message!("preview-game-pool", game = ""),
    ];
    let after = |preview: &Message| text.strip_prefix(&opening(preview)?);
    text.contains(DOT)
        || with_figure.iter().filter_map(after).any(|figure| !figure.starts_with(char::is_alphabetic))
        || others.iter().any(|preview| after(preview).is_some())
}

/// The first words that the catalogue gives a preview. None if it begins with a fact.
fn opening(preview: &Message) -> Option<String> {
    let mut first: Option<String> = None;
    preview.pieces(&mut |piece| {
        if let Piece::Marked(words) = piece {
            first.get_or_insert_with(|| words.chars().take(OPENING_CHARACTERS).collect());
        }
    });
    first.filter(|words| !words.is_empty())
}

/// A required option that holds notation, refused if part of a preview is still in it.
pub fn notation_option(arguments: &Arguments, name: &str) -> Result<String, Problem> {
    let text = arguments.required_text(name)?;
    refuse_leftover_preview(&text).map(|()| text)
}
