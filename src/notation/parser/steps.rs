//! Keeps, rerolls, explosions and clamps, with the mistakes that can be seen in their spelling.

use super::modifiers::TermBuilder;
use super::spelling::{Suffix, spelling};
use super::{Parsed, Parser, lex};
use crate::notation::ast::{Expr, Kind};
use crate::notation::note::explain;
use crate::notation::{
    Alternative, Comparison, Dialect, Edit, End, Error, Explosion, Modifier, Note, Predicate, Rewrite,
    Selection, Span,
};
use crate::wording::{Message, message};

impl Parser<'_> {
    /// What follows a modifier's `letters`, or `None` if something that it needs is missing.
    pub(super) fn step_modifier(
        &mut self,
        term: &TermBuilder,
        spelt: Suffix,
        letters: Span,
        after_space: bool,
    ) -> Parsed<Option<Modifier<Expr>>> {
        Ok(match spelt {
            Suffix::Select(selection) => Some(Modifier::Select(selection, self.selected(letters)?)),
            Suffix::Middle if after_space && !self.amount_follows() => None,
            Suffix::Middle => Some(Modifier::Select(Selection::Middle, self.selected(letters)?)),
            Suffix::Implode => {
                let test = self.optional_test()?;
                // People type `im hiding` as a label.
                let is_word =
                    after_space && test.is_none() && self.ahead().starts_with(char::is_alphanumeric);
                (!is_word).then_some(Modifier::Explode { how: Explosion::Implode, test })
            }
            Suffix::BareDrop => self.bare_drop(term, letters, after_space)?,
            Suffix::Clamp(bound) => match self.touching(lex::signed_digits) {
                Some(digits) => Some(Modifier::Clamp(bound, self.whole_number(digits)?)),
                None => self.amount()?.map(|limit| Modifier::Clamp(bound, limit)),
            },
            Suffix::Reroll { endless } => Some(Modifier::Reroll { endless, test: self.optional_test()? }),
            Suffix::RerollOnceUpTo if self.amount_follows() => self.amount()?.map(|limit| Modifier::Reroll {
                endless: false,
                test: Some(Predicate::Compare(Comparison::AtMost, limit)),
            }),
            Suffix::BareReroll | Suffix::RerollOnceUpTo => {
                let test = self.optional_test()?;
                self.notes
                    .push(Note::RerolledOnce { letter: letters, term: self.since(term.base.span.start) });
                Some(Modifier::Reroll { endless: false, test })
            }
            Suffix::RerollUpTo => self.amount()?.map(|limit| Modifier::Reroll {
                endless: true,
                test: Some(Predicate::Compare(Comparison::AtMost, limit)),
            }),
            Suffix::ExplodeOn => {
                Some(Modifier::Explode { how: Explosion::Endless, test: self.optional_test()? })
            }
            Suffix::ExplodeOnFace if lex::digits(self.rest).is_ok() => {
                let step = self.explosion(term, Explosion::Endless)?;
                if after_space {
                    self.note_not_multiplied(term, letters);
                }
                Some(step)
            }
            Suffix::ExplodeFrom(how) => {
                let test = self.amount()?.map(|limit| Predicate::Compare(Comparison::AtLeast, limit));
                Some(Modifier::Explode { how, test })
            }
            Suffix::Explode(how @ Explosion::Single) => {
                self.optional_test()?.map(|test| Modifier::Explode { how, test: Some(test) })
            }
            Suffix::BareX | Suffix::ExplodeOnFace | Suffix::BareE
                if lex::digits(lex::after_spaces(self.rest)).is_ok() =>
            {
                Some(self.numbered_explosion(term, spelt, letters)?)
            }
            Suffix::BareX | Suffix::ExplodeOnFace => Some(self.explosion(term, Explosion::Endless)?),
            Suffix::Explode(how) => Some(self.explosion(term, how)?),
            _ => None,
        })
    }

    /// Takes a `u`, which is a modifier only where it touches its dice, so that `1d20 U2` keeps its label.
    pub(super) fn unique(&mut self, term: &mut TermBuilder) -> Parsed<bool> {
        let start = self.position();
        let Ok((rest, ())) = lex::symbol("u")(self.rest) else { return Ok(false) };
        let is_apart = self.text[term.base.span.end..start].contains(char::is_whitespace);
        if is_apart || (rest.starts_with(char::is_alphabetic) && spelling(self.dialect, rest).is_err()) {
            return Ok(false);
        }
        self.rest = rest;
        let (letter, dice) = (self.since(start), term.base.span);
        if !matches!(term.base.kind, Kind::Dice(_)) {
            return Err(Error::new(message!("syntax-unique-on-group"))
                .at(letter)
                .with_hint(message!("syntax-unique-on-group-hint")));
        }
        if self.dialect == Some(Dialect::Roll20) && lex::dice_sign(rest).is_ok() {
            return Err(Error::new(message!("syntax-unique-with-test"))
                .at(letter)
                .with_hint(message!("syntax-unique-with-test-hint")));
        }
        if term.steps.iter().any(Modifier::rolls_again) || !term.filters.is_empty() {
            let others = &self.text[dice.end..start];
            let first = format!("{}u{others}", dice.of(self.text));
            return Err(Error::new(message!("syntax-unique-too-late"))
                .at(letter)
                .with_hint(message!("syntax-write", notation = &first))
                .with_fixes([self.offer(dice.to(letter), first)]));
        }
        if !term.steps.is_empty() && start > dice.end {
            return self.rewrite(Rewrite::of([Edit::insert(dice.end, "u"), Edit::new(letter, "")]));
        }
        term.steps.insert(0, Modifier::Unique);
        Ok(true)
    }

    fn note_not_multiplied(&mut self, term: &TermBuilder, letter: Span) {
        let written = self.since(term.base.span.start);
        let Some(repeats) = self.as_repeats(letter.start) else {
            return self.notes.push(Note::NotMultiplied { letter, term: written });
        };
        let (pool, number) = (&self.text[written.start..letter.start], &self.text[letter.end..written.end]);
        let others = vec![
            repeats,
            Alternative::new(message!("purpose-multiply"), written, format!("{pool}*{number}")),
        ];
        self.notes.push(Note::reading(written, explain!("note-explodes"), others));
    }

    pub(super) fn selected(&mut self, letters: Span) -> Parsed<Expr> {
        if let Ok((_, digits)) = lex::signed_digits(self.rest)
            && lex::digits(digits).is_err()
        {
            let letters_text = letters.of(self.text);
            let (written, fix) = (letters.to(self.span_of(digits)), format!("{letters_text}1{digits}"));
            return Err(Error::new(message!(
                "syntax-two-readings",
                written = format!("{letters_text}{digits}")
            ))
            .at(written)
            .with_hint(message!("syntax-subtract-afterwards", fix = &fix))
            .with_fixes([self.offer(written, fix)]));
        }
        if let Ok((_, word)) = lex::word(self.ahead())
            && self.is_bound(word)
        {
            return Err(Error::new(message!("syntax-name-becomes-label", word))
                .at(self.span_of(word))
                .with_hint(message!("syntax-name-becomes-label-hint", letters = letters.of(self.text), word))
                .with_fixes([format!("({word})"), format!(" # {word}")].map(|after| {
                    self.offer(letters.to(self.span_of(word)), format!("{}{after}", letters.of(self.text)))
                })));
        }
        Ok(self.amount()?.unwrap_or(Expr::new(Kind::Number(1), letters)))
    }

    fn bare_drop(
        &mut self,
        term: &TermBuilder,
        letter: Span,
        after_space: bool,
    ) -> Parsed<Option<Modifier<Expr>>> {
        let Some(number) = self.amount()? else { return Ok(None) };
        let all = |dropped| term.dice_left().is_some_and(|left| dropped >= left);
        if number.plain().is_some_and(|dropped| all(dropped) || (after_space && dropped >= 4)) {
            let (pool, number) =
                (self.text[term.base.span.start..letter.start].trim_end(), number.span.of(self.text));
            let fixes = [format!("{pool} + d{number}"), format!("{pool}dl{number}")];
            return Err(Error::new(message!("syntax-drops-too-many", number))
                .at(self.since(letter.start))
                .with_hint(message!("syntax-drops-too-many-hint", pool, number))
                .with_fixes(fixes.map(|fix| self.offer(self.since(term.base.span.start), fix))));
        }
        Ok(Some(Modifier::Select(Selection::Drop(End::Lowest), number)))
    }

    fn explosion(&mut self, term: &TermBuilder, how: Explosion) -> Parsed<Modifier<Expr>> {
        let test = match self.unsigned_test()? {
            Some(test) => Some(test),
            None => self.explosion_comparison(term)?,
        };

        Ok(Modifier::Explode { how, test })
    }

    /// `x6` and `e6`, which mean the same everywhere only on the highest face.
    fn numbered_explosion(
        &mut self,
        term: &TermBuilder,
        spelt: Suffix,
        letter: Span,
    ) -> Parsed<Modifier<Expr>> {
        let touches = lex::digits(self.rest).is_ok();
        let digits = self.take(lex::digits).unwrap_or_default();
        let face = self.whole_number(digits)?;
        let whole = self.since(term.base.span.start);
        if touches && face.plain() == term.highest_face() {
            match spelt {
                Suffix::BareX => self.note_not_multiplied(term, letter),
                _ => self.notes.push(Note::ExplodedEndlessly { letter, term: whole }),
            }
            return Ok(Modifier::Explode { how: Explosion::Endless, test: None });
        }
        let pool = self.text[whole.start..letter.start].trim_end();
        let number = face.plain().unwrap_or(0);
        let has_face =
            term.faces().is_none_or(|faces| faces.any_meets(&Predicate::Compare(Comparison::Equal, number)));
        let other =
            |purpose: Message, mark: &str| Alternative::new(purpose, whole, format!("{pool}{mark}{digits}"));
        let readings: Vec<Alternative> = match spelt {
            Suffix::BareE => vec![
                other(message!("purpose-explode-endlessly", face = digits), "!"),
                other(message!("purpose-explode-once-from", face = digits), "!o>="),
            ],
            _ => {
                let explosion = has_face.then(|| other(message!("purpose-explode"), "!"));
                self.as_repeats(letter.start)
                    .into_iter()
                    .chain([other(message!("purpose-multiply"), "*")])
                    .chain(explosion)
                    .collect()
            }
        };
        let written = self.since(letter.start);
        let fault = match readings.len() > 1 {
            true => message!("syntax-several-readings", written = written.of(self.text)),
            false => message!("syntax-no-exploding-face", written = written.of(self.text)),
        };
        Err(self.with_readings(Error::new(fault).at(written), readings))
    }
}
