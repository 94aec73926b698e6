//! Saved lines.

use serde_json::json;

use crate::stand_in::{BOB, MOD, Message, OWNER, Place};
use crate::table::{Seat, Table};

impl Seat {
    #[track_caller]
    pub fn save(&self, name: &str, dice: &str, scope: &str) -> Message {
        self.run("macro save", json!({"name": name, "dice": dice, "scope": scope}))
    }

    #[track_caller]
    pub fn assert_total(&self, dice: &str, total: i64) {
        self.run("roll", json!({"dice": dice})).assert_says(&[&format!("**{total}**")]);
    }
}

#[test]
fn a_macro_works_in_any_line_and_only_for_its_owner() {
    let table = Table::open();
    assert!(table.run("macro save", json!({"name": "str", "dice": "3"})).private);
    table.save("smite(level)", "(level+1)d8+str", "me").assert_says(&["Saved `smite(level)` for you"]);
    table.at(Place::OtherServer).assert_total("1d1+str", 4);
    // Only four eights make 35.
    table.run("odds", json!({"dice": "smite(3) >= 35"})).assert_says(&["1/4096"]);
    table.seat(BOB).run("roll", json!({"dice": "1d1+str"})).assert_says(&["not a known name"]);
    table.seat(BOB).run("macro list", json!({})).assert_says(&["no macros"]);
}

#[test]
fn the_nearest_scope_wins_and_a_thread_inherits() {
    let table = Table::open();
    table.seat(OWNER).save("bonus", "1", "server");
    assert!(!table.seat(BOB).save("bonus", "2", "channel").private);
    table.save("bonus", "3", "me");
    table.assert_total("bonus", 3);
    table.seat(BOB).at(Place::Thread).assert_total("bonus", 2);
    table.seat(BOB).at(Place::OtherChannel).assert_total("bonus", 1);
    let list = table.run("macro list", json!({}));
    list.assert_says(&["For you", "For this channel", "For this server", "the one for you comes first"]);
    table.run("macro delete", json!({"name": "Bonus"})).assert_says(&["Deleted `bonus`", "It was `3`"]);
    table.assert_total("bonus", 2);
    table.run("macro delete", json!({"name": "bonus"})).assert_says(&["`scope:channel`"]);
}

#[test]
fn only_its_author_or_a_manager_changes_a_shared_macro() {
    let table = Table::open();
    let (bob, manager) = (table.seat(BOB), table.seat(MOD));
    manager.save("wide", "1", "server").assert_says(&["Manage Server"]);
    table.save("trap", "1", "channel");
    bob.save("trap", "2", "channel").assert_says(&["only they or a manager"]);
    let in_channel = json!({"name": "trap", "scope": "channel"});
    bob.run("macro delete", in_channel.clone()).assert_says(&["only they or a manager"]);
    let offered =
        |seat: &Seat| seat.suggestions_for("macro delete", "name", "t", json!({"scope": "channel"})).len();
    assert_eq!((offered(&bob), offered(&table), offered(&manager)), (0, 1, 1));
    table.save("trap", "3", "channel").assert_says(&["It was `1`"]);
    bob.assert_total("trap", 3);
    manager.run("macro delete", in_channel).assert_says(&["Deleted"]);
}

#[test]
fn a_bad_macro_is_refused_and_the_old_one_stands() {
    let table = Table::open();
    table.save("first", "1", "me");
    table.save("second", "first+1", "me");
    for (name, dice, scope, reason) in [
        ("first", "1d20+", "me", "^"),
        ("first", "second+1", "me", "itself"),
        ("sr5", "1", "me", "game"),
        ("max", "1", "me", "`max`"),
        ("shared", "first", "channel", "not everyone"),
    ] {
        let refusal = table.save(name, dice, scope);
        assert!(refusal.private && !refusal.markdown().contains("Saved"), "{refusal:?}");
        refusal.assert_says(&[reason]);
    }
    table.assert_total("second", 2);
    table.run("macro delete", json!({"name": "first"})).assert_says(&["will not work: `second`"]);
}

#[test]
fn a_scope_holds_a_hundred() {
    let table = Table::open();
    for number in 0..100 {
        table.save(&format!("spell_{number}"), "1", "me").assert_says(&["Saved"]);
    }
    table.save("extra", "1", "me").assert_says(&["the limit is 100"]);
    table.save("spell_7", "2", "me").assert_says(&["Saved"]);
    table.run("macro list", json!({})).assert_says(&["`spell_0`", "`spell_99`"]);
}

#[test]
fn a_button_keeps_the_macros_that_its_line_used_and_no_others() {
    let table = Table::open();
    table.save("str", "3", "me");
    table.save("hidden", "77", "me");
    let (roll, bob) = (table.run("roll", json!({"dice": "1d1+str"})), table.seat(BOB));
    table.save("str", "5", "me");
    bob.save("str", "9", "me");
    table.press(&roll, "Roll again").assert_says(&["**4**"]);
    bob.press(&roll, "Roll again").assert_says(&["**10**"]);
    let odds = bob.press(&roll, "Odds");
    bob.fill(&odds, "Edit", json!({"dice": "1d1+hidden"})).assert_says(&["not a known name"]);
}

#[test]
fn autocomplete_finishes_a_macros_name() {
    let table = Table::open();
    table.save("strength", "3", "me");
    let values = |seat: &Seat, typed| -> Vec<String> {
        seat.suggestions("roll", typed).into_iter().map(|choice| choice.value).collect()
    };
    assert_eq!(values(&table, "1d20+stre"), ["1d20+strength", "1d20+stre"]);
    assert!(values(&table, "").contains(&"strength".to_owned()));
    assert_eq!(values(&table.seat(BOB), "1d20+stre"), ["1d20+stre"]);
    let preview = table.suggestions_for("macro save", "dice", "(level)d8", json!({"name": "smite(level)"}));
    assert!(preview[0].name.contains("read as"), "{preview:?}");
}
