//! Notes on the lines of Dice Maiden's that its dialect reads in another way, or with something left out.

use nom::Parser as _;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::combinator::{opt, recognize};

use super::aliases::rule_at;
use super::item::{MaidenItem, Tail};
use super::modifier::{MaidenModifier, number};
use super::roll::{Arithmetic, MaidenDice, MaidenOperand, MaidenRoll, MaidenTerm, PlacedModifier, operator};
use super::{Parser, lex, pool};
use crate::notation::note::{Explanation, explain};
use crate::notation::parser::spelling::spelling;
use crate::notation::{Alternative, Note};
use crate::wording::{Fact, message};

impl<'a> Parser<'a> {
    pub(super) fn caveats(&self, item: &MaidenItem<'a>) -> Vec<Note> {
        let mut notes: Vec<Note> = [
            self.privacy(item),
            self.spaced_count(item),
            self.explosion_mark(item),
            self.signed_die(item.rest),
            self.game_as_modifier(item),
        ]
        .into_iter()
        .flatten()
        .collect();
        for roll in &item.rolls {
            notes.extend(self.alias_caveats(roll));
            notes.extend(roll.placed.iter().filter_map(|placed| self.modifier_caveat(item, roll, placed)));
            notes
                .extend(arithmetic_caveat(roll).map(|explanation| self.caveat(roll.text, explanation, None)));
            // Dice Maiden has no such line, so its author may not expect that bot's order.
            if roll.depends_on_order() && roll.alias.is_none() && item.tail() == Tail::Aside {
                notes.push(self.caveat(roll.text, explain!("note-maiden-left-to-right"), None));
            }
        }
        notes
    }

    fn caveat(&self, written: &str, explanation: Explanation, other: Option<Alternative>) -> Note {
        Note::reading(self.span_of(written), explanation, other)
    }

    fn privacy(&self, item: &MaidenItem<'a>) -> Option<Note> {
        let written = self.span_of(item.private_flag()?);
        let whole = self.span_of(item.text);
        let (before, after) = (&self.text[whole.start..written.start], &self.text[written.end..whole.end]);
        let open = Alternative::new(
            message!("purpose-roll-in-open"),
            whole,
            format!("{before}{}", after.trim_start()),
        );
        let explanation = explain!("note-maiden-not-private");
        Some(Note::unlikely(written, explanation, [open]))
    }

    fn spaced_count(&self, item: &MaidenItem<'a>) -> Option<Note> {
        let (count, roll) = (item.spaced_count?, item.rolls.first()?);
        let (_, times) = number(count).ok().filter(|(_, times)| *times > 1)?;
        let written = self.span_of(count).to(self.span_of(roll.text));
        let other = Alternative::new(
            message!("purpose-repeat-as-maiden"),
            written,
            format!("{times}x {}", roll.text),
        );
        Some(self.caveat(written.of(self.text), explain!("note-maiden-one-roll", times), Some(other)))
    }

    /// `2d6!` and `2d6 !5`. The label's own rule notes `2d6! fire`.
    fn explosion_mark(&self, item: &MaidenItem<'a>) -> Option<Note> {
        let mark = lex::after_spaces(item.rest);
        let (after, ()) = lex::symbol("!")(mark).ok().filter(|_| item.tail() == Tail::Notation)?;
        let other = Alternative::new(
            message!("purpose-label-as-maiden"),
            self.span_of(item.rest),
            format!(" # {after}").trim_end().to_owned(),
        );
        let other = Some(other).filter(|_| !after.is_empty());
        (after.is_empty() || mark.len() < item.rest.len())
            .then(|| self.caveat(mark, explain!("note-maiden-mark-explodes"), other))
    }

    /// The `-d20` of `5 - -d20`, at the start of `text` or after a number there.
    pub(super) fn signed_die(&self, text: &'a str) -> Option<Note> {
        let sign = alt((lex::symbol("+"), lex::symbol("-")));
        let die = recognize((sign, lex::die_mark, alt((lex::digits, tag("%")))));
        let (_, (.., written)) =
            (opt(lex::digits), lex::spaces, operator, lex::spaces, die).parse(text).ok()?;
        Some(self.caveat(written, explain!("note-maiden-signed-die"), None))
    }

    /// The `dh` of `4d10 dh`.
    fn game_as_modifier(&self, item: &MaidenItem<'a>) -> Option<Note> {
        let ahead = lex::after_spaces(item.rest);
        let rule = rule_at(ahead)
            .filter(|rule| spelling(self.dialect, rule).is_ok_and(|(rest, _)| rest.is_empty()))?;
        Some(self.caveat(rule, explain!("note-maiden-game-as-modifier"), None))
    }

    fn alias_caveats(&self, roll: &MaidenRoll<'a>) -> Vec<Note> {
        let Some(found) = &roll.alias else { return Vec::new() };
        let differs = |key: &'static str| explain!("note-maiden-alias", difference = Fact::Choice(key));
        let mut notes = Vec::from_iter(
            found.alias.note.as_deref().map(|key| self.caveat(found.text, differs(key), None)),
        );
        let has_more_dice = roll.terms.iter().skip(1).any(|term| term.dice().is_some());
        let is_unlike = found.alias.own_arithmetic || (found.alias.own_dice && has_more_dice);
        if is_unlike && !roll.after_alias().is_empty() {
            notes.push(self.caveat(roll.after_alias(), explain!("note-maiden-changes-result"), None));
        }
        notes
    }

