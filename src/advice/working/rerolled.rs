//! A die with a reroll, face by face.

use std::collections::BTreeMap;

use dashu_ratio::RBig;

use super::parts::{Check, ExactDist, PartSolver};
use super::steps::{Formula, Steps, chance_of, listing};
use super::{Problem, Stop, Worked, require};
use crate::notation::{FaceSet, Modifier};
use crate::resolve::{Binary, Dice, Expr, Kind, Question, Type};
use crate::wording::message;

const MOST_SIDES: u64 = 1_000;

/// With more faces than this, those with the same chance share a line.
const MOST_FACES: usize = 12;

/// Faces with the same chance, for the same reason.
struct Group {
    faces: Vec<i64>,
    formula: Formula,
    chance: RBig,
}

pub fn explain<'a>(solver: &mut PartSolver<'a>, problem: &Problem<'a>) -> Worked<Steps> {
    require(problem.kind != Type::Text)?;
    let check = Check::of(solver, problem)?;
    let (roll, bonus) = without_bonus(check.as_ref().map_or(problem.part, |check| check.subject).expr);
    let (question @ Question::Sum, dice) = solver.asked(roll)? else { return Err(Stop::Unsuited) };
    let count = solver.constant(&dice.count)?;
    let mut steps = Steps::default();
    let groups = groups(solver, dice, &mut steps)?;
    let die = solver.one_die(question, dice)?;
    write_faces(&groups, &die, &mut steps)?;

    match check {
        None => write_mean(&groups, count, bonus, &problem.odds, &mut steps)?,
        Some(Check { test, .. }) if count == 1 => {
            let succeeds = |face: &i64| face.checked_add(bonus).is_some_and(|value| test.meets(value));
            let wanted: Vec<i64> = die.values().filter(succeeds).collect();
            steps.say(message!("working-succeeding-faces", values = listing(&wanted)));
            let (formula, chance) =
                weighted(&groups, |faces| faces.iter().copied().filter(succeeds).count().into());
            require(chance == problem.odds.of_truth())?;
            steps.conclude(message!("working-chance-success"), [formula], &chance);
        }
        Some(_) => {
            steps.say(message!("working-dice-combined", count));
            steps.conclude(message!("working-chance-success"), [], &problem.odds.of_truth());
        }
    }
    Ok(steps)
}

/// `1d20ro1+5` as its dice and 5.
fn without_bonus(expr: &Expr) -> (&Expr, i64) {
    let split = match &expr.kind {
        Kind::Binary(Binary::Add, roll, bonus) => bonus.as_constant().map(|bonus| (&**roll, bonus)),
        Kind::Binary(Binary::Subtract, roll, loss) => {
            loss.as_constant().and_then(i64::checked_neg).map(|bonus| (&**roll, bonus))
        }
        _ => None,
    };
    split.unwrap_or((expr, 0))
}

fn groups<'a>(solver: &mut PartSolver<'a>, dice: &'a Dice, steps: &mut Steps) -> Worked<Vec<Group>> {
    let [step @ Modifier::Reroll { endless, .. }] = &dice.steps[..] else { return Err(Stop::Unsuited) };
    let set = FaceSet::new(&dice.faces.try_map(&mut |face| solver.constant(face))?)?;
    let sides = set.sides();
    require(sides <= MOST_SIDES)?;
    solver.charge(sides * (600 + 5 * sides))?;
    let test = step.try_map(&mut |number| solver.constant(number))?.trigger(&set)?;
    let mut showing = BTreeMap::<i64, u64>::new();
    set.listed().for_each(|alike| *showing.entry(alike.face).or_default() += alike.count);

    let rerolled: Vec<i64> = showing.keys().copied().filter(|face| test.meets(*face)).collect();
    let again: u64 = rerolled.iter().map(|face| showing[face]).sum();
    require(again > 0)?;
    let share = |part: u64, whole: u64| RBig::from_parts(part.into(), whole.into());
    if *endless {
        steps.say(message!("working-rerolled-endlessly", values = listing(&rerolled)));
        steps.say(message!("working-ends-on-other-side"));
    } else {
        steps.say(message!("working-rerolled-once", values = listing(&rerolled)));
        steps.equate(message!("working-chance-reroll"), [Formula::over(again, sides)], &share(again, sides));
        steps.say(message!("working-two-ways-to-a-face"));
    }
    let mut groups: Vec<Group> = Vec::new();
    for (face, weight) in showing {
        let by_reroll = share(again, sides) * share(weight, sides);
        let terms = [Formula::over(again, sides), Formula::over(weight, sides), Formula::over(weight, sides)];
        let (formula, chance) = match (endless, test.meets(face)) {
            (true, true) => continue,
            (true, false) => (Formula::over(weight, sides - again), share(weight, sides - again)),
            (false, true) => (Formula::fill("_ · _", terms), by_reroll),
            (false, false) => (Formula::fill("_ · _ + _", terms), by_reroll + share(weight, sides)),
        };
        match groups.iter_mut().find(|group| group.formula == formula) {
            Some(group) => group.faces.push(face),
            None => groups.push(Group { faces: vec![face], formula, chance }),
        }
    }
    require(groups.len() <= 4)?;
    Ok(groups)
}

fn write_faces(groups: &[Group], die: &ExactDist, steps: &mut Steps) -> Worked<()> {
    require(groups.iter().all(|group| group.faces.iter().all(|face| die.of(*face) == group.chance)))?;
    if die.values().len() > MOST_FACES {
        for group in groups {
            let name = message!("working-chance-each-face", values = listing(&group.faces));
            steps.equate(name, [group.formula.clone()], &group.chance);
        }
        return Ok(());
    }
    for face in die.values() {
        let group = groups.iter().find(|group| group.faces.contains(&face)).ok_or(Stop::Unsuited)?;
        steps.equate(chance_of(face), [group.formula.clone()], &group.chance);
    }
    Ok(())
}

/// Each group's chance times a number made of its faces, added up.
fn weighted(groups: &[Group], weigh: impl Fn(&[i64]) -> RBig) -> (Formula, RBig) {
    let terms = || {
        groups
            .iter()
            .map(|group| (weigh(&group.faces), &group.chance))
            .filter(|(weight, _)| !weight.is_zero())
    };
    let formula =
        Formula::join(terms().map(|(weight, chance)| Formula::join([&weight, chance], " · ")), " + ");
    (formula, terms().fold(RBig::ZERO, |sum, (weight, chance)| sum + weight * chance))
}

fn write_mean(groups: &[Group], count: i64, bonus: i64, odds: &ExactDist, steps: &mut Steps) -> Worked<()> {
    steps.say(message!("working-mean-from-faces"));
    let (formula, each) =
        weighted(groups, |faces| faces.iter().map(|face| i128::from(*face)).sum::<i128>().into());
    let mean = &each * RBig::from(count) + RBig::from(bonus);
    require(mean == odds.mean())?;
    if (count, bonus) == (1, 0) {
        steps.equate(message!("working-mean"), [formula], &mean);
        return Ok(());
    }
    steps.equate(message!("working-mean-of-one-die"), [formula], &each);
    let times = if count == 1 { String::new() } else { format!("{count} · ") };
    let plus = match bonus {
        0 => String::new(),
        1.. => format!(" + {bonus}"),
        _ => format!(" − {}", bonus.unsigned_abs()),
    };
    steps.equate(
        message!("working-mean"),
        [Formula::fill(&format!("{times}_{plus}"), [(&each).into()])],
        &mean,
    );
    Ok(())
}
