//! Where characters, fights, decks and exports meet.

use serde_json::{Value, json};

use crate::fights::{list_saying, refused, rows, table_with_gm};
use crate::stand_in::{ALICE, BOB, MOD, Place};
use crate::table::Table;

#[test]
fn an_entrys_new_owner_gets_nothing_of_the_secret_sheet_behind_its_dice() {
    let (table, gm) = table_with_gm();
    gm.run("character set", json!({"name": "Wolf", "sheet": "dex 1d1+4321-4321", "secret": true}));
    gm.run("init add", json!({"name": "Wolf", "dice": "1d1+dex", "character": "Wolf"}));
    gm.run("init set", json!({"name": "Wolf", "player": ALICE.option()})).assert_says(&["now fixed"]);
    refused(&table, "init reroll", json!({"name": "Wolf"}), "fixed value");
    gm.run("init set", json!({"name": "Wolf", "value": "1d1+dex+1"})).assert_says(&["now fixed"]);
    gm.run("init set", json!({"name": "Wolf", "change": "1d1+dex"}));
    assert_eq!(rows(&table), ["5 · Wolf"]);
    let export = table.export();
    assert!(export.contains("Wolf") && !export.contains("dex"), "{export}");
}

#[test]
fn a_threads_own_gm_cannot_read_the_channels_secret_characters() {
    let (table, gm) = table_with_gm();
    table.seat(MOD).at(Place::Thread).run("settings", json!({"gm": BOB.option(), "scope": "channel"}));
    table.run("character set", json!({"name": "Spy", "sheet": "dex 4321, hp 77/77", "secret": true}));
    let (spy, side_gm) = (table.at(Place::Thread), table.seat(BOB).at(Place::Thread));
    spy.run("init add", json!({"name": "Spy", "dice": "3"}));
    spy.run("init add", json!({"name": "Shade", "dice": "1d1+dex*0", "secret": true}));
    assert_eq!(rows(&side_gm), ["3 · Spy", "1 · Shade (hidden)"]);
    assert!(!side_gm.run("init reroll", json!({"name": "Shade"})).markdown().contains("dex"));
    refused(&side_gm, "roll", json!({"dice": "spy.dex"}), "not a known name");
    assert!(!side_gm.run("character show", json!({"name": "Spy"})).markdown().contains("4321"));
    gm.at(Place::Thread).run("character show", json!({"name": "Spy"})).assert_says(&["4321"]);
}

#[test]
fn a_sheets_form_keeps_a_hit_that_was_taken_while_it_was_open() {
    let table = Table::open();
    let shown = table.run("character set", json!({"name": "Aria", "sheet": "hp 24/24, ki 3/3"}));
    let form = table.filled(&shown, "Edit", json!({"sheet": "hp 24/24, ki 4/4, dex 2"}));
    table.seat(BOB).run("track", json!({"what": "hp", "change": "-7", "who": "Aria"}));
    table.exchange(&form).message().assert_says(&["17/24", "4/4", "dex", "present values: hp."]);
    table.fill(&shown, "Edit", json!({"sheet": "hp 20/24"})).assert_says(&["20/24"]);
}

#[test]
fn odds_list_a_personal_macros_texts_only_to_its_roller() {
    let table = Table::open();
    let dice = r#"lookup(1d2, {1: "butler", 2: "cook"})"#;
    table.run("macro save", json!({"name": "culprit", "dice": dice}));
    let rolled = table.run("roll", json!({"dice": "culprit"}));
    table.seat(BOB).press(&rolled, "Odds").assert_says(&["Only the roller"]);
    let odds = table.press(&rolled, "Odds");
    odds.assert_says(&["butler", "cook"]);
    assert!(odds.private && !rolled.private);

    table.seat(MOD).run("macro save", json!({"name": "servant", "dice": dice, "scope": "channel"}));
    let shared = table.run("roll", json!({"dice": "servant"}));
    assert!(!table.seat(BOB).press(&shared, "Odds").private);
}

#[test]
fn a_personal_macros_texts_are_private_in_any_quotation_marks() {
    let table = Table::open();
    for (open, close) in [('“', '”'), ('„', '“'), ('”', '”'), ('＂', '＂')] {
        let dice = format!("lookup(1d2, {{1: {open}butler{close}, 2: {open}cook{close}}})");
        table.run("macro save", json!({"name": "culprit", "dice": dice}));
        let rolled = table.run("roll", json!({"dice": "culprit"}));
        table.seat(BOB).press(&rolled, "Odds").assert_says(&["Only the roller"]);
        let odds = table.press(&rolled, "Odds");
        odds.assert_says(&["butler", "cook"]);
        assert!(odds.private, "{dice}");
    }
}

