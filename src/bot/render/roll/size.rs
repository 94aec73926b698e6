//! Estimates the size of a roll's text without writing it.

use super::hand::Hand;
use super::{Detail, Rolled};
use crate::resolve::Value;
use crate::roll::{Fate, Record, RolledDie};

/// A run of text in a style of its own, with the plain one that follows it.
const STYLED_BYTES: usize = 140;
/// The longest number, with its separator.
const NUMBER_BYTES: usize = 24;
/// A line, with a game's headline or a verdict.
const LINE_BYTES: usize = 400;

impl Rolled<'_> {
    /// About the memory that `results` takes. It errs high, and the time taken is in proportion.
    pub(super) fn size(&self, detail: Detail) -> usize {
        let program = &self.line.program;
        let longest_face = program.symbol_faces.iter().map(String::len).max().unwrap_or(0);
        // Looking for a die's highlight takes no memory, but must not take long either.
        let die = detail.clipped(longest_face) + program.critical_work() as usize / 16;
        let spells_out_macros = self.spells_out_macros();
        let items = self.roll.items.iter().map(|rolled| {
            let item = &program.items[rolled.item];
            let text = if let Value::Text(text) = &rolled.value { text.len() } else { 0 };
            let written = self.line.name(item).len() + self.line.notation(item).len();
            let text = text + Hand::of(program, rolled).map_or(0, |hand| hand.names().len());
            let behind = if spells_out_macros { program.behind_item(item) } else { Vec::new() };
            text + detail.clipped(written)
                + behind.iter().map(|text| detail.clipped(text.len())).sum::<usize>()
                + self.record_size(&rolled.record, detail, die)
        });
        let names = program.names.iter().zip(&self.roll.names).filter(|(named, _)| !named.is_inner);
        let names =
            names.map(|(named, rolled)| named.name.len() + self.record_size(&rolled.record, detail, die));
        items.chain(names).sum()
    }

    /// `each_die` is what any die may take beside its number.
    fn record_size(&self, record: &Record, detail: Detail, each_die: usize) -> usize {
        let program = &self.line.program;
        let plays = &record.plays[..record.plays.len().min(detail.plays())];
        // Each side of a `vs` and each game has the same room for dice.
        let room = detail.dice.saturating_mul(2 + plays.len());
        let dice = record.terms.iter().flat_map(|term| &term.dice).take(room);
        let dice: usize = dice.map(|die| each_die + die_size(die, detail)).sum();
        let runs =
            record.terms.chunk_by(|first, second| first.span == second.span && first.tag == second.tag);
        let headings = runs.take(room).map(|run| {
            let written = program.source(run[0].span).len() + run[0].tag.as_deref().map_or(0, str::len);
            STYLED_BYTES + detail.clipped(written)
        });
        let calls = plays.iter().map(|play| program.source(program.calls[play.call].span).len());
        let calls: usize = calls.map(|written| LINE_BYTES + detail.clipped(written)).sum();
        let loop_names = record.loops.iter().take(detail.loops).flat_map(|repetition| &repetition.names);
        let loops: usize = loop_names.map(|name| name.len() + STYLED_BYTES + 10 * NUMBER_BYTES).sum();
        let choices = record.choices.iter().map(|chosen| {
            let text = if let Value::Text(text) = &chosen.value { text.len() } else { 0 };
            STYLED_BYTES + detail.clipped(program.choices[chosen.choice].name.len()) + detail.clipped(text)
        });
        LINE_BYTES + dice + headings.sum::<usize>() + calls + loops + choices.sum::<usize>()
    }
}

fn die_size(die: &RolledDie, detail: Detail) -> usize {
    let is_styled = die.fate != Fate::Kept || die.score > Some(0) || die.natural.is_some();
    let faces = if die.faces.len() > detail.dice { 0 } else { die.faces.len() };
    NUMBER_BYTES * faces + if is_styled { STYLED_BYTES } else { NUMBER_BYTES }
}

impl Detail {
    /// The most that is shown of a text of so many bytes.
    fn clipped(self, bytes: usize) -> usize {
        bytes.min(self.characters.saturating_mul(4))
    }
}
