//! `/help`: short pages whose examples run at the press of a button.

pub mod guides;
mod pages;
mod shelves;
pub mod topic;

use std::future;
use std::sync::Arc;

use crate::advice::{Ask, EXAMPLES, Example, ExampleTopic};
use crate::bot::dispatch::{
    AnyQuestion, Attempt, Autocomplete, ButtonHandler, ButtonSpec, Command, Feature, Handler, Question,
    Replaces,
};
use crate::bot::features::need::NeedQuestion;
use crate::bot::features::odds::OddsQuestion;
use crate::bot::features::reroll::RerollQuestion;
use crate::bot::features::roll::RollQuestion;
use crate::bot::input::{Query, Subject};
use crate::bot::protocol::{
    Audience, Block, CommandSpec, OptionKind, OptionSpec, Problem, Suggestion, Typing, Words, Workload,
    clipped,
};
use crate::bot::render::{Content, Control, Press, game_pages, game_summary, in_own_words};
use crate::games::Fit;
use crate::notation::LineLanguages;
use crate::resolve::Context;
use crate::store::StoredQuestion;
use crate::wording::{Kind, Language, kind, message};
use topic::{HelpPage, Topic};

pub const FEATURE: Feature = Feature {
    commands: &[COMMAND],
    buttons: &[EXAMPLE, TOPIC, IN_FULL],
    restore: |stored| match stored {
        StoredQuestion::Help { topic } => Some(Arc::new(HelpQuestion(topic.clone().map(Topic)))),
        _ => None,
    },
    ..Feature::EMPTY
};

const COMMAND: Command = Command {
    spec: CommandSpec {
        name: "help",
        about: kind!("help-command"),
        options: &[OptionSpec::optional("topic", kind!("help-option-topic"), OptionKind::Suggested)],
        workload: Workload::Play,
        wait_audience: Audience::Caller,
    },
    autocomplete: Autocomplete::Custom(|request, typing| {
        Box::pin(future::ready(suggest_topics(&typing, &request.context)))
    }),
    run: Handler::Ask(|arguments, _| {
        let topic = arguments.text("topic").unwrap_or_else(|| guides::FIRST.key.to_owned());
        Ok(Arc::new(HelpQuestion(Some(Topic(topic)))))
    }),
};

/// Runs an example. The argument is its place on the page.
const EXAMPLE: ButtonSpec =
    ButtonSpec::new("example", Workload::Analysis, ButtonHandler::Ask(run_example, Replaces::Never));
/// Turns to another page. The argument is its place among the topics.
const TOPIC: ButtonSpec =
    ButtonSpec::new("topic", Workload::Play, ButtonHandler::Ask(turn_to_topic, Replaces::Always));
/// Turns from a game's summary to all of its help.
const IN_FULL: ButtonSpec =
    ButtonSpec::new("infull", Workload::Play, ButtonHandler::Ask(turn_to_whole, Replaces::Always));

/// What fits on a row.
const MOST_BUTTONS: usize = 5;
const BUTTON_CHARACTERS: usize = 80;

/// Something to try: what it is for, what to type, and what that asks.
struct HelpExample {
    /// None on a game's page or a guide, whose own text describes its examples.
    purpose: Option<Kind>,
    typed: String,
    button: String,
    question: AnyQuestion,
}

/// A question, and the command that asks it in the form that Discord takes when it is pasted.
struct Invocation {
    typed: String,
    question: AnyQuestion,
}

#[derive(Clone)]
pub struct HelpQuestion(pub Option<Topic>);

impl Question for HelpQuestion {
    fn answer(&self, attempt: Attempt) -> Result<Content, Problem> {
        answer(self.0.as_ref(), attempt.context)
    }

    fn stored(&self) -> StoredQuestion {
        StoredQuestion::Help { topic: self.0.clone().map(|Topic(name)| name) }
    }

    fn subject(&self) -> Option<Subject> {
        None
    }

    fn about(&self, _: Subject) -> AnyQuestion {
        Arc::new(self.clone())
    }

    /// Help is of use only to its reader, and so is trying its examples.
    fn is_private(&self) -> bool {
        true
    }
}

fn suggest_topics(typing: &Typing, context: &Context) -> Vec<Suggestion> {
    let typed = typing.typed.trim();
    let wanted = typed.to_lowercase();
    let topics: Vec<_> = HelpPage::in_order()
        .into_iter()
        .filter(|page| {
            page.is_named(|name| name.contains(&wanted))
                || page.words().iter().any(|word| word.starts_with(&wanted))
        })
        .map(|page| Suggestion { shown: page.title(), value: page.key().to_owned() })
        .collect();
    let has_topics = !topics.is_empty();
    let games = (context.games.search(typed).into_iter())
        .filter(|found| !has_topics || found.fit < Fit::Misspelt)
        .map(|found| Suggestion {
            shown: found.game.shown_title().to_owned(),
            value: found.game.name.to_owned(),
        });
    topics.into_iter().chain(games).collect()
}

