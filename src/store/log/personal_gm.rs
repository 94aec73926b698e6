//! Removes a person from the rolls of others who had named them as their personal GM.

use serde::Serialize;
use sqlx::Row as _;

use super::{LogRow, Secrecy, entry};
use crate::store::connect::Backend;
use crate::store::statement::{WriteStep, query};
use crate::store::{Gm, Store, StoreError, UserId};

/// No index finds those rolls, so the entries with button state are scanned in ranges, each small enough to read
/// within a deadline.
pub const ROWS_IN_A_RANGE: i64 = 20_000;
const ROWS_AT_ONCE: usize = 100;

/// Both repeat the condition of the index `log_short_lived` so that it is used.
const END_OF_RANGE: &str = "SELECT at FROM log WHERE at > $1 AND (card IS NOT NULL OR roll IS NULL) \
                              ORDER BY at LIMIT 1 OFFSET $2";
const NAMING: &str = "SELECT * FROM log WHERE at > $1 AND at <= $2 AND (card IS NOT NULL OR roll IS NULL) \
                      AND secrecy <> 'public' AND card LIKE $3 ORDER BY at LIMIT $4";

/// The new button state of one entry.
#[derive(Serialize)]
struct Replacement {
    at: i64,
    salt: i64,
    #[serde(rename = "card")]
    button_state: Option<String>,
}

impl Store {
    pub(in crate::store) async fn erase_as_personal_gm(&self, person: UserId) -> Result<(), StoreError> {
        // Users' text cannot match, since its quotation marks are escaped.
        let pattern = format!(r#"%"gm":{{"id":"{}"%"#, person.0);
        let mut start = i64::MIN;
        while start < i64::MAX {
            let end = self.database.read(query(END_OF_RANGE).bind(start).bind(ROWS_IN_A_RANGE)).await?;
            let end = end.first().map_or(Ok(i64::MAX), |row| row.try_get(0))?;
            while self.replace_button_states(start, end, &pattern, person).await? == ROWS_AT_ONCE {}
            start = end;
        }
        Ok(())
    }

    /// Returns how many entries it changed.
    async fn replace_button_states(
        &self,
        start: i64,
        end: i64,
        pattern: &str,
        person: UserId,
    ) -> Result<usize, StoreError> {
        let select = query(NAMING).bind(start).bind(end).bind(pattern).bind(ROWS_AT_ONCE as i64);
        let mut replacements = Vec::new();
        for row in self.database.read(select).await? {
            let row = LogRow::read(&row)?;
            replacements.push(Replacement {
                at: row.key.at,
                salt: row.key.salt,
                button_state: button_state_without(person, &row),
            });
        }
        self.database.write(steps(self.database.backend(), &replacements)?).await?;
        Ok(replacements.len())
    }
}

/// A roll that names no GM would be shown to the channel's GM, whom it was not meant for. So a roll that its roller
/// may see gets the roller as its GM, and any other loses its button state, as it would on expiring.
fn button_state_without(person: UserId, row: &LogRow) -> Option<String> {
    let entry::LogEntry { button_state, roll, .. } = row.entry().ok()?;
    let mut button_state = button_state.filter(|_| row.secrecy == Secrecy::Gm && row.person != person)?;
    button_state.gm = Some(Gm { id: row.person, name: roll.map(|roll| roll.name).unwrap_or_default() });
    serde_json::to_string(&button_state).ok()
}

fn steps(backend: Backend, replacements: &[Replacement]) -> Result<Vec<WriteStep>, StoreError> {
    if backend != Backend::Postgres || replacements.is_empty() {
        let update = |Replacement { at, salt, button_state }: &Replacement| {
            let update = query("UPDATE log SET card = $3 WHERE at = $1 AND salt = $2");
            WriteStep::plain(update.bind(*at).bind(*salt).bind(button_state.clone()))
        };
        return Ok(replacements.iter().map(update).collect());
    }
    let update = query(
        "UPDATE log SET card = given.card \
         FROM json_to_recordset($1::json) AS given (at bigint, salt bigint, card text) \
         WHERE log.at = given.at AND log.salt = given.salt",
    );
    Ok(vec![WriteStep::bulk(update.bind_json(&replacements)?, replacements.len())])
}
