//! What a page of help is about.

use std::sync::Arc;

use super::guides::{GUIDES, Guide};
use super::pages::{NOTATION_PAGES, NotationPage};
use super::shelves::{SHELVES, Shelf};
use crate::advice::{EXAMPLES, ExampleTopic};
use crate::bot::input::{find_game, misspelt_game};
use crate::bot::protocol::Problem;
use crate::games::{Game, Games};
use crate::wording::{Joiner, Message, message};

/// The keys of the pages on dice that the first release lacked, oldest first.
const ADDED_LATER: [&str; 5] = ["Short notation", "Plain questions", "Cards", "Choices", "Pushing your luck"];

/// After a game's name in a stored topic, this asks for all of its help.
const IN_FULL: &str = " in full";
/// With more parameters than this, a game's help fills several screens of a phone.
const MOST_LISTED_PARAMETERS: usize = 10;

/// A topic as it was typed. Which page it names depends on the installed games.
#[derive(Clone, Debug, PartialEq)]
pub struct Topic(pub String);

#[derive(Clone, PartialEq)]
pub enum HelpPage {
    /// The commands that give odds. The first release opened with it, and stored it as no topic.
    Commands,
    Topics,
    Guide(&'static Guide),
    Notation(&'static NotationPage),
    /// A heading of the cookbook.
    Cookbook(ExampleTopic),
    Games,
    Shelf(&'static Shelf),
    Game(Arc<Game>),
    /// What a game with many parameters opens with.
    GameSummary(Arc<Game>),
}

impl Topic {
    /// The topics that have a button.
    pub fn all() -> Vec<Self> {
        HelpPage::listed().into_iter().map(|page| Self(page.key().to_owned())).collect()
    }

    pub fn in_full(game: &Game) -> Self {
        Self(format!("{}{IN_FULL}", game.name))
    }

    /// The page or the game of that name, or else the first page whose name holds it, or else a game by its title.
    pub fn page(&self, games: &Games) -> Result<HelpPage, Problem> {
        let (all, wanted) = (HelpPage::listed(), self.0.trim().trim_start_matches('/').to_lowercase());
        let named = |fits: &dyn Fn(&str) -> bool| all.iter().find(|page| page.is_named(fits)).cloned();
        let found = named(&|name| name == wanted)
            .or_else(|| games.named(&wanted).map(HelpPage::opening))
            .or_else(|| games.named(wanted.strip_suffix(IN_FULL)?).cloned().map(HelpPage::Game))
            .or_else(|| all.iter().find(|page| page.words().contains(&&*wanted)).cloned())
            .or_else(|| named(&|name| name.contains(&wanted)));
        if let Some(page) = found {
            return Ok(page);
        }
        let game = find_game(games, &wanted).or_else(|hint| misspelt_game(games, &wanted).ok_or(hint));
        game.map(HelpPage::opening).map_err(|suggestion| {
            let titles = all
                .iter()
                .filter(|page| !matches!(page, HelpPage::Shelf(_)))
                .map(|page| Message::code(page.title()));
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
    fn opening(game: &Arc<Game>) -> Self {
        let page =
            if game.parameters.len() > MOST_LISTED_PARAMETERS { Self::GameSummary } else { Self::Game };
        page(Arc::clone(game))
    }

    /// In the order that released button ids index them, so a new page goes last.
    pub fn listed() -> Vec<Self> {
        let mut pages = Self::on_dice();
        pages.sort_by_key(|page| ADDED_LATER.iter().position(|key| *key == page.key()));
        pages
            .into_iter()
            .chain([Self::Commands, Self::Topics])
            .chain(GUIDES.iter().map(Self::Guide))
            .chain(SHELVES.iter().map(Self::Shelf))
            .collect()
    }

    /// In the order that they are shown.
    pub fn in_order() -> Vec<Self> {
        GUIDES.iter().map(Self::Guide).chain([Self::Commands]).chain(Self::on_dice()).collect()
    }

    /// The page that carries on from this one. It has its button here, since Discord has room for only 25 topics.
    pub fn sequel(&self) -> Option<Self> {
        match self {
            Self::Notation(page) if page.key == NOTATION_PAGES[0].key => {
                Some(Self::Notation(&NOTATION_PAGES[1]))
            }
            Self::Cookbook(ExampleTopic::Choices) => Some(Self::Cookbook(ExampleTopic::Nerve)),
            _ => None,
        }
    }

    fn on_dice() -> Vec<Self> {
        let mut headings: Vec<Self> = EXAMPLES.iter().map(|example| Self::Cookbook(example.topic)).collect();
        headings.dedup();
        NOTATION_PAGES.iter().map(Self::Notation).chain(headings).chain([Self::Games]).collect()
    }

    /// What its heading and its button say.
    pub fn title(&self) -> String {
        match self {
            Self::Commands => message!("help-title-commands").to_string(),
            Self::Topics => message!("help-title-topics").to_string(),
            Self::Guide(guide) => guide.title.to_string(),
            Self::Notation(notation) => notation.title.to_string(),
            Self::Cookbook(topic) => topic.title().to_string(),
            Self::Games => message!("help-title-games").to_string(),
            Self::Shelf(shelf) => shelf.title(),
            Self::Game(game) | Self::GameSummary(game) => game.name.clone(),
        }
    }

    /// What a stored question calls it, in any language.
    pub fn key(&self) -> &str {
        match self {
            Self::Commands => "Odds",
            Self::Topics => "Topics",
            Self::Guide(guide) => guide.key,
            Self::Notation(notation) => notation.key,
            Self::Cookbook(topic) => topic.key(),
            Self::Games => "Games",
            Self::Shelf(shelf) => shelf.key,
            Self::Game(game) | Self::GameSummary(game) => &game.name,
        }
    }

    /// What else someone may type to find it.
    pub fn words(&self) -> &'static [&'static str] {
        match self {
            Self::Guide(guide) => guide.words,
            Self::Commands => &["vs", "chance", "commands"],
            Self::Notation(notation) => notation.words,
            Self::Cookbook(ExampleTopic::Cards) => &["poker", "blackjack"],
            Self::Cookbook(ExampleTopic::Choices) => &["choose", "choose_min", "best play"],
            Self::Games => &["upload", "download", "homebrew"],
            _ => &[],
        }
    }

    /// Whether its key or its title, in lower case, fits.
    pub fn is_named(&self, fits: impl Fn(&str) -> bool) -> bool {
        fits(&self.key().to_lowercase()) || fits(&self.title().to_lowercase())
    }
}
