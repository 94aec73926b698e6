//! Tells when the answers about a pool, though not yet final, already settle all that the line makes of them.
//!
//! For `matches(23d365) >= 2`, the first pair is enough, and the walk need not follow that roll any further.

use std::cell::RefCell;

use super::interval::Interval;
use super::plan::{Node, Op, Operand};
use crate::notation::Predicate;
use crate::resolve::{Binary, Slot, Unary};

pub struct Decider<'n> {
    /// All that the line makes of the answers. Each is decided once it has only one possible value.
    parts: Vec<&'n Node>,
    answers: Answers<'n>,
    /// The range of each variable that the parts use.
    ranges: RefCell<Vec<(Slot, Interval)>>,
    nodes: usize,
}

/// Where the parts find the answers.
pub enum Answers<'n> {
    Variables(&'n [Slot]),
    Node(&'n Node),
}

impl<'n> Decider<'n> {
    /// None unless each part has few values, so that deciding early is likely. `value` reads a variable.
    pub fn new(parts: Vec<&'n Node>, answers: Answers<'n>, value: impl Fn(Slot) -> i64) -> Option<Self> {
        if parts.is_empty() || !parts.iter().all(|part| part.has_few_values()) {
            return None;
        }
        let used = parts.iter().flat_map(|part| &part.free);
        let ranges = RefCell::new(used.map(|slot| (*slot, Interval::at(value(*slot).into()))).collect());
        Some(Self { nodes: parts.iter().map(|part| size(part)).sum(), parts, answers, ranges })
    }

    /// The work of `is_decided`.
    pub fn work(&self) -> f64 {
        self.nodes as f64 * (8.0 + self.ranges.borrow().len() as f64)
    }

    pub fn is_decided(&self, answers: &[Interval]) -> bool {
        let mut ranges = self.ranges.borrow_mut();
        let known = ranges.len();
        if let Answers::Variables(slots) = self.answers {
            ranges.extend(slots.iter().copied().zip(answers.iter().copied()));
        }
        let is_decided = |part: &&Node| self.range(part, answers[0], &mut ranges).is_some_and(is_point);
        let is_decided = self.parts.iter().all(is_decided);
        ranges.truncate(known);
        is_decided
    }

    /// None if the node might fail, or is of a kind that ranges say little about.
    fn range(&self, node: &Node, first: Interval, ranges: &mut Vec<(Slot, Interval)>) -> Option<Interval> {
        if matches!(self.answers, Answers::Node(answer) if std::ptr::eq(answer, node)) {
            return Some(first);
        }
        let operand = |operand: &Operand, ranges: &[(Slot, Interval)]| match operand {
            Operand::Const(value) => Some(Interval::at((*value).into())),
            Operand::Var(slot) => ranges.iter().rfind(|(other, _)| other == slot).map(|(_, range)| *range),
        };
        let range = match &node.op {
            Op::Operand(own) => operand(own, ranges)?,
            Op::Unary(operator @ (Unary::Truth | Unary::Not), inner) => {
                let truth = truth(self.range(inner, first, ranges)?);
                if *operator == Unary::Not {
                    truth.corners(Interval::at(1), |truth, one| one - truth)
                } else {
                    truth
                }
            }
            Op::Binary(operator, sides) => {
                let (left, right) =
                    (self.range(&sides[0], first, ranges)?, self.range(&sides[1], first, ranges)?);
                match operator {
                    Binary::Compare(comparison) => left.compared(*comparison, right),
                    Binary::Min => left.corners(right, i128::min),
                    Binary::Max => left.corners(right, i128::max),
                    Binary::Multiply => left.corners(right, i128::saturating_mul),
                    _ => return None,
                }
            }
            Op::Sum(addends) => addends.iter().try_fold(Interval::at(0), |sum, addend| {
                let sign = if addend.negative { -1 } else { 1 };
                let sum =
                    sum.corners(self.range(&addend.node, first, ranges)?, |sum, term| sum + sign * term);
                (sum == sum.clamped()).then_some(sum)
            })?,
            Op::Meets(value, test) => {
                let point = &mut |number| operand(number, ranges).filter(|range| is_point(*range)).ok_or(());
                let test = test.try_map(&mut |number| point(number).map(|range| range.low as i64)).ok()?;
                meets(self.range(value, first, ranges)?, &test)
            }
            Op::If(parts) => match truth(self.range(&parts[0], first, ranges)?) {
                Interval::TRUTH => {
                    self.range(&parts[1], first, ranges)?.or(self.range(&parts[2], first, ranges)?)
                }
                holds => self.range(&parts[if holds.low == 1 { 1 } else { 2 }], first, ranges)?,
            },
            Op::Bind { slots, value, body } if slots.len() == 1 => {
                let value = self.range(value, first, ranges)?;
                ranges.push((slots[0], value));
                self.range(body, first, ranges)?
            }
            _ => return None,
        };
        (range == range.clamped()).then_some(range)
    }
}

fn is_point(range: Interval) -> bool {
    range.low == range.high
}

fn truth(range: Interval) -> Interval {
    Interval { low: (!range.holds(0)).into(), high: (range != Interval::at(0)).into() }
}

fn meets(range: Interval, test: &Predicate<i64>) -> Interval {
    match test {
        _ if is_point(range) => Interval::at(test.meets(range.low as i64).into()),
        Predicate::Compare(comparison, number) => range.compared(*comparison, Interval::at((*number).into())),
        _ => Interval::TRUTH,
    }
}

fn size(node: &Node) -> usize {
    let test = if let Op::Meets(_, test) = &node.op { test.work() as usize } else { 0 };
    1 + test + node.children().into_iter().map(size).sum::<usize>()
}