fn page(topic: Option<&Topic>, context: &Context) -> Result<HelpPage, Problem> {
    topic.map_or(Ok(HelpPage::Commands), |topic| topic.page(&context.games))
}

fn answer(topic: Option<&Topic>, context: &Context) -> Result<Content, Problem> {
    let page = page(topic, context)?;
    let entries = entries(&page);
    let examples = entries.iter().take(MOST_BUTTONS).enumerate().map(|(place, entry)| {
        Control::new(Press::with(EXAMPLE.prefix, place), clipped(&entry.button, BUTTON_CHARACTERS)).primary()
    });
    let listed = HelpPage::listed();
    let numbered = |other: HelpPage| Some((listed.iter().position(|each| *each == other)?, other));
    let others = match page {
        HelpPage::Topics => {
            let sequels: Vec<HelpPage> = listed.iter().filter_map(HelpPage::sequel).collect();
            HelpPage::in_order().into_iter().filter(|page| !sequels.contains(page)).collect()
        }
        HelpPage::Game(_) | HelpPage::GameSummary(_) => vec![HelpPage::Games],
        HelpPage::Games | HelpPage::Shelf(_) => {
            let shelves = shelves::SHELVES.iter().map(HelpPage::Shelf);
            shelves.filter(|shelf| *shelf != page).chain([HelpPage::Topics]).collect()
        }
        HelpPage::Guide(guide) if guide == guides::FIRST => {
            vec![HelpPage::Notation(&pages::NOTATION_PAGES[0]), HelpPage::Games, HelpPage::Topics]
        }
        _ => page.sequel().into_iter().chain([HelpPage::Topics]).collect(),
    };
    let others = (others.into_iter().filter_map(numbered))
        .map(|(place, other)| Control::new(Press::with(TOPIC.prefix, place), other.title()));
    let in_full = matches!(page, HelpPage::GameSummary(_))
        .then(|| Control::new(Press::new(IN_FULL.prefix), message!("help-button-in-full")));
    Ok(Content::new(versions(&page, &entries, context))
        .with_row(examples)
        .with_row(in_full.into_iter().chain(others)))
}

fn versions(page: &HelpPage, entries: &[HelpExample], context: &Context) -> Vec<Vec<Block>> {
    let framed = |lines: Vec<Block>, footer: Kind| {
        [vec![Words::new().strong(page.title()).line()], lines, vec![Words::of(footer).aside()]].concat()
    };
    let of_games =
        |lists: [Vec<Block>; 2]| lists.map(|lines| framed(lines, kind!("help-footer-games"))).into();
    let footer = match page {
        HelpPage::Game(game) => return game_pages(game).into(),
        HelpPage::GameSummary(game) => return vec![game_summary(game)],
        HelpPage::Topics => return vec![vec![Words::of(kind!("help-topics-page")).line()]],
        HelpPage::Guide(guide) => {
            let line = |&(typed, does): &(&str, Kind)| {
                Words::new().code(with_own_words(typed)).joined(" ", Words::of(does)).line()
            };
            return vec![framed(guide.entries.iter().map(line).collect(), guide.footer)];
        }
        HelpPage::Games => return of_games(shelves::fronts(&context.games)),
        HelpPage::Shelf(shelf) => return of_games(shelf.lists(&context.games)),
        HelpPage::Notation(_) => kind!("help-footer-notation"),
        HelpPage::Cookbook(_) => kind!("help-footer-cookbook"),
        HelpPage::Commands => {
            kind!("help-footer-commands")
        }
    };
    let lines = entries.iter().map(|entry| {
        let (typed, purpose) =
            (Words::new().code(&entry.typed), entry.purpose.map(Words::of).unwrap_or_default());
        match page {
            HelpPage::Cookbook(_) => purpose.joined(" ", typed),
            _ => typed.joined(" ", purpose),
        }
    });
    let closing = match page {
        HelpPage::Commands => Some(Words::of(kind!("help-plain-words"))),
        HelpPage::Cookbook(ExampleTopic::Sweeps) => Some(Words::of(kind!("help-see-random-tables"))),
        _ => None,
    };
    vec![framed(lines.chain(closing).map(Words::line).collect(), footer)]
}

/// A command whose last option may be one of the sample lines.
fn with_own_words(command: &str) -> String {
    let dice = command.split_once(" dice:");
    dice.map_or_else(|| command.to_owned(), |(start, line)| format!("{start} dice:{}", in_own_words(line)))
}

pub fn run_example(place: &str, asked: &dyn Question, context: &mut Context) -> Option<AnyQuestion> {
    let StoredQuestion::Help { topic } = asked.stored() else { return None };
    let page = page(topic.map(Topic).as_ref(), context).ok()?;
    // The examples are written for no dialect and no game.
    let languages = LineLanguages::new([Language::current()]);
    *context = Context { games: context.games.clone(), languages, ..Context::default() };
    entries(&page).into_iter().nth(place.parse().ok()?).map(|entry| entry.question)
}

