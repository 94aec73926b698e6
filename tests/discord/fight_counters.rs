//! A fight's counters: copies of characters, `/track`, and `NAME.entry`.

use serde_json::json;

use crate::fights::{list_saying, refused, rows, table_with_gm};
use crate::stand_in::{ALICE, BOB, DAVE, MOD, Message};
use crate::table::{Seat, command};

#[track_caller]
fn track(seat: &Seat, change: &str, who: &str) -> Message {
    seat.run("track", json!({"what": "hp", "change": change, "who": who}))
}

fn add_goblins(gm: &Seat) {
    let sheet = "dex 4321, ac 15, hp 7777/7777, arrows 6543/6543";
    gm.run("character set", json!({"name": "Goblin", "sheet": sheet, "secret": true}));
    let add =
        json!({"name": "Goblin", "dice": "1d1+dex-dex", "count": 3, "group": true, "character": "goblin"});
    gm.run("init add", add).assert_says(&["Goblin 1–3 join"]);
}

#[test]
fn each_copy_has_its_own_counters_and_the_list_follows_them() {
    let (table, gm) = table_with_gm();
    add_goblins(&gm);
    let list = list_saying(&table, "Goblin 1–3 · unhurt");
    let hit = gm.exchange(&command("track", json!({"what": "hp", "change": "-4000", "who": "Goblin 2"})));
    hit.message().assert_says(&["Goblin 2", "4000", "**bloodied**"]);
    assert!(!hit.message().private && gm.further(&hit).private);
    gm.further(&hit).assert_says(&["7777 → **3777**"]);
    assert_eq!(list_saying(&table, "#1, 3 unhurt · #2 bloodied").id, list.id);

    let fireball = track(&table, "-5000", "goblin");
    list_saying(&table, "#1, 3 bloodied · #2 down");
    table.press(&fireball, "Undo");
    track(&table, "-1", "goblin 1, 3");
    track(&table, "-1", "Goblin 2-3");
    assert_eq!(rows(&gm), ["1 · Goblin 1–3 · #1 7776/7777 hp · #2 3776/7777 hp · #3 7775/7777 hp"]);
    gm.run("roll", json!({"dice": "1d1 + goblin.hp"})).assert_says(&["7778"]);
    gm.run("init add", json!({"name": "Rat", "dice": "1"}));
    track(&table, "-1", "rat").assert_says(&["no hit points yet"]);
}

#[test]
fn a_monsters_numbers_reach_the_table_by_no_route() {
    let (table, gm) = table_with_gm();
    add_goblins(&gm);
    gm.run("init add", json!({"name": "Ghost", "dice": "1", "hp": "5432", "secret": true}));
    for line in ["1d8 >= goblin_2.hp", "1d20 >= goblin_1.ac", "1d8 >= ghost.hp"] {
        let answer = gm.run("odds", json!({"dice": line}));
        assert!(answer.private && answer.content.contains('%'), "{answer:#?}");
    }
    assert!(track(&gm, "=7654", "Goblin 1").private && track(&gm, "-1", "Ghost").private);
    assert!(gm.run("track", json!({"what": "arrows", "change": "-1", "who": "goblins"})).private);
    gm.run("init reroll", json!({}));
    gm.run("init set", json!({"name": "Goblin 3", "hp": "1d1+8764"})).assert_says(&["8765"]);

    let mut seen = Vec::new();
    for seat in [ALICE, MOD].map(|person| table.seat(person)) {
        for (real, absent) in [("goblin_2", "kobold_2"), ("ghost", "pixie")] {
            let [one, other] =
                [real, absent].map(|name| seat.run("odds", json!({"dice": format!("1d8 + {name}.hp")})));
            assert_eq!(one.content.replace(real, absent), other.content);
        }
        let [one, other] = ["ghost", "pixie"].map(|name| track(&seat, "-1", name));
        assert_eq!(one.content.replace("ghost", "pixie"), other.content);
        for (what, change) in [("hp", "=5"), ("hp", "full"), ("arrows", "-1"), ("bolts", "-1")] {
            refused(
                &seat,
                "track",
                json!({"what": what, "change": change, "who": "Goblin 2"}),
                "Only the GM",
            );
        }
        let killed = track(&seat, "-9999", "Goblin 2");
        seen.extend([killed.markdown(), seat.press(&killed, "Undo").markdown()]);
        seen.extend(rows(&seat).into_iter().chain([seat.run("history", json!({})).markdown()]));
        for (name, option, typed) in
            [("track", "what", ""), ("track", "who", ""), ("odds", "dice", "goblin_2.")]
        {
            seen.extend(
                seat.suggestions_for(name, option, typed, json!({})).into_iter().map(|choice| choice.name),
            );
        }
    }
    seen.extend(table.public_messages().iter().map(Message::markdown));
    table.discord.with(|world| {
        seen.extend(world.exchanges.iter().filter_map(|each| Some(each.shown_options.as_ref()?.to_string())));
    });
    for text in seen {
        let secrets = ["7777", "7654", "4321", "5432", "6543", "876", "arrows", "Ghost"];
        assert!(!secrets.iter().any(|secret| text.contains(secret)), "{text}");
    }
}

#[test]
fn a_players_entry_shows_their_characters_hit_points() {
    let (table, _) = table_with_gm();
    let (bob, dave) = (table.seat(BOB), table.seat(DAVE));
    table.run("character set", json!({"name": "Aria", "sheet": "hp 24/24, init 1d1+14"}));
    dave.run("character set", json!({"name": "Spy", "sheet": "hp 9/9", "secret": true}));
    bob.run("init add", json!({"name": "Bran", "dice": "9", "hp": "30"}));
    table.fill(&list_saying(&table, "Bran"), "Join", json!({}));
    table.run("init add", json!({"name": "Wolf", "dice": "3"}));
    dave.run("init add", json!({"name": "Dave", "dice": "1"}));
    for seat in [&table.seat(ALICE), &bob] {
        seat.run("track", json!({"what": "hp", "change": "-7"}));
    }
    let list = list_saying(&table, "15 · Aria · 17/24 hp\n9 · Bran · 23/30 hp\n3 · Wolf\n1 · Dave");
    assert!(list.content.ends_with("Dave"));
    assert_eq!(rows(&dave)[3], "1 · Dave · 9/9 hp");
    assert!(!dave.run("odds", json!({"dice": "1d30 >= bran.hp"})).private);
    refused(&table, "init set", json!({"name": "Aria", "hp": "5"}), "character's sheet");
}

#[test]
fn twenty_hits_at_once_all_count_and_outlive_a_crash() {
    let (mut table, gm) = table_with_gm();
    gm.run("init add", json!({"name": "Ogre", "dice": "1", "hp": "40"}));
    let hit = command("track", json!({"what": "hp", "change": "-1", "who": "ogre"}));
    let people = [ALICE, BOB, DAVE, MOD].into_iter().cycle().take(20);
    let sent: Vec<usize> = people.map(|person| table.seat(person).send(&hit)).collect();
    sent.into_iter().for_each(|sent| drop(table.discord.answered(sent)));
    list_saying(&table, "Ogre · bloodied");
    table.crash_and_restart();
    assert_eq!(rows(&gm), ["1 · Ogre · 20/40 hp"]);
}

#[test]
fn hit_points_beside_a_character_of_that_name_are_said_to_be_separate() {
    let (table, gm) = table_with_gm();
    table.run("character set", json!({"name": "Vex", "sheet": "hp 47/47"}));
    gm.run("init add", json!({"name": "Vex", "dice": "1", "hp": "47"})).assert_says(&["`character:Vex`"]);
}
