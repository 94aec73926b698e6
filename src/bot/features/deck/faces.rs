//! The decks that `/deck new` can make: a standard one, or a list of faces.

use std::ops::RangeInclusive;

use super::tarot;
use crate::bot::protocol::{Problem, UserId, clipped};
use crate::notation::{Card, nearest};
use crate::store::{Deck, DeckCard, limits};
use crate::wording::{Message, message};

pub const STANDARD: [&str; 3] = ["cards", "cards54", "tarot"];

const QUOTES: [char; 3] = ['"', '“', '”'];

pub fn deck(typed: &str, author: UserId) -> Result<Deck, Problem> {
    let word = typed.trim().to_lowercase();
    match word.as_str() {
        "" | "cards" => return Ok(Deck::playing_cards(false)),
        "cards54" => return Ok(Deck::playing_cards(true)),
        "tarot" => return Ok(Deck::new(tarot::cards().collect(), None)),
        _ => {}
    }
    let refusal = |fault| Problem::new(fault).with_hint(message!("deck-faces-hint"));
    let cards = listed(typed).map_err(refusal)?;
    if cards.len() > 1 {
        return Ok(Deck::new(cards, Some(author)));
    }
    let unknown = refusal(message!("deck-unknown", name = clipped(typed.trim(), limits::CARD_CHARACTERS)));
    Err(match nearest(&word, STANDARD) {
        Some(name) => unknown.with_hint(message!("error-did-you-mean", name)),
        None => unknown,
    })
}

/// Faces as `deck{…}` has them, except that the braces are optional, and so are the quotes around words alone.
fn listed(typed: &str) -> Result<Vec<DeckCard>, Message> {
    let typed = typed.trim();
    let braced =
        typed.split_once('{').filter(|(before, _)| ["", "deck"].contains(&before.to_lowercase().trim()));
    let list = braced.and_then(|(_, rest)| rest.strip_suffix('}')).unwrap_or(typed);
    let mut is_quoted = false;
    let faces = list.split(|mark| {
        is_quoted ^= QUOTES.contains(&mark);
        !is_quoted && matches!(mark, ',' | ';' | '\n')
    });
    let mut cards = Vec::new();
    for written in faces.map(str::trim).filter(|face| !face.is_empty()) {
        let unreadable = || message!("deck-bad-face", face = clipped(written, limits::CARD_CHARACTERS));
        let (face, copies) = without_copies(written);
        let (ranks, words) = ranks_and_words(face).ok_or_else(unreadable)?;
        if words.chars().count() > limits::CARD_CHARACTERS {
            let most = limits::CARD_CHARACTERS;
            return Err(message!("deck-long-face", face = clipped(words, most), most));
        }
        if copies == 0 {
            continue;
        }
        let unranked = ranks.is_none().then_some(None);
        let alike = ranks.into_iter().flatten().map(|rank| Some(rank.into())).chain(unranked);
        let all = alike.flat_map(|rank| std::iter::repeat_n(card(rank, words), copies));
        cards.extend(all.take(limits::CARDS_IN_A_DECK + 1));
        if cards.len() > limits::CARDS_IN_A_DECK {
            return Err(message!("deck-too-many-cards", most = limits::CARDS_IN_A_DECK));
        }
    }
    Ok(cards)
}

/// Takes off the end of `hit:3` or `hit x3`.
fn without_copies(face: &str) -> (&str, usize) {
    let rest = face.trim_end_matches(|mark: char| mark.is_ascii_digit());
    let before = [":", " x", " X", "×"].into_iter().find_map(|mark| rest.trim_end().strip_suffix(mark));
    match before.filter(|_| rest.len() < face.len()) {
        Some(before) => (before.trim(), face[rest.len()..].parse().unwrap_or(usize::MAX)),
        None => (face, 1),
    }
}

fn ranks_and_words(face: &str) -> Option<(Option<RangeInclusive<i32>>, &str)> {
    let ranks = |text: &str| {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        Some(first.trim().parse().ok()?..=last.trim().parse().ok()?).filter(|ranks| !ranks.is_empty())
    };
    let Some((before, quoted)) = face.split_once(QUOTES) else {
        // A range that cannot be read must not become a single card with that name.
        let is_range =
            face.contains("..") && face.starts_with(|mark: char| mark.is_ascii_digit() || mark == '-');
        return match ranks(face) {
            Some(ranks) => Some((Some(ranks), "")),
            None => (!face.is_empty() && !is_range && !face.contains(['{', '}'])).then_some((None, face)),
        };
    };
    let words = quoted.strip_suffix(QUOTES).filter(|words| !words.contains(QUOTES))?.trim();
    Some((if before.is_empty() { None } else { Some(ranks(before)?) }, words))
}

fn card(rank: Option<i64>, words: &str) -> DeckCard {
    let name = match rank {
        Some(rank) => match Card::showing(rank, words) {
            Some(playing) => return playing.into(),
            None => format!("{rank} {words}").trim().to_owned(),
        },
        None if words.is_empty() => crate::resolve::BLANK.to_owned(),
        None => words.to_owned(),
    };
    DeckCard { rank, symbols: words.to_owned(), name }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(typed: &str) -> Option<String> {
        Some(listed(typed).ok()?.into_iter().map(|card| card.name).collect::<Vec<_>>().join("|"))
    }

    #[test]
    fn faces_are_listed_plainly_or_in_notation() {
        for (typed, wanted) in [
            ("Sun, The Moon; 3 of cups,", "Sun|The Moon|3 of cups"),
            ("hit:2, miss x2, box 2", "hit|hit|miss|miss|box 2"),
            ("deck{-1..1, 5:2, 9:0}", "-1|0|1|5|5"),
            (r#"{12 "queen hearts red", 1..2 "cups", “a, b”:2}"#, "Q♥|1 cups|2 cups|a, b|a, b"),
        ] {
            assert_eq!(names(typed).as_deref(), Some(wanted));
        }
    }

    #[test]
    fn a_list_that_is_unclear_or_too_long_is_refused() {
        for typed in
            ["5..1, 2", "1..4 red, 2", "\"a, b", "{a, b", "1..2000000000", "a:99999999999999999999", ":3"]
        {
            assert_eq!(names(typed), None, "{typed}");
        }
    }
}
