//! Plans a line as scripts, for when its order matters: one to settle each goal's choices, and one for its odds.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::blocks::{Block, Cutter, Exit, Value};
use super::knowledge::EarlyAnswer;
use super::loops::Growth;
use super::lower::Lowering;
use super::scope::{Lowered, ScopeKind, Variable};
use super::script::{Flow, live};
use super::{
    Ask, Decide, Derivation, Instruction, Node, Op, Operand, PoolNode, PoolOp, Query, Root, Script, Sight,
    schedule,
};
use crate::budget::too_much;
use crate::notation::{End, Error, Selection, Span};
use crate::resolve::{self, Expr, Kind, Pool, Question, Slot, Ties, Type, Unary};
use crate::roll::Knowledge;
use crate::wording::message;

/// The script that settles the choices of one goal.
pub struct GoalScript {
    /// Its place among the program's goals.
    pub goal: usize,
    /// Whether it is the very loop whose odds are wanted.
    pub is_asked: bool,
    pub script: Script,
    /// By the place of each of those choices, what it looks at and where this script keeps that.
    pub knowledge: BTreeMap<usize, Vec<(Knowledge, Sight)>>,
}

/// Something that a settled choice looks at, in a form that any script can find.
#[derive(Clone, Copy)]
enum Looked<'a> {
    Variable(Sight),
    Answer(&'a Expr),
}

/// By the place of each settled choice.
type Settled<'a> = BTreeMap<usize, Vec<Looked<'a>>>;

/// A line in blocks, as they are lowered.
struct Blocks<'a> {
    blocks: Vec<Block<'a>>,
    answers: Vec<EarlyAnswer<'a>>,
    scores: Vec<Slot>,
}

impl<'a> Lowering<'a> {
    pub(super) fn stepwise(&mut self, value: &'a Expr) -> Lowered<Root> {
        let (mut goals, mut settled) = (Vec::new(), Settled::new());
        for (place, goal) in self.program.goals.iter().enumerate() {
            self.check_repeats(goal)?;
            let line = self.blocks(&goal.value, goal.item, Some(place), &settled)?;
            let script = self.script(&line, &settled)?;
            let mut knowledge = BTreeMap::new();
            for (instruction, live) in script.instructions.iter().zip(&script.live) {
                let Instruction::Decide(Decide { choice, sights: None, .. }) = instruction else { continue };
                let live = live.iter().filter(|slot| !line.scores.contains(slot));
                let (looked, known) =
                    live.map(|slot| self.known_as(*slot, &line)).collect::<Lowered<(_, _)>>()?;
                settled.insert(*choice, looked);
                knowledge.insert(*choice, known);
            }
            let is_asked = matches!(value.kind, Kind::Loop(_))
                && self
                    .program
                    .items
                    .get(goal.item)
                    .is_some_and(|item| std::ptr::eq(&item.value, value) && item.span == goal.value.span);
            goals.push(GoalScript { goal: place, is_asked, script, knowledge });
        }
        let item = self.program.items.iter().position(|item| std::ptr::eq(&item.value, value)).unwrap_or(0);
        let line = self.blocks(value, item, None, &settled)?;
        Ok(Root::Steps { goals, script: self.script(&line, &settled)? })
    }

    /// Each repeat of an item would find another deck, and so need a policy of its own.
    fn check_repeats(&mut self, goal: &resolve::Goal) -> Lowered<()> {
        self.pay(self.program.bytes)?;
        let nodes = || resolve::Node::Expr(&goal.value).descendants();
        let is_repeated = self.program.items.get(goal.item).is_some_and(|item| item.repeats > 1);
        let is_choice = |node| matches!(node, resolve::Node::Expr(Expr { kind: Kind::Choose(_), .. }));
        if is_repeated
            && nodes().any(is_choice)
            && nodes().any(|node| matches!(node, resolve::Node::Pool(Pool::Left(_))))
        {
            let error = Error::new(message!("choice-repeated-with-deck")).at(goal.value.span);
            return Err(error.with_hint(message!("choice-repeated-with-deck-hint")).into());
        }
        Ok(())
    }

