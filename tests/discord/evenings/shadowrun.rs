use serde_json::json;

use super::{Evening, GM};
use crate::stand_in::{ALICE, BOB, CAROL, Message};
use crate::table::press;

const RUNNER: &str = "physical 10/10, edge 3/3, init 1d6+reaction+intuition, defense reaction+intuition, \
                      shoot sr5 agility+pistols limit 5, soak sr5 body+armor";

/// How many dice the first pool has.
#[track_caller]
fn pool(roll: &Message) -> usize {
    let text = roll.markdown();
    let dice = text.rsplit('`').next().and_then(|dice| dice.split(['[', ']']).nth(1));
    dice.unwrap_or_else(|| panic!("no dice in {roll:#?}")).split(',').count()
}

#[test]
fn a_run_on_a_warehouse() {
    let mut evening = Evening::begin(Some("sr5"));
    // Only Kestrel is quick enough for a second pass.
    let runners = [
        (ALICE, "Kestrel", "body 4, agility 5, pistols 6, reaction 6, intuition 4, armor 9"),
        (BOB, "Brick", "body 8, agility 3, pistols 3, reaction 2, intuition 2, armor 12"),
        (CAROL, "Wisp", "body 2, agility 3, pistols 2, reaction 1, intuition 3, armor 6"),
    ]
    .map(|(player, name, own)| (player, name, evening.character(player, name, &format!("{own}, {RUNNER}"))));
    evening.character(GM, "Guard", "hp 113/113, dodge 3, passcode 4242");

    let complication =
        json!({"name": "complication", "entries": "a drone; a double cross; rain", "scope": "channel"});
    evening.run(GM, "table save", complication);
    evening.run(BOB, "table roll", json!({"name": "complication"})).assert_public(&["complication"]);
    let gas = evening.run(GM, "panel", json!({"dice": "body", "title": "Gas! Resist it"}));
    assert_eq!([ALICE, BOB].map(|player| pool(&evening.press(player, &gas, "body"))), [4, 8]);

    evening.run(
        GM,
        "init add",
        json!({"name": "Guard", "dice": "1d6+4", "count": 2, "group": true, "character": "Guard"}),
    );
    for (player, name, _) in &runners {
        evening.run(*player, "init add", json!({"name": name, "dice": "init"})).assert_public(&[name]);
    }
    let list = evening.press(GM, &evening.list("Wisp"), "Next");
    let mut shots = Vec::new();
    let list = evening.round(list, |acting| {
        let Some((player, name, _)) = runners.iter().find(|(_, name, _)| acting.contains(name)) else {
            evening.roll(GM, "sr5 8 vs sr5 brick.defense").assert_public(&["Attacker", "Defender"]);
            assert_eq!(pool(&evening.press(BOB, &runners[1].2, "soak")), 20);
            evening.track(BOB, "physical", "-3", "Brick").assert_public(&["10 → **7**/10"]);
            return GM;
        };
        shots.push(*name);
        evening.roll(*player, "shoot vs sr5 6").assert_public(&["Attacker", "Defender"]);
        assert!(!evening.roll(GM, "12 soak").content.contains("no dice"));
        evening.track(GM, "hp", "-4", "Guard 1").assert_public(&["**hurt**"]);
        *player
    });
    assert!(matches!(shots[..], ["Kestrel", _, _, "Kestrel"]), "{shots:?}");
    evening.run(GM, "init set", json!({"name": "Guard 2", "status": "prone"}));
    let spent = evening.run(ALICE, "track", json!({"what": "edge", "change": "-1"}));
    evening.list("prone");

    evening.crash();
    evening.press(ALICE, &spent, "Undo").assert_public(&["2 → **3**/3"]);
    evening.press(ALICE, &list, "Next").assert_public(&["Round 2, pass 1", "prone"]);
    assert!(
        evening.row(GM, "Guard").contains("#1 97/113 hp") && evening.row(BOB, "Guard").contains("#1 hurt")
    );
    assert_eq!(pool(&evening.press(CAROL, &gas, "body")), 2);
    evening.odds(CAROL, "sr5 body >= 1").assert_public(&["5/9"]);
    evening.odds(GM, "kestrel.shoot vs sr5 guard_1.dodge").assert_private(&["%"]);
    evening.odds(ALICE, "shoot vs sr5 guard_1.dodge").assert_private(&["guard"]);
    evening.run(GM, "init clear", json!({}));
    evening.run(BOB, "character show", json!({})).assert_private(&["physical **7/10**"]);
    evening.assert_never_shown(&["113", "4242", "passcode"]);
}

#[test]
fn entries_make_a_pool_however_they_are_typed() {
    let evening = Evening::begin(None);
    let sheet = format!("body 4, agility 5, pistols 6, reaction 6, intuition 4, armor 9, {RUNNER}");
    evening.character(ALICE, "Kestrel", &sheet);
    for (line, dice) in [("sr5 body", 4), ("sr5 agility+pistols", 11), ("sr5 agility + pistols - 2 [5]", 9)] {
        assert_eq!(pool(&evening.roll(ALICE, line)), dice, "{line}");
    }
    evening.roll(ALICE, "sr5 willpower").assert_private(&["`willpower` is not a known name", "`body`"]);
    let misspelt = evening.roll(ALICE, "sr5 agility+pistls");
    assert_eq!(misspelt.buttons[0].label, "Roll sr5(agility+pistols)");
    for (line, dice) in [("shoot -2", 9), ("shoot edge 3", 14)] {
        let asked = evening.roll(ALICE, line);
        asked.assert_says(&["does not change it"]);
        let pressed = evening.table.exchange(&press(&asked, &asked.buttons[0].label));
        let roll =
            if pressed.message().private { evening.table.further(&pressed) } else { pressed.message() };
        assert_eq!(pool(&roll), dice, "{line}");
    }

    evening.roll(ALICE, "body").assert_public(&["**4**"]);
    evening.run(ALICE, "settings", json!({"game": "sr5"}));
    for (line, dice) in
        [("body", 4), ("agility+pistols-1 [5]", 10), ("defense", 10), ("body+armor limit 4", 13)]
    {
        let roll = evening.roll(ALICE, line);
        assert_eq!([pool(&roll), pool(&evening.press(ALICE, &roll, "Roll again"))], [dice; 2], "{line}");
    }
    evening.roll(ALICE, "body+1d1").assert_public(&["**5**"]);
    evening.roll(ALICE, "body*2").assert_public(&["**8**"]);
}
