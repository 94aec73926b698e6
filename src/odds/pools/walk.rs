//! The general method, after Liu, "Icepool" (AIIDE 2022): go down the faces, choose how many of the dice
//! still unplaced show each, and fold what the questions need into a small state.

use super::Batch;
use super::circuit::Circuit;
use super::fold::Face;
use super::graph::{Graph, Stage};
use super::lane::Lane;
use crate::odds::dist::{Dist, Slack};
use crate::odds::engine::Engine;
use crate::odds::plan::Derivation;
use crate::odds::tally::Tally;
use crate::odds::tuples::Tuples;
use crate::odds::weight::{Weight, bytes, product_cost};
use crate::odds::work::Worked;

/// Weights by state.
struct Table<W> {
    states: Tuples,
    weights: Vec<W>,
}

impl<W: Weight> Table<W> {
    fn new() -> Self {
        Self { states: Tuples::default(), weights: Vec::new() }
    }

    #[inline]
    fn add(&mut self, state: &[i64], weight: W) {
        match self.weights.get_mut(self.states.intern(state) as usize) {
            Some(sum) => sum.add(&weight),
            None => self.weights.push(weight),
        }
    }

    fn iter(&self) -> impl Iterator<Item = (&[i64], &W)> {
        (0..).map(|id| self.states.get(id)).take(self.weights.len()).zip(&self.weights)
    }
}

struct Walk<'a, W> {
    circuit: Circuit<'a>,
    lanes: Vec<Lane<'a, W>>,
    running: Table<W>,
    /// By the folds' part of the state.
    finished: Table<W>,
    slack: Slack,
}

impl<W: Weight> Engine<'_, W> {
    pub(super) fn walk(&mut self, graph: &Graph, shapes: &[&[Batch<W>]]) -> Worked<Dist<W>> {
        let batches = || shapes.iter().flat_map(|shape| shape.iter());
        let dice: f64 = batches().map(|batch| batch.count as f64).sum();
        let words: f64 = batches().map(|batch| batch.count as f64 * batch.die.total.words()).sum();
        let faces: usize = batches().map(|batch| batch.die.len()).sum();
        self.work.allot(dice + faces as f64, words, 30.0)?;
        let mut walk = Walk::new(graph, shapes);
        let each = walk.circuit.step_cost()
            + product_cost(words * 0.6, words * 0.2) * walk.lanes.len().min(2) as f64;
        let mut previous: Option<i64> = None;
        while let Some(top) =
            walk.lanes.iter().filter_map(Lane::next_face).max().filter(|_| !walk.running.weights.is_empty())
        {
            walk.merge_lanes();
            let lowest = walk.turn_to(top);
            let (steps, ahead) = (walk.steps(), walk.lanes.iter().map(|lane| lane.faces).max().unwrap_or(0));
            // Later faces rarely have fewer states, so there is no use in starting what cannot be finished.
            if steps * each * (ahead / 2) as f64 > self.work.budget.left() as f64
                && !walk.circuit.confuses(lowest, lowest.saturating_sub(1))
            {
                return Err(crate::budget::too_much());
            }
            self.work.charge(steps * each + 30.0 * dice + 200.0)?;
            let face = Face { value: top, adjoins: previous.is_some_and(|previous| previous - 1 == top) };
            let room = |entries: usize, lists: f64| {
                lists + entries as f64 * (24.0 + 8.0 * walk_width(graph) + bytes(words))
            };
            walk.advance(face, self.work.care.negligible(), |entries, lists| {
                self.work.budget.fits(2.0 * room(entries, lists))
            })?;
            previous = Some(lowest);
        }
        walk.finish_running();
        let deferred = walk.circuit.deferred_dice(dice);
        self.work.budget.fits(8.0 * deferred)?;
        self.work.charge(walk.finished.weights.len() as f64 * (100.0 + 30.0 * deferred))?;
        let mut values = Vec::with_capacity(walk.finished.weights.len());
        for (folded, _) in walk.finished.iter() {
            let answers = walk.circuit.answers(folded, &mut self.tuples)?;
            values.push(self.answer(&answers)?);
        }
        let mut tally = Tally::spanning(values.iter().copied(), values.len());
        values.into_iter().zip(walk.finished.weights).for_each(|(value, weight)| tally.add(value, weight));
        let total =
            batches().fold(W::ONE, |total, batch| total.times(&W::any_of(batch.count, &batch.die.total)));
        tally.finish(total, walk.slack, &mut self.work)
    }
}

/// A generous count of the numbers in a state.
fn walk_width(graph: &Graph) -> f64 {
    (graph.stages.len() + 2 * graph.asks.len()) as f64
}

