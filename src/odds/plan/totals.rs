//! Replaces joint queries with the few totals of their answers that the rest of the line can see.
//!
//! Where a line only adds counts up, as in successes less failures, each die adds its own share to the
//! total. That stays true of dice that are rolled for each die that met a test, as wounds are for hits.
//! The totals are then a power of what one die adds, however many questions and rolls lie between.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::linear::{Form, Forms, ZERO};
use super::lower::Lowering;
use super::scope::Lowered;
use super::sink::Definition;
use super::{Addend, Ask, Contributor, JointQuery, Node, Op, Operand, PoolOp, Query, Totals};
use crate::notation::{Count, Modifier, Span};
use crate::resolve::{Question, Slot};

/// The work here grows with the square of their number, so a line larger than any game is left as it is.
pub(super) const MOST_DEFINITIONS: usize = 400;

/// Each further total multiplies the outcomes to keep, and chains of rolls have the widest totals.
const MOST_TOTALS: usize = 6;

/// A joint query in which every question is a sum over one term of dice.
struct AdditiveRoll {
    answers: Vec<Slot>,
    count: Form,
    one: JointQuery,
    span: Span,
}

/// A sum of answers that the line needs, and the variables that equal it plus a constant.
pub(super) struct Total {
    pub factors: BTreeMap<Slot, Operand>,
    names: Vec<(Slot, Operand)>,
}

impl Lowering<'_> {
    /// Runs as a scope closes, on its definitions and its body.
    pub(super) fn total_up(&mut self, definitions: &mut Vec<Definition>, mut body: Node) -> Lowered<Node> {
        if definitions.len() > MOST_DEFINITIONS || self.analysis.overflows {
            return Ok(body);
        }
        // Dice that depend on earlier answers in any way but a sum wait for a later round.
        let mut tried = BTreeSet::new();
        loop {
            let open = definitions.iter().filter(|next| is_roll(next) && !tried.contains(&next.slots[0]));
            if open.map(|next| next.slots.len()).sum::<usize>() < 2 || !put_in_order(definitions) {
                return Ok(body);
            }
            self.pay(definitions.iter().map(|next| 100 + 20 * next.value.free.len()).sum())?;
            let mut forms = Forms::new(self);
            let rolls = read(&mut forms, definitions, &tried);
            forms.pay(0)?;
            if rolls.is_empty() {
                return Ok(body);
            }
            body = forms.name_sums(body);
            definitions.append(&mut forms.added);
            let totals = wanted(&forms, definitions, &body);
            let answers: usize = rolls.iter().map(|roll| roll.answers.len()).sum();
            forms.pay(15 * answers * (rolls.len() + totals.len() + forms.dependent.len()))?;
            let mut replacements = Vec::new();
            for group in groups(&rolls, &totals) {
                let totals: Vec<&Total> =
                    totals.iter().filter(|total| touches(&total.factors, &group)).collect();
                // Exact odds can follow an endless roll into one total, but not into several at once.
                let endless =
                    group.iter().filter(|roll| roll.is_brought() && roll.one.queries[0].pool.endless);
                if totals.len() > 1 && endless.clone().next().is_some() {
                    tried.extend(endless.map(|roll| roll.answers[0]));
                    continue;
                }
                tried.extend(group.iter().map(|roll| roll.answers[0]));
                if pays(&group, &totals) {
                    let replaced =
                        |slot| forms.known.get(slot).is_some_and(|form| touches(&form.factors, &group));
                    let gone: BTreeSet<Slot> =
                        forms.dependent.iter().filter(|slot| replaced(*slot)).copied().collect();
                    definitions.retain(|definition| !gone.contains(&definition.slots[0]));
                    replacements.extend(defined(&mut forms, &group, &totals));
                }
            }
            definitions.append(&mut forms.added);
            definitions.append(&mut replacements);
            body = self.checked(body)?;
        }
    }
}

/// Whether a definition is an additive roll worth merging. One die with one question is not: it is better
/// left as a plain number that others can use.
pub(super) fn is_roll(definition: &Definition) -> bool {
    let Op::JointQuery(JointQuery { queries, .. }) = &definition.value.op else { return false };
    let PoolOp::Dice { count, steps, .. } = &queries[0].pool.op else { return false };
    let adds_up = |query: &Query| {
        Rc::ptr_eq(&query.pool, &queries[0].pool)
            && matches!(&query.ask, Ask::Question(question) if question.is_additive())
    };
    !definition.fallible
        && queries.iter().all(adds_up)
        && steps.iter().all(Modifier::works_die_by_die)
        && (*count != Operand::Const(1) || queries.len() > 1 || queries[0].pool.endless)
}

