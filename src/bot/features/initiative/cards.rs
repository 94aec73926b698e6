//! Deals initiative from the channel's deck, as Savage Worlds does.

use crate::bot::dispatch::RequestContext;
use crate::bot::protocol::{Block, Problem, say};
use crate::roll::DiceSource;
use crate::store::{Address, Changes, Deck, DeckCard, Draft, Fight, Initiative, Score};
use crate::wording::message;

/// The channel's deck under its lock, which is always taken after the turn order's.
pub struct Dealer {
    draft: Draft<Deck>,
    /// The cards in front of the entries, which a shuffle in mid-round must not deal again.
    held: Vec<DeckCard>,
    /// How many turns a round has that need a card.
    wanted: usize,
    has_dealt: bool,
    has_shuffled: bool,
}

impl Dealer {
    pub async fn new(request: &RequestContext, fight: &Fight) -> Result<Self, Problem> {
        let draft = request.store.draft(Address::channel(request.place())).await?;
        let turns = fight.turns();
        let leaders = turns.iter().map(|turn| &fight.entries()[turn[0]]);
        let held = fight.cards_in_play();
        let wanted = leaders.filter(|entry| entry.initiative == Initiative::Card).count();
        Ok(Self { draft, held, wanted, has_dealt: false, has_shuffled: false })
    }

    /// Takes in everyone's cards, for a new round.
    pub fn collect(&mut self) {
        self.held.clear();
    }

    /// A hidden entry's card stays out of the discards, where anyone could see it.
    pub fn deal(&mut self, is_hidden: bool, dice: &mut dyn DiceSource) -> Result<Score, Problem> {
        let deck = self.draft.document.get_or_insert_with(|| Deck::playing_cards(true));
        let refusal = |reason| Problem::new(reason).with_hint(message!("init-deck-hint"));
        if deck.cards().any(|card| card.rank.is_none()) {
            return Err(refusal(message!("init-deck-unranked")));
        }
        let is_due = self.held.is_empty() && (deck.spent().any(is_joker) || deck.left() < self.wanted);
        self.has_dealt = true;
        for shuffles in [is_due, true] {
            if shuffles {
                deck.shuffle_spent(&self.held);
                self.has_shuffled = true;
            }
            while let Some(card) = deck.deal_one(is_hidden, dice) {
                let held = self.held.iter().filter(|held| **held == card).count();
                if held == 0 || held < deck.cards().filter(|other| **other == card).count() {
                    self.held.push(card.clone());
                    return Ok(Score { value: card.rank.unwrap_or_default(), card: Some(card) });
                }
            }
        }
        Err(refusal(message!("init-deck-too-small")))
    }

    pub fn shuffle_note(&self) -> Option<Block> {
        self.has_shuffled.then(|| say!("init-deck-shuffled").aside())
    }

    pub fn joker_note(&self) -> Option<Block> {
        let has_jokers = self.draft.document.as_ref()?.cards().any(is_joker);
        (!has_jokers).then(|| say!("init-deck-no-jokers").aside())
    }

    pub fn add_to(self, changes: Changes) -> Result<Changes, Problem> {
        Ok(if self.has_dealt { changes.and(self.draft)? } else { changes })
    }
}

fn is_joker(card: &DeckCard) -> bool {
    card.symbols.split(' ').any(|symbol| symbol.eq_ignore_ascii_case("joker"))
}
