//! The other side of a call's `vs`, where it leaves out the game's name: `pendragon 15 vs 12`, `sr5 12 vs 9 dice`.

use super::after_versus;
use super::lex::{self, up_to};
use super::nicknames::Nicknamed;
use super::reading::{CallReading, Naming};
use crate::notation::lexicon::Lexicon;
use crate::notation::note::explain;
use crate::notation::parser::global_call::bare_number;
use crate::notation::parser::words::lex::starts_plural_noun;
use crate::notation::parser::{Mode, Parsed, Parser, lex as notation};
use crate::notation::{Edit, Note, Rewrite, Span};
use crate::wording::message;

/// A greater number before a noun is more likely a skill than a number of foes.
pub const MOST_FOES: i64 = 10;

/// A number after `vs`, read as the skill of a second call.
pub struct OpposedSkill<'a> {
    number: &'a str,
    /// The words after the number, if they are a label.
    label: Option<&'a str>,
    rewrite: Rewrite,
}

fn is_few(number: &str) -> bool {
    lex::number(number).is_ok_and(|(_, number)| number <= MOST_FOES)
}

impl<'a> Parser<'a> {
    /// Writes the call, and any skill that it is rolled against.
    pub(super) fn with_opponent(
        &self,
        lexicon: &'a Lexicon,
        reading: &CallReading<'a>,
        name: &str,
        start: usize,
    ) -> Parsed<Rewrite> {
        let own = self.reader(lexicon).rewrite(reading, name, start);
        Ok(match self.against_skill(lexicon, reading, name)? {
            Some(skill) => self.skill_or_foes(own, skill, reading, name),
            None => own,
        })
    }

    /// For a call that is all notation.
    pub(super) fn opponent_of_plain_call(
        &mut self,
        lexicon: &'a Lexicon,
        reading: &CallReading<'a>,
        name: &str,
    ) -> Parsed<()> {
        let Some(opponent) = after_versus(reading.head.rest) else { return Ok(()) };
        if let Some(Nicknamed { game, written, .. }) = self.nickname(opponent) {
            return self.respell(self.span_of(written), game);
        }
        if bare_number(opponent).is_err() {
            return Ok(());
        }
        if let Some(skill) = self.against_skill(lexicon, reading, name)? {
            // Scripts may rely on `coc 60 vs 45`.
            if self.is_new_name(name) {
                return self.rewrite(self.skill_or_foes(Rewrite::default(), skill, reading, name));
            }
            let other = self.alternative(message!("purpose-roll-against"), &skill.rewrite.edits);
            self.notes.push(Note::unlikely(
                self.span_of(skill.number),
                explain!("note-fixed-target"),
                [other],
            ));
        }
        if !lexicon.starts_with_pool() {
            return Ok(());
        }
        // `sr5 12 vs 9 dice`, `v5 7 against 5 h1`
        match self.read_words(lexicon, opponent, Naming::Unnamed)? {
            Some(other) if !other.head.is_plain && other.is_firm() => {
                let note = self.keep_as_label(lexicon, &other, name, self.span_of(opponent).start)?;
                self.rewrite(self.opposing(lexicon, reading.head.rest, &other, name, opponent).noting(note))
            }
            _ => Ok(()),
        }
    }

