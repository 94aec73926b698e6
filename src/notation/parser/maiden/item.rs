//! What stands around a roll of Dice Maiden's: flags, a label in brackets, repeats and a comment.

use nom::branch::alt;
use nom::bytes::complete::take_till;
use nom::character::complete::satisfy;
use nom::combinator::{opt, peek, recognize, verify};
use nom::sequence::{delimited, terminated};
use nom::{Offset, Parser as _};

use super::Parser;
use super::lex::{self, Lexed, symbol};
use super::modifier::{has_digit, number};
use super::roll::MaidenRoll;

/// The flag that asks for a private roll. The others change only how a roll is shown.
const PRIVATE: &str = "p";
const FLAGS: [&str; 4] = [PRIVATE, "s", "nr", "ul"];

#[derive(Clone, Copy)]
pub struct Repeats<'a> {
    pub digits: &'a str,
    /// It has the notation's own `x` or `#`.
    pub is_marked: bool,
}

/// What follows the last roll.
#[derive(Clone, Copy, PartialEq)]
pub enum Tail<'a> {
    Nothing,
    /// The text after `!`, which may be empty.
    Comment(&'a str),
    /// A label or a comparison, which leaves the roll's value as it is.
    Aside,
    /// The notation's own, which goes on working out the value.
    Notation,
}

#[derive(Default)]
pub struct MaidenItem<'a> {
    pub text: &'a str,
    pub flags: Vec<&'a str>,
    pub label: Option<&'a str>,
    pub repeats: Option<Repeats<'a>>,
    /// The `5 ` of `5 d20`, which here is five dice.
    pub spaced_count: Option<&'a str>,
    /// From the first roll on.
    pub body: &'a str,
    /// The sides of any `vs`. There are none where flags stand before notation.
    pub rolls: Vec<MaidenRoll<'a>>,
    /// What is left after them.
    pub rest: &'a str,
}

impl<'a> MaidenItem<'a> {
    pub fn private_flag(&self) -> Option<&'a str> {
        self.flags.iter().copied().find(|flag| lex::folded(flag) == PRIVATE)
    }

    /// Flags, label and repeats.
    pub fn head(&self) -> &'a str {
        &self.text[..self.text.offset(self.body)]
    }

    pub fn tail(&self) -> Tail<'a> {
        let ahead = lex::after_spaces(self.rest);
        let is_spaced = ahead.len() < self.rest.len();
        if ahead.is_empty() {
            Tail::Nothing
        } else if lex::sign(ahead).is_ok() || lex::first(ahead) == Some('#') {
            Tail::Aside
        } else if let Ok((comment, ())) = symbol("!")(ahead) {
            if self.may_explode(comment, is_spaced) { Tail::Notation } else { Tail::Comment(comment.trim()) }
        } else if is_spaced && ahead.starts_with(|c: char| c.is_alphabetic() || lex::is_emoji(c)) {
            Tail::Aside
        } else {
            Tail::Notation
        }
    }

    /// Whether a `!` with this after it is the notation's explosion, as in `2d6!`, `2d6 !!` and `2d6 ! >4`.
    fn may_explode(&self, after: &str, is_spaced: bool) -> bool {
        let Some(roll) = self.rolls.last() else { return true };
        let ends_in_dice = roll.terms.last().is_some_and(|term| term.dice().is_some());
        let letters = after.chars().take_while(|c| c.is_alphabetic()).count();
        let is_text = after.is_empty() || after.starts_with(char::is_whitespace) || letters > 2;
        let compares = (lex::spaces, lex::sign, lex::spaces, lex::digits).parse(after).is_ok();
        ends_in_dice && !roll.is_foreign() && (!is_spaced || !is_text || compares)
    }

    /// Whether the roll must be written out as notation.
    pub fn differs(&self, roll: &MaidenRoll) -> bool {
        roll.is_foreign() || (roll.depends_on_order() && self.tail() != Tail::Notation)
    }

    pub fn needs_rewriting(&self) -> bool {
        let counted_dice = (lex::digits, lex::die_mark).parse(self.body).is_ok();
        !self.flags.is_empty()
            || self.label.is_some()
            || self.repeats.is_some_and(|repeats| !repeats.is_marked && !counted_dice)
            || self.tail() == Tail::Comment("")
            || self.rolls.iter().any(|roll| self.differs(roll))
    }
}

