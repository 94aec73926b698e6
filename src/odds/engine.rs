//! Evaluates a plan to a distribution.

use std::collections::BTreeMap;
use std::rc::Rc;

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use super::chain::PreparedLoop;
use super::cost::{bytes, product_cost};
use super::dist::Dist;
use super::outlook::{Answers, Outlook};
use super::plan::{Addend, JointQuery, Loop, Node, Op, Operand, Plan};
use super::play::BestPlay;
use super::tuples::Tuples;
use super::weight::Weight;
use super::work::{Work, Worked};
use crate::budget::Room;
use crate::notation::Predicate;
use crate::resolve::{Binary, Slot, Unary};

pub struct Engine<'a, W> {
    pub work: Work<'a>,
    pub tuples: Tuples,
    values: Vec<i64>,
    /// Room for a tuple that is about to be looked up.
    scratch: Vec<i64>,
    /// How many variables the node being evaluated depends on or has bound. A node below it that depends on
    /// fewer will be evaluated again with the same values, so its answer is cached.
    pub varying: usize,
    kept: HashMap<Asked, Rc<Dist<W>>, FixedState>,
    kept_bytes: u64,
    pub loops: HashMap<*const Loop, PreparedLoop<W>, FixedState>,
    /// Whether each run of bindings is worth taking one at a time.
    pub runs: HashMap<*const Node, bool, FixedState>,
    /// The face that stands for each card that has been met.
    pub merged_cards: BTreeMap<i64, i64>,
    /// The choices that are settled so far, and their memory.
    pub best_play: BestPlay,
    pub play_room: Room,
    /// The odds of the item, if they were found along with its best play.
    pub played: Option<Dist<W>>,
}

/// A value of `varying` for where any node may be evaluated again with the same values.
pub const ALWAYS_CACHED: usize = usize::MAX / 2;

/// The most memory for cached answers. Past it they are worked out again when needed.
const KEPT_BYTES: u64 = 24 << 20;

/// A node, by its address in the plan, with the value of its one variable or the tuple of several.
#[derive(PartialEq, Eq, Hash)]
struct Asked(*const Node, i64);

impl<'a, W: Weight> Engine<'a, W> {
    /// `varying` is the number of swept names. The engine must be used with this plan only.
    pub fn new(plan: &Plan, varying: usize, work: Work<'a>) -> Self {
        Self {
            work,
            tuples: Tuples::default(),
            values: vec![0; plan.slots],
            scratch: Vec::new(),
            varying,
            kept: HashMap::default(),
            kept_bytes: 0,
            loops: HashMap::default(),
            runs: HashMap::default(),
            merged_cards: BTreeMap::new(),
            best_play: BestPlay::default(),
            play_room: Room::default(),
            played: None,
        }
    }

    pub fn new_slot(&mut self) -> Slot {
        self.values.push(0);
        Slot(self.values.len() - 1)
    }

    #[inline]
    pub fn set(&mut self, slot: Slot, value: i64) {
        self.values[slot.0] = value;
    }

    /// Gives several slots the entries of a tuple.
    pub fn unpack(&mut self, slots: &[Slot], tuple: i64) {
        for (slot, value) in slots.iter().zip(self.tuples.get(tuple)) {
            self.values[slot.0] = *value;
        }
    }

    #[inline]
    pub fn assign(&mut self, slots: &[Slot], value: i64) {
        match slots {
            [only] => self.set(*only, value),
            _ => self.unpack(slots, value),
        }
    }

    #[inline]
    pub fn operand(&self, operand: Operand) -> i64 {
        match operand {
            Operand::Const(value) => value,
            Operand::Var(slot) => self.values[slot.0],
        }
    }

    /// For `try_map`, to put the current values in place of operands.
    pub fn reader(&self) -> impl FnMut(&Operand) -> Worked<i64> {
        |operand| Ok(self.operand(*operand))
    }

    pub fn intern(&mut self, tuple: &[i64]) -> Worked<i64> {
        self.work.budget.charge(25 + 3 * tuple.len() as u64)?;
        self.work.budget.fits(0.0)?;
        Ok(self.tuples.intern(tuple))
    }

    /// The value of a node that is not random.
    #[inline]
    pub fn value(&mut self, node: &Node) -> Worked<i64> {
        // Half of all nodes are operands, and their parents pay for them.
        match node.op {
            Op::Operand(operand) => Ok(self.operand(operand)),
            _ => self.calculated(node),
        }
    }

