//! `/panel`, and buttons that roll with the presser's own names.

use serde_json::json;

use crate::stand_in::{BOB, CAROL, MOD, Message, Place};
use crate::table::{Seat, Table};

fn labels(message: &Message) -> Vec<&str> {
    message.buttons.iter().map(|button| button.label.as_str()).collect()
}

fn save(seat: &Seat, name: &str, dice: &str, scope: &str) {
    seat.run("macro save", json!({"name": name, "dice": dice, "scope": scope}));
}

#[test]
fn a_bare_panel_has_the_polyhedrals_and_outlives_a_crash() {
    let mut table = Table::open();
    let panel = table.run("panel", json!({}));
    assert_eq!(labels(&panel), ["d4", "d6", "d8", "d10", "d12", "d20", "d100"]);
    table.crash_and_restart();
    let roll = table.seat(BOB).press(&panel, "d20");
    roll.assert_says(&["d20", "Bob"]);
    assert!(!panel.private && !roll.private);
    assert_eq!(table.reread(&panel), panel);
}

#[test]
fn a_press_uses_the_pressers_macros_and_game() {
    let table = Table::open();
    let (bob, carol) = (table.seat(BOB), table.seat(CAROL));
    let dice = "perception dc 15; 1d1+dex # Initiative; 8";
    let panel = table.run("panel", json!({"dice": dice, "title": "**@everyone** look"}));
    assert_eq!(labels(&panel), ["perception dc 15", "Initiative", "8"]);
    assert!(!panel.content.contains("**@everyone**"), "{panel:#?}");

    save(&bob, "perception", "1d1+20", "me");
    save(&bob, "dex", "41", "me");
    bob.run("settings", json!({"game": "sr5"}));
    bob.press(&panel, "perception").assert_says(&["Success", "21", "Bob"]);
    bob.press(&panel, "Initiative").assert_says(&["**42**"]);
    bob.press(&panel, "8").assert_says(&["hit"]);

    let lacking = carol.press(&panel, "perception");
    lacking.assert_says(&["no `perception`", "/character set", "perception 1d20+2"]);
    assert!(lacking.private);
}

#[test]
fn a_faulty_panel_is_refused_privately() {
    let table = Table::open();
    for (options, words) in [
        (json!({"dice": "d6; dex; 1d20+"}), "1d20+"),
        (json!({"dice": "d6;".repeat(26)}), "1 to 25 buttons"),
        (json!({"dice": ";"}), "1 to 25 buttons"),
        (json!({"dice": "Nd6 for N in 1..3"}), "cannot be rolled"),
        (json!({"dice": "1+".repeat(600)}), "characters"),
        (json!({"title": "x".repeat(201)}), "200 characters"),
    ] {
        let reply = table.run("panel", options);
        reply.assert_says(&[words]);
        assert!(reply.private && reply.buttons.is_empty());
    }
    assert_eq!(table.run("panel", json!({"dice": "d6;".repeat(25)})).buttons.len(), 25);
}

#[test]
fn a_panel_is_exported_forgotten_and_kept_to_its_channel() {
    let table = Table::open();
    let panel = table.run("panel", json!({"dice": "1d6 # lantern"}));
    table.at(Place::OtherChannel).press(&panel, "lantern").assert_says(&["no longer kept"]);
    let export = table.run("data export", json!({}));
    assert!(String::from_utf8_lossy(&export.upload(".json").bytes).contains("1d6 # lantern"));
    table.press(&table.run("data forget", json!({})), "Delete");
    table.seat(BOB).press(&panel, "lantern").assert_says(&["no longer kept"]);
}

#[test]
fn a_press_renews_a_panel_that_was_about_to_expire() {
    let mut table = Table::open();
    let panel = table.run("panel", json!({}));
    let url = format!("sqlite://{}", table.database().display());
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let number = |statement: &'static str| -> i64 {
        runtime.block_on(async {
            let pool = sqlx::SqlitePool::connect(&url).await.unwrap();
            let found = sqlx::query_scalar(statement).fetch_all(&pool).await.unwrap()[0];
            pool.close().await;
            found
        })
    };
    table.bot.kill();
    let aged = number(
        "UPDATE documents SET expires = changed + 3600000000, body = json_set(body, '$.renewed', 0) \
         WHERE kind = 'panel' RETURNING expires",
    );
    table.start_again();
    table.seat(BOB).press(&panel, "d20").assert_says(&["Bob"]);
    let days = (number("SELECT expires FROM documents WHERE kind = 'panel'") - aged) / 86_400_000_000;
    assert_eq!(days, 364);
}

#[test]
fn roll_again_by_someone_else_uses_their_personal_names() {
    let table = Table::open();
    let (bob, carol) = (table.seat(BOB), table.seat(CAROL));
    save(&table, "armour", "3", "me");
    save(&bob, "armour", "9", "me");
    let roll = table.run("roll", json!({"dice": "1d1+armour"}));
    bob.press(&roll, "Roll again").assert_says(&["**10**", "Bob"]);
    // Without the name, this line would still roll, with `vs armour` as its label.
    let lacking = carol.press(&table.run("roll", json!({"dice": "1d1 vs armour"})), "Roll again");
    lacking.assert_says(&["no `armour`"]);
    assert!(lacking.private);

    save(&table, "trap", "1d1+6", "channel");
    save(&bob, "trap", "1d1", "me");
    bob.press(&table.run("roll", json!({"dice": "trap"})), "Roll again").assert_says(&["**7**"]);
}

#[test]
fn a_press_and_roll_again_use_the_pressers_character() {
    let table = Table::open();
    let (bob, carol) = (table.seat(BOB), table.seat(CAROL));
    table.run("character set", json!({"name": "Aria", "sheet": "dex 2, dex save 1d1+dex"}));
    bob.run("character set", json!({"name": "Bran", "sheet": "dex 20, dex save 1d1+dex"}));
    carol.run("character set", json!({"name": "Cleo", "sheet": "dex 5"}));
    let panel = table.seat(MOD).run("panel", json!({"dice": "dex save dc 15; 1d1+aria.dex; 1d1+nobody.dex"}));
    let roll = table.press(&panel, "dex save");
    roll.assert_says(&["Failure", "3"]);
    for success in [bob.press(&panel, "dex save"), bob.press(&roll, "Roll again")] {
        success.assert_says(&["Success", "21", "Bob"]);
    }
    for lacking in [carol.press(&panel, "dex save"), carol.press(&roll, "Roll again")] {
        lacking.assert_says(&["no `dex save`"]);
        assert!(lacking.private);
    }
    carol.press(&bob.press(&panel, "aria"), "Roll again").assert_says(&["**3**"]);
    carol.press(&panel, "nobody").assert_says(&["`nobody", "not a known name"]);
}

#[test]
fn a_press_that_reads_a_secret_character_is_private() {
    let table = Table::open();
    table.run("character set", json!({"name": "Spy", "sheet": "stealth 1d1+7006651", "secret": true}));
    let panel = table.run("panel", json!({"dice": "stealth; spy.stealth"}));
    let roll = table.press(&panel, "stealth");
    roll.assert_says(&["7006652"]);
    table.seat(BOB).press(&panel, "spy").assert_says(&["not a known name"]);
    assert!(roll.private && table.public_messages() == [panel]);
}
