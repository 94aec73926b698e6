//! Replies in each language, and whose language a reply is in.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::chat::inline_table;
use crate::stand_in::{ALICE, BOB, Input, MOD, Message, OWNER, Person, Place};
use crate::table::{SLOW_LINE, Seat, Table, command};

/// They give English away even if a translation holds them.
const ENGLISH: [&str; 12] =
    ["the", "and", "is", "of", "with", "that", "your", "you", "this", "for", "from", "mean"];

fn assets(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(path)
}

/// The words outside backticks.
fn prose_words(text: &str) -> BTreeSet<String> {
    let prose =
        text.split('`').step_by(2).flat_map(|prose| prose.split(|letter: char| !letter.is_alphabetic()));
    prose.filter(|word| word.len() > 1).map(str::to_lowercase).collect()
}

/// The words of a language's messages, without their comments, ids, keys and facts.
fn vocabulary(code: &str) -> BTreeSet<String> {
    let files = ["core", "bot"].map(|part| fs::read_dir(assets(&format!("messages/{code}/{part}"))).unwrap());
    let texts: Vec<_> =
        files.into_iter().flatten().map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let lines = texts.iter().flat_map(|text| text.lines()).filter(|line| !line.starts_with('#'));
    let wording = |line: &str| {
        let value = if line.starts_with(' ') { line } else { line.split_once('=').unwrap_or_default().1 };
        let words = value.split(' ').filter(|word| !word.starts_with(['$', '[']) && !word.starts_with("*["));
        prose_words(&words.collect::<Vec<_>>().join(" "))
    };
    lines.flat_map(wording).collect()
}

/// Finds the words that English has and one language lacks.
struct Proofreader(BTreeSet<String>);

impl Proofreader {
    fn of(code: &str) -> Self {
        let foreign = &vocabulary("en") - &vocabulary(code);
        Self(foreign.into_iter().chain(ENGLISH.map(str::to_owned)).collect())
    }

    fn english_in(&self, text: &str) -> Vec<String> {
        prose_words(text).intersection(&self.0).cloned().collect()
    }

    #[track_caller]
    fn pass(&self, message: Message) -> Message {
        let labels = message.buttons.iter().map(|button| button.label.clone());
        let alts = message.uploads.iter().filter_map(|upload| upload.alt.clone());
        for text in [message.markdown()].into_iter().chain(labels).chain(alts) {
            assert_eq!(self.english_in(&text), [""; 0], "in {text:?}");
        }
        message
    }
}

impl Seat {
    fn set_locales(&self, server: &'static str, people: &[(Person, &'static str)]) {
        self.discord.with(|world| {
            world.guild_locale = Some(server);
            world.locales = people.iter().map(|(person, locale)| (person.id, *locale)).collect();
        });
    }

    /// Presses the first button whose id has this prefix, whatever its label.
    #[track_caller]
    fn press_id(&self, message: &Message, prefix: &str) -> Message {
        let button = message.buttons.iter().find(|button| button.id.starts_with(&format!("1:{prefix}")));
        let button = button.unwrap_or_else(|| panic!("no {prefix:?} on {message:#?}")).id.clone();
        self.exchange(&Input::Press { message: message.clone(), button }).message()
    }

    #[track_caller]
    fn chance(&self, more: Value) -> Message {
        let mut options = json!({"dice": "2d6 >= 7"});
        options.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        self.run("odds", options)
    }
}

fn an_evening(code: &str, locale: &'static str, chance: &str) {
    let (table, reader) = (Table::open(), Proofreader::of(code));
    let english = table.chance(json!({})).markdown();
    assert!(reader.english_in(&english).len() > 3, "{english:?} passes for {code}");
    table.set_locales(locale, &[(ALICE, locale)]);

    for dice in ["1d20+5 >= 15", "3x 4d6kh3", "1d20 vs 1d20", "8d6>=5", "let a = 3d6!; a > 9"] {
        reader.pass(table.run("roll", json!({"dice": dice})));
    }
    let odds = reader.pass(table.chance(json!({})));
    odds.assert_says(&[chance]);
    assert!(odds.chart().alt.as_ref().unwrap().contains(chance), "{odds:?}");
    reader.pass(table.press_id(&odds, "working"));
    reader.pass(table.at(Place::TextOnlyChannel).chance(json!({})));
    reader.pass(table.run("odds", json!({"dice": SLOW_LINE})));

    let mistake = reader.pass(table.run("roll", json!({"dice": "1d20 + zork"})));
    assert!(mistake.private && mistake.markdown().contains("zork"), "{mistake:?}");
    let form = table.form(&mistake, &mistake.buttons.last().unwrap().label);
    assert_eq!(reader.english_in(&form.title), [""; 0]);
    let previews = table.suggestions("odds", "2d6 >= 7");
    assert!(previews[0].name.contains(chance), "{previews:?}");

    let help = reader.pass(table.run("help", json!({})));
    reader.pass(table.press(&help, &help.buttons[2].label)).assert_says(&["4d6dl1"]);
    let topics = reader.pass(table.press(&help, &help.buttons.last().unwrap().label));
    let pages = topics.buttons.iter().map(|button| {
        table.exchange(&Input::Press { message: topics.clone(), button: button.id.clone() }).message()
    });
    let games = fs::read_dir(assets("games")).unwrap().map(|file| file.unwrap().path());
    let games = games.map(|path| table.run("help", json!({"topic": path.file_stem().unwrap().to_str()})));
    for page in pages.chain(games) {
        assert!(page.uploads.is_empty(), "a page of help is too long: {page:#?}");
    }
}

