//! A stand-in for Discord on 127.0.0.1, over real HTTP and WebSocket.
//!
//! It refuses what Discord would refuse, and each refusal fails the test. It takes its limits from
//! Discord's documentation and none from the bot. The three-second deadline is the one rule that it
//! leaves out, since that would make the tests depend on the speed of the machine.

mod chat;
mod exchange;
mod gateway;
mod message;
mod payloads;
mod people;
mod rest;
mod rules;

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::runtime::Runtime;

pub use chat::{Chat, GUILD_MESSAGES, MESSAGE_CONTENT, Said};
pub use exchange::{Acknowledgement, Answer, Choice, Exchange, Form};
pub use gateway::Gateway;
pub use message::{Message, Upload};
pub use payloads::Input;
pub use people::*;

pub const BOT_TOKEN: &str = "stand-in.bot.s3cret";
/// What every interaction's token starts with.
pub const INTERACTION_TOKEN: &str = "interaction-s3cret";
pub const APPLICATION_ID: u64 = 1001;
pub const GUILD_ID: u64 = 2002;
pub const OTHER_GUILD_ID: u64 = (1 << 22) + 2002;

/// Only ends a test that would otherwise hang.
pub const PATIENCE: Duration = Duration::from_secs(90);

/// All that the stand-in knows.
#[derive(Default)]
pub struct World {
    pub faults: Faults,
    pub gateway: Gateway,
    pub chat: Chat,
    pub registrations: Vec<Registration>,
    pub exchanges: Vec<Exchange>,
    /// In the channel now, private ones and placeholders included.
    pub messages: Vec<Message>,
    /// The servers that the bot is in.
    pub guilds: Vec<u64>,
    /// The JSON of every request to the API, whatever became of it.
    pub requests: Vec<Value>,
    /// By people's ids. Anyone else has British English.
    pub locales: Vec<(u64, &'static str)>,
    /// Of every server.
    pub guild_locale: Option<&'static str>,
    /// As the Developer Portal has it.
    pub application: Value,
    /// The requests that are waiting out a delay, and that the bot has not hung up on.
    pub delayed: usize,
    /// The path that was last rate limited, and until when.
    limited: Option<(String, Instant)>,
    /// What people have attached to commands.
    files: Vec<Vec<u8>>,
    violations: Vec<String>,
}

/// Ways to misbehave on request.
#[derive(Default)]
pub struct Faults {
    /// Answers a login with this close code.
    pub close_login_with: Option<u16>,
    pub close_resume_with: Option<u16>,
    /// How many of the next connections to the gateway are turned away.
    pub refused_connections: u32,
    /// The next connection asks for quick heartbeats, and acknowledges none.
    pub deaf_connection: bool,
    pub spend_all_logins: bool,
    /// What befalls the next requests to the API, one each.
    pub mishaps: VecDeque<Mishap>,
    /// What befalls every request after those.
    pub usual_mishap: Option<Mishap>,
    /// Refuses messages that hold this word, as a server's filter does.
    pub blocked_word: Option<&'static str>,
}

#[derive(Clone, Copy, Debug)]
pub enum Mishap {
    /// The request goes through.
    Spared,
    /// It goes through after this long, unless the bot hangs up first.
    Delayed(Duration),
    Status(u16),
    /// It is refused for the `content` of its message.
    InvalidContent,
    RateLimited(Duration),
    /// It has no effect and gets no answer.
    Ignored,
    /// It has its effect, and the answer never comes.
    AnswerLost,
}

#[derive(Clone, Debug)]
pub struct Registration {
    pub guild: Option<u64>,
    pub commands: Vec<Value>,
}

/// The world, for the server's tasks to change and a test's thread to wait on.
struct Shared {
    address: String,
    world: Mutex<World>,
    changed: Condvar,
}

impl Shared {
    fn with<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = change(&mut self.world.lock().unwrap_or_else(PoisonError::into_inner));
        self.changed.notify_all();
        result
    }
}

pub struct StandIn {
    shared: Arc<Shared>,
    _server: Runtime,
}

impl StandIn {
    pub fn start(faults: Faults) -> StandIn {
        // The tests share one process, and some hold hundreds of requests.
        rlimit::increase_nofile_limit(16_384).unwrap();
        let server =
            tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = server.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let shared = Arc::new(Shared {
            address: listener.local_addr().unwrap().to_string(),
            world: Mutex::new(World {
                faults,
                guilds: vec![GUILD_ID, OTHER_GUILD_ID],
                application: payloads::application(),
                ..World::default()
            }),
            changed: Condvar::new(),
        });
        server.spawn(axum::serve(listener, rest::routes(Arc::clone(&shared))).into_future());
        StandIn { shared, _server: server }
    }

    /// The value for `DISCORD_API_BASE`.
    pub fn api_base(&self) -> String {
        format!("http://{}", self.shared.address)
    }

    pub fn with<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        self.shared.with(change)
    }

    /// Blocks until `found` gives something, and fails as soon as the bot breaks a rule.
    #[track_caller]
    pub fn wait_for<T>(&self, what: &str, found: impl Fn(&World) -> Option<T>) -> T {
        let pending = |world: &mut World| world.violations.is_empty() && found(world).is_none();
        let world = self.shared.world.lock().unwrap();
        let (world, _) = self.shared.changed.wait_timeout_while(world, PATIENCE, pending).unwrap();
        let (violations, result) = (world.violations.clone(), found(&world));
        drop(world);
        assert!(violations.is_empty(), "the bot broke a rule: {violations:#?}");
        result.unwrap_or_else(|| panic!("gave up waiting for {what}"))
    }

    /// Has someone act, and gives the index of the exchange that this opens.
    pub fn send(&self, person: Person, place: Place, input: &Input) -> usize {
        self.with(|world| {
            let index = world.exchanges.len();
            let commands = world.registrations.last().map_or(&[][..], |latest| &latest.commands);
            let mut interaction = payloads::interaction(index, person, place, input, commands);
            if let Some((_, locale)) = world.locales.iter().find(|(id, _)| *id == person.id) {
                interaction["locale"] = (*locale).into();
            }
            if place.guild().is_some() {
                interaction["guild_locale"] = world.guild_locale.unwrap_or("en-US").into();
            }
            world.exchanges.push(Exchange::new(index, place, input));
            world.gateway.dispatch("INTERACTION_CREATE", interaction);
            index
        })
    }

    /// Uploads a file, and gives the value of an option that names it.
    pub fn attach(&self, name: &str, bytes: impl Into<Vec<u8>>) -> Value {
        let bytes = bytes.into();
        let size = bytes.len();
        let id = self.with(|world| {
            world.files.push(bytes);
            world.files.len()
        });
        let url = format!("{}/attachments/{id}", self.api_base());
        json!({"id": id.to_string(), "filename": name, "size": size, "url": url, "proxy_url": url})
    }

    #[track_caller]
    pub fn answered(&self, index: usize) -> Exchange {
        self.wait_for("an answer", |world| {
            Some(&world.exchanges[index]).filter(|exchange| exchange.answer.is_some()).cloned()
        })
    }
}

impl Drop for StandIn {
    fn drop(&mut self) {
        let violations = self.with(|world| std::mem::take(&mut world.violations));
        assert!(violations.is_empty() || std::thread::panicking(), "the bot broke a rule: {violations:#?}");
    }
}
