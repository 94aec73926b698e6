//! A joint query with its numbers worked out: sources of dice, and the stages that lead from them to questions.

use super::Batch;
use super::concrete::Dice;
use crate::budget::Room;
use crate::notation::Predicate;
use crate::odds::dist::ErrorBound;
use crate::odds::interval::Interval;
use crate::odds::kernels::exact::multisets;
use crate::odds::plan::{Ask, Derivation, PoolNode, PoolOp};
use crate::odds::weight::Weight;
use crate::resolve::Question;

pub struct Graph {
    /// Each comes after its inputs.
    pub stages: Vec<Stage>,
    pub asks: Vec<Asked>,
    /// How many numbers it gives.
    pub outputs: usize,
    pub decks: Vec<Deck>,
    /// No die is negative, and totals from here up need not be told apart.
    pub total_cap: Option<i64>,
    /// The memory of its sources' shapes.
    pub room: Room,
}

pub struct Deck {
    pub cards: Dice,
    /// The sources that are hands from it.
    pub hands: Vec<usize>,
    /// How many cards those have in all.
    pub dealt: u64,
}

pub enum Stage {
    Source(usize),
    Derived(Derivation<i64>, Vec<usize>),
}

pub struct Asked {
    pub ask: Ask<i64>,
    pub stage: usize,
    /// The output that its answer adds to, times `factor`.
    pub output: usize,
    pub factor: i64,
}

/// What one die adds to an output.
#[derive(Clone)]
pub struct Score<'g> {
    /// An additive one.
    pub question: &'g Question<i64>,
    pub factor: i64,
    /// Stages that treat each die alone, the one next to the question first.
    pub through: Vec<&'g Derivation<i64>>,
}

impl<'g> Score<'g> {
    pub fn new(question: &'g Question<i64>, factor: i64) -> Self {
        Self { question, factor, through: Vec::new() }
    }

    pub fn of(&self, face: i64) -> i128 {
        let value = self.through.iter().rev().try_fold(face, |value, stage| stage.change(value));
        value.map_or(0, |value| i128::from(self.question.score(value)) * i128::from(self.factor))
    }

    pub fn is_sum_of_faces(&self) -> bool {
        *self.question == Question::Sum && self.through.is_empty()
    }

    pub fn work(&self) -> u64 {
        5 + self.question.work() + self.through.iter().map(|stage| 3 + stage.work()).sum::<u64>()
    }

    /// A range that holds 0 and the score of any of these faces. None if it is not known.
    pub fn range(&self, faces: Interval) -> Option<Interval> {
        let keeps_faces = self.through.iter().all(|stage| matches!(stage, Derivation::Filter { .. }));
        let most = |test: &Predicate<i64>| {
            if keeps_faces && faces.meets(test).high == 0 { 0 } else { test.most().into() }
        };
        let unscaled = match self.question {
            Question::Sum if keeps_faces => faces,
            Question::Sum => return None,
            Question::Count(count) => Interval {
                low: -count.miss.as_ref().map_or(0, most),
                high: if count.double.is_some() {
                    2 * i128::from(count.hit.most().max(1))
                } else {
                    most(&count.hit)
                },
            },
            _ => Interval::TRUTH,
        };
        Some(unscaled.or(Interval::at(0)).corners(Interval::at(self.factor.into()), i128::saturating_mul))
    }
}

impl Stage {
    pub fn inputs(&self) -> &[usize] {
        if let Self::Derived(_, inputs) = self { inputs } else { &[] }
    }
}

/// The shapes that a source can take, each with a chance of its weight over `total`.
pub struct Mixture<W> {
    pub shapes: Vec<(W, Vec<Batch<W>>)>,
    pub total: W,
    pub error_bound: ErrorBound,
}

impl<W: Weight> Mixture<W> {
    pub fn only(batches: Vec<Batch<W>>) -> Self {
        Self { shapes: vec![(W::ONE, batches)], total: W::ONE, error_bound: ErrorBound::default() }
    }
}

