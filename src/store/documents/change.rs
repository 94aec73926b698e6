//! The statements that write documents, each only if its version is still the one that was read.

use std::time::SystemTime;

use serde::Serialize;

use super::{Address, Document, Holder};
use crate::store::connect::Backend;
use crate::store::ids::micros;
use crate::store::statement::{WriteStep, query};
use crate::store::{ChannelId, ServerId, StoreError, UserId, limits};

/// All the changes in one statement, which gives a row for each that it made. Its parts cannot see each other's
/// work, so `trimmed` counts the new document for itself. `= ANY (ARRAY(…))` makes the planner use the index.
const POSTGRES: &str = "
    WITH wanted AS (
        SELECT * FROM json_to_recordset($1::json) AS wanted (
            name text, kind text, server bigint, channel bigint, before bigint, version bigint, changed bigint,
            expires bigint, format bigint, body text, people bigint[], trims boolean)
    ), deleted AS (
        DELETE FROM documents AS d USING wanted AS w
        WHERE d.name = ANY (ARRAY(SELECT name FROM wanted WHERE body IS NULL))
            AND d.name = w.name AND d.version = w.before
        RETURNING d.name
    ), updated AS (
        UPDATE documents AS d
        SET version = w.version, changed = w.changed, expires = w.expires, format = w.format, body = w.body
        FROM wanted AS w
        WHERE d.name = ANY (ARRAY(SELECT name FROM wanted WHERE body IS NOT NULL))
            AND d.name = w.name AND d.version = w.before
        RETURNING d.name
    ), inserted AS (
        INSERT INTO documents (name, kind, server, channel, version, changed, expires, format, body)
        SELECT name, kind, server, channel, version, changed, expires, format, body FROM wanted
        WHERE before IS NULL
        ON CONFLICT (name) DO UPDATE
        SET version = excluded.version, changed = excluded.changed, expires = excluded.expires,
            format = excluded.format, body = excluded.body
        WHERE documents.expires <= excluded.changed
        RETURNING name
    ), written AS (
        SELECT * FROM wanted WHERE name IN (SELECT name FROM updated UNION ALL SELECT name FROM inserted)
    ), parted AS (
        DELETE FROM document_people AS p USING written AS w
        WHERE p.name = ANY (ARRAY(SELECT name FROM written)) AND p.name = w.name AND p.person <> ALL (w.people)
    ), joined AS (
        INSERT INTO document_people (name, person) SELECT name, unnest(people) FROM written
        ON CONFLICT DO NOTHING
    ), trimmed AS (
        DELETE FROM documents WHERE name = ANY (ARRAY(
            SELECT surplus.name FROM written AS w, LATERAL (
                SELECT name FROM documents
                WHERE server = w.server AND channel = w.channel AND kind = w.kind AND name <> w.name
                ORDER BY changed DESC OFFSET $2 - 1) AS surplus
            WHERE w.trims))
    )
    SELECT name FROM written UNION ALL SELECT name FROM deleted";

/// Replaces the version `before` with a document, or with none.
#[derive(Serialize)]
pub struct DocumentWrite {
    name: String,
    kind: &'static str,
    server: i64,
    channel: i64,
    before: Option<i64>,
    pub version: i64,
    changed: i64,
    expires: i64,
    format: i64,
    body: Option<String>,
    people: Vec<i64>,
    /// It adds a keyed document to a channel, which may push the oldest past the limit.
    trims: bool,
}

impl DocumentWrite {
    pub fn new<D: Document>(
        address: Address,
        before: Option<i64>,
        document: Option<&D>,
    ) -> Result<Self, StoreError> {
        let body = document.map(serde_json::to_string).transpose()?;
        if body.as_ref().is_some_and(|body| body.len() > limits::DOCUMENT_BYTES) {
            return Err(StoreError::TooLarge);
        }
        let mut people = document.map(D::people).unwrap_or_default();
        if let Holder::Person(holder) = address.holder {
            people.push(holder);
        }
        people.sort_unstable();
        people.dedup();
        let now = SystemTime::now();
        Ok(Self {
            name: address.name(D::KIND),
            kind: D::KIND,
            server: address.server.map_or(0, ServerId::column),
            channel: address.in_channel().map_or(0, ChannelId::column),
            before,
            version: rand::random::<i64>() | 1,
            changed: micros(now),
            expires: D::LIFETIME.map_or(i64::MAX, |lifetime| micros(now + lifetime)),
            format: document.map_or(D::FORMAT, D::format).into(),
            body,
            people: people.into_iter().map(UserId::column).collect(),
            trims: before.is_none() && matches!(address.holder, Holder::Keyed(..)),
        })
    }

    pub fn bytes(&self) -> usize {
        self.body.as_ref().map_or(0, String::len)
    }

    /// False if there was no document and there is to be none.
    pub fn does_something(&self) -> bool {
        self.before.is_some() || self.body.is_some()
    }

    fn sqlite_steps(&self) -> Vec<WriteStep> {
        let named = |sql| query(sql).bind(self.name.as_str());
        let with_values = |sql| {
            let values = named(sql).bind(self.version).bind(self.changed).bind(self.expires);
            values.bind(self.format).bind(self.body.clone())
        };
        let write = match self.before {
            Some(before) if self.body.is_none() => {
                let delete = named("DELETE FROM documents WHERE name = $1 AND version = $2");
                return vec![WriteStep::checked(delete.bind(before), 1)];
            }
            Some(before) => with_values(
                "UPDATE documents SET version = $2, changed = $3, expires = $4, format = $5, body = $6 \
                 WHERE name = $1 AND version = $7",
            )
            .bind(before),
            None => with_values(
                "INSERT INTO documents (name, version, changed, expires, format, body, kind, server, channel) \
                 VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (name) DO UPDATE \
                 SET version = $2, changed = $3, expires = $4, format = $5, body = $6 WHERE documents.expires <= $3",
            )
            .bind(self.kind)
            .bind(self.server)
            .bind(self.channel),
        };
        let clear = named("DELETE FROM document_people WHERE name = $1");
        let add =
            |person: &i64| named("INSERT INTO document_people (name, person) VALUES ($1, $2)").bind(*person);
        let trim = self.trims.then(|| {
            let delete = query(
                "DELETE FROM documents WHERE server = $1 AND channel = $2 AND kind = $3 AND changed <= \
                 (SELECT changed FROM documents WHERE server = $1 AND channel = $2 AND kind = $3 \
                  ORDER BY changed DESC LIMIT 1 OFFSET $4)",
            );
            delete
                .bind(self.server)
                .bind(self.channel)
                .bind(self.kind)
                .bind(limits::DOCUMENTS_IN_A_CHANNEL as i64)
        });
        let rest = [clear].into_iter().chain(self.people.iter().map(add)).chain(trim).map(WriteStep::plain);
        [WriteStep::checked(write, 1)].into_iter().chain(rest).collect()
    }
}

pub fn steps<'a>(
    backend: Backend,
    changes: impl IntoIterator<Item = &'a DocumentWrite>,
) -> Result<Vec<WriteStep>, StoreError> {
    let changes: Vec<&DocumentWrite> = changes.into_iter().filter(|change| change.does_something()).collect();
    if backend != Backend::Postgres || changes.is_empty() {
        return Ok(changes.into_iter().flat_map(DocumentWrite::sqlite_steps).collect());
    }
    let write = query(POSTGRES).bind_json(&changes)?.bind(limits::DOCUMENTS_IN_A_CHANNEL as i64);
    Ok(vec![WriteStep::checked(write, changes.len())])
}
