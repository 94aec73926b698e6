//! Visits the nodes of a resolved tree.

use super::{Binding, Bound, Dice, Expr, Kind, Loop, Pool, Program, Slot};
use crate::notation::{Modifier, Predicate, Run};

#[derive(Clone, Copy)]
pub enum Node<'a> {
    Expr(&'a Expr),
    Pool(&'a Pool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Address {
    Expr(usize),
    Pool(usize),
}

impl<'a> From<&'a Binding> for Node<'a> {
    fn from(binding: &'a Binding) -> Self {
        Self::from(&binding.value)
    }
}

impl<'a> From<&'a Bound> for Node<'a> {
    fn from(value: &'a Bound) -> Self {
        match value {
            Bound::Scalar(expr) => Self::Expr(expr),
            Bound::Pool(pool) => Self::Pool(pool),
        }
    }
}

impl<'a> Node<'a> {
    /// Every node of a program.
    pub fn all_of(program: &'a Program) -> impl Iterator<Item = Self> {
        let names = program.names.iter().map(|named| Self::from(&named.binding));
        let gate = program.gate.iter().map(|gate| Self::Expr(&gate.condition));
        let items = program.items.iter().map(|item| Self::Expr(&item.value));
        names.chain(gate).chain(items).flat_map(Self::descendants)
    }

    /// This node and all below it, from left to right. Names are not followed.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(node.children().into_iter().rev());
            Some(node)
        })
    }

    pub fn dice(self) -> Option<&'a Dice> {
        match self {
            Self::Pool(Pool::Dice(dice)) => Some(dice),
            _ => None,
        }
    }

    /// The dice, unless their count is a constant 0, as it is for the terms of a game that a call does not
    /// need.
    pub fn thrown_dice(self) -> Option<&'a Dice> {
        self.dice().filter(|dice| dice.count.as_constant() != Some(0))
    }

    /// Whether this node itself rolls dice or draws cards.
    pub fn is_random(self) -> bool {
        matches!(self, Self::Pool(Pool::Dice(_) | Pool::Draw(_)))
    }

    /// Tells this node from every other in the program.
    pub fn address(self) -> Address {
        match self {
            Self::Expr(expr) => Address::Expr(std::ptr::from_ref(expr).addr()),
            Self::Pool(pool) => Address::Pool(std::ptr::from_ref(pool).addr()),
        }
    }

    pub fn variable(self) -> Option<Slot> {
        match self {
            Self::Expr(Expr { kind: Kind::Var(slot), .. })
            | Self::Pool(Pool::Var(slot) | Pool::Left(slot)) => Some(*slot),
            _ => None,
        }
    }

    /// The names that this node itself defines.
    pub fn bindings(self) -> &'a [Binding] {
        match self {
            Self::Expr(Expr { kind: Kind::Let(bindings, _), .. }) | Self::Pool(Pool::Let(bindings, _)) => {
                bindings
            }
            Self::Expr(Expr { kind: Kind::Loop(repetition), .. }) => &repetition.bindings,
            _ => &[],
        }
    }

    pub fn is_loop(self) -> bool {
        matches!(self, Self::Expr(Expr { kind: Kind::Loop(_), .. }))
    }

    /// Whether this is a `loop`, a `repeat` or an `each` that can roll one written term many times.
    pub fn repeats_dice(self) -> bool {
        let repeated = match self {
            Self::Pool(Pool::Repeat { each, .. }) => Self::Expr(each),
            Self::Pool(Pool::Each(each)) => Self::Expr(&each.body),
            _ if self.is_loop() => self,
            _ => return false,
        };
        repeated.descendants().any(Self::is_random)
    }

    pub fn children(self) -> Vec<Self> {
        let (numbers, pools) = match self {
            Self::Expr(Expr { kind: Kind::Loop(repetition), .. }) => {
                let Loop { variables, until, bindings, result } = &**repetition;
                let starts = variables.iter().map(|variable| Self::from(&variable.start));
                let nexts = variables.iter().map(|variable| Self::from(&variable.next));
                let step = bindings.iter().map(Self::from).chain(nexts);
                return starts.chain([Self::Expr(until)]).chain(step).chain([Self::Expr(result)]).collect();
            }
            Self::Expr(expr) => parts_of_expr(expr),
            Self::Pool(pool) => parts_of_pool(pool),
        };
        let bindings = self.bindings().iter().map(Self::from);
        bindings.chain(pools.into_iter().map(Self::Pool)).chain(numbers.into_iter().map(Self::Expr)).collect()
    }
}

type Parts<'a> = (Vec<&'a Expr>, Vec<&'a Pool>);

