use super::*;

async fn fill(tables: &Tables) {
    for (address, author, name) in [
        (Address::person(ANN), ANN, "anns_own"),
        (Address::person(BOB), BOB, "bobs_own"),
        (Address::channel(HERE), ANN, "anns_here"),
        (Address::channel(HERE), BOB, "bobs_here"),
        (Address::server(SERVER), ANN, "anns_server"),
        (Address::channel(ELSEWHERE), ANN, "anns_elsewhere"),
    ] {
        save(tables, address, author, name).await.unwrap();
    }
    tables.commit(&roll(ANN, Secrecy::Blind, "anns_blind")).await.unwrap();
    tables.commit(&roll(BOB, Secrecy::Public, "bobs")).await.unwrap();
    tables.record(&roll(ANN, Secrecy::Public, "anns_queued"));
    tables.record(&Entry { place: ELSEWHERE, ..roll(ANN, Secrecy::Public, "anns_far") });
}

#[test]
fn forgetting_takes_one_person_out_of_every_process_and_leaves_the_rest() {
    on_each_store(async |store| {
        let (tables, other) = (store.open().await, store.open().await);
        fill(&tables).await;
        let mut draft = tables.draft::<Profile>(Address::channel(HERE)).await.unwrap();
        draft.edit(|profile| profile.settings.gm = Some(Gm { id: ANN, name: "anns_name".into() }));
        draft.commit().await.unwrap();
        assert_eq!(macros(&other, ANN, HERE).await.len(), 4);

        tables.forget(ANN).await.unwrap();
        tables.flush().await.unwrap();
        for process in [&tables, &other] {
            assert_eq!(macros(process, ANN, HERE).await, ["bobs_here"]);
            assert!(process.profiles(BOB, HERE, None).await.gm().is_none());
        }
        assert_eq!((store.count("documents").await, store.count("log").await), (2, 1));
        assert_eq!(lines(&tables, Among::Channel(HERE), None).await, ["bobs"]);

        if let Some(path) = store.url.strip_prefix("sqlite://") {
            let files =
                [std::fs::read(path).unwrap(), std::fs::read(format!("{path}-wal")).unwrap()].concat();
            let files = String::from_utf8_lossy(&files);
            assert!(files.contains("bobs_own") && !files.contains("anns_"));
        }
    });
}

#[test]
fn a_removed_server_takes_its_channels_and_leaves_peoples_own() {
    on_each_store(async |store| {
        let tables = store.open().await;
        fill(&tables).await;
        tables.remove_server(SERVER).await;
        tables.flush().await.unwrap();
        assert_eq!(macros(&tables, ANN, HERE).await, ["anns_own"]);
        assert_eq!(macros(&tables, BOB, ELSEWHERE).await, ["bobs_own", "anns_elsewhere"]);
        assert_eq!(lines(&tables, Among::Person(ANN), Some(ANN)).await, ["anns_far"]);
        assert_eq!(store.count("log").await, 1);
    });
}

#[test]
fn imported_history_reaches_only_its_owner_and_replaces_no_entry() {
    on_each_store(async |store| {
        let (tables, bobs) = (store.open().await, roll(BOB, Secrecy::Public, "bobs"));
        tables.record(&bobs);
        tables.record(&roll(ANN, Secrecy::Public, "real"));
        let real = tables.export(ANN).await.unwrap().history.remove(0);
        let copies = [real.key, bobs.key, Key::new()].map(|key| ExportedEntry { key, ..real.clone() });
        tables.import(ANN, Vec::new(), copies.to_vec()).await.unwrap();
        assert_eq!(lines(&tables, Among::Channel(HERE), Some(BOB)).await, ["real", "bobs"]);
        assert_eq!(lines(&tables, Among::Channel(HERE), Some(ANN)).await, ["real", "real", "bobs"]);
    });
}

#[test]
fn the_largest_import_goes_in_whole_or_not_at_all_and_is_the_most_that_is_kept() {
    on_each_store(async |store| {
        let tables = store.open().await;
        tables.record(&roll(ANN, Secrecy::Public, "real"));
        let real = tables.export(ANN).await.unwrap().history.remove(0);
        let copies = |count| (0..count).map(|_| ExportedEntry { key: Key::new(), ..real.clone() }).collect();

        let mut overtaken = tables.draft::<Profile>(Address::person(ANN)).await.unwrap();
        overtaken.edit(|profile| profile.settings.ties = Some("tie".into()));
        save(&store.open().await, Address::person(ANN), ANN, "first").await.unwrap();
        assert_eq!(tables.import(ANN, vec![overtaken], copies(3)).await, Err(StoreError::Conflict));
        assert_eq!(store.count("log").await, 1);

        for count in [limits::ENTRIES_IN_AN_EXPORT, 3] {
            tables.import(ANN, Vec::new(), copies(count)).await.unwrap();
        }
        assert_eq!(store.count("log").await, limits::ENTRIES_IN_AN_EXPORT + 1);
        let file = tables.export(ANN).await.unwrap().file(100_000).unwrap();
        assert!(file.bytes.len() < 100_100 && file.entries > 100);
        assert_eq!(serde_json::from_slice::<Export>(&file.bytes).unwrap().history.len(), file.entries);
    });
}

#[test]
fn forgetting_takes_a_personal_gm_out_of_other_peoples_rolls_however_far_apart() {
    on_each_store(async |store| {
        let (tables, carol) = (store.open().await, UserId(3));
        let for_gm = |secrecy, id: UserId| {
            let mut entry = roll(BOB, secrecy, "ambush");
            entry.card.as_mut().unwrap().gm = Some(Gm { id, name: format!("name_{}", id.0) });
            entry
        };
        let (shared, blind, anothers) =
            (for_gm(Secrecy::Gm, ANN), for_gm(Secrecy::Blind, ANN), for_gm(Secrecy::Gm, carol));
        for entry in [&shared, &blind, &anothers] {
            tables.commit(entry).await.unwrap();
        }
        let between = format!(
            "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {}) \
             INSERT INTO log (at, salt, server, channel, person, secrecy, imported, format, typed, card) \
             SELECT {} + i / 100, i, 9, 9, 9, 'public', 0, 1, '[]', '{{}}' FROM n",
            crate::store::log::personal_gm::ROWS_IN_A_STRETCH + 500,
            Key::new().at,
        );
        store.execute(&between).await;
        (0..250).for_each(|_| tables.record(&for_gm(Secrecy::Gm, ANN)));

        tables.forget(ANN).await.unwrap();
        tables.flush().await.unwrap();
        assert_eq!(store.count(&format!("log WHERE card LIKE '%{}%'", ANN.0)).await, 0);
        assert_eq!(lines(&tables, Among::Person(BOB), Some(BOB)).await.len(), 252);
        let card = async |entry: &Entry| tables.entry(HERE, entry.key).await.unwrap().unwrap().card;
        assert_eq!(card(&shared).await.unwrap().gm.unwrap().id, BOB);
        assert_eq!((card(&blind).await, card(&anothers).await), (None, anothers.card));
    });
}