    fn modifier_caveat(
        &self,
        item: &MaidenItem<'a>,
        roll: &MaidenRoll<'a>,
        placed: &PlacedModifier<'a>,
    ) -> Option<Note> {
        let term = roll.terms.get(placed.term)?;
        let dice = term.dice()?;
        let is_failure = |modifier: &&MaidenModifier| matches!(modifier, MaidenModifier::Failure(_));
        let is_first = Some(placed.term) == roll.first_dice();
        let explanation = match placed.modifier {
            MaidenModifier::Botch(most) => {
                let is_all = roll.terms.len() == 1 && item.text == roll.text;
                let span = self.span_of(roll.text);
                let other = is_all.then(|| {
                    Alternative::new(message!("purpose-count-botches"), span, pool::with_botches(dice, most))
                });
                return Some(self.caveat(placed.text, explain!("note-maiden-no-botches"), other));
            }
            MaidenModifier::Implode(_) if dice.is_counted() => explain!("note-maiden-implodes-count"),
            MaidenModifier::Cancel => {
                match dice.modifiers.iter().find(|step| is_failure(step) || **step == MaidenModifier::Cancel)
                {
                    _ if !dice.modifiers.iter().any(|step| is_failure(&step)) => {
                        explain!("note-maiden-cancel-without-failures")
                    }
                    Some(MaidenModifier::Cancel) => explain!("note-maiden-cancel-first"),
                    _ => return None,
                }
            }
            _ if !is_first && !placed.modifier.counts() && goes_to_first_dice(roll, term, placed) => {
                explain!("note-maiden-nearest-dice")
            }
            _ => return None,
        };
        Some(self.caveat(placed.text, explanation, None))
    }
}

/// In a line with spaces, Dice Maiden gives modifiers only to dice that are added in the line itself, and never a
/// lone `e`.
fn goes_to_first_dice(roll: &MaidenRoll, term: &MaidenTerm, placed: &PlacedModifier) -> bool {
    let follows_alias = roll.alias.is_some() && !roll.after_alias().contains(['+', '-', '*', '/']);
    let is_passed_on = term.operator != Arithmetic::Add || follows_alias || lex::folded(placed.text) == "e";
    is_passed_on && roll.text.contains(char::is_whitespace)
}

fn arithmetic_caveat(roll: &MaidenRoll) -> Option<Explanation> {
    let mut counts = roll.placed.iter().filter(|placed| placed.modifier.counts());
    if !counts_as_one(roll) {
        Some(explain!("note-maiden-separate-counts"))
    } else if roll.terms.len() > 1
        && counts.any(|placed| placed.is_apart)
        && roll.dice().all(|dice| dice.each.is_empty())
    {
        Some(explain!("note-maiden-arithmetic-on-count"))
    } else if roll.first_dice() > Some(1) {
        Some(explain!("note-maiden-every-number"))
    } else if roll.terms.iter().any(|term| term.operator == Arithmetic::Multiply && term.number() == Some(0))
    {
        Some(explain!("note-maiden-times-zero"))
    } else if may_divide_negative(roll) {
        Some(explain!("note-maiden-rounds-down"))
    } else {
        None
    }
}

/// Whether counting each term apart is the same as Dice Maiden's one count of all the dice.
fn counts_as_one(roll: &MaidenRoll) -> bool {
    let tests = |dice: &MaidenDice| dice.counts().collect::<Vec<_>>();
    let first = roll.terms.first().and_then(MaidenTerm::dice).map(tests).unwrap_or_default();
    let mut later = roll.terms.iter().skip(1).filter_map(|term| Some((term.operator, term.dice()?)));
    let is_scaled = roll.terms.iter().any(|term| term.operator.is_tight());
    later.all(|(operator, dice)| {
        tests(dice) == first && (first.is_empty() || (operator == Arithmetic::Add && !is_scaled))
    })
}

fn may_divide_negative(roll: &MaidenRoll) -> bool {
    // The least that the terms so far can come to, for as long as that is known to be 0 or more.
    let mut least = Some(0_i64);
    roll.terms.iter().any(|term| {
        let operand = match &term.operand {
            MaidenOperand::Number(number) => Some(*number),
            MaidenOperand::Dice(dice) => least_of(dice),
            MaidenOperand::Notation(_) => None,
        };
        least = least.zip(operand).and_then(|(least, operand)| match term.operator {
            Arithmetic::Add => Some(least.saturating_add(operand)),
            Arithmetic::Subtract => term.number().map(|number| least - number).filter(|least| *least >= 0),
            Arithmetic::Multiply => Some(least.saturating_mul(operand)),
            Arithmetic::Divide => Some(0),
        });
        term.operator == Arithmetic::Divide && least.is_none()
    })
}

fn least_of(dice: &MaidenDice) -> Option<i64> {
    if dice
        .modifiers
        .iter()
        .any(|step| matches!(step, MaidenModifier::Implode(_) | MaidenModifier::Failure(_)))
    {
        return None;
    }
    if dice.is_counted() { Some(0) } else { dice.kept() }
}
