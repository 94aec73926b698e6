//! A line that waits for its author: one that was refused, or a roll that is asked about first.
//!
//! It is kept as a secret entry with no line and no roll, which history, autocomplete and exports all pass over.

use super::card::Card;
use super::module::{Input, Pressed, expired};
use super::roll::Doubts;
use super::stored::{live_question, stored_context, stored_question};
use super::task::{Origin, Task};
use super::{
    Answer, Audience, Block, Button, Call, Choice, Module, Party, Placement, Problem, Question, Reply,
    Response, Subject, Text, Words, edit, labels,
};
use crate::notation::{Offer, Remark};
use crate::resolve::{Context, Macros};
use crate::store::{Entry, Key, Secrecy, StoredCard, StoredReading, StoredWaiting};

/// Two prefixes, so that an id alone tells a roll from work that must not hold one up.
pub const ROLLS: Module = Module {
    prefix: "meant",
    commands: &[],
    press: |call, pressed| Box::pin(press(call, pressed)),
    suggest: None,
};
pub const ANALYSES: Module = Module { prefix: "mend", ..ROLLS };

const EDIT: &str = "edit";
/// With the line as typed, they fill a row of buttons.
const MOST_OTHER_READINGS: usize = 4;

/// What a button would ask in place of the line.
struct Reading {
    label: String,
    question: Question,
    /// Whether choosing it leaves nothing to ask about.
    is_final: bool,
}

/// The buttons under a refusal. There are none with the store down, since they would lead nowhere.
pub fn mending(call: &Call, card: &Card, problem: &Problem) -> Vec<Vec<Button>> {
    let side = problem.place.as_ref().and_then(|place| Party::named(place.option?));
    let verb = if matches!(card.question, Question::Roll(_)) { "Roll" } else { "Use" };
    let fixes: Vec<&Offer> = problem.fixes.iter().collect();
    let readings = labels::of_lines(verb, &fixes).into_iter().zip(&fixes).map(|(label, fix)| Reading {
        label,
        question: card.question.mended(side, fix.line.clone(), &card.context),
        is_final: false,
    });
    buttons(call, card, readings.collect())
}

/// Asks a roller which reading they meant. `doubts` are the notes that make it necessary.
pub fn ask(call: &Call, card: &Card, doubts: &[Remark], caveat: Option<Block>) -> Reply {
    let Card { question: typed, context, .. } = card;
    let offers: Vec<&Offer> =
        doubts.iter().flat_map(|remark| &remark.offers).take(MOST_OTHER_READINGS).collect();
    let others = labels::of_lines("Roll", &offers).into_iter().zip(&offers).map(|(label, offer)| {
        let question = typed.with_line(offer.line.clone(), context);
        // A line can have two doubtful parts, and a reading settles only its own.
        let is_open = |left: &Remark| left.asks && doubts.iter().any(|doubt| doubt.text == left.text);
        let is_final = doubts.len() == 1 || !question.remarks(context).iter().any(is_open);
        Reading { label, question, is_final }
    });
    let label = match typed.query().map(|query| &query.subject) {
        Some(Subject::Line(line)) => labels::as_typed(line),
        _ => labels::AS_TYPED.to_owned(),
    };
    let documented = Reading { label, question: typed.clone(), is_final: true };
    let buttons = buttons(call, card, others.chain([documented]).collect());

    let heading = Words::new().strong("Which did you mean?").plain(" Nothing is rolled yet.");
    let notes = doubts.iter().map(|remark| Words::new().marked(&remark.text));
    let instead = buttons.is_empty().then(|| Words::new().plain("Type the one that you mean."));
    let blocks = [heading].into_iter().chain(notes).chain(instead).map(Words::line).chain(caveat).collect();
    Reply { buttons, ..Reply::private(Text { blocks }) }
}

