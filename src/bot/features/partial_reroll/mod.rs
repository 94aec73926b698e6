//! The buttons that change a roll: Reroll some, a game's move, and Add crit dice. A roll can be changed once. The
//! result is a new roll, which can be changed in turn.

mod action;
pub mod crit;
mod dice;
mod move_odds;
mod moves;
mod original;
mod outcome;
mod picker;

use crate::bot::dispatch::{
    ButtonHandler, ButtonSpec, Feature, Handled, Input, MOST_STORED_DICE, Pressed, RequestContext, button_id,
    expired,
};
use crate::bot::input::Line;
use crate::bot::protocol::{
    Audience, Block, Button, Placement, Problem, Reply, Style, Text, Words, Workload, clipped, say,
};
use crate::bot::render::{Control, Press, die_face};
use crate::games::RerollRule;
use crate::roll::{DieOfTerm, Moves, Rerolls, Roll};
use crate::store::{LogEntry, PastRoll, Secrecy};
use crate::wording::{Joiner, Message, kind, message};
use action::PickerAction;
use dice::PickableDice;
use original::OriginalRoll;
use picker::Picker;

pub const FEATURE: Feature =
    Feature { buttons: &[BUTTONS, crit::BUTTONS, moves::MAKE, moves::ODDS], ..Feature::EMPTY };

const BUTTONS: ButtonSpec = ButtonSpec::new(
    "again",
    Workload::Play,
    ButtonHandler::Act(|request, pressed| Box::pin(press(request, pressed))),
);

const LIMITS_CHARACTERS: usize = 150;

/// The buttons that reroll dice of one roll.
#[derive(Default)]
pub struct RerollButtons {
    /// Absent if it could only do what the move does.
    pub reroll_some: Option<Control>,
    /// The game's move and its odds, if the rules allow it.
    pub for_move: Vec<Control>,
}

impl RerollButtons {
    pub fn new(line: &Line, roll: &Roll, used: &Rerolls) -> Self {
        if roll.draws.len() > MOST_STORED_DICE || roll.terms().next().is_none() {
            return Self::default();
        }
        let moves = Moves::new(&line.program, roll, used);
        let offered = moves.offered();
        let is_choice = |picked: DieOfTerm| {
            offered.is_none_or(|own| {
                own.has_choice() || !own.dice.iter().any(|die| std::ptr::eq(die.die, picked.die))
            })
        };
        let can_pick =
            PickableDice::new(line, roll, &moves).is_some_and(|dice| dice.allowed().any(is_choice));
        Self {
            reroll_some: can_pick
                .then(|| Control::new(Press::new(BUTTONS.prefix), message!("partial-reroll-button"))),
            for_move: offered.into_iter().flat_map(|own| moves::buttons(own.rule)).collect(),
        }
    }

    fn in_one_row(self) -> impl Iterator<Item = Control> {
        self.for_move.into_iter().chain(self.reroll_some)
    }
}

/// A roll for the GM has no reply of its own, so its roller gets the buttons where they see the result.
pub fn buttons_under_gm_roll(request: &RequestContext, entry: &LogEntry) -> Vec<Vec<Button>> {
    let has_dice = entry.button_state.as_ref().is_some_and(|state| !state.drawn.is_empty());
    if entry.secrecy != Secrecy::Gm || entry.person != request.caller.user || !has_dice {
        return Vec::new();
    }
    let controls = || {
        let original = OriginalRoll::of(entry.clone(), request).ok()?;
        let line = original.line().ok()?;
        let rerolls = RerollButtons::new(&line, &original.retrace(&line).ok()?.roll, &original.rerolls());
        let crit = crit::offer(&line, &line.remarks()).map(|_| crit::control());
        Some(rerolls.in_one_row().chain(crit).collect::<Vec<_>>())
    };
    let button = |Control { press, label, primary }| Button {
        id: button_id(&press.to_string(), &entry.key.to_string()),
        label,
        primary,
    };
    let row = controls().filter(|row| !row.is_empty());
    row.map(|row| row.into_iter().map(button).collect()).into_iter().collect()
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
    let moves = Moves::new(&line.program, &roll, &original.rerolls());
    let dice = PickableDice::new(&line, &roll, &moves).ok_or_else(too_large)?;
    if let (None, Some(own)) = (dice.allowed().next(), moves.all().first()) {
        return Err(not_allowed(own.rule));
    }
    let picker = Picker { original: &original, dice };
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

/// What some dice show, each term's ascending, in a list that fits in history.
fn faces(line: &Line, dice: &[DieOfTerm]) -> String {
    let mut dice = dice.to_vec();
    dice.sort_by_key(|own| (std::ptr::from_ref(own.term), own.die.value));
    listed(dice.iter().map(|own| Message::verbatim(die_face(line, own.term, own.die))))
}

fn listed(parts: impl Iterator<Item = Message>) -> String {
    clipped(&message!("quoted", text = Joiner::COMMAS.list(parts)).to_string(), PastRoll::MOST_CHARACTERS)
}

/// A game's limits on rerolling.
fn limits(rule: &RerollRule) -> Message {
    let [name, about] =
        [&rule.name, &rule.about].map(|text| rule.phrasebook.fact(&clipped(text, LIMITS_CHARACTERS)));
    message!("reroll-advice-game-limit", name, about)
}

fn not_allowed(rule: &RerollRule) -> Problem {
    Problem::new(message!("partial-reroll-not-allowed")).with_hint(limits(rule))
}

fn already_changed() -> Problem {
    Problem::new(message!("partial-reroll-repeated")).with_hint(message!("partial-reroll-repeated-hint"))
}

fn too_large() -> Problem {
    Problem::new(message!("partial-reroll-too-large")).with_hint(message!("partial-reroll-by-hand-hint"))
}
