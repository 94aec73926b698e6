//! Reads the faces that a player lists, and writes a face as they would.

use super::hand::Hand;
use super::rules::Shown;
use super::term::Term;
use crate::budget::Budget;
use crate::notation::{Error, mixed};
use crate::resolve::{BLANK, FaceKind};
use crate::wording::{Joiner, Message, message};

/// The most faces in an example.
const EXAMPLE_DICE: usize = 8;

/// One die for each that the hand rolls, in the order of the terms.
pub fn read(have: &str, hand: &Hand, budget: &mut Budget) -> Result<Vec<Shown>, Error> {
    let refuse = |message| Error::new(message).with_hint(how_to_list(hand));
    let pieces = pieces(have, hand);
    let is_numbered = !hand.terms.iter().any(Term::has_symbols);
    if is_numbered && pieces.iter().any(|piece| number(piece).is_none()) {
        return Err(refuse(message!("reroll-advice-have-not-numbers")));
    }
    if pieces.len() != hand.dice() {
        return Err(refuse(message!(
            "reroll-advice-have-wrong-count",
            listed = pieces.len(),
            rolled = hand.dice()
        )));
    }
    let longest = hand.program.symbol_faces.iter().map(String::len).max().unwrap_or(0);
    let places = (0..hand.terms.len()).flat_map(|place| std::iter::repeat_n(place, hand.terms[place].count));
    let die = |(place, piece): (usize, &str)| {
        let term = &hand.terms[place];
        let value = match term.has_symbols() {
            true => {
                budget.charge((term.faces.len() * (400 + 20 * longest)) as u64)?;
                symbol_face(piece, hand, term)
            }
            false => number(piece).filter(|value| term.can_show(*value)),
        };
        let value = value.ok_or_else(|| {
            refuse(match number(piece) {
                Some(value) if term.explodes.is_some_and(|exploding| exploding.face == value) => {
                    message!("reroll-advice-have-unexploded", value)
                }
                Some(value) if hand.rolled().count() == 1 => message!("reroll-advice-have-wrong-face", value),
                _ => message!("reroll-advice-have-wrong-die", value = piece, die = term.name.counted(1)),
            })
        })?;
        Ok(Shown { term: place, value })
    };
    places.zip(pieces).map(die).collect()
}

/// A face of symbols can be several words, so spaces part the dice only where that gives the right number.
fn pieces<'t>(have: &'t str, hand: &Hand) -> Vec<&'t str> {
    let is_mark = |c: char| matches!(c, ',' | '，' | ';' | '|' | '[' | ']' | '(' | ')');
    let marked = have.split(is_mark).map(str::trim).filter(|piece| !piece.is_empty());
    let words: Vec<&str> = marked.clone().flat_map(str::split_whitespace).collect();
    let has_symbols = hand.terms.iter().any(Term::has_symbols);
    if has_symbols && (words.len() != hand.dice() || have.contains(',')) { marked.collect() } else { words }
}

fn number(piece: &str) -> Option<i64> {
    piece.replace(['−', '–'], "-").parse().ok()
}

/// The face with these words in any order. A number alone will do if only one face has it.
fn symbol_face(piece: &str, hand: &Hand, term: &Term) -> Option<i64> {
    let words = |text: &str| {
        let unquoted = text.replace(['"', '“', '”'], " ").replace(['−', '–'], "-").to_lowercase();
        let mut words: Vec<String> = unquoted.split_whitespace().map(str::to_owned).collect();
        words.sort_unstable();
        if words.is_empty() { vec![BLANK.to_owned()] } else { words }
    };
    let (wanted, faces) = (words(piece), || term.faces.iter().map(|face| face.value));
    faces().find(|face| words(&written(*face, hand, term)) == wanted).or_else(|| {
        let wanted = number(piece).filter(|_| term.dice.kind == FaceKind::Mixed)?;
        let mut alike = faces().filter(|face| mixed::number(*face) == wanted);
        alike.next().filter(|_| alike.next().is_none())
    })
}

pub fn symbols<'h>(value: i64, hand: &'h Hand) -> &'h str {
    hand.program.symbol_faces.get(mixed::symbols(value)).map_or("", String::as_str)
}

/// As it is listed in `have`.
pub fn written(value: i64, hand: &Hand, term: &Term) -> String {
    let symbols = symbols(value, hand);
    match term.dice.kind {
        FaceKind::Numbers => value.to_string(),
        FaceKind::Symbols if symbols.is_empty() => BLANK.to_owned(),
        FaceKind::Symbols => symbols.to_owned(),
        FaceKind::Mixed => format!("{} {symbols}", mixed::number(value)).trim_end().to_owned(),
    }
}

/// A hint with the order of the dice and an example.
pub fn how_to_list(hand: &Hand) -> Message {
    let faces = hand.rolled().flat_map(|term| {
        let resting = term.faces.iter().filter(|face| term.can_show(face.value));
        resting.cycle().take(term.count).map(move |face| written(face.value, hand, term))
    });
    let more = if hand.dice() > EXAMPLE_DICE { ",…" } else { "" };
    let example = faces.take(EXAMPLE_DICE).collect::<Vec<_>>().join(",") + more;
    let hint = match hand.rolled().count() {
        1 => message!("reroll-advice-have-hint", example),
        _ => {
            let order = Joiner::COMMAS.list(hand.rolled().map(|term| term.name.counted(term.count)));
            message!("reroll-advice-have-order-hint", order, example)
        }
    };
    match hand.terms.iter().find_map(|term| Some((term.explodes?.face, term.faces[0].value))) {
        Some((first, then)) => hint.followed_by(message!(
            "reroll-advice-have-total-hint",
            first,
            then,
            total = first.saturating_add(then)
        )),
        None => hint,
    }
}
