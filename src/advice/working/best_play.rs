//! A line's first choice: what each option is worth in each case, and then the best of them.

use dashu_ratio::RBig;

use super::parts::{PartSolver, shortened};
use super::steps::{Formula, Steps};
use super::{MOST_LINES, Stop, Worked, require};
use crate::advice::policy::{Situation, Strategy};
use crate::notation::{Comparison, Span};
use crate::odds::Answer;
use crate::resolve::{Aim, Binary, Expr, Goal, Kind, Logic, Program, Ties};
use crate::roll::{Knowledge, Seen};
use crate::wording::{Joiner, Message, message};

/// The most options whose worth is listed where there is no full working.
const MOST_LISTED: usize = 8;
/// The most terms that are added on one line.
const MOST_ADDED: usize = 6;

pub fn explain(solver: &mut PartSolver, answer: &Answer) -> Worked<Steps> {
    let program = solver.program;
    let strategies = Strategy::for_item(program, answer.item, &[answer]);
    let strategy = strategies.first().filter(|_| is_goal(program, answer)).ok_or(Stop::Unsuited)?;
    require(std::ptr::eq(strategy.choice, &program.choices[0]))?;
    let cases: Vec<Situation> = strategy.situations().take(MOST_LINES).collect();
    require(cases.iter().map(|each| 1 + each.case.options.len()).sum::<usize>() < MOST_LINES)?;
    let (goal, expected) = goal(solver, answer)?;

    let mut steps = Steps::default();
    let (name, low) = (shortened(&strategy.choice.name), strategy.choice.aim == Aim::Lowest);
    steps.say(message!("working-weigh-options", name, low, chance = strategy.is_for_chance()));
    if strategies.len() > 1 {
        steps.say(message!("working-later-choices"));
    }
    let (mut terms, mut total, mut covered) = (Vec::new(), RBig::ZERO, RBig::ZERO);
    for situation in &cases {
        let event = event(&strategy.decision().looks_at, &situation.case.seen)?;
        let (mut chance, mut worths) = (RBig::ONE, Vec::new());
        for weighed in &situation.case.options {
            let within = Expr::choice(event.clone(), goal.clone(), constant(0), Span::default());
            let mean = solver.with_first_choice(weighed.option, |solver| {
                chance = solver.chance_of_all([&event])?;
                Ok(solver.odds(within)?.mean())
            })?;
            require(!chance.is_zero())?;
            worths.push((weighed.option, mean / &chance));
        }
        let all = || worths.iter().map(|(_, worth)| worth);
        let best = if low { all().min() } else { all().max() }.ok_or(Stop::Unsuited)?;
        require(worths.contains(&(situation.case.taken, best.clone())))?;
        if cases.len() > 1 {
            let case = shortened(&described(strategy, *situation).to_string());
            steps.equate(message!("working-case", case), [], &chance);
        }
        for (option, worth) in &worths {
            let (taken, option) = (*option == situation.case.taken, strategy.option(*option));
            steps.equate(message!("working-option-worth", option, taken), [], worth);
        }
        terms.push(Formula::join([&chance, best], " · "));
        (total, covered) = (total + &chance * best, covered + chance);
    }
    require(total == expected && covered.is_one())?;
    let sum = (2..=MOST_ADDED).contains(&terms.len()).then(|| Formula::join(terms, " + "));
    if cases.len() > 1 {
        steps.say(message!("working-weigh-cases"));
    }
    if strategy.is_for_chance() {
        steps.conclude(message!("working-chance-success"), sum, &total);
    } else {
        steps.equate(message!("working-mean"), sum, &total);
    }
    Ok(steps)
}

