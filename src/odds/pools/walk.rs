//! The general method, after Liu, "Icepool" (AIIDE 2022): go down the faces, choose how many of the dice
//! still unplaced show each, and fold what the questions need into a small state.

use super::Batch;
use super::deal::{MOST_FLOAT_CARDS, in_order};
use super::graph::Graph;
use super::mass::{Mass, Row, Single};
use super::route::{Route, Step};
use super::states::{KnownSteps, States};
use crate::budget::too_much;
use crate::notation::Alike;
use crate::odds::amount::Amount;
use crate::odds::cost::{bytes, log2, product_cost};
use crate::odds::dist::{Dist, ErrorBound};
use crate::odds::engine::Engine;
use crate::odds::interval::Interval;
use crate::odds::outlook::{Look, Outlook};
use crate::odds::tally::Tally;
use crate::odds::tuples::Tuples;
use crate::odds::weight::{Narrower, Weight};
use crate::odds::work::{Work, Worked};
use crate::resolve::Binary;

/// A range that holds every total of a row.
const ANY_ROW: Interval = Interval { low: -(1 << 32), high: 1 << 32 };

struct Walk<'a, A, M> {
    route: Route<'a, A>,
    running: States<M>,
    /// By the folds' part of the state.
    finished: States<M>,
    known: KnownSteps,
}

/// The answer and the weight of each way for a walk to end.
struct Endings<W> {
    values: Vec<i64>,
    weights: Vec<W>,
    error_bound: ErrorBound,
}

impl<W: Weight> Engine<'_, W> {
    /// With an `outlook`, an answer may be replaced by any other that the line makes the same of.
    pub(super) fn walk(
        &mut self,
        graph: &Graph,
        shapes: &[&[Batch<W>]],
        outlook: Option<&Outlook>,
    ) -> Worked<Dist<W>> {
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
        self.work.charge(cursors * (100.0 + 10.0 * parts) + 4.0 * parts * parts)?;
        if !W::EXACT && graph.decks.iter().any(|deck| deck.dealt > MOST_FLOAT_CARDS) {
            return Err(too_much());
        }
        let Endings { values, weights, error_bound } = match 64.0 * words + log2(dice + 1.0) {
            ..127.0 => self.follow::<W::Narrow>(Route::new(graph, shapes, outlook, [dice, words]))?,
            ..255.0 => self.follow::<W::Medium>(Route::new(graph, shapes, outlook, [dice, words]))?,
            _ => self.follow::<W>(Route::new(graph, shapes, outlook, [dice, words]))?,
        };
        let rolled = shapes.iter().enumerate().filter(|(source, _)| graph.deck_of(*source).is_none());
        let rolls =
            rolled.flat_map(|(_, shape)| *shape).map(|batch| W::any_of(batch.count, &batch.die.total));
        let deals = graph.decks.iter().map(|deck| {
            let cards = Alike::total(&deck.cards);
            in_order(cards, cards, deck.dealt)
        });
        let total = rolls.chain(deals).fold(W::ONE, |total, ways| total.times(&ways));
        let mut tally = Tally::spanning(&values, &total, &self.work)?;
        values.into_iter().zip(weights).for_each(|(value, weight)| tally.add(value, weight));
        tally.finish(total, error_bound, &mut self.work)
    }

    fn follow<A: Narrower<W>>(&mut self, route: Route<'_, A>) -> Worked<Endings<W>> {
        match route.carried {
            Some(_) => self.endings(Walk::<A, Row<A>>::new(route)),
            None => self.endings(Walk::<A, Single<A>>::new(route)),
        }
    }

    fn endings<A: Narrower<W>, M: Mass<A>>(&mut self, mut walk: Walk<'_, A, M>) -> Worked<Endings<W>> {
        walk.run(&mut self.work)?;
        let Walk { mut route, finished, .. } = walk;
        self.work.allot(finished.weights as f64, route.words, 30.0)?;
        self.work.charge(finished.masses.len() as f64 * 70.0)?;
        let (mut values, mut weights) =
            (Vec::with_capacity(finished.weights), Vec::with_capacity(finished.weights));
        for (folded, mass) in finished.iter() {
            let mut outputs = route.circuit.outputs(folded, &mut self.tuples, self.work.budget)?;
            let ((lowest, row), rest) =
                (mass.weights(), route.carried.map_or(0, |carried| outputs[carried.output]));
            for (total, weight) in (lowest..).zip(row).filter(|(_, weight)| !weight.is_zero()) {
                if let Some(carried) = route.carried {
                    outputs[carried.output] = Binary::Add.apply(rest, total)?;
                }
                values.push(self.answer(&outputs)?);
                weights.push(weight.clone().widened());
            }
            // An answer that is a whole pool takes room of its own.
            self.work.budget.fits(finished.weights as f64 * (8.0 + 2.0 * bytes(route.words)))?;
        }
        Ok(Endings { values, weights, error_bound: route.error_bound })
    }
}

