//! Merges the values of variables that the rest of a line cannot tell apart.

use std::rc::Rc;

use super::cost::product_cost;
use super::dist::Dist;
use super::engine::{ALWAYS_CACHED, Engine};
use super::outlook::Answers;
use super::plan::{Addend, Node, Op, Operand};
use super::tuples::Tuples;
use super::weight::Weight;
use super::work::Worked;
use crate::notation::ErrorKind;
use crate::resolve::{Binary, Slot, overflow};

/// Terms smaller than this add up without overflow, in any order.
const SMALL_TERM: u64 = 1 << 48;

impl<W: Weight> Engine<'_, W> {
    /// The outcomes of a binding's value, merged where its body cannot tell them apart.
    pub fn source(&mut self, node: &Node, slots: &[Slot], value: &Node, body: &Node) -> Worked<Rc<Dist<W>>> {
        if !body.random || !value.random {
            return self.dist_for(
                node,
                value,
                Vec::from_iter((!body.random).then_some(body)),
                Answers::Variables(slots),
            );
        }
        let views = Views::of(body, slots, &node.free);
        self.work.charge(views.work as f64)?;
        let is_all_parts = views.read.is_empty() && views.gatherings.is_empty();
        let parts = if is_all_parts { views.parts.clone() } else { Vec::new() };
        let source = self.dist_for(node, value, parts, Answers::Variables(slots))?;
        if source.len() == 1 || slots.iter().all(|slot| views.read.contains(slot)) {
            return Ok(source);
        }
        let _merged = self.work.room(16.0 * source.len() as f64)?;
        self.work.charge(source.len() as f64 * product_cost(source.total.words(), 0.0))?;
        let (mut classes, mut firsts) = (Classes::default(), Vec::new());
        let mut merged = Vec::with_capacity(source.len());
        for value in &source.values {
            self.assign(slots, *value);
            let class = self.class(&views, slots, &mut classes)?;
            firsts.extend((class == firsts.len()).then_some(*value));
            merged.push(firsts[class]);
        }
        drop(classes);
        source.relabelled(merged, &mut self.work).map(Rc::new)
    }

    /// The odds of a run of bindings whose variables are mostly added up, or of which the greatest is taken.
    /// After each, the cases so far are merged by their running totals. None if the node is not like that.
    #[inline(never)]
    pub fn one_at_a_time(&mut self, node: &Node) -> Worked<Option<Dist<W>>> {
        let (mut links, mut last) = (Vec::new(), node);
        while let Op::Bind { slots, value, body } = &last.op {
            links.push((&slots[..], &**value, &**body));
            last = body;
        }
        let rolls = || links.iter().filter(|(_, value, _)| value.random);
        if rolls().count() < 3 {
            return Ok(None);
        }
        if !self.runs.contains_key(&std::ptr::from_ref(node)) {
            let (done, mut is_worthwhile) = (rolls().count() - 1, false);
            if let Some((_, _, rest)) = rolls().nth(done - 1) {
                let through = links.iter().position(|(_, _, body)| std::ptr::eq(*body, *rest)).unwrap_or(0);
                let bound: Vec<Slot> =
                    links[..=through].iter().flat_map(|(slots, ..)| *slots).copied().collect();
                let views = Views::of(rest, &bound, &node.free);
                self.work.charge(views.work as f64)?;
                is_worthwhile = !views.gatherings.is_empty() && views.read.is_empty();
            }
            self.runs.insert(node, is_worthwhile);
        }
        if !self.runs[&std::ptr::from_ref(node)] {
            return Ok(None);
        }
        self.varying = ALWAYS_CACHED;
        let (mut bound, mut cases) = (Vec::new(), Dist::certain(self.intern(&[])?));
        for (slots, value, rest) in links {
            bound.extend(slots);
            let views = Views::of(rest, &bound, &node.free);
            self.work.charge(views.work as f64)?;
            cases = self.extended(&cases, &bound, slots, value, &views)?;
        }
        self.for_each(&cases, last, |engine, case| engine.unpack(&bound, case)).map(Some)
    }

    /// Adds one more binding to each case. A case is a tuple of `bound`, which ends in that binding's `slots`.
    fn extended(
        &mut self,
        cases: &Dist<W>,
        bound: &[Slot],
        slots: &[Slot],
        value: &Node,
        views: &Views,
    ) -> Worked<Dist<W>> {
        let (mut classes, mut firsts, mut parts) = (Classes::default(), Vec::new(), Vec::new());
        for (case, weight) in cases.iter() {
            self.unpack(bound, case);
            let source = self.dist(value)?;
            let mut merged = Vec::with_capacity(source.len());
            for value in &source.values {
                self.assign(slots, *value);
                let class = self.class(views, bound, &mut classes)?;
                if class == firsts.len() {
                    let values: Vec<i64> =
                        bound.iter().map(|slot| self.operand(Operand::Var(*slot))).collect();
                    firsts.push(self.intern(&values)?);
                }
                merged.push(firsts[class]);
            }
            self.work.charge(200.0 + source.len() as f64 * product_cost(source.total.words(), 0.0))?;
            parts.push((weight.clone(), source.relabelled(merged, &mut self.work)?));
        }
        Dist::mix(&parts, &cases.total, cases.error_bound, &mut self.work)
    }

    /// Numbers the present values of `slots` by what the views make of them.
    fn class(
        &mut self,
        views: &Views,
        slots: &[Slot],
        Classes { seen, look }: &mut Classes,
    ) -> Worked<usize> {
        self.work
            .budget
            .charge(40 + 5 * (views.read.len() + views.parts.len() + views.gatherings.len()) as u64)?;
        look.clear();
        look.extend(views.read.iter().map(|slot| self.operand(Operand::Var(*slot))));
        let parts = views.parts.iter().try_for_each(|part| self.value(part).map(|seen| look.push(seen)));
        match parts.and_then(|()| {
            views.gatherings.iter().try_for_each(|each| self.gathered(each).map(|seen| look.push(seen)))
        }) {
            Ok(()) => look.push(0),
            Err(error) if error.is_limit() || *error.kind() == ErrorKind::Slow => return Err(error),
            // A part may fail where the body never looks, so that only puts the outcome in a class alone.
            Err(_) => {
                self.work.charge(300.0 + 5.0 * slots.len() as f64)?;
                *look = slots.iter().map(|slot| self.operand(Operand::Var(*slot))).chain([1]).collect();
            }
        }
        self.work.budget.fits(0.0)?;
        Ok(seen.intern(look) as usize)
    }

    fn gathered(&mut self, gathering: &Gathering) -> Worked<i64> {
        match gathering {
            Gathering::Total(addends) => {
                addends.iter().try_fold(0, |sum, addend| match self.value(&addend.node)? {
                    term if term.unsigned_abs() >= SMALL_TERM => Err(overflow()),
                    term => Ok(if addend.negative { sum - term } else { sum + term }),
                })
            }
            Gathering::Extreme { operator, terms, bar } => {
                let first = self.value(terms[0])?;
                let extreme = terms[1..]
                    .iter()
                    .try_fold(first, |extreme, term| operator.apply(extreme, self.value(term)?))?;
                Ok(bar.map_or(extreme, |bar| extreme.cmp(&bar) as i64))
            }
        }
    }
}

