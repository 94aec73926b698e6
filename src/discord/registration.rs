//! Tells Discord about the commands, and the host how to install them.

use std::time::Duration;

use reqwest::{Method, StatusCode};
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{
    ApplicationId, CommandOptionType, CommandType, CreateCommand, CreateCommandOption, GuildId,
    InstallationContext, InteractionContext, Permissions,
};
use serenity::http::Route;
use tokio::time::{Instant, sleep};
use tracing::{info, warn};

use super::ServeError;
use super::error::RequestError;
use super::interaction::Installs;
use super::rest::{ApiCall, Rest};
use crate::bot::Bot;
use crate::bot::protocol::{CommandSpec, OptionKind, OptionSpec, ROLL_THIS, choice_name};
use crate::wording::{Kind, Language};

/// How long registration may delay the login. The commands that the last run registered still work meanwhile.
const TIME_BEFORE_LOGIN: Duration = Duration::from_secs(10);
const BETWEEN_TRIES: Duration = Duration::from_secs(60);

/// The settings in the Developer Portal that decide whether the bot can be installed and reached.
#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub name: Option<String>,
    pub flags: Option<u64>,
    pub bot_public: Option<bool>,
    pub bot_require_code_grant: Option<bool>,
    pub interactions_endpoint_url: Option<String>,
    pub integration_types_config: Option<Installs>,
}

/// Replaces all of the application's commands, in one server or everywhere.
pub struct Registration<'a> {
    pub rest: &'a Rest,
    pub guild: Option<GuildId>,
}

impl Registration<'_> {
    /// A refusal found now costs none of the day's logins. False if it has to be tried again after the login.
    pub async fn before_login(&self) -> Result<bool, ServeError> {
        match self.rest.get::<Application>(Route::Oauth2ApplicationCurrent).await {
            Ok(application) => self.attempt(application.id, TIME_BEFORE_LOGIN).await,
            // The login gives the id too.
            Err(error) => {
                warn!("could not look up the application yet: {error}");
                Ok(false)
            }
        }
    }

    pub async fn until_done(&self, application: ApplicationId) -> Result<(), ServeError> {
        while !self.attempt(application, BETWEEN_TRIES).await? {
            sleep(BETWEEN_TRIES).await;
        }
        Ok(())
    }

    pub fn log_success(&self, application: ApplicationId) {
        let count = commands().len();
        match self.guild {
            Some(guild) => info!("registered {count} commands in server {guild} only"),
            None => {
                info!("registered {count} commands");
                info!("add the bot to your own account: {}", account_invite(application));
            }
        }
        info!("invite the bot to a server: {}", server_invite(application));
    }

    /// Where the commands are listed, and the list that belongs there.
    pub fn wanted(&self, application_id: ApplicationId) -> (Route<'static>, Value) {
        match self.guild {
            Some(guild_id) => (Route::GuildCommands { application_id, guild_id }, json!(commands())),
            None => {
                let commands: Vec<_> = commands().into_iter().map(usable_anywhere).collect();
                (Route::Commands { application_id }, json!(commands))
            }
        }
    }

    pub fn refusal(&self, application: ApplicationId, error: &RequestError) -> ServeError {
        match error.status {
            Some(StatusCode::UNAUTHORIZED) => ServeError::BadToken,
            Some(StatusCode::FORBIDDEN | StatusCode::NOT_FOUND) if self.guild.is_some() => {
                ServeError::NotInGuild { invite: server_invite(application) }
            }
            _ => ServeError::Registration { reason: error.message() },
        }
    }

    async fn attempt(&self, application: ApplicationId, time: Duration) -> Result<bool, ServeError> {
        let ((route, json), deadline) = (self.wanted(application), Instant::now() + time);
        let call =
            ApiCall { method: Method::PUT, route, json: Some(json.to_string()), uploads: &[], deadline };
        match self.rest.send(call).await {
            Ok(_) => Ok(true),
            Err(error) if error.is_transient() => {
                warn!("could not register the commands yet: {error}");
                Ok(false)
            }
            Err(error) => Err(self.refusal(application, &error)),
        }
    }
}

pub fn server_invite(application: ApplicationId) -> String {
    let permissions = (Permissions::ATTACH_FILES | Permissions::EMBED_LINKS).bits();
    format!("{}&scope=bot+applications.commands&permissions={permissions}", authorize(application))
}

