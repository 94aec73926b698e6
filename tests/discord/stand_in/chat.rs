//! Ordinary messages: those that people write, and those that the bot posts to a channel.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::message::Draft;
use super::rules::{Verdict, require, sized, text};
use super::{ALICE, Message, Person, Place, World, payloads};

pub const GUILD_MESSAGES: u64 = 1 << 9;
pub const MESSAGE_CONTENT: u64 = 1 << 15;
/// The application's flag for Message Content Intent, until Discord has reviewed it.
pub const MAY_READ_MESSAGES: u64 = 1 << 19;

const FIRST_ID: u64 = 1_400_000_000_000_000_000;
/// Discord's window is five seconds. The bot must take it from the headers.
const WINDOW: Duration = Duration::from_secs(1);
const POSTS_IN_A_WINDOW: u32 = 5;

/// A message that someone wrote.
#[derive(Clone, Debug)]
pub struct Said {
    pub id: u64,
    pub author: Person,
    pub place: Place,
    pub content: String,
}

#[derive(Default)]
pub struct Chat {
    /// What the bot has posted, each with the id of the message that it replies to.
    pub replies: Vec<(u64, Message)>,
    /// The bot may not post here.
    pub forbidden: Option<Place>,
    pub refusals: usize,
    said: Vec<Said>,
    nonces: HashMap<String, Message>,
    /// When each channel's window opened, and how many posts it has had.
    windows: HashMap<String, (Instant, u32)>,
}

impl Said {
    pub(super) fn payload(&self) -> Value {
        let message = Message { id: self.id, content: self.content.clone(), ..Message::default() };
        let mut payload = payloads::message(&message);
        payload["author"] = self.author.option();
        payload["channel_id"] = self.place.channel(self.author)["id"].clone();
        payload["type"] = json!(0);
        payload
    }
}

impl World {
    /// `changes` are fields that differ from those of a person's plain message.
    pub fn say(&mut self, author: Person, place: Place, content: &str, changes: Value) -> Said {
        let said =
            Said { id: FIRST_ID + self.chat.said.len() as u64, author, place, content: content.into() };
        self.chat.said.push(said.clone());
        let intents = self.gateway.logins.last().and_then(|login| login["intents"].as_u64()).unwrap_or(0);
        if let Some(guild) = place.guild().filter(|_| intents & GUILD_MESSAGES != 0) {
            let mut event = said.payload();
            event["guild_id"] = json!(guild.to_string());
            event["channel_type"] = place.channel(author)["type"].clone();
            event["member"] = json!({"roles": [], "nick": null});
            if intents & MESSAGE_CONTENT == 0 {
                event["content"] = json!("");
            }
            changes.as_object().into_iter().flatten().for_each(|(name, value)| event[name] = value.clone());
            self.gateway.dispatch("MESSAGE_CREATE", event);
        }
        said
    }

    pub(super) fn channel(&self, id: &str) -> Verdict<Value> {
        let mut channels = self.chat.said.iter().map(|said| said.place.channel(ALICE));
        channels.find(|channel| channel["id"] == id).ok_or("an unknown channel".into())
    }

    pub(super) fn post(&mut self, channel: &str, draft: Draft) -> Verdict<Response> {
        let (payload, chat) = (&draft.payload, &mut self.chat);
        let answered = text(&payload["message_reference"]["message_id"]);
        let said = chat.said.iter().find(|said| said.id.to_string() == answered);
        let Said { id, place, author, .. } = *said.ok_or("a reply to an unknown message")?;
        require(place.channel(author)["id"] == channel, "a reply in another channel")?;
        require(payload["allowed_mentions"]["replied_user"] != true, "a reply that pings the author")?;
        require(payload["flags"].as_u64().unwrap_or(0) & payloads::EPHEMERAL == 0, "a private post")?;
        sized(payload, "nonce", 0..=25)?;
        if chat.forbidden == Some(place) {
            chat.refusals += 1;
            let body = json!({"code": 50_013, "message": "Missing Permissions"});
            return Ok((StatusCode::FORBIDDEN, Json(body)).into_response());
        }

        let (opened, posts) = chat.windows.entry(channel.into()).or_insert((Instant::now(), 0));
        if opened.elapsed() >= WINDOW {
            (*opened, *posts) = (Instant::now(), 0);
        }
        *posts += 1;
        require(*posts <= POSTS_IN_A_WINDOW, "a post past the channel's rate limit")?;
        let headers = [
            ("x-ratelimit-remaining", (POSTS_IN_A_WINDOW - *posts).to_string()),
            ("x-ratelimit-reset-after", WINDOW.saturating_sub(opened.elapsed()).as_secs_f64().to_string()),
        ];

        let nonce = text(&payload["nonce"]).to_owned();
        if let Some(earlier) = chat.nonces.get(&nonce).filter(|_| payload["enforce_nonce"] == true) {
            return Ok((headers, Json(payloads::message(earlier))).into_response());
        }
        let message = Message { id: 9_000_000 + chat.replies.len() as u64, ..Message::default() };
        let message = message.revised(draft, place)?;
        chat.nonces.insert(nonce, message.clone());
        chat.replies.push((id, message.clone()));
        self.messages.push(message.clone());
        Ok((headers, Json(payloads::message(&message))).into_response())
    }
}