/// Puts each definition after those that it uses, unless some use each other.
pub(super) fn put_in_order(definitions: &mut Vec<Definition>) -> bool {
    let mut waiting: BTreeSet<Slot> = definitions.iter().flat_map(|next| next.slots.clone()).collect();
    let mut ordered = Vec::with_capacity(definitions.len());
    loop {
        let before = ordered.len();
        ordered.extend(definitions.extract_if(.., |next| {
            let ready = !next.value.free.iter().any(|slot| waiting.contains(slot));
            if ready {
                for slot in &next.slots {
                    waiting.remove(slot);
                }
            }
            ready
        }));
        if ordered.len() == before {
            definitions.splice(0..0, ordered);
            return waiting.is_empty();
        }
    }
}

/// Finds the rolls, and the form of each variable that is linear in their answers.
fn read(forms: &mut Forms, definitions: &mut Vec<Definition>, tried: &BTreeSet<Slot>) -> Vec<AdditiveRoll> {
    let mut rolls = Vec::new();
    for mut definition in std::mem::take(definitions) {
        if is_roll(&definition)
            && !tried.contains(&definition.slots[0])
            && let Some(roll) = AdditiveRoll::new(forms, &definition)
        {
            for (slot, query) in roll.answers.iter().zip(&roll.one.queries) {
                let natural = matches!(query.ask, Ask::Question(Question::Count(Count { miss: None, .. })));
                forms.learn(*slot, Form::answer(*slot, natural));
            }
            rolls.push(roll);
        } else {
            definition = forms.follow(definition);
        }
        definitions.append(&mut forms.added);
        definitions.push(definition);
    }
    rolls
}

impl AdditiveRoll {
    fn new(forms: &mut Forms, definition: &Definition) -> Option<Self> {
        let (Op::JointQuery(JointQuery { queries, .. }), span) =
            (&definition.value.op, definition.value.span)
        else {
            return None;
        };
        let PoolOp::Dice { count, faces, steps } = &queries[0].pool.op else { return None };
        // The count's range never goes below 0, so neither does the constant of a natural form.
        let count = forms.of(&Node::operand(*count, span)).filter(|count| count.natural)?;
        let die = PoolOp::Dice { count: Operand::Const(1), faces: faces.clone(), steps: steps.clone() };
        let pool = forms.lowering.pool_node(die, queries[0].pool.span);
        let queries = queries.iter().map(|query| Query { ask: query.ask.clone(), pool: Rc::clone(&pool) });
        let one = JointQuery::new(queries.collect());
        let numbers: Vec<Slot> = one.queries.iter().flat_map(Query::free).collect();
        (!forms.depends(&numbers)).then(|| Self { answers: definition.slots.clone(), count, one, span })
    }

    fn is_brought(&self) -> bool {
        !self.count.factors.is_empty()
    }

    fn factors_in(&self, factors: &BTreeMap<Slot, Operand>) -> Vec<Operand> {
        self.answers.iter().map(|answer| factors.get(answer).copied().unwrap_or(ZERO)).collect()
    }
}

fn touches(factors: &BTreeMap<Slot, Operand>, rolls: &[&AdditiveRoll]) -> bool {
    rolls.iter().flat_map(|roll| &roll.answers).any(|answer| factors.contains_key(answer))
}

/// The linear variables that the rest of the line uses, grouped by their factors.
pub(super) fn wanted(forms: &Forms, definitions: &[Definition], body: &Node) -> Vec<Total> {
    let mut totals: Vec<Total> = Vec::new();
    let others = definitions.iter().filter(|definition| !forms.known.contains_key(&definition.slots[0]));
    let used: BTreeSet<&Slot> = others.flat_map(|other| &other.value.free).chain(&body.free).collect();
    for (slot, form) in forms.known.iter().filter(|(slot, _)| used.contains(slot)) {
        match totals.iter_mut().find(|total| total.factors == form.factors) {
            Some(total) => total.names.push((*slot, form.constant)),
            None => totals.push(Total { factors: form.factors.clone(), names: vec![(*slot, form.constant)] }),
        }
    }
    totals
}

