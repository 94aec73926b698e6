//! Draws chances as PNG pictures and as text. It knows numbers and names, and nothing of dice.

mod spec;

pub use spec::*;
