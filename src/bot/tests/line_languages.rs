//! What is stored keeps the languages that it was written in, whoever uses it.

use super::*;
use crate::wording::Language;

const LINE: &str = "1d20 Vorteil";
/// Advantage rolls both and keeps the 17. Without it, the 4 is all.
const FACES: [u64; 8] = [4, 17, 4, 17, 4, 17, 4, 17];

/// The server's replies are English, so that only the words of a line differ.
fn speaker(user: u64, code: &str) -> Caller {
    Caller { language: Language::from_locale(code), server_language: Some(Language::ENGLISH), ..caller(user) }
}

impl Bot {
    fn run_in(&self, code: &str, name: &str, options: &[(&str, &str)]) -> Reply {
        let action = Action::Command { name: name.into(), arguments: arguments(options) };
        wait(self.handle(Request { caller: speaker(ANN, code), action })).reply()
    }

    fn press_in(&self, code: &str, reply: &Reply, label: &str) -> Reply {
        let button = reply.buttons.iter().flatten().find(|button| button.label == label).unwrap();
        let action = Action::Button { id: button.id.clone() };
        wait(self.handle(Request { caller: speaker(BOB, code), action })).reply()
    }
}

/// `stored_and_used` writes the line in its first language and rolls it in its second.
#[track_caller]
fn assert_keeps_its_language(faces: &[u64], stored_and_used: impl Fn(&Bot, &str, &str) -> Reply) {
    for (written, used, has_advantage) in [("de", "en", true), ("en", "de", false)] {
        let text = stored_and_used(&bot(faces), written, used).lines().join("\n");
        assert_eq!(text.contains("17"), has_advantage, "written in {written}:\n{text}");
        assert!(text.contains(if has_advantage { "17" } else { "4" }), "{text}");
    }
}

#[test]
fn a_macro() {
    assert_keeps_its_language(&FACES, |bot, written, used| {
        bot.run_in(written, "macro save", &[("name", "hieb"), ("dice", LINE)]);
        bot.run_in(used, "roll", &[("dice", "hieb")])
    });
}

#[test]
fn an_entry_of_a_sheet() {
    assert_keeps_its_language(&FACES, |bot, written, used| {
        bot.run_in(written, "character set", &[("name", "Aria"), ("sheet", &format!("hieb: {LINE}"))]);
        bot.run_in(used, "roll", &[("dice", "hieb")])
    });
}

#[test]
fn a_panel() {
    assert_keeps_its_language(&FACES, |bot, written, used| {
        let panel = bot.run_in(written, "panel", &[("dice", LINE)]);
        bot.press_in(used, &panel, panel.labels()[0])
    });
}

#[test]
fn a_table() {
    assert_keeps_its_language(&[1, 4, 17], |bot, written, used| {
        let entries = format!("[{LINE}] Gold; nichts");
        bot.run_in(written, "table save", &[("name", "beute"), ("entries", &entries)]);
        bot.run_in(used, "table roll", &[("name", "beute")])
    });
}

/// The first roll takes one die or two, and the second then gets a 4, or a 4 and a 17.
fn rolled_twice(second: impl Fn(&Bot, &str, &str) -> Reply) {
    for (written, used, faces, shown) in
        [("de", "en", [4, 4, 4, 17], "17"), ("en", "de", [5, 4, 17, 17], "4")]
    {
        let text = second(&bot(&faces), written, used).lines().join("\n");
        assert!(
            text.contains(shown) && text.contains("17") == (shown == "17"),
            "written in {written}:\n{text}"
        );
    }
}

#[test]
fn a_button() {
    rolled_twice(|bot, written, used| {
        bot.press_in(used, &bot.run_in(written, "roll", &[("dice", LINE)]), "Roll again")
    });
}

#[test]
fn a_fight() {
    rolled_twice(|bot, written, used| {
        bot.run_in(written, "init add", &[("name", "Ork"), ("dice", LINE)]);
        bot.run_in(used, "init reroll", &[("name", "Ork")])
    });
}

#[test]
fn an_export() {
    assert_keeps_its_language(&FACES, |first, written, used| {
        first.run_in(written, "macro save", &[("name", "hieb"), ("dice", LINE)]);
        let file = first.run_in(written, "data export", &[]).file.unwrap();
        let arguments = vec![Argument { name: "file".into(), value: ArgumentValue::File(file) }];
        let (second, action) = (bot(&FACES), Action::Command { name: "data import".into(), arguments });
        wait(second.handle(Request { caller: speaker(ANN, used), action })).reply();
        second.run_in(used, "roll", &[("dice", "hieb")])
    });
}

#[test]
fn a_side_and_a_label_mean_what_they_do_in_english() {
    let sides = |code, attacker, defender| {
        bot(&[]).run_in(code, "vs", &[("attacker", attacker), ("defender", defender)]).lines()
    };
    assert_eq!(sides("de", "1W20+5 mit Vorteil", "SG 15"), sides("en", "1d20+5 with advantage", "dc 15"));
    assert_eq!(sides("de", "8 Würfel", "3 Erfolge"), sides("en", "8 dice", "3 hits"));
    let halved = |code, line| bot(&[6, 6]).run_in(code, "roll", &[("dice", line)]).lines().concat();
    assert_eq!(halved("de", "2d6 halbiert").replace("halbiert", "halved"), halved("en", "2d6 halved"));
}