impl<'a, A: Amount, M: Mass<A>> Walk<'a, A, M> {
    fn new(route: Route<'a, A>) -> Self {
        let mut running = States::with_capacity(0, 0);
        running.add(&route.start, &M::one(), &A::ONE, 0);
        Self { route, running, finished: States::with_capacity(0, 0), known: KnownSteps::default() }
    }

    fn run(&mut self, work: &mut Work) -> Worked<()> {
        let (faces, cursors): (usize, _) =
            (self.route.cursors.iter().map(|cursor| cursor.faces).sum(), self.route.cursors.len() as f64);
        work.charge(faces as f64 * (self.route.circuit.face_cost() + 6.0 * cursors))?;
        let (mut previous, mut patience, mut waits): (Option<i64>, i64, i64) = (None, 0, 0);
        while let Some(top) = self.route.next_position().filter(|_| !self.running.masses.is_empty()) {
            work.charge(2.0 * cursors.powi(2))?;
            self.merge_cursors(work)?;
            let lowest = self.route.turn_to(top, previous);
            let Route { circuit, deals, dice, words, .. } = &self.route;
            let [steps, products] = self.steps();
            let product = product_cost(words * 0.8, words * 0.3);
            let step = circuit.step_cost()
                + if M::IS_ROW { 30.0 } else { 0.0 }
                + deals.len() as f64 * (10.0 + product);
            let cost = steps * step + products * if M::IS_ROW && *words <= 2.0 { 3.0 } else { product };
            // Later faces rarely have fewer states, so there is no use in starting what cannot be finished.
            if cost * (self.route.most_faces() / 2) as f64 > work.budget.left() as f64
                && self.route.outlook.is_none()
                && !circuit.confuses(lowest, lowest.saturating_sub(1))
            {
                return Err(too_much());
            }
            let dealing = if deals.is_empty() { 0.0 } else { steps.min(dice * dice) * dice * product / 2.0 };
            work.charge(cost + dealing + 30.0 * dice + 200.0)?;
            let _splits = work.room(steps.min(dice * dice / 2.0) * bytes(words / 2.0))?;
            let additions = if M::IS_ROW { steps as usize } else { self.running.masses.len() };
            self.advance(work)?;
            self.route.error_bound = self.route.error_bound.rounded(additions);
            if self.route.next_position().is_none_or(|next| next.number != top.number) {
                previous = Some(lowest);
                // Where looking ahead gains little, it is done less and less often.
                match self.route.outlook {
                    Some(outlook) if waits == 0 => {
                        patience = if self.look_ahead(outlook, work)? || self.running.masses.len() < 200 {
                            0
                        } else {
                            2 * patience + 1
                        };
                        waits = patience;
                    }
                    _ => waits -= 1,
                }
            }
        }
        // With no faces at all, the starting state is the final one.
        for (state, mass) in self.running.iter() {
            self.finished.add(&state[self.route.circuit.folded..], mass, &A::ONE, 0);
        }
        Ok(())
    }

    /// A d12 that showed neither 12 nor 11 is a d10, and joins any that it is pooled with.
    fn merge_cursors(&mut self, work: &Work) -> Worked<()> {
        let (entry_bytes, cursors) = (bytes(self.route.words), &mut self.route.cursors);
        for later in 1..cursors.len() {
            let joins =
                |earlier: &usize| cursors[later].faces > 0 && cursors[*earlier].matches(&cursors[later]);
            let Some(earlier) = (0..later).find(joins) else { continue };
            let (mut merged, mut state) = (States::with_capacity(0, 0), Vec::new());
            for (old, mass) in self.running.iter() {
                old.clone_into(&mut state);
                state[earlier] += std::mem::take(&mut state[later]);
                merged.add(&state, mass, &A::ONE, 0);
                work.budget.fits(
                    (self.running.weights + merged.weights + self.finished.weights) as f64 * entry_bytes,
                )?;
            }
            (self.running, cursors[later].faces) = (merged, 0);
        }
        Ok(())
    }

    /// How many steps the current face takes, and how many weights they move.
    fn steps(&self) -> [f64; 2] {
        self.running.iter().fold([0.0; 2], |[steps, products], (state, mass)| {
            let own = self.route.steps_from(state);
            [steps + own, products + own * mass.weights().1.len() as f64]
        })
    }

