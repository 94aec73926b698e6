//! Characters, their entries in lines, and `/track`.

use serde_json::json;

use crate::stand_in::{ALICE, Answer, BOB, CAROL, DAVE, Input, MOD, Message, Person, Place};
use crate::table::{Seat, Table, command};

const ARIA: &str =
    "dex 2, prof 3, ac 15, hp 24/24, stealth 1d1+dex+prof, dex save 1d1+dex+40, rapier 1d8+dex";

impl Seat {
    #[track_caller]
    fn set_character(&self, name: &str, sheet: &str) -> Message {
        let saved = self.run("character set", json!({"name": name, "sheet": sheet}));
        saved.assert_says(&["Saved"]);
        saved
    }

    #[track_caller]
    fn assert_comes_to(&self, dice: &str, total: i64) -> Message {
        let rolled = self.run("roll", json!({"dice": dice}));
        rolled.assert_says(&[&format!("**{total}**")]);
        rolled
    }

    #[track_caller]
    fn assert_unknown(&self, dice: &str) {
        self.run("roll", json!({"dice": dice})).assert_says(&["not a known name"]);
    }

    #[track_caller]
    fn track_hp(&self, change: &str, who: &str) -> Message {
        self.run("track", json!({"what": "hp", "change": change, "who": who}))
    }
}

#[test]
fn entries_come_before_macros_and_the_longest_name_is_taken() {
    let table = Table::open();
    table.run("macro save", json!({"name": "dex", "dice": "77"}));
    table.run("macro save", json!({"name": "twice", "dice": "dex*2"}));
    table.set_character("Aria", ARIA);
    for (dice, total) in [("dex", 2), ("twice", 4), ("dex save", 43), ("Dex  Save + hp", 67), ("ac", 15)] {
        assert!(!table.assert_comes_to(dice, total).private);
    }
    table.assert_comes_to("1d1+dex # dex save", 3).assert_says(&["dex save"]);
    table.run("roll", json!({"dice": "1d1+20 attack ac 22"})).assert_says(&["Failure"]);
    table
        .run("roll", json!({"dice": "I hide for [stealth] and dodge for [dex save]"}))
        .assert_says(&["**43**"]);
    table.run("roll", json!({"dice": "dex sav"})).assert_says(&["Did you mean `dex_save`"]);
    table.set_character("Aria", "e\u{301}pe\u{301}e 9");
    table.assert_comes_to("épée", 9);
    table.set_character("Aria", "dex save 1d20+dex");
    table.run("odds", json!({"dice": "dex save adv >= 22"})).assert_says(&["9.75%"]);
    table.run("odds", json!({"dice": "sr5 dex+prof >= 5"})).assert_says(&["1/243"]);
    let offered =
        |typed| table.suggestions("roll", typed).into_iter().map(|choice| choice.value).collect::<Vec<_>>();
    assert!(offered("1d4+dex s").contains(&"1d4+dex_save".to_owned()));
    assert!(offered("aria.ra").contains(&"aria.rapier".to_owned()));
}

#[test]
fn a_character_belongs_to_its_channel_and_that_channels_threads() {
    let mut table = Table::open();
    table.set_character("Aria", ARIA);
    table.crash_and_restart();
    table.at(Place::Thread).assert_comes_to("stealth", 6);
    table.seat(BOB).assert_unknown("dex");
    let other = table.at(Place::OtherChannel);
    other.assert_unknown("dex");
    other.run("character use", json!({"name": "aria"})).assert_says(&["copy"]);
    other.set_character("Aria", "dex 9");
    other.assert_comes_to("stealth", 13);
    table.assert_comes_to("stealth", 6);
    table.run("character delete", json!({})).assert_says(&["hp: 24/24"]);
    table.assert_unknown("dex");
}

#[test]
fn another_persons_entry_uses_their_numbers_and_takes_no_label() {
    let table = Table::open();
    table.set_character("Aria", ARIA);
    let bob = table.seat(BOB);
    bob.set_character("Goblin 2", "dex 50, hp 9/9");
    bob.assert_comes_to("aria.stealth + dex", 56);
    bob.assert_comes_to("aria.dex save", 43);
    bob.run("macro save", json!({"name": "spy", "dice": "aria.stealth+1"}));
    bob.assert_comes_to("spy", 7);
    table.run("odds", json!({"dice": "rapier >= goblin_2.hp"})).assert_says(&["25%"]);
    table.run("vs", json!({"attacker": "aria.rapier", "defender": "goblin_2.hp"})).assert_says(&["12.5%"]);
    for dice in ["8d6 >= Goblin 2 hp", "8d6 >= goblin 2.hp", "8d6 >= goblin_2's HP"] {
        table.run("odds", json!({"dice": dice})).assert_says(&["Did you mean `goblin_2.hp`?"]);
    }
    table.seat(DAVE).assert_comes_to("1d1 vs aria", 1);
    table.run("roll", json!({"dice": "1d1 vs goblin_2.hq"})).assert_says(&["no entry `hq`"]);
    bob.run("character set", json!({"name": "aria", "sheet": "dex 1"})).assert_says(&["Someone else"]);
}

