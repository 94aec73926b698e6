//! What a page of help is about.

use std::sync::Arc;

use super::pages::{NOTATION_PAGES, NotationPage};
use crate::advice::{EXAMPLES, ExampleTopic};
use crate::bot::input::find_game;
use crate::bot::protocol::Problem;
use crate::games::{Game, Games};
use crate::wording::{Joiner, Message, message};

/// The keys of the pages that the first release lacked, oldest first.
const ADDED_LATER: [&str; 5] = ["Short notation", "Plain questions", "Cards", "Choices", "Pushing your luck"];

/// A topic as it was typed. Which page it names depends on the installed games.
#[derive(Clone, Debug, PartialEq)]
pub struct Topic(pub String);

#[derive(Clone, PartialEq)]
pub enum HelpPage {
    Commands,
    Notation(&'static NotationPage),
    /// A heading of the cookbook.
    Cookbook(ExampleTopic),
    Games,
    Game(Arc<Game>),
}

impl Topic {
    /// The topics that have a button.
    pub fn all() -> Vec<Self> {
        HelpPage::listed().into_iter().map(|page| Self(page.key().to_owned())).collect()
    }

    /// The page or the game of that name, or else the first page whose name holds it, or else a game by its title.
    pub fn page(&self, games: &Games) -> Result<HelpPage, Problem> {
        let (all, wanted) = (HelpPage::listed(), self.0.trim().to_lowercase());
        let named = |fits: &dyn Fn(&str) -> bool| all.iter().find(|page| page.is_named(fits)).cloned();
        let found = named(&|name| name == wanted)
            .or_else(|| games.named(&wanted).cloned().map(HelpPage::Game))
            .or_else(|| named(&|name| name.contains(&wanted)));
        if let Some(page) = found {
            return Ok(page);
        }
        find_game(games, &wanted).cloned().map(HelpPage::Game).map_err(|suggestion| {
            let titles = all.iter().map(|page| Message::code(page.title()));
            let topics = message!("help-topics", topics = Joiner::COMMAS.list(titles));
            let hint = match suggestion {
                Some(suggestion) => suggestion.followed_by(topics),
                None => topics,
            };
            Problem::new(message!("help-no-such-topic")).with_hint(hint)
        })
    }
}

impl HelpPage {
    /// In the order that released button ids index them, so a new page goes last.
    pub fn listed() -> Vec<Self> {
        let mut pages = Self::in_order();
        pages.sort_by_key(|page| ADDED_LATER.iter().position(|key| *key == page.key()));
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
            Self::Commands => message!("help-title-commands").to_string(),
            Self::Notation(notation) => notation.title.to_string(),
            Self::Cookbook(topic) => topic.title().to_string(),
            Self::Games => message!("help-title-games").to_string(),
            Self::Game(game) => game.name.clone(),
        }
    }

    /// What a stored question calls it, in any language. The first page is stored as no topic, so it has no key.
    pub fn key(&self) -> &str {
        match self {
            Self::Commands => "",
            Self::Notation(notation) => notation.key,
            Self::Cookbook(topic) => topic.key(),
            Self::Games => "Games",
            Self::Game(game) => &game.name,
        }
    }

    /// Whether its key or its title, in lower case, fits.
    pub fn is_named(&self, fits: impl Fn(&str) -> bool) -> bool {
        fits(&self.key().to_lowercase()) || fits(&self.title().to_lowercase())
    }
}
