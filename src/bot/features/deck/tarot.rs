//! The tarot deck. What is stored of a card is English, since its words are notation.

use std::sync::LazyLock;

use crate::store::DeckCard;
use crate::wording::{Fact, Message, message};

const TRUMPS: [&str; 22] = [
    "The Fool",
    "The Magician",
    "The High Priestess",
    "The Empress",
    "The Emperor",
    "The Hierophant",
    "The Lovers",
    "The Chariot",
    "Strength",
    "The Hermit",
    "Wheel of Fortune",
    "Justice",
    "The Hanged Man",
    "Death",
    "Temperance",
    "The Devil",
    "The Tower",
    "The Star",
    "The Moon",
    "The Sun",
    "Judgement",
    "The World",
];
const SUITS: [&str; 4] = ["Wands", "Cups", "Swords", "Pentacles"];
const SUIT_CARDS: usize = 14;
const HONOURS: [(i64, &str); 5] = [(1, "Ace"), (11, "Page"), (12, "Knight"), (13, "Queen"), (14, "King")];

pub fn cards() -> impl Iterator<Item = DeckCard> {
    let trumps = (0..).zip(TRUMPS).map(|(rank, name)| DeckCard {
        rank: Some(rank),
        symbols: name.to_lowercase().replace("the ", "").replace("of ", "") + " major",
        name: name.to_owned(),
    });
    let suit = |suit: &'static str| {
        (1..=SUIT_CARDS as i64).map(move |rank| {
            let honour = HONOURS.iter().find(|(number, _)| *number == rank).map(|(_, name)| *name);
            DeckCard {
                rank: Some(rank),
                symbols: format!("{} {suit} minor", honour.unwrap_or_default()).trim().to_lowercase(),
                name: format!("{} of {suit}", honour.map_or_else(|| rank.to_string(), str::to_owned)),
            }
        })
    };
    trumps.chain(SUITS.into_iter().flat_map(suit))
}

/// None for any other card, even one that someone gave the same name.
pub fn name(card: &DeckCard) -> Option<Message> {
    static CARDS: LazyLock<Vec<DeckCard>> = LazyLock::new(|| cards().collect());
    let (place, rank) = (CARDS.iter().position(|own| own == card)?, card.rank?);
    Some(match place.checked_sub(TRUMPS.len()) {
        None => message!("card-tarot-trump", rank),
        Some(place) => message!("card-tarot-suited", rank, suit = Fact::Choice(SUITS[place / SUIT_CARDS])),
    })
}

#[test]
fn the_catalogue_has_the_stored_names_and_a_different_one_for_each_card() {
    use crate::wording::Language;

    let shown = || Vec::from_iter(cards().map(|card| super::card_name(&card)));
    assert_eq!(shown(), Vec::from_iter(cards().map(|card| card.name)));
    let own = DeckCard { rank: None, symbols: "The Sun".into(), name: "The Sun".into() };
    for language in Language::all().skip(1) {
        let names = std::collections::BTreeSet::from_iter(language.scope(shown));
        assert!(names.len() == 78 && !names.contains("The Sun"), "{names:?}");
        assert_eq!(language.scope(|| super::card_name(&own)), "The Sun");
    }
}
