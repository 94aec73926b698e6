//! The commands as a player meets them, with scripted or seeded dice.

mod advice;
mod buttons;
mod choices;
mod finding_games;
mod game_languages;
mod game_names;
mod game_words;
mod games;
mod help_pages;
mod line_languages;
mod moves;
mod odds;
mod readings;
mod replies;
mod rolls;
mod ruled;
mod sides;
mod suggestions;
mod terms;

use std::sync::{Arc, LazyLock, Mutex};

use tokio::runtime::{Builder, Runtime};

use super::Bot;
use super::direct::*;
use super::input::{game_hints, previews};
use super::protocol::*;
use crate::roll::{DiceSource, Generator};
use crate::store::Store;

const ANN: u64 = 1;
const BOB: u64 = 2;

/// The faces given, counting from 1, and then seeded dice. Every request draws from the same script.
#[derive(Clone)]
struct Script(Arc<Mutex<(std::vec::IntoIter<u64>, Generator)>>);

impl DiceSource for Script {
    fn draw(&mut self, sides: u64) -> u64 {
        let (faces, seeded) = &mut *self.0.lock().unwrap();
        faces.next().map_or_else(|| seeded.draw(sides), |face| face - 1)
    }
}

fn bot(faces: &[u64]) -> Bot {
    let script = Script(Arc::new(Mutex::new((Vec::from(faces).into_iter(), Generator::seeded(1)))));
    let store = wait(Store::open("sqlite::memory:")).unwrap();
    Bot::new(store, Default::default(), Layout::PHONE).with_dice(Arc::new(move || Box::new(script.clone())))
}

/// Runs a future on the test's own thread.
fn wait<T>(future: impl Future<Output = T>) -> T {
    static RUNTIME: LazyLock<Runtime> =
        LazyLock::new(|| Builder::new_multi_thread().worker_threads(2).enable_all().build().unwrap());
    RUNTIME.block_on(future)
}

fn caller(user: u64) -> Caller {
    Caller {
        user: UserId(user),
        name: if user == ANN { "Ann" } else { "Bob" }.into(),
        channel: ChannelId(1),
        parent: None,
        server: Some(ServerId(1)),
        rights: Rights::NONE,
        private_only: false,
        language: None,
        server_language: None,
    }
}

/// Each value takes the type that its option has in the catalogue.
fn arguments(options: &[(&str, &str)]) -> Vec<Argument> {
    let argument = |&(name, text): &(&str, &str)| {
        let option = Bot::commands().flat_map(|command| command.options).find(|option| option.name == name);
        let value = match option.unwrap().kind {
            OptionKind::Flag => ArgumentValue::Flag(text.parse().unwrap()),
            OptionKind::Integer { .. } => ArgumentValue::Integer(text.parse().unwrap()),
            OptionKind::Number { .. } => ArgumentValue::Number(text.parse().unwrap()),
            _ => ArgumentValue::Text(text.into()),
        };
        Argument { name: name.into(), value }
    };
    options.iter().map(argument).collect()
}

impl Bot {
    fn act(&self, user: u64, action: Action) -> Response {
        wait(self.handle(Request { caller: caller(user), action }))
    }

    fn send(&self, name: &str, options: &[(&str, &str)]) -> Response {
        self.act(ANN, Action::Command { name: name.into(), arguments: arguments(options) })
    }

    fn run(&self, name: &str, options: &[(&str, &str)]) -> Reply {
        self.send(name, options).reply()
    }

    #[track_caller]
    fn click(&self, user: u64, reply: &Reply, label: &str) -> Response {
        let button = reply.buttons.iter().flatten().find(|button| button.label == label);
        let button = button.unwrap_or_else(|| panic!("no {label:?} among {:?}", reply.labels()));
        self.act(user, Action::Button { id: button.id.clone() })
    }
}

impl Response {
    fn reply(self) -> Reply {
        match self {
            Self::Now(reply) => *reply,
            Self::Later(work) => work(),
            Self::Form(form) => panic!("expected a reply, got {form:?}"),
        }
    }
}

impl Reply {
    /// The fullest version, with Markdown's marks for its styles.
    fn lines(&self) -> Vec<String> {
        lines(&self.versions[0])
    }

    fn labels(&self) -> Vec<&str> {
        self.buttons.iter().flatten().map(|button| button.label.as_str()).collect()
    }

    #[track_caller]
    fn assert_says(&self, phrase: &str) {
        let text = self.lines().join("\n");
        assert!(text.contains(phrase), "{phrase:?} is not in:\n{text}");
    }
}

fn lines(text: &Text) -> Vec<String> {
    let run = |run: &Run| {
        let mark = match run.style {
            Style::Plain | Style::Person(_) | Style::Time(_) => "",
            Style::Strong => "**",
            Style::Struck => "~~",
            Style::Code => "`",
        };
        format!("{mark}{}{mark}", run.text)
    };
    let block = |block: &Block| match block {
        Block::Line(runs) | Block::Aside(runs) => vec![runs.iter().map(run).collect()],
        Block::Fixed(lines) => lines.clone(),
    };
    text.blocks.iter().flat_map(block).collect()
}

#[test]
fn backticks_become_code_and_a_stray_one_stays_text() {
    let marked = |sentence| lines(&Text { blocks: vec![Words::new().marked(sentence).line()] }).concat();
    assert_eq!(Words::new().marked("Write `2d6` or `d4`.").unstyled(), "Write 2d6 or d4.");
    assert_eq!(Words::new().marked("Not ``` here, nor ` there").unstyled(), "Not ` here, nor ` there");
    assert_eq!(marked("`é` and `"), "`é` and `");
}

#[test]
fn a_mistake_is_private_with_a_caret_and_a_hint() {
    let reply = bot(&[]).run("roll", &[("dice", "1d20 + foo")]);
    assert_eq!((reply.audience, reply.labels()), (Audience::Caller, vec!["Edit"]));
    assert_eq!(reply.lines()[1..3], ["1d20 + foo", "       ^^^"]);
    reply.assert_says("`let foo = 3;`");
}

#[test]
fn a_request_that_the_catalogue_does_not_allow_is_explained() {
    bot(&[]).run("rol", &[]).assert_says("Did you mean `/roll`?");
    bot(&[]).run("vs", &[("attacker", "6")]).assert_says("`defender` is missing");
    bot(&[]).run("odds", &[("dice", "d6"), ("view", "sideways")]).assert_says("`at-least`");
}

#[test]
fn an_unknown_name_before_a_dot_is_told_how_sheets_are_named() {
    for dice in ["goblin3.hp", "1d8 >= goblin3.hp"] {
        bot(&[]).run("roll", &[("dice", dice)]).assert_says("`_` for a space");
    }
}
