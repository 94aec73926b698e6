//! Random tables.

use serde_json::json;

use crate::stand_in::{Answer, BOB, Input, MOD, Message, OWNER, Place};
use crate::table::{Seat, Table, command};

#[track_caller]
fn save(seat: &Seat, name: &str, entries: &str, scope: &str) -> Message {
    seat.run("table save", json!({"name": name, "entries": entries, "scope": scope}))
}

#[track_caller]
fn roll(seat: &Seat, name: &str) -> Message {
    seat.run("table roll", json!({"name": name}))
}

#[test]
fn show_gives_exact_chances_and_a_roll_only_its_entry() {
    let mut table = Table::open();
    save(&table, "Dark Wood", "2d6; 2-6 wolves; 7 bears; 8-12 owls", "me")
        .assert_says(&["3 entries on `2d6`"]);
    table.crash_and_restart();
    let shown = table.run("table show", json!({"name": "dark wood"}));
    shown.assert_says(&["wolves · 41.67% (5/12)", "bears · 16.67% (1/6)"]);
    let rolled = roll(&table, "dark wood");
    let named = ["wolves", "bears", "owls"].iter().filter(|entry| rolled.markdown().contains(**entry));
    assert!(shown.private && !rolled.private && named.count() == 1, "{rolled:#?}");
    table.press(&rolled, "again").assert_says(&["dark wood"]);
    table.seat(BOB).press(&rolled, "again").assert_says(&["no table"]);
    assert_eq!(table.suggestions_for("table roll", "name", "wo", json!({}))[0].value, "dark wood");
}

#[test]
fn brackets_roll_dice_and_other_tables_within_bounds() {
    let table = Table::open();
    save(&table, "road", "[3d1] goblins in [Weather] [1]", "me").assert_says(&["no table `weather`"]);
    save(&table, "weather", "[[1d1+1]] feet of snow", "me");
    roll(&table, "road").assert_says(&["3 goblins in 2 feet of snow"]);
    save(&table, "weather", "sun; [road]", "me").assert_says(&["`weather` → `road` → `weather`", "entry 2"]);

    save(&table, "t0", "x", "me");
    for level in 1..10 {
        save(&table, &format!("t{level}"), &format!("[t{}]", level - 1).repeat(20), "me")
            .assert_says(&["Saved"]);
    }
    roll(&table, "t9").assert_says(&["more than 250 rolls"]);
    save(&table, "t10", "[t9]", "me").assert_says(&["10 deep"]);
}

#[test]
fn scopes_work_as_for_macros() {
    let table = Table::open();
    let bob = table.seat(BOB);
    save(&table, "loot", "gold", "server").assert_says(&["Manage Server"]);
    save(&table.seat(OWNER), "loot", "gold", "server");
    assert!(!save(&bob, "loot", "silver", "channel").private);
    save(&bob, "chest", "some [loot]", "channel");
    save(&table, "loot", "copper", "me");
    roll(&table, "loot").assert_says(&["copper"]);
    roll(&table, "chest").assert_says(&["some silver"]);
    roll(&bob.at(Place::Thread), "loot").assert_says(&["silver"]);
    roll(&bob.at(Place::OtherChannel), "loot").assert_says(&["gold"]);
    save(&table, "chest", "mine", "channel").assert_says(&["Someone else"]);
    table.run("table delete", json!({"name": "chest"})).assert_says(&["Someone else"]);
    table.seat(MOD).run("table delete", json!({"name": "chest"})).assert_says(&["Deleted"]);
    table.run("table show", json!({})).assert_says(&["For you:** loot", "For this channel:** loot"]);
}

#[test]
fn a_file_is_read_however_it_was_saved() {
    let table = Table::open();
    let text = "\u{feff}Forest;\r\n;\r\nd6;Encounter\r\n1-3;\"wolves; hungry\"\r\n4-6;bears\r\n";
    for bytes in [text.into(), text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()] {
        table.run("table save", json!({"name": "wood", "file": table.attach("wood.csv", bytes)}));
        table
            .run("table show", json!({"name": "wood"}))
            .assert_says(&["wolves; hungry · 50%", "bears · 50%"]);
        let copy = table.run("table delete", json!({"name": "wood"})).upload(".txt").bytes.clone();
        assert_eq!(copy, b"d6\n1-3: wolves; hungry\n4-6: bears");
    }
    let latin = table.attach("wood.csv", *b"1,a\n2,caf\xe9");
    table.run("table save", json!({"name": "wood", "file": latin})).assert_says(&["Line 2", "UTF-8"]);
}

#[test]
fn tables_are_exported_forgotten_and_imported_only_if_sound() {
    let table = Table::open();
    save(&table, "own", "1-4 mist", "me");
    save(&table, "shared", "hail", "channel");
    let export = table.run("data export", json!({})).upload(".json").bytes.clone();
    table.press(&table.run("data forget", json!({})), "Delete");
    table.run("table show", json!({})).assert_says(&["no tables"]);
    let import = |seat: &Seat, bytes: &[u8]| {
        seat.run("data import", json!({"file": seat.attach("export.json", bytes)}))
    };
    let holed = String::from_utf8_lossy(&export).replace("\"last\": 4", "\"last\": 3");
    import(&table, holed.as_bytes()).assert_says(&["Nothing covers 4"]);
    import(&table.seat(BOB), &export).assert_says(&["Imported 1 random table", "Left out: 1 random table"]);
    import(&table, &export).assert_says(&["Imported 2 random tables"]);
    roll(&table.seat(BOB), "shared").assert_says(&["hail"]);
}

#[test]
fn a_macro_s_texts_are_not_spelt_out_where_it_is_rolled() {
    let table = Table::open();
    for text in [
        r#"d{"gem":999999999, "mimic"}"#,
        r#"1d6 + count(d{"gem":999999999, "mimic"}, "gem")"#,
        r#"if 1d1 == 1 then "gem" else "mimic""#,
        r#"lookup(1d1, {1: "gem", else: "mimic"}); 1d6"#,
        r#"let x = if 1d1 == 1 then "gem" else "mimic"; x; 1d6"#,
    ] {
        table.save("chest", text, "me").assert_says(&["Saved"]);
        let rolled = table.run("roll", json!({"dice": "chest"})).markdown();
        assert!(rolled.contains("gem") && !rolled.contains("mimic"), "{rolled}");
    }
}

#[test]
fn the_form_takes_pasted_lines_and_holds_the_table_for_editing() {
    let table = Table::open();
    let form = || match table.exchange(&command("table save", json!({"name": "wood"}))).answer {
        Some(Answer::Form(form)) => form,
        other => panic!("expected a form, got {other:?}"),
    };
    let mut filled = form();
    filled.fields[1].value = "d6 Encounter\n1–3 wolves\n4–6 bears".into();
    table.exchange(&Input::Fill(filled)).message().assert_says(&["2 entries on `d6`"]);
    assert_eq!(form().fields[1].value, "d6\n1-3: wolves\n4-6: bears");
}

#[test]
fn a_lone_entry_with_commas_is_told_what_splits_entries() {
    let table = Table::open();
    save(&table, "loot", "gold, a rusty sword, gems", "me").assert_says(&["Commas do not split"]);
    assert!(!save(&table, "loot", "gold, gems; a sword", "me").content.contains("Commas"));
}

#[test]
fn dice_outside_brackets_are_pointed_out() {
    let table = Table::open();
    save(&table, "wood", "2d4 wolves; a bear", "me").assert_says(&["Only dice in brackets", "`[2d4]`"]);
    assert!(!save(&table, "den", "[2d4] wolves; a bear", "me").markdown().contains("brackets"));
}
