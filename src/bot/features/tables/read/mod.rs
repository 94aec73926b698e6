//! Reads a table as people type it, paste it from a book or save it from a spreadsheet.

mod range;
mod ranged;
mod rows;
#[cfg(test)]
mod tests;

use super::brackets::{self, DiceTrial, Piece};
use super::die::{Die, starts_as_dice};
use crate::bot::protocol::{Problem, clipped};
use crate::notation::LineLanguages;
use crate::resolve::Context;
use crate::store::{RandomTable, TableEntry, limits};
use crate::wording::{Message, message};
use rows::Row;

/// Rows of titles and column names above the entries.
const MOST_HEADINGS: usize = 4;
const QUOTED_CHARACTERS: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Text,
    /// A file of cells, even if it has only one column.
    Spreadsheet,
}

#[derive(Clone, Copy, Debug)]
pub enum Place {
    Line(usize),
    /// Among entries that are all on one line.
    Entry(usize),
}

pub struct Reading {
    pub table: RandomTable,
    /// What was taken for something other than an entry, for the author to check.
    pub notes: Vec<Message>,
}

/// A table's rows, parted into those above the entries and the entries.
struct Parts {
    headings: Vec<Row>,
    entries: Vec<Row>,
}

impl Place {
    fn words(self) -> Message {
        match self {
            Self::Line(number) => message!("table-place-line", number),
            Self::Entry(number) => message!("table-place-entry", number),
        }
    }
}

pub fn read(name: String, text: &str, origin: Origin, languages: LineLanguages) -> Result<Reading, Problem> {
    let context = brackets::context(languages);
    let mut rows = rows::rows(text, origin)?;
    // An entry may be wrapped over several rows.
    require_count(rows.len().div_ceil(8))?;
    rows::split_off_die(&mut rows);
    // A heading such as `2W6` names the die as `2d6` does.
    if let Some(first) = rows.first_mut().filter(|first| !first.whole.contains(' '))
        && let english = context.in_english(&first.whole)
        && starts_as_dice(&english)
    {
        first.whole = english;
    }
    let is_numbered = numbered_from(&rows);
    let entries = rows.split_off(is_numbered.unwrap_or_else(|| plain_headings(&rows, text)));
    let mut parts = Parts { headings: rows, entries };
    let die = parts.headings.iter().rev().find_map(|row| Die::named_in(&row.whole));
    let titles = parts.headings.iter().filter(|row| Die::named_in(&row.whole).is_none());
    let mut notes: Vec<Message> = titles
        .map(|row| message!("table-heading-skipped", text = clipped(&row.whole, QUOTED_CHARACTERS)))
        .collect();

    if is_numbered.is_some() {
        ranged::join_wrapped_lines(&mut parts.entries, &mut notes)?;
    } else {
        parts.entries.iter_mut().for_each(|row| row.text.clone_from(&row.whole));
    }
    require_count(parts.entries.len())?;
    require_line_breaks(&parts.entries)?;
    let mut trial = DiceTrial::default();
    for row in &parts.entries {
        check_text(row.place, &row.text)?;
        check_dice(row, &context, &mut trial)?;
    }
    let (die, entries) = match (is_numbered, die) {
        (Some(_), die) => ranged::entries(&parts, die).map(|(die, entries)| (Some(die), entries))?,
        (None, Some(die)) => one_for_each_result(&parts.entries, die)?,
        (None, None) => (None, numbered(1.., &parts.entries)),
    };
    // Nothing tells a lone column's name from its first entry.
    if let (Origin::Spreadsheet, None, [first, ..]) = (origin, &die, &entries[..]) {
        notes.push(message!("table-first-entry", text = clipped(&first.text, QUOTED_CHARACTERS)));
    }
    Ok(Reading { table: RandomTable { name, die, entries, languages: languages.codes() }, notes })
}

