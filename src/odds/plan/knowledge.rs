//! What each block of a line has to hand on to the later ones.
//!
//! A named pool that a later block asks about need not be handed on whole. Its own block can answer the question,
//! which leaves far fewer states, and a policy that reads "when `count(p, 6)` is 0".

use std::collections::{BTreeMap, BTreeSet};

use super::blocks::{Block, Exit, Value};
use super::lower::Lowering;
use super::scope::Lowered;
use crate::notation::Run;
use crate::resolve::{Expr, Kind, Node, Pool, Question, Slot};

/// A question that is answered in an earlier block than the one that asks it.
pub struct EarlyAnswer<'a> {
    pub slot: Slot,
    pub question: &'a Expr,
    pub block: usize,
}

struct Candidate<'a> {
    question: &'a Expr,
    pools: Vec<Slot>,
    block: usize,
}

impl<'a> Value<'a> {
    /// The variables that it reads itself, and its part of the tree.
    pub fn parts(self) -> (Vec<Slot>, Option<Node<'a>>) {
        match self {
            Self::Tree(node) => (Vec::new(), Some(node)),
            Self::Truth(expr) => (Vec::new(), Some(Node::Expr(expr))),
            Self::Number(_) | Self::Empty => (Vec::new(), None),
            Self::Copy(slot)
            | Self::Zeros(slot)
            | Self::Size(slot)
            | Self::Lowest(slot)
            | Self::WithoutLowest(slot) => (vec![slot], None),
            Self::With(slot, expr) | Self::Hand { deck: slot, count: expr, .. } => {
                (vec![slot], Some(Node::Expr(expr)))
            }
            Self::Without { deck, hand } => (vec![deck, hand], None),
        }
    }
}

impl<'a> Block<'a> {
    /// The names that it binds. A named loop binds its variables too.
    pub fn bound(&self, lowering: &Lowering) -> Vec<Slot> {
        let names = self.bindings.iter().flat_map(|(slot, value)| {
            let variables = match value {
                Node::Expr(Expr { kind: Kind::Loop(each), .. })
                    if !lowering.replaced.contains_key(&value.address()) =>
                {
                    &each.variables[..]
                }
                _ => &[],
            };
            variables.iter().map(|variable| variable.slot).chain([*slot])
        });
        names.collect()
    }

    /// The parts of the tree that are evaluated within it.
    pub fn trees(&self) -> impl Iterator<Item = Node<'a>> {
        let values = self.assignments.iter().filter_map(|(_, value)| value.parts().1);
        self.bindings.iter().map(|(_, value)| *value).chain(values)
    }

    /// The bounds of its choice's options, which are evaluated after it.
    pub fn options(&self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        let options = if let Exit::Choose(_, choose) = self.exit { &choose.options[..] } else { &[] };
        options.iter().flat_map(Run::numbers).map(Node::Expr)
    }
}

