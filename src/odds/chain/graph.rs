//! The states that a script can reach, and where each leads.
//!
//! A state is a place in the script where something is rolled, chosen or ended, with the values of the variables
//! that are live there. Whatever lies between two such places is simply run.

use std::rc::Rc;

use crate::budget::Room;
use crate::odds::dist::Dist;
use crate::odds::engine::Engine;
use crate::odds::plan::{Decide, Instruction, Node, Op, Operand, Script};
use crate::odds::tuples::Tuples;
use crate::odds::weight::Weight;
use crate::odds::work::Worked;
use crate::resolve::{self, Binary, Slot, overflow};

/// A state's place in its chain.
pub type StateId = u32;

const NO_STATE: StateId = StateId::MAX;

/// The most outcomes that one row of known targets spans.
const WIDEST_ROW: u64 = 1 << 14;

/// With a share of the list's spare end.
const TARGET_BYTES: u64 = 5;

pub struct Chain<W> {
    /// For each state, its place in the script and then its variables.
    keys: Tuples,
    pub states: Vec<State<W>>,
    targets: Vec<StateId>,
    /// Numbers the rows, by a place in the script and the variables that outlive the roll there.
    row_keys: Tuples,
    rows: Vec<Row>,
    /// The values that the script's controlling variables have had at the head of its loop.
    pub control_states: Tuples,
    /// How many states, from the first on, are known to have their moves.
    pub explored: usize,
    /// Whether it was found to be endless, or too large to explore.
    pub is_open: bool,
    nothing: Rc<Dist<W>>,
    scratch: Vec<i64>,
    room: Room,
}

pub struct State<W> {
    pub place: usize,
    pub moves: Moves<W>,
    first_target: usize,
}

pub enum Moves<W> {
    Unknown,
    /// A target for each outcome. Only their weights mean anything.
    Chance(Rc<Dist<W>>),
    /// A target for each.
    Options(Vec<i64>),
    /// One target.
    Reward(i64),
    End,
    Rejected,
}

/// Where each outcome of a roll leads. Many states share one, as `hp - 2d6` does for every `hp`.
#[derive(Default)]
struct Row {
    lowest: i64,
    targets: Vec<StateId>,
}

/// The odds of `offset + dice`, or of `offset - dice`.
struct Shifted<W> {
    dice: Rc<Dist<W>>,
    negative: bool,
    offset: i128,
}

impl<W: Weight> Chain<W> {
    pub fn new() -> Self {
        Self {
            keys: Tuples::default(),
            states: Vec::new(),
            targets: Vec::new(),
            row_keys: Tuples::default(),
            rows: Vec::new(),
            control_states: Tuples::default(),
            explored: 0,
            is_open: false,
            nothing: Rc::new(Dist::certain(0)),
            scratch: Vec::new(),
            room: Room::default(),
        }
    }

    #[inline]
    pub fn moves(&self, state: StateId) -> &Moves<W> {
        &self.states[state as usize].moves
    }

    #[inline]
    pub fn targets(&self, state: StateId) -> &[StateId] {
        let State { moves, first_target, .. } = &self.states[state as usize];
        let count = match moves {
            Moves::Chance(odds) => odds.len(),
            Moves::Options(options) => options.len(),
            Moves::Reward(_) => 1,
            Moves::Unknown | Moves::End | Moves::Rejected => 0,
        };
        &self.targets[*first_target..first_target + count]
    }

    /// The values of a state's live variables.
    #[inline]
    pub fn values(&self, state: StateId) -> &[i64] {
        &self.keys.get(state.into())[1..]
    }

    pub fn edges(&self) -> usize {
        self.targets.len()
    }

    pub fn bytes(&self) -> u64 {
        self.room.bytes()
    }

    /// Doubles the list of targets if `count` more do not fit, but not past what `most_bytes` could ever pay for.
    #[inline]
    fn reserve_targets(&mut self, count: usize, most_bytes: u64) {
        if self.targets.capacity() - self.targets.len() < count {
            let affordable = most_bytes.saturating_sub(self.room.bytes()) / TARGET_BYTES;
            self.targets.reserve_exact(self.targets.len().min(affordable as usize).max(count));
        }
    }

    /// Gives a state other moves, as odds over states.
    pub fn replace(&mut self, state: StateId, odds: Rc<Dist<W>>) {
        self.room.grow(4 * odds.len() as u64);
        self.states[state as usize].first_target = self.targets.len();
        self.targets.extend(odds.values.iter().map(|target| *target as StateId));
        self.states[state as usize].moves = Moves::Chance(odds);
    }
}

impl Row {
    /// Makes room for these outcomes unless they are too far apart, and returns the bytes added.
    fn cover(&mut self, lowest: i64, highest: i64) -> Option<u64> {
        if self.targets.is_empty() {
            self.lowest = lowest;
        }
        let (first, before) = (lowest.min(self.lowest), self.targets.len());
        let length = highest.abs_diff(first).max(self.lowest.abs_diff(first).saturating_add(before as u64));
        (length < WIDEST_ROW).then(|| {
            self.targets.splice(0..0, std::iter::repeat_n(NO_STATE, self.lowest.abs_diff(first) as usize));
            self.targets.resize(self.targets.len().max(highest.abs_diff(first) as usize + 1), NO_STATE);
            self.lowest = first;
            6 * (self.targets.len() - before) as u64
        })
    }
}

