use tokio::task::JoinSet;

use super::*;

#[test]
fn a_stalled_store_refuses_changes_and_catches_up_on_history() {
    on_each_store(async |database| {
        let (store, address) = (database.open().await, Address::channel(HERE));
        save(&store, address, ANN, "old").await.unwrap();
        let stall = database.stall().await;

        let entry = roll(ANN, Secrecy::Public, "1d6");
        store.record(&entry);
        let attempt = |store: Store| async move { save(&store, address, ANN, "new").await };
        let attempts: JoinSet<_> = (0..50).map(|_| attempt(store.clone())).collect();
        assert!(attempts.join_all().await.iter().all(|outcome| *outcome == Err(StoreError::Unavailable)));
        assert!(!store.is_up());
        assert_eq!(store.profiles(ANN, HERE, None).await.freshness, Freshness::Current);
        assert!(store.entry(HERE, entry.key).await.unwrap().is_some());

        stall.close().await.unwrap();
        store.flush().await.unwrap();
        assert!(store.is_up());
        assert_eq!(database.count("log").await, 1);
        assert_eq!(macros(&store, ANN, HERE).await, ["old"]);
    });
}

#[test]
fn when_reads_fail_what_is_known_is_used_and_marked() {
    on_each_store(async |database| {
        let store = database.open().await;
        save(&store, Address::channel(HERE), ANN, "known").await.unwrap();
        store.profiles(ANN, HERE, None).await;

        database.execute("ALTER TABLE documents RENAME TO away").await;
        assert_eq!(store.profiles(ANN, HERE, None).await.freshness, Freshness::LastKnown);
        assert_eq!(store.profiles(BOB, HERE, None).await.freshness, Freshness::Partial);
        assert_eq!(macros(&store, BOB, HERE).await, ["known"]);

        database.execute("ALTER TABLE away RENAME TO documents").await;
        assert_eq!(store.profiles(BOB, HERE, None).await.freshness, Freshness::Current);
    });
}

#[test]
fn a_database_from_a_newer_version_is_refused() {
    on_each_store(async |database| {
        database.open().await.close().await;
        let copy = "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time) \
                    SELECT 999, description, success, checksum, 0 FROM _sqlx_migrations WHERE version = 1";
        database.execute(copy).await;
        assert_eq!(Store::open(&database.url).await.err(), Some(OpenError::Newer(999)));
    });
}

#[tokio::test]
async fn a_bad_url_is_refused_without_being_repeated() {
    for url in [
        "mysql://a:hunter2@127.0.0.1/b",
        "hunter2.db",
        "postgres://a:hunter2@[",
        "sqlite://",
        "sqlite:a?hunter2=1",
    ] {
        let message = Store::open(url).await.err().unwrap().to_string();
        assert!(message.starts_with("DATABASE_URL") && !message.contains("hunter2"), "{message}");
    }
}

#[tokio::test]
async fn a_full_queue_loses_its_oldest_and_no_more() {
    let folder = tempfile::tempdir().unwrap();
    let store =
        Store::open(&format!("sqlite://{}", folder.path().join("no/such.db").display())).await.unwrap();
    let long = "1".repeat(10_000);
    let entries: Vec<LogEntry> =
        (0..limits::QUEUE_BYTES / 20_000).map(|_| roll(ANN, Secrecy::Public, &long)).collect();
    entries.iter().for_each(|entry| store.record(entry));
    assert!((entries.len() / 4..entries.len()).contains(&store.queued()));
    assert_eq!(store.entry(HERE, entries[0].key).await.err(), Some(StoreError::Broken));
    assert!(store.entry(HERE, entries[entries.len() - 1].key).await.unwrap().is_some());
}
