//! `/init clear`, and taking it back.

use super::buttons::TurnButton;
use super::names::Taken;
use super::rights::Viewer;
use super::view::Update;
use super::{LockedOrder, names, nobody, view};
use crate::bot::dispatch::{Handled, RequestContext};
use crate::bot::protocol::{Audience, Problem, Reply, Text, Words};
use crate::store::{Combatant, Key};

pub async fn command(request: RequestContext) -> Result<Handled, Problem> {
    let viewer = Viewer::of(&request);
    viewer.must_run_the_fight("clear the turn order")?;
    let mut locked = LockedOrder::new(&request).await?;
    if viewer.seen(&locked.order.fight).is_empty() {
        return Err(nobody());
    }
    let unknown = Viewer::TABLE.seen(&locked.order.fight).is_empty();
    let key = locked.order.clear();
    let blocks = vec![
        Words::new().plain("The turn order is cleared.").line(),
        Words::new().plain("Undo brings it back as it stood, until another is cleared.").aside(),
    ];
    let audience = if unknown { Audience::Caller } else { Audience::Channel };
    let buttons = vec![vec![TurnButton::Undo(key).button("Undo"), TurnButton::Join.button("Join")]];
    Ok(Handled::saving(locked.into_changes()?, Reply { buttons, ..Reply::new(audience, Text { blocks }) }))
}

/// Restores a cleared turn order. Anyone who has joined since stays in.
pub async fn undo(request: RequestContext, key: Key) -> Result<Handled, Problem> {
    let viewer = Viewer::of(&request);
    viewer.must_run_the_fight("bring a turn order back")?;
    let mut locked = LockedOrder::new(&request).await?;
    let Some(cleared) = locked.order.cleared.take_if(|cleared| cleared.key == key) else {
        return Err(Problem::new("That turn order is back already, or is no longer kept.")
            .with_hint("`/init show` lists the present one."));
    };
    let since = std::mem::replace(&mut locked.order.fight, cleared.fight);
    let fight = &mut locked.order.fight;
    for entry in since.entries() {
        let name = if entry.hidden {
            entry.name.clone()
        } else {
            names::make_room(fight, None, 1)?;
            Taken::new(fight, viewer, false, None).free(&entry.name)
        };
        fight.add(Combatant { name, ..entry.clone() });
    }
    let mut update = Update::default();
    update.say(
        Words::new().person(request.caller.user, &request.caller.name).plain(" brought the turn order back."),
    );
    let unknown = Viewer::TABLE.seen(fight).is_empty();
    let reply = if unknown { view::private(update, fight, viewer) } else { view::public(update, fight) };
    Ok(Handled::saving(locked.into_changes()?, reply))
}
