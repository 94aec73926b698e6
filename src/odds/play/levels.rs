//! The odds of a goal that counts something up, such as the turns taken, in a game that can come round again.
//!
//! The count has no limit, so as a part of the state it would multiply the states a hundredfold. Here the game's
//! own states are passed through once for each value of the count.

use std::collections::BTreeMap;

use super::induction::Game;
use crate::odds::chain::{Components, Moves, StateId};
use crate::odds::dist::{Dist, ErrorBound};
use crate::odds::engine::Engine;
use crate::odds::tally::Tally;
use crate::odds::weight::Weight;
use crate::odds::work::Worked;
use crate::resolve::Binary;

impl<W: Weight> Engine<'_, W> {
    /// For floats. None unless the count only moves one way, and moves on each way round a cycle.
    pub(super) fn by_levels(&mut self, game: &Game<W>, taken: &[usize]) -> Worked<Option<Dist<W>>> {
        let (chain, states) = (&game.chain, game.chain.states.len());
        let reward = |state| if let Moves::Reward(reward) = chain.moves(state) { *reward } else { 0 };
        self.work.charge(3.0 * Components::work(states, chain.edges()))?;
        let reached = game.reached(|state| game.followed(state, taken));
        let reached: Vec<i64> = (0..states as i64).filter(|state| reached[*state as usize]).collect();
        let mut signs =
            reached.iter().map(|state| reward(*state as StateId).signum()).filter(|sign| *sign != 0);
        let Some(sign) = signs.next().filter(|sign| signs.all(|other| other == *sign)) else {
            return Ok(None);
        };
        let within_level = |state| if reward(state) == 0 { game.followed(state, taken) } else { &[] };
        let order = Components::new(states, &reached, &within_level)?;
        if order.is_cyclic() {
            return Ok(None);
        }
        let order: Vec<StateId> = order.forwards().collect();
        let edges: usize = order.iter().map(|state| game.followed(*state, taken).len()).sum();
        // By how far the count has moved, what is waiting there.
        let mut levels: BTreeMap<i64, Vec<(StateId, f64)>> = BTreeMap::from([(0, vec![(game.start, 1.0)])]);
        let (mut masses, mut drifts) = (vec![0.0; states], vec![0.0f64; states]);
        let (mut values, mut chances, mut error_bound, mut running) =
            (Vec::new(), Vec::new(), ErrorBound::default(), 1.0);
        while running > self.enough()
            && let Some((level, waiting)) = levels.pop_first()
        {
            self.work.charge(8.0 * order.len() as f64 + 3.0 * edges as f64)?;
            waiting.into_iter().for_each(|(state, mass)| masses[state as usize] += mass);
            let mut most_drift: f64 = 0.0;
            for state in order.iter().copied() {
                let (mass, drift) = (
                    std::mem::take(&mut masses[state as usize]),
                    std::mem::take(&mut drifts[state as usize]),
                );
                most_drift = most_drift.max(drift);
                let mut send = |target: StateId, mass: f64, drift: f64| {
                    masses[target as usize] += mass;
                    drifts[target as usize] = drifts[target as usize].max(drift);
                };
                match chain.moves(state) {
                    _ if mass <= self.work.precision.negligible() => error_bound.lost += mass,
                    Moves::Chance(odds) => {
                        let drift = drift + odds.error_bound.rounded(1).drift;
                        let onward = chain.targets(state).iter().zip(&odds.weights);
                        onward.for_each(|(target, weight)| {
                            send(*target, mass * weight.share(&odds.total), drift)
                        });
                        error_bound.lost += mass * odds.error_bound.lost;
                    }
                    Moves::End => {
                        values.push(Binary::Add.apply(chain.values(state)[0], sign * level)?);
                        chances.push(mass);
                    }
                    Moves::Reward(reward) if *reward != 0 => {
                        let next = Binary::Add.apply(level, Binary::Multiply.apply(*reward, sign)?)?;
                        levels.entry(next).or_default().push((chain.targets(state)[0], mass));
                    }
                    _ => game.followed(state, taken).iter().for_each(|target| send(*target, mass, drift)),
                }
            }
            error_bound = error_bound.and(ErrorBound { lost: 0.0, drift: most_drift }).rounded(edges);
            let waiting: usize = levels.values().map(Vec::len).sum();
            self.work.budget.fits(16.0 * (waiting + values.len()) as f64)?;
            self.work.charge(waiting as f64 + 10.0 * levels.len() as f64)?;
            running = levels.values().flatten().map(|(_, mass)| mass).sum();
        }
        error_bound.lost += running;
        let mut tally = Tally::spanning(&values, &W::ONE, &self.work)?;
        values.into_iter().zip(chances).for_each(|(value, chance)| tally.add(value, W::from_chance(chance)));
        tally.finish(W::ONE, error_bound, &mut self.work).map(Some)
    }
}
