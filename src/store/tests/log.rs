use super::*;
use Secrecy::{Blind, Gm, Public, Secret};

#[test]
fn an_entry_is_found_at_once_and_after_its_batch_but_only_in_its_channel() {
    on_each_store(async |store| {
        let (tables, entry) = (store.open().await, roll(ANN, Public, "1d6 # '); \0 🎲"));
        assert_eq!(Key::parse(&entry.key.to_string()), Some(entry.key));
        tables.record(&entry);
        assert_eq!(tables.entry(HERE, entry.key).await.unwrap().unwrap().card, entry.card);
        tables.close().await;

        let tables = store.open().await;
        assert_eq!(tables.entry(HERE, entry.key).await.unwrap().unwrap().card, entry.card);
        assert!(tables.entry(ELSEWHERE, entry.key).await.unwrap().is_none());
    });
}

#[test]
fn no_query_gives_anothers_secret_or_any_blind_roll() {
    on_each_store(async |store| {
        let tables = store.open().await;
        for (secrecy, line) in [(Public, "public"), (Secret, "secret"), (Gm, "gm"), (Blind, "blind")] {
            tables.record(&roll(ANN, secrecy, line));
        }
        // From the queue, and then from the store.
        for _ in 0..2 {
            for among in [Among::Channel(HERE), Among::Person(ANN), Among::PersonIn(ANN, HERE)] {
                assert_eq!(lines(&tables, among, Some(ANN)).await, ["gm", "secret", "public"]);
                assert_eq!(lines(&tables, among, Some(BOB)).await, ["public"]);
                assert_eq!(lines(&tables, among, None).await, ["public"]);
            }
            assert_eq!(tables.recent(HERE, BOB).await.unwrap().len(), 1);
            assert_eq!(tables.recent(HERE, ANN).await.unwrap().len(), 3);
            assert_eq!(tables.export(ANN).await.unwrap().history.len(), 3);
            assert!(lines(&tables, Among::Channel(ELSEWHERE), Some(ANN)).await.is_empty());
            tables.flush().await.unwrap();
        }
    });
}

#[test]
fn recent_lines_put_your_own_first_and_come_once() {
    on_each_store(async |store| {
        let tables = store.open().await;
        for (person, line) in [(ANN, "a"), (ANN, "b"), (BOB, "c"), (ANN, "a")] {
            tables.record(&roll(person, Public, line));
        }
        for (asker, expected) in [(ANN, ["a", "b", "c"]), (BOB, ["c", "a", "b"])] {
            let recent = tables.recent(HERE, asker).await.unwrap();
            assert_eq!(recent.iter().map(|line| &line.text).collect::<Vec<_>>(), expected);
        }
    });
}

#[test]
fn a_button_expires_long_before_its_roll_does() {
    on_each_store(async |store| {
        let (tables, hour) = (store.open().await, Duration::from_secs(3_600));
        let young = aged(roll(ANN, Public, "young"), limits::LIFETIME - hour);
        let old = aged(roll(ANN, Public, "old"), limits::LIFETIME + hour);
        let odds = Entry { roll: None, ..aged(roll(ANN, Public, "odds"), limits::LIFETIME + hour) };
        for entry in [&young, &old, &odds, &aged(roll(ANN, Public, "gone"), limits::HISTORY_LIFETIME + hour)]
        {
            tables.commit(entry).await.unwrap();
        }
        for _ in 0..2 {
            assert!(tables.entry(HERE, young.key).await.unwrap().is_some());
            assert!(tables.entry(HERE, old.key).await.unwrap().is_none());
            assert_eq!(lines(&tables, Among::Channel(HERE), None).await, ["young", "old"]);
            tables.sweep(SystemTime::now()).await.unwrap();
        }
        assert_eq!((store.count("log").await, store.count("log WHERE card IS NOT NULL").await), (2, 1));
    });
}

#[test]
fn a_full_channel_drops_its_oldest() {
    on_each_store(async |store| {
        let tables = store.open().await;
        tables.record(&Entry { place: ELSEWHERE, ..roll(ANN, Public, "elsewhere") });
        let last = limits::ENTRIES_IN_A_CHANNEL + 4;
        for number in 0..=last {
            let mut entry = roll(ANN, Public, &number.to_string());
            // Only the last is picked to trim its channel.
            entry.key.salt = i64::from(number != last);
            tables.record(&entry);
        }
        tables.flush().await.unwrap();
        let kept: Vec<String> = (5..=last).rev().map(|number| number.to_string()).collect();
        assert!(lines(&tables, Among::Channel(HERE), None).await == kept);
        assert_eq!(lines(&tables, Among::Channel(ELSEWHERE), None).await, ["elsewhere"]);
    });
}

#[test]
fn a_roll_is_revealed_once_and_counts_the_secret_rolls_near_it() {
    on_each_store(async |store| {
        let (tables, minute) = (store.open().await, Duration::from_secs(60));
        tables.record(&aged(roll(ANN, Secret, "long ago"), 11 * minute));
        for (person, secrecy) in [(ANN, Secret), (BOB, Secret), (ANN, Blind), (ANN, Secret), (ANN, Public)] {
            tables.record(&roll(person, secrecy, "before"));
        }
        let picked = roll(ANN, Secret, "picked");
        tables.commit(&picked).await.unwrap();
        tables.record(&roll(ANN, Secret, "after"));
        assert_eq!(
            tables.secret_rolls_around(&picked, 10 * minute).await,
            Ok(Neighbours { before: 2, after: 1 })
        );
        assert_eq!(tables.reveal(picked.key).await, Ok(true));
        assert_eq!(store.open().await.reveal(picked.key).await, Ok(false));
    });
}
