//! Fights: hit points, statuses, groups, cards, and the one message that shows them.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::stand_in::{ALICE, BOB, CAROL, DAVE, MOD, Message};
use crate::table::{Seat, Table, command, press};

/// Alice's table, and its GM.
pub fn table_with_gm() -> (Table, Seat) {
    let table = Table::open();
    table.seat(MOD).run("settings", json!({"gm": CAROL.option(), "scope": "channel"}));
    let gm = table.seat(CAROL);
    (table, gm)
}

/// The rows of the list, as this person sees it.
pub fn rows(seat: &Seat) -> Vec<String> {
    let list = seat.run("init show", json!({"secret": true})).markdown();
    list.trim().lines().skip(1).map(|row| row.replace("**", "").replace('\\', "")).collect()
}

fn is_list(message: &Message) -> bool {
    !message.private && message.content.starts_with("**Turn order**")
}

/// Waits until the latest public list says this.
#[track_caller]
pub fn list_saying(seat: &Seat, words: &str) -> Message {
    seat.discord.wait_for(words, |world| {
        let list = world.messages.iter().rfind(|message| is_list(message));
        list.filter(|list| list.content.replace('\\', "").contains(words)).cloned()
    })
}

fn lists(seat: &Seat) -> usize {
    seat.public_messages().iter().filter(|message| is_list(message)).count()
}

fn next(seat: &Seat) -> Message {
    seat.run("init next", json!({}))
}

#[track_caller]
pub fn refused(seat: &Seat, name: &str, options: Value, why: &str) {
    let reply = seat.run(name, options);
    assert!(reply.private, "{reply:#?}");
    reply.assert_says(&[why]);
}

#[test]
fn a_fight_is_one_message_and_monsters_ping_nobody() {
    let (table, gm) = table_with_gm();
    let joined = table.run("init add", json!({"name": "Aria", "dice": "15", "hp": "17/24"}));
    assert_eq!(joined.content, "Aria joins: **15** (fixed)");
    gm.run("init add", json!({"name": "Goblin", "dice": "12", "count": 3, "group": true, "hp": "7"}));
    gm.run("init add", json!({"name": "Ogre", "dice": "5"}));
    let list = list_saying(&table, "15 · Aria · 17/24 hp\n12 · Goblin 1–3 · unhurt\n5 · Ogre");

    assert_eq!(table.further(&table.exchange(&press(&list, "Next"))).pings, [ALICE.id]);
    let posted = table.public_messages().len();
    table.press(&list_saying(&table, "Aria** ◀ now"), "Next");
    gm.press(&list_saying(&table, "Goblin 1–3** ◀ now"), "Next");
    list_saying(&table, "Ogre** ◀ now");
    assert_eq!(table.public_messages().len(), posted);

    next(&table).assert_says(&["Aria's turn", "17/24 hp", "then Goblin 1–3, Ogre"]);
    let monsters = next(&table);
    assert!(monsters.pings.is_empty() && !monsters.content.contains('@'), "{monsters:#?}");
    assert_eq!(list_saying(&table, "Round 2\n15 · Aria ✓").id, list.id);
    gm.run("init remove", json!({"name": "goblins"})).assert_says(&["Goblin 1–3 leave"]);
    gm.run("init clear", json!({}));
    assert_eq!((list_ended(&table).id, lists(&table)), (list.id, 0));

    table.run("init add", json!({"name": "Aria", "dice": "3"}));
    assert_ne!(list_saying(&table, "3 · Aria").id, list.id);
}

fn list_ended(seat: &Seat) -> Message {
    seat.discord.wait_for("the end of the fight", |world| {
        world.messages.iter().find(|message| message.content.contains("order is empty")).cloned()
    })
}

