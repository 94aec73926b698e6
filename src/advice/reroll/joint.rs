//! Best play where the dice must be weighed together: any line, with any limit.

use dashu_int::IBig;

use super::choices::Choices;
use super::grid::{Grid, Part, Shape};
use super::kinds::Kinds;
use super::model::{Chances, Freedom, Model, Values};
use super::payoffs::{Classes, Payoffs};
use super::puzzle::Puzzle;
use super::rules::{Rules, Shown};
use super::{BestPlay, Strategy};
use crate::budget::{Budget, too_much};
use crate::notation::Error;
use crate::odds::Figure;

pub struct Joint<'p> {
    puzzle: &'p Puzzle<'p>,
    model: Model,
    freedom: Freedom,
}

fn shapes(puzzle: &Puzzle, kinds: &[Kinds]) -> Vec<Shape> {
    puzzle
        .hand
        .terms
        .iter()
        .zip(kinds)
        .map(|(term, kinds)| Shape { dice: term.count, kinds: kinds.len })
        .collect()
}

impl<'p> Joint<'p> {
    /// For one round.
    pub fn likely_work(puzzle: &Puzzle) -> f64 {
        let size = Grid::size(&shapes(puzzle, &puzzle.kinds));
        let payoff = if puzzle.goal.is_settled() { 600.0 } else { puzzle.goal.average_work() };
        80.0 * (size.links + size.sets) + payoff * size.rolls
    }

    pub fn new(puzzle: &'p Puzzle<'p>, budget: &mut Budget) -> Result<Self, Error> {
        Self::with_kinds(puzzle, &puzzle.kinds, budget)
    }

    fn with_kinds(puzzle: &'p Puzzle<'p>, kinds: &[Kinds], budget: &mut Budget) -> Result<Self, Error> {
        let (terms, shapes) = (&puzzle.hand.terms, shapes(puzzle, kinds));
        let size = Grid::size(&shapes);
        budget.fits(Grid::bytes(&shapes) + size.sets * size_of::<IBig>() as f64 + 16.0 * size.rolls)?;
        let listing =
            if puzzle.rules.is_all_or_none { 20 * puzzle.hand.dice() * puzzle.rules.rounds } else { 0 };
        budget.charge_estimate(size.rolls * (20 + listing) as f64)?;
        let grid = Grid::new(&shapes, budget)?;
        let classes = Classes::new(&grid, terms, &puzzle.uses, kinds, budget)?;
        let payoffs = Payoffs::new(&puzzle.goal, &classes, budget)?;
        let barring = puzzle.barring.as_ref().map(|goal| Payoffs::new(goal, &classes, budget)).transpose()?;
        let may_reroll = |(term, kinds): (&super::Term, &Kinds)| {
            kinds.faces(term).into_iter().map(|face| term.may_reroll(face)).collect()
        };
        let freedom = Freedom {
            limit: puzzle.rules.limit,
            kinds: terms.iter().zip(kinds).map(may_reroll).collect(),
            is_all_or_none: puzzle.rules.is_all_or_none,
            barred: barring.iter().flat_map(Payoffs::parts).map(|barred| !barred.is_zero()).collect(),
        };
        Ok(Self { puzzle, model: Model { grid, chances: Chances::plain(terms, kinds), payoffs }, freedom })
    }

    fn find(&self, dice: impl Iterator<Item = Shown>) -> Part {
        self.model.grid.find(dice.map(|die| (die.term, self.puzzle.kind_of(die).unwrap_or(0))))
    }

    /// What there is before the first roll: nothing, but for the place of a die that a reroll would add.
    fn start(&self) -> Part {
        self.find(Shown::absent(self.puzzle.hand))
    }

    /// The most dice that are rolled in one play, rerolls included. It bounds the size of denominators.
    fn dice_rolled(&self) -> usize {
        self.model.grid.dice() + self.puzzle.rules.limit * self.puzzle.rules.rounds
    }

    fn mean(&self, values: &mut Values, chances: &Chances) -> Figure {
        let (part, whole) = self.model.roll_all(self.start(), values, chances);
        self.puzzle.hand.aim.figure(part, whole)
    }

    fn fresh_play(&self) -> BestPlay {
        let (model, mut values) = (&self.model, self.model.last_values());
        let before = self.mean(&mut values, &model.chances);
        let policies = model.play_back(&mut values, self.puzzle.rules.rounds, &self.freedom);
        BestPlay {
            before,
            after: self.mean(&mut values, &model.chances),
            outcomes_before: model.outcomes(self.start(), &[]),
            outcomes_after: model.outcomes(self.start(), &policies),
            reroll: Vec::new(),
        }
    }

