//! The note on a `vs` with no dice, whose numbers were most likely meant as pools.

use super::sides::Pool;
use crate::bot::protocol::clipped;
use crate::notation::ast::{Expr, Kind, Operator};
use crate::notation::{Offer, Remark};
use crate::resolve::has_dice;
use crate::resolve::{Item, Program};

const CHARACTERS: usize = 80;

pub fn remark(program: &Program, item: &Item) -> Option<Remark> {
    let contest = program.syntax(item).bare();
    let Kind::Binary(Operator::Versus, attacker, defender) = &contest.kind else { return None };
    if has_dice(program, item) {
        return None;
    }
    let line = &program.text;
    let usual = Pool::usual(&program.context);
    let spelling = format!("{} vs {}", pool(attacker, line, &usual), pool(defender, line, &usual));
    let text = format!(
        "Neither side has dice, so nothing is left to chance. For {}, write `{}`.",
        usual.described(),
        clipped(&spelling, CHARACTERS)
    );
    let line = format!("{}{spelling}{}", line.get(..contest.span.start)?, line.get(contest.span.end..)?);
    Some(Remark::new(text, vec![Offer { line, spelling, purpose: Some("roll pools".into()) }]))
}

fn pool(count: &Expr, line: &str, pool: &Pool) -> String {
    let written = count.span.of(line);
    let stands_alone =
        written == "N" || written.parse::<u32>().is_ok() || matches!(count.kind, Kind::Bracket(_));
    if stands_alone { pool.of(written) } else { pool.of(&format!("({written})")) }
}
