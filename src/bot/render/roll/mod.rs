//! A roll in words: its results and dice, at several levels of detail.

mod choices;
mod dice;
mod hand;
mod item;
mod outcome;
mod play;
mod repeats;
mod size;
#[cfg(test)]
mod tests;

use crate::bot::input::{Line, SingleRoll};
use crate::bot::protocol::{Block, DOT, Problem, Words, clipped, say};
use crate::bot::render::{ReplyStyle, content};
use crate::budget::Pace;
use crate::notation::{Remark, Showing};
use crate::odds::{self, BestPlay, Luck};
use crate::resolve::{Beside, Standing, Ties, Type, Value};
use crate::roll::{self, DiceSource, Record, Roll, RolledItem, Term};
use dice::DiceWriter;

/// How much one version of a reply shows beside its totals.
#[derive(Clone, Copy)]
pub struct Detail {
    /// The most dice shown for each result and each name.
    dice: usize,
    loops: usize,
    /// The longest label or piece of notation.
    characters: usize,
}

impl Detail {
    pub const FULL: Self = Self { dice: usize::MAX, loops: usize::MAX, characters: usize::MAX };
    pub const LESS: [Self; 3] = [
        Self { dice: 100, loops: 3, characters: 200 },
        Self { dice: 24, loops: 1, characters: 80 },
        Self { dice: 6, loops: 0, characters: 30 },
    ];
    const TOTALS: Self = Self { dice: 0, loops: 0, characters: 24 };

    /// How many calls of games get a line of their own.
    fn plays(self) -> usize {
        self.loops.saturating_mul(3).saturating_add(1)
    }
}

/// The most memory for one version of a reply, which is hundreds of times what a message holds.
const VERSION_BYTES: usize = 1 << 20;
/// The same for a terminal. There is room for every die of any roll of numbers.
const PRINTED_BYTES: usize = 16 << 20;

/// Any message has room for this many bytes with their markup, a heading and a few notes.
const BRIEF_BYTES: usize = 500;
const RUN_MARKUP_BYTES: usize = 6;

/// Whether it always fits, so that no shorter version need be written.
fn is_brief(version: &[Block]) -> bool {
    let bytes = |block: &Block| match block {
        Block::Line(runs) | Block::Aside(runs) => {
            runs.iter().map(|run| run.text.len() + RUN_MARKUP_BYTES).sum()
        }
        Block::Fixed(_) => BRIEF_BYTES,
    };
    version.iter().map(bytes).sum::<usize>() < BRIEF_BYTES
}

/// What a die shows, in short.
pub fn die_face(line: &Line, term: &Term, die: &roll::RolledDie) -> String {
    DiceWriter { program: &line.program, detail: Detail::LESS[2], style: ReplyStyle::Normal }.face(term, die)
}

/// The readings and the notes, which are the same for every roll of a line.
pub fn explanation(line: &Line, remarks: &[Remark], detail: Detail) -> Vec<Block> {
    let readings = readings(line, ReplyStyle::Normal);
    explained(content::rewritten_notation(&line.program), readings.as_deref(), remarks, detail)
}

/// How a single roll was read. A plain number needs only its notes.
pub fn explain_single(single: &SingleRoll) -> Vec<Block> {
    let (program, mut remarks) = (&single.line.program, single.line.remarks());
    // Its dice may not be rolled yet, and then only a reading shows what its words became or that it counts.
    let needs_reading = content::rewritten_notation(program).is_some()
        || remarks.iter().any(|remark| remark.showing != Showing::Always);
    // It is set against other rolls, as a side of `vs` is.
    remarks.retain(|remark| remark.showing == Showing::Always);
    if program.syntax(single.item()).plain().is_some() && content::rewritten_notation(program).is_none() {
        return content::notes(&remarks).collect();
    }
    let truth = (single.item().kind == Type::Truth).then(|| say!("result-truth-as-number").aside());
    let readings = readings(&single.line, if needs_reading { ReplyStyle::Full } else { ReplyStyle::Normal });
    explained(content::rewritten_notation(program), readings.as_deref(), &remarks, Detail::LESS[1])
        .into_iter()
        .chain(truth)
        .collect()
}