#[derive(Default)]
struct Classes {
    seen: Tuples,
    look: Vec<i64>,
}

/// The only ways in which a node depends on some variables.
struct Views<'n, 's> {
    slots: &'s [Slot],
    /// The other variables whose values are settled.
    known: &'s [Slot],
    /// The largest nodes that use the variables, roll no dice and use no variable bound later.
    parts: Vec<&'n Node>,
    gatherings: Vec<Gathering<'n>>,
    /// The variables that are read directly, as by a pool or a test.
    read: Vec<Slot>,
    /// The work of finding these.
    work: usize,
}

/// Several such parts within a sum, a `max` or a `min`, which sees only what they come to.
enum Gathering<'n> {
    Total(Vec<&'n Addend>),
    /// With a `bar`, it is only compared with that.
    Extreme {
        operator: Binary,
        terms: Vec<&'n Node>,
        bar: Option<i64>,
    },
}

impl<'n, 's> Views<'n, 's> {
    fn of(node: &'n Node, slots: &'s [Slot], known: &'s [Slot]) -> Self {
        let mut views =
            Self { slots, known, parts: Vec::new(), gatherings: Vec::new(), read: Vec::new(), work: 0 };
        views.gather(node, None);
        views
    }

    fn is_part(&mut self, node: &Node) -> bool {
        self.work += 10 + (1 + node.free.len()) * (self.slots.len() + self.known.len());
        let is_settled = |slot| self.slots.contains(slot) || self.known.contains(slot);
        !node.random && node.uses(self.slots) && node.free.iter().all(is_settled)
    }

    /// `bar` is the constant that the node is compared with, if it is.
    fn gather(&mut self, node: &'n Node, bar: Option<i64>) {
        self.work += 15 + 3 * self.slots.len();
        if !node.uses(self.slots) {
            return;
        }
        self.work += 30;
        let mut rest = Vec::new();
        match &node.op {
            Op::Operand(_) => self.read.extend(&node.free),
            _ if self.is_part(node) => self.parts.push(node),
            Op::JointQuery(_) | Op::Totals(_) => {
                self.read.extend(node.free.iter().filter(|slot| self.slots.contains(slot)))
            }
            Op::Sum(addends) => {
                let (parts, others): (Vec<&Addend>, Vec<&Addend>) =
                    addends.iter().partition(|addend| self.is_part(&addend.node));
                rest.extend(
                    others.iter().chain(parts.iter().filter(|_| parts.len() == 1)).map(|addend| &addend.node),
                );
                self.gatherings.extend((parts.len() > 1).then_some(Gathering::Total(parts)));
            }
            Op::Binary(operator @ (Binary::Max | Binary::Min), _) => {
                let (mut terms, mut waiting) = (Vec::new(), vec![node]);
                while let Some(next) = waiting.pop() {
                    match &next.op {
                        Op::Binary(same, sides) if same == operator => waiting.extend(sides.iter()),
                        _ if self.is_part(next) => terms.push(next),
                        _ => rest.push(next),
                    }
                }
                match terms.len() > usize::from(bar.is_none()) {
                    true => self.gatherings.push(Gathering::Extreme { operator: *operator, terms, bar }),
                    false => rest.extend(terms),
                }
            }
            Op::Binary(Binary::Compare(_), sides) => match sides[1].op {
                Op::Operand(Operand::Const(bar)) => self.gather(&sides[0], Some(bar)),
                _ => rest.extend(sides.iter()),
            },
            op => {
                if let Op::Meets(_, test) = op {
                    self.read.extend(
                        self.slots.iter().filter(|slot| test.numbers().contains(&&Operand::Var(**slot))),
                    );
                }
                rest = node.children();
            }
        }
        rest.into_iter().for_each(|child| self.gather(child, None));
    }
}
