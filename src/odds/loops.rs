//! Loops, as chains over the tuples of their names' values.
//!
//! The chain is explored first, to learn its shape. One without cycles is pushed forward until it ends,
//! a small one with cycles is solved by removing its states one by one, and any other is pushed forward
//! in floats until what still runs is negligible.

use std::rc::Rc;

use foldhash::fast::FixedState;
use hashbrown::{HashMap, HashSet};

use super::dist::{Dist, ErrorBound};
use super::engine::Engine;
use super::plan::{Loop, Node, Op};
use super::weight::Weight;
use super::work::{Worked, inexact};
use crate::budget::Room;
use crate::notation::{Error, ErrorKind};
use crate::resolve::Slot;
use crate::wording::message;

/// The most states that are solved as a chain with cycles.
const SOLVED_STATES: usize = 1_024;
/// The most that floats explore, since they need not visit the unlikely ones.
const EXPLORED_STATES: usize = 16_384;

/// An overflow less likely than this is in the tail, and is no failure.
const NEGLIGIBLE_OVERFLOW: f64 = 1e-10;

/// Where each state leads. Ending in state `s` is the outcome `!s`, which is negative.
struct Chain<W> {
    moves: HashMap<i64, Rc<Dist<W>>, FixedState>,
    /// The states that `moves` has, in the order found.
    order: Vec<i64>,
    /// The memory that exploring takes for each state, besides its moves.
    room: Room,
}

enum Shape {
    Acyclic,
    SmallWithCycles,
    Open,
}