    fn calculated(&mut self, node: &Node) -> Worked<i64> {
        self.work.budget.charge(12)?;
        let value = match &node.op {
            Op::Operand(operand) => Ok(self.operand(*operand)),
            Op::Unary(operator, inner) => operator.apply(self.value(inner)?),
            Op::Binary(operator, sides) => operator.apply(self.value(&sides[0])?, self.value(&sides[1])?),
            Op::Sum(addends) => self.total(addends),
            Op::Meets(value, test) => self.meets(value, test),
            Op::If(parts) => {
                let branch = if self.value(&parts[0])? != 0 { 1 } else { 2 };
                self.value(&parts[branch])
            }
            Op::Tuple(entries) => self.known_tuple(entries),
            Op::Bind { slots, value, body } => {
                let value = self.value(value)?;
                self.assign(slots, value);
                self.value(body)
            }
            Op::JointQuery(joint_query) => self.known_answer(joint_query),
            Op::Reject | Op::Totals(_) | Op::Loop(_) => unreachable!("these are always random"),
        };
        value.map_err(|error| error.at(node.span))
    }

    #[inline]
    fn total(&mut self, addends: &[Addend]) -> Worked<i64> {
        self.work.budget.charge(2 * addends.len() as u64)?;
        let mut sum = 0;
        for Addend { negative, node } in addends {
            let term = self.value(node)?;
            sum = if *negative { Binary::Subtract.apply(sum, term) } else { Binary::Add.apply(sum, term) }?;
        }
        Ok(sum)
    }

    /// This and the next stay out of line, which keeps the frame for plain arithmetic small.
    #[inline(never)]
    fn meets(&mut self, value: &Node, test: &Predicate<Operand>) -> Worked<i64> {
        self.work.budget.charge(30 + 2 * test.work())?;
        let value = self.value(value)?;
        Ok(test.try_map(&mut self.reader())?.meets(value).into())
    }

    #[inline(never)]
    fn known_tuple(&mut self, entries: &[Node]) -> Worked<i64> {
        let tuple = entries.iter().map(|entry| self.value(entry)).collect::<Worked<Vec<_>>>()?;
        self.intern(&tuple)
    }

    pub fn dist(&mut self, node: &Node) -> Worked<Rc<Dist<W>>> {
        self.work.budget.charge(if node.random { 30 } else { 200 })?;
        if !node.random {
            self.work.budget.fits(0.0)?;
            return Ok(Rc::new(Dist::certain(self.value(node)?)));
        }
        let mut asked = None;
        if node.free.len() < self.varying {
            let key = match node.free[..] {
                [] => Asked(node, 0),
                [only] => Asked(node, self.values[only.0]),
                _ => {
                    let mut values = std::mem::take(&mut self.scratch);
                    values.clear();
                    values.extend(node.free.iter().map(|slot| self.values[slot.0]));
                    let tuple = self.intern(&values);
                    self.scratch = values;
                    Asked(node, tuple?)
                }
            };
            if let Some(dist) = self.kept.get(&key) {
                return Ok(Rc::clone(dist));
            }
            asked = Some(key);
        }
        self.work.budget.charge(250)?;
        let outer = std::mem::replace(&mut self.varying, node.free.len());
        let dist = self.deeper(1, |engine| engine.evaluate(node));
        self.varying = outer;
        let dist = dist.map_err(|error| error.at(node.span))?;
        self.work.budget.fits(0.0)?;
        if let Some(asked) = asked
            && self.kept_bytes + dist.bytes() <= KEPT_BYTES
        {
            self.kept_bytes += dist.bytes();
            self.kept.insert(asked, Rc::clone(&dist));
        }
        Ok(dist)
    }

