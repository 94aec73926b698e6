//! Has a joint query give only the sums of its answers that the line can see, as in `max(p) - min(p)`.
//!
//! A walk then keeps one number where it would have kept every combination of several.

use super::linear::{Form, Forms};
use super::lower::Lowering;
use super::query::Part;
use super::scope::Lowered;
use super::sink::Definition;
use super::totals::{MOST_DEFINITIONS, is_roll, put_in_order, wanted};
use super::{Ask, JointQuery, Node, Op, Operand};
use crate::resolve::Slot;

impl Lowering<'_> {
    /// Runs as a scope closes, on its definitions and its body.
    pub(super) fn add_answers(&mut self, definitions: &mut Vec<Definition>, mut body: Node) -> Lowered<Node> {
        if definitions.len() > MOST_DEFINITIONS || self.analysis.overflows {
            return Ok(body);
        }
        let has_sums =
            |next: &&Definition| !next.fallible && !is_roll(next) && additive_answers(next).len() > 1;
        let candidates: Vec<Slot> = definitions.iter().filter(has_sums).map(|next| next.slots[0]).collect();
        for first in candidates {
            self.pay(definitions.iter().map(|next| 200 + 20 * next.value.free.len()).sum())?;
            let place =
                put_in_order(definitions).then(|| definitions.iter().position(|next| next.slots[0] == first));
            let Some(place) = place.flatten() else { break };
            let (joint, mut forms) = (definitions.remove(place), Forms::new(self));
            let answers = additive_answers(&joint);
            forms.dependent.extend(&joint.slots);
            answers.iter().for_each(|answer| forms.learn(*answer, Form::answer(*answer, false)));
            for definition in std::mem::take(definitions) {
                let definition = forms.follow(definition);
                definitions.append(&mut forms.added);
                definitions.push(definition);
            }
            body = forms.name_sums(body);
            definitions.append(&mut forms.added);
            forms.pay(15 * answers.len() * forms.dependent.len())?;
            let totals = wanted(&forms, definitions, &body);
            let is_constant = |factor: &Operand| matches!(factor, Operand::Const(_));
            let has_constant_factors = totals.iter().all(|total| total.factors.values().all(is_constant));
            let (Op::JointQuery(JointQuery { queries, .. }), true) =
                (&joint.value.op, has_constant_factors && (1..answers.len()).contains(&totals.len()))
            else {
                definitions.insert(place, joint);
                continue;
            };
            let (mut slots, mut sums, span) = (Vec::new(), Vec::new(), joint.value.span);
            for (query, slot) in joint.slots.iter().enumerate().filter(|(_, slot)| !answers.contains(slot)) {
                sums.push(Part { query, output: slots.len(), factor: 1 });
                slots.push(*slot);
            }
            definitions.retain(|definition| !forms.known.contains_key(&definition.slots[0]));
            for total in &totals {
                sums.extend(joint.slots.iter().enumerate().filter_map(|(query, answer)| {
                    match total.factors.get(answer)? {
                        Operand::Const(factor) => Some(Part { query, output: slots.len(), factor: *factor }),
                        Operand::Var(_) => None,
                    }
                }));
                let slot = forms.new_slot();
                slots.push(slot);
                definitions.extend(total.names_from(slot, span));
            }
            let value = Node::new(Op::JointQuery(JointQuery { queries: queries.clone(), sums }), span);
            definitions.insert(0, Definition { slots, value, fallible: false });
        }
        self.checked(body)
    }
}

fn additive_answers(definition: &Definition) -> Vec<Slot> {
    let Op::JointQuery(JointQuery { queries, .. }) = &definition.value.op else { return Vec::new() };
    let answers = definition.slots.iter().zip(queries);
    let additive =
        answers.filter(|(_, query)| matches!(&query.ask, Ask::Question(question) if question.is_additive()));
    additive.map(|(slot, _)| *slot).collect()
}