    /// What a variable that is live at a choice stands for in the line.
    fn known_as(&mut self, slot: Slot, line: &Blocks<'a>) -> Lowered<(Looked<'a>, (Knowledge, Sight))> {
        if let Some(EarlyAnswer { question, .. }) = line.answers.iter().find(|answer| answer.slot == slot) {
            let knowledge = Knowledge::Answer(Expr::clone(question));
            return Ok((Looked::Answer(question), (knowledge, Sight { slot, is_pool: false })));
        }
        if slot.0 >= self.program.slots {
            return Err(too_much().into());
        }
        let knowledge = match self.holds(slot, line)? {
            Some(Pool::Deck(_)) => Knowledge::Deck(slot),
            Some(_) => Knowledge::Pool(slot),
            None => Knowledge::Number(slot),
        };
        let sight = Sight { slot, is_pool: !matches!(knowledge, Knowledge::Number(_)) };
        Ok((Looked::Variable(sight), (knowledge, sight)))
    }

    /// A pool that a variable of the line is given, if it holds pools.
    fn holds(&mut self, slot: Slot, line: &Blocks<'a>) -> Lowered<Option<&'a Pool>> {
        let definitions = self.definitions()?;
        let assigned =
            line.blocks.iter().flat_map(|block| &block.assignments).filter(|(other, _)| *other == slot);
        let bound = line.blocks.iter().flat_map(|block| &block.bindings);
        let loops = bound.clone().filter_map(|(_, value)| match value {
            resolve::Node::Expr(Expr { kind: Kind::Loop(repetition), .. }) => {
                repetition.variables.iter().find(|variable| variable.slot == slot)
            }
            _ => None,
        });
        let given = (definitions.get(slot))
            .or_else(|| bound.clone().find(|(other, _)| *other == slot).map(|(_, value)| *value))
            .or_else(|| loops.map(|variable| (&variable.start).into()).next())
            .or_else(|| assigned.filter_map(|(_, value)| value.parts().1).next());
        self.pay(20 * line.blocks.len())?;
        Ok(if let Some(resolve::Node::Pool(pool)) = given { Some(pool) } else { None })
    }

    /// Cuts the line up to `value`, which is its item at that place. With `goal`, it is that goal's value.
    fn blocks(
        &mut self,
        value: &'a Expr,
        item: usize,
        goal: Option<usize>,
        settled: &Settled<'a>,
    ) -> Lowered<Blocks<'a>> {
        (self.replaced, self.opened) = Default::default();
        let program = self.program;
        let scores = goal.map(|goal| self.scores(&program.goals[goal])).transpose()?.unwrap_or_default();
        let is_for_later_goal = |node: resolve::Node| match node {
            resolve::Node::Expr(Expr { kind: Kind::Choose(choose), .. }) => {
                goal.is_some_and(|goal| program.choices[choose.choice].goal > goal)
            }
            _ => false,
        };
        let mut cutter = Cutter::new(self);
        cutter.scores.clone_from(&scores);
        let mut gate = program.gate.as_ref();
        for (place, named) in program.names.iter().enumerate() {
            let name = resolve::Node::from(&named.binding);
            if cutter.survey(name)? && name.descendants().any(is_for_later_goal) {
                break;
            }
            cutter.bind(&named.binding)?;
            if let Some(gate) = gate.take_if(|gate| gate.after == place + 1) {
                cutter.survey(resolve::Node::Expr(&gate.condition))?;
                cutter.cut(resolve::Node::Expr(&gate.condition))?;
                let holds = cutter.jump_if(Value::Truth(&gate.condition), true);
                cutter.end(Vec::new(), Exit::Reject);
                cutter.land(holds);
            }
        }
        for earlier in program.items.iter().take(item).filter(|earlier| earlier.span != value.span) {
            let node = resolve::Node::Expr(&earlier.value);
            let is_draw = |node| matches!(node, resolve::Node::Pool(Pool::Draw(draw)) if matches!(draw.from, Pool::Left(_)));
            if cutter.survey(node)? && node.descendants().any(is_draw) {
                cutter.repeat(Value::Number(earlier.repeats as i64), &earlier.value)?;
            }
        }
        cutter.survey(resolve::Node::Expr(value))?;
        cutter.cut(resolve::Node::Expr(value))?;
        let result = cutter.lowering.new_slot();
        cutter.end(vec![(result, Value::Tree(resolve::Node::Expr(value)))], Exit::End(result));
        let mut blocks = cutter.blocks;
        blocks.pop();
        let asked = blocks.iter().enumerate().flat_map(|(place, block)| {
            block.looks_at(settled).iter().filter_map(move |looked| match looked {
                Looked::Answer(question) => Some((place, resolve::Node::Expr(question))),
                Looked::Variable(_) => None,
            })
        });
        let answers = self.answer_early(&blocks, &asked.collect::<Vec<_>>())?;
        Ok(Blocks { blocks, answers, scores: scores.into_iter().map(|(slot, _)| slot).collect() })
    }

