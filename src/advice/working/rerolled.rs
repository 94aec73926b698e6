//! A die with a reroll, face by face.

use std::collections::BTreeMap;

use dashu_ratio::RBig;

use super::desk::{Desk, Odds};
use super::part::Check;
use super::sheet::{Sheet, Sum, listing};
use super::{Problem, Stop, Worked, require};
use crate::notation::{FaceSet, Modifier};
use crate::resolve::{Binary, Dice, Expr, Kind, Question, Type};

const MOST_SIDES: u64 = 1_000;

/// With more faces than this, those that fare alike share a line.
const MOST_FACES: usize = 12;

/// Faces with the same chance, for the same reason.
struct Group {
    faces: Vec<i64>,
    formula: Sum,
    chance: RBig,
}

pub fn explain<'a>(desk: &mut Desk<'a>, problem: &Problem<'a>) -> Worked<Sheet> {
    require(problem.kind != Type::Text)?;
    let check = Check::of(desk, problem)?;
    let (roll, bonus) = without_bonus(check.as_ref().map_or(problem.part, |check| check.subject).expr);
    let (question @ Question::Sum, dice) = desk.asked(roll)? else { return Err(Stop::Unsuited) };
    let count = desk.constant(&dice.count)?;
    let mut sheet = Sheet::default();
    let groups = groups(desk, dice, &mut sheet)?;
    let die = desk.one_die(question, dice)?;
    write_faces(&groups, &die, &mut sheet)?;

    match check {
        None => write_mean(&groups, count, bonus, &problem.odds, &mut sheet)?,
        Some(Check { test, .. }) if count == 1 => {
            let succeeds = |face: &i64| face.checked_add(bonus).is_some_and(|value| test.meets(value));
            let wanted: Vec<i64> = die.values().filter(succeeds).collect();
            sheet.say(format!("It succeeds when the die ends on {}.", listing(&wanted)));
            let (formula, chance) =
                weighted(&groups, |faces| faces.iter().copied().filter(succeeds).count().into());
            require(chance == problem.odds.of_truth())?;
            sheet.conclude("P(success)", [formula], &chance);
        }
        Some(_) => {
            sheet.say(format!("The odds of {count} such dice were then combined, exactly."));
            sheet.conclude("P(success)", [], &problem.odds.of_truth());
        }
    }
    Ok(sheet)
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

fn groups<'a>(desk: &mut Desk<'a>, dice: &'a Dice, sheet: &mut Sheet) -> Worked<Vec<Group>> {
    let [step @ Modifier::Reroll { endless, .. }] = &dice.steps[..] else { return Err(Stop::Unsuited) };
    let set = FaceSet::new(&dice.faces.try_map(&mut |face| desk.constant(face))?)?;
    let sides = set.sides();
    require(sides <= MOST_SIDES)?;
    desk.charge(sides * (600 + 5 * sides))?;
    let test = step.try_map(&mut |number| desk.constant(number))?.trigger(&set)?;
    let mut showing = BTreeMap::<i64, u64>::new();
    set.ranges().iter().cloned().flatten().for_each(|face| *showing.entry(face).or_default() += 1);

    let rerolled: Vec<i64> = showing.keys().copied().filter(|face| test.meets(*face)).collect();
    let again: u64 = rerolled.iter().map(|face| showing[face]).sum();
    require(again > 0)?;
    let share = |part: u64, whole: u64| RBig::from_parts(part.into(), whole.into());
    if *endless {
        sheet.say(format!("A die is rerolled as long as it shows {}.", listing(&rerolled)));
        sheet.say("So it ends on one of the other sides, each as likely.");
    } else {
        sheet.say(format!("A die is rerolled once if it shows {}.", listing(&rerolled)));
        sheet.equate("P(reroll)", [Sum::over(again, sides)], &share(again, sides));
        sheet.say("A face comes by the reroll, or comes first and stays.");
    }
    let mut groups: Vec<Group> = Vec::new();
    for (face, weight) in showing {
        let by_reroll = share(again, sides) * share(weight, sides);
        let terms = [Sum::over(again, sides), Sum::over(weight, sides), Sum::over(weight, sides)];
        let (formula, chance) = match (endless, test.meets(face)) {
            (true, true) => continue,
            (true, false) => (Sum::over(weight, sides - again), share(weight, sides - again)),
            (false, true) => (Sum::fill("_ · _", terms), by_reroll),
            (false, false) => (Sum::fill("_ · _ + _", terms), by_reroll + share(weight, sides)),
        };
        match groups.iter_mut().find(|group| group.formula == formula) {
            Some(group) => group.faces.push(face),
            None => groups.push(Group { faces: vec![face], formula, chance }),
        }
    }
    require(groups.len() <= 4)?;
    Ok(groups)
}

fn write_faces(groups: &[Group], die: &Odds, sheet: &mut Sheet) -> Worked<()> {
    require(groups.iter().all(|group| group.faces.iter().all(|face| die.of(*face) == group.chance)))?;
    if die.values().len() > MOST_FACES {
        for group in groups {
            let name = format!("For {}, P(face)", listing(&group.faces));
            sheet.equate(&name, [group.formula.clone()], &group.chance);
        }
        return Ok(());
    }
    for face in die.values() {
        let group = groups.iter().find(|group| group.faces.contains(&face)).ok_or(Stop::Unsuited)?;
        sheet.equate(&format!("P({face})"), [group.formula.clone()], &group.chance);
    }
    Ok(())
}

/// Each group's chance times a number made of its faces, added up.
fn weighted(groups: &[Group], weigh: impl Fn(&[i64]) -> RBig) -> (Sum, RBig) {
    let terms = || {
        groups
            .iter()
            .map(|group| (weigh(&group.faces), &group.chance))
            .filter(|(weight, _)| !weight.is_zero())
    };
    let formula = Sum::join(terms().map(|(weight, chance)| Sum::join([&weight, chance], " · ")), " + ");
    (formula, terms().fold(RBig::ZERO, |sum, (weight, chance)| sum + weight * chance))
}

fn write_mean(groups: &[Group], count: i64, bonus: i64, odds: &Odds, sheet: &mut Sheet) -> Worked<()> {
    sheet.say("Total the faces that share a chance, and weigh by it.");
    let (formula, each) =
        weighted(groups, |faces| faces.iter().map(|face| i128::from(*face)).sum::<i128>().into());
    let mean = &each * RBig::from(count) + RBig::from(bonus);
    require(mean == odds.mean())?;
    if (count, bonus) == (1, 0) {
        sheet.equate("Mean", [formula], &mean);
        return Ok(());
    }
    sheet.equate("Mean of one die", [formula], &each);
    let times = if count == 1 { String::new() } else { format!("{count} · ") };
    let plus = match bonus {
        0 => String::new(),
        1.. => format!(" + {bonus}"),
        _ => format!(" − {}", bonus.unsigned_abs()),
    };
    sheet.equate("Mean", [Sum::fill(&format!("{times}_{plus}"), [(&each).into()])], &mean);
    Ok(())
}
