//! Compiles a graph into flows and folds over one flat state, and reads the answers back out of it.

use super::Batch;
use super::concrete::{self, Dice};
use super::fold::{Face, Flow, Fold};
use super::graph::{Graph, Stage};
use crate::notation::{End, Selection};
use crate::odds::plan::{Ask, Derivation};
use crate::odds::tuples::Tuples;
use crate::odds::work::Worked;
use crate::resolve::Question;

/// A state is the dice left in each batch, then what the flows remember, then what the folds do.
pub struct Circuit<'g> {
    graph: &'g Graph,
    pub batches: usize,
    /// For each stage, with the place of its memory if it has any.
    flows: Vec<(Flow, Option<usize>)>,
    taps: Vec<Tap>,
    /// Where the folds' part of a state starts.
    pub folded: usize,
    pub width: usize,
    /// Whether more dice on the current face can no longer change an answer once it is final.
    pub saturates: bool,
    counts: Vec<i64>,
    spent: Vec<bool>,
    lists: Tuples,
}

/// A fold on the dice that come out of a stage.
struct Tap {
    fold: Fold,
    stage: usize,
    place: usize,
    purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Answer(usize),
    /// Collects the dice of this stage, which a deferred stage needs.
    DiceOf(usize),
}

impl<'g> Circuit<'g> {
    pub fn new<W>(graph: &'g Graph, shapes: &[&[Batch<W>]]) -> Self {
        let batch_counts: Vec<usize> = shapes.iter().map(|shape| shape.len()).collect();
        Self::compile(graph, &graph.sizes(shapes), &batch_counts)
    }

    /// Takes the number of dice in each stage, where it is known, and the number of batches in each source.
    fn compile(graph: &'g Graph, sizes: &[Option<u64>], batch_counts: &[usize]) -> Self {
        let batches = batch_counts.iter().sum();
        let mut circuit = Self {
            graph,
            batches,
            flows: Vec::with_capacity(graph.stages.len()),
            taps: Vec::new(),
            folded: batches,
            width: 0,
            saturates: true,
            counts: vec![0; graph.stages.len()],
            spent: vec![false; graph.stages.len()],
            lists: Tuples::default(),
        };
        circuit.lists.intern(&[]);
        for stage in &graph.stages {
            let flow = match stage {
                Stage::Source(source) => {
                    let first = batch_counts[..*source].iter().sum();
                    Flow::Source(first..first + batch_counts[*source])
                }
                Stage::Derived(_, inputs) if inputs.iter().any(|input| circuit.is_deferred(*input)) => {
                    Flow::Deferred
                }
                Stage::Derived(derivation, inputs) => flow(derivation, inputs, sizes),
            };
            circuit.saturates &=
                !matches!(flow, Flow::Shared { .. } | Flow::Cancel { .. } | Flow::Winning { .. });
            let memory = flow.remembers().then_some(circuit.folded);
            circuit.folded += usize::from(flow.remembers());
            circuit.flows.push((flow, memory));
        }
        circuit.width = circuit.folded;
        for (place, asked) in graph.asks.iter().enumerate() {
            match (&asked.ask, circuit.sets_of(asked.stage)) {
                (Ask::Question(question), Some(input)) if question.is_additive() => {
                    circuit.tap(Fold::OverSets(question.clone()), input, Purpose::Answer(place));
                }
                (Ask::Question(question), _) if !circuit.is_deferred(asked.stage) => {
                    circuit.tap(Fold::new(question), asked.stage, Purpose::Answer(place));
                }
                _ => circuit.collect(asked.stage),
            }
        }
        circuit
    }

    fn is_deferred(&self, stage: usize) -> bool {
        matches!(self.flows[stage].0, Flow::Deferred)
    }

    /// The input of a `sets` stage, if it is one and its input is followed face by face.
    fn sets_of(&self, stage: usize) -> Option<usize> {
        match &self.graph.stages[stage] {
            Stage::Derived(Derivation::Sets, inputs) => {
                Some(inputs[0]).filter(|input| !self.is_deferred(*input))
            }
            _ => None,
        }
    }

