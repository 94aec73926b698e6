//! Backing a store up, and moving it to PostgreSQL.

use std::io::Read;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use sqlx::{Connection, Executor, PgConnection};

use crate::run::{Folder, assert_has};

const SAVE: &[u8] = "/macro save name:str dice:4321 # é🎲\n/settings ties:defender scope:server\n".as_bytes();

/// What the console answers on another store than the folder's own.
fn console_on(folder: &Folder, url: &str, lines: &str) -> String {
    std::fs::write(folder.path(".env"), format!("DATABASE_URL='{url}'")).unwrap();
    let answer = folder.run(&["console"], lines.as_bytes()).answer();
    std::fs::remove_file(folder.path(".env")).unwrap();
    answer
}

#[test]
fn a_backup_of_a_live_store_holds_what_was_confirmed_and_overwrites_nothing() {
    let folder = Folder::new();
    let mut live = folder.command(&["console"]).spawn().unwrap();
    live.stdin.as_mut().unwrap().write_all(SAVE).unwrap();
    let mut lines = BufReader::new(live.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("defender")));

    let report = folder.run(&["backup", "it's saved.db", "--json"], b"").json();
    let saved = std::fs::read(folder.path("it's saved.db")).unwrap();
    assert_eq!(report["bytes"], saved.len());
    assert_has(&folder.run(&["backup", "it's saved.db"], b"").complaint(2), &["already exists"]);
    assert_has(
        &folder.run(&["backup", "no/folder.db"], b"").complaint(1),
        &["Cannot write", "does not exist"],
    );
    assert!(live.wait().unwrap().success());

    let restored = Folder::new();
    std::fs::copy(folder.path("it's saved.db"), restored.path("oddsmith.db")).unwrap();
    assert_has(&restored.run(&["console"], b"str\n/settings\n").answer(), &["4321", "defender"]);
}

#[test]
fn a_store_that_is_not_there_is_neither_made_nor_copied() {
    let folder = Folder::new();
    assert_has(&folder.run(&["backup", "saved.db"], b"").complaint(2), &["no oddsmith store"]);
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 0);

    folder.run(&["console"], SAVE).answer();
    assert_has(&folder.run(&["copy-store", "--to", "sqlite://other.db"], b"").complaint(2), &["postgres://"]);
    // A close with a request unread is a reset, and one after reading it is a plain end.
    for bytes_read in [0, 8] {
        let hangs_up = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("postgres://bot:hunter2@{}/dice", hangs_up.local_addr().unwrap());
        std::thread::spawn(move || {
            for mut stream in hangs_up.incoming().flatten() {
                stream.read_exact(&mut vec![0; bytes_read]).ok();
            }
        });
        let complaint = folder.run(&["copy-store", "--to", &url], b"").complaint(1);
        assert!(complaint.contains("Cannot write") && !complaint.contains("hunter2"), "{complaint}");
        assert_has(&complaint, &["was closed", "`--to`"]);
    }
}

#[tokio::test]
async fn a_copy_into_postgres_holds_everything_and_is_made_only_into_an_empty_database() {
    let Some(url) = std::env::var("ODDSMITH_TEST_POSTGRES").ok().filter(|url| !url.is_empty()) else {
        return eprintln!("not run: ODDSMITH_TEST_POSTGRES is not set");
    };
    let (mut server, schema) =
        (PgConnection::connect(&url).await.unwrap(), format!("copy_{}", std::process::id()));
    server.execute(&*format!("CREATE SCHEMA {schema}")).await.unwrap();
    let target = format!("{url}{}options[search_path]={schema}", if url.contains('?') { '&' } else { '?' });

    let folder = Folder::new();
    folder
        .run(&["console"], &[SAVE, b"/init add name:Goblin dice:7\n", &b"1d6\n".repeat(510)].concat())
        .answer();
    let copy = || folder.run(&["copy-store", "--to", &target, "--json"], b"");

    // The log comes after the documents, which must not stay when it fails.
    console_on(&folder, &target, "");
    server.execute(&*format!("ALTER TABLE {schema}.log ADD CONSTRAINT broken CHECK (at = 0)")).await.unwrap();
    assert_has(copy().json_error(1)["message"].as_str().unwrap(), &["broken"]);
    server.execute(&*format!("ALTER TABLE {schema}.log DROP CONSTRAINT broken")).await.unwrap();

    let rows = copy().json()["rows"].take();
    assert!(rows["documents"] == 3 && rows["log"].as_u64().unwrap() >= 510, "{rows}");
    assert_has(copy().json_error(2)["message"].as_str().unwrap(), &["already holds data"]);

    let exported = |url: &str| {
        assert_has(
            &console_on(&folder, url, "/data export\n/settings\n/init show\n"),
            &["defender", "Goblin"],
        );
        let export = std::fs::read_to_string(folder.path("oddsmith-export.json")).unwrap();
        std::fs::remove_file(folder.path("oddsmith-export.json")).unwrap();
        export
    };
    assert_eq!(exported(&target), exported("sqlite://oddsmith.db"));
    server.execute(&*format!("DROP SCHEMA {schema} CASCADE")).await.unwrap();
}

#[test]
fn the_console_a_backup_and_a_copy_each_name_what_is_wrong_with_the_file() {
    let folder = Folder::new();
    folder.run(&["console"], SAVE).answer();
    let mut damaged = std::fs::read(folder.path("oddsmith.db")).unwrap();
    damaged[200..].fill(0x55);
    for (bytes, cause) in
        [(damaged, "is damaged. Stop"), (b"a shopping list".repeat(9), "not a SQLite database")]
    {
        std::fs::write(folder.path("oddsmith.db"), bytes).unwrap();
        let answer = folder.run(&["console"], b"/macro save str 3\nd1+41").answer();
        assert_has(&answer, &["`oddsmith.db`", cause, "42"]);
        assert!(!answer.contains("moment"), "{answer}");
        assert_has(&folder.run(&["backup", "saved.db"], b"").complaint(1), &[cause]);
        // The source is opened first, so nothing connects to this.
        assert_has(
            &folder.run(&["copy-store", "--to", "postgres://127.0.0.1:0/x"], b"").complaint(1),
            &[cause],
        );
    }
}

#[test]
fn the_console_tells_of_history_that_it_could_not_write() {
    let folder = Folder::new();
    folder.run(&["console"], SAVE).answer();
    assert_has(&console_on(&folder, "sqlite://oddsmith.db?mode=ro", "str"), &["4321", "is read-only"]);
    assert_has(&console_on(&folder, "sqlite://no/such.db", ""), &["folder", "does not exist"]);
}

#[cfg(unix)]
#[test]
fn the_console_names_a_folder_that_it_may_not_write_to() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    const NOBODY: u32 = 65_534;

    let folder = Folder::new();
    // Another user may not be able to reach the binary where it was built.
    let binary = folder.path("oddsmith");
    let built = env!("CARGO_BIN_EXE_oddsmith");
    std::fs::hard_link(built, &binary).or_else(|_| std::fs::copy(built, &binary).map(drop)).unwrap();
    let mut console = std::process::Command::new(binary);
    console.arg("console").current_dir(folder.path("")).env_clear();
    // Root may write anywhere.
    if folder.path("").metadata().unwrap().uid() == 0 {
        console.uid(NOBODY);
    }
    let set_mode = |mode| std::fs::set_permissions(folder.path(""), PermissionsExt::from_mode(mode)).unwrap();
    set_mode(0o555);
    let output = console.output();
    set_mode(0o700);
    assert_has(&String::from_utf8_lossy(&output.unwrap().stdout), &["is not writable"]);
}
