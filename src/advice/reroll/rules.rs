//! The options, checked against the line's dice.

use super::RerollRules;
use super::plain_dice::PlainDice;
use crate::notation::Error;
use crate::wording::{Message, message};

const MOST_ROUNDS: i64 = 100;

pub struct Rules {
    /// Ascending, one face for each die.
    pub roll: Option<Vec<i64>>,
    /// Never above the number of dice.
    pub limit: usize,
    pub rounds: usize,
}

impl Rules {
    pub fn new(given: RerollRules<'_>, term: &PlainDice) -> Result<Self, Error> {
        let limit = given.limit.unwrap_or(i64::MAX);
        if limit < 0 {
            return Err(Error::new(message!("reroll-advice-negative-limit"))
                .with_hint(message!("reroll-advice-negative-limit-hint")));
        }
        let rounds = given.rerolls.unwrap_or(1);
        if rounds < 0 {
            return Err(Error::new(message!("reroll-advice-negative-rounds"))
                .with_hint(message!("reroll-advice-negative-rounds-hint")));
        }
        if rounds > MOST_ROUNDS {
            return Err(Error::limit(message!("reroll-advice-too-many-rounds"))
                .with_hint(message!("reroll-advice-too-many-rounds-hint")));
        }
        Ok(Self {
            roll: given.have.map(|have| roll(have, term)).transpose()?,
            limit: limit.min(term.count as i64) as usize,
            rounds: rounds as usize,
        })
    }
}

fn roll(have: &str, term: &PlainDice) -> Result<Vec<i64>, Error> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | '，' | ';' | '[' | ']' | '(' | ')');
    let pieces = have.split(is_gap).filter(|piece| !piece.is_empty());
    let mut roll = pieces.map(|piece| face(piece, term)).collect::<Result<Vec<_>, _>>()?;
    if roll.len() != term.count {
        let message = message!("reroll-advice-have-wrong-count", listed = roll.len(), rolled = term.count);
        return Err(Error::new(message).with_hint(how_to_list(term)));
    }
    roll.sort_unstable();
    Ok(roll)
}

fn face(piece: &str, term: &PlainDice) -> Result<i64, Error> {
    let Ok(value) = piece.replace(['−', '–'], "-").parse() else {
        return Err(Error::new(message!("reroll-advice-have-not-numbers")).with_hint(how_to_list(term)));
    };
    if term.place(value).is_none() {
        return Err(Error::new(message!("reroll-advice-have-wrong-face", value)).with_hint(how_to_list(term)));
    }
    Ok(value)
}

fn how_to_list(term: &PlainDice) -> Message {
    let shown = term.count.min(8);
    let faces: Vec<String> =
        term.faces.iter().cycle().take(shown).map(|face| face.value.to_string()).collect();
    let more = if shown < term.count { ",…" } else { "" };
    message!("reroll-advice-have-hint", example = faces.join(",") + more)
}
