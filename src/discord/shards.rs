//! Which of Discord's shards a process runs, and so which servers it hears from.

use std::ops::RangeInclusive;

use crate::bot::protocol::ServerId;

/// At 2,500 servers a shard, this is far beyond any bot.
const MOST: u32 = 1 << 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shards {
    pub own: RangeInclusive<u32>,
    pub total: u32,
}

impl Shards {
    pub fn all(total: u32) -> Shards {
        let total = total.clamp(1, MOST);
        Shards { own: 0..=total - 1, total }
    }

    /// `0-3/8`, or `2/8`.
    pub fn parse(text: &str) -> Option<Shards> {
        let (own, total) = text.split_once('/')?;
        let (first, last) = own.split_once(['-', '–']).unwrap_or((own, own));
        let [first, last, total] = [first, last, total].map(|number| number.trim().parse::<u32>().ok());
        let (own, total) = (first?..=last?, total?);
        (!own.is_empty() && *own.end() < total && total <= MOST).then_some(Shards { own, total })
    }

    pub fn holding(&self, server: ServerId) -> u32 {
        ((server.0 >> 22) % u64::from(self.total)) as u32
    }
}

#[test]
fn a_share_lies_within_the_whole() {
    assert_eq!(Shards::parse("0-3/8"), Some(Shards { own: 0..=3, total: 8 }));
    assert_eq!(Shards::parse("4 – 7 / 8"), Some(Shards { own: 4..=7, total: 8 }));
    assert_eq!(Shards::parse("0/1"), Some(Shards::all(1)));
    for wrong in ["8", "0-3", "1-8/8", "3-1/8", "0/0", "-1/8", "0,1/8", "0/4000000000"] {
        assert_eq!(Shards::parse(wrong), None, "{wrong}");
    }
}
