//! Turn order, with several people and channels.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::stand_in::{ALICE, BOB, CAROL, DAVE, MOD, Message, Place};
use crate::table::{Seat, Table, command, press};

#[track_caller]
fn add(seat: &Seat, name: &str, dice: &str) -> Message {
    seat.run("init add", json!({"name": name, "dice": dice}))
}

fn hide(seat: &Seat, name: &str, dice: &str) -> Message {
    seat.run("init add", json!({"name": name, "dice": dice, "secret": true}))
}

#[track_caller]
fn whose_turn(message: &Message) -> String {
    let turn = message.content.strip_prefix("**").and_then(|rest| rest.split_once("'s turn"));
    turn.unwrap_or_else(|| panic!("no turn in {message:#?}")).0.to_owned()
}

/// Who has each of the next turns.
#[track_caller]
fn turns(seat: &Seat, count: usize) -> String {
    (0..count).map(|_| whose_turn(&seat.run("init next", json!({})))).collect::<Vec<_>>().join(" ")
}

/// The rows of the list, as this person sees it.
fn rows(seat: &Seat) -> Vec<String> {
    let list = seat.run("init show", json!({"secret": true})).markdown();
    list.trim().lines().skip(1).map(|row| row.replace("**", "")).collect()
}

fn offered(seat: &Seat) -> Vec<String> {
    seat.suggestions_for("init remove", "name", "", json!({}))
        .into_iter()
        .map(|choice| choice.value)
        .collect()
}

#[track_caller]
fn refused(seat: &Seat, name: &str, options: Value, why: &str) {
    let reply = seat.run(name, options);
    assert!(reply.private, "{reply:#?}");
    reply.assert_says(&[why]);
}

fn set(table: &Table, settings: Value) {
    let mut options = settings;
    options["scope"] = json!("channel");
    table.seat(MOD).run("settings", options);
}

#[test]
fn turns_go_round_and_ping_their_one_player() {
    let table = Table::open();
    let bob = table.seat(BOB);
    add(&table, "Aria", "1d1+11").assert_says(&["Aria joins: **12**", "`1d1+11` [1]"]);
    add(&bob, "@everyone", "12");
    add(&bob, "Bran", "17").assert_says(&["**17** (fixed)"]);

    let first = table.run("init next", json!({}));
    first.assert_says(&["Bran's turn", "Round 1", "then Aria"]);
    assert_eq!((first.private, &first.pings[..]), (false, &[BOB.id][..]));
    let second = bob.press(&first, "Next");
    assert_eq!((whose_turn(&second).as_str(), &second.pings[..]), ("Aria", &[ALICE.id][..]));
    assert!(!table.press(&second, "Next").content.contains("@everyone"));
    table.run("init next", json!({})).assert_says(&["Bran's turn", "Round 2"]);

    for place in [Place::OtherChannel, Place::Thread, Place::DirectMessage] {
        refused(&table.at(place), "init next", json!({}), "Nobody is in the turn order");
    }
}

#[test]
fn several_of_a_kind_number_on() {
    let table = Table::open();
    table.run("init add", json!({"name": "Goblin", "dice": "1d1", "count": 3}));
    table.run("init remove", json!({"name": "goblin  2"}));
    table.run("init add", json!({"name": "Goblin", "dice": "5", "count": 2}));
    add(&table, "Goblin", "3");
    assert_eq!(
        rows(&table),
        ["5 · Goblin 4", "5 · Goblin 5", "3 · Goblin 6", "1 · Goblin 1", "1 · Goblin 3"]
    );
}

