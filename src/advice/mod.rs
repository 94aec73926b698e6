//! Questions that take more than one answer from the engine: what is needed, what to reroll, the working, a
//! sweep, and whether dice are fair.

mod examples;
pub mod fairness;
mod figures;
mod need;
mod reroll;
mod sweep;
mod working;

pub use examples::{Ask, EXAMPLES, Example, ExampleTopic};
pub use need::{Need, Trend, Trial, need};
pub use reroll::{Aim, Basis, Choice, GAME_DICE_HINT, Pick, Reroll, RerollRules, Thresholds, pick, reroll};
pub use sweep::{Column, Heading, Quantity, Sweep};
pub use working::working;
