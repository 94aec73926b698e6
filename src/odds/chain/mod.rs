//! Loops, and lines that go step by step, as chains of states.
//!
//! A chain is explored first, to learn its shape. If it is finite, the chance of each state is sent on once, in
//! order. Floats follow any other round by round, until what still runs is negligible.

mod components;
mod forward;
mod graph;
mod rounds;
mod scores;

use std::cell::OnceCell;
use std::rc::Rc;

pub use components::{Components, endless_loop};
pub use graph::{Chain, Moves, StateId};

use super::dist::Dist;
use super::engine::{ALWAYS_CACHED, Engine};
use super::plan::{Control, Instruction, Loop, Operand, Scored, Script};
use super::weight::Weight;
use super::work::{Worked, inexact};
use crate::budget::Room;
use crate::notation::ErrorKind;
use forward::SMALL_CYCLE;
use rounds::Following;

/// The most states, for each roll in a step, that integers solve as a chain with cycles.
const SOLVED_STATES: usize = 1_024;

/// The most that floats explore, since they need not visit the unlikely states.
const EXPLORED_STATES: usize = 150_000;
const EXPLORED_EDGES: usize = 4_000_000;
const EXPLORED_ROUNDS: usize = 2_000;

/// The largest chain that is kept for its loop's next start.
const KEPT_BYTES: u64 = 12 << 20;

/// What an engine keeps for a loop from one evaluation to the next.
pub struct PreparedLoop<W> {
    scripts: Rc<Scripts>,
    /// The chain so far, and the values that it has for the variables from outside the loop.
    chain: Option<(Vec<i64>, Chain<W>)>,
}

struct Scripts {
    scored: Option<Scored>,
    whole: OnceCell<Control>,
}

/// The cycles that integers can go on to solve.
#[derive(Clone, Copy, PartialEq)]
pub enum Cycles {
    None,
    Few,
    /// None, and floats must see the whole chain too, however large.
    InBestPlay,
}

