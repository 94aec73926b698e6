//! From the resolved tree to a plan: pools, and the questions asked of them.

use std::rc::Rc;

use super::lower::{HEIGHT, Lowering};
use super::scope::{Lowered, PendingQuery, ScopeKind, Source, Stop};
use super::{
    Addend, Ask, Derivation, JointQuery, Node, Op, Operand, PoolNode, PoolOp, Query, ascending, slots_of,
};
use crate::budget::{Room, too_much};
use crate::notation::{Modifier, Predicate, Selection, Span};
use crate::resolve::{self, Each, Expr, Kind, Pool, Question, Slot};

impl<'a> Lowering<'a> {
    pub(super) fn named_pool(&mut self, slot: Slot, pool: &'a Pool, fallible: bool) -> Lowered<Rc<PoolNode>> {
        let whole = self.whole.contains(&slot) && !matches!(pool, Pool::Deck(_));
        let outer = std::mem::replace(&mut self.owner, (!whole).then_some(slot));
        let mut lowered = self.pool(pool)?;
        if whole {
            let span = lowered.span;
            let dice = self.query(Query { ask: Ask::Whole, pool: lowered }, fallible, span)?;
            lowered = self.known(dice, fallible);
        }
        self.owner = outer;
        Ok(lowered)
    }

    pub(super) fn known(&mut self, dice: Node, fallible: bool) -> Rc<PoolNode> {
        let (slot, span) = (self.new_slot(), dice.span);
        self.define(slot, dice, fallible);
        self.pool_node(PoolOp::Known(slot), span)
    }

    pub(super) fn pool(&mut self, pool: &'a Pool) -> Lowered<Rc<PoolNode>> {
        let lowered = self.deeper(2, |lowering| lowering.built(pool))?;
        if lowered.height > HEIGHT { Err(too_much().into()) } else { Ok(lowered) }
    }

    fn built(&mut self, pool: &'a Pool) -> Lowered<Rc<PoolNode>> {
        if let Some(slot) = self.replaced.get(&resolve::Node::Pool(pool).address()) {
            return Ok(self.pool_node(PoolOp::Known(*slot), Span::default()));
        }
        let (derivation, inputs): (Derivation<&Expr>, Vec<&Pool>) = match pool {
            Pool::Dice(dice) => {
                let operand = &mut |number| self.operand(number);
                let (count, faces) = (operand(&dice.count)?, dice.faces.try_map(operand)?);
                let steps = dice.steps.iter().map(|step| step.try_map(operand)).collect::<Lowered<_>>()?;
                let steps = without_idle_selections(count, steps);
                return Ok(self.pool_node(PoolOp::Dice { count, faces, steps }, dice.span));
            }
            Pool::Var(slot) => return self.pool_variable(*slot),
            Pool::Deck(deck) => return self.deck(deck),
            Pool::Left(slot) => return self.force(*slot).and(Err(Stop::Entangled(vec![*slot]))),
            Pool::Draw(draw) => return self.draw(draw),
            Pool::Range(ends) => {
                let op = PoolOp::Range([self.operand(&ends[0])?, self.operand(&ends[1])?]);
                return Ok(self.pool_node(op, ends[0].span.to(ends[1].span)));
            }
            Pool::Each(each) => return self.each(each),
            Pool::Numbers(pool) => (Derivation::Numbers, vec![pool]),
            Pool::One(number) => {
                let each = self.scalar(number)?;
                return Ok(self.pool_node(PoolOp::Repeat { times: Operand::Const(1), each }, number.span));
            }
            Pool::Repeat { times, each } => {
                let (span, times) = (times.span, self.operand(times)?);
                let each = self.scoped(ScopeKind::Repeating, |lowering| lowering.scalar(each))?;
                return Ok(self.pool_node(PoolOp::Repeat { times, each }, span));
            }
            Pool::If { condition, then, otherwise } => return self.either(condition, then, otherwise),
            Pool::Let(bindings, pool) => {
                self.declare(bindings)?;
                return self.pool(pool);
            }
            Pool::Union(parts) => (Derivation::Union, parts.iter().collect()),
            Pool::Select(selection, number, pool) => (Derivation::Select(*selection, number), vec![pool]),
            Pool::Clamp(bound, limit, pool) => (Derivation::Clamp(*bound, limit), vec![pool]),
            Pool::Filter { pool, test, wanted } => {
                (Derivation::Filter { test: test.try_map(&mut Lowered::Ok)?, wanted: *wanted }, vec![pool])
            }
            Pool::Shared { pool, other, wanted } => {
                (Derivation::Shared { wanted: *wanted }, vec![pool, other])
            }
            Pool::Cancel { pool, other } => (Derivation::Cancel, vec![pool, other]),
            Pool::Winning { pool, other } => (Derivation::Winning, vec![pool, other]),
            Pool::Sets(pool) => (Derivation::Sets, vec![pool]),
        };
        let mut lowered = inputs.iter().map(|input| self.pool(input)).collect::<Lowered<Vec<_>>>()?;
        if lowered.iter().any(|input| input.random) {
            self.name_known_parts(&inputs, &mut lowered)?;
        }
        let inputs = lowered;
        if let Pool::Filter { pool, test, wanted } = pool
            && let Some(compared) = self.against(pool, &inputs[0], test, *wanted)?
        {
            return Ok(compared);
        }
        let span =
            derivation.numbers().first().map(|number| number.span).or(inputs.first().map(|input| input.span));
        let derivation = derivation.try_map(&mut |number| self.operand(number))?;
        Ok(self.pool_node(PoolOp::Derived(derivation, inputs), span.unwrap_or_default()))
    }

