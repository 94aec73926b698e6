//! One dice notation for rolls and exact odds.

mod advice;
mod budget;
#[cfg(feature = "bot")]
mod chart;
#[cfg(feature = "bot")]
mod cli;
#[cfg(feature = "bot")]
mod commands;
#[cfg(feature = "bot")]
mod discord;
mod notation;
mod odds;
mod resolve;
mod roll;
#[cfg(feature = "bot")]
mod table;

/// The whole of the `oddsmith` binary. It is no part of the library's interface.
#[cfg(feature = "bot")]
#[doc(hidden)]
pub fn run_binary() -> std::process::ExitCode {
    cli::run()
}
