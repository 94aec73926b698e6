use std::collections::BTreeSet;

use serde_json::json;

use super::{Evening, GM};
use crate::fights::rows;
use crate::stand_in::{ALICE, BOB, CAROL};

const HERO: &str = "wounds 0/3, bennies 3/3, toughness 6, fire savage shooting, colt 2d6!+1";

#[test]
fn a_showdown_at_noon() {
    let mut evening = Evening::begin(Some("savage"));
    let heroes = [
        (ALICE, "Red", "shooting d8, notice d6"),
        (BOB, "Doc", "shooting d4, notice d10"),
        (CAROL, "Kid", "shooting d12, notice d4"),
    ]
    .map(|(player, name, own)| (player, name, evening.character(player, name, &format!("{own}, {HERO}"))));
    evening.character(GM, "Marshal", "toughness 8, shooting d10, bounty 4242");

    evening.run(GM, "table save", json!({"name": "injury", "entries": "2d6; 2-4 arm; 5-9 guts; 10-12 leg"}));
    let notice =
        evening.run(GM, "panel", json!({"dice": "savage notice # Notice", "title": "A glint on the roof"}));
    evening.press(BOB, &notice, "Notice").assert_public(&["Trait", "Wild die", "Bob"]);

    for (player, name, _) in &heroes {
        evening.run(*player, "init add", json!({"name": name, "dice": "card"})).assert_public(&[name]);
    }
    evening.run(
        GM,
        "init add",
        json!({"name": "Bandit", "dice": "card", "count": 3, "group": true, "hp": "1"}),
    );
    let cards = |evening: &Evening| -> Vec<String> {
        rows(&evening.table).iter().map(|row| row.split(' ').next().unwrap().to_owned()).collect()
    };
    let first = cards(&evening);
    let list = evening.press(GM, &evening.list("Bandit 1–3"), "Next");
    let list = evening.round(list, |acting| {
        let Some((player, _, sheet)) = heroes.iter().find(|(_, name, _)| acting.contains(name)) else {
            evening.roll(GM, "3x savage d6 extra").assert_public(&["of 3"]);
            evening.roll(GM, "2d6! >= doc.toughness").assert_public(&["doc"]);
            evening
                .run(GM, "init set", json!({"name": "Doc", "status": "shaken"}))
                .assert_public(&["shaken"]);
            return GM;
        };
        evening.press(*player, sheet, "fire").assert_public(&[player.name]);
        evening.press(*player, sheet, "colt").assert_public(&["colt"]);
        *player
    });
    let second = cards(&evening);
    let was_shuffled = first.contains(&"Joker".to_owned());
    let dealt = second.iter().chain(first.iter().filter(|_| !was_shuffled)).filter(|card| *card != "Joker");
    assert_eq!(dealt.clone().collect::<BTreeSet<_>>().len(), dealt.count(), "{first:?} {second:?}");
    evening.track(ALICE, "hp", "-1", "Bandit 2").assert_public(&["**down**"]);
    let wound = evening.track(GM, "wounds", "+2", "Doc");
    wound.assert_public(&["0 → **2**/3"]);

    evening.crash();
    assert_eq!(cards(&evening), second);
    assert!(
        evening.row(ALICE, "Doc").ends_with("shaken") && evening.row(ALICE, "Bandit").contains("#2 down")
    );
    evening.run(BOB, "track", json!({"what": "bennies", "change": "-1"})).assert_public(&["3 → **2**/3"]);
    evening.press(BOB, &wound, "Undo").assert_public(&["2 → **0**/3"]);
    evening
        .run(BOB, "init set", json!({"name": "Doc", "status": "-shaken"}))
        .assert_public(&["no longer shaken"]);
    evening.press(GM, &list, "Next").assert_public(&["Round 2"]);
    evening.run(CAROL, "init reroll", json!({"name": "Kid"})).assert_public(&["Kid"]);

    evening.odds(GM, "red.colt >= marshal.toughness").assert_private(&["58.33%"]);
    evening.odds(ALICE, "colt >= marshal.toughness").assert_private(&["not a known name"]);
    evening.roll(GM, "savage shooting").assert_private(&["Trait"]);
    evening.run(GM, "table roll", json!({"name": "injury"})).assert_public(&["injury", "2d6"]);
    evening.run(GM, "init clear", json!({}));
    evening.assert_never_shown(&["4242", "bounty", "arshal"]);
}

#[test]
fn an_entry_that_is_a_die_is_the_trait_die() {
    let evening = Evening::begin(None);
    evening.character(ALICE, "Red", &format!("shooting d8, riding 8, brawn d12+1, {HERO}"));
    // A d8 or the d6 makes 4 with a chance of 1 - 3/8 * 3/6, and 6 with 1 - 5/8 * 5/6.
    for (line, chance) in [
        ("savage shooting", "81.25%"),
        ("fire", "81.25%"),
        ("savage red.shooting", "81.25%"),
        ("savage shooting-2", "47.92%"),
        ("savage riding - 2", "47.92%"),
        ("savage shooting+1-3", "47.92%"),
        ("savage shooting parry 6", "47.92%"),
    ] {
        evening.odds(ALICE, line).assert_public(&[chance]);
    }
    evening.roll(ALICE, "savage brawn").assert_private(&["needs one die"]);
}