#[test]
fn changes_in_mid_round_skip_and_repeat_nobody() {
    let table = Table::open();
    for (name, value) in [("A", "20"), ("B", "15"), ("C", "10"), ("D", "5")] {
        add(&table, name, value);
    }
    assert_eq!(turns(&table, 2), "A B");
    add(&table, "Late", "18");
    table.run("init set", json!({"name": "A", "change": "-19"})).assert_says(&["from 20 to **1**"]);
    table.run("init set", json!({"name": "D", "value": "30", "rename": "E"}));
    assert_eq!(rows(&table), ["30 · E", "18 · Late (next round)", "15 · B ◀ now", "10 · C", "1 · A ✓"]);
    table.run("init remove", json!({"name": "B"}));
    assert_eq!(turns(&table, 6), "E C E Late C A");
}

#[test]
fn a_refused_command_changes_nothing() {
    let table = Table::open();
    add(&table, "Aria", "7");
    for (name, dice, why) in [
        ("aria", "3", "already"),
        ("B", "+3", "`1d20+3`"),
        ("B", "1d20; 1d6", "one roll"),
        ("B", "1d20 >= 5", "is a number"),
        ("B", "1d20 vs 3", "without `vs`"),
        ("B", "1/(1d1-1)", "zero"),
        (&"B".repeat(33), "3", "1 to 32 characters"),
    ] {
        refused(&table, "init add", json!({"name": name, "dice": dice}), why);
    }
    refused(&table, "init set", json!({"name": "Aria", "rename": "B", "change": "1/(1d1-1)"}), "zero");
    refused(&table, "init set", json!({"name": "Aria"}), "change nothing");
    refused(&table, "init remove", json!({"name": "Arya"}), "Did you mean `Aria`?");
    assert_eq!(rows(&table), ["7 · Aria"]);

    table.run("init add", json!({"name": "Rat", "dice": "1d20", "count": 50}));
    refused(&table, "init add", json!({"name": "Rat", "dice": "1d20", "count": 50}), "at most 100");
    assert_eq!(rows(&table).len(), 51);
}

#[test]
fn hidden_entries_show_only_to_their_owner_and_the_gm() {
    let table = Table::open();
    set(&table, json!({"gm": CAROL.option()}));
    let (bob, gm) = (table.seat(BOB), table.seat(CAROL));
    let nothing = table.run("init next", json!({})).content;
    assert!(hide(&bob, "Stalker", "1d1+776").private);
    gm.run("init add", json!({"name": "Goblin", "dice": "3", "count": 2, "secret": true}));
    assert_eq!(table.run("init next", json!({})).content, nothing);

    table.run("init add", json!({"name": "Goblin", "dice": "9", "count": 2}));
    for outsider in [&table.seat(ALICE), &table.seat(MOD)] {
        assert_eq!(rows(outsider), ["9 · Goblin 1", "9 · Goblin 2"]);
        assert_eq!(offered(outsider), ["Goblin 1", "Goblin 2"]);
        let [hidden, absent] =
            ["Stalker", "Slinker"].map(|name| outsider.run("init remove", json!({"name": name})));
        assert_eq!(hidden.content.replace("Stalker", "Slinker"), absent.content);
    }
    assert_eq!(rows(&bob), ["777 · Stalker (hidden)", "9 · Goblin 1", "9 · Goblin 2"]);
    assert_eq!(offered(&gm), ["Goblin 1", "Goblin 2", "Stalker", "Goblin 1 (hidden)", "Goblin 2 (hidden)"]);
    let shown = gm.exchange(&command("init show", json!({})));
    assert!(gm.further(&shown).private);

    // Someone who cannot see the turn is told to wait. The GM's hidden turns pass unseen.
    let pause = table.run("init next", json!({}));
    assert!(pause.content.contains("A pause") && pause.pings.is_empty(), "{pause:#?}");
    assert_eq!(rows(&bob)[0], "777 · Stalker ◀ now (hidden)");
    assert_eq!(turns(&gm, 2), "Goblin 1 Goblin 2");
    assert!(gm.run("init next", json!({})).private);
    gm.run("init reroll", json!({}));
    table.run("history", json!({"player": BOB.option()}));
    for message in table.public_messages() {
        let text = message.markdown();
        assert!(
            !["Stalker", "777", "776", "hidden", "more"].iter().any(|word| text.contains(word)),
            "{text}"
        );
    }

    gm.run("init set", json!({"name": "Goblin 1 (hidden)", "secret": false}))
        .assert_says(&["Goblin 3 joins"]);
    assert_eq!(offered(&table.seat(MOD)), ["Goblin 3", "Goblin 1", "Goblin 2"]);
    let unmasked =
        gm.exchange(&command("init set", json!({"name": "Stalker", "rename": "Maid", "secret": false})));
    assert!(unmasked.message().private);
    assert!(!gm.further(&unmasked).content.contains("Stalker"));
}

