//! A channel's deck of cards.
//! This JSON is a released format: add fields with `#[serde(default)]`, and rename none.
//!
//! The undrawn cards have no order: each is picked by chance as it is dealt. So nothing stored says what comes next.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Address, Document, Export, Player, UserId, limits};
use crate::notation::Card;
use crate::roll::DiceSource;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deck {
    /// Whoever listed its faces. A standard deck has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    author: Option<UserId>,
    /// Sorted.
    undrawn: Vec<DeckCard>,
    /// Every card that the table has seen, the latest last.
    discards: Vec<DeckCard>,
    hands: Vec<Hand>,
    /// The initiative cards of hidden entries, and the hands of people who were forgotten. They stay unseen and out
    /// of play until a shuffle.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    set_aside: Vec<DeckCard>,
}

/// Cards that only their holder has seen. Never empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hand {
    pub holder: Player,
    pub cards: Vec<DeckCard>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DeckCard {
    /// Its number in a line. Playing cards run from 2 to the ace's 14, and a joker is 15.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rank: Option<i64>,
    /// Its words in a line, such as `queen hearts red`.
    pub symbols: String,
    /// As it is shown, such as `Q♥`. It may be a user's text.
    pub name: String,
}

impl DeckCard {
    /// Its suit's place among clubs, diamonds, hearts and spades, from 1. It is 0 for any other card.
    pub fn suit(&self) -> usize {
        self.rank.and_then(|rank| Card::showing(rank, &self.symbols)).map_or(0, Card::suit_rank)
    }
}

impl From<Card> for DeckCard {
    fn from(card: Card) -> Self {
        let symbols = card.symbols().collect::<Vec<_>>().join(" ");
        Self { rank: Some(card.number), symbols, name: card.corner().unwrap_or_else(|| "Joker".to_owned()) }
    }
}

impl Deck {
    pub fn new(mut cards: Vec<DeckCard>, author: Option<UserId>) -> Self {
        cards.sort_unstable();
        Self { author, undrawn: cards, discards: Vec::new(), hands: Vec::new(), set_aside: Vec::new() }
    }

    pub fn playing_cards(has_jokers: bool) -> Self {
        Self::new(Card::deck(has_jokers).map(DeckCard::from).collect(), None)
    }

    /// How many cards can still be dealt.
    pub fn left(&self) -> usize {
        self.undrawn.len()
    }

    /// Every card, wherever it is. The order can give away a hand.
    pub fn cards(&self) -> impl Iterator<Item = &DeckCard> {
        let held = self.hands.iter().flat_map(|hand| &hand.cards);
        self.undrawn.iter().chain(&self.discards).chain(held).chain(&self.set_aside)
    }

    pub fn discards(&self) -> &[DeckCard] {
        &self.discards
    }

    pub fn hands(&self) -> &[Hand] {
        &self.hands
    }

    pub fn hand_of(&self, person: UserId) -> &[DeckCard] {
        self.hands.iter().find(|hand| hand.holder.id == person).map_or(&[], |hand| &hand.cards)
    }

    /// Deals cards for all to see, which makes them discards. With too few left it deals none.
    pub fn deal(&mut self, count: usize, dice: &mut dyn DiceSource) -> Option<Vec<DeckCard>> {
        let cards = self.take(count, dice)?;
        self.discards.extend(cards.iter().cloned());
        Some(cards)
    }

    /// Deals a card that goes into no hand: to the discards, or else out of sight.
    pub fn deal_one(&mut self, is_unseen: bool, dice: &mut dyn DiceSource) -> Option<DeckCard> {
        let card = self.take(1, dice)?.pop()?;
        if is_unseen { &mut self.set_aside } else { &mut self.discards }.push(card.clone());
        Some(card)
    }

    /// The cards that were dealt and are in no hand, seen or not.
    pub fn spent(&self) -> impl Iterator<Item = &DeckCard> {
        self.discards.iter().chain(&self.set_aside)
    }

