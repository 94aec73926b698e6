//! Loops in a plan, and the variables that can be kept out of their states.

use std::collections::BTreeSet;

use super::limits::Limits;
use super::lower::Lowering;
use super::scope::{Lowered, ScopeKind};
use super::sink::Definition;
use super::{Addend, Ask, Instruction, Node, Op, Operand, Query, Script, ascending, schedule};
use crate::notation::Span;
use crate::resolve::{self, Binary, Bound, Expr, Kind, LoopVariable, Slot, Unary};

/// A variable that grows by less than this in each step cannot overflow within the limit on work.
pub const SMALL_STEP: i128 = 1 << 32;

#[derive(Clone)]
pub struct Loop {
    pub slots: Vec<Slot>,
    pub growth: Vec<Growth>,
    pub limits: Vec<Limits>,
    /// A tuple.
    pub start: Node,
    pub until: Node,
    /// A tuple.
    pub step: Node,
    pub result: Node,
}

/// What a step does to one of its loop's variables.
#[derive(Clone, Copy, PartialEq)]
pub enum Growth {
    /// Only adds to it, and never looks at it. `is_small` says that it can neither overflow nor fail.
    Adds {
        is_small: bool,
    },
    Other,
}

/// A loop as a script, which may leave out some of its variables.
pub struct Control {
    pub slots: Vec<Slot>,
    /// A tuple.
    pub start: Node,
    pub script: Script,
}

/// A loop without its score, which is a variable that it only adds to, and only its result reads.
pub enum Scored {
    /// Each step adds `increase`, whatever else it does, so the score follows from the number of steps.
    BySteps { slot: Slot, start: Node, increase: Node, control: Box<Control> },
    /// `step` gives a tuple of `slots`. The last of them is the score, and is taken to be 0 before.
    ByMoves { slots: Vec<Slot>, start: Node, step: Node },
}

impl<'a> Lowering<'a> {
    /// Defines a name for a loop. Its variables get their last values.
    pub(super) fn named_loop(
        &mut self,
        slot: Slot,
        repetition: &'a resolve::Loop,
        span: Span,
    ) -> Lowered<()> {
        let node = self.repetition(repetition, true, span)?;
        let slots = [slot].into_iter().chain(repetition.variables.iter().map(|variable| variable.slot));
        self.define_all(slots.collect(), node, true);
        Ok(())
    }

