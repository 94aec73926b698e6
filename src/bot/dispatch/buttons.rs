//! Button ids, and how an id is routed to its handler.
//!
//! An id is `version:prefix:action`. For a follow-up question it is `version:prefix.argument:key`, where the
//! argument is optional and the key leads to the answer's [`ButtonState`].

use super::button_state::ButtonState;
use super::clarify;
use super::commit::Handled;
use super::feature::{ButtonHandler, ButtonSpec, FollowUp, Input, Pressed, Registry, Replaces};
use super::request_context::RequestContext;
use super::task::{AskedBy, Task};
use crate::bot::protocol::{Arguments, Placement, Problem, Response, Workload};
use crate::bot::render::{Press, offers};
use crate::resolve::Macros;
use crate::store::{Key, Secrecy, limits};
use crate::wording::message;

/// Starts every id, and changes whenever an id of an earlier version could be misread.
const VERSION: &str = "1";

/// The buttons that any question can get.
pub const BUILT_IN: &[ButtonSpec] = &[OFFER, clarify::ROLLS, clarify::ANALYSES];

/// Asks the same question about another reading of its line.
const OFFER: ButtonSpec = ButtonSpec::new(
    Press::OFFER,
    Workload::Analysis,
    ButtonHandler::Ask(
        |place, asked, context| {
            let line = offers(&asked.remarks(context)).nth(place.parse().ok()?)?.line.clone();
            asked.reworded(line, context)
        },
        Replaces::Never,
    ),
);

/// A button's id, parsed.
pub struct ButtonRoute<'a> {
    pub spec: &'static ButtonSpec,
    argument: &'a str,
    action: &'a str,
}

impl<'a> ButtonRoute<'a> {
    pub fn find(registry: Registry, id: &'a str) -> Option<Self> {
        let (head, action) = id.strip_prefix(VERSION)?.strip_prefix(':')?.split_once(':')?;
        let (prefix, argument) = head.split_once('.').unwrap_or((head, ""));
        let spec = registry.buttons().find(|spec| spec.prefix == prefix)?;
        let takes_argument = matches!(spec.run, ButtonHandler::Ask(..));
        (takes_argument || head == prefix).then_some(Self { spec, argument, action })
    }
}

pub fn button_id(prefix: &str, action: &str) -> String {
    format!("{VERSION}:{prefix}:{action}")
}

pub fn expired() -> Problem {
    Problem::new(message!("dispatch-button-expired"))
        .with_hint(message!("dispatch-button-expired-hint", days = limits::LIFETIME_DAYS))
}

pub async fn press(request: RequestContext, id: &str, input: Input) -> Result<Handled, Problem> {
    let ButtonRoute { spec, argument, action } =
        ButtonRoute::find(request.registry, id).ok_or_else(expired)?;
    match spec.run {
        ButtonHandler::Act(act) => {
            request.require_store()?;
            act(request, Pressed { action: action.to_owned(), input }).await
        }
        ButtonHandler::Ask(follow_up, replaces) => {
            let entry = request.button_entry(Key::parse(action).ok_or_else(expired)?).await?;
            let is_personal = entry.button_state.as_ref().is_some_and(|state| state.is_personal);
            let mut state = ButtonState::restored(entry, &request).ok_or_else(expired)?;
            state.context.deck = request.deck_for(&state).await.map(|deck| deck.faces);
            let was_personal_roll = is_personal && state.question.is_roll();
            state.question = follow_up(argument, &*state.question, &mut state.context).ok_or_else(expired)?;
            if was_personal_roll && state.question.is_roll() && state.owner != request.caller.user {
                state.context = request.with_own_names(&state)?;
            }
            // Odds would list every text of the macro, where the roll showed one.
            if was_personal_roll && !state.question.is_roll() && request.has_personal_texts(&state.context) {
                if state.owner != request.caller.user {
                    return Err(Problem::new(message!("dispatch-personal-texts")));
                }
                state.secrecy = Secrecy::Secret;
            }
            // A new roll takes counters as they now stand. Another view of an answer keeps its numbers.
            if state.question.is_roll() && state.owner == request.caller.user {
                state.context.refresh_entries(&request.context);
            }
            let (state, placement) = placed(&request, state, replaces);
            Task { request, state, asked_by: AskedBy::Button(placement), caveat: None }.start().await
        }
        ButtonHandler::Edit(follow_up) => {
            let state = request.button_state(Key::parse(action).ok_or_else(expired)?).await?;
            match input {
                Input::Form(filled) => edit(request, state, follow_up, filled).await,
                _ => Ok(Response::Form(state.question.form(id.to_owned()).ok_or_else(expired)?).into()),
            }
        }
    }
}

async fn edit(
    request: RequestContext,
    mut state: ButtonState,
    follow_up: FollowUp,
    filled: Arguments,
) -> Result<Handled, Problem> {
    // The edited line may use the editor's macros. In someone else's line, the macros it had keep their meaning.
    let (theirs, own) = (state.context.macros.iter(), request.context.macros.iter());
    let macros = if state.owner == request.caller.user { own.chain(theirs) } else { theirs.chain(own) };
    state.context.macros = Macros::new(macros.cloned());
    state.context.sheets = request.context.sheets.clone();
    let question = follow_up("", &*state.question, &mut state.context).ok_or_else(expired)?;
    state.question = question.edited(&filled)?;
    if state.question.subject() != question.subject() {
        state.context.languages = state.context.languages.joined(request.context.languages);
    }
    let (state, placement) = placed(&request, state, Replaces::ForOwner);
    Task { caveat: request.caveat(), request, state, asked_by: AskedBy::Form(placement) }.start().await
}

/// Decides who owns the answer to a follow-up, and where it goes.
fn placed(request: &RequestContext, state: ButtonState, replaces: Replaces) -> (ButtonState, Placement) {
    let presser = request.caller.user;
    let (owner, placement) = match replaces {
        // Only the presser will see the answer, so it must not replace a public message.
        _ if request.caller.private_only && state.secrecy == Secrecy::Public => {
            (presser, Placement::NewMessage)
        }
        Replaces::Always => (state.owner, Placement::Replace),
        Replaces::ForOwner if state.owner == presser => (presser, Placement::Replace),
        Replaces::ForOwner | Replaces::Never => (presser, Placement::NewMessage),
    };
    (ButtonState { owner, drawn: Vec::new(), ..state }, placement)
}
