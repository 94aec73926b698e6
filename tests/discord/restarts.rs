//! What outlives the process, and what works without the store.

use std::net::TcpListener;
use std::time::{Duration, Instant};

use serde_json::json;
use sqlx::{Connection, Executor, SqliteConnection};

use crate::stand_in::{BOB, CAROL, Faults, OWNER, PATIENCE};
use crate::table::Table;

/// A second connection to the bot's database.
pub struct Outsider {
    runtime: tokio::runtime::Runtime,
    connection: SqliteConnection,
}

impl Outsider {
    pub fn to(table: &Table) -> Outsider {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let url = format!("sqlite:{}", table.database().display());
        Outsider { connection: runtime.block_on(SqliteConnection::connect(&url)).unwrap(), runtime }
    }

    /// The first value that a query gives.
    #[track_caller]
    pub fn text(&mut self, sql: &str) -> String {
        self.runtime.block_on(sqlx::query_scalar(sql).fetch_one(&mut self.connection)).unwrap()
    }

    pub fn execute(&mut self, sql: &str) {
        self.runtime.block_on(self.connection.execute(sql)).unwrap();
    }

    /// Waits for the batches to bring the log to this many entries.
    #[track_caller]
    fn await_entries(&mut self, wanted: i64) {
        let (started, count) = (Instant::now(), || sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM log"));
        while self.runtime.block_on(count().fetch_one(&mut self.connection)).unwrap() != wanted {
            assert!(started.elapsed() < PATIENCE, "gave up waiting for {wanted} entries");
            std::thread::sleep(Duration::from_millis(20));
        }
    }
}

#[test]
fn all_that_was_confirmed_survives_a_kill() {
    let mut table = Table::open();
    let owner = table.seat(OWNER);
    table.save("str", "3", "me");
    let roll = table.run("roll", json!({"dice": "1d1+str"}));
    let mut outsider = Outsider::to(&table);
    outsider.await_entries(1);
    drop(outsider);

    owner.run("settings", json!({"gm": CAROL.option(), "ties": "defender", "scope": "server"}));
    table.seat(BOB).save("trap", "4", "channel");
    let secret = table.run("roll", json!({"dice": "1d1000000", "secret": true}));
    let blind = table.run("roll", json!({"dice": "1d20 ambush", "to": "blind"}));
    table.crash_and_restart();

    table.assert_total("str+trap", 7);
    table.run("settings", json!({})).assert_says(&["`defender`", &CAROL.mention()]);
    table.press(&roll, "Roll again").assert_says(&["**4**"]);
    table.seat(CAROL).press(&blind, "Show").assert_says(&["ambush"]);
    table.press(&secret, "Reveal").assert_says(&[&secret.content]);
    table.crash_and_restart();
    table.press(&secret, "Reveal").assert_says(&["already"]);
}

#[cfg(unix)]
#[test]
fn a_stop_writes_the_last_batch() {
    let mut table = Table::open();
    let odds = table.run("vs", json!({"attacker": "6", "defender": "5"}));
    table.restart();
    table.press(&odds, "Defender +1").assert_says(&["37.97%"]);
}

#[test]
fn with_writes_stalled_rolls_go_on_and_changes_are_refused() {
    let table = Table::open();
    table.save("str", "3", "me");
    table.run("settings", json!({"gm": CAROL.option()}));
    let mut outsider = Outsider::to(&table);
    outsider.execute("BEGIN IMMEDIATE");

    let roll = table.run("roll", json!({"dice": "1d1+str"}));
    table.press(&roll, "Roll again").assert_says(&["**4**"]);
    table.save("str", "9", "me").assert_says(&["nothing was changed"]);
    table.run("roll", json!({"to": "gm", "dice": "1d20"})).assert_says(&["cannot keep a roll for the GM"]);
    table.run("roll", json!({"dice": "1d1", "secret": true})).assert_says(&["**1**", "cannot be revealed"]);

    outsider.execute("ROLLBACK");
    table.assert_total("str", 3);
    outsider.await_entries(4);
}

#[test]
fn with_reads_failing_a_roll_says_what_it_went_by() {
    let table = Table::open();
    table.save("str", "3", "me");
    table.seat(BOB).run("settings", json!({"dialect": "roll20"}));
    let mut outsider = Outsider::to(&table);
    outsider.execute("ALTER TABLE documents RENAME TO away");
    table.run("roll", json!({"dice": "str"})).assert_says(&["**3**", "that it last knew"]);
    table
        .seat(CAROL)
        .run("roll", json!({"dice": "str"}))
        .assert_says(&["not a known name", "may be missing"]);
    table.run("macro list", json!({})).assert_says(&["cannot reach its store"]);

    outsider.execute("ALTER TABLE away RENAME TO documents");
    assert!(!table.run("roll", json!({"dice": "str"})).content.contains("store"));
}

#[test]
fn a_store_that_is_missing_at_the_start_is_used_once_it_is_there() {
    let mut table = Table::open_with(Faults::default(), &[("DATABASE_URL", "sqlite://later/table.db")]);
    let roll = table.run("roll", json!({"dice": "1d1"}));
    roll.assert_says(&["**1**", "cannot reach its store", "no dialect"]);
    table.press(&roll, "Odds").assert_says(&["1d1"]);
    table.save("str", "3", "me").assert_says(&["nothing was changed"]);

    std::fs::create_dir(table.bot.home().path().join("later")).unwrap();
    table.bot.logged("can write to the store again");
    table.save("str", "3", "me").assert_says(&["Saved"]);
}

#[test]
fn a_server_that_never_answers_does_not_stop_rolls_or_show_its_password() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("postgres://bot:hunter2@{}/dice", silent.local_addr().unwrap());
    let mut table = Table::open_with(Faults::default(), &[("DATABASE_URL", &url)]);
    table.run("odds", json!({"dice": "2d6 >= 7"})).assert_says(&["58.33%", "cannot reach its store"]);
    assert!(!table.bot.kill().log.contains("hunter2"));
}