/// None where the style has no room for them, or where they would only repeat the notation.
fn readings(line: &Line, style: ReplyStyle) -> Option<String> {
    if style == ReplyStyle::Compact || (style == ReplyStyle::Normal && line.program.is_evident(Beside::Dice))
    {
        return None;
    }
    let mut readings: Vec<String> =
        line.program.items.iter().map(|item| line.program.reading(item).to_string()).collect();
    readings.dedup();
    Some(readings.join("; "))
}

fn explained(
    notation: Option<&str>,
    readings: Option<&str>,
    remarks: &[Remark],
    detail: Detail,
) -> Vec<Block> {
    let room = detail.characters.saturating_mul(5);
    let reading = readings.map(|readings| content::reading(notation, &clipped(readings, room)));
    reading.into_iter().chain(content::notes(remarks)).collect()
}

/// A line with its roll, ready to be shown.
pub struct Rolled<'a> {
    pub line: &'a Line,
    pub roll: Roll,
    ties: Option<Ties>,
    style: ReplyStyle,
    /// One for each of the roll's items, or none at all.
    pub luck: Vec<Option<Luck>>,
}

impl<'a> Rolled<'a> {
    pub fn new(
        line: &'a Line,
        ties: Option<Ties>,
        pace: Pace,
        dice: &mut dyn DiceSource,
    ) -> Result<Self, Problem> {
        Self::playing(line, ties, &line.best_play(ties, pace)?, pace, dice)
    }

    /// For rolling a line many times, with its best play found once.
    pub fn playing(
        line: &'a Line,
        ties: Option<Ties>,
        play: &BestPlay,
        pace: Pace,
        dice: &mut dyn DiceSource,
    ) -> Result<Self, Problem> {
        let roll = roll::roll_with(&line.program, dice, play, pace).map_err(|error| line.blame(&error))?;
        Ok(Self::of(line, ties, roll))
    }

    pub fn of(line: &'a Line, ties: Option<Ties>, roll: Roll) -> Self {
        Self { line, roll, ties, style: ReplyStyle::default(), luck: Vec::new() }
    }

    pub fn in_style(self, style: ReplyStyle) -> Self {
        Self { style, ..self }
    }