    /// With `is_named`, it gives a tuple of its result and its variables.
    #[inline(never)]
    pub(super) fn repetition(
        &mut self,
        repetition: &'a resolve::Loop,
        is_named: bool,
        whole: Span,
    ) -> Lowered<Node> {
        let (variables, span) = (&repetition.variables, repetition.until.span);
        let tuple = |lowering: &mut Self, part: fn(&'a LoopVariable) -> &'a Bound| {
            let entries = variables.iter().map(|variable| lowering.held(part(variable).into(), span));
            Ok(Node::new(Op::Tuple(entries.collect::<Lowered<_>>()?), span))
        };
        let start = tuple(self, |variable| &variable.start)?;
        for variable in variables {
            self.variables[variable.slot.0].depth = self.depth() + 1;
        }
        let until = self.scoped(ScopeKind::Repeating, |lowering| lowering.scalar(&repetition.until))?;
        let step = self.scoped(ScopeKind::Repeating, |lowering| {
            lowering.declare(&repetition.bindings)?;
            tuple(lowering, |variable| &variable.next)
        })?;
        let slots: Vec<Slot> = variables.iter().map(|variable| variable.slot).collect();
        let result = self.scoped(ScopeKind::Repeating, |lowering| {
            let result = lowering.scalar(&repetition.result)?;
            let last = slots.iter().map(|slot| Node::operand(Operand::Var(*slot), span));
            Ok(if is_named {
                Node::new(Op::Tuple([result].into_iter().chain(last).collect()), span)
            } else {
                result
            })
        })?;
        let growth = self.growth(repetition)?;
        let limits =
            variables.iter().map(|variable| self.limits(repetition, variable)).collect::<Lowered<_>>()?;
        let mut repetition = Loop { slots, growth, limits, start, until, step, result };
        if !is_named {
            repetition.count_down();
        }
        Ok(Node::new(Op::Loop(Box::new(repetition)), whole))
    }

    /// A scalar, or a whole pool, as one number.
    pub(super) fn held(&mut self, value: resolve::Node<'a>, span: Span) -> Lowered<Node> {
        let pool = match value {
            resolve::Node::Expr(expr) => return self.scalar(expr),
            resolve::Node::Pool(pool) => pool,
        };
        let owner = self.owner.take();
        let (lowered, fallible) = (self.pool(pool)?, self.analysis.pool_can_fail(pool));
        self.owner = owner;
        self.query(Query { ask: Ask::Whole, pool: lowered }, fallible, span)
    }

    pub(super) fn growth(&mut self, repetition: &'a resolve::Loop) -> Lowered<Vec<Growth>> {
        let nexts = repetition.variables.iter().map(|variable| resolve::Node::from(&variable.next));
        let step = repetition.bindings.iter().map(resolve::Node::from).chain(nexts);
        let parts: Vec<_> = step.flat_map(resolve::Node::descendants).collect();
        self.pay(parts.len() * (60 + 4 * repetition.variables.len()))?;
        let mut growth = Vec::new();
        for LoopVariable { slot, start, next, .. } in &repetition.variables {
            let uses = parts.iter().filter(|part| part.variable() == Some(*slot)).count();
            growth.push(match (start, next) {
                (Bound::Scalar(start), Bound::Scalar(next))
                    if self.linear(next, *slot)? == Some(Linear { factor: 1, uses }) =>
                {
                    let ranges = [self.analysis.range(start), self.analysis.increase(*slot, next)];
                    let can_fail =
                        self.analysis.scalar_can_fail(start) || self.analysis.scalar_can_fail(next);
                    Growth::Adds {
                        is_small: ranges.iter().all(|range| range.magnitude() < SMALL_STEP) && !can_fail,
                    }
                }
                _ => Growth::Other,
            });
        }
        Ok(growth)
    }

    /// How an expression depends on a variable, as far as it is that variable times a constant plus something.
    pub(super) fn linear(&mut self, expr: &Expr, slot: Slot) -> Lowered<Option<Linear>> {
        let mut of = |part: &Expr| self.deeper(1, |lowering| lowering.linear(part, slot));
        let scaled =
            |part: Option<Linear>, by: i64| Some(Linear { factor: part?.factor.checked_mul(by)?, ..part? });
        let joined = |first: Option<Linear>, second: Option<Linear>, factor: fn(i64, i64) -> Option<i64>| {
            Some(Linear { factor: factor(first?.factor, second?.factor)?, uses: first?.uses + second?.uses })
        };
        Ok(match &expr.kind {
            Kind::Var(other) if *other == slot => Some(Linear { factor: 1, uses: 1 }),
            Kind::Unary(Unary::Negate, inner) => scaled(of(inner)?, -1),
            Kind::Binary(Binary::Add, left, right) => joined(of(left)?, of(right)?, i64::checked_add),
            Kind::Binary(Binary::Subtract, left, right) => joined(of(left)?, of(right)?, i64::checked_sub),
            Kind::Binary(Binary::Multiply, left, right) => match (left.as_constant(), right.as_constant()) {
                (Some(factor), _) => scaled(of(right)?, factor),
                (_, Some(factor)) => scaled(of(left)?, factor),
                _ => Some(Linear::default()),
            },
            Kind::If { then, otherwise, .. } => {
                joined(of(then)?, of(otherwise)?, |then, otherwise| (then == otherwise).then_some(then))
            }
            Kind::Let(_, body) => of(body)?,
            _ => Some(Linear::default()),
        })
    }
}

/// An expression is linear in a variable if these are all the uses that it has.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Linear {
    pub factor: i64,
    pub uses: usize,
}

