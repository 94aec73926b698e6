//! A short evening of each of three games, with a GM, three players and a crash in the middle.
//! `cargo test --test discord evenings -- --nocapture` prints what everyone saw.

mod dnd;
mod savage_worlds;
mod shadowrun;

use std::cell::RefCell;
use std::fmt::Write;

use serde_json::{Value, json};

use crate::fights::{list_saying, rows};
use crate::stand_in::{Answer, DAVE, Input, MOD, Message, Person};
use crate::table::{Table, command, press};

const GM: Person = DAVE;

struct Evening {
    table: Table,
    steps: RefCell<Vec<Step>>,
}

enum Step {
    Action { words: String, is_press: bool, exchange: usize },
    Note(String),
}

impl Evening {
    fn begin(game: Option<&str>) -> Evening {
        let evening = Evening { table: Table::open(), steps: RefCell::default() };
        let mut settings = json!({"gm": GM.option(), "scope": "channel"});
        if let Some(game) = game {
            settings["game"] = json!(game);
        }
        evening.table.seat(MOD).run("settings", settings);
        evening
    }

    #[track_caller]
    fn act(&self, person: Person, words: String, input: &Input) -> Message {
        let seat = self.table.seat(person);
        let (exchange, is_press) = (seat.send(input), !matches!(input, Input::Command { .. }));
        let words = format!("{} {words}", person.name);
        self.steps.borrow_mut().push(Step::Action { words, is_press, exchange });
        seat.discord.answered(exchange).message()
    }

    #[track_caller]
    fn run(&self, person: Person, name: &str, options: Value) -> Message {
        self.act(person, format!("types /{name} {options}"), &command(name, options))
    }

    #[track_caller]
    fn press(&self, person: Person, message: &Message, label: &str) -> Message {
        self.act(person, format!("presses {label}"), &press(message, label))
    }

    #[track_caller]
    fn roll(&self, person: Person, dice: &str) -> Message {
        self.run(person, "roll", json!({"dice": dice}))
    }

    #[track_caller]
    fn odds(&self, person: Person, dice: &str) -> Message {
        self.run(person, "odds", json!({"dice": dice}))
    }

    #[track_caller]
    fn track(&self, person: Person, what: &str, change: &str, who: &str) -> Message {
        self.run(person, "track", json!({"what": what, "change": change, "who": who}))
    }

    /// Gives the sheet, with its buttons.
    #[track_caller]
    fn character(&self, person: Person, name: &str, sheet: &str) -> Message {
        let saved =
            self.run(person, "character set", json!({"name": name, "sheet": sheet, "secret": person == GM}));
        saved.assert_private(&["Saved", name]);
        saved
    }

    fn note(&self, words: String) {
        self.steps.borrow_mut().push(Step::Note(words));
    }

    /// Waits until the fight's message says this.
    #[track_caller]
    fn list(&self, words: &str) -> Message {
        let list = list_saying(&self.table, words);
        self.note(format!("The fight's message:\n{}", shown(&list)));
        list
    }

    /// The row of the turn order that holds `name`, as this person sees it.
    #[track_caller]
    fn row(&self, person: Person, name: &str) -> String {
        let rows = rows(&self.table.seat(person));
        rows.iter().find(|row| row.contains(name)).unwrap_or_else(|| panic!("no {name} in {rows:?}")).clone()
    }

    /// Plays each turn of the round that `list` shows, and gives the list at the start of the next round.
    /// `turn` gets the row of whoever acts, and gives the person who then presses Next.
    fn round(&self, mut list: Message, mut turn: impl FnMut(&str) -> Person) -> Message {
        let round = |list: &Message| list.content.split([',', '\n']).next().unwrap().to_owned();
        let (playing, start, mut turns) = (round(&list), self.steps.borrow().len(), 0);
        while round(&list) == playing {
            let acting = list.content.lines().find(|row| row.contains("◀ now")).expect("nobody is acting");
            list = self.press(turn(acting), &list, "Next");
            turns += 1;
            assert!(turns < 20, "the round never ends");
        }
        let count = |presses: bool| {
            let is_counted =
                |step: &&Step| matches!(step, Step::Action { is_press, .. } if *is_press == presses);
            self.steps.borrow()[start..].iter().filter(is_counted).count()
        };
        self.note(format!(
            "That round took {turns} turns, {} commands and {} presses.",
            count(false),
            count(true)
        ));
        list
    }

    fn crash(&mut self) {
        self.note("The bot is killed, and starts again.".into());
        self.table.crash_and_restart();
    }

    /// Neither a public message nor the options that Discord shows beside one holds any of these.
    #[track_caller]
    fn assert_never_shown(&self, secrets: &[&str]) {
        let mut seen: Vec<String> = self.table.public_messages().iter().map(Message::markdown).collect();
        self.table.discord.with(|world| {
            let options = world.exchanges.iter().filter_map(|exchange| exchange.shown_options.as_ref());
            seen.extend(options.map(Value::to_string));
        });
        for text in seen {
            assert!(!secrets.iter().any(|secret| text.contains(secret)), "the table saw {text}");
        }
    }
}

impl Drop for Evening {
    fn drop(&mut self) {
        let (exchanges, mut transcript) =
            (self.table.discord.with(|world| world.exchanges.clone()), String::new());
        for step in self.steps.get_mut().iter() {
            match step {
                Step::Note(words) => writeln!(transcript, "{words}").unwrap(),
                Step::Action { words, exchange, .. } => {
                    writeln!(transcript, "{words}").unwrap();
                    let exchange = &exchanges[*exchange];
                    let answer = match &exchange.answer {
                        Some(Answer::Message(message)) => Some(message),
                        _ => None,
                    };
                    transcript.extend(answer.into_iter().chain(&exchange.further).map(shown));
                }
            }
        }
        println!("{transcript}");
    }
}

/// A private message has a dotted margin.
fn shown(message: &Message) -> String {
    let buttons: String = message.buttons.iter().map(|button| format!("[{}] ", button.label)).collect();
    let (text, margin) = (message.markdown(), if message.private { ':' } else { '|' });
    let lines = text.lines().chain([buttons.trim_end()]).filter(|line| !line.is_empty());
    lines.map(|line| format!("  {margin} {line}\n")).collect()
}

impl Message {
    #[track_caller]
    fn assert_public(&self, phrases: &[&str]) {
        assert!(!self.private, "{self:#?}");
        self.assert_says(phrases);
    }

    #[track_caller]
    fn assert_private(&self, phrases: &[&str]) {
        assert!(self.private, "{self:#?}");
        self.assert_says(phrases);
    }
}
