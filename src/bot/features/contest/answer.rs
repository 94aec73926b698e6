//! Answering a contest. Dice that count are rolled only once the answer is valid and the contest is locked, and shown
//! only once it is committed. So nobody can see a roll and then take it back.

use super::buttons::ContestButton;
use super::pairing::Pairing;
use super::{MOST_ANSWERS, buttons, view};
use crate::bot::dispatch::{Handled, Job, RequestContext, expired, run_job};
use crate::bot::protocol::{Audience, Field, Form, Problem, Reply, Response, clipped};
use crate::budget::Pace;
use crate::store::{Address, Changes, Contest, Key};
use crate::wording::message;

pub async fn form(request: RequestContext, key: Key) -> Result<Handled, Problem> {
    let contest = buttons::read(&request, key).await?;
    if let Some(reply) = refusal(&contest, &request, key)? {
        return Ok(reply.into());
    }
    Ok(Response::Form(Form {
        id: ContestButton::Answer.id(key),
        title: message!("contest-form-title", poster = clipped(&contest.poster.name, 32)).into(),
        fields: vec![
            Field::required("dice", message!("contest-form-dice"))
                .with_placeholder(message!("contest-form-dice-example")),
        ],
    })
    .into())
}

struct AnswerJob {
    request: RequestContext,
    key: Key,
    typed: String,
}

pub async fn submit(request: RequestContext, key: Key, typed: String) -> Result<Handled, Problem> {
    run_job(AnswerJob { request, key, typed }).await
}

impl Job for AnswerJob {
    type Output = (Changes, Reply);

    fn request(&self) -> &RequestContext {
        &self.request
    }

    async fn attempt(&mut self, pace: Pace) -> Result<Self::Output, Problem> {
        answer_contest(&self.request, self.key, &self.typed, pace).await
    }

    fn finish(self, outcome: Result<Self::Output, Problem>) -> Result<Handled<Reply>, Problem> {
        let (changes, reply) = outcome?;
        Ok(Handled::new(changes, reply))
    }
}

async fn answer_contest(
    request: &RequestContext,
    key: Key,
    typed: &str,
    pace: Pace,
) -> Result<(Changes, Reply), Problem> {
    // The odds are worked out before the lock is taken, so that answers do not wait for each other's.
    let before = buttons::read(request, key).await?;
    if let Some(reply) = refusal(&before, request, key)? {
        return Ok((Changes::default(), reply));
    }
    // Its rolls and notes are stored in words, for the channel.
    Audience::Channel.address();
    let mut pairing = Pairing::new(&before, request, typed, pace)?;

    let mut draft = request.store.draft::<Contest>(Address::keyed(request.place(), key)).await?;
    let contest = draft.document.as_mut().ok_or_else(expired)?;
    if let Some(reply) = refusal(contest, request, key)? {
        return Ok((Changes::default(), reply));
    }
    if !pairing.holds_for(contest, request) {
        pairing = Pairing::new(contest, request, typed, pace)?;
    }
    let rolls = pairing.play(contest, request)?;
    contest.closed |= contest.against.is_some() || contest.answers.len() >= MOST_ANSWERS;
    let reply = buttons::updated(contest, key);
    Ok((Changes::of(draft)?.and_log(rolls.into_entries(&request.caller)), reply))
}

/// The reply for a caller who cannot answer. A message that still offers them the button may have missed an update,
/// as after a crash, so it is refreshed too.
fn refusal(contest: &Contest, request: &RequestContext, key: Key) -> Result<Option<Reply>, Problem> {
    let caller = request.caller.user;
    let told = |why| Audience::Caller.worded(|| Problem::new(why).text(request.layout.columns));
    let why = match (&contest.against, contest.answer_of(caller)) {
        (_, Some(answer)) => Audience::Caller.worded(|| view::answered_already(contest, answer)),
        _ if contest.closed => told(message!("contest-is-closed")),
        _ if contest.halted => told(message!("contest-is-halted")),
        _ if contest.poster.id == caller => return Err(buttons::own_contest()),
        (Some(against), _) if against.id != caller => {
            return Err(Problem::new(message!("contest-only-opponent", opponent = &against.name)));
        }
        _ => return Ok(None),
    };
    Ok(Some(buttons::updated(contest, key).followed_by(Reply::refusal(why))))
}
