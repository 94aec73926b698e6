//! Rolls in chat: Roll this on a message, and `[[ ]]` in the channels that ask for it. A message is rolled once.

mod dice;

use std::sync::Arc;

use crate::bot::dispatch::{self, Feature, Handled, RequestContext, live_text, secret};
use crate::bot::features::roll::RollQuestion;
use crate::bot::input::Query;
use crate::bot::protocol::{
    Action, Audience, ChatMessage, Outcome, Problem, Reply, Response, Text, Words, say,
};
use crate::store::{Address, Key, MessageStatus, RolledMessages, Secrecy};
use crate::wording::{Message, message};

pub const FEATURE: Feature =
    Feature { on_message: Some(|request, message| Box::pin(roll_this(request, message))), ..Feature::EMPTY };

async fn roll_this(request: RequestContext, message: ChatMessage) -> Result<Handled, Problem> {
    let mut draft = request.store.draft::<RolledMessages>(Address::channel(request.place())).await?;
    match draft.document.as_ref().map_or(MessageStatus::Unrolled, |rolled| rolled.status(message.id)) {
        MessageStatus::Rolled(key) => {
            drop(draft);
            return first_result(&request, key).await;
        }
        MessageStatus::TooOld => return Err(with_new_message_hint(message!("chat-too-old"))),
        MessageStatus::Unrolled => {}
    }
    if message.author != request.caller.user {
        return Err(Problem::new(message!("chat-not-author")));
    }
    let line = dice::line(&message.brackets, &request.context)?
        .ok_or_else(|| Problem::new(message!("chat-no-dice")).with_hint(message!("chat-no-dice-hint")))?;
    let question = Arc::new(RollQuestion(Query { ties: request.ties, ..Query::of_line(line) }));
    let marking = move |mut rolled: Handled<Reply>| {
        let Some((entry, reply)) = rolled.committing_its_roll() else { return Ok(rolled) };
        // A secret one has its result already, as the channel would read it.
        if entry.secrecy == Secrecy::Public {
            secret::store_result(entry, &reply.versions);
        }
        draft.document.get_or_insert_default().add(message.id, entry.key);
        rolled.and_saving(draft)
    };
    let context = request.context.clone();
    request.ask_untyped(question, context, marking).await
}

async fn first_result(request: &RequestContext, key: Key) -> Result<Handled, Problem> {
    let entry = request.store.entry(request.place(), key).await?;
    let entry = entry.filter(|entry| entry.secrecy == Secrecy::Public || entry.person == request.caller.user);
    let heading = say!("chat-already-rolled", time = Words::new().time(key.time())).aside();
    let framed = |stored| Text { blocks: [vec![heading.clone()], live_text(stored).blocks].concat() };
    let state = entry.and_then(|entry| entry.button_state);
    let versions: Vec<Text> = state.into_iter().flat_map(|state| state.result).map(framed).collect();
    if versions.is_empty() {
        return Err(with_new_message_hint(message!("chat-result-unavailable")));
    }
    Ok(Reply { versions, ..Reply::private(Text::default()) }.into())
}

fn with_new_message_hint(message: Message) -> Problem {
    Problem::new(message).with_hint(message!("chat-new-message-hint"))
}

/// Answers a message that nobody pointed out, if its channel wants that and it holds dice. Whatever comes back is
/// for the whole channel, since there is no private way to reply.
pub async fn overhear(request: RequestContext, message: ChatMessage) -> Option<Response> {
    request.profiles.shared_setting(|settings| settings.inline).filter(|(_, is_on)| *is_on)?;
    match dice::line(&message.brackets, &request.context) {
        Ok(line) => drop(line?),
        Err(problem) => {
            let told = dice::public_error(&problem, &message.brackets, &request.context);
            return Some(notice(Outcome::Refused, told).into());
        }
    }
    Some(match dispatch::handle(request, Action::Message(message)).await {
        Ok(Response::Now(reply)) => in_public(*reply).into(),
        Ok(Response::Later(work)) => Response::Later(Box::new(|| in_public(work()))),
        Ok(Response::Form(_)) | Err(_) => notice(Outcome::Refused, None).into(),
    })
}

fn in_public(reply: Reply) -> Reply {
    if reply.audience == Audience::Channel { reply } else { notice(reply.outcome, None) }
}

/// Stands in for a private reply, which Roll this can then give.
fn notice(outcome: Outcome, error: Option<Message>) -> Reply {
    let words = match error {
        Some(error) => say!("chat-inline-error", error),
        None if outcome == Outcome::Refused => say!("chat-inline-refused"),
        None => say!("chat-inline-private"),
    };
    Reply { outcome, ..Reply::new(Audience::Channel, Text { blocks: vec![words.line()] }) }
}