impl<W: Weight> Engine<'_, W> {
    pub fn repetition(&mut self, repetition: &Loop) -> Worked<Dist<W>> {
        let start = self.dist(&repetition.start)?;
        self.varying += repetition.slots.len();
        let mut chain = Chain { moves: HashMap::default(), order: Vec::new(), room: Room::default() };
        let solved = match self.explore(repetition, &mut chain, &start)? {
            Shape::Acyclic => Some(self.push_forward(repetition, &mut chain, &start, 0.0)?),
            Shape::SmallWithCycles => self.eliminate(&chain, &start)?,
            Shape::Open => None,
        };
        let endings = match solved {
            Some(endings) => endings,
            None if W::EXACT => return Err(inexact()),
            None => self.push_forward(repetition, &mut chain, &start, self.work.precision.tail * 1e4)?,
        };
        self.for_each(&endings, &repetition.result, |engine, ending| {
            engine.unpack(&repetition.slots, !ending)
        })
    }

    fn moves(&mut self, repetition: &Loop, chain: &mut Chain<W>, state: i64) -> Worked<Rc<Dist<W>>> {
        self.work.charge(40.0)?;
        if let Some(moves) = chain.moves.get(&state) {
            return Ok(Rc::clone(moves));
        }
        self.unpack(&repetition.slots, state);
        let until = self.dist(&repetition.until)?.map(&mut self.work, |value| Ok((value != 0).into()))?;
        let mut parts = Vec::new();
        for (ends, weight) in until.iter() {
            parts.push((
                weight.clone(),
                if ends != 0 { Rc::new(Dist::certain(!state)) } else { self.dist(&repetition.step)? },
            ));
        }
        let moves = match parts.as_slice() {
            [(_, only)] if until.error_bound.lost == 0.0 => Rc::clone(only),
            _ => Rc::new(Dist::mix(&parts, &until.total, until.error_bound, &mut self.work)?),
        };
        chain.room.grow(150 + 8 * repetition.slots.len() as u64);
        self.work.budget.fits(0.0)?;
        chain.order.push(state);
        chain.moves.insert(state, Rc::clone(&moves));
        Ok(moves)
    }

    fn explore(&mut self, repetition: &Loop, chain: &mut Chain<W>, start: &Dist<W>) -> Worked<Shape> {
        let (controlling, work) = controlling(repetition);
        self.work.charge(work)?;
        self.work.allot(start.len() as f64, 2.0, 20.0)?;
        let mut seen: HashSet<i64, FixedState> = start.values.iter().copied().collect();
        let mut control_states: HashSet<Vec<i64>, FixedState> = HashSet::default();
        let (mut frontier, mut depth, mut next_check) = (start.values.clone(), 0, SOLVED_STATES);
        while !frontier.is_empty() {
            let mut next = Vec::new();
            for state in frontier {
                control_states
                    .insert(controlling.iter().map(|place| self.tuples.get(state)[*place]).collect());
                let moves = match self.moves(repetition, chain, state) {
                    // Whether this is far down an endless tail depends on its chance, which floats will find.
                    Err(error) if is_overflow(&error) && depth > control_states.len() => {
                        return Ok(Shape::Open);
                    }
                    moves => moves?,
                };
                self.work.charge(60.0 + 15.0 * moves.len() as f64)?;
                next.extend(moves.values.iter().filter(|state| **state >= 0 && seen.insert(**state)));
            }
            (frontier, depth) = (next, depth + 1);
            if seen.len() > next_check && !frontier.is_empty() {
                next_check = 4 * seen.len();
                // A path longer than the number of distinct values of the controlling names has repeated one
                // of them.
                if self.has_cycle(chain)?
                    || depth > control_states.len()
                    || (!W::EXACT && seen.len() > EXPLORED_STATES)
                {
                    return Ok(Shape::Open);
                }
            }
        }
        Ok(match self.has_cycle(chain)? {
            false => Shape::Acyclic,
            true if chain.order.len() <= 2 * SOLVED_STATES => Shape::SmallWithCycles,
            true => Shape::Open,
        })
    }

    /// Whether the explored states have a cycle. Fails if some of them have no way out.
    fn has_cycle(&mut self, chain: &Chain<W>) -> Worked<bool> {
        self.work.charge(chain.moves.values().map(|moves| 100.0 + 50.0 * moves.len() as f64).sum())?;
        self.work.budget.fits(chain.moves.values().map(|moves| 150.0 + 12.0 * moves.len() as f64).sum())?;
        let mut moves = chain.moves.iter().map(|(state, moves)| (*state, &moves.values[..]));
        has_cycle(&mut moves, &|state| chain.moves.contains_key(&state))
    }

    /// Steps until the chance of still running is at most `enough`.
    fn push_forward(
        &mut self,
        repetition: &Loop,
        chain: &mut Chain<W>,
        start: &Dist<W>,
        enough: f64,
    ) -> Worked<Dist<W>> {
        let (mut running, mut ended) = (start.copied(&mut self.work)?, Vec::new());
        while running.len() > 0 && (enough == 0.0 || W::sum(&running.weights).share(&running.total) > enough)
        {
            let mut parts = Vec::with_capacity(running.len());
            for (state, weight) in running.values.iter().zip(running.weights) {
                match self.moves(repetition, chain, *state) {
                    Err(error)
                        if is_overflow(&error)
                            && enough > 0.0
                            && weight.share(&running.total) < NEGLIGIBLE_OVERFLOW =>
                    {
                        running.error_bound.lost += weight.share(&running.total);
                    }
                    moves => parts.push((weight, moves?)),
                }
            }
            running = Dist::mix(&parts, &running.total, running.error_bound, &mut self.work)?;
            let endings = running.values.partition_point(|state| *state < 0);
            let (values, weights) =
                (running.values.drain(..endings).collect(), running.weights.drain(..endings).collect());
            ended.push((W::ONE, Dist::new(values, weights, running.total.clone(), ErrorBound::default())));
        }
        let unfinished = ErrorBound { lost: W::sum(&running.weights).share(&running.total), drift: 0.0 };
        Dist::mix(&ended, &W::ONE, running.error_bound.and(unfinished), &mut self.work)
    }

    /// Removes each state in turn, sending whatever led to it on to where it leads. Nothing is subtracted,
    /// so this is as sound in floats as in integers. Gives up once it has used half of the budget.
    fn eliminate(&mut self, chain: &Chain<W>, start: &Dist<W>) -> Worked<Option<Dist<W>>> {
        let reserve = self.work.budget.left() / 2;
        let mut rows: Vec<Dist<W>> = vec![start.copied(&mut self.work)?];
        for state in &chain.order {
            rows.push(chain.moves[state].copied(&mut self.work)?);
        }
        for state in chain.order.iter().rev() {
            let Some((row, onward)) =
                rows.pop().and_then(|row| row.portion(|next| next != *state).map(|onward| (row, onward)))
            else {
                return Ok(None);
            };
            let mut onward_dist = onward.dist;
            onward_dist.error_bound.lost =
                row.error_bound.lost / onward.weight.share(&row.total).max(f64::MIN_POSITIVE);
            self.work.charge(10.0 * rows.len() as f64)?;
            for row in &mut rows {
                let Ok(place) = row.values.binary_search(state) else { continue };
                row.values.remove(place);
                let parts = [(row.weights.remove(place), &onward_dist), (row.total.clone(), &*row)];
                *row = Dist::mix(&parts, &row.total, ErrorBound::default(), &mut self.work)?;
                self.work.charge(row.len() as f64 * 40.0 * (1.0 + row.total.words()).powi(2))?;
                W::reduce(&mut row.weights, &mut row.total);
                if self.work.budget.left() < reserve {
                    return Ok(None);
                }
            }
        }
        // The bound on rounding compounds with each removal, though the rounding itself does not.
        Ok(rows.pop().filter(|endings| W::EXACT || endings.error_bound.drift < 1e-10))
    }
}

