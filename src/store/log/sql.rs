//! The statements that read and write the log.

use std::sync::{Arc, LazyLock};

use serde::Serialize;

use super::{HistoryScope, LogRow};
use crate::store::connect::Backend;
use crate::store::statement::{SqlQuery, WriteStep, query};
use crate::store::{Key, Place, StoreError, UserId, limits};

const COLUMNS: usize = 11;

/// On SQLite a few sizes of statement make up any batch, so that each is prepared once. Each statement is a
/// trip between two threads, and with many of those a busy machine's history falls behind.
static INSERTS: LazyLock<[(usize, String); 4]> =
    LazyLock::new(|| [64, 16, 4, 1].map(|rows| (rows, insert(rows))));

fn insert(rows: usize) -> String {
    // SQLite finds a numbered parameter by searching all of them.
    let row = format!("({})", ["?"; COLUMNS].join(", "));
    format!(
        "INSERT INTO log (at, salt, server, channel, person, secrecy, imported, format, typed, roll, card) \
         VALUES {} ON CONFLICT DO NOTHING",
        vec![row; rows].join(", ")
    )
}

/// A row that is there already is left alone, so a batch whose commit went unconfirmed can be sent again.
pub fn append(backend: Backend, rows: &[Arc<LogRow>]) -> Result<Vec<WriteStep>, StoreError> {
    // Channels are trimmed at random, which saves keeping a persistent count of their writes.
    let picked = rows.iter().filter(|row| !row.imported && row.key.salt % limits::TRIM_EVERY == 0);
    let to_trim: Vec<Place> = picked.map(|row| row.place).collect();
    if backend != Backend::Postgres {
        return Ok(insert_in_chunks(rows).into_iter().chain(to_trim.into_iter().map(trim_channel)).collect());
    }
    let insert = (!rows.is_empty()).then(|| insert_at_once(rows));
    insert.into_iter().chain((!to_trim.is_empty()).then(|| trim_channels(&to_trim))).collect()
}

fn insert_at_once(rows: &[Arc<LogRow>]) -> Result<WriteStep, StoreError> {
    #[derive(Serialize)]
    struct Columns<'a> {
        at: i64,
        salt: i64,
        server: i64,
        channel: i64,
        person: i64,
        secrecy: &'static str,
        imported: i64,
        format: i64,
        typed: &'a str,
        roll: Option<&'a str>,
        #[serde(rename = "card")]
        button_state: Option<&'a str>,
    }
    let columns = rows.iter().map(|row| Columns {
        at: row.key.at,
        salt: row.key.salt,
        server: row.place.server_column(),
        channel: row.place.channel.column(),
        person: row.person.column(),
        secrecy: row.secrecy.column(),
        imported: row.imported.into(),
        format: row.format,
        typed: &row.typed,
        roll: row.roll.as_deref(),
        button_state: row.button_state.as_deref(),
    });
    let insert = query(
        "INSERT INTO log (at, salt, server, channel, person, secrecy, imported, format, typed, roll, card) \
         SELECT * FROM json_to_recordset($1::json) AS given (at bigint, salt bigint, server bigint, \
         channel bigint, person bigint, secrecy text, imported bigint, format bigint, typed text, roll text, \
         card text) ON CONFLICT DO NOTHING",
    );
    Ok(WriteStep::bulk(insert.bind_json(&columns.collect::<Vec<_>>())?, rows.len()))
}

fn insert_in_chunks(rows: &[Arc<LogRow>]) -> Vec<WriteStep> {
    let (mut steps, mut rest) = (Vec::new(), rows);
    for (size, sql) in &*INSERTS {
        while let Some((chunk, after)) = rest.split_at_checked(*size) {
            steps.push(WriteStep::plain(chunk.iter().fold(query(sql), |insert, row| with_row(insert, row))));
            rest = after;
        }
    }
    steps
}

fn with_row(insert: SqlQuery, row: &LogRow) -> SqlQuery {
    insert
        .bind(row.key.at)
        .bind(row.key.salt)
        .bind(row.place.server_column())
        .bind(row.place.channel.column())
        .bind(row.person.column())
        .bind(row.secrecy.column())
        .bind(i64::from(row.imported))
        .bind(row.format)
        .bind(row.typed.clone())
        .bind(row.roll.clone())
        .bind(row.button_state.clone())
}