impl<'a> Lowering<'a> {
    /// Visits the nodes under `root` that are evaluated along with it. Where `visit` says false, it goes no deeper.
    fn visit(
        &mut self,
        root: Node<'a>,
        mut visit: impl FnMut(&mut Self, Node<'a>) -> Lowered<bool>,
    ) -> Lowered<()> {
        let mut waiting = vec![root];
        while let Some(node) = waiting.pop() {
            self.pay(100)?;
            if visit(self, node)? && !self.replaced.contains_key(&node.address()) {
                let is_open = !node.is_loop()
                    && node.bindings().iter().any(|binding| self.opened.contains(&binding.slot));
                waiting.extend(&node.children()[if is_open { node.bindings().len() } else { 0 }..]);
            }
        }
        Ok(())
    }

    /// The variables that a part of the tree reads, including any that it binds itself.
    pub(super) fn reads(&mut self, root: Node<'a>) -> Lowered<Vec<Slot>> {
        let mut slots = Vec::new();
        self.visit(root, |lowering, node| {
            slots.extend(lowering.replaced.get(&node.address()).copied().or(node.variable()));
            Ok(true)
        })?;
        Ok(slots)
    }

    /// Finds the questions to answer early, and puts a variable in the place of each. `later` has more trees,
    /// each with the block that it is evaluated after.
    pub(super) fn answer_early(
        &mut self,
        blocks: &[Block<'a>],
        later: &[(usize, Node<'a>)],
    ) -> Lowered<Vec<EarlyAnswer<'a>>> {
        let (mut bound_in, mut whole, mut trees) = (BTreeMap::new(), BTreeSet::new(), Vec::new());
        for (place, block) in blocks.iter().enumerate() {
            bound_in.extend(block.bindings.iter().map(|(slot, _)| (*slot, place)));
            // These only get their values as the block ends.
            let chosen = if let Exit::Choose(slot, _) = block.exit { Some(slot) } else { None };
            for slot in block.assignments.iter().map(|(slot, _)| *slot).chain(chosen) {
                bound_in.entry(slot).or_insert(place + 1);
                whole.insert(slot);
            }
            trees.extend(
                block.trees().map(|tree| (place, tree)).chain(block.options().map(|tree| (place + 1, tree))),
            );
        }
        let mut candidates = Vec::new();
        for (place, tree) in trees.into_iter().chain(later.iter().map(|(place, tree)| (place + 1, *tree))) {
            self.visit(tree, |lowering, node| {
                let found = lowering.candidate(node, &bound_in)?.filter(|found| found.block < place);
                if let Node::Pool(Pool::Var(slot)) = node
                    && bound_in.get(slot).is_some_and(|block| *block < place)
                {
                    whole.insert(*slot);
                }
                Ok(found.map(|found| candidates.push(found)).is_none())
            })?;
        }
        let mut answers: Vec<EarlyAnswer> = Vec::new();
        for Candidate { question, pools, block } in candidates {
            self.pay(50 * answers.len())?;
            if pools.iter().all(|pool| whole.contains(pool)) {
                continue;
            }
            let same = answers
                .iter()
                .find(|earlier| is_same(earlier.question, question))
                .map(|earlier| earlier.slot);
            let slot = same.unwrap_or_else(|| self.new_slot());
            answers.extend(same.is_none().then_some(EarlyAnswer { slot, question, block }));
            self.replaced.insert(Node::Expr(question).address(), slot);
        }
        Ok(answers)
    }

    /// A question that could be answered in the one block that binds all its pools.
    fn candidate(
        &mut self,
        node: Node<'a>,
        bound_in: &BTreeMap<Slot, usize>,
    ) -> Lowered<Option<Candidate<'a>>> {
        let Node::Expr(question @ Expr { kind: Kind::Ask(..), .. }) = node else { return Ok(None) };
        let (mut pools, mut latest) = (Vec::new(), 0);
        for part in node.descendants() {
            self.pay(60)?;
            let binds =
                part.is_loop() || !part.bindings().is_empty() || matches!(part, Node::Pool(Pool::Each(_)));
            if binds || part.is_random() || self.replaced.contains_key(&part.address()) {
                return Ok(None);
            }
            let Some(slot) =
                part.variable().filter(|slot| self.program.sweep.iter().all(|axis| axis.slot != *slot))
            else {
                continue;
            };
            let Some(block) = bound_in.get(&slot) else { return Ok(None) };
            latest = latest.max(*block);
            pools.extend(matches!(part, Node::Pool(_)).then_some(slot));
        }
        let is_found =
            !pools.is_empty() && pools.iter().all(|pool| bound_in[pool] == latest) && !self.can_fail(node);
        Ok(is_found.then_some(Candidate { question, pools, block: latest }))
    }
}

/// Whether both are plainly the same question about the same named pool.
fn is_same(first: &Expr, second: &Expr) -> bool {
    let plain = |expr: &Expr| -> Option<(Question<i64>, bool, Slot)> {
        let Kind::Ask(question, pool) = &expr.kind else { return None };
        let (as_numbers, pool) = if let Pool::Numbers(pool) = &**pool { (true, pool) } else { (false, pool) };
        let Pool::Var(slot) = **pool else { return None };
        Some((question.try_map(&mut |number| number.as_constant().ok_or(())).ok()?, as_numbers, slot))
    };
    std::ptr::eq(first, second) || plain(first).is_some_and(|first| Some(first) == plain(second))
}
