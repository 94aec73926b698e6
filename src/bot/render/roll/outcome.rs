//! What a roll came to, in words.

use std::cmp::Ordering;

use crate::bot::input::Line;
use crate::bot::protocol::{Party, Words, capitalised, clipped};
use crate::bot::render::{counted, spoken};
use crate::chart::percent;
use crate::notation::{Comparison, Phrase, mentions};
use crate::odds::Luck;
use crate::resolve::{Binary, Expr, Kind, Ties, Value};
use crate::roll::{Operands, RolledItem};

const NAME_CHARACTERS: usize = 40;

/// The result itself. `ties` is the rule that someone chose, if they did.
pub fn total(line: &Line, rolled: &RolledItem, ties: Option<Ties>) -> Words {
    let item = &line.program.items[rolled.item];
    let counts = line.program.counts_dice(item);
    if let Some(play) = rolled.leading_play(&line.program) {
        return Words::new().strong(super::play::headline(&line.program, play));
    }
    if let (Value::Truth(truth), Some(result)) = (&rolled.value, line.program.game_result(item)) {
        let name = spoken(&result.name);
        return Words::new().strong(if *truth { capitalised(&name) } else { format!("No {name}") });
    }
    Words::new().strong(match (&rolled.value, item.ties) {
        (_, Some(own)) => winner(line, rolled.raw, ties.unwrap_or(own)),
        (Value::Number(hits), _) if counts => counted(*hits, "hit", "hits"),
        (Value::Number(number), _) => number.to_string(),
        (Value::Truth(true), _) => "Success".to_owned(),
        (Value::Truth(false), _) => "Failure".to_owned(),
        (Value::Text(text), _) if text.trim().is_empty() => "(blank)".to_owned(),
        (Value::Text(text), _) => text.clone(),
    })
}

fn winner(line: &Line, margin: i64, ties: Ties) -> String {
    let name = |party| clipped(line.party_name(party), NAME_CHARACTERS);
    match (margin.cmp(&0), ties) {
        (Ordering::Greater, _) => format!("{} wins by {margin}", name(Party::Attacker)),
        (Ordering::Less, _) => format!("{} wins by {}", name(Party::Defender), margin.unsigned_abs()),
        (Ordering::Equal, Ties::Attacker) => format!("{} wins the tie", name(Party::Attacker)),
        (Ordering::Equal, Ties::Defender) => format!("{} wins the tie", name(Party::Defender)),
        (Ordering::Equal, Ties::Reroll) => "Tie, so roll again".to_owned(),
        (Ordering::Equal, Ties::Tie) => "Tie".to_owned(),
    }
}

/// The two totals behind a comparison or a `vs`.
pub fn sides(line: &Line, rolled: &RolledItem) -> Words {
    let item = &line.program.items[rolled.item];
    let Some(Operands { left, right }) = rolled.operands else { return Words::new() };
    Words::new().plain(match outermost(&item.value) {
        Some(Binary::Subtract) if item.ties.is_some() => format!("({left} to {right})"),
        // Texts are compared by their places in the line, which would mean nothing to a reader.
        Some(Binary::Compare(Comparison::Equal | Comparison::Unequal)) if !line.program.texts.is_empty() => {
            String::new()
        }
        Some(Binary::Compare(asked)) => format!("({left} {} {right})", true_sign(asked, rolled.raw != 0)),
        _ => String::new(),
    })
}

/// Half of a number whose label asks for that, rounded down.
pub fn half(line: &Line, rolled: &RolledItem) -> Words {
    let item = &line.program.items[rolled.item];
    let asks = |label| mentions(label, Phrase::Half) && !mentions(label, Phrase::NotHalf);
    let is_asked = || line.label(item).is_some_and(asks);
    match rolled.value {
        Value::Number(total) if item.ties.is_none() && is_asked() => {
            Words::new().plain("(half ").strong(total.div_euclid(2).to_string()).plain(")")
        }
        _ => Words::new(),
    }
}

fn outermost(expr: &Expr) -> Option<Binary> {
    match &expr.kind {
        Kind::Let(_, body) => outermost(body),
        Kind::Binary(operator, ..) => Some(*operator),
        _ => None,
    }
}

/// The sign that was asked about if it holds, and otherwise its opposite.
fn true_sign(asked: Comparison, holds: bool) -> char {
    let (sign, opposite) = match asked {
        Comparison::Less => ('<', '≥'),
        Comparison::AtMost => ('≤', '>'),
        Comparison::Greater => ('>', '≤'),
        Comparison::AtLeast => ('≥', '<'),
        Comparison::Equal => ('=', '≠'),
        Comparison::Unequal => ('≠', '='),
    };
    if holds { sign } else { opposite }
}

/// None where nothing else could have come up, or where results have no order.
pub fn luck(value: &Value, Luck { at_least, at_most }: Luck) -> Option<String> {
    let share = |chance: f64| {
        let nearest_end = chance.min(1.0 - chance);
        percent(chance.max(f64::MIN_POSITIVE), if nearest_end < 0.01 { 2 } else { 0 })
    };
    let rarer = at_least.min(at_most);
    match value {
        _ if rarer >= 1.0 - 1e-12 => None,
        Value::Text(_) => None,
        Value::Truth(true) => Some(format!("{} chance", share(at_least))),
        Value::Truth(false) => Some(format!("{} chance", share(at_most))),
        Value::Number(_) if rarer > 0.5 + 1e-12 => Some("middling".to_owned()),
        Value::Number(_) if at_least <= at_most => Some(format!("top {}", share(at_least))),
        Value::Number(_) => Some(format!("bottom {}", share(at_most))),
    }
}
