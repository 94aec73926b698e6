//! How cards and hands are shown.

use super::{BUTTONS, tarot};
use crate::bot::protocol::{Block, Menu, MenuEntry, Reply, Text, UserId, Words, say};
use crate::notation::Card;
use crate::store::{Deck, DeckCard};
use crate::wording::message;

pub const PLAY: &str = "play";
/// The most that a menu can list.
const MENU_ENTRIES: usize = 25;
const LISTED_DISCARDS: usize = 30;

/// A playing card or one of the tarot in the current language, and any other as it was listed.
pub fn card_name(card: &DeckCard) -> String {
    let playing = card.rank.and_then(|rank| Card::showing(rank, &card.symbols)).map(Card::shown);
    playing.or_else(|| tarot::name(card).map(String::from)).unwrap_or_else(|| card.name.clone())
}

pub fn names<'a>(cards: impl IntoIterator<Item = &'a DeckCard>) -> String {
    cards.into_iter().map(card_name).collect::<Vec<_>>().join(", ")
}

/// What is left, the discards, who holds how many, and the viewer's own hand.
pub fn whole(deck: &Deck, viewer: UserId) -> Reply {
    let version = |listed: usize| {
        let mut blocks = vec![say!("deck-left", left = deck.left(), all = deck.cards().count()).line()];
        let (earlier, latest) = deck.discards().split_at(deck.discards().len().saturating_sub(listed));
        if !latest.is_empty() {
            let cards = names(latest.iter().rev());
            blocks.push(say!("deck-discards", cards, more = earlier.len()).line());
        }
        let others = deck.hands().iter().filter(|hand| hand.holder.id != viewer);
        blocks.extend(others.map(|hand| {
            let person = Words::new().person(hand.holder.id, &hand.holder.name);
            say!("deck-holds", person, count = hand.cards.len()).line()
        }));
        blocks.extend(hand(deck.hand_of(viewer)));
        Text { blocks }
    };
    let versions = vec![version(usize::MAX), version(LISTED_DISCARDS)];
    Reply { versions, menus: menus(deck.hand_of(viewer)), ..Reply::private(Text::default()) }
}

pub fn hand(cards: &[DeckCard]) -> Option<Block> {
    (!cards.is_empty()).then(|| say!("deck-hand", cards = names(cards)).line())
}

/// The menu that plays cards from a hand. Each value is a place, which keeps it unique, and then the card's name.
pub fn menus(hand: &[DeckCard]) -> Vec<Menu> {
    let entry = |(place, card): (usize, &DeckCard)| MenuEntry {
        value: format!("{place}.{}", card.name),
        label: card_name(card),
        chosen: false,
    };
    let menu = |(row, cards): (usize, &[DeckCard])| Menu {
        id: BUTTONS.id(&format!("{PLAY}.{row}")),
        placeholder: message!("deck-play-menu").into(),
        entries: cards.iter().enumerate().map(entry).collect(),
        choose: 1..=cards.len(),
    };
    hand.chunks(MENU_ENTRIES).enumerate().map(menu).collect()
}

/// The name in a value of that menu.
pub fn chosen_name(value: &str) -> Option<&str> {
    value.split_once('.').map(|(_, name)| name)
}
