//! The log: standard error, filtered by `RUST_LOG`, and free of tokens at every level.

use std::io::{IsTerminal, stderr};

use tracing::{Event, Metadata, Subscriber, error};
use tracing_subscriber::filter::{EnvFilter, FilterExt, filter_fn};
use tracing_subscriber::fmt::format::Writer;
use tracing_subscriber::fmt::{FmtContext, FormatEvent, FormatFields};
use tracing_subscriber::layer::{Layer, SubscriberExt};
use tracing_subscriber::registry::LookupSpan;

use crate::wording::Language;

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
        LogFormat::Text => printer.with_ansi(stderr().is_terminal()).map_event_format(InEnglish).boxed(),
        LogFormat::Json => {
            printer.json().flatten_event(true).with_span_list(false).map_event_format(InEnglish).boxed()
        }
    };
    let subscriber =
        tracing_subscriber::registry().with(printer.with_filter(filter_fn(is_printable).and(filter)));
    // Not `init`, which would also let in the `log` crate, where the WebSocket library dumps every frame.
    // A program that has set its own logger keeps it.
    tracing::subscriber::set_global_default(subscriber).ok();
    std::panic::set_hook(Box::new(|panic| error!("{}", panic.to_string().replace('\n', " "))));
}

/// A line is often logged in the middle of a request in another language.
struct InEnglish<F>(F);

impl<S, N, F> FormatEvent<S, N> for InEnglish<F>
where
    S: Subscriber + for<'a> LookupSpan<'a>,
    N: for<'a> FormatFields<'a> + 'static,
    F: FormatEvent<S, N>,
{
    fn format_event(
        &self,
        context: &FmtContext<'_, S, N>,
        out: Writer<'_>,
        event: &Event<'_>,
    ) -> std::fmt::Result {
        Language::ENGLISH.scope(|| self.0.format_event(context, out, event))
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
        ["serenity::gateway::shard", "serenity::gateway::bridge::shard_runner"].contains(&target);
    about_shards && metadata.is_event()
}
