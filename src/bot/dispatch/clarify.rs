//! Asks the author about a line that was refused, or about a roll that is ambiguous.
//!
//! The line is stored as a secret log entry with no typed text and no roll, so history, autocomplete and exports skip
//! it.

use super::button_state::ButtonState;
use super::buttons::expired;
use super::commit::Handled;
use super::feature::{ButtonHandler, ButtonSpec, Input, Pressed};
use super::question::{Ambiguity, AnyQuestion, Question};
use super::request_context::RequestContext;
use super::stored::stored_context;
use super::task::{AskedBy, Task};
use crate::bot::input::Subject;
use crate::bot::protocol::{
    Audience, Button, Choice, Party, Placement, Problem, Reply, Response, Text, Words, Workload, say,
};
use crate::bot::render::labels;
use crate::notation::{Offer, Remark};
use crate::resolve::{Context, Macros};
use crate::store::{
    Changes, Key, LogEntry, Secrecy, StoreError, StoredButtonState, StoredClarification, StoredReading,
};
use crate::wording::{Message, message};

/// There are two prefixes so that the id alone says which queue a press waits in.
pub const ROLLS: ButtonSpec = ButtonSpec::new(
    "meant",
    Workload::Play,
    ButtonHandler::Act(|request, pressed| Box::pin(press(request, pressed))),
);
pub const ANALYSES: ButtonSpec = ButtonSpec::new("mend", Workload::Analysis, ROLLS.run);

const EDIT: &str = "edit";
/// Together with the line as typed, this many fill a row of buttons.
const MOST_OTHER_READINGS: usize = 4;

/// What a button would ask in place of the line.
struct OfferedReading {
    label: String,
    question: AnyQuestion,
    /// Whether choosing it leaves nothing to ask about.
    is_final: bool,
}

/// The buttons under a refusal. There are none with the store down, since they would lead nowhere.
pub fn correction_buttons(
    request: &RequestContext,
    state: &ButtonState,
    problem: &Problem,
) -> (Changes, Vec<Vec<Button>>) {
    let side = problem.place.as_ref().and_then(|place| Party::named(place.option?));
    let is_roll = state.question.is_roll();
    let fixes: Vec<&Offer> = problem.fixes.iter().collect();
    let readings = labels::of_lines(&fixes, is_roll).into_iter().zip(&fixes).filter_map(|(label, fix)| {
        let subject = state.question.subject()?.corrected(side, fix.line.clone());
        Some(OfferedReading { label, question: state.question.about(subject), is_final: false })
    });
    buttons(request, state, readings.collect())
}

/// Asks a roller which reading they meant. `ambiguous` holds the notes that raise the question.
pub fn ask(
    request: &RequestContext,
    state: &ButtonState,
    ambiguous: &[Remark],
    caveat: Option<Message>,
) -> Handled<Reply> {
    let ButtonState { question: typed, context, .. } = state;
    let offers: Vec<&Offer> =
        ambiguous.iter().flat_map(|remark| &remark.offers).take(MOST_OTHER_READINGS).collect();
    let others = labels::of_lines(&offers, true).into_iter().zip(&offers).filter_map(|(label, offer)| {
        let question = typed.reworded(offer.line.clone(), context)?;
        // A line can have two ambiguous parts, and a reading resolves only one.
        let is_open = |left: &Remark| left.asks && ambiguous.iter().any(|note| note.text == left.text);
        let is_final = ambiguous.len() == 1 || !question.remarks(context).iter().any(is_open);
        Some(OfferedReading { label, question, is_final })
    });
    let label = labels::as_typed(match typed.query().map(|query| &query.subject) {
        Some(Subject::Line(line)) => Some(line),
        _ => None,
    });
    let documented = OfferedReading { label, question: typed.clone(), is_final: true };
    let (changes, buttons) = buttons(request, state, others.chain([documented]).collect());

    let (heading, caveat) = (say!("dispatch-which-reading"), caveat.map(|caveat| Words::of(caveat).aside()));
    let notes = ambiguous.iter().map(|remark| Words::new().say(&remark.text));
    let instead = buttons.is_empty().then(|| say!("dispatch-type-the-reading"));
    let blocks = [heading].into_iter().chain(notes).chain(instead).map(Words::line).chain(caveat).collect();
    Handled::new(changes, Reply { buttons, ..Reply::private(Text { blocks }) })
}

