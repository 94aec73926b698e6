//! Best play where the dice must be weighed together: any line, with any limit.

use dashu_int::{IBig, UBig};

use super::kinds::Kinds;
use super::lattice::{EMPTY, Set};
use super::model::{Die, Model, Values};
use super::plain_dice::PlainDice;
use super::rules::Rules;
use super::{BestPlay, Strategy};
use crate::budget::{Budget, too_much};
use crate::notation::Error;
use crate::odds::Figure;

pub struct Joint<'a> {
    term: &'a PlainDice<'a>,
    rules: &'a Rules,
    kinds: Kinds,
    model: Model,
}

/// A part of the roll to keep, and the faces that it leaves to reroll, ascending.
struct Decision {
    kept: Set,
    reroll: Vec<i64>,
}

impl<'a> Joint<'a> {
    pub fn new(term: &'a PlainDice<'a>, rules: &'a Rules, budget: &mut Budget) -> Result<Self, Error> {
        let kinds = Kinds::new(term, budget)?;
        let model = Model::new(term, &kinds, budget)?;
        Ok(Self { term, rules, kinds, model })
    }

    fn kind_of(&self, face: i64) -> usize {
        self.term.place(face).map_or(0, |place| self.kinds.of_face[place])
    }

    /// The most dice that are rolled in one play, rerolls included. It bounds the size of denominators.
    fn dice_rolled(&self) -> usize {
        self.term.count + self.rules.limit * self.rules.rounds
    }

    fn mean(&self, model: &Model, values: &mut Values, die: &Die) -> Figure {
        let (part, whole) = model.roll_all(values, die);
        self.term.figure(part, whole)
    }

    /// The best choice for the faces that were rolled. A policy is not enough: among equal choices the lowest
    /// faces should be rerolled, and a policy knows only kinds, which are not in the order of faces.
    fn decide(&self, roll: &[i64], values: &Values, budget: &mut Budget) -> Result<Decision, Error> {
        let mut roll = roll.to_vec();
        roll.sort_by_key(|face| (self.kind_of(*face), *face));
        let groups: Vec<&[i64]> = roll.chunk_by(|a, b| self.kind_of(*a) == self.kind_of(*b)).collect();
        let parts: f64 = groups.iter().map(|group| (group.len().min(self.rules.limit) + 1) as f64).product();
        budget.charge_estimate(parts * (40 + 8 * roll.len()) as f64)?;

        let lattice = &self.model.lattice;
        let kinds: Vec<usize> = groups.iter().map(|group| self.kind_of(group[0])).collect();
        let mut best =
            Decision { kept: lattice.find(roll.iter().map(|face| self.kind_of(*face))), reroll: Vec::new() };
        // How many of each group to reroll, turned like an odometer.
        let mut taken = vec![0; groups.len()];
        while let Some(wheel) =
            (0..groups.len()).find(|wheel| taken[*wheel] < groups[*wheel].len().min(self.rules.limit))
        {
            taken[..wheel].fill(0);
            taken[wheel] += 1;
            if taken.iter().sum::<usize>() > self.rules.limit {
                continue;
            }
            let staying =
                |group: usize| std::iter::repeat_n(kinds[group], groups[group].len() - taken[group]);
            let kept = lattice.find((0..groups.len()).flat_map(staying));
            let mut reroll: Vec<i64> =
                groups.iter().zip(&taken).flat_map(|(group, taken)| &group[..*taken]).copied().collect();
            reroll.sort_unstable();
            let simpler = || (best.reroll.len(), &best.reroll).cmp(&(reroll.len(), &reroll));
            if values.of[kept].cmp(&values.of[best.kept]).then_with(simpler).is_gt() {
                best = Decision { kept, reroll };
            }
        }
        Ok(best)
    }

    /// With a limit, which dice are rerolled depends on the others, so the rule is played out round by round.
    fn limited_threshold(&self, low: usize, budget: &mut Budget) -> Result<Figure, Error> {
        budget.charge(100 * self.term.faces.len() as u64)?;
        let kinds = self.kinds.split(low);
        let finer = (kinds != self.kinds).then(|| Model::new(self.term, &kinds, budget)).transpose()?;
        let model = finer.as_ref().unwrap_or(&self.model);
        model.fits(self.dice_rolled(), 1, budget)?;
        let passes = (self.rules.rounds + 1) as f64 * model.pass_work(&model.die, self.dice_rolled());
        budget.charge_estimate(passes + (5 * self.term.count * model.payoffs.len()) as f64)?;

        let low_kinds = kinds.of_face[..low].last().map_or(0, |kind| kind + 1);
        let policy = model.threshold_policy(low_kinds, self.rules.limit);
        let mut values = model.last_values();
        for _ in 0..self.rules.rounds {
            model.value_parts(&mut values, self.rules.limit);
            model.follow(&mut values, &policy);
        }
        Ok(self.mean(model, &mut values, &model.die))
    }
}

impl Strategy for Joint<'_> {
    fn best_play(&self, budget: &mut Budget) -> Result<BestPlay, Error> {
        let (model, Rules { roll, limit, rounds }) = (&self.model, self.rules);
        model.fits(self.dice_rolled(), *rounds, budget)?;
        budget.charge_estimate((2 * rounds + 3) as f64 * model.pass_work(&model.die, self.dice_rolled()))?;

        let mut values = model.last_values();
        let Some(roll) = roll else {
            let before = self.mean(model, &mut values, &model.die);
            let policies = model.play_back(&mut values, *rounds, *limit);
            return Ok(BestPlay {
                before,
                after: self.mean(model, &mut values, &model.die),
                outcomes_before: model.outcomes(EMPTY, &[]),
                outcomes_after: model.outcomes(EMPTY, &policies),
                reroll: Vec::new(),
            });
        };
        let held = model.lattice.find(roll.iter().map(|face| self.kind_of(*face)));
        let payoff: IBig = values.of[held].clone();
        let policies = model.play_back(&mut values, rounds.saturating_sub(1), *limit);
        let mut decision = Decision { kept: held, reroll: Vec::new() };
        if *rounds > 0 {
            model.value_parts(&mut values, *limit);
            decision = self.decide(roll, &values, budget)?;
        }
        Ok(BestPlay {
            before: self.term.figure(payoff, UBig::ONE),
            after: self.term.figure(values.of[decision.kept].clone(), values.whole),
            outcomes_before: model.outcomes(held, &[]),
            outcomes_after: model.outcomes(decision.kept, &policies),
            reroll: decision.reroll,
        })
    }

    fn thresholds(&self, budget: &mut Budget) -> Result<Vec<Figure>, Error> {
        let lows = 0..=self.term.faces.len();
        if self.rules.limit < self.term.count {
            // Each face costs at least this much, so a hopeless case need not be started.
            let least =
                self.model.pass_work(&self.model.die, self.dice_rolled()) * (self.rules.rounds + 1) as f64;
            if least * self.term.faces.len() as f64 > budget.left() as f64 {
                return Err(too_much());
            }
            return lows.map(|low| self.limited_threshold(low, budget)).collect();
        }
        // With no limit each die follows the rule alone, so the rule only changes the die.
        let die = |low| Die::rerolling(self.term, &self.kinds, low, self.rules.rounds);
        let making = Die::rerolling_work(self.term, self.rules.rounds);
        let each = making + self.model.pass_work(&die(1), self.term.count);
        budget.charge_estimate(each * (self.term.faces.len() + 1) as f64)?;
        let mut values = self.model.last_values();
        Ok(lows.map(|low| self.mean(&self.model, &mut values, &die(low))).collect())
    }
}