impl<'a> Parser<'a> {
    /// The item that starts `line`, if it starts as one of Dice Maiden's does.
    pub(super) fn maiden_item(&self, line: &'a str) -> Option<MaidenItem<'a>> {
        let text = lex::item_text(line).trim_end();
        let mut item = MaidenItem { text, ..MaidenItem::default() };
        let after_flags = self.take_flags(text, &mut item.flags);
        let mut body = self.take_bracketed_label(after_flags, &mut item.label);
        body = self.take_flags(body, &mut item.flags);
        if let Ok((rest, repeats)) = repeats(body) {
            if !repeats.is_marked && lex::die_mark(rest).is_ok() && self.alias_at(rest).is_none() {
                item.spaced_count = Some(&body[..body.offset(rest)]);
            } else {
                item.repeats = Some(repeats);
            }
            body = self.take_flags(rest, &mut item.flags);
            body = self.take_bracketed_label(body, &mut item.label);
        }
        let Some(mut roll) = self.maiden_roll(body) else {
            if item.flags.is_empty() {
                return None;
            }
            // With no dice after them, a number or a bracket was neither repeats nor a label.
            if !self.starts_value(body) {
                (item.label, item.repeats, item.spaced_count, body) = (None, None, None, after_flags);
            }
            return Some(MaidenItem { body, rest: body, ..item });
        };
        if let Some(count) = item.spaced_count {
            roll.set_count(number(count).ok()?.1);
        }
        (item.body, item.rest) = (body, &body[roll.text.len()..]);
        item.rolls.push(roll);
        if let Ok((side, _)) = (lex::spaces, lex::keyword("vs"), lex::spaces).parse(item.rest)
            && let Some(roll) = self.maiden_roll(side).filter(|roll| has_digit(roll.text))
        {
            item.rest = &side[roll.text.len()..];
            item.rolls.push(roll);
        }
        Some(item)
    }

    fn maiden_roll(&self, input: &'a str) -> Option<MaidenRoll<'a>> {
        let roll = MaidenRoll::read(input, self.alias_at(input))?;
        // In `skill + 1d20 >= 15`, the word is a name that `/need` is to find.
        let is_name = roll.alias.as_ref().is_some_and(|found| found.alias.ordinary)
            && roll.after_alias().contains(['d', 'D'])
            && lex::sign(lex::after_spaces(&input[roll.text.len()..])).is_ok();
        (!is_name).then_some(roll)
    }

    fn take_flags(&self, mut input: &'a str, flags: &mut Vec<&'a str>) -> &'a str {
        while let Ok((rest, word)) = flag(input)
            && !self.is_bound(word)
        {
            flags.push(word);
            input = rest;
        }
        input
    }

    fn take_bracketed_label(&self, input: &'a str, label: &mut Option<&'a str>) -> &'a str {
        let inside = delimited(symbol("("), take_till(|c| lex::fold(c) == ')'), symbol(")"));
        let Ok((rest, text)) = terminated(inside, lex::spaces).parse(input) else { return input };
        // `(1d4) d6`, `(2d6) -d4` and `(2d6) attack` are notation.
        let word = &rest[..rest.find(|c| !lex::is_word_character(c)).unwrap_or(rest.len())];
        let could_go_on = lex::die_mark(rest).is_ok() || !has_digit(word);
        if label.is_some() || (could_go_on && self.starts_value(text)) {
            return input;
        }
        *label = Some(text.trim());
        rest
    }
}

pub fn is_over(rest: &str) -> bool {
    !lex::after_spaces(rest).starts_with(|c| !lex::ends_item(c))
}

/// Spaces, and then something that could start a roll.
fn gap_before_roll(input: &str) -> Lexed<'_, &str> {
    let signed = recognize((alt((symbol("+"), symbol("-"))), satisfy(char::is_alphabetic)));
    let opening = recognize(satisfy(|c| lex::is_word_character(c) || matches!(lex::fold(c), '(' | '{')));
    terminated(verify(lex::spaces, |gap: &str| !gap.is_empty()), peek(alt((signed, opening)))).parse(input)
}

fn flag(input: &str) -> Lexed<'_, &str> {
    alt(FLAGS.map(|flag| terminated(recognize(symbol(flag)), gap_before_roll))).parse(input)
}

fn repeats(input: &str) -> Lexed<'_, Repeats<'_>> {
    let (rest, digits) = lex::digits(input)?;
    let (rest, mark) = opt(alt((symbol("x"), symbol("#")))).parse(rest)?;
    let (rest, _) = if mark.is_some() { lex::spaces(rest) } else { gap_before_roll(rest) }?;
    Ok((rest, Repeats { digits, is_marked: mark.is_some() }))
}
