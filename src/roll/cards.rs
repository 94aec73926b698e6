//! Decks, and draws from them.

use super::pool::Member;
use super::trace::Origin;
use super::{Marking, Rolled, Roller, Term};
use crate::notation::{Alike, FaceSet, Faces};
use crate::resolve::{Deck, Draw, FaceKind, Pool, Slot, too_few_cards};

const ENTRY_BYTES: u64 = size_of::<Alike>() as u64;

impl Roller<'_> {
    /// The cards of a fresh deck.
    pub(super) fn deck(&mut self, deck: &Deck) -> Rolled<Vec<Alike>> {
        let faces = deck.faces.try_map(&mut |face| self.scalar(face))?;
        let cards =
            FaceSet::new(&faces).and_then(|faces| faces.cards()).map_err(|error| error.at(deck.span))?;
        self.budget.charge(100 + 20 * (faces.runs() + cards.len()) as u64)?;
        self.fits(ENTRY_BYTES * cards.len() as u64)?;
        Ok(cards)
    }

    pub(super) fn bind_deck(&mut self, slot: Slot, deck: &Deck) -> Rolled<()> {
        let cards = self.deck(deck)?;
        self.named += ENTRY_BYTES * cards.len() as u64;
        self.named -= self.decks.insert(slot, cards).map_or(0, |earlier| ENTRY_BYTES * earlier.len() as u64);
        Ok(())
    }

    /// Cards that are looked at and not drawn, so they leave no record.
    pub(super) fn laid_out(&mut self, cards: &[Alike]) -> Rolled<Vec<Member>> {
        self.budget.charge(4 * cards.len() as u64)?;
        self.allow_members(Alike::total(cards))?;
        let alike = |alike: &Alike| std::iter::repeat_n(Member::unrecorded(alike.face), alike.count as usize);
        Ok(cards.iter().flat_map(alike).collect())
    }

    pub(super) fn draw_cards(&mut self, draw: &Draw) -> Rolled<Vec<Member>> {
        let count = self.how_many(&draw.count)?;
        match &draw.from {
            Pool::Left(slot) => {
                let mut cards = self.decks.remove(slot).unwrap_or_default();
                let hand = self.deal(draw, count, &mut cards);
                self.decks.insert(*slot, cards);
                hand
            }
            Pool::Deck(deck) => self.deck(deck).and_then(|mut cards| self.deal(draw, count, &mut cards)),
            _ => unreachable!("the resolver draws only from decks"),
        }
    }

    fn deal(&mut self, draw: &Draw, count: u64, cards: &mut [Alike]) -> Rolled<Vec<Member>> {
        self.budget.charge(90 + (count + 1).saturating_mul(2 * cards.len() as u64).min(u64::MAX / 2))?;
        let left = Alike::total(cards);
        if count > left {
            return Err(too_few_cards(count, left));
        }
        if count == 0 {
            return Ok(Vec::new());
        }
        self.allow_dice(count)?;
        self.charge_record(size_of::<Term>() as u64 + 16)?;
        let (term, &Draw { span, kind, sort, .. }) = (self.record.terms.len(), draw);
        let (symbols, tag, dice) =
            (kind == FaceKind::Symbols, draw.tag.clone(), Vec::with_capacity(count as usize));
        self.record.terms.push(Term {
            span,
            tag,
            sides: left as u32,
            symbols,
            sort,
            unique: true,
            is_draw: true,
            dice,
        });
        let throw = self.trace.as_mut().and_then(|trace| trace.throw(draw, Faces::Sides(left as i64)));
        let card = |family: u32| {
            let origin = throw.map(|throw| Origin::Thrown { throw, family });
            let (mut place, id) = self.side(left - u64::from(family), Marking::Card, origin);
            let mut face = 0;
            for alike in cards.iter_mut() {
                if place < alike.count {
                    (face, alike.count) = (alike.face, alike.count - 1);
                    break;
                }
                place -= alike.count;
            }
            self.record_die(term, kind, face, family, id)
        };
        Ok((0..count as u32).map(card).collect())
    }
}
