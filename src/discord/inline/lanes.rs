//! A bounded queue for each channel, so that its messages are answered one at a time and in order.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::sync::{Mutex, PoisonError};

use crate::bot::protocol::ChannelId;

/// About half a minute's worth, at the rate that Discord lets a bot post in a channel.
const MOST_IN_A_LANE: usize = 30;
const MOST_LANES: usize = 256;

/// A lane is there for as long as a task is serving it.
pub struct Lanes<T>(Mutex<HashMap<ChannelId, VecDeque<T>>>);

#[derive(Debug, PartialEq, Eq)]
pub enum Joined {
    /// The lane is new, and the caller must serve it until [`Lanes::next`] gives nothing.
    First,
    Behind,
    Full,
}

impl<T> Lanes<T> {
    pub fn new() -> Self {
        Self(Mutex::default())
    }

    pub fn join(&self, channel: ChannelId, item: T) -> Joined {
        let mut lanes = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let count = lanes.len();
        match lanes.entry(channel) {
            Entry::Occupied(mut lane) if lane.get().len() < MOST_IN_A_LANE => {
                lane.get_mut().push_back(item);
                Joined::Behind
            }
            Entry::Vacant(lane) if count < MOST_LANES => {
                lane.insert([item].into());
                Joined::First
            }
            _ => Joined::Full,
        }
    }

    /// Closes the lane if it is empty.
    pub fn next(&self, channel: ChannelId) -> Option<T> {
        let mut lanes = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let next = lanes.get_mut(&channel)?.pop_front();
        if next.is_none() {
            lanes.remove(&channel);
        }
        next
    }
}

#[test]
fn a_full_lane_leaves_the_others_open() {
    let (lanes, busy) = (Lanes::new(), ChannelId(1));
    assert_eq!(lanes.join(busy, 0), Joined::First);
    assert!((1..MOST_IN_A_LANE).all(|item| lanes.join(busy, item) == Joined::Behind));
    assert_eq!([lanes.join(busy, 0), lanes.join(ChannelId(2), 0)], [Joined::Full, Joined::First]);
    assert!(std::iter::from_fn(|| lanes.next(busy)).eq(0..MOST_IN_A_LANE));
    assert_eq!(lanes.join(busy, 0), Joined::First);
}
