//! `/init clear`, and taking it back.

use super::buttons::Press;
use super::names::{self, Taken};
use super::rights::Viewer;
use super::view::{self, News};
use super::{Open, nobody};
use crate::commands::{Answer, Audience, Call, Problem, Reply, Text, Words};
use crate::store::{Combatant, Key};

pub async fn command(call: Call) -> Answer {
    let viewer = Viewer::of(&call);
    viewer.must_run_the_fight("clear the turn order")?;
    let mut open = Open::new(&call).await?;
    if viewer.seen(&open.order.fight).is_empty() {
        return Err(nobody());
    }
    let unknown = Viewer::TABLE.seen(&open.order.fight).is_empty();
    let key = open.order.clear();
    open.commit().await?;
    let blocks = vec![
        Words::new().plain("The turn order is cleared.").line(),
        Words::new().plain("Undo brings it back as it stood, until another is cleared.").aside(),
    ];
    let audience = if unknown { Audience::Caller } else { Audience::Channel };
    let buttons = vec![vec![Press::Undo(key).button("Undo"), Press::Join.button("Join")]];
    Ok(Reply { buttons, ..Reply::new(audience, Text { blocks }) }.into())
}

/// Those who have joined since stay in.
pub async fn undo(call: Call, key: Key) -> Answer {
    let viewer = Viewer::of(&call);
    viewer.must_run_the_fight("bring a turn order back")?;
    let mut open = Open::new(&call).await?;
    let Some(cleared) = open.order.cleared.take_if(|cleared| cleared.key == key) else {
        return Err(Problem::new("That turn order is back already, or is no longer kept.")
            .with_hint("`/init show` lists the present one."));
    };
    let since = std::mem::replace(&mut open.order.fight, cleared.fight);
    let fight = &mut open.order.fight;
    for entry in since.entries() {
        let name = if entry.hidden {
            entry.name.clone()
        } else {
            names::make_room(fight, None, 1)?;
            Taken::new(fight, viewer, false, None).free(&entry.name)
        };
        fight.add(Combatant { name, ..entry.clone() });
    }
    let mut news = News::default();
    news.say(Words::new().person(call.caller.user, &call.caller.name).plain(" brought the turn order back."));
    let unknown = Viewer::TABLE.seen(fight).is_empty();
    let reply = if unknown { view::private(news, fight, viewer) } else { view::public(news, fight) };
    open.commit().await?;
    Ok(reply.into())
}
