//! Best play where the dice must be weighed together: any line, with any limit.

use dashu_int::{IBig, UBig};

use super::game::{Die, Game, Values};
use super::kinds::Kinds;
use super::lattice::{EMPTY, Set};
use super::rules::Rules;
use super::term::Term;
use super::{Play, Strategist};
use crate::budget::{Budget, too_much};
use crate::notation::Error;
use crate::odds::Figure;

pub struct Together<'a> {
    term: &'a Term<'a>,
    rules: &'a Rules,
    kinds: Kinds,
    game: Game,
}

/// A part of the hand to keep, and the faces that it leaves to reroll, ascending.
struct Decision {
    kept: Set,
    reroll: Vec<i64>,
}

impl<'a> Together<'a> {
    pub fn new(term: &'a Term<'a>, rules: &'a Rules, budget: &mut Budget) -> Result<Self, Error> {
        let kinds = Kinds::new(term, budget)?;
        let game = Game::new(term, &kinds, budget)?;
        Ok(Self { term, rules, kinds, game })
    }

    fn kind_of(&self, face: i64) -> usize {
        self.term.place(face).map_or(0, |place| self.kinds.of_face[place])
    }

    /// The most throws that stand behind any value.
    fn throws(&self) -> usize {
        self.term.count + self.rules.limit * self.rules.rounds
    }

    fn mean(&self, game: &Game, values: &mut Values, die: &Die) -> Figure {
        let (part, whole) = game.throw_all(values, die);
        self.term.figure(part, whole)
    }

    /// The best thing to do with real dice. A policy will not serve, since among equal choices the lowest
    /// faces go, and kinds do not rank as faces do.
    fn decide(&self, hand: &[i64], values: &Values, budget: &mut Budget) -> Result<Decision, Error> {
        let mut hand = hand.to_vec();
        hand.sort_by_key(|face| (self.kind_of(*face), *face));
        let groups: Vec<&[i64]> = hand.chunk_by(|a, b| self.kind_of(*a) == self.kind_of(*b)).collect();
        let parts: f64 = groups.iter().map(|group| (group.len().min(self.rules.limit) + 1) as f64).product();
        budget.charge_estimate(parts * (40 + 8 * hand.len()) as f64)?;

        let lattice = &self.game.lattice;
        let kinds: Vec<usize> = groups.iter().map(|group| self.kind_of(group[0])).collect();
        let mut best =
            Decision { kept: lattice.find(hand.iter().map(|face| self.kind_of(*face))), reroll: Vec::new() };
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
        let finer = (kinds != self.kinds).then(|| Game::new(self.term, &kinds, budget)).transpose()?;
        let game = finer.as_ref().unwrap_or(&self.game);
        game.fits(self.throws(), 1, budget)?;
        let passes = (self.rules.rounds + 1) as f64 * game.pass_work(&game.die, self.throws());
        budget.charge_estimate(passes + (5 * self.term.count * game.payoffs.len()) as f64)?;

        let low_kinds = kinds.of_face[..low].last().map_or(0, |kind| kind + 1);
        let policy = game.threshold_policy(low_kinds, self.rules.limit);
        let mut values = game.last_values();
        for _ in 0..self.rules.rounds {
            game.value_parts(&mut values, self.rules.limit);
            game.follow(&mut values, &policy);
        }
        Ok(self.mean(game, &mut values, &game.die))
    }
}

impl Strategist for Together<'_> {
    fn best_play(&self, budget: &mut Budget) -> Result<Play, Error> {
        let (game, Rules { hand, limit, rounds }) = (&self.game, self.rules);
        game.fits(self.throws(), *rounds, budget)?;
        budget.charge_estimate((2 * rounds + 3) as f64 * game.pass_work(&game.die, self.throws()))?;

        let mut values = game.last_values();
        let Some(hand) = hand else {
            let before = self.mean(game, &mut values, &game.die);
            let policies = game.play_back(&mut values, *rounds, *limit);
            return Ok(Play {
                before,
                after: self.mean(game, &mut values, &game.die),
                outcomes_before: game.outcomes(EMPTY, &[]),
                outcomes_after: game.outcomes(EMPTY, &policies),
                reroll: Vec::new(),
            });
        };
        let held = game.lattice.find(hand.iter().map(|face| self.kind_of(*face)));
        let payoff: IBig = values.of[held].clone();
        let policies = game.play_back(&mut values, rounds.saturating_sub(1), *limit);
        let mut decision = Decision { kept: held, reroll: Vec::new() };
        if *rounds > 0 {
            game.value_parts(&mut values, *limit);
            decision = self.decide(hand, &values, budget)?;
        }
        Ok(Play {
            before: self.term.figure(payoff, UBig::ONE),
            after: self.term.figure(values.of[decision.kept].clone(), values.whole),
            outcomes_before: game.outcomes(held, &[]),
            outcomes_after: game.outcomes(decision.kept, &policies),
            reroll: decision.reroll,
        })
    }

    fn thresholds(&self, budget: &mut Budget) -> Result<Vec<Figure>, Error> {
        let lows = 0..=self.term.faces.len();
        if self.rules.limit < self.term.count {
            // The rule is played at least this dearly for each face, so a hopeless case need not be started.
            let least = self.game.pass_work(&self.game.die, self.throws()) * (self.rules.rounds + 1) as f64;
            if least * self.term.faces.len() as f64 > budget.left() as f64 {
                return Err(too_much());
            }
            return lows.map(|low| self.limited_threshold(low, budget)).collect();
        }
        // With no limit each die follows the rule alone, so the rule only changes the die.
        let die = |low| Die::rerolling(self.term, &self.kinds, low, self.rules.rounds);
        let making = Die::rerolling_work(self.term, self.rules.rounds);
        let each = making + self.game.pass_work(&die(1), self.term.count);
        budget.charge_estimate(each * (self.term.faces.len() + 1) as f64)?;
        let mut values = self.game.last_values();
        Ok(lows.map(|low| self.mean(&self.game, &mut values, &die(low))).collect())
    }
}
