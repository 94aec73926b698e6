//! Which dice of a roll that has been made are worth rerolling.

use super::{Aim, RerollRules, reroll};
use crate::budget::Pace;
use crate::notation::Comparison;
use crate::resolve::{Binary, Expr, Kind, Node, Pool, Program, Question, Ties};
use crate::roll::{Fate, Record, Roll, RolledDie, Term};

pub struct Pick<'r> {
    /// Empty if it is best to keep them all.
    pub dice: Vec<&'r RolledDie>,
    pub basis: Basis,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    /// Best play for one reroll, and the mean or the chance that it gives.
    Best { aim: Aim, after: f64 },
    /// The dice that did not score, in a line where more hits are better.
    Misses,
}

/// None if there is no advice for this kind of line. `ties` replaces the line's own tie rule.
pub fn pick<'r>(program: &Program, roll: &'r Roll, ties: Option<Ties>) -> Option<Pick<'r>> {
    best(program, roll, ties).or_else(|| misses(program, roll))
}

fn best<'r>(program: &Program, roll: &'r Roll, ties: Option<Ties>) -> Option<Pick<'r>> {
    let [term] = roll.terms().collect::<Vec<_>>()[..] else { return None };
    let mut program = program.clone();
    program.items.iter_mut().for_each(|item| item.ties = item.ties.map(|own| ties.unwrap_or(own)));
    let face = |die: &RolledDie| die.faces.first().copied().unwrap_or(die.value);
    let have = term.dice.iter().map(|die| face(die).to_string()).collect::<Vec<_>>().join(",");
    let advice =
        reroll(&program, RerollRules { have: Some(&have), ..Default::default() }, Pace::Quick).ok()?;
    let mut leaving = advice.choice?.reroll;
    // From the end, since among equal dice it is the later that are dropped.
    let dice = term.dice.iter().rev().filter(|die| {
        leaving
            .iter()
            .position(|leaves| *leaves == face(die))
            .map(|place| leaving.swap_remove(place))
            .is_some()
    });
    Some(Pick { dice: dice.collect(), basis: Basis::Best { aim: advice.aim, after: advice.after.value } })
}

fn misses<'r>(program: &Program, roll: &'r Roll) -> Option<Pick<'r>> {
    let ([item], [rolled]) = (&program.items[..], &roll.items[..]) else { return None };
    let terms = scoring(program, &item.value, &rolled.record)?;
    let missed = |die: &&RolledDie| die.fate == Fate::Kept && !die.exploded && die.score <= Some(0);
    let dice: Vec<_> = terms.iter().flat_map(|term| &term.dice).filter(missed).collect();
    (!dice.is_empty()).then_some(Pick { dice, basis: Basis::Misses })
}

/// The terms whose hits make `value` larger. In a comparison, the left side is taken to be the roller's.
fn scoring<'r>(program: &Program, value: &Expr, record: &'r Record) -> Option<&'r [Term]> {
    use Comparison::{AtLeast, Greater};
    match &value.kind {
        Kind::Binary(Binary::Add | Binary::Subtract | Binary::Compare(AtLeast | Greater), left, _) => {
            scoring(program, left, record)
        }
        Kind::Let(bindings, body) => {
            let first_result = record.plays.iter().find(|play| {
                let call = &program.calls[play.call];
                let result = Node::Expr(&call.results[0].expr).variable();
                call.highlight.is_some()
                    && bindings.iter().any(|binding| binding.slot == call.start_marker)
                    && result.is_some_and(|slot| Node::Expr(body).variable() == Some(slot))
            });
            first_result
                .map(|play| &record.terms[play.terms.clone()])
                .or_else(|| scoring(program, body, record))
        }
        Kind::Ask(question, pool) => match (&**question, &**pool) {
            (Question::Count(_), Pool::Dice(dice)) => {
                let mut own = record.terms.iter().filter(|term| term.span == dice.span);
                own.next().filter(|_| own.next().is_none()).map(std::slice::from_ref)
            }
            _ => None,
        },
        _ => None,
    }
}
