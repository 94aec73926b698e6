//! Checks Discord's side of the set-up, without logging in or changing anything.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serializer};
use serde_json::Value;
use serenity::all::{ApplicationFlags, ApplicationId};
use serenity::http::Route;

use super::gateway::{Socket, gateway_info};
use super::metrics::Metrics;
use super::registration::{Application, Registration, account_invite, server_invite};
use super::rest::Rest;
use super::{ServeError, Settings};
use crate::wording::{Joiner, Kind, Message, kind, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Ok,
    /// The bot works, but perhaps not as the host expects.
    Warning,
    Failed,
}

#[derive(Clone, Copy, Debug, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Check {
    Settings,
    Games,
    Store,
    Token,
    Gateway,
    Install,
    Inline,
    Commands,
    Invite,
}

impl Check {
    pub fn label(self) -> Kind {
        match self {
            Self::Settings => kind!("doctor-check-settings"),
            Self::Games => kind!("doctor-check-games"),
            Self::Store => kind!("doctor-check-store"),
            Self::Token => kind!("doctor-check-token"),
            Self::Gateway => kind!("doctor-check-gateway"),
            Self::Install => kind!("doctor-check-install"),
            Self::Inline => kind!("doctor-check-inline"),
            Self::Commands => kind!("doctor-check-commands"),
            Self::Invite => kind!("doctor-check-invite"),
        }
    }
}

#[derive(Debug, serde::Serialize)]
pub struct Finding {
    pub check: Check,
    pub verdict: Verdict,
    /// Unless the check passed, it says what to do.
    #[serde(serialize_with = "as_text")]
    pub message: Message,
}

impl Finding {
    pub fn new(check: Check, verdict: Verdict, message: impl Into<Message>) -> Finding {
        Finding { check, verdict, message: message.into() }
    }

    pub fn of(check: Check, outcome: Result<Message, Message>) -> Finding {
        match outcome {
            Ok(message) => Finding::new(check, Verdict::Ok, message),
            Err(message) => Finding::new(check, Verdict::Failed, message),
        }
    }
}

fn as_text<S: Serializer>(message: &Message, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(message)
}

/// What Discord echoes of a command or an option. It adds fields of its own, and leaves out those that are false.
#[derive(Deserialize, PartialEq)]
struct RegisteredCommand {
    name: String,
    #[serde(default)]
    description: String,
    #[serde(default, deserialize_with = "or_empty")]
    name_localizations: BTreeMap<String, String>,
    #[serde(default, deserialize_with = "or_empty")]
    description_localizations: BTreeMap<String, String>,
    #[serde(default)]
    required: bool,
    #[serde(default)]
    autocomplete: bool,
    #[serde(default)]
    choices: Vec<RegisteredCommand>,
    #[serde(default)]
    options: Vec<RegisteredCommand>,
}

fn or_empty<'de, D: serde::Deserializer<'de>>(json: D) -> Result<BTreeMap<String, String>, D::Error> {
    Option::deserialize(json).map(Option::unwrap_or_default)
}

pub async fn examine(settings: &Settings) -> Vec<Finding> {
    let (rest, application) = match sign_in(settings).await {
        Ok(found) => found,
        Err(error) => return vec![Finding::new(Check::Token, Verdict::Failed, error.message())],
    };
    let (id, registration) = (application.id, Registration { rest: &rest, guild: settings.guild });
    let owner = match &application.name {
        Some(name) => message!("doctor-token-ok", name, id = id.to_string()),
        None => message!("doctor-token-ok-unnamed", id = id.to_string()),
    };
    let mut findings = vec![
        Finding::new(Check::Token, Verdict::Ok, owner),
        Finding::of(Check::Gateway, gateway(&rest, settings).await),
    ];
    findings.extend(installation(&application, settings));
    findings.extend(settings.inline.then(|| Finding::of(Check::Inline, message_content(&application))));
    findings.push(Finding::of(Check::Commands, commands(&registration, id, settings).await));
    if settings.guild.is_some() {
        findings.extend(doubled_commands(&rest, id).await);
    }
    findings.push(Finding::new(
        Check::Invite,
        Verdict::Ok,
        message!("doctor-invite-server", link = server_invite(id)),
    ));
    if settings.guild.is_none() {
        findings.push(Finding::new(
            Check::Invite,
            Verdict::Ok,
            message!("doctor-invite-account", link = account_invite(id)),
        ));
    }
    findings
}