    fn tap(&mut self, fold: Fold, stage: usize, purpose: Purpose) {
        if self.taps.iter().all(|tap| tap.purpose != purpose) {
            let place = self.width;
            self.width += fold.width();
            self.taps.push(Tap { fold, stage, place, purpose });
        }
    }

    /// Arranges for a stage's dice to be known at the end.
    fn collect(&mut self, last: usize) {
        let mut wanted = vec![false; last + 1];
        wanted[last] = true;
        for stage in (0..=last).rev() {
            match (&self.graph.stages[stage], self.sets_of(stage)) {
                _ if !wanted[stage] => {}
                (_, Some(input)) => self.tap(Fold::CollectSets, input, Purpose::DiceOf(stage)),
                (Stage::Derived(_, inputs), _) if self.is_deferred(stage) => {
                    inputs.iter().for_each(|input| wanted[*input] = true)
                }
                _ => self.tap(Fold::Collect, stage, Purpose::DiceOf(stage)),
            }
        }
    }

    /// The work of one step, apart from its weights.
    pub fn step_cost(&self) -> f64 {
        let collecting = self.taps.iter().filter(|tap| matches!(tap.purpose, Purpose::DiceOf(_))).count();
        // Past this many lists, each lookup misses the processor's caches.
        let lookup = if self.lists.count() > 30_000 { 450 } else { 90 };
        (18 + 3 * self.flows.len() + 3 * self.width + lookup * collecting) as f64
    }

    /// The work of moving to a face, and of checking whether it can be merged with the next.
    pub fn face_cost(&self) -> f64 {
        (3 * self.graph.test_work() as usize + 4 * (self.flows.len() + self.taps.len())) as f64
    }

    /// Whether nothing here can tell dice of these two neighbouring faces apart.
    pub fn confuses(&self, first: i64, second: i64) -> bool {
        let stages = self.graph.stages.iter().all(|stage| match stage {
            Stage::Source(_) | Stage::Derived(Derivation::Union | Derivation::Select(..), _) => true,
            Stage::Derived(Derivation::Filter { test, .. }, _) => test.meets(first) == test.meets(second),
            Stage::Derived(..) => false,
        });
        let same = |question: &Question<i64>| question.score(first) == question.score(second);
        stages
            && self
                .taps
                .iter()
                .all(|tap| matches!(&tap.fold, Fold::Additive { question, .. } if same(question)))
    }

    pub fn turn_to(&mut self, face: i64) {
        for ((flow, _), stage) in self.flows.iter_mut().zip(&self.graph.stages) {
            if let (Flow::Filter { open, .. }, Stage::Derived(Derivation::Filter { test, wanted }, _)) =
                (flow, stage)
            {
                *open = test.meets(face) == *wanted;
            }
        }
        for tap in &mut self.taps {
            if let Fold::Additive { question, score } = &mut tap.fold {
                *score = question.score(face);
            }
        }
    }

    /// Moves a state on by `shown` dice of each batch, and says whether its answers are now final.
    #[inline(always)]
    pub fn step(&mut self, state: &mut [i64], face: Face, shown: &[i64]) -> Worked<bool> {
        let (left, rest) = state.split_at_mut(self.batches);
        left.iter_mut().zip(shown).for_each(|(left, shown)| *left -= shown);
        for (stage, (flow, memory)) in self.flows.iter().enumerate() {
            let mut nothing = 0;
            let memory = memory.map_or(&mut nothing, |place| &mut rest[place - self.batches]);
            self.counts[stage] = flow.pass(&self.counts, shown, memory);
            self.spent[stage] = flow.is_spent(&self.spent, left, *memory);
        }
        let mut finished = true;
        for tap in &self.taps {
            tap.fold.step(&mut state[tap.place..], face, self.counts[tap.stage], &mut self.lists)?;
            finished &= self.spent[tap.stage];
        }
        Ok(finished)
    }