pub fn account_invite(application: ApplicationId) -> String {
    format!("{}&scope=applications.commands&integration_type=1", authorize(application))
}

fn authorize(application: ApplicationId) -> String {
    format!("https://discord.com/oauth2/authorize?client_id={application}")
}

/// The commands of one word, then each group with its subcommands, then the command on a message.
fn commands() -> Vec<CreateCommand> {
    let single = Bot::commands().filter(|spec| !spec.name.contains(' ')).map(command);
    let grouped = Bot::groups().filter_map(|group| {
        let members: Vec<_> = Bot::commands().filter_map(|spec| subcommand(group.name, spec)).collect();
        (!members.is_empty()).then(|| described_command(group.name, group.about).set_options(members))
    });
    single.chain(grouped).chain([CreateCommand::new(ROLL_THIS).kind(CommandType::Message)]).collect()
}

fn subcommand(group: &str, spec: &CommandSpec) -> Option<CreateCommandOption> {
    let name = spec.name.strip_prefix(group)?.strip_prefix(' ')?;
    let subcommand = described_option(CommandOptionType::SubCommand, name, spec.about);
    Some(subcommand.set_sub_options(spec.options.iter().map(option)))
}

fn command(spec: &CommandSpec) -> CreateCommand {
    described_command(spec.name, spec.about).set_options(spec.options.iter().map(option).collect())
}

fn described_command(name: &str, about: Kind) -> CreateCommand {
    let (english, others) = in_each_locale(|| about.to_string());
    let command = CreateCommand::new(name).description(english);
    others.into_iter().fold(command, |command, (locale, about)| command.description_localized(locale, about))
}

fn described_option(kind: CommandOptionType, name: &str, about: Kind) -> CreateCommandOption {
    let (english, others) = in_each_locale(|| about.to_string());
    let option = CreateCommandOption::new(kind, name, english);
    others.into_iter().fold(option, |option, (locale, about)| option.description_localized(locale, about))
}

/// Some words in English, and in each of Discord's locales where they differ from that.
fn in_each_locale(words: impl Fn() -> String) -> (String, Vec<(&'static str, String)>) {
    let english = Language::ENGLISH.scope(&words);
    let translated = Language::all().map(|language| (language, language.scope(&words)));
    let others = translated
        .filter(|(_, words)| *words != english)
        .flat_map(|(language, words)| language.locales().iter().map(move |locale| (*locale, words.clone())));
    let others = others.collect();
    (english, others)
}

/// Discord takes these two lists for global commands only.
fn usable_anywhere(command: CreateCommand) -> CreateCommand {
    command.integration_types(vec![InstallationContext::Guild, InstallationContext::User]).contexts(vec![
        InteractionContext::Guild,
        InteractionContext::BotDm,
        InteractionContext::PrivateChannel,
    ])
}

fn option(spec: &OptionSpec) -> CreateCommandOption {
    let of_type = |kind| described_option(kind, spec.name, spec.about).required(spec.required);
    match spec.kind {
        OptionKind::Text => of_type(CommandOptionType::String),
        OptionKind::Suggested => of_type(CommandOptionType::String).set_autocomplete(true),
        OptionKind::Choice(choices) => {
            choices.iter().fold(of_type(CommandOptionType::String), |option, &value| {
                let (english, others) = in_each_locale(|| choice_name(value));
                option.add_string_choice_localized(english, value, others)
            })
        }
        OptionKind::Flag => of_type(CommandOptionType::Boolean),
        OptionKind::Person => of_type(CommandOptionType::User),
        OptionKind::File { .. } => of_type(CommandOptionType::Attachment),
        OptionKind::Integer { min, max } => {
            of_type(CommandOptionType::Integer).min_int_value(min.into()).max_int_value(max.into())
        }
        OptionKind::Number { min, max } => {
            of_type(CommandOptionType::Number).min_number_value(min).max_number_value(max)
        }
    }
}

#[test]
fn every_subcommand_has_its_group() {
    for (group, _) in Bot::commands().filter_map(|spec| spec.name.split_once(' ')) {
        assert!(Bot::groups().any(|known| known.name == group), "{group}");
    }
}
