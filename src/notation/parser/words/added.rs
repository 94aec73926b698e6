//! Dice that follow a label's words with no sign: `d20+5 with d4 bless`, `2d6 slashing 1d6 fire`.

use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::{opt, recognize, value, verify};
use nom::multi::many_m_n;

use super::lex::{mentions, phrase};
use super::steps::spell;
use super::written_dice::{WrittenDice, check_and_target, is_arithmetic};
use crate::notation::ast::Expr;
use crate::notation::note::explain;
use crate::notation::parser::label::word_starts;
use crate::notation::parser::{Parsed, Parser, lex};
use crate::notation::{Edit, Note, Phrase, Rewrite, Span};
use crate::wording::message;

/// As in `bardic inspiration die`.
const MOST_NAME_WORDS: usize = 3;

/// A word that joins dice on, a name for them, and the dice.
pub struct Added<'a> {
    /// Whether that word is `with`, and not a mere `and`.
    is_with: bool,
    name: &'a str,
    /// From the dice to the end of the item.
    dice: &'a str,
}

impl Added<'_> {
    /// The sign of a spell that is named before its die or after it.
    fn spell(&self) -> Option<char> {
        word_starts(self.name)
            .chain(word_starts(self.dice).take(2))
            .find_map(|word| Some(spell(word).ok()?.1))
    }

    pub fn is_spell(&self) -> bool {
        self.spell().is_some()
    }
}

impl<'a> Parser<'a> {
    pub(super) fn added_dice(&self, text: &'a str) -> Option<Added<'a>> {
        let joint = alt((value(true, phrase(Phrase::Adding)), value(false, phrase(Phrase::And))));
        let word = verify(lex::word, |word: &str| self.is_unknown_word(word) && !self.starts_dice(word));
        let name = recognize(many_m_n(0, MOST_NAME_WORDS, (word, lex::spaces)));
        let (dice, (is_with, _, _, name)) =
            (joint, opt(phrase(Phrase::Article)), lex::spaces, name).parse(text).ok()?;
        self.starts_dice(dice).then(|| Added { is_with, name: name.trim_end(), dice: lex::item_text(dice) })
    }

    /// Joins on the dice at `text`, which come after the label's `words`, where it is plain how they belong.
    pub(super) fn more_dice(&self, text: &'a str, words: &'a str, expr: &Expr) -> Parsed<()> {
        let terms = WrittenDice::all_in(expr);
        if terms.is_empty() || terms.iter().any(|term| term.is_count()) {
            return Ok(());
        }
        let is_check = terms.iter().any(|term| term.sides() == Some(20));
        let is_damage = |words| mentions(words, Phrase::Damage) || mentions(words, Phrase::DamageType);
        let start = if words.is_empty() { self.position() } else { self.span_of(words).end };
        let joined = |dice: &str, joint: &str| Edit::new(Span::new(start, self.span_of(dice).start), joint);
        if self.starts_dice(text) && !words.is_empty() && !words.ends_with(|last: char| !last.is_alphabetic())
        {
            let dice = lex::item_text(text);
            return match (is_check, is_damage(words), is_damage(dice)) {
                (true, false, true) => self.rewrite(Rewrite::of([joined(dice, "; ")])),
                (false, _, true) if mentions(words, Phrase::DamageType) => {
                    self.rewrite(Rewrite::of([joined(dice, " + ")]))
                }
                _ => Ok(()),
            };
        }
        let Some(added) =
            self.added_dice(text).filter(|added| (added.is_with && words.is_empty()) || added.is_spell())
        else {
            return Ok(());
        };
        let Added { name, dice, .. } = added;
        if is_check && (is_damage(name) || is_damage(dice)) {
            return self.rewrite(Rewrite::of([joined(if name.is_empty() { dice } else { name }, "; ")]));
        }
        let check = check_and_target(expr).map(|(roll, _)| roll).filter(|_| added.is_spell());
        if !is_arithmetic(expr) && check.is_none() {
            return Ok(());
        }
        let term = &dice[..dice.find(|c: char| c.is_whitespace() || "+-,".contains(c)).unwrap_or(dice.len())];
        let with = |sign: char| {
            let tag = if name.is_empty() { String::new() } else { format!("[{name}]") };
            match check {
                Some(roll) => {
                    let removal = Edit::new(Span::new(start, self.span_of(term).end), "");
                    [Edit::insert(roll.span.end, format!(" {sign} {term}{tag}")), removal]
                }
                None => [joined(term, &format!(" {sign} ")), Edit::insert(self.span_of(term).end, tag)],
            }
        };
        let note = (!added.is_spell()).then(|| {
            Note::reading(
                self.span_of(term),
                explain!("note-added"),
                [self.alternative(message!("purpose-take-off"), &with('-'))],
            )
        });
        self.rewrite(Rewrite::of(with(added.spell().unwrap_or('+'))).noting(note))
    }
}
