//! What people can do in Discord, and the JSON that Discord sends the bot.

use serde_json::{Value, json};

use super::chat::MAY_READ_MESSAGES;
use super::rules::{list, text};
use super::{APPLICATION_ID, Form, INTERACTION_TOKEN, Message, Person, Place, Said};

pub(super) const EPHEMERAL: u64 = 1 << 6;
pub(super) const UPLOAD_BYTES: usize = 10 << 20;

#[derive(Clone, Debug)]
pub enum Input {
    /// A subcommand's `name` has two words. `options` is an object of names and values.
    Command {
        name: String,
        options: Value,
    },
    /// A command from a message's Apps menu.
    OnMessage {
        name: &'static str,
        target: Said,
    },
    Typing {
        command: String,
        option: String,
        typed: String,
        /// The other options.
        filled: Value,
    },
    Press {
        message: Message,
        button: String,
    },
    Choose {
        message: Message,
        menu: String,
        values: Vec<String>,
    },
    /// An interaction with only these fields, its id and its token.
    Garbled(Value),
    /// A form that a command opened.
    Fill(Form),
    /// A form that a button of `message` opened, with its fields as they now stand.
    Submit {
        message: Message,
        form: Form,
    },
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
    // Like Discord's, it has no path.
    json!({"url": format!("ws://{address}"), "shards": 1, "session_start_limit": limit})
}

pub(super) fn ready(session: &str, address: &str, guilds: &[u64]) -> Value {
    json!({
        "v": 10,
        "user": bot_user(),
        "guilds": guilds.iter().map(|id| json!({"id": id.to_string(), "unavailable": true})).collect::<Vec<_>>(),
        "session_id": session,
        "resume_gateway_url": format!("ws://{address}/resume"),
        "application": {"id": APPLICATION_ID.to_string(), "flags": 0},
    })
}

pub(super) fn application() -> Value {
    json!({
        "id": APPLICATION_ID.to_string(),
        "name": "Dice",
        "flags": MAY_READ_MESSAGES,
        "bot_public": true,
        "bot_require_code_grant": false,
        "interactions_endpoint_url": null,
        "integration_types_config": {"0": {}, "1": {}},
    })
}

fn bot_user() -> Value {
    json!({"id": APPLICATION_ID.to_string(), "username": "oddsmith", "bot": true, "avatar_decoration_data": {}})
}

pub(super) fn registered((index, command): (usize, &Value)) -> Value {
    let mut command = command.clone();
    command["id"] = json!((7_000 + index).to_string());
    command["type"] = json!(command["type"].as_u64().unwrap_or(1));
    command["description"] = json!(text(&command["description"]));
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
        "interaction_metadata": {"id": "1", "type": 2},
        "tts": false,
        "pinned": false,
        "mention_everyone": false,
        "mentions": [],
        "mention_roles": [],
        "attachments": [],
    })
}

