//! One of Dice Maiden's rolls: dice or an alias, then modifiers and arithmetic in any order.

use nom::branch::alt;
use nom::combinator::{map, opt, value};
use nom::sequence::preceded;
use nom::{Offset, Parser as _};

use super::aliases::AliasMatch;
use super::item::is_over;
use super::lex::{self, Lexed, symbol};
use super::modifier::{
    KeepOrDrop, MaidenModifier, WrittenModifier, has_digit, modifier_word, modifiers, number,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
}

pub struct MaidenDice {
    pub count: i64,
    pub sides: i64,
    pub modifiers: Vec<MaidenModifier>,
    /// Arithmetic that stood before the count, and so is done to each die.
    pub each: Vec<(Arithmetic, i64)>,
}

pub enum MaidenOperand {
    Number(i64),
    Dice(MaidenDice),
    /// What an alias stands for, where Dice Maiden's grammar cannot say it.
    Notation(String),
}

/// An operand and what joins it to all before it. The first is added to nothing.
pub struct MaidenTerm {
    pub operator: Arithmetic,
    pub operand: MaidenOperand,
}

/// A modifier as it was typed.
pub struct PlacedModifier<'a> {
    pub text: &'a str,
    pub modifier: MaidenModifier,
    /// The term that it acts on.
    pub term: usize,
    /// Arithmetic stands between it and its dice.
    pub is_apart: bool,
}

#[derive(Default)]
pub struct MaidenRoll<'a> {
    pub text: &'a str,
    pub alias: Option<AliasMatch<'a>>,
    pub terms: Vec<MaidenTerm>,
    pub placed: Vec<PlacedModifier<'a>>,
}

impl Arithmetic {
    pub fn is_tight(self) -> bool {
        matches!(self, Self::Multiply | Self::Divide)
    }
}

impl MaidenDice {
    pub fn is_counted(&self) -> bool {
        self.counts().next().is_some()
    }

    pub fn counts(&self) -> impl Iterator<Item = MaidenModifier> {
        self.modifiers.iter().copied().filter(|modifier| modifier.counts())
    }

    /// Whether its tests are more than one for hits and perhaps one for failures.
    fn has_odd_counts(&self) -> bool {
        let hits = self.counts().filter(|count| matches!(count, MaidenModifier::Hit { .. })).count();
        self.is_counted() && (hits != 1 || self.counts().count() > 2)
    }

    /// How many are left if none explodes, or `None` if a `d` would drop them all.
    pub fn kept(&self) -> Option<i64> {
        self.modifiers.iter().try_fold(self.count, |left, modifier| match *modifier {
            MaidenModifier::Select(KeepOrDrop::DropLowest, dropped) => {
                (dropped < left).then_some(left - dropped)
            }
            MaidenModifier::Select(_, kept) => Some(kept.min(left)),
            _ => Some(left),
        })
    }
}

impl MaidenTerm {
    pub fn dice(&self) -> Option<&MaidenDice> {
        match &self.operand {
            MaidenOperand::Dice(dice) => Some(dice),
            _ => None,
        }
    }

    pub fn number(&self) -> Option<i64> {
        match self.operand {
            MaidenOperand::Number(number) => Some(number),
            _ => None,
        }
    }
}

impl<'a> MaidenRoll<'a> {
    /// As much of `input` as is a roll with dice. `alias` is the one that it starts with, if any.
    pub fn read(input: &'a str, alias: Option<AliasMatch<'a>>) -> Option<Self> {
        let mut roll = Self::default();
        let mut rest = match &alias {
            Some(alias) => {
                roll.terms = terms_of(&alias.notation);
                &input[alias.text.len()..]
            }
            None => roll.take_term(Arithmetic::Add, input)?,
        };
        roll.alias = alias;
        while let Some(after) = roll.take_modifiers(rest).or_else(|| roll.take_arithmetic(rest)) {
            rest = after;
        }
        roll.text = &input[..input.offset(rest)];
        roll.first_dice().map(|_| roll)
    }

    pub fn set_count(&mut self, count: i64) {
        if let Some(MaidenTerm { operand: MaidenOperand::Dice(dice), .. }) = self.terms.first_mut() {
            dice.count = count;
        }
    }

    pub fn first_dice(&self) -> Option<usize> {
        self.terms.iter().position(|term| term.number().is_none())
    }

    pub fn dice(&self) -> impl Iterator<Item = &MaidenDice> {
        self.terms.iter().filter_map(MaidenTerm::dice)
    }

