//! Dynamic programming over multisets of dice.
//!
//! A roll has all the dice, and a part is a subset of it to keep. A part is worth the average, over the faces
//! of one more die, of that part with that die. A roll is worth as much as its best part. Each takes one pass
//! over the grid, so no round lists the ways that rerolled dice can fall.

use std::cmp::Reverse;

use dashu_base::{EstimatedLog2, Gcd};
use dashu_int::{IBig, UBig};

use super::grid::{Grid, Part};
use super::kinds::Kinds;
use super::payoffs::Payoffs;
use super::term::Term;
use crate::budget::Budget;
use crate::notation::Error;
use crate::odds::Outcome;

/// The part with no dice.
pub const NOTHING: Part = 0;

/// For each term, the chance of each kind. All are over one denominator.
pub struct Chances {
    weights: Vec<Vec<UBig>>,
    total: UBig,
}

impl Chances {
    fn new(mut weights: Vec<Vec<UBig>>) -> Self {
        let mut total = UBig::ONE;
        for die in &mut weights {
            let common = die.iter().fold(die.iter().sum(), |common: UBig, weight| common.gcd(weight));
            die.iter_mut().for_each(|weight| *weight /= &common);
            let own: UBig = die.iter().sum();
            total *= &own / (&total).gcd(&own);
        }
        for die in &mut weights {
            let scale = &total / die.iter().sum::<UBig>();
            die.iter_mut().for_each(|weight| *weight *= &scale);
        }
        Self { weights, total }
    }

    pub fn plain(terms: &[Term], kinds: &[Kinds]) -> Self {
        let die =
            |(term, kinds): (&Term, &Kinds)| kinds.gather(term.faces.iter().map(|face| face.weight.into()));
        Self::new(terms.iter().zip(kinds).map(die).collect())
    }

    /// How a die of a lone term ends if its first `low` faces are rerolled in each of `rounds`.
    pub fn rerolling(term: &Term, kinds: &Kinds, low: usize, rounds: usize) -> Self {
        let rerolled: u64 = term.faces[..low].iter().map(|face| face.weight).sum();
        // The weight, over the rounds so far, of a side that is rerolled and of a side that stays.
        let (mut leaves, mut stays) = (UBig::ONE, UBig::ONE);
        for _ in 0..rounds {
            leaves *= rerolled;
            stays = stays * term.sides + &leaves;
        }
        let faces = term.faces.iter().enumerate();
        let weights = faces.map(|(place, face)| face.weight * if place < low { &leaves } else { &stays });
        Self::new(vec![kinds.gather(weights)])
    }

    pub fn rerolling_work(term: &Term, rounds: usize) -> f64 {
        ((term.faces.len() + rounds) * (100 + 20 * rounds)) as f64
    }

    fn bits(&self) -> f64 {
        self.total.log2_bounds().1.into()
    }
}

/// What each part is worth, over one denominator. Only the rolls, and the parts that may be kept, are current.
pub struct Values {
    pub of: Vec<IBig>,
    pub whole: UBig,
}

/// For each roll, the part to keep.
pub type Policy = Vec<u32>;

/// What may be rerolled in one round.
pub struct Freedom {
    pub limit: usize,
    /// For each term, whether a die of each kind may be.
    pub kinds: Vec<Vec<bool>>,
    /// Whether all those dice must be rerolled if any is.
    pub is_all_or_none: bool,
    /// For each roll, whether it has to stand. Empty if none has to.
    pub barred: Vec<bool>,
}

pub struct Model {
    pub grid: Grid,
    pub chances: Chances,
    pub payoffs: Payoffs,
}

impl Model {
    /// The size of a denominator after `dice_rolled` rolls.
    fn bits(&self, chances: &Chances, dice_rolled: usize) -> f64 {
        f64::from(self.payoffs.whole().log2_bounds().1) + chances.bits() * dice_rolled as f64
    }

    /// The work of one pass over the grid, once denominators have grown by `dice_rolled` rolls.
    pub fn pass_work(&self, chances: &Chances, dice_rolled: usize) -> f64 {
        let (size, terms) = (&self.grid.size, self.grid.lattices.len() as f64);
        let words = (16.0 + self.bits(chances, dice_rolled)) / 64.0;
        let each = if words <= 2.0 { 16.0 } else { 45.0 + words * (1.0 + chances.bits() / 64.0) };
        // An average takes the links of only one term.
        (size.links * (1.0 + terms) / (2.0 * terms) + size.sets * terms) * each + 300.0
    }

    /// Checks that the values after `dice_rolled` rolls, and a policy for each of `rounds`, fit in memory.
    pub fn fits(&self, dice_rolled: usize, rounds: usize, budget: &Budget) -> Result<(), Error> {
        let (size, bytes) = (&self.grid.size, self.bits(&self.chances, dice_rolled) / 8.0);
        let number = size_of::<IBig>() as f64 + if bytes <= 16.0 { 0.0 } else { bytes };
        budget.fits(self.grid.bytes + size.sets * (number + 4.0) + size.rolls * (12 + 4 * rounds) as f64)
    }

    /// The values when no reroll is left.
    pub fn last_values(&self) -> Values {
        let mut of = vec![IBig::ZERO; self.grid.parts()];
        self.grid.rolls().zip(self.payoffs.parts()).for_each(|(roll, payoff)| of[roll] = payoff);
        Values { of, whole: self.payoffs.whole() }
    }

