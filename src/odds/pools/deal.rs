//! Hands that come from one deck, with no card put back.
//!
//! A walk places a hand's cards as it would dice with one side for each face. What makes them cards is one more
//! factor: the ways to deal that many of the deck's cards with that face, in order.

use super::concrete::to_tuple;
use crate::notation::Alike;
use crate::odds::amount::Amount;
use crate::odds::cost::{log2, product_cost};
use crate::odds::dist::{Dist, ErrorBound};
use crate::odds::engine::Engine;
use crate::odds::plan::{Ask, JointQuery, PoolOp};
use crate::odds::tally::Tally;
use crate::odds::weight::Weight;
use crate::odds::work::Worked;
use crate::resolve::{how_many, too_few_cards};

/// The most cards that floats deal. Past it, the ways to order a hand leave their range.
pub const MOST_FLOAT_CARDS: u64 = 400;

/// A walk's position in a deck.
pub struct Deal<'a, A> {
    /// The faces that are still to come, the highest first.
    cards: &'a [Alike],
    /// The cursors of the hands.
    pub hands: Vec<usize>,
    /// How many cards have the current face, and how many a lower one.
    pub here: u64,
    below: u64,
    /// By the cards still to deal, and then by how many of those have the current face.
    ways: Vec<Vec<Option<A>>>,
    rests: Vec<A>,
}

impl<'a, A: Amount> Deal<'a, A> {
    pub fn new(cards: &'a [Alike]) -> Self {
        Self {
            cards,
            hands: Vec::new(),
            here: 0,
            below: Alike::total(cards),
            ways: Vec::new(),
            rests: Vec::new(),
        }
    }

    /// Makes the current face all those above `next`, which is the next that its hands will come to.
    pub fn turn_to(&mut self, next: Option<i64>) {
        let (passed, cards) = self.cards.split_at(self.cards.partition_point(|card| Some(card.face) > next));
        (self.cards, self.here) = (cards, Alike::total(passed));
        self.below -= self.here;
        self.ways.clear();
        self.rests.clear();
    }

    /// The ways for `shown` of the `left` cards to have the current face. None if there are none.
    pub fn ways(&mut self, left: &[i64], shown: &[i64]) -> Option<&A> {
        let [left, shown] = [left, shown].map(|each| self.in_hands(each));
        if self.ways.len() <= left {
            self.ways.resize(left + 1, Vec::new());
        }
        if self.ways[left].is_empty() {
            let (left, all) = (left as u64, self.here + self.below);
            let ways = |shown: u64| {
                // Integers leave out the lower cards, which come later. Floats are conditional chances.
                let lower = if A::EXACT { 0 } else { left - shown };
                (left - shown <= self.below).then(|| {
                    in_order::<A>(self.here, all, shown).times(&in_order(self.below, all - shown, lower))
                })
            };
            self.ways[left as usize] = (0..=left.min(self.here)).map(ways).collect();
        }
        self.ways[left].get(shown)?.as_ref()
    }

    /// The ways for the cards that are `left` to have any lower faces.
    pub fn rest(&mut self, left: &[i64]) -> &A {
        let left = self.in_hands(left);
        while self.rests.len() <= left {
            let cards = self.below + 1 - self.rests.len() as u64;
            self.rests.push(self.rests.last().map_or(A::ONE, |last| last.times(&A::ways(cards, cards))));
        }
        &self.rests[left]
    }

    fn in_hands(&self, each: &[i64]) -> usize {
        self.hands.iter().map(|hand| each[*hand] as usize).sum()
    }
}

/// The ways to deal `count` cards in order from `cards` of them, in a deck of `all`.
pub fn in_order<A: Amount>(cards: u64, all: u64, count: u64) -> A {
    (0..count).fold(A::ONE, |ways, dealt| ways.times(&A::ways(cards - dealt, all - dealt)))
}

impl<W: Weight> Engine<'_, W> {
    /// One card that is taken whole. A loop asks for that in each state, so it skips the walk.
    pub(super) fn hands(&mut self, joint_query: &JointQuery) -> Worked<Option<Dist<W>>> {
        let [query] = &joint_query.queries[..] else { return Ok(None) };
        let (Ask::Whole, PoolOp::Draw { count, deck }) = (&query.ask, &query.pool.op) else {
            return Ok(None);
        };
        let (count, cards) = (how_many(self.operand(*count))?, self.known_dice(deck)?);
        let all = Alike::total(&cards);
        if count > all {
            return Err(too_few_cards(count, all).at(query.pool.span));
        }
        if count != 1 {
            return Ok(None);
        }
        self.work.allot(cards.len() as f64, log2(all as f64) / 64.0, product_cost(1.0, 1.0))?;
        let hands = cards.iter().map(|card| self.intern(&to_tuple(&[Alike { count: 1, ..*card }])));
        let (hands, total) = (hands.collect::<Worked<Vec<_>>>()?, W::ways(all, all));
        let mut tally = Tally::spanning(&hands, &total, &self.work)?;
        hands.into_iter().zip(&cards).for_each(|(hand, card)| tally.add(hand, W::ways(card.count, all)));
        tally.finish(total, ErrorBound::default(), &mut self.work).map(Some)
    }
}
