//! The notes on what the numbers in two sides were taken to mean.

use super::number::NumberRole;
use super::pool::PoolKind;
use super::{PlacedSide, Sides};
use crate::bot::protocol::{Choice, Party, clipped};
use crate::notation::{Offer, Remark};
use crate::wording::{Fact, Message, message};

const LABEL_CHARACTERS: usize = 40;

impl Sides {
    /// The notes to show, given those on the whole line.
    pub fn remarks(&self, on_line: Vec<Remark>) -> Vec<Remark> {
        let on_words = [&self.attacker, &self.defender].into_iter().flat_map(|placed| &placed.side.notes);
        on_words.map(|text| Remark::new(text.clone(), Vec::new())).chain(self.on_numbers(on_line)).collect()
    }

    fn on_numbers(&self, on_line: Vec<Remark>) -> Vec<Remark> {
        let both = [&self.attacker, &self.defender];
        if both.iter().all(|placed| placed.pool.is_none()) {
            let offered = self
                .pool_offer(Party::Defender, &self.attacker)
                .or_else(|| self.pool_offer(Party::Attacker, &self.defender));
            // Against a game, the line's own note makes the same offer.
            let lines =
                |remark: &Remark| remark.offers.iter().map(|offer| offer.line.clone()).collect::<Vec<_>>();
            let is_new = |remark: &Remark| on_line.iter().all(|own| lines(own) != lines(remark));
            return offered.filter(is_new).into_iter().chain(on_line).collect();
        }
        let mut texts: Vec<Message> = if both.iter().all(|placed| placed.side.bare_number().is_some()) {
            vec![match PoolKind::usual(&self.context) {
                PoolKind::Dice(_) => message!("input-numbers-are-pools"),
                PoolKind::Game(game) => message!("input-numbers-are-game", game = game.shown_title()),
            }]
        } else {
            both.into_iter().filter_map(reading).collect()
        };
        texts.extend(both.into_iter().filter_map(numbered_label));
        // Between two numbers, the line's own notes are on notation that nobody typed.
        let typed_dice = both.iter().any(|placed| placed.side.meaning.is_none());
        let own = texts.into_iter().map(|text| Remark::new(text, Vec::new()));
        own.chain(on_line.into_iter().filter(|_| typed_dice)).collect()
    }

    /// Offers a pool in place of `party`'s bare number, if the other side counts hits.
    fn pool_offer(&self, party: Party, hits: &PlacedSide) -> Option<Remark> {
        let bare = self.placed(party);
        let number = bare.side.bare_number()?;
        let spelling = hits.side.hit_pool()?.of(&number.to_string());
        let (before, after) =
            (self.characters(0..bare.within.start), self.characters(bare.within.end..usize::MAX));
        let text = message!(
            "input-number-could-be-pool",
            side = Fact::Choice(party.name()),
            number,
            pool = &spelling
        );
        Some(Remark::new(
            text,
            vec![Offer { line: format!("{before}{spelling}{after}"), spelling, purpose: None }],
        ))
    }
}

fn reading(placed: &PlacedSide) -> Option<Message> {
    let number = placed.side.notation();
    match &placed.pool {
        Some(pool) => Some(message!("input-number-is-pool", number, pool = pool.of(number))),
        None => (placed.side.meaning == Some(NumberRole::Target))
            .then(|| message!("input-number-is-hits", number)),
    }
}

/// A number in a pool's label was probably meant to change its dice.
fn numbered_label(placed: &PlacedSide) -> Option<Message> {
    let label = placed.side.label.as_deref()?;
    let number = placed.side.notation();
    let example = match placed.pool.as_ref()? {
        PoolKind::Dice(_) => format!("{number}d6>=4"),
        game => game.of(&format!("{number}, …")),
    };
    label
        .contains(|character: char| character.is_ascii_digit())
        .then(|| message!("input-label-has-number", label = clipped(label, LABEL_CHARACTERS), pool = example))
}
