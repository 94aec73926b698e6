//! The odds of the side of a comparison that has the dice, for a chart of where it succeeds.

use super::cost::bytes;
use super::solver::Shares;
use super::weight::Weight;
use super::{Answer, Solver};
use crate::budget::MILLISECOND;
use crate::notation::{Comparison, Error, ErrorKind, Predicate, Span};
use crate::resolve::{Binary, Expr, Kind, Program, Type};
use crate::wording::{Message, message};

/// The two sides of a comparison, for drawing it.
#[derive(Clone, Debug)]
pub struct Breakdown {
    /// The odds of the side with dice; where both have dice, of the left less the right.
    pub side: Answer,
    /// For each of its outcomes, whether the comparison holds.
    pub succeeds: Vec<bool>,
    pub target: Option<i64>,
    /// What `side` is, in the line's own notation.
    pub axis: Message,
}

/// The odds of a program's only item, if the solver's shares allow.
fn odds_of(solver: &mut Solver, program: &Program) -> Result<Option<Answer>, Error> {
    match solver.solve(program) {
        Ok(mut answers) => Ok(answers.pop()),
        Err(error) if *error.kind() == ErrorKind::Slow => Err(error),
        Err(_) => Ok(None),
    }
}

/// None if the item is not a comparison, or its side is too costly. The only error is `ErrorKind::Slow`.
pub fn breakdown(program: &Program, item: usize, mut solver: Solver) -> Result<Option<Breakdown>, Error> {
    let (item, place) = (&program.items[item], item);
    let Some((side, test)) =
        tested(&item.value).filter(|_| program.sweep.is_empty() && !compares_texts(program))
    else {
        return Ok(None);
    };
    // Call a side by its macro's name, unless the macro is the whole comparison.
    let whole = item.span.of(&program.text);
    let name = |span: Span| match span.of(&program.text) {
        written if written == whole => program.source(span),
        written => written,
    };
    let axis = match &side.kind {
        Kind::Binary(Binary::Subtract, left, right) if side.span == item.value.span => {
            message!("odds-difference", left = name(left.span), right = name(right.span))
        }
        _ => message!("odds-notation", notation = name(side.span)),
    };
    solver.shares =
        Shares { exact: 20 * MILLISECOND, bounded: 400 * MILLISECOND, sampled: 200 * MILLISECOND };
    let answer = odds_of(&mut solver, &program.asking(item, side, Type::Number))?;
    // The chart splits the outcomes into those that succeed and those that fail, which is one more copy.
    let outcomes = answer.as_ref().map_or(0, |answer| answer.outcomes.len());
    let weights =
        answer.iter().flat_map(|answer| &answer.weights).map(|weights| bytes(weights.total.words()));
    match solver.budget().fits(outcomes as f64 * (49.0 + weights.sum::<f64>())) {
        Err(error) if error.is_limit() => return Ok(None),
        fits => fits?,
    }
    Ok(answer.map(|side| Breakdown {
        succeeds: side.outcomes.iter().map(|outcome| test.meets(outcome.value)).collect(),
        target: if let Predicate::Compare(_, target) = test { Some(target) } else { None },
        side: Answer { item: place, ..side },
        axis,
    }))
}

/// A text is an index to the engine, so a line that has any cannot be put on an axis.
fn compares_texts(program: &Program) -> bool {
    !program.texts.is_empty()
}

/// A truth as one number and a fixed test on it.
fn tested(truth: &Expr) -> Option<(Expr, Predicate<i64>)> {
    match &truth.kind {
        Kind::Meets(value, test) => {
            Some((Expr::clone(value), test.try_map(&mut |number| number.as_constant().ok_or(())).ok()?))
        }
        Kind::Binary(Binary::Compare(comparison), left, right) => {
            let against = |side: &Expr, comparison: Comparison, target| {
                (side.clone(), Predicate::Compare(comparison, target))
            };
            Some(match (left.as_constant(), right.as_constant()) {
                (_, Some(target)) => against(left, *comparison, target),
                (Some(target), _) => against(right, comparison.mirrored(), target),
                _ => against(
                    &Expr::new(Kind::Binary(Binary::Subtract, left.clone(), right.clone()), truth.span),
                    *comparison,
                    0,
                ),
            })
        }
        _ => None,
    }
}
