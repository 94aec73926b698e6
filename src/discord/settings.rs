//! The bot's settings, which come from environment variables.

use std::ffi::OsString;
use std::fmt;
use std::net::{SocketAddr, ToSocketAddrs};
use std::num::NonZeroU64;

use reqwest::Url;
use serenity::all::GuildId;

use super::logging::LogFormat;
use super::shards::Shards;
use crate::environment::{self, DatabaseUrl, NotUnicode, unwrapped};
use crate::wording::{Message, message};

const TOKEN: &str = "DISCORD_TOKEN";
const GUILD: &str = "DISCORD_GUILD_ID";
const API_BASE: &str = "DISCORD_API_BASE";
const SHARDS: &str = "ODDSMITH_SHARDS";
const METRICS: &str = "ODDSMITH_METRICS";
const INLINE: &str = "ODDSMITH_INLINE";
const LOG_FORMAT: &str = "ODDSMITH_LOG_FORMAT";

/// How to reach Discord, and as whom.
#[derive(Debug)]
pub struct Settings {
    pub(super) token: Token,
    /// The one server to register commands in, instead of everywhere.
    pub(super) guild: Option<GuildId>,
    /// A proxy or a stand-in that takes Discord's place.
    pub(super) api_base: Option<Url>,
    pub(super) database: DatabaseUrl,
    /// This process's shards, if it does not run them all.
    pub(super) shards: Option<Shards>,
    /// Where to serve `/healthz` and `/metrics`.
    pub(super) metrics: Option<SocketAddr>,
    /// Whether to read ordinary messages, for inline rolls.
    pub(super) inline: bool,
    pub(super) log_format: LogFormat,
    pub(super) log_filter: Option<String>,
}

/// No message repeats the value that it rejects, which could be a token pasted on the wrong line.
#[derive(Debug, PartialEq, Eq)]
pub enum SettingsError {
    NotUnicode(NotUnicode),
    Token,
    Guild,
    ApiBase,
    ApiBaseIsDiscord,
    Shards,
    Metrics,
    Inline,
    LogFormat,
}

impl SettingsError {
    pub fn message(&self) -> Message {
        match self {
            Self::NotUnicode(error) => error.message(),
            Self::Token => message!("startup-token-malformed"),
            Self::Guild => message!("startup-guild-malformed"),
            Self::ApiBase => message!("startup-api-base-malformed"),
            Self::ApiBaseIsDiscord => message!("startup-api-base-is-discord"),
            Self::Shards => message!("startup-shards-malformed"),
            Self::Metrics => message!("startup-metrics-malformed"),
            Self::Inline => message!("startup-inline-malformed"),
            Self::LogFormat => message!("startup-log-format-malformed"),
        }
    }
}

impl From<NotUnicode> for SettingsError {
    fn from(error: NotUnicode) -> Self {
        Self::NotUnicode(error)
    }
}

impl Settings {
    /// Reads the process's environment. `None` means that there is no token.
    pub fn from_env() -> Result<Option<Settings>, SettingsError> {
        Settings::read(|name| std::env::var_os(name))
    }

    fn read(variable: impl Fn(&str) -> Option<OsString>) -> Result<Option<Settings>, SettingsError> {
        let value = |name| environment::cleaned(name, variable(name));
        let Some(token) = value(TOKEN)? else { return Ok(None) };
        Ok(Some(Settings {
            token: Token::parse(&token)?,
            guild: value(GUILD)?.as_deref().map(parse_guild).transpose()?,
            api_base: value(API_BASE)?.as_deref().map(parse_api_base).transpose()?,
            database: DatabaseUrl::from_env()?,
            shards: value(SHARDS)?
                .map(|text| Shards::parse(&text).ok_or(SettingsError::Shards))
                .transpose()?,
            metrics: value(METRICS)?.as_deref().map(parse_address).transpose()?,
            inline: value(INLINE)?.as_deref().map_or(Ok(false), parse_inline)?,
            log_format: value(LOG_FORMAT)?.as_deref().map_or(Ok(LogFormat::Text), parse_log_format)?,
            log_filter: value("RUST_LOG")?,
        }))
    }
}

/// The bot's secret, without its `Bot ` prefix.
pub(super) struct Token(String);

impl Token {
    fn parse(text: &str) -> Result<Token, SettingsError> {
        let bare = match text.split_once(char::is_whitespace) {
            Some((prefix, rest)) if prefix.eq_ignore_ascii_case("bot") => unwrapped(rest),
            _ => text,
        };
        let plausible = !bare.is_empty() && bare.chars().all(|c| c.is_ascii_graphic());
        plausible.then(|| Token(bare.to_owned())).ok_or(SettingsError::Token)
    }

    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Token(hidden)")
    }
}

fn parse_inline(text: &str) -> Result<bool, SettingsError> {
    match text.to_ascii_lowercase().as_str() {
        "1" | "true" | "yes" | "on" => Ok(true),
        "0" | "false" | "no" | "off" => Ok(false),
        _ => Err(SettingsError::Inline),
    }
}

fn parse_guild(text: &str) -> Result<GuildId, SettingsError> {
    text.parse::<NonZeroU64>().map(GuildId::from).map_err(|_| SettingsError::Guild)
}

