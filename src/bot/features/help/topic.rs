//! What a page of help is about.

use std::sync::Arc;

use super::pages::{NOTATION_PAGES, NotationPage};
use crate::advice::{EXAMPLES, ExampleTopic};
use crate::bot::input::game_named;
use crate::bot::protocol::Problem;
use crate::games::{Game, Games};

/// The pages that the first release lacked, oldest first.
const ADDED_LATER: [&str; 2] = ["Short notation", "Plain questions"];

/// A topic as it was typed. Which page it names depends on the installed games.
#[derive(Clone, Debug, PartialEq)]
pub struct Topic(pub String);

#[derive(Clone, PartialEq)]
pub enum Page {
    Commands,
    Notation(&'static NotationPage),
    /// A heading of the cookbook.
    Cookbook(ExampleTopic),
    Games,
    Game(Arc<Game>),
}

impl Topic {
    /// Those that have a button.
    pub fn all() -> Vec<Self> {
        Page::listed().into_iter().map(|page| Self(page.name().to_owned())).collect()
    }

    /// The page or the game of that name, or else the first page whose name holds it, or else a game by its title.
    pub fn page(&self, games: &Games) -> Result<Page, Problem> {
        let (all, wanted) = (Page::listed(), self.0.trim().to_lowercase());
        let exact = all.iter().find(|page| page.name().to_lowercase() == wanted).cloned();
        let partial = || all.iter().find(|page| page.name().to_lowercase().contains(&wanted)).cloned();
        if let Some(page) = exact.or_else(|| games.named(&wanted).cloned().map(Page::Game)).or_else(partial) {
            return Ok(page);
        }
        game_named(games, &wanted).cloned().map(Page::Game).map_err(|problem| {
            let names: Vec<&str> = all.iter().map(|page| page.name()).collect();
            let topics = format!("The topics are `{}`, and each game by its name.", names.join("`, `"));
            let near = problem
                .hint
                .map(|hint| hint.to_string())
                .filter(|hint| !hint.contains("/help"))
                .map(|near| near + " ");
            Problem::new("There is no help on that.").with_hint(near.unwrap_or_default() + &topics)
        })
    }
}

impl Page {
    /// In the order that released button ids index them, so a new page goes last.
    pub fn listed() -> Vec<Self> {
        let mut pages = Self::in_order();
        pages.sort_by_key(|page| ADDED_LATER.iter().position(|name| *name == page.name()));
        pages
    }

    /// In the order that they are shown.
    pub fn in_order() -> Vec<Self> {
        let mut headings: Vec<Self> = EXAMPLES.iter().map(|example| Self::Cookbook(example.topic)).collect();
        headings.dedup();
        NOTATION_PAGES.iter().map(Self::Notation).chain(headings).chain([Self::Games]).collect()
    }

    /// What its heading and its button say.
    pub fn title(&self) -> String {
        match self {
            Self::Cookbook(topic) => topic.title().to_string(),
            _ => self.name().to_owned(),
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Commands => "Roll dice, or ask for their exact odds",
            Self::Notation(notation) => notation.name,
            Self::Cookbook(topic) => topic.key(),
            Self::Games => "Games",
            Self::Game(game) => &game.name,
        }
    }
}