    /// Puts the dice that are kept from a known pool in a variable of their own. The odds of rolling more beside
    /// them are then shared by every pool that leaves the same.
    #[inline(never)]
    fn name_known_parts(&mut self, written: &[&'a Pool], parts: &mut [Rc<PoolNode>]) -> Lowered<()> {
        for (written, part) in written.iter().zip(parts) {
            if matches!(part.op, PoolOp::Derived(..))
                && !part.random
                && !part.free.is_empty()
                && !self.analysis.pool_can_fail(written)
            {
                let dice = self.query(Query { ask: Ask::Whole, pool: Rc::clone(part) }, false, part.span)?;
                *part = self.known(dice, false);
            }
        }
        Ok(())
    }

    /// A named pool. One with no definition here is held whole, by a loop or by an earlier step.
    pub(super) fn pool_variable(&mut self, slot: Slot) -> Lowered<Rc<PoolNode>> {
        self.force(slot)?;
        let defined = self.variables[slot.0].pool.clone();
        Ok(defined.unwrap_or_else(|| self.pool_node(PoolOp::Known(slot), Span::default())))
    }

    #[inline(never)]
    fn each(&mut self, each: &'a Each) -> Lowered<Rc<PoolNode>> {
        let (slot, span) = (each.slot, each.body.span);
        self.variables[slot.0].depth = self.depth() + 1;
        let body = self.scoped(ScopeKind::Repeating, |lowering| lowering.scalar(&each.body))?;
        // Only the faces that do come up may be given to a body that rolls dice or can fail.
        let needs_dice = body.random || self.analysis.scalar_can_fail(&each.body);
        let is_alone = matches!(each.pool, Pool::Dice(_) | Pool::Repeat { .. } | Pool::One(_));
        let owner = self.owner.take_if(|_| needs_dice && !is_alone);
        let mut pool = self.pool(&each.pool)?;
        if needs_dice && !is_alone && pool.random {
            let fallible = self.analysis.pool_can_fail(&each.pool);
            let dice = self.query(Query { ask: Ask::Whole, pool }, fallible, span)?;
            pool = self.known(dice, fallible);
        }
        self.owner = self.owner.or(owner);
        let selects = |step: &Modifier<Operand>| matches!(step, Modifier::Select(..));
        let is_ranked = matches!(&pool.op, PoolOp::Dice { steps, .. } if steps.iter().any(selects));
        let replaces_dice = needs_dice || (is_alone && !is_ranked);
        Ok(self.pool_node(PoolOp::Each { slot, pool, body, replaces_dice }, span))
    }

    /// The dice that pass a test against one die of some pool, as in `count(a, >(max(b)))`. The walk can follow
    /// that, where the usual way would need the answer about `b` before it could ask about `a`.
    pub(super) fn against(
        &mut self,
        written: &'a Pool,
        pool: &Rc<PoolNode>,
        test: &'a Predicate<Expr>,
        wanted: bool,
    ) -> Lowered<Option<Rc<PoolNode>>> {
        let (Predicate::Compare(comparison, bar), true) = (test, self.compares_pools) else {
            return Ok(None);
        };
        let (mut bar, definitions) = (bar, self.definitions()?);
        while let Kind::Var(slot) = bar.kind
            && let Some(resolve::Node::Expr(meaning)) =
                definitions.get(slot).filter(|_| !self.opened.contains(&slot))
        {
            bar = meaning;
        }
        let Kind::Ask(question, other) = &bar.kind else { return Ok(None) };
        let parts: Vec<_> = resolve::Node::Expr(bar).descendants().collect();
        self.pay(60 * parts.len())?;
        // It may be lowered for its own name as well, and so must roll nothing itself.
        let is_plain = |part: &resolve::Node| {
            !part.is_random()
                && !part.is_loop()
                && part.bindings().is_empty()
                && !self.replaced.contains_key(&part.address())
        };
        if !matches!(**question, Question::Sum)
            || !parts.iter().all(is_plain)
            || self.analysis.scalar_can_fail(bar)
        {
            return Ok(None);
        }
        // An empty pool adds up to 0, and the walk takes it to be below every face.
        let (size, faces) = (self.analysis.pool_range(other).size, self.analysis.pool_range(written).value);
        if size.high > 1 || (size.low == 0 && faces.low < 1) {
            return Ok(None);
        }
        let inputs = vec![Rc::clone(pool), self.pool(other)?];
        let op = PoolOp::Derived(Derivation::Against { comparison: *comparison, wanted }, inputs);
        Ok(Some(self.pool_node(op, bar.span)))
    }

    fn either(&mut self, condition: &'a Expr, then: &'a Pool, otherwise: &'a Pool) -> Lowered<Rc<PoolNode>> {
        let span = condition.span;
        if !self.analysis.pool_can_fail(then) && !self.analysis.pool_can_fail(otherwise) {
            let op = PoolOp::Choice {
                condition: self.operand(condition)?,
                then: self.pool(then)?,
                otherwise: self.pool(otherwise)?,
            };
            return Ok(self.pool_node(op, span));
        }
        // A branch that can fail must not be touched unless it is taken, so its dice are taken whole inside it.
        let owner = self.owner.take();
        let condition = self.scalar(condition)?;
        let mut branch = |pool: &'a Pool| {
            self.scoped(ScopeKind::Branch, |lowering| {
                let pool = lowering.pool(pool)?;
                lowering.query(Query { ask: Ask::Whole, pool }, true, span)
            })
        };
        let dice = Node::choice(condition, branch(then)?, branch(otherwise)?, span);
        self.owner = owner;
        Ok(self.known(dice, true))
    }