    fn play_from(&self, roll: &[Shown], budget: &mut Budget) -> Result<BestPlay, Error> {
        let (model, puzzle, mut values) = (&self.model, self.puzzle, self.model.last_values());
        let held = self.find(roll.iter().copied());
        let before = puzzle.hand.aim.figure(values.of[held].clone(), values.whole.clone());
        let may_reroll = puzzle.rules.rounds > 0 && !puzzle.is_barred(roll, budget)?;
        let later_rounds = if may_reroll { puzzle.rules.rounds - 1 } else { 0 };
        let policies = model.play_back(&mut values, later_rounds, &self.freedom);
        model.value_parts(&mut values, self.freedom.limit);

        // A policy is not enough: among equal choices the lowest faces should be rerolled, and a policy knows only
        // kinds, which are not in the order of faces.
        let choices = Choices::new(puzzle, roll, may_reroll);
        let mut all = choices.all(budget)?;
        budget.charge_estimate(all.len() as f64 * (40 * roll.len()) as f64)?;
        let keeping = |rerolled: &Vec<usize>| {
            self.find(
                (0..roll.len())
                    .filter(|place| rerolled.binary_search(place).is_err())
                    .map(|place| roll[place]),
            )
        };
        let kept: Vec<Part> = all.iter().map(keeping).collect();
        let best = choices.best(&all, |one, other| values.of[kept[one]].cmp(&values.of[kept[other]]));
        Ok(BestPlay {
            before,
            after: puzzle.hand.aim.figure(values.of[kept[best]].clone(), values.whole),
            outcomes_before: model.outcomes(held, &[]),
            outcomes_after: model.outcomes(kept[best], &policies),
            reroll: all.swap_remove(best),
        })
    }

    /// With a limit, which dice are rerolled depends on the others, so the rule is played out round by round.
    fn limited_threshold(&self, low: usize, budget: &mut Budget) -> Result<Figure, Error> {
        let (puzzle, Rules { limit, rounds, .. }) = (self.puzzle, self.puzzle.rules);
        let term = &puzzle.hand.terms[0];
        budget.charge(100 * term.faces.len() as u64)?;
        let kinds = [puzzle.kinds[0].split(low)];
        let finer = (puzzle.kinds != kinds).then(|| Self::with_kinds(puzzle, &kinds, budget)).transpose()?;
        let joint = finer.as_ref().unwrap_or(self);
        let model = &joint.model;
        model.fits(self.dice_rolled(), 1, budget)?;
        let passes = (rounds + 1) as f64 * model.pass_work(&model.chances, self.dice_rolled());
        budget.charge_estimate(passes + (8 * term.count * model.grid.rolls.len()) as f64)?;

        let low_kinds = kinds[0].of_face[..low].last().map_or(0, |kind| kind + 1);
        let policy = model.threshold_policy(low_kinds, *limit);
        let mut values = model.last_values();
        for _ in 0..*rounds {
            model.value_parts(&mut values, *limit);
            model.follow(&mut values, &policy);
        }
        Ok(joint.mean(&mut values, &model.chances))
    }
}

impl Strategy for Joint<'_> {
    fn best_play(&self, budget: &mut Budget) -> Result<BestPlay, Error> {
        let (model, Rules { roll, rounds, .. }) = (&self.model, self.puzzle.rules);
        model.fits(self.dice_rolled(), *rounds, budget)?;
        budget
            .charge_estimate((2 * rounds + 3) as f64 * model.pass_work(&model.chances, self.dice_rolled()))?;
        roll.as_ref().map_or_else(|| Ok(self.fresh_play()), |roll| self.play_from(roll, budget))
    }

    fn thresholds(&self, budget: &mut Budget) -> Result<Vec<Figure>, Error> {
        let (model, rules) = (&self.model, self.puzzle.rules);
        let (term, kinds) = (&self.puzzle.hand.terms[0], &self.puzzle.kinds[0]);
        let lows = 0..=term.faces.len();
        if rules.limit < term.count {
            // Each face costs at least this much, so a hopeless case need not be started.
            let least = model.pass_work(&model.chances, self.dice_rolled()) * (rules.rounds + 1) as f64;
            if least * term.faces.len() as f64 > budget.left() as f64 {
                return Err(too_much());
            }
            return lows.map(|low| self.limited_threshold(low, budget)).collect();
        }
        // With no limit each die follows the rule alone, so the rule only changes the die.
        let chances = |low| Chances::rerolling(term, kinds, low, rules.rounds);
        let each = Chances::rerolling_work(term, rules.rounds) + model.pass_work(&chances(1), term.count);
        budget.charge_estimate(each * (term.faces.len() + 1) as f64)?;
        let mut values = model.last_values();
        Ok(lows.map(|low| self.mean(&mut values, &chances(low))).collect())
    }
}
