//! What each button does, and how that is written in its id.

use super::help::Topic;
use super::{Choice, Line, Party, Query, Question, content, help, module};
use crate::chart::View;
use crate::resolve::Context;
use crate::store::Key;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    Roll,
    Odds,
    View(View),
    Working,
    Edit,
    More(Party),
    Fewer(Party),
    /// One of the notes' other readings.
    Offer(usize),
    /// One of the examples on a page of help.
    Example(usize),
    /// A page of help, by its place among the topics.
    Topic(usize),
    /// It goes to the module of this prefix, with the card's key as its action.
    Module(&'static str),
}

/// Whether the answer to a press takes the place of the pressed message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replaces {
    Never,
    /// It changes the question, which is not for bystanders to do: they get a message of their own.
    ForOwner,
    Always,
}

impl Press {
    pub fn id(self, key: Key) -> String {
        let action = match self {
            Self::Roll => "roll".to_owned(),
            Self::Odds => "odds".to_owned(),
            Self::Working => "working".to_owned(),
            Self::Edit => "edit".to_owned(),
            Self::View(view) => format!("view.{}", view.name()),
            Self::More(party) => format!("more.{}", party.name()),
            Self::Fewer(party) => format!("fewer.{}", party.name()),
            Self::Offer(place) => format!("offer.{place}"),
            Self::Example(place) => format!("example.{place}"),
            Self::Topic(place) => format!("topic.{place}"),
            Self::Module(prefix) => prefix.to_owned(),
        };
        module::id(&action, &key.to_string())
    }

    /// None for a module's button.
    pub fn parse(id: &str) -> Option<(Self, Key)> {
        let (action, key) = module::parse_id(id)?;
        let press = match action.split_once('.').unwrap_or((action, "")) {
            ("roll", "") => Self::Roll,
            ("odds", "") => Self::Odds,
            ("working", "") => Self::Working,
            ("edit", "") => Self::Edit,
            ("view", view) => Self::View(View::named(view)?),
            ("more", party) => Self::More(Party::named(party)?),
            ("fewer", party) => Self::Fewer(Party::named(party)?),
            ("offer", place) => Self::Offer(place.parse().ok()?),
            ("example", place) => Self::Example(place.parse().ok()?),
            ("topic", place) => Self::Topic(place.parse().ok()?),
            _ => return None,
        };
        Some((press, Key::parse(key)?))
    }

    /// The question that this press asks, on the reply to `asked`. Edit asks none until its form is back.
    pub fn follow(self, asked: &Question, context: &Context) -> Option<Question> {
        let resized = |party, change| {
            let query = asked.query()?;
            let subject = Line::read(&query.subject, context).ok()?.sides?.resized(party, change)?;
            Some(Question::Odds(query.about(subject)))
        };
        match (self, asked) {
            (Self::Roll, _) => asked.query().cloned().map(Question::Roll),
            (Self::Odds, _) => asked.query().cloned().map(Question::Odds),
            (Self::Working, _) => asked.query().cloned().map(Question::Working),
            (Self::View(view), _) => Some(Question::Odds(Query { view, ..asked.query()?.clone() })),
            (Self::More(party), _) => resized(party, 1),
            (Self::Fewer(party), _) => resized(party, -1),
            (Self::Offer(place), _) => content::offers(&asked.remarks(context))
                .nth(place)
                .map(|offer| asked.with_line(offer.line.clone(), context)),
            (Self::Example(place), Question::Help(topic)) => help::example(topic.as_ref(), context, place),
            (Self::Topic(place), _) => Some(Question::Help(Some(Topic::all().into_iter().nth(place)?))),
            (Self::Edit | Self::Example(_) | Self::Module(_), _) => None,
        }
    }

    pub fn replaces(self) -> Replaces {
        match self {
            Self::View(_) | Self::Topic(_) => Replaces::Always,
            Self::Edit | Self::More(_) | Self::Fewer(_) => Replaces::ForOwner,
            Self::Roll | Self::Odds | Self::Working | Self::Offer(_) | Self::Example(_) | Self::Module(_) => {
                Replaces::Never
            }
        }
    }
}
