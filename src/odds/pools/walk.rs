//! The general method, after Liu, "Icepool" (AIIDE 2022): go down the faces, choose how many of the dice
//! still unplaced show each, and fold what the questions need into a small state.

use super::Batch;
use super::circuit::Circuit;
use super::cursor::Cursor;
use super::fold::Face;
use super::graph::{Graph, Stage};
use crate::budget::{Budget, too_much};
use crate::odds::amount::Amount;
use crate::odds::cost::{bytes, log2, product_cost};
use crate::odds::dist::{Dist, ErrorBound};
use crate::odds::engine::Engine;
use crate::odds::plan::Derivation;
use crate::odds::tally::Tally;
use crate::odds::tuples::Tuples;
use crate::odds::weight::Weight;
use crate::odds::work::{Work, Worked};

/// Weights by state.
struct StateWeights<A> {
    states: Tuples,
    weights: Vec<A>,
}

impl<A: Amount> StateWeights<A> {
    fn new() -> Self {
        Self { states: Tuples::default(), weights: Vec::new() }
    }

    #[inline]
    fn add(&mut self, state: &[i64], weight: A) {
        match self.weights.get_mut(self.states.intern(state) as usize) {
            Some(sum) => sum.add(&weight),
            None => self.weights.push(weight),
        }
    }

    fn iter(&self) -> impl Iterator<Item = (&[i64], &A)> {
        self.weights.iter().enumerate().map(|(id, weight)| (self.states.get(id as i64), weight))
    }
}

struct Walk<'a, A> {
    circuit: Circuit<'a>,
    cursors: Vec<Cursor<'a, A>>,
    running: StateWeights<A>,
    /// By the folds' part of the state.
    finished: StateWeights<A>,
    error_bound: ErrorBound,
    dice: f64,
    /// The size of the largest weight.
    words: f64,
}

impl<W: Weight> Engine<'_, W> {
    pub(super) fn walk(&mut self, graph: &Graph, shapes: &[&[Batch<W>]]) -> Worked<Dist<W>> {
        let batches = || shapes.iter().flat_map(|shape| shape.iter());
        let dice: f64 = batches().map(|batch| batch.count as f64).sum();
        let words: f64 = batches().map(|batch| batch.count.max(1) as f64 * batch.die.total.words()).sum();
        let faces: usize = batches().map(|batch| batch.die.len()).sum();
        self.work.allot(dice + faces as f64, words, 30.0)?;
        // Each cursor has its own copy of its die's weights, and their running sums.
        let _cursors = self.work.room(batches().map(|batch| 2.0 * batch.die.bytes() as f64).sum())?;
        // Each count of remaining dice has rows of weights, and can add a state before memory is next
        // checked.
        let _rows = self.work.room(dice * (100.0 + 2.0 * bytes(words)))?;
        let (cursors, parts) = (batches().count() as f64, (graph.stages.len() + graph.asks.len()) as f64);
        self.work.charge(cursors * (100.0 + 10.0 * parts) + 2.0 * parts * parts)?;
        let (values, weights, error_bound) = if 64.0 * words + log2(dice + 1.0) < 127.0 {
            self.walk_with(Walk::new(graph, shapes, W::narrow, dice, words), W::widen)?
        } else {
            self.walk_with(Walk::new(graph, shapes, W::clone, dice, words), |weight| weight)?
        };
        let total =
            batches().fold(W::ONE, |total, batch| total.times(&W::any_of(batch.count, &batch.die.total)));
        let mut tally = Tally::spanning(&values, &total, &self.work)?;
        values.into_iter().zip(weights).for_each(|(value, weight)| tally.add(value, weight));
        tally.finish(total, error_bound, &mut self.work)
    }

    /// The answer and the weight of each final state.
    fn walk_with<A: Amount>(
        &mut self,
        mut walk: Walk<'_, A>,
        widen: fn(A) -> W,
    ) -> Worked<(Vec<i64>, Vec<W>, ErrorBound)> {
        walk.run(&mut self.work)?;
        let deferred = walk.circuit.deferred_dice(walk.dice);
        self.work.budget.fits(8.0 * deferred)?;
        self.work.charge(walk.finished.weights.len() as f64 * (100.0 + 30.0 * deferred))?;
        let mut values = Vec::with_capacity(walk.finished.weights.len());
        for (folded, _) in walk.finished.iter() {
            let answers = walk.circuit.answers(folded, &mut self.tuples)?;
            values.push(self.answer(&answers)?);
        }
        Ok((values, walk.finished.weights.into_iter().map(widen).collect(), walk.error_bound))
    }
}

