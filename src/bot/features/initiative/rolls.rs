//! Rolling initiative, and `/init reroll`.

use super::rights::Viewer;
use super::view::ChangeSummary;
use super::{LockedOrder, names, nobody, view};
use crate::bot::dispatch::{Handled, PendingRolls, RequestContext, sheets, stored_dice};
use crate::bot::input::SingleRoll;
use crate::bot::protocol::{Arguments, Block, Problem, say};
use crate::bot::render::{Detail, explain_single};
use crate::resolve::Type;
use crate::store::{Combatant, Initiative, Secrecy};
use crate::wording::message;

/// What was typed for an initiative, or for a change to one.
pub struct InitiativeDice(SingleRoll);

pub struct InitiativeRoll {
    pub value: i64,
    /// The total and its dice.
    pub shown: Vec<Block>,
}

impl InitiativeDice {
    pub fn read(typed: &str, request: &RequestContext) -> Result<Self, Problem> {
        let single = SingleRoll::read(typed, &request.context)?;
        if single.item().kind == Type::Truth {
            return Err(
                Problem::new(message!("init-not-a-number")).with_hint(message!("init-not-a-number-hint"))
            );
        }
        Ok(Self(single))
    }

    /// For a whole initiative, where `+3` is more likely a bonus than a value.
    pub fn read_whole(typed: &str, request: &RequestContext) -> Result<Self, Problem> {
        match typed.trim().strip_prefix('+').map(|bonus| bonus.trim().parse::<u32>()) {
            Some(Ok(bonus)) => Err(Problem::new(message!("init-bare-bonus", bonus))
                .with_hint(message!("init-bare-bonus-hint", bonus))),
            _ => Self::read(typed, request),
        }
    }

    pub fn initiative(&self) -> Initiative {
        self.fixed().map_or_else(|| Initiative::Dice(stored_dice(&self.0)), Initiative::Fixed)
    }

    /// The roll is recorded for the entry's owner, whoever triggered it, so that a hidden one is in nobody else's
    /// history.
    pub fn roll(
        &self,
        entry: &Combatant,
        request: &RequestContext,
        rolls: &mut PendingRolls,
    ) -> Result<InitiativeRoll, Problem> {
        if !entry.hidden {
            sheets::refuse_secret(&self.0.line.program)?;
        }
        if let Some(value) = self.fixed() {
            return Ok(InitiativeRoll::fixed(value));
        }
        let rolled = request.roll_single(&self.0)?;
        let (value, shown) = (rolled.total(), rolled.results(Detail::LESS[1]));
        rolls.note(&entry.owner, if entry.hidden { Secrecy::Secret } else { Secrecy::Public }, rolled);
        Ok(InitiativeRoll { value, shown })
    }

    pub fn explanation(&self) -> Vec<Block> {
        explain_single(&self.0)
    }

    fn fixed(&self) -> Option<i64> {
        self.0.item().value.as_constant()
    }
}

impl InitiativeRoll {
    fn fixed(value: i64) -> Self {
        Self { value, shown: vec![say!("init-fixed", value).line()] }
    }

    /// Rolls the entry's stored dice, with the dialect, game and macros that they were first read with.
    pub fn again(
        entry: &Combatant,
        request: &RequestContext,
        rolls: &mut PendingRolls,
    ) -> Result<Self, Problem> {
        match &entry.initiative {
            Initiative::Fixed(value) => Ok(Self::fixed(*value)),
            Initiative::Dice(dice) => {
                InitiativeDice(SingleRoll::read(&dice.text, &request.context_of(dice)?)?)
                    .roll(entry, request, rolls)
            }
        }
    }
}

pub async fn command(request: RequestContext, arguments: Arguments) -> Result<Handled, Problem> {
    let (viewer, name) = (Viewer::of(&request), arguments.text("name"));
    let mut locked = LockedOrder::new(&request).await?;
    let fight = &mut locked.order.fight;
    let mut places = match &name {
        Some(name) => vec![names::find(fight, viewer, name)?],
        None => viewer.seen(fight),
    };
    if places.is_empty() {
        return Err(nobody());
    }
    let is_everyone =
        name.is_none() && places.iter().all(|place| viewer.may_change(&fight.entries()[*place]));
    places.retain(|place| {
        let entry = &fight.entries()[*place];
        viewer.may_change(entry) && matches!(entry.initiative, Initiative::Dice(_))
    });
    if places.is_empty() {
        return Err(Problem::new(match name {
            Some(_) => message!("init-entry-has-no-dice"),
            None => message!("init-no-entry-has-dice"),
        })
        .with_hint(message!("init-no-dice-hint")));
    }

    let (mut rolls, mut visible, mut hidden) =
        (PendingRolls::default(), ChangeSummary::default(), ChangeSummary::default());
    for place in places {
        let entry = &fight.entries()[place];
        let roll = InitiativeRoll::again(entry, &request, &mut rolls).map_err(|problem| Problem {
            message: message!("init-error-in-entry", name = &entry.name, error = problem.message),
            ..problem
        })?;
        if entry.hidden { &mut hidden } else { &mut visible }
            .roll(say!("init-rerolls", name = &entry.name), &roll);
        fight.set_value(place, roll.value);
    }
    if is_everyone && !visible.is_empty() && fight.reopen_round() {
        visible.say(say!("init-round-restarts"));
    }
    let reply = match (visible.is_empty(), hidden.is_empty()) {
        (true, _) => view::private(hidden, fight, viewer),
        (false, true) => view::public(visible, fight),
        (false, false) => view::public(visible, fight).followed_by(view::private(hidden, fight, viewer)),
    };
    Ok(Handled::saving(locked.into_changes()?.and_log(rolls.into_entries(&request.caller)), reply))
}
