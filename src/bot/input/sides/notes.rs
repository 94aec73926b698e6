//! The notes on what the numbers in two sides were taken to mean.

use super::number::Meaning;
use super::pool::Pool;
use super::{Placed, Sides};
use crate::bot::protocol::clipped;
use crate::notation::{Offer, Remark};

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
                .pool_offer(&self.defender, &self.attacker, "a target to meet")
                .or_else(|| self.pool_offer(&self.attacker, &self.defender, "a fixed number of hits"));
            // Against a game, the line's own note makes the same offer.
            let lines =
                |remark: &Remark| remark.offers.iter().map(|offer| offer.line.clone()).collect::<Vec<_>>();
            let is_new = |remark: &Remark| on_line.iter().all(|own| lines(own) != lines(remark));
            return offered.filter(is_new).into_iter().chain(on_line).collect();
        }
        let mut texts: Vec<String> = if both.iter().all(|placed| placed.side.bare_number().is_some()) {
            vec![format!("Two bare numbers are {}.", Pool::usual(&self.context).described())]
        } else {
            both.into_iter().filter_map(reading).collect()
        };
        texts.extend(both.into_iter().filter_map(numbered_label));
        // Between two numbers, the line's own notes are on notation that nobody typed.
        let typed_dice = both.iter().any(|placed| placed.side.meaning.is_none());
        let own = texts.into_iter().map(|text| Remark::new(text, Vec::new()));
        own.chain(on_line.into_iter().filter(|_| typed_dice)).collect()
    }

    fn pool_offer(&self, bare: &Placed, hits: &Placed, role: &str) -> Option<Remark> {
        let number = bare.side.bare_number()?;
        let spelling = hits.side.hit_pool()?.of(&number.to_string());
        let (before, after) =
            (self.characters(0..bare.within.start), self.characters(bare.within.end..usize::MAX));
        let text = format!("`{number}` is {role}. For a pool of that many dice, write `{spelling}`.");
        Some(Remark::new(
            text,
            vec![Offer { line: format!("{before}{spelling}{after}"), spelling, purpose: None }],
        ))
    }
}

fn reading(placed: &Placed) -> Option<String> {
    let number = placed.side.notation();
    match &placed.pool {
        Some(pool) => Some(format!("`{number}` is a pool of dice, `{}`.", pool.of(number))),
        None => (placed.side.meaning == Some(Meaning::Target))
            .then(|| format!("`{number}` is a fixed number of hits.")),
    }
}

/// A number in a pool's label was probably meant to change its dice.
fn numbered_label(placed: &Placed) -> Option<String> {
    let label = placed.side.label.as_deref()?;
    let number = placed.side.notation();
    let example = match placed.pool.as_ref()? {
        Pool::Dice(_) => format!("{number}d6>=4"),
        game => game.of(&format!("{number}, …")),
    };
    label.contains(|character: char| character.is_ascii_digit()).then(|| {
        format!(
            "“{}” is only a name, and changes no dice. For other dice or hits, write the pool out, as in `{example}`.", clipped(label, LABEL_CHARACTERS)
        )
    })
}