    /// Puts back every card that is in no hand, and not `in_play` in a fight.
    pub fn shuffle_spent(&mut self, in_play: &[DeckCard]) {
        let mut in_play = in_play.to_vec();
        self.undrawn.extend(self.set_aside.extract_if(.., |card| !take_one(&mut in_play, card)));
        self.return_discards(in_play);
    }

    /// Deals cards into a secret hand. With too few left it deals none.
    pub fn deal_to(
        &mut self,
        holder: Player,
        count: usize,
        dice: &mut dyn DiceSource,
    ) -> Option<Vec<DeckCard>> {
        let cards = self.take(count, dice)?;
        match self.hands.iter_mut().find(|hand| hand.holder.id == holder.id) {
            Some(hand) => hand.cards.extend(cards.iter().cloned()),
            None if cards.is_empty() => {}
            None => self.hands.push(Hand { holder, cards: cards.clone() }),
        }
        Some(cards)
    }

    /// Moves the first card that `is_meant` from a person's hand to the discards.
    pub fn discard(&mut self, person: UserId, is_meant: impl Fn(&DeckCard) -> bool) -> Option<DeckCard> {
        let hand = self.hands.iter_mut().find(|hand| hand.holder.id == person)?;
        let card = hand.cards.remove(hand.cards.iter().position(is_meant)?);
        self.hands.retain(|hand| !hand.cards.is_empty());
        self.discards.push(card.clone());
        Some(card)
    }

    /// Puts every card back, those in hands too.
    pub fn shuffle(&mut self) {
        *self = Self::new(self.cards().cloned().collect(), self.author);
    }

    /// Puts the discards back, but for those `in_play` in a fight, and leaves people their hands.
    pub fn shuffle_discards(&mut self, in_play: &[DeckCard]) {
        let mut in_play = in_play.to_vec();
        // A hidden entry's joker must not hold back the other joker, which would give it away.
        for card in &self.set_aside {
            take_one(&mut in_play, card);
        }
        self.return_discards(in_play);
    }

    fn return_discards(&mut self, mut kept: Vec<DeckCard>) {
        self.undrawn.extend(self.discards.extract_if(.., |card| !take_one(&mut kept, card)));
        self.undrawn.sort_unstable();
    }

    fn take(&mut self, count: usize, dice: &mut dyn DiceSource) -> Option<Vec<DeckCard>> {
        let cards = &mut self.undrawn;
        (count <= cards.len())
            .then(|| (0..count).map(|_| cards.remove(dice.draw(cards.len() as u64) as usize)).collect())
    }
}

/// Removes one copy of a card, and says whether there was one.
fn take_one(cards: &mut Vec<DeckCard>, card: &DeckCard) -> bool {
    cards.iter().position(|other| other == card).map(|place| cards.swap_remove(place)).is_some()
}

impl Document for Deck {
    const KIND: &'static str = "deck";
    const FORMAT: u32 = 1;
    const LIFETIME: Option<Duration> = Some(limits::days(90));

    fn people(&self) -> Vec<UserId> {
        self.hands.iter().map(|hand| hand.holder.id).chain(self.author).collect()
    }

    fn export(&self, address: Address, export: &mut Export) {
        let names = |cards: &[DeckCard]| cards.iter().map(|card| card.name.clone()).collect::<Vec<_>>();
        let faces = (self.author == Some(export.person))
            .then(|| names(&Self::new(self.cards().cloned().collect(), None).undrawn));
        let data = json!({ "hand": names(self.hand_of(export.person)), "faces": faces });
        export.add_part(Self::KIND, address, data);
    }

    fn forget(mut self, person: UserId) -> Option<Self> {
        for hand in self.hands.extract_if(.., |hand| hand.holder.id == person) {
            self.set_aside.extend(hand.cards);
        }
        self.set_aside.sort_unstable();
        (self.author != Some(person)).then_some(self)
    }
}
