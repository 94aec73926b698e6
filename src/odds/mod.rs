//! Works out a program's odds: exactly if that fits the budget, else in floats with a bound on the error,
//! else by rolling.

mod amount;
mod answer;
#[cfg(feature = "bot")]
mod breakdown;
mod chain;
mod cost;
mod crowd;
mod dist;
mod endless;
mod engine;
mod finish;
mod interval;
mod kernels;
#[cfg(feature = "bot")]
mod luck;
mod mixing;
mod outlook;
mod plan;
mod play;
mod pools;
mod ruled;
mod solver;
mod tally;
mod tuples;
mod views;
mod weight;
mod work;

pub use answer::{Answer, Figure, MOST_OUTCOMES, Method, Outcome, Unlisted, Versus};
#[cfg(feature = "bot")]
pub use breakdown::{Breakdown, breakdown};
pub use interval::may_fail;
#[cfg(feature = "bot")]
pub use luck::{Luck, luck};
#[cfg(feature = "bot")]
pub use play::Always;
pub use play::{BestPlay, Case, Decision};
pub use solver::Solver;
#[cfg(test)]
mod tests;
