use serde_json::json;

use super::{Evening, GM};
use crate::stand_in::{ALICE, BOB, CAROL};

#[test]
fn goblins_on_the_road() {
    let mut evening = Evening::begin(None);
    let aria = "dex 3, prof 2, ac 15, hp 24/24, init 1d20+dex, perception 1d20+4, attack 1d20+dex+prof, rapier 1d8+dex";
    let aria = evening.character(ALICE, "Aria", aria);
    let bran = "ac 18, hp 31/31, init 1d20, perception 1d20+1, attack 1d20+5, axe 1d12+3";
    let bran = evening.character(BOB, "Bran", bran);
    let cleo = "ac 12, hp 18/18, slots 3/3, init 1d20+1, attack 1d20+5, fire bolt 1d10";
    let cleo = evening.character(CAROL, "Cleo", cleo);
    evening.character(GM, "Goblin", "ac 13, hp 137/137, init 1d20+2, scimitar 1d20+4, cunning 4242");

    let entries = "1-3 [2d4] goblins; 4-5 a broken cart; 6 an owlbear";
    evening.run(GM, "table save", json!({"name": "road", "entries": entries})).assert_private(&["3 entries"]);
    evening.run(GM, "table roll", json!({"name": "road", "secret": true})).assert_private(&["road"]);
    let check = evening.run(GM, "panel", json!({"dice": "perception dc 13", "title": "Something rustles"}));
    evening.press(ALICE, &check, "perception").assert_public(&["1d20", "Alice"]);
    evening.press(CAROL, &check, "perception").assert_private(&["no `perception`", "/character set"]);
    evening.run(CAROL, "character set", json!({"name": "Cleo", "sheet": "perception 1d20+2"}));
    evening.press(CAROL, &check, "perception").assert_public(&["Carol"]);

    let goblins = json!({"name": "Goblin", "dice": "init", "count": 3, "group": true, "character": "Goblin"});
    evening.run(GM, "init add", goblins).assert_private(&["Goblin 1–3 join"]);
    for (player, name) in [(ALICE, "Aria"), (BOB, "Bran"), (CAROL, "Cleo")] {
        evening
            .run(player, "init add", json!({"name": name, "dice": "init"}))
            .assert_public(&[name, "joins"]);
    }
    let list = evening.press(GM, &evening.list("Cleo · 18/18 hp"), "Next");
    let list = evening.round(list, |acting| {
        let players = [
            (ALICE, "Aria", &aria, "-rapier"),
            (BOB, "Bran", &bran, "-axe"),
            (CAROL, "Cleo", &cleo, "-fire bolt"),
        ];
        let Some((player, _, sheet, damage)) =
            players.into_iter().find(|(_, name, ..)| acting.contains(name))
        else {
            evening.roll(GM, "3x 1d20+4 >= bran.ac").assert_public(&["of 3"]);
            evening.track(GM, "hp", "-7", "Bran").assert_public(&["31 → **24**/31"]);
            return GM;
        };
        evening.press(player, sheet, "attack").assert_public(&["attack", player.name]);
        evening.track(player, "hp", damage, "Goblin 1").assert_public(&["Goblin 1", "**hurt**"]);
        player
    });

    let poisoned = json!({"name": "Bran", "status": "poisoned 2"});
    evening.run(GM, "init set", poisoned).assert_public(&["poisoned (2 rounds)"]);
    let slip = evening.track(CAROL, "hp", "-80", "Goblin 2");
    slip.assert_public(&["**bloodied**"]);
    evening.list("#2 bloodied");

    evening.crash();
    evening.press(BOB, &slip, "Undo").assert_private(&["Only whoever made the change"]);
    evening.press(CAROL, &slip, "Undo").assert_says(&["Undone", "unhurt"]);
    assert!(evening.row(ALICE, "Goblin").ends_with("#1 hurt · #2, 3 unhurt"));
    assert!(evening.row(GM, "Goblin").ends_with("#2, 3 137/137 hp"));
    assert!(evening.row(ALICE, "Bran").ends_with("24/31 hp, poisoned (2 rounds)"));
    evening.press(GM, &list, "Next").assert_public(&["Round 2", "✓"]);
    evening.press(BOB, &check, "perception").assert_public(&["Bob"]);

    evening.odds(ALICE, "attack >= bran.ac").assert_public(&["40%"]);
    evening.odds(ALICE, "rapier >= goblin_2.hp").assert_private(&["not a known name"]);
    evening.track(GM, "hp", "=8", "Goblin 2").assert_private(&["137 → **8**"]);
    evening.odds(GM, "aria.rapier >= goblin_2.hp").assert_private(&["50%"]);
    evening.roll(GM, "scimitar >= aria.ac").assert_private(&["scimitar"]);

    evening.run(CAROL, "track", json!({"what": "slots", "change": "-1"})).assert_public(&["3 → **2**/3"]);
    evening.track(CAROL, "hp", "-200", "goblins").assert_public(&["**down**"]);
    evening.run(GM, "init clear", json!({})).assert_public(&["cleared"]);
    evening.track(GM, "hp", "full", "Aria, Bran, Cleo").assert_public(&["24 → **31**/31"]);
    evening.assert_never_shown(&["137", "4242", "cunning", "owlbear", "scimitar"]);
}
