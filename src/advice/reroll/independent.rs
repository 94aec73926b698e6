//! Best play where each die adds its own score and so can be played alone, however many there are.

use std::cmp::Reverse;

use dashu_base::Gcd;
use dashu_int::{IBig, UBig};

use super::goal::Held;
use super::grid::{Grid, Shape};
use super::kinds::Kinds;
use super::model::{Chances, Freedom, Model, NOTHING};
use super::payoffs::Payoffs;
use super::puzzle::Puzzle;
use super::rules::Shown;
use super::term::Term;
use super::{BestPlay, Cutoff, Strategy};
use crate::budget::Budget;
use crate::notation::Error;
use crate::odds::{Figure, Outcome};
use crate::resolve::overflow;

/// Chances below this are dropped from the distributions, since arithmetic near underflow is very slow.
const NEGLIGIBLE: f64 = 1e-100;

/// Plays each die by itself. The line equals `least + step * (the sum of the dice's scores)`.
pub struct Independent<'p> {
    puzzle: &'p Puzzle<'p>,
    least: i64,
    step: u64,
    /// One for each term.
    dice: Vec<LoneDie<'p>>,
}

struct LoneDie<'p> {
    term: &'p Term<'p>,
    /// For each face. The worst scores 0.
    scores: Vec<i64>,
    model: Model,
}

/// What comes of rolling one die.
struct Prospect {
    /// The mean score is `part / whole`.
    part: IBig,
    whole: UBig,
    outcomes: Vec<Outcome>,
}

impl Prospect {
    fn certain(score: i64) -> Self {
        Self { part: score.into(), whole: UBig::ONE, outcomes: vec![Outcome { value: score, p: 1.0 }] }
    }

    /// The numerator of what it gains over a score.
    fn gain(&self, score: i64) -> IBig {
        &self.part - IBig::from(score) * &self.whole
    }
}

impl<'p> LoneDie<'p> {
    fn new(term: &'p Term<'p>, scores: Vec<i64>, budget: &mut Budget) -> Result<Self, Error> {
        let model = Model {
            grid: Grid::new(&[Shape { dice: 1, kinds: term.faces.len() }], budget)?,
            chances: Chances::plain(std::slice::from_ref(term), &[Kinds::each_face(term)]),
            payoffs: Payoffs::certain(scores.clone()),
        };
        Ok(Self { term, scores, model })
    }

    /// A fresh die with `rounds` of best play after it.
    fn prospect(&self, rounds: usize) -> Prospect {
        let kinds = vec![vec![true; self.scores.len()]];
        let freedom = Freedom { limit: 1, kinds, is_all_or_none: false, barred: Vec::new() };
        let mut values = self.model.last_values();
        let policies = self.model.play_back(&mut values, rounds, &freedom);
        let (part, whole) = self.model.roll_all(NOTHING, &mut values, &self.model.chances);
        Prospect { part, whole, outcomes: self.model.outcomes(NOTHING, &policies) }
    }
}