#[test]
fn the_message_is_posted_again_only_when_it_cannot_be_edited() {
    let mut table = Table::open();
    let people = [ALICE, BOB, CAROL, DAVE].into_iter().cycle().zip(1..=20);
    let add =
        |number| command("init add", json!({"name": format!("P{number}"), "dice": format!("{number}")}));
    let sent: Vec<usize> = people.map(|(person, number)| table.seat(person).send(&add(number))).collect();
    sent.into_iter().for_each(|sent| drop(table.discord.answered(sent)));
    let everyone: String = (1..=20).rev().map(|number| format!("\n{number} · P{number}")).collect();
    let list = list_saying(&table, &everyone);
    assert_eq!(lists(&table), 1);

    table.discord.with(|world| world.messages.retain(|message| message.id != list.id));
    table.exchange(&add(21));
    list_saying(&table, "P21");
    table.crash_and_restart();
    table.exchange(&add(22));
    list_saying(&table, "P22");
    table.exchange(&add(23));
    list_saying(&table, "P23");
    assert_eq!(lists(&table), 2);
}

#[test]
fn hidden_changes_leave_the_message_alone() {
    let (table, gm) = table_with_gm();
    table.run("init add", json!({"name": "Aria", "dice": "15"}));
    let list = list_saying(&table, "Aria");
    gm.run("init add", json!({"name": "Ghost", "dice": "20", "secret": true}));
    assert!(next(&gm).private);
    gm.run("init set", json!({"name": "Ghost", "status": "smug"}));
    rows(&gm);
    assert_eq!((table.reread(&list), lists(&table)), (list, 1));
}

#[test]
fn only_the_gm_sees_a_monsters_numbers() {
    let (table, gm) = table_with_gm();
    let added = gm.exchange(&command("init add", json!({"name": "Ogre", "dice": "9", "hp": "1d1+58"})));
    assert!(added.message().private && added.shown_options.is_none());
    for (name, hp) in [("Hurt", "30/59"), ("Half", "29/58"), ("Dead", "0/59")] {
        gm.run("init add", json!({"name": name, "dice": "5", "hp": hp}));
    }
    assert_eq!(rows(&gm)[0], "9 · Ogre · 59/59 hp");
    let seen = ["9 · Ogre · unhurt", "5 · Hurt · hurt", "5 · Half · bloodied", "5 · Dead · down"];
    assert_eq!(rows(&table.seat(MOD)), seen);
    refused(&table.seat(MOD), "init set", json!({"name": "Ogre", "player": MOD.option()}), "hand over");
    (0..3).for_each(|_| drop(next(&gm)));
    next(&gm).assert_says(&["Ogre's turn", "Round 2"]);
    for hp in ["0", "-3", "9/7", "1d6 > 2"] {
        refused(&gm, "init add", json!({"name": "Rat", "dice": "1", "hp": hp}), "Hit points are a number");
    }
}

#[test]
fn a_status_lasts_until_the_turn_that_set_it_has_come_round() {
    let table = Table::open();
    for (name, value) in [("A", "20"), ("B", "15"), ("C", "10")] {
        table.run("init add", json!({"name": name, "dice": value}));
    }
    let set = |status: &str| table.run("init set", json!({"name": "A", "status": status}));
    next(&table);
    next(&table);
    set("prone, poisoned 2").assert_says(&["poisoned (2 rounds)"]);
    table.run("init set", json!({"name": "C", "status": "frightened 2", "rounds": 1}));
    next(&table).assert_says(&["frightened 2 (1 round)"]);
    next(&table).assert_says(&["prone, poisoned (2 rounds)"]);
    next(&table).assert_says(&["B's turn", "C: no longer frightened 2"]);
    assert_eq!(rows(&table)[0], "20 · A ✓ · prone, poisoned (1 round)");
    table.run("init remove", json!({"name": "B"}));
    (0..3).for_each(|_| drop(next(&table)));
    next(&table).assert_says(&["Round 4", "A: no longer poisoned"]);

    let offered = table.suggestions_for("init set", "status", "", json!({"name": "A"}));
    assert_eq!(offered[0].value, "-prone");
    set("-Prone");
    assert_eq!(rows(&table)[0], "20 · A ◀ now");
    for (status, why) in [("-prone", "no status"), ("x 0", "from 1 to"), ("a,b,c,d,e,f,g,h,i", "at most 8")] {
        refused(&table, "init set", json!({"name": "A", "status": status}), why);
    }
}

