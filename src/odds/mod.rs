//! Works out a program's odds: exactly if that fits the budget, else in floats with a bound on the error,
//! else by rolling.

mod amount;
mod answer;
mod breakdown;
mod cost;
mod dist;
mod endless;
mod engine;
mod finish;
mod interval;
mod kernels;
mod loops;
mod luck;
mod plan;
mod pools;
mod solver;
mod tally;
mod tuples;
mod views;
mod weight;
mod work;

pub use answer::{Answer, Breakdown, Figure, Luck, MOST_OUTCOMES, Method, Outcome, Unlisted, Versus};
pub use breakdown::breakdown;
pub use interval::may_fail;
pub use luck::luck;
pub use solver::Solver;
#[cfg(test)]
mod tests;
