//! Exporting, importing and forgetting.

use serde_json::{Value, json};

use crate::stand_in::{BOB, CAROL, Message, OWNER, Place};
use crate::table::{Seat, Table};

impl Seat {
    #[track_caller]
    pub fn export(&self) -> String {
        let reply = self.run("data export", json!({}));
        assert!(reply.private);
        String::from_utf8(reply.upload(".json").bytes.clone()).unwrap()
    }

    #[track_caller]
    fn import(&self, file: impl Into<Vec<u8>>) -> Message {
        self.run("data import", json!({"file": self.attach("export.json", file)}))
    }
}

/// Gives the seat something of every kind that is imported.
fn play(seat: &Seat) {
    seat.run("settings", json!({"game": "sr5", "dialect": "avrae", "gm": CAROL.option(), "scope": "me"}));
    seat.save("str", "3", "me");
    seat.save("smite(level)", "(level)d1+str # é🎲", "me");
    seat.save("trap", "4", "channel");
    seat.save("wide", "5", "server");
    seat.run("roll", json!({"dice": "4d6kh3 stats"}));
    seat.run("roll", json!({"dice": "1d20 ambush", "secret": true}));
    seat.run("vs", json!({"attacker": "2d6", "defender": "2d6"}));
}

fn played_export() -> String {
    let table = Table::open();
    play(&table.seat(OWNER));
    table.seat(BOB).save("bobs", "6", "channel");
    table.seat(OWNER).export()
}

