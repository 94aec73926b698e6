//! Roll20's comments, its bonus on each die of a group, and the signs that it reads in another way.

use std::convert::Infallible;

use nom::Parser as _;
use nom::branch::alt;
use nom::bytes::complete::take_until;
use nom::character::complete::satisfy;
use nom::combinator::recognize;

use super::dialects::shows_dice;
use super::modifiers::TermBuilder;
use super::size::written_size;
use super::{Mode, Parsed, Parser, lex};
use crate::notation::ast::{Expr, Kind, Operator};
use crate::notation::note::{counting, explain};
use crate::notation::{Count, Dialect, Modifier, Modifiers, Note, Predicate, Span, Touching};
use crate::wording::message;

impl Parser<'_> {
    /// Rewrites a comment after a term: as a label if it ends the item, and otherwise as a tag.
    pub(super) fn roll20_comment(&mut self, before: &Expr) -> Parsed<()> {
        if self.dialect != Some(Dialect::Roll20) {
            return Ok(());
        }
        let (ahead, is_in_item) = (self.ahead(), self.mode == Mode::Item);
        if let Ok((rest, ((), text, ()))) =
            (lex::symbol("/*"), take_until("*/"), lex::symbol("*/")).parse(ahead)
        {
            let is_gap =
                |c: char| c.is_whitespace() || lex::ends_item(c) || matches!(lex::fold(c), '[' | ']');
            let text = text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
            let is_last = is_in_item && lex::after_spaces(rest).chars().next().is_none_or(lex::ends_item);
            let comment = self.span_of(&ahead[..ahead.len() - rest.len()]);
            return self.respell(comment, if is_last { format!("# {text}") } else { format!("[{text}]") });
        }
        let Ok((rest, mark)) = recognize(lex::symbol("//")).parse(ahead) else { return Ok(()) };
        let (mark, text) = (self.span_of(mark), lex::after_spaces(rest));
        let is_word =
            (lex::digits, satisfy(char::is_alphabetic)).parse(text).is_ok() && !self.starts_dice(text);
        if is_in_item && (is_word || !self.starts_value(text)) {
            return self.respell(mark, "#");
        }
        if is_in_item && shows_dice(before) {
            self.note_other(
                mark,
                explain!("note-roll20-divides"),
                message!("purpose-start-comment"),
                "#".into(),
            );
        }
        Ok(())
    }

    /// `{5d20+2}>15`, which counts the dice that reach 15 with the 2 added to each.
    pub(super) fn bonus_on_each_die(&mut self, group: &Expr) -> Parsed<Option<Expr>> {
        let (Some(Dialect::Roll20), Kind::Group(entries)) = (self.dialect, &group.kind) else {
            return Ok(None);
        };
        let [entry @ Expr { kind: Kind::Binary(..), .. }] = &entries[..] else { return Ok(None) };
        let is_tested = lex::dice_sign(self.rest).is_ok();
        let is_dice =
            |term: &&Expr| matches!(&term.bare().kind, Kind::Dice(dice) if dice.modifiers.count.is_none());
        let (dice, bonus) = match without_bonus(entry).filter(|(dice, _)| is_dice(dice)) {
            Some((dice, _)) if written_size(dice) == Some(1) => return Ok(None),
            Some(split) if is_tested => split,
            _ => {
                let is_modified = is_tested || matches!(lex::first(self.rest), Some('k' | 'd'));
                if is_modified && shows_dice(entry) && !entry.addends().iter().all(is_dice) {
                    let explanation = explain!("note-roll20-one-total");
                    self.notes.push(Note::reading(group.span, explanation, []));
                }
                return Ok(None);
            }
        };
        let Some(hit) = self.optional_test()? else { return Ok(None) };
        let has_miss =
            (lex::symbol("f"), alt((recognize(lex::dice_sign), lex::digits))).parse(self.rest).is_ok();
        let miss = if has_miss && self.takes("f") { self.required_test()? } else { None };
        let count = Count { miss: miss.map(|miss| lowered(&miss, bonus)), ..Count::of(lowered(&hit, bonus)) };
        let pool = Expr::new(Kind::Group(vec![dice.clone()]), group.span);
        let modifiers = Modifiers { count: Some(count), ..Modifiers::default() };
        self.pool_end = Some(self.position());
        Ok(Some(self.expr_since(group.span.start, Kind::Modified(Box::new(pool), Box::new(modifiers)))))
    }

    /// Roll20 rerolls and explodes each die as it lands, so each of those also acts on the other's dice.
    pub(super) fn note_roll20_order(&mut self, term: &TermBuilder) {
        let rerolls = || term.steps.iter().any(|step| matches!(step, Modifier::Reroll { .. }));
        let explodes = || term.steps.iter().any(|step| matches!(step, Modifier::Explode { .. }));
        if self.dialect == Some(Dialect::Roll20) && rerolls() && explodes() {
            let explanation = explain!("note-roll20-order");
            self.notes.push(Note::reading(self.since(term.base.span.start), explanation, []));
        }
    }

    /// Notes a sign after a finished term that compares the total here, and that Roll20 gives to the dice.
    pub(super) fn note_roll20_reading(&mut self, term: &TermBuilder) {
        if self.dialect != Some(Dialect::Roll20) || term.hit.is_some() {
            return;
        }
        let dice = self.since(term.base.span.start);
        if let Ok((_, ((), face))) = (lex::symbol("!="), lex::digits).parse(self.rest) {
            let explosion = format!("{}!{face}", dice.of(self.text));
            let purpose = message!("purpose-explode-as-roll20", face);
            self.note_other(
                dice.to(self.span_of(face)),
                explain!("note-roll20-not-equal", face),
                purpose,
                explosion,
            );
        } else if let Ok((rest, test)) = recognize((lex::dice_sign, lex::signed_digits)).parse(self.rest)
            && lex::die_mark(rest).is_err()
            && (!term.is_single_die() || term.if_touching == Touching::Explodes)
        {
            let count = counting(self.dialect, dice.of(self.text), test);
            self.note_other(
                dice.to(self.span_of(test)),
                explain!("note-roll20-compares-total"),
                message!("purpose-count-dice"),
                count,
            );
        }
    }
}

/// What stands among plain numbers that are added or taken off, and their total.
fn without_bonus(mut entry: &Expr) -> Option<(&Expr, i64)> {
    let mut bonus: i64 = 0;
    while let Kind::Binary(operator, left, right) = &entry.bare().kind {
        (entry, bonus) = match (operator, left.bare().plain(), right.bare().plain()) {
            (Operator::Add, _, Some(number)) => (&**left, bonus.checked_add(number)?),
            (Operator::Subtract, _, Some(number)) => (&**left, bonus.checked_sub(number)?),
            (Operator::Add, Some(number), _) => (&**right, bonus.checked_add(number)?),
            _ => return None,
        };
    }
    Some((entry, bonus))
}

/// The test that a die meets by itself where it would meet `test` with the bonus.
fn lowered(test: &Predicate<Expr>, bonus: i64) -> Predicate<Expr> {
    let less_bonus =
        |target: &Expr, span: Span| match target.plain().and_then(|number| number.checked_sub(bonus)) {
            Some(number) => Kind::Number(number),
            None => Kind::Binary(
                Operator::Subtract,
                Box::new(target.clone()),
                Box::new(Expr::new(Kind::Number(bonus), span)),
            ),
        };
    let Ok(test) = test
        .try_map(&mut |target| Ok::<_, Infallible>(Expr::new(less_bonus(target, target.span), target.span)));
    test
}