#[test]
fn with_a_gm_players_change_only_their_own_entries() {
    let table = Table::open();
    let (bob, gm) = (table.seat(BOB), table.seat(CAROL));
    add(&table, "Aria", "1d1");
    add(&bob, "Bran", "1d1");
    assert!(!bob.run("init set", json!({"name": "Aria", "value": "8"})).private);
    refused(&bob, "init set", json!({"name": "Aria", "secret": true}), "Only its owner");

    set(&table, json!({"gm": CAROL.option()}));
    for name in ["init remove", "init reroll"] {
        refused(&bob, name, json!({"name": "Aria"}), "Only the GM");
    }
    refused(&bob, "init set", json!({"name": "Aria", "value": "1"}), "Only the GM");
    refused(&bob, "init set", json!({"name": "Bran", "turn": true}), "Only the GM");
    refused(&bob, "init clear", json!({}), "Only the GM");
    bob.run("init set", json!({"name": "Bran", "change": "+4"}));
    bob.run("init reroll", json!({}));
    assert_eq!(rows(&bob), ["8 · Aria", "1 · Bran"]);

    gm.run("init set", json!({"name": "Aria", "player": DAVE.option()}));
    assert_eq!(gm.run("init next", json!({})).pings, [DAVE.id]);
    assert_eq!(gm.run("init set", json!({"name": "Bran", "turn": true})).pings, [BOB.id]);
    assert!(!table.seat(MOD).run("init remove", json!({"name": "Aria"})).private);
}

#[test]
fn clearing_can_be_undone() {
    let table = Table::open();
    add(&table, "Aria", "9");
    add(&table, "Bran", "5");
    turns(&table, 2);
    let cleared = table.seat(BOB).run("init clear", json!({}));
    assert!(rows(&table).is_empty());
    refused(&table, "init clear", json!({}), "Nobody");
    add(&table, "Aria", "2");
    table.press(&cleared, "Undo");
    assert_eq!(rows(&table), ["9 · Aria ✓", "5 · Bran ◀ now", "2 · Aria 2"]);
    table.press(&cleared, "Undo").assert_says(&["back already"]);
}

#[test]
fn shadowrun_has_passes_and_rolls_each_round() {
    let table = Table::open();
    set(&table, json!({"game": "sr5"}));
    add(&table, "Sam", "1d1+20");
    add(&table.seat(BOB), "Mage", "11");
    add(&table, "Thug", "10");
    assert_eq!(turns(&table, 4), "Sam Mage Thug Sam");
    assert_eq!(rows(&table), ["11 · Sam ◀ now", "1 · Mage", "0 · Thug (next round)"]);
    table.run("init set", json!({"name": "Sam", "change": "-5"}));
    assert_eq!(turns(&table, 1), "Mage");
    table.run("init next", json!({})).assert_says(&["Round 2, pass 1", "New initiative", "Sam: **21**"]);

    let other = table.at(Place::OtherChannel);
    add(&other, "Sam", "15");
    other.run("init next", json!({"passes": true}));
    other.run("init next", json!({})).assert_says(&["(5)", "Round 1, pass 2"]);
    other.run("init next", json!({"passes": false})).assert_says(&["(15)", "Round 2"]);
}