    /// Makes the 45 of `coc 60 vs 45` a call, where the notation would set a level of success against it.
    pub(super) fn against_skill(
        &self,
        lexicon: &'a Lexicon,
        reading: &CallReading<'a>,
        name: &str,
    ) -> Parsed<Option<OpposedSkill<'a>>> {
        let opponent = after_versus(reading.rest).filter(|_| lexicon.starts_with_skill());
        let Some((opponent, (_, number))) = opponent.and_then(|text| Some((text, bare_number(text).ok()?)))
        else {
            return Ok(None);
        };
        let other = self.read_words(lexicon, opponent, Naming::Unnamed)?;
        let other =
            other.filter(|other| other.draft.is_in_range() && !lex::starts_arithmetic(other.head.rest));
        let Some(other) = other else { return Ok(None) };
        let reader = self.reader(lexicon);
        if reader.has_words(&other) || other.head.signed.is_some() {
            let rewrite = self.opposing(lexicon, reading.rest, &other, name, opponent);
            let words = notation::unmarked_item(&opponent[number.len()..]);
            let counts_foes = self.mode != Mode::Enclosed && is_few(number) && starts_plural_noun(words);
            return Ok(Some(OpposedSkill { number, label: counts_foes.then_some(words), rewrite }));
        }
        let numbers = up_to(opponent, other.head.rest);
        let rewrite = Rewrite::of([Edit::new(self.span_of(numbers), format!("{name} {numbers}"))]);
        let has_label = self.mode != Mode::Enclosed && reader.starts_label(other.head.rest);
        let label = has_label.then(|| notation::unmarked_item(other.head.rest));
        Ok(Some(OpposedSkill { number, label, rewrite }))
    }

    /// Adds the skill to the call's `own` rewrite. But the 2 of `vs 2 saxons` counts them, and stays in the label.
    fn skill_or_foes(
        &self,
        own: Rewrite,
        OpposedSkill { number, label, rewrite }: OpposedSkill<'a>,
        reading: &CallReading<'a>,
        name: &str,
    ) -> Rewrite {
        let opposed = [own.edits.clone(), rewrite.edits].concat();
        let Some(label) = label else { return Rewrite { edits: opposed, ..own }.noting(rewrite.notes) };
        let words = notation::unmarked_item(reading.head.rest).trim_start();
        let next = words.split_once(',').filter(|(_, next)| self.starts_dice(notation::after_spaces(next)));
        let whole = self.span_of(next.map_or(words, |(words, _)| words));
        let end = Edit::insert(whole.end, "");
        // After a `#`, a comma no longer starts the next roll.
        let parted = next.map_or(end.clone(), |_| Edit::new(Span::new(whole.end, whole.end + 1), ";"));
        let marked = [own.edits.clone(), vec![Edit::insert(whole.start, "# "), parted]].concat();
        let is_few = is_few(number);
        let is_plural = lex::has_plural_noun(label);
        if is_few && is_plural {
            let other = self.alternative(message!("purpose-roll-against"), &[opposed, vec![end]].concat());
            return Rewrite::of(marked).noting([Note::reading(whole, explain!("note-only-label"), [other])]);
        }
        let note = (is_few || is_plural).then(|| {
            let other = self.alternative(message!("purpose-keep-as-label"), &marked);
            Note::reading(self.span_of(number), explain!("note-roll-of-game", game = name), [other])
        });
        Rewrite { edits: opposed, ..own }.noting(note)
    }

    /// Makes `other`, which starts at `opponent`, a call. `versus` starts with the word that opposes it.
    pub(super) fn opposing(
        &self,
        lexicon: &'a Lexicon,
        versus: &'a str,
        other: &CallReading<'a>,
        name: &str,
        opponent: &'a str,
    ) -> Rewrite {
        let mut rewrite = self.reader(lexicon).rewrite(other, name, self.span_of(opponent).start);
        rewrite.edits.push(Edit::new(self.span_of(up_to(versus, opponent)), " vs "));
        rewrite
    }

    /// Whether the call that begins at `start` is one side of a `vs`.
    pub(super) fn is_opposed(&self, reading: &CallReading<'a>, start: usize) -> bool {
        let before = self.text[..start].trim_end();
        let word = &before[before.trim_end_matches(|c: char| c.is_alphabetic() || c == '.').len()..];
        let is_side = |text: &'a str| self.starts_value(text) || self.nickname(text).is_some();
        after_versus(word).is_some_and(str::is_empty)
            || [reading.head.rest, reading.rest].into_iter().filter_map(after_versus).any(is_side)
    }
}
