//! Notes on lines with no dice, which were most likely meant to have some.

use super::sides::PoolKind;
use crate::bot::protocol::clipped;
use crate::notation::ast::{Expr, Kind, Operator};
use crate::notation::{Offer, Remark};
use crate::resolve::{Item, Program, has_dice};
use crate::wording::message;

const CHARACTERS: usize = 80;

/// `str save`, from someone who has `str` but no `str save`, is a bare bonus with a label.
pub fn missing_entry(program: &Program) -> Option<Remark> {
    let label = program.items.first()?.label.as_deref()?;
    let mut words = program.typed().split_whitespace();
    let (name, next) = (words.next()?, words.next()?);
    let is_bare = program.items.iter().all(|item| !item.is_random)
        && program.macros().iter().any(|used| used.name == name.to_lowercase() && used.parameters.is_empty())
        && label.split_whitespace().next() == Some(next);
    is_bare.then(|| {
        let (name, label) = (clipped(name, CHARACTERS), clipped(label, CHARACTERS));
        Remark::new(message!("input-missing-entry", name, label), Vec::new())
    })
}

/// The numbers of a `vs` were most likely meant as pools.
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
