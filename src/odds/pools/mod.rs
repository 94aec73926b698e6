//! Answers the questions about a roll of pools, hardly ever by enumerating rolls.
//!
//! Every pool is first put as a mixture of shapes, each a few batches of independent, equal dice. A shape's
//! questions then go to the cheapest method that fits them: a polynomial power when each is a sum over the
//! dice, the keep-highest formula for a kept total, and otherwise a walk down the faces.

mod additive;
mod circuit;
mod concrete;
mod contribution;
mod counted;
mod cursor;
mod deal;
mod dice_term;
mod fold;
mod graph;
mod grouped;
mod kept;
mod limited;
mod mass;
mod route;
mod shapes;
mod sources;
mod states;
mod totals;
mod unique;
mod walk;

use std::rc::Rc;

pub use concrete::from_tuple;
pub use contribution::EndlessDie;
pub use dice_term::DiceTerm;
pub use graph::only_ranks;
pub use totals::DieOutcomes;

use super::dist::{Dist, ErrorBound};
use super::engine::Engine;
use super::outlook::Outlook;
use super::plan::{Ask, JointQuery, PoolOp};
use super::weight::Weight;
use super::work::Worked;
use crate::notation::Modifier;
use crate::resolve::Question;
use graph::{Graph, Mixture};

#[derive(Clone)]
pub struct Batch<W> {
    pub count: u64,
    pub die: Rc<Dist<W>>,
}

impl<W: Weight> Engine<'_, W> {
    /// With a `cap`, no die may be negative. A die above it counts as the cap, and a total that reaches it may be given
    /// as any other that does.
    pub fn joint_query(&mut self, joint_query: &JointQuery, cap: Option<i64>) -> Worked<Dist<W>> {
        self.answers_for(joint_query, cap, None)
    }

    /// With an `outlook`, an answer may be replaced by any other that it makes the same of.
    #[inline(never)]
    pub fn answers_for(
        &mut self,
        joint_query: &JointQuery,
        cap: Option<i64>,
        outlook: Option<&Outlook>,
    ) -> Worked<Dist<W>> {
        if let Some(hands) = self.hands(joint_query)? {
            return Ok(hands);
        }
        if let Some((dice_term, question)) = self.die_by_die(joint_query)?.filter(|_| cap.is_none()) {
            return self.contributed(dice_term, question);
        }
        if cap.is_none()
            && let Some(total) = self.unique_total(joint_query)?
        {
            return Ok(total);
        }
        let (mut graph, sources) = self.graph(joint_query, cap)?;
        graph.total_cap = cap;
        self.over_shapes(&graph, &sources, &mut Vec::new(), outlook)
    }

    /// The dice and the question, if a joint query is one sum over one term of independent dice.
    pub fn die_by_die(&mut self, joint_query: &JointQuery) -> Worked<Option<(DiceTerm<W>, Question<i64>)>> {
        let [query] = joint_query.queries.as_slice() else { return Ok(None) };
        let (Ask::Question(question), PoolOp::Dice { count, faces, steps }) = (&query.ask, &query.pool.op)
        else {
            return Ok(None);
        };
        if !question.is_additive() || !steps.iter().all(Modifier::works_die_by_die) {
            return Ok(None);
        }
        let dice_term = self.dice_term(*count, faces, steps).map_err(|error| error.at(query.pool.span))?;
        Ok(Some((dice_term, question.try_map(&mut self.reader())?)))
    }

    /// Answers for every way of choosing a shape for each source beyond those `chosen`.
    fn over_shapes<'s>(
        &mut self,
        graph: &Graph,
        sources: &'s [Mixture<W>],
        chosen: &mut Vec<&'s [Batch<W>]>,
        outlook: Option<&Outlook>,
    ) -> Worked<Dist<W>> {
        let Some(mixture) = sources.get(chosen.len()) else { return self.on_shape(graph, chosen, outlook) };
        self.work.charge(30.0)?;
        let mut parts = Vec::with_capacity(mixture.shapes.len());
        let before = self.work.budget.left();
        for (weight, batches) in &mixture.shapes {
            chosen.push(batches);
            let answers = self.deeper(1, |engine| engine.over_shapes(graph, sources, chosen, outlook))?;
            chosen.pop();
            if mixture.shapes.len() == 1 && mixture.error_bound == ErrorBound::default() {
                return Ok(answers);
            }
            self.work.budget.fits(0.0)?;
            parts.push((weight.clone(), answers));
            self.work.stop_if_hopeless(before, parts.len(), mixture.shapes.len())?;
        }
        Dist::mix(&parts, &mixture.total, mixture.error_bound, &mut self.work)
    }

    fn on_shape(
        &mut self,
        graph: &Graph,
        batches: &[&[Batch<W>]],
        outlook: Option<&Outlook>,
    ) -> Worked<Dist<W>> {
        self.work.charge(300.0 + 50.0 * graph.stages.len() as f64)?;
        if graph.decks.is_empty() {
            if let Some(answers) = self.kept_total(graph, batches)? {
                return Ok(answers);
            }
            if let Some(answers) = self.grouped(graph, batches)? {
                return Ok(answers);
            }
            if !(outlook.is_some() && graph.counts_each_face(batches))
                && let Some(answers) = self.additive(graph, batches)?
            {
                return Ok(answers);
            }
        }
        self.walk(graph, batches, outlook)
    }

    /// Packs the answers to a joint query into one value: the answer itself, or a tuple of several.
    pub(super) fn answer(&mut self, answers: &[i64]) -> Worked<i64> {
        match answers {
            [only] => Ok(*only),
            _ => self.intern(answers),
        }
    }
}
