//! PostgreSQL behind a relay that delays it and counts round trips.

use tokio::task::JoinSet;

use super::relay::Relay;
use super::*;

const FAR: Duration = Duration::from_millis(120);
const NEAR: Duration = Duration::from_millis(5);

/// The store is empty, so opening it also migrates it through the relay.
fn at_a_distance(round_trip: Duration, test: impl AsyncFn(Store, &Relay, &TestDatabase)) {
    on_postgres(async |database| {
        let relay = Relay::start(&database.url, round_trip).unwrap();
        let store = Store::open(&relay.url).await.unwrap();
        // On a busy machine the migration can outlast the opening.
        let ready = async {
            while !store.is_up() {
                tokio::time::sleep(FAR).await;
            }
        };
        tokio::time::timeout(Duration::from_secs(60), ready).await.unwrap();
        test(store, &relay, &database).await;
    });
}

async fn trips<T>(relay: &Relay, work: impl Future<Output = T>) -> usize {
    let before = relay.round_trips();
    work.await;
    relay.round_trips() - before
}

/// It never trims its channel, which would take more statements.
fn secret_roll() -> LogEntry {
    LogEntry { key: Key { salt: 1, ..Key::new() }, ..roll(ANN, Secrecy::Secret, "1d20") }
}

async fn join(store: Store, person: UserId) -> Result<(), StoreError> {
    let mut draft = store.draft::<TurnOrder>(Address::channel(HERE)).await?;
    let joined = Joined { person, name: "Someone".into(), dice: "1d20".into() };
    draft.document.get_or_insert_default().remember(joined);
    store.save(draft).await
}

#[test]
fn once_prepared_each_read_and_each_confirmed_write_is_one_round_trip() {
    at_a_distance(Duration::ZERO, async |store, relay, _| {
        let (address, mut counted) = (Address::channel(HERE), Vec::new());
        for round in 0..2 {
            let (entry, name) = (secret_roll(), format!("macro_{round}"));
            let servers: Vec<ServerId> = (1..500).map(ServerId).collect();
            counted = vec![
                trips(relay, async { save(&store, address, ANN, &name).await.unwrap() }).await,
                trips(relay, async { store.commit(&entry).await.unwrap() }).await,
                trips(relay, async { store.reveal(entry.key).await.unwrap() }).await,
                trips(relay, async { store.entry(HERE, entry.key).await.unwrap() }).await,
                trips(relay, async { store.add_servers(1, &servers).await.unwrap() }).await,
            ];
        }
        // A change reads its document first.
        assert_eq!(counted, [2, 1, 1, 1, 1]);
        assert_eq!(store.servers_of(1).await.unwrap().len(), 499);
    });
}

#[test]
fn rolls_that_come_together_share_their_round_trips_and_keep_their_history() {
    const ROLLS: u64 = 2_000;
    at_a_distance(NEAR, async |store, relay, database| {
        let place = |number| Place { channel: ChannelId(number), ..HERE };
        save(&database.open().await, Address::channel(place(7)), ANN, "seventh").await.unwrap();
        let one = |number| {
            let store = store.clone();
            async move {
                let profiles = store.profiles(UserId(number), place(number), None).await;
                assert_eq!(profiles.freshness, Freshness::Current);
                assert_eq!(profiles.iter().count(), usize::from(number == 7));
                store.record(&LogEntry {
                    place: place(number),
                    ..roll(UserId(number), Secrecy::Public, "1d6")
                });
            }
        };
        let all = async {
            (1..=ROLLS).map(one).collect::<JoinSet<_>>().join_all().await;
            store.flush().await.unwrap();
        };
        assert!(trips(relay, all).await < ROLLS as usize / 10);
        assert_eq!(database.count("log").await, ROLLS as usize);
    });
}

#[test]
fn a_read_never_shares_an_answer_that_was_asked_for_before_it() {
    at_a_distance(FAR, async |store, _, database| {
        let (other, busy) = (database.open().await, store.clone());
        let readers = (0..3).map(|_| {
            let busy = busy.clone();
            async move {
                loop {
                    busy.profiles(ANN, HERE, None).await;
                }
            }
        });
        let _readers: JoinSet<()> = readers.collect();
        for count in 1..=5 {
            save(&other, Address::person(ANN), ANN, &format!("macro_{count}")).await.unwrap();
            assert_eq!(macros(&store, ANN, HERE).await.len(), count);
        }
    });
}

#[test]
fn twenty_people_change_one_turn_order_for_about_a_round_trip_each() {
    at_a_distance(FAR, async |store, relay, database| {
        let all = async {
            let joins: JoinSet<_> = (1..=20).map(|person| join(store.clone(), UserId(person))).collect();
            assert_eq!(joins.join_all().await, [Ok(()); 20]);
        };
        // The rest are for a new connection, preparing two statements, and the first read.
        assert!(trips(relay, all).await <= 20 + 10);
        assert_eq!(database.count("document_people").await, 20);
    });
}

#[test]
fn the_largest_import_and_forgetting_it_all_work_from_a_cold_start() {
    at_a_distance(FAR, async |store, relay, database| {
        let entry = |_| {
            let LogEntry { key, secrecy, typed, roll, .. } = roll(ANN, Secrecy::Public, "2d6+3 # é🎲\"\\");
            ExportedEntry { key, server: HERE.server, channel: HERE.channel, secrecy, typed, roll }
        };
        let mut own = store.draft::<Profile>(Address::person(ANN)).await.unwrap();
        own.edit(|profile| profile.put(OwnedMacro { author: ANN, saved: saved("own") }));
        let history = (0..limits::ENTRIES_IN_AN_EXPORT).map(entry).collect();
        store.import(ANN, vec![own], history).await.unwrap();
        assert_eq!(database.count("log").await, limits::ENTRIES_IN_AN_EXPORT);

        let nearby = database.open().await;
        for (channel, author) in (1..=100).flat_map(|channel| [(channel, ANN), (channel, BOB)]) {
            let address = Address::channel(Place { channel: ChannelId(channel), ..HERE });
            save(&nearby, address, author, &format!("by_{}", author.0)).await.unwrap();
        }
        assert!(trips(relay, async { store.forget(ANN).await.unwrap() }).await < 40);
        assert_eq!((database.count("log").await, database.count("document_people").await), (0, 100));
    });
}

#[test]
fn a_restart_of_the_server_costs_nobody_an_answer() {
    at_a_distance(FAR, async |store, relay, database| {
        save(&store, Address::person(ANN), ANN, "before").await.unwrap();
        relay.cut();
        assert_eq!(store.profiles(ANN, HERE, None).await.freshness, Freshness::Current);
        store.commit(&secret_roll()).await.unwrap();
        relay.cut();
        store.commit(&secret_roll()).await.unwrap();
        assert_eq!(database.count("log").await, 2);
    });
}

#[test]
fn a_write_whose_answer_is_lost_is_made_once_and_never_said_to_have_failed() {
    at_a_distance(Duration::ZERO, async |store, relay, database| {
        save(&store, Address::person(ANN), ANN, "first").await.unwrap();
        let mut draft = store.draft::<Profile>(Address::person(ANN)).await.unwrap();
        draft.edit(|profile| profile.put(OwnedMacro { author: ANN, saved: saved("second") }));
        relay.lose_an_answer();
        assert_eq!(store.save(draft).await, Err(StoreError::Uncertain));
        assert_eq!(macros(&store, ANN, HERE).await, ["first", "second"]);
        assert_eq!(database.count("documents").await, 1);
    });
}
