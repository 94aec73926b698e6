//! Turns Discord's interactions into the commands' requests.

use serde::de::Error as _;
use serde_json::{Error, from_str};
use serenity::all::{
    ApplicationId, ChannelType, CommandOptionType, InteractionContext, InteractionId, InteractionType,
    MessageFlags, MessageId, Permissions,
};
use tokio::time::Instant;

use super::download::Attached;
use super::fit::Allowance;
use super::interaction::{
    Channel, CommandOption, Component, Data, Envelope, Interaction, Member, Resolved, SourceMessage, User,
};
use crate::bot::protocol::{
    self, Action, Argument, ArgumentValue, Audience, Caller, ChannelId, ChatMessage, Person, Request, Rights,
    ServerId, Typing, UserId,
};
use crate::wording::{Language, kind};

/// What Discord allows in any channel.
const USUAL_UPLOAD_BYTES: usize = 10 << 20;

pub struct Incoming {
    pub origin: Origin,
    pub input: Input,
}

pub enum Input {
    /// With the attachments that must still be downloaded and added to its arguments.
    Request(Request, Vec<Attached>),
    Typing(Typing),
    /// It could not be parsed, except for where to send the answer.
    Unreadable {
        typing: bool,
    },
}

/// Where an answer goes, and what it may hold. It has no `Debug`, because of the token.
pub struct Origin {
    pub id: InteractionId,
    pub application: ApplicationId,
    pub token: String,
    /// Discord's deadlines are counted from here, since its clock and ours may differ.
    pub arrived: Instant,
    pub allowance: Allowance,
    pub pressed: Option<Pressed>,
    /// For apologies, which are private, and are made where the settings are not known.
    pub language: Language,
}

/// The message whose button or menu led here.
#[derive(Clone, Copy)]
pub struct Pressed {
    pub id: MessageId,
    pub audience: Audience,
}

pub fn translate(json: &str) -> Result<Incoming, Error> {
    let (envelope, interaction): (Envelope, Interaction) = (from_str(json)?, from_str(json)?);
    let (caller, allowance) = (caller(&interaction)?, allowance(&interaction));
    let (data, pressed) = (&interaction.data, interaction.message.as_ref().map(pressed));
    let language = caller.languages(None).own;
    let id = || data.custom_id.clone().ok_or(Error::missing_field("custom_id"));
    let unresolved = Resolved::default();
    let resolved = data.resolved.as_ref().unwrap_or(&unresolved);
    let input = match envelope.kind {
        InteractionType::Command if data.target_id.is_some() => {
            let message = target_message(data, resolved).ok_or(Error::missing_field("messages"))?;
            Input::Request(Request { caller, action: Action::Message(message) }, Vec::new())
        }
        InteractionType::Command => {
            let (name, options) = invoked(data)?;
            let action = Action::Command { name, arguments: arguments(options, resolved) };
            let files = options.iter().filter_map(|option| attached(option, resolved)).collect();
            Input::Request(Request { caller, action }, files)
        }
        InteractionType::Autocomplete => {
            let (command, options) = invoked(data)?;
            let focused = options.iter().find(|option| option.focused == Some(true));
            let focused = focused.ok_or(Error::missing_field("focused"))?;
            let (option, typed) =
                (focused.name.clone(), focused.value.as_str().unwrap_or_default().to_owned());
            Input::Typing(Typing { caller, command, option, typed, filled: arguments(options, resolved) })
        }
        InteractionType::Component => {
            let action = match data.values.clone() {
                Some(chosen) => Action::Menu { id: id()?, chosen },
                None => Action::Button { id: id()? },
            };
            Input::Request(Request { caller, action }, Vec::new())
        }
        InteractionType::Modal => {
            let arguments = filled_fields(data.components.as_deref().unwrap_or_default());
            Input::Request(Request { caller, action: Action::Form { id: id()?, arguments } }, Vec::new())
        }
        other => return Err(Error::custom(format_args!("the bot invites none of type {other:?}"))),
    };
    Ok(Incoming { origin: Origin::new(envelope, allowance, pressed, language), input })
}

/// Reads just enough of a malformed interaction to answer it with an error.
pub fn salvage(json: &str) -> Option<Incoming> {
    let envelope: Envelope = from_str(json).ok()?;
    let input = Input::Unreadable { typing: envelope.kind == InteractionType::Autocomplete };
    let language = envelope.locale.as_str().and_then(Language::from_locale).unwrap_or_default();
    Some(Incoming { origin: Origin::new(envelope, Allowance::TEXT_ONLY, None, language), input })
}

impl Origin {
    fn new(envelope: Envelope, allowance: Allowance, pressed: Option<Pressed>, language: Language) -> Origin {
        let Envelope { id, application_id: application, token, .. } = envelope;
        Origin { id, application, token, arrived: Instant::now(), allowance, pressed, language }
    }
}

fn caller(interaction: &Interaction) -> Result<Caller, Error> {
    let (member, channel) = (interaction.member.as_ref(), interaction.channel.as_ref());
    let user = member.and_then(|member| member.user.as_ref()).or(interaction.user.as_ref());
    let user = user.ok_or(Error::missing_field("user"))?;
    let channel_id = interaction.channel_id.or(channel.and_then(|channel| channel.id));
    Ok(Caller {
        user: UserId(user.id.get()),
        name: display_name(member, Some(user)),
        channel: ChannelId(channel_id.ok_or(Error::missing_field("channel_id"))?.get()),
        parent: channel.and_then(thread_parent),
        server: interaction.guild_id.map(|guild| ServerId(guild.get())),
        rights: rights(interaction, user),
        private_only: is_forced_private(interaction),
        language: interaction.locale.as_deref().and_then(Language::from_locale),
        server_language: interaction.guild_locale.as_deref().and_then(Language::from_locale),
    })
}

