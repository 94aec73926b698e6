//! Rerolls and explosions that are limited to a number for the whole term.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::Batch;
use super::graph::Mixture;
use crate::notation::{Predicate, Ration};
use crate::odds::cost::product_cost;
use crate::odds::dist::{Dist, ErrorBound, Portion};
use crate::odds::engine::Engine;
use crate::odds::weight::Weight;
use crate::odds::work::Worked;

/// How many of the new dice meet the test, and how many do not.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Rolled {
    hit: u64,
    miss: u64,
}

/// The faces of the plain die that meet the test, or those that do not.
struct Faces<W> {
    weight: W,
    die: Rc<Dist<W>>,
}

impl<W: Weight> Faces<W> {
    fn new(portion: Portion<W>) -> Self {
        Self { weight: portion.weight, die: Rc::new(portion.dist) }
    }
}

impl<W: Weight> Engine<'_, W> {
    /// A limited reroll comes before any other step, so the dice that it does not get to are plain dice that
    /// met the test.
    pub(super) fn limited(
        &mut self,
        batches: &[Batch<W>],
        plain: &Dist<W>,
        ration: Ration,
        test: &Predicate<i64>,
    ) -> Worked<Mixture<W>> {
        let split = self.split(plain, test)?;
        let by_verdict = [split.hit, split.miss].map(|portion| portion.map(Faces::new));
        let error_bound =
            ErrorBound { lost: 0.0, ..plain.error_bound }.rounded(plain.len() + 4).times(ration.most.into());
        let sorted = self.all_by_test(batches, test)?;
        self.refined(sorted, &|engine, mut shape| {
            let is_hit = |batch: &Batch<W>| test.meets(batch.die.lowest());
            let waiting = shape.iter().filter(|batch| is_hit(batch)).map(|batch| batch.count).sum();
            shape.retain(|batch| !(ration.rerolls && is_hit(batch)));
            let (ways, total) = engine.limited_rolls(waiting, ration, &by_verdict, &plain.total)?;
            engine.work.allot((ways.len() * (shape.len() + 6)) as f64, 0.0, 20.0)?;
            let shapes = ways.into_iter().map(|(Rolled { hit, miss }, weight)| {
                let counts = [if ration.rerolls { waiting - miss } else { hit }, miss];
                let added = counts.into_iter().zip(&by_verdict).filter(|(count, _)| *count > 0);
                let added = added
                    .filter_map(|(count, faces)| Some(Batch { count, die: Rc::clone(&faces.as_ref()?.die) }));
                (weight, shape.iter().cloned().chain(added).collect())
            });
            Ok(Mixture { shapes: shapes.collect(), total, error_bound })
        })
    }

    /// The weight of each way for the new dice to fall, where `waiting` dice met the test, and their total.
    fn limited_rolls(
        &mut self,
        waiting: u64,
        ration: Ration,
        by_verdict: &[Option<Faces<W>>; 2],
        sides: &W,
    ) -> Worked<(BTreeMap<Rolled, W>, W)> {
        let (mut ways, mut total) = (BTreeMap::new(), W::ONE);
        ways.insert(Rolled::default(), W::ONE);
        let is_over = |rolled: Rolled| rolled.miss + if ration.chains { 0 } else { rolled.hit } == waiting;
        for _ in 0..ration.most {
            if ways.keys().all(|rolled| is_over(*rolled)) {
                break;
            }
            let each = 150.0 + 3.0 * product_cost(total.words(), sides.words());
            self.work.allot(2.0 * ways.len() as f64, total.words() + 4.0, each)?;
            let mut next = BTreeMap::new();
            let mut add = |rolled, weight: W| next.entry(rolled).or_insert(W::ZERO).add(&weight);
            for (rolled @ Rolled { hit, miss }, weight) in ways {
                if is_over(rolled) {
                    add(rolled, weight.times(sides));
                    continue;
                }
                for (after, faces) in [Rolled { hit: hit + 1, miss }, Rolled { hit, miss: miss + 1 }]
                    .into_iter()
                    .zip(by_verdict)
                {
                    faces.iter().for_each(|faces| add(after, weight.times(&faces.weight)));
                }
            }
            (ways, total) = (next, total.times(sides));
        }
        Ok((ways, total))
    }
}
