//! The WebSocket: hello, identify, heartbeats, events, and the replay of missed events on a resume.

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::Arc;

use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::chat::{MAY_READ_MESSAGES, MESSAGE_CONTENT};
use super::rules::{Verdict, require, text};
use super::{BOT_TOKEN, Shared, World, payloads};

const DISPATCH: u64 = 0;
const HEARTBEAT: u64 = 1;
const IDENTIFY: u64 = 2;
const PRESENCE: u64 = 3;
const RESUME: u64 = 6;
const RECONNECT: u64 = 7;
const INVALID_SESSION: u64 = 9;
const HELLO: u64 = 10;
const HEARTBEAT_ACK: u64 = 11;

#[derive(Default)]
pub struct Gateway {
    /// The payload of each IDENTIFY.
    pub logins: Vec<Value>,
    pub resumes: usize,
    /// The code with which the bot last closed the socket.
    pub closed_by_bot: Option<u16>,
    /// The latest of each shard.
    sessions: BTreeMap<u64, Session>,
    /// As the latest login gave it.
    shards: u64,
}

struct Session {
    name: String,
    /// The first has sequence number 1.
    events: Vec<Value>,
    /// `None` while the bot is away.
    socket: Option<Socket>,
    is_over: bool,
}

type Socket = UnboundedSender<Order>;

#[derive(Clone)]
enum Order {
    Send(Value),
    Close(Option<u16>),
    Cut,
}

impl Gateway {
    /// To the shard of the event's server, or else to the first.
    pub fn dispatch(&mut self, kind: &str, data: Value) {
        let guild = &data[if kind.starts_with("GUILD_") { "id" } else { "guild_id" }];
        let shard = self.shard_of(text(guild).parse().unwrap_or(0));
        self.sessions.get_mut(&shard).expect("a shard that has logged in").dispatch(kind, data);
    }

    /// Sends the latest interaction a second time.
    pub fn replay(&mut self) {
        let mut events = self.sessions.values().flat_map(|session| &session.events);
        let latest = events.rfind(|event| event["t"] == "INTERACTION_CREATE").unwrap();
        self.dispatch("INTERACTION_CREATE", latest["d"].clone());
    }

    /// Drops the connection without a word, as a network does.
    pub fn cut(&mut self) {
        self.end(Order::Cut);
    }

    pub fn close(&mut self, code: impl Into<Option<u16>>) {
        let code = code.into();
        self.sessions.values_mut().for_each(|session| session.is_over |= matches!(code, Some(4007 | 4009)));
        self.end(Order::Close(code));
    }

    pub fn ask_to_reconnect(&mut self) {
        self.end(Order::Send(json!({"op": RECONNECT})));
    }

    pub fn invalidate_session(&mut self) {
        self.end(Order::Send(json!({"op": INVALID_SESSION, "d": false})));
    }

    pub fn is_connected(&self) -> bool {
        self.sessions.values().all(|session| session.socket.is_some())
    }

    fn end(&mut self, order: Order) {
        for socket in self.sessions.values_mut().filter_map(|session| session.socket.take()) {
            socket.send(order.clone()).ok();
        }
    }

    fn shard_of(&self, guild: u64) -> u64 {
        (guild >> 22) % self.shards
    }
}

impl Session {
    fn dispatch(&mut self, kind: &str, data: Value) {
        let event = json!({"op": DISPATCH, "s": self.events.len() + 1, "t": kind, "d": data});
        self.events.push(event.clone());
        if let Some(socket) = &self.socket {
            socket.send(Order::Send(event)).ok();
        }
    }
}

