//! Foundry's counts with no target, and its limits on rerolls and explosions.

use nom::Parser as _;

use super::dialects::lowest_face;
use super::modifiers::TermBuilder;
use super::spelling::Suffix;
use super::{Parsed, Parser, lex};
use crate::notation::ast::{Expr, Kind};
use crate::notation::note::explain;
use crate::notation::{
    Alternative, Comparison, Edit, End, Error, Faces, Modifier, Note, Predicate, Ration, Rewrite, Selection,
    Span,
};
use crate::wording::message;

const LARGEST_RATION: u8 = 100;

impl Parser<'_> {
    /// Reads what follows `letters`, if it is in one of Foundry's own forms.
    pub(super) fn foundry_modifier(
        &mut self,
        term: &mut TermBuilder,
        spelt: Suffix,
        letters: Span,
        after_space: bool,
    ) -> Parsed<bool> {
        let rolls_again = matches!(
            spelt,
            Suffix::ExplodeOnFace | Suffix::Explode(_) | Suffix::BareReroll | Suffix::Reroll { .. }
        );
        if rolls_again && term.hit.is_some() {
            let explanation = explain!("note-foundry-rolls-after-count");
            self.notes.push(Note::reading(letters, explanation, []));
        }
        if spelt == Suffix::CountTest && term.steps.iter().any(|step| matches!(step, Modifier::Clamp(..))) {
            let explanation = explain!("note-foundry-counts-after-clamp");
            self.notes.push(Note::reading(letters, explanation, []));
        }
        if matches!(spelt, Suffix::Sort(_))
            && lex::folded(letters.of(self.text)) == "s"
            && lex::first(self.rest) == Some('f')
        {
            let explanation = explain!("note-foundry-sort-failures");
            self.notes.push(Note::reading(letters, explanation, []));
        }
        match spelt {
            // After a space, such letters are a label.
            _ if after_space && !self.rest.starts_with(lex::is_digit) => Ok(false),
            Suffix::CountTest | Suffix::CountFailures | Suffix::Deduction if self.has_target(term) => {
                Ok(false)
            }
            Suffix::CountTest | Suffix::CountFailures => {
                let is_failure = spelt == Suffix::CountFailures;
                let face = if is_failure { lowest_face(&term.base) } else { term.highest_face() };
                let Some(face) = face.filter(|_| term.hit.is_none()) else { return Ok(false) };
                term.hit =
                    Some(Predicate::Compare(Comparison::Equal, Expr::new(Kind::Number(face), letters)));
                term.counts_failures = is_failure;
                Ok(true)
            }
            Suffix::BareDrop if !self.amount_follows() && !self.rest.starts_with(char::is_alphabetic) => {
                term.steps.push(Modifier::Select(Selection::Drop(End::Lowest), self.selected(letters)?));
                Ok(true)
            }
            Suffix::Deduction => self.deduct_the_rest(term, letters),
            _ => self.rationed(term, letters),
        }
    }

    /// A minus sign is arithmetic, unless the die has negative faces.
    fn has_target(&self, term: &TermBuilder) -> bool {
        let ahead = self.ahead();
        let is_face =
            lex::signed_digits(ahead).is_ok() && lowest_face(&term.base).is_none_or(|face| face < 0);
        is_face || lex::sign(ahead).is_ok() || matches!(lex::first(ahead), Some('0'..='9' | '{' | '"'))
    }

    /// A bare `df` makes each failure count as −1: every miss of a `cs`, every die of a `cf`, or else each 1.
    fn deduct_the_rest(&mut self, term: &mut TermBuilder, letters: Span) -> Parsed<bool> {
        let miss = match term.hit.clone().filter(|_| term.miss.is_none()) {
            Some(failures) if term.counts_failures => {
                term.hit = Some(Predicate::Set(Vec::new()));
                failures
            }
            Some(Predicate::Compare(comparison, target)) => {
                self.note_other(
                    letters,
                    explain!("note-foundry-deducts-misses"),
                    message!("purpose-deduct-ones"),
                    "df1".into(),
                );
                Predicate::Compare(comparison.negated(), target)
            }
            Some(Predicate::Even) => Predicate::Odd,
            Some(Predicate::Odd) => Predicate::Even,
            Some(_) => return Ok(false),
            None => return self.deduct_ones(term, letters),
        };
        term.miss = Some((miss, letters));
        Ok(true)
    }

    fn deduct_ones(&self, term: &TermBuilder, letters: Span) -> Parsed<bool> {
        let Kind::Dice(dice) = &term.base.kind else { return Ok(false) };
        let is_alone = letters.start == term.base.span.end && !self.rest.starts_with(char::is_alphabetic);
        let (Some(Faces::Sides(sides @ 2..)), true) = (dice.plain_faces(), is_alone) else {
            return Ok(false);
        };
        let written = term.base.span.to(letters);
        let note = Note::reading(written, explain!("note-foundry-ones-negative"), []);
        let dice = format!("{}d{{-1,2..{sides}}}", dice.count.span.of(self.text));
        self.rewrite(Rewrite::of([Edit::new(written, dice)]).noting([note]))
    }

    /// The `2=8` of `x2=8`, where the first number is how many times in all.
    fn rationed(&mut self, term: &mut TermBuilder, letters: Span) -> Parsed<bool> {
        let Ok((rest, (most, comparison, target))) =
            (lex::digits, lex::dice_sign, lex::digits).parse(self.rest)
        else {
            return Ok(false);
        };
        let (rerolls, chains) = match lex::folded(letters.of(self.text)).as_str() {
            "r" => (true, false),
            "rr" => (true, true),
            "xo" => (false, false),
            "x" => (false, true),
            _ => return Ok(false),
        };
        self.rest = rest;
        let (written, number) = (self.since(letters.start), self.whole_number(most)?);
        let count = format!(
            "{}cs{}",
            &self.text[written.start..number.span.end],
            &self.text[number.span.end..written.end]
        );
        let count = Alternative::new(message!("purpose-face-and-count", face = most), written, count);
        let most = lex::folded(most).parse().ok().filter(|most| (1..=LARGEST_RATION).contains(most));
        let Some(most) = most else {
            let error = Error::limit(message!("syntax-foundry-limit-range")).at(written);
            return Err(self.with_readings(error, vec![count]));
        };
        if rerolls && !term.steps.is_empty() {
            let error = Error::new(message!("syntax-foundry-limit-too-late")).at(written);
            return Err(self.with_readings(error, vec![count]));
        }
        let usual_face = if rerolls { lowest_face(&term.base) } else { term.highest_face() };
        if number.plain() == usual_face && comparison != Comparison::Equal {
            let explanation = explain!("note-foundry-limit", most);
            self.notes.push(Note::reading(written, explanation, [count]));
        }
        let test = Predicate::Compare(comparison, self.whole_number(target)?);
        term.steps.push(Modifier::Rationed(Ration { most, rerolls, chains }, test));
        Ok(true)
    }
}
