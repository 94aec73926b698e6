//! Records the results and the headline of each game call when its script ends.

use super::record::HeadlinePart;
use super::{Fate, Play, Rolled, Roller, Term};
use crate::games::{Phrase, Piece};
use crate::resolve::{Call, Item, ScalarExpr, Slot, Standing, Value};

/// Past this many in one item, as in a long `repeat`, calls show only their dice.
const RECORDED: usize = 100;

impl Roller<'_> {
    /// Runs after each slot is bound, to spot the two slots that mark the start and end of a game's script.
    pub(super) fn record_game(&mut self, slot: Slot) -> Rolled<()> {
        let calls = &self.program.calls;
        // Game calls never nest, so their slots ascend.
        let place = calls.partition_point(|call| call.end_marker < slot);
        if !calls.get(place).is_some_and(|call| call.start_marker == slot || call.end_marker == slot) {
            return Ok(());
        }
        if calls[place].start_marker == slot {
            self.game_start = self.record.terms.len();
            #[cfg(feature = "bot")]
            self.start_move(place);
        } else if self.keeps_record {
            // The latest call is always recorded, since it may be the item itself.
            let (is_full, recorded) = (self.record.plays.len() == RECORDED, self.recorded);
            self.record.plays.truncate(RECORDED - 1);
            let play = self.play(place, &calls[place])?;
            self.record.plays.push(play);
            if is_full {
                self.recorded = recorded;
            }
        }
        Ok(())
    }

    fn play(&mut self, place: usize, call: &Call) -> Rolled<Play> {
        let parts = (call.results.len() + call.headline.len()) as u64;
        self.budget.charge((4 * call.marks.len() * (self.record.terms.len() - self.game_start)) as u64)?;
        self.budget.charge(100 + 20 * parts)?;
        self.charge_record(size_of::<Play>() as u64 + 32 * parts)?;
        let terms = self.game_start..self.record.terms.len();
        let tagged = call.game.marks.iter().map(|mark| Some(mark.tag.as_str())).zip(&call.marks);
        for (tag, [lowest, highest]) in call.highlight.iter().map(|faces| (None, faces)).chain(tagged) {
            let hits = self.scalar(lowest)?..=self.scalar(highest)?;
            let is_marked = |term: &&mut Term| !term.symbols && (tag.is_none() || term.tag.as_deref() == tag);
            let numbered = self.record.terms[terms.clone()].iter_mut().filter(is_marked);
            for die in numbered.flat_map(|term| &mut term.dice) {
                die.score = (die.fate == Fate::Kept && hits.contains(&die.value)).then_some(1);
            }
        }
        let results = call.results.iter().map(|result| self.read(result)).collect::<Rolled<Vec<_>>>()?;
        let mut headline = Vec::new();
        for (place, phrase) in call.headline.iter().enumerate() {
            headline.extend(self.phrase_values(phrase)?.map(|values| HeadlinePart { place, values }));
        }
        Ok(Play {
            call: place,
            terms,
            results,
            headline,
            // A condition that fails must not cost the roll itself.
            #[cfg(feature = "bot")]
            is_reroll_barred: call
                .reroll_barred
                .as_ref()
                .is_some_and(|barred| !matches!(self.scalar(barred), Ok(0))),
            #[cfg(feature = "bot")]
            rounds: self.end_move(),
        })
    }

    /// What a game's rule for `vs` looks at in an item that has just been rolled.
    pub(super) fn standings(&mut self, item: &Item) -> Rolled<Vec<Standing<i64>>> {
        let program = self.program;
        let own = item.played.and_then(|played| program.calls[played.call].standing.as_ref());
        let sides = item.ruling.iter().flat_map(|ruling| &ruling.sides).chain(own);
        let standings =
            sides.map(|side| side.try_map(|number| self.scalar(number))).collect::<Rolled<Vec<_>>>()?;
        self.charge_record((standings.len() * 2 * size_of::<Standing<i64>>()) as u64)?;
        Ok(standings)
    }

    fn read(&mut self, scalar: &ScalarExpr) -> Rolled<Value> {
        let raw = self.scalar(&scalar.expr)?;
        self.value(scalar.kind, raw)
    }

    /// None if the phrase does not apply. Its words are paid for here, though they are written only when shown.
    fn phrase_values(&mut self, phrase: &Phrase<ScalarExpr>) -> Rolled<Option<Vec<Value>>> {
        if let Some(when) = &phrase.when
            && self.scalar(&when.expr)? == 0
        {
            return Ok(None);
        }
        let (mut values, mut bytes) = (Vec::new(), 0);
        for piece in &phrase.pieces {
            bytes += match piece {
                Piece::Words(words) => words.len(),
                Piece::Counted { one, many } => one.len().max(many.len()),
                Piece::Value(scalar) => {
                    let value = self.read(scalar)?;
                    let length = if let Value::Text(text) = &value { text.len() } else { 0 };
                    values.push(value);
                    size_of::<Value>() + length
                }
            };
        }
        self.budget.charge((40 * phrase.pieces.len() + bytes / 4) as u64)?;
        self.charge_record((size_of::<HeadlinePart>() + bytes) as u64)?;
        Ok(Some(values))
    }
}
