//! `adv` and `dis`, alone and after a term.

use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::opt;

use super::{Parsed, Parser, lex};
use crate::notation::ast::{Dice, Die, Expr, Kind};
use crate::notation::note::explain;
use crate::notation::{Alternative, End, Error, Faces, Modifier, Modifiers, Note, Selection, Span};
use crate::wording::message;

#[derive(Clone, Copy, PartialEq)]
pub struct Advantage(End);

impl Advantage {
    pub fn named(word: &str) -> Option<Self> {
        match &*lex::folded(word) {
            "adv" | "advantage" => Some(Self(End::Highest)),
            "dis" | "disadv" | "disadvantage" => Some(Self(End::Lowest)),
            _ => None,
        }
    }

    pub fn starts(text: &str) -> bool {
        lex::word(text).is_ok_and(|(_, word)| Self::named(word).is_some())
    }

    pub fn helps(self) -> bool {
        self.0 == End::Highest
    }

    pub fn dice(self, span: Span) -> Dice {
        let number = |number| Expr::new(Kind::Number(number), span);
        let die = Die::Numbered(Faces::Sides(number(20)));
        let mut dice = Dice { count: number(1), die, modifiers: Modifiers::default() };
        self.apply(&mut dice);
        dice
    }

    /// What a pair of dice already has, if keeping one of them is all that is done.
    fn of(dice: &Dice) -> Option<Self> {
        match &dice.modifiers.steps[..] {
            [Modifier::Select(Selection::Keep(end), one)]
                if one.plain() == Some(1) && dice.modifiers.filters.is_empty() =>
            {
                Some(Self(*end))
            }
            _ => None,
        }
    }

    fn apply(self, dice: &mut Dice) {
        dice.count.kind = Kind::Number(2);
        let one = Expr::new(Kind::Number(1), dice.count.span);
        let place = matches!(dice.modifiers.steps.first(), Some(Modifier::Unique)).into();
        dice.modifiers.steps.insert(place, Modifier::Select(Selection::Keep(self.0), one));
        dice.modifiers.filters.iter_mut().for_each(|filter| filter.after += 1);
    }
}

