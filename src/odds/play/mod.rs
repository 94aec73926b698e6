//! Best play: what each choice of a line should be, in each case that can come up.

mod induction;
mod levels;
mod worth;

use std::collections::BTreeMap;

use foldhash::fast::FixedState;
use hashbrown::HashMap;
pub use worth::Worth;

use super::Figure;
use super::engine::Engine;
use super::plan::{Operand, Sight};
use super::pools::from_tuple;
use super::weight::Weight;
use super::work::Worked;
use crate::notation::Alike;
use crate::roll::{Knowledge, Policy, Seen};

#[derive(Clone, Debug, Default)]
pub struct BestPlay {
    /// By the place of each choice in the program.
    pub decisions: BTreeMap<usize, Decision>,
    /// The face that stands for each card, where the line cannot tell some apart.
    merged_cards: BTreeMap<i64, i64>,
}

/// How one choice is made.
#[derive(Clone, Debug, Default)]
pub struct Decision {
    /// All that the rest of the line can be affected by, when the choice is made. Not all of it need matter.
    pub looks_at: Vec<Knowledge>,
    /// Every case that any way of playing can lead to. In a sweep, only the opening ones are kept.
    pub cases: Vec<Case>,
    /// What comes of always taking one option, or the nearest to it that there is. Where there are many options,
    /// only the lowest and the highest are tried.
    pub always: Vec<Always>,
    places: HashMap<Vec<Seen>, usize, FixedState>,
}

#[derive(Clone, Debug)]
pub struct Case {
    /// The value of each thing that the choice looks at.
    pub seen: Vec<Seen>,
    /// In the order written.
    pub options: Vec<Weighed>,
    /// The option that best play takes.
    pub taken: i64,
    /// Whether best play can lead here.
    pub is_reached: bool,
    /// Whether this can be the first choice of a roll in which there is more than one option.
    pub is_opening: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Weighed {
    pub option: i64,
    /// The goal's mean or chance, with best play after this. It leaves out any score that a loop has earned so far.
    pub worth: f64,
    /// Whether no other option is better.
    pub is_best: bool,
}

#[derive(Clone, Debug)]
pub struct Always {
    pub option: i64,
    /// The goal's mean or chance, with any other choice played best.
    pub figure: Figure,
}

impl BestPlay {
    /// About the memory that it takes.
    pub fn bytes(&self) -> u64 {
        // A map takes a whole node for its first entry, and a sweep has a map for each answer.
        const NODE_ENTRIES: usize = 11;
        let nodes = self.decisions.len().next_multiple_of(NODE_ENTRIES) * size_of::<(usize, Decision)>();
        nodes as u64 + self.decisions.values().map(Decision::bytes).sum::<u64>()
    }

    /// Keeps only what to do first.
    pub(super) fn trim_to_openings(&mut self) {
        for decision in self.decisions.values_mut() {
            decision.cases.retain(|case| case.is_opening);
            decision.cases.shrink_to_fit();
            decision.places = HashMap::default();
        }
    }

    fn taken(&self, choice: usize, seen: &[Seen]) -> Option<i64> {
        let decision = self.decisions.get(&choice)?;
        decision.places.get(seen).map(|place| decision.cases[*place].taken)
    }
}

impl Decision {
    fn bytes(&self) -> u64 {
        let lists = size_of_val(&self.looks_at[..]) + self.always.capacity() * size_of::<Always>();
        lists as u64 + self.cases.iter().map(Case::bytes).sum::<u64>()
    }
}

impl Case {
    /// With its entry in the index.
    fn bytes(&self) -> u64 {
        let dice = self
            .seen
            .iter()
            .map(|seen| if let Seen::Dice(dice) = seen { size_of_val(&dice[..]) + 16 } else { 0 });
        (140 + 2 * (size_of_val(&self.seen[..]) + dice.sum::<usize>()) + size_of_val(&self.options[..]))
            as u64
    }
}

impl Policy for BestPlay {
    fn looks_at(&self, choice: usize) -> &[Knowledge] {
        self.decisions.get(&choice).map_or(&[], |decision| &decision.looks_at)
    }

    fn choose(&self, choice: usize, mut seen: Vec<Seen>) -> Option<i64> {
        for seen in &mut seen {
            if let Seen::Dice(dice) = seen {
                let merged = |card: &Alike| Alike {
                    face: *self.merged_cards.get(&card.face).unwrap_or(&card.face),
                    ..*card
                };
                *dice = Alike::gathered(dice.iter().map(merged).collect());
            }
        }
        self.taken(choice, &seen)
    }
}

impl<W: Weight> Engine<'_, W> {
    /// What a choice that is already settled takes, with the variables as they are.
    pub(super) fn settled_choice(&mut self, choice: usize, sights: &[Sight]) -> Worked<Option<i64>> {
        let seen = self.seen(sights)?;
        Ok(self.best_play.taken(choice, &seen))
    }

    fn seen(&mut self, sights: &[Sight]) -> Worked<Vec<Seen>> {
        let mut seen = Vec::with_capacity(sights.len());
        for Sight { slot, is_pool } in sights {
            let value = self.operand(Operand::Var(*slot));
            let tuple = is_pool.then(|| self.tuples.get(value));
            self.work.budget.charge(40 + tuple.map_or(0, |tuple| 40 + 6 * tuple.len() as u64))?;
            seen.push(tuple.map_or(Seen::Number(value), |tuple| Seen::Dice(from_tuple(tuple))));
        }
        Ok(seen)
    }
}
