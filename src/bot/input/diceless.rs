//! The note on a `vs` with no dice, whose numbers were most likely meant as pools.

use super::sides::PoolKind;
use crate::bot::protocol::clipped;
use crate::notation::ast::{Expr, Kind, Operator};
use crate::notation::{Offer, Remark};
use crate::resolve::{Item, Program, has_dice};
use crate::wording::message;

const CHARACTERS: usize = 80;

pub fn remark(program: &Program, item: &Item) -> Option<Remark> {
    let contest = program.syntax(item).bare();
    let Kind::Binary(Operator::Versus, attacker, defender) = &contest.kind else { return None };
    if has_dice(program, item) {
        return None;
    }
    let line = &program.text;
    let usual = PoolKind::usual(&program.context);
    let spelling = format!("{} vs {}", pool(attacker, line, &usual), pool(defender, line, &usual));
    let notation = clipped(&spelling, CHARACTERS);
    let text = match &usual {
        PoolKind::Dice(_) => message!("input-diceless", notation),
        PoolKind::Game(game) => message!("input-diceless-game", game = &game.title, notation),
    };
    let line = format!("{}{spelling}{}", line.get(..contest.span.start)?, line.get(contest.span.end..)?);
    Some(Remark::new(text, vec![Offer { line, spelling, purpose: Some(message!("input-diceless-purpose")) }]))
}

fn pool(count: &Expr, line: &str, pool: &PoolKind) -> String {
    let written = count.span.of(line);
    let stands_alone =
        written == "N" || written.parse::<u32>().is_ok() || matches!(count.kind, Kind::Bracket(_));
    if stands_alone { pool.of(written) } else { pool.of(&format!("({written})")) }
}
