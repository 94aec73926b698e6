//! `not`, `and` and `or`: the complement, the product, the sum, and inclusion and exclusion.

use dashu_ratio::RBig;

use super::parts::{Part, PartSolver};
use super::steps::{Formula, Steps, chance_of, total};
use super::{Problem, Stop, Worked, require};
use crate::resolve::{Expr, Logic, Unary};
use crate::wording::{Fact, Joiner, kind, message};

const LETTERS: [&str; 6] = ["A", "B", "C", "D", "E", "F"];

/// A and B and C
const ALL: Joiner = Joiner::always(kind!("list-and"));
/// A or B or C
const ANY: Joiner = Joiner::always(kind!("list-or"));

struct Event {
    name: Fact,
    expr: Expr,
    chance: RBig,
}

/// The last step of a calculation, not yet written down.
struct Conclusion {
    name: Fact,
    formula: Formula,
    chance: RBig,
}

pub fn explain<'a>(solver: &mut PartSolver<'a>, problem: &Problem<'a>) -> Worked<Steps> {
    let mut steps = Steps::default();
    let conclusion = match problem.part.negated() {
        Some(negated) => complement(solver, negated, &mut steps)?,
        None => joined(solver, problem.part, &mut steps)?,
    };
    require(conclusion.chance == problem.odds.of_truth())?;
    steps.conclude(chance_of(conclusion.name), [conclusion.formula], &conclusion.chance);
    Ok(steps)
}

fn complement<'a>(solver: &mut PartSolver<'a>, negated: Part<'a>, steps: &mut Steps) -> Worked<Conclusion> {
    let (name, chance) = if negated.joined().is_some_and(|(_, parts)| parts.len() <= LETTERS.len()) {
        let Conclusion { name, formula, chance } = joined(solver, negated, steps)?;
        steps.equate(chance_of(&name), [formula], &chance);
        (message!("working-not-events", events = name), chance)
    } else {
        let Event { name, chance, .. } = introduce(solver, &[negated], steps)?.swap_remove(0);
        (message!("working-not-event", event = name), chance)
    };
    steps.say(message!("working-complement"));
    Ok(Conclusion { name: name.into(), formula: Formula::one_minus(&chance), chance: RBig::ONE - chance })
}

fn joined<'a>(solver: &mut PartSolver<'a>, part: Part<'a>, steps: &mut Steps) -> Worked<Conclusion> {
    let (logic, parts) =
        part.joined().filter(|(_, parts)| parts.len() <= LETTERS.len()).ok_or(Stop::Unsuited)?;
    let events = introduce(solver, &parts, steps)?;
    if logic == Logic::And {
        return product(solver, &events, steps);
    }
    let name = names(&events, ANY);
    let chances = || events.iter().map(|event| &event.chance);
    let sum = total(chances());
    let (formula, chance) = if sum == solver.chance_of_all([part.expr])? {
        steps.say(message!("working-events-add"));
        (Formula::join(chances(), " + "), sum)
    } else if events.len() <= 3 {
        include_and_exclude(solver, &events, steps)?
    } else {
        steps.say(message!("working-at-least-one-event"));
        let opposites: Vec<Event> = events.iter().map(Event::opposite).collect();
        let none = product(solver, &opposites, steps)?;
        steps.equate(message!("working-chance-none"), [none.formula], &none.chance);
        (Formula::one_minus(&none.chance), RBig::ONE - none.chance)
    };
    Ok(Conclusion { name, formula, chance })
}

impl Event {
    fn opposite(&self) -> Self {
        Self {
            name: message!("working-not-event", event = &self.name).into(),
            expr: Expr::unary(Unary::Not, self.expr.clone(), self.expr.span),
            chance: RBig::ONE - &self.chance,
        }
    }
}

fn introduce<'a>(solver: &mut PartSolver<'a>, parts: &[Part<'a>], steps: &mut Steps) -> Worked<Vec<Event>> {
    let mut events = Vec::new();
    for (part, letter) in parts.iter().zip(LETTERS) {
        let chance = solver.chance_of_all([part.expr])?;
        steps.equate(message!("working-event", letter, notation = solver.name(*part)?), [], &chance);
        events.push(Event { name: letter.into(), expr: part.expr.clone(), chance });
    }
    Ok(events)
}

fn names<'e>(events: impl IntoIterator<Item = &'e Event>, joiner: Joiner) -> Fact {
    joiner.list(events.into_iter().map(|event| &event.name))
}

/// Each event's chance given all those before it, multiplied.
fn product(solver: &mut PartSolver, events: &[Event], steps: &mut Steps) -> Worked<Conclusion> {
    let mut factors = vec![events[0].chance.clone()];
    let mut chance = events[0].chance.clone();
    for last in 1..events.len() {
        if chance.is_zero() {
            break;
        }
        let all = solver.chance_of_all(events[..=last].iter().map(|event| &event.expr))?;
        factors.push(&all / chance);
        chance = all;
    }
    if factors.len() < events.len() {
        steps.say(message!("working-already-impossible"));
    } else if factors.iter().eq(events.iter().map(|event| &event.chance)) {
        steps.say(message!("working-events-multiply"));
    } else {
        steps.say(message!("working-events-depend"));
    }
    for (place, factor) in factors.iter().enumerate() {
        if *factor != events[place].chance {
            let event = &events[place].name;
            let name = match place {
                1 => message!("working-chance-given-event", event, earlier = &events[0].name),
                _ => message!("working-chance-given-earlier", event),
            };
            steps.equate(name, [], factor);
        }
    }
    Ok(Conclusion { name: names(events, ALL), formula: Formula::join(&factors, " · "), chance })
}

fn include_and_exclude(
    solver: &mut PartSolver,
    events: &[Event],
    steps: &mut Steps,
) -> Worked<(Formula, RBig)> {
    steps.say(message!("working-events-overlap"));
    let mut overlap = |overlapping: &[&Event], steps: &mut Steps| {
        let chance = solver.chance_of_all(overlapping.iter().map(|event| &event.expr))?;
        steps.equate(chance_of(names(overlapping.iter().copied(), ALL)), [], &chance);
        Worked::Ok(chance)
    };
    let singles = || events.iter().map(|event| &event.chance);
    let [a, b, c] = events else {
        let both = overlap(&[&events[0], &events[1]], steps)?;
        steps.say(message!("working-overlap-of-two"));
        return Ok((
            Formula::fill("_ − _", [Formula::join(singles(), " + "), (&both).into()]),
            total(singles()) - both,
        ));
    };
    let pairs = [overlap(&[a, b], steps)?, overlap(&[a, c], steps)?, overlap(&[b, c], steps)?];
    let all = overlap(&[a, b, c], steps)?;
    steps.say(message!("working-overlap-of-three"));
    let (added, taken) = (total(singles()), total(&pairs));
    steps.equate(message!("working-singles"), [Formula::join(singles(), " + ")], &added);
    steps.equate(message!("working-pairs"), [Formula::join(&pairs, " + ")], &taken);
    Ok((Formula::fill("_ − _ + _", [&added, &taken, &all].map(Formula::from)), added - taken + all))
}
