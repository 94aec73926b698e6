//! What each roll is worth when no reroll is left. Rolls with the same sums and counts are worked out once.

use std::collections::{BTreeMap, HashMap};

use dashu_base::Gcd;
use dashu_int::{IBig, UBig};

use super::goal::{Goal, Held, Worth};
use super::grid::Grid;
use super::kinds::Kinds;
use super::lattice::{Lattice, Set};
use super::term::Term;
use super::uses::Uses;
use crate::budget::Budget;
use crate::notation::Error;
use crate::odds::Outcome;

/// Rolls gathered into classes that no goal of the line tells apart.
pub struct Classes<'g> {
    terms: Vec<TermClasses<'g>>,
    /// In the order of the grid's rolls.
    of_roll: Vec<u32>,
}

struct TermClasses<'g> {
    lattice: &'g Lattice,
    /// A face of each kind.
    faces: Vec<i64>,
    /// A roll of each class.
    examples: Vec<Set>,
}

impl<'g> Classes<'g> {
    pub fn new(
        grid: &'g Grid,
        terms: &[Term],
        uses: &[Uses],
        kinds: &[Kinds],
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        let (mut classes, mut stride) = (Self { terms: Vec::new(), of_roll: vec![0] }, 1);
        for (place, lattice) in grid.lattices.iter().enumerate() {
            let mut own =
                TermClasses { lattice, faces: kinds[place].faces(&terms[place]), examples: Vec::new() };
            let digits = own.sort(&uses[place], budget)?;
            let earlier = &classes.of_roll;
            classes.of_roll = digits
                .iter()
                .flat_map(|digit| earlier.iter().map(move |rest| digit * stride + rest))
                .collect();
            stride *= own.examples.len() as u32;
            classes.terms.push(own);
        }
        Ok(classes)
    }

    /// The dice of one roll of each class.
    fn examples(&self) -> impl ExactSizeIterator<Item = Vec<Held>> {
        (0..self.terms.iter().map(|term| term.examples.len()).product()).map(|mut class: usize| {
            let held = |term: &TermClasses| {
                let set = term.examples[class % term.examples.len()];
                class /= term.examples.len();
                Held { shown: term.lattice.members(set).map(|kind| term.faces[kind]).collect(), fresh: 0 }
            };
            self.terms.iter().map(held).collect()
        })
    }
}

impl TermClasses<'_> {
    /// Finds the classes, and returns that of each of the term's rolls.
    fn sort(&mut self, uses: &Uses, budget: &mut Budget) -> Result<Vec<u32>, Error> {
        let rolls = self.lattice.rolls();
        if uses.needs_faces || uses.is_ranked {
            self.examples = rolls.collect();
            return Ok((0..self.examples.len() as u32).collect());
        }
        // Splitting by one total at a time keeps memory small, however many there are.
        let mut digits = vec![0; rolls.len()];
        for total in &uses.totals {
            let scoring = self.faces.len() as u64 * (5 + total.work());
            budget.charge(scoring + (rolls.len() * (40 + 3 * self.lattice.dice())) as u64)?;
            let scores: Vec<i128> = self.faces.iter().map(|face| total.score(*face).into()).collect();
            let mut numbers = HashMap::new();
            for (roll, digit) in rolls.clone().zip(&mut digits) {
                let sum: i128 = self.lattice.members(roll).map(|kind| scores[kind]).sum();
                let fresh = numbers.len() as u32;
                *digit = *numbers.entry((*digit, sum)).or_insert(fresh);
            }
        }
        for (roll, digit) in rolls.zip(&digits) {
            if *digit as usize == self.examples.len() {
                self.examples.push(roll);
            }
        }
        Ok(digits)
    }
}

pub struct Payoffs {
    /// In the order of the grid's rolls.
    class_of_roll: Vec<u32>,
    of_class: ClassPayoffs,
}

enum ClassPayoffs {
    Certain(Vec<i64>),
    /// Over one denominator.
    Averaged(Vec<Worth>),
}

impl Payoffs {
    pub fn new(goal: &Goal, classes: &Classes, budget: &mut Budget) -> Result<Self, Error> {
        let of_class = if goal.is_settled() {
            ClassPayoffs::Certain(goal.values(classes.examples(), budget)?)
        } else {
            let mut worths = goal.averages(classes.examples(), budget)?;
            share_denominator(&mut worths, budget)?;
            ClassPayoffs::Averaged(worths)
        };
        Ok(Self { class_of_roll: classes.of_roll.clone(), of_class })
    }

    /// From a value for each roll.
    pub fn certain(values: Vec<i64>) -> Self {
        Self { class_of_roll: (0..values.len() as u32).collect(), of_class: ClassPayoffs::Certain(values) }
    }

    /// The numerator of each roll's worth.
    pub fn parts(&self) -> impl Iterator<Item = IBig> {
        self.class_of_roll.iter().map(|class| match &self.of_class {
            ClassPayoffs::Certain(values) => values[*class as usize].into(),
            ClassPayoffs::Averaged(worths) => worths[*class as usize].part.clone(),
        })
    }

    pub fn whole(&self) -> UBig {
        match &self.of_class {
            ClassPayoffs::Certain(_) => UBig::ONE,
            ClassPayoffs::Averaged(worths) => worths[0].whole.clone(),
        }
    }

    /// The line's outcomes, from the chance of each roll.
    pub fn outcomes(&self, rolls: impl Iterator<Item = f64>) -> Vec<Outcome> {
        let mut classes = vec![0.0; self.class_of_roll.len()];
        self.class_of_roll.iter().zip(rolls).for_each(|(class, chance)| classes[*class as usize] += chance);
        let mut outcomes = BTreeMap::new();
        let mut add = |value, chance| *outcomes.entry(value).or_insert(0.0) += chance;
        for (class, chance) in classes.into_iter().enumerate().filter(|(_, chance)| *chance > 0.0) {
            match &self.of_class {
                ClassPayoffs::Certain(values) => add(values[class], chance),
                ClassPayoffs::Averaged(worths) => {
                    worths[class].outcomes.iter().for_each(|outcome| add(outcome.value, chance * outcome.p));
                }
            }
        }
        outcomes.into_iter().map(|(value, p)| Outcome { value, p }).collect()
    }
}

fn share_denominator(worths: &mut [Worth], budget: &mut Budget) -> Result<(), Error> {
    let mut common = UBig::ONE;
    for worth in worths.iter() {
        let words = (common.as_words().len() + worth.whole.as_words().len()) as u64;
        // The outcomes are gone through again for each distribution.
        budget.charge(200 + 30 * words * words + 100 * worth.outcomes.len() as u64)?;
        common *= &worth.whole / (&common).gcd(&worth.whole);
    }
    let words = common.as_words().len();
    budget.charge_estimate(worths.len() as f64 * (50 + 4 * words * words) as f64)?;
    let outcomes: usize = worths.iter().map(|worth| size_of_val(&worth.outcomes[..])).sum();
    budget.hold((outcomes + worths.len() * (size_of::<Worth>() + 16 * words)) as u64)?;
    for worth in worths {
        worth.part *= &common / &worth.whole;
        worth.whole = common.clone();
    }
    Ok(())
}
