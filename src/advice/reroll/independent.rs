//! Best play where each die adds its own score and so can be played alone, however many there are.

use dashu_base::Gcd;
use dashu_int::{IBig, UBig};

use super::kinds::Kinds;
use super::lattice::{EMPTY, Lattice};
use super::model::{Die, Model};
use super::plain_dice::PlainDice;
use super::rules::Rules;
use super::shape::adds_up;
use super::{BestPlay, Strategy};
use crate::budget::Budget;
use crate::notation::Error;
use crate::odds::{Figure, Outcome};

/// Chances below this are dropped from the distributions, since arithmetic near underflow is very slow.
const NEGLIGIBLE: f64 = 1e-100;

/// Plays each die by itself. The line equals `least + step * (the sum of the dice's scores)`.
pub struct Independent<'a> {
    term: &'a PlainDice<'a>,
    rules: &'a Rules,
    least: i64,
    step: u64,
    /// The model of one die, whose payoff is its score. The worst face scores 0.
    model: Model,
}

impl<'a> Independent<'a> {
    /// None where the dice cannot be played alone, or their scores are too scattered to tabulate.
    pub fn new(
        term: &'a PlainDice<'a>,
        rules: &'a Rules,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Error> {
        // In a single round with known dice, a limit only means taking the largest gains.
        let unhindered = rules.limit == term.count || (rules.roll.is_some() && rules.rounds <= 1);
        if !unhindered || !adds_up(term) {
            return Ok(None);
        }
        let totals = term.payoffs(term.faces.iter().map(|face| vec![face.side; term.count]), budget)?;
        let least = totals.iter().copied().min().unwrap_or(0);
        let gains: Vec<u64> = totals.iter().map(|total| total.abs_diff(least) / term.count as u64).collect();
        let step = gains.iter().copied().filter(|gain| *gain > 0).reduce(Gcd::gcd).unwrap_or(1);
        let width = gains.iter().max().map_or(0.0, |gain| (gain / step) as f64) * term.count as f64;
        match budget.fits(64.0 * width) {
            Err(error) if error.is_limit() => return Ok(None),
            fits => fits?,
        }
        budget.charge_estimate(
            width * (40 + term.count * term.faces.len().min(1 + width as usize / term.count) / 2) as f64,
        )?;
        let model = Model {
            lattice: Lattice::new(1, term.faces.len(), budget)?,
            die: Die::plain(term, &Kinds::each_face(term)),
            payoffs: gains.iter().map(|gain| (gain / step) as i64).collect(),
        };
        Ok(Some(Self { term, rules, least, step, model }))
    }

    /// The line's mean, from that of the sum of the scores.
    fn figure(&self, scores: IBig, whole: UBig) -> Figure {
        Figure::exact(scores * self.step + IBig::from(self.least) * &whole, whole)
    }

    /// The line's mean when every die has this mean score.
    fn figure_of_each(&self, (score, whole): (IBig, UBig)) -> Figure {
        self.figure(score * self.term.count, whole)
    }

