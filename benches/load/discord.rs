//! As little of Discord as will keep the bot busy, on 127.0.0.1. It checks no rule, since it shares the
//! machine with what it measures; the stand-in in `tests/discord` does that.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::routing::{get, patch, post, put};
use axum::serve::ListenerExt;
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpSocket;
use tokio::sync::{Notify, mpsc, oneshot};
use tokio::time::{Instant, sleep, timeout};

const PRIVATE: u64 = 1 << 6;
const STORE_UNREACHED: &[u8] = b"cannot reach its store";
/// A slow Discord has the bot open a thousand connections in its first second.
const BACKLOG: u32 = 4_096;
const CHANNELS_IN_A_SERVER: u64 = 10;
pub const PEOPLE_IN_A_CHANNEL: u64 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Text,
    Chart,
    /// A mistake, an apology or "busy".
    Private,
    /// It says that the store cannot be reached, with or without a result.
    WithoutStore,
}

pub struct Discord {
    pub address: String,
    pub registered: Notify,
    pub logged_in: Notify,
    /// How long a reply's request waits for its response.
    delay: Duration,
    /// The name and the data of each event to send.
    events: mpsc::UnboundedSender<(&'static str, String)>,
    unsent: tokio::sync::Mutex<mpsc::UnboundedReceiver<(&'static str, String)>>,
    asked: AtomicU64,
    waiting: Mutex<HashMap<u64, oneshot::Sender<(Answer, Instant)>>>,
}

type Shared = State<Arc<Discord>>;

impl Discord {
    pub async fn start(delay: Duration) -> std::io::Result<Arc<Discord>> {
        let socket = TcpSocket::new_v4()?;
        socket.bind(([127, 0, 0, 1], 0).into())?;
        let listener = socket.listen(BACKLOG)?;
        let (events, unsent) = mpsc::unbounded_channel();
        let discord = Arc::new(Discord {
            address: listener.local_addr()?.to_string(),
            registered: Notify::new(),
            logged_in: Notify::new(),
            delay,
            events,
            unsent: unsent.into(),
            asked: AtomicU64::new(0),
            waiting: Mutex::default(),
        });
        let socket = async |State(discord): Shared, request: WebSocketUpgrade| {
            request.on_upgrade(|socket| discord.converse(socket))
        };
        let register = async |State(discord): Shared, _: Bytes| {
            discord.registered.notify_one();
            Json(json!([]))
        };
        let application = async || Json(json!({"id": "1"}));
        let routes = Router::new()
            .route("/socket", get(socket))
            .route("/socket/", get(socket))
            .route("/api/v10/applications/@me", get(application))
            .route("/api/v10/oauth2/applications/@me", get(application))
            .route("/api/v10/gateway/bot", get(offer))
            .route("/api/v10/applications/1/commands", put(register))
            .route("/api/v10/interactions/{id}/{token}/callback", post(receive))
            .route("/api/v10/webhooks/{application}/{token}", post(receive))
            .route(
                "/api/v10/webhooks/{application}/{token}/messages/@original",
                patch(receive).delete(async |State(discord): Shared| discord.respond().await),
            )
            .with_state(Arc::clone(&discord));
        // Nagle's algorithm would hold an event back for up to 40 ms.
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        tokio::spawn(axum::serve(listener, routes).into_future());
        Ok(discord)
    }

    /// Has someone in a channel type a command. Gives the answer and when it came, if it did in time.
    pub async fn ask(
        &self,
        channel: u64,
        command: &str,
        dice: &str,
        patience: Duration,
    ) -> Option<(Answer, Instant)> {
        let data = json!({"id": "5", "type": 1, "name": command, "options": [text_option("dice", dice)]});
        self.send(channel, rand::random_range(0..PEOPLE_IN_A_CHANNEL), &data, patience).await
    }

    /// Has the person in one of a channel's seats make a character.
    pub async fn set_character(
        &self,
        channel: u64,
        seat: u64,
        sheet: &str,
        patience: Duration,
    ) -> Option<Answer> {
        let options = [text_option("name", &format!("Hero {seat}")), text_option("sheet", sheet)];
        let set = json!({"name": "set", "type": 1, "options": options});
        let data = json!({"id": "6", "type": 1, "name": "character", "options": [set]});
        Some(self.send(channel, seat, &data, patience).await?.0)
    }

    async fn send(
        &self,
        channel: u64,
        seat: u64,
        data: &Value,
        patience: Duration,
    ) -> Option<(Answer, Instant)> {
        let id = 1 + self.asked.fetch_add(1, Ordering::Relaxed);
        let (sender, answer) = oneshot::channel();
        self.waiting.lock().unwrap().insert(id, sender);
        self.events.send(("INTERACTION_CREATE", interaction(id, channel, seat, data))).ok()?;
        let answer = timeout(patience, answer).await;
        self.waiting.lock().unwrap().remove(&id);
        answer.ok()?.ok()
    }

    fn socket_url(&self) -> String {
        format!("ws://{}/socket", self.address)
    }

    async fn respond(&self) -> StatusCode {
        // Even a sleep of no time waits for the timer's next tick.
        if !self.delay.is_zero() {
            sleep(self.delay).await;
        }
        StatusCode::NO_CONTENT
    }

    async fn converse(self: Arc<Self>, mut socket: WebSocket) {
        let mut unsent = self.unsent.lock().await;
        let mut frame = json!({"op": 10, "d": {"heartbeat_interval": 41_250}}).to_string();
        let mut sequence = 0;
        while socket.send(Message::text(frame)).await.is_ok() {
            frame = loop {
                tokio::select! {
                    Some((kind, data)) = unsent.recv() => {
                        sequence += 1;
                        break format!(r#"{{"t":"{kind}","s":{sequence},"op":0,"d":{data}}}"#);
                    }
                    heard = socket.recv() => match heard {
                        Some(Ok(heard)) => match opcode(&heard) {
                            Some(1) => break json!({"op": 11}).to_string(),
                            Some(2) => {
                                self.events.send(("READY", ready(&self.socket_url()))).ok();
                                self.logged_in.notify_one();
                            }
                            Some(6) => drop(self.events.send(("RESUMED", "{}".to_owned()))),
                            _ => {}
                        },
                        _ => return,
                    },
                }
            };
        }
    }
}

fn opcode(frame: &Message) -> Option<u64> {
    serde_json::from_str::<Value>(frame.to_text().ok()?).ok()?["op"].as_u64()
}

async fn offer(State(discord): Shared) -> Json<Value> {
    let limit = json!({"total": 1_000, "remaining": 1_000, "reset_after": 0, "max_concurrency": 1});
    Json(json!({"url": discord.socket_url(), "shards": 1, "session_start_limit": limit}))
}

/// A callback, an edit or a follow-up, as far as it tells what kind of answer it is.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Sent {
    #[serde(rename = "type")]
    callback: u8,
    flags: u64,
    data: Option<Box<Sent>>,
}

/// An answer counts from when it arrives, so the waits that are reported leave out Discord's own delay.
async fn receive(State(discord): Shared, Path((_, token)): Path<(u64, u64)>, body: Bytes) -> StatusCode {
    let holds = |words: &[u8]| body.windows(words.len()).any(|bytes| bytes == words);
    let answer = match serde_json::from_slice::<Sent>(&body) {
        Ok(Sent { callback: 5, .. }) => return discord.respond().await,
        _ if holds(STORE_UNREACHED) => Answer::WithoutStore,
        Ok(Sent { flags, data, .. }) if data.as_ref().map_or(flags, |data| data.flags) & PRIVATE != 0 => {
            Answer::Private
        }
        Err(_) if holds(b"\x89PNG") => Answer::Chart,
        _ => Answer::Text,
    };
    if let Some(waiting) = discord.waiting.lock().unwrap().remove(&token) {
        waiting.send((answer, Instant::now())).ok();
    }
    discord.respond().await
}

fn ready(socket_url: &str) -> String {
    let (user, application) = (json!({"id": "1", "username": "oddsmith"}), json!({"id": "1", "flags": 0}));
    json!({"v": 10, "user": user, "guilds": [], "session_id": "1", "resume_gateway_url": socket_url, "application": application})
        .to_string()
}

fn text_option(name: &str, value: &str) -> Value {
    json!({"name": name, "type": 3, "value": value})
}

/// With the fields of a real one, which the bot has to parse whether it uses them or not.
fn interaction(id: u64, channel: u64, seat: u64, data: &Value) -> String {
    const FIRST_ID: u64 = 1 << 60;
    let server = FIRST_ID + channel / CHANNELS_IN_A_SERVER;
    let person = FIRST_ID + channel * PEOPLE_IN_A_CHANNEL + seat;
    let channel = FIRST_ID + channel;
    format!(
        r#"{{"version":1,"type":2,"id":"{id}","token":"{id}","application_id":"1","context":0,
"guild_id":"{server}","guild":{{"id":"{server}","locale":"en-US","features":[]}},"channel_id":"{channel}",
"channel":{{"id":"{channel}","type":0,"name":"dice","guild_id":"{server}","parent_id":"2","position":3,"flags":0,
"nsfw":false,"topic":null,"rate_limit_per_user":0,"permissions":"2248473465835073"}},
"member":{{"user":{{"id":"{person}","username":"player","global_name":"Player","discriminator":"0",
"public_flags":0,"avatar":"8342729096ea3675442027381ff50dfe"}},"roles":["3","4"],"nick":null,"flags":0,
"joined_at":"2025-01-01T00:00:00.000000+00:00","permissions":"2248473465835073","pending":false,"mute":false,
"deaf":false}},"locale":"en-GB","guild_locale":"en-US","entitlements":[],"app_permissions":"49152",
"authorizing_integration_owners":{{"0":"{server}"}},"attachment_size_limit":10485760,
"data":{data}}}"#
    )
}
