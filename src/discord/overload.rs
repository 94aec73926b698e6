//! Decides when to drop a command unanswered, because working on it would make all those behind it late too.
//!
//! A command waits for a thread several times. If each wait is allowed to grow, all of the work goes into replies
//! that come too late, and the queue never drains.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

/// A command that begins this soon, or among this few, shows that the machine is keeping up.
const PROMPT: Duration = Duration::from_millis(25);
const FEW_COMMANDS: usize = 256;
/// A burst that is over sooner than this is worked off whole.
const LONGEST_BURST: Duration = Duration::from_secs(2);
const LONGEST_WAIT: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Overload {
    behind_since: Mutex<Option<Instant>>,
}

impl Overload {
    /// Asked as each command begins.
    pub fn drops(&self, arrived: Instant, now: Instant, under_way: usize) -> bool {
        let mut behind_since = self.behind_since.lock().unwrap_or_else(PoisonError::into_inner);
        let waited = now.duration_since(arrived);
        if waited <= PROMPT || under_way <= FEW_COMMANDS {
            *behind_since = None;
            return false;
        }
        now.duration_since(*behind_since.get_or_insert(now)) >= LONGEST_BURST && waited > LONGEST_WAIT
    }
}

#[test]
fn late_commands_are_dropped_only_while_a_crowd_stays_behind() {
    let (overload, start) = (Overload::default(), Instant::now());
    let drops = |at, waited, under_way| {
        let now = start + Duration::from_millis(at);
        overload.drops(now - Duration::from_millis(waited), now, under_way)
    };
    assert!(!drops(1_000, 900, 2_000) && !drops(2_900, 900, 2_000), "a burst");
    assert!(drops(3_000, 900, 2_000));
    assert!(!drops(3_100, 80, 2_000) && drops(3_200, 120, 2_000), "what can be in time is still answered");
    assert!(!drops(3_300, 5, 2_000) && !drops(3_400, 900, 2_000), "a slow Discord delays no start");
    assert!(!drops(9_000, 5_000, 10), "a machine that was suspended");
}
