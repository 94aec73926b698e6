//! Merges the values of a variable that the rest of a line cannot tell apart.

use std::rc::Rc;

use super::cost::product_cost;
use super::dist::Dist;
use super::engine::Engine;
use super::plan::{Node, Op, Operand};
use super::tuples::Tuples;
use super::weight::Weight;
use super::work::Worked;
use crate::notation::ErrorKind;
use crate::resolve::Slot;

impl<W: Weight> Engine<'_, W> {
    /// The outcomes of a binding's value, merged where its body cannot tell them apart.
    pub fn source(&mut self, node: &Node, slots: &[Slot], value: &Node, body: &Node) -> Worked<Rc<Dist<W>>> {
        let mut source = self.dist(value)?;
        if body.random && source.len() > 1 {
            let mut views = Views::default();
            views.gather(body, slots, &node.free);
            self.work.charge(views.work as f64)?;
            if !slots.iter().all(|slot| views.read.contains(slot)) {
                source = Rc::new(self.classes(&source, slots, &views)?);
            }
        }
        Ok(source)
    }

    /// Merges the outcomes that give every view the same value, keeping the first of each class.
    fn classes(&mut self, source: &Dist<W>, slots: &[Slot], views: &Views) -> Worked<Dist<W>> {
        let width = (views.read.len() + 2 * views.parts.len()) as f64;
        let _merged = self.work.room(16.0 * source.len() as f64)?;
        self.work
            .charge(source.len() as f64 * (50.0 + 5.0 * width + product_cost(source.total.words(), 0.0)))?;
        let (mut seen, mut firsts) = (Tuples::default(), Vec::new());
        let mut merged = Vec::with_capacity(source.len());
        for value in &source.values {
            self.assign(slots, *value);
            let mut look: Vec<i64> =
                views.read.iter().map(|slot| self.operand(Operand::Var(*slot))).collect();
            for part in &views.parts {
                look.extend(match self.value(part) {
                    Ok(seen) => [0, seen],
                    Err(error) if error.is_limit() || *error.kind() == ErrorKind::Slow => return Err(error),
                    // A part may fail where the body never looks, so that only puts the outcome in a class alone.
                    Err(_) => {
                        self.work.charge(300.0)?;
                        [1, *value]
                    }
                });
            }
            self.work.budget.fits(0.0)?;
            let class = seen.intern(&look) as usize;
            if class == firsts.len() {
                firsts.push(*value);
            }
            merged.push(firsts[class]);
        }
        drop(seen);
        source.relabelled(merged, &mut self.work)
    }
}

/// The only ways in which the body of a binding depends on its variables.
#[derive(Default)]
struct Views<'n> {
    /// The largest nodes that use the variables, roll no dice and use no variable bound later.
    parts: Vec<&'n Node>,
    /// The variables that are read directly, as by a pool or a test.
    read: Vec<Slot>,
    /// The work of finding these.
    work: usize,
}

impl<'n> Views<'n> {
    fn gather(&mut self, node: &'n Node, slots: &[Slot], known: &[Slot]) {
        self.work += 15 + 3 * slots.len();
        if !node.uses(slots) {
            return;
        }
        self.work += 30 + node.free.len() * (slots.len() + known.len());
        match &node.op {
            Op::Operand(_) | Op::JointQuery(_) | Op::Totals(_) => {
                self.read.extend(node.free.iter().filter(|slot| slots.contains(slot)))
            }
            _ if !node.random
                && node.free.iter().all(|slot| slots.contains(slot) || known.contains(slot)) =>
            {
                self.parts.push(node);
            }
            op => {
                if let Op::Meets(_, test) = op {
                    self.read
                        .extend(slots.iter().filter(|slot| test.numbers().contains(&&Operand::Var(**slot))));
                }
                node.children().into_iter().for_each(|child| self.gather(child, slots, known));
            }
        }
    }
}
