//! Plays `docs/first-evening.md`. A paragraph such as "**Alice:** `/roll dice:d20`" is a command, and the quotation
//! after it is the whole reply.

use serde_json::{Map, Value, json};

use crate::stand_in::{ALICE, BOB, Message, Person};
use crate::table::{Seat, Table};

const PLAYERS: [Person; 2] = [ALICE, BOB];

/// The page rolls single dice, and this many rolls miss a face of a d20 less than once in 10^22 runs.
const MOST_ROLLS: usize = 1_000;

struct Step<'a> {
    person: Person,
    name: String,
    options: Value,
    reply: &'a str,
}

fn steps(page: &str) -> Vec<Step<'_>> {
    let paragraphs: Vec<&str> = page.split("\n\n").collect();
    let replies = paragraphs.windows(2).filter(|pair| pair[1].starts_with('>'));
    replies.map(|pair| step(pair[0], pair[1])).collect()
}

fn step<'a>(paragraph: &str, reply: &'a str) -> Step<'a> {
    let typed_by = |person: Person| {
        Some((person, paragraph.strip_prefix(&format!("**{}:** `/", person.name))?.strip_suffix('`')?))
    };
    let (person, typed) =
        PLAYERS.into_iter().find_map(typed_by).unwrap_or_else(|| panic!("no command before:\n{reply}"));
    let (mut name, mut options) = (Vec::new(), Vec::<(&str, String)>::new());
    for word in typed.split(' ') {
        match (word.split_once(':'), options.last_mut()) {
            (Some((option, start)), _) => options.push((option, start.into())),
            (None, Some((_, text))) => *text = format!("{text} {word}"),
            (None, None) => name.push(word),
        }
    }
    let value = |(option, text): (&str, String)| match option {
        "count" => (option.to_owned(), json!(text.parse::<i64>().unwrap())),
        _ => (option.to_owned(), json!(text)),
    };
    let options: Map<String, Value> = options.into_iter().map(value).collect();
    Step { person, name: name.join(" "), options: options.into(), reply }
}

/// A message in the page's Markdown, which has no small print, mentions or buttons of Discord's kind.
fn quoted(message: &Message) -> String {
    let mut text = message.markdown().replace('\u{200b}', "");
    for person in PLAYERS {
        text = text.replace(&person.mention(), &format!("@{}", person.name));
    }
    let (mut lines, mut in_code) = (Vec::new(), false);
    for line in text.lines().filter(|line| !line.is_empty()) {
        let is_fence = line == "```";
        in_code ^= is_fence;
        lines.push(match line.strip_prefix("-# ") {
            _ if in_code || is_fence => line.to_owned(),
            Some(small) => format!("<sub>{small}</sub><br>"),
            None => format!("{line}<br>"),
        });
    }
    if !message.uploads.is_empty() {
        let alt = message.chart().alt.as_deref().unwrap().replace('>', "&gt;");
        lines.push(format!(r#"<img src="images/first-odds.png" width="400" alt="{alt}"><br>"#));
    }
    if !message.buttons.is_empty() {
        let keys: Vec<_> =
            message.buttons.iter().map(|button| format!("<kbd>{}</kbd>", button.label)).collect();
        lines.push(keys.join(" ") + "<br>");
    }
    if message.private {
        lines.push("<sub>Only you can see this</sub>".into());
    }
    format!("> {}", lines.join("\n> ").trim_end_matches("<br>"))
}

/// The faces in a reply's first square brackets.
fn dice(reply: &str) -> Option<&str> {
    Some(reply.split_once(" [")?.1.split_once(']')?.0)
}

/// Rolls until the dice fall as they do on the page, so that all the rest can be compared exactly.
fn play(seat: &Seat, step: &Step) -> String {
    for _ in 0..MOST_ROLLS {
        let reply = quoted(&seat.run(&step.name, step.options.clone()));
        if dice(step.reply).zip(dice(&reply)).is_none_or(|(shown, rolled)| shown == rolled) {
            return reply;
        }
        if step.name == "init add" {
            seat.run("init remove", json!({"name": step.options["name"]}));
        }
    }
    panic!("the dice never fell as in:\n{}", step.reply);
}

#[test]
fn every_reply_on_the_page_is_the_bots() {
    let page =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/first-evening.md")).unwrap();
    let page = page.replace("\r\n", "\n");
    let (table, steps) = (Table::open(), steps(&page));
    assert!(steps.len() >= 10);
    assert_eq!(steps.len(), page.matches(":** `/").count(), "a command has no reply");
    let mut corrections = String::new();
    for step in &steps {
        let reply = play(&table.seat(step.person), step);
        if reply != step.reply {
            corrections += &format!("/{} {} should have:\n\n{reply}\n\n", step.name, step.options);
        }
    }
    assert!(corrections.is_empty(), "{corrections}");
}
