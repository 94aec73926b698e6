//! The Discord front end: interactions in, messages out. Nothing outside this module knows serenity.
//!
//! [`serve`] opens the `gateway`, whose events go to the `listener`, and does the `registration`. Each
//! interaction is translated (`incoming`), run on the `workers`, written as `markdown` and made to `fit`,
//! in the order that `answer` lays down. Its `delivery` picks the requests (`outgoing`) that `rest` sends.
//! Ordinary messages, where the host has asked for them, go to `inline`.

mod answer;
mod delivery;
mod doctor;
mod download;
mod edits;
mod error;
mod fit;
mod gateway;
mod incoming;
mod inline;
mod interaction;
mod listener;
mod locales;
mod logging;
mod markdown;
mod metrics;
mod monitor;
mod outgoing;
mod overload;
mod registration;
mod replays;
mod rest;
mod serve;
mod servers;
mod settings;
mod shards;
mod standing;
mod workers;

pub use doctor::{Check, Finding, Verdict, examine};
pub use error::ServeError;
pub use serve::serve;
pub use settings::Settings;
