//! Puts a term of dice as a mixture of batches of independent dice, one modifier at a time.

use std::rc::Rc;

use super::Batch;
use super::concrete::from_tuple;
use super::dice_term::{DiceTerm, Split, Step};
use super::graph::{Asked, Graph, Mixture, Stage};
use super::sources::known;
use crate::budget::Room;
use crate::notation::{Explosion, Predicate};
use crate::odds::cost::product_cost;
use crate::odds::dist::{Dist, Portion};
use crate::odds::engine::Engine;
use crate::odds::plan::{Ask, Derivation};
use crate::odds::weight::Weight;
use crate::odds::work::{Work, Worked, inexact};

/// Turns one shape into a mixture. It is `dyn` so that `refined` is not compiled again for each caller.
type Refine<'f, E, W> = dyn Fn(&mut E, Vec<Batch<W>>) -> Worked<Mixture<W>> + 'f;

impl<W: Weight> Engine<'_, W> {
    /// Keeps and drops that no reroll or explosion follows are left in `selections`, for the graph.
    pub(super) fn shapes(
        &mut self,
        dice_term: &DiceTerm<W>,
        cap: Option<i64>,
        selections: &mut Vec<Derivation<i64>>,
    ) -> Worked<Mixture<W>> {
        let mut mixture =
            Mixture::only(vec![Batch { count: dice_term.count, die: Rc::clone(&dice_term.plain) }]);
        for (place, step) in dice_term.steps.iter().enumerate() {
            if let Step::Select(selection, number) = step {
                selections.push(Derivation::Select(*selection, *number as i64));
                continue;
            }
            // Clamping keeps the dice in order, so it can go ahead of a selection. Rolling again cannot.
            if !selections.is_empty() && !matches!(step, Step::Clamp(..)) {
                let selections = std::mem::take(selections);
                mixture = self.refined(mixture, &|engine, batches| engine.selected(batches, &selections))?;
            }
            let cap = cap.filter(|_| {
                dice_term.steps[place + 1..].iter().all(|later| matches!(later, Step::Select(..)))
            });
            mixture = match step {
                Step::Explode { how, test } if !how.compounds() => self
                    .refined(mixture, &|engine, batches| {
                        engine.exploded(batches, &dice_term.plain, *how, test)
                    })?,
                Step::Limited(ration, test) => self.refined(mixture, &|engine, batches| {
                    engine.limited(&batches, &dice_term.plain, *ration, test)
                })?,
                Step::Unique => self.unique_sets(dice_term)?,
                _ => self.each_changed(mixture, &dice_term.plain, step, cap)?,
            };
        }
        Ok(mixture)
    }

    fn each_changed(
        &mut self,
        mut mixture: Mixture<W>,
        plain: &Dist<W>,
        step: &Step,
        cap: Option<i64>,
    ) -> Worked<Mixture<W>> {
        let mut done: Vec<[Rc<Dist<W>>; 2]> = Vec::new();
        for batch in mixture.shapes.iter_mut().flat_map(|(_, batches)| batches) {
            self.work.charge(20.0 + 5.0 * done.len() as f64 + batch.die.len() as f64)?;
            let same =
                |before: &Dist<W>| before.values == batch.die.values && before.weights == batch.die.weights;
            if let Some([_, after]) = done.iter().find(|[before, _]| same(before)) {
                batch.die = Rc::clone(after);
                continue;
            }
            let after = Rc::new(self.changed(&batch.die, plain, step, cap)?);
            done.push([std::mem::replace(&mut batch.die, Rc::clone(&after)), after]);
        }
        Ok(mixture)
    }

    /// Replaces each shape with a mixture of its own.
    pub(super) fn refined(
        &mut self,
        mixture: Mixture<W>,
        refine: &Refine<'_, Self, W>,
    ) -> Worked<Mixture<W>> {
        let (mut parts, mut common, mut room) = (Vec::new(), W::ONE, Room::default());
        for (weight, shape) in mixture.shapes {
            let part = refine(self, shape)?;
            let added: usize = part.shapes.iter().map(|(_, shape)| shape.len() + 2).sum();
            room.grow((added as f64 * (40.0 + 8.0 * part.total.words())) as u64);
            self.work.budget.fits(0.0)?;
            self.work
                .charge(added as f64 * (40.0 + product_cost(part.total.words(), mixture.total.words())))?;
            common = common.common(&part.total);
            parts.push((weight, part));
        }
        let mut refined = Mixture {
            shapes: Vec::new(),
            total: mixture.total.times(&common),
            error_bound: mixture.error_bound.rounded(1),
        };
        let mut drift: f64 = 0.0;
        for (weight, part) in parts {
            refined.error_bound.lost += weight.share(&mixture.total) * part.error_bound.lost;
            drift = drift.max(part.error_bound.drift);
            let factor = weight.times(&part.total.scale_to(&common));
            for (weight, shape) in part.shapes {
                let weight = weight.times(&factor);
                match weight.share(&refined.total) {
                    chance if !W::EXACT && chance < 1e4 * self.work.precision.negligible() => {
                        refined.error_bound.lost += chance
                    }
                    _ => refined.shapes.push((weight, shape)),
                }
            }
        }
        refined.error_bound.drift += drift;
        Ok(refined)
    }

    /// Each set of dice that the selections can leave.
    pub(super) fn selected(
        &mut self,
        batches: Vec<Batch<W>>,
        selections: &[Derivation<i64>],
    ) -> Worked<Mixture<W>> {
        let mut graph = Graph::new(1);
        let source = graph.push(Stage::Source(0));
        let stage = selections
            .iter()
            .fold(source, |input, selection| graph.push(Stage::Derived(selection.clone(), vec![input])));
        graph.asks.push(Asked { ask: Ask::Whole, stage, output: 0, factor: 1 });
        let sets = self.walk(&graph, &[&batches], None)?;
        let batches: usize = sets.values.iter().map(|tuple| self.tuples.get(*tuple).len() / 2).sum();
        self.work.allot(batches as f64 * 10.0, 0.0, 15.0)?;
        let shapes = sets
            .iter()
            .map(|(tuple, weight)| (weight.clone(), known(&from_tuple(self.tuples.get(tuple)))))
            .collect();
        Ok(Mixture { shapes, total: sets.total, error_bound: sets.error_bound })
    }

    /// Splits on how many dice meet the test, and then on how many of the added dice do.
    fn exploded(
        &mut self,
        batches: Vec<Batch<W>>,
        plain: &Rc<Dist<W>>,
        how: Explosion,
        test: &Predicate<i64>,
    ) -> Worked<Mixture<W>> {
        let again = self.split(plain, test)?;
        if let ([only], Explosion::Endless) = (batches.as_slice(), how)
            && Rc::ptr_eq(&only.die, plain)
        {
            // Each plain die starts a run of hits that ends in a miss, just as an added die does.
            return self.runs(Vec::new(), only.count, &again, &plain.total, 0);
        }
        let added = match how {
            Explosion::Implode => Rc::new(plain.copied(&mut self.work)?.negated()?),
            _ => Rc::clone(plain),
        };
        let mixture = self.all_by_test(&batches, test)?;
        self.refined(mixture, &|engine, mut shape| {
            let hit =
                shape.iter().filter(|batch| test.meets(batch.die.lowest())).map(|batch| batch.count).sum();
            if how.is_endless() {
                return engine.runs(shape, hit, &again, &plain.total, -how.penalty());
            }
            let count = if how == Explosion::Single { hit.min(1) } else { hit };
            shape.extend((count > 0).then(|| Batch { count, die: Rc::clone(&added) }));
            Ok(Mixture::only(shape))
        })
    }

    /// The same dice, in batches that either meet the test or do not.
    pub(super) fn all_by_test(&mut self, batches: &[Batch<W>], test: &Predicate<i64>) -> Worked<Mixture<W>> {
        let mut mixture = Mixture::only(Vec::new());
        for batch in batches {
            let sorted = self.by_test(batch, test)?;
            mixture = self.refined(mixture, &|_, earlier| {
                let shapes = sorted
                    .shapes
                    .iter()
                    .map(|(weight, shape)| (weight.clone(), [&earlier[..], shape].concat()));
                Ok(Mixture {
                    shapes: shapes.collect(),
                    total: sorted.total.clone(),
                    error_bound: sorted.error_bound,
                })
            })?;
        }
        Ok(mixture)
    }

    /// A batch as so many dice that meet the test and so many that do not.
    fn by_test(&mut self, batch: &Batch<W>, test: &Predicate<i64>) -> Worked<Mixture<W>> {
        let Split { hit: Some(hit), miss: Some(miss) } = self.split(&batch.die, test)? else {
            return Ok(Mixture::only(vec![batch.clone()]));
        };
        let (count, words) = (batch.count, batch.die.total.words() * batch.count as f64);
        self.work.allot(count as f64 + 1.0, words + 16.0, 200.0 + 8.0 * product_cost(words, words))?;
        let dice = [Rc::new(hit.dist), Rc::new(miss.dist)];
        let shapes = (0..).zip(W::splits(count, &hit.weight, &miss.weight)).map(|(met, ways)| {
            let parts = [met, count - met].into_iter().zip(&dice).filter(|(count, _)| *count > 0);
            let batches = parts.map(|(count, die)| Batch { count, die: Rc::clone(die) });
            (ways.times(&W::any_of(count - met, &miss.weight)), batches.collect())
        });
        let error_bound = batch.die.error_bound.rounded(batch.die.len() + 4).times(count);
        Ok(Mixture { shapes: shapes.collect(), total: W::any_of(count, &batch.die.total), error_bound })
    }

    /// Adds `runs` runs of hits to a shape, each ended by a miss, with every face moved by `shift`.
    fn runs(
        &mut self,
        mut shape: Vec<Batch<W>>,
        runs: u64,
        again: &Split<W>,
        total: &W,
        shift: i64,
    ) -> Worked<Mixture<W>> {
        if runs == 0 {
            return Ok(Mixture::only(shape));
        }
        let shifted =
            |portion: &Portion<W>, work: &mut Work| portion.dist.copied(work)?.shifted(shift).map(Rc::new);
        shape.push(Batch {
            count: runs,
            die: shifted(again.miss.as_ref().ok_or_else(inexact)?, &mut self.work)?,
        });
        let Some(hit) = &again.hit else { return Ok(Mixture::only(shape)) };
        let one_more = Portion { weight: hit.weight.clone(), dist: Dist::certain(1) };
        let counts = self.until_miss(&one_more, Dist::certain(0), total)?.repeated(runs, &mut self.work)?;
        self.work.allot((counts.len() * (shape.len() + 4)) as f64, 0.0, 20.0)?;
        let die = shifted(hit, &mut self.work)?;
        let shapes = counts.iter().map(|(count, weight)| {
            let added = (count > 0).then(|| Batch { count: count as u64, die: Rc::clone(&die) });
            (weight.clone(), shape.iter().cloned().chain(added).collect())
        });
        Ok(Mixture { shapes: shapes.collect(), total: counts.total.clone(), error_bound: counts.error_bound })
    }
}
