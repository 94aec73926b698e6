//! The buttons of a contest, and who may press them.

use std::sync::Arc;

use super::{BUTTONS, answer, view};
use crate::bot::dispatch::{Handled, Input, Pressed, RequestContext, expired};
use crate::bot::protocol::{Button, Placement, Problem, Reply};
use crate::store::{Address, Changes, Contest, Key};
use crate::wording::message;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ContestButton {
    Answer,
    Close,
    Peek,
    Reveal,
}

impl ContestButton {
    const ALL: [Self; 4] = [Self::Answer, Self::Close, Self::Peek, Self::Reveal];

    pub fn button(self, key: Key) -> Button {
        let label = match self {
            Self::Answer => message!("contest-button-answer"),
            Self::Close => message!("contest-button-close"),
            Self::Peek => message!("contest-button-peek"),
            Self::Reveal => message!("contest-button-reveal"),
        };
        Button { id: self.id(key), label: label.into(), primary: self == Self::Answer }
    }

    pub fn id(self, key: Key) -> String {
        BUTTONS.id(&format!("{}.{key}", self.word()))
    }

    /// Released ids hold these, so they never change.
    fn word(self) -> &'static str {
        match self {
            Self::Answer => "answer",
            Self::Close => "close",
            Self::Peek => "peek",
            Self::Reveal => "reveal",
        }
    }

    fn parse(action: &str) -> Option<(Self, Key)> {
        let (word, key) = action.split_once('.')?;
        Some((Self::ALL.into_iter().find(|button| button.word() == word)?, Key::parse(key)?))
    }
}

pub async fn press(request: RequestContext, Pressed { action, input }: Pressed) -> Result<Handled, Problem> {
    let (press, key) = ContestButton::parse(&action).ok_or_else(expired)?;
    match (press, input) {
        (ContestButton::Answer, Input::Form(filled)) => {
            answer::submit(request, key, filled.required_text("dice")?).await
        }
        (ContestButton::Answer, _) => answer::form(request, key).await,
        (ContestButton::Peek, _) => {
            let contest = read(&request, key).await?;
            must_be_poster(&contest, &request)?;
            Ok(view::for_poster(&contest).into())
        }
        (ContestButton::Close, _) => change(request, key, close).await,
        (ContestButton::Reveal, _) => change(request, key, reveal).await,
    }
}

pub async fn read(request: &RequestContext, key: Key) -> Result<Arc<Contest>, Problem> {
    request.store.read(Address::keyed(request.place(), key)).await?.ok_or_else(expired)
}

pub fn own_contest() -> Problem {
    Problem::new(message!("contest-own")).with_hint(message!("contest-own-hint"))
}

/// The contest's message, brought up to date.
pub fn updated(contest: &Contest, key: Key) -> Reply {
    Reply { placement: Placement::Replace, ..view::public(contest, key) }
}

async fn change(
    request: RequestContext,
    key: Key,
    act: fn(&mut Contest, &RequestContext) -> Result<(), Problem>,
) -> Result<Handled, Problem> {
    let mut draft = request.store.draft::<Contest>(Address::keyed(request.place(), key)).await?;
    let contest = draft.document.as_mut().ok_or_else(expired)?;
    act(contest, &request)?;
    let reply = updated(contest, key);
    Ok(Handled::saving(Changes::of(draft)?, reply))
}

fn close(contest: &mut Contest, request: &RequestContext) -> Result<(), Problem> {
    let allowed = [Some(contest.poster.id), contest.against.as_ref().map(|against| against.id), request.gm];
    if !allowed.contains(&Some(request.caller.user)) && !request.caller.rights.manage_channel {
        return Err(Problem::new(message!("contest-may-not-close")));
    }
    contest.closed = true;
    Ok(())
}

fn reveal(contest: &mut Contest, request: &RequestContext) -> Result<(), Problem> {
    must_be_poster(contest, request)?;
    // Anyone who answered now would know the roll that the others did not.
    contest.closed |= contest.secret && contest.roll.is_some();
    contest.secret = false;
    Ok(())
}

fn must_be_poster(contest: &Contest, request: &RequestContext) -> Result<(), Problem> {
    if contest.poster.id == request.caller.user {
        return Ok(());
    }
    Err(Problem::new(message!("contest-not-poster")))
}
