//! Builds the graph of a joint query, working out the dice of each source.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::Batch;
use super::contribution::settled_from;
use super::graph::{Asked, Deck, Graph, Mixture, Stage, only_ranks};
use crate::notation::Alike;
use crate::odds::cost::bytes;
use crate::odds::dist::{Dist, ErrorBound};
use crate::odds::engine::{ALWAYS_CACHED, Engine};
use crate::odds::plan::{Ask, Derivation, JointQuery, Node, PoolNode, PoolOp};
use crate::odds::weight::Weight;
use crate::odds::work::Worked;
use crate::resolve::{Grouping, Question, Slot, how_many, too_few_cards};

struct Building<W> {
    graph: Graph,
    sources: Vec<Mixture<W>>,
    built: Vec<(*const PoolNode, usize)>,
    /// The node of each of the graph's decks.
    decks: Vec<*const PoolNode>,
    cap: Option<i64>,
}

impl<W: Weight> Engine<'_, W> {
    pub(super) fn graph(
        &mut self,
        joint_query: &JointQuery,
        mut cap: Option<i64>,
    ) -> Worked<(Graph, Vec<Mixture<W>>)> {
        let mut asks = Vec::with_capacity(joint_query.queries.len());
        for query in &joint_query.queries {
            let ask = match &query.ask {
                Ask::Question(question) => Ask::Question(question.try_map(&mut self.reader())?),
                Ask::Whole => Ask::Whole,
            };
            if let Ask::Question(Question::Groups(target)) = ask {
                Grouping::new(target, Vec::new())?;
            }
            asks.push(ask);
        }
        if cap.is_none()
            && joint_query.queries.iter().all(|query| query.pool.endless && only_ranks(&query.pool))
        {
            // Counts cannot tell high dice apart, so an endless die is as good as one that stops there.
            cap = asks.iter().try_fold(0, |cap: i64, ask| match ask {
                Ask::Question(question) => Some(cap.max(settled_from(question)?)),
                Ask::Whole => None,
            });
        }
        let graph = Graph::new(joint_query.outputs());
        let mut building = Building { graph, sources: Vec::new(), built: Vec::new(), decks: Vec::new(), cap };
        for part in joint_query.parts() {
            let (ask, stage) =
                (asks[part.query].clone(), self.stage(&joint_query.queries[part.query].pool, &mut building)?);
            building.graph.asks.push(Asked { ask, stage, output: part.output, factor: part.factor });
        }
        self.work.charge(2.0 * building.graph.test_work() as f64)?;
        Ok((building.graph, building.sources))
    }

    fn stage(&mut self, pool: &Rc<PoolNode>, building: &mut Building<W>) -> Worked<usize> {
        self.work.charge(100.0 + building.built.len() as f64)?;
        if let Some((_, stage)) = building.built.iter().find(|(built, _)| *built == Rc::as_ptr(pool)) {
            return Ok(*stage);
        }
        let stage =
            self.deeper(2, |engine| engine.new_stage(pool, building)).map_err(|error| error.at(pool.span))?;
        building.built.push((Rc::as_ptr(pool), stage));
        Ok(stage)
    }

    fn new_stage(&mut self, pool: &PoolNode, building: &mut Building<W>) -> Worked<usize> {
        let mut selections = Vec::new();
        let mixture = match &pool.op {
            _ if !pool.random => self.rolled(pool, None, &mut selections)?,
            PoolOp::Choice { condition, then, otherwise } => {
                return self.stage(if self.operand(*condition) != 0 { then } else { otherwise }, building);
            }
            PoolOp::Derived(derivation, inputs) => {
                let inputs = inputs.iter().map(|input| self.stage(input, building)).collect::<Worked<_>>()?;
                return Ok(building.graph.push(Stage::Derived(self.derivation(derivation)?, inputs)));
            }
            PoolOp::Each { slot, pool, body, replaces_dice: false } => {
                let input = self.stage(pool, building)?;
                let mapped = self.table(*slot, body, input, building)?;
                return Ok(building.graph.push(Stage::Derived(mapped, vec![input])));
            }
            PoolOp::Draw { count, deck } => self.hand(how_many(self.operand(*count))?, deck, building)?,
            _ => self.rolled(pool, building.cap, &mut selections)?,
        };
        let batches: usize = mixture.shapes.iter().map(|(_, batches)| batches.len() + 4).sum();
        building
            .graph
            .room
            .grow(16 * batches as u64 + (mixture.shapes.len() as f64 * bytes(mixture.total.words())) as u64);
        self.work.budget.fits(0.0)?;
        building.sources.push(mixture);
        let source = building.graph.push(Stage::Source(building.sources.len() - 1));
        Ok(selections
            .into_iter()
            .fold(source, |input, selection| building.graph.push(Stage::Derived(selection, vec![input]))))
    }

    /// The shapes of a pool of independent dice. Its last keeps and drops are left in `selections`.
    fn rolled(
        &mut self,
        pool: &PoolNode,
        cap: Option<i64>,
        selections: &mut Vec<Derivation<i64>>,
    ) -> Worked<Mixture<W>> {
        Ok(match &pool.op {
            _ if !pool.random => {
                let dice = self.known_dice(pool)?;
                self.work.allot(dice.len() as f64, 24.0, 150.0)?;
                Mixture::only(known(&dice))
            }
            PoolOp::Dice { count, faces, steps } => {
                let dice_term = self.dice_term(*count, faces, steps)?;
                self.shapes(&dice_term, cap, selections)?
            }
            PoolOp::Repeat { times, each } => Mixture::only(match (how_many(self.operand(*times))?, cap) {
                (0, _) => Vec::new(),
                (count, Some(cap)) => vec![Batch { count, die: W::capped(self, each, cap)? }],
                (count, None) => vec![Batch { count, die: self.dist(each)? }],
            }),
            PoolOp::Each { slot, pool, body, .. } => {
                let mut mixture = self.deeper(2, |engine| engine.rolled(pool, None, selections))?;
                if !selections.is_empty() {
                    let selections = std::mem::take(selections);
                    mixture =
                        self.refined(mixture, &|engine, batches| engine.selected(batches, &selections))?;
                }
                let outer = std::mem::replace(&mut self.varying, ALWAYS_CACHED);
                for batch in
                    mixture.shapes.iter_mut().flat_map(|(_, batches)| batches).filter(|batch| batch.count > 0)
                {
                    batch.die = Rc::new(
                        self.for_each(&batch.die, body, |engine, face| engine.set(*slot, face))?.reduced(),
                    );
                }
                self.varying = outer;
                mixture
            }
            _ => unreachable!("planning takes any other pool whole before its dice are replaced"),
        })
    }

    /// What a body that rolls no dice makes of each face that can come out of a stage.
    fn table(
        &mut self,
        slot: Slot,
        body: &Node,
        input: usize,
        building: &Building<W>,
    ) -> Worked<Derivation<i64>> {
        let (mut faces, mut room): (Vec<BTreeSet<i64>>, _) = (Vec::new(), self.work.room(0.0)?);
        let mut most_dice: Vec<u64> = Vec::new();
        for stage in &building.graph.stages[..=input] {
            let size = |(_, batches): &(W, Vec<Batch<W>>)| {
                batches.iter().fold(0, |sum, batch| batch.count.saturating_add(sum))
            };
            most_dice.push(match stage {
                Stage::Source(source) => building.sources[*source].shapes.iter().map(size).max().unwrap_or(0),
                _ => stage.inputs().iter().fold(0, |sum, input| most_dice[*input].saturating_add(sum)),
            });
            let listed: Vec<i64> = match stage {
                Stage::Source(source) => {
                    let batches = building.sources[*source].shapes.iter().flat_map(|(_, batches)| batches);
                    let dice = batches.filter(|batch| batch.count > 0).map(|batch| &batch.die.values);
                    self.work.allot(dice.clone().map(Vec::len).sum::<usize>() as f64, 0.0, 40.0)?;
                    dice.flatten().copied().collect()
                }
                Stage::Derived(Derivation::Union, inputs) => {
                    inputs.iter().flat_map(|input| &faces[*input]).copied().collect()
                }
                Stage::Derived(Derivation::Sets, inputs) => {
                    self.work.allot(most_dice[inputs[0]] as f64, 0.0, 40.0)?;
                    (1..=most_dice[inputs[0]] as i64).collect()
                }
                Stage::Derived(derivation, inputs) => {
                    faces[inputs[0]].iter().filter_map(|face| derivation.change(*face)).collect()
                }
            };
            self.work.charge(listed.len() as f64 * (60 + building.graph.test_work()) as f64)?;
            room.grow(16 * listed.len() as u64);
            self.work.budget.fits(0.0)?;
            faces.push(listed.into_iter().collect());
        }
        let entry = |face: &i64| {
            self.set(slot, *face);
            Ok((*face, self.value(body)?))
        };
        faces[input].iter().map(entry).collect::<Worked<_>>().map(Derivation::Mapped)
    }

    fn hand(&mut self, count: u64, node: &Rc<PoolNode>, building: &mut Building<W>) -> Worked<Mixture<W>> {
        let place = building.decks.iter().position(|other| *other == Rc::as_ptr(node));
        if place.is_none() {
            building.decks.push(Rc::as_ptr(node));
            building.graph.decks.push(Deck { cards: self.known_dice(node)?, hands: Vec::new(), dealt: 0 });
        }
        let deck = &mut building.graph.decks[place.unwrap_or(building.decks.len() - 1)];
        let all = Alike::total(&deck.cards);
        if count > all - deck.dealt {
            return Err(too_few_cards(count, all - deck.dealt));
        }
        deck.hands.push(building.sources.len());
        deck.dealt += count;
        self.work.allot(deck.cards.len() as f64, 4.0, 10.0)?;
        let (values, weights) =
            deck.cards.iter().rev().map(|card| (card.face, W::from_count(card.count))).unzip();
        let die = Rc::new(Dist::new(values, weights, W::from_count(all), ErrorBound::default()));
        Ok(Mixture::only(vec![Batch { count, die }]))
    }

    /// The lowest value that any die of a joint query can show.
    pub fn least_die(&mut self, joint_query: &JointQuery, cap: i64) -> Worked<i64> {
        let (_, sources) = self.graph(joint_query, Some(cap))?;
        let batches = sources.iter().flat_map(|mixture| &mixture.shapes).flat_map(|(_, batches)| batches);
        Ok(batches.map(|batch| batch.die.lowest()).min().unwrap_or(0))
    }
}

/// The batches of a pool whose dice are known.
pub fn known<W: Weight>(dice: &[Alike]) -> Vec<Batch<W>> {
    dice.iter().map(|alike| Batch { count: alike.count, die: Rc::new(Dist::certain(alike.face)) }).collect()
}
