//! Starts the bot, runs it until a signal stops it, and finishes the replies in progress.

use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::ApplicationId;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, timeout, timeout_at};
use tracing::{info, warn};

use super::answer::Answerer;
use super::download::Downloader;
use super::edits::Edits;
use super::gateway::Gateway;
use super::inline::Inline;
use super::listener::Listener;
use super::metrics::Metrics;
use super::overload::Overload;
use super::registration::Registration;
use super::replays::Replays;
use super::rest::Rest;
use super::servers::Servers;
use super::standing::StandingMessages;
use super::workers::{Runtimes, Workers};
use super::{ServeError, Settings, logging, monitor};
use crate::bot::Bot;
use crate::bot::protocol::Layout;
use crate::games::Games;
use crate::store::Store;

/// All are counted from the signal. With the store's two seconds after them, they stay under the ten that
/// Docker allows before it kills.
const TIME_TO_LOG_OFF: Duration = Duration::from_secs(2);
const TIME_TO_BEGIN_WORK: Duration = Duration::from_secs(5);
const TIME_TO_FINISH_REPLIES: Duration = Duration::from_millis(7_500);

/// Runs the bot until Ctrl-C or SIGTERM, which give `Ok`. It sets the process's logger.
pub fn serve(settings: Settings, games: Games) -> Result<(), ServeError> {
    logging::start(settings.log_format, settings.log_filter.as_deref());
    // Otherwise the memory of one heavy question is still held while the next is worked on.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);
    let runtimes = Runtimes::start()?;
    let outcome = runtimes.main.block_on(run(&settings, games, &runtimes));
    runtimes.abandon();
    outcome
}

async fn run(settings: &Settings, games: Games, runtimes: &Runtimes) -> Result<(), ServeError> {
    let mut signalled = pin!(stop_signal()?);
    let metrics = Arc::new(Metrics::new());
    let rest = Arc::new(Rest::new(settings, Arc::clone(&metrics))?);
    let registration = Registration { rest: &rest, guild: settings.guild };
    let starting = async {
        let store = Store::open(settings.database.expose()).await?;
        if let Some(address) = settings.metrics {
            monitor::publish(address, Arc::clone(&metrics), store.clone()).await?;
        }
        let gateway = Gateway::prepare(settings, Arc::clone(&rest), Arc::clone(&metrics)).await?;
        Ok::<_, ServeError>((store, gateway, registration.before_login().await?))
    };
    let (store, gateway, is_registered) = tokio::select! {
        started = starting => started?,
        () = &mut signalled => return Ok(()),
    };
    let answerer = Arc::new(Answerer {
        bot: Arc::new(Bot::new(store.clone(), games, Layout::PHONE).hearing_messages(settings.inline)),
        rest: Arc::clone(&rest),
        downloader: Downloader { client: rest.client(), api_base: settings.api_base.clone() },
        workers: Workers::new(runtimes, &metrics),
        metrics,
        edits: Edits::default(),
        standing: StandingMessages::default(),
        replays: Replays::default(),
        overload: Overload::default(),
        server_languages: Default::default(),
        runtime: runtimes.main.handle().clone(),
        under_way: watch::Sender::new(()),
    });
    let (ready, logins) = mpsc::channel(1);
    let (servers, changes) = mpsc::unbounded_channel();
    tokio::spawn(Servers::new(store, gateway.shards.clone()).follow(changes));
    let (stop, stopping) = watch::channel(());
    let inline = settings.inline.then(|| Inline::new(Arc::clone(&answerer)));
    let mut connected =
        pin!(gateway.run(Listener { answerer: Arc::clone(&answerer), inline, ready, servers }, stopping));

    let (outcome, still_connected) = tokio::select! {
        outcome = &mut connected => (outcome, false),
        Err(error) = finish_registering(logins, &registration, is_registered) => (Err(error), true),
        () = &mut signalled => {
            info!("stopping");
            (Ok(()), true)
        }
    };
    let began = Instant::now();
    stop.send_replace(());
    if still_connected && timeout(TIME_TO_LOG_OFF, connected).await.is_err() {
        warn!("the gateway did not confirm the logout");
    }
    finish_replies(&answerer, began).await;
    answerer.bot.close().await;
    outcome
}

async fn finish_replies(answerer: &Answerer, began: Instant) {
    timeout_at(began + TIME_TO_BEGIN_WORK, answerer.under_way.closed()).await.ok();
    answerer.workers.close();
    if timeout_at(began + TIME_TO_FINISH_REPLIES, answerer.under_way.closed()).await.is_err() {
        warn!(count = answerer.under_way.receiver_count(), "stopped with replies still unsent");
    }
}

/// Every shard reports a login, and again after each lost session. Only the first matters here.
async fn finish_registering(
    mut logins: mpsc::Receiver<ApplicationId>,
    registration: &Registration<'_>,
    is_registered: bool,
) -> Result<(), ServeError> {
    if let Some(application) = logins.recv().await {
        if !is_registered {
            registration.until_done(application).await?;
        }
        // Only now, so that whoever follows a link finds a bot that answers.
        registration.log_success(application);
    }
    Ok(())
}

/// Listens from the call on, not from the first poll, so that an early signal is not fatal.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