/// Imported rows do not count, or a file could push a channel's real history out.
fn trim_channel(place: Place) -> WriteStep {
    let delete = query(
        "DELETE FROM log WHERE server = $1 AND channel = $2 AND imported = 0 AND at <= \
         (SELECT at FROM log WHERE server = $1 AND channel = $2 AND imported = 0 \
          ORDER BY at DESC LIMIT 1 OFFSET $3)",
    );
    let delete = delete.bind(place.server_column()).bind(place.channel.column());
    WriteStep::plain(delete.bind(limits::ENTRIES_IN_A_CHANNEL as i64))
}

/// The same for many channels. Written as a join, it could be planned as a scan of the whole log.
fn trim_channels(places: &[Place]) -> Result<WriteStep, StoreError> {
    let delete = query(
        "DELETE FROM log WHERE ctid = ANY (ARRAY( \
         SELECT surplus.ctid FROM json_array_elements($1::json) AS place, LATERAL ( \
          SELECT ctid FROM log WHERE server = (place ->> 0)::bigint AND channel = (place ->> 1)::bigint \
          AND imported = 0 ORDER BY at DESC OFFSET $2) AS surplus))",
    );
    let places: Vec<_> = places.iter().map(|place| (place.server_column(), place.channel.column())).collect();
    Ok(WriteStep::bulk(delete.bind_json(&places)?.bind(limits::ENTRIES_IN_A_CHANNEL as i64), places.len()))
}

pub fn trim_imports(person: UserId) -> WriteStep {
    let delete = query(
        "DELETE FROM log WHERE person = $1 AND imported = 1 AND (at, salt) <= \
         (SELECT at, salt FROM log WHERE person = $1 AND imported = 1 \
          ORDER BY at DESC, salt DESC LIMIT 1 OFFSET $2)",
    );
    WriteStep::plain(delete.bind(person.column()).bind(limits::ENTRIES_IN_AN_EXPORT as i64))
}

pub fn one(key: Key) -> SqlQuery {
    query("SELECT * FROM log WHERE at = $1 AND salt = $2").bind(key.at).bind(key.salt)
}

pub fn mark_revealed(key: Key) -> WriteStep {
    let update =
        query("UPDATE log SET revealed = 1 WHERE at = $1 AND salt = $2 AND revealed = 0 AND rerolled = 0");
    WriteStep::plain(update.bind(key.at).bind(key.salt))
}

pub fn mark_rerolled(key: Key) -> WriteStep {
    let update = query("UPDATE log SET rerolled = 1 WHERE at = $1 AND salt = $2 AND rerolled = 0");
    WriteStep::checked(update.bind(key.at).bind(key.salt), 1)
}

macro_rules! page_where {
    ($condition:literal) => {
        query(concat!(
            "SELECT at, salt, server, channel, person, secrecy, imported, format, typed, roll, \
             CAST(NULL AS TEXT) AS card FROM log WHERE ",
            $condition,
            " AND at >= $1 AND at <= $2 AND (at < $2 OR salt < $3) AND (imported = 0 OR person = $4) \
             ORDER BY at DESC, salt DESC LIMIT $5"
        ))
    };
}

/// The rows before a key, newest first and without their button state.
pub fn page(scope: HistoryScope, viewer: Option<UserId>, since: i64, before: Key, rows: usize) -> SqlQuery {
    let bounded = |select: SqlQuery| {
        let select = select.bind(since).bind(before.at).bind(before.salt);
        select.bind(viewer.map_or(0, UserId::column)).bind(rows as i64)
    };
    let placed =
        |select, place: Place| bounded(select).bind(place.server_column()).bind(place.channel.column());
    match scope {
        HistoryScope::Channel(place) => placed(page_where!("server = $6 AND channel = $7"), place),
        HistoryScope::Person(person) => bounded(page_where!("person = $6")).bind(person.column()),
        HistoryScope::PersonIn(person, place) => {
            placed(page_where!("server = $6 AND channel = $7 AND person = $8"), place).bind(person.column())
        }
    }
}
