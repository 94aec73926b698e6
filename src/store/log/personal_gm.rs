//! Takes a person out of the rolls that others made for them as their own GM.

use serde::Serialize;
use sqlx::Row as _;

use super::{Row, Secrecy, entry};
use crate::store::connect::Backend;
use crate::store::statement::{Step, query};
use crate::store::{Gm, StoreError, Tables, UserId};

/// No index leads to those rolls, so the entries that have cards are searched, a stretch at a time. Each stretch
/// is read well within a deadline.
pub const ROWS_IN_A_STRETCH: i64 = 20_000;
const ROWS_AT_ONCE: usize = 100;

/// Both repeat the condition of the index `log_short_lived` so that it is used.
const END_OF_STRETCH: &str = "SELECT at FROM log WHERE at > $1 AND (card IS NOT NULL OR roll IS NULL) \
                              ORDER BY at LIMIT 1 OFFSET $2";
const NAMING: &str = "SELECT * FROM log WHERE at > $1 AND at <= $2 AND (card IS NOT NULL OR roll IS NULL) \
                      AND secrecy <> 'public' AND card LIKE $3 ORDER BY at LIMIT $4";

/// What becomes of one entry's card.
#[derive(Serialize)]
struct Replacement {
    at: i64,
    salt: i64,
    card: Option<String>,
}

impl Tables {
    pub(in crate::store) async fn erase_as_personal_gm(&self, person: UserId) -> Result<(), StoreError> {
        // Users' text cannot match, since its quotation marks are escaped.
        let pattern = format!(r#"%"gm":{{"id":"{}"%"#, person.0);
        let mut start = i64::MIN;
        while start < i64::MAX {
            let end = self.database.read(query(END_OF_STRETCH).bind(start).bind(ROWS_IN_A_STRETCH)).await?;
            let end = end.first().map_or(Ok(i64::MAX), |row| row.try_get(0))?;
            while self.replace_cards(start, end, &pattern, person).await? == ROWS_AT_ONCE {}
            start = end;
        }
        Ok(())
    }

    /// Gives how many it found.
    async fn replace_cards(
        &self,
        start: i64,
        end: i64,
        pattern: &str,
        person: UserId,
    ) -> Result<usize, StoreError> {
        let select = query(NAMING).bind(start).bind(end).bind(pattern).bind(ROWS_AT_ONCE as i64);
        let mut replacements = Vec::new();
        for row in self.database.read(select).await? {
            let row = Row::read(&row)?;
            replacements.push(Replacement {
                at: row.key.at,
                salt: row.key.salt,
                card: card_without(person, &row),
            });
        }
        self.database.write(steps(self.database.backend(), &replacements)?).await?;
        Ok(replacements.len())
    }
}

/// A card that names no GM is shown to the channel's, whom the roll was never meant for. So a roll that its roller
/// may see becomes theirs alone, and any other loses its card, as it would on expiring.
fn card_without(person: UserId, row: &Row) -> Option<String> {
    let entry::Entry { card, roll, .. } = row.entry().ok()?;
    let mut card = card.filter(|_| row.secrecy == Secrecy::Gm && row.person != person)?;
    card.gm = Some(Gm { id: row.person, name: roll.map(|roll| roll.name).unwrap_or_default() });
    serde_json::to_string(&card).ok()
}

fn steps(backend: Backend, replacements: &[Replacement]) -> Result<Vec<Step>, StoreError> {
    if backend != Backend::Postgres || replacements.is_empty() {
        let update = |Replacement { at, salt, card }: &Replacement| {
            let update = query("UPDATE log SET card = $3 WHERE at = $1 AND salt = $2");
            Step::plain(update.bind(*at).bind(*salt).bind(card.clone()))
        };
        return Ok(replacements.iter().map(update).collect());
    }
    let update = query(
        "UPDATE log SET card = given.card \
         FROM json_to_recordset($1::json) AS given (at bigint, salt bigint, card text) \
         WHERE log.at = given.at AND log.salt = given.salt",
    );
    Ok(vec![Step::bulk(update.bind_json(&replacements)?, replacements.len())])
}