/// Checks a table from an export, which anyone may have written. Dice in its brackets are checked as they are rolled.
pub fn check(table: &RandomTable) -> Result<(), Problem> {
    require_count(table.entries.len())?;
    brackets::context_of(table)?;
    let places = (1..).map(Place::Entry);
    for (place, entry) in places.clone().zip(&table.entries) {
        check_text(place, &entry.text)?;
    }
    ranged::require_cover(&places.zip(table.entries.iter().cloned()).collect::<Vec<_>>(), &Die::of(table)?)
}

/// The text that `read` makes the same table of.
pub fn written(table: &RandomTable) -> String {
    let line = |entry: &TableEntry| match &table.die {
        // Without its mark, an entry such as `1-3 wolves` would be read as a range.
        None if range::leading(&entry.text).is_some_and(|(range, _)| range.is_marked) => {
            format!("- \\{}", entry.text)
        }
        None => format!("- {}", entry.text),
        Some(_) if entry.first == entry.last => format!("{}: {}", entry.first, entry.text),
        Some(_) => format!("{}-{}: {}", entry.first, entry.last, entry.text),
    };
    table.die.iter().cloned().chain(table.entries.iter().map(line)).collect::<Vec<_>>().join("\n")
}

/// A refusal that names and quotes the row.
fn fault(place: Place, text: &str, fault: impl Into<Message>) -> Problem {
    let (place, text, fault) = (place.words(), clipped(text, QUOTED_CHARACTERS), fault.into());
    Problem::new(message!("table-fault", place, text, fault))
}

/// Where the numbered rows start, if the numbers are for a die and not amounts, as in `3 goblins; 10 rats`.
fn numbered_from(rows: &[Row]) -> Option<usize> {
    let is_title =
        |row: &Row| row.range.is_none() || Die::named_in(&row.whole).is_some_and(|die| die == row.whole);
    let start = rows.iter().position(|row| !is_title(row)).filter(|start| *start <= MOST_HEADINGS)?;
    let (headings, entries) = rows.split_at(start);
    let ranges: Vec<_> = entries.iter().filter_map(|row| row.range).collect();
    let marked = ranges.iter().filter(|range| range.is_marked).count();
    let has_die = headings.iter().any(|row| Die::named_in(&row.whole).is_some());
    let starts_low = ranges[0].first <= 1;
    let is_typed = matches!(entries[0].place, Place::Entry(_));
    let is_numbered = if entries.iter().all(|row| row.text.is_empty()) {
        // Ranges that have lost their texts are a mistake, while `1; 2; 3` is a list of numbers.
        ranges.iter().any(|range| range.first < range.last)
    } else if marked > 0 {
        // One `1-3 wolves` in a long list is an amount, unless it comes first.
        ranges.len() * 2 > entries.len() || (ranges[0].is_marked && starts_low && (start == 0 || has_die))
    } else if has_die && ranges.len() == entries.len() {
        ranges.len() > 1 || starts_low
    } else {
        let is_all = ranges.len() == entries.len() || (!is_typed && ranges.len() * 2 >= entries.len());
        let counts = rows::counts_up(&ranges);
        is_all
            && ranges.len() > 1
            && (start == 0 || !is_typed)
            && (starts_low || (counts && ranges.len() > 3))
    };
    is_numbered.then_some(start)
}

/// How many rows of a list without ranges are headings. Each must be marked as one, since it looks like an entry.
fn plain_headings(rows: &[Row], text: &str) -> usize {
    let lines: Vec<&str> = text.lines().map(|line| line.trim_matches([' ', ',', ';', '\t', '"'])).collect();
    let is_above_gap = |row: &Row| match row.place {
        Place::Line(number) => lines.get(number).is_some_and(|next| next.is_empty() || next.contains("---")),
        Place::Entry(_) => false,
    };
    let is_heading = |(place, row): (usize, &Row)| {
        let later = &rows[place + 1..];
        let Some((_, between)) = later.split_last().filter(|_| !row.is_verbatim) else { return false };
        let is_title = row.whole.starts_with("# ") || row.whole.starts_with("##") || row.whole.ends_with(':');
        let stands_apart =
            place < 2 && between.len() > 1 && is_above_gap(row) && !between.iter().any(is_above_gap);
        is_title || stands_apart || names_die(row, later)
    };
    rows.iter().enumerate().take(MOST_HEADINGS).rposition(is_heading).map_or(0, |last| last + 1)
}

