//! Each test runs on SQLite, and on PostgreSQL too if `ODDSMITH_TEST_POSTGRES` holds a URL.

mod causes;
mod distant;
mod documents;
mod faults;
mod log;
mod personal;
#[path = "../../../tests/support/relay.rs"]
mod relay;

use std::time::{Duration, SystemTime};

use sqlx::{AnyConnection, Connection, Executor};
use tokio::runtime::Builder;

use super::*;

/// Past `i64::MAX`, where a careless conversion would fail.
const ANN: UserId = UserId(u64::MAX - 1);
const BOB: UserId = UserId(2);
const SERVER: ServerId = ServerId(u64::MAX);
const HERE: Place = Place { server: Some(SERVER), channel: ChannelId(1 << 63) };
const ELSEWHERE: Place = Place { server: Some(ServerId(2)), channel: ChannelId(2) };

/// An empty database.
struct TestDatabase {
    url: String,
}

fn run(test: impl Future<Output = ()>) {
    Builder::new_multi_thread().worker_threads(2).enable_all().build().unwrap().block_on(test);
}

fn on_each_store(test: impl AsyncFn(TestDatabase)) {
    let folder = tempfile::tempdir().unwrap();
    run(test(TestDatabase { url: format!("sqlite://{}", folder.path().join("a table.db").display()) }));
    on_postgres(test);
}

fn on_postgres(test: impl AsyncFn(TestDatabase)) {
    run(async {
        let Some(url) = std::env::var("ODDSMITH_TEST_POSTGRES").ok().filter(|url| !url.is_empty()) else {
            return;
        };
        sqlx::any::install_default_drivers();
        let (server, schema) = (TestDatabase { url }, format!("test_{}", Key::new()));
        server.execute(&format!("CREATE SCHEMA {schema}")).await;
        let joint = if server.url.contains('?') { '&' } else { '?' };
        test(TestDatabase { url: format!("{}{joint}options[search_path]={schema}", server.url) }).await;
        server.execute(&format!("DROP SCHEMA {schema} CASCADE")).await;
    });
}

impl Store {
    async fn save<D: Document>(&self, draft: Draft<D>) -> Result<(), StoreError> {
        self.apply(Changes::of(draft)?).await
    }

    async fn import(
        &self,
        person: UserId,
        profiles: Vec<Draft<Profile>>,
        history: Vec<ExportedEntry>,
    ) -> Result<(), StoreError> {
        self.apply(Changes::import(person, profiles, history)?).await
    }
}

impl TestDatabase {
    /// Each call stands for another process.
    async fn open(&self) -> Store {
        Store::open(&self.url).await.unwrap()
    }

    async fn connect(&self) -> AnyConnection {
        AnyConnection::connect(&self.url.replacen("sqlite://", "sqlite:", 1)).await.unwrap()
    }

    async fn execute(&self, sql: &str) {
        self.connect().await.execute(sql).await.unwrap();
    }

    async fn count(&self, rows: &str) -> usize {
        let sql = format!("SELECT COUNT(*) FROM {rows}");
        let count: i64 = sqlx::query_scalar(&sql).fetch_one(&mut self.connect().await).await.unwrap();
        count as usize
    }

    /// Nothing can be written until the connection is closed.
    async fn stall(&self) -> AnyConnection {
        let mut connection = self.connect().await;
        let postgres = "BEGIN; LOCK TABLE documents, log IN EXCLUSIVE MODE";
        connection
            .execute(if self.url.starts_with("sqlite") { "BEGIN IMMEDIATE" } else { postgres })
            .await
            .unwrap();
        connection
    }
}

impl Store {
    async fn profiles(&self, person: UserId, place: Place, parent: Option<ChannelId>) -> Profiles {
        self.surroundings(person, place, parent).await.profiles
    }
}

fn saved(name: &str) -> StoredMacro {
    StoredMacro {
        source: None,
        name: name.into(),
        parameters: Vec::new(),
        dice: "1d6".into(),
        dialect: None,
        languages: Vec::new(),
        calls: Vec::new(),
    }
}

async fn save(store: &Store, address: Address, author: UserId, name: &str) -> Result<(), StoreError> {
    let mut draft = store.draft::<Profile>(address).await?;
    draft.edit(|profile| profile.put(OwnedMacro { author, saved: saved(name) }));
    store.save(draft).await
}

/// The macros that someone can use, the nearest first.
async fn macros(store: &Store, person: UserId, place: Place) -> Vec<String> {
    let profiles = store.profiles(person, place, None).await;
    profiles.iter().flat_map(|(_, profile)| &profile.macros).map(|owned| owned.saved.name.clone()).collect()
}

fn roll(person: UserId, secrecy: Secrecy, line: &str) -> LogEntry {
    let query = StoredQuery { line: line.into(), defender: None, ties: None, view: None };
    let roll = serde_json::from_value(serde_json::json!({"line": line, "result": "4"})).unwrap();
    LogEntry {
        key: Key::new(),
        place: HERE,
        person,
        secrecy,
        typed: vec![RecentLine { usage: Usage::Dice, text: line.into() }],
        roll: Some(NamedRoll { name: "Someone".into(), roll }),
        button_state: Some(StoredButtonState {
            is_personal: false,
            revisions: Vec::new(),
            question: StoredQuestion::Roll(query),
            context: StoredContext::default(),
            drawn: vec![(6, 3)],
            result: Vec::new(),
            gm: None,
            waiting: None,
        }),
    }
}

fn aged(entry: LogEntry, age: Duration) -> LogEntry {
    LogEntry { key: Key { at: entry.key.at - age.as_micros() as i64, ..entry.key }, ..entry }
}

async fn lines(store: &Store, scope: HistoryScope, viewer: Option<UserId>) -> Vec<String> {
    let rows = store.history(HistoryQuery { scope, viewer, since: None, most: usize::MAX }).await.unwrap();
    rows.into_iter().map(|row| row.roll.line).collect()
}