/// The entry that holds the line and its readings, and a button for each reading, then Edit.
fn buttons(
    request: &RequestContext,
    state: &ButtonState,
    readings: Vec<OfferedReading>,
) -> (Changes, Vec<Vec<Button>>) {
    if request.require_store().is_err() {
        return Default::default();
    }
    let key = Key::new();
    let changes = Changes::queue_entry(LogEntry {
        key,
        place: request.place(),
        person: request.caller.user,
        secrecy: Secrecy::Secret,
        typed: Vec::new(),
        roll: None,
        button_state: Some(stored(state, &readings)),
    });
    let spec = spec_for(&*state.question);
    let button =
        |action: &str, label, primary| Button { id: spec.id(&format!("{key}.{action}")), label, primary };
    let choices = readings.into_iter().enumerate();
    let choices = choices.map(|(place, reading)| button(&place.to_string(), reading.label, place == 0));
    (changes, vec![choices.chain([button(EDIT, message!("render-button-edit").into(), false)]).collect()])
}

fn spec_for(question: &dyn Question) -> ButtonSpec {
    if question.is_roll() { ROLLS } else { ANALYSES }
}

fn stored(state: &ButtonState, readings: &[OfferedReading]) -> StoredButtonState {
    let used = readings.iter().flat_map(|reading| reading.question.macros(&state.context));
    let used: Vec<_> = Macros::new(used).iter().cloned().collect();
    let readings = readings
        .iter()
        .map(|reading| StoredReading { question: reading.question.stored(), is_final: reading.is_final });
    StoredButtonState {
        context: stored_context(&state.context, &used),
        waiting: Some(StoredClarification { secrecy: state.secrecy, readings: readings.collect() }),
        ..state.stored(None)
    }
}

async fn press(request: RequestContext, pressed: Pressed) -> Result<Handled, Problem> {
    let (key, action) = pressed.action.split_once('.').ok_or_else(expired)?;
    let key = Key::parse(key).ok_or_else(expired)?;
    let entry = request.store.entry(request.place(), key).await?;
    let mut entry = entry.filter(|entry| entry.person == request.caller.user).ok_or_else(expired)?;
    let StoredClarification { secrecy, readings } =
        entry.button_state.as_mut().and_then(|state| state.waiting.take()).ok_or_else(expired)?;
    let state = ButtonState::restored(entry, &request).ok_or_else(expired)?;

    let (question, context, ambiguity) = match (action, pressed.input) {
        // It is typed anew, perhaps after a change to the settings that the refusal asked for.
        (EDIT, Input::Form(filled)) => {
            (state.question.edited(&filled)?, request.context.clone(), request.ambiguity)
        }
        (EDIT, _) => {
            let id = spec_for(&*state.question).id(&pressed.action);
            return Ok(Response::Form(state.question.form(id).ok_or_else(expired)?).into());
        }
        (place, _) => {
            let reading = place.parse().ok().and_then(|place| readings.into_iter().nth(place));
            let StoredReading { question, is_final } = reading.ok_or_else(expired)?;
            // A fix that still has an error was stored without its macros, so the caller's are added.
            let macros =
                Macros::new(state.context.macros.iter().chain(request.context.macros.iter()).cloned());
            let ambiguity = if is_final { Ambiguity::Settled } else { request.ambiguity };
            (
                request.registry.restore(&question).ok_or_else(expired)?,
                Context { macros, sheets: request.context.sheets.clone(), ..state.context },
                ambiguity,
            )
        }
    };
    if matches!(secrecy, Secrecy::Gm | Secrecy::Blind) {
        request.require_gm()?;
    }
    let state = ButtonState { question, context, secrecy, ..state };
    Task { request, state, asked_by: AskedBy::Clarification { key, ambiguity }, caveat: None }.start().await
}

/// Marks the line as answered. Only one press succeeds, so nobody can pick the better of two rolls.
pub fn settling(handled: Handled<Reply>, key: Key) -> Handled<Reply> {
    handled.replacing(key, |error| match error {
        StoreError::Conflict => Problem::new(message!("dispatch-already-answered")),
        other => other.into(),
    })
}

/// A private reply replaces the private question. A public one is sent after a short notice has replaced the
/// question.
pub fn in_its_place(reply: Reply) -> Reply {
    let reply = match reply.audience {
        Audience::Caller => reply,
        Audience::Channel => {
            let done = Audience::Caller.worded(|| say!("dispatch-sent-to-channel").aside());
            Reply { outcome: reply.outcome, ..Reply::private(Text { blocks: vec![done] }) }.followed_by(reply)
        }
    };
    Reply { placement: Placement::Replace, ..reply }
}
