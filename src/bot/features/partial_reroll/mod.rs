//! Reroll some. A roll can be rerolled once. What comes of that can be rerolled in turn, and is numbered.

pub mod crit;
mod dice;
mod original;
mod outcome;
mod picker;
mod step;

use crate::bot::dispatch::{
    ButtonHandler, ButtonSpec, ButtonState, Feature, Handled, Input, MOST_STORED_DICE, Pressed,
    RequestContext, expired,
};
use crate::bot::input::Line;
use crate::bot::protocol::{Audience, Button, Placement, Problem, Reply, Text, Words, Workload};
use crate::bot::render::{Control, Press, Rolled};
use crate::store::{LogEntry, Secrecy};
use dice::PickableDice;
use original::OriginalRoll;
use picker::Picker;
use step::Step;

pub const FEATURE: Feature = Feature { buttons: &[BUTTONS, crit::BUTTONS], ..Feature::EMPTY };

const BUTTONS: ButtonSpec = ButtonSpec::new(
    "again",
    Workload::Play,
    ButtonHandler::Act(|request, pressed| Box::pin(press(request, pressed))),
);

const LABEL: &str = "Reroll some";

/// The button for a roll that has dice to pick from.
pub fn button(rolled: &Rolled) -> Option<Control> {
    let can_pick =
        rolled.roll.draws.len() <= MOST_STORED_DICE && PickableDice::new(rolled.line, &rolled.roll).is_some();
    can_pick.then(|| Control::new(Press::new(BUTTONS.prefix), LABEL))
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
    let buttons = [(Step::Open.id(entry.key), LABEL)].into_iter().chain(crit);
    vec![buttons.map(|(id, label)| Button { id, label: label.into(), primary: false }).collect()]
}

async fn press(request: RequestContext, pressed: Pressed) -> Result<Handled, Problem> {
    let (key, step) = Step::parse(&pressed.action).ok_or_else(expired)?;
    if step == Step::Cancel {
        let text = Text { blocks: vec![Words::new().plain("Cancelled. No dice were rolled.").line()] };
        return Ok(Reply { placement: Placement::Replace, ..Reply::new(Audience::Caller, text) }.into());
    }
    let original = OriginalRoll::find(&request, key, "reroll some of it").await?;
    if let Step::Reroll(selection) = step {
        return outcome::reroll(request, original, selection).await;
    }
    let line = original.line()?;
    let roll = original.retrace(&line)?.roll;
    let picker = Picker { original: &original, dice: PickableDice::new(&line, &roll).ok_or_else(unfit)? };
    match (step, pressed.input) {
        (Step::Open, _) => Ok(picker.open(&line.program, &roll).into()),
        (Step::Split(selection), _) => Ok(picker.split(selection).into()),
        (Step::Choose(menu, selection), Input::Menu(values)) => {
            Ok(picker.choose(menu, selection, &values).into())
        }
        _ => Err(expired()),
    }
}

fn already_changed() -> Problem {
    Problem::new("You have already rerolled some of that roll, or added its crit dice.")
        .with_hint("To go on, use the buttons under its new result.")
}

fn unfit() -> Problem {
    Problem::new("That roll is too large to pick dice from.")
        .with_hint("Roll the dice that you want to replace with `/roll`.")
}
