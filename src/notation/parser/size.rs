//! How many dice a pool is written as having.

use crate::notation::ast::{Expr, Kind};
use crate::notation::{Function, Modifier, Selection};

/// How many of `size` dice the steps leave, where the text alone says.
pub fn dice_left(size: Option<i64>, steps: &[Modifier<Expr>]) -> Option<i64> {
    steps.iter().fold(size, |size, step| match step {
        Modifier::Select(Selection::Keep(_) | Selection::Middle, number) => {
            number.plain().map(|number| size.map_or(number, |size| size.min(number)))
        }
        Modifier::Select(Selection::Drop(_), number) => Some((size? - number.plain()?).max(0)),
        _ => size.filter(|_| !step.adds_dice()),
    })
}

pub fn written_size(pool: &Expr) -> Option<i64> {
    let total = |parts: Vec<&Expr>| {
        parts.into_iter().try_fold(0i64, |sum, part| sum.checked_add(written_size(part)?))
    };
    let gives_dice = |part: &&Expr| match &part.bare().kind {
        Kind::Dice(dice) => dice.modifiers.count.is_none(),
        kind => matches!(kind, Kind::Name(_) | Kind::Call(..) | Kind::Group(_) | Kind::Modified(..)),
    };
    match &pool.bare().kind {
        Kind::Dice(dice) if dice.modifiers.count.is_none() => {
            dice_left(dice.count.plain(), &dice.modifiers.steps)
        }
        Kind::Group(entries) if entries.len() == 1 && entries[0].addends().iter().all(gives_dice) => {
            total(entries[0].addends())
        }
        Kind::Group(entries) => Some(entries.len() as i64),
        Kind::Builtin(Function::Pool, pools) => total(pools.iter().collect()),
        Kind::Builtin(Function::Repeat | Function::Draw, arguments) => arguments.first()?.plain(),
        Kind::Dice(_) | Kind::Number(_) | Kind::Binary(..) | Kind::Negate(_) => Some(1),
        _ => None,
    }
}
