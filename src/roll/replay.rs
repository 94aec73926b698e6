//! Dice that can be drawn again.

use super::{DiceSource, Draw};

/// The face that one die came up with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecordedDie {
    pub sides: u64,
    /// From 0.
    pub face: u64,
}

impl From<&Draw> for RecordedDie {
    fn from(die: &Draw) -> Self {
        Self { sides: die.sides, face: die.side }
    }
}

/// Records what it draws, and gives the same dice again after a rewind.
///
/// A roll that proves too slow to answer at once is started over. Fresh dice would then discard exactly the long
/// explosions and loops, and so bias the result.
pub struct RewindableDice {
    source: Box<dyn DiceSource + Send>,
    drawn: Vec<RecordedDie>,
    next: usize,
}

impl RewindableDice {
    pub fn new(source: Box<dyn DiceSource + Send>) -> Self {
        Self { source, drawn: Vec::new(), next: 0 }
    }

    pub fn rewind(&mut self) {
        self.next = 0;
    }

    /// The dice drawn since the last rewind.
    pub fn drawn(&self) -> &[RecordedDie] {
        &self.drawn[..self.next]
    }
}

impl DiceSource for RewindableDice {
    fn draw(&mut self, sides: u64) -> u64 {
        if self.next == self.drawn.len() {
            self.drawn.push(RecordedDie { sides, face: self.source.draw(sides) });
        }
        self.next += 1;
        self.drawn[self.next - 1].face
    }
}

/// Plays recorded dice back, and notes whether they are still the ones that the line asks for.
pub struct Playback<'a> {
    left: std::slice::Iter<'a, RecordedDie>,
    has_diverged: bool,
}

impl<'a> Playback<'a> {
    pub fn new(dice: &'a [RecordedDie]) -> Self {
        Self { left: dice.iter(), has_diverged: false }
    }

    /// Whether a die was asked for that is not the next one recorded.
    pub fn has_diverged(&self) -> bool {
        self.has_diverged
    }

    pub fn is_used_up(&self) -> bool {
        self.left.len() == 0
    }
}

impl DiceSource for Playback<'_> {
    fn draw(&mut self, sides: u64) -> u64 {
        let recorded = self.left.next().filter(|die| die.sides == sides && die.face < sides);
        self.has_diverged |= recorded.is_none();
        recorded.map_or(0, |die| die.face)
    }
}
