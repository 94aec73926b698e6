//! The random tables of a person, a channel or a server. They are apart from the profile, which every roll reads.
//! This JSON is a released format: add fields with `#[serde(default)]`, and rename none.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Address, ChannelId, Document, Export, Place, Profiles, Scope, ServerId, Store, StoreError, UserId,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RandomTables {
    /// In order of name.
    pub tables: Vec<OwnedTable>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnedTable {
    pub author: UserId,
    pub table: RandomTable,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RandomTable {
    /// In lower case.
    pub name: String,
    /// In notation. Without one, the entries are numbered from 1 and equally likely.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub die: Option<String>,
    /// In ascending order.
    pub entries: Vec<TableEntry>,
    /// The codes of the languages beside English that it was written in.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub languages: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableEntry {
    pub first: i64,
    pub last: i64,
    pub text: String,
}

/// The tables that a person saved in one scope. With neither a server nor a channel, they are the person's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExportedTables {
    pub server: Option<ServerId>,
    pub channel: Option<ChannelId>,
    pub tables: Vec<RandomTable>,
}

/// The tables that one person can use in one place.
pub struct TablesInReach {
    nearest_first: Vec<(Scope, Arc<RandomTables>)>,
}

impl TableEntry {
    pub fn covers(&self, number: i64) -> bool {
        (self.first..=self.last).contains(&number)
    }
}

impl RandomTables {
    pub fn find(&self, name: &str) -> Option<&OwnedTable> {
        self.tables.iter().find(|owned| owned.table.name == name)
    }

    /// Adds a table, replacing any of the same name.
    pub fn put(&mut self, new: OwnedTable) {
        match self.tables.binary_search_by(|owned| owned.table.name.cmp(&new.table.name)) {
            Ok(place) => self.tables[place] = new,
            Err(place) => self.tables.insert(place, new),
        }
    }

    /// Its size in the store.
    pub fn bytes(&self) -> usize {
        serde_json::to_vec(self).map_or(usize::MAX, |json| json.len())
    }

    /// An empty list is not stored.
    pub fn unless_empty(self) -> Option<Self> {
        (!self.tables.is_empty()).then_some(self)
    }
}

impl Document for RandomTables {
    const KIND: &'static str = "random_tables";
    const FORMAT: u32 = 2;
    const LIFETIME: Option<Duration> = None;

    fn format(&self) -> u32 {
        if self.tables.iter().any(|owned| !owned.table.languages.is_empty()) { Self::FORMAT } else { 1 }
    }

    fn people(&self) -> Vec<UserId> {
        self.tables.iter().map(|owned| owned.author).collect()
    }

    fn export(&self, address: Address, export: &mut Export) {
        let own = self.tables.iter().filter(|owned| owned.author == export.person);
        let tables = own.map(|owned| owned.table.clone()).collect();
        export.random_tables.push(ExportedTables {
            server: address.server,
            channel: address.in_channel(),
            tables,
        });
    }

    fn forget(mut self, person: UserId) -> Option<Self> {
        self.tables.retain(|owned| owned.author != person);
        self.unless_empty()
    }
}

impl TablesInReach {
    pub fn iter(&self) -> impl Iterator<Item = (Scope, &OwnedTable)> {
        self.nearest_first.iter().flat_map(|(scope, all)| all.tables.iter().map(|owned| (*scope, owned)))
    }

    /// The table of that name in `nearest`, or else in the next scope out that has one.
    pub fn find(&self, name: &str, nearest: Scope) -> Option<(Scope, &OwnedTable)> {
        self.iter().find(|(scope, owned)| *scope >= nearest && owned.table.name == name)
    }
}

impl Store {
    pub async fn random_tables(
        &self,
        person: UserId,
        place: Place,
        parent: Option<ChannelId>,
    ) -> Result<TablesInReach, StoreError> {
        let (scopes, addresses) = Profiles::addresses(person, place, parent);
        let mut batch = self.batch();
        let wanted = batch.want::<RandomTables>(&addresses);
        let mut loaded = batch.load().await;
        let found = scopes.into_iter().zip(loaded.take(wanted));
        let nearest_first = found.filter_map(|(scope, tables)| Some((scope, tables?))).collect();
        loaded.error.map_or(Ok(TablesInReach { nearest_first }), Err)
    }
}
