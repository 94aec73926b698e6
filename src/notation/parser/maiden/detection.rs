//! Detects Dice Maiden's spellings where they are not read as such: with no dialect, or in a label.

use super::aliases::rule_at;
use super::item::{MaidenItem, Tail, is_over};
use super::modifier::{has_digit, modifier_word};
use super::roll::{MaidenDice, MaidenRoll};
use super::{Parsed, Parser, lex};
use crate::notation::ast::Item;
use crate::notation::note::explain;
use crate::notation::parser::label::word_starts;
use crate::notation::translation::edited;
use crate::notation::{Alternative, Dialect, Edit, Error, ErrorKind, Note, Span};
use crate::wording::message;

/// Whether the dice have a modifier or a bonus that only Dice Maiden would give them.
fn has_own_rule(roll: &MaidenRoll) -> bool {
    let is_counted = roll.dice().any(MaidenDice::is_counted);
    roll.placed
        .iter()
        .any(|placed| placed.modifier.is_distinctive() || (is_counted && placed.modifier.is_foreign()))
        || roll.dice().any(|dice| !dice.each.is_empty())
}

/// The roll's alias as typed, unless it is an everyday word.
fn own_alias<'a>(roll: &MaidenRoll<'a>) -> Option<&'a str> {
    roll.alias.as_ref().filter(|found| !found.alias.ordinary).map(|found| found.text)
}

/// Whether a `-` takes a small die from larger ones, as in `-d4 + 1d20`.
fn is_penalty(roll: &MaidenRoll) -> bool {
    let mut sides = roll.dice().map(|dice| dice.sides);
    sides.next().is_some_and(|first| sides.any(|later| later > first))
}

impl<'a> Parser<'a> {
    /// Adds a note or a fix to the outcome of the item that began `line`, if Dice Maiden reads it in another way.
    pub(super) fn point_out_maiden(&mut self, line: &'a str, outcome: Parsed<Item>) -> Parsed<Item> {
        let theirs =
            self.maiden_item(line).filter(|item| item.tail() != Tail::Notation || item.rolls.is_empty());
        match outcome {
            Ok(item) if is_over(self.rest) => {
                match theirs
                    .and_then(|theirs| self.other_reading(&theirs, &item))
                    .or_else(|| self.comment(&item))
                {
                    Some(note) => self.notes.push(note),
                    None => self.note_rule_in_label(&item),
                }
                Ok(item)
            }
            _ => theirs
                .or_else(|| self.rule_after_words(line, &outcome))
                .and_then(|theirs| self.refusal(&theirs, outcome.as_ref().err()))
                .map_or(outcome, Err),
        }
    }

