//! The rules that only a dialect has. Which letters lead to them is in `spelling`.

use nom::Parser as _;
use nom::combinator::opt;

use super::modifiers::TermBuilder;
use super::{Mode, Parsed, Parser, lex};
use crate::notation::ast::{Die, Expr, Kind};
use crate::notation::{
    Comparison, Dialect, End, Error, FaceSet, Faces, Filter, Function, Modifier, Note, Predicate, Run,
    Selection, Span,
};
use crate::wording::message;

impl<'a> Parser<'a> {
    /// What a sign means in a test, or where it touches dice.
    pub(super) fn on_dice(&self, written: Comparison) -> Comparison {
        match (self.dialect, written) {
            (Some(Dialect::Roll20), Comparison::Less) => Comparison::AtMost,
            (Some(Dialect::Roll20), Comparison::Greater) => Comparison::AtLeast,
            _ => written,
        }
    }

    /// Roll20's players expect every `>` to include its target, so one about dice that does not is pointed out.
    pub(super) fn note_strictness(&mut self, comparison: Comparison, sign: Span, left: &Expr, right: &Expr) {
        if self.on_dice(comparison) != comparison && (shows_dice(left) || shows_dice(right)) {
            self.notes.push(Note::Strict { sign, whole: left.span.to(right.span) });
        }
    }

    /// Moves keeps and drops behind rerolls and explosions, in the dialects that work that way.
    pub(super) fn order_steps(&self, steps: &mut [Modifier<Expr>]) {
        if self.dialect.is_some_and(Dialect::keeps_last) && steps.iter().any(Modifier::rolls_again) {
            steps.sort_by_key(|step| matches!(step, Modifier::Select(..)));
        }
    }

    /// Roll20's `r`. Straight after another, it widens that one's test.
    pub(super) fn joining_reroll(&mut self, term: &mut TermBuilder, letter: Span) -> Parsed<()> {
        let test = self.optional_test()?;
        let adjacent = term.reroll_end.is_some_and(|end| self.text[end..letter.start].trim().is_empty());
        term.reroll_end = Some(self.position());
        let Some(Modifier::Reroll { test: earlier, .. }) = term.steps.last_mut().filter(|_| adjacent) else {
            term.steps.push(Modifier::Reroll { endless: true, test });
            return Ok(());
        };
        let [first, second] = [earlier.take(), test].map(|test| runs_of(test, &term.base, letter));
        let Some((first, second)) = first.zip(second) else {
            return Err(Error::new(message!("syntax-unjoinable-rerolls"))
                .at(self.since(letter.start))
                .with_hint(message!("syntax-unjoinable-rerolls-hint")));
        };
        *earlier = Some(Predicate::Set([first, second].concat()));
        Ok(())
    }

    /// Whether `target` is a number and Foundry's `df` with its test, which Fate dice could not be followed by.
    pub(super) fn is_deduction(&self, target: &str) -> bool {
        let rest = (lex::digits, lex::symbol("df")).parse(target).map_or("", |(rest, _)| rest);
        self.dialect == Some(Dialect::Foundry)
            && (lex::dice_sign(rest).is_ok() || matches!(lex::first(rest), Some('0'..='9' | '{')))
    }

    /// Avrae's `k` and `p`. With no test, `k` keeps the highest die, as it does everywhere.
    pub(super) fn filter(&mut self, term: &mut TermBuilder, wanted: bool, letter: Span) -> Parsed<bool> {
        if let Ok((_, digits)) = lex::signed_digits(self.rest)
            && lex::digits(digits).is_err()
        {
            let written = letter.of(self.text);
            return Err(Error::new(message!("syntax-two-readings", written = format!("{written}{digits}")))
                .at(letter.to(self.span_of(digits)))
                .with_hint(message!("syntax-face-or-subtract", letter = written, digits))
                .with_fixes(["=", "h1"].map(|between| {
                    self.offer(letter.to(self.span_of(digits)), format!("{written}{between}{digits}"))
                })));
        }
        let test = match self.amount()? {
            Some(face) => Some(Predicate::Compare(Comparison::Equal, face)),
            None if lex::signed_digits(self.ahead()).is_ok() => None,
            None => self.required_test()?,
        };
        match test {
            Some(test) => term.filters.push(Filter { after: term.steps.len(), wanted, test }),
            None if wanted => {
                term.steps.push(Modifier::Select(Selection::Keep(End::Highest), self.selected(letter)?))
            }
            None => return Ok(false),
        }
        Ok(true)
    }

