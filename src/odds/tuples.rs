//! Gives each list of integers a number, so that a distribution of integers can also describe several
//! values at once, a loop's state or a whole pool.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use crate::budget::Room;

#[derive(Default)]
pub struct Tuples {
    numbers: Vec<i64>,
    /// Where each tuple ends in `numbers`.
    ends: Vec<usize>,
    table: HashTable<u32>,
    room: Room,
}

impl Tuples {
    pub fn with_capacity(tuples: usize, width: usize) -> Self {
        Self {
            numbers: Vec::with_capacity(tuples * width),
            ends: Vec::with_capacity(tuples),
            table: HashTable::with_capacity(tuples),
            room: Room::default(),
        }
    }

    /// Tuples are numbered from 0 in the order first seen.
    #[inline]
    pub fn intern(&mut self, tuple: &[i64]) -> i64 {
        let Self { numbers, ends, table, room } = self;
        let stored = |id: &u32| slice(numbers, ends, *id as usize);

        match table.entry(hash(tuple), |id| stored(id).iter().eq(tuple), |id| hash(stored(id))) {
            Entry::Occupied(entry) => (*entry.get()).into(),
            Entry::Vacant(entry) => {
                entry.insert(ends.len() as u32);
                numbers.extend_from_slice(tuple);
                room.grow(8 * tuple.len() as u64 + 20);
                ends.push(numbers.len());
                ends.len() as i64 - 1
            }
        }
    }

    pub fn count(&self) -> usize {
        self.ends.len()
    }

    pub fn get(&self, id: i64) -> &[i64] {
        slice(&self.numbers, &self.ends, id as usize)
    }
}

/// Tuples are a few small numbers, so one multiplication for each mixes them well enough.
#[inline]
fn hash(tuple: &[i64]) -> u64 {
    let mix =
        |hash: u64, number: &i64| (hash ^ *number as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29);
    tuple.iter().fold(tuple.len() as u64, mix)
}

#[inline]
fn slice<'a>(numbers: &'a [i64], ends: &[usize], id: usize) -> &'a [i64] {
    &numbers[id.checked_sub(1).map_or(0, |before| ends[before])..ends[id]]
}
