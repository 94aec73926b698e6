//! The range of a deck, and whether a draw might find too few cards in it.

use super::{Analysis, Interval, PoolInterval, Risk};
use crate::notation::{Error, FaceSet, Faces, limits};
use crate::resolve::{Address, Deck, Draw, Pool, Slot, too_few_cards};
use crate::wording::message;

impl Analysis {
    pub(super) fn deck(&mut self, deck: &Deck) -> PoolInterval {
        self.work += 100 + 20 * deck.faces.runs() as u64;
        let Ok(faces) = deck.faces.try_map(&mut |number| number.as_constant().ok_or(())) else {
            return self.computed_deck(deck);
        };
        match FaceSet::new(&faces) {
            Ok(faces) if faces.sides() <= limits::CARDS => PoolInterval {
                size: Interval::at(faces.sides().into()),
                value: Interval::around([faces.lowest(), faces.highest()].map(i128::from)),
            },
            faces => {
                if let Err(error) = faces.and_then(|faces| faces.cards()) {
                    self.risks.push(Risk {
                        error: error.at(deck.span),
                        overflow: false,
                        doubtful: self.guarded,
                    });
                }
                PoolInterval { size: Interval::at(0), value: Interval::at(0) }
            }
        }
    }

    /// A deck whose faces, or how many there are of each, depend on names or dice.
    fn computed_deck(&mut self, deck: &Deck) -> PoolInterval {
        let (mut size, mut values, mut is_sound) = (Interval::at(0), Vec::new(), true);
        let entries: Vec<_> = match &deck.faces {
            Faces::Weighted(entries) => {
                entries.iter().map(|entry| (&entry.run, Some(&entry.copies))).collect()
            }
            Faces::Listed(runs) => runs.iter().map(|run| (run, None)).collect(),
            Faces::Sides(_) | Faces::Fate => Vec::new(),
        };
        for (run, copies) in entries {
            let first = self.scalar(&run.first);
            let last = run.last.as_ref().map(|last| self.scalar(last));
            let faces =
                last.map_or(Interval::at(1), |last| last.corners(first, |last, first| last - first + 1));
            let copies = copies.map_or(Interval::at(1), |copies| self.scalar(copies));
            is_sound &= faces.low >= 1 && copies.low >= 0;
            let cards = faces.corners(copies, |faces, copies| faces.saturating_mul(copies).max(0)).clamped();
            size = size.corners(cards, |size, cards| size + cards).clamped();
            values.extend(last.into_iter().chain([first]).flat_map(|range| [range.low, range.high]));
        }
        if !is_sound || size.low == 0 || size.high > limits::CARDS.into() {
            let error = Error::new(message!("odds-suspect-die")).at(deck.span);
            self.risks.push(Risk { error, overflow: false, doubtful: true });
        }
        PoolInterval { size, value: Interval::around(values) }
    }

    pub(super) fn left(&mut self, deck: Slot, address: Address) -> PoolInterval {
        let PoolInterval { size, value } = self.slots[deck.0];
        let drawn = self.drawn.get(&deck).copied().unwrap_or(Interval::at(0));
        let left = size.corners(drawn, |size, drawn| size - drawn);
        if self.times == Some(1) && left.low == left.high {
            self.cards_left.insert(address, left.low as i64);
        }
        PoolInterval { size: size.or(Interval::at(0)), value }
    }

    /// Draws from a named deck are added up during the one pass that sees them all in order.
    pub(super) fn draw(&mut self, draw: &Draw, address: Address) -> PoolInterval {
        let size = self.count(&draw.count);
        let deck = match &draw.from {
            Pool::Left(slot) => self.slots[slot.0],
            fresh => self.pool(fresh),
        };
        let (is_short, is_sure) = match (&draw.from, self.times) {
            (Pool::Left(slot), Some(times)) => {
                let most = size.high.saturating_mul(times).min(Interval::ANY.high);
                let taken =
                    Interval { low: if self.guarded || times != 1 { 0 } else { size.low }, high: most };
                let drawn = self.drawn.entry(*slot).or_insert(Interval::at(0));
                *drawn = drawn.corners(taken, |drawn, taken| drawn + taken).clamped();
                self.short_draws.extend((drawn.high > deck.size.low).then_some(address));
                (drawn.high > deck.size.low, size.low > deck.size.high)
            }
            (Pool::Left(_), None) => (self.short_draws.contains(&address), false),
            _ => (size.high > deck.size.low, deck.size.low == deck.size.high),
        };
        if is_short {
            let error = too_few_cards(size.high as u64, deck.size.low as u64).at(draw.span);
            self.risks.push(Risk { error, overflow: false, doubtful: self.guarded || !is_sure });
        }
        PoolInterval { size, value: deck.value }
    }
}