fn parts_of_expr(expr: &Expr) -> Parts<'_> {
    let numbers = match &expr.kind {
        Kind::Const(_) | Kind::Var(_) | Kind::Loop(_) => Vec::new(),
        Kind::Unary(_, inner) | Kind::Let(_, inner) => vec![&**inner],
        Kind::Binary(_, left, right) | Kind::Logic(_, left, right) => vec![&**left, right],
        Kind::Meets(value, test) => std::iter::once(&**value).chain(Predicate::numbers(test)).collect(),
        Kind::If { condition, then, otherwise } => vec![&**condition, then, otherwise],
        Kind::Ask(question, pool) => return (question.numbers(), vec![pool]),
        Kind::Choose(choose) => choose.options.iter().flat_map(Run::numbers).collect(),
    };
    (numbers, Vec::new())
}

fn parts_of_pool(pool: &Pool) -> Parts<'_> {
    match pool {
        Pool::Dice(dice) => (std::iter::once(&dice.count).chain(numbers_of_die(dice)).collect(), Vec::new()),
        Pool::Var(_) | Pool::Left(_) => (Vec::new(), Vec::new()),
        Pool::Deck(deck) => (deck.faces.numbers(), Vec::new()),
        Pool::Draw(draw) => (vec![&draw.count], vec![&draw.from]),
        Pool::Range(ends) => (ends.iter().collect(), Vec::new()),
        Pool::Each(each) => (vec![&each.body], vec![&each.pool]),
        Pool::One(number) => (vec![number], Vec::new()),
        Pool::Repeat { times, each } => (vec![times, each], Vec::new()),
        Pool::Union(parts) => (Vec::new(), parts.iter().collect()),
        Pool::Select(_, number, pool) | Pool::Clamp(_, number, pool) => (vec![number], vec![pool]),
        Pool::Filter { pool, test, .. } => (test.numbers(), vec![pool]),
        Pool::Shared { pool, other, .. } | Pool::Cancel { pool, other } | Pool::Winning { pool, other } => {
            (Vec::new(), vec![pool, other])
        }
        Pool::Sets(pool) | Pool::Numbers(pool) | Pool::Let(_, pool) => (Vec::new(), vec![pool]),
        Pool::If { condition, then, otherwise } => (vec![condition], vec![then, otherwise]),
    }
}

/// The numbers in a term's faces and modifiers.
pub fn numbers_of_die(dice: &Dice) -> impl Iterator<Item = &Expr> {
    dice.faces.numbers().into_iter().chain(dice.steps.iter().flat_map(Modifier::numbers))
}

/// Whether an item depends on any dice, directly or through names.
#[cfg(feature = "bot")]
pub fn has_dice(program: &Program, item: &super::Item) -> bool {
    Definitions::new(program).behind(Node::Expr(&item.value)).into_iter().any(Node::is_random)
}

/// What each bound slot of a program stands for. Swept names and a loop's variables have no entry.
pub struct Definitions<'a> {
    definitions: Vec<Option<Node<'a>>>,
    /// The loop that each slot is a variable of.
    loops: Vec<Option<Node<'a>>>,
}

impl<'a> Definitions<'a> {
    pub fn new(program: &'a Program) -> Self {
        let mut definitions = vec![None; program.slots];
        let named = program.names.iter().map(|named| &named.binding);
        for binding in named.chain(Node::all_of(program).flat_map(Node::bindings)) {
            definitions[binding.slot.0] = Some(Node::from(binding));
        }
        let mut loops = vec![None; program.slots];
        for node in Node::all_of(program) {
            if let Node::Expr(Expr { kind: Kind::Loop(repetition), .. }) = node {
                repetition.variables.iter().for_each(|variable| loops[variable.slot.0] = Some(node));
            }
        }
        Self { definitions, loops }
    }

    pub fn get(&self, slot: Slot) -> Option<Node<'a>> {
        self.definitions[slot.0]
    }

    /// The definition that a variable leads to. Any other node is returned as it is.
    pub fn follow(&self, mut node: Node<'a>) -> Node<'a> {
        while let Some(meaning) = node.variable().and_then(|slot| self.get(slot)) {
            node = meaning;
        }
        node
    }

    /// Every node that `root` depends on, directly or through names, once each.
    pub fn behind(&self, root: Node<'a>) -> Vec<Node<'a>> {
        let mut seen = vec![false; self.definitions.len()];
        let (mut nodes, mut waiting) = (Vec::new(), vec![root]);
        while let Some(next) = waiting.pop() {
            for node in next.descendants() {
                // A name's definition comes before its uses, and is among the descendants already.
                node.bindings().iter().for_each(|binding| seen[binding.slot.0] = true);
                if let Node::Expr(Expr { kind: Kind::Loop(repetition), .. }) = node {
                    repetition.variables.iter().for_each(|variable| seen[variable.slot.0] = true);
                }
                if let Some(slot) = node.variable()
                    && !std::mem::replace(&mut seen[slot.0], true)
                {
                    waiting.extend(self.get(slot).or(self.loops[slot.0]));
                }
                nodes.push(node);
            }
        }
        nodes
    }
}