    /// Its larger arms are kept out of line, or each level of a plan would take the stack of them all.
    fn evaluate(&mut self, node: &Node) -> Worked<Rc<Dist<W>>> {
        if node.endless
            && let Some(dist) = W::settle(self, node)?
        {
            return Ok(Rc::new(dist));
        }
        let dist = match &node.op {
            Op::Unary(operator, inner) => {
                self.dist(inner)?.map(&mut self.work, |value| operator.apply(value))?
            }
            Op::Binary(operator, sides) => {
                let left = self.dist_within(node, &sides[0])?;
                let right = self.dist_within(node, &sides[1])?;
                self.binary(*operator, &left, &right)?
            }
            Op::Sum(addends) => self.check_sum_fits(addends).and_then(|()| self.sum(&mut addends.iter()))?,
            Op::Meets(value, test) => {
                let test = test.try_map(&mut self.reader())?;
                let dist = self.dist_within(node, value)?;
                self.work.charge((dist.len() as u64 + 2) as f64 * (1 + test.work()) as f64)?;
                dist.map(&mut self.work, |value| Ok(test.meets(value).into()))?
            }
            Op::If(parts) => return self.conditional(parts),
            Op::Tuple(entries) => self.tuple(entries)?,
            Op::Reject => Dist::rejected(),
            // Most names in a game's script are arithmetic on earlier ones, and need no mixing.
            Op::Bind { slots, value, body } if !value.random => {
                let value = self.value(value)?;
                self.assign(slots, value);
                self.varying += slots.len();
                return self.dist(body);
            }
            Op::Bind { slots, value, body } => self.bind(node, slots, value, body)?,
            Op::JointQuery(joint_query) => self.joint_query(joint_query, None)?,
            Op::Totals(totals) => self.totals(totals)?,
            Op::Loop(repetition) => self.repetition(repetition)?,
            Op::Operand(operand) => Dist::certain(self.operand(*operand)),
        };
        Ok(Rc::new(dist))
    }

    /// The odds of a part of `test`, as far as that needs them.
    fn dist_within(&mut self, test: &Node, part: &Node) -> Worked<Rc<Dist<W>>> {
        let is_only_roll = || test.children().iter().filter(|side| side.random).count() == 1;
        let is_asked = matches!(part.op, Op::JointQuery(_)) && part.random && is_only_roll();
        self.dist_for(test, part, if is_asked { vec![test] } else { Vec::new() }, Answers::Node(part))
    }

    /// The odds of `asked`, which is a part of `node`, as far as `parts` need them.
    pub fn dist_for(
        &mut self,
        node: &Node,
        asked: &Node,
        parts: Vec<&Node>,
        answers: Answers,
    ) -> Worked<Rc<Dist<W>>> {
        // If only the rest of the node varies, the full answers are worked out once and serve every time.
        let is_own = asked.random && !asked.endless && asked.free.len() == node.free.len();
        match &asked.op {
            Op::JointQuery(joint_query) if is_own => self.with_outlook(asked, joint_query, parts, answers),
            _ => self.dist(asked),
        }
    }

    #[inline(never)]
    fn with_outlook(
        &mut self,
        asked: &Node,
        joint_query: &JointQuery,
        parts: Vec<&Node>,
        answers: Answers,
    ) -> Worked<Rc<Dist<W>>> {
        let Some(outlook) = Outlook::new(parts, answers, |slot| self.values[slot.0]) else {
            return self.dist(asked);
        };
        self.work.charge(250.0 + outlook.work())?;
        let dist = self.deeper(1, |engine| engine.answers_for(joint_query, None, Some(&outlook)));
        dist.map(Rc::new).map_err(|error| error.at(asked.span))
    }

    /// Every recursion of the engine goes through here, unless the height of the plan bounds it.
    pub fn deeper<T>(&mut self, levels: usize, step: impl FnOnce(&mut Self) -> Worked<T>) -> Worked<T> {
        self.work.descend(levels)?;
        let outcome = step(self);
        self.work.ascend(levels);
        outcome
    }

    #[inline(never)]
    pub fn binary(&mut self, operator: Binary, left: &Dist<W>, right: &Dist<W>) -> Worked<Dist<W>> {
        let work = &mut self.work;
        match operator {
            Binary::Compare(comparison) => left.compared(comparison, right, work),
            Binary::Max => left.greater(right, work),
            Binary::Min if left.lowest().min(right.lowest()) > i64::MIN => {
                left.copied(work)?.negated()?.greater(&right.copied(work)?.negated()?, work)?.negated()
            }
            _ => left.combine(right, work, |left, right| operator.apply(left, right)),
        }
    }

    /// Refuses a sum of two huge dice before either is listed. It has as many outcomes as they have together.
    #[inline(never)]
    fn check_sum_fits(&self, addends: &[Addend]) -> Worked<()> {
        let mut sides = addends.iter().filter_map(|addend| addend.node.sides_of_lone_die());
        let Some((first, second)) = sides.next().zip(sides.next()) else { return Ok(()) };
        self.work.budget.fits(2.0 * (first as f64 + second as f64) * (8.0 + bytes(W::ONE.words())))
    }

