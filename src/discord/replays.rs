//! Detects interactions that arrive twice, as they can when a session is resumed.

use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};

use serenity::all::InteractionId;

/// At least this many of the latest are known: half a minute's worth at 2,000 a second.
const REMEMBERED: usize = 57_000;

/// The newer half and the older half, which is forgotten whole when the newer is full.
#[derive(Default)]
pub struct Replays(Mutex<[HashSet<InteractionId>; 2]>);

impl Replays {
    /// Whether this id has come before. It also records the id.
    pub fn has_seen(&self, id: InteractionId) -> bool {
        let [newer, older] = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if newer.len() == REMEMBERED {
            std::mem::swap(newer, older);
            newer.clear();
        }
        older.contains(&id) || !newer.insert(id)
    }
}

#[test]
fn the_latest_are_known_and_the_oldest_forgotten() {
    let (replays, last) = (Replays::default(), 2 * REMEMBERED as u64 + 1);
    assert!((1..=last).all(|id| !replays.has_seen(id.into())));
    assert!((last - REMEMBERED as u64..=last).all(|id| replays.has_seen(id.into())));
    assert!(!replays.has_seen(1.into()));
}
