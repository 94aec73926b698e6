//! A sum over independent dice. It finds what one die contributes, with any dice that its explosions add, and
//! raises that to a power.

use super::dice_term::{DiceTerm, Split, Step};
use crate::notation::{Explosion, Predicate};
use crate::odds::dist::{Dist, Portion};
use crate::odds::engine::Engine;
use crate::odds::weight::Weight;
use crate::odds::work::{Worked, inexact};
use crate::resolve::{Binary, Question};

/// What a die with an endless explosion contributes, in finite parts.
pub struct EndlessDie<W> {
    /// The first roll, with weights over `first_total`.
    pub first: Split<W>,
    pub first_total: W,
    /// Each roll that an explosion adds, with weights over `again_total`.
    pub again: Split<W>,
    pub again_total: W,
}

/// A factor, and the additive question whose answer it multiplies.
type Score = (i64, Question<i64>);

/// The plain die and the questions, which stay the same down the recursion.
struct Scoring<'a, W> {
    plain: &'a Dist<W>,
    scores: &'a [Score],
}

impl<W> Scoring<'_, W> {
    fn score(&self, face: i64) -> Worked<i64> {
        self.scores.iter().try_fold(0, |sum, (factor, question)| {
            Binary::Add.apply(sum, Binary::Multiply.apply(*factor, question.score(face))?)
        })
    }

    fn settled_from(&self) -> Option<i64> {
        self.scores.iter().try_fold(0, |from: i64, (_, question)| Some(from.max(settled_from(question)?)))
    }
}

impl<W: Weight> Engine<'_, W> {
    pub fn contributed(&mut self, dice_term: DiceTerm<W>, question: Question<i64>) -> Worked<Dist<W>> {
        if dice_term.steps.is_empty() && question == Question::Sum {
            return match dice_term.count {
                1 => Dist::owned(dice_term.plain, &mut self.work),
                count => dice_term.plain.repeated(count, &mut self.work),
            };
        }
        let each = self.contribution(
            &dice_term.plain,
            &dice_term.steps,
            &Scoring { plain: &dice_term.plain, scores: &[(1, question)] },
        )?;
        each.repeated(dice_term.count, &mut self.work)
    }

    /// The parts of a die whose first explosion is endless, if that is what it is.
    pub fn endless_die(
        &mut self,
        dice_term: &DiceTerm<W>,
        scores: &[Score],
    ) -> Worked<Option<EndlessDie<W>>> {
        let scoring = &Scoring { plain: &dice_term.plain, scores };
        let mut die = dice_term.plain.copied(&mut self.work)?;
        for (place, step) in dice_term.steps.iter().enumerate() {
            let rest = &dice_term.steps[place + 1..];
            match step {
                Step::Explode { how, test } if how.is_endless() && adds_apart(*how, rest, scores) => {
                    return self.parts(&die, *how, test, rest, scoring).map(Some);
                }
                Step::Explode { how, .. } if *how != Explosion::CompoundOnce => return Ok(None),
                _ => die = self.changed(&die, &dice_term.plain, step, None)?,
            }
        }
        Ok(None)
    }

    fn contribution(&mut self, die: &Dist<W>, steps: &[Step], scoring: &Scoring<'_, W>) -> Worked<Dist<W>> {
        self.deeper(3, |engine| engine.after_steps(die, steps, scoring))
    }

    fn after_steps(&mut self, die: &Dist<W>, steps: &[Step], scoring: &Scoring<'_, W>) -> Worked<Dist<W>> {
        let Some((step, rest)) = steps.split_first() else {
            let each: u64 = scoring.scores.iter().map(|(_, question)| 4 + question.work()).sum();
            self.work.charge(die.len() as f64 * each as f64)?;
            return die.map(&mut self.work, |face| scoring.score(face));
        };
        match step {
            Step::Explode { how: how @ (Explosion::Once | Explosion::Implode), test } => self.by_verdict(
                die,
                test,
                &|engine, hit| {
                    let added = match how {
                        Explosion::Implode => {
                            let negative = scoring.plain.copied(&mut engine.work)?.negated()?;
                            engine.contribution(&negative, rest, scoring)?
                        }
                        _ => engine.contribution(scoring.plain, rest, scoring)?,
                    };
                    engine.contribution(&hit, rest, scoring)?.plus(&added, &mut engine.work)
                },
                &|engine, miss| engine.contribution(&miss, rest, scoring),
            ),
            Step::Explode { how, test } if how.is_endless() && adds_apart(*how, rest, scoring.scores) => {
                let EndlessDie { first, first_total, again, again_total } =
                    self.parts(die, *how, test, rest, scoring)?;
                let mut parts = Vec::from_iter(first.miss.map(|miss| (miss.weight, miss.dist)));
                if let Some(hit) = first.hit {
                    let stopping = again.miss.ok_or_else(inexact)?.dist;
                    let added = match again.hit {
                        Some(hit) => self.until_miss(&hit, stopping, &again_total)?,
                        None => stopping,
                    };
                    parts.push((hit.weight, hit.dist.plus(&added, &mut self.work)?));
                }
                Dist::mix(&parts, &first_total, die.error_bound, &mut self.work)
            }
            _ => {
                let cap = scoring.settled_from().filter(|_| rest.is_empty());
                let changed = self.changed(die, scoring.plain, step, cap)?;
                self.contribution(&changed, rest, scoring)
            }
        }
    }

    fn parts(
        &mut self,
        die: &Dist<W>,
        how: Explosion,
        test: &Predicate<i64>,
        rest: &[Step],
        scoring: &Scoring<'_, W>,
    ) -> Worked<EndlessDie<W>> {
        let mut scored = |die: &Dist<W>, shift: i64| {
            let split = self.split(die, test)?;
            let mut score = |portion: Portion<W>| {
                let dist = self.contribution(&portion.dist.shifted(shift)?, rest, scoring)?;
                Ok(Portion { weight: portion.weight, dist })
            };
            let hit = split.hit.map(&mut score).transpose()?;
            Worked::Ok(Split { hit, miss: split.miss.map(&mut score).transpose()? })
        };
        let (first, again) = (scored(die, 0)?, scored(scoring.plain, -how.penalty())?);
        Ok(EndlessDie {
            first,
            first_total: die.total.clone(),
            again,
            again_total: scoring.plain.total.clone(),
        })
    }
}

/// Whether an explosion's rolls each make a contribution of their own. Compounded rolls do so only to a total.
fn adds_apart(how: Explosion, rest: &[Step], scores: &[Score]) -> bool {
    !how.compounds() || (rest.is_empty() && scores.iter().all(|(_, question)| *question == Question::Sum))
}

/// A value at and above which all dice score the same.
pub fn settled_from(question: &Question<i64>) -> Option<i64> {
    match question {
        Question::Size => Some(0),
        Question::Count(count) => {
            count.tests().try_fold(0, |from: i64, test| Some(from.max(test.settles_above()?.checked_add(1)?)))
        }
        _ => None,
    }
}