impl<'a, A: Amount> Walk<'a, A> {
    fn new<W: Weight>(
        graph: &'a Graph,
        shapes: &[&'a [Batch<W>]],
        convert: fn(&W) -> A,
        dice: f64,
        words: f64,
    ) -> Self {
        let circuit = Circuit::new(graph, shapes);
        let (mut cursors, mut start, mut error_bound) =
            (Vec::new(), vec![0; circuit.width], ErrorBound::default());
        for (source, shape) in shapes.iter().enumerate() {
            for Batch { count, die } in *shape {
                start[cursors.len()] = *count as i64;
                cursors.push(Cursor::new(
                    &die.values,
                    die.weights.iter().map(convert).collect(),
                    family(graph, source),
                ));
                error_bound = error_bound.and(die.error_bound.rounded(2 * die.len() + 8).times(*count));
            }
        }
        let mut running = StateWeights::new();
        running.add(&start, A::ONE);
        Self { circuit, cursors, running, finished: StateWeights::new(), error_bound, dice, words }
    }

    fn run(&mut self, work: &mut Work) -> Worked<()> {
        let faces: usize = self.cursors.iter().map(|cursor| cursor.faces).sum();
        work.charge(faces as f64 * (self.circuit.face_cost() + 4.0 * self.cursors.len() as f64))?;
        let mut previous: Option<i64> = None;
        while let Some(top) = self.next_face().filter(|_| !self.running.weights.is_empty()) {
            work.charge(2.0 * (self.cursors.len() as f64).powi(2))?;
            self.merge_cursors();
            let lowest = self.turn_to(top);
            let each = self.circuit.step_cost() + product_cost(self.words * 0.8, self.words * 0.3);
            let (cost, ahead) =
                (self.steps() * each, self.cursors.iter().map(|cursor| cursor.faces).max().unwrap_or(0));
            // Later faces rarely have fewer states, so there is no use in starting what cannot be finished.
            if cost * (ahead / 2) as f64 > work.budget.left() as f64
                && !self.circuit.confuses(lowest, lowest.saturating_sub(1))
            {
                return Err(too_much());
            }
            work.charge(cost + 30.0 * self.dice + 200.0)?;
            let _splits =
                work.room((cost / each).min(self.dice * self.dice / 2.0) * bytes(self.words / 2.0))?;
            let face = Face { value: top, adjoins: previous.is_some_and(|previous| previous - 1 == top) };
            self.advance(face, work.precision.negligible(), work.budget)?;
            previous = Some(lowest);
        }
        // With no faces at all, the starting state is the final one.
        for (state, weight) in self.running.iter() {
            self.finished.add(&state[self.circuit.folded..], weight.clone());
        }
        Ok(())
    }

    fn next_face(&self) -> Option<i64> {
        self.cursors.iter().filter_map(Cursor::next_face).max()
    }

    /// A d12 that showed neither 12 nor 11 is a d10, and joins any that it is pooled with.
    fn merge_cursors(&mut self) {
        for later in 1..self.cursors.len() {
            let joins = |earlier: &usize| {
                self.cursors[later].faces > 0 && self.cursors[*earlier].matches(&self.cursors[later])
            };
            let Some(earlier) = (0..later).find(joins) else { continue };
            let (mut merged, mut state) = (StateWeights::new(), Vec::new());
            for (old, weight) in self.running.iter() {
                old.clone_into(&mut state);
                state[earlier] += std::mem::take(&mut state[later]);
                merged.add(&state, weight.clone());
            }
            (self.running, self.cursors[later].faces) = (merged, 0);
        }
    }

    /// Moves on to the face `top`, taking with it the faces just under it that no question tells from it.
    /// Returns the lowest of them.
    fn turn_to(&mut self, top: i64) -> i64 {
        self.cursors.iter_mut().for_each(Cursor::turn);
        self.circuit.turn_to(top);
        let mut lowest = top;
        while let Some(face) =
            self.next_face().filter(|face| *face == top || self.circuit.confuses(top, *face))
        {
            self.cursors
                .iter_mut()
                .filter(|cursor| cursor.next_face() == Some(face))
                .for_each(Cursor::take_face);
            lowest = face;
        }
        lowest
    }

    fn steps(&self) -> f64 {
        let choices =
            |(cursor, left): (&Cursor<A>, &i64)| (cursor.most(*left) - cursor.fewest(*left) + 1) as f64;
        self.running
            .iter()
            .map(|(state, _)| self.cursors.iter().zip(state).map(choices).product::<f64>())
            .sum()
    }

    /// Takes every state through every way for its dice to show one face. The other cursors turn like an
    /// odometer, and the `inner` one runs through its choices for each of their settings.
    fn advance(&mut self, face: Face, negligible: f64, budget: &Budget) -> Worked<()> {
        let expected = self.running.weights.len() * 5 / 4 + 16;
        let next = StateWeights {
            states: Tuples::with_capacity(expected, self.circuit.width),
            weights: Vec::with_capacity(expected),
        };
        let running = std::mem::replace(&mut self.running, next);
        let (mut state, mut shown) = (vec![0; self.circuit.width], vec![0; self.cursors.len()]);
        let inner = self.cursors.iter().position(|cursor| cursor.most(1) > 0).unwrap_or(0);
        let entry_bytes = bytes(self.words);
        for (before, weight) in running.iter() {
            for ((cursor, left), shown) in self.cursors.iter_mut().zip(before).zip(&mut shown) {
                cursor.prepare(*left);
                *shown = cursor.fewest(*left);
            }
            loop {
                let weight = (inner + 1..self.cursors.len()).fold(weight.clone(), |weight, outer| {
                    self.cursors[outer].weigh(&weight, before[outer], shown[outer])
                });
                for count in
                    self.cursors[inner].fewest(before[inner])..=self.cursors[inner].most(before[inner])
                {
                    let ways = self.cursors[inner].weigh(&weight, before[inner], count);
                    if !A::EXACT && ways.share(&A::ONE) < negligible {
                        self.error_bound.lost += ways.share(&A::ONE);
                        continue;
                    }
                    shown[inner] = count;
                    state.copy_from_slice(before);
                    if !self.circuit.step(&mut state, face, &shown)? {
                        self.running.add(&state, ways);
                    } else if self.circuit.saturates && state[inner] > 0 {
                        // Every kept place is filled, so more dice on this face would change nothing.
                        state[inner] = 0;
                        let ways = weight.times(self.cursors[inner].at_least(before[inner], count));
                        self.finish(&state, ways);
                        break;
                    } else {
                        self.finish(&state, ways);
                    }
                }
                let entries =
                    running.weights.len() + self.running.weights.len() + self.finished.weights.len();
                budget.fits(entries as f64 * entry_bytes)?;
                let can_turn = |cursor: &usize| shown[*cursor] < self.cursors[*cursor].most(before[*cursor]);
                let Some(turning) = (inner + 1..shown.len()).find(can_turn) else { break };
                shown[turning] += 1;
                (inner + 1..turning)
                    .for_each(|cursor| shown[cursor] = self.cursors[cursor].fewest(before[cursor]));
            }
        }
        self.error_bound = self.error_bound.rounded(running.weights.len());
        Ok(())
    }

    /// Sets a state aside, with its unplaced dice free to show any lower faces.
    fn finish(&mut self, state: &[i64], mut weight: A) {
        for (cursor, left) in self.cursors.iter_mut().zip(state).filter(|(_, left)| **left > 0) {
            weight = weight.times(cursor.rest(*left));
        }
        self.finished.add(&state[self.circuit.folded..], weight);
    }
}

/// The stage that a source's dice are pooled in: the union that is its only user, or else its own stage.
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