    /// Takes every state through every way for its dice to show one face. The other cursors turn like an
    /// odometer, and the `inner` one runs through its choices for each of their settings.
    fn advance(&mut self, work: &Work) -> Worked<()> {
        let Self { route, running: next, finished, known } = self;
        known.turn_to(route.rule());
        let (width, negligible) = (route.circuit.width, work.precision.negligible());
        let running = std::mem::replace(next, States::with_capacity(next.masses.len() * 5 / 4 + 16, width));
        let (mut state, mut shown) = (vec![0; width], vec![0; route.cursors.len()]);
        let inner = route.cursors.iter().position(|cursor| cursor.most(1) > 0).unwrap_or(0);
        let (entry_bytes, unit) = (bytes(route.words), route.circuit.unit());
        for (before, mass) in running.iter() {
            for ((cursor, left), shown) in route.cursors.iter_mut().zip(before).zip(&mut shown) {
                cursor.prepare(*left);
                *shown = cursor.fewest(*left);
            }
            let chance = if A::EXACT { 1.0 } else { A::sum(mass.weights().1).share(&A::ONE) };
            let mut start = known.start_of(before, route.steps_from(before) as usize);
            let (fewest, most) = (shown[inner], route.cursors[inner].most(before[inner]));
            loop {
                let outer = (inner + 1..shown.len())
                    .filter_map(|outer| route.cursors[outer].ways(before[outer], shown[outer]))
                    .fold(A::ONE, |product, ways| product.times(ways));
                'counts: for count in fewest..most + 1 {
                    shown[inner] = count;
                    let ways = route.cursors[inner].ways(before[inner], count);
                    let mut ways = ways.map_or_else(|| outer.clone(), |ways| outer.times(ways));
                    for deal in &mut route.deals {
                        let Some(dealt) = deal.ways(before, &shown) else { continue 'counts };
                        ways = ways.times(dealt);
                    }
                    if !A::EXACT && chance * ways.share(&A::ONE) < negligible {
                        route.error_bound.lost += chance * ways.share(&A::ONE);
                        continue;
                    }
                    let Step { shift, is_final } = match start.map(|start| start + (count - fewest) as usize)
                    {
                        None => route.step(before, &shown, &mut state)?,
                        Some(place) => {
                            let found = match known.get(place) {
                                Some(found) => found,
                                None => known.keep(place, route.step(before, &shown, &mut state)?, &state),
                            };
                            if !found.step.is_final {
                                let arrival = known.arrival(found, &mut next.states);
                                next.add_at(arrival, mass, &ways, found.step.shift * unit);
                                continue;
                            }
                            state.copy_from_slice(known.target(found));
                            found.step
                        }
                    };
                    if !is_final {
                        next.add(&state, mass, &ways, shift * unit);
                        continue;
                    }
                    // Once every kept place is filled, more dice on this face would change nothing.
                    let is_full = route.circuit.saturates && state[inner] > 0;
                    if is_full {
                        (state[inner], ways) =
                            (0, outer.times(route.cursors[inner].at_least(before[inner], count)));
                    }
                    let ways = route.rest(&state, ways);
                    finished.add(&state[route.circuit.folded..], mass, &ways, shift * unit);
                    if is_full {
                        break;
                    }
                }
                work.budget.fits((running.weights + next.weights + finished.weights) as f64 * entry_bytes)?;
                let can_turn = |cursor: &usize| shown[*cursor] < route.cursors[*cursor].most(before[*cursor]);
                let Some(turning) = (inner + 1..shown.len()).find(can_turn) else { break };
                start = start.map(|start| start + (most - fewest + 1) as usize);
                shown[turning] += 1;
                (inner + 1..turning)
                    .for_each(|cursor| shown[cursor] = route.cursors[cursor].fewest(before[cursor]));
            }
        }
        Ok(())
    }

    /// Sets aside the states whose outcome is settled, and merges those that will come to the same. Says whether
    /// that left many fewer.
    fn look_ahead(&mut self, outlook: &Outlook, work: &mut Work) -> Worked<bool> {
        let Self { route, running, finished, .. } = self;
        let before = std::mem::replace(running, States::with_capacity(0, 0));
        let each_weight = before.weights as f64 * product_cost(route.words, 0.0);
        work.charge(
            before.masses.len() as f64 * (outlook.work() + 3.0 * route.circuit.step_cost()) + each_weight,
        )?;
        let (faces, mut outputs) = (route.faces_to_come(), vec![Interval::at(0); route.outputs]);
        let (mut look, mut looks, mut firsts) = (Look::default(), Tuples::default(), Vec::new());
        for (id, (state, mass)) in before.iter().enumerate() {
            outputs.fill(Interval::at(0));
            // Rows are merged too, so nothing may be concluded from the totals that one has so far.
            route.carried.into_iter().for_each(|carried| outputs[carried.output] = ANY_ROW);
            route.circuit.widen(&mut outputs, state, faces);
            if outlook.look(&outputs, &mut look) {
                let ways = route.rest(state, A::ONE);
                finished.add(&state[route.circuit.folded..], mass, &ways, 0);
                continue;
            }
            look.marks.extend(&state[..route.circuit.folded]);
            look.needed.iter().for_each(|output| look.marks.extend(route.circuit.cells(state, *output)));
            let class = looks.intern(&look.marks) as usize;
            firsts.extend((class == firsts.len()).then_some(id as i64));
            running.add(before.states.get(firsts[class]), mass, &A::ONE, 0);
            work.budget
                .fits((before.weights + running.weights + finished.weights) as f64 * bytes(route.words))?;
        }
        route.error_bound = route.error_bound.rounded(before.masses.len());
        Ok(8 * running.masses.len() < 7 * before.masses.len())
    }
}
