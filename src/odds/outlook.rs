//! What the rest of a line can still make of the answers about a pool, while a walk has them only in part.
//!
//! For `matches(23d365) >= 2`, the first pair settles it, and the walk need not follow that roll any further.
//! For `count(p, 1)/2 + count(p, 2)/2 + …`, rolls with the same sum so far can go on as one.

use std::cell::RefCell;

use super::interval::Interval;
use super::plan::{Node, Op, Operand};
use crate::resolve::{Binary, Slot, Unary};

/// Marks in a look: a part with one possible value, which follows, and a part that is still open.
const SETTLED: i64 = 0;
const OPEN: i64 = 1;

pub struct Outlook<'n> {
    /// All that the line makes of the answers.
    parts: Vec<&'n Node>,
    answers: Answers<'n>,
    /// The range of each other variable that the parts use.
    ranges: RefCell<Vec<(Slot, Option<Interval>)>>,
    nodes: usize,
}

/// Where the parts find the answers.
pub enum Answers<'n> {
    Variables(&'n [Slot]),
    Node(&'n Node),
}

/// What is left of the parts once all that is settled has been worked out. Two rolls with the same look come to
/// the same, if the answers that it needs are the same.
#[derive(Default)]
pub struct Look {
    pub marks: Vec<i64>,
    pub needed: Vec<usize>,
}

impl<'n> Outlook<'n> {
    /// None unless it is likely to pay. `value` reads a variable.
    pub fn new(parts: Vec<&'n Node>, answers: Answers<'n>, value: impl Fn(Slot) -> i64) -> Option<Self> {
        let has_many_answers = matches!(answers, Answers::Variables(slots) if slots.len() > 2);
        if parts.is_empty() || !(has_many_answers || parts.iter().all(|part| part.has_few_values())) {
            return None;
        }
        let is_answer = |slot: &Slot| matches!(answers, Answers::Variables(slots) if slots.contains(slot));
        let used = parts.iter().flat_map(|part| &part.free).filter(|slot| !is_answer(slot));
        let ranges =
            RefCell::new(used.map(|slot| (*slot, Some(Interval::at(value(*slot).into())))).collect());
        Some(Self { nodes: parts.iter().map(|part| size(part)).sum(), parts, answers, ranges })
    }

    /// The work of `look`.
    pub fn work(&self) -> f64 {
        let answers = if let Answers::Variables(slots) = self.answers { slots.len() } else { 1 };
        self.nodes as f64 * (12.0 + (answers + self.ranges.borrow().len()) as f64 / 2.0)
    }

    /// Fills in the look for answers in these ranges, and says whether all is settled.
    pub fn look(&self, answers: &[Interval], look: &mut Look) -> bool {
        let (mut ranges, mut is_settled) = (self.ranges.borrow_mut(), true);
        let known = ranges.len();
        look.marks.clear();
        look.needed.clear();
        let mut looking = Looking { outlook: self, answers, ranges: &mut ranges, look };
        self.parts.iter().for_each(|part| is_settled &= point(looking.marked(part)).is_some());
        ranges.truncate(known);
        is_settled
    }
}

struct Looking<'l> {
    outlook: &'l Outlook<'l>,
    answers: &'l [Interval],
    ranges: &'l mut Vec<(Slot, Option<Interval>)>,
    look: &'l mut Look,
}

