//! Reroll some. A roll can be rerolled once. What comes of that can be rerolled in turn, and is numbered.

pub(super) mod crit;
mod earlier;
mod hand;
mod outcome;
mod picker;
mod step;

use super::card::{Card, MOST_DRAWN};
use super::content::Control;
use super::module::{Input, Pressed, expired};
use super::press::Press;
use super::{Answer, Audience, Button, Call, Line, Module, Placement, Problem, Reply, Rolled, Text, Words};
use crate::store::{Entry, Secrecy};
use earlier::Earlier;
use hand::Hand;
use picker::Picker;
use step::Step;

pub const MODULE: Module = Module {
    prefix: "again",
    commands: &[],
    press: |call, pressed| Box::pin(press(call, pressed)),
    suggest: None,
};

const LABEL: &str = "Reroll some";

/// The button for a roll that has dice to pick from.
pub(super) fn button(rolled: &Rolled) -> Option<Control> {
    let can_pick = rolled.roll.draws.len() <= MOST_DRAWN && Hand::new(rolled.line, &rolled.roll).is_some();
    can_pick.then(|| Control::new(Press::Module(MODULE.prefix), LABEL))
}

/// A roll for the GM has no reply of its own, so its roller gets the buttons where they see the result.
pub(super) fn buttons_under_gm_roll(call: &Call, entry: &Entry) -> Vec<Vec<Button>> {
    let has_dice = entry.card.as_ref().is_some_and(|card| !card.drawn.is_empty());
    if entry.secrecy != Secrecy::Gm || entry.person != call.caller.user || !has_dice {
        return Vec::new();
    }
    let card = Card::restored(entry.clone(), &call.context.games);
    let line = card.and_then(|card| Line::read(&card.question.query()?.subject, &card.context).ok());
    let crit = line.filter(|line| crit::offer(line, &line.remarks()).is_some());
    let crit = crit.map(|_| (crit::MODULE.id(&entry.key.to_string()), crit::LABEL));
    let buttons = [(Step::Open.id(entry.key), LABEL)].into_iter().chain(crit);
    vec![buttons.map(|(id, label)| Button { id, label: label.into(), primary: false }).collect()]
}

async fn press(call: Call, pressed: Pressed) -> Answer {
    let (key, step) = Step::parse(&pressed.action).ok_or_else(expired)?;
    if step == Step::Cancel {
        let text = Text { blocks: vec![Words::new().plain("Cancelled. No dice were rolled.").line()] };
        return Ok(Reply { placement: Placement::Replace, ..Reply::new(Audience::Caller, text) }.into());
    }
    let earlier = Earlier::find(&call, key, "reroll some of it").await?;
    if let Step::Reroll(choice) = step {
        return outcome::reroll(call, earlier, choice).await;
    }
    let line = earlier.line()?;
    let roll = earlier.retrace(&line)?.roll;
    let picker = Picker { earlier: &earlier, hand: Hand::new(&line, &roll).ok_or_else(unfit)? };
    match (step, pressed.input) {
        (Step::Open, _) => Ok(picker.open(&line.program, &roll).into()),
        (Step::Split(choice), _) => Ok(picker.split(choice).into()),
        (Step::Choose(menu, choice), Input::Menu(values)) => Ok(picker.choose(menu, choice, &values).into()),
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