    /// What was typed after the alias.
    pub fn after_alias(&self) -> &'a str {
        self.text[self.alias.as_ref().map_or(0, |alias| alias.text.len())..].trim_start()
    }

    /// Whether the notation would refuse it or read it in another way, leaving aside the order of arithmetic.
    pub fn is_foreign(&self) -> bool {
        let looks_like_die =
            |modifier| matches!(modifier, MaidenModifier::Select(KeepOrDrop::DropLowest, 4..));
        self.alias.is_some()
            || self.dice().any(|dice| dice.kept().is_none() || dice.has_odd_counts())
            || self.placed.iter().any(|placed| {
                placed.is_apart || placed.modifier.is_foreign() || looks_like_die(placed.modifier)
            })
    }

    /// Whether working from left to right differs from multiplying first.
    pub fn depends_on_order(&self) -> bool {
        let operators = self.terms.iter().skip(1).map(|term| term.operator);
        operators.skip_while(|operator| operator.is_tight()).any(Arithmetic::is_tight)
    }

    fn take_arithmetic(&mut self, input: &'a str) -> Option<&'a str> {
        let (rest, (_, operator, _)) = (lex::spaces, operator, lex::spaces).parse(input).ok()?;
        self.take_term(operator, rest)
    }

    fn take_term(&mut self, operator: Arithmetic, input: &'a str) -> Option<&'a str> {
        let (rest, (operand, touching)) = (operand, modifiers).parse(input).ok()?;
        // A modifier needs dice before it, which `2e` lacks.
        if matches!(operand, MaidenOperand::Number(_)) && !touching.is_empty() && self.first_dice().is_none()
        {
            return None;
        }
        self.terms.push(MaidenTerm { operator, operand });
        touching.into_iter().for_each(|written| self.place(written));
        Some(rest)
    }

    fn take_modifiers(&mut self, input: &'a str) -> Option<&'a str> {
        self.first_dice()?;
        let (rest, (word, written)) = modifier_word(lex::after_spaces(input)).ok()?;
        if !has_digit(word) && !can_follow_word(rest) {
            return None;
        }
        written.into_iter().for_each(|written| self.place(written));
        Some(rest)
    }

    /// A modifier belongs to the dice before it or, after a number, to the first dice.
    fn place(&mut self, (text, modifier): WrittenModifier<'a>) {
        let is_apart = self.terms.last().is_some_and(|term| term.number().is_some());
        let term = if is_apart { self.first_dice().unwrap_or(0) } else { self.terms.len().saturating_sub(1) };
        self.placed.push(PlacedModifier { text, modifier, term, is_apart });
        let Some((MaidenTerm { operand: MaidenOperand::Dice(dice), .. }, later)) =
            self.terms[term..].split_first_mut()
        else {
            return;
        };
        let is_first_count = modifier.counts() && !dice.is_counted();
        dice.modifiers.push(modifier);
        if is_first_count
            && term == 0
            && let Some(each) = later.iter().map(|term| Some((term.operator, term.number()?))).collect()
        {
            dice.each = each;
            self.terms.truncate(1);
        }
    }
}

/// An alias's notation as terms, so that modifiers and arithmetic can follow it as they would its dice.
fn terms_of(notation: &str) -> Vec<MaidenTerm> {
    match MaidenRoll::read(notation, None) {
        Some(roll) if roll.text.len() == notation.len() => roll.terms,
        _ => vec![MaidenTerm {
            operator: Arithmetic::Add,
            operand: MaidenOperand::Notation(notation.to_owned()),
        }],
    }
}

/// Whether a word of letters alone can be a rule before `rest`. Before more words it starts a label.
pub fn can_follow_word(rest: &str) -> bool {
    let ahead = lex::after_spaces(rest);
    let joining = alt(["vs", "dc", "ac", "tn"].map(lex::keyword));
    is_over(ahead)
        || matches!(lex::first(ahead), Some('!' | '#'))
        || (ahead.len() < rest.len() && lex::sign(ahead).is_ok())
        || (joining, lex::spaces, lex::digits).parse(ahead).is_ok()
        || (operator, lex::spaces, operand).parse(ahead).is_ok()
        || (lex::evident_dice(ahead).is_err() && modifier_word(ahead).is_ok())
}

pub fn operator(input: &str) -> Lexed<'_, Arithmetic> {
    alt((
        value(Arithmetic::Add, symbol("+")),
        value(Arithmetic::Subtract, symbol("-")),
        value(Arithmetic::Multiply, symbol("*")),
        value(Arithmetic::Divide, symbol("/")),
    ))
    .parse(input)
}

fn operand(input: &str) -> Lexed<'_, MaidenOperand> {
    let sides = preceded(symbol("d"), alt((number, value(100, symbol("%")))));
    let dice = map((opt(number), sides), |(count, sides)| {
        MaidenOperand::Dice(MaidenDice {
            count: count.unwrap_or(1),
            sides,
            modifiers: Vec::new(),
            each: Vec::new(),
        })
    });
    alt((dice, map(number, MaidenOperand::Number))).parse(input)
}
