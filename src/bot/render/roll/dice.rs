//! Rolled dice in words. What became of a die shows in marks, never in colour alone:
//! dropped is struck out, rerolled is struck out with `↻`, exploded has `!`, a hit has `✓` and a hit lost `✗`.

use std::borrow::Cow;
use std::cmp::Reverse;

use super::{Detail, repeats};
use crate::bot::protocol::{DOT, Style, Words, clipped, say};
use crate::bot::render::ReplyStyle;
use crate::notation::{Card, Critical};
use crate::resolve::Program;
use crate::roll::{Fate, LoopRecord, Record, RolledDie, Term};
use crate::wording::message;

/// The values of a loop's name that are shown before the jump to its last.
const STEPS_SHOWN: usize = 8;
const MOST_TALLIED_DICE: usize = 100;
const MOST_SYMBOLS: usize = 8;

#[derive(Clone, Copy)]
pub struct DiceWriter<'a> {
    pub program: &'a Program,
    pub detail: Detail,
    pub style: ReplyStyle,
}

impl DiceWriter<'_> {
    /// The dice alone, for where their notation has just been given.
    pub fn unnamed(self, terms: &[&Term]) -> Words {
        self.write(terms, false)
    }

    /// Each term's notation, then its dice. A term that was rolled several times is named once.
    pub fn named(self, terms: &[&Term]) -> Words {
        self.write(terms, true)
    }

    fn write(self, terms: &[&Term], named: bool) -> Words {
        let mut terms = terms.to_vec();
        terms.sort_by_key(|term| term.span);
        let mut words = Words::new();
        let mut room = self.detail.dice;
        for throws in terms.chunk_by(|first, second| first.span == second.span && first.tag == second.tag) {
            if room == 0 {
                break;
            }
            let notation = if named { self.program.source(throws[0].span) } else { "" };
            let mut group = Words::new().code(clipped(notation, self.detail.characters));
            for throw in throws.iter().take(room) {
                group = group.joined(" ", self.throw(&[throw], room));
                room = room.saturating_sub(throw.dice.len());
            }
            let tag = throws[0]
                .tag
                .as_deref()
                .map(|tag| clipped(self.program.shown_tag(throws[0].span, tag), self.detail.characters));
            words = words.joined(DOT, group.joined(" ", Words::new().plain(tag.unwrap_or_default())));
        }
        match terms.iter().map(|term| term.dice.len()).sum::<usize>().saturating_sub(self.detail.dice) {
            0 => words,
            hidden => words.plain(" ").then(say!("result-more-dice", count = hidden)),
        }
    }

    /// At most `room` of some terms' dice, in one pair of brackets.
    pub fn throw(self, terms: &[&Term], room: usize) -> Words {
        if room == 0 {
            return Words::new();
        }
        let shown = terms.iter().flat_map(|term| term.shown().into_iter().map(move |die| (*term, die)));
        let mut shown: Vec<(&Term, &RolledDie)> = shown.collect();
        // Hits are easier to count side by side.
        if terms.iter().all(|term| term.sort.is_none() && !term.is_draw)
            && shown.iter().any(|(_, die)| die.score.is_some())
        {
            shown.sort_by_key(|(_, die)| Reverse((die.fate == Fate::Kept, die.score, die.value)));
        }
        let dice = shown.into_iter().take(room).map(|(term, die)| self.die(term, die));
        let count: usize = terms.iter().map(|term| term.dice.len()).sum();
        let listed = dice.fold(Words::new(), |words, die| words.joined(", ", die));
        Words::new().plain("[").then(listed).plain(if count > room { ", …]" } else { "]" })
    }

    /// How often each symbol shows on the dice that were kept. Empty unless there are several dice and few symbols.
    pub fn symbols(self, terms: &[&Term]) -> Words {
        let dice = terms.iter().filter(|term| term.symbols && !term.is_draw).flat_map(|term| &term.dice);
        if !(2..=self.detail.dice.min(MOST_TALLIED_DICE)).contains(&dice.clone().count()) {
            return Words::new();
        }
        let kept = dice.filter(|die| die.fate == Fate::Kept);
        let faces = kept.filter_map(|die| self.program.symbol_faces.get(die.value as usize));
        let counts = repeats::tally(faces.flat_map(|face| face.split_whitespace()));
        if counts.len() > MOST_SYMBOLS { Words::new() } else { repeats::listed(&counts) }
    }

    fn die(self, term: &Term, die: &RolledDie) -> Words {
        let is_natural = die.fate == Fate::Kept && die.natural.is_some();
        let style = match die.fate {
            Fate::Dropped | Fate::Rerolled => Style::Struck,
            Fate::Kept if die.score > Some(0) || is_natural => Style::Strong,
            Fate::Kept => Style::Plain,
        };
        let mark = match (die.fate, die.score) {
            (Fate::Rerolled, _) => "↻".to_owned(),
            (Fate::Kept, Some(score @ 2..)) => format!("✓×{score}"),
            (Fate::Kept, Some(1)) => "✓".to_owned(),
            (Fate::Kept, Some(..=-1)) => "✗".to_owned(),
            _ => String::new(),
        };
        let critical = match self.program.critical(term.span, die.value).filter(|_| die.fate == Fate::Kept) {
            Some(Critical::Success) => "★",
            Some(Critical::Failure) => "☠",
            None => "",
        };
        let face = self.face(term, die);
        let face = if is_natural { message!("result-natural", face).to_string() } else { face };
        Words::new().styled(style, face).plain(mark).plain(critical)
    }

    /// What a die shows, after any faces that led to it: `6!+6!+2→14` if compounded, `1→2` if raised.
    pub fn face(self, term: &Term, die: &RolledDie) -> String {
        if term.symbols {
            let symbols =
                self.program.symbol_faces.get(die.value as usize).filter(|face| !face.trim().is_empty());
            let symbols = match symbols {
                Some(symbols) => clipped(&self.shown_symbols(term, symbols), self.detail.characters),
                None => message!("result-blank-face").to_string(),
            };
            return if die.exploded { symbols + "!" } else { symbols };
        }
        let exploded = if die.exploded { "!" } else { "" };
        let shown = |number: i64| match (die.card(self.program), die.symbols_in(self.program)) {
            (Some(card), _) => card_name(card),
            (None, Some(symbols)) => {
                format!("{number} {}", clipped(&self.shown_symbols(term, symbols), self.detail.characters))
            }
            (None, None) => number.to_string(),
        };
        match &die.faces[..] {
            [] => shown(die.value) + exploded,
            [face] if *face == die.value => shown(*face) + exploded,
            [face] => format!("{}{exploded}→{}", shown(*face), die.value),
            faces if faces.len() > self.detail.dice => format!("{}!", die.value),
            faces => {
                let faces: Vec<String> = faces.iter().map(i64::to_string).collect();
                format!("{}→{}", faces.join("!+"), die.value)
            }
        }
    }

    fn shown_symbols<'f>(self, term: &Term, face: &'f str) -> Cow<'f, str> {
        self.program.phrasebook_of_dice(term.span, face).symbols(face)
    }

    /// A line for each loop: how many steps it took, and how its names moved.
    pub fn loops(self, record: &Record) -> impl Iterator<Item = Words> {
        record.loops.iter().take(self.detail.loops).map(|repetition| {
            let steps = say!("result-loop-steps", count = repetition.steps);
            repetition.names.iter().enumerate().fold(steps, |words, (place, name)| {
                words.plain(DOT).code(name).plain(format!(" {}", values_over_steps(repetition, place)))
            })
        })
    }
}

/// A suit is followed by the selector that asks for it as text, and not as an emoji.
pub fn card_name(card: Card) -> String {
    let name = card.shown();
    if name.ends_with(char::is_alphanumeric) { name } else { name + "\u{FE0E}" }
}

fn values_over_steps(repetition: &LoopRecord, name: usize) -> String {
    let early = repetition.early.iter().take(STEPS_SHOWN);
    let mut values: Vec<String> = early.map(|state| state[name].to_string()).collect();
    let unshown = (repetition.steps + 1).saturating_sub(values.len() as u64);
    values.extend((unshown > 1).then(|| "…".to_owned()));
    values.extend((unshown > 0).then(|| repetition.last[name].to_string()));
    values.join(" → ")
}
