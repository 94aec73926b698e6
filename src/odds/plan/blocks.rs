//! Cuts a line into blocks, at each choice and each draw from a named deck.
//!
//! Only the parts that hold one of those are taken apart. Each leaves its value in a variable, and the rest of the
//! tree is lowered as usual with that variable in its place.

use std::collections::BTreeSet;

use super::lower::Lowering;
use super::scope::Lowered;
use crate::notation::Span;
use crate::resolve::{Address, Binding, Choose, Expr, Kind, Logic, Loop, Node, Pool, Slot};

/// Names that are rolled together, then variables that are all set at once, and then where to go.
#[derive(Default)]
pub struct Block<'a> {
    pub bindings: Vec<(Slot, Node<'a>)>,
    pub assignments: Vec<(Slot, Value<'a>)>,
    pub exit: Exit<'a>,
}

#[derive(Clone, Copy)]
pub enum Value<'a> {
    Tree(Node<'a>),
    Truth(&'a Expr),
    Number(i64),
    Copy(Slot),
    /// A pool with as many zeros as the variable says.
    Zeros(Slot),
    Empty,
    Size(Slot),
    Lowest(Slot),
    WithoutLowest(Slot),
    With(Slot, &'a Expr),
    Hand {
        deck: Slot,
        count: &'a Expr,
        span: Span,
    },
    Without {
        deck: Slot,
        hand: Slot,
    },
}

#[derive(Clone, Default)]
pub enum Exit<'a> {
    #[default]
    Next,
    Jump(usize),
    JumpIf {
        slot: Slot,
        when: bool,
        to: usize,
    },
    /// The head of a loop.
    Pause,
    Choose(Slot, &'a Choose),
    /// Scores that count towards the goal, each with its factor.
    Reward(Vec<(Slot, i64)>),
    Reject,
    End(Slot),
}

pub struct Cutter<'l, 'a> {
    pub lowering: &'l mut Lowering<'a>,
    pub blocks: Vec<Block<'a>>,
    /// The nodes that hold a choice, or a use of a named deck.
    ordered: BTreeSet<Address>,
    /// The variables of loops that count towards the goal as they grow, each with its factor.
    pub scores: Vec<(Slot, i64)>,
}

impl<'l, 'a> Cutter<'l, 'a> {
    pub fn new(lowering: &'l mut Lowering<'a>) -> Self {
        Self { lowering, blocks: vec![Block::default()], ordered: BTreeSet::new(), scores: Vec::new() }
    }

    /// Whether a part of the line must be taken in order. Each part is passed here before it is cut.
    pub fn survey(&mut self, root: Node<'a>) -> Lowered<bool> {
        let nodes: Vec<Node> = root.descendants().collect();
        self.lowering.pay(200 * nodes.len())?;
        for node in nodes.into_iter().rev() {
            let is_source =
                matches!(node, Node::Pool(Pool::Left(_)) | Node::Expr(Expr { kind: Kind::Choose(_), .. }));
            if is_source || node.children().into_iter().any(|child| self.is_ordered(child)) {
                self.ordered.insert(node.address());
            }
        }
        Ok(self.is_ordered(root))
    }

    fn is_ordered(&self, node: Node) -> bool {
        self.ordered.contains(&node.address())
    }

    fn last(&mut self) -> &mut Block<'a> {
        let last = self.blocks.len() - 1;
        &mut self.blocks[last]
    }

    /// Ends the current block, and returns its place.
    pub fn end(&mut self, assignments: Vec<(Slot, Value<'a>)>, exit: Exit<'a>) -> usize {
        (self.last().assignments, self.last().exit) = (assignments, exit);
        self.blocks.push(Block::default());
        self.blocks.len() - 2
    }

    /// Points the jump that ends an earlier block at the current one, which must be empty.
    pub fn land(&mut self, block: usize) {
        let here = self.blocks.len() - 1;
        if let Exit::Jump(to) | Exit::JumpIf { to, .. } = &mut self.blocks[block].exit {
            *to = here;
        }
    }

    /// Ends the block with a jump that is taken if the truth of `value` is `when`.
    pub fn jump_if(&mut self, value: Value<'a>, when: bool) -> usize {
        let slot = self.lowering.new_slot();
        self.end(vec![(slot, value)], Exit::JumpIf { slot, when, to: 0 })
    }

    pub fn bind(&mut self, binding: &'a Binding) -> Lowered<()> {
        let (slot, value) = (binding.slot, Node::from(binding));
        self.lowering.opened.insert(slot);
        match value {
            Node::Expr(Expr { kind: Kind::Choose(choose), .. }) => {
                value.children().into_iter().try_for_each(|bound| self.cut(bound))?;
                self.end(Vec::new(), Exit::Choose(slot, choose));
            }
            Node::Pool(Pool::Left(_)) => {}
            _ => {
                self.cut(value)?;
                match value {
                    Node::Pool(Pool::Deck(_)) => _ = self.end(vec![(slot, Value::Tree(value))], Exit::Next),
                    _ => self.last().bindings.push((slot, value)),
                }
            }
        }
        Ok(())
    }

    /// Makes blocks of all that must be taken in order within a node.
    pub fn cut(&mut self, node: Node<'a>) -> Lowered<()> {
        if !self.is_ordered(node) {
            return Ok(());
        }
        self.lowering.descend(4)?;
        let result = self.cut_ordered(node)?;
        self.lowering.ascend(4);
        self.lowering.replaced.extend(result.map(|slot| (node.address(), slot)));
        Ok(())
    }

    /// Returns the variable that now holds the node's value, unless only parts of it were cut.
    fn cut_ordered(&mut self, node: Node<'a>) -> Lowered<Option<Slot>> {
        let children = node.children();
        let is_ordered =
            |places: std::ops::RangeFrom<usize>| children[places].iter().any(|part| self.is_ordered(*part));
        match node {
            Node::Expr(Expr { kind: Kind::If { condition, then, otherwise }, .. }) if is_ordered(1..) => {
                self.branches(condition, [Node::Expr(then), Node::Expr(otherwise)]).map(Some)
            }
            Node::Pool(Pool::If { condition, then, otherwise }) => {
                self.branches(condition, [Node::Pool(then), Node::Pool(otherwise)]).map(Some)
            }
            Node::Expr(Expr { kind: Kind::Logic(logic, left, right), .. }) if is_ordered(1..) => {
                let slot = self.lowering.new_slot();
                self.cut(Node::Expr(left))?;
                let exit = Exit::JumpIf { slot, when: *logic == Logic::Or, to: 0 };
                let decided = self.end(vec![(slot, Value::Truth(left))], exit);
                self.cut(Node::Expr(right))?;
                self.end(vec![(slot, Value::Truth(right))], Exit::Next);
                self.land(decided);
                Ok(Some(slot))
            }
            Node::Expr(Expr { kind: Kind::Loop(repetition), .. }) => self.repetition(repetition).map(Some),
            Node::Pool(Pool::Repeat { times, each }) if is_ordered(1..) => {
                self.cut(Node::Expr(times))?;
                self.repeat(Value::Tree(Node::Expr(times)), each).map(Some)
            }
            Node::Pool(Pool::Each(each)) if is_ordered(1..) => {
                self.cut(Node::Pool(&each.pool))?;
                self.each(each.slot, Value::Tree(Node::Pool(&each.pool)), &each.body).map(Some)
            }
            Node::Pool(Pool::Left(deck)) => Ok(Some(self.keep(Value::Copy(*deck)))),
            Node::Pool(Pool::Draw(draw)) if matches!(draw.from, Pool::Left(_)) => {
                let Pool::Left(deck) = draw.from else { return Ok(None) };
                self.cut(Node::Expr(&draw.count))?;
                let hand = self.keep(Value::Hand { deck, count: &draw.count, span: draw.span });
                self.end(vec![(deck, Value::Without { deck, hand })], Exit::Next);
                Ok(Some(hand))
            }
            _ => {
                node.bindings().iter().try_for_each(|binding| self.bind(binding))?;
                children[node.bindings().len()..].iter().try_for_each(|child| self.cut(*child)).map(|()| None)
            }
        }
    }

    /// Ends the block by putting a value in a new variable.
    pub fn keep(&mut self, value: Value<'a>) -> Slot {
        let slot = self.lowering.new_slot();
        self.end(vec![(slot, value)], Exit::Next);
        slot
    }

    fn branches(&mut self, condition: &'a Expr, [then, otherwise]: [Node<'a>; 2]) -> Lowered<Slot> {
        let slot = self.lowering.new_slot();
        self.cut(Node::Expr(condition))?;
        let failed = self.jump_if(Value::Truth(condition), false);
        self.cut(then)?;
        let taken = self.end(vec![(slot, Value::Tree(then))], Exit::Jump(0));
        self.land(failed);
        self.cut(otherwise)?;
        self.end(vec![(slot, Value::Tree(otherwise))], Exit::Next);
        self.land(taken);
        Ok(slot)
    }

    fn repetition(&mut self, repetition: &'a Loop) -> Lowered<Slot> {
        let variables = || repetition.variables.iter();
        let starts: Vec<(Slot, Node)> =
            variables().map(|variable| (variable.slot, (&variable.start).into())).collect();
        let nexts: Vec<(Slot, Node)> =
            variables().map(|variable| (variable.slot, (&variable.next).into())).collect();
        let scores =
            self.scores.iter().filter(|(score, _)| variables().any(|variable| variable.slot == *score));
        let scores = Exit::Reward(scores.copied().collect());
        self.assign(starts)?;
        let head = self.end(Vec::new(), scores);
        self.end(Vec::new(), Exit::Pause);
        self.cut(Node::Expr(&repetition.until))?;
        let ended = self.jump_if(Value::Truth(&repetition.until), true);
        repetition.bindings.iter().try_for_each(|binding| self.bind(binding))?;
        self.assign(nexts)?;
        self.end(Vec::new(), Exit::Jump(head));
        self.land(ended);
        self.cut(Node::Expr(&repetition.result))?;
        Ok(self.keep(Value::Tree(Node::Expr(&repetition.result))))
    }

    fn assign(&mut self, values: Vec<(Slot, Node<'a>)>) -> Lowered<()> {
        values.iter().try_for_each(|(_, value)| self.cut(*value))?;
        self.end(values.into_iter().map(|(slot, value)| (slot, Value::Tree(value))).collect(), Exit::Next);
        Ok(())
    }

    pub fn repeat(&mut self, times: Value<'a>, body: &'a Expr) -> Lowered<Slot> {
        let (times, unused) = (self.keep(times), self.lowering.new_slot());
        self.each(unused, Value::Zeros(times), body)
    }

    /// A loop that takes the dice of a pool one at a time, and gathers what the body makes of them.
    fn each(&mut self, die: Slot, pool: Value<'a>, body: &'a Expr) -> Lowered<Slot> {
        let (rest, made) = (self.lowering.new_slot(), self.lowering.new_slot());
        self.end(vec![(rest, pool), (made, Value::Empty)], Exit::Next);
        let head = self.end(Vec::new(), Exit::Pause);
        let ended = self.jump_if(Value::Size(rest), false);
        self.end(vec![(die, Value::Lowest(rest)), (rest, Value::WithoutLowest(rest))], Exit::Next);
        self.cut(Node::Expr(body))?;
        self.end(vec![(made, Value::With(made, body))], Exit::Jump(head));
        self.land(ended);
        Ok(made)
    }
}