impl<'p> Independent<'p> {
    /// None where the dice cannot be played alone, or their scores are too scattered to tabulate.
    pub fn new(puzzle: &'p Puzzle<'p>, budget: &mut Budget) -> Result<Option<Self>, Error> {
        let Puzzle { hand, rules, goal, .. } = puzzle;
        // In a single round with known dice, a limit only means taking the largest gains.
        let unhindered = rules.limit == hand.dice() || (rules.roll.is_some() && rules.rounds <= 1);
        let adds_up = hand.item.ties.is_none() && goal.is_settled() && goal.needed.adds_up();
        if !unhindered || !adds_up || !puzzle.is_free() {
            return Ok(None);
        }
        let all = |term: &Term, face| Held { shown: vec![face; term.count], fresh: 0 };
        let lowest: Vec<Held> = hand.terms.iter().map(|term| all(term, term.faces[0].value)).collect();
        let (mut least, mut gains) = (None, Vec::new());
        for (place, term) in hand.terms.iter().enumerate() {
            let showing = |face| [&lowest[..place], &[all(term, face)], &lowest[place + 1..]].concat();
            let totals = goal.values(term.faces.iter().map(|face| showing(face.value)), budget)?;
            let worst = totals.iter().copied().min().unwrap_or(0);
            *least.get_or_insert(i128::from(totals[0])) -= i128::from(totals[0].abs_diff(worst));
            gains.push(Vec::from_iter(totals.iter().map(|total| total.abs_diff(worst) / term.count as u64)));
        }
        let step = gains.iter().flatten().copied().filter(|gain| *gain > 0).reduce(Gcd::gcd).unwrap_or(1);
        let spread = |(term, gains): (&Term, &Vec<u64>)| {
            i128::from(gains.iter().max().map_or(0, |gain| gain / step)) * term.count as i128
        };
        let (least, width) = (least.unwrap_or(0), hand.terms.iter().zip(&gains).map(spread).sum::<i128>());
        let (Ok(least), Ok(_)) = (i64::try_from(least), i64::try_from(least + width * i128::from(step)))
        else {
            return Err(overflow().at(hand.item.span));
        };
        match budget.fits(64.0 * width as f64) {
            Err(error) if error.is_limit() => return Ok(None),
            fits => fits?,
        }
        let shifts = |term: &Term| term.count * term.faces.len().min(1 + width as usize / term.count);
        budget
            .charge_estimate(width as f64 * (40 + hand.terms.iter().map(shifts).sum::<usize>() / 2) as f64)?;
        let die = |(term, gains): (&'p Term<'p>, Vec<u64>)| {
            LoneDie::new(term, gains.iter().map(|gain| (gain / step) as i64).collect(), budget)
        };
        let dice = hand.terms.iter().zip(gains).map(die).collect::<Result<_, _>>()?;
        Ok(Some(Self { puzzle, least, step, dice }))
    }

    /// The line's mean, from that of the sum of the scores.
    fn figure(&self, scores: IBig, whole: UBig) -> Figure {
        Figure::exact(scores * self.step + IBig::from(self.least) * &whole, whole)
    }

    /// The line's mean and its outcomes, with so many dice of each prospect.
    fn total(&self, dice: &[(Prospect, usize)]) -> (Figure, Vec<Outcome>) {
        let (mut part, mut whole, mut chances) = (IBig::ZERO, UBig::ONE, vec![1.0]);
        for (die, count) in dice {
            part = part * &die.whole + &die.part * *count * &whole;
            whole *= &die.whole;
            (0..*count).for_each(|_| chances = added(&chances, &die.outcomes));
        }
        let outcome = |(score, p): (u64, f64)| Outcome {
            value: self.least.saturating_add_unsigned(score * self.step),
            p,
        };
        (self.figure(part, whole), (0..).zip(chances).filter(|(_, p)| *p > 0.0).map(outcome).collect())
    }

    fn play(
        &self,
        before: &[(Prospect, usize)],
        after: &[(Prospect, usize)],
        reroll: Vec<usize>,
    ) -> BestPlay {
        let [(before, outcomes_before), (after, outcomes_after)] =
            [before, after].map(|dice| self.total(dice));
        BestPlay { before, after, outcomes_before, outcomes_after, reroll }
    }

    fn play_from(&self, roll: &[Shown]) -> BestPlay {
        let rules = self.puzzle.rules;
        let fresh: Vec<Prospect> =
            self.dice.iter().map(|die| die.prospect(rules.rounds.saturating_sub(1))).collect();
        let score = |place: usize| {
            let die = &self.dice[roll[place].term];
            die.term.place(roll[place].value).map_or(0, |face| die.scores[face])
        };
        let gain = |place: usize| fresh[roll[place].term].gain(score(place));
        let whole = |place: usize| &fresh[roll[place].term].whole;

        // A die that is worth less than a fresh one now never gains by waiting for a later round.
        let mut reroll: Vec<usize> =
            (0..roll.len()).filter(|place| rules.rounds > 0 && gain(*place) > IBig::ZERO).collect();
        if reroll.len() > rules.limit {
            reroll.sort_by_key(|place| (roll[*place].value, Reverse(*place)));
            reroll.sort_by(|one, other| (gain(*other) * whole(*one)).cmp(&(gain(*one) * whole(*other))));
            reroll.truncate(rules.limit);
            reroll.sort_unstable();
        }
        let all: i64 = (0..roll.len()).map(score).sum();
        let kept = all - reroll.iter().copied().map(score).sum::<i64>();
        let count = |term| reroll.iter().filter(|place| roll[**place].term == term).count();
        let rerolled = fresh.into_iter().enumerate().map(|(term, die)| (die, count(term)));
        let after: Vec<_> = rerolled.chain([(Prospect::certain(kept), 1)]).collect();
        self.play(&[(Prospect::certain(all), 1)], &after, reroll)
    }
}