impl Parser<'_> {
    /// A bracket, an argument or a side of `vs`. A word for advantage applies within one of these.
    pub(super) fn side(&mut self) -> Parsed<Expr> {
        let outer = std::mem::take(&mut self.advantages);
        self.side_start = self.position() + (self.rest.len() - self.ahead().len());
        let side = self.disjunction()?;
        self.words_after(&side)?;
        let words = std::mem::replace(&mut self.advantages, outer);
        if words.is_empty() { Ok(side) } else { self.with_advantages(side, &words) }
    }

    /// Each word takes the next `1d20`. Where there are too few of those, the words all go to one roll.
    fn with_advantages(&mut self, mut side: Expr, words: &[(Advantage, Span)]) -> Parsed<Expr> {
        let [(advantage, first), ..] = *words else { return Ok(side) };
        let (mut terms, mut calls) = (Vec::new(), Vec::new());
        gather(&mut side, &mut terms, &mut calls);
        let calls_macro = calls.iter().any(|name| self.calls_macro(name));
        let mut d20s: Vec<&mut Dice> = (terms.iter_mut().map(|(dice, _)| &mut **dice))
            .filter(|dice| dice.plain_faces() == Some(Faces::Sides(20)))
            .collect();
        let is_single = |dice: &&mut &mut Dice| dice.count.plain() == Some(1);
        let singles = d20s.iter_mut().filter(is_single).count();
        let cancels = singles < words.len() && words.iter().any(|(other, _)| *other != advantage);
        if cancels && (singles > 0 || calls_macro) {
            self.note_cancelled(first);
            return Ok(side);
        }
        if singles > 0 {
            for (dice, (advantage, _)) in d20s.iter_mut().filter(is_single).zip(words) {
                advantage.apply(dice);
                self.order_steps(&mut dice.modifiers.steps);
            }
            return Ok(side);
        }
        if let [dice] = &mut d20s[..]
            && dice.count.plain() == Some(2)
        {
            match Advantage::of(dice) {
                None if dice.modifiers.is_empty() && !cancels => advantage.apply(dice),
                Some(own) if own == advantage && !cancels => {}
                None if !dice.modifiers.is_empty() => return Err(self.no_d20(&terms, advantage, first)),
                _ => {
                    dice.count.kind = Kind::Number(1);
                    dice.modifiers.steps.clear();
                    self.note_cancelled(first);
                }
            }
            return Ok(side);
        }
        if !calls_macro {
            return Err(self.no_d20(&terms, advantage, first));
        }
        Ok(self.expr_since(side.span.start, Kind::Favoured(advantage.0, Box::new(side))))
    }

    fn note_cancelled(&mut self, word: Span) {
        let explanation = explain!("note-advantage-cancels");
        self.notes.push(Note::reading(word, explanation, []));
    }

    fn no_d20(&self, terms: &[(&mut Dice, Span)], advantage: Advantage, word: Span) -> Error {
        let error = Error::new(message!("syntax-needs-d20", word = word.of(self.text))).at(word);
        if self.last_game.is_some() {
            return error.with_hint(message!("syntax-game-advantage"));
        }
        let before = self.text[..word.start].trim_end();
        let with = before
            .len()
            .checked_sub(4)
            .filter(|at| before.get(*at..).is_some_and(|last| lex::folded(last) == "with"));
        let end = with.map_or(before, |at| before[..at].trim_end()).len();
        let Some((dice, span)) = terms.first().filter(|(_, span)| span.start < end) else {
            return error.with_hint(message!("syntax-other-dice-advantage"));
        };
        let (keep, choose, better_roll, extra_die) = match advantage.0 {
            End::Highest => {
                ("kh", "max", message!("purpose-take-higher"), message!("purpose-add-die-drop-lowest"))
            }
            End::Lowest => {
                ("kl", "min", message!("purpose-take-lower"), message!("purpose-add-die-drop-highest"))
            }
        };
        let (text, after) = self.text[span.start..end].split_at(span.end.min(end) - span.start);
        let whole = Span::new(span.start, word.end);
        let twice = Alternative::new(better_roll, whole, format!("{choose}({text}, {text}){after}"));
        let die = text.get(dice.count.span.end - span.start..).filter(|_| dice.modifiers.is_empty());
        let readings = match dice.count.plain().zip(die) {
            Some((1, die)) => vec![Alternative { spelling: format!("2{die}{keep}1{after}"), ..twice }],
            Some((count @ 2..1_000, die)) => {
                let spelling = format!("{}{die}{keep}{count}{after}", count + 1);
                vec![twice, Alternative::new(extra_die, whole, spelling)]
            }
            _ => vec![twice],
        };
        self.with_readings(error, readings)
    }

    pub(super) fn takes_advantage(&mut self) -> bool {
        let with = opt((alt((lex::keyword("with"), lex::symbol("w/"), lex::keyword("w"))), lex::spaces));
        let Ok((rest, (_, word))) = (with, lex::word).parse(self.ahead()) else { return false };
        let Some(advantage) = Advantage::named(word) else { return false };
        self.advantages.push((advantage, self.span_of(word)));
        self.rest = rest;
        true
    }
}

/// Lists the dice that are written in an expression, each with its span, and the names that it calls.
fn gather<'e>(expr: &'e mut Expr, terms: &mut Vec<(&'e mut Dice, Span)>, calls: &mut Vec<&'e str>) {
    let parts: Vec<&mut Expr> = match &mut expr.kind {
        Kind::Dice(dice) => return terms.push((dice, expr.span)),
        Kind::Modified(inner, _)
        | Kind::Tagged(inner, _)
        | Kind::Field(inner, _)
        | Kind::Bracket(inner)
        | Kind::Negate(inner)
        | Kind::Not(inner)
        | Kind::In(inner, _)
        | Kind::Favoured(_, inner)
        | Kind::Filter(_, inner, _) => vec![inner],
        Kind::Binary(_, left, right) => vec![left, right],
        Kind::Group(entries) | Kind::Builtin(_, entries) => entries.iter_mut().collect(),
        Kind::Call(name, arguments) => {
            calls.push(name);
            arguments.iter_mut().map(|argument| &mut argument.value).collect()
        }
        Kind::If { condition, then, otherwise } => vec![condition, then, otherwise],
        Kind::Let(definitions, body) => {
            definitions.iter_mut().map(|definition| &mut definition.value).chain([&mut **body]).collect()
        }
        Kind::Each(each) => vec![&mut each.over.first, &mut each.body],
        Kind::Lookup(lookup) => {
            let values = lookup.entries.iter_mut().map(|entry| &mut entry.value);
            std::iter::once(&mut lookup.value).chain(values).chain(&mut lookup.otherwise).collect()
        }
        Kind::Deck(_)
        | Kind::Choose(..)
        | Kind::Number(_)
        | Kind::Decimal { .. }
        | Kind::Truth(_)
        | Kind::Text(_)
        | Kind::Name(_)
        | Kind::Loop(_) => return,
    };
    for part in parts {
        gather(part, terms, calls);
    }
}
