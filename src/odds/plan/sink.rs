//! Moves a definition down to the smallest part of the tree that uses it.

use super::{Addend, Node, Op, Operand, slots_of};
use crate::resolve::Slot;

pub struct Definition {
    pub slots: Vec<Slot>,
    pub value: Node,
    /// One that can fail may neither be dropped nor moved into a branch.
    pub fallible: bool,
}

impl Definition {
    pub fn sink(self, body: Node, regroup: bool) -> Node {
        if !body.uses(&self.slots) {
            return if self.fallible { self.around(body) } else { body };
        }
        let users: Vec<usize> = (body.children().iter().enumerate())
            .filter_map(|(place, child)| child.uses(&self.slots).then_some(place))
            .collect();
        let span = body.span;
        let op = match (body.op, users.as_slice()) {
            (Op::Operand(Operand::Var(_)), _) if self.slots.len() == 1 => return self.value,
            (Op::Sum(addends), _) if regroup || users.len() == 1 => {
                Op::Sum(self.sink_into_sum(addends, regroup))
            }
            (Op::Unary(operator, inner), _) => Op::Unary(operator, Box::new(self.sink(*inner, regroup))),
            (Op::Meets(value, test), _)
                if !slots_of(test.numbers()).any(|slot| self.slots.contains(&slot)) =>
            {
                Op::Meets(Box::new(self.sink(*value, regroup)), test)
            }
            (Op::Binary(operator, sides), &[only]) => {
                Op::Binary(operator, Box::new(self.sink_among(*sides, only, regroup)))
            }
            (Op::If(parts), &[only]) if only == 0 || !self.fallible => {
                Op::If(Box::new(self.sink_among(*parts, only, regroup)))
            }
            (Op::Bind { slots, value, body }, &[only]) => {
                let [value, body] = self.sink_among([*value, *body], only, regroup).map(Box::new);
                Op::Bind { slots, value, body }
            }
            (op, _) => return self.around(Node { op, ..body }),
        };
        Node::new(op, span)
    }

    fn around(self, body: Node) -> Node {
        let span = body.span;
        Node::new(Op::Bind { slots: self.slots, value: Box::new(self.value), body: Box::new(body) }, span)
    }

    fn sink_among<const N: usize>(self, parts: [Node; N], only: usize, regroup: bool) -> [Node; N] {
        let (mut definition, mut places) = (Some(self), 0..);
        parts.map(|part| match definition.take_if(|_| places.next() == Some(only)) {
            Some(definition) => definition.sink(part, regroup),
            None => part,
        })
    }

    /// Gathers the terms that use the definition, so that the others stay independent of it.
    fn sink_into_sum(self, addends: Vec<Addend>, regroup: bool) -> Vec<Addend> {
        let mut addends = if regroup { flattened(addends) } else { addends };
        let first = addends.iter().position(|addend| addend.node.uses(&self.slots)).unwrap_or(0);
        let mut users: Vec<Addend> = addends.extract_if(.., |addend| addend.node.uses(&self.slots)).collect();
        let span = users[0].node.span.to(users[users.len() - 1].node.span);
        let gathered = match users.pop() {
            Some(only) if users.is_empty() => Addend { node: self.sink(only.node, regroup), ..only },
            last => {
                users.extend(last);
                Addend { negative: false, node: self.around(Node::new(Op::Sum(users), span)) }
            }
        };
        addends.insert(first, gathered);
        addends
    }
}

fn flattened(addends: Vec<Addend>) -> Vec<Addend> {
    let mut flat = Vec::new();
    for Addend { negative, node } in addends {
        match node.op {
            Op::Sum(inner) => {
                flat.extend(
                    flattened(inner)
                        .into_iter()
                        .map(|term| Addend { negative: term.negative != negative, ..term }),
                );
            }
            op => flat.push(Addend { negative, node: Node { op, ..node } }),
        }
    }
    flat
}