#[test]
fn a_sheet_comes_from_a_form_or_a_file_and_has_a_button_for_each_roll() {
    let table = Table::open();
    let Some(Answer::Form(mut form)) =
        table.exchange(&command("character set", json!({"name": "Aria"}))).answer
    else {
        panic!("no form")
    };
    form.fields[0].value = ARIA.replace(", ", "\n");
    table.exchange(&Input::Fill(form)).message().assert_says(&["Saved"]);
    let file =
        table.attach("aria.csv", "\u{feff}Aria;\r\nName;Value\r\ndex;+4\r\n;\r\nbest;\"max(1d1, dex)\"\r\n");
    table.run("character set", json!({"name": "Aria", "file": file})).assert_says(&["Saved", "heading"]);

    let shown = table.run("character show", json!({}));
    let labels: Vec<_> = shown.buttons.iter().map(|button| button.label.as_str()).collect();
    assert_eq!(labels, ["stealth", "dex save", "rapier", "best", "Edit"]);
    let rolled = table.press(&shown, "dex save");
    rolled.assert_says(&["**45**"]);
    assert!(shown.private && !rolled.private);
    table.fill(&shown, "Edit", json!({})).assert_says(&["Saved", "max(1d1, dex)"]);
    table.fill(&shown, "Edit", json!({"sheet": "str 1"}));
    table.assert_unknown("dex");
    table.press(&shown, "dex save").assert_says(&["no longer"]);
}

#[test]
fn a_bad_entry_is_named_and_nothing_is_saved() {
    let table = Table::open();
    let many: String = (0..101).map(|number| format!("skill{number} 1,")).collect();
    let bad = [
        ("stealth 1d20+dx", "`stealth`"),
        ("hp 30/24", "`hp`"),
        ("slots 3/3/2026", "date"),
        ("wizard", "`wizard`"),
        ("adv 2", "`adv`"),
        ("hen: egg, egg: hen", "`hen`"),
        ("str 2", "twice"),
        (&many, "100 entries"),
    ];
    for (entries, named) in bad {
        let sheet = format!("str 1, {entries}");
        table
            .run("character set", json!({"name": "Aria", "sheet": sheet}))
            .assert_says(&["Nothing was saved", named]);
    }
    table.run("character show", json!({})).assert_says(&["no character"]);
    (0..20).for_each(|number| drop(table.set_character(&format!("Orc {number}"), "str 1")));
    table.run("character set", json!({"name": "Aria", "sheet": "str 1"})).assert_says(&["20 of each"]);
}

#[test]
fn a_counter_stays_in_range_and_several_share_one_roll() {
    let table = Table::open();
    table.set_character("Aria", ARIA);
    table.seat(BOB).set_character("Goblin 2", "hp 5000/5000");
    let steps =
        [("-7d1/2", 21), ("-1d1+2", 18), ("-1d1-5", 18), ("+99", 24), ("=12", 12), ("-99", 0), ("full", 24)];
    for (change, left) in steps {
        table.run("track", json!({"what": "HP", "change": change})).assert_says(&[&format!("**{left}**")]);
        table.assert_comes_to("hp", left);
    }
    table.track_hp("7", "Aria").assert_says(&["`-7`"]);
    table.track_hp("-1", "Aria, Nobody").assert_says(&["no character `nobody`"]);
    table.track_hp("-1d20", "goblin 2 and Aria, aria");
    table.assert_comes_to("goblin_2.hp - hp", 5000 - 24);
    table.run("roll", json!({"dice": "hp < 24"})).assert_says(&["Success"]);
}

#[test]
fn undo_keeps_later_changes_and_works_once() {
    let mut table = Table::open();
    table.set_character("Aria", ARIA);
    let first = table.seat(BOB).track_hp("-7", "Aria");
    table.track_hp("-5", "Aria");
    table.crash_and_restart();
    let before = table.assert_comes_to("1d1+hp", 13);
    table.seat(DAVE).press(&first, "Undo").assert_says(&["Only whoever"]);
    table.press(&first, "Undo").assert_says(&["12 → **19**"]);
    table.seat(BOB).press(&first, "Undo").assert_says(&["already"]);
    table.press(&before, "Roll again").assert_says(&["**20**"]);

    let last = table.track_hp("-1", "Aria");
    table.run("character delete", json!({}));
    table.set_character("Aria", "hp 3/24");
    table.press(&last, "Undo").assert_says(&["no longer"]);
}

