//! The buttons that change a roll: Reroll some, and Add crit dice. A roll can be changed once. The result is a new
//! roll, which can be changed in turn.

mod action;
pub mod crit;
mod dice;
mod original;
mod outcome;
mod picker;

use crate::bot::dispatch::{
    ButtonHandler, ButtonSpec, ButtonState, Feature, Handled, Input, MOST_STORED_DICE, Pressed,
    RequestContext, expired,
};
use crate::bot::input::Line;
use crate::bot::protocol::{
    Audience, Block, Button, Placement, Problem, Reply, Style, Text, Words, Workload, say,
};
use crate::bot::render::{Control, Press, Rolled};
use crate::store::{LogEntry, Secrecy};
use crate::wording::{Kind, Message, kind, message};
use action::PickerAction;
use dice::PickableDice;
use original::OriginalRoll;
use picker::Picker;

pub const FEATURE: Feature = Feature { buttons: &[BUTTONS, crit::BUTTONS], ..Feature::EMPTY };

const BUTTONS: ButtonSpec = ButtonSpec::new(
    "again",
    Workload::Play,
    ButtonHandler::Act(|request, pressed| Box::pin(press(request, pressed))),
);

const LABEL: Kind = kind!("partial-reroll-button");

/// The button for a roll that has dice to pick from.
pub fn button(rolled: &Rolled) -> Option<Control> {
    let can_pick =
        rolled.roll.draws.len() <= MOST_STORED_DICE && PickableDice::new(rolled.line, &rolled.roll).is_some();
    can_pick.then(|| Control::new(Press::new(BUTTONS.prefix), Message::from(LABEL)))
}

/// A roll for the GM has no reply of its own, so its roller gets the buttons where they see the result.
pub fn buttons_under_gm_roll(request: &RequestContext, entry: &LogEntry) -> Vec<Vec<Button>> {
    let has_dice = entry.button_state.as_ref().is_some_and(|state| !state.drawn.is_empty());
    if entry.secrecy != Secrecy::Gm || entry.person != request.caller.user || !has_dice {
        return Vec::new();
    }
    let state = ButtonState::restored(entry.clone(), request);
    let line = state.and_then(|state| Line::read(&state.question.query()?.subject, &state.context).ok());
    let crit = line.filter(|line| crit::offer(line, &line.remarks()).is_some());
    let crit = crit.map(|_| (crit::BUTTONS.id(&entry.key.to_string()), crit::LABEL));
    let buttons = [(PickerAction::Open.id(entry.key), LABEL)].into_iter().chain(crit);
    vec![
        buttons
            .map(|(id, label)| Button { id, label: Message::from(label).into(), primary: false })
            .collect(),
    ]
}

async fn press(request: RequestContext, pressed: Pressed) -> Result<Handled, Problem> {
    let (key, action) = PickerAction::parse(&pressed.action).ok_or_else(expired)?;
    if action == PickerAction::Cancel {
        let text = Text { blocks: vec![say!("partial-reroll-cancelled").line()] };
        return Ok(Reply { placement: Placement::Replace, ..Reply::new(Audience::Caller, text) }.into());
    }
    let original = OriginalRoll::find(&request, key, kind!("partial-reroll-not-roller")).await?;
    if let PickerAction::Reroll(selection) = action {
        return outcome::reroll(request, original, selection).await;
    }
    let line = original.line()?;
    let roll = original.retrace(&line)?.roll;
    let picker = Picker { original: &original, dice: PickableDice::new(&line, &roll).ok_or_else(too_large)? };
    match (action, pressed.input) {
        (PickerAction::Open, _) => Ok(picker.open(&line.program, &roll).into()),
        (PickerAction::Split(selection), _) => Ok(picker.split(selection).into()),
        (PickerAction::Choose(menu, selection), Input::Menu(values)) => {
            Ok(picker.choose(menu, selection, &values).into())
        }
        _ => Err(expired()),
    }
}

/// The old result struck out, and the new one.
fn result_change(before: &str, after: &str) -> Block {
    say!("partial-reroll-result", before = Words::new().styled(Style::Struck, before), after).line()
}

fn already_changed() -> Problem {
    Problem::new(message!("partial-reroll-repeated")).with_hint(message!("partial-reroll-repeated-hint"))
}

fn too_large() -> Problem {
    Problem::new(message!("partial-reroll-too-large")).with_hint(message!("partial-reroll-by-hand-hint"))
}
