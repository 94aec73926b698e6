use std::time::{Duration, UNIX_EPOCH as START};

use super::*;

const HERE: ChannelId = ChannelId(1);
const ANN: UserId = UserId(1);
const BOB: UserId = UserId(2);

fn card(secret: bool) -> Card<()> {
    Card { owner: ANN, secret, question: () }
}

fn line(user: UserId, secret: bool, text: &str) -> Recent {
    Recent { user, secret, usage: Usage::Dice, text: text.to_owned() }
}

fn texts(tables: &Tables<()>, asker: UserId) -> Vec<String> {
    tables.recent(HERE, asker, START).into_iter().map(|recent| recent.text).collect()
}

#[test]
fn a_card_is_found_in_its_own_channel_until_it_expires() {
    let tables = Tables::new();
    let key = tables.file(HERE, card(false), START);
    assert_eq!(Key::parse(&key.to_string()), Some(key));
    let last_moment = START + limits::LIFETIME - Duration::from_secs(1);
    assert_eq!(tables.card(HERE, key, BOB, last_moment), Some(card(false)));
    assert_eq!(tables.card(HERE, key, BOB, START + limits::LIFETIME), None);
    assert_eq!(tables.card(ChannelId(2), key, ANN, START), None);
}

#[test]
fn a_secret_card_is_its_owners_alone() {
    let tables = Tables::new();
    let key = tables.file(HERE, card(true), START);
    assert_eq!(tables.card(HERE, key, ANN, START), Some(card(true)));
    assert_eq!(tables.card(HERE, key, BOB, START), None);
}

#[test]
fn recent_lines_put_your_own_first_and_hide_other_peoples_secrets() {
    let tables = Tables::new();
    for (user, secret, text) in
        [(ANN, false, "a"), (ANN, false, "b"), (BOB, false, "c"), (ANN, true, "d"), (ANN, false, "a")]
    {
        tables.remember(HERE, line(user, secret, text), START);
    }
    assert_eq!(texts(&tables, ANN), ["a", "d", "b", "c"]);
    assert_eq!(texts(&tables, BOB), ["c", "a", "b"]);
    assert_eq!(tables.recent(HERE, ANN, START + limits::LIFETIME), []);
}

#[test]
fn a_full_channel_drops_its_oldest() {
    let tables = Tables::new();
    let keys: Vec<Key> =
        (0..=limits::CARDS_IN_A_CHANNEL).map(|_| tables.file(HERE, card(false), START)).collect();
    assert!(tables.card(HERE, keys[0], ANN, START).is_none());
    assert!(tables.card(HERE, keys[1], ANN, START).is_some());

    for number in 0..=limits::LINES_IN_A_CHANNEL {
        tables.remember(HERE, line(ANN, false, &number.to_string()), START);
    }
    assert_eq!(texts(&tables, ANN).last().unwrap(), "1");
}

#[test]
fn quiet_channels_make_room_for_busy_ones() {
    let tables = Tables::new();
    let channels = (limits::ENTRIES_IN_ALL + limits::TIDY_EVERY) as u64 / 500;
    for channel in 0..channels {
        for _ in 0..500 {
            tables.file(ChannelId(channel), card(false), START + Duration::from_secs(channel));
        }
    }
    assert_eq!(tables.channels.iter().map(|channel| channel.size()).sum::<usize>(), limits::ENTRIES_IN_ALL);
    assert!(!tables.channels.contains_key(&ChannelId(0)));
    assert!(tables.channels.contains_key(&ChannelId(channels - 1)));

    tables.tidy(START + 2 * limits::LIFETIME);
    assert!(tables.channels.is_empty());
}