/// How best play was found, with the worth of each option if every roll opens with the same choice.
pub fn outline(program: &Program, answer: &Answer) -> Vec<Message> {
    if !is_goal(program, answer) {
        return vec![message!("working-play-followed"), message!("working-loop-method")];
    }
    let mut lines = vec![
        message!("working-induction"),
        message!("working-induction-chance"),
        message!("working-induction-choice"),
    ];
    let strategies = Strategy::for_item(program, answer.item, &[answer]);
    let mut openings = strategies.iter().flat_map(|strategy| {
        strategy.situations().filter(|each| each.case.is_opening).map(move |each| (strategy, each.case))
    });
    let figure = answer.versus.as_ref().map(|versus| &versus.success).or(answer.mean.as_ref());
    let (Some((strategy, case)), None, Some(figure)) = (openings.next(), openings.next(), figure) else {
        return lines;
    };
    // Otherwise some rolls end before the choice, or have a score that its worths leave out.
    let is_the_answer = |worth: f64| (worth - figure.value).abs() <= 1e-9 * figure.value.abs();
    let agrees =
        case.options.iter().any(|weighed| weighed.option == case.taken && is_the_answer(weighed.worth));
    // A tie that is rolled again is worth what best play gets, so the other options would look better than they are.
    let is_rerolled = answer.versus.as_ref().is_some_and(|versus| versus.ties == Ties::Reroll);
    if agrees && !is_rerolled && case.options.len() <= MOST_LISTED {
        lines.push(message!("working-first-choice", name = &strategy.choice.name));
        lines.extend(case.options.iter().map(|weighed| {
            let (option, taken) = (strategy.option(weighed.option), weighed.option == case.taken);
            let name = message!("working-option-worth", option, taken);
            message!("working-result", name, figure = strategy.worth(weighed.worth))
        }));
    }
    lines
}

/// Whether the answer is for an item that choices are made for. A copy of the line can ask for other things.
fn is_goal(program: &Program, answer: &Answer) -> bool {
    let item = &program.items[answer.item];
    let is_own = |goal: &Goal| goal.item == answer.item && goal.value.span == item.value.span;
    program.goals.iter().any(|goal| is_own(goal) && goal.kind == item.kind)
}

/// The number whose mean the choices are made for, and that mean.
fn goal(solver: &mut PartSolver, answer: &Answer) -> Worked<(Expr, RBig)> {
    let (value, odds) = (solver.program.items[answer.item].value.clone(), solver.read(answer)?);
    let comparison = match answer.versus.as_ref().map(|versus| versus.ties) {
        None => return Ok((value, odds.mean())),
        Some(Ties::Attacker) => Comparison::AtLeast,
        Some(Ties::Tie | Ties::Defender) => Comparison::Greater,
        Some(Ties::Reroll) => return Err(Stop::Unsuited),
    };
    Ok((compared(value, comparison, 0), odds.chance(|margin| comparison.holds(margin, 0))))
}

/// That the choice sees just these values.
fn event(looks_at: &[Knowledge], seen: &[Seen]) -> Worked<Expr> {
    looks_at.iter().zip(seen).try_fold(constant(1), |all, pair| {
        let (value, seen) = match pair {
            (Knowledge::Number(slot), Seen::Number(seen)) => {
                (Expr::new(Kind::Var(*slot), Span::default()), seen)
            }
            (Knowledge::Answer(question), Seen::Number(seen)) => (question.clone(), seen),
            _ => return Err(Stop::Unsuited),
        };
        Ok(Expr::logic(Logic::And, all, compared(value, Comparison::Equal, *seen), Span::default()))
    })
}

fn described<'a>(strategy: &Strategy<'a>, situation: Situation<'a>) -> Message {
    let values = strategy.factors.iter().zip(strategy.known(situation));
    let values = values
        .map(|(factor, value)| message!("working-name-is", name = &factor.name, value = value.to_string()));
    message!("quoted", text = Joiner::COMMAS.list(values))
}

fn constant(value: i64) -> Expr {
    Expr::constant(value, Span::default())
}

fn compared(value: Expr, comparison: Comparison, target: i64) -> Expr {
    Expr::binary(Binary::Compare(comparison), value, constant(target), Span::default())
}
