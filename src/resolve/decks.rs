//! Decks, and draws from them.

use super::bounds::PART_BYTES;
use super::mixed::packed;
use super::typed::Randomness;
use super::{Bound, Deck, Draw, Expr, Named, Pool, Resolved, Resolver, Type, Typed};
use crate::notation::{Card, Error, Faces, Run, Span, ast};
use crate::wording::message;

impl<'a> Resolver<'a> {
    pub(super) fn deck(&mut self, written: &'a ast::Deck, span: Span) -> Resolved<Typed> {
        let mut random = false;
        let (faces, kind) = match written {
            ast::Deck::Like(die) => {
                self.without_crit(|resolver| resolver.faces(die, true, span, &mut random))?
            }
            ast::Deck::Playing { has_jokers } => (self.playing_cards(*has_jokers, span)?, Type::Mixed),
        };
        Ok(Typed::pool(Pool::Deck(Box::new(Deck { faces, span })), kind, Randomness::of(random, false), span))
    }

    fn playing_cards(&mut self, has_jokers: bool, span: Span) -> Resolved<Faces<Expr>> {
        (self.symbols.has_cards, self.symbols.has_mixed_faces) = (true, true);
        let face = |card: Card| {
            let symbols = self.symbol_face(&card.symbols().collect::<Vec<_>>().join(" "), span)?;
            Ok(Run { first: packed(Expr::constant(card.number, span), symbols), last: None })
        };
        Card::deck(has_jokers).map(face).collect::<Resolved<_>>().map(Faces::Listed)
    }

    pub(super) fn draw(&mut self, count: &'a ast::Expr, deck: &'a ast::Expr, span: Span) -> Resolved<Typed> {
        self.dice_terms += 1;
        self.grow(PART_BYTES, span)?;
        let (count, deck) =
            self.without_crit(|resolver| Ok((resolver.number(count, &mut true)?, resolver.resolve(deck)?)))?;
        if !deck.is_deck() {
            return Err(Error::new(message!("resolve-not-a-deck"))
                .at(deck.span)
                .with_hint(message!("resolve-not-a-deck-hint")));
        }
        let (kind, mut bindings) = (deck.kind, Vec::new());
        let from = deck.unwrapped(&mut bindings).into_pool_or_deck()?;
        let randomness = Randomness::of(true, count.as_constant() == Some(1));
        let draw = Draw { count, from, kind: kind.faces(), sort: None, tag: self.tag.clone(), span };
        Ok(Typed::pool(Pool::Draw(Box::new(draw)), kind, randomness, span).under(bindings))
    }

    /// A statement that uses a deck depends on the names that drew from one before it.
    pub(super) fn use_earlier_draws(&mut self, names: &[Named], span: Span) -> Resolved<()> {
        let is_deck =
            |place: &usize| matches!(names[*place].binding.value, Bound::Pool(Pool::Deck(_) | Pool::Left(_)));
        if !self.used.iter().any(is_deck) {
            return Ok(());
        }
        self.charge(names.iter().map(|named| 4 + named.uses.len() as u64).sum(), span)?;
        // That one depends on those before it in turn.
        let latest = names.iter().rposition(|named| named.uses.iter().any(is_deck));
        self.used.extend(latest.filter(|place| !self.used.contains(place)));
        Ok(())
    }
}