impl<'a, W: Weight> Walk<'a, W> {
    fn new(graph: &'a Graph, shapes: &[&'a [Batch<W>]]) -> Self {
        let circuit = Circuit::new(graph, shapes);
        let (mut lanes, mut start, mut slack) = (Vec::new(), vec![0; circuit.width], Slack::default());
        for (source, shape) in shapes.iter().enumerate() {
            for batch in *shape {
                start[lanes.len()] = batch.count as i64;
                lanes.push(Lane::new(&batch.die, family(graph, source)));
                slack = slack.and(batch.die.slack.rounded(2 * batch.die.len() + 8).times(batch.count));
            }
        }
        let mut running = Table::new();
        running.add(&start, W::ONE);
        Self { circuit, lanes, running, finished: Table::new(), slack }
    }

    /// A d12 that showed neither 12 nor 11 is a d10, and joins any that it is pooled with.
    fn merge_lanes(&mut self) {
        for later in 1..self.lanes.len() {
            let joins = |earlier: &usize| {
                self.lanes[later].faces > 0 && self.lanes[*earlier].matches(&self.lanes[later])
            };
            let Some(earlier) = (0..later).find(joins) else { continue };
            let (mut merged, mut state) = (Table::new(), Vec::new());
            for (old, weight) in self.running.iter() {
                old.clone_into(&mut state);
                state[earlier] += std::mem::take(&mut state[later]);
                merged.add(&state, weight.clone());
            }
            (self.running, self.lanes[later].faces) = (merged, 0);
        }
    }

    /// Moves on to the face `top`, taking with it the faces just under it that no question tells from it.
    /// Returns the lowest of them.
    fn turn_to(&mut self, top: i64) -> i64 {
        self.lanes.iter_mut().for_each(Lane::turn);
        self.circuit.turn_to(top);
        let mut lowest = top;
        while let Some(face) = self.lanes.iter().filter_map(Lane::next_face).max() {
            if face != top && !self.circuit.confuses(top, face) {
                break;
            }
            for lane in self.lanes.iter_mut().filter(|lane| lane.next_face() == Some(face)) {
                lane.take_face();
            }
            lowest = face;
        }
        lowest
    }

    fn steps(&self) -> f64 {
        let choices = |(lane, left): (&Lane<W>, &i64)| {
            (lane.choices(*left).end() - lane.choices(*left).start() + 1) as f64
        };
        self.running.iter().map(|(state, _)| self.lanes.iter().zip(state).map(choices).product::<f64>()).sum()
    }

    fn advance(
        &mut self,
        face: Face,
        negligible: f64,
        fits: impl Fn(usize, f64) -> Worked<()>,
    ) -> Worked<()> {
        let running = std::mem::replace(&mut self.running, Table::new());
        let (mut state, mut shown) = (vec![0; self.circuit.width], vec![0; self.lanes.len()]);
        for (before, weight) in running.iter() {
            for ((lane, left), shown) in self.lanes.iter_mut().zip(before).zip(&mut shown) {
                lane.prepare(*left);
                *shown = *lane.choices(*left).start();
            }
            loop {
                let mut ways = self
                    .lanes
                    .iter()
                    .zip(before)
                    .zip(&shown)
                    .filter_map(|((lane, left), shown)| lane.ways(*left, *shown));
                let first = ways.next().map_or_else(|| weight.clone(), |ways| weight.times(ways));
                let mut weight = ways.fold(first, |weight, ways| weight.times(ways));
                if !W::EXACT && weight.share(&W::ONE) < negligible {
                    self.slack.lost += weight.share(&W::ONE);
                } else {
                    state.copy_from_slice(before);
                    if self.circuit.step(&mut state, face, &shown)? {
                        for (lane, left) in self.lanes.iter_mut().zip(&state).filter(|(_, left)| **left > 0) {
                            weight = weight.times(lane.rest(*left));
                        }
                        self.finished.add(&state[self.circuit.folded..], weight);
                    } else {
                        self.running.add(&state, weight);
                    }
                }
                let turning = (0..shown.len())
                    .find(|lane| shown[*lane] < *self.lanes[*lane].choices(before[*lane]).end());
                let Some(turning) = turning else { break };
                shown[turning] += 1;
                (0..turning).for_each(|lane| shown[lane] = *self.lanes[lane].choices(before[lane]).start());
                if turning > 0 {
                    fits(self.running.weights.len() + self.finished.weights.len(), self.circuit.bytes())?;
                }
            }
            fits(self.running.weights.len() + self.finished.weights.len(), self.circuit.bytes())?;
        }
        self.slack = self.slack.rounded(running.weights.len());
        Ok(())
    }

    /// With no faces at all, the starting state is the final one.
    fn finish_running(&mut self) {
        for (state, weight) in self.running.iter() {
            self.finished.add(&state[self.circuit.folded..], weight.clone());
        }
    }
}

/// The union that alone uses a source, or else the source's own stage.
fn family(graph: &Graph, source: usize) -> usize {
    let own = graph
        .stages
        .iter()
        .position(|stage| matches!(stage, Stage::Source(other) if *other == source))
        .unwrap_or(0);
    let mut users = graph.stages.iter().enumerate().flat_map(|(place, stage)| match stage {
        Stage::Derived(derivation, inputs) => {
            let uses = inputs.iter().filter(|input| **input == own).count();
            std::iter::repeat_n(matches!(derivation, Derivation::Union).then_some(place), uses)
        }
        Stage::Source(_) => std::iter::repeat_n(None, 0),
    });
    let asked = graph.asks.iter().any(|asked| asked.stage == own);
    match (users.next(), users.next()) {
        (Some(Some(union)), None) if !asked => union,
        _ => own,
    }
}