/// The chance of each sum of scores, after one more die.
fn added(chances: &[f64], die: &[Outcome]) -> Vec<f64> {
    let mut sums = vec![0.0; chances.len() + die.last().map_or(0, |outcome| outcome.value as usize)];
    for outcome in die.iter().filter(|outcome| outcome.p > NEGLIGIBLE) {
        let shifted = sums[outcome.value as usize..].iter_mut().zip(chances);
        shifted.for_each(|(sum, chance)| *sum += chance * outcome.p);
    }
    sums.iter_mut().filter(|sum| **sum < NEGLIGIBLE).for_each(|sum| *sum = 0.0);
    sums
}

impl Strategy for Independent<'_> {
    fn best_play(&self, budget: &mut Budget) -> Result<BestPlay, Error> {
        let rounds = self.puzzle.rules.rounds;
        let passes: f64 =
            self.dice.iter().map(|die| die.model.pass_work(&die.model.chances, rounds + 1)).sum();
        budget.charge_estimate((2 * rounds + 3) as f64 * passes)?;
        let all = |rounds| Vec::from_iter(self.dice.iter().map(|die| (die.prospect(rounds), die.term.count)));
        Ok(match &self.puzzle.rules.roll {
            Some(roll) => self.play_from(roll),
            None => self.play(&all(0), &all(rounds), Vec::new()),
        })
    }

    fn thresholds(&self, budget: &mut Budget) -> Result<Vec<Figure>, Error> {
        let (LoneDie { term, scores, .. }, rounds) = (&self.dice[0], self.puzzle.rules.rounds);
        budget.charge_estimate(((term.faces.len() + 1) * (rounds + 2) * (300 + 4 * rounds)) as f64)?;
        let mut rerolled = Scores::default();
        let faces = || term.faces.iter().zip(scores);
        let all: i128 = faces().map(|(face, score)| i128::from(face.weight) * i128::from(*score)).sum();
        let figure = |rerolled: &Scores| {
            // With one more round, the faces that stay pay their scores and the others pay what went before.
            let (mut mean, mut whole) = (IBig::from(all), UBig::from(term.sides));
            for _ in 0..rounds {
                mean = IBig::from(all - rerolled.total) * &whole + mean * rerolled.sides;
                whole *= term.sides;
            }
            self.figure(mean * term.count, whole)
        };
        let mut figures = vec![figure(&rerolled)];
        for (face, score) in faces() {
            rerolled.sides += face.weight;
            rerolled.total += i128::from(face.weight) * i128::from(*score);
            figures.push(figure(&rerolled));
        }
        Ok(figures)
    }

    fn cutoffs(&self) -> Option<Vec<Cutoff>> {
        let cutoff = |die: &LoneDie| {
            let fresh = die.prospect(0);
            let is_poor: Vec<bool> = die.scores.iter().map(|score| fresh.gain(*score) > IBig::ZERO).collect();
            let highest = &die.term.faces[is_poor.iter().rposition(|is_poor| *is_poor)?];
            let is_simple = is_poor.is_sorted_by(|low, high| low >= high) && !die.term.has_symbols();
            is_simple.then(|| Cutoff { name: die.term.name.clone(), up_to: highest.value })
        };
        (self.puzzle.rules.rounds == 1).then(|| self.dice.iter().map(cutoff).collect())?
    }
}

/// Some sides of a die, and the sum of their scores.
#[derive(Default)]
struct Scores {
    sides: u64,
    total: i128,
}
