//! Stages worked out on dice that are known, for the few that cannot be followed face by face.

use crate::odds::plan::Derivation;

/// Dice in descending order.
pub type Dice = Vec<i64>;

pub fn derive(derivation: &Derivation<i64>, inputs: &[&Dice]) -> Dice {
    let first = || inputs[0].iter().copied();
    let mut dice: Dice = match derivation {
        Derivation::Union => inputs.iter().flat_map(|input| input.iter().copied()).collect(),
        Derivation::Select(selection, number) => {
            let ranks = selection.ranks(*number as u64, inputs[0].len() as u64);
            inputs[0][ranks.start as usize..ranks.end as usize].to_vec()
        }
        Derivation::Clamp(bound, limit) => first().map(|die| bound.clamp(die, *limit)).collect(),
        Derivation::Filter { test, wanted } => first().filter(|die| test.meets(*die) == *wanted).collect(),
        Derivation::Shared { wanted } => first().filter(|die| inputs[1].contains(die) == *wanted).collect(),
        Derivation::Cancel => {
            let sets = inputs[0].chunk_by(i64::eq);
            sets.flat_map(|set| set.iter().skip(inputs[1].iter().filter(|die| **die == set[0]).count()))
                .copied()
                .collect()
        }
        Derivation::Winning => {
            first().zip(inputs[1]).filter(|(die, other)| die > other).map(|(die, _)| die).collect()
        }
        Derivation::Sets => inputs[0].chunk_by(i64::eq).map(|set| set.len() as i64).collect(),
    };
    dice.sort_unstable_by(|first, second| second.cmp(first));
    dice
}

/// From a list of each face and its count, highest first.
pub fn from_sets(sets: &[i64]) -> Dice {
    sets.chunks(2).flat_map(|set| std::iter::repeat_n(set[0], set[1] as usize)).collect()
}

pub fn to_sets(dice: &[i64]) -> Vec<i64> {
    dice.chunk_by(i64::eq).flat_map(|set| [set[0], set.len() as i64]).collect()
}
