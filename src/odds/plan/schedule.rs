//! Turns an assignment to several variables into instructions that roll one thing at a time.
//!
//! A fight's round has two attacks with fifty outcomes each. Taken together they make 2,500 moves from each
//! state, and taken in turn only 100.

use std::collections::BTreeSet;

use super::sink::Definition;
use super::{Addend, Instruction, Node, Op, Operand};
use crate::resolve::{Binary, Slot};

/// With more definitions than this, they are taken in the order written.
const MOST_REORDERED: usize = 32;

/// Appends instructions that set `targets` to the entries of `tuple`.
pub fn assign(
    targets: &[Slot],
    tuple: Node,
    new_slot: &mut dyn FnMut() -> Slot,
    script: &mut Vec<Instruction>,
) {
    let ((mut waiting, entries), mut copies) = (tuple.into_tuple(), Vec::new());
    let mut kept = Vec::new();
    for (target, entry) in targets.iter().zip(entries) {
        let from = match entry.op {
            Op::Operand(Operand::Var(from)) => from,
            _ => {
                waiting.push(Definition { slots: vec![new_slot()], value: entry, fallible: true });
                waiting[waiting.len() - 1].slots[0]
            }
        };
        kept.push(from);
        copies.extend((from != *target).then_some([*target, from]));
    }
    while !waiting.is_empty() {
        let place = if waiting.len() > MOST_REORDERED { 0 } else { best_next(&waiting, &kept) };
        let next = waiting.remove(place);
        let Definition { slots, value, .. } = with_its_users(next, &mut waiting, &kept);
        script.push(match value.random {
            true => Instruction::Roll { slots, value: prepared(value, new_slot) },
            false => Instruction::Set { slots, value },
        });
    }
    script.extend((!copies.is_empty()).then_some(Instruction::Copy(copies)));
}

/// Replaces a roll with the results of the definitions that use it, where those are only tests and so have far
/// fewer outcomes, or where they need only a part of the state and so can be worked out once for many states.
fn with_its_users(roll: Definition, waiting: &mut Vec<Definition>, kept: &[Slot]) -> Definition {
    let is_user = |other: &Definition| other.value.uses(&roll.slots);
    if !roll.value.random
        || waiting.len() > MOST_REORDERED
        || roll.slots.iter().any(|slot| kept.contains(slot))
    {
        return roll;
    }
    let (users, others): (Vec<&Definition>, Vec<&Definition>) =
        waiting.iter().partition(|other| is_user(other));
    let is_certain = |user: &&Definition| {
        !user.value.random
            && user.slots.len() == 1
            && !others.iter().any(|other| user.value.uses(&other.slots))
    };
    let is_aside = |slot: &Slot| {
        let is_later = waiting.iter().any(|later| later.slots.contains(slot));
        !is_later && !roll.value.uses(&[*slot]) && !users.iter().any(|user| user.value.uses(&[*slot]))
    };
    let pays = users.iter().all(|user| user.value.has_few_values())
        || (users.len() > 1 && others.iter().flat_map(|other| &other.value.free).chain(kept).any(is_aside));
    if users.is_empty() || !users.iter().all(is_certain) || !pays {
        return roll;
    }
    let (mut users, span): (Vec<Definition>, _) =
        (waiting.extract_if(.., |other| is_user(other)).collect(), roll.value.span);
    let slots: Vec<Slot> = users.iter().map(|user| user.slots[0]).collect();
    let mut results: Vec<Node> = slots.iter().map(|slot| Node::operand(Operand::Var(*slot), span)).collect();
    let results = if results.len() == 1 { results.remove(0) } else { Node::new(Op::Tuple(results), span) };
    Definition { slots, value: Node::bind(roll.slots, roll.value, results.under(&mut users)), fallible: true }
}

/// A definition that rolls nothing, or else the roll that leaves the fewest variables to remember.
fn best_next(waiting: &[Definition], kept: &[Slot]) -> usize {
    let is_ready = |definition: &Definition, others: &[&Definition]| {
        !others.iter().any(|other| definition.value.uses(&other.slots))
    };
    let all: Vec<&Definition> = waiting.iter().collect();
    let remembered_after = |place: usize| {
        let mut rest = all.clone();
        rest.remove(place);
        while let Some(next) = rest.iter().position(|next| !next.value.random && is_ready(next, &rest)) {
            rest.remove(next);
        }
        let read: BTreeSet<&Slot> = rest.iter().flat_map(|later| &later.value.free).chain(kept).collect();
        read.into_iter().filter(|slot| !rest.iter().any(|later| later.slots.contains(slot))).count()
    };
    let mut ready = (0..all.len()).filter(|place| is_ready(all[*place], &all));
    let certain = ready.clone().find(|place| !all[*place].value.random);
    certain.or_else(|| ready.by_ref().min_by_key(|place| remembered_after(*place))).unwrap_or(0)
}

/// The same roll, arranged so that many states can share the odds of its dice: those are gathered apart from
/// what only shifts them, and depend on comparisons where they depended on the numbers compared.
pub fn prepared(node: Node, new_slot: &mut dyn FnMut() -> Slot) -> Node {
    let span = node.span;
    match node.op {
        _ if !node.random => node,
        Op::Sum(addends) if addends.iter().filter(|addend| addend.node.random).count() > 1 => {
            let (rolled, mut certain): (Vec<Addend>, Vec<Addend>) =
                addends.into_iter().partition(|addend| addend.node.random);
            let node = with_named_comparisons(Node::new(Op::Sum(rolled), span), new_slot);
            certain.push(Addend { negative: false, node });
            Node::new(Op::Sum(certain), span)
        }
        Op::Sum(_) => node.with_children(|child| prepared(child, new_slot)),
        Op::If(ref parts) if !parts[0].random => node.with_children(|child| prepared(child, new_slot)),
        Op::Bind { ref value, .. } if !value.random => node.with_children(|child| prepared(child, new_slot)),
        _ => with_named_comparisons(node, new_slot),
    }
}

fn with_named_comparisons(node: Node, new_slot: &mut dyn FnMut() -> Slot) -> Node {
    let (known, mut definitions) = (node.free.clone(), Vec::new());
    name_comparisons(node, &known, new_slot, &mut definitions).under(&mut definitions)
}

fn name_comparisons(
    node: Node,
    known: &[Slot],
    new_slot: &mut dyn FnMut() -> Slot,
    definitions: &mut Vec<Definition>,
) -> Node {
    // Only a test of plain variables is sure not to fail once it is moved out of its branch.
    let is_test = matches!(node.op, Op::Binary(Binary::Compare(_), _) | Op::Meets(..))
        && node.children().iter().all(|side| matches!(side.op, Op::Operand(_)));
    if !node.uses(known) {
        node
    } else if is_test && node.free.iter().all(|slot| known.contains(slot)) {
        let (slot, span) = (new_slot(), node.span);
        definitions.push(Definition { slots: vec![slot], value: node, fallible: false });
        Node::operand(Operand::Var(slot), span)
    } else {
        node.with_children(|child| name_comparisons(child, known, new_slot, definitions))
    }
}