#[test]
fn an_evening_in_german() {
    an_evening("de", "de", "58,33\u{a0}%");
}

#[test]
fn an_evening_in_french() {
    an_evening("fr", "fr", "58,33\u{a0}%");
}

#[test]
fn an_evening_in_spanish() {
    an_evening("es", "es-419", "58,33\u{a0}%");
}

#[test]
fn an_evening_in_brazilian_portuguese() {
    an_evening("pt-BR", "pt-BR", "58,33%");
}

/// Tells the language by a word that each one's reply on odds has.
#[track_caller]
fn language_of(odds: &Message) -> &'static str {
    let marks =
        [("en", "median"), ("de", "Median"), ("fr", "médiane"), ("es", "desviación"), ("pt", "desvio")];
    let found = marks.iter().rfind(|(_, word)| odds.markdown().contains(word));
    found.unwrap_or_else(|| panic!("{odds:#?}")).0
}

#[test]
fn a_public_reply_follows_the_setting_then_the_server_then_the_person() {
    let table = Table::open();
    let (owner, bob) = (table.seat(OWNER), table.seat(BOB));
    let languages =
        |seat: &Seat| [false, true].map(|secret| language_of(&seat.chance(json!({"secret": secret}))));
    table.set_locales("ja", &[(ALICE, "fr"), (BOB, "ko")]);
    assert_eq!([languages(&table), languages(&bob)], [["fr", "fr"], ["en", "en"]]);
    table.set_locales("de", &[(ALICE, "fr"), (BOB, "ko")]);
    assert_eq!([languages(&table), languages(&bob)], [["de", "fr"], ["de", "de"]]);
    assert_eq!(languages(&table.at(Place::DirectMessage)), ["fr", "fr"]);
    assert_eq!(languages(&table.at(Place::StrictServer)), ["fr", "fr"]);

    owner.run("settings", json!({"language": "es", "scope": "server"})).assert_says(&["Idioma", "Español"]);
    assert_eq!([languages(&table), languages(&bob)], [["es", "fr"], ["es", "es"]]);
    owner.run("settings", json!({"language": "auto", "scope": "channel"}));
    assert_eq!([languages(&table), languages(&table.at(Place::OtherChannel))], [["de", "fr"], ["es", "fr"]]);
    owner.run("settings", json!({"unset": "language", "scope": "channel"}));
    assert_eq!(languages(&table), ["es", "fr"]);

    table.run("settings", json!({"language": "pt-BR"}));
    let export = table.export();
    table.run("settings", json!({"unset": "all"}));
    table.run("data import", json!({"file": table.attach("export.json", export)}));
    assert_eq!(languages(&table), ["pt", "fr"]);
}

#[test]
fn what_turns_private_or_public_later_changes_language_and_keeps_its_dice() {
    let (table, german) = (Table::open(), Proofreader::of("de"));
    table.set_locales("de", &[(ALICE, "en-US")]);
    table.run("roll", json!({"dice": "1d20 + zork"})).assert_says(&["not a known name"]);

    let secret = table.run("roll", json!({"dice": "1d1000000000 >= 0", "secret": true}));
    secret.assert_says(&["Success"]);
    let die = secret.content.split(['[', ']']).nth(1).unwrap().trim_end_matches('\\');
    german.pass(table.press(&secret, "Reveal")).assert_says(&["Erfolg", die]);

    let odds = german.pass(table.chance(json!({})));
    let edited = german.pass(table.press_id(&odds, "view"));
    assert_eq!(edited.id, odds.id);

    let roll = german.pass(table.run("roll", json!({"dice": "4d6>=7"})));
    let picker = table.choose(&table.press_id(&roll, "again"), &[""]);
    let rerolled = table.exchange(&crate::table::press(&picker, "Reroll"));
    german.pass(table.further(&rerolled));

    table.run("character set", json!({"name": "Zork", "sheet": "zap 3", "secret": true}));
    let read_secret = table.run("roll", json!({"dice": "1d6 + zork.zap >= 0"}));
    assert!(read_secret.private);
    read_secret.assert_says(&["Success"]);
}

