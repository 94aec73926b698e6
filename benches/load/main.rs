//! The real binary under load, against a stand-in for Discord on 127.0.0.1: `cargo bench --bench load`.
//!
//! It prints each figure beside its target, and fails if one is missed. `-- --help` lists the sizes.

mod bot;
mod discord;
mod host;
#[path = "../../tests/support/relay.rs"]
mod relay;
mod store;
mod traffic;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use clap::{ArgAction, Parser, value_parser};
use tokio::time::{sleep, timeout};

use bot::Bot;
use discord::{Answer, Discord};
use store::Store;
use traffic::{Tables, Waits};

const HEAVY_LINES: [&str; 4] = ["1d1000*1d1000*1d1000", "1000d1000", "1d1000000+1d1000000", "1d2000*1d2000"];
const ROLLS_THAT_A_CHANNEL_KEEPS: u64 = 10_000;
const MEMORY_SAMPLES: u32 = 10;
/// From the middle of the run to its end. By the middle, the caches have filled.
const FLAT_MEGABYTES: f64 = 2.0;

#[derive(Parser)]
struct Options {
    /// The oddsmith to run
    #[arg(long, default_value = env!("CARGO_BIN_EXE_oddsmith"))]
    binary: PathBuf,
    /// Rolls a second
    #[arg(long, default_value_t = 2_000, value_parser = value_parser!(u32).range(1..))]
    rate: u32,
    /// Rolls at that rate
    #[arg(long, default_value_t = 500_000, value_parser = value_parser!(u32).range(100..))]
    rolls: u32,
    #[arg(long, default_value_t = 10_000, value_parser = value_parser!(u64).range(1..))]
    channels: u64,
    /// Whether everyone has a character, whose entries are in half of the rolls
    #[arg(long, default_value_t = true, action = ArgAction::Set)]
    characters: bool,
    /// Milliseconds that Discord takes to respond to each reply
    #[arg(long, default_value_t = 0, value_name = "MS")]
    discord_delay: u64,
    /// Use the PostgreSQL of ODDSMITH_TEST_POSTGRES in place of SQLite, with a round trip of this many milliseconds
    #[arg(long, value_name = "MS")]
    store_delay: Option<u64>,
    /// Stop after the steady rolls
    #[arg(long)]
    only_rolls: bool,
    /// Everyday odds, one after another
    #[arg(long, default_value_t = 500)]
    charts: usize,
    /// Heavy odds, all at once
    #[arg(long, default_value_t = 20)]
    heavy: usize,
    /// A line for them; may be repeated
    #[arg(long, default_values = HEAVY_LINES)]
    heavy_line: Vec<String>,
    /// Seconds of rolling as fast as the bot answers
    #[arg(long, default_value_t = 10)]
    flat_out: u64,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

struct Run {
    options: Options,
    discord: Arc<Discord>,
    bot: Bot,
    store: Store,
    missed: usize,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> io::Result<ExitCode> {
    let (options, open_files) = (Options::parse(), host::raise_open_file_limit()?);
    let in_flight = u64::from(options.rate) * options.discord_delay / 1_000;
    if open_files < 2 * in_flight {
        let advice = format!("{in_flight} requests in flight need a higher `ulimit -Hn` than {open_files}");
        return Err(io::Error::other(advice));
    }
    let discord = Discord::start(Duration::from_millis(options.discord_delay)).await?;
    let store = match options.store_delay {
        Some(delay) => Store::postgres(Duration::from_millis(delay)).await?,
        None => Store::sqlite()?,
    };
    let bot = Bot::start(&options.binary, &discord.address, &store.url)?;
    let started = async { tokio::join!(discord.registered.notified(), discord.logged_in.notified()) };
    timeout(Duration::from_secs(60), started).await?;
    sleep(Duration::from_secs(1)).await;

    let mut run = Run { options, discord, bot, store, missed: 0 };
    let measured = run.measure().await;
    let Run { bot, store, missed, .. } = run;
    drop(bot);
    measured.and(store.remove().await)?;
    println!("\nTargets missed: {missed}");
    Ok(if missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl Run {
    async fn measure(&mut self) -> io::Result<()> {
        println!("On {} cores, which the stand-in shares", std::thread::available_parallelism()?);
        println!("Discord responds after {} ms", self.options.discord_delay);
        match self.options.store_delay {
            Some(delay) => println!("The store is PostgreSQL, {delay} ms away"),
            None => println!("The store is SQLite"),
        }
        self.under("Idle memory, MB", self.bot.resident_megabytes()?, 30.0);
        if self.options.characters {
            let lost = traffic::set_characters(&self.discord, self.options.channels).await;
            self.none("Characters lost or late", lost);
        }
        self.steady_rolls().await?;
        if self.options.only_rolls {
            return Ok(());
        }
        self.charts().await;
        self.heavy_odds().await?;
        self.under("Peak memory so far, MB", self.bot.peak_megabytes()?, 80.0);
        self.flat_out().await
    }

    async fn steady_rolls(&mut self) -> io::Result<()> {
        let Options { rate, rolls, channels, .. } = self.options;
        println!("\n{rolls} rolls at {rate} a second, over {channels} channels");
        let (began, cpu, mut memory) = (Instant::now(), self.bot.cpu_seconds()?, Vec::new());
        let (ticks, trips) = (host::Ticks::now()?, self.store.round_trips());
        let more = |sent| {
            if sent > 0 && sent % (rolls / MEMORY_SAMPLES) == 0 {
                memory.push(self.bot.resident_megabytes());
            }
            sent < rolls
        };
        let mut waits = traffic::steady_rolls(&self.discord, self.tables(), rate, more).await;
        note("Answered a second", waits.answered() as f64 / began.elapsed().as_secs_f64());
        self.all_answered("Lost, late or refused", &waits);
        note("Median, ms", waits.quantile(0.5));
        self.under("99th percentile, ms", waits.quantile(0.99), 50.0 + self.wait_for_store());
        note("Slowest, ms", waits.quantile(1.0));
        note("The bot's CPU for each, µs", (self.bot.cpu_seconds()? - cpu) * 1e6 / f64::from(rolls));
        note("CPU taken by the host, %", ticks.percent_stolen_since()?);
        let memory = memory.into_iter().collect::<io::Result<Vec<_>>>()?;
        println!("  Memory at each tenth, MB: {memory:.1?}");
        let growth = memory[memory.len() - 1] - memory[memory.len() / 2 - 1];
        self.under("Growth in the second half, MB", growth, FLAT_MEGABYTES);
        note("Peak memory so far, MB", self.bot.peak_megabytes()?);
        if let Some((before, after)) = trips.zip(self.store.round_trips()) {
            note("Store round trips per 100 rolls", (after - before) as f64 * 100.0 / f64::from(rolls));
        }
        // A channel that is past its limit drops its oldest rolls by design.
        if u64::from(rolls) / channels < ROLLS_THAT_A_CHANNEL_KEEPS / 2 {
            let made = waits.answered() + waits.without_store;
            self.none("Missing from history", made.saturating_sub(self.store.rolls(made).await?));
        }
        Ok(())
    }

    async fn charts(&mut self) {
        println!("\n{} everyday odds, each from its interaction to its uploaded chart", self.options.charts);
        let mut waits = traffic::charts(&self.discord, self.tables(), self.options.charts).await;
        self.all_answered("Without a chart", &waits);
        self.under("Median, ms", waits.quantile(0.5), 15.0 + self.wait_for_store());
        note("99th percentile, ms", waits.quantile(0.99));
    }

    async fn heavy_odds(&mut self) -> io::Result<()> {
        let heavy = self.options.heavy;
        let rate = self.options.rate.div_ceil(10);
        println!("\n{rate} rolls a second beside {heavy} heavy odds");
        let (began, lines) = (Instant::now(), self.options.heavy_line.clone());
        let odds = tokio::spawn(traffic::heavy_odds(Arc::clone(&self.discord), lines, heavy));
        let mut waits =
            traffic::steady_rolls(&self.discord, self.tables(), rate, |_| !odds.is_finished()).await;
        let answers = odds.await?;
        note("Until the last odds, s", began.elapsed().as_secs_f64());
        let unanswered = answers
            .iter()
            .filter(|answer| matches!(answer, None | Some(Answer::Private | Answer::WithoutStore)));
        self.none("Odds lost or refused", unanswered.count());
        self.all_answered("Rolls lost, late or refused", &waits);
        self.under("Slowest roll, ms", waits.quantile(1.0), 250.0 + self.wait_for_store());
        note("Memory afterwards, MB", self.bot.resident_megabytes()?);
        Ok(())
    }

    async fn flat_out(&mut self) -> io::Result<()> {
        const PLAYERS: usize = 64;
        println!("\n{PLAYERS} players who roll again as soon as they are answered");
        let (began, time) = (Instant::now(), Duration::from_secs(self.options.flat_out));
        let mut waits = traffic::eager_rolls(&self.discord, self.tables(), PLAYERS, time).await;
        note("Answered a second", waits.answered() as f64 / began.elapsed().as_secs_f64());
        self.all_answered("Lost, late or refused", &waits);
        note("99th percentile, ms", waits.quantile(0.99));
        note("Peak memory so far, MB", self.bot.peak_megabytes()?);
        Ok(())
    }

    fn tables(&self) -> Tables {
        Tables { channels: self.options.channels, has_characters: self.options.characters }
    }

    /// In milliseconds. A command waits for one round trip, and at worst for the one before it.
    fn wait_for_store(&self) -> f64 {
        2.0 * self.options.store_delay.unwrap_or(0) as f64
    }

    fn all_answered(&mut self, lost: &str, waits: &Waits) {
        self.none(lost, waits.lost);
        self.none("Could not reach the store", waits.without_store);
    }

    fn under(&mut self, what: &str, figure: f64, limit: f64) {
        let verdict = self.verdict(figure < limit);
        println!("  {what:<32}{figure:>10.1}   under {limit}: {verdict}");
    }

    fn none(&mut self, what: &str, count: usize) {
        let verdict = self.verdict(count == 0);
        println!("  {what:<32}{count:>10}   none: {verdict}");
    }

    fn verdict(&mut self, met: bool) -> &'static str {
        self.missed += usize::from(!met);
        if met { "met" } else { "MISSED" }
    }
}

fn note(what: &str, figure: f64) {
    println!("  {what:<32}{figure:>10.1}");
}
