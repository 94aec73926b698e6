//! End-to-end tests: the real binary, talking to a stand-in for Discord.
#![cfg(feature = "bot")]

mod process;
mod stand_in;
mod table;

mod buttons;
mod commands;
mod connection;
mod delivery;