/// Splits rolls into independent groups, which share no count and no total. Each keeps their order.
fn groups<'r>(
    rolls: impl IntoIterator<Item = &'r AdditiveRoll>,
    totals: &[Total],
) -> Vec<Vec<&'r AdditiveRoll>> {
    let rolls: Vec<&AdditiveRoll> = rolls.into_iter().collect();
    let mut labels: Vec<usize> = (0..rolls.len()).collect();
    let counts = rolls.iter().enumerate().map(|(place, roll)| (&roll.count.factors, Some(place)));
    for (factors, own) in counts.chain(totals.iter().map(|total| (&total.factors, None))) {
        let joined = (0..rolls.len()).filter(|place| touches(factors, &[rolls[*place]])).chain(own);
        let joined: Vec<usize> = joined.map(|place| labels[place]).collect();
        labels.iter_mut().filter(|label| joined.contains(label)).for_each(|label| *label = joined[0]);
    }
    let mut groups: BTreeMap<usize, Vec<&AdditiveRoll>> = BTreeMap::new();
    labels.into_iter().zip(rolls).for_each(|(label, roll)| groups.entry(label).or_default().push(roll));
    groups.into_values().collect()
}

/// Whether tracking the totals has fewer outcomes than tracking the answers that they replace.
fn pays(group: &[&AdditiveRoll], totals: &[&Total]) -> bool {
    if totals.len() <= 1 {
        return totals.len() == 1 && group.iter().any(|roll| roll.is_brought() || roll.answers.len() > 1);
    }
    let (brought, first): (Vec<&AdditiveRoll>, Vec<&AdditiveRoll>) =
        group.iter().partition(|roll| roll.is_brought());
    if brought.iter().any(|roll| touches(&roll.count.factors, &brought)) {
        return totals.len() <= MOST_TOTALS / 2;
    }
    let sums =
        || totals.iter().map(|total| &total.factors).chain(brought.iter().map(|roll| &roll.count.factors));
    let uses = |roll: &AdditiveRoll| sums().filter(|sum| touches(sum, &[roll])).count();
    // A roll that only one sum uses is added in without being followed.
    let followed: usize = first.iter().filter(|roll| uses(roll) > 1).map(|roll| roll.answers.len()).sum();
    // What is asked of one roll alone can be tested before the rolls are joined, which merges most outcomes.
    let is_own = |sum: &BTreeMap<Slot, Operand>, roll: &AdditiveRoll| {
        sum.keys().all(|answer| roll.answers.contains(answer))
    };
    let asked_alone = first.iter().filter(|roll| sums().any(|sum| is_own(sum, roll))).count();
    totals.len() < followed && totals.len() <= MOST_TOTALS && asked_alone <= 1
}

/// The definitions that take the place of a group's.
fn defined(forms: &mut Forms, group: &[&AdditiveRoll], totals: &[&Total]) -> Vec<Definition> {
    let span = group[0].span;
    // One total is a sum of independent parts, which the cells of a sweep can then share.
    let value = match totals {
        [_] => sum(groups(group.iter().copied(), &[]).iter().map(|part| node(part, totals)).collect(), span),
        _ => node(group, totals),
    };
    let slots: Vec<Slot> = totals.iter().map(|_| forms.new_slot()).collect();
    let mut definitions = vec![Definition { slots: slots.clone(), value, fallible: false }];
    definitions.extend(slots.into_iter().zip(totals).flat_map(|(slot, total)| total.names_from(slot, span)));
    definitions
}

impl Total {
    /// Defines its names from the variable that holds it.
    pub fn names_from(&self, slot: Slot, span: Span) -> impl Iterator<Item = Definition> {
        self.names.iter().map(move |(name, constant)| {
            let [total, offset] = [Operand::Var(slot), *constant].map(|part| Node::operand(part, span));
            let value = if *constant == ZERO { total } else { sum(vec![total, offset], span) };
            Definition { slots: vec![*name], value, fallible: false }
        })
    }
}

fn sum(nodes: Vec<Node>, span: Span) -> Node {
    Node::new(Op::Sum(nodes.into_iter().map(|node| Addend { negative: false, node }).collect()), span)
}

fn node(rolls: &[&AdditiveRoll], totals: &[&Total]) -> Node {
    let term = |roll: &&AdditiveRoll| Contributor {
        own: roll.count.constant,
        one: roll.one.clone(),
        adds: totals.iter().map(|total| roll.factors_in(&total.factors)).collect(),
        brings: (rolls.iter().enumerate())
            .filter(|(_, later)| touches(&later.count.factors, &[roll]))
            .map(|(place, later)| (place, roll.factors_in(&later.count.factors)))
            .collect(),
    };
    Node::new(Op::Totals(Totals { terms: rolls.iter().map(term).collect() }), rolls[0].span)
}