    /// Values every part of a roll that leaves at most `limit` dice to roll.
    pub fn value_parts(&self, values: &mut Values, limit: usize) {
        self.average(limit, &mut values.of, &self.chances);
        // A part with more dice has been through fewer averages, and so lacks that much of the denominator.
        let total = &self.chances.total;
        let powers: Vec<UBig> =
            std::iter::successors(Some(UBig::ONE), |power| Some(power * total)).take(limit + 1).collect();
        for (value, missing) in values.of.iter_mut().zip(&self.grid.missing) {
            if usize::from(*missing) < limit {
                *value *= &powers[limit - usize::from(*missing)];
            }
        }
        values.whole *= &powers[limit];
    }

    /// The worth of rolling every die that `start` lacks, as a numerator and a denominator.
    pub fn roll_all(&self, start: Part, values: &mut Values, chances: &Chances) -> (IBig, UBig) {
        let missing = self.grid.missing[start].into();
        self.average(missing, &mut values.of, chances);
        (values.of[start].clone(), &values.whole * chances.total.pow(missing))
    }

    fn lacking_up_to(&self, limit: usize) -> impl DoubleEndedIterator<Item = Part> {
        (0..self.grid.parts()).filter(move |part| (1..=limit).contains(&self.grid.missing[*part].into()))
    }

    fn average(&self, limit: usize, values: &mut [IBig], chances: &Chances) {
        for part in self.lacking_up_to(limit).rev() {
            let Some((term, successors)) = self.grid.next_die(part) else { continue };
            let mut sum = IBig::ZERO;
            for (next, weight) in successors.zip(&chances.weights[term]) {
                if weight.is_one() { sum += &values[next] } else { sum += &values[next] * weight }
            }
            values[part] = sum;
        }
    }

    /// Backward induction through `rounds` of best play. Returns the policy of each round in the order
    /// played.
    pub fn play_back(&self, values: &mut Values, rounds: usize, freedom: &Freedom) -> Vec<Policy> {
        let mut policies = Vec::new();
        for _ in 0..rounds {
            self.value_parts(values, freedom.limit);
            let mut policy = match freedom.is_all_or_none {
                true => self.all_or_none_policy(values, freedom),
                false => self.best_policy(values, freedom),
            };
            for (place, _) in freedom.barred.iter().enumerate().filter(|(_, barred)| **barred) {
                policy[place] = self.grid.rolls[place];
            }
            self.follow(values, &policy);
            policies.push(policy);
        }
        policies.reverse();
        policies
    }

    /// The best part of each roll, once the parts are valued.
    fn best_policy(&self, values: &Values, freedom: &Freedom) -> Policy {
        let mut best: Vec<u32> = (0..self.grid.parts() as u32).collect();
        let rank = |part: u32| (&values.of[part as Part], Reverse(self.grid.missing[part as Part]), part);
        for part in self.lacking_up_to(freedom.limit) {
            for (term, may_reroll) in freedom.kinds.iter().enumerate() {
                let successors = self.grid.successors(part, term).into_iter().flatten();
                for (next, _) in successors.zip(may_reroll).filter(|(_, may_reroll)| **may_reroll) {
                    if rank(best[part]) > rank(best[next]) {
                        best[next] = best[part];
                    }
                }
            }
        }
        self.grid.rolls().map(|roll| best[roll]).collect()
    }

    fn all_or_none_policy(&self, values: &Values, freedom: &Freedom) -> Policy {
        let choose = |roll| {
            let kept =
                self.grid.find(self.grid.members(roll).filter(|(term, kind)| !freedom.kinds[*term][*kind]));
            (if values.of[kept] > values.of[roll] { kept } else { roll }) as u32
        };
        self.grid.rolls().map(choose).collect()
    }

    /// Rerolls up to `limit` dice of a lone term's first `low` kinds, the lowest first.
    pub fn threshold_policy(&self, low: usize, limit: usize) -> Policy {
        let must_keep = self.grid.dice() - limit;
        let keep = |roll| {
            let members = self.grid.members(roll).enumerate();
            let kept = members.take_while(|(rank, (_, kind))| *rank < must_keep || *kind >= low);
            self.grid.find(kept.map(|(_, die)| die)) as u32
        };
        self.grid.rolls().map(keep).collect()
    }

    /// Makes each roll worth the part that the policy keeps.
    pub fn follow(&self, values: &mut Values, policy: &Policy) {
        for (roll, kept) in self.grid.rolls().zip(policy) {
            if roll != *kept as Part {
                values.of[roll] = values.of[*kept as Part].clone();
            }
        }
    }

    /// The outcomes that come of keeping `start` and then following each policy in turn.
    pub fn outcomes(&self, start: Part, policies: &[Policy]) -> Vec<Outcome> {
        let mut chances = vec![0.0; self.grid.parts()];
        chances[start] = 1.0;
        self.fill_rolls(&mut chances);
        for policy in policies {
            for (roll, kept) in self.grid.rolls().zip(policy) {
                let chance = std::mem::take(&mut chances[roll]);
                chances[*kept as Part] += chance;
            }
            self.fill_rolls(&mut chances);
        }
        self.payoffs.outcomes(self.grid.rolls().map(|roll| chances[roll]))
    }

    /// Rolls dice onto every part until all the chance lies with full rolls.
    fn fill_rolls(&self, chances: &mut [f64]) {
        let total = self.chances.total.to_f64().value();
        let share = |weight: &UBig| weight.to_f64().value() / total;
        let shares: Vec<Vec<f64>> =
            self.chances.weights.iter().map(|die| die.iter().map(share).collect()).collect();
        for part in 0..self.grid.parts() {
            if chances[part] > 0.0
                && let Some((term, successors)) = self.grid.next_die(part)
            {
                let chance = std::mem::take(&mut chances[part]);
                successors.zip(&shares[term]).for_each(|(next, share)| chances[next] += chance * share);
            }
        }
    }
}