    /// The most dice that working out the deferred stages can handle.
    pub fn deferred_dice(&self, dice: f64) -> f64 {
        let mut sizes: Vec<f64> = Vec::new();
        for stage in &self.graph.stages {
            sizes.push(match stage {
                Stage::Source(_) => dice,
                Stage::Derived(_, inputs) => inputs.iter().map(|input| sizes[*input]).sum(),
            });
        }
        if self.taps.iter().any(|tap| matches!(tap.purpose, Purpose::DiceOf(_))) {
            sizes.iter().sum()
        } else {
            0.0
        }
    }

    /// The answer to each question, from the folds' part of a final state. A whole pool is put in `tuples`.
    pub fn answers(&self, folded: &[i64], tuples: &mut Tuples) -> Worked<Vec<i64>> {
        let read = |purpose| {
            self.taps
                .iter()
                .find(|tap| tap.purpose == purpose)
                .map(|tap| (tap, folded[tap.place - self.folded]))
        };
        let mut known: Vec<Option<Dice>> = Vec::new();
        if self.taps.iter().any(|tap| matches!(tap.purpose, Purpose::DiceOf(_))) {
            for (place, stage) in self.graph.stages.iter().enumerate() {
                known.push(match (read(Purpose::DiceOf(place)), stage) {
                    (Some((Tap { fold: Fold::Collect, .. }, list)), _) => {
                        Some(concrete::from_sets(self.lists.get(list)))
                    }
                    (Some((_, list)), _) => Some(self.lists.get(list).iter().rev().copied().collect()),
                    (None, Stage::Derived(derivation, inputs)) => {
                        let inputs: Option<Vec<&Dice>> =
                            inputs.iter().map(|input| known[*input].as_ref()).collect();
                        inputs.map(|inputs| concrete::derive(derivation, &inputs))
                    }
                    (None, Stage::Source(_)) => None,
                });
            }
        }
        let answer = |(place, asked): (usize, &super::graph::Asked)| {
            if let Some((_, answer)) = read(Purpose::Answer(place)) {
                return Ok(answer);
            }
            let dice = known.get(asked.stage).and_then(Option::as_deref).unwrap_or_default();
            match &asked.ask {
                Ask::Question(question) => question.answer(
                    &crate::notation::Alike::from_faces(dice.iter().copied()),
                    &mut crate::budget::Budget::new(crate::budget::Pace::Full, 0),
                ),
                Ask::Whole => Ok(tuples.intern(&concrete::to_sets(dice))),
            }
        };
        self.graph.asks.iter().enumerate().map(answer).collect()
    }
}

fn flow(derivation: &Derivation<i64>, inputs: &[usize], sizes: &[Option<u64>]) -> Flow {
    let (input, other) = (inputs.first().copied().unwrap_or(0), inputs.last().copied().unwrap_or(0));
    match *derivation {
        Derivation::Union => Flow::Union(inputs.to_vec()),
        Derivation::Select(Selection::Keep(End::Highest), quota) => {
            Flow::Quota { input, quota, passes: true }
        }
        Derivation::Select(Selection::Drop(End::Highest), quota) => {
            Flow::Quota { input, quota, passes: false }
        }
        Derivation::Select(Selection::Middle, number) => sizes[input].map_or(Flow::Deferred, |size| {
            let ranks = Selection::Middle.ranks(number as u64, size.min(i64::MAX as u64));
            Flow::Window { input, ranks: ranks.start as i64..ranks.end as i64 }
        }),
        // The walk meets the lowest dice last, so it must know how many come before them.
        Derivation::Select(selection, number) => sizes[input].map_or(Flow::Deferred, |size| {
            let quota = size.saturating_sub(number as u64).min(i64::MAX as u64) as i64;
            Flow::Quota { input, quota, passes: matches!(selection, Selection::Drop(_)) }
        }),
        Derivation::Filter { .. } => Flow::Filter { input, open: false },
        Derivation::Shared { wanted } => Flow::Shared { input, other, wanted },
        Derivation::Cancel => Flow::Cancel { input, other },
        Derivation::Winning => Flow::Winning { input, other },
        Derivation::Clamp(..) | Derivation::Sets => Flow::Deferred,
    }
}