/// Takes each explored state with the states that it leads to. Weights play no part, so it is compiled once.
fn has_cycle(
    moves: &mut dyn Iterator<Item = (i64, &[i64])>,
    is_explored: &dyn Fn(i64) -> bool,
) -> Worked<bool> {
    let mut sources: HashMap<i64, Vec<i64>, FixedState> = HashMap::default();
    let mut waiting: HashMap<i64, usize, FixedState> = HashMap::default();
    let mut leaving = Vec::new();
    for (state, moves) in moves {
        let inside: Vec<i64> = moves.iter().copied().filter(|next| is_explored(*next)).collect();
        if inside.len() < moves.len() {
            leaving.push(state);
        }
        waiting.insert(state, inside.len());
        inside.into_iter().for_each(|next| sources.entry(next).or_default().push(state));
    }
    let sources_of = |state: i64| sources.get(&state).into_iter().flatten().copied();
    let mut escapes: HashSet<i64, FixedState> = leaving.iter().copied().collect();
    while let Some(state) = leaving.pop() {
        leaving.extend(sources_of(state).filter(|source| escapes.insert(*source)));
    }
    if escapes.len() < waiting.len() {
        return Err(Error::new(message!("odds-endless-loop")).with_hint(message!("odds-endless-loop-hint")));
    }
    let mut ready: Vec<i64> =
        waiting.iter().filter(|(_, count)| **count == 0).map(|(state, _)| *state).collect();
    let mut ordered = 0;
    while let Some(state) = ready.pop() {
        ordered += 1;
        for source in sources_of(state) {
            let count = waiting.entry(source).or_default();
            *count -= 1;
            ready.extend((*count == 0).then_some(source));
        }
    }
    Ok(ordered < waiting.len())
}

fn is_overflow(error: &Error) -> bool {
    *error.kind() == ErrorKind::Overflow
}

/// The indices of the names that affect when the loop ends, and the work that it took to find them. The other
/// names only keep score.
fn controlling(repetition: &Loop) -> (Vec<usize>, f64) {
    let mut defined: Vec<(&[Slot], &Node)> = Vec::new();
    let mut step = &repetition.step;
    while let Op::Bind { slots, value, body } = &step.op {
        defined.push((slots, value));
        step = body;
    }
    defined.extend(repetition.slots.chunks(1).zip(step.children()));
    let mut controlling: HashSet<Slot, FixedState> = repetition.until.free.iter().copied().collect();
    let work = 200.0 + 5.0 * (defined.len() as f64).powi(2);
    while let Some(place) =
        defined.iter().position(|(slots, _)| slots.iter().any(|slot| controlling.contains(slot)))
    {
        controlling.extend(&defined.swap_remove(place).1.free);
    }
    (
        (0..repetition.slots.len()).filter(|place| controlling.contains(&repetition.slots[*place])).collect(),
        work,
    )
}