    /// The variables that a goal's loop only adds to and that its mean is linear in, each with its factor. What
    /// they hold so far cannot affect a choice, so they stay out of the state.
    fn scores(&mut self, goal: &'a resolve::Goal) -> Lowered<Vec<(Slot, i64)>> {
        let (Kind::Loop(repetition), Type::Number, None::<Ties>) = (&goal.value.kind, goal.kind, goal.ties)
        else {
            return Ok(Vec::new());
        };
        let uses = |expr, slot| {
            resolve::Node::Expr(expr).descendants().filter(|node| node.variable() == Some(slot)).count()
        };
        let mut scores = Vec::new();
        for (variable, growth) in repetition.variables.iter().zip(self.growth(repetition)?) {
            self.pay(self.program.bytes)?;
            let (slot, in_result) = (variable.slot, self.linear(&repetition.result, variable.slot)?);
            let in_result = in_result.filter(|linear| linear.uses == uses(&repetition.result, slot));
            if matches!(growth, Growth::Adds { .. }) && uses(&repetition.until, slot) == 0 {
                scores.extend(in_result.map(|linear| (slot, linear.factor)));
            }
        }
        Ok(scores)
    }

    fn script(&mut self, line: &Blocks<'a>, settled: &Settled<'a>) -> Lowered<Script> {
        let flows = (0..line.blocks.len())
            .map(|place| self.flow(line, place, settled))
            .collect::<Lowered<Vec<_>>>()?;
        let slots: BTreeSet<&Slot> =
            flows.iter().flat_map(|[block, exit]| block.reads.iter().chain(&exit.reads)).collect();
        self.pay(40 * flows.len() * (10 + slots.len()))?;
        let live = live(&flows.into_iter().flatten().collect::<Vec<_>>());
        let (mut instructions, mut starts) = (Vec::new(), Vec::new());
        for (place, block) in line.blocks.iter().enumerate() {
            starts.push(instructions.len());
            self.block(line, place, &live[2 * place + 1], &mut instructions)?;
            self.exit(&block.exit, block.looks_at_if_settled(settled), &mut instructions)?;
        }
        for instruction in &mut instructions {
            if let Instruction::Jump(to) | Instruction::JumpIf { to, .. } = instruction {
                *to = starts[*to];
            }
        }
        self.pay(60 * instructions.len() * self.variables.len().min(instructions.len()))?;
        Ok(Script::new(instructions, &[]))
    }

    /// What a block does with variables, and then what its exit does.
    fn flow(&mut self, line: &Blocks<'a>, place: usize, settled: &Settled<'a>) -> Lowered<[Flow; 2]> {
        let (block, mut reads) = (&line.blocks[place], Vec::new());
        let answers = || line.answers.iter().filter(|answer| answer.block == place);
        let questions = answers().flat_map(|answer| resolve::Node::Expr(answer.question).children());
        for tree in block.trees().chain(questions) {
            reads.extend(self.reads(tree)?);
        }
        reads.extend(block.assignments.iter().flat_map(|(_, value)| value.parts().0));
        let mut writes = block.bound(self);
        writes.extend(answers().map(|answer| answer.slot));
        reads.retain(|slot| !writes.contains(slot));
        writes.extend(block.assignments.iter().map(|(slot, _)| *slot));
        let next = 2 * (place + 1);
        let mut exit = Flow { reads: Vec::new(), writes: Vec::new(), successors: vec![next] };
        match &block.exit {
            Exit::Next | Exit::Pause => {}
            Exit::Jump(to) => exit.successors = vec![2 * to],
            Exit::JumpIf { slot, to, .. } => {
                (exit.reads, exit.successors) = (vec![*slot], vec![next, 2 * to])
            }
            Exit::Choose(slot, _) => exit.writes.push(*slot),
            Exit::Reward(scores) => exit.reads.extend(scores.iter().map(|(slot, _)| *slot)),
            Exit::Reject => exit.successors.clear(),
            Exit::End(slot) => (exit.reads, exit.successors) = (vec![*slot], Vec::new()),
        }
        for option in block.options() {
            exit.reads.extend(self.reads(option)?);
        }
        for looked in block.looks_at(settled) {
            match looked {
                Looked::Variable(sight) => exit.reads.push(sight.slot),
                Looked::Answer(question) => exit.reads.extend(self.reads(resolve::Node::Expr(question))?),
            }
        }
        Ok([Flow { reads, writes, successors: vec![next - 1] }, exit])
    }

