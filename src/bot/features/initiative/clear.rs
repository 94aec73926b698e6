//! `/init clear`, and its Undo button.

use super::buttons::TurnButton;
use super::names::TakenNames;
use super::rights::Viewer;
use super::view::ChangeSummary;
use super::{LockedOrder, names, nobody, view};
use crate::bot::dispatch::{Handled, RequestContext};
use crate::bot::protocol::{Audience, Problem, Reply, Text, Words, say};
use crate::store::{Combatant, Key};
use crate::wording::{kind, message};

pub async fn command(request: RequestContext) -> Result<Handled, Problem> {
    let viewer = Viewer::of(&request);
    viewer.require_organiser(kind!("init-may-not-clear"))?;
    let mut locked = LockedOrder::new(&request).await?;
    if viewer.seen(&locked.order.fight).is_empty() {
        return Err(nobody());
    }
    let all_hidden = Viewer::CHANNEL.seen(&locked.order.fight).is_empty();
    let key = locked.order.clear();
    let audience = Audience::private_if(all_hidden);
    audience.address();
    let blocks = vec![say!("init-cleared").line(), say!("init-cleared-undo").aside()];
    let buttons = vec![vec![TurnButton::Undo(key).button(), TurnButton::Join.button()]];
    locked.save(Reply { buttons, ..Reply::new(audience, Text { blocks }) })
}

/// Restores a cleared turn order. Anyone who has joined since stays in.
pub async fn undo(request: RequestContext, key: Key) -> Result<Handled, Problem> {
    let viewer = Viewer::of(&request);
    viewer.require_organiser(kind!("init-may-not-undo"))?;
    let mut locked = LockedOrder::new(&request).await?;
    let Some(cleared) = locked.order.cleared.take_if(|cleared| cleared.key == key) else {
        return Err(
            Problem::new(message!("init-nothing-to-undo")).with_hint(message!("init-nothing-to-undo-hint"))
        );
    };
    let newcomers = std::mem::replace(&mut locked.order.fight, cleared.fight);
    let fight = &mut locked.order.fight;
    for entry in newcomers.entries() {
        let name = if entry.hidden {
            entry.name.clone()
        } else {
            names::require_room(fight, None, 1)?;
            TakenNames::new(fight, viewer, false, None).free(&entry.name)
        };
        fight.add(Combatant { name, ..entry.clone() });
    }
    let all_hidden = Viewer::CHANNEL.seen(fight).is_empty();
    Audience::private_if(all_hidden).address();
    let mut summary = ChangeSummary::default();
    summary
        .say(say!("init-restored", person = Words::new().person(request.caller.user, &request.caller.name)));
    let reply = if all_hidden { view::private(summary, fight, &request) } else { view::public(summary) };
    locked.save(reply)
}
