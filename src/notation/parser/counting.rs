//! The rule that tells `5d10>=6`, which counts dice, from `2d6>=7`, which compares their total.

use nom::Parser as _;
use nom::combinator::not;

use super::modifiers::TermBuilder;
use super::{Parsed, Parser, advantage::Advantage, lex};
use crate::notation::ast::{Deck, Die, Expr, Kind};
use crate::notation::note::{counting, detached};
use crate::notation::{
    Card, Comparison, Dialect, Error, FaceSet, Faces, Function, Modifier, Note, Predicate, Run, Span,
    Touching,
};
use crate::wording::message;

/// What the values in a pool are known to be from how it is written.
enum PoolValues {
    Faces(Vec<FaceSet>),
    ComputedFaces,
    /// Fate or symbol dice, which are never counted without `cs`.
    Uncountable,
    /// Totals and the like, of which any target is a fair question.
    Anything,
}

/// A comparison that may belong to the dice before it.
struct Candidate<'a> {
    test: Predicate<Expr>,
    span: Span,
    rest: &'a str,
}

enum SignMeaning<'a> {
    Total,
    /// Some faces meet the target and some do not.
    Divides(Candidate<'a>),
    /// Whether they do cannot be seen from the text.
    Unknowable {
        comparison: Span,
        sign: Span,
    },
}

impl<'a> Parser<'a> {
    /// Takes a comparison that directly follows an explosion mark as its test, if the rule says so.
    pub(super) fn explosion_comparison(&mut self, term: &TermBuilder) -> Parsed<Option<Predicate<Expr>>> {
        if self.dialect == Some(Dialect::Avrae) {
            return Ok(None);
        }
        let dice = self.since(term.base.span.start);
        match self.judge(term, self.rest)? {
            SignMeaning::Total => Ok(None),
            SignMeaning::Unknowable { comparison, sign } => {
                Err(self.unknowable(dice, comparison, sign, Some(term)))
            }
            SignMeaning::Divides(candidate) => {
                self.rest = candidate.rest;
                self.notes.push(Note::ExplodedOn { dice, comparison: candidate.span });
                Ok(Some(candidate.test))
            }
        }
    }

    /// Takes a comparison that touches the pool as its count, if the rule says so.
    pub(super) fn counting_comparison(&mut self, term: &mut TermBuilder) -> Parsed<bool> {
        if term.hit.is_some() || self.dialect == Some(Dialect::Avrae) {
            return Ok(false);
        }
        let dice = self.since(term.base.span.start);
        match self.judge(term, self.rest)? {
            SignMeaning::Unknowable { comparison, sign } if !term.is_single_die() => {
                Err(self.unknowable(dice, comparison, sign, None))
            }
            SignMeaning::Divides(candidate)
                if !term.is_single_die() || self.modifier_at(term, candidate.rest) =>
            {
                self.rest = candidate.rest;
                term.hit = Some(candidate.test);
                term.counted_by = Some(candidate.span);
                Ok(true)
            }
            _ => Ok(false),
        }
    }

    /// Notes how the comparison in or after a finished term was read, where it could be read two ways.
    pub(super) fn note_reading(&mut self, term: &TermBuilder) -> Parsed<()> {
        let whole = self.since(term.base.span.start);
        let explodes = term.steps.iter().any(|step| matches!(step, Modifier::Explode { .. }));
        if let Some(comparison) = term.counted_by {
            // With a `ds`, or an `f` before it, a comparison can only be a count.
            let forced = term.double.is_some()
                || term.miss.as_ref().is_some_and(|(_, miss)| miss.start < comparison.start);
            if !forced && (!term.is_single_die() || explodes) {
                let dice = Span::new(whole.start, comparison.start);
                self.notes.push(Note::Counted { dice, comparison, term: whole });
            }
            return Ok(());
        }
        let if_touching = term.if_touching;
        if term.hit.is_none()
            && (if_touching != Touching::Counts || !term.is_single_die())
            && let SignMeaning::Divides(candidate) = self.judge(term, self.ahead())?
        {
            self.notes.push(Note::Totalled { dice: whole, comparison: candidate.span, if_touching });
        } else {
            self.note_roll20_reading(term);
        }
        Ok(())
    }

