//! Decks, and draws from them.

use super::bounds::PART_BYTES;
use super::mixed::packed;
use super::typed::Randomness;
use super::{Bound, Deck, Draw, Expr, Named, Pool, Resolved, Resolver, Type, Typed};
use crate::notation::{Card, Error, Faces, Remedy, Run, Span, Weighted, ast};
use crate::wording::{Message, message};

/// A table's deck as one person knows it, or why there is none to ask about.
pub type SharedDeck = Result<Vec<SharedFace>, Message>;

#[derive(Clone, Debug, PartialEq)]
pub struct SharedFace {
    /// Either every face of a deck has one, or none does.
    pub number: Option<i64>,
    pub symbols: String,
    /// How many such cards the person has not seen. A face with none is still listed, so that its symbols are known.
    pub unseen: i64,
}

impl<'a> Resolver<'a> {
    pub(super) fn deck(&mut self, written: &'a ast::Deck, span: Span) -> Resolved<Typed> {
        let mut random = false;
        let (faces, kind) = match written {
            ast::Deck::Like(die) => {
                self.without_crit(|resolver| resolver.faces(die, true, span, &mut random))?
            }
            ast::Deck::Playing { has_jokers } => (self.playing_cards(*has_jokers, span)?, Type::Mixed),
            ast::Deck::Shared => self.shared_deck(span)?,
        };
        Ok(Typed::pool(Pool::Deck(Box::new(Deck { faces, span })), kind, Randomness::of(random, false), span))
    }

    fn shared_deck(&mut self, span: Span) -> Resolved<(Faces<Expr>, Type)> {
        let faces = match self.context.deck.as_deref() {
            Some(deck) => deck.as_ref().map_err(|cause| Error::new(cause.clone()).at(span))?,
            None => {
                return Err(Error::new(message!("shared-deck-not-here"))
                    .at(span)
                    .with_remedy(Remedy::UseDeck));
            }
        };
        #[cfg(feature = "bot")]
        {
            self.collected.uses_shared_deck = true;
        }
        let kind = match faces.iter().all(|face| face.number.is_some()) {
            true if faces.iter().all(|face| face.symbols.is_empty()) => Type::Number,
            true => Type::Mixed,
            false => Type::Symbols,
        };
        self.collected.symbols.has_mixed_faces |= kind == Type::Mixed;
        self.collected.symbols.has_cards |= faces
            .iter()
            .any(|face| face.number.and_then(|number| Card::showing(number, &face.symbols)).is_some());
        self.grow(2 * PART_BYTES * faces.len(), span)?;
        let (constant, mut entries) = (|value| Expr::constant(value, span), Vec::new());
        for SharedFace { number, symbols, unseen } in faces {
            let first = match *number {
                Some(number) if kind == Type::Number => constant(number),
                Some(number) => packed(constant(number), self.symbol_face(symbols, span)?),
                None => constant(self.symbol_face(symbols, span)?),
            };
            if *unseen > 0 {
                entries.push(Weighted { run: Run { first, last: None }, copies: constant(*unseen) });
            }
        }
        Ok((Faces::Weighted(entries), kind))
    }

    fn playing_cards(&mut self, has_jokers: bool, span: Span) -> Resolved<Faces<Expr>> {
        (self.collected.symbols.has_cards, self.collected.symbols.has_mixed_faces) = (true, true);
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
