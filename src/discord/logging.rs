//! The log: standard error, filtered by `RUST_LOG`, and free of tokens at every level.

use std::io::{IsTerminal, stderr};

use tracing::{Metadata, error};
use tracing_subscriber::filter::{EnvFilter, FilterExt, filter_fn};
use tracing_subscriber::layer::{Layer, SubscriberExt};

const DEFAULT_FILTER: &str = "info,serenity=warn";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogFormat {
    Text,
    /// One object a line.
    Json,
}

pub fn start(format: LogFormat, filter: Option<&str>) {
    let filter = EnvFilter::builder().parse_lossy(filter.unwrap_or(DEFAULT_FILTER));
    // A log that cannot be written is no reason to stop answering.
    let printer = tracing_subscriber::fmt::layer().with_writer(stderr).log_internal_errors(false);
    let printer = match format {
        LogFormat::Text => printer.with_ansi(stderr().is_terminal()).boxed(),
        LogFormat::Json => printer.json().flatten_event(true).with_span_list(false).boxed(),
    };
    let subscriber =
        tracing_subscriber::registry().with(printer.with_filter(filter_fn(is_printable).and(filter)));
    // Not `init`, which would also let in the `log` crate, where the WebSocket library dumps every frame.
    // A program that has set its own logger keeps it.
    tracing::subscriber::set_global_default(subscriber).ok();
    std::panic::set_hook(Box::new(|panic| error!("{}", panic.to_string().replace('\n', " "))));
}

/// Dependencies put addresses and payloads, tokens included, in their spans and even their warnings,
/// so only sources known to be clean are printed.
fn is_printable(metadata: &Metadata<'_>) -> bool {
    let target = metadata.target();
    if target.starts_with(env!("CARGO_CRATE_NAME")) {
        return true;
    }
    let about_shards =
        ["serenity::gateway::shard", "serenity::gateway::bridge::shard_runner"].contains(&target);
    about_shards && metadata.is_event()
}
