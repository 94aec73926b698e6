//! Replaces some dice of a roll while all the others stay as they fell.
//!
//! Dice are identified by their origin and not their order, since one that no longer explodes would shift the rest.

use std::collections::HashMap;

use super::{DiceSource, Draw, Roll, Rolled, RolledDie, Roller, Term, WORK, roll_traced};
use crate::budget::{Budget, Pace};
use crate::notation::Faces;
use crate::resolve::{Dice, Program};

/// A roll whose dice can be replaced.
pub struct Retraced<'a> {
    program: &'a Program,
    trace: Trace,
    pub roll: Roll,
}

pub struct Reworked {
    /// Its `draws` list only the newly rolled dice.
    pub roll: Roll,
    /// Every die, kept or new. A plain roll that is fed these comes out the same.
    pub tape: Vec<Draw>,
}

impl<'a> Retraced<'a> {
    /// `original` supplies the dice of the original roll, in order.
    pub fn new(program: &'a Program, original: &mut dyn DiceSource, pace: Pace) -> Rolled<Self> {
        let mut trace = Trace::default();
        let roll = roll_traced(program, original, Budget::new(pace, WORK), Some(&mut trace))?;
        Ok(Self { program, trace, roll })
    }

    /// Rerolls `picked`, which are dice of this roll. Under `given`, they are rerolled until the condition holds.
    pub fn replacing(
        &self,
        picked: &[&RolledDie],
        fresh: &mut dyn DiceSource,
        pace: Pace,
    ) -> Rolled<Reworked> {
        let mut trace = self.trace.without(picked.iter().filter_map(|die| die.id));
        let roll = roll_traced(self.program, fresh, Budget::new(pace, WORK), Some(&mut trace))?;
        Ok(Reworked { roll, tape: trace.tape })
    }

    /// Rolls `larger`, a program with the same throws but more dice, as for a crit. The existing dice are kept and
    /// only the extra ones are rolled. None if its throws turn out to differ.
    pub fn growing_into(
        &self,
        larger: &Program,
        fresh: &mut dyn DiceSource,
        pace: Pace,
    ) -> Rolled<Option<Reworked>> {
        let mut trace = self.trace.for_larger_program();
        let roll = roll_traced(larger, fresh, Budget::new(pace, WORK), Some(&mut trace))?;
        Ok(trace.was_matched().then_some(Reworked { roll, tape: trace.tape }))
    }
}

impl Reworked {
    /// The die that took an earlier die's place. None if the roll no longer has that place.
    pub fn successor(&self, earlier: &RolledDie) -> Option<(&Term, &RolledDie)> {
        let mut dice = self.roll.terms().flat_map(|term| term.dice.iter().map(move |die| (term, die)));
        dice.find(|(_, die)| die.id.is_some() && die.id == earlier.id)
    }
}

/// Identifies one die of the original roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DieId(u32);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Origin {
    /// One of the dice that a throw starts with.
    Thrown { throw: usize, family: u32 },
    /// A reroll or an explosion of another die, by the term's modifier number `step`.
    After { parent: DieId, step: usize },
}

/// One time that a term is rolled.
#[derive(Clone, PartialEq, Eq, Hash)]
struct ThrowKey {
    /// The node's address. A span would be ambiguous, since all the terms in a function or a game can share one.
    term: usize,
    rounds: Vec<u64>,
    /// A die whose faces have changed is another die.
    faces: Faces<i64>,
}

/// Another program's nodes have other addresses, so its throws are matched by their order.
#[derive(Clone, Default)]
struct MatchByOrder {
    faces: Vec<Faces<i64>>,
    throws: usize,
    dice_kept: usize,
}

