use std::time::Instant;

use serde::{Deserialize, Serialize};
use tokio::task::JoinSet;

use super::*;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Counter(u32);

impl crate::store::documents::kinds::Registered for Counter {}

impl Document for Counter {
    const KIND: &'static str = "counter";
    const FORMAT: u32 = 1;
    const LIFETIME: Option<Duration> = Some(limits::days(1));

    fn people(&self) -> Vec<UserId> {
        vec![ANN]
    }

    fn export(&self, _: Address, _: &mut Export) {}

    fn forget(self, _: UserId) -> Option<Self> {
        None
    }
}

async fn add_one(store: Store, address: Address) -> Result<(), StoreError> {
    let mut draft = store.draft::<Counter>(address).await?;
    draft.document.get_or_insert(Counter(0)).0 += 1;
    store.save(draft).await
}

async fn count(store: &Store, address: Address) -> Option<u32> {
    store.read::<Counter>(address).await.unwrap().map(|counter| counter.0)
}

#[test]
fn fifty_changes_at_once_all_count() {
    on_each_store(async |database| {
        let (store, address) = (database.open().await, Address::channel(HERE));
        let changes: JoinSet<_> = (0..50).map(|_| add_one(store.clone(), address)).collect();
        assert!(changes.join_all().await.iter().all(Result::is_ok));
        assert_eq!(count(&database.open().await, address).await, Some(50));
    });
}

#[test]
fn a_dropped_draft_changes_nothing_and_an_emptied_one_deletes() {
    on_each_store(async |database| {
        let (store, address) = (database.open().await, Address::keyed(HERE, Key::new()));
        add_one(store.clone(), address).await.unwrap();
        store.draft(address).await.unwrap().document = Some(Counter(9));
        assert_eq!(count(&store, address).await, Some(1));

        let mut draft = store.draft::<Counter>(address).await.unwrap();
        draft.document = None;
        store.save(draft).await.unwrap();
        assert_eq!(count(&store, address).await, None);
        assert_eq!(database.count("document_people").await, 0);
    });
}

#[test]
fn a_write_over_another_processs_is_refused() {
    on_each_store(async |database| {
        let (first, second, address) = (database.open().await, database.open().await, Address::channel(HERE));
        // Once where the document is new, and once where it is not.
        for round in 1..=2 {
            let mut late = first.draft(address).await.unwrap();
            add_one(second.clone(), address).await.unwrap();
            late.document = Some(Counter(99));
            assert_eq!(first.save(late).await, Err(StoreError::Conflict));
            assert_eq!(count(&first, address).await, Some(round));
        }
    });
}

#[test]
fn a_persons_macro_crosses_processes_at_once() {
    on_each_store(async |database| {
        let (first, second) = (database.open().await, database.open().await);
        assert!(macros(&second, ANN, ELSEWHERE).await.is_empty());
        save(&first, Address::person(ANN), ANN, "a").await.unwrap();
        assert_eq!(macros(&second, ANN, ELSEWHERE).await, ["a"]);
        save(&second, Address::person(ANN), ANN, "b").await.unwrap();
        assert_eq!(macros(&first, ANN, HERE).await, ["a", "b"]);
    });
}

#[test]
fn a_thread_looks_to_its_channel_and_then_its_server() {
    on_each_store(async |database| {
        let (store, thread) = (database.open().await, Place { channel: ChannelId(7), ..HERE });
        for address in
            [Address::server(SERVER), Address::channel(HERE), Address::channel(thread), Address::person(ANN)]
        {
            save(&store, address, ANN, "a").await.unwrap();
        }
        let profiles = database.open().await.profiles(ANN, thread, Some(HERE.channel)).await;
        let scopes: Vec<Scope> = profiles.iter().map(|(scope, _)| scope).collect();
        assert_eq!(scopes, [Scope::Me, Scope::Channel, Scope::Parent, Scope::Server]);
        assert!(macros(&store, BOB, ELSEWHERE).await.is_empty());
    });
}

#[test]
fn an_expired_document_is_gone_before_it_is_swept() {
    on_each_store(async |database| {
        let (store, address) = (database.open().await, Address::channel(HERE));
        add_one(store.clone(), address).await.unwrap();
        database.execute("UPDATE documents SET expires = 1").await;
        assert_eq!(count(&store, address).await, None);
        add_one(store.clone(), address).await.unwrap();
        assert_eq!(count(&store, address).await, Some(1));

        save(&store, address, BOB, "kept").await.unwrap();
        store.sweep(SystemTime::now() + limits::days(1_000)).await.unwrap();
        assert_eq!((database.count("documents").await, database.count("document_people").await), (1, 1));
        assert_eq!(macros(&store, BOB, HERE).await, ["kept"]);
    });
}

#[test]
fn a_channel_keeps_only_so_many_of_a_kind() {
    on_each_store(async |database| {
        let store = database.open().await;
        let addresses: Vec<Address> =
            (0..=limits::DOCUMENTS_IN_A_CHANNEL).map(|_| Address::keyed(HERE, Key::new())).collect();
        for address in &addresses {
            add_one(store.clone(), *address).await.unwrap();
        }
        assert_eq!((count(&store, addresses[0]).await, count(&store, addresses[1]).await), (None, Some(1)));
    });
}

#[test]
fn a_document_from_a_newer_version_is_left_alone() {
    on_each_store(async |database| {
        let address = Address::channel(HERE);
        add_one(database.open().await, address).await.unwrap();
        database.execute("UPDATE documents SET format = 2").await;
        assert_eq!(add_one(database.open().await, address).await, Err(StoreError::Unreadable));
        assert_eq!(database.count("documents WHERE body = '1'").await, 1);
    });
}

#[test]
fn memory_is_bounded_and_emptied_when_idle_but_a_lock_in_use_stays() {
    on_each_store(async |database| {
        let (store, address) = (database.open().await, Address::channel(HERE));
        add_one(store.clone(), address).await.unwrap();
        let draft = store.draft::<Counter>(address).await.unwrap();
        for id in 1..100_000 {
            store.cache.slot(Profile::KIND, Address::person(UserId(id)));
        }
        assert!((limits::MEMORY_BYTES / 2..limits::MEMORY_BYTES + (2 << 20)).contains(&store.cache.bytes()));

        store.cache.evict(Instant::now() + limits::IDLE_TIME);
        assert!(store.cache.slot(Counter::KIND, address).lock.try_lock().is_err());
        drop(draft);
        store.cache.evict(Instant::now() + limits::IDLE_TIME);
        assert_eq!(store.cache.bytes(), 0);
        assert_eq!(count(&store, address).await, Some(1));
    });
}
