//! Dice Maiden's lines. In its dialect they are rewritten as notation, and with no dialect they are pointed out.
//!
//! `item`, `roll` and `modifier` read that bot's grammar, `aliases` its names for games, and `translate` and
//! `pool` say the same in notation.

mod aliases;
mod caveats;
mod detection;
mod item;
mod modifier;
mod pool;
mod roll;
mod translate;

use super::{Parsed, Parser, lex};
use crate::notation::ast::{Item, Line};
use crate::notation::{Dialect, Error, Rewrite, Vocabulary};
use crate::wording::message;

/// Refuses a macro that was `typed` with the flag for a private roll. Its calls would be public, with no note.
pub(super) fn check_not_private(
    typed: &str,
    line: &Line,
    dialect: Option<Dialect>,
    vocabulary: &dyn Vocabulary,
) -> Parsed<()> {
    if dialect != Some(Dialect::Maiden) || line.translation.is_none() {
        return Ok(());
    }
    let flags = |text: &str| -> Vec<_> {
        let parser = Parser::new(text, dialect, vocabulary);
        let pasted = lex::pasted_command(text.trim_start()).map_or(text, |(rest, ())| rest);
        let items = pasted.split(lex::ends_item).filter_map(|item| parser.maiden_item(item.trim_start()));
        items.filter_map(|item| item.private_flag()).map(|flag| parser.span_of(flag)).collect()
    };
    // What is still there after rewriting is a name.
    match flags(typed).get(flags(&line.text).len()) {
        Some(&flag) => Err(Error::new(message!("syntax-maiden-private-macro"))
            .at(flag)
            .with_hint(message!("syntax-maiden-private-macro-hint"))),
        None => Ok(()),
    }
}

impl Parser<'_> {
    /// Runs `rule`, which reads an item, unless that item is Dice Maiden's and must first be rewritten.
    pub(super) fn item_or_maiden(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<Item>) -> Parsed<Item> {
        let line = self.rest;
        match self.dialect {
            Some(Dialect::Maiden) => {
                self.translate_maiden()?;
                let outcome = rule(self);
                if let Some(theirs) = self.rule_after_words(line, &outcome) {
                    return self.rewrite_maiden(&theirs);
                }
                let item = outcome?;
                self.note_rule_in_label(&item);
                Ok(item)
            }
            Some(_) => rule(self),
            None => match rule(self) {
                Ok(item) if self.is_plain(line, &item) => Ok(item),
                outcome => self.point_out_maiden(line, outcome),
            },
        }
    }

    /// Whether the line is in Dice Maiden's dialect, and `text` is one of its rolls.
    pub(super) fn is_maiden_roll(&self, text: &str) -> bool {
        self.dialect == Some(Dialect::Maiden)
            && self.maiden_item(text).is_some_and(|item| !item.rolls.is_empty())
    }

    /// Whether the item that began `line` has no label, no sign before it and nothing left over.
    fn is_plain(&self, line: &str, item: &Item) -> bool {
        // `4 +d20` repeats a roll with advantage.
        let after_repeats = line.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(' ');
        let is_signed = after_repeats.unwrap_or(line).starts_with(|c| matches!(lex::fold(c), '+' | '-'));
        item.label.is_none() && !is_signed && item::is_over(self.rest)
    }

    fn translate_maiden(&mut self) -> Parsed<()> {
        let Some(item) = self.maiden_item(self.rest) else {
            self.notes.extend(self.signed_die(self.rest));
            return Ok(());
        };
        if item.needs_rewriting() {
            return self.rewrite_maiden(&item);
        }
        let notes = self.caveats(&item);
        self.notes.extend(notes);
        Ok(())
    }

    fn rewrite_maiden<T>(&self, item: &item::MaidenItem) -> Parsed<T> {
        self.rewrite(Rewrite::of(self.maiden_edits(item)?).noting(self.caveats(item)))
    }
}