    /// The `3d8 rg7` of `stealth 3d8 rg7`, whose rule would join the words before it in the label.
    pub(super) fn rule_after_words(&self, line: &'a str, outcome: &Parsed<Item>) -> Option<MaidenItem<'a>> {
        outcome.as_ref().err()?.rewrite()?;
        let text = lex::item_text(line);
        let dice = word_starts(text).find(|word| lex::evident_dice(word).is_ok())?;
        let words = &text[..text.len() - dice.len()];
        let is_spoken = words.chars().all(|c| c.is_alphanumeric() || c.is_whitespace() || ":,'".contains(c));
        self.maiden_item(dice).filter(|theirs| is_spoken && theirs.rolls.iter().any(has_own_rule))
    }

    /// The whole item as notation.
    fn spelling_here(&self, theirs: &MaidenItem<'a>) -> Parsed<String> {
        let Span { start, end, .. } = self.span_of(theirs.text);
        let edits: Vec<Edit> = self.maiden_edits(theirs)?;
        Ok(edited(&self.text[..end], &edits)[start..].to_owned())
    }

    fn other_reading(&self, theirs: &MaidenItem<'a>, ours: &Item) -> Option<Note> {
        let roll = theirs.rolls.iter().find(|roll| has_own_rule(roll) || own_alias(roll).is_some())?;
        let (whole, end) = (self.span_of(theirs.text), self.span_of(roll.text).end);
        let label =
            self.unmarked_label(ours).map(|label| self.span_of(label).start).filter(|start| *start < end);
        let others = self
            .spelling_here(theirs)
            .ok()
            .map(|here| Alternative::new(message!("purpose-read-as-maiden"), whole, here));
        let offered = others.is_some();
        let (written, explanation) = match (label, &roll.alias, lex::first(roll.text)) {
            (Some(start), ..) => (Span::new(start, end), explain!("note-maiden-only-label", offered)),
            (None, Some(_), Some('-')) if is_penalty(roll) => return None,
            (None, Some(found), Some('+' | '-'))
                if theirs.repeats.is_some_and(|repeats| !repeats.is_marked) =>
            {
                (
                    self.span_of(theirs.head()).to(self.span_of(found.text)),
                    explain!("note-maiden-arithmetic", offered),
                )
            }
            (None, Some(found), Some('-')) => {
                (self.span_of(found.text), explain!("note-maiden-negative-roll", offered))
            }
            (None, Some(found), Some('+')) => {
                (self.span_of(found.text), explain!("note-maiden-plain-roll", offered))
            }
            _ => return None,
        };
        // A word with no number may well be meant as a label, and `4 +d20` as a sum.
        let may_be_meant = match label {
            Some(_) => !has_digit(written.of(self.text)),
            None => theirs.repeats.is_some_and(|repeats| !repeats.is_marked),
        };
        Some(if may_be_meant {
            Note::reading(written, explanation, others)
        } else {
            Note::unlikely(written, explanation, others)
        })
    }

    /// `3d8 ! frost bolt`
    fn comment(&self, item: &Item) -> Option<Note> {
        let label = self.span_of(self.unmarked_label(item)?);
        let through_mark = self.text[..label.start].trim_end();
        let before = through_mark.strip_suffix(|c| lex::fold(c) == '!')?;
        let written = Span::new(before.len(), through_mark.len());
        let purpose = message!("purpose-label-as-maiden-dialect");
        before.ends_with(char::is_whitespace).then(|| {
            Note::unlikely(
                written,
                explain!("note-explodes-dice"),
                [Alternative::new(purpose, written.to(label), format!("# {}", label.of(self.text)))],
            )
        })
    }

    fn starts_with_game(&self, alias: &str) -> bool {
        alias.split_whitespace().next().is_some_and(|word| self.callee(&lex::folded(word)).is_some())
    }

    /// Whether reading the item's words in any other way would lose a part of it in a label.
    fn is_unmistakable(&self, theirs: &MaidenItem) -> bool {
        let loses_alias = |roll: &MaidenRoll| {
            let Some(alias) = own_alias(roll) else { return false };
            // As in `dh 4d10` and `sw8 - 1d4`.
            let leads_more = (alias.starts_with(char::is_alphabetic) && alias.contains(char::is_whitespace))
                || (!alias.starts_with(['+', '-']) && roll.text.contains(['+', '-', '*', '/']));
            alias.contains('!') || (leads_more && !self.starts_with_game(alias))
        };
        theirs.private_flag().is_some()
            || (theirs.label.is_some() && matches!(theirs.tail(), Tail::Comment(_)))
            || theirs.rolls.iter().any(|roll| has_own_rule(roll) || loses_alias(roll))
    }

    /// Whether an item that has no reading here is likely to be Dice Maiden's.
    fn is_likely(&self, theirs: &MaidenItem) -> bool {
        let has_spaced_repeats = theirs.repeats.is_some_and(|repeats| !repeats.is_marked);
        let is_theirs = |roll: &MaidenRoll| match own_alias(roll) {
            // A game's name alone has lost its arguments.
            Some(alias) => alias.contains(char::is_whitespace) || !self.starts_with_game(alias),
            None => !theirs.flags.is_empty() || (has_spaced_repeats && roll.alias.is_none()),
        };
        matches!(theirs.tail(), Tail::Comment(_)) || theirs.rolls.iter().any(is_theirs)
    }

    /// An error that offers the notation for `theirs`, to replace `ours` or the error for the item's leftover text.
    fn refusal(&self, theirs: &MaidenItem<'a>, ours: Option<&Error>) -> Option<Error> {
        let is_mended = ours.is_some_and(|error| error.rewrite().is_some() || error.is_limit());
        if !self.is_unmistakable(theirs) && (is_mended || !self.is_likely(theirs)) {
            return None;
        }
        let here = match self.spelling_here(theirs) {
            Ok(here) => here,
            Err(untranslatable) => return Some(untranslatable),
        };
        let whole = self.span_of(theirs.text);
        let hint = match theirs.private_flag() {
            Some(_) => message!("syntax-maiden-write-secret", here = &here),
            None => message!("syntax-maiden-write", here = &here),
        };
        // The search for a needed number looks for the unknown name.
        let kind = match ours.map(Error::kind) {
            Some(kind @ ErrorKind::UnknownName(_)) => kind.clone(),
            _ => ErrorKind::Mistake,
        };
        let error = Error::of_kind(kind, message!("syntax-maiden-spelling"));
        Some(error.at(whole).with_hint(hint).with_fixes([self.offer(whole, here)]))
    }

    /// The label of the item that was just read, as it stands in the line, unless a mark says that it is one.
    fn unmarked_label(&self, item: &Item) -> Option<&'a str> {
        let read = self.text[..self.position()].trim_end();
        let before = read.strip_suffix(item.label.as_deref()?)?;
        (!before.trim_end().ends_with(|c| self.marks_label(c))).then(|| &read[before.len()..])
    }

    /// Notes a label that starts with one of Dice Maiden's rules, after dice that its grammar does not cover.
    pub(super) fn note_rule_in_label(&mut self, item: &Item) {
        let Some(label) = self.unmarked_label(item) else { return };
        let in_dialect = self.dialect == Some(Dialect::Maiden);
        let modifiers = modifier_word(label).ok().and_then(|(_, (word, modifiers))| {
            let is_rule = modifiers.iter().any(|(_, modifier)| in_dialect || modifier.is_distinctive());
            ((is_rule && has_digit(word)) || label == "e").then_some(word)
        });
        let Some(rule) = modifiers.or_else(|| in_dialect.then(|| rule_at(label)).flatten()) else { return };
        self.notes.push(Note::unlikely(
            self.span_of(rule),
            explain!("note-maiden-rule-in-label"),
            [Alternative::new(message!("purpose-keep-as-label"), self.span_of(label), format!("# {label}"))],
        ));
    }
}
