//! The log: standard error, filtered by `RUST_LOG`, and free of tokens at every level.

use std::io::{IsTerminal, stderr};

use tracing::{Level, Metadata};
use tracing_subscriber::filter::{EnvFilter, FilterExt, filter_fn};
use tracing_subscriber::layer::{Layer, SubscriberExt};

use super::closes::CloseWatch;

const DEFAULT_FILTER: &str = "info,serenity=warn";

pub fn start(watch: CloseWatch) {
    let asked = std::env::var("RUST_LOG").ok().filter(|filter| !filter.trim().is_empty());
    let filter = EnvFilter::builder().parse_lossy(asked.as_deref().unwrap_or(DEFAULT_FILTER));
    let printer = tracing_subscriber::fmt::layer()
        .with_writer(stderr)
        .with_ansi(stderr().is_terminal())
        .with_filter(filter_fn(is_printable).and(filter));
    let subscriber =
        tracing_subscriber::registry().with(printer).with(watch.with_filter(filter_fn(CloseWatch::reads)));
    // Not `init`, which would also let in the `log` crate, where the WebSocket library dumps every frame.
    if tracing::subscriber::set_global_default(subscriber).is_err() {
        tracing::warn!("a logger was already set, so some of the gateway's close codes will go unnoticed");
    }
}

/// Dependencies put addresses and payloads, tokens included, in their spans and even their warnings,
/// so only sources known to be clean are printed.
fn is_printable(metadata: &Metadata<'_>) -> bool {
    let target = metadata.target();
    if target.starts_with(env!("CARGO_CRATE_NAME")) {
        return true;
    }
    let about_shards =
        target == "serenity::gateway::shard" || target.starts_with("serenity::gateway::bridge");
    // Their errors are all close codes, which are reported in better words by `closes`.
    about_shards && metadata.is_event() && *metadata.level() != Level::ERROR
}