/// `d8 Encounter` is a heading, and `2d4 goblins` is an entry.
fn names_die(row: &Row, later: &[Row]) -> bool {
    let starts_with_dice =
        |row: &Row| Die::named_in(&row.whole).filter(|die| row.whole.to_lowercase().starts_with(die));
    let Some(die) = starts_with_dice(row).filter(|_| later.iter().all(|row| starts_with_dice(row).is_none()))
    else {
        return false;
    };
    let title = row.whole.get(die.len()..).unwrap_or_default().trim_start_matches([' ', ',', '|']);
    let fits = || Die::read(&die).is_ok_and(|die| die.results().count() == later.len());
    title.is_empty()
        || (title.starts_with(char::is_uppercase) && die.starts_with('d'))
        || (!title.starts_with(char::is_lowercase) || die.starts_with('d')) && fits()
}

fn one_for_each_result(rows: &[Row], die: String) -> Result<(Option<String>, Vec<TableEntry>), Problem> {
    let mut die = Die::read(&die)?;
    if die.is_d66() && rows.len() == 36 {
        die = Die::read(Die::TENS_AND_UNITS)?;
    }
    let results = die.results().count();
    if results != rows.len() {
        let mismatch = message!("table-wrong-count", die = &die.notation, results, count = rows.len());
        return Err(Problem::new(mismatch).with_hint(message!("table-wrong-count-hint")));
    }
    let entries = numbered(die.results(), rows);
    Ok((Some(die.notation), entries))
}

fn numbered(numbers: impl Iterator<Item = i64>, rows: &[Row]) -> Vec<TableEntry> {
    let entry = |(number, row): (i64, &Row)| {
        let text = row.text.strip_prefix('\\').filter(|_| row.is_verbatim).unwrap_or(&row.text);
        TableEntry { first: number, last: number, text: text.to_owned() }
    };
    numbers.zip(rows).map(entry).collect()
}

fn require_count(count: usize) -> Result<(), Problem> {
    match count {
        0 => Err(Problem::new(message!("table-empty")).with_hint(message!("table-entries-hint"))),
        1..=limits::ENTRIES_IN_A_TABLE => Ok(()),
        _ => Err(Problem::new(message!("table-too-many-entries", most = limits::ENTRIES_IN_A_TABLE))),
    }
}

/// Discord turns the line breaks of a pasted option into spaces, which would make one entry of a whole table.
fn require_line_breaks(rows: &[Row]) -> Result<(), Problem> {
    let [only] = rows else { return Ok(()) };
    let ranges: Vec<_> = only.whole.split(' ').filter_map(range::whole).collect();
    let goes_on =
        |first: &range::Range| ranges.iter().any(|next| first.last.checked_add(1) == Some(next.first));
    if ranges.first().is_some_and(|first| first.first <= 3 && goes_on(first)) {
        return Err(Problem::new(message!("table-one-line")).with_hint(message!("table-one-line-hint")));
    }
    Ok(())
}

fn check_text(place: Place, text: &str) -> Result<(), Problem> {
    let most = limits::TABLE_ENTRY_CHARACTERS;
    if text.trim().is_empty() {
        return Err(Problem::new(message!("table-no-text", place = place.words())));
    } else if text.chars().nth(most).is_some() {
        return Err(fault(place, text, message!("table-long-entry", most)));
    }
    Ok(())
}

fn check_dice<'a>(row: &'a Row, context: &Context, trial: &mut DiceTrial<'a>) -> Result<(), Problem> {
    brackets::pieces(&row.text).filter_map(Piece::inside).try_for_each(|inside| {
        trial
            .check(inside, context)
            .map_err(|cause| Problem { hint: cause.hint, ..fault(row.place, inside, cause.message) })
    })
}
