//! What a walk down the faces remembers: a little for each stage, and a little for each question.

use crate::odds::tuples::Tuples;
use crate::odds::work::Worked;
use crate::resolve::{Question, overflow};

/// A stage as it works on the number of dice that show the current face.
#[derive(Clone)]
pub enum Flow {
    /// The dice of these batches.
    Source(std::ops::Range<usize>),
    Union(Vec<usize>),
    /// The first `quota` dice pass, or with `passes` false, all but those. Remembers how many have come.
    Quota {
        input: usize,
        quota: i64,
        passes: bool,
    },
    /// The dice of these ranks pass, counted from 0 at the highest. Remembers how many have come.
    Window {
        input: usize,
        ranks: std::ops::Range<i64>,
    },
    /// `open` says, for the current face, whether its dice pass.
    Filter {
        input: usize,
        open: bool,
    },
    Shared {
        input: usize,
        other: usize,
        wanted: bool,
    },
    Cancel {
        input: usize,
        other: usize,
    },
    /// Remembers how many more dice of `input` have come than of `other`. A winner comes out at its
    /// opponent's face, which is sound because only their number is ever asked.
    Winning {
        input: usize,
        other: usize,
    },
    /// Not followed face by face, but worked out at the end from what was collected.
    Deferred,
}

impl Flow {
    pub fn remembers(&self) -> bool {
        matches!(self, Self::Quota { .. } | Self::Window { .. } | Self::Winning { .. })
    }

    /// How many dice come out, given the `counts` of earlier stages and of the batches.
    #[inline(always)]
    pub fn pass(&self, counts: &[i64], shown: &[i64], memory: &mut i64) -> i64 {
        match *self {
            Self::Source(ref batches) => shown[batches.clone()].iter().sum(),
            Self::Union(ref inputs) => {
                inputs.iter().fold(0, |sum: i64, input| sum.saturating_add(counts[*input]))
            }
            Self::Quota { input, quota, passes } => {
                let taken = counts[input].min(quota - *memory);
                *memory += taken;
                if passes { taken } else { counts[input] - taken }
            }
            Self::Window { input, ref ranks } => {
                let first = (*memory).max(ranks.start);
                *memory += counts[input].min(ranks.end - *memory);
                (*memory - first).max(0)
            }
            Self::Filter { input, open } => counts[input] * i64::from(open),
            Self::Shared { input, other, wanted } => counts[input] * i64::from((counts[other] > 0) == wanted),
            Self::Cancel { input, other } => (counts[input] - counts[other]).max(0),
            Self::Winning { input, other } => {
                // Dice of `input` still unpaired are all higher than this face, so each beats the die it meets.
                let wins = (*memory).max(0).min(counts[other]);
                *memory += counts[input] - counts[other];
                wins
            }
            Self::Deferred => 0,
        }
    }

    /// Whether no more dice can come out, given which earlier stages are `spent` and the dice `left`.
    #[inline(always)]
    pub fn is_spent(&self, spent: &[bool], left: &[i64], memory: i64) -> bool {
        match *self {
            Self::Source(ref batches) => left[batches.clone()].iter().all(|left| *left == 0),
            Self::Union(ref inputs) => inputs.iter().all(|input| spent[*input]),
            Self::Quota { input, quota, passes } => spent[input] || (passes && memory == quota),
            Self::Window { input, ref ranks } => spent[input] || memory == ranks.end,
            Self::Filter { input, .. } | Self::Shared { input, .. } | Self::Cancel { input, .. } => {
                spent[input]
            }
            Self::Winning { input, other } => spent[other] || (spent[input] && memory <= 0),
            Self::Deferred => true,
        }
    }
}

/// A question as a fold over faces.
pub enum Fold {
    /// `score` is what one die of the current face adds.
    Additive {
        question: Question<i64>,
        score: i64,
    },
    /// An additive question about the sizes of the sets.
    OverSets(Question<i64>),
    Matches,
    Matched,
    Straight,
    Distinct,
    /// Every face with its count, as a tuple.
    Collect,
    /// The sizes of the sets, ascending, as a tuple.
    CollectSets,
}

#[derive(Clone, Copy)]
pub struct Face {
    pub value: i64,
    /// Whether the face before it in the walk was the next higher number.
    pub adjoins: bool,
}

impl Fold {
    pub fn new(question: &Question<i64>) -> Self {
        match question {
            Question::Matches => Self::Matches,
            Question::Matched => Self::Matched,
            Question::Straight => Self::Straight,
            Question::Distinct => Self::Distinct,
            _ => Self::Additive { question: question.clone(), score: 0 },
        }
    }

    /// How many numbers it remembers. The first is its answer, and all start at 0.
    pub fn width(&self) -> usize {
        if matches!(self, Self::Matched | Self::Straight) { 2 } else { 1 }
    }

    /// In `lists`, tuple 0 must be the empty one.
    #[inline(always)]
    pub fn step(&self, state: &mut [i64], face: Face, count: i64, lists: &mut Tuples) -> Worked<()> {
        match self {
            Self::Additive { score, .. } => {
                state[0] = score
                    .checked_mul(count)
                    .and_then(|added| state[0].checked_add(added))
                    .ok_or_else(overflow)?;
            }
            Self::Matches => state[0] = state[0].max(count),
            Self::Matched if count > state[1] => (state[0], state[1]) = (face.value, count),
            Self::Straight => {
                state[1] = if count == 0 { 0 } else { 1 + state[1] * i64::from(face.adjoins) };
                state[0] = state[0].max(state[1]);
            }
            _ if count == 0 => {}
            Self::Matched => {}
            Self::OverSets(question) => state[0] += question.score(count),
            Self::Distinct => state[0] += 1,
            Self::Collect => state[0] = lists.intern(&[lists.get(state[0]), &[face.value, count]].concat()),
            Self::CollectSets => {
                let mut sizes = lists.get(state[0]).to_vec();
                sizes.insert(sizes.partition_point(|size| *size < count), count);
                state[0] = lists.intern(&sizes);
            }
        }
        Ok(())
    }
}