#[test]
fn an_entry_keeps_its_owners_dialect_and_macros() {
    let table = Table::open();
    let bob = table.seat(BOB);
    bob.run("settings", json!({"dialect": "avrae", "scope": "me"}));
    bob.run("macro save", json!({"name": "dex", "dice": "40"}));
    table.run("macro save", json!({"name": "dex", "dice": "1"}));
    // There `k1` keeps the 1s, and not the highest one.
    add(&bob, "Bran", "3d1k1+dex").assert_says(&["**43**"]);
    bob.run("macro delete", json!({"name": "dex"}));
    table.run("init reroll", json!({"name": "Bran"})).assert_says(&["Bran rerolls: **43**"]);
    assert_eq!(bob.run("history", json!({})).markdown().matches("3d1k1+dex").count(), 2);
}

#[test]
fn the_order_and_its_buttons_outlive_a_crash() {
    let mut table = Table::open();
    let bob = table.seat(BOB);
    let first = table.further(&table.exchange(&command("init add", json!({"name": "Aria", "dice": "9"}))));
    assert_eq!(bob.form(&first, "Join").fields[0].value, "Bob");
    bob.fill(&first, "Join", json!({"name": "Bran", "dice": "1d1+4"}));
    table.run("init next", json!({}));
    let list = table.run("init show", json!({}));
    table.crash_and_restart();

    let pressed = bob.exchange(&press(&list, "Next"));
    assert_eq!(bob.further(&pressed).pings, [BOB.id]);
    table.reread(&list).assert_says(&["Aria ✓", "Bran** ◀ now"]);
    table.run("init clear", json!({}));
    let remembered: Vec<String> =
        bob.form(&first, "Join").fields.into_iter().map(|field| field.value).collect();
    assert_eq!(remembered, ["Bran", "1d1+4"]);
}

#[test]
fn one_button_pressed_by_many_ends_one_turn() {
    let table = Table::open();
    table.run("init add", json!({"name": "Rat", "dice": "1", "count": 9}));
    let turn = table.run("init next", json!({}));
    let sent = [ALICE, BOB, CAROL, DAVE].map(|person| table.seat(person).send(&press(&turn, "Next")));
    let replies = sent.map(|sent| table.discord.answered(sent).message());
    assert_eq!(replies.iter().filter(|reply| !reply.private).count(), 1);
    assert_eq!(turns(&table, 1), "Rat 3");
}

#[test]
fn fifty_commands_at_once_advance_fifty_turns() {
    let mut table = Table::open();
    table.run("init add", json!({"name": "Rat", "dice": "1", "count": 7}));
    let people = [ALICE, BOB, CAROL, DAVE].into_iter().cycle().take(50);
    let sent: Vec<usize> =
        people.map(|person| table.seat(person).send(&command("init next", json!({})))).collect();
    let mut had = BTreeMap::new();
    for sent in sent {
        *had.entry(whose_turn(&table.discord.answered(sent).message())).or_insert(0) += 1;
    }
    assert_eq!(had.into_values().collect::<Vec<_>>(), [8, 7, 7, 7, 7, 7, 7]);
    table.crash_and_restart();
    table.run("init next", json!({})).assert_says(&["Rat 2's turn", "Round 8"]);
}

#[test]
fn a_pause_keeps_the_scores_of_the_last_pass_that_the_table_saw() {
    let table = Table::open();
    table.seat(MOD).run("settings", json!({"game": "sr5", "scope": "channel"}));
    table.seat(BOB).run("init add", json!({"name": "Ghost", "dice": "35", "secret": true}));
    table.run("init add", json!({"name": "Sam", "dice": "28"}));
    (0..5).for_each(|_| drop(table.run("init next", json!({}))));
    table.run("init show", json!({})).assert_says(&["paused", "18 · Sam"]);
    table.run("init set", json!({"name": "Sam", "value": "13"})).assert_says(&["from 18 to"]);
    table.run("init next", json!({})).assert_says(&["Sam's turn", "(3)"]);
}