#[test]
fn an_export_leaves_out_the_panels_that_do_not_fit() {
    let table = Table::open();
    let dice = format!("let a = d{{\"{}\", \"b\"}}; {}", "語".repeat(50), "d4; ".repeat(25));
    let dice = format!(
        "{}{dice}",
        ('e'..='p').map(|name| format!("let z{name} = \"{}\"; ", "語".repeat(50))).collect::<String>()
    );
    for _ in 0..36 {
        let panel = table.run("panel", json!({"dice": dice}));
        assert!(!panel.private, "{panel:#?}");
    }
    table.assert_rolls();
    let reply = table.run("data export", json!({}));
    reply.assert_says(&["no room for"]);
    let export: Value = serde_json::from_slice(&reply.upload(".json").bytes).unwrap();
    assert!((1..36).contains(&export["at_tables"].as_array().unwrap().len()));
    assert_eq!(export["history"].as_array().unwrap().len(), 1);
}

#[test]
fn the_fights_message_follows_changes_to_a_character() {
    let table = Table::open();
    table.run("character set", json!({"name": "Aria", "sheet": "hp 24/24"}));
    table.run("init add", json!({"name": "Aria", "dice": "5"}));
    table.run("init add", json!({"name": "Rat", "dice": "1"}));
    table.run("character set", json!({"name": "Aria", "sheet": "hp 30/30"}));
    list_saying(&table, "Aria · 30/30 hp");
    table.run("character set", json!({"name": "Aria", "sheet": "dex 1", "secret": true}));
    list_saying(&table, "Aria\n");
    table.run("character set", json!({"name": "Aria", "sheet": "dex 1", "secret": false}));
    list_saying(&table, "Aria · 30/30 hp");
    table.run("character set", json!({"name": "Bran", "sheet": "dex 1"}));
    list_saying(&table, "Aria\n");
    table.run("character use", json!({"name": "Aria"}));
    list_saying(&table, "Aria · 30/30 hp");
    table.run("character delete", json!({}));
    list_saying(&table, "Aria\n");
}

#[test]
fn a_card_on_the_list_is_not_shuffled_back_with_the_discards() {
    let (table, gm) = table_with_gm();
    gm.run("deck new", json!({"cards": "101..105"}));
    gm.run("init add", json!({"name": "Orc", "dice": "card"}));
    gm.run("init add", json!({"name": "Ghost", "dice": "card", "secret": true}));
    let assert_draws_the_rest = |count: usize| {
        let drawn = table.run("deck draw", json!({"count": count}));
        assert!(
            !drawn.private && rows(&gm).iter().all(|row| !drawn.content.contains(&row[..3])),
            "{drawn:#?}"
        );
        assert!(table.run("deck draw", json!({})).private);
    };
    assert_draws_the_rest(3);
    gm.run("deck shuffle", json!({"discards": true}));
    assert_draws_the_rest(3);
    gm.run("init add", json!({"name": "Rat", "dice": "card"})).assert_says(&["shuffled"]);
    assert_draws_the_rest(2);
    gm.run("init clear", json!({}));
    gm.run("deck shuffle", json!({"discards": true}));
    assert!(!table.run("deck draw", json!({"count": 4})).private);
}

#[test]
fn a_bonus_with_a_label_says_that_it_rolled_no_dice() {
    let table = Table::open();
    table.run("character set", json!({"name": "Aria", "sheet": "str 3, hp 9/9"}));
    table.run("roll", json!({"dice": "str save"})).assert_says(&["no `str save`", "`1d20+str`"]);
    for dice in ["str", "str # save", "1d20+str save"] {
        assert!(!table.run("roll", json!({"dice": dice})).content.contains("no dice"));
    }
    table.run("roll", json!({"dice": "str dc 15"})).assert_says(&["No dice were rolled", "`1d20+str dc 15`"]);
    table.run("roll", json!({"dice": "str"})).assert_says(&["No dice were rolled", "`1d20+str`"]);
    for dice in ["hp", "1d20+str dc 15"] {
        assert!(!table.run("roll", json!({"dice": dice})).content.contains("No dice"));
    }
    table.run("help", json!({"topic": "panel"})).assert_says(&["Roll this"]);
}
