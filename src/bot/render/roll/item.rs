//! One roll of one item: its result and its dice, on one line wherever they can be.

use super::dice::DiceWriter;
use super::hand::Hand;
use super::{Detail, Rolled, choices, outcome, play};
use crate::bot::protocol::{DOT, Party, Words, clipped, say};
use crate::bot::render::ReplyStyle;
use crate::notation::Span;
use crate::notation::ast::{Kind, Operator};
use crate::resolve::{Beside, Item};
use crate::roll::{RolledItem, Term};

/// Stands between symbol dice and what they come to.
pub const GIVES: &str = " → ";

/// An item's notation and dice.
#[derive(Default)]
struct ShownDice {
    notation: Words,
    /// What can go beside the notation, each with a line of its own in the full style.
    groups: Vec<Words>,
    /// What always takes lines of its own.
    below: Vec<Words>,
}

impl Rolled<'_> {
    /// `place` is among all of the roll's items, and `repeat` among those of its own item.
    pub(super) fn result(
        &self,
        place: usize,
        repeat: usize,
        label: Option<&str>,
        detail: Detail,
    ) -> Vec<Words> {
        let (line, rolled, writer) = (self.line, &self.roll.items[place], self.writer(detail));
        let (item, is_full) = (&line.program.items[rolled.item], self.style == ReplyStyle::Full);
        let half = outcome::half(line, rolled);
        // A label of one word that asks for the half would only say so again.
        let label = label.filter(|label| half.is_empty() || !label.chars().all(char::is_alphabetic));
        let label = label.filter(|_| repeat == 0 || is_full).map(|label| clipped(label, detail.characters));
        let label = Words::new().plain(label.unwrap_or_default());
        let result = outcome::total(line, rolled, self.ties)
            .joined(" ", outcome::sides(line, rolled))
            .joined(", ", outcome::natural(line, rolled))
            .joined(" ", half);

        let ShownDice { notation, mut groups, below } =
            self.opposed(rolled, writer).unwrap_or_else(|| self.dice(rolled, repeat == 0, writer));
        let beside = if is_full && item.repeats == 1 { Vec::new() } else { std::mem::take(&mut groups) };
        let dice = beside.into_iter().fold(notation, |words, group| words.joined(DOT, group));
        let headline = if !is_full && self.has_symbols_to_net(rolled) {
            label.joined(DOT, dice).joined(GIVES, result)
        } else {
            result.joined(DOT, label).joined(DOT, dice).joined(DOT, self.luck_words(place, item))
        };
        let number = (item.repeats > 1).then(|| say!("result-repeat-number", number = repeat + 1));
        let headline = number.unwrap_or_default().joined(" ", headline);
        let chosen = choices::lines(&line.program, &rolled.record, detail);
        [headline]
            .into_iter()
            .chain(groups)
            .chain(below)
            .chain(chosen)
            .chain(writer.loops(&rolled.record))
            .collect()
    }

    /// A game's symbols cancel each other, so its players read the dice first and end on what is left.
    fn has_symbols_to_net(&self, rolled: &RolledItem) -> bool {
        rolled.leading_play(&self.line.program).is_some()
            && rolled.record.terms.iter().any(|term| term.symbols && !term.is_draw)
    }

    fn luck_words(&self, place: usize, item: &Item) -> Words {
        let is_wanted = match self.style {
            ReplyStyle::Compact => false,
            // It would not say whose luck a `vs` was, and would bury the results of repeats.
            ReplyStyle::Normal => item.repeats == 1 && item.ties.is_none(),
            ReplyStyle::Full => true,
        };
        let luck = self.luck.get(place).copied().flatten().filter(|_| is_wanted);
        luck.and_then(|luck| outcome::luck(self.line, &self.roll.items[place], luck))
            .map(Words::of)
            .unwrap_or_default()
    }

    fn dice(&self, rolled: &RolledItem, with_notation: bool, writer: DiceWriter) -> ShownDice {
        let (program, is_full) = (&self.line.program, self.style == ReplyStyle::Full);
        let item = &program.items[rolled.item];
        let code = |text| {
            Words::new().code(clipped(if with_notation { text } else { "" }, writer.detail.characters))
        };
        let mut notation = code(self.line.notation(item));
        let (record, terms) = (&rolled.record, play::outside(&rolled.record));
        if let Some(play) = rolled.leading_play(program).filter(|_| record.plays.len() == 1) {
            let groups = writer.groups(record, play);
            return match (&groups[..], terms.is_empty() && !is_full) {
                ([only], true) => {
                    ShownDice { notation: notation.joined(" ", only.clone()), ..ShownDice::default() }
                }
                _ => ShownDice {
                    notation,
                    groups: [vec![writer.named(&terms)], groups].concat(),
                    below: Vec::new(),
                },
            };
        }
        if let Some(hand) = Hand::of(program, rolled) {
            let drawn = if hand.is_whole() { Words::new() } else { writer.unnamed(&terms) };
            let total = hand.has_several().then(|| say!("result-hand-total", total = rolled.raw));
            let notation = notation.joined(" ", drawn).joined(DOT, total.unwrap_or_default());
            return ShownDice { notation, ..ShownDice::default() };
        }
        let only = terms.first().filter(|_| terms.len() == 1 && record.plays.is_empty());
        let mut is_named = only.is_some_and(|only| item.span.shows(only.span));
        if !is_named && !terms.is_empty() && self.spells_out_macros() {
            let behind = program.behind_item(item);
            is_named = only.is_some_and(|only| self.ends_with_term(&behind, only));
            notation = behind.into_iter().fold(notation, |words, text| words.joined(DOT, code(text)));
        }
        if is_named {
            return ShownDice {
                notation: notation.joined(" ", writer.unnamed(&terms)),
                ..ShownDice::default()
            };
        }
        ShownDice { notation, groups: vec![writer.named(&terms)], below: writer.plays_behind(rolled) }
    }

    /// Where no reading spells a macro out, its dice alone would leave out its bonus.
    pub(super) fn spells_out_macros(&self) -> bool {
        self.style != ReplyStyle::Full && self.line.program.is_evident(Beside::Dice)
    }

    fn ends_with_term(&self, texts: &[&str], term: &Term) -> bool {
        texts.last().is_some_and(|text| text.contains(self.line.program.source(term.span)))
    }

    /// The sides of a `vs`, if every die clearly belongs to one of them.
    fn opposed(&self, rolled: &RolledItem, writer: DiceWriter) -> Option<ShownDice> {
        let program = &self.line.program;
        let Kind::Binary(Operator::Versus, left, right) =
            &program.syntax(&program.items[rolled.item]).bare().kind
        else {
            return None;
        };
        let (record, terms) = (&rolled.record, play::outside(&rolled.record));
        // A side that is a macro shows its game as any other does, beside the macro's other dice.
        let whole = |span: Span| {
            let is_at = |call: Span| (call.start, call.end) == (span.start, span.end);
            record.plays.iter().find(|play| is_at(program.calls[play.call].span))
        };
        let plays = [left, right].map(|side| whole(side.bare().span));
        if !terms.iter().all(|term| left.span.to(right.span).contains(term.span))
            || plays.iter().flatten().count() < record.plays.len()
        {
            return None;
        }
        // A side with a name or a headline of its own needs a line.
        let is_named = |party| self.line.sides.as_ref().is_some_and(|sides| sides.label(party).is_some());
        let are_apart = self.style == ReplyStyle::Full
            || !record.plays.is_empty()
            || [Party::Attacker, Party::Defender].into_iter().any(is_named);
        let [attacker, defender] =
            [(Party::Attacker, left), (Party::Defender, right)].map(|(party, written)| {
                let span = written.span;
                let own: Vec<&Term> = terms.iter().copied().filter(|term| span.contains(term.span)).collect();
                let name = clipped(&self.line.party_name(party), writer.detail.characters);
                let notation = clipped(span.of(&program.text), writer.detail.characters);
                let side =
                    if are_apart { say!("result-side", name, notation) } else { Words::new().code(notation) };
                if let Some(play) = plays[party as usize] {
                    side.joined(" ", writer.opposed_play(record, play)).joined(DOT, writer.named(&own))
                } else if matches!(own[..], [only] if span.shows(only.span)) {
                    side.joined(" ", writer.unnamed(&own))
                } else {
                    let behind =
                        if self.spells_out_macros() { program.behind(written, None) } else { Vec::new() };
                    let code = |text| Words::new().code(clipped(text, writer.detail.characters));
                    let side = behind.iter().fold(side, |words, text| words.joined(DOT, code(text)));
                    match own[..] {
                        [only] if self.ends_with_term(&behind, only) => {
                            side.joined(" ", writer.unnamed(&own))
                        }
                        _ => side.joined(DOT, writer.named(&own)),
                    }
                }
            });
        Some(match are_apart {
            true => ShownDice { below: vec![attacker, defender], ..ShownDice::default() },
            false => ShownDice { notation: say!("result-sides", attacker, defender), ..ShownDice::default() },
        })
    }
}
