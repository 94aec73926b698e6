//! `given`: the chance of both, divided by that of the condition.

use dashu_ratio::RBig;

use super::parts::PartSolver;
use super::steps::{Formula, Steps};
use super::{Problem, Stop, Worked, require};
use crate::notation::Comparison;
use crate::resolve::{Binary, Expr, Type};
use crate::wording::{Message, message};

const MOST_OUTCOMES: usize = 8;

pub fn explain<'a>(solver: &mut PartSolver<'a>, problem: &Problem<'a>) -> Worked<Steps> {
    let gate = solver.program.gate.as_ref().ok_or(Stop::Unsuited)?;
    let (value, span) = (problem.part.expr, problem.part.span());
    let condition = solver.chance_of_all([&gate.condition])?;
    require(!condition.is_zero())?;
    let mut steps = Steps::default();
    steps.equate(message!("working-condition", notation = solver.quote(gate.span)), [], &condition);
    let divided = |both: &RBig| Formula::fill("_ ÷ _", [both.into(), (&condition).into()]);

    if problem.kind == Type::Truth {
        let both = solver.chance_of_all([&gate.condition, value])?;
        let chance = &both / &condition;
        require(chance == problem.odds.of_truth())?;
        steps.equate(
            message!("working-event-and-condition", notation = solver.name(problem.part)?),
            [],
            &both,
        );
        steps.say(message!("working-divide-by-condition"));
        steps.conclude(message!("working-chance-given-condition", event = "A"), [divided(&both)], &chance);
        return Ok(steps);
    }

    steps.say(message!("working-each-given-first-line"));
    steps.say(message!("working-each-given-second-line"));
    let results: Vec<(Message, Comparison, i64)> = if problem.contest.is_some() {
        let sides = [
            (message!("working-win-given-condition"), Comparison::Greater),
            (message!("working-tie-given-condition"), Comparison::Equal),
            (message!("working-lose-given-condition"), Comparison::Less),
        ];
        sides.map(|(name, comparison)| (name, comparison, 0)).into()
    } else {
        let shown = problem.odds.likeliest(MOST_OUTCOMES).into_iter();
        let name =
            |raw| message!("working-chance-given-condition", event = solver.outcome(problem.kind, raw));
        shown.map(|raw| (name(raw), Comparison::Equal, raw)).collect()
    };
    for (name, comparison, target) in results {
        let event =
            Expr::binary(Binary::Compare(comparison), value.clone(), Expr::constant(target, span), span);
        let both = solver.chance_of_all([&gate.condition, &event])?;
        let chance = &both / &condition;
        require(chance == problem.odds.chance(|value| comparison.holds(value, target)))?;
        steps.equate(name, [divided(&both)], &chance);
    }
    if problem.contest.is_none() && problem.odds.values().len() > MOST_OUTCOMES {
        steps.say(message!("working-other-results-given"));
    }
    Ok(steps)
}
