//! A joint query with its numbers worked out: sources of dice, and the stages that lead from them to questions.

use std::rc::Rc;

use super::Batch;
use super::contribution::settled_from;
use crate::budget::Room;
use crate::odds::cost::bytes;
use crate::odds::dist::{Dist, ErrorBound};
use crate::odds::engine::Engine;
use crate::odds::plan::{Ask, Derivation, JointQuery, PoolNode, PoolOp};
use crate::odds::weight::Weight;
use crate::odds::work::Worked;
use crate::resolve::how_many;

#[derive(Default)]
pub struct Graph {
    /// Each comes after its inputs.
    pub stages: Vec<Stage>,
    pub asks: Vec<Asked>,
    /// The memory of its sources' shapes.
    room: Room,
}

pub enum Stage {
    Source(usize),
    Derived(Derivation<i64>, Vec<usize>),
}

pub struct Asked {
    pub ask: Ask<i64>,
    pub stage: usize,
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
    pub fn push(&mut self, stage: Stage) -> usize {
        self.stages.push(stage);
        self.stages.len() - 1
    }

    /// The work of applying all its tests to one face.
    pub fn test_work(&self) -> u64 {
        let filters = self.stages.iter().map(|stage| match stage {
            Stage::Derived(Derivation::Filter { test, .. }, _) => test.work(),
            Stage::Derived(_, inputs) => inputs.len() as u64,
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
                Stage::Derived(Derivation::Union | Derivation::Clamp(..), inputs) => {
                    inputs.iter().try_fold(0, |sum, input| sizes[*input]?.checked_add(sum))
                }
                Stage::Derived(Derivation::Select(selection, number), inputs) => {
                    sizes[inputs[0]].map(|size| selection.kept(*number as u64, size))
                }
                Stage::Derived(..) => None,
            });
        }
        sizes
    }
}

struct Building<W> {
    graph: Graph,
    sources: Vec<Mixture<W>>,
    built: Vec<(*const PoolNode, usize)>,
    cap: Option<i64>,
}

impl<W: Weight> Engine<'_, W> {
    pub(super) fn graph(
        &mut self,
        joint_query: &JointQuery,
        mut cap: Option<i64>,
    ) -> Worked<(Graph, Vec<Mixture<W>>)> {
        let mut asks = Vec::with_capacity(joint_query.queries.len());
        for query in &joint_query.queries {
            asks.push(match &query.ask {
                Ask::Question(question) => Ask::Question(question.try_map(&mut self.reader())?),
                Ask::Whole => Ask::Whole,
            });
        }
        if cap.is_none()
            && joint_query.queries.iter().all(|query| query.pool.endless && only_ranks(&query.pool))
        {
            // Counts cannot tell high dice apart, so an endless die is as good as one that stops there.
            cap = asks.iter().try_fold(0, |cap: i64, ask| match ask {
                Ask::Question(question) => Some(cap.max(settled_from(question)?)),
                Ask::Whole => None,
            });
        }
        let mut building = Building { graph: Graph::default(), sources: Vec::new(), built: Vec::new(), cap };
        for (query, ask) in joint_query.queries.iter().zip(asks) {
            let stage = self.stage(&query.pool, &mut building)?;
            building.graph.asks.push(Asked { ask, stage });
        }
        self.work.charge(2.0 * building.graph.test_work() as f64)?;
        Ok((building.graph, building.sources))
    }

    fn stage(&mut self, pool: &Rc<PoolNode>, building: &mut Building<W>) -> Worked<usize> {
        self.work.charge(100.0 + building.built.len() as f64)?;
        if let Some((_, stage)) = building.built.iter().find(|(built, _)| *built == Rc::as_ptr(pool)) {
            return Ok(*stage);
        }
        let stage =
            self.deeper(2, |engine| engine.new_stage(pool, building)).map_err(|error| error.at(pool.span))?;
        building.built.push((Rc::as_ptr(pool), stage));
        Ok(stage)
    }

    fn new_stage(&mut self, pool: &PoolNode, building: &mut Building<W>) -> Worked<usize> {
        let mut selections = Vec::new();
        let mixture = match &pool.op {
            PoolOp::Dice { count, faces, steps } => {
                let dice_term = self.dice_term(*count, faces, steps)?;
                self.shapes(&dice_term, building.cap, &mut selections)?
            }
            PoolOp::Repeat { times, each } => {
                Mixture::only(match (how_many(self.operand(*times))?, building.cap) {
                    (0, _) => Vec::new(),
                    (count, Some(cap)) => vec![Batch { count, die: W::capped(self, each, cap)? }],
                    (count, None) => vec![Batch { count, die: self.dist(each)? }],
                })
            }
            PoolOp::Known(slot) => {
                Mixture::only(self.known(self.operand(crate::odds::plan::Operand::Var(*slot))))
            }
            PoolOp::Choice { condition, then, otherwise } => {
                return self.stage(if self.operand(*condition) != 0 { then } else { otherwise }, building);
            }
            PoolOp::Derived(derivation, inputs) => {
                let inputs = inputs.iter().map(|input| self.stage(input, building)).collect::<Worked<_>>()?;
                let derivation = derivation.try_map(&mut self.reader())?;
                if let Derivation::Select(_, number) = derivation {
                    how_many(number)?;
                }
                return Ok(building.graph.push(Stage::Derived(derivation, inputs)));
            }
        };
        let batches: usize = mixture.shapes.iter().map(|(_, batches)| batches.len() + 4).sum();
        building
            .graph
            .room
            .grow(16 * batches as u64 + (mixture.shapes.len() as f64 * bytes(mixture.total.words())) as u64);
        self.work.budget.fits(0.0)?;
        building.sources.push(mixture);
        let source = building.graph.push(Stage::Source(building.sources.len() - 1));
        Ok(selections
            .into_iter()
            .fold(source, |input, selection| building.graph.push(Stage::Derived(selection, vec![input]))))
    }

    /// The lowest value that any die of a joint query can show.
    pub fn least_die(&mut self, joint_query: &JointQuery, cap: i64) -> Worked<i64> {
        let (_, sources) = self.graph(joint_query, Some(cap))?;
        let batches = sources.iter().flat_map(|mixture| &mixture.shapes).flat_map(|(_, batches)| batches);
        Ok(batches.map(|batch| batch.die.lowest()).min().unwrap_or(0))
    }

    /// The batches of a pool that was taken whole.
    pub(super) fn known(&self, tuple: i64) -> Vec<Batch<W>> {
        let batch = |set: &[i64]| Batch { count: set[1] as u64, die: Rc::new(Dist::certain(set[0])) };
        self.tuples.get(tuple).chunks(2).map(batch).collect()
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
        PoolOp::Derived(..) | PoolOp::Choice { .. } => false,
    }
}