    pub(super) fn pool_node(&mut self, op: PoolOp, span: Span) -> Rc<PoolNode> {
        let (mut free, inputs, rolls, mut endless): (Vec<Slot>, Vec<&Rc<PoolNode>>, _, _) = match &op {
            PoolOp::Dice { count, faces, steps } => {
                let numbers = faces.numbers().into_iter().chain(steps.iter().flat_map(Modifier::numbers));
                (
                    slots_of(numbers.chain([count])).collect(),
                    Vec::new(),
                    true,
                    steps.iter().any(Modifier::explodes_endlessly),
                )
            }
            PoolOp::Repeat { times, each } => (
                slots_of([times]).chain(each.free.iter().copied()).collect(),
                Vec::new(),
                each.random,
                each.endless,
            ),
            PoolOp::Known(slot) => (vec![*slot], Vec::new(), false, false),
            PoolOp::Range(ends) => (slots_of(ends).collect(), Vec::new(), false, false),
            PoolOp::Deck { faces, .. } => (slots_of(faces.numbers()).collect(), Vec::new(), false, false),
            PoolOp::Draw { count, deck } => (slots_of([count]).collect(), vec![deck], true, false),
            PoolOp::Each { slot, pool, body, .. } => (
                body.free.iter().copied().filter(|free| free != slot).collect(),
                vec![pool],
                body.random,
                body.endless,
            ),
            PoolOp::Choice { condition, then, otherwise } => {
                (slots_of([condition]).collect(), vec![then, otherwise], false, false)
            }
            PoolOp::Derived(derivation, inputs) => {
                (slots_of(derivation.numbers()).collect(), inputs.iter().collect(), false, false)
            }
        };
        let (mut sources, mut fresh, mut random) = (Vec::new(), rolls && self.owner.is_none(), rolls);
        if let Some(name) = self.owner.filter(|_| rolls) {
            // All the hands from a named deck are one source, so that they are asked about together.
            let number = if self.is_deck(name) { usize::MAX - name.0 } else { self.sources };
            sources.push(Source { number, name });
            self.sources += 1;
        }
        let mut below = if let PoolOp::Repeat { each, .. } | PoolOp::Each { body: each, .. } = &op {
            each.height
        } else {
            0
        };
        for input in inputs {
            below = below.max(input.height);
            free.extend(&input.free);
            sources.extend(&input.sources);
            fresh |= input.fresh;
            endless |= input.endless;
            random |= input.random;
        }
        let _room =
            Room::new((size_of::<PoolNode>() + size_of_val(&free[..]) + size_of_val(&sources[..])) as u64);
        let (free, sources) = (ascending(free), ascending(sources));
        Rc::new(PoolNode { op, span, free, random, endless, sources, fresh, height: below + 1, _room })
    }

