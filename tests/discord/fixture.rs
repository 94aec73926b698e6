//! A database that a released version wrote, which every later one must read. `tests/fixtures/README.md`
//! says how to add one.

use serde_json::json;

use crate::restarts::Outsider;
use crate::stand_in::{ALICE, BOB, CAROL, Input, Message, Place};
use crate::table::{Seat, Table};

const WRITTEN_BY_0_1: &[u8] = include_bytes!("../fixtures/0.1.db");

/// Moves every time forward, so that the newest entry is from a minute ago and none has expired.
fn rejuvenate(database: &mut Outsider) {
    database.execute(
        "CREATE TEMP TABLE age AS SELECT (unixepoch() - 60) * 1000000 - MAX(at) AS micros FROM log;
         UPDATE log SET at = at + (SELECT micros FROM age);
         UPDATE documents SET expires = expires + (SELECT micros FROM age) WHERE kind <> 'profile';",
    );
}

/// Presses a button of the entry whose button state holds `words`. Its message is long gone, so another carries it.
#[track_caller]
fn press(table: &Table, seat: &Seat, action: &str, words: &str) -> Message {
    let key =
        format!("SELECT printf('%016x%016x', at, salt) FROM log WHERE card LIKE '%{words}%' ORDER BY at");
    let button = format!("1:{action}:{}", Outsider::to(table).text(&key));
    seat.exchange(&Input::Press { message: seat.run("help", json!({})), button }).message()
}

#[test]
fn everything_that_version_0_1_stored_is_found() {
    let table = Table::open_on(WRITTEN_BY_0_1);
    rejuvenate(&mut Outsider::to(&table));
    let (bob, carol) = (table.seat(BOB), table.seat(CAROL));

    table.run("settings", json!({})).assert_says(&["`avrae`", "`sr5`", "`defender`", &CAROL.mention()]);
    table.assert_total("smite(2)+trap+wide", 14);
    table.run("macro list", json!({})).assert_says(&["`smite(level)`", "avrae", "`soak`"]);
    bob.at(Place::Thread).run("roll", json!({"dice": "soak"})).assert_says(&["hit"]);
    table.save("trap", "1", "channel").assert_says(&["only they or a manager"]);

    let history = bob.run("history", json!({})).markdown();
    assert!(history.contains("smite(4)") && !history.contains("ambush"), "{history}");
    table.run("luck", json!({"player": ALICE.option()})).assert_says(&["d6"]);
    assert!(bob.suggestions("need", "").iter().any(|choice| choice.value == "Nd6>=5 >= 3"));

    press(&table, &bob, "roll", "smite(4)").assert_says(&["**7**"]);
    assert!(!press(&table, &table, "again", "stats").menus.is_empty());
    press(&table, &bob, "more.defender", "\"defender\":").assert_says(&["37.97%"]);
    press(&table, &table, "reveal", "ambush").assert_says(&["**41**", "ambush"]);
    press(&table, &table, "reveal", "shown").assert_says(&["already"]);
    press(&table, &bob, "show", "listen").assert_says(&["**42**"]);
    press(&table, &carol, "show", "search").assert_says(&["**43**"]);
    press(&table, &bob, "show", "search").assert_says(&["Only the GM"]);

    let order = bob.run("init show", json!({"secret": true})).markdown();
    assert!(order.contains("Goblin") && order.contains("Ranger") && !order.contains("Lurker"), "{order}");
    carol.run("init show", json!({"secret": true})).assert_says(&["Lurker"]);
    let (contest, answerer) = (table.export(), bob.export());
    assert!(contest.contains("1d1+6 stealth") && answerer.contains("3d1+7"), "{contest}{answerer}");
}
