//! The one list of the kinds of document. Exporting and forgetting a person both walk it.

use super::change::Change;
use super::sql::Found;
use super::{Document, Holder};
use crate::store::{Contest, Profile, StoreError, TurnOrder, UserId};

/// In the order that an export lists them.
pub const KINDS: &[Kind] = &[Kind::of::<Profile>(), Kind::of::<TurnOrder>(), Kind::of::<Contest>()];

/// What is needed of a [`Document`] type to handle a person's data, without naming the type.
pub struct Kind {
    pub name: &'static str,
    /// What a document holds of the person. Null if there is nothing to list.
    pub export: fn(&Found, UserId) -> Result<serde_json::Value, StoreError>,
    /// The change that takes the person out of a document, or deletes it if it is their own.
    pub forget: fn(&Found, UserId) -> Result<Change, StoreError>,
}

impl Kind {
    const fn of<D: Document>() -> Self {
        Self {
            name: D::KIND,
            export: |found, person| Ok(found.loaded.decode::<D>()?.export(person)),
            forget: |Found { address, loaded }, person| {
                let left =
                    loaded.decode::<D>()?.forget(person).filter(|_| address.holder != Holder::Person(person));
                Change::new(*address, Some(loaded.version), left.as_ref())
            },
        }
    }
}