/// Keeps the line and its readings, and gives a button for each and then Edit.
fn buttons(call: &Call, card: &Card, readings: Vec<Reading>) -> Vec<Vec<Button>> {
    if call.current().is_err() {
        return Vec::new();
    }
    let key = Key::new();
    call.tables.record(&Entry {
        key,
        place: call.place(),
        person: call.caller.user,
        secrecy: Secrecy::Secret,
        typed: Vec::new(),
        roll: None,
        card: Some(stored(card, &readings)),
    });
    let module = module_for(&card.question);
    let button =
        |action: &str, label, primary| Button { id: module.id(&format!("{key}.{action}")), label, primary };
    let choices = readings.into_iter().enumerate();
    let choices = choices.map(|(place, reading)| button(&place.to_string(), reading.label, place == 0));
    vec![choices.chain([button(EDIT, "Edit".to_owned(), false)]).collect()]
}

fn module_for(question: &Question) -> Module {
    if matches!(question, Question::Roll(_)) { ROLLS } else { ANALYSES }
}

fn stored(card: &Card, readings: &[Reading]) -> StoredCard {
    let used = readings.iter().flat_map(|reading| reading.question.macros(&card.context));
    let used: Vec<_> = Macros::new(used).iter().cloned().collect();
    let readings = readings.iter().map(|reading| StoredReading {
        question: stored_question(&reading.question),
        is_final: reading.is_final,
    });
    StoredCard {
        context: stored_context(&card.context, &used),
        waiting: Some(StoredWaiting { secrecy: card.secrecy, readings: readings.collect() }),
        ..card.stored()
    }
}

async fn press(call: Call, pressed: Pressed) -> Answer {
    let (key, action) = pressed.action.split_once('.').ok_or_else(expired)?;
    let key = Key::parse(key).ok_or_else(expired)?;
    let entry = call.tables.entry(call.place(), key).await?;
    let mut entry = entry.filter(|entry| entry.person == call.caller.user).ok_or_else(expired)?;
    let StoredWaiting { secrecy, readings } =
        entry.card.as_mut().and_then(|card| card.waiting.take()).ok_or_else(expired)?;
    let card = Card::restored(entry, &call.context.games).ok_or_else(expired)?;

    let (question, context, doubts) = match (action, pressed.input) {
        // It is typed anew, perhaps after a change to the settings that the refusal asked for.
        (EDIT, Input::Form(filled)) => {
            (edit::edited(card.question, &filled)?, call.context.clone(), call.doubts)
        }
        (EDIT, _) => {
            let id = module_for(&card.question).id(&pressed.action);
            return edit::form(id, &card.question).map(Response::Form).ok_or_else(expired);
        }
        (place, _) => {
            let reading = place.parse().ok().and_then(|place| readings.into_iter().nth(place));
            let StoredReading { question, is_final } = reading.ok_or_else(expired)?;
            // A fix that still fails further on cannot have told which macros it needs.
            let macros = Macros::new(card.context.macros.iter().chain(call.context.macros.iter()).cloned());
            let doubts = if is_final { Doubts::Settled } else { call.doubts };
            (live_question(question).ok_or_else(expired)?, Context { macros, ..card.context }, doubts)
        }
    };
    if matches!(secrecy, Secrecy::Gm | Secrecy::Blind) {
        call.require_gm()?;
    }
    let card = Card { question, context, secrecy, ..card };
    Task { call, card, origin: Origin::Unsettled { key, doubts }, caveat: None }.start().await
}

/// Only the one press that gets past this shows its dice, so nobody can pick the better of two rolls.
pub async fn settle(call: &Call, key: Key) -> Result<(), Problem> {
    if call.tables.mark_rerolled(key).await? {
        return Ok(());
    }
    Err(Problem::new("You have already answered that, so nothing more was rolled."))
}

/// A private reply takes the place of the private message. One for the channel follows it, and takes its buttons away.
pub fn in_its_place(reply: Reply) -> Reply {
    let reply = match reply.audience {
        Audience::Caller => reply,
        Audience::Channel => {
            let done = Words::new().plain("Sent to the channel.").aside();
            Reply { outcome: reply.outcome, ..Reply::private(Text { blocks: vec![done] }) }.followed_by(reply)
        }
    };
    Reply { placement: Placement::Replace, ..reply }
}
