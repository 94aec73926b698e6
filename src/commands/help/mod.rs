//! `/help`: short pages whose examples run at the press of a button.

mod sheets;
mod topic;

use super::catalogue::Run;
use super::content::Control;
use super::need::Search;
use super::press::Press;
use super::reroll::Hand;
use super::{
    Block, CommandSpec, Content, OptionKind, OptionSpec, Problem, Query, Question, Subject, Words, clipped,
    game_pages, games_list,
};
use crate::advice::{Ask, EXAMPLES, Example};
use crate::resolve::Context;
use topic::Page;
pub use topic::Topic;

pub const COMMAND: CommandSpec = CommandSpec {
    name: "help",
    about: "How to write dice, with examples that you can run",
    options: &[OptionSpec::optional("topic", "What to read about, or a game", OptionKind::Suggested)],
    run: Run::Ask(|arguments| Ok(Question::Help(arguments.text("topic").map(Topic)))),
};

/// More would crowd out the buttons for the other topics.
const MOST_BUTTONS: usize = 5;
const BUTTON_CHARACTERS: usize = 80;

/// Something to try: what it is for, what to type, and what that asks.
struct Entry {
    purpose: String,
    typed: String,
    button: String,
    question: Question,
}

fn page(topic: Option<&Topic>, context: &Context) -> Result<Page, Problem> {
    topic.map_or(Ok(Page::Commands), |topic| topic.page(&context.games))
}

pub(super) fn answer(topic: Option<&Topic>, context: &Context) -> Result<Content, Problem> {
    let page = page(topic, context)?;
    let entries = entries(&page);
    let examples = entries.iter().take(MOST_BUTTONS).enumerate().map(|(place, entry)| {
        Control::new(Press::Example(place), clipped(&entry.button, BUTTON_CHARACTERS)).primary()
    });
    let listed = Page::listed();
    let numbered = |other: Page| Some((listed.iter().position(|each| *each == other)?, other));
    let others = Page::in_order().into_iter().filter_map(numbered).filter(|(_, other)| match page {
        Page::Game(_) => *other == Page::Games,
        _ => *other != page,
    });
    Ok(Content::new(versions(&page, &entries, context))
        .with_row(examples)
        .with_row(others.map(|(place, other)| Control::new(Press::Topic(place), other.title()))))
}

fn versions(page: &Page, entries: &[Entry], context: &Context) -> Vec<Vec<Block>> {
    let framed = |lines: Vec<Block>, footer: &str| {
        [vec![Words::new().strong(page.title()).line()], lines, vec![Words::new().marked(footer).aside()]]
            .concat()
    };
    let footer = match page {
        Page::Game(game) => return game_pages(game).into(),
        Page::Games => {
            let footer = "`/help sr5` gives a game's parameters and results. After `/settings game`, `/roll 8` rolls it.";
            let calls = (context.games.all().into_iter())
                .fold(Words::new(), |words, game| words.joined(" ", Words::new().code(&game.name)));
            return vec![
                framed(games_list(&context.games, false), footer),
                framed(vec![calls.line()], footer),
            ];
        }
        Page::Notation(_) => "Any of these works in `/roll` and in `/odds`.",
        Page::Cookbook(_) => "Press a question to see its answer.",
        Page::Commands => {
            "Press an example to try it, or a topic for more. With `secret`, only you see a reply."
        }
    };
    let lines = entries.iter().map(|entry| match page {
        Page::Cookbook(_) => Words::new().plain(format!("{} ", entry.purpose)).code(&entry.typed),
        _ => Words::new().code(&entry.typed).plain(format!(" {}", entry.purpose)),
    });
    let table = [sheets::WORDS, sheets::TABLE].into_iter().filter(|_| *page == Page::Commands);
    let table = table.map(|text| Words::new().marked(text));
    vec![framed(lines.chain(table).map(Words::line).collect(), footer)]
}

