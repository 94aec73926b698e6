//! A term of dice with its numbers worked out, and what its modifiers do to a single die.

use std::rc::Rc;

use crate::notation::{Bound, Explosion, FaceSet, Faces, Modifier, Predicate, Ration, Selection};
use crate::odds::dist::{Dist, ErrorBound, Portion};
use crate::odds::engine::Engine;
use crate::odds::plan::Operand;
use crate::odds::weight::Weight;
use crate::odds::work::{Worked, inexact};
use crate::resolve::{Binary, how_many};

pub struct DiceTerm<W> {
    pub count: u64,
    /// The die as it lands, which is also what rerolls and explosions roll.
    pub plain: Rc<Dist<W>>,
    pub steps: Vec<Step>,
}

pub enum Step {
    Select(Selection, u64),
    Clamp(Bound, i64),
    Reroll { endless: bool, test: Predicate<i64> },
    Explode { how: Explosion, test: Predicate<i64> },
    Limited(Ration, Predicate<i64>),
    Unique,
}

impl Step {
    fn new(step: Modifier<i64>, faces: &FaceSet, count: u64) -> Worked<Self> {
        Ok(match step {
            Modifier::Select(selection, number) => Self::Select(selection, how_many(number)?),
            Modifier::Clamp(bound, limit) => Self::Clamp(bound, limit),
            Modifier::Reroll { endless, .. } => Self::Reroll { endless, test: step.trigger(faces)? },
            Modifier::Explode { how, .. } => Self::Explode { how, test: step.trigger(faces)? },
            Modifier::Rationed(ration, test) => Self::Limited(ration, test),
            Modifier::Unique => faces.check_unique(count).map(|()| Self::Unique)?,
        })
    }
}

/// A die's faces split by a test. Those that meet it are hits, which reroll or explode, and the rest are
/// misses.
pub struct Split<W> {
    pub hit: Option<Portion<W>>,
    pub miss: Option<Portion<W>>,
}

impl<W: Weight> Split<W> {
    pub fn new(die: &Dist<W>, test: &Predicate<i64>) -> Self {
        Self { hit: die.portion(|face| test.meets(face)), miss: die.portion(|face| !test.meets(face)) }
    }
}

/// What becomes of some of a die's faces. It is `dyn` so that `by_verdict` is not compiled again for each caller.
type Branch<'f, E, W> = dyn Fn(&mut E, Dist<W>) -> Worked<Dist<W>> + 'f;

