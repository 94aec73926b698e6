//! Dynamic programming over multisets of dice.
//!
//! A roll is a set with all the dice, and a part is a subset of it to keep. A part is worth the average, over
//! the faces of one more die, of that part with that die. A roll is worth as much as its best part. Each
//! takes one pass over the lattice, so no round lists the ways that rerolled dice can fall.

use std::collections::BTreeMap;

use dashu_base::{EstimatedLog2, Gcd};
use dashu_int::{IBig, UBig};

use super::kinds::Kinds;
use super::lattice::{EMPTY, Lattice, Set, Size};
use super::plain_dice::PlainDice;
use crate::budget::Budget;
use crate::notation::Error;
use crate::odds::Outcome;

/// The chance of each kind, over one denominator.
pub struct Die {
    weights: Vec<UBig>,
    total: UBig,
}

impl Die {
    pub fn new(mut weights: Vec<UBig>) -> Self {
        let total: UBig = weights.iter().sum();
        let common = weights.iter().fold(total.clone(), |common, weight| common.gcd(weight));
        weights.iter_mut().for_each(|weight| *weight /= &common);
        Self { weights, total: total / common }
    }

    pub fn plain(term: &PlainDice, kinds: &Kinds) -> Self {
        Self::new(kinds.gather(term.faces.iter().map(|face| UBig::from(face.weight))))
    }

    /// How a die ends if its first `low` faces are rerolled in each of `rounds`.
    pub fn rerolling(term: &PlainDice, kinds: &Kinds, low: usize, rounds: usize) -> Self {
        let rerolled: u64 = term.faces[..low].iter().map(|face| face.weight).sum();
        // The weight, over the rounds so far, of a side that is rerolled and of a side that stays.
        let (mut leaves, mut stays) = (UBig::ONE, UBig::ONE);
        for _ in 0..rounds {
            leaves *= rerolled;
            stays = stays * term.sides + &leaves;
        }
        let faces = term.faces.iter().enumerate();
        Self::new(
            kinds.gather(faces.map(|(place, face)| face.weight * if place < low { &leaves } else { &stays })),
        )
    }

    pub fn rerolling_work(term: &PlainDice, rounds: usize) -> f64 {
        ((term.faces.len() + rounds) * (100 + 20 * rounds)) as f64
    }

    fn bits(&self) -> f64 {
        self.total.log2_bounds().1.into()
    }
}

/// What each set is worth, over one denominator. Only the rolls, and the parts that may be kept, are current.
pub struct Values {
    pub of: Vec<IBig>,
    pub whole: UBig,
}

/// For each roll, the part to keep.
pub type Policy = Vec<u32>;

pub struct Model {
    pub lattice: Lattice,
    pub die: Die,
    /// What each roll is worth when no reroll is left.
    pub payoffs: Vec<i64>,
}

impl Model {
    pub fn new(term: &PlainDice, kinds: &Kinds, budget: &mut Budget) -> Result<Self, Error> {
        let size = Size::of(term.count, kinds.len);
        budget.fits(size.bytes() + size.sets * size_of::<IBig>() as f64)?;
        budget.charge_estimate(size.rolls * (60 + 4 * term.count) as f64)?;
        let lattice = Lattice::new(term.count, kinds.len, budget)?;
        let sides = kinds.sides(term);
        let rolls = lattice.rolls().map(|roll| lattice.members(roll).map(|kind| sides[kind]).collect());
        let payoffs = term.payoffs(rolls, budget)?;
        Ok(Self { lattice, die: Die::plain(term, kinds), payoffs })
    }

    /// The work of one pass over the lattice, once denominators have grown by `dice_rolled` rolls of `die`.
    pub fn pass_work(&self, die: &Die, dice_rolled: usize) -> f64 {
        let size = Size::of(self.lattice.dice(), die.weights.len());
        let words = (16.0 + die.bits() * dice_rolled as f64) / 64.0;
        let each = if words <= 2.0 { 16.0 } else { 45.0 + words * (1.0 + die.bits() / 64.0) };
        (size.links + size.sets) * each + 300.0
    }

    /// Checks that the values after `dice_rolled` rolls, and a policy for each of `rounds`, fit in memory.
    pub fn fits(&self, dice_rolled: usize, rounds: usize, budget: &Budget) -> Result<(), Error> {
        let size = Size::of(self.lattice.dice(), self.die.weights.len());
        let bytes = self.die.bits() * dice_rolled as f64 / 8.0;
        let number = size_of::<IBig>() as f64 + if bytes <= 16.0 { 0.0 } else { bytes };
        budget.fits(size.bytes() + size.sets * (number + 4.0) + size.rolls * (8 + 4 * rounds) as f64)
    }

    /// The values when no reroll is left.
    pub fn last_values(&self) -> Values {
        let mut of = vec![IBig::ZERO; self.lattice.rolls().start];
        of.extend(self.payoffs.iter().map(|payoff| IBig::from(*payoff)));
        Values { of, whole: UBig::ONE }
    }

