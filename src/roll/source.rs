//! Where dice come from. The roller never makes its own.

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

pub trait DiceSource {
    /// Which of `sides` equally likely faces comes up, counting from 0.
    fn draw(&mut self, sides: u64) -> u64;
}

/// A cryptographic generator, so that earlier rolls say nothing about the next.
pub struct Generator(StdRng);

impl Generator {
    pub fn from_system() -> Self {
        Self(StdRng::from_rng(&mut rand::rng()))
    }

    pub fn seeded(seed: u64) -> Self {
        Self(StdRng::seed_from_u64(seed))
    }
}

impl DiceSource for Generator {
    fn draw(&mut self, sides: u64) -> u64 {
        match u32::try_from(sides) {
            Ok(sides) => self.0.random_range(0..sides).into(),
            Err(_) => self.0.random_range(0..sides),
        }
    }
}
