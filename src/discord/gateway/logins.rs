//! When a shard may log in. Discord takes one login in five seconds, and resets the token after 1,000 in a day.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use reqwest::Url;
use serenity::all::BotGateway;
use serenity::http::Route;
use tokio::time::{Instant, sleep_until};

use crate::discord::ServeError;
use crate::discord::rest::Rest;
use crate::discord::settings::is_discord;

/// A little over Discord's five seconds, since connecting takes a varying time.
const BETWEEN_LOGINS: Duration = Duration::from_millis(5_200);

/// A session that lasted this long resets the backoff.
const HEALTHY_SESSION: Duration = Duration::from_secs(10 * 60);
const LONGEST_AFTER_LOGINS: Duration = Duration::from_secs(5 * 60);
const LONGEST_AFTER_FAILED_CONNECTIONS: Duration = Duration::from_secs(30);

/// Asks Discord where to connect, and makes sure that enough logins are left, whichever process used the rest.
/// `shards` is their number in all, where it is not left to Discord.
pub async fn gateway_info(
    rest: &Rest,
    api_base: Option<&Url>,
    shards: Option<u32>,
) -> Result<BotGateway, ServeError> {
    let info: BotGateway =
        rest.get(Route::GatewayBot).await.map_err(|error| ServeError::of_request(error, api_base))?;
    if !is_allowed(&info.url, api_base) {
        return Err(ServeError::GatewayOutsideApiBase);
    }
    // Every shard may have been told the same number.
    let logins = &info.session_start_limit;
    if logins.remaining <= u64::from(shards.unwrap_or(info.shards)) {
        return Err(ServeError::LoginsSpent { minutes: logins.reset_after.div_ceil(60_000) });
    }
    Ok(info)
}

/// With a proxy or a stand-in in Discord's place, nothing may go to Discord's own hosts.
pub fn is_allowed(gateway: &str, api_base: Option<&Url>) -> bool {
    Url::parse(gateway).is_ok_and(|url| api_base.is_none() || !is_discord(&url))
}

/// The time of the next allowed login, for each group of shards that Discord limits separately.
pub struct LoginSchedule(Mutex<Vec<Instant>>);

impl LoginSchedule {
    pub fn new(info: &BotGateway) -> LoginSchedule {
        let groups = info.session_start_limit.max_concurrency.clamp(1, 1 << 10);
        LoginSchedule(Mutex::new(vec![Instant::now(); groups as usize]))
    }

    pub async fn wait(&self, shard: u32) {
        let turn = {
            let mut groups = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            let group = shard as usize % groups.len();
            let turn = groups[group].max(Instant::now());
            groups[group] = turn + BETWEEN_LOGINS;
            turn
        };
        sleep_until(turn).await;
    }
}

/// One shard's pauses between attempts, over and above waiting its turn.
#[derive(Default)]
pub struct Backoff {
    short_sessions: u32,
    failed_connections: u32,
}

impl Backoff {
    pub fn after_session(&mut self, lasted: Duration) -> Duration {
        self.failed_connections = 0;
        self.short_sessions =
            if lasted < HEALTHY_SESSION { self.short_sessions.saturating_add(1) } else { 0 };
        doubling(self.short_sessions, LONGEST_AFTER_LOGINS)
    }

    /// Failing to connect costs no login, and the bot should be back soon after Discord is.
    pub fn after_failed_connection(&mut self) -> Duration {
        self.failed_connections = self.failed_connections.saturating_add(1);
        doubling(self.failed_connections, LONGEST_AFTER_FAILED_CONNECTIONS)
    }
}

/// 0, 0, 1, 3, 7, 15 seconds, and so on.
fn doubling(failures: u32, longest: Duration) -> Duration {
    Duration::from_secs((1 << failures.saturating_sub(1).min(16)) - 1).min(longest)
}

#[test]
fn a_day_of_refused_logins_leaves_most_of_the_allowance() {
    let (mut backoff, mut elapsed, mut logins) = (Backoff::default(), Duration::ZERO, 0);
    while elapsed < Duration::from_secs(86_400) {
        elapsed += backoff.after_session(Duration::ZERO).max(BETWEEN_LOGINS);
        logins += 1;
    }
    assert!(logins < 300, "{logins}");
    assert_eq!(backoff.after_session(HEALTHY_SESSION), Duration::ZERO);
}
