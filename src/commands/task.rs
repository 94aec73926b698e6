//! Takes a question to its reply: at once if it is quick, and remembered once it has its answer.

use tokio::runtime::Handle;

use super::card::Card;
use super::content::Control;
use super::module::Answer;
use super::roll::Doubts;
use super::tape::Tape;
use super::{
    Block, Button, Call, Content, Placement, Problem, Question, Reply, Response, Words, secret, unsettled,
};
use crate::budget::Pace;
use crate::store::{Entry, Key, NamedRoll, Recent, Secrecy};

pub struct Task {
    pub call: Call,
    pub card: Card,
    pub origin: Origin,
    /// Goes under the answer or the error.
    pub caveat: Option<Block>,
}

/// How a question came to be asked.
#[derive(Clone, Copy)]
pub enum Origin {
    Command,
    /// By a button under an answer.
    Button(Placement),
    /// By the form behind an answer's Edit.
    Form(Placement),
    /// From the private message about a line that was refused, or asked about.
    Unsettled {
        key: Key,
        doubts: Doubts,
    },
}

impl Task {
    pub async fn start(self) -> Answer {
        let mut dice = self.call.dice();
        match self.attempt(Pace::Quick, &mut dice) {
            Err(problem) if problem.slow => {
                let runtime = Handle::current();
                dice.rewind();
                let work = move || {
                    let outcome = self.attempt(Pace::Full, &mut dice);
                    runtime.block_on(self.finish(outcome, dice))
                };
                Ok(Response::Later(Box::new(work)))
            }
            outcome => Ok(self.finish(outcome, dice).await.into()),
        }
    }

    fn attempt(&self, pace: Pace, dice: &mut Tape) -> Result<Content, Problem> {
        let Self { card, call, origin, .. } = self;
        if !matches!(origin, Origin::Button(_)) {
            card.question.refuse_remains()?;
        }
        let doubts = match *origin {
            Origin::Command => call.doubts,
            Origin::Button(_) | Origin::Form(_) => Doubts::Note,
            Origin::Unsettled { doubts, .. } => doubts,
        };
        match card.question.answer(&card.context, pace, call.layout, dice, doubts) {
            // Once a die has been drawn, even to say that the line failed would tell the roller of its face.
            Err(problem) if card.secrecy == Secrecy::Blind && !problem.slow && !dice.drawn().is_empty() => {
                let failed =
                    Words::new().plain("It could not be worked out with the dice that came up.").line();
                Ok(Content::new([[vec![failed], problem.text(call.layout.columns).blocks].concat()]))
            }
            outcome => outcome,
        }
    }

    async fn finish(self, outcome: Result<Content, Problem>, dice: Tape) -> Reply {
        let (columns, origin) = (self.call.layout.columns, self.origin);
        let reply = match outcome {
            Ok(content) => self.answer(content, dice).await,
            Err(problem) => Ok(self.refuse(&problem)),
        };
        match (reply, origin) {
            (Ok(reply), Origin::Unsettled { .. }) => unsettled::in_its_place(reply),
            (Ok(reply), _) => reply,
            (Err(problem), _) => Reply::refusal(problem.text(columns)),
        }
    }

    /// Only a question that has its answer reaches history and autocomplete.
    async fn answer(self, mut content: Content, dice: Tape) -> Result<Reply, Problem> {
        let Self { call, card, origin, caveat } = self;
        let is_roll = matches!(card.question, Question::Roll(_));
        if let Origin::Unsettled { key, .. } = origin
            && is_roll
        {
            unsettled::settle(&call, key).await?;
        }
        if !content.doubts.is_empty() {
            return Ok(unsettled::ask(&call, &card, &content.doubts, caveat));
        }
        // Discord names whoever typed a command, but not whoever pressed a button.
        let named = is_roll && card.secrecy == Secrecy::Public && !matches!(origin, Origin::Command);
        let roller = named.then(|| Words::new().plain(format!("Rolled by {}", call.caller.name)).aside());
        roller.into_iter().chain(caveat).for_each(|block| content.append(&block));
        let placement = match origin {
            Origin::Button(placement) | Origin::Form(placement) => placement,
            Origin::Command | Origin::Unsettled { .. } => Placement::NewMessage,
        };
        call.deliver(Card { drawn: dice.drawn().to_vec(), ..card }, content, placement).await
    }

    fn refuse(self, problem: &Problem) -> Reply {
        let Self { call, card, origin, caveat } = self;
        let mut text = problem.text(call.layout.columns);
        text.blocks.extend(caveat);
        let was_typed = !matches!(origin, Origin::Button(_)) && !matches!(card.question, Question::Help(_));
        let buttons = if was_typed { unsettled::mending(&call, &card, problem) } else { Vec::new() };
        Reply { buttons, ..Reply::refusal(text) }
    }
}

impl Call {
    /// Remembers an answer, and addresses it with buttons that lead to its card.
    pub async fn deliver(
        &self,
        mut card: Card,
        mut content: Content,
        placement: Placement,
    ) -> Result<Reply, Problem> {
        card.secrecy = self.caller.kept_as(card.secrecy);
        let entry = self.entry(&card, &mut content);
        let key = entry.key;
        match card.secrecy {
            Secrecy::Gm | Secrecy::Blind => content = secret::send_to_gm(self, entry, &content).await?,
            Secrecy::Secret if matches!(card.question, Question::Roll(_)) => {
                secret::keep(self, entry, &mut content).await;
            }
            Secrecy::Public | Secrecy::Secret => self.tables.record(&entry),
        }
        let Content { versions, picture, file, controls, outcome, .. } = content;
        let button = |Control { press, label, primary }| Button { id: press.id(key), label, primary };
        let buttons = controls.into_iter().map(|row| row.into_iter().map(button).collect()).collect();
        let bare = Reply::new(card.secrecy.into(), Default::default());
        Ok(Reply { placement, versions, picture, file, buttons, outcome, ..bare })
    }

    pub fn refusal(&self, problem: &Problem) -> Reply {
        Reply::refusal(problem.text(self.layout.columns))
    }

    fn entry(&self, card: &Card, content: &mut Content) -> Entry {
        // A bystander who changes a chart's view has not typed its line, and nor has its owner again.
        let lines =
            if card.owner == self.caller.user { card.question.lines(&card.context) } else { Vec::new() };
        let recent = |(usage, text): (_, &str)| Recent { usage, text: text.trim().to_owned() };
        Entry {
            key: Key::new(),
            place: self.place(),
            person: card.owner,
            secrecy: card.secrecy,
            typed: lines.into_iter().map(recent).collect(),
            roll: content.roll.take().map(|roll| NamedRoll { name: self.caller.name.clone(), roll }),
            card: Some(card.stored()),
        }
    }
}

impl From<Reply> for Response {
    fn from(reply: Reply) -> Self {
        Self::Now(Box::new(reply))
    }
}
