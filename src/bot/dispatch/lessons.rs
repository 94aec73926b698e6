//! How much each person is told: their style of reply, and whether they still need the note on counting.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::request_context::RequestContext;
use crate::bot::protocol::{Choice, UserId};
use crate::bot::render::{Content, ReplyStyle};

const TIMES_SHOWN: u8 = 3;
/// At least this many of the latest people are remembered.
const REMEMBERED: usize = 100_000;

/// How often each person has seen the note. It is kept in memory, so that rolling stores nothing more and waits for
/// nothing more. There are two maps, and the older is dropped when the newer is full.
#[derive(Clone, Default)]
pub struct Lessons(Arc<Mutex<[HashMap<UserId, u8>; 2]>>);

impl Lessons {
    /// Whether the person should see it once more, which then counts as seen.
    fn give(&self, person: UserId) -> bool {
        let [newer, older] = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let seen = newer.get(&person).or(older.get(&person)).copied().unwrap_or(0);
        if newer.len() >= REMEMBERED {
            *older = std::mem::take(newer);
        }
        newer.insert(person, TIMES_SHOWN.min(seen + 1));
        seen < TIMES_SHOWN
    }
}

impl RequestContext {
    pub fn style(&self) -> ReplyStyle {
        let chosen = self.profiles.setting(|settings| ReplyStyle::named(settings.style.as_deref()?));
        chosen.map(|(_, style)| style).unwrap_or_default()
    }

    /// Takes the note on counting out of an answer, if the caller can do without it.
    pub(super) fn spare_lesson(&self, content: &mut Content) {
        let is_kept = match self.style() {
            ReplyStyle::Compact => false,
            ReplyStyle::Normal => content.has_lesson() && self.lessons.give(self.caller.user),
            ReplyStyle::Full => true,
        };
        if !is_kept {
            content.remove_lesson();
        }
    }
}
