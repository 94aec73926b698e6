//! `deck` alone in a line: the cards of the channel's deck that the asker has not seen.
//!
//! It is read afresh for each request and never stored with a button, so an answer rests only on what its own asker
//! knows.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::button_state::ButtonState;
use super::request_context::RequestContext;
use super::task::{AskedBy, Task};
use crate::bot::input::Subject;
use crate::bot::protocol::Placement;
use crate::notation::mentions_deck;
use crate::resolve::{Context, SharedDeck, SharedFace};
use crate::store::{Address, Deck, Secrecy, UserId};
use crate::wording::message;

pub struct KnownDeck {
    pub faces: Arc<SharedDeck>,
    /// Whether the faces give away the caller's hand.
    is_secret: bool,
}

impl RequestContext {
    /// A roll gets none, since it would show cards without taking them.
    pub(super) async fn deck_for(&self, state: &ButtonState) -> Option<KnownDeck> {
        let line = match state.question.subject().filter(|_| !state.question.is_roll())? {
            Subject::Line(line) => line,
            Subject::Sides { attacker, defender } => format!("{attacker}; {defender}"),
        };
        self.deck_for_line(&line, &state.context).await
    }

    /// Only a line that mentions the deck costs a read.
    pub(super) async fn deck_for_line(&self, line: &str, context: &Context) -> Option<KnownDeck> {
        if !mentions_deck(line) || context.macros.named("deck").is_some() {
            return None;
        }
        let person = self.caller.user;
        let (faces, is_secret) = match self.store.read::<Deck>(Address::channel(self.place())).await {
            Ok(Some(deck)) => (unseen(&deck, person), !deck.hand_of(person).is_empty()),
            Ok(None) => (Err(message!("deck-none-for-odds")), false),
            Err(_) => (Err(message!("deck-unreadable")), false),
        };
        Some(KnownDeck { faces: Arc::new(faces), is_secret })
    }
}

impl Task {
    /// Gives the line the deck if it needs it, and makes the answer private if the asker holds a hand.
    pub(super) async fn read_deck(&mut self) {
        let deck = self.request.deck_for(&self.state).await;
        if deck.as_ref().is_some_and(|deck| deck.is_secret) && self.state.secrecy == Secrecy::Public {
            (self.state.secrecy, self.state.owner) = (Secrecy::Secret, self.request.caller.user);
            if let AskedBy::Button(placement) | AskedBy::Form(placement) = &mut self.asked_by {
                *placement = Placement::NewMessage;
            }
        }
        self.state.context.deck = deck.map(|deck| deck.faces);
    }
}

/// The faces are sorted, so that not even their order depends on where an unseen card is.
fn unseen(deck: &Deck, person: UserId) -> SharedDeck {
    let mut counts = BTreeMap::new();
    let seen = deck.discards().iter().chain(deck.hand_of(person));
    for (card, change) in deck.cards().map(|card| (card, 1)).chain(seen.map(|card| (card, -1))) {
        *counts.entry(card).or_insert(0) += change;
    }
    if counts.values().all(|count| *count == 0) {
        return Err(message!("deck-all-seen"));
    }
    let are_ranked = counts.keys().all(|card| card.rank.is_some());
    let faces = counts.into_iter().map(|(card, unseen)| match card.rank {
        // Among cards that have no numbers, a number is one more symbol.
        Some(rank) if !are_ranked => {
            SharedFace { number: None, symbols: format!("{rank} {}", card.symbols), unseen }
        }
        number => SharedFace { number, symbols: card.symbols.clone(), unseen },
    });
    Ok(faces.collect())
}