#[test]
fn an_export_imports_into_an_empty_store_unchanged_however_it_was_saved() {
    let export = played_export();
    assert!(export.contains("ambush") && !export.contains("bobs"));
    let table = Table::open();
    let owner = table.seat(OWNER);
    let windows = format!("\u{feff}{}", export.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [utf16, windows.into_bytes(), export.clone().into_bytes()] {
        owner.import(file).assert_says(&["Imported your settings, 4 macros and 3 entries"]);
        assert_eq!(owner.export(), export);
    }
    owner.assert_total("smite(2)+trap+wide", 14);
    assert!(table.suggestions("roll", "stats").iter().all(|choice| !choice.value.contains("4d6")));
}

#[test]
fn a_damaged_import_is_refused_whole_with_the_cause() {
    let (export, table) = (played_export(), Table::open());
    let (owner, empty) = (table.seat(OWNER), table.seat(OWNER).export());
    let with = |pointer: &str, value: Value| {
        let mut file: Value = serde_json::from_str(&export).unwrap();
        *file.pointer_mut(pointer).unwrap() = value;
        file.to_string().into_bytes()
    };
    let many: Vec<Value> =
        (0..101).map(|number| json!({"name": format!("spell_{number}"), "dice": "1"})).collect();
    for (file, cause) in [
        (Vec::new(), "empty"),
        (b"\x89PNG\r\n".to_vec(), "not plain text"),
        (b"{\"name\": 1}".to_vec(), "not an export"),
        (export.as_bytes()[..export.len() - 9].to_vec(), "cut short"),
        (export.replace("\"history\"", "\"histroy\"").into_bytes(), "unknown field"),
        (vec![b' '; (8 << 20) + 1], "too large"),
        (with("/oddsmith", json!(2)), "newer version"),
        (with("/settings/dialect", json!("klingon")), "`klingon` is not a dialect"),
        (with("/macros/1/dice", json!("1d20+")), "the macro `str` is damaged"),
        (with("/macros/1/name", json!("max")), "the macro `max` is damaged"),
        (with("/macros/1/name", json!("smite")), "twice"),
        (with("/macros", json!(many)), "the limit is 100"),
        (with("/history/2/key", json!("7".repeat(32))), "entry 3 of its history, the date is in the future"),
        (with("/history/0/channel", json!("0")), "Discord id"),
    ] {
        let refusal = owner.import(file);
        assert!(refusal.private);
        refusal.assert_says(&[cause, "Nothing was changed"]);
    }
    assert_eq!(owner.export(), empty);
}

#[test]
fn an_import_writes_only_what_its_caller_could_have_saved() {
    let (export, table) = (played_export(), Table::open());
    let (bob, owner) = (table.seat(BOB), table.seat(OWNER));
    let empty = owner.export();
    table.import(export.clone()).assert_says(&["someone else's", "2 macros and 0 entries"]);
    assert_eq!(owner.export(), empty);

    let as_bob = export.replace(&format!("\"{}\"", OWNER.id), &format!("\"{}\"", BOB.id));
    bob.at(Place::OtherChannel).import(as_bob.clone()).assert_says(&["Left out: 2 macros"]);
    table.save("trap", "9", "channel");
    bob.import(as_bob).assert_says(&["someone else has saved the name here: `trap`", "Left out: 1 macro "]);
    owner.assert_total("trap", 9);
    owner.run("roll", json!({"dice": "wide"})).assert_says(&["not a known name"]);
}

#[test]
fn forget_asks_first_and_then_leaves_nothing() {
    let table = Table::open();
    let (owner, bob) = (table.seat(OWNER), table.seat(BOB));
    let empty = owner.export();
    play(&owner);
    bob.save("bobs", "6", "channel");
    let full = owner.export();

    let question = owner.run("data forget", json!({}));
    assert!(question.private);
    bob.press(&question, "delete").assert_says(&["nothing was deleted"]);
    owner.press(&question, "Cancel").assert_says(&["Nothing was deleted"]);
    assert_eq!(owner.export(), full);

    let question = owner.run("data forget", json!({}));
    let roll = owner.run("roll", json!({"dice": "1d6"}));
    owner.press(&question, "delete").assert_says(&["has been deleted"]);
    assert_eq!(owner.export(), empty);
    bob.press(&roll, "Roll again").assert_says(&["expired"]);
    bob.assert_total("bobs", 6);
}

#[test]
fn a_forgotten_personal_gm_is_nowhere_in_the_store_and_their_rolls_pass_to_nobody() {
    let table = Table::open();
    let (owner, bob, carol) = (table.seat(OWNER), table.seat(BOB), table.seat(CAROL));
    bob.run("settings", json!({"gm": CAROL.option(), "scope": "me"}));
    let [shared, blind] = ["gm", "blind"].map(|to| bob.run("roll", json!({"dice": "1d20 ambush", "to": to})));
    carol.press(&carol.run("data forget", json!({})), "delete").assert_says(&["has been deleted"]);

    let files = [table.database(), table.database().with_extension("db-wal")];
    let stored = files.map(|file| std::fs::read(file).unwrap()).concat();
    assert!(!String::from_utf8_lossy(&stored).contains(&format!("\"{}\"", CAROL.id)));

    owner.run("settings", json!({"gm": OWNER.option(), "scope": "channel"}));
    bob.press(&shared, "Show").assert_says(&["ambush"]);
    for (seat, roll) in [(&owner, &shared), (&carol, &shared), (&owner, &blind), (&bob, &blind)] {
        assert!(!seat.press(roll, "Show").markdown().contains("ambush"));
    }
}

#[test]
fn an_export_counts_the_characters_and_tables_that_it_holds() {
    let table = Table::open();
    assert!(!table.run("data export", json!({})).markdown().contains("also holds"));
    table.run("character set", json!({"name": "Aria", "sheet": "dex 2"}));
    table.at(Place::OtherChannel).run("character set", json!({"name": "Brom", "sheet": "str 4"}));
    table.seat(BOB).run("character set", json!({"name": "Cleo", "sheet": "hp 8/8"}));
    table.run("table save", json!({"name": "weather", "entries": "mist; hail"}));
    table.run("data export", json!({})).assert_says(&["It also holds 2 characters and 1 random table."]);
}
