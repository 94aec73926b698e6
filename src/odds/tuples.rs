//! Gives each list of integers a number, so that a distribution of integers can also describe several
//! values at once, a loop's state or a whole pool.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use crate::budget::Room;

/// One list would leave up to half of its memory spare and uncounted, and be copied whole whenever it grew.
const CHUNK_NUMBERS: usize = 1 << 16;

#[derive(Default)]
pub struct Tuples {
    stored: Chunks,
    table: HashTable<Numbered>,
    room: Room,
}

/// The hash is kept so that the table can grow without reading every tuple again.
struct Numbered {
    id: u32,
    hash: u32,
}

/// Tuples end to end, each within one chunk.
#[derive(Default)]
struct Chunks {
    full: Vec<Box<[i64]>>,
    newest: Vec<i64>,
    ends: Vec<End>,
}

#[derive(Clone, Copy)]
struct End {
    chunk: u32,
    place: u32,
}

impl Tuples {
    pub fn with_capacity(tuples: usize, width: usize) -> Self {
        let newest = Vec::with_capacity((tuples * width).min(CHUNK_NUMBERS));
        let stored = Chunks { full: Vec::new(), newest, ends: Vec::with_capacity(tuples) };
        Self { stored, table: HashTable::with_capacity(tuples), room: Room::default() }
    }

    /// Tuples are numbered from 0 in the order first seen.
    #[inline]
    pub fn intern(&mut self, tuple: &[i64]) -> i64 {
        let Self { stored, table, room } = self;
        let hash = hash(tuple);
        let is_same =
            |known: &Numbered| known.hash == hash && are_equal(stored.get(known.id as usize), tuple);
        match table.entry(doubled(hash), is_same, |known| doubled(known.hash)) {
            Entry::Occupied(entry) => entry.get().id.into(),
            Entry::Vacant(entry) => {
                let id = stored.ends.len() as u32;
                entry.insert(Numbered { id, hash });
                stored.push(tuple);
                room.grow(8 * tuple.len() as u64 + 24);
                id.into()
            }
        }
    }

    pub fn find(&self, tuple: &[i64]) -> Option<i64> {
        let is_same = |known: &Numbered| are_equal(self.get(known.id.into()), tuple);
        self.table.find(doubled(hash(tuple)), is_same).map(|known| known.id.into())
    }

    pub fn count(&self) -> usize {
        self.stored.ends.len()
    }

    #[inline]
    pub fn get(&self, id: i64) -> &[i64] {
        self.stored.get(id as usize)
    }
}

impl Chunks {
    #[inline]
    fn push(&mut self, tuple: &[i64]) {
        if self.newest.len() + tuple.len() > CHUNK_NUMBERS {
            self.start_chunk();
        }
        self.newest.extend_from_slice(tuple);
        self.ends.push(End { chunk: self.full.len() as u32, place: self.newest.len() as u32 });
    }

    #[cold]
    fn start_chunk(&mut self) {
        let full = std::mem::replace(&mut self.newest, Vec::with_capacity(CHUNK_NUMBERS));
        self.full.push(full.into_boxed_slice());
    }

    #[inline]
    fn get(&self, id: usize) -> &[i64] {
        let end = self.ends[id];
        let before = id.checked_sub(1).map(|before| self.ends[before]);
        let start = before.filter(|before| before.chunk == end.chunk).map_or(0, |before| before.place);
        let chunk = self.full.get(end.chunk as usize).map_or(&self.newest[..], |full| full);
        &chunk[start as usize..end.place as usize]
    }
}

/// Tuples are a few small numbers, so one multiplication for each mixes them well enough.
#[inline]
fn hash(tuple: &[i64]) -> u32 {
    const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;
    let mut hash = tuple.len() as u64;
    for number in tuple {
        hash = (hash.rotate_left(29) ^ *number as u64).wrapping_mul(MIXER);
    }
    (hash >> 32) as u32
}

/// The table reads both ends of a hash.
#[inline]
fn doubled(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

/// For a few numbers, this is much quicker than the call that `==` makes.
#[inline]
fn are_equal(first: &[i64], second: &[i64]) -> bool {
    first.len() == second.len() && (0..first.len()).all(|place| first[place] == second[place])
}

#[cfg(test)]
mod tests {
    use super::{CHUNK_NUMBERS, Tuples};

    #[test]
    fn tuples_of_any_length_keep_their_numbers_across_chunks() {
        let lengths = [0, CHUNK_NUMBERS + 1, 1, CHUNK_NUMBERS - 1, 2].into_iter().chain(3..1_000);
        let lists: Vec<Vec<i64>> = lengths.map(|length| (0..length as i64).rev().collect()).collect();
        let mut tuples = Tuples::default();
        for _ in 0..2 {
            assert!((0..).zip(&lists).all(|(id, list)| tuples.intern(list) == id));
        }
        assert!((0..).zip(&lists).all(|(id, list)| tuples.get(id) == list && tuples.find(list) == Some(id)));
        assert_eq!((tuples.count(), tuples.find(&[5])), (lists.len(), None));
    }
}
