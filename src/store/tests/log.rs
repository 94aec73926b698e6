use super::*;
use Secrecy::{Blind, Gm, Public, Secret};

#[test]
fn an_entry_is_found_at_once_and_after_its_batch_but_only_in_its_channel() {
    on_each_store(async |database| {
        let (store, entry) = (database.open().await, roll(ANN, Public, "1d6 # '); \0 🎲"));
        assert_eq!(Key::parse(&entry.key.to_string()), Some(entry.key));
        store.record(&entry);
        assert_eq!(store.entry(HERE, entry.key).await.unwrap().unwrap().button_state, entry.button_state);
        store.close().await;

        let store = database.open().await;
        assert_eq!(store.entry(HERE, entry.key).await.unwrap().unwrap().button_state, entry.button_state);
        assert!(store.entry(ELSEWHERE, entry.key).await.unwrap().is_none());
    });
}

#[test]
fn no_query_gives_anothers_secret_or_any_blind_roll() {
    on_each_store(async |database| {
        let store = database.open().await;
        for (secrecy, line) in [(Public, "public"), (Secret, "secret"), (Gm, "gm"), (Blind, "blind")] {
            store.record(&roll(ANN, secrecy, line));
        }
        // From the queue, and then from the store.
        for _ in 0..2 {
            for scope in
                [HistoryScope::Channel(HERE), HistoryScope::Person(ANN), HistoryScope::PersonIn(ANN, HERE)]
            {
                assert_eq!(lines(&store, scope, Some(ANN)).await, ["gm", "secret", "public"]);
                assert_eq!(lines(&store, scope, Some(BOB)).await, ["public"]);
                assert_eq!(lines(&store, scope, None).await, ["public"]);
            }
            assert_eq!(store.recent(HERE, BOB).await.unwrap().len(), 1);
            assert_eq!(store.recent(HERE, ANN).await.unwrap().len(), 3);
            assert_eq!(store.export(ANN).await.unwrap().history.len(), 3);
            assert!(lines(&store, HistoryScope::Channel(ELSEWHERE), Some(ANN)).await.is_empty());
            store.flush().await.unwrap();
        }
    });
}

#[test]
fn recent_lines_put_your_own_first_and_come_once() {
    on_each_store(async |database| {
        let store = database.open().await;
        for (person, line) in [(ANN, "a"), (ANN, "b"), (BOB, "c"), (ANN, "a")] {
            store.record(&roll(person, Public, line));
        }
        for (asker, expected) in [(ANN, ["a", "b", "c"]), (BOB, ["c", "a", "b"])] {
            let recent = store.recent(HERE, asker).await.unwrap();
            assert_eq!(recent.iter().map(|line| &line.text).collect::<Vec<_>>(), expected);
        }
    });
}

#[test]
fn a_button_expires_long_before_its_roll_does() {
    on_each_store(async |database| {
        let (store, hour) = (database.open().await, Duration::from_secs(3_600));
        let young = aged(roll(ANN, Public, "young"), limits::LIFETIME - hour);
        let old = aged(roll(ANN, Public, "old"), limits::LIFETIME + hour);
        let odds = LogEntry { roll: None, ..aged(roll(ANN, Public, "odds"), limits::LIFETIME + hour) };
        for entry in [&young, &old, &odds, &aged(roll(ANN, Public, "gone"), limits::HISTORY_LIFETIME + hour)]
        {
            store.commit(entry).await.unwrap();
        }
        for _ in 0..2 {
            assert!(store.entry(HERE, young.key).await.unwrap().is_some());
            assert!(store.entry(HERE, old.key).await.unwrap().is_none());
            assert_eq!(lines(&store, HistoryScope::Channel(HERE), None).await, ["young", "old"]);
            store.sweep(SystemTime::now()).await.unwrap();
        }
        assert_eq!((database.count("log").await, database.count("log WHERE card IS NOT NULL").await), (2, 1));
    });
}

#[test]
fn a_full_channel_drops_its_oldest() {
    on_each_store(async |database| {
        let store = database.open().await;
        store.record(&LogEntry { place: ELSEWHERE, ..roll(ANN, Public, "elsewhere") });
        let last = limits::ENTRIES_IN_A_CHANNEL + 4;
        for number in 0..=last {
            let mut entry = roll(ANN, Public, &number.to_string());
            // Only the last is picked to trim its channel.
            entry.key.salt = i64::from(number != last);
            store.record(&entry);
        }
        store.flush().await.unwrap();
        let kept: Vec<String> = (5..=last).rev().map(|number| number.to_string()).collect();
        assert!(lines(&store, HistoryScope::Channel(HERE), None).await == kept);
        assert_eq!(lines(&store, HistoryScope::Channel(ELSEWHERE), None).await, ["elsewhere"]);
    });
}

#[test]
fn a_roll_is_revealed_once_and_counts_the_secret_rolls_near_it() {
    on_each_store(async |database| {
        let (store, minute) = (database.open().await, Duration::from_secs(60));
        store.record(&aged(roll(ANN, Secret, "long ago"), 11 * minute));
        for (person, secrecy) in [(ANN, Secret), (BOB, Secret), (ANN, Blind), (ANN, Secret), (ANN, Public)] {
            store.record(&roll(person, secrecy, "before"));
        }
        let picked = roll(ANN, Secret, "picked");
        store.commit(&picked).await.unwrap();
        store.record(&roll(ANN, Secret, "after"));
        assert_eq!(
            store.secret_rolls_around(&picked, 10 * minute).await,
            Ok(NearbyRolls { before: 2, after: 1 })
        );
        assert_eq!(store.reveal(picked.key).await, Ok(true));
        assert_eq!(database.open().await.reveal(picked.key).await, Ok(false));
    });
}

#[test]
fn a_reroll_stores_its_mark_and_its_entry_together_and_once() {
    on_each_store(async |database| {
        let store = database.open().await;
        let [first, second, third] = ["first", "second", "third"].map(|line| roll(ANN, Secret, line));
        store.record(&first);
        let replacing = |entry: &LogEntry| Changes::commit_entry(entry.clone()).and_mark_rerolled(first.key);
        assert_eq!(store.apply(replacing(&second)).await, Ok(()));
        assert_eq!(store.apply(replacing(&third)).await, Err(StoreError::Conflict));
        let other = database.open().await;
        assert!(other.entry(second.place, second.key).await.unwrap().is_some());
        assert!(other.entry(third.place, third.key).await.unwrap().is_none());

        assert_eq!(store.apply(Changes::reveal(first.key)).await, Err(StoreError::Rerolled));
        assert_eq!(store.apply(Changes::reveal(second.key)).await, Ok(()));
        assert_eq!(store.apply(Changes::reveal(second.key)).await, Err(StoreError::Conflict));
    });
}