fn parse_api_base(text: &str) -> Result<Url, SettingsError> {
    let url = Url::parse(text).map_err(|_| SettingsError::ApiBase)?;
    let only_an_origin = url.as_str() == format!("{}/", url.origin().ascii_serialization());
    if is_discord(&url) {
        Err(SettingsError::ApiBaseIsDiscord)
    } else if only_an_origin && matches!(url.scheme(), "http" | "https") {
        Ok(url)
    } else {
        Err(SettingsError::ApiBase)
    }
}

/// A port alone is for this machine only. After a bare colon it is for every interface, as in Prometheus.
fn parse_address(text: &str) -> Result<SocketAddr, SettingsError> {
    let text = text.trim_start_matches("http://").trim_end_matches("/metrics").trim_end_matches('/');
    let address = match text.rfind(':') {
        None => format!("127.0.0.1:{text}"),
        Some(0) => format!("0.0.0.0{text}"),
        Some(_) => text.replacen("localhost:", "127.0.0.1:", 1),
    };
    address.to_socket_addrs().ok().and_then(|mut found| found.next()).ok_or(SettingsError::Metrics)
}

fn parse_log_format(text: &str) -> Result<LogFormat, SettingsError> {
    match text.to_ascii_lowercase().as_str() {
        "text" => Ok(LogFormat::Text),
        "json" => Ok(LogFormat::Json),
        _ => Err(SettingsError::LogFormat),
    }
}

/// Whether an address is on one of Discord's own hosts.
pub(super) fn is_discord(url: &Url) -> bool {
    const DOMAINS: [&str; 5] =
        [".discord.com", ".discord.gg", ".discord.media", ".discordapp.com", ".discordapp.net"];
    let host = format!(".{}", url.host_str().unwrap_or_default().trim_end_matches('.'));
    DOMAINS.iter().any(|domain| host.ends_with(domain))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(variables: &[(&str, &str)]) -> Result<Option<Settings>, SettingsError> {
        Settings::read(|wanted| variables.iter().find(|(name, _)| *name == wanted).map(|(_, v)| v.into()))
    }

    fn with(name: &str, value: &str) -> Result<Settings, SettingsError> {
        read(&[(name, value), (TOKEN, "abc.def")]).map(Option::unwrap)
    }

    #[test]
    fn a_blank_token_is_no_token() {
        assert!(read(&[(GUILD, "nonsense")]).unwrap().is_none());
        for blank in ["", "  ", "\"\"", "' '\r"] {
            assert!(read(&[(TOKEN, blank)]).unwrap().is_none(), "{blank:?}");
        }
    }

    #[test]
    fn a_token_is_found_however_it_was_pasted() {
        for pasted in
            ["a.b-c", " a.b-c\r\n", "\"a.b-c\"", "“a.b-c”", "Bot a.b-c", "'bot  a.b-c'", "Bot \"a.b-c\""]
        {
            assert_eq!(with(TOKEN, pasted).unwrap().token.expose(), "a.b-c", "{pasted:?}");
        }
        assert_eq!(with(TOKEN, "your token here").unwrap_err(), SettingsError::Token);
    }

    #[test]
    fn debug_hides_the_token() {
        assert!(!format!("{:?}", with(TOKEN, "hunter2").unwrap()).contains("hunter2"));
    }

    #[test]
    fn a_server_id_is_a_positive_number() {
        assert_eq!(with(GUILD, " '42' ").unwrap().guild, Some(GuildId::new(42)));
        assert_eq!(with(GUILD, "").unwrap().guild, None);
        for wrong in ["0", "-1", "My Server", "99999999999999999999"] {
            assert_eq!(with(GUILD, wrong).unwrap_err(), SettingsError::Guild, "{wrong}");
        }
    }

    #[test]
    fn an_api_base_is_an_origin() {
        for right in ["http://127.0.0.1:8080", "https://proxy.invalid/", "http://[::1]:1"] {
            assert!(with(API_BASE, right).unwrap().api_base.is_some(), "{right}");
        }
        for wrong in ["localhost:8080", "ws://localhost", "http://localhost/api", "http://me:pw@localhost"] {
            assert_eq!(with(API_BASE, wrong).unwrap_err(), SettingsError::ApiBase, "{wrong}");
        }
    }

    #[test]
    fn a_metrics_address_is_read_as_people_write_it() {
        for (pasted, meant) in [
            ("9100", "127.0.0.1:9100"),
            (":9100", "0.0.0.0:9100"),
            ("'[::1]:9100' ", "[::1]:9100"),
            ("http://localhost:9100/metrics", "127.0.0.1:9100"),
        ] {
            assert_eq!(with(METRICS, pasted).unwrap().metrics, meant.parse().ok());
        }
        for wrong in ["true", "127.0.0.1", "127.0.0.1:99999"] {
            assert_eq!(with(METRICS, wrong).unwrap_err(), SettingsError::Metrics, "{wrong}");
        }
    }

    #[test]
    fn discord_is_told_from_its_lookalikes() {
        let on_discord = |address| is_discord(&Url::parse(address).unwrap());
        assert!(on_discord("wss://gateway.discord.gg") && on_discord("https://DISCORD.com./api"));
        assert!(!on_discord("https://mydiscord.com") && !on_discord("https://discord.com.invalid"));
        assert_eq!(with(API_BASE, "https://discord.com").unwrap_err(), SettingsError::ApiBaseIsDiscord);
    }
}
