//! Rolling initiative, and `/init reroll`.

use super::rights::Viewer;
use super::view::Update;
use super::{LockedOrder, names, nobody, view};
use crate::bot::dispatch::{Handled, PendingRolls, RequestContext, stored_dice};
use crate::bot::input::SingleRoll;
use crate::bot::protocol::{Arguments, Block, Problem, Words};
use crate::bot::render::{Detail, explain_single};
use crate::resolve::Type;
use crate::store::{Combatant, Initiative, Secrecy};

/// What was typed for an initiative, or for a change to one.
pub struct Dice(SingleRoll);

pub struct InitiativeRoll {
    pub value: i64,
    /// The total and its dice.
    pub shown: Vec<Block>,
}

impl Dice {
    pub fn read(typed: &str, request: &RequestContext) -> Result<Self, Problem> {
        let single = SingleRoll::read(typed, &request.context)?;
        if single.item().kind == Type::Truth {
            return Err(Problem::new("Initiative is a number, and that line only succeeds or fails.")
                .with_hint("Leave out the comparison, as in `1d20+3`."));
        }
        Ok(Self(single))
    }

    /// For a whole initiative, where `+3` is more likely a bonus than a value.
    pub fn read_whole(typed: &str, request: &RequestContext) -> Result<Self, Problem> {
        match typed.trim().strip_prefix('+').map(|bonus| bonus.trim().parse::<u32>()) {
            Some(Ok(bonus)) => Err(Problem::new(format!("`+{bonus}` has no dice to be added to.")).with_hint(format!(
                "Write `1d20+{bonus}` to roll, or `{bonus}` for that value. `/init set change:+{bonus}` adds to an entry."
            ))),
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
        made: &mut PendingRolls,
    ) -> Result<InitiativeRoll, Problem> {
        if let Some(value) = self.fixed() {
            return Ok(InitiativeRoll::fixed(value));
        }
        let rolled = request.roll_single(&self.0)?;
        let (value, shown) = (rolled.total(), rolled.results(Detail::LESS[1]));
        made.note(&entry.owner, if entry.hidden { Secrecy::Secret } else { Secrecy::Public }, rolled);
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
        Self { value, shown: vec![Words::new().strong(value.to_string()).plain(" (fixed)").line()] }
    }

    /// With the dice that the entry was given, as they were read then.
    pub fn again(
        entry: &Combatant,
        request: &RequestContext,
        made: &mut PendingRolls,
    ) -> Result<Self, Problem> {
        match &entry.initiative {
            Initiative::Fixed(value) => Ok(Self::fixed(*value)),
            Initiative::Dice(dice) => {
                Dice(SingleRoll::read(&dice.text, &request.context_of(dice)?)?).roll(entry, request, made)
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
    let whole_table =
        name.is_none() && places.iter().all(|place| viewer.may_change(&fight.entries()[*place]));
    places.retain(|place| {
        let entry = &fight.entries()[*place];
        viewer.may_change(entry) && matches!(entry.initiative, Initiative::Dice(_))
    });
    if places.is_empty() {
        return Err(Problem::new(match name {
            Some(_) => "That entry has a fixed value, and no dice to roll.",
            None => "No entry that you may change has dice to roll.",
        })
        .with_hint("Give one dice with `/init set`, as in `value:1d20+2`."));
    }

    let (mut made, mut in_the_open, mut hidden) =
        (PendingRolls::default(), Update::default(), Update::default());
    for place in places {
        let entry = &fight.entries()[place];
        let thrown = InitiativeRoll::again(entry, &request, &mut made).map_err(|problem| Problem {
            message: format!("`{}`: {}", entry.name, problem.message).into(),
            ..problem
        })?;
        if entry.hidden { &mut hidden } else { &mut in_the_open }
            .roll(&format!("{} rerolls: ", entry.name), &thrown);
        fight.set_value(place, thrown.value);
    }
    if whole_table && !in_the_open.is_empty() && fight.reopen_round() {
        in_the_open.say(Words::new().plain("The round starts again, in the new order."));
    }
    let reply = match (in_the_open.is_empty(), hidden.is_empty()) {
        (true, _) => view::private(hidden, fight, viewer),
        (false, true) => view::public(in_the_open, fight),
        (false, false) => view::public(in_the_open, fight).followed_by(view::private(hidden, fight, viewer)),
    };
    Ok(Handled::saving(locked.into_changes()?.and_log(made.into_entries(&request.caller)), reply))
}
