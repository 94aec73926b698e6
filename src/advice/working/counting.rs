//! A fixed set of plain dice and draws: count the equally likely ways that they can fall.

use std::collections::BTreeMap;

use dashu_ratio::RBig;

use super::opposed::settle_ties;
use super::parts::{Check, ExactDist, PartSolver};
use super::steps::{Formula, Steps, chance_of, listing};
use super::{Problem, Stop, Worked, require};
use crate::notation::FaceSet;
use crate::resolve::{Expr, Node, Pool, Type};
use crate::wording::message;

/// Larger counts say nothing to a reader.
const MOST_WAYS: u64 = 1_000_000_000_000;
const MOST_DICE_TERMS: usize = 6;
const MOST_OUTCOMES: usize = 16;
const MOST_ADDED: usize = 6;

/// The number of equally likely ways.
struct Space(RBig);

pub fn explain<'a>(solver: &mut PartSolver<'a>, problem: &Problem<'a>) -> Worked<Steps> {
    let mut steps = Steps::default();
    let space = Space::new(solver, problem.part.expr, &mut steps)?;
    let odds = &problem.odds;
    if let Some((ties, success)) = &problem.contest {
        let chances = [1, 0, -1].map(|side| odds.chance(|margin| margin.signum() == side));
        let names =
            [message!("working-chance-win"), message!("working-chance-tie"), message!("working-chance-lose")];
        for (name, chance) in names.into_iter().zip(&chances) {
            steps.conclude(name, [space.share(chance)?], chance);
        }
        require(settle_ties(*ties, chances, &mut steps)? == *success)?;
    } else if problem.kind == Type::Truth {
        let chance = odds.of_truth();
        let terms = match Check::of(solver, problem) {
            Ok(Some(check)) => write_cases(solver, &check, &space, &chance, &mut steps)?,
            Ok(None) | Err(Stop::Unsuited) => None,
            Err(slow) => return Err(slow),
        };
        steps.equate(message!("working-ways-succeeding"), terms, &space.ways(&chance)?);
        steps.conclude(message!("working-chance-success"), [space.share(&chance)?], &chance);
    } else {
        write_outcomes(solver, problem.kind, odds, &space, &mut steps)?;
    }
    Ok(steps)
}

impl Space {
    fn new<'a>(solver: &mut PartSolver<'a>, expr: &'a Expr, steps: &mut Steps) -> Worked<Self> {
        let terms = solver.dice_behind(expr);
        require(
            terms.len() <= MOST_DICE_TERMS
                && !solver.definitions.behind(Node::Expr(expr)).into_iter().any(Node::repeats_dice),
        )?;
        let (mut ways, mut factors) = (1u64, Vec::new());
        for dice in terms {
            require(!dice.steps.iter().any(|step| step.rolls_again()))?;
            let sides = FaceSet::new(&dice.faces.try_map(&mut |face| solver.constant(face))?)?.sides();
            let count = u32::try_from(solver.constant(&dice.count)?).map_err(|_| Stop::Unsuited)?;
            let more = sides.checked_pow(count).and_then(|factor| ways.checked_mul(factor));
            ways = more.filter(|ways| *ways <= MOST_WAYS).ok_or(Stop::Unsuited)?;
            factors.push(Formula::plain(if count == 1 {
                sides.to_string()
            } else {
                format!("{sides}^{count}")
            }));
        }
        let (dice, mut drawn) = (factors.len(), BTreeMap::new());
        for source in solver.sources(expr) {
            let Node::Pool(Pool::Draw(draw)) = source else { continue };
            let ((deck, cards), count) = (solver.deck(draw)?, solver.constant(&draw.count)?);
            let out = drawn.entry(Node::Pool(deck).address()).or_insert(0);
            let left = cards - std::mem::replace(out, count.saturating_add(*out));
            let hands = u64::try_from(solver.choose(left, count)?).ok();
            let more = hands.and_then(|hands| ways.checked_mul(hands));
            ways = more.filter(|ways| (1..=MOST_WAYS).contains(ways)).ok_or(Stop::Unsuited)?;
            factors.push(Formula::plain(format!("C({left},{count})")));
        }
        require((1..=MOST_DICE_TERMS).contains(&factors.len()))?;
        steps.say(match dice {
            _ if drawn.is_empty() => message!("working-count-ways"),
            0 => message!("working-count-hands"),
            _ => message!("working-count-ways-and-hands"),
        });
        steps.equate(message!("working-ways-in-all"), [Formula::join(factors, " · ")], &ways.into());
        Ok(Self(ways.into()))
    }

    fn ways(&self, chance: &RBig) -> Worked<RBig> {
        Some(chance * &self.0).filter(RBig::is_int).ok_or(Stop::Unsuited)
    }

    fn share(&self, chance: &RBig) -> Worked<Formula> {
        Ok(Formula::over(self.ways(chance)?, &self.0))
    }
}

/// Writes the ways to each successful value, if they are few, and gives any sum of them that is short enough to show.
fn write_cases<'a>(
    solver: &mut PartSolver<'a>,
    check: &Check<'a>,
    space: &Space,
    chance: &RBig,
    steps: &mut Steps,
) -> Worked<Option<Formula>> {
    // The values of a text are indices, which would mean nothing to a reader.
    if !solver.program.texts.is_empty() {
        return Ok(None);
    }
    let odds = solver.odds(check.subject.expr.clone())?;
    require(odds.chance(|value| check.test.meets(value)) == *chance)?;
    let wanted: Vec<i64> = odds.values().filter(|value| check.test.meets(*value)).collect();
    if wanted.is_empty() {
        return Ok(None);
    }
    let Ok(subject) = solver.name(check.subject) else { return Ok(None) };
    steps.say(message!("working-succeeding-values", notation = subject, values = listing(&wanted)));
    if !(2..=MOST_OUTCOMES).contains(&wanted.len()) {
        return Ok(None);
    }
    let ways = wanted.iter().map(|value| space.ways(&odds.of(*value))).collect::<Worked<Vec<_>>>()?;
    if ways.iter().all(|each| *each == ways[0]) {
        steps.equate(message!("working-ways-to-each"), [], &ways[0]);
        return Ok(Some(Formula::fill("_ · _", [Formula::plain(ways.len()), (&ways[0]).into()])));
    }
    wanted
        .iter()
        .zip(&ways)
        .for_each(|(value, ways)| steps.equate(message!("working-ways-to", value), [], ways));
    Ok((ways.len() <= MOST_ADDED).then(|| Formula::join(&ways, " + ")))
}

fn write_outcomes(
    solver: &PartSolver,
    kind: Type,
    odds: &ExactDist,
    space: &Space,
    steps: &mut Steps,
) -> Worked<()> {
    steps.say(message!("working-chance-from-ways"));
    for value in odds.likeliest(MOST_OUTCOMES) {
        let chance = odds.of(value);
        steps.equate(chance_of(solver.outcome(kind, value)), [space.share(&chance)?], &chance);
    }
    if odds.values().len() > MOST_OUTCOMES {
        steps.say(message!("working-other-results", count = odds.values().len() - MOST_OUTCOMES));
    }
    if kind == Type::Number {
        steps.say(message!("working-mean-from-ways"));
        let mean = odds.mean();
        steps.equate(message!("working-mean"), [space.share(&mean)?], &mean);
    }
    Ok(())
}
