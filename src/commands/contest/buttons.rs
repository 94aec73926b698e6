//! The buttons of a contest, and who may press them.

use std::sync::Arc;

use super::{MODULE, answer, view};
use crate::commands::module::{Input, Pressed, expired};
use crate::commands::{Answer, Button, Call, Placement, Problem, Reply};
use crate::store::{Address, Contest, Key};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Press {
    Answer,
    Close,
    Peek,
    Reveal,
}

/// Each with its word in an id, and its label.
const PRESSES: [(Press, &str, &str); 4] = [
    (Press::Answer, "answer", "Answer"),
    (Press::Close, "close", "Close"),
    (Press::Peek, "peek", "Peek"),
    (Press::Reveal, "reveal", "Reveal"),
];

impl Press {
    pub fn button(self, key: Key) -> Button {
        let (_, word, label) = PRESSES[self as usize];
        Button {
            id: MODULE.id(&format!("{word}.{key}")),
            label: label.to_owned(),
            primary: self == Self::Answer,
        }
    }

    fn parse(action: &str) -> Option<(Self, Key)> {
        let (word, key) = action.split_once('.')?;
        Some((PRESSES.iter().find(|(_, known, _)| *known == word)?.0, Key::parse(key)?))
    }
}

pub async fn press(call: Call, Pressed { action, input }: Pressed) -> Answer {
    let (press, key) = Press::parse(&action).ok_or_else(expired)?;
    match (press, input) {
        (Press::Answer, Input::Form(filled)) => {
            answer::submit(call, key, filled.required_text("dice")?).await
        }
        (Press::Answer, _) => answer::form(call, key).await,
        (Press::Peek, _) => {
            let contest = read(&call, key).await?;
            must_be_poster(&contest, &call)?;
            Ok(view::for_poster(&contest).into())
        }
        (Press::Close, _) => change(call, key, close).await,
        (Press::Reveal, _) => change(call, key, reveal).await,
    }
}

pub async fn read(call: &Call, key: Key) -> Result<Arc<Contest>, Problem> {
    call.tables.read(Address::keyed(call.place(), key)).await?.ok_or_else(expired)
}

pub fn own_contest() -> Problem {
    Problem::new("A contest needs someone else to answer it.")
        .with_hint("To roll both sides yourself, write it like `/roll 1d20+5 vs 1d20+3`.")
}

/// The contest's message, brought up to date.
pub fn updated(contest: &Contest, key: Key) -> Reply {
    Reply { placement: Placement::Replace, ..view::public(contest, key) }
}

async fn change(call: Call, key: Key, act: fn(&mut Contest, &Call) -> Result<(), Problem>) -> Answer {
    let mut draft = call.tables.draft::<Contest>(Address::keyed(call.place(), key)).await?;
    let contest = draft.document.as_mut().ok_or_else(expired)?;
    act(contest, &call)?;
    let reply = updated(contest, key);
    draft.commit().await?;
    Ok(reply.into())
}

fn close(contest: &mut Contest, call: &Call) -> Result<(), Problem> {
    let allowed = [Some(contest.poster.id), contest.against.as_ref().map(|against| against.id), call.gm];
    if !allowed.contains(&Some(call.caller.user)) && !call.caller.rights.manage_channel {
        return Err(Problem::new(
            "Only its poster, the GM or someone who manages this channel can close a contest.",
        ));
    }
    contest.closed = true;
    Ok(())
}

fn reveal(contest: &mut Contest, call: &Call) -> Result<(), Problem> {
    must_be_poster(contest, call)?;
    // Anyone who answered now would know the roll that the others did not.
    contest.closed |= contest.secret && contest.roll.is_some();
    contest.secret = false;
    Ok(())
}

fn must_be_poster(contest: &Contest, call: &Call) -> Result<(), Problem> {
    if contest.poster.id == call.caller.user {
        return Ok(());
    }
    Err(Problem::new("Only the one who posted a secret pool can see or reveal it."))
}