/// Where each die of a roll came from. It holds node addresses, so it fits only that one program.
#[derive(Clone, Default)]
pub struct Trace {
    throws: HashMap<ThrowKey, usize>,
    ids: HashMap<Origin, DieId>,
    /// The side that each die keeps, by id. None for a die that is to be replaced.
    sides: Vec<Option<u64>>,
    /// False while the original roll is recorded, and true while it is replayed.
    is_replaying: bool,
    /// Present while it is replayed through another program.
    by_order: Option<MatchByOrder>,
    /// Which turn each enclosing repeat and loop is on.
    rounds: Vec<u64>,
    /// Every die of the current roll, kept or new, in the order that a plain roll would ask for them.
    tape: Vec<Draw>,
}

impl Trace {
    /// A trace to replay, in which these dice are rolled again and any that they led to are forgotten.
    fn without(&self, replaced: impl IntoIterator<Item = DieId>) -> Self {
        let mut trace = Self { is_replaying: true, tape: Vec::new(), ..self.clone() };
        replaced.into_iter().for_each(|id| trace.sides[id.0 as usize] = None);
        // A die that is not found gets no id, so its own descendants are not found either.
        trace.ids.retain(|origin, _| match origin {
            Origin::Thrown { .. } => true,
            Origin::After { parent, .. } => trace.sides[parent.0 as usize].is_some(),
        });
        trace
    }

    /// A trace to replay through a program that makes the same throws with more dice.
    fn for_larger_program(&self) -> Self {
        let mut throws: Vec<_> = self.throws.iter().collect();
        throws.sort_by_key(|(_, throw)| **throw);
        let faces = throws.into_iter().map(|(key, _)| key.faces.clone()).collect();
        Self { by_order: Some(MatchByOrder { faces, ..MatchByOrder::default() }), ..self.without([]) }
    }

    /// Whether the other program made just those throws, and found a place for every die.
    fn was_matched(&self) -> bool {
        let all = (self.throws.len(), self.sides.len());
        self.by_order.as_ref().is_some_and(|by_order| (by_order.throws, by_order.dice_kept) == all)
    }

    /// The index of a throw. None for one that the original roll did not make.
    pub fn throw(&mut self, term: &Dice, faces: Faces<i64>) -> Option<usize> {
        if let Some(by_order) = &mut self.by_order {
            let throw = by_order.throws;
            by_order.throws += 1;
            return (by_order.faces.get(throw) == Some(&faces)).then_some(throw);
        }
        let key = ThrowKey { term: std::ptr::from_ref(term).addr(), rounds: self.rounds.clone(), faces };
        if self.is_replaying {
            return self.throws.get(&key).copied();
        }
        let next = self.throws.len();
        Some(*self.throws.entry(key).or_insert(next))
    }

    /// The side of the die with this origin, if that die is kept.
    pub fn kept(&self, origin: Option<Origin>) -> Option<u64> {
        self.sides[self.ids.get(&origin?)?.0 as usize]
    }

    /// Records a die, kept or new, and returns its id if it has one.
    pub fn record(&mut self, origin: Option<Origin>, draw: Draw) -> Option<DieId> {
        self.tape.push(draw);
        if !self.is_replaying {
            self.ids.insert(origin?, DieId(self.sides.len() as u32));
            self.sides.push(Some(draw.side));
        }
        let id = *self.ids.get(&origin?)?;
        if let Some(by_order) = &mut self.by_order {
            by_order.dice_kept += 1;
        }
        Some(id)
    }

    /// Forgets an attempt whose `given` did not hold.
    pub fn start_over(&mut self) {
        if let Some(by_order) = &mut self.by_order {
            (by_order.throws, by_order.dice_kept) = (0, 0);
        }
        if self.is_replaying { self.tape.clear() } else { *self = Self::default() }
    }
}

impl Roller<'_> {
    /// Does one turn of a repeat or a loop.
    pub(super) fn in_round<T>(&mut self, round: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        if let Some(trace) = &mut self.trace {
            trace.rounds.push(round);
        }
        let outcome = work(self);
        if let Some(trace) = &mut self.trace {
            trace.rounds.pop();
        }
        outcome
    }
}
