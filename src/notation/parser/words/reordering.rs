//! Items whose words must be put in order before their dice can be read: `d8 d6 keep highest`, `3d6 x 10 gold`.

use nom::Parser as _;
use nom::branch::alt;
use nom::combinator::{not, opt, recognize, value, verify};
use nom::multi::many_m_n;
use nom::sequence::{preceded, terminated};

use super::dice::USUAL_SIDES;
use super::lex::{find_bonus, mark, mentions, number, phrase};
use super::steps::{WordStep, step};
use crate::notation::note::explain;
use crate::notation::parser::advantage::Advantage;
use crate::notation::parser::label::{MOST_WORDS, word_starts};
use crate::notation::parser::lex::{self, Lexed};
use crate::notation::parser::{Mode, Parsed, Parser};
use crate::notation::{Alternative, Edit, Note, Phrase, Rewrite, Span};
use crate::wording::message;

/// The most kinds of dice that anyone lists.
const MOST_TERMS: usize = 10;

impl<'a> Parser<'a> {
    /// Called at the start of each other item.
    pub(in super::super) fn reorder_words(&mut self) -> Parsed<()> {
        self.attacks_apart()?;
        self.within(Mode::Item, Self::default_game_words)?;
        self.edition()?;
        self.named_roll(lex::unmarked_item(self.rest))?;
        self.range()?;
        self.rolled_under()?;
        self.late_d20()?;
        self.coin_question()?;
        self.touching_damage_type()?;
        self.alternatives()?;
        self.all_attacks()?;
        self.spaced_reroll()?;
        self.damage_after_game()?;
        self.thac0()?;
        self.sanity_check()?;
        self.stages_after_numbers()?;
        self.later_repeats()?;
        self.percentile_check()?;
        self.listed_dice()?;
        self.multiplied()?;
        self.extreme_first()
    }

    /// The first place in the item where `parser` matches, as the text that it read and what it gave.
    pub(super) fn find<T>(
        &self,
        mut parser: impl nom::Parser<&'a str, Output = T, Error = ()>,
    ) -> Option<(Span, T)> {
        let item = lex::unmarked_item(self.rest);
        // A face's text or a tag may hold anything.
        let open = item.find(|c| matches!(lex::fold(c), '"' | '[')).unwrap_or(item.len());
        word_starts(item).take(MOST_WORDS).take_while(|word| item.len() - word.len() < open).find_map(
            |word| {
                let (rest, found) = parser.parse(word).ok()?;
                Some((self.span_of(&word[..word.len() - rest.len()]), found))
            },
        )
    }

    /// The item without the spans, which are in order.
    pub(super) fn without(&self, spans: &[Span]) -> String {
        let whole = self.span_of(lex::unmarked_item(self.rest));
        let starts = std::iter::once(whole.start).chain(spans.iter().map(|span| span.end));
        let ends = spans.iter().map(|span| span.start).chain([whole.end]);
        let parts = starts.zip(ends).map(|(start, end)| {
            self.text.get(start..end).unwrap_or_default().trim_matches([' ', ',', ':', '?'])
        });
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    }

    /// `1-100` as a whole line. A small number may well be arithmetic.
    fn range(&self) -> Parsed<()> {
        match (lex::symbol("1"), mark("-"), number).parse(self.text) {
            Ok(("", ((), (), sides @ 6..))) => {
                let whole = self.span_of(self.text);
                let other = Alternative::new(message!("purpose-subtract"), whole, format!("(1-{sides})"));
                let note = Note::reading(whole, explain!("note-range"), [other]);
                self.rewrite(Rewrite::of([Edit::new(whole, format!("1d{sides}"))]).noting([note]))
            }
            _ => Ok(()),
        }
    }

    /// `2d6 or 1d12, which is better?`
    fn alternatives(&self) -> Parsed<()> {
        let Some((asking, ())) = self.find(phrase(Phrase::WhichIsBetter)) else { return Ok(()) };
        let rolls = self.without(&[asking]);
        let joints = [Phrase::Or, Phrase::Toward, Phrase::And, Phrase::To];
        let halves = word_starts(&rolls).find_map(|word| {
            let (second, ()) = alt(joints.map(phrase)).parse(word).ok()?;
            Some((rolls[..rolls.len() - word.len()].trim_end(), second.trim_start()))
        });
        match halves.filter(|(first, second)| self.starts_dice(first) && self.starts_dice(second)) {
            Some((first, second)) => {
                self.respell(self.span_of(lex::unmarked_item(self.rest)), format!("{first}; {second}"))
            }
            None => Ok(()),
        }
    }