impl Graph {
    pub fn new(outputs: usize) -> Self {
        Self {
            stages: Vec::new(),
            asks: Vec::new(),
            outputs,
            decks: Vec::new(),
            total_cap: None,
            room: Room::default(),
        }
    }

    /// Whether it counts many separate faces of one batch, so that its answers are about as many as the rolls.
    pub fn counts_each_face<W: Weight>(&self, batches: &[&[Batch<W>]]) -> bool {
        let is_numeric = |test: &Predicate<i64>| matches!(test, Predicate::Compare(..) | Predicate::Set(_));
        let is_count = |asked: &Asked| matches!(&asked.ask, Ask::Question(Question::Count(count)) if count.tests().all(is_numeric));
        matches!(batches, [[only]] if multisets(self.outputs, only.count) > 2_000.0)
            && self.outputs > 3
            && self.asks.iter().all(is_count)
    }

    /// The deck that a source is a hand from, if it is one.
    pub fn deck_of(&self, source: usize) -> Option<usize> {
        self.decks.iter().position(|deck| deck.hands.contains(&source))
    }

    /// The stages that are hands from the same deck as this one.
    pub fn fellow_hands(&self, stage: usize) -> impl Iterator<Item = usize> {
        let deck = |stage: usize| {
            if let Stage::Source(source) = self.stages[stage] { self.deck_of(source) } else { None }
        };
        let own = deck(stage);
        (0..if own.is_some() { self.stages.len() } else { 0 }).filter(move |other| deck(*other) == own)
    }

    pub fn push(&mut self, stage: Stage) -> usize {
        self.stages.push(stage);
        self.stages.len() - 1
    }

    /// The work of applying all its tests to one face.
    pub fn test_work(&self) -> u64 {
        let filters = self.stages.iter().map(|stage| match stage {
            Stage::Derived(derivation, inputs) => derivation.work() + inputs.len() as u64,
            Stage::Source(_) => 0,
        });
        let counts = self.asks.iter().map(|asked| match &asked.ask {
            Ask::Question(question) => question.work(),
            Ask::Whole => 0,
        });
        filters.chain(counts).sum()
    }

    /// How many dice a stage has, where that does not depend on how they fall.
    pub fn sizes<W>(&self, batches: &[&[Batch<W>]]) -> Vec<Option<u64>> {
        self.sizes_from(&|source| {
            batches[source].iter().try_fold(0, |sum, batch| batch.count.checked_add(sum))
        })
    }

    fn sizes_from(&self, source_size: &dyn Fn(usize) -> Option<u64>) -> Vec<Option<u64>> {
        let mut sizes: Vec<Option<u64>> = Vec::with_capacity(self.stages.len());
        for stage in &self.stages {
            sizes.push(match stage {
                Stage::Source(source) => source_size(*source),
                Stage::Derived(
                    Derivation::Union | Derivation::Clamp(..) | Derivation::Numbers | Derivation::Mapped(_),
                    inputs,
                ) => inputs.iter().try_fold(0, |sum, input| sizes[*input]?.checked_add(sum)),
                Stage::Derived(Derivation::Select(selection, number), inputs) => {
                    sizes[inputs[0]].map(|size| selection.kept(*number as u64, size))
                }
                Stage::Derived(..) => None,
            });
        }
        sizes
    }
}

/// Whether a pool is made from its dice by ranking them and nothing else.
pub fn only_ranks(pool: &PoolNode) -> bool {
    match &pool.op {
        PoolOp::Dice { .. } | PoolOp::Repeat { .. } | PoolOp::Known(_) => true,
        PoolOp::Derived(Derivation::Select(..), inputs) => only_ranks(&inputs[0]),
        PoolOp::Derived(Derivation::Union, inputs) => {
            inputs.iter().all(|input| matches!(input.op, PoolOp::Dice { .. } | PoolOp::Repeat { .. }))
        }
        _ => false,
    }
}