impl Loop {
    /// Rewrites `until n == u` as a count from `-u` up to 0. Only the start then depends on `u`, so all its values
    /// share one chain of states.
    fn count_down(&mut self) {
        for (place, counter) in self.slots.clone().into_iter().enumerate() {
            let mut bars = Vec::new();
            let is_read =
                self.growth[place] != Growth::Adds { is_small: true } || self.result.uses(&[counter]);
            let until = against_zero(self.until.clone(), counter, &mut bars);
            let Some(&Some(bar)) = bars.first().filter(|first| bars.iter().all(|bar| bar == *first)) else {
                continue;
            };
            if is_read
                || self.slots.contains(&bar)
                || !self.until.uses(&[bar])
                || [&until, &self.step, &self.result].iter().any(|part| part.uses(&[bar]))
            {
                continue;
            }
            self.limits[place] = Limits::default();
            let ((mut definitions, mut starts), span) = (self.start.clone().into_tuple(), self.start.span);
            let terms = [(false, starts.remove(place)), (true, Node::operand(Operand::Var(bar), span))];
            starts.insert(
                place,
                Node::new(Op::Sum(terms.map(|(negative, node)| Addend { negative, node }).into()), span),
            );
            (self.start, self.until) = (Node::new(Op::Tuple(starts), span).under(&mut definitions), until);
        }
    }

    /// The variables that only keep score: those that the result reads, and those that nothing does.
    fn scores(&self) -> [Vec<usize>; 2] {
        let (mut read, mut unread) = (Vec::new(), Vec::new());
        for (place, (slot, growth)) in self.slots.iter().zip(&self.growth).enumerate() {
            match growth {
                _ if self.until.uses(&[*slot]) => {}
                Growth::Adds { .. } if self.result.uses(&[*slot]) => read.push(place),
                Growth::Adds { is_small: true } => unread.push(place),
                _ => {}
            }
        }
        [read, unread]
    }

    /// The places of the variables that matter, apart from `score`.
    fn places(&self, score: Option<usize>) -> Vec<usize> {
        let [_, unread] = self.scores();
        (0..self.slots.len()).filter(|place| Some(*place) != score && !unread.contains(place)).collect()
    }

    /// The script in which all the variables that matter are in the state.
    pub fn whole(&self, new_slot: &mut dyn FnMut() -> Slot) -> Control {
        self.control(None, new_slot)
    }

    /// None if it has no score, or rolls to see whether it has ended.
    pub fn scored(&self, new_slot: &mut dyn FnMut() -> Slot) -> Option<Scored> {
        let [read, _] = self.scores();
        let ((shared, nexts), (common, mut starts)) =
            (self.step.clone().into_tuple(), self.start.clone().into_tuple());
        let place =
            read.into_iter().max_by_key(|place| nexts[*place].random).filter(|_| !self.until.random)?;
        let (slot, increase, start) = (self.slots[place], nexts[place].clone(), starts.remove(place));
        let mut changing =
            shared.iter().chain(&common).flat_map(|definition| &definition.slots).chain(&self.slots);
        if !changing.any(|other| *other != slot && (increase.uses(&[*other]) || start.uses(&[*other]))) {
            return Some(Scored::BySteps {
                slot,
                start,
                increase,
                control: Box::new(self.control(Some(place), new_slot)),
            });
        }
        let places = [self.places(Some(place)), vec![place]].concat();
        let slots = places.iter().map(|place| self.slots[*place]).collect();
        Some(Scored::ByMoves {
            slots,
            start: picked(&self.start, &places),
            step: self.step_of(&places, Some(place), new_slot),
        })
    }

    /// The step for some of the variables, with each but the `score` held within its limits.
    fn step_of(&self, places: &[usize], score: Option<usize>, new_slot: &mut dyn FnMut() -> Slot) -> Node {
        let ((mut definitions, entries), (_, results)) =
            (self.step.clone().into_tuple(), self.result.clone().into_tuple());
        let mut entry = |place: &usize| {
            let (next, Limits { least, most }, span) =
                (entries[*place].clone(), self.limits[*place], self.step.span);
            // A named loop may hand on a variable's last value as it is.
            let is_handed_on = results.iter().any(
                |result| matches!(result.op, Op::Operand(Operand::Var(slot)) if slot == self.slots[*place]),
            );
            if least.or(most).is_none() || is_handed_on || score == Some(*place) {
                return next;
            }
            // Apart from the limits, the roll can still be shared by many states.
            let slot = new_slot();
            definitions.push(Definition { slots: vec![slot], value: next, fallible: true });
            let limits = [(Binary::Max, least), (Binary::Min, most)]
                .into_iter()
                .filter_map(|(operator, limit)| Some((operator, limit?)));
            limits.fold(Node::operand(Operand::Var(slot), span), |value, (operator, limit)| {
                Node::new(
                    Op::Binary(operator, Box::new([value, Node::operand(Operand::Const(limit), span)])),
                    span,
                )
            })
        };
        Node::new(Op::Tuple(places.iter().map(&mut entry).collect()), self.step.span).under(&mut definitions)
    }

