//! A sentence that had dice in brackets, with its results in their place.

use super::{Rolled, outcome};
use crate::bot::protocol::Words;

impl Rolled<'_> {
    /// None unless each bracket is one item. A macro of several rolls makes more of one.
    pub(super) fn sentence(&self) -> Option<Words> {
        let program = &self.line.program;
        let (opening, rest) = program.sentence().split_first()?;
        if rest.len() != program.items.len() || self.line.sides.is_some() {
            return None;
        }
        let mut words = Words::new().plain(opening);
        for (place, after) in rest.iter().enumerate() {
            let repeats = self.roll.items.iter().filter(|rolled| rolled.item == place);
            let totals = repeats.map(|rolled| outcome::total(self.line, rolled, self.ties));
            // Two results that touched would read as one number.
            let gap = if after.is_empty() && place + 1 < rest.len() { " " } else { after };
            words = words.then(totals.fold(Words::new(), |all, total| all.joined(", ", total))).plain(gap);
        }
        Some(words)
    }
}
