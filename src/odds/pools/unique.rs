//! Dice of which no two are alike. Every set of that many faces is as likely as any other.

use std::rc::Rc;

use super::Batch;
use super::dice_term::DiceTerm;
use super::graph::Mixture;
use crate::budget::too_much;
use crate::notation::Modifier;
use crate::odds::dist::{Dist, ErrorBound};
use crate::odds::engine::Engine;
use crate::odds::plan::{Ask, JointQuery, PoolOp};
use crate::odds::weight::Weight;
use crate::odds::work::Worked;
use crate::resolve::Binary;

/// The most bits in a count of sets that floats are trusted with: about half of their range.
const FLOAT_BITS: f64 = 500.0;

impl<W: Weight> Engine<'_, W> {
    /// A sum over such dice, by counting the sets of each size and total as the faces are taken in one by one.
    pub(super) fn unique_total(&mut self, joint_query: &JointQuery) -> Worked<Option<Dist<W>>> {
        let [query] = joint_query.queries.as_slice() else { return Ok(None) };
        let (Ask::Question(question), PoolOp::Dice { count, faces, steps }) = (&query.ask, &query.pool.op)
        else {
            return Ok(None);
        };
        if !question.is_additive() || !matches!(steps[..], [Modifier::Unique]) {
            return Ok(None);
        }
        let dice_term = self.dice_term(*count, faces, steps).map_err(|error| error.at(query.pool.span))?;
        let question = question.try_map(&mut self.reader())?;
        let (dice, sides) = (dice_term.count as usize, dice_term.plain.len());
        self.work.allot(sides as f64, 0.0, (10 + question.work()) as f64)?;
        let scores: Vec<i64> = dice_term.plain.values.iter().map(|face| question.score(*face)).collect();
        let least = scores.iter().copied().min().unwrap_or(0);
        let spread = scores.iter().map(|score| score.abs_diff(least)).max().unwrap_or(0);
        // The table also counts the smaller sets, of which there are most at half the faces.
        let bits = set_bits(sides, dice.min(sides / 2));
        if spread > 16 * sides as u64 || (!W::EXACT && bits > FLOAT_BITS) {
            return Ok(None);
        }
        let (spread, words) = (spread as usize, if W::EXACT { bits / 64.0 + 1.0 } else { 0.0 });
        let cells = (dice + 1) as f64 * (dice as f64 * spread as f64 / 2.0 + 1.0);
        self.work.allot(
            cells,
            words,
            sides as f64 * if words > 2.0 { 20.0 + words } else { 2.0 + 3.0 * words },
        )?;
        let mut sets: Vec<Vec<W>> = (0..=dice).map(|size| vec![W::ZERO; size * spread + 1]).collect();
        sets[0][0] = W::ONE;
        for score in &scores {
            for size in (1..=dice).rev() {
                let (smaller, larger) = sets.split_at_mut(size);
                let sums = &mut larger[0][score.abs_diff(least) as usize..];
                sums.iter_mut().zip(&smaller[size - 1]).for_each(|(sum, ways)| sum.add(ways));
            }
        }
        let (values, weights): (Vec<i64>, Vec<W>) =
            (0..).zip(sets.swap_remove(dice)).filter(|(_, ways)| !ways.is_zero()).unzip();
        let (total, error_bound) =
            (W::sum(&weights), ErrorBound::default().rounded(2 * sides + values.len()));
        let lowest = Binary::Multiply.apply(least, dice as i64)?;
        Dist::new(values, weights, total, error_bound).reduced().shifted(lowest).map(Some)
    }

    /// Enumerates every set of faces, for questions that are not sums.
    pub(super) fn unique_sets(&mut self, dice_term: &DiceTerm<W>) -> Worked<Mixture<W>> {
        let (dice, sides) = (dice_term.count as usize, dice_term.plain.len());
        let bits = set_bits(sides, dice);
        if bits > 40.0 {
            return Err(too_much());
        }
        self.work.allot(sides as f64, 24.0, 150.0)?;
        self.work.allot(bits.exp2() * (dice + 3) as f64, 1.0, 30.0)?;
        let face = |face: &i64| Batch { count: 1, die: Rc::new(Dist::certain(*face)) };
        let faces: Vec<Batch<W>> = dice_term.plain.values.iter().map(face).collect();
        let (mut chosen, mut sets): (Vec<usize>, Vec<Vec<Batch<W>>>) = ((0..dice).collect(), Vec::new());
        loop {
            sets.push(chosen.iter().map(|place| faces[*place].clone()).collect());
            let Some(moving) = (0..dice).rfind(|die| chosen[*die] < sides - dice + die) else { break };
            let next = chosen[moving] + 1;
            chosen[moving..].iter_mut().zip(next..).for_each(|(place, next)| *place = next);
        }
        let (mut weights, mut total) = (vec![W::ONE; sets.len()], W::from_count(sets.len() as u64));
        W::reduce(&mut weights, &mut total);
        Ok(Mixture {
            shapes: weights.into_iter().zip(sets).collect(),
            total,
            error_bound: ErrorBound::default().rounded(0),
        })
    }
}

/// The bits in the number of ways to choose `dice` of `sides` faces.
fn set_bits(sides: usize, dice: usize) -> f64 {
    (0..dice.min(sides - dice)).map(|taken| ((sides - taken) as f64 / (taken + 1) as f64).log2()).sum()
}
