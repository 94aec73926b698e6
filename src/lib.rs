//! One dice notation for rolls and exact odds.

mod advice;
mod budget;
#[cfg(feature = "bot")]
mod chart;
#[cfg(feature = "bot")]
mod commands;
#[cfg(feature = "bot")]
mod discord;
mod notation;
mod odds;
mod resolve;
mod roll;
