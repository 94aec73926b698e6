//! Checks on a line's structure that allow a faster algorithm. When in doubt, each says no.

use super::plain_dice::PlainDice;
use crate::notation::{Count, Modifier};
use crate::resolve::{Binary, Definitions, Expr, Kind, Node, Pool, Question, Unary};

/// Whether the line is a constant plus a score for each die, whatever the other dice show.
pub fn adds_up(term: &PlainDice) -> bool {
    let definitions = Definitions::new(term.program);
    // Only the nodes that the item depends on matter, and `behind` lists a shared definition just once.
    term.item.ties.is_none() && definitions.behind(Node::Expr(&term.item.value)).into_iter().all(keeps_sums)
}

fn keeps_sums(node: Node) -> bool {
    let constant = |number: &Expr| number.as_constant().is_some();
    match node {
        Node::Expr(expr) => match &expr.kind {
            Kind::Const(_) | Kind::Var(_) | Kind::Let(..) => true,
            Kind::Unary(Unary::Negate, _) | Kind::Binary(Binary::Add | Binary::Subtract, ..) => true,
            Kind::Binary(Binary::Multiply, left, right) => constant(left) || constant(right),
            Kind::Ask(question, _) => question.is_additive() && question.numbers().into_iter().all(constant),
            _ => false,
        },
        Node::Pool(Pool::Dice(dice)) => {
            dice.steps.iter().all(|step| matches!(step, Modifier::Clamp(_, limit) if constant(limit)))
        }
        Node::Pool(Pool::Var(_) | Pool::Let(..)) => true,
        Node::Pool(Pool::Clamp(_, limit, _)) => constant(limit),
        Node::Pool(Pool::Filter { test, .. }) => test.numbers().into_iter().all(constant),
        Node::Pool(_) => false,
    }
}

/// Everything that a line asks of its dice, where it only ever counts them.
pub struct Counts {
    pub counts: Vec<Count<i64>>,
    /// Whether dice are kept or dropped by rank before they are counted.
    pub ranked: bool,
}

pub fn only_counts(term: &PlainDice) -> Option<Counts> {
    let selects = |step: &Modifier<Expr>| matches!(step, Modifier::Select(..));
    let mut found = Counts { counts: Vec::new(), ranked: !term.dice.steps.is_empty() };
    for node in Node::all_of(term.program) {
        match node {
            Node::Expr(Expr { kind: Kind::Ask(question, _), .. }) => {
                match question.try_map(&mut |number| number.as_constant().ok_or(())).ok()? {
                    Question::Count(count) => found.counts.push(count),
                    Question::Size => {}
                    _ => return None,
                }
            }
            Node::Expr(_) | Node::Pool(Pool::Var(_) | Pool::Let(..)) => {}
            Node::Pool(Pool::Dice(dice))
                if dice.steps.iter().all(selects) || node.thrown_dice().is_none() => {}
            Node::Pool(Pool::Select(..)) => found.ranked = true,
            Node::Pool(_) => return None,
        }
    }
    Some(found)
}