fn turn_to_topic(place: &str, _: &dyn Question, _: &mut Context) -> Option<AnyQuestion> {
    Some(Arc::new(HelpQuestion(Some(Topic::all().into_iter().nth(place.parse().ok()?)?))))
}

fn turn_to_whole(_: &str, asked: &dyn Question, context: &mut Context) -> Option<AnyQuestion> {
    let StoredQuestion::Help { topic } = asked.stored() else { return None };
    let HelpPage::GameSummary(game) = page(topic.map(Topic).as_ref(), context).ok()? else { return None };
    Some(Arc::new(HelpQuestion(Some(Topic::in_full(&game)))))
}

fn entries(page: &HelpPage) -> Vec<HelpExample> {
    let roll = |&(line, purpose): &(&str, Kind)| HelpExample {
        purpose: Some(purpose),
        typed: in_own_words(line),
        button: in_own_words(line),
        question: rolling(line).question,
    };
    let recipe = |example: &Example| {
        entry(Some(example.question), example.question.to_string(), asked(example.ask, example.line))
    };
    match page {
        HelpPage::Commands => commands(),
        HelpPage::Notation(notation) => notation.entries.iter().map(roll).collect(),
        HelpPage::Cookbook(heading) => {
            EXAMPLES.iter().filter(|example| example.topic == *heading).map(recipe).collect()
        }
        HelpPage::Guide(guide) => {
            guide.examples.iter().map(|line| entry(None, in_own_words(line), rolling(line))).collect()
        }
        HelpPage::Topics | HelpPage::Games | HelpPage::Shelf(_) => Vec::new(),
        HelpPage::Game(game) | HelpPage::GameSummary(game) => {
            let rolled = game
                .examples
                .first()
                .map(|first| entry(None, message!("help-button-roll-first"), rolling(&first.line)));
            let odds = game
                .examples
                .iter()
                .map(|example| entry(None, &example.line, asked(Ask::Odds, &example.line)));
            rolled.into_iter().chain(odds).collect()
        }
    }
}

fn commands() -> Vec<HelpExample> {
    let reroll = Ask::Reroll { have: Some("1,3,4,5"), limit: None, rerolls: None };
    let command =
        |command: &str, does, invocation| entry(Some(does), message!("help-button-try", command), invocation);
    let need = Ask::Need { percent: 90.0 };
    vec![
        command("roll", kind!("help-does-roll"), rolling("4d6 drop lowest")),
        command("odds", kind!("help-does-odds"), asked(Ask::Odds, "at least one 6 on 4d6")),
        command("vs", kind!("help-does-vs"), opposing("8", "6")),
        command("need", kind!("help-does-need"), asked(need, "Nd6 hits on 5+, at least 3")),
        command("reroll", kind!("help-does-reroll"), asked(reroll, "4d6 at least 19")),
    ]
}

fn rolling(line: &str) -> Invocation {
    let line = &in_own_words(line);
    Invocation { typed: format!("/roll dice:{line}"), question: Arc::new(RollQuestion(Query::of_line(line))) }
}

fn opposing(attacker: &str, defender: &str) -> Invocation {
    let sides = Subject::Sides { attacker: attacker.to_owned(), defender: defender.to_owned() };
    Invocation {
        typed: format!("/vs attacker:{attacker} defender:{defender}"),
        question: Arc::new(OddsQuestion(Query::of_line("").about(sides))),
    }
}

fn asked(ask: Ask, line: &str) -> Invocation {
    let line = &in_own_words(line);
    let option =
        |name: &str, value: Option<String>| value.map(|value| format!(" {name}:{value}")).unwrap_or_default();
    match ask {
        Ask::Odds => Invocation {
            typed: format!("/odds dice:{line}"),
            question: Arc::new(OddsQuestion(Query::of_line(line))),
        },
        Ask::Need { percent } => Invocation {
            typed: format!("/need dice:{line} chance:{percent}"),
            question: Arc::new(NeedQuestion { line: line.to_owned(), percent, ties: None }),
        },
        Ask::Reroll { have, limit, rerolls } => {
            let have = have.map(str::to_owned);
            let typed = format!(
                "/reroll dice:{line}{}{}{}",
                option("have", have.clone()),
                option("limit", limit.map(|limit| limit.to_string())),
                option("rerolls", rerolls.map(|rerolls| rerolls.to_string())),
            );
            Invocation {
                typed,
                question: Arc::new(RerollQuestion { line: line.to_owned(), have, limit, rerolls }),
            }
        }
    }
}

fn entry(
    purpose: Option<Kind>,
    button: impl Into<String>,
    Invocation { typed, question }: Invocation,
) -> HelpExample {
    HelpExample { purpose, typed, button: button.into(), question }
}