/// Each method gives a node's range, or None if the node might fail or ranges say little about it.
impl Looking<'_> {
    /// Adds a node to the look, with its value if it is settled.
    fn marked(&mut self, node: &Node) -> Option<Interval> {
        let range = self.unless_settled(node);
        self.look.marks.extend(point(range));
        range
    }

    /// Adds a node to the look, but leaves its value to the caller if it is settled.
    fn unless_settled(&mut self, node: &Node) -> Option<Interval> {
        let before = (self.look.marks.len(), self.look.needed.len());
        self.look.marks.push(OPEN);
        let range = self.range(node).filter(|range| *range == range.clamped());
        if point(range).is_some() {
            self.look.marks.truncate(before.0);
            self.look.needed.truncate(before.1);
            self.look.marks.push(SETTLED);
        }
        range
    }

    fn answer(&mut self, place: usize) -> Option<Interval> {
        self.look.needed.push(place);
        Some(self.answers[place])
    }

    fn variable(&mut self, slot: Slot) -> Option<Interval> {
        match (self.ranges.iter().rfind(|(other, _)| *other == slot), &self.outlook.answers) {
            (Some((_, range)), _) => *range,
            (None, Answers::Variables(slots)) => self.answer(slots.iter().position(|other| *other == slot)?),
            (None, Answers::Node(_)) => None,
        }
    }

    fn range(&mut self, node: &Node) -> Option<Interval> {
        match &node.op {
            _ if matches!(self.outlook.answers, Answers::Node(answer) if std::ptr::eq(answer, node)) => {
                self.answer(0)
            }
            Op::Operand(Operand::Const(value)) => Some(Interval::at((*value).into())),
            Op::Operand(Operand::Var(slot)) => self.variable(*slot),
            Op::Unary(operator, inner) => match (operator, self.marked(inner)?) {
                (_, range) if range.low == range.high => operator.apply(range.low as i64).ok().map(exactly),
                (Unary::Truth, range) => Some(truth(range)),
                (Unary::Not, range) => Some(truth(range).corners(Interval::at(1), |truth, one| one - truth)),
                _ => None,
            },
            Op::Binary(operator @ (Binary::Min | Binary::Max), _) => {
                let mut settled = None;
                let range = self.extreme(node, *operator, &mut settled);
                self.look.marks.extend(settled);
                range
            }
            Op::Binary(operator, sides) => {
                let (left, right) = (self.marked(&sides[0]), self.marked(&sides[1]));
                match (operator, point(left).zip(point(right))) {
                    (_, Some((left, right))) => operator.apply(left, right).ok().map(exactly),
                    (Binary::Compare(comparison), _) => Some(left?.compared(*comparison, right?)),
                    (Binary::Multiply, _) => Some(left?.corners(right?, i128::saturating_mul)),
                    (Binary::Divide(rounding), _) if right?.low > 0 => {
                        Some(left?.corners(right?, |left, right| rounding.divide(left, right)))
                    }
                    _ => None,
                }
            }
            Op::Sum(addends) => {
                let (mut sum, mut settled) = (Some(Interval::at(0)), 0i128);
                for addend in addends {
                    let (term, sign) =
                        (self.unless_settled(&addend.node), if addend.negative { -1 } else { 1 });
                    settled += sign * point(term).map_or(0, i128::from);
                    sum = sum.zip(term).map(|(sum, term)| sum.corners(term, |sum, term| sum + sign * term));
                    sum = sum.filter(|sum| *sum == sum.clamped());
                }
                self.look.marks.extend([settled as i64, (settled >> 64) as i64]);
                sum
            }
            Op::Meets(value, test)
                if test.numbers().iter().all(|number| matches!(number, Operand::Const(_))) =>
            {
                let constant = &mut |number: &Operand| {
                    if let Operand::Const(value) = number { Ok(*value) } else { Err(()) }
                };
                Some(self.marked(value)?.meets(&test.try_map(constant).ok()?))
            }
            Op::If(parts) => match self.marked(&parts[0]).map(truth) {
                Some(holds) if holds != Interval::TRUTH => {
                    self.marked(&parts[if holds.low == 1 { 1 } else { 2 }])
                }
                holds => {
                    let branches = self.marked(&parts[1]).zip(self.marked(&parts[2]));
                    holds.and(branches).map(|(then, otherwise)| then.or(otherwise))
                }
            },
            Op::Bind { slots, value, body } if slots.len() == 1 => {
                let value = self.unless_settled(value);
                self.ranges.push((slots[0], value));
                let body = self.marked(body);
                value.and(body)
            }
            _ => {
                // The answer may be a node within it, and not a variable.
                if let Op::Meets(value, _) = &node.op {
                    self.marked(value);
                }
                for slot in &node.free {
                    let value = point(self.variable(*slot));
                    self.look.marks.extend(value.map_or([OPEN, 0], |value| [SETTLED, value]));
                }
                None
            }
        }
    }

    /// A `max` or a `min` of any number of terms. `settled` gathers those that have one value.
    fn extreme(&mut self, node: &Node, operator: Binary, settled: &mut Option<i64>) -> Option<Interval> {
        let join = if operator == Binary::Max { i128::max } else { i128::min };
        match &node.op {
            Op::Binary(same, sides) if *same == operator => {
                let (left, right) =
                    (self.extreme(&sides[0], operator, settled), self.extreme(&sides[1], operator, settled));
                Some(left?.corners(right?, join))
            }
            _ => {
                let range = self.unless_settled(node);
                if let Some(value) = point(range) {
                    *settled = Some(settled.map_or(value, |other| join(other.into(), value.into()) as i64));
                }
                range
            }
        }
    }
}

fn exactly(value: i64) -> Interval {
    Interval::at(value.into())
}

fn point(range: Option<Interval>) -> Option<i64> {
    range.filter(|range| range.low == range.high).map(|range| range.low as i64)
}

fn truth(range: Interval) -> Interval {
    Interval { low: (!range.holds(0)).into(), high: (range != Interval::at(0)).into() }
}

fn size(node: &Node) -> usize {
    let test = if let Op::Meets(_, test) = &node.op { 4 + test.work() as usize } else { 0 };
    1 + test + node.children().into_iter().map(size).sum::<usize>()
}
