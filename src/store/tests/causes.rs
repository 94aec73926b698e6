//! Each fault is named by its cause, by a check and by a running store alike.

use std::net::TcpListener;
use std::path::Path;

use reqwest::Url;

use super::*;
use crate::store::statement::{WriteStep, query};

const PASSWORD: &str = "hunter2";

fn file_url(file: &Path) -> String {
    format!("sqlite://{}", file.display())
}

async fn assert_fault(url: &str, words: &str, error: StoreError) {
    let store = Store::open(url).await.unwrap();
    assert_eq!(save(&store, Address::person(ANN), ANN, "a").await, Err(error), "{words}");
    for fault in [store.fault().unwrap(), check_store(url).await.unwrap_err()] {
        let told = format!("{fault} {fault:?}");
        assert!(told.contains(words) && !told.contains(PASSWORD), "{told}");
    }
    store.close().await;
}

#[tokio::test]
async fn a_file_that_cannot_be_used_is_named_by_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    Store::open(&file_url(&path("good.db"))).await.unwrap().close().await;
    let mut damaged = std::fs::read(path("good.db")).unwrap();
    damaged[200..].fill(0x55);
    std::fs::write(path("damaged.db"), damaged).unwrap();
    std::fs::write(path("list.txt"), "a shopping list, and no database").unwrap();
    for (name, words) in [
        ("no/such.db", "does not exist. Create it"),
        ("", "is a folder"),
        ("absent.db?mode=rw", "forbids making it"),
        ("list.txt", "is not a SQLite database"),
        ("damaged.db", "is damaged. Stop the bot"),
        ("good.db?mode=ro", "is read-only"),
    ] {
        assert_fault(&file_url(&path(name)), words, StoreError::Broken).await;
    }
}

#[tokio::test]
async fn a_full_disk_is_named_and_the_change_is_known_to_have_failed() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&file_url(&folder.path().join("full.db"))).await.unwrap();
    // SQLite gives the same code for this limit as for a disk that is full.
    store.database.write(vec![WriteStep::plain(query("PRAGMA max_page_count = 1"))]).await.unwrap();
    let long = roll(ANN, Secrecy::Secret, &"1".repeat(100_000));
    assert_eq!(store.commit(&long).await, Err(StoreError::Broken));
    assert!(store.fault().unwrap().to_string().contains("is full"));
}

#[tokio::test]
async fn a_port_that_refuses_is_named_and_may_pass() {
    // The port is bound, so that nothing else can take it, but nothing listens on it.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let url = format!("postgres://bot:{PASSWORD}@{}/dice", socket.local_addr().unwrap());
    assert_fault(&url, "refused the connection", StoreError::Unavailable).await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_socket_that_is_not_there_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let url = format!("postgres://bot:{PASSWORD}@127.0.0.1/dice?host={}", folder.path().display());
    assert_fault(&url, "socket that DATABASE_URL names does not exist", StoreError::Broken).await;
}

/// A real look-up would leave the machine, so this is the error that the standard library gives for one.
#[test]
fn a_host_that_does_not_resolve_is_named() {
    let error = std::io::Error::other("failed to lookup address information: Name or service not known");
    assert!(StoreFault::of(&error.into(), None).to_string().contains("does not resolve"));
}

/// Answers every login with an error of that code.
fn server_that_refuses(code: &str) -> String {
    use std::io::{Read, Write};
    let (listener, fields) = (TcpListener::bind("127.0.0.1:0").unwrap(), format!("SFATAL\0C{code}\0Mno\0\0"));
    let url = format!("postgres://bot:{PASSWORD}@{}/dice?sslmode=disable", listener.local_addr().unwrap());
    let error = [b"E", &(fields.len() as u32 + 4).to_be_bytes()[..], fields.as_bytes()].concat();
    std::thread::spawn(move || {
        for mut client in listener.incoming().flatten() {
            client.read(&mut [0; 1_024]).and_then(|_| client.write_all(&error)).ok();
        }
    });
    url
}

/// The throwaway server trusts everyone and has room on its disk, so it cannot give these.
#[tokio::test]
async fn a_refused_login_is_named_by_its_code() {
    for (code, words, error) in [
        ("28P01", "refused the password", StoreError::Broken),
        ("28000", "pg_hba.conf", StoreError::Broken),
        ("53100", "is full", StoreError::Broken),
        ("57P03", "starting", StoreError::Unavailable),
    ] {
        assert_fault(&server_that_refuses(code), words, error).await;
    }
}

#[test]
fn what_postgres_refuses_is_named_by_its_cause() {
    on_postgres(async |database| {
        database.open().await.close().await;
        let (role, schema) = (format!("role_{}", Key::new()), database.url.rsplit('=').next().unwrap());
        let with = |change: &dyn Fn(&mut Url)| {
            let mut url = Url::parse(&database.url).unwrap();
            change(&mut url);
            url.to_string()
        };
        let as_role = with(&|url| url.set_username(&role).and(url.set_password(Some(PASSWORD))).unwrap());
        let broken = async |url: &str, words| assert_fault(url, words, StoreError::Broken).await;
        broken(&with(&|url| url.set_path("no_such")), "The database in DATABASE_URL does not exist").await;
        broken(&format!("{}&sslmode=verify-full", database.url), "TLS").await;
        broken(&format!("{}&options[default_transaction_read_only]=on", database.url), "read-only").await;
        broken(&as_role, "does not exist in PostgreSQL").await;

        database.execute(&format!("CREATE ROLE {role} LOGIN PASSWORD '{PASSWORD}'")).await;
        broken(&as_role, "no schema").await;
        let grant = |rights| format!("GRANT {rights} ON ALL TABLES IN SCHEMA {schema} TO {role}");
        database.execute(&format!("GRANT USAGE ON SCHEMA {schema} TO {role}; {}", grant("SELECT"))).await;
        broken(&as_role, "denied permission").await;
        database.execute(&grant("INSERT, UPDATE, DELETE")).await;
        check_store(&as_role).await.unwrap();

        database.execute(&format!("ALTER ROLE {role} CONNECTION LIMIT 0")).await;
        assert_fault(&as_role, "too many connections", StoreError::Unavailable).await;
        database.execute(&format!("DROP OWNED BY {role}; DROP ROLE {role}")).await;
    });
}

#[test]
fn a_check_leaves_the_store_as_it_was() {
    on_each_store(async |database| {
        let report = check_store(&database.url).await.unwrap().to_string();
        match database.url.strip_prefix("sqlite://").map(Path::new) {
            Some(file) => {
                assert_eq!(std::fs::read_dir(file.parent().unwrap()).unwrap().count(), 0, "{report}")
            }
            None => assert_eq!(database.count("pg_tables WHERE schemaname = current_schema()").await, 0),
        }
        save(&database.open().await, Address::person(ANN), ANN, "kept").await.unwrap();
        let report = check_store(&database.url).await.unwrap().to_string();
        let backend = if database.url.starts_with("sqlite") { "SQLite" } else { "PostgreSQL" };
        assert!(report.contains(backend) && report.contains("a round trip takes"), "{report}");
        assert_eq!(macros(&database.open().await, ANN, HERE).await, ["kept"]);

        database.execute("UPDATE _sqlx_migrations SET version = 999 WHERE version = 2").await;
        assert_eq!(check_store(&database.url).await, Err(OpenError::Newer(999).into()));
    });
}