impl<W: Weight> Engine<'_, W> {
    /// Runs a script from `place` until it comes to a state.
    pub(in crate::odds) fn run(
        &mut self,
        script: &Script,
        chain: &mut Chain<W>,
        mut place: usize,
    ) -> Worked<StateId> {
        loop {
            self.work.budget.charge(4)?;
            match &script.instructions[place] {
                Instruction::Set { slots, value } => {
                    self.value(value).map(|value| self.assign(slots, value))?
                }
                Instruction::Copy(pairs) => {
                    self.work.budget.charge(2 * pairs.len() as u64)?;
                    chain.scratch.clear();
                    chain.scratch.extend(pairs.iter().map(|[_, from]| self.get(*from)));
                    pairs.iter().zip(&chain.scratch).for_each(|([to, _], value)| self.set(*to, *value));
                }
                Instruction::Jump(to) => {
                    if let Some(controlling) = &script.controlling {
                        self.key(None, controlling, &mut chain.scratch)?;
                        chain.control_states.intern(&chain.scratch);
                    }
                    place = *to;
                    continue;
                }
                Instruction::JumpIf { test, when, to } => {
                    if (self.value(test)? != 0) == *when {
                        place = *to;
                        continue;
                    }
                }
                Instruction::Decide(decide @ Decide { sights: Some(sights), .. }) => {
                    let option = match self.settled_choice(decide.choice, sights)? {
                        Some(option) => option,
                        None => self.options(decide)?[0],
                    };
                    self.set(decide.slot, option);
                }
                _ => return self.state_at(script, chain, place),
            }
            place += 1;
        }
    }

    fn state_at(&mut self, script: &Script, chain: &mut Chain<W>, place: usize) -> Worked<StateId> {
        self.key(Some(place), &script.live[place], &mut chain.scratch)?;
        let state = chain.keys.intern(&chain.scratch) as usize;
        if state == chain.states.len() {
            let moves = match script.instructions[place] {
                Instruction::End(_) => Moves::End,
                Instruction::Reject => Moves::Rejected,
                _ => Moves::Unknown,
            };
            chain.states.push(State { place, moves, first_target: 0 });
            // Solving it takes a few more numbers for each state.
            chain.room.grow(size_of::<State<W>>() as u64 + 50);
            self.work.budget.fits(0.0)?;
        }
        Ok(state as StateId)
    }

    fn key(&mut self, place: Option<usize>, slots: &[Slot], key: &mut Vec<i64>) -> Worked<()> {
        key.clear();
        key.extend(place.map(|place| place as i64));
        for slot in slots {
            key.push(self.get(*slot));
        }
        self.work.budget.charge(25 + 4 * slots.len() as u64)
    }

    /// Gives the variables the values that they have in a state.
    pub(in crate::odds) fn enter(&mut self, script: &Script, chain: &Chain<W>, state: StateId) {
        let live = &script.live[chain.states[state as usize].place];
        let values = chain.values(state);
        for (place, slot) in live.iter().enumerate() {
            self.set(*slot, values[place]);
        }
    }

    fn options(&mut self, decide: &Decide) -> Worked<Vec<i64>> {
        let runs = decide.options.iter().map(|run| run.try_map(&mut |bound| self.value(bound)));
        let options = resolve::options(&runs.collect::<Worked<Vec<_>>>()?);
        options.map_err(|error| error.at(decide.options[0].first.span))
    }

    /// Finds a state's moves, unless they are known.
    pub(super) fn expand(&mut self, script: &Script, chain: &mut Chain<W>, state: StateId) -> Worked<()> {
        if !matches!(chain.moves(state), Moves::Unknown) {
            return Ok(());
        }
        self.work.budget.charge(60)?;
        let (place, first_target) = (chain.states[state as usize].place, chain.targets.len());
        self.enter(script, chain, state);
        let moves = match &script.instructions[place] {
            Instruction::Roll { slots, value } => {
                Moves::Chance(self.roll_targets(script, chain, state, slots, value)?)
            }
            Instruction::Decide(decide) => {
                let options = self.options(decide)?;
                chain.room.grow(8 * options.len() as u64);
                chain.reserve_targets(options.len(), self.work.budget.spare_bytes());
                for option in &options {
                    let target = self.target(script, chain, state, &[decide.slot], *option)?;
                    chain.targets.push(target);
                }
                Moves::Options(options)
            }
            Instruction::Reward { slot, factor } => {
                let reward = Binary::Multiply.apply(self.get(*slot), *factor)?;
                let target = self.target(script, chain, state, &[*slot], 0)?;
                chain.targets.push(target);
                Moves::Reward(reward)
            }
            _ => unreachable!("any other state has its moves from the start"),
        };
        chain.room.grow(TARGET_BYTES * (chain.targets.len() - first_target) as u64);
        chain.states[state as usize] = State { place, moves, first_target };
        self.work.budget.fits(0.0)
    }

    /// Where a state leads once `slots` have been given `value`.
    fn target(
        &mut self,
        script: &Script,
        chain: &mut Chain<W>,
        state: StateId,
        slots: &[Slot],
        value: i64,
    ) -> Worked<StateId> {
        self.enter(script, chain, state);
        self.assign(slots, value);
        self.run(script, chain, chain.states[state as usize].place + 1)
    }

    /// Appends the target of each outcome of a roll, and returns their odds.
    fn roll_targets(
        &mut self,
        script: &Script,
        chain: &mut Chain<W>,
        state: StateId,
        slots: &[Slot],
        roll: &Node,
    ) -> Worked<Rc<Dist<W>>> {
        let Shifted { dice, negative, offset } = self.shifted(roll, &chain.nothing)?;
        let wide =
            |value: i64| if negative { offset - i128::from(value) } else { offset + i128::from(value) };
        let ends = [dice.lowest(), dice.highest()].map(|end| i64::try_from(wide(end)));
        let [Ok(first), Ok(last)] = ends else { return Err(overflow().at(roll.span)) };
        self.work.budget.charge(3 * dice.len() as u64)?;
        let place = chain.states[state as usize].place;
        let outliving = || script.live[place + 1].iter().filter(|slot| !slots.contains(slot));
        let is_shared = outliving().count() < script.live[place].len()
            && first.abs_diff(last) <= 16 * dice.len() as u64 + 256;
        let mut row = None;
        if is_shared {
            chain.scratch.clear();
            chain.scratch.extend([place as i64].into_iter().chain(outliving().map(|slot| self.get(*slot))));
            let id = chain.row_keys.intern(&chain.scratch) as usize;
            chain.rows.resize_with(chain.rows.len().max(id + 1), Row::default);
            let added = chain.rows[id].cover(first.min(last), first.max(last));
            self.work.budget.charge(50 + chain.rows[id].targets.len() as u64 / 8)?;
            chain.room.grow(added.map_or(0, |added| added + if added > 0 { 16 } else { 0 }));
            row = added.map(|_| id);
        }
        // The ends fit, so nothing between them wraps.
        let (offset, sign) = (offset as i64, if negative { -1 } else { 1 });
        let outcome = |value: &i64| offset.wrapping_add(value.wrapping_mul(sign));
        let start = chain.targets.len();
        chain.reserve_targets(dice.len(), self.work.budget.spare_bytes());
        match row.map(|row| &chain.rows[row]) {
            Some(row) => chain.targets.extend(
                dice.values.iter().map(|value| row.targets[outcome(value).wrapping_sub(row.lowest) as usize]),
            ),
            None => chain.targets.resize(start + dice.len(), NO_STATE),
        }
        let mut done = 0;
        while let Some(skipped) = chain.targets[start + done..].iter().position(|known| *known == NO_STATE) {
            done += skipped;
            let value = outcome(&dice.values[done]);
            let target = self.target(script, chain, state, slots, value)?;
            chain.targets[start + done] = target;
            if let Some(row) = row.map(|row| &mut chain.rows[row]) {
                row.targets[value.abs_diff(row.lowest) as usize] = target;
            }
        }
        Ok(dice)
    }

    /// Takes from a roll whatever only shifts it or picks a branch, which leaves dice whose odds are shared.
    fn shifted(&mut self, mut node: &Node, nothing: &Rc<Dist<W>>) -> Worked<Shifted<W>> {
        let (mut negative, mut offset) = (false, 0);
        let signed = |value: i64, negative: bool| if negative { -i128::from(value) } else { value.into() };
        loop {
            node = match &node.op {
                _ if !node.random => {
                    let offset = offset + signed(self.value(node)?, negative);
                    return Ok(Shifted { dice: Rc::clone(nothing), negative, offset });
                }
                Op::If(parts) if !parts[0].random => &parts[if self.value(&parts[0])? != 0 { 1 } else { 2 }],
                Op::Bind { slots, value, body } if !value.random => {
                    self.value(value).map(|value| self.assign(slots, value))?;
                    body
                }
                Op::Sum(addends) if addends.iter().filter(|addend| addend.node.random).count() == 1 => {
                    let (mut rolled, outer) = (node, negative);
                    for addend in addends {
                        match addend.node.random {
                            true => (rolled, negative) = (&addend.node, outer != addend.negative),
                            false => offset += signed(self.value(&addend.node)?, outer != addend.negative),
                        }
                    }
                    rolled
                }
                _ => return Ok(Shifted { dice: self.dist(node)?, negative, offset }),
            }
        }
    }

    #[inline]
    fn get(&self, slot: Slot) -> i64 {
        self.operand(Operand::Var(slot))
    }
}