    fn judge(&self, term: &TermBuilder, text: &'a str) -> Parsed<SignMeaning<'a>> {
        let Ok((after_sign, comparison)) = lex::dice_sign(text) else { return Ok(SignMeaning::Total) };
        let comparison = self.on_dice(comparison);
        let sign = self.span_of(&text[..text.len() - after_sign.len()]);
        let target = lex::after_spaces(after_sign);
        let values = values_of(&term.base);
        if matches!(values, PoolValues::Uncountable) || self.is_dice_target(target) {
            return Ok(SignMeaning::Total);
        }
        let plain = (lex::signed_digits, not(lex::decimal)).parse(target);
        let Ok((rest, (digits, ()))) = plain else {
            let computed = self.starts_value(target) || lex::word(target).is_ok();
            let comparison = sign.to(self.span_of(computed_target(target)));
            return Ok(if computed {
                SignMeaning::Unknowable { comparison, sign }
            } else {
                SignMeaning::Total
            });
        };
        let number = self.whole_number(digits)?;
        let span = sign.to(number.span);
        let divides = match &values {
            PoolValues::ComputedFaces => return Ok(SignMeaning::Unknowable { comparison: span, sign }),
            PoolValues::Faces(dice) => divides(dice, comparison, number.plain().unwrap_or(0)),
            PoolValues::Anything | PoolValues::Uncountable => true,
        };
        let candidate = Candidate { test: Predicate::Compare(comparison, number), span, rest };
        Ok(if divides { SignMeaning::Divides(candidate) } else { SignMeaning::Total })
    }

    fn is_dice_target(&self, target: &str) -> bool {
        if self.is_deduction(target) {
            return false;
        }
        let inside =
            target.trim_start_matches(|c: char| c.is_whitespace() || matches!(lex::fold(c), '(' | '[' | '-'));
        let advantage = lex::word(inside).is_ok_and(|(_, word)| {
            let name = lex::folded(word);
            Advantage::named(&name).is_some() && self.binding(&name).is_none()
        });
        let bracketed = computed_target(target);
        let computed_count = matches!(lex::first(target), Some('(' | '['))
            && lex::die_mark(&target[bracketed.len()..]).is_ok();
        advantage || computed_count || lex::first(inside) == Some('{') || self.starts_dice(inside)
    }

    /// `exploding` is the term, if the comparison directly follows its explosion mark.
    fn unknowable(&self, dice: Span, comparison: Span, sign: Span, exploding: Option<&TermBuilder>) -> Error {
        let whole = dice.to(comparison);
        let (dice, sign) = (dice.of(self.text), sign.of(self.text));
        let target = comparison.of(self.text)[sign.len()..].trim_start();
        let sign = detached(self.dialect, sign);
        let count = counting(self.dialect, dice, &format!("{sign}{target}"));
        let total = format!("{dice} {sign} {target}");
        let mut hint = message!("syntax-count-or-total-hint", count = &count, total = &total);
        let faces = exploding.and_then(|term| {
            let (lowest, highest) = term.faces().map(|faces| (faces.lowest(), faces.highest()))?;
            Some(match super::comparison(sign)? {
                Comparison::AtLeast => format!("{dice}{{{target}..{highest}}}"),
                Comparison::Greater => format!("{dice}{{{target}+1..{highest}}}"),
                Comparison::AtMost => format!("{dice}{{{lowest}..{target}}}"),
                Comparison::Less => format!("{dice}{{{lowest}..{target}-1}}"),
                Comparison::Equal => format!("{dice}{{{target}}}"),
                Comparison::Unequal => return None,
            })
        });
        if let Some(faces) = &faces {
            hint = hint.followed_by(message!("syntax-list-exploding-faces", faces));
        }
        let fixes = [count, total].into_iter().chain(faces).map(|fix| self.offer(whole, fix));
        Error::new(message!("syntax-count-or-total")).at(comparison).with_hint(hint).with_fixes(fixes)
    }
}

/// The name, call or bracket that `text` starts with.
fn computed_target(text: &str) -> &str {
    let mut depth = 0;
    for (index, character) in text.char_indices() {
        match lex::fold(character) {
            '(' => depth += 1,
            '[' if index == 0 || depth > 0 => depth += 1,
            ')' | ']' if depth == 1 => return &text[..index + character.len_utf8()],
            ')' | ']' if depth > 1 => depth -= 1,
            '-' if index == 0 => {}
            _ if depth == 0 && !lex::is_word_character(character) => return &text[..index],
            _ => {}
        }
    }
    text
}

fn divides(dice: &[FaceSet], comparison: Comparison, target: i64) -> bool {
    let test = Predicate::Compare(comparison, target);
    dice.iter().any(|faces| faces.any_meets(&test)) && !dice.iter().all(|faces| faces.all_meet(&test))
}

fn values_of(pool: &Expr) -> PoolValues {
    match &pool.bare().kind {
        Kind::Dice(dice) => values_on(&dice.die),
        Kind::Builtin(Function::Draw, arguments) => arguments.last().map_or(PoolValues::Anything, values_of),
        Kind::Deck(deck) => match &**deck {
            Deck::Like(die) => values_on(die),
            Deck::Shared => PoolValues::Anything,
            Deck::Playing { has_jokers } => {
                let (first, last) = Card::numbers(*has_jokers).into_inner();
                values_among(&Faces::Listed(vec![Run { first, last: Some(last) }]))
            }
        },
        Kind::Group(entries) if entries.len() == 1 => joined(entries[0].addends(), false),
        Kind::Group(entries) => joined(entries, true),
        Kind::Builtin(Function::Pool, pools) => joined(pools, false),
        Kind::Builtin(Function::Repeat, arguments) => joined(arguments.last(), true),
        _ => PoolValues::Anything,
    }
}

fn values_on(die: &Die) -> PoolValues {
    match die {
        Die::Symbols(_) | Die::RareFate | Die::Numbered(Faces::Fate) => PoolValues::Uncountable,
        _ => die.plain_faces().as_ref().map_or(PoolValues::ComputedFaces, values_among),
    }
}

fn values_among(faces: &Faces<i64>) -> PoolValues {
    FaceSet::new(faces).map_or(PoolValues::Uncountable, |set| PoolValues::Faces(vec![set]))
}

/// The values of a pool made of `parts`, each of which is either `totalled` to one value or gives its dice.
fn joined<'e>(parts: impl IntoIterator<Item = &'e Expr>, totalled: bool) -> PoolValues {
    let mut all = Vec::new();
    let mut obstacle = None;
    for part in parts {
        let Kind::Dice(dice) = &part.bare().kind else { return PoolValues::Anything };
        let steps = &dice.modifiers.steps;
        let compounds =
            steps.iter().any(|step| matches!(step, Modifier::Explode { how, .. } if how.compounds()));
        let single = super::size::dice_left(dice.count.plain(), steps) == Some(1);
        if compounds || dice.modifiers.count.is_some() || (totalled && !single) {
            return PoolValues::Anything;
        }
        match values_of(part) {
            PoolValues::Faces(faces) => all.extend(faces),
            other => obstacle = Some(other),
        }
    }
    obstacle.unwrap_or(PoolValues::Faces(all))
}