impl<W: Weight> Engine<'_, W> {
    pub fn dice_term(
        &mut self,
        count: Operand,
        faces: &Faces<Operand>,
        steps: &[Modifier<Operand>],
    ) -> Worked<DiceTerm<W>> {
        let count = how_many(self.operand(count))?;
        self.work.charge(10.0 * faces.runs() as f64)?;
        let faces = FaceSet::new(&faces.try_map(&mut self.reader())?)?;
        let mut worked_out = Vec::with_capacity(steps.len());
        for step in steps {
            let step = step.try_map(&mut self.reader())?;
            self.work.charge(step.trigger_work(faces.ranges().len()).max(100) as f64)?;
            worked_out.push(Step::new(step, &faces, count)?);
        }
        if count == 0 {
            return Ok(DiceTerm { count, plain: Rc::new(Dist::certain(0)), steps: Vec::new() });
        }
        Ok(DiceTerm { count, plain: Rc::new(Dist::die(&faces, &mut self.work)?), steps: worked_out })
    }

    pub fn split(&mut self, die: &Dist<W>, test: &Predicate<i64>) -> Worked<Split<W>> {
        self.work.budget.fits(die.bytes() as f64)?;
        self.work.charge(200.0 + die.len() as f64 * (30.0 + 2.0 * test.numbers().len() as f64))?;
        Ok(Split::new(die, test))
    }

    /// What a die becomes under a step that neither adds dice nor removes any. Compounding has no end, so
    /// only with a `cap` on it can that be exact.
    pub fn changed(
        &mut self,
        die: &Dist<W>,
        plain: &Dist<W>,
        step: &Step,
        cap: Option<i64>,
    ) -> Worked<Dist<W>> {
        match step {
            Step::Clamp(bound, limit) => die.map(&mut self.work, |face| Ok(bound.clamp(face, *limit))),
            Step::Reroll { endless, test } => {
                let stopping = if *endless { self.split(plain, test)?.miss } else { None };
                let again = stopping.as_ref().map_or(plain, |stopping| &stopping.dist);
                self.by_verdict(die, test, &|engine, _| again.copied(&mut engine.work), &|_, miss| Ok(miss))
            }
            Step::Explode { how, test } => self.by_verdict(
                die,
                test,
                &|engine, hit| engine.compounded(&hit, plain, *how, test, cap),
                &|engine, miss| miss.map(&mut engine.work, |face| Ok(cap.map_or(face, |cap| face.min(cap)))),
            ),
            Step::Select(..) | Step::Limited(..) | Step::Unique => die.copied(&mut self.work),
        }
    }

    /// Mixes what becomes of the faces that meet a test with what becomes of the others.
    pub fn by_verdict(
        &mut self,
        die: &Dist<W>,
        test: &Predicate<i64>,
        hit: &Branch<'_, Self, W>,
        miss: &Branch<'_, Self, W>,
    ) -> Worked<Dist<W>> {
        let split = self.split(die, test)?;
        let mut parts = Vec::with_capacity(2);
        if let Some(portion) = split.hit {
            parts.push((portion.weight, hit(self, portion.dist)?));
        }
        if let Some(portion) = split.miss {
            parts.push((portion.weight, miss(self, portion.dist)?));
        }
        Ok(Dist::mix(&parts, &die.total, die.error_bound, &mut self.work)?.reduced())
    }

    /// A die that has exploded, with everything that compounds into it.
    fn compounded(
        &mut self,
        first: &Dist<W>,
        plain: &Dist<W>,
        how: Explosion,
        test: &Predicate<i64>,
        cap: Option<i64>,
    ) -> Worked<Dist<W>> {
        let added = match how.is_endless() {
            true => self.endless_rolls(first, plain, how, test, cap)?,
            false => plain.copied(&mut self.work)?,
        };
        first.plus(&added, &mut self.work)?.map(&mut self.work, |sum| Ok(cap.map_or(sum, |cap| sum.min(cap))))
    }

    /// The total of the rolls that follow an explosion, as far as it matters under the cap.
    fn endless_rolls(
        &mut self,
        first: &Dist<W>,
        plain: &Dist<W>,
        how: Explosion,
        test: &Predicate<i64>,
        cap: Option<i64>,
    ) -> Worked<Dist<W>> {
        let Split { hit, miss: Some(miss) } = self.split(plain, test)? else { return Err(inexact()) };
        let lessened = |Portion { weight, dist }| {
            Worked::Ok(Portion::<W> { weight, dist: dist.shifted(-how.penalty())? })
        };
        let (hit, miss) = (hit.map(lessened).transpose()?, lessened(miss)?);
        Ok(match (hit, cap) {
            (None, _) => miss.dist,
            (Some(hit), Some(cap)) if W::EXACT && hit.dist.lowest() > 0 => {
                // Each round is right for one more explosion, and enough of them are past the cap anyway.
                let enough = Binary::Subtract.apply(cap, first.lowest())?;
                let rounds = enough.saturating_sub(miss.dist.lowest()).max(0) / hit.dist.lowest() + 1;
                let mut added = Dist::certain(enough);
                for _ in 0..rounds {
                    let again = added.plus(&hit.dist, &mut self.work)?;
                    let parts = [(hit.weight.clone(), &again), (miss.weight.clone(), &miss.dist)];
                    let uncapped = Dist::mix(&parts, &plain.total, ErrorBound::default(), &mut self.work)?;
                    added = uncapped.map(&mut self.work, |sum| Ok(sum.min(enough)))?;
                }
                added
            }
            (Some(hit), _) => self.until_miss(&hit, miss.dist, &plain.total)?,
        })
    }

    /// The sum of a run of `hit` rolls, each with a chance of its weight over `total`, and the `miss` that
    /// ends it. The binary digits of the number of hits are independent, so each doubling adds one digit.
    pub fn until_miss(&mut self, hit: &Portion<W>, miss: Dist<W>, total: &W) -> Worked<Dist<W>> {
        if hit.dist.values == [0] {
            return Ok(miss);
        }
        if W::EXACT {
            return Err(inexact());
        }
        let (mut chance, mut run, mut sum) = (hit.weight.clone(), hit.dist.copied(&mut self.work)?, miss);
        let mut error_bound = ErrorBound::default().rounded(run.len());
        loop {
            let parts = [(W::ONE, &Dist::certain(0)), (chance.clone(), &run)];
            let digit =
                Dist::mix(&parts, &W::sum([&W::ONE, &chance]), error_bound, &mut self.work)?.reduced();
            sum = sum.plus(&digit, &mut self.work)?;
            (chance, error_bound) = (chance.times(&chance), error_bound.times(2));
            if chance.share(total) < self.work.precision.tail {
                sum.error_bound.lost += 2.0 * chance.share(total);
                return Ok(sum);
            }
            run = run.plus(&run, &mut self.work)?;
        }
    }
}
