//! Counts of hits: the binomial formula term by term, and "at least one".

use dashu_int::UBig;
use dashu_ratio::RBig;

use super::parts::{Check, ExactDist, PartSolver};
use super::steps::{Formula, Steps, chance_of, listing, total};
use super::{Problem, Worked, require};
use crate::notation::Modifier;
use crate::resolve::{Expr, Question, Type, numbers_of_die};
use crate::wording::message;

const MOST_TERMS: usize = 11;

/// The most terms that are added on one line.
const MOST_ADDED: usize = 4;

/// Dice that each hit or miss on their own.
struct Trials {
    dice: i64,
    hit: RBig,
    miss: RBig,
    /// The engine's odds for the number of hits.
    hits: ExactDist,
}

pub fn explain<'a>(solver: &mut PartSolver<'a>, problem: &Problem<'a>) -> Worked<Steps> {
    require(problem.kind != Type::Text)?;
    let check = Check::of(solver, problem)?;
    let trials = Trials::new(solver, check.as_ref().map_or(problem.part, |check| check.subject).expr)?;
    let mut steps = Steps::default();
    steps.equate(message!("working-hit-chance"), [], &trials.hit);
    steps.equate(message!("working-miss-chance"), [Formula::one_minus(&trials.hit)], &trials.miss);
    let Some(Check { test, .. }) = check else {
        trials.write_terms(&problem.odds.likeliest(MOST_TERMS), &mut steps)?;
        if problem.odds.values().len() > MOST_TERMS {
            steps.say(message!("working-other-counts"));
        }
        let mean = &trials.hit * RBig::from(trials.dice);
        require(mean == problem.odds.mean())?;
        steps.equate(
            message!("working-mean"),
            [Formula::fill("_ · _", [Formula::plain(trials.dice), (&trials.hit).into()])],
            &mean,
        );
        return Ok(steps);
    };

    let (wanted, unwanted): (Vec<i64>, Vec<i64>) = (0..=trials.dice).partition(|hits| test.meets(*hits));
    require(!wanted.is_empty() && !unwanted.is_empty())?;
    let chance = if unwanted == [0] {
        trials.at_least_one(&mut steps)
    } else if wanted.len() > MOST_ADDED && unwanted.len() < wanted.len() {
        steps.say(message!("working-failing-hits", values = listing(&unwanted)));
        let (formula, failure) = trials.add_terms(&unwanted, &mut steps)?;
        steps.equate(message!("working-chance-failure"), formula, &failure);
        let chance = RBig::ONE - &failure;
        steps.conclude(message!("working-chance-success"), [Formula::one_minus(&failure)], &chance);
        chance
    } else {
        steps.say(message!("working-succeeding-hits", values = listing(&wanted)));
        let (formula, chance) = trials.add_terms(&wanted, &mut steps)?;
        steps.conclude(message!("working-chance-success"), formula, &chance);
        chance
    };
    require(chance == problem.odds.of_truth())?;
    Ok(steps)
}

impl Trials {
    fn new<'a>(solver: &mut PartSolver<'a>, count: &'a Expr) -> Worked<Self> {
        let (question, dice) = solver.asked(count)?;
        let alone = |step: &Modifier<Expr>| !step.adds_dice() && step.works_die_by_die();
        require(matches!(question, Question::Count(_)) && dice.steps.iter().all(alone))?;
        // A target that is itself rolled would tie the dice together.
        require(
            numbers_of_die(dice)
                .chain(question.numbers())
                .all(|number| solver.dice_behind(number).is_empty()),
        )?;
        let number = solver.constant(&dice.count)?;
        let one = solver.one_die(question, dice)?;
        require(number > 0 && one.values().eq([0, 1]))?;
        Ok(Self { dice: number, hit: one.of(1), miss: one.of(0), hits: solver.odds(count.clone())? })
    }

    fn at_least_one(&self, steps: &mut Steps) -> RBig {
        let none = power(&self.miss, self.dice);
        let chance = RBig::ONE - &none;
        steps.say(message!("working-at-least-one-hit"));
        steps.equate(
            message!("working-chance-no-hits"),
            [Formula::fill("(_)^_", [(&self.miss).into(), Formula::plain(self.dice)])],
            &none,
        );
        steps.conclude(message!("working-chance-at-least-one"), [Formula::one_minus(&none)], &chance);
        chance
    }

    /// The chance of each of `counts`, by the formula.
    fn write_terms(&self, counts: &[i64], steps: &mut Steps) -> Worked<Vec<RBig>> {
        let dice = self.dice;
        steps.say(message!("working-binomial-formula", dice));
        let write = |&hits: &i64| {
            let chance = power(&self.hit, hits) * power(&self.miss, dice - hits) * choose(dice, hits);
            require(chance == self.hits.of(hits))?;
            let form = format!("C({dice},{hits})·(_)^{hits}·(_)^{}", dice - hits);
            steps.equate(
                chance_of(hits),
                [Formula::fill(&form, [(&self.hit).into(), (&self.miss).into()])],
                &chance,
            );
            Ok(chance)
        };
        counts.iter().map(write).collect()
    }

    /// Writes the terms, or the largest if they are many, and gives their total and any sum short enough to show.
    fn add_terms(&self, counts: &[i64], steps: &mut Steps) -> Worked<(Option<Formula>, RBig)> {
        let wanted = |hits: &i64| counts.binary_search(hits).is_ok();
        let shown = self.hits.likeliest_among(MOST_TERMS, wanted);
        let mut terms = self.write_terms(&shown, steps)?;
        if shown.len() < counts.len() {
            let rest = self.hits.chance(|hits| wanted(&hits) && !shown.contains(&hits));
            steps.equate(
                message!("working-chance-other-counts", count = counts.len() - shown.len()),
                [],
                &rest,
            );
            terms.push(rest);
        }
        if terms.len() > 1 {
            steps.say(message!("working-counts-add"));
        }
        Ok(((terms.len() <= MOST_ADDED).then(|| Formula::join(&terms, " + ")), total(&terms)))
    }
}

fn power(base: &RBig, exponent: i64) -> RBig {
    base.pow(exponent as _)
}

fn choose(from: i64, taken: i64) -> UBig {
    (0..taken as u64).fold(UBig::ONE, |ways, step| ways * (from as u64 - step) / (step + 1))
}