async fn sign_in(settings: &Settings) -> Result<(Rest, Application), ServeError> {
    let rest = Rest::new(settings, Arc::new(Metrics::new()))?;
    let application = rest.get(Route::Oauth2ApplicationCurrent).await;
    Ok((rest, application.map_err(|error| ServeError::of_request(error, settings.api_base.as_ref()))?))
}

async fn gateway(rest: &Rest, settings: &Settings) -> Result<Message, Message> {
    let total = settings.shards.as_ref().map(|shards| shards.total);
    let info =
        gateway_info(rest, settings.api_base.as_ref(), total).await.map_err(|error| error.message())?;
    Socket::open(&info.url)
        .await
        .map_err(|reason| message!("doctor-gateway-unreachable", url = &info.url, reason))?;
    Ok(message!("doctor-gateway-ok", logins = info.session_start_limit.remaining))
}

fn installation(application: &Application, settings: &Settings) -> Vec<Finding> {
    let installs = application.integration_types_config.as_ref();
    let faults = [
        (
            installs.is_some_and(|installs| installs.server.is_none()),
            Verdict::Failed,
            kind!("doctor-install-no-guild"),
        ),
        (
            settings.guild.is_none() && installs.is_some_and(|installs| installs.user.is_none()),
            Verdict::Failed,
            kind!("doctor-install-no-user"),
        ),
        (
            application.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty()),
            Verdict::Failed,
            kind!("doctor-install-endpoint"),
        ),
        (
            application.bot_require_code_grant == Some(true),
            Verdict::Failed,
            kind!("doctor-install-code-grant"),
        ),
        (application.bot_public == Some(false), Verdict::Warning, kind!("doctor-install-private")),
    ];
    let found = faults.into_iter().filter(|(holds, ..)| *holds);
    let mut findings: Vec<_> =
        found.map(|(_, verdict, words)| Finding::new(Check::Install, verdict, words)).collect();
    if findings.is_empty() {
        findings.push(Finding::new(Check::Install, Verdict::Ok, kind!("doctor-install-ok")));
    }
    findings
}

/// An application that Discord has not reviewed has the limited flag.
fn message_content(application: &Application) -> Result<Message, Message> {
    let either =
        ApplicationFlags::GATEWAY_MESSAGE_CONTENT | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
    match application.flags.unwrap_or_default() & either.bits() {
        0 => Err(message!("doctor-inline-no-intent")),
        _ => Ok(message!("doctor-inline-ok")),
    }
}

async fn commands(
    registration: &Registration<'_>,
    application: ApplicationId,
    settings: &Settings,
) -> Result<Message, Message> {
    let (route, wanted) = registration.wanted(application);
    let listed: Vec<RegisteredCommand> = registration.rest.get(route).await.map_err(|error| {
        match registration.refusal(application, &error) {
            not_in_guild @ ServeError::NotInGuild { .. } => not_in_guild.message(),
            _ => ServeError::of_request(error, settings.api_base.as_ref()).message(),
        }
    })?;
    let wanted: Vec<RegisteredCommand> = serde_json::from_value(wanted).map_err(Message::verbatim)?;
    let missing = wanted.iter().filter(|command| !listed.contains(command));
    let stale = listed.iter().filter(|command| wanted.iter().all(|known| known.name != command.name));
    let differing: Vec<String> = missing.chain(stale).map(|command| format!("/{}", command.name)).collect();
    match (listed.is_empty(), differing.is_empty()) {
        (true, _) => Err(message!("doctor-commands-none")),
        (_, true) => Ok(message!("doctor-commands-ok", count = wanted.len())),
        _ => Err(message!("doctor-commands-differ", commands = Joiner::COMMAS.list(differing))),
    }
}

async fn doubled_commands(rest: &Rest, application_id: ApplicationId) -> Option<Finding> {
    let everywhere: Vec<Value> = rest.get(Route::Commands { application_id }).await.ok()?;
    let words = kind!("doctor-commands-doubled");
    (!everywhere.is_empty()).then(|| Finding::new(Check::Commands, Verdict::Warning, words))
}
