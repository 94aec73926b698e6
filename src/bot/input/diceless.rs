//! Notes on lines with no dice, which were most likely meant to have some.

use super::sides::PoolKind;
use crate::bot::protocol::clipped;
use crate::notation::ast::{Expr, Kind, Operator};
use crate::notation::{Offer, Remark};
use crate::resolve::{Item, MacroSource, Program, Type, has_dice};
use crate::store::Sheet;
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

/// `perception dc 15`, where the sheet has only the bonus. Hit points are looked up, not rolled.
pub fn bare_bonus(program: &Program) -> Option<Remark> {
    let [item] = &program.items[..] else { return None };
    let (span, used) = (program.syntax(item).span, program.macros());
    let written = program.text.get(span.start..span.end)?;
    let opening = written.split(|letter: char| !letter.is_alphanumeric()).next()?.to_lowercase();
    let is_bare = !item.is_random
        && item.ties.is_none()
        && matches!(item.kind, Type::Number | Type::Truth)
        && program.sentence().is_empty()
        && !opening.is_empty()
        && used.iter().any(|entry| entry.name.starts_with(&opening))
        && used.iter().any(|entry| entry.source != MacroSource::Saved)
        && !used.iter().any(|entry| entry.name.rsplit('.').next().is_some_and(Sheet::is_hit_points));
    is_bare.then(|| {
        let spelling = format!("1d20+{written}");
        let text = message!("input-bare-bonus", notation = clipped(&spelling, CHARACTERS));
        let offer = Offer::new(&program.text, span, spelling);
        Remark::new(text, vec![Offer { purpose: Some(message!("input-bare-bonus-purpose")), ..offer }])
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
        PoolKind::Game(game) => message!("input-diceless-game", game = game.shown_title(), notation),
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
