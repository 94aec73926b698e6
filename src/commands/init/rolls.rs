//! Rolling initiative, and `/init reroll`.

use super::rights::Viewer;
use super::view::{self, News};
use super::{Open, names, nobody};
use crate::commands::single::{self, Made, Single};
use crate::commands::{Answer, Arguments, Block, Call, Detail, Problem, Words};
use crate::resolve::Type;
use crate::store::{Combatant, Initiative, Secrecy};

/// What was typed for an initiative, or for a change to one.
pub struct Dice(Single);

pub struct Thrown {
    pub value: i64,
    /// The total and its dice.
    pub shown: Vec<Block>,
}

impl Dice {
    pub fn read(typed: &str, call: &Call) -> Result<Self, Problem> {
        let single = Single::read(typed, &call.context)?;
        if single.item().kind == Type::Truth {
            return Err(Problem::new("Initiative is a number, and that line only succeeds or fails.")
                .with_hint("Leave out the comparison, as in `1d20+3`."));
        }
        Ok(Self(single))
    }

    /// For a whole initiative, where `+3` is more likely a bonus than a value.
    pub fn read_whole(typed: &str, call: &Call) -> Result<Self, Problem> {
        match typed.trim().strip_prefix('+').map(|bonus| bonus.trim().parse::<u32>()) {
            Some(Ok(bonus)) => Err(Problem::new(format!("`+{bonus}` has no dice to be added to.")).with_hint(format!(
                "Write `1d20+{bonus}` to roll, or `{bonus}` for that value. `/init set change:+{bonus}` adds to an entry."
            ))),
            _ => Self::read(typed, call),
        }
    }

    pub fn initiative(&self) -> Initiative {
        self.fixed().map_or_else(|| Initiative::Dice(self.0.stored()), Initiative::Fixed)
    }

    /// The roll is the entry's owner's, whoever set it off: nobody else may find a hidden one in their history.
    pub fn roll(&self, entry: &Combatant, call: &Call, made: &mut Made) -> Result<Thrown, Problem> {
        if let Some(value) = self.fixed() {
            return Ok(Thrown::fixed(value));
        }
        let rolled = self.0.roll(call)?;
        let (value, shown) = (single::total(&rolled), rolled.results(Detail::LESS[1]));
        made.note(&entry.owner, if entry.hidden { Secrecy::Secret } else { Secrecy::Public }, rolled);
        Ok(Thrown { value, shown })
    }

    pub fn explanation(&self) -> Vec<Block> {
        self.0.explanation()
    }

    fn fixed(&self) -> Option<i64> {
        self.0.item().value.as_constant()
    }
}

impl Thrown {
    fn fixed(value: i64) -> Self {
        Self { value, shown: vec![Words::new().strong(value.to_string()).plain(" (fixed)").line()] }
    }

    /// With the dice that the entry was given, as they were read then.
    pub fn again(entry: &Combatant, call: &Call, made: &mut Made) -> Result<Self, Problem> {
        match &entry.initiative {
            Initiative::Fixed(value) => Ok(Self::fixed(*value)),
            Initiative::Dice(dice) => Dice(Single::restored(dice, call)?).roll(entry, call, made),
        }
    }
}

pub async fn command(call: Call, arguments: Arguments) -> Answer {
    let (viewer, name) = (Viewer::of(&call), arguments.text("name"));
    let mut open = Open::new(&call).await?;
    let fight = &mut open.order.fight;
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

    let (mut made, mut in_the_open, mut hidden) = (Made::default(), News::default(), News::default());
    for place in places {
        let entry = &fight.entries()[place];
        let thrown = Thrown::again(entry, &call, &mut made).map_err(|problem| Problem {
            message: format!("`{}`: {}", entry.name, problem.message),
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
    open.commit().await?;
    made.record(&call);
    Ok(reply.into())
}