impl<W: Weight> Engine<'_, W> {
    #[inline(never)]
    pub fn repetition(&mut self, repetition: &Loop) -> Worked<Dist<W>> {
        if !self.loops.contains_key(&std::ptr::from_ref(repetition)) {
            let scored = self.paying_for_nodes(|engine| repetition.scored(&mut || engine.new_slot()))?;
            let scripts = Rc::new(Scripts { scored, whole: OnceCell::new() });
            self.loops.insert(repetition, PreparedLoop { scripts, chain: None });
        }
        let scripts = Rc::clone(&self.loops[&std::ptr::from_ref(repetition)].scripts);
        self.varying = ALWAYS_CACHED;
        match &scripts.scored {
            Some(Scored::BySteps { slot, start, increase, control }) => {
                return self.score_by_steps(repetition, control, *slot, [start, increase]);
            }
            Some(Scored::ByMoves { slots, start, step }) => {
                if let Some(results) = self.score_by_moves(repetition, slots, [start, step])? {
                    return Ok(results);
                }
            }
            None => {}
        }
        let control = self.paying_for_nodes(|engine| {
            scripts.whole.get_or_init(|| repetition.whole(&mut || engine.new_slot()))
        })?;
        self.with_chain(repetition, control, |engine, chain, start| {
            let endings = engine.endings_of(&control.script, chain, start)?;
            engine.for_each(&endings, &repetition.result, |engine, state| {
                engine.enter(&control.script, chain, state as StateId)
            })
        })
    }

    /// The odds of a whole line's script, which ends with one variable.
    pub fn script(&mut self, script: &Script) -> Worked<Dist<W>> {
        let mut chain = Chain::new();
        self.varying = ALWAYS_CACHED;
        let start = Dist::certain(self.run(script, &mut chain, 0)?.into());
        let endings = self.endings_of(script, &mut chain, &start)?;
        endings.map(&mut self.work, |state| Ok(chain.values(state as StateId)[0]))
    }

    /// Making a script is mostly copying nodes, which the plan's own limits have bounded.
    fn paying_for_nodes<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> Worked<T> {
        let before = Room::turnover();
        let made = make(self);
        self.work.budget.charge(2 * (Room::turnover() - before))?;
        self.work.budget.fits(0.0).map(|()| made)
    }

    /// Calls `solve` with the loop's chain, and the odds of the states that it starts in.
    fn with_chain<T>(
        &mut self,
        repetition: &Loop,
        control: &Control,
        solve: impl FnOnce(&mut Self, &mut Chain<W>, &Dist<W>) -> Worked<T>,
    ) -> Worked<T> {
        let outside = repetition
            .until
            .free
            .iter()
            .chain(&repetition.step.free)
            .filter(|slot| !repetition.slots.contains(slot));
        let outside: Vec<i64> = outside.map(|slot| self.operand(Operand::Var(*slot))).collect();
        let kept =
            self.loops.get_mut(&std::ptr::from_ref(repetition)).and_then(|prepared| prepared.chain.take());
        let mut chain =
            kept.filter(|(before, _)| *before == outside).map_or_else(Chain::new, |(_, chain)| chain);
        self.work.charge(1_000.0 + 20.0 * control.script.instructions.len() as f64)?;
        let tuples = self.dist(&control.start)?;
        let mut states = Vec::with_capacity(tuples.len());
        for tuple in &tuples.values {
            self.unpack(&control.slots, *tuple);
            states.push(self.run(&control.script, &mut chain, 0)?.into());
        }
        let start = tuples.relabelled(states, &mut self.work)?;
        let solved = solve(self, &mut chain, &start)?;
        if let Some(prepared) = self.loops.get_mut(&std::ptr::from_ref(repetition))
            && !control.start.free.is_empty()
            && chain.bytes() <= KEPT_BYTES
        {
            prepared.chain = Some((outside, chain));
        }
        Ok(solved)
    }

    /// The odds of the states where a chain ends.
    fn endings_of(&mut self, script: &Script, chain: &mut Chain<W>, start: &Dist<W>) -> Worked<Dist<W>> {
        if let Some(mut components) = self.explore(script, chain, start, Cycles::Few)? {
            let is_ready = match W::EXACT {
                true => self.untangle(chain, &mut components)?,
                false => components.parts.iter().all(|part| components.members(part).len() <= SMALL_CYCLE),
            };
            if is_ready {
                let endings = self.forward(chain, &components, start)?;
                // The bound on rounding compounds through each cycle, though the rounding itself does not.
                if W::EXACT || endings.error_bound.drift < 5e-10 {
                    return Ok(endings);
                }
            }
        }
        if W::EXACT {
            return Err(inexact());
        }
        let endings =
            self.rounds(script, chain, start, Following { counts_rounds: false, enough: self.enough() })?;
        let ends =
            endings.by_state.into_iter().map(|(state, (_, weights))| (i64::from(state), W::sum(&weights)));
        let (states, weights) = ends.unzip();
        Ok(Dist::new(states, weights, endings.total, endings.error_bound))
    }

    /// The chance of still running at which floats stop following a chain.
    pub fn enough(&self) -> f64 {
        self.work.precision.tail * 1e4
    }

    /// Finds the moves of every state that `start` leads to. None if they may never end, or are too many.
    pub fn explore(
        &mut self,
        script: &Script,
        chain: &mut Chain<W>,
        start: &Dist<W>,
        cycles: Cycles,
    ) -> Worked<Option<Components>> {
        let rolls = script
            .instructions
            .iter()
            .filter(|instruction| matches!(instruction, Instruction::Roll { .. }))
            .count()
            .max(1);
        let (many, mut levels) = (chain.explored + SOLVED_STATES * rolls, 0);
        let mut next_check = if cycles == Cycles::Few { many } else { chain.explored };
        while chain.explored < chain.states.len() && !chain.is_open {
            // A path longer than the number of distinct values of the controlling names has repeated one of them.
            let rounds = levels / rolls;
            let comes_round =
                |chain: &Chain<W>| script.controlling.is_some() && rounds > chain.control_states.count();
            for state in chain.explored..chain.states.len() {
                match self.expand(script, chain, state as StateId) {
                    // Whether this is far down an endless tail depends on its chance, which floats will find.
                    Err(error) if *error.kind() == ErrorKind::Overflow && comes_round(chain) => {
                        chain.is_open = true
                    }
                    expanded => expanded?,
                }
                chain.explored = state + 1;
            }
            levels += 1;
            let states = chain.states.len();
            let is_too_large =
                states > EXPLORED_STATES || chain.edges() > EXPLORED_EDGES || rounds > EXPLORED_ROUNDS;
            let is_hopeless = (states > many && comes_round(chain))
                || (!W::EXACT && cycles != Cycles::InBestPlay && is_too_large);
            chain.is_open |= chain.explored < states && is_hopeless;
            if chain.is_open || (W::EXACT && states > next_check && chain.explored < states) {
                next_check = 4 * states;
                chain.is_open |= self.components(chain, start)?.is_cyclic();
            }
        }
        if chain.is_open { Ok(None) } else { self.components(chain, start).map(Some) }
    }

    fn components(&mut self, chain: &Chain<W>, start: &Dist<W>) -> Worked<Components> {
        self.work.charge(Components::work(chain.states.len(), chain.edges()))?;
        Components::new(chain.states.len(), &start.values, &|state| chain.targets(state))
    }
}