/// What an example on a page asks.
pub(super) fn example(topic: Option<&Topic>, context: &Context, place: usize) -> Option<Question> {
    entries(&page(topic, context).ok()?).into_iter().nth(place).map(|entry| entry.question)
}

fn entries(page: &Page) -> Vec<Entry> {
    let roll = |&(line, purpose): &(&'static str, &'static str)| Entry {
        purpose: purpose.to_owned(),
        typed: line.to_owned(),
        button: line.to_owned(),
        question: Question::Roll(Query::of_line(line)),
    };
    let recipe = |example: &Example| {
        let question = example.question.to_string();
        entry(&question, &question, asked(example.ask, example.line))
    };
    match page {
        Page::Commands => commands(),
        Page::Notation(sheet) => sheet.entries.iter().map(roll).collect(),
        Page::Cookbook(topic) => {
            EXAMPLES.iter().filter(|example| example.topic == *topic).map(recipe).collect()
        }
        Page::Games => Vec::new(),
        Page::Game(game) => {
            let rolled = game
                .examples
                .first()
                .map(|first| entry("", "Roll the first", Question::Roll(Query::of_line(&first.line))));
            let odds =
                game.examples.iter().map(|example| entry("", &example.line, asked(Ask::Odds, &example.line)));
            rolled.into_iter().chain(odds).collect()
        }
    }
}

fn commands() -> Vec<Entry> {
    let pools = Subject::Sides { attacker: "8".to_owned(), defender: "6".to_owned() };
    let hand = Ask::Reroll { have: Some("1,3,4,5"), limit: None, rerolls: None };
    vec![
        entry("rolls, and so does /r", "Try /roll", Question::Roll(Query::of_line("4d6 drop lowest"))),
        entry("gives the chance, with a chart", "Try /odds", asked(Ask::Odds, "at least one 6 on 4d6")),
        entry("says who wins", "Try /vs", Question::Odds(Query::of_line("").about(pools))),
        entry(
            "finds how many dice it takes",
            "Try /need",
            asked(Ask::Need { percent: 90.0 }, "Nd6 hits on 5+, at least 3"),
        ),
        entry("picks the dice to reroll", "Try /reroll", asked(hand, "4d6 at least 19")),
    ]
}

fn asked(ask: Ask, line: &str) -> Question {
    let line = line.to_owned();
    match ask {
        Ask::Odds => Question::Odds(Query::of_line(line)),
        Ask::Need { percent } => Question::Need(Search { line, percent, ties: None }),
        Ask::Reroll { have, limit, rerolls } => {
            Question::Reroll(Hand { line, have: have.map(str::to_owned), limit, rerolls })
        }
    }
}

fn entry(purpose: &str, button: &str, question: Question) -> Entry {
    Entry { purpose: purpose.to_owned(), typed: typed(&question), button: button.to_owned(), question }
}

/// The command that asks a question, in the form that Discord takes when it is pasted.
fn typed(question: &Question) -> String {
    let query = |name: &str, query: &Query| match &query.subject {
        Subject::Line(line) => format!("/{name} dice:{line}"),
        Subject::Sides { attacker, defender } => format!("/vs attacker:{attacker} defender:{defender}"),
    };
    let option =
        |name: &str, value: Option<String>| value.map(|value| format!(" {name}:{value}")).unwrap_or_default();
    match question {
        Question::Roll(asked) => query("roll", asked),
        Question::Odds(asked) | Question::Working(asked) => query("odds", asked),
        Question::Need(search) => format!("/need dice:{} chance:{}", search.line, search.percent),
        Question::Reroll(Hand { line, have, limit, rerolls }) => format!(
            "/reroll dice:{line}{}{}{}",
            option("have", have.clone()),
            option("limit", limit.map(|limit| limit.to_string())),
            option("rerolls", rerolls.map(|rerolls| rerolls.to_string())),
        ),
        Question::Help(_) => "/help".to_owned(),
    }
}
