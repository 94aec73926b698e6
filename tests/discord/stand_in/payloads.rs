//! What people can do in Discord, and the JSON that Discord sends the bot.

use serde_json::{Value, json};

use super::rules::{list, text};
use super::{APPLICATION_ID, Form, GUILD_ID, INTERACTION_TOKEN, Message};

pub(super) const EPHEMERAL: u64 = 1 << 6;
pub(super) const UPLOAD_BYTES: usize = 10 << 20;

const EMBED_LINKS: u64 = 1 << 14;
const ATTACH_FILES: u64 = 1 << 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Server,
    /// A server's channel where the bot may send neither files nor embeds.
    TextOnlyChannel,
    DirectMessage,
}

#[derive(Clone, Debug)]
pub enum Input {
    /// `options` is an object of names and values.
    Command {
        name: String,
        options: Value,
    },
    Typing {
        command: String,
        option: String,
        typed: String,
    },
    Press {
        message: Message,
        button: String,
    },
    /// A form that a button of `message` opened, with its fields as they now stand.
    Submit {
        message: Message,
        form: Form,
    },
}

impl Place {
    pub(super) fn may_attach(self) -> bool {
        self.permissions() & ATTACH_FILES != 0
    }

    pub(super) fn may_embed(self) -> bool {
        self.permissions() & EMBED_LINKS != 0
    }

    fn permissions(self) -> u64 {
        if self == Place::TextOnlyChannel { 0 } else { ATTACH_FILES | EMBED_LINKS }
    }
}

pub(super) fn interaction_id(exchange: usize) -> String {
    (5_000_000 + exchange).to_string()
}

pub(super) fn interaction_token(exchange: usize) -> String {
    format!("{INTERACTION_TOKEN}-{exchange}")
}

pub(super) fn message_id(exchange: usize, follow_up: usize) -> u64 {
    (6_000_000 + 10 * exchange + follow_up) as u64
}

pub(super) fn gateway_offer(address: &str, logins_left: u32) -> Value {
    let limit =
        json!({"total": 1_000, "remaining": logins_left, "reset_after": 600_000, "max_concurrency": 1});
    json!({"url": format!("ws://{address}/socket"), "shards": 1, "session_start_limit": limit})
}

pub(super) fn ready(session: &str, address: &str) -> Value {
    json!({
        "v": 10,
        "user": bot_user(),
        "guilds": [{"id": GUILD_ID.to_string(), "unavailable": true}],
        "session_id": session,
        "resume_gateway_url": format!("ws://{address}/socket"),
        "application": {"id": APPLICATION_ID.to_string(), "flags": 0},
    })
}

fn bot_user() -> Value {
    json!({"id": APPLICATION_ID.to_string(), "username": "oddsmith", "bot": true})
}

pub(super) fn registered((index, command): (usize, &Value)) -> Value {
    let mut command = command.clone();
    command["id"] = json!((7_000 + index).to_string());
    command["type"] = json!(1);
    command["application_id"] = json!(APPLICATION_ID.to_string());
    command["version"] = json!("1");
    command
}

pub(super) fn message(message: &Message) -> Value {
    json!({
        "id": message.id.to_string(),
        "channel_id": "3000",
        "author": bot_user(),
        "content": message.content,
        "embeds": message.embeds,
        "flags": if message.private { EPHEMERAL } else { 0 },
        "timestamp": "2026-01-01T00:00:00Z",
        "type": 20,
        "tts": false,
        "pinned": false,
        "mention_everyone": false,
        "mentions": [],
        "mention_roles": [],
        "attachments": [],
    })
}

pub(super) fn interaction(exchange: usize, place: Place, input: &Input, commands: &[Value]) -> Value {
    let mut interaction = match input {
        Input::Command { name, options } => {
            json!({"type": 2, "data": invocation(commands, name, options, false)})
        }
        Input::Typing { command, option, typed } => {
            json!({"type": 4, "data": invocation(commands, command, &json!({option: typed}), true)})
        }
        Input::Press { message: pressed, button } => {
            json!({"type": 3, "message": message(pressed), "data": {"component_type": 2, "custom_id": button}})
        }
        Input::Submit { message: pressed, form } => {
            let inputs = form
                .fields
                .iter()
                .map(|field| json!({"type": 4, "custom_id": field.id, "value": field.value}));
            let rows: Vec<_> = inputs.map(|input| json!({"type": 1, "components": [input]})).collect();
            json!({"type": 5, "message": message(pressed), "data": {"custom_id": form.id, "components": rows}})
        }
    };
    interaction["id"] = json!(interaction_id(exchange));
    interaction["token"] = json!(interaction_token(exchange));
    interaction["application_id"] = json!(APPLICATION_ID.to_string());
    interaction["version"] = json!(1);
    interaction["channel_id"] = json!((3_000 + place as u64).to_string());
    interaction["locale"] = json!("en-GB");
    interaction["entitlements"] = json!([]);
    interaction["app_permissions"] = json!(place.permissions().to_string());
    interaction["attachment_size_limit"] = json!(UPLOAD_BYTES);

    let user = json!({"id": "4004", "username": "alice", "global_name": "Alice"});
    if place == Place::DirectMessage {
        interaction["context"] = json!(1);
        interaction["user"] = user;
    } else {
        interaction["context"] = json!(0);
        interaction["guild_id"] = json!(GUILD_ID.to_string());
        interaction["member"] = json!({"user": user, "roles": [], "deaf": false, "mute": false, "flags": 0});
    }
    interaction
}

/// Like Discord's client, lets through only what the registration allows.
fn invocation(commands: &[Value], name: &str, values: &Value, typing: bool) -> Value {
    let declared = list(&find(commands, name)["options"]);
    for option in declared.iter().filter(|option| option["required"] == true && !typing) {
        assert!(!values[text(&option["name"])].is_null(), "/{name} requires {}", option["name"]);
    }
    let option = |(name, value): (&String, &Value)| {
        let declared = find(declared, name);
        let choices = list(&declared["choices"]);
        let suits = match declared["type"].as_u64() {
            Some(3) => {
                value.is_string() && (choices.is_empty() || choices.iter().any(|c| c["value"] == *value))
            }
            Some(4) => value.is_i64(),
            Some(5) => value.is_boolean(),
            Some(10) => value.is_number(),
            _ => false,
        };
        assert!(suits && (!typing || declared["autocomplete"] == true), "{declared} does not take {value}");
        json!({"name": name, "type": declared["type"], "value": value, "focused": typing})
    };
    let options: Vec<_> = values.as_object().into_iter().flatten().map(option).collect();
    json!({"id": "7000", "type": 1, "name": name, "options": options})
}

fn find<'a>(items: &'a [Value], name: &str) -> &'a Value {
    items.iter().find(|item| item["name"] == name).unwrap_or_else(|| panic!("{name} is not registered"))
}