    /// Appends the instructions that work out whatever a block has to hand on, which is in `live`.
    fn block(
        &mut self,
        line: &Blocks<'a>,
        place: usize,
        live: &[Slot],
        script: &mut Vec<Instruction>,
    ) -> Lowered<()> {
        let (block, span) = (&line.blocks[place], Span::default());
        let (bound, mut targets) = (block.bound(self), Vec::new());
        let tuple = self.scoped(ScopeKind::Repeating, |lowering| {
            block.bindings.iter().try_for_each(|(slot, value)| lowering.declare_one(*slot, *value))?;
            let mut entries = Vec::new();
            for slot in bound.iter().filter(|slot| live.contains(slot)) {
                lowering.force(*slot)?;
                targets.push(*slot);
                entries.push(match lowering.variables[slot.0].pool.clone() {
                    Some(pool) => lowering.query(Query { ask: Ask::Whole, pool }, false, span)?,
                    None => Node::operand(Operand::Var(*slot), span),
                });
            }
            for answer in
                line.answers.iter().filter(|answer| answer.block == place && live.contains(&answer.slot))
            {
                targets.push(answer.slot);
                entries.push(lowering.afresh(answer.question)?);
            }
            for (slot, value) in &block.assignments {
                let can_fail = matches!(value, Value::Hand { .. } | Value::Zeros(_))
                    || value.parts().1.is_some_and(|tree| lowering.can_fail(tree));
                if live.contains(slot) || can_fail {
                    targets.push(*slot);
                    entries.push(lowering.value(*value)?);
                }
            }
            Ok(Node::new(Op::Tuple(entries), span))
        })?;
        bound.iter().for_each(|slot| self.variables[slot.0] = Variable::default());
        self.pay(2_000 * (1 + targets.len()))?;
        schedule::assign(&targets, tuple, &mut || self.new_slot(), script);
        Ok(())
    }

    /// Lowers a question itself, where a variable otherwise stands for it.
    fn afresh(&mut self, question: &'a Expr) -> Lowered<Node> {
        let address = resolve::Node::Expr(question).address();
        let slot = self.replaced.remove(&address);
        let node = self.scalar(question)?;
        self.replaced.extend(slot.map(|slot| (address, slot)));
        Ok(node)
    }