#[test]
fn every_feature_speaks_to_the_table_in_its_language() {
    let (table, german) = (Table::open(), Proofreader::of("de"));
    table.set_locales("de", &[]);
    let owner = table.seat(OWNER);
    for (name, options) in [
        ("macro save", json!({"name": "zap", "dice": "2d6!", "scope": "channel"})),
        ("macro delete", json!({"name": "zap", "scope": "channel"})),
        ("settings", json!({"ties": "tie", "scope": "channel"})),
        ("character set", json!({"name": "Zork", "sheet": "hp 9/9"})),
        ("init add", json!({"name": "Zork", "dice": "1d20"})),
        ("init add", json!({"name": "Ork", "dice": "1d20", "count": 2, "hp": "7"})),
        ("init next", json!({})),
        ("init set", json!({"name": "Zork", "status": "Gift für 3 Runden"})),
        ("init reroll", json!({})),
        ("track", json!({"what": "hp", "change": "-1d4", "who": "Zork, Ork 1"})),
        ("init show", json!({})),
        ("init remove", json!({"name": "Ork 1"})),
        ("deck new", json!({})),
        ("deck draw", json!({})),
        ("deck shuffle", json!({})),
        ("table save", json!({"name": "weg", "entries": "Ork; Zork", "scope": "channel"})),
        ("table roll", json!({"name": "weg"})),
        ("table delete", json!({"name": "weg"})),
        ("panel", json!({})),
        ("history", json!({"secret": false})),
        ("luck", json!({})),
    ] {
        let reply = owner.exchange(&command(name, options)).message();
        let is_english = !german.english_in(&reply.markdown()).is_empty();
        assert_eq!(reply.private, is_english, "/{name}: {reply:#?}");
    }
    owner.run("init show", json!({})).assert_says(&["Gift", "Runden)"]);
    let contest = owner.run("contest", json!({"dice": "1d20"}));
    table.fill(&contest, &contest.buttons[0].label, json!({"dice": "1d20"}));
    owner.run("init clear", json!({}));
    owner.run("character set", json!({"name": "Zork", "sheet": "axt dnd_attack(5, 15, 1, 8, 3)"}));
    owner.run("table save", json!({"name": "weg", "entries": "Ork; Zork"}));
    for (name, options) in
        [("roll", json!({"dice": "axt"})), ("table roll", json!({"name": "weg"})), ("panel", json!({}))]
    {
        let first = owner.run(name, options);
        assert!(!owner.press(&first, &first.buttons[0].label).private, "/{name}");
    }
    for message in table.public_messages() {
        german.pass(message);
    }
}

#[test]
fn an_inline_roll_follows_the_setting_or_the_server() {
    let table = inline_table();
    let rolled = || table.reply_to(&table.say("[[1d6 >= 0]]"));
    table.set_locales("de", &[(ALICE, "fr")]);
    table.assert_rolls();
    rolled().assert_says(&["Erfolg"]);
    table.seat(MOD).run("settings", json!({"language": "es", "scope": "channel"}));
    rolled().assert_says(&["Éxito"]);
}

#[test]
fn commands_keep_their_names_and_are_described_in_every_locale() {
    fn check(item: &Value) {
        assert!(item["name_localizations"].as_object().is_none_or(|names| names.is_empty()), "{item}");
        for locale in ["de", "fr", "es-ES", "es-419", "pt-BR"] {
            assert!(item["description_localizations"][locale].is_string(), "{locale}: {item}");
        }
        item["options"].as_array().into_iter().flatten().for_each(check);
    }
    let commands = Table::open().discord.with(|world| world.registrations[0].commands.clone());
    commands.iter().filter(|command| command["type"] != 3).for_each(check);
    let odds = commands.iter().find(|command| command["name"] == "odds").unwrap();
    let view = odds["options"].as_array().unwrap().iter().find(|option| option["name"] == "view").unwrap();
    let choice = &view["choices"][1];
    let shown = [&choice["value"], &choice["name"], &choice["name_localizations"]["de"]];
    assert_eq!(shown, ["at-least", "at-least", "mindestens (at-least)"]);
}

#[test]
fn advantage_is_echoed_without_english_words() {
    let table = Table::open();
    table.set_locales("de", &[]);
    let echoed = |dice: &str, notation| table.run("roll", json!({ "dice": dice })).assert_says(&[notation]);
    echoed("1W20+5 mit Vorteil mindestens 15", "`1d20+5 adv >= 15`");
    echoed("1W20 im Nachteil", "`1d20 dis`");
}