    /// The line's outcomes, from the scores that each die can end with.
    fn outcomes<'o>(&self, dice: impl Iterator<Item = &'o Vec<Outcome>>) -> Vec<Outcome> {
        let mut chances = vec![1.0];
        for die in dice {
            let highest = die.last().map_or(0, |outcome| outcome.value as usize);
            let mut sums = vec![0.0; chances.len() + highest];
            for outcome in die.iter().filter(|outcome| outcome.p > NEGLIGIBLE) {
                let shifted = sums[outcome.value as usize..].iter_mut().zip(&chances);
                shifted.for_each(|(sum, chance)| *sum += chance * outcome.p);
            }
            sums.iter_mut().filter(|sum| **sum < NEGLIGIBLE).for_each(|sum| *sum = 0.0);
            chances = sums;
        }
        let outcome = |(score, p): (u64, f64)| Outcome {
            value: self.least.saturating_add_unsigned(score * self.step),
            p,
        };
        (0..).zip(chances).filter(|(_, p)| *p > 0.0).map(outcome).collect()
    }

    fn fresh_play(&self) -> BestPlay {
        let model = &self.model;
        let mut values = model.last_values();
        let before = self.figure_of_each(model.roll_all(&mut values, &model.die));
        let policies = model.play_back(&mut values, self.rules.rounds, 1);
        let all = |die: Vec<Outcome>| self.outcomes(std::iter::repeat_n(&die, self.term.count));
        BestPlay {
            before,
            after: self.figure_of_each(model.roll_all(&mut values, &model.die)),
            outcomes_before: all(model.outcomes(EMPTY, &[])),
            outcomes_after: all(model.outcomes(EMPTY, &policies)),
            reroll: Vec::new(),
        }
    }

    fn play_from(&self, roll: &[i64]) -> BestPlay {
        let model = &self.model;
        let mut values = model.last_values();
        let policies = model.play_back(&mut values, self.rules.rounds.saturating_sub(1), 1);
        let (fresh_mean, whole) = model.roll_all(&mut values, &model.die);

        // A die that is worth less than a fresh one now never gains by waiting for a later round.
        let score = |face: &i64| self.term.place(*face).map_or(0, |place| model.payoffs[place]);
        let mut worst_first = roll.to_vec();
        worst_first.sort_by_key(|face| (score(face), *face));
        let allowed = if self.rules.rounds == 0 { 0 } else { self.rules.limit };
        let poor = |face: &&i64| IBig::from(score(face)) * &whole < fresh_mean;
        let (reroll, keep) = worst_first.split_at(worst_first.iter().take(allowed).take_while(poor).count());

        let total = |faces: &[i64]| faces.iter().map(score).sum::<i64>();
        let certain = |faces| vec![Outcome { value: total(faces), p: 1.0 }];
        let fresh = model.outcomes(EMPTY, &policies);
        let mut ascending = reroll.to_vec();
        ascending.sort_unstable();
        BestPlay {
            before: self.figure(total(roll).into(), UBig::ONE),
            after: self.figure(fresh_mean * reroll.len() + IBig::from(total(keep)) * &whole, whole),
            outcomes_before: self.outcomes([certain(roll)].iter()),
            outcomes_after: self.outcomes(std::iter::repeat_n(&fresh, reroll.len()).chain([&certain(keep)])),
            reroll: ascending,
        }
    }
}

impl Strategy for Independent<'_> {
    fn best_play(&self, budget: &mut Budget) -> Result<BestPlay, Error> {
        let rounds = self.rules.rounds;
        budget
            .charge_estimate((2 * rounds + 3) as f64 * self.model.pass_work(&self.model.die, rounds + 1))?;
        Ok(self.rules.roll.as_ref().map_or_else(|| self.fresh_play(), |roll| self.play_from(roll)))
    }

    fn thresholds(&self, budget: &mut Budget) -> Result<Vec<Figure>, Error> {
        let (term, rounds) = (self.term, self.rules.rounds);
        budget.charge_estimate(((term.faces.len() + 1) * (rounds + 2) * (300 + 4 * rounds)) as f64)?;
        let mut rerolled = Scores::default();
        let faces = || term.faces.iter().zip(&self.model.payoffs);
        let all: i128 = faces().map(|(face, score)| i128::from(face.weight) * i128::from(*score)).sum();
        let figure = |rerolled: &Scores| {
            // With one more round, the faces that stay pay their scores and the others pay what went before.
            let (mut mean, mut whole) = (IBig::from(all), UBig::from(term.sides));
            for _ in 0..rounds {
                mean = IBig::from(all - rerolled.total) * &whole + mean * rerolled.sides;
                whole *= term.sides;
            }
            self.figure_of_each((mean, whole))
        };
        let mut figures = vec![figure(&rerolled)];
        for (face, score) in faces() {
            rerolled.sides += face.weight;
            rerolled.total += i128::from(face.weight) * i128::from(*score);
            figures.push(figure(&rerolled));
        }
        Ok(figures)
    }
}

/// Some sides of a die, and the sum of their scores.
#[derive(Default)]
struct Scores {
    sides: u64,
    total: i128,
}
