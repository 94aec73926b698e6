//! The documents that hold counters, under their locks.

use crate::bot::dispatch::RequestContext;
use crate::bot::features::initiative::LockedOrder;
use crate::bot::protocol::{Problem, Reply};
use crate::store::{Cast, Changes, Draft, Key, Sheet};

pub struct LockedSheets {
    cast: Draft<Cast>,
    /// Locked after the cast, and only during a fight, whose message also shows the characters' hit points.
    order: Option<LockedOrder>,
}

impl LockedSheets {
    pub async fn new(request: &RequestContext) -> Result<Self, Problem> {
        let cast = request.store.draft(Cast::address(request.place(), request.caller.parent)).await?;
        Ok(Self { cast, order: LockedOrder::during_fight(request).await? })
    }

    /// None if it has been deleted.
    pub fn sheet_mut(&mut self, id: Key) -> Option<&mut Sheet> {
        let mut characters = self.cast.document.iter_mut().flat_map(|cast| &mut cast.characters);
        let of_character =
            characters.find(|character| character.id == id).map(|character| &mut character.sheet);
        of_character.or_else(|| self.order.as_mut()?.order.fight.sheet_mut(id))
    }

    /// The changes, and the reply with any edit to the fight's message after it.
    pub fn finish(self, reply: Reply) -> Result<(Changes, Reply), Problem> {
        let Some(order) = self.order else { return Ok((Changes::of(self.cast)?, reply)) };
        order.finish_with_cast(self.cast, reply)
    }
}
