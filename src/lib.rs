//! One dice notation for rolls and exact odds.

#[cfg(feature = "bot")]
mod chart;
#[cfg(feature = "bot")]
mod commands;
#[cfg(feature = "bot")]
mod discord;