#[test]
fn twenty_people_changing_one_counter_at_once_lose_no_change() {
    let mut table = Table::open();
    table.set_character("Dragon", "hp 1000/1000");
    let hit = |number: u64| {
        let change = json!({"what": "hp", "change": format!("-{number}"), "who": "Dragon"});
        table.seat(Person { id: 9_000 + number, ..BOB }).send(&command("track", change))
    };
    for exchange in (1..=20).map(hit).collect::<Vec<_>>() {
        table.discord.answered(exchange).message().assert_says(&["→"]);
    }
    table.crash_and_restart();
    table.assert_comes_to("hp", 1000 - 210);
}

#[test]
fn a_secret_character_is_an_unknown_name_to_all_but_its_owner_and_the_gm() {
    let table = Table::open();
    table.seat(MOD).run("settings", json!({"gm": CAROL.option()}));
    let probes = [
        ("roll", json!({"dice": "dragon.hp"})),
        ("roll", json!({"dice": "dragon.hq"})),
        ("odds", json!({"dice": "1d6 >= dragom.hp"})),
        ("track", json!({"what": "hp", "change": "-1", "who": "Dragon"})),
        ("character show", json!({"name": "Dragon"})),
        ("character delete", json!({"name": "Dragon"})),
    ];
    let probe = |person| {
        let seat = table.seat(person);
        let typing = [
            ("roll", "dice", "dragon."),
            ("track", "who", ""),
            ("track", "what", ""),
            ("character show", "name", ""),
        ];
        let offered = typing.map(|(name, option, typed)| {
            format!("{:?}", seat.suggestions_for(name, option, typed, json!({})))
        });
        (probes.clone().map(|(name, options)| seat.run(name, options).markdown()), offered)
    };
    let unknown = [BOB, MOD].map(probe);
    table.run("character set", json!({"name": "Dragon", "sheet": "hp 321/321, bite 1d1+hp", "secret": true}));
    assert_eq!([BOB, MOD].map(probe), unknown);

    for seat in [table.seat(ALICE), table.seat(CAROL)] {
        assert!(seat.assert_comes_to("dragon.bite", 322).private);
        assert!(seat.run("vs", json!({"attacker": "1d6", "defender": "dragon.hp"})).private);
        assert!(seat.run("need", json!({"dice": "1d6+n >= dragon.hp", "chance": 50})).private);
        assert!(seat.press(&seat.run("character show", json!({"name": "Dragon"})), "bite").private);
        assert!(seat.track_hp("+0", "Dragon").private);
        seat.run("contest", json!({"dice": "dragon.bite"})).assert_says(&["secret character"]);
    }
    table.run("macro save", json!({"name": "chomp", "dice": "bite"}));
    assert!(table.assert_comes_to("chomp", 322).private);
    assert!(table.run("macro save", json!({"name": "all", "dice": "bite", "scope": "channel"})).private);
    assert!(table.seat(BOB).public_messages().iter().all(|message| !message.markdown().contains("32")));
    let open = table.run("odds", json!({"dice": "1d6"}));
    assert!(!open.private && table.fill(&open, "Edit", json!({"dice": "1d6+dragon.hp"})).private);
    table.seat(BOB).set_character("Dragon", "hp 5/5");
    assert!(!table.seat(CAROL).assert_comes_to("dragon.hp", 5).private);
}

#[test]
fn characters_are_exported_forgotten_and_imported() {
    let table = Table::open();
    table.set_character("Aria", ARIA);
    table.at(Place::OtherChannel).set_character("Brom", "str 4");
    table.seat(BOB).set_character("Cleo", "hp 8/8");
    table.track_hp("-4", "Aria");
    let export = table.run("data export", json!({})).upload(".json").bytes.clone();
    assert!(!String::from_utf8_lossy(&export).contains("Cleo"));
    table.press(&table.run("data forget", json!({})), "Yes");
    table.assert_unknown("hp");
    table.assert_comes_to("cleo.hp", 8);
    let file = table.attach("export.json", export);
    table
        .run("data import", json!({"file": file}))
        .assert_says(&["Restored 1 character", "Skipped 1 character"]);
    table.assert_comes_to("hp + dex save", 63);
}

#[test]
fn tracking_a_plain_number_says_how_to_make_it_a_counter() {
    let table = Table::open();
    table.set_character("Vex", "HP 30");
    table.run("track", json!({"what": "hp", "change": "-1"})).assert_says(&["`hp 30/30`"]);
}
