//! Counts of hits: the binomial formula for dice and the hypergeometric for cards, term by term, and "at least one".

use dashu_ratio::RBig;

use super::parts::{Check, ExactDist, PartSolver};
use super::steps::{Formula, Steps, chance_of, listing, total};
use super::{Problem, Stop, Worked, require};
use crate::notation::Modifier;
use crate::resolve::{Draw, Expr, Kind, Node, Pool, Question, Type, numbers_of_die};
use crate::wording::message;

const MOST_TERMS: usize = 11;

/// The most terms that are added on one line.
const MOST_ADDED: usize = 4;

/// Dice that each hit or miss on their own, or cards that are each a hit or a miss.
struct Trials {
    /// How many dice or cards.
    dice: i64,
    deck: Option<Deck>,
    hit: RBig,
    miss: RBig,
    /// The engine's odds for the number of hits.
    hits: ExactDist,
}

#[derive(Clone, Copy)]
struct Deck {
    hits: i64,
    misses: i64,
}

pub fn explain<'a>(solver: &mut PartSolver<'a>, problem: &Problem<'a>) -> Worked<Steps> {
    require(problem.kind != Type::Text)?;
    let check = Check::of(solver, problem)?;
    let trials = Trials::new(solver, check.as_ref().map_or(problem.part, |check| check.subject).expr)?;
    let mut steps = Steps::default();
    if let Some(Deck { hits, misses }) = trials.deck {
        steps.say(message!("working-deck", cards = hits + misses, hits, misses, drawn = trials.dice));
    } else {
        steps.equate(message!("working-hit-chance"), [], &trials.hit);
        steps.equate(message!("working-miss-chance"), [Formula::one_minus(&trials.hit)], &trials.miss);
    }
    let Some(Check { test, .. }) = check else {
        trials.write_terms(solver, &problem.odds.likeliest(MOST_TERMS), &mut steps)?;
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

    let (wanted, unwanted): (Vec<i64>, Vec<i64>) = trials.hits.values().partition(|hits| test.meets(*hits));
    require(!wanted.is_empty() && !unwanted.is_empty())?;
    let chance = if unwanted == [0] {
        trials.at_least_one(solver, &mut steps)?
    } else if wanted.len() > MOST_ADDED && unwanted.len() < wanted.len() {
        steps.say(message!("working-failing-hits", values = listing(&unwanted)));
        let (formula, failure) = trials.add_terms(solver, &unwanted, &mut steps)?;
        steps.equate(message!("working-chance-failure"), formula, &failure);
        let chance = RBig::ONE - &failure;
        steps.conclude(message!("working-chance-success"), [Formula::one_minus(&failure)], &chance);
        chance
    } else {
        steps.say(message!("working-succeeding-hits", values = listing(&wanted)));
        let (formula, chance) = trials.add_terms(solver, &wanted, &mut steps)?;
        steps.conclude(message!("working-chance-success"), formula, &chance);
        chance
    };
    require(chance == problem.odds.of_truth())?;
    Ok(steps)
}

