//! The options, checked against the line's dice.

use super::RerollRules;
use super::term::Term;
use crate::notation::Error;

const MOST_ROUNDS: i64 = 100;

pub struct Rules {
    /// Ascending, one face for each die.
    pub hand: Option<Vec<i64>>,
    /// Never above the number of dice.
    pub limit: usize,
    pub rounds: usize,
}

impl Rules {
    pub fn new(given: RerollRules<'_>, term: &Term) -> Result<Self, Error> {
        let limit = given.limit.unwrap_or(i64::MAX);
        if limit < 0 {
            return Err(Error::new("`limit` cannot be negative.")
                .with_hint("Give the most dice that one round may reroll, or leave it out to allow all."));
        }
        let rounds = given.rerolls.unwrap_or(1);
        if rounds < 0 {
            return Err(Error::new("`rerolls` cannot be negative.")
                .with_hint("Give the number of rounds after the first roll, or leave it out for one."));
        }
        if rounds > MOST_ROUNDS {
            return Err(
                Error::limit("There can be at most 100 rounds of rerolls.").with_hint("Lower `rerolls`.")
            );
        }
        Ok(Self {
            hand: given.have.map(|have| hand(have, term)).transpose()?,
            limit: limit.min(term.count as i64) as usize,
            rounds: rounds as usize,
        })
    }
}

fn hand(have: &str, term: &Term) -> Result<Vec<i64>, Error> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | '，' | ';' | '[' | ']' | '(' | ')');
    let pieces = have.split(is_gap).filter(|piece| !piece.is_empty());
    let mut hand = pieces.map(|piece| face(piece, term)).collect::<Result<Vec<_>, _>>()?;
    if hand.len() != term.count {
        let dice = |count| if count == 1 { "1 die".to_owned() } else { format!("{count} dice") };
        let message = format!("`have` lists {}, but the line rolls {}.", dice(hand.len()), dice(term.count));
        return Err(Error::new(message).with_hint(how_to_list(term)));
    }
    hand.sort_unstable();
    Ok(hand)
}

fn face(piece: &str, term: &Term) -> Result<i64, Error> {
    let Ok(value) = piece.replace(['−', '–'], "-").parse() else {
        return Err(Error::new("`have` can hold only whole numbers.").with_hint(how_to_list(term)));
    };
    if term.place(value).is_none() {
        return Err(Error::new(format!("`have` lists {value}, which is not a face of these dice."))
            .with_hint(how_to_list(term)));
    }
    Ok(value)
}

fn how_to_list(term: &Term) -> String {
    let shown = term.count.min(8);
    let faces: Vec<String> =
        term.faces.iter().cycle().take(shown).map(|face| face.value.to_string()).collect();
    let more = if shown < term.count { ",…" } else { "" };
    format!("List the face of each die as it fell, dropped ones too, as in `{}{more}`.", faces.join(","))
}
