//! One channel's state.

use std::collections::VecDeque;
use std::fmt;
use std::time::SystemTime;

use super::{UserId, limits};

/// Names a card. It is random, so that a button from before a restart cannot land on a newer card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(u128);

impl Key {
    pub(super) fn random() -> Self {
        Self(rand::random())
    }

    pub fn parse(text: &str) -> Option<Self> {
        u128::from_str_radix(text, 16).ok().map(Self)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:032x}", self.0)
    }
}

/// What the buttons of one reply refer to.
#[derive(Clone, Debug, PartialEq)]
pub struct Card<Q> {
    pub owner: UserId,
    pub secret: bool,
    pub question: Q,
}

/// A line that someone used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recent {
    pub user: UserId,
    pub secret: bool,
    pub usage: Usage,
    pub text: String,
}

/// What a line was good for, so that it is offered only where it makes sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    Dice,
    /// It has odds, but cannot be rolled.
    Sweep,
    /// It has a free name.
    Search,
    Side,
}

struct Dated<T> {
    at: SystemTime,
    entry: T,
}

impl<T> Dated<T> {
    /// A clock that was set back makes an entry younger, not expired.
    fn is_alive(&self, now: SystemTime) -> bool {
        now.duration_since(self.at).unwrap_or_default() < limits::LIFETIME
    }
}

/// Both lists have the newest first.
pub(super) struct Channel<Q> {
    cards: VecDeque<Dated<(Key, Card<Q>)>>,
    lines: VecDeque<Dated<Recent>>,
    pub last_used: SystemTime,
}

impl<Q> Channel<Q> {
    pub fn new(now: SystemTime) -> Self {
        Self { cards: VecDeque::new(), lines: VecDeque::new(), last_used: now }
    }

    pub fn file(&mut self, key: Key, card: Card<Q>, now: SystemTime) {
        self.cards.truncate(limits::CARDS_IN_A_CHANNEL - 1);
        self.cards.push_front(Dated { at: now, entry: (key, card) });
        self.last_used = now;
    }

    pub fn card(&self, key: Key, asker: UserId, now: SystemTime) -> Option<&Card<Q>> {
        let (_, card) = &self.cards.iter().find(|dated| dated.entry.0 == key && dated.is_alive(now))?.entry;
        (!card.secret || card.owner == asker).then_some(card)
    }

    pub fn remember(&mut self, recent: Recent, now: SystemTime) {
        // Only the very same entry gives way: a secret use that moved a public line would show.
        self.lines.retain(|dated| dated.entry != recent);
        self.lines.truncate(limits::LINES_IN_A_CHANNEL - 1);
        self.lines.push_front(Dated { at: now, entry: recent });
        self.last_used = now;
    }

    pub fn recent(&self, asker: UserId, now: SystemTime) -> Vec<Recent> {
        let alive = || self.lines.iter().filter(|dated| dated.is_alive(now)).map(|dated| &dated.entry);
        let own = alive().filter(|recent| recent.user == asker);
        own.chain(alive().filter(|recent| recent.user != asker && !recent.secret)).cloned().collect()
    }

    pub fn expire(&mut self, now: SystemTime) {
        while self.cards.back().is_some_and(|dated| !dated.is_alive(now)) {
            self.cards.pop_back();
        }
        while self.lines.back().is_some_and(|dated| !dated.is_alive(now)) {
            self.lines.pop_back();
        }
    }

    pub fn size(&self) -> usize {
        self.cards.len() + self.lines.len()
    }
}