impl Trials {
    fn new<'a>(solver: &mut PartSolver<'a>, count: &'a Expr) -> Worked<Self> {
        let Ok((question, dice)) = solver.asked(count) else { return Self::of_cards(solver, count) };
        let alone = |step: &Modifier<Expr>| !step.adds_dice() && step.works_die_by_die();
        require(matches!(question, Question::Count(_)) && dice.steps.iter().all(alone))?;
        // A target that is itself rolled would tie the dice together.
        require(numbers_of_die(dice).chain(question.numbers()).all(|number| !solver.is_random(number)))?;
        let number = solver.constant(&dice.count)?;
        let one = solver.one_die(question, dice)?;
        require(number > 0 && one.values().eq([0, 1]))?;
        Ok(Self {
            dice: number,
            deck: None,
            hit: one.of(1),
            miss: one.of(0),
            hits: solver.odds(count.clone())?,
        })
    }

    fn of_cards<'a>(solver: &mut PartSolver<'a>, count: &'a Expr) -> Worked<Self> {
        let Node::Expr(Expr { kind: Kind::Ask(question, pool), span }) =
            solver.definitions.follow(Node::Expr(count))
        else {
            return Err(Stop::Unsuited);
        };
        let (pool, as_numbers) = match solver.definitions.follow(Node::Pool(pool)) {
            Node::Pool(Pool::Numbers(pool)) => (solver.definitions.follow(Node::Pool(pool)), true),
            pool => (pool, false),
        };
        let Node::Pool(Pool::Draw(draw)) = pool else { return Err(Stop::Unsuited) };
        require(
            question.is_additive() && !question.numbers().into_iter().any(|number| solver.is_random(number)),
        )?;
        let ((deck, cards), drawn) = (solver.deck(draw)?, solver.constant(&draw.count)?);
        let card = Pool::Draw(Box::new(Draw {
            count: Expr::constant(1, *span),
            from: deck.clone(),
            ..Draw::clone(draw)
        }));
        let card = if as_numbers { Pool::Numbers(Box::new(card)) } else { card };
        let one = solver.odds(Expr::ask(Question::clone(question), card, *span))?;
        require(drawn > 0 && one.values().eq([0, 1]))?;
        let hits = i64::try_from((one.of(1) * RBig::from(cards)).floor()).map_err(|_| Stop::Unsuited)?;
        let deck = Some(Deck { hits, misses: cards - hits });
        Ok(Self { dice: drawn, deck, hit: one.of(1), miss: one.of(0), hits: solver.odds(count.clone())? })
    }

    fn at_least_one(&self, solver: &mut PartSolver, steps: &mut Steps) -> Worked<RBig> {
        let (_, none) = self.term(solver, 0)?;
        let (chance, dice) = (RBig::ONE - &none, self.dice);
        let (rule, formula) = match self.deck {
            Some(Deck { hits, misses }) => (
                message!("working-at-least-one-card"),
                Formula::plain(format!("C({misses},{dice}) ÷ C({},{dice})", hits + misses)),
            ),
            None => (
                message!("working-at-least-one-hit"),
                Formula::fill("(_)^_", [(&self.miss).into(), Formula::plain(dice)]),
            ),
        };
        steps.say(rule);
        steps.equate(message!("working-chance-no-hits"), [formula], &none);
        steps.conclude(message!("working-chance-at-least-one"), [Formula::one_minus(&none)], &chance);
        Ok(chance)
    }

    /// The chance of just so many hits by the formula, which must be the engine's too.
    fn term(&self, solver: &mut PartSolver, count: i64) -> Worked<(Formula, RBig)> {
        let (dice, others) = (self.dice, self.dice - count);
        let (formula, chance) = match self.deck {
            Some(Deck { hits, misses }) => {
                let ways = solver.choose(hits, count)? * solver.choose(misses, others)?;
                let hands = solver.choose(hits + misses, dice)?;
                require(!hands.is_zero())?;
                let form = format!("C({hits},{count})·C({misses},{others}) ÷ C({},{dice})", hits + misses);
                (Formula::plain(form), RBig::from_parts(ways.into(), hands))
            }
            None => {
                let form = format!("C({dice},{count})·(_)^{count}·(_)^{others}");
                let chance =
                    power(&self.hit, count) * power(&self.miss, others) * solver.choose(dice, count)?;
                (Formula::fill(&form, [(&self.hit).into(), (&self.miss).into()]), chance)
            }
        };
        require(chance == self.hits.of(count))?;
        Ok((formula, chance))
    }

    /// The chance of each of `counts`.
    fn write_terms(&self, solver: &mut PartSolver, counts: &[i64], steps: &mut Steps) -> Worked<Vec<RBig>> {
        steps.say(match self.deck {
            Some(_) => message!("working-hypergeometric-formula"),
            None => message!("working-binomial-formula", dice = self.dice),
        });
        let write = |&hits: &i64| {
            let (formula, chance) = self.term(solver, hits)?;
            steps.equate(chance_of(hits), [formula], &chance);
            Ok(chance)
        };
        counts.iter().map(write).collect()
    }

    /// Writes the terms, or the largest if they are many, and gives their total and any sum short enough to show.
    fn add_terms(
        &self,
        solver: &mut PartSolver,
        counts: &[i64],
        steps: &mut Steps,
    ) -> Worked<(Option<Formula>, RBig)> {
        let wanted = |hits: &i64| counts.binary_search(hits).is_ok();
        let shown = self.hits.likeliest_among(MOST_TERMS, wanted);
        let mut terms = self.write_terms(solver, &shown, steps)?;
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