    fn writer(&self, detail: Detail) -> DiceWriter<'_> {
        DiceWriter { program: &self.line.program, detail, style: self.style }
    }

    /// The number that a single roll came to.
    pub fn total(&self) -> i64 {
        self.roll.items[0].raw
    }

    /// What its game's rule for `vs` looks at, if it is one call of such a game.
    pub fn standing(&self) -> Option<&Standing<i64>> {
        self.roll.items[0].standings.first()
    }

    /// The reply's text, in less and less detail.
    pub fn versions(&self, remarks: &[Remark]) -> Vec<Vec<Block>> {
        let (program, readings) = (&self.line.program, readings(self.line, self.style));
        // A result shows its own notation, which is often the whole line.
        let is_shown = |whole: &&str| program.items.iter().any(|item| self.line.notation(item) == *whole);
        let notation = content::rewritten_notation(program).filter(|whole| !is_shown(whole));
        let with_readings = |mut results: Vec<Block>, detail| {
            results.extend(explained(notation, readings.as_deref(), remarks, detail));
            results
        };
        let mut versions = Vec::new();
        for detail in self.details(VERSION_BYTES) {
            let version = with_readings(self.results(detail), detail);
            let is_last = is_brief(&version);
            versions.push(version);
            if is_last {
                return versions;
            }
        }
        versions.extend([with_readings(self.totals(), Detail::LESS[2]), self.totals()]);
        versions
    }

    /// The results in as much detail as is worth printing.
    pub fn fullest(&self) -> Vec<Block> {
        self.details(PRINTED_BYTES).next().map_or_else(|| self.totals(), |detail| self.results(detail))
    }

    /// The levels of detail at which the results take at most `bytes`, the fullest first.
    fn details(&self, bytes: usize) -> impl Iterator<Item = Detail> {
        [Detail::FULL].into_iter().chain(Detail::LESS).filter(move |detail| self.size(*detail) <= bytes)
    }

    /// Every result, with the totals behind a comparison.
    pub fn in_figures(&self) -> String {
        let result = |rolled| {
            let total = outcome::total(self.line, rolled, self.ties);
            total.joined(" ", outcome::sides(self.line, rolled)).joined(" ", outcome::half(self.line, rolled))
        };
        clipped(
            &self.roll.items.iter().map(|rolled| result(rolled).unstyled()).collect::<Vec<_>>().join(", "),
            200,
        )
    }

    pub fn with_luck(self) -> Self {
        Self { luck: odds::luck(&self.line.program.with_ties(self.ties), &self.roll.items), ..self }
    }

    /// Each result with its dice, then the names behind them.
    pub fn results(&self, detail: Detail) -> Vec<Block> {
        let (sentence, mut lines) = (self.sentence(), Vec::new());
        let mut place = 0;
        for repeats in self.roll.items.chunk_by(|first, second| first.item == second.item) {
            let label =
                self.line.label(&self.line.program.items[repeats[0].item]).filter(|_| sentence.is_none());
            for repeat in 0..repeats.len() {
                lines.extend(self.result(place + repeat, repeat, label, detail));
            }
            lines.push(self.summary(repeats));
            place += repeats.len();
        }
        lines.extend(self.names(detail));
        let print = if sentence.is_some() { Words::aside } else { Words::line };
        let lines = lines.into_iter().filter(|words| !words.is_empty()).map(print);
        let mut blocks: Vec<Block> = sentence.map(Words::line).into_iter().chain(lines).collect();
        if self.roll.attempts > 1 {
            blocks.push(say!("result-attempts", count = self.roll.attempts).aside());
        }
        blocks
    }

    /// A sentence that had dice in brackets, with its results in their place. None if a bracket holds several items,
    /// as a macro of several rolls does.
    fn sentence(&self) -> Option<Words> {
        let program = &self.line.program;
        let (opening, rest) = program.sentence().split_first()?;
        if rest.len() != program.items.len() || self.line.sides.is_some() {
            return None;
        }
        let mut words = Words::new().plain(opening);
        for (place, after) in rest.iter().enumerate() {
            let repeats = self.roll.items.iter().filter(|rolled| rolled.item == place);
            let totals = repeats.map(|rolled| outcome::total(self.line, rolled, self.ties));
            // Two results that touched would read as one number.
            let gap = if after.is_empty() && place + 1 < rest.len() { " " } else { after };
            words = words.then(totals.fold(Words::new(), |all, total| all.joined(", ", total))).plain(gap);
        }
        Some(words)
    }

    fn names(&self, detail: Detail) -> Vec<Words> {
        let writer = self.writer(detail);
        let mut lines = Vec::new();
        for (named, rolled) in self.line.program.names.iter().zip(&self.roll.names) {
            let Record { terms, loops, .. } = &rolled.record;
            lines.extend(choices::lines(&self.line.program, &rolled.record, detail));
            // A constant or a deck is not listed, since the line already shows it.
            let is_written = named.uses.is_empty() || rolled.value.is_none() || choices::is_choice(named);
            if named.is_inner || (terms.is_empty() && loops.is_empty() && is_written) {
                continue;
            }
            let value = match &rolled.value {
                Some(Value::Text(text)) => format!(" = {}", self.line.program.shown_text(None, text)),
                Some(value) => format!(" = {value}"),
                None => String::new(),
            };
            let name = Words::new().code(&named.name).plain(clipped(&value, detail.characters));
            let terms = play::outside(&rolled.record);
            lines.push(name.joined(DOT, writer.named(&terms)).joined(item::GIVES, writer.symbols(&terms)));
            lines.extend(writer.plays(&rolled.record));
            lines.extend(writer.loops(&rolled.record));
        }
        lines
    }

    /// Every result, with no dice.
    pub fn in_words(&self) -> String {
        let totals = self.roll.items.iter().map(|rolled| outcome::total(self.line, rolled, self.ties));
        clipped(&totals.map(|total| total.unstyled()).collect::<Vec<_>>().join(", "), 200)
    }

    /// One line for each item, with the totals of all its repeats and no dice.
    fn totals(&self) -> Vec<Block> {
        let item_line = |repeats: &[RolledItem]| {
            let totals = repeats.iter().map(|rolled| outcome::total(self.line, rolled, self.ties));
            let name =
                clipped(self.line.name(&self.line.program.items[repeats[0].item]), Detail::TOTALS.characters);
            let totals: Vec<String> = totals.map(|total| total.unstyled()).collect();
            Words::new()
                .strong(totals.join(", "))
                .plain(DOT)
                .plain(name)
                .joined(DOT, self.summary(repeats))
                .line()
        };
        self.roll.items.chunk_by(|first, second| first.item == second.item).map(item_line).collect()
    }
}