    /// The node that answers a question: the question itself if its dice have no name, and otherwise a
    /// variable, to be bound where those dice are rolled.
    pub(super) fn query(&mut self, query: Query, fallible: bool, span: Span) -> Lowered<Node> {
        self.pay(3 * (self.answered.len() + self.scopes.len() + query.pool.sources.len()))?;
        let same = |earlier: &Query| Rc::ptr_eq(&earlier.pool, &query.pool) && earlier.ask == query.ask;
        if let Some((_, answer)) = self.answered.iter().find(|(earlier, _)| same(earlier)) {
            return Ok(Node::operand(*answer, span));
        }
        let additive = matches!(&query.ask, Ask::Question(question) if question.is_additive());
        let named = !query.pool.sources.is_empty();
        let answer = match &query.pool.op {
            PoolOp::Dice { count: Operand::Const(0), .. } if additive && !fallible => Operand::Const(0),
            // Splitting a sum over a union leaves its parts free to be surveyed apart.
            PoolOp::Derived(Derivation::Union, parts) if additive && (named || query.pool.fresh) => {
                let part = |pool: &Rc<PoolNode>| {
                    let query = Query { ask: query.ask.clone(), pool: Rc::clone(pool) };
                    let node = self.deeper(2, |lowering| lowering.query(query, fallible, span))?;
                    Ok(Addend { negative: false, node })
                };
                let sum = Node::new(Op::Sum(parts.iter().map(part).collect::<Lowered<_>>()?), span);
                if query.pool.fresh {
                    return Ok(sum);
                }
                self.stand_in(sum, fallible)
            }
            _ if named => self.defer(&query, fallible, span)?,
            op => {
                // Dice whose count may come from a named pool get a variable too, so that one total can cover
                // both.
                let brought = matches!(op, PoolOp::Dice { count: Operand::Var(_), .. })
                    && self.scopes.iter().any(|scope| !scope.pending_queries.is_empty());
                let mut node = Node::new(Op::JointQuery(JointQuery::new(vec![query])), span);
                if brought && additive && !fallible {
                    node = Node::operand(self.stand_in(node, false), span);
                }
                return Ok(node);
            }
        };
        if !query.pool.fresh && !fallible {
            self.answered.push((query, answer));
        }
        Ok(Node::operand(answer, span))
    }

    /// Defers a question to the scope that rolls its named dice, and returns the variable for its answer.
    fn defer(&mut self, query: &Query, fallible: bool, span: Span) -> Lowered<Operand> {
        let names = || query.pool.sources.iter().map(|source| source.name);
        let home = self.deepest(names());
        let outer: Vec<Slot> = names().filter(|name| self.variables[name.0].depth < home).collect();
        if !outer.is_empty() {
            return Err(Stop::Entangled(outer));
        }
        let stuck = fallible
            || (query.pool.fresh && self.innermost_repeating() > home)
            || self.deepest(query.free()) > home;
        if home < self.depth() && stuck {
            return Err(Stop::Entangled(names().collect()));
        }
        let slot = self.new_slot();
        self.variables[slot.0].depth = home;
        self.scopes[home].pending_queries.push(PendingQuery { slot, query: query.clone(), fallible, span });
        Ok(Operand::Var(slot))
    }
}

/// Dice of which all are kept need no ranking, which lets their sum be exact even if they explode.
fn without_idle_selections(count: Operand, mut steps: Vec<Modifier<Operand>>) -> Vec<Modifier<Operand>> {
    let grows = steps.iter().any(Modifier::adds_dice);
    steps.retain(|step| match (step, count) {
        (Modifier::Select(Selection::Drop(_), Operand::Const(0)), _) => false,
        (Modifier::Select(Selection::Keep(_), Operand::Const(kept)), Operand::Const(count)) => {
            grows || *kept < count.max(0)
        }
        _ => true,
    });
    steps
}