    /// What follows a `(` at `start` in Avrae, where a comma makes it a group.
    pub(super) fn bracket_or_group(&mut self, start: usize) -> Parsed<Expr> {
        let (mut entries, commas) = self.nested(Mode::Enclosed, |parser| {
            let (mut entries, mut commas) = (vec![parser.block()?], false);
            while parser.takes(",") {
                commas = true;
                if lex::first(parser.ahead()) != Some(')') {
                    entries.push(parser.block()?);
                }
            }
            parser.close(")")?;
            Ok((entries, commas))
        })?;
        if !commas {
            let bracket = self.expr_since(start, Kind::Bracket(Box::new(entries.remove(0))));
            return self.perhaps_count(bracket);
        }
        if let [only] = &entries[..] {
            // `(3d6,)` holds one total, where `{3d6}` would hold three dice.
            let span = only.span;
            entries = vec![Expr::new(Kind::Builtin(Function::Sum, entries), span)];
        }
        let group = self.expr_since(start, Kind::Group(entries));
        self.modified(group)
    }

    /// The number of Dice Maiden's `6 4d6`, and what follows it.
    pub(super) fn spaced_repeats(&self) -> Option<(&'a str, &'a str)> {
        let (rest, (digits, gap)) = (lex::digits, lex::spaces).parse(self.rest).ok()?;
        let counted_dice = (lex::digits, opt(lex::spaces), lex::die_mark).parse(rest).is_ok();
        let follows = counted_dice
            || matches!(lex::first(rest), Some('(' | '{'))
            || (self.dialect == Some(Dialect::Maiden)
                && lex::word(rest).is_ok_and(|(after, word)| {
                    let name = lex::folded(word);
                    self.callee(&name).is_some() && self.starts_global_call(&name, after)
                }));
        (self.dialect == Some(Dialect::Maiden) && !gap.is_empty() && follows).then_some((rest, digits))
    }

    /// Whether `text`, which follows dice and a space, is Dice Maiden's `! text` and so no explosion.
    pub(super) fn starts_comment(&self, text: &'a str) -> bool {
        let Ok((rest, ((), gap))) = (lex::symbol("!"), lex::spaces).parse(text) else { return false };
        let compares = lex::sign(rest).is_ok_and(|(target, _)| self.starts_value(target));
        self.dialect == Some(Dialect::Maiden)
            && self.mode != Mode::Enclosed
            && !gap.is_empty()
            && rest.starts_with(|c| !lex::ends_item(c))
            && !compares
    }

    /// Whether a label that may hold anything starts with this character.
    pub(super) fn marks_label(&self, character: char) -> bool {
        lex::fold(character) == '#' || (self.dialect == Some(Dialect::Maiden) && lex::fold(character) == '!')
    }
}

/// The numbers that meet a reroll's test, or its die's lowest face for no test.
pub(super) fn runs_of(test: Option<Predicate<Expr>>, dice: &Expr, span: Span) -> Option<Vec<Run<Expr>>> {
    let number = |number| Expr::new(Kind::Number(number), span);
    let run = match test {
        None => Run { first: number(lowest_face(dice)?), last: None },
        Some(Predicate::Compare(Comparison::Equal, first)) => Run { first, last: None },
        Some(Predicate::Compare(Comparison::AtMost, last)) => {
            Run { first: number(-Run::OPEN), last: Some(last) }
        }
        Some(Predicate::Compare(Comparison::AtLeast, first)) => Run { first, last: Some(number(Run::OPEN)) },
        Some(Predicate::Compare(Comparison::Less, end)) => {
            Run { first: number(-Run::OPEN), last: Some(number(end.plain()?.checked_sub(1)?)) }
        }
        Some(Predicate::Compare(Comparison::Greater, end)) => {
            Run { first: number(end.plain()?.checked_add(1)?), last: Some(number(Run::OPEN)) }
        }
        Some(Predicate::Set(runs)) => return Some(runs),
        Some(_) => return None,
    };
    Some(vec![run])
}

pub(super) fn lowest_face(dice: &Expr) -> Option<i64> {
    let Kind::Dice(dice) = &dice.kind else { return None };
    match dice.die {
        Die::Numbered(Faces::Sides(_)) => Some(1),
        _ => Some(FaceSet::new(&dice.plain_faces()?).ok()?.lowest()),
    }
}

/// Whether dice are written in this arithmetic.
pub(super) fn shows_dice(mut expr: &Expr) -> bool {
    loop {
        expr = match &expr.bare().kind {
            Kind::Dice(_) | Kind::Group(_) | Kind::Modified(..) => return true,
            Kind::Binary(_, _, right) if shows_dice(right) => return true,
            Kind::Binary(_, inner, _) | Kind::Negate(inner) => inner,
            _ => return false,
        }
    }
}
