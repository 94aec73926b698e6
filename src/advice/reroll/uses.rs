//! What a goal asks of the player's dice, which allows faster algorithms. When in doubt, each check says no.

use super::hand::Hand;
use crate::budget::Budget;
use crate::notation::{Error, Modifier};
use crate::resolve::{Binary, Binding, Expr, Kind, Node, Pool, Question, Unary};

/// The parts of a line that one value depends on. A game's script has many that it does not.
pub struct Needed<'a> {
    pub nodes: Vec<Node<'a>>,
    slots: Vec<bool>,
}

impl<'a> Needed<'a> {
    /// `names` are the bindings around `value`.
    pub fn new(hand: &Hand<'a>, names: &[&'a Binding], value: &'a Expr) -> Self {
        let (mut nodes, mut slots) = (Vec::new(), vec![false; hand.program.slots]);
        let loops = |binding: &'a Binding| Some(Node::from(binding)).filter(|node| node.is_loop());
        let mut waiting: Vec<Node> =
            names.iter().copied().filter_map(loops).chain([Node::Expr(value)]).collect();
        while let Some(node) = waiting.pop() {
            if let Some(slot) = node.variable()
                && !std::mem::replace(&mut slots[slot.0], true)
            {
                waiting.extend(hand.definitions.get(slot).filter(|meaning| !meaning.is_loop()));
            }
            if !node.is_loop() {
                waiting.extend(node.bindings().iter().filter_map(loops));
            }
            waiting.extend(operands(node));
            nodes.push(node);
        }
        Self { nodes, slots }
    }

    /// A loop binds its variables as well as its own name, so it is always kept.
    pub fn has(&self, binding: &Binding) -> bool {
        self.slots[binding.slot.0] || Node::from(binding).is_loop()
    }

    /// Whether the value is a constant plus a score for each die, whatever the other dice show.
    pub fn adds_up(&self) -> bool {
        self.nodes.iter().copied().all(keeps_sums)
    }
}

/// A node's parts, without the definitions of a `let`.
fn operands(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    node.children().into_iter().skip(if node.is_loop() { 0 } else { node.bindings().len() })
}

fn pool_operands(node: Node<'_>) -> impl Iterator<Item = &Pool> {
    operands(node).filter_map(|part| if let Node::Pool(pool) = part { Some(pool) } else { None })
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
            dice.steps.iter().all(|step| step.works_die_by_die() && step.numbers().into_iter().all(constant))
        }
        Node::Pool(Pool::Var(_) | Pool::Let(..) | Pool::Union(_)) => true,
        Node::Pool(Pool::Clamp(_, limit, _)) => constant(limit),
        Node::Pool(Pool::Filter { test, .. }) => test.numbers().into_iter().all(constant),
        Node::Pool(_) => false,
    }
}

/// Everything that is asked of one term.
#[derive(Clone, Default)]
pub struct Uses {
    /// Sums and counts with fixed tests.
    pub totals: Vec<Question<i64>>,
    /// Whether dice are kept or dropped by rank before one of those.
    pub is_ranked: bool,
    /// Whether anything else is asked, so that every face may matter.
    pub needs_faces: bool,
}

impl Uses {
    /// One for each of the hand's terms.
    pub fn of_each<'a>(
        hand: &Hand<'a>,
        nodes: impl Iterator<Item = Node<'a>>,
        budget: &mut Budget,
    ) -> Result<Vec<Self>, Error> {
        let unknown = |term: &super::Term| term.joins.is_some() || term.explodes.is_some();
        let mut uses: Vec<Self> =
            hand.terms.iter().map(|term| Self { needs_faces: unknown(term), ..Self::default() }).collect();
        for node in nodes {
            let Node::Expr(expr) = node else { continue };
            let total = match &expr.kind {
                Kind::Ask(question, _) if question.is_additive() => {
                    question.try_map(&mut |number| number.as_constant().ok_or(())).ok()
                }
                _ => None,
            };
            for pool in pool_operands(node) {
                let Route { terms, sources, is_ranked, is_changed } = Route::of(hand, pool, budget)?;
                for term in terms {
                    let uses = &mut uses[term];
                    uses.is_ranked |= is_ranked;
                    // A die's rank among dice of another kind depends on its very face.
                    uses.needs_faces |= total.is_none() || is_changed || (is_ranked && sources > 1);
                    budget.charge(total.as_ref().map_or(0, |total| 50 + 4 * total.work()))?;
                    uses.totals.extend(total.clone());
                }
            }
        }
        Ok(uses)
    }
}

/// How the player's dice come to be in a pool.
#[derive(Default)]
struct Route {
    terms: Vec<usize>,
    /// How many terms and numbers are in it, the player's or not.
    sources: usize,
    is_ranked: bool,
    /// Whether anything but gathering and ranking is done to them.
    is_changed: bool,
}

impl Route {
    fn of<'a>(hand: &Hand<'a>, pool: &'a Pool, budget: &mut Budget) -> Result<Self, Error> {
        let (mut route, mut waiting) = (Self::default(), vec![pool]);
        while let Some(pool) = waiting.pop() {
            let operands: Vec<&Pool> = pool_operands(Node::Pool(pool)).collect();
            budget.charge(200 + 30 * operands.len() as u64)?;
            waiting.extend(operands);
            match pool {
                Pool::Dice(dice) => {
                    route.sources += 1;
                    route.terms.extend(hand.term_of(dice).filter(|term| !route.terms.contains(term)));
                    route.is_ranked |= dice.steps.iter().any(|step| matches!(step, Modifier::Select(..)));
                    route.is_changed |= dice.steps.iter().any(|step| matches!(step, Modifier::Clamp(..)));
                }
                Pool::Var(slot) => match hand.definitions.get(*slot) {
                    Some(Node::Pool(meaning)) => waiting.push(meaning),
                    _ => route.sources += 1,
                },
                Pool::One(_) | Pool::Repeat { .. } => route.sources += 1,
                Pool::Let(..) | Pool::Union(_) | Pool::If { .. } => {}
                Pool::Select(..) => route.is_ranked = true,
                _ => route.is_changed = true,
            }
        }
        Ok(route)
    }
}
