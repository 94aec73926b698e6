//! Turns Discord's interactions into the commands' requests.

use serenity::all::{
    ActionRow, ActionRowComponent, CommandDataOption, CommandDataOptionValue, Interaction, InteractionId,
    Member, Message, MessageFlags, Permissions, User,
};

use super::fit::Allowance;
use crate::commands::{
    Action, Argument, ArgumentValue, Audience, Caller, ChannelId, Request, Typing, UserId,
};

pub struct Incoming {
    pub origin: Origin,
    pub question: Question,
}

pub enum Question {
    Request(Request),
    Typing(Typing),
}

/// Where an answer goes, and what it may hold. It has no `Debug`, because of the token.
pub struct Origin {
    pub id: InteractionId,
    pub token: String,
    pub allowance: Allowance,
    /// Who can see the message whose button led here, if one did.
    pub pressed: Option<Audience>,
}

/// `None` for the kinds of interaction that the bot never invites.
pub fn translate(interaction: &Interaction) -> Option<Incoming> {
    let request = |caller, action| Question::Request(Request { caller, action });
    let (question, allowance, pressed) = match interaction {
        Interaction::Command(command) => {
            let caller = caller(&command.user, command.member.as_deref(), command.channel_id);
            let arguments = command.data.options.iter().filter_map(argument).collect();
            let action = Action::Command { name: command.data.name.clone(), arguments };
            (request(caller, action), allowance(command.app_permissions, command.attachment_size_limit), None)
        }
        Interaction::Autocomplete(command) => {
            let focused = command.data.autocomplete()?;
            let typing = Typing {
                caller: caller(&command.user, command.member.as_deref(), command.channel_id),
                command: command.data.name.clone(),
                option: focused.name.to_owned(),
                typed: focused.value.to_owned(),
            };
            (Question::Typing(typing), Allowance::TEXT_ONLY, None)
        }
        Interaction::Component(press) => {
            let caller = caller(&press.user, press.member.as_ref(), press.channel_id);
            let action = Action::Button { id: press.data.custom_id.clone() };
            let allowance = allowance(press.app_permissions, press.attachment_size_limit);
            (request(caller, action), allowance, Some(audience(&press.message)))
        }
        Interaction::Modal(form) => {
            let caller = caller(&form.user, form.member.as_ref(), form.channel_id);
            let arguments = filled_fields(&form.data.components);
            let action = Action::Form { id: form.data.custom_id.clone(), arguments };
            let allowance = allowance(form.app_permissions, form.attachment_size_limit);
            (request(caller, action), allowance, form.message.as_deref().map(audience))
        }
        _ => return None,
    };
    let origin = Origin { id: interaction.id(), token: interaction.token().to_owned(), allowance, pressed };
    Some(Incoming { origin, question })
}

/// Discord sends a member in a server and a user elsewhere.
fn caller(user: &User, member: Option<&Member>, channel: serenity::all::ChannelId) -> Caller {
    let (id, name) = match member {
        Some(member) => (member.user.id, member.display_name()),
        None => (user.id, user.display_name()),
    };
    Caller { user: UserId(id.get()), name: name.to_owned(), channel: ChannelId(channel.get()) }
}

fn argument(option: &CommandDataOption) -> Option<Argument> {
    let value = match &option.value {
        CommandDataOptionValue::String(text) => ArgumentValue::Text(text.clone()),
        CommandDataOptionValue::Boolean(flag) => ArgumentValue::Flag(*flag),
        CommandDataOptionValue::Integer(integer) => ArgumentValue::Integer(*integer),
        CommandDataOptionValue::Number(number) => ArgumentValue::Number(*number),
        _ => return None,
    };
    Some(Argument { name: option.name.clone(), value })
}

fn filled_fields(rows: &[ActionRow]) -> Vec<Argument> {
    let filled = |component: &ActionRowComponent| match component {
        ActionRowComponent::InputText(input) => Some(Argument {
            name: input.custom_id.clone(),
            value: ArgumentValue::Text(input.value.clone().unwrap_or_default()),
        }),
        _ => None,
    };
    rows.iter().flat_map(|row| &row.components).filter_map(filled).collect()
}

fn allowance(permissions: Option<Permissions>, upload_bytes: u32) -> Allowance {
    let may = |wanted| permissions.is_none_or(|held| held.administrator() || held.contains(wanted));
    Allowance {
        embeds: may(Permissions::EMBED_LINKS),
        file_bytes: may(Permissions::ATTACH_FILES).then_some(upload_bytes as usize),
    }
}

fn audience(message: &Message) -> Audience {
    let ephemeral = message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    if ephemeral { Audience::Caller } else { Audience::Channel }
}
