//! Reads a message from the gateway, and keeps only who sent it, where, and what stands in its `[[ ]]`.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use serenity::all::{self as discord, ChannelType, GuildId};

use crate::bot::protocol::{Caller, ChannelId, ChatMessage, MessageId, Rights, ServerId, UserId};
use crate::discord::incoming::{display_name, is_thread};
use crate::discord::interaction::{Member, User};

/// The types of message that a person writes: a plain one, and a reply.
const WRITTEN: [u8; 2] = [0, 19];

#[derive(Deserialize)]
struct Created {
    id: discord::MessageId,
    #[serde(default, rename = "type")]
    kind: u8,
    content: String,
    author: User,
    member: Option<Member>,
    webhook_id: Option<IgnoredAny>,
    guild_id: GuildId,
    channel_id: discord::ChannelId,
    channel_type: Option<ChannelType>,
    /// Only a message in a thread has one.
    position: Option<IgnoredAny>,
}

pub struct Heard {
    /// Without its `parent`, which a message does not give.
    pub caller: Caller,
    pub is_in_thread: bool,
    pub message: ChatMessage,
}

impl Heard {
    /// A test of an event's JSON that spares nearly every message from being parsed.
    pub fn may_be_in(json: &str) -> bool {
        json.contains("[[")
    }

    pub fn read(event: &Value) -> Option<Heard> {
        let created = Created::deserialize(event).ok()?;
        if created.author.bot == Some(true)
            || created.webhook_id.is_some()
            || !WRITTEN.contains(&created.kind)
        {
            return None;
        }
        let user = UserId(created.author.id.get());
        Some(Heard {
            message: ChatMessage::overheard(MessageId(created.id.get()), user, &created.content)?,
            is_in_thread: created.channel_type.map_or(created.position.is_some(), is_thread),
            caller: Caller {
                user,
                name: display_name(created.member.as_ref(), Some(&created.author)),
                channel: ChannelId(created.channel_id.get()),
                parent: None,
                server: Some(ServerId(created.guild_id.get())),
                rights: Rights::NONE,
                private_only: false,
                language: None,
                server_language: None,
            },
        })
    }
}
