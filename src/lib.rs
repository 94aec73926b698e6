//! One dice notation for rolls and exact odds.
//!
//! Parse a [`Line`] once, then roll it or ask for its [`Odds`]. With `default-features = false` the crate is only
//! this library: no I/O, no async, and nothing of the bot.
//!
//! ```
//! use oddsmith::{Line, Value};
//!
//! let line = Line::parse("4d6kh3")?;
//! assert!(matches!(line.roll()?[..], [Value::Number(3..=18)]));
//! assert_eq!(line.odds()?[0].fraction(&Value::Number(18)).as_deref(), Some("7/432"));
//! # Ok::<(), oddsmith::Error>(())
//! ```
//!
//! A line can call the built-in games, and an [`Error`] says where it went wrong and what to type:
//!
//! ```
//! use oddsmith::{Line, Method};
//!
//! let glitch = Line::parse("sr5(6).glitch")?;
//! let odds = &glitch.odds()?[0];
//! assert_eq!(odds.method(), Method::Exact);
//! assert!(odds.mean().is_some_and(|chance| chance < 0.01));
//!
//! let text = "sr5(6).glich";
//! let error = Line::parse(text).unwrap_err();
//! assert_eq!((error.span(text), error.hint()), (Some(6..12), Some("Did you mean `glitch`?")));
//! # Ok::<(), oddsmith::Error>(())
//! ```
//!
//! | For | Use |
//! |---|---|
//! | Every die, a game's results, both sides of a `vs` | [`Line::roll_with`], which gives a [`Roll`] |
//! | Your own dice | [`DiceSource`], [`FixedDice`], [`RandomDice`] |
//! | Distributions, summaries, exact fractions and the working | [`Line::odds`], which gives [`Odds`] |
//! | A line with `for`, as rows and columns | [`Line::sweep`] |
//! | What it takes to reach a chance, and what to reroll | [`Context::need`], [`Line::reroll_advice`] |
//! | How a line was read | [`Line::notation`], [`Line::reading`], [`Line::notes`] |
//! | Macros, a dialect and your own games | [`Context`] |
//! | What went wrong | [`Error::id`], [`Error::category`], [`Error::span`], [`Context::fixes`] |
//!
//! Every type is `Send` and `Sync`, and the results implement serde's `Serialize`. Each call has a limit on its work and
//! memory, so a line from a stranger gets an error and cannot hang the program.

#![warn(missing_docs)]

mod advice;
#[cfg(feature = "bot")]
mod bot;
mod budget;
#[cfg(feature = "bot")]
mod chart;
#[cfg(feature = "bot")]
mod cli;
mod decode;
mod digits;
#[cfg(feature = "bot")]
mod discord;
#[cfg(feature = "bot")]
mod environment;
#[cfg(any(feature = "fuzzing", all(test, feature = "bot")))]
#[doc(hidden)]
pub mod fuzzing;
mod games;
mod library;
#[cfg(test)]
mod manual_tests;
mod notation;
mod odds;
mod resolve;
mod roll;
#[cfg(feature = "bot")]
mod store;
mod wording;

pub use library::*;
pub use notation::Error;
pub use odds::Method;
pub use resolve::Value;

/// Runs the examples in the manual's page on the library.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryManual;

/// The whole of the `oddsmith` binary. It is no part of the library's interface.
#[cfg(feature = "bot")]
#[doc(hidden)]
pub fn run_binary() -> std::process::ExitCode {
    cli::run()
}

/// Something that draws a line's chart each time it is called. It is no part of the library's interface.
#[cfg(feature = "bot")]
#[doc(hidden)]
pub fn chart_for_benchmarks(line: &str) -> Option<impl Fn() -> Option<Vec<u8>> + use<>> {
    let (query, context) = (bot::direct::Query::of_line(line), resolve::Context::default());
    let odds =
        bot::direct::SolvedLine::solve(&query, &context, odds::Solver::new(budget::Pace::Full)).ok()?;
    let content =
        odds.into_content(chart::View::Exactly, budget::Pace::Full, bot::protocol::Layout::PHONE).ok()?;
    let chart = content.picture?.chart;
    Some(move || chart.png().ok())
}
