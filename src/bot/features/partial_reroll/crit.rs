//! The button under a roll labelled `crit`, which adds the extra dice to that same roll.

use super::already_changed;
use super::original::OriginalRoll;
use crate::bot::dispatch::{
    ButtonHandler, ButtonSpec, ButtonState, Handled, MOST_STORED_DICE, Pressed, RequestContext, expired,
    past_roll,
};
use crate::bot::input::{Line, Subject};
use crate::bot::protocol::{DOT, Placement, Problem, Style, Words, Workload};
use crate::bot::render::{Content, Control, Press, Rolled, counted};
use crate::budget::Pace;
use crate::notation::{Offer, Phrase, Remark, mentions};
use crate::roll::{RecordedDie, Reworked};
use crate::store::{Key, PastRoll, Secrecy};

pub const BUTTONS: ButtonSpec = ButtonSpec::new(
    "crit",
    Workload::Play,
    ButtonHandler::Act(|request, pressed| Box::pin(press(request, pressed))),
);

pub const LABEL: &str = "Add crit dice";
const CALL: &str = "crit(";
/// Limits the work, since the line is parsed again for each labelled item.
const MOST_ITEMS: usize = 20;

/// Whether this offer is the one that doubles the dice of an item labelled `crit`.
pub fn doubles(offer: &Offer, line: &Line) -> bool {
    let mut labels = line.program.items.iter().filter_map(|item| line.label(item));
    offer.line.matches(CALL).count() > line.program.text.matches(CALL).count()
        && labels.any(|label| mentions(label, Phrase::Crit))
}

pub fn button(rolled: &Rolled, remarks: &[Remark]) -> Option<Control> {
    let is_kept = (1..=MOST_STORED_DICE).contains(&rolled.roll.draws.len());
    (is_kept && offer(rolled.line, remarks).is_some())
        .then(|| Control::new(Press::new(BUTTONS.prefix), LABEL))
}

pub fn offer<'a>(line: &Line, remarks: &'a [Remark]) -> Option<&'a Offer> {
    remarks.iter().flat_map(|remark| &remark.offers).find(|offer| doubles(offer, line))
}

/// The line with the dice doubled in every item that is labelled so.
fn doubled(original: &OriginalRoll, line: &Line) -> Result<Line, Problem> {
    let mut doubled = None;
    for _ in 0..MOST_ITEMS {
        let latest = doubled.as_ref().unwrap_or(line);
        let Some(text) = offer(latest, &latest.remarks()).map(|offer| offer.line.clone()) else { break };
        doubled = Some(Line::read(&Subject::Line(text), &original.state.context)?);
    }
    doubled.ok_or_else(expired)
}

async fn press(request: RequestContext, pressed: Pressed) -> Result<Handled, Problem> {
    let key = Key::parse(&pressed.action).ok_or_else(expired)?;
    let original = OriginalRoll::find(&request, key, "add crit dice to it").await?;
    let (state, content) = work_out(&request, original)?;
    // As with a reroll, only the one press that marks the roll gets to see new dice.
    if !request.store.mark_rerolled(key).await? {
        return Err(already_changed());
    }
    let placement = if state.secrecy == Secrecy::Secret { Placement::Replace } else { Placement::NewMessage };
    Ok(request.deliver(state, content, placement).await?.into())
}

fn work_out(request: &RequestContext, original: OriginalRoll) -> Result<(ButtonState, Content), Problem> {
    let first = original.line()?;
    let line = doubled(&original, &first)?;
    let grown = original.retrace(&first)?.growing_into(&line.program, &mut request.dice(), Pace::Quick);
    let Reworked { roll, tape } = grown.ok().flatten().ok_or_else(|| {
        Problem::new("The extra dice cannot be added to that roll.").with_hint("Roll them with `/roll`.")
    })?;
    let added = counted(roll.draws.len(), "die", "dice");
    let rolled = Rolled::of(&line, original.query.ties, roll);
    let PastRoll { result: before, reroll, .. } = original.past;
    let past = past_roll(&rolled);

    let who = Words::new().strong("Crit").plain(DOT).person(request.caller.user, &request.caller.name);
    let after_reroll =
        reroll.as_ref().map(|reroll| format!(" to reroll {}", reroll.times)).unwrap_or_default();
    let heading = [
        who.plain(format!(" added {added}{after_reroll}")).line(),
        Words::new().plain("Was ").styled(Style::Struck, &before).plain(", now ").strong(&past.result).line(),
    ];
    let versions = rolled.versions(&[]).into_iter().map(|results| [heading.to_vec(), results].concat());
    let roll = Some(PastRoll { reroll, before_crit: Some(before), ..past });
    let mut content = Content { roll, ..Content::new(versions) };
    // A secret roll is shown later from stored text, where a relative time would be out of date.
    if original.state.secrecy == Secrecy::Public {
        content.append(&Words::new().plain("The first dice were rolled ").time(original.key.time()).aside());
    }
    let drawn: Vec<RecordedDie> = tape.iter().map(RecordedDie::from).collect();
    let again = super::button(&rolled).filter(|_| drawn.len() <= MOST_STORED_DICE);
    let question = original.state.question.about(Subject::Line(line.program.text.clone()));
    Ok((ButtonState { question, drawn, ..original.state }, content.with_row(again)))
}
