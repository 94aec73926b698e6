//! A change to a channel's turn order, and the edit to the fight's message that goes with it.

use std::sync::Arc;
use std::time::Instant;

use super::rights::Viewer;
use super::rolls::Roller;
use super::view;
use crate::bot::dispatch::{Handled, RequestContext};
use crate::bot::protocol::{Audience, Block, Life, Problem, Reply, Standing};
use crate::store::{Address, Cast, Changes, Draft, Key, TurnOrder};

/// The channel's turn order under its lock. Dropping it changes nothing.
pub struct LockedOrder {
    pub order: TurnOrder,
    /// The characters whose hit points the list shows.
    pub cast: Arc<Cast>,
    draft: Draft<TurnOrder>,
    caller: Viewer,
    /// What the table could see before the change. None if there was no fight to see.
    seen_before: Option<Vec<Block>>,
    turn_before: Option<Key>,
}

impl LockedOrder {
    pub async fn new(request: &RequestContext) -> Result<Self, Problem> {
        let mut draft = request.store.draft::<TurnOrder>(Address::channel(request.place())).await?;
        let order = draft.document.take().unwrap_or_default();
        // A `/track` may have changed them while this request waited for the lock.
        let cast = request.store.last_known(Cast::address(request.place(), request.caller.parent));
        let cast = cast.unwrap_or_else(|| Arc::clone(&request.cast));
        let (seen_before, turn_before) = (seen_by_table(&order, &cast), order.fight.turn());
        Ok(Self { order, cast, draft, caller: Viewer::of(request), seen_before, turn_before })
    }

    /// For a change to the characters, whose lock must be taken first.
    pub async fn during_fight(request: &RequestContext) -> Result<Option<Self>, Problem> {
        let is_fighting = !request.order.fight.entries().is_empty();
        Ok(if is_fighting { Some(Self::new(request).await?) } else { None })
    }

    /// The list that the table sees, as the message that later changes will edit.
    pub fn fight_message(&self) -> Reply {
        let life = match (&self.seen_before, Viewer::CHANNEL.seen(&self.order.fight).is_empty()) {
            (_, true) => Life::Ends,
            (None, false) => Life::Begins,
            (Some(_), false) => Life::Continues,
        };
        let standing = Some(Standing { as_of: Instant::now(), life });
        Reply { standing, ..view::list(&self.order.fight, &self.cast, Viewer::CHANNEL, Audience::Channel) }
    }

    pub fn save(self, reply: Reply) -> Result<Handled, Problem> {
        let (changes, reply) = self.finish(Changes::default(), reply)?;
        Ok(Handled::saving(changes, reply))
    }

    pub fn save_with(self, roller: Roller, reply: Reply) -> Result<Handled, Problem> {
        let (changes, reply) = self.finish(Changes::default(), reply)?;
        Ok(Handled::saving(roller.add_to(changes)?, reply))
    }

    pub fn finish_with_cast(mut self, cast: Draft<Cast>, reply: Reply) -> Result<(Changes, Reply), Problem> {
        self.cast = Arc::new(cast.document.clone().unwrap_or_default());
        self.finish(Changes::of(cast)?, reply)
    }

    pub fn finish(mut self, changes: Changes, mut reply: Reply) -> Result<(Changes, Reply), Problem> {
        if reply.standing.is_none() && self.is_news_to_table() {
            let mut message = self.fight_message();
            message.versions.push(Audience::Channel.worded(view::pointer));
            reply = reply.followed_by(message);
        }
        self.draft.document = Some(self.order);
        Ok((changes.and(self.draft)?, reply))
    }

    fn is_news_to_table(&self) -> bool {
        let (fight, seen) = (&self.order.fight, seen_by_table(&self.order, &self.cast));
        if fight.turn() == self.turn_before || seen.is_none() || self.seen_before.is_none() {
            return seen != self.seen_before;
        }
        !fight.acting().is_some_and(|entry| entry.hidden && self.caller.sees(entry))
    }
}

fn seen_by_table(order: &TurnOrder, cast: &Cast) -> Option<Vec<Block>> {
    let is_seen = order.fight.entries().iter().any(|entry| !entry.hidden);
    is_seen.then(|| Audience::Channel.worded(|| view::blocks(&order.fight, cast, Viewer::CHANNEL)))
}
