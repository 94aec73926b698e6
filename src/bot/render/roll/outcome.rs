//! A roll's result in words: its total, its winner and how rare it was.

use super::hand::Hand;
use super::play;
use crate::bot::input::Line;
use crate::bot::protocol::{Party, Words, clipped, say};
use crate::bot::render::{capitalised, spoken};
use crate::chart::percent;
use crate::notation::{Comparison, ast};
use crate::odds::Luck;
use crate::resolve::{Binary, Expr, Ground, Item, Kind, Side, Ties, Value, Verdict};
use crate::roll::{Fate, Natural, Operands, RolledItem};
use crate::wording::{Message, message};

const NAME_CHARACTERS: usize = 40;

/// The result itself. `ties` is the rule that someone chose, if they did.
pub fn total(line: &Line, rolled: &RolledItem, ties: Option<Ties>) -> Words {
    let item = &line.program.items[rolled.item];
    let counts = line.program.counts_dice(item);
    if let Some(play) = rolled.leading_play(&line.program) {
        return Words::new().strong(play::headline(&line.program, play));
    }
    if let Some(hand) = Hand::of(&line.program, rolled) {
        return Words::new().strong(hand.names());
    }
    if let (Value::Truth(truth), Some(result)) = (&rolled.value, line.program.game_result(item)) {
        let name = spoken(line.program.phrasebook(item.played), &result.name);
        return Words::new().strong(if *truth {
            capitalised(&name)
        } else {
            message!("result-did-not-happen", name).to_string()
        });
    }
    Words::new().strong(match (&rolled.value, item.ties.zip(rolled.verdict(&line.program, ties))) {
        (_, Some((own, verdict))) => winner(line, rolled, verdict, ties.unwrap_or(own)).to_string(),
        (Value::Number(hits), _) if counts => message!("result-hits", count = hits).to_string(),
        (Value::Number(number), _) => number.to_string(),
        (Value::Truth(true), _) => message!("result-success").to_string(),
        (Value::Truth(false), _) => message!("result-failure").to_string(),
        (Value::Text(text), _) if text.trim().is_empty() => message!("render-blank-text").to_string(),
        (Value::Text(text), _) => line.program.shown_text(Some(item), text).to_owned(),
    })
}

fn winner(line: &Line, rolled: &RolledItem, verdict: Verdict, ties: Ties) -> Message {
    let [attacker, defender] =
        [Party::Attacker, Party::Defender].map(|party| clipped(&line.party_name(party), NAME_CHARACTERS));
    let (name, other) = match verdict.winner {
        Some(Side::Attacker) => (attacker, defender),
        Some(Side::Defender) => (defender, attacker),
        None if verdict.ground == Ground::Failure => return message!("result-both-fail"),
        None if ties == Ties::Reroll => return message!("result-tie-rerolled"),
        None if verdict.both_failed => return message!("result-tie-both-fail"),
        None => return message!("result-tie"),
    };
    let ruling = line.program.items[rolled.item].ruling.as_ref();
    let tie_break =
        ruling.and_then(|ruling| Some(spoken(ruling.terms.phrasebook, verdict.tie_break(&ruling.terms)?)));
    let wins = match (verdict.ground, tie_break) {
        (_, Some(tie_break)) => message!("result-wins-tie-on", name, tie_break),
        (Ground::Margin, _) => message!("result-wins-by", name, margin = rolled.raw.unsigned_abs()),
        (Ground::Failure, _) => message!("result-wins-by-failure", name, other),
        (Ground::Ties | Ground::TieBreak(_), _) => message!("result-wins-tie", name),
    };
    if verdict.both_failed { message!("result-though-both-fail", wins) } else { wins }
}

/// The two totals behind a comparison or a `vs`.
pub fn sides(line: &Line, rolled: &RolledItem) -> Words {
    let item = &line.program.items[rolled.item];
    let Some(Operands { left, right, .. }) = rolled.operands else { return Words::new() };
    Words::new().plain(match outermost(&item.value) {
        Some(Binary::Subtract) if item.ties.is_some() => message!("result-scores", left, right).to_string(),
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
    match rolled.value {
        Value::Number(total) if line.asks_for_half(&line.program.items[rolled.item]) => {
            say!("result-half", half = total.div_euclid(2))
        }
        _ => Words::new(),
    }
}

/// Points out a natural 20 whose total misses an armour class, or a natural 1 whose total meets it.
pub fn natural(line: &Line, rolled: &RolledItem) -> Words {
    let (item, record) = (&line.program.items[rolled.item], &rolled.record);
    // A game has its own rules for these.
    let Some(operands) = rolled.operands.filter(|_| record.plays.is_empty()) else { return Words::new() };
    let attack = operands.first_left_term as usize..operands.first_right_term as usize;
    let d20s = record.terms.get(attack).unwrap_or_default().iter().filter(|term| term.sides == 20);
    let mut kept = d20s.flat_map(|term| &term.dice).filter(|die| die.fate == Fate::Kept);
    let (Some(die), None) = (kept.next(), kept.next()) else { return Words::new() };
    match (die.natural, operands.left >= operands.right) {
        (Some(Natural::Twenty), false) if is_against_armour(line, item) => say!("result-natural-hit"),
        (Some(Natural::One), true) if is_against_armour(line, item) => say!("result-natural-miss"),
        _ => Words::new(),
    }
}

fn is_against_armour(line: &Line, item: &Item) -> bool {
    use ast::Operator::{Compare, Versus};
    let (expr, text) = line.program.meaning(item);
    let ast::Kind::Binary(Compare(Comparison::AtLeast) | Versus, attack, target) = &expr.bare().kind else {
        return false;
    };
    let says = |text: &str, wanted: &[&str]| {
        let mut words = text.split(|character: char| !character.is_alphabetic());
        words.any(|word| wanted.iter().any(|wanted| word.eq_ignore_ascii_case(wanted)))
    };
    // Plain words become a bare `>=`, so only what was typed says which kind of target it is.
    let (typed, armour) = (&line.program.in_english(line.program.typed()), &["ac", "armor", "armour"]);
    says(text.get(attack.span.end..target.span.end).unwrap_or_default(), armour)
        || (line.program.items.len() == 1 && says(typed, armour) && !says(&line.program.text, armour))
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

/// How rare the result was. None where nothing else could have come up, or where results have no order.
pub fn luck(line: &Line, rolled: &RolledItem, Luck { at_least, at_most }: Luck) -> Option<Message> {
    let share = |chance: f64| {
        let nearest_end = chance.min(1.0 - chance);
        percent(chance.max(f64::MIN_POSITIVE), if nearest_end < 0.01 { 2 } else { 0 })
    };
    let rarer = at_least.min(at_most);
    match &rolled.value {
        _ if rarer >= 1.0 - 1e-12 => None,
        Value::Text(_) => None,
        Value::Truth(truth) => {
            let share = share(if *truth { at_least } else { (1.0 - at_most).min(1.0f64.next_down()) });
            let item = &line.program.items[rolled.item];
            let phrasebook = line.program.phrasebook(item.played);
            Some(match line.program.game_result(item) {
                Some(result) => {
                    message!("result-luck-chance", share, name = spoken(phrasebook, &result.name))
                }
                None => message!("result-luck-success", share),
            })
        }
        Value::Number(_) if rarer > 0.5 + 1e-12 => Some(message!("result-luck-middling")),
        Value::Number(_) if at_least <= at_most => Some(message!("result-luck-top", share = share(at_least))),
        Value::Number(_) => Some(message!("result-luck-bottom", share = share(at_most))),
    }
}
