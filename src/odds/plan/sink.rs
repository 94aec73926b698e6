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
    pub fn sink(mut self, body: Node, regroup: bool) -> Node {
        if self.slots.len() > 1 && matches!(self.value.op, Op::Loop(_)) {
            self = self.without_unread_results(&body);
        }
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
                match self.sink_into_sum(addends, regroup) {
                    // A run of bindings is only recognised if nothing stands between them.
                    mut only if only.len() == 1 && !only[0].negative => return only.remove(0).node,
                    addends => Op::Sum(addends),
                }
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
            (Op::Tuple(mut entries), &[only]) => {
                let entry = self.sink(entries.remove(only), regroup);
                entries.insert(only, entry);
                Op::Tuple(entries)
            }
            // All of its starts can then share one chain of states.
            (Op::Loop(mut repetition), [0]) => {
                repetition.start = self.sink(repetition.start, regroup);
                Op::Loop(repetition)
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
        Node::bind(self.slots, self.value, body)
    }

    /// A loop gives the last value of each of its variables beside its own result. Most are never read.
    fn without_unread_results(mut self, body: &Node) -> Self {
        let Op::Loop(mut repetition) = self.value.op else { return self };
        let (mut bindings, results) = repetition.result.into_tuple();
        let is_plain = |result: &Node| matches!(result.op, Op::Operand(_));
        let is_any_read = body.uses(&self.slots);
        let (slots, mut kept): (Vec<Slot>, Vec<Node>) = (self.slots.iter().copied().zip(results).enumerate())
            .filter(|(place, (slot, result))| {
                body.uses(&[*slot]) || !is_plain(result) || (*place == 0 && !is_any_read)
            })
            .map(|(_, result)| result)
            .unzip();
        let result =
            if kept.len() == 1 { kept.remove(0) } else { Node::new(Op::Tuple(kept), self.value.span) };
        repetition.result = result.under(&mut bindings);
        (self.slots, self.value) = (slots, Node::new(Op::Loop(repetition), self.value.span));
        self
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

impl Node {
    /// The entries of a tuple, and the definitions around it with the outermost first.
    pub(super) fn into_tuple(mut self) -> (Vec<Definition>, Vec<Self>) {
        let mut definitions = Vec::new();
        loop {
            self = match self.op {
                Op::Bind { slots, value, body } => {
                    definitions.push(Definition { slots, value: *value, fallible: true });
                    *body
                }
                Op::Tuple(entries) => return (definitions, entries),
                op => return (definitions, vec![Self { op, ..self }]),
            }
        }
    }

    /// Puts definitions from `into_tuple` back around it.
    pub(super) fn under(self, definitions: &mut Vec<Definition>) -> Self {
        definitions.drain(..).rev().fold(self, |body, definition| definition.around(body))
    }
}
