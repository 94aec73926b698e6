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

    fn submit_in(&self, code: &str, form: Response, fields: &[(&str, &str)]) -> Reply {
        let Response::Form(form) = form else { panic!("no form") };
        let action = Action::Form { id: form.id, arguments: arguments(fields) };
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
    assert_eq!(sides("de", "1W20+5 mit Vorteil", "SG 15"), sides("en", "1d20+5 adv", "dc 15"));
    assert_eq!(sides("de", "8 Würfel", "3 Erfolge"), sides("en", "8 dice", "3 hits"));
    let halved = |code, line| bot(&[6, 6]).run_in(code, "roll", &[("dice", line)]).lines().concat();
    assert_eq!(halved("de", "2d6 halbiert").replace("halbiert", "halved"), halved("en", "2d6 halved"));
}

#[test]
fn a_table_that_is_sent_back_unchanged() {
    assert_keeps_its_language(&[1, 4, 17], |bot, written, used| {
        let entries = format!("- [{LINE}] Gold\n- nichts");
        let fields = [("name", "beute"), ("entries", &entries)];
        bot.run_in(written, "table save", &fields);
        bot.submit_in(used, bot.send("table save", &fields[..1]), &fields).assert_says("beute");
        bot.run_in(used, "table roll", &fields[..1])
    });
}

#[test]
fn a_table_that_is_edited_and_renamed_has_both_writers_languages() {
    let bot = bot(&[1, 2, 3, 4, 17]);
    bot.run_in("de", "table save", &[("name", "beute"), ("entries", "Gold [2W6+1]; nichts")]);
    let fields = [("name", "butin"), ("entries", "Gold [2W6+1] [1d20 avec avantage]\nrien")];
    bot.submit_in("fr", bot.send("table save", &[("name", "beute")]), &fields);
    bot.run("table roll", &fields[..1]).assert_says("Gold 6 17");
}

#[test]
fn dice_in_the_savers_language_are_no_tables_name() {
    let bot = bot(&[]);
    let save = |code, name, entries| {
        bot.run_in(code, "table save", &[("name", name), ("entries", entries)]).lines().concat()
    };
    let saved = save("de", "beute", "[W6] Gold; [Waffen]");
    assert!(saved.contains("waffen") && !saved.contains("w6"), "{saved}");
    assert!(save("de", "w6 waffen", "Axt; Dolch").contains("kann nicht"));
    save("en", "w6 waffen", "Axt; Dolch");
    assert!(!save("de", "w6 waffen", "Axt; Speer").contains("kann nicht"));
}

#[test]
fn an_edit_is_also_read_in_the_editors_language() {
    for (first, has_advantage) in [("1d4", true), (LINE, false)] {
        let bot = bot(&[]);
        let form = bot.click(ANN, &bot.run_in("en", "odds", &[("dice", first)]), "Edit");
        let text = bot.submit_in("de", form, &[("dice", LINE)]).lines().concat();
        assert_eq!(text.contains("13.8"), has_advantage, "{text}");
    }
}

#[test]
fn a_roll_asks_about_a_point_that_may_mark_thousands() {
    let asked = bot(&[]).run_in("de", "roll", &[("dice", "2W6 mal 1.000")]);
    assert_eq!(asked.audience, Audience::Caller);
    assert!(asked.labels().iter().any(|label| label.contains("2d6 * 1000")), "{:?}", asked.labels());
    let table = [("name", "beute"), ("entries", "[2W6*1.000] Gold; nichts")];
    bot(&[]).run_in("de", "table save", &table).assert_says("gilt als Komma");
}

#[test]
fn an_offer_is_notation_where_it_would_add_english_words() {
    for (code, line, offered) in [
        ("de", "2W6+3 mindestens eine 6", "count(2d6, 6) >= 1"),
        ("es", "2 ases en 5 cartas", r#"count(draw(5, cards), "ace") == 2"#),
        ("fr", "chances d'avoir une paire en 5 cartes", "distinct(h) <= 4"),
    ] {
        let text = bot(&[]).run_in(code, "odds", &[("dice", line)]).lines().concat();
        assert!(text.contains(offered) && !text.contains("at least paire"), "{text}");
    }
}

#[test]
fn reroll_with_only_faces_asks_for_dice() {
    for (code, line) in [
        ("en", "ones"),
        ("en", "lowest"),
        ("de", "einsen"),
        ("es", "los unos"),
        ("fr", "les 1"),
        ("pt-BR", "o menor"),
    ] {
        let hint = Language::from_locale(code)
            .unwrap()
            .scope(|| crate::wording::message!("partial-reroll-button").to_string());
        bot(&[]).run_in(code, "reroll", &[("dice", line)]).assert_says(&hint);
    }
}