#[test]
fn a_group_shares_a_roll_until_one_is_moved_alone() {
    let (table, gm) = table_with_gm();
    gm.run("init add", json!({"name": "Rat", "dice": "1d1+9", "count": 5, "group": true}));
    gm.run("init set", json!({"name": "Rat 2", "status": "prone"}));
    gm.run("init set", json!({"name": "Rat 5", "value": "3"}));
    gm.run("init set", json!({"name": "rat", "change": "+1"}));
    assert_eq!(rows(&table), ["11 · Rat 1–4 · #2 prone", "4 · Rat 5"]);
    assert_eq!(gm.run("init reroll", json!({})).content.lines().count(), 2);
    assert_eq!(gm.suggestions_for("init remove", "name", "all", json!({}))[0].value, "Rat (all)");
    refused(&gm, "init set", json!({"name": "Rat", "rename": "Bat"}), "one at a time");
    refused(&table, "init remove", json!({"name": "Rat"}), "Only the GM");
    gm.run("init remove", json!({"name": "Rat (all)"}));
    assert!(rows(&gm).is_empty());
}

fn cards(seat: &Seat) -> Vec<String> {
    rows(seat).iter().map(|row| row.split(' ').next().unwrap().to_owned()).collect()
}

#[test]
fn cards_are_dealt_anew_each_round_and_shuffled_after_a_joker() {
    let table = Table::open();
    table.run("init add", json!({"name": "Orc", "dice": "card", "count": 6}));
    let ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
    let ascending =
        ranks.into_iter().flat_map(|rank| ["♣", "♦", "♥", "♠"].map(|suit| format!("{rank}{suit}")));
    let ascending: Vec<String> = ascending.chain(["Joker".to_owned()]).collect();
    let (mut spent, mut had_joker, mut shuffles) = (BTreeSet::new(), false, 0);
    for _ in 0..11 {
        let is_shuffled = next(&table).content.contains("shuffled");
        assert_eq!(is_shuffled, had_joker);
        if is_shuffled {
            shuffles += 1;
            spent.clear();
        }
        let dealt = cards(&table);
        assert!(dealt.iter().rev().is_sorted_by_key(|card| ascending.iter().position(|each| each == card)));
        assert!(dealt.iter().all(|card| card == "Joker" || spent.insert(card.clone())), "{dealt:?}");
        had_joker = dealt[0] == "Joker";
        (0..5).for_each(|_| drop(next(&table)));
    }
    assert!(shuffles > 0);
}

#[test]
fn no_card_is_held_twice_and_a_hidden_one_is_no_discard() {
    let (table, gm) = table_with_gm();
    gm.run("deck new", json!({"cards": "101..104"}));
    gm.run("init add", json!({"name": "Ghost", "dice": "card", "secret": true}));
    let hidden = cards(&gm).remove(0);
    assert!(!table.run("deck show", json!({})).content.contains(&hidden));
    gm.run("deck shuffle", json!({}));
    gm.run("init add", json!({"name": "Orc", "dice": "Card", "count": 3}));
    assert_eq!(cards(&gm), ["104", "103", "102", "101"]);
    refused(&table, "init add", json!({"name": "Aria", "dice": "card"}), "too few cards");
    gm.run("deck new", json!({"cards": "hit, miss"}));
    refused(&table, "init add", json!({"name": "Aria", "dice": "card"}), "without a number");

    table.run("macro save", json!({"name": "card", "dice": "1d1+6"}));
    table.run("init add", json!({"name": "Aria", "dice": "card"})).assert_says(&["**7**"]);
}

#[test]
fn a_monsters_open_hit_points_are_pointed_out_where_there_is_no_gm() {
    let ogre = json!({"name": "Ogre", "dice": "1", "hp": "59"});
    Table::open().run("init add", ogre.clone()).assert_says(&["Everyone sees these hit points"]);
    let (_table, gm) = table_with_gm();
    assert!(!gm.run("init add", ogre).markdown().contains("Everyone sees"));
}