pub(super) async fn converse(shared: Arc<Shared>, mut connection: WebSocket, is_resume_url: bool) {
    let (socket, mut orders) = unbounded_channel();
    let is_deaf = shared.with(|world| std::mem::take(&mut world.faults.deaf_connection));
    let interval = if is_deaf { 100 } else { 41_250 };
    socket.send(Order::Send(json!({"op": HELLO, "d": {"heartbeat_interval": interval}}))).ok();
    loop {
        tokio::select! {
            Some(order) = orders.recv() => {
                let frame = match order {
                    Order::Send(payload) if is_deaf && payload["op"] == HEARTBEAT_ACK => continue,
                    Order::Send(payload) => frame(payload.to_string()),
                    Order::Close(code) => Frame::Close(code.map(|code| CloseFrame { code, reason: "".into() })),
                    Order::Cut => return,
                };
                connection.send(frame).await.ok();
            }
            frame = connection.recv() => match frame {
                Some(Ok(Frame::Text(text))) => shared.with(|world| {
                    let verdict = receive(world, &socket, &text, &shared.address, is_resume_url);
                    world.violations.extend(verdict.err());
                }),
                // The next read sends the closing handshake's other half.
                Some(Ok(Frame::Close(frame))) => {
                    shared.with(|world| world.gateway.closed_by_bot = frame.map(|frame| frame.code));
                }
                Some(Ok(_)) => {}
                None | Some(Err(_)) => return,
            },
        }
    }
}

/// Discord compresses large payloads, as the bot's login asks it to.
fn frame(text: String) -> Frame {
    if text.len() < 4_096 {
        return Frame::text(text);
    }
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    Frame::binary(encoder.finish().unwrap())
}

fn receive(world: &mut World, socket: &Socket, text: &str, address: &str, is_resume_url: bool) -> Verdict {
    require(text.len() <= 4_096, "a gateway payload is over 4,096 bytes")?;
    let payload: Value = serde_json::from_str(text).map_err(|error| format!("gateway payload: {error}"))?;
    let (data, gateway) = (&payload["d"], &mut world.gateway);
    let authentic = data["token"].as_str().is_some_and(|token| token.trim_start_matches("Bot ") == BOT_TOKEN);
    match payload["op"].as_u64() {
        Some(HEARTBEAT) => {
            socket.send(Order::Send(json!({"op": HEARTBEAT_ACK}))).ok();
        }
        Some(PRESENCE) => {}
        Some(IDENTIFY) => {
            require(!is_resume_url, "a login at the address for resuming")?;
            gateway.logins.push(data.clone());
            let has = |bits: &Value, bit| bits.as_u64().is_some_and(|bits| bits & bit != 0);
            let oversteps = has(&data["intents"], MESSAGE_CONTENT)
                && !has(&world.application["flags"], MAY_READ_MESSAGES);
            let refusal = (!authentic).then_some(4004).or(oversteps.then_some(4014));
            if let Some(code) = world.faults.close_login_with.or(refusal) {
                socket.send(Order::Close(Some(code))).ok();
                return Ok(());
            }
            let [shard, shards] = [0, 1].map(|at| data["shard"][at].as_u64());
            let (shard, shards) =
                shard.zip(shards).filter(|(shard, of)| shard < of).ok_or("an invalid shard")?;
            gateway.shards = shards;
            let name = format!("session-{}", gateway.logins.len());
            let guilds: Vec<u64> =
                world.guilds.iter().copied().filter(|&id| gateway.shard_of(id) == shard).collect();
            let ready = payloads::ready(&name, address, &guilds);
            let mut session =
                Session { name, events: Vec::new(), socket: Some(socket.clone()), is_over: false };
            session.dispatch("READY", ready);
            gateway.sessions.insert(shard, session);
        }
        Some(RESUME) => {
            let session = gateway.sessions.values_mut().find(|session| data["session_id"] == session.name);
            let session = session.filter(|_| authentic).ok_or("a resume of an unknown session")?;
            require(is_resume_url, "a resume away from READY's resume_gateway_url")?;
            require(!session.is_over, "a resume of a session that Discord has ended")?;
            gateway.resumes += 1;
            if let Some(code) = world.faults.close_resume_with {
                socket.send(Order::Close(Some(code))).ok();
                return Ok(());
            }
            let seen = data["seq"].as_u64().ok_or("a resume without a sequence number")?;
            for missed in session.events.get(seen as usize..).ok_or("a resume from the future")? {
                socket.send(Order::Send(missed.clone())).ok();
            }
            session.socket = Some(socket.clone());
            session.dispatch("RESUMED", json!({}));
        }
        _ => return Err(format!("an unexpected gateway opcode, {}", payload["op"])),
    }
    Ok(())
}