pub(super) fn interaction(
    exchange: usize,
    person: Person,
    place: Place,
    input: &Input,
    commands: &[Value],
) -> Value {
    let mut interaction = match input {
        Input::Garbled(fields) => {
            let mut fields = fields.clone();
            fields["id"] = json!(interaction_id(exchange));
            fields["token"] = json!(interaction_token(exchange));
            return fields;
        }
        Input::Command { name, options } => {
            json!({"type": 2, "data": invocation(commands, name, options, None)})
        }
        Input::OnMessage { name, target } => {
            assert_eq!(find(commands, name)["type"], 3, "{name} is no command on a message");
            let id = target.id.to_string();
            let resolved = json!({"messages": {&id: target.payload()}});
            json!({"type": 2, "data": {"id": "7000", "type": 3, "name": name, "target_id": id, "resolved": resolved}})
        }
        Input::Typing { command, option, typed, filled } => {
            let mut options = filled.clone();
            options[option] = json!(typed);
            json!({"type": 4, "data": invocation(commands, command, &options, Some(option))})
        }
        Input::Choose { message: used, menu, values } => {
            let data = json!({"component_type": 3, "custom_id": menu, "values": values});
            json!({"type": 3, "message": message(used), "data": data})
        }
        Input::Press { message: pressed, button } => {
            json!({"type": 3, "message": message(pressed), "data": {"component_type": 2, "custom_id": button}})
        }
        Input::Fill(form) => json!({"type": 5, "data": submission(form)}),
        Input::Submit { message: pressed, form } => {
            json!({"type": 5, "message": message(pressed), "data": submission(form)})
        }
    };
    interaction["id"] = json!(interaction_id(exchange));
    interaction["token"] = json!(interaction_token(exchange));
    interaction["application_id"] = json!(APPLICATION_ID.to_string());
    interaction["version"] = json!(1);
    interaction["channel"] = place.channel(person);
    interaction["channel_id"] = interaction["channel"]["id"].clone();
    interaction["authorizing_integration_owners"] = place.installs(person);
    interaction["locale"] = json!("en-GB");
    interaction["entitlements"] = json!([]);
    interaction["app_permissions"] = json!(place.permissions().to_string());
    interaction["attachment_size_limit"] = json!(UPLOAD_BYTES);

    if let Some(guild) = place.guild() {
        interaction["context"] = json!(0);
        interaction["guild_id"] = json!(guild.to_string());
        interaction["member"] = json!({
            "user": person.option(),
            "permissions": place.permissions_of(person).to_string(),
            "roles": [],
            "deaf": false,
            "mute": false,
            "flags": 0,
        });
    } else {
        interaction["context"] = json!(if place == Place::Group { 2 } else { 1 });
        interaction["user"] = person.option();
    }
    interaction
}

fn submission(form: &Form) -> Value {
    let inputs =
        form.fields.iter().map(|field| json!({"type": 4, "custom_id": field.id, "value": field.value}));
    let rows: Vec<_> = inputs.map(|input| json!({"type": 1, "components": [input]})).collect();
    json!({"custom_id": form.id, "components": rows})
}

/// Like Discord's client, lets through only what the registration allows.
fn invocation(commands: &[Value], full_name: &str, values: &Value, focused: Option<&str>) -> Value {
    let (name, member) =
        full_name.split_once(' ').map_or((full_name, None), |(name, member)| (name, Some(member)));
    let mut declared = list(&find(commands, name)["options"]);
    if let Some(member) = member {
        declared = list(&find(declared, member)["options"]);
    }
    for option in declared.iter().filter(|option| option["required"] == true && focused.is_none()) {
        assert!(!values[text(&option["name"])].is_null(), "/{full_name} requires {}", option["name"]);
    }
    let mut resolved = json!({});
    let option = |(name, value): (&String, &Value)| {
        let declared = find(declared, name);
        let choices = list(&declared["choices"]);
        let (suits, collection) = match declared["type"].as_u64() {
            Some(3) => (
                value.is_string() && (choices.is_empty() || choices.iter().any(|c| c["value"] == *value)),
                None,
            ),
            Some(4) => (value.is_i64(), None),
            Some(5) => (value.is_boolean(), None),
            Some(6) => (value["username"].is_string(), Some("users")),
            Some(10) => (value.is_number(), None),
            Some(11) => (value["url"].is_string(), Some("attachments")),
            _ => (false, None),
        };
        let typing = focused == Some(name);
        assert!(suits && (!typing || declared["autocomplete"] == true), "{declared} does not take {value}");
        if let Some(collection) = collection {
            resolved[collection][text(&value["id"])] = value.clone();
        }
        let value = if collection.is_some() { &value["id"] } else { value };
        json!({"name": name, "type": declared["type"], "value": value, "focused": typing})
    };
    let mut options: Value = values.as_object().into_iter().flatten().map(option).collect();
    if let Some(member) = member {
        options = json!([{"name": member, "type": 1, "options": options}]);
    }
    json!({"id": "7000", "type": 1, "name": name, "options": options, "resolved": resolved})
}

fn find<'a>(items: &'a [Value], name: &str) -> &'a Value {
    items.iter().find(|item| item["name"] == name).unwrap_or_else(|| panic!("{name} is not registered"))
}
