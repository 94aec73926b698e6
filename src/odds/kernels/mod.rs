//! The arithmetic that the engine spends its time in, on polynomials whose coefficients are weights.

pub mod exact;
pub mod float;
mod grid;
pub mod keep;
pub mod polynomial;
mod ring;
mod transform;