    /// Values every part of a roll that leaves at most `limit` dice to roll.
    pub fn value_parts(&self, values: &mut Values, limit: usize) {
        let fewest = self.lattice.dice() - limit;
        self.average_down_to(fewest, &mut values.of, &self.die);
        // A part with more dice has been through fewer averages, and so lacks that much of the denominator.
        let mut scale = UBig::ONE;
        for size in fewest + 1..=self.lattice.dice() {
            scale *= &self.die.total;
            values.of[self.lattice.level(size)].iter_mut().for_each(|value| *value *= &scale);
        }
        values.whole *= scale;
    }

    /// The worth of rolling a whole roll of `die`, as a numerator and a denominator.
    pub fn roll_all(&self, values: &mut Values, die: &Die) -> (IBig, UBig) {
        self.average_down_to(0, &mut values.of, die);
        (values.of[EMPTY].clone(), &values.whole * die.total.pow(self.lattice.dice()))
    }

    fn average_down_to(&self, fewest: usize, values: &mut [IBig], die: &Die) {
        for set in (self.lattice.level(fewest).start..self.lattice.rolls().start).rev() {
            let mut sum = IBig::ZERO;
            for (next, weight) in self.lattice.successors(set).zip(&die.weights) {
                if weight.is_one() { sum += &values[next] } else { sum += &values[next] * weight }
            }
            values[set] = sum;
        }
    }

    /// Backward induction through `rounds` of best play. Returns the policy of each round in the order
    /// played.
    pub fn play_back(&self, values: &mut Values, rounds: usize, limit: usize) -> Vec<Policy> {
        let mut policies = Vec::new();
        for _ in 0..rounds {
            self.value_parts(values, limit);
            let policy = self.best_policy(values, limit);
            self.follow(values, &policy);
            policies.push(policy);
        }
        policies.reverse();
        policies
    }

    /// The best part of each roll, once the parts are valued.
    fn best_policy(&self, values: &Values, limit: usize) -> Policy {
        let rolls = self.lattice.rolls();
        let mut best: Policy = (0..rolls.end as u32).collect();
        let rank = |set: u32| (&values.of[set as Set], set);
        for set in self.lattice.level(self.lattice.dice() - limit).start..rolls.start {
            for next in self.lattice.successors(set) {
                if rank(best[set]) > rank(best[next]) {
                    best[next] = best[set];
                }
            }
        }
        best.split_off(rolls.start)
    }

    /// Rerolls up to `limit` dice of the first `low` kinds, the lowest first.
    pub fn threshold_policy(&self, low: usize, limit: usize) -> Policy {
        let must_keep = self.lattice.dice() - limit;
        let keep = |roll| {
            let members = self.lattice.members(roll).enumerate();
            let kept = members.take_while(|(rank, kind)| *rank < must_keep || *kind >= low);
            self.lattice.find(kept.map(|(_, kind)| kind)) as u32
        };
        self.lattice.rolls().map(keep).collect()
    }

    /// Makes each roll worth the part that the policy keeps.
    pub fn follow(&self, values: &mut Values, policy: &Policy) {
        for (roll, kept) in self.lattice.rolls().zip(policy) {
            if roll != *kept as Set {
                values.of[roll] = values.of[*kept as Set].clone();
            }
        }
    }

    /// The payoffs that come of keeping `start` and then following each policy in turn.
    pub fn outcomes(&self, start: Set, policies: &[Policy]) -> Vec<Outcome> {
        let rolls = self.lattice.rolls();
        let mut chances = vec![0.0; rolls.end];
        chances[start] = 1.0;
        self.fill_rolls(&mut chances);
        for policy in policies {
            for (roll, kept) in rolls.clone().zip(policy) {
                let chance = std::mem::take(&mut chances[roll]);
                chances[*kept as Set] += chance;
            }
            self.fill_rolls(&mut chances);
        }
        let mut outcomes = BTreeMap::new();
        for (payoff, chance) in self.payoffs.iter().zip(&chances[rolls]).filter(|(_, chance)| **chance > 0.0)
        {
            *outcomes.entry(*payoff).or_insert(0.0) += chance;
        }
        outcomes.into_iter().map(|(value, p)| Outcome { value, p }).collect()
    }

    /// Rolls dice onto every partial set until all the chance lies with full rolls.
    fn fill_rolls(&self, chances: &mut [f64]) {
        let total = self.die.total.to_f64().value();
        let shares: Vec<f64> =
            self.die.weights.iter().map(|weight| weight.to_f64().value() / total).collect();
        for set in 0..self.lattice.rolls().start {
            let chance = std::mem::take(&mut chances[set]);
            self.lattice
                .successors(set)
                .zip(&shares)
                .for_each(|(next, share)| chances[next] += chance * share);
        }
    }
}
