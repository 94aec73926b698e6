//! The fields of an interaction that the bot uses, as Discord sends them. Any that it can do without is optional.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{
    ApplicationId, ChannelId, ChannelType, CommandOptionType, GuildId, InteractionContext, InteractionId,
    InteractionType, MessageFlags, MessageId, Permissions, UserId,
};

/// Where to answer. It has no `Debug`, because of the token.
#[derive(Deserialize)]
pub struct Envelope {
    pub id: InteractionId,
    pub application_id: ApplicationId,
    pub token: String,
    #[serde(rename = "type")]
    pub kind: InteractionType,
    /// Anything may stand here, so that a malformed interaction can still be answered.
    #[serde(default)]
    pub locale: Value,
}

#[derive(Deserialize)]
pub struct Interaction {
    pub data: Data,
    pub guild_id: Option<GuildId>,
    pub channel_id: Option<ChannelId>,
    pub channel: Option<Channel>,
    pub context: Option<InteractionContext>,
    /// In a server. Elsewhere there is a `user`.
    pub member: Option<Member>,
    pub user: Option<User>,
    pub message: Option<SourceMessage>,
    pub locale: Option<String>,
    pub guild_locale: Option<String>,
    pub app_permissions: Option<Permissions>,
    pub attachment_size_limit: Option<usize>,
    pub authorizing_integration_owners: Option<Installs>,
}

/// The two ways to install an application. Only their presence matters.
#[derive(Deserialize)]
pub struct Installs {
    #[serde(rename = "0")]
    pub server: Option<Value>,
    #[serde(rename = "1")]
    pub user: Option<Value>,
}

#[derive(Deserialize)]
pub struct Channel {
    pub id: Option<ChannelId>,
    #[serde(rename = "type")]
    pub kind: Option<ChannelType>,
    pub parent_id: Option<ChannelId>,
    pub owner_id: Option<UserId>,
}

#[derive(Deserialize)]
pub struct Member {
    pub user: Option<User>,
    pub nick: Option<String>,
    pub permissions: Option<Permissions>,
}

#[derive(Deserialize)]
pub struct User {
    pub id: UserId,
    pub username: Option<String>,
    pub global_name: Option<String>,
    pub bot: Option<bool>,
}

#[derive(Deserialize)]
pub struct SourceMessage {
    pub id: MessageId,
    pub flags: Option<MessageFlags>,
}

/// Of a command, a press or a form: each has only some of these.
#[derive(Deserialize)]
pub struct Data {
    pub name: Option<String>,
    pub options: Option<Vec<CommandOption>>,
    pub resolved: Option<Resolved>,
    /// The message that a command was used on.
    pub target_id: Option<MessageId>,
    pub custom_id: Option<String>,
    /// What is chosen in a menu.
    pub values: Option<Vec<String>>,
    pub components: Option<Vec<Component>>,
}

#[derive(Deserialize)]
pub struct CommandOption {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: CommandOptionType,
    /// While a command is being typed, it need not be of its kind.
    #[serde(default)]
    pub value: Value,
    pub focused: Option<bool>,
    /// Those of a subcommand.
    pub options: Option<Vec<CommandOption>>,
}

/// What the ids among a command's options stand for.
#[derive(Default, Deserialize)]
pub struct Resolved {
    pub users: Option<HashMap<String, User>>,
    pub members: Option<HashMap<String, Member>>,
    pub attachments: Option<HashMap<String, Attachment>>,
    pub messages: Option<HashMap<String, TargetMessage>>,
}

#[derive(Deserialize)]
pub struct TargetMessage {
    pub author: User,
    pub content: Option<String>,
}

#[derive(Deserialize)]
pub struct Attachment {
    pub filename: String,
    pub url: String,
    pub size: usize,
}

/// A form's row, or the text box in it.
#[derive(Deserialize)]
pub struct Component {
    pub components: Option<Vec<Component>>,
    pub custom_id: Option<String>,
    pub value: Option<String>,
}
