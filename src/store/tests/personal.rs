use super::*;

async fn fill(store: &Store) {
    for (address, author, name) in [
        (Address::person(ANN), ANN, "anns_own"),
        (Address::person(BOB), BOB, "bobs_own"),
        (Address::channel(HERE), ANN, "anns_here"),
        (Address::channel(HERE), BOB, "bobs_here"),
        (Address::server(SERVER), ANN, "anns_server"),
        (Address::channel(ELSEWHERE), ANN, "anns_elsewhere"),
    ] {
        save(store, address, author, name).await.unwrap();
    }
    store.commit(&roll(ANN, Secrecy::Blind, "anns_blind")).await.unwrap();
    store.commit(&roll(BOB, Secrecy::Public, "bobs")).await.unwrap();
    store.record(&roll(ANN, Secrecy::Public, "anns_queued"));
    store.record(&LogEntry { place: ELSEWHERE, ..roll(ANN, Secrecy::Public, "anns_far") });
}

#[test]
fn forgetting_takes_one_person_out_of_every_process_and_leaves_the_rest() {
    on_each_store(async |database| {
        let (store, other) = (database.open().await, database.open().await);
        fill(&store).await;
        let mut draft = store.draft::<Profile>(Address::channel(HERE)).await.unwrap();
        draft.edit(|profile| profile.settings.gm = Some(Gm { id: ANN, name: "anns_name".into() }));
        store.save(draft).await.unwrap();
        assert_eq!(macros(&other, ANN, HERE).await.len(), 4);

        store.forget(ANN).await.unwrap();
        store.flush().await.unwrap();
        for process in [&store, &other] {
            assert_eq!(macros(process, ANN, HERE).await, ["bobs_here"]);
            assert!(process.profiles(BOB, HERE, None).await.gm().is_none());
        }
        assert_eq!((database.count("documents").await, database.count("log").await), (2, 1));
        assert_eq!(lines(&store, HistoryScope::Channel(HERE), None).await, ["bobs"]);

        if let Some(path) = database.url.strip_prefix("sqlite://") {
            let files =
                [std::fs::read(path).unwrap(), std::fs::read(format!("{path}-wal")).unwrap()].concat();
            let files = String::from_utf8_lossy(&files);
            assert!(files.contains("bobs_own") && !files.contains("anns_"));
        }
    });
}

#[test]
fn a_removed_server_takes_its_channels_and_leaves_peoples_own() {
    on_each_store(async |database| {
        let store = database.open().await;
        fill(&store).await;
        store.remove_server(SERVER).await;
        store.flush().await.unwrap();
        assert_eq!(macros(&store, ANN, HERE).await, ["anns_own"]);
        assert_eq!(macros(&store, BOB, ELSEWHERE).await, ["bobs_own", "anns_elsewhere"]);
        assert_eq!(lines(&store, HistoryScope::Person(ANN), Some(ANN)).await, ["anns_far"]);
        assert_eq!(database.count("log").await, 1);
    });
}

#[test]
fn imported_history_reaches_only_its_owner_and_replaces_no_entry() {
    on_each_store(async |database| {
        let (store, bobs) = (database.open().await, roll(BOB, Secrecy::Public, "bobs"));
        store.record(&bobs);
        store.record(&roll(ANN, Secrecy::Public, "real"));
        let real = store.export(ANN).await.unwrap().history.remove(0);
        let copies = [real.key, bobs.key, Key::new()].map(|key| ExportedEntry { key, ..real.clone() });
        store.import(ANN, Vec::new(), copies.to_vec()).await.unwrap();
        assert_eq!(lines(&store, HistoryScope::Channel(HERE), Some(BOB)).await, ["real", "bobs"]);
        assert_eq!(lines(&store, HistoryScope::Channel(HERE), Some(ANN)).await, ["real", "real", "bobs"]);
    });
}

#[test]
fn the_largest_import_goes_in_whole_or_not_at_all_and_is_the_most_that_is_kept() {
    on_each_store(async |database| {
        let store = database.open().await;
        store.record(&roll(ANN, Secrecy::Public, "real"));
        let real = store.export(ANN).await.unwrap().history.remove(0);
        let copies = |count| (0..count).map(|_| ExportedEntry { key: Key::new(), ..real.clone() }).collect();

        let mut overtaken = store.draft::<Profile>(Address::person(ANN)).await.unwrap();
        overtaken.edit(|profile| profile.settings.ties = Some("tie".into()));
        save(&database.open().await, Address::person(ANN), ANN, "first").await.unwrap();
        assert_eq!(store.import(ANN, vec![overtaken], copies(3)).await, Err(StoreError::Conflict));
        assert_eq!(database.count("log").await, 1);

        for count in [limits::ENTRIES_IN_AN_EXPORT, 3] {
            store.import(ANN, Vec::new(), copies(count)).await.unwrap();
        }
        assert_eq!(database.count("log").await, limits::ENTRIES_IN_AN_EXPORT + 1);
        let file = store.export(ANN).await.unwrap().file(100_000).unwrap();
        assert!(file.bytes.len() < 100_100 && file.entries > 100);
        assert_eq!(serde_json::from_slice::<Export>(&file.bytes).unwrap().history.len(), file.entries);
    });
}

#[test]
fn forgetting_takes_a_personal_gm_out_of_other_peoples_rolls_however_far_apart() {
    on_each_store(async |database| {
        let (store, carol) = (database.open().await, UserId(3));
        let for_gm = |secrecy, id: UserId| {
            let mut entry = roll(BOB, secrecy, "ambush");
            entry.button_state.as_mut().unwrap().gm = Some(Gm { id, name: format!("name_{}", id.0) });
            entry
        };
        let (shared, blind, anothers) =
            (for_gm(Secrecy::Gm, ANN), for_gm(Secrecy::Blind, ANN), for_gm(Secrecy::Gm, carol));
        for entry in [&shared, &blind, &anothers] {
            store.commit(entry).await.unwrap();
        }
        let between = format!(
            "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {}) \
             INSERT INTO log (at, salt, server, channel, person, secrecy, imported, format, typed, card) \
             SELECT {} + i / 100, i, 9, 9, 9, 'public', 0, 1, '[]', '{{}}' FROM n",
            crate::store::log::personal_gm::ROWS_IN_A_RANGE + 500,
            Key::new().at,
        );
        database.execute(&between).await;
        (0..250).for_each(|_| store.record(&for_gm(Secrecy::Gm, ANN)));

        store.forget(ANN).await.unwrap();
        store.flush().await.unwrap();
        assert_eq!(database.count(&format!("log WHERE card LIKE '%{}%'", ANN.0)).await, 0);
        assert_eq!(lines(&store, HistoryScope::Person(BOB), Some(BOB)).await.len(), 252);
        let button_state =
            async |entry: &LogEntry| store.entry(HERE, entry.key).await.unwrap().unwrap().button_state;
        assert_eq!(button_state(&shared).await.unwrap().gm.unwrap().id, BOB);
        assert_eq!(
            (button_state(&blind).await, button_state(&anothers).await),
            (None, anothers.button_state)
        );
    });
}