    fn value(&mut self, value: Value<'a>) -> Lowered<Node> {
        let span = if let Value::Hand { span, .. } = value { span } else { Span::default() };
        let known = |lowering: &mut Self, slot| lowering.pool_node(PoolOp::Known(slot), span);
        let derived = |lowering: &mut Self, derivation, inputs: Vec<Rc<PoolNode>>| {
            lowering.pool_node(PoolOp::Derived(derivation, inputs), span)
        };
        let lowest = |lowering: &mut Self, selection: fn(End) -> Selection, slot| {
            let pool = known(lowering, slot);
            derived(lowering, Derivation::Select(selection(End::Lowest), Operand::Const(1)), vec![pool])
        };
        let copies =
            |lowering: &mut Self, times, each| lowering.pool_node(PoolOp::Repeat { times, each }, span);
        let zero = Node::operand(Operand::Const(0), span);
        let (ask, pool) = match value {
            Value::Tree(node) => return self.held(node, span),
            Value::Truth(expr) => {
                return Ok(Node::new(Op::Unary(Unary::Truth, Box::new(self.scalar(expr)?)), expr.span));
            }
            Value::Number(number) => return Ok(Node::operand(Operand::Const(number), span)),
            Value::Copy(slot) => return Ok(Node::operand(Operand::Var(slot), span)),
            Value::Zeros(times) => (Ask::Whole, copies(self, Operand::Var(times), zero)),
            Value::Empty => (Ask::Whole, copies(self, Operand::Const(0), zero)),
            Value::Size(slot) => (Ask::Question(Question::Size), known(self, slot)),
            Value::Lowest(slot) => (Ask::Question(Question::Sum), lowest(self, Selection::Keep, slot)),
            Value::WithoutLowest(slot) => (Ask::Whole, lowest(self, Selection::Drop, slot)),
            Value::With(slot, expr) => {
                let die = Node::operand(self.operand(expr)?, span);
                let parts = vec![known(self, slot), copies(self, Operand::Const(1), die)];
                (Ask::Whole, derived(self, Derivation::Union, parts))
            }
            Value::Hand { deck, count, .. } => {
                let op = PoolOp::Draw { count: self.operand(count)?, deck: known(self, deck) };
                (Ask::Whole, self.pool_node(op, span))
            }
            Value::Without { deck, hand } => {
                let pools = vec![known(self, deck), known(self, hand)];
                (Ask::Whole, derived(self, Derivation::Cancel, pools))
            }
        };
        self.query(Query { ask, pool }, true, span)
    }

    /// Appends the instructions for an exit. Their jumps are to blocks.
    fn exit(
        &mut self,
        exit: &Exit<'a>,
        looks_at: Option<&[Looked<'a>]>,
        script: &mut Vec<Instruction>,
    ) -> Lowered<()> {
        let span = Span::default();
        match *exit {
            Exit::Next => {}
            Exit::Jump(to) => script.push(Instruction::Jump(to)),
            Exit::JumpIf { slot, when, to } => {
                script.push(Instruction::JumpIf { test: Node::operand(Operand::Var(slot), span), when, to })
            }
            Exit::Pause => script.push(Instruction::pause(span)),
            Exit::Choose(slot, choose) => {
                let options = choose.options.iter().map(|run| run.try_map(&mut |bound| self.certain(bound)));
                let (options, mut sights) = (options.collect::<Lowered<_>>()?, Vec::new());
                for looked in looks_at.unwrap_or_default() {
                    sights.push(match looked {
                        Looked::Variable(sight) => *sight,
                        Looked::Answer(question) => {
                            let slot = self.new_slot();
                            script
                                .push(Instruction::Set { slots: vec![slot], value: self.certain(question)? });
                            Sight { slot, is_pool: false }
                        }
                    });
                }
                let sights = looks_at.map(|_| sights);
                script.push(Instruction::Decide(Decide { slot, choice: choose.choice, options, sights }));
            }
            Exit::Reward(ref scores) => {
                script.extend(scores.iter().map(|&(slot, factor)| Instruction::Reward { slot, factor }))
            }
            Exit::Reject => script.push(Instruction::Reject),
            Exit::End(slot) => script.push(Instruction::End(vec![slot])),
        }
        Ok(())
    }

    /// Lowers an expression between blocks, where it can only read what they hand on.
    fn certain(&mut self, expr: &'a Expr) -> Lowered<Node> {
        let node = self.scoped(ScopeKind::Repeating, |lowering| lowering.scalar(expr))?;
        if node.random { Err(too_much().into()) } else { Ok(node) }
    }
}

impl<'a> Block<'a> {
    /// What its choice looks at, if it ends in one that is settled.
    fn looks_at_if_settled<'s>(&self, settled: &'s Settled<'a>) -> Option<&'s [Looked<'a>]> {
        let Exit::Choose(_, choose) = self.exit else { return None };
        settled.get(&choose.choice).map(Vec::as_slice)
    }

    fn looks_at<'s>(&self, settled: &'s Settled<'a>) -> &'s [Looked<'a>] {
        self.looks_at_if_settled(settled).unwrap_or_default()
    }
}