    /// `2 attacks +6 vs ac 14, both hit`, which asks for as many hits as there are attacks.
    fn all_attacks(&self) -> Parsed<()> {
        let Some((asking, ())) = self.find(phrase(Phrase::AllHit)) else { return Ok(()) };
        let counted = self.find(terminated(number, phrase(Phrase::Rolls)));
        let both = mentions(asking.of(self.text), Phrase::Both).then_some(2);
        let Some(attacks) = counted.map(|(_, attacks)| attacks).or(both) else { return Ok(()) };
        let mut spans: Vec<Span> = counted.map(|(span, _)| span).into_iter().chain([asking]).collect();
        spans.sort_by_key(|span| span.start);
        let rest = self.without(&spans);
        let leads = [Phrase::Asking, Phrase::Opening, Phrase::Using, Phrase::On];
        let attack = many_m_n(0, MOST_WORDS, alt(leads.map(phrase)))
            .parse(&rest)
            .map_or(&*rest, |(rest, _)| rest.trim_start());
        let Some(hits) = self.hits_of(attacks, attack) else { return Ok(()) };
        self.respell(self.span_of(lex::unmarked_item(self.rest)), format!("{hits} == {attacks}"))
    }

    /// `stealth +3 adv d20`, where the die comes after its bonus.
    fn late_d20(&self) -> Parsed<()> {
        let item = lex::unmarked_item(self.rest);
        let Some((words, "d20" | "1d20")) = item.rsplit_once(' ') else { return Ok(()) };
        let has_dice = word_starts(words).any(|word| self.starts_dice(word));
        let is_check = self.is_unknown_word(words) && mentions(words, Phrase::Check)
            || word_starts(words).any(Advantage::starts);
        match find_bonus(words).filter(|_| is_check && !has_dice) {
            Some(late) => {
                let (bonus, rest) = late.split_at(late.find(' ').unwrap_or(late.len()));
                let before = &words[..words.len() - late.len()];
                self.respell(self.span_of(item), format!("1d20{bonus} {before}{}", rest.trim()).trim_end())
            }
            None => Ok(()),
        }
    }

    /// `3 heads in a row` and `at least 2 heads in 5 flips`, where a coin is a d2 and the side asked for is its 1.
    fn coin_question(&self) -> Parsed<()> {
        let Some((_, (count, _, side))) =
            self.find((number, lex::spaces, recognize(phrase(Phrase::CoinFace))))
        else {
            return Ok(());
        };
        if word_starts(lex::unmarked_item(self.rest)).any(|word| self.starts_dice(word)) {
            return Ok(());
        }
        let dice =
            match (self.find(phrase(Phrase::InARow)), self.find(terminated(number, phrase(Phrase::Flips)))) {
                (Some((words, ())), None) => {
                    Edit::new(words, format!("{} {count}d2", Phrase::Using.spelling()))
                }
                (None, Some((words, flips))) => Edit::new(words, format!("{flips}d2")),
                _ => return Ok(()),
            };
        let note = Note::reading(self.span_of(side), explain!("note-coin-as-die"), []);
        self.rewrite(Rewrite::of([Edit::new(self.span_of(side), "1s"), dice]).noting([note]))
    }

    /// `1d6fire+1d8cold`
    fn touching_damage_type(&self) -> Parsed<()> {
        match self.find(typed_dice) {
            Some((first, _)) => {
                let later = word_starts(lex::item_text(&self.text[first.start..])).take(MOST_WORDS);
                let kinds = later.filter_map(|word| Some(typed_dice(word).ok()?.1));
                self.rewrite(Rewrite::of(
                    kinds.map(|kind| Edit::new(self.span_of(kind), format!("[{kind}]"))),
                ))
            }
            None => Ok(()),
        }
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

/// `1d6fire`, giving the type of damage.
fn typed_dice(input: &str) -> Lexed<'_, &str> {
    let dice = (opt(lex::digits), lex::symbol("d"), lex::digits, not(lex::symbol(" ")));
    preceded(dice, recognize(phrase(Phrase::DamageType))).parse(input)
}