/// Autocomplete comes without the names of the people in its options.
pub fn display_name(member: Option<&Member>, user: Option<&User>) -> String {
    let own = user.and_then(|user| user.global_name.as_deref().or(user.username.as_deref()));
    member
        .and_then(|member| member.nick.as_deref())
        .or(own)
        .map_or_else(|| kind!("someone").to_string(), str::to_owned)
}

/// An ordinary channel has a parent too, but that is its category.
pub fn thread_parent(channel: &Channel) -> Option<ChannelId> {
    channel.parent_id.filter(|_| channel.kind.is_some_and(is_thread)).map(|parent| ChannelId(parent.get()))
}

pub fn is_thread(kind: ChannelType) -> bool {
    matches!(kind, ChannelType::NewsThread | ChannelType::PrivateThread | ChannelType::PublicThread)
}

fn member_may(interaction: &Interaction, wanted: Permissions) -> bool {
    let held = interaction.member.as_ref().and_then(|member| member.permissions);
    held.is_some_and(|held| grants(held, wanted))
}

fn grants(held: Permissions, wanted: Permissions) -> bool {
    held.administrator() || held.contains(wanted)
}

fn rights(interaction: &Interaction, user: &User) -> Rights {
    if interaction.guild_id.is_some() {
        return Rights {
            manage_channel: member_may(interaction, Permissions::MANAGE_CHANNELS),
            manage_server: member_may(interaction, Permissions::MANAGE_GUILD),
        };
    }
    let channel = interaction.channel.as_ref();
    let is_shared = interaction.context == Some(InteractionContext::PrivateChannel)
        || channel.is_some_and(|channel| channel.kind == Some(ChannelType::GroupDm));
    let is_owner = channel.is_some_and(|channel| channel.owner_id == Some(user.id));
    Rights { manage_channel: !is_shared || is_owner, manage_server: false }
}

/// Someone's own install, in a server that has not invited the bot and does not let them use it in public.
fn is_forced_private(interaction: &Interaction) -> bool {
    let installs = interaction.authorizing_integration_owners.as_ref();
    interaction.guild_id.is_some()
        && installs.is_some_and(|installs| installs.server.is_none() && installs.user.is_some())
        && !member_may(interaction, Permissions::USE_EXTERNAL_APPS)
}

/// The command's name as the registry has it, and its options.
fn invoked(data: &Data) -> Result<(String, &[CommandOption]), Error> {
    let name = data.name.as_deref().ok_or(Error::missing_field("name"))?;
    Ok(match data.options.as_deref().unwrap_or_default() {
        [only] if only.kind == CommandOptionType::SubCommand => {
            (format!("{name} {}", only.name), only.options.as_deref().unwrap_or_default())
        }
        options => (name.to_owned(), options),
    })
}

fn target_message(data: &Data, resolved: &Resolved) -> Option<ChatMessage> {
    let id = data.target_id?;
    let message = resolved.messages.as_ref()?.get(&id.to_string())?;
    let text = message.content.as_deref().unwrap_or_default();
    Some(ChatMessage::new(protocol::MessageId(id.get()), UserId(message.author.id.get()), text))
}

fn arguments(options: &[CommandOption], resolved: &Resolved) -> Vec<Argument> {
    let argument = |CommandOption { name, kind, value, .. }: &CommandOption| {
        let value = match kind {
            CommandOptionType::String => ArgumentValue::Text(value.as_str()?.to_owned()),
            CommandOptionType::Boolean => ArgumentValue::Flag(value.as_bool()?),
            CommandOptionType::Integer => ArgumentValue::Integer(value.as_i64()?),
            CommandOptionType::Number => ArgumentValue::Number(value.as_f64()?),
            CommandOptionType::User => {
                let id = value.as_str()?;
                let member = resolved.members.as_ref().and_then(|members| members.get(id));
                let user = resolved.users.as_ref().and_then(|users| users.get(id));
                ArgumentValue::Person(Person {
                    id: UserId(id.parse().ok()?),
                    name: display_name(member, user),
                })
            }
            _ => return None,
        };
        Some(Argument { name: name.clone(), value })
    };
    options.iter().filter_map(argument).collect()
}

fn attached(option: &CommandOption, resolved: &Resolved) -> Option<Attached> {
    let id = option.value.as_str().filter(|_| option.kind == CommandOptionType::Attachment)?;
    let file = resolved.attachments.as_ref()?.get(id)?;
    Some(Attached {
        option: option.name.clone(),
        name: file.filename.clone(),
        url: file.url.clone(),
        bytes: file.size,
    })
}

fn filled_fields(rows: &[Component]) -> Vec<Argument> {
    let filled = |input: &Component| {
        Some(Argument {
            name: input.custom_id.clone()?,
            value: ArgumentValue::Text(input.value.clone().filter(|text| !text.trim().is_empty())?),
        })
    };
    rows.iter().flat_map(|row| row.components.iter().flatten()).filter_map(filled).collect()
}

fn allowance(interaction: &Interaction) -> Allowance {
    let may = |wanted| interaction.app_permissions.is_none_or(|held| grants(held, wanted));
    let upload_bytes = interaction.attachment_size_limit.unwrap_or(USUAL_UPLOAD_BYTES);
    Allowance {
        embeds: may(Permissions::EMBED_LINKS),
        file_bytes: may(Permissions::ATTACH_FILES).then_some(upload_bytes),
    }
}

fn pressed(message: &SourceMessage) -> Pressed {
    let ephemeral = message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    Pressed { id: message.id, audience: if ephemeral { Audience::Caller } else { Audience::Channel } }
}