    fn control(&self, score: Option<usize>, new_slot: &mut dyn FnMut() -> Slot) -> Control {
        let (places, span) = (self.places(score), self.until.span);
        let slots: Vec<Slot> = places.iter().map(|place| self.slots[*place]).collect();
        let (mut instructions, mut test) = (Vec::new(), self.until.clone());
        if test.random {
            let ends = new_slot();
            let value = Node::new(Op::Unary(Unary::Truth, Box::new(test)), span);
            instructions
                .push(Instruction::Roll { slots: vec![ends], value: schedule::prepared(value, new_slot) });
            test = Node::operand(Operand::Var(ends), span);
        }
        let (exit, step) = (instructions.len(), self.step_of(&places, None, new_slot));
        let controlling = controlling(&slots, &self.until, &step);
        schedule::assign(&slots, step, new_slot, &mut instructions);
        if !instructions.iter().any(|instruction| matches!(instruction, Instruction::Roll { .. })) {
            instructions.insert(exit, Instruction::pause(span));
        }
        instructions.insert(exit, Instruction::JumpIf { test, when: true, to: instructions.len() + 2 });
        let read = slots.iter().copied().filter(|slot| self.result.uses(&[*slot])).collect();
        instructions.extend([Instruction::Jump(0), Instruction::End(ascending(read))]);
        let script = Script { controlling, ..Script::new(instructions, &slots) };
        Control { start: picked(&self.start, &places), slots, script }
    }
}

impl Instruction {
    /// A roll of nothing. Each way round a loop needs some roll, since that is where states are compared.
    pub(super) fn pause(span: Span) -> Self {
        Self::Roll { slots: Vec::new(), value: Node::new(Op::Tuple(Vec::new()), span) }
    }
}

/// A tuple of some of a tuple's entries.
fn picked(tuple: &Node, places: &[usize]) -> Node {
    let (mut definitions, entries) = tuple.clone().into_tuple();
    let entries = places.iter().map(|place| entries[*place].clone()).collect();
    Node::new(Op::Tuple(entries), tuple.span).under(&mut definitions)
}

/// Puts 0 for the variable that `counter` is compared with. Lists that variable for each use of the counter, or
/// None for any other use.
fn against_zero(node: Node, counter: Slot, bars: &mut Vec<Option<Slot>>) -> Node {
    let variable =
        |side: &Node| if let Op::Operand(Operand::Var(slot)) = side.op { Some(slot) } else { None };
    match &node.op {
        _ if !node.uses(&[counter]) => node,
        Op::Binary(Binary::Compare(_), sides) if sides.iter().all(|side| variable(side).is_some()) => {
            bars.push(sides.iter().filter_map(variable).find(|slot| *slot != counter));
            node.with_children(|side| {
                if side.uses(&[counter]) { side } else { Node::operand(Operand::Const(0), side.span) }
            })
        }
        Op::If(_) | Op::Unary(..) => node.with_children(|child| against_zero(child, counter, bars)),
        _ => {
            bars.push(None);
            node
        }
    }
}

/// The variables that affect when a loop ends. None if they all do.
fn controlling(slots: &[Slot], until: &Node, step: &Node) -> Option<Vec<Slot>> {
    let (mut defined, mut step): (Vec<(&[Slot], &Node)>, _) = (Vec::new(), step);
    while let Op::Bind { slots, value, body } = &step.op {
        defined.push((slots, value));
        step = body;
    }
    defined.extend(slots.chunks(1).zip(step.children()));
    let mut controlling: BTreeSet<Slot> = until.free.iter().copied().collect();
    while let Some(place) =
        defined.iter().position(|(slots, _)| slots.iter().any(|slot| controlling.contains(slot)))
    {
        controlling.extend(&defined.swap_remove(place).1.free);
    }
    let controlling: Vec<Slot> = slots.iter().copied().filter(|slot| controlling.contains(slot)).collect();
    (controlling.len() < slots.len()).then_some(controlling)
}
