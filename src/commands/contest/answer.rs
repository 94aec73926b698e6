//! Answering a contest. No die that counts is rolled until the answer is sound and the contest is locked,
//! and none is shown until it is committed, so there is never a roll to see and then take back.

use tokio::runtime::Handle;

use super::bout::Pairing;
use super::buttons::{self, Press};
use super::{MOST_ANSWERS, view};
use crate::budget::Pace;
use crate::commands::module::expired;
use crate::commands::{Answer, Call, Field, Form, Problem, Reply, Response, clipped};
use crate::store::{Address, Contest, Key};

pub async fn form(call: Call, key: Key) -> Answer {
    let contest = buttons::read(&call, key).await?;
    if let Some(reply) = turned_away(&contest, &call, key)? {
        return Ok(reply.into());
    }
    Ok(Response::Form(Form {
        id: Press::Answer.button(key).id,
        title: format!("Answer {}", clipped(&contest.poster.name, 32)),
        fields: vec![Field::required("dice", "Your dice").with_placeholder("Such as 1d20+3 or 6d6>=5")],
    }))
}

pub async fn submit(call: Call, key: Key, typed: String) -> Answer {
    match settle(&call, key, &typed, Pace::Quick).await {
        Err(problem) if problem.slow => {
            let runtime = Handle::current();
            let work = move || {
                let settled = runtime.block_on(settle(&call, key, &typed, Pace::Full));
                settled.unwrap_or_else(|problem| call.refusal(&problem))
            };
            Ok(Response::Later(Box::new(work)))
        }
        settled => Ok(settled?.into()),
    }
}

async fn settle(call: &Call, key: Key, typed: &str, pace: Pace) -> Result<Reply, Problem> {
    // The odds are worked out before the lock is taken, so that answers do not wait for each other's.
    let before = buttons::read(call, key).await?;
    if let Some(reply) = turned_away(&before, call, key)? {
        return Ok(reply);
    }
    let mut pairing = Pairing::new(&before, call, typed, pace)?;

    let mut draft = call.tables.draft::<Contest>(Address::keyed(call.place(), key)).await?;
    let contest = draft.document.as_mut().ok_or_else(expired)?;
    if let Some(reply) = turned_away(contest, call, key)? {
        return Ok(reply);
    }
    if !pairing.holds_for(contest) {
        pairing = Pairing::new(contest, call, typed, pace)?;
    }
    let made = pairing.play(contest, call)?;
    contest.closed |= contest.against.is_some() || contest.bouts.len() >= MOST_ANSWERS;
    let reply = buttons::updated(contest, key);
    draft.commit().await?;
    made.record(call);
    Ok(reply)
}

/// Why the caller cannot answer. Where their button should have been gone or used, the message may have
/// missed a change, as after a crash, so it is brought up to date too.
fn turned_away(contest: &Contest, call: &Call, key: Key) -> Result<Option<Reply>, Problem> {
    let caller = call.caller.user;
    let why = match (&contest.against, contest.bout_of(caller)) {
        (_, Some(bout)) => view::answered_already(contest, bout),
        _ if contest.closed => Problem::new("That contest is closed.").text(call.layout.columns),
        _ if contest.halted => Problem::new("That contest takes no more answers.").text(call.layout.columns),
        _ if contest.poster.id == caller => return Err(buttons::own_contest()),
        (Some(against), _) if against.id != caller => {
            return Err(Problem::new(format!("Only {} can answer this contest.", against.name)));
        }
        _ => return Ok(None),
    };
    Ok(Some(buttons::updated(contest, key).followed_by(Reply::refusal(why))))
}
