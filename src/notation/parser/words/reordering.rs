//! Items whose words must be put in order before their dice can be read: `d8 d6 keep highest`, `3d6 x 10 gold`.

use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::{opt, recognize, value, verify};
use nom::multi::many_m_n;
use nom::sequence::preceded;

use super::dice::USUAL_SIDES;
use super::lex::{mark, number, phrase};
use super::steps::{WordStep, step};
use crate::notation::parser::lex::{self, Lexed};
use crate::notation::parser::{Mode, Parsed, Parser};
use crate::notation::{Edit, Phrase, Rewrite, Span};

/// The most kinds of dice that anyone lists.
const MOST_TERMS: usize = 10;

impl Parser<'_> {
    /// Called at the start of each item.
    pub(in super::super) fn reorder_words(&mut self) -> Parsed<()> {
        // Most items are dice with no words, and should not pay for what follows.
        if lex::evident_dice(self.rest).is_ok() && !lex::item_text(self.rest).contains(char::is_whitespace) {
            return Ok(());
        }
        self.within(Mode::Item, Self::default_game_words)?;
        self.later_repeats()?;
        self.percentile_check()?;
        self.listed_dice()?;
        self.multiplied()?;
        self.extreme_first()
    }

    /// `d8 d6 keep highest` and `d8, d6, d10 keep 2`, where the words choose among all the dice.
    fn listed_dice(&self) -> Parsed<()> {
        let gap = recognize((opt(mark(",")), opt(phrase(Phrase::And)), lex::spaces));
        let mut listed =
            (usual_dice, many_m_n(1, MOST_TERMS, (verify(gap, |gap: &str| !gap.is_empty()), usual_dice)));
        let Ok((rest, (_, later))) = listed.parse(self.rest) else { return Ok(()) };
        let is_chosen =
            matches!(preceded(opt(mark(",")), step).parse(rest), Ok((_, (WordStep::Select { .. }, _))));
        if !is_chosen || later.iter().all(|(gap, _)| phrase(Phrase::And)(gap).is_ok()) {
            return Ok(());
        }
        self.rewrite(Rewrite::of(later.iter().map(|(gap, _)| Edit::new(self.span_of(gap), "+"))))
    }

    /// In `3d6 x 10 gold`, the unit rules out repeats, and a number that is no face rules out an explosion.
    fn multiplied(&self) -> Parsed<()> {
        let sign = recognize((mark("x"), lex::spaces));
        match (usual_dice, sign, number, phrase(Phrase::Unit)).parse(self.rest) {
            Ok((_, (sides, sign, factor, ()))) if factor > sides => self.respell(self.span_of(sign), "*"),
            _ => Ok(()),
        }
    }

    /// `max of 2d20`. After dice, the same words would be a cap.
    fn extreme_first(&self) -> Parsed<()> {
        let end =
            alt((value(Phrase::Highest, phrase(Phrase::Most)), value(Phrase::Lowest, phrase(Phrase::Least))));
        match (end, lex::spaces).parse(self.rest) {
            Ok((dice, (end, _))) if self.starts_dice(dice) => {
                let words = Span::new(self.position(), self.span_of(dice).start);
                self.respell(words, format!("{} ", end.spelling()))
            }
            _ => Ok(()),
        }
    }
}

/// `2d8` or `d6!`, giving its sides.
fn usual_dice(input: &str) -> Lexed<'_, i64> {
    let (rest, (_, (), sides, _)) =
        (opt(lex::digits), lex::symbol("d"), lex::digits, opt(lex::symbol("!"))).parse(input)?;
    let sides = lex::folded(sides).parse().ok().filter(|sides| USUAL_SIDES.contains(sides));
    sides.map(|sides| (rest, sides)).ok_or(nom::Err::Error(()))
}
