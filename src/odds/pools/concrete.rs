//! Pools whose dice are all known, which are simply worked out.

use crate::notation::{Alike, FaceSet};
use crate::odds::engine::Engine;
use crate::odds::plan::{Ask, Derivation, JointQuery, Operand, PoolNode, PoolOp};
use crate::odds::weight::Weight;
use crate::odds::work::Worked;
use crate::resolve::{Binary, how_many};

/// Each face once, the highest first.
pub type Dice = Vec<Alike>;

impl<W: Weight> Engine<'_, W> {
    /// The answer to a joint query that rolls nothing.
    #[inline(never)]
    pub fn known_answer(&mut self, joint_query: &JointQuery) -> Worked<i64> {
        let mut answers = Vec::new();
        for query in &joint_query.queries {
            let dice = self.known_dice(&query.pool)?;
            let answer = match &query.ask {
                Ask::Question(question) => {
                    self.work.budget.charge(20 + (dice.len() as u64 + 1) * (4 + question.work()))?;
                    let question = question.try_map(&mut self.reader())?;
                    question.answer(&dice, self.work.budget)?
                }
                Ask::Whole => self.intern(&to_tuple(&dice))?,
            };
            if joint_query.queries.len() == 1 {
                return Ok(answer);
            }
            answers.push(answer);
        }
        let mut outputs = vec![0; joint_query.outputs()];
        for part in joint_query.parts() {
            let added = Binary::Multiply.apply(part.factor, answers[part.query])?;
            outputs[part.output] = Binary::Add.apply(outputs[part.output], added)?;
        }
        self.answer(&outputs)
    }

    /// The dice of a pool that rolls nothing.
    pub fn known_dice(&mut self, pool: &PoolNode) -> Worked<Dice> {
        let dice = self.deeper(1, |engine| engine.worked_out(pool)).map_err(|error| error.at(pool.span))?;
        self.work.budget.charge(40 + 10 * dice.len() as u64)?;
        Ok(dice)
    }

    fn worked_out(&mut self, pool: &PoolNode) -> Worked<Dice> {
        Ok(match &pool.op {
            PoolOp::Known(slot) => from_tuple(self.tuples.get(self.operand(Operand::Var(*slot)))),
            PoolOp::Repeat { times, each } => match how_many(self.operand(*times))? {
                0 => Vec::new(),
                count => vec![Alike { face: self.value(each)?, count }],
            },
            PoolOp::Range([first, last]) => {
                let numbers = self.operand(*first)..=self.operand(*last);
                self.work.allot(numbers.size_hint().0 as f64, 4.0, 5.0)?;
                numbers.rev().map(|face| Alike { face, count: 1 }).collect()
            }
            PoolOp::Deck { faces, distinctions } => {
                self.work.charge(100.0 + 10.0 * faces.runs() as f64)?;
                let cards = FaceSet::new(&faces.try_map(&mut self.reader())?)?.cards()?;
                self.work.allot(cards.len() as f64, 4.0, 60.0 + distinctions.work() as f64)?;
                distinctions.merge(cards, &mut self.merged_cards)
            }
            PoolOp::Choice { condition, then, otherwise } => {
                self.known_dice(if self.operand(*condition) != 0 { then } else { otherwise })?
            }
            PoolOp::Each { slot, pool, body, .. } => {
                let mut dice = self.known_dice(pool)?;
                let _dice = self.work.room(size_of_val(&dice[..]) as f64)?;
                for alike in &mut dice {
                    self.set(*slot, alike.face);
                    alike.face = self.value(body)?;
                }
                Alike::gathered(dice)
            }
            PoolOp::Derived(derivation, inputs) => {
                let (mut known, mut room) = (Vec::with_capacity(inputs.len()), self.work.room(0.0)?);
                for input in inputs {
                    let dice = self.known_dice(input)?;
                    room.grow(2 * size_of_val(&dice[..]) as u64);
                    self.work.budget.fits(0.0)?;
                    self.work.budget.charge(dice.len() as u64 * (10 + derivation.work()))?;
                    known.push(dice);
                }
                derive(&self.derivation(derivation)?, known)
            }
            PoolOp::Dice { .. } | PoolOp::Draw { .. } => unreachable!("these are always random"),
        })
    }

    /// A derivation with its numbers worked out and checked.
    pub(super) fn derivation(&self, derivation: &Derivation<Operand>) -> Worked<Derivation<i64>> {
        let derivation = derivation.try_map(&mut self.reader())?;
        if let Derivation::Select(_, number) = derivation {
            how_many(number)?;
        }
        Ok(derivation)
    }
}

pub fn derive(derivation: &Derivation<i64>, mut inputs: Vec<Dice>) -> Dice {
    if matches!(derivation, Derivation::Union) {
        return Alike::gathered(inputs.concat());
    }
    let (mut dice, other) = (inputs.swap_remove(0), inputs.pop().unwrap_or_default());
    let in_other = |face: i64| {
        other.binary_search_by(|alike| face.cmp(&alike.face)).map_or(0, |place| other[place].count)
    };
    match derivation {
        Derivation::Select(selection, number) => {
            let (ranks, mut above) = (selection.ranks(*number as u64, Alike::total(&dice)), 0u64);
            for alike in &mut dice {
                let first = above.max(ranks.start);
                above = above.saturating_add(alike.count);
                alike.count = above.min(ranks.end).saturating_sub(first);
            }
        }
        Derivation::Shared { wanted } => dice.retain(|alike| (in_other(alike.face) > 0) == *wanted),
        Derivation::Cancel => {
            dice.iter_mut().for_each(|alike| alike.count = alike.count.saturating_sub(in_other(alike.face)))
        }
        Derivation::Against { comparison, wanted } => {
            let bar = other.first().map_or(0, |die| die.face);
            dice.retain(|alike| comparison.holds(alike.face, bar) == *wanted);
        }
        Derivation::Winning => keep_winners(&mut dice, other),
        Derivation::Sets => {
            dice.iter_mut().for_each(|alike| *alike = Alike { face: alike.count as i64, count: 1 })
        }
        _ => dice.retain_mut(|alike| derivation.change(alike.face).map(|face| alike.face = face).is_some()),
    }
    Alike::gathered(dice)
}

/// Keeps the dice that beat the opponent of the same rank.
fn keep_winners(dice: &mut [Alike], mut opponents: Dice) {
    opponents.reverse();
    for alike in dice {
        let mut unpaired = std::mem::take(&mut alike.count);
        while let Some(opponent) = opponents.last_mut().filter(|_| unpaired > 0) {
            let pairs = unpaired.min(opponent.count);
            alike.count += if alike.face > opponent.face { pairs } else { 0 };
            (unpaired, opponent.count) = (unpaired - pairs, opponent.count - pairs);
            opponents.pop_if(|opponent| opponent.count == 0);
        }
    }
}

/// From a list of each face and its count, highest first.
pub fn from_tuple(tuple: &[i64]) -> Dice {
    tuple.chunks(2).map(|set| Alike { face: set[0], count: set[1] as u64 }).collect()
}

pub fn to_tuple(dice: &[Alike]) -> Vec<i64> {
    dice.iter().flat_map(|alike| [alike.face, alike.count as i64]).collect()
}
