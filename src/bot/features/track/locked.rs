//! The documents that hold counters, under their locks.

use crate::bot::dispatch::RequestContext;
use crate::bot::protocol::Problem;
use crate::store::{Cast, Changes, Draft, Key, Sheet};

/// Another source of sheets adds its draft here, locks it after the cast, and joins both methods below. See
/// `dispatch/sheets.rs` for how its names are found.
pub struct LockedSheets {
    cast: Draft<Cast>,
}

impl LockedSheets {
    pub async fn new(request: &RequestContext) -> Result<Self, Problem> {
        Ok(Self { cast: request.store.draft(Cast::address(request.place(), request.caller.parent)).await? })
    }

    /// None if it has been deleted.
    pub fn sheet_mut(&mut self, id: Key) -> Option<&mut Sheet> {
        let mut characters = self.cast.document.iter_mut().flat_map(|cast| &mut cast.characters);
        characters.find(|character| character.id == id).map(|character| &mut character.sheet)
    }

    pub fn into_changes(self) -> Result<Changes, Problem> {
        Ok(Changes::of(self.cast)?)
    }
}