    #[inline(never)]
    pub fn sum(&mut self, addends: &mut dyn Iterator<Item = &Addend>) -> Worked<Dist<W>> {
        let (mut sum, mut rolled) = (Dist::certain(0), false);
        for Addend { negative, node } in addends {
            if !node.random {
                let value = self.value(node)?;
                self.work.charge(sum.len() as f64)?;
                sum = sum.shifted(if *negative { Unary::Negate.apply(value)? } else { value })?;
                continue;
            }
            let term = self.dist(node)?;
            self.work.charge(term.len() as f64 * product_cost(term.total.words(), 0.0))?;
            let term = if *negative { Rc::new(Dist::owned(term, &mut self.work)?.negated()?) } else { term };
            sum = if std::mem::replace(&mut rolled, true) {
                sum.plus(&term, &mut self.work)?
            } else {
                Dist::owned(term, &mut self.work)?.shifted(sum.lowest())?
            };
        }
        Ok(sum)
    }

    #[inline(never)]
    fn conditional(&mut self, [condition, then, otherwise]: &[Node; 3]) -> Worked<Rc<Dist<W>>> {
        if !condition.random {
            let branch = if self.value(condition)? != 0 { then } else { otherwise };
            return self.dist(branch);
        }
        let truth = self.dist(condition)?.map(&mut self.work, |value| Ok((value != 0).into()))?;
        let mut parts = Vec::new();
        for (holds, weight) in truth.iter() {
            parts.push((weight.clone(), self.dist(if holds != 0 { then } else { otherwise })?));
        }
        Dist::mix(&parts, &truth.total, truth.error_bound, &mut self.work).map(Rc::new)
    }

    #[inline(never)]
    fn tuple(&mut self, entries: &[Node]) -> Worked<Dist<W>> {
        let mut joint = Dist::certain(self.intern(&[])?);
        let mut longer = Vec::new();
        for entry in entries {
            let next = self.dist(entry)?;
            let pairs = joint.len() as f64 * next.len() as f64;
            self.work.budget.fits(pairs * 8.0 * (entries.len() + 3) as f64)?;
            self.work.charge(pairs * (60.0 + 4.0 * entries.len() as f64))?;
            joint = joint.combine(&next, &mut self.work, |start, last| {
                longer.clear();
                longer.extend_from_slice(self.tuples.get(start));
                longer.push(last);
                Ok(self.tuples.intern(&longer))
            })?;
        }
        Ok(joint)
    }

    #[inline(never)]
    fn bind(&mut self, node: &Node, slots: &[Slot], value: &Node, body: &Node) -> Worked<Dist<W>> {
        if let Some(dist) = self.one_at_a_time(node)? {
            return Ok(dist);
        }
        if let Some(dist) = self.counted_sum(slots, value, body)? {
            return Ok(dist);
        }
        let source = self.source(node, slots, value, body)?;
        self.varying += slots.len();
        self.for_each(&source, body, |engine, value| engine.assign(slots, value))
    }

    /// As `for_each`, for outcomes that go into one variable.
    pub fn for_each_owned(&mut self, source: Dist<W>, body: &Node, slot: Slot) -> Worked<Dist<W>> {
        match body.op {
            Op::Operand(operand) if operand == Operand::Var(slot) => Ok(source),
            _ => self.for_each(&source, body, |engine, value| engine.set(slot, value)),
        }
    }

    /// The odds of `body` over all the outcomes of `source`, each of which `enter` puts into variables.
    #[inline(never)]
    pub fn for_each(
        &mut self,
        source: &Dist<W>,
        body: &Node,
        enter: impl Fn(&mut Self, i64),
    ) -> Worked<Dist<W>> {
        if !body.random {
            self.work.charge(source.len() as f64 * (10.0 + product_cost(source.total.words(), 0.0)))?;
            self.work.budget.fits(8.0 * source.len() as f64)?;
            let results = source.values.iter().map(|value| {
                enter(self, *value);
                self.value(body)
            });
            return source.relabelled(results.collect::<Worked<_>>()?, &mut self.work);
        }
        let _parts = self.work.room(source.bytes() as f64)?;
        let mut parts = Vec::with_capacity(source.len());
        let before = self.work.budget.left();
        for (done, (value, weight)) in source.iter().enumerate() {
            enter(self, value);
            let dist = self.dist(body)?;
            parts.push((weight.clone(), dist));
            self.work.stop_if_hopeless(before, done + 1, source.len())?;
        }
        Dist::mix(&parts, &source.total, source.error_bound, &mut self.work)
    }
}
