//! Settles the die of a table with ranges, and checks that each of its results has exactly one entry.

use super::range::{NO_BOTTOM, NO_TOP, Range};
use super::rows::Row;
use super::{Parts, Place, fault};
use crate::bot::features::tables::die::Die;
use crate::bot::features::tables::show;
use crate::bot::protocol::Problem;
use crate::store::TableEntry;
use crate::wording::{Message, kind, message};

/// A line shorter than this was not wrapped by a book's column.
const WRAPPED_CHARACTERS: usize = 24;

/// Joins each row without a range to the entry above, where it can only be the rest of that entry.
pub fn join_wrapped_lines(rows: &mut Vec<Row>, notes: &mut Vec<Message>) -> Result<(), Problem> {
    let (mut joined, mut places): (Vec<Row>, Vec<Place>) = Default::default();
    for row in rows.drain(..) {
        let Some(above) = joined.last_mut().filter(|_| row.range.is_none()) else {
            joined.push(row);
            continue;
        };
        let goes_on = !row.text.starts_with(char::is_uppercase) || !above.text.ends_with(['.', '!', '?']);
        let is_wrapped =
            matches!(row.place, Place::Line(_)) && above.whole.len() >= WRAPPED_CHARACTERS && goes_on;
        if above.text.is_empty() {
            above.text = row.text;
        } else if is_wrapped {
            above.text.extend([" ", &row.text]);
            places.push(row.place);
        } else {
            return Err(fault(row.place, &row.whole, kind!("table-no-range"))
                .with_hint(message!("table-no-range-hint")));
        }
    }
    *rows = joined;
    notes.extend(
        places.last().map(|last| message!("table-lines-joined", place = last.words(), count = places.len())),
    );
    Ok(())
}

/// The die's notation, and the entries in order. `named` is the die of a heading.
pub fn entries(parts: &Parts, named: Option<String>) -> Result<(String, Vec<TableEntry>), Problem> {
    let mut ranges: Vec<Range> = parts.entries.iter().filter_map(|row| row.range).collect();
    let is_weights =
        |row: &Row| row.whole.split(", ").next().is_some_and(|first| first.eq_ignore_ascii_case("weight"));
    if parts.headings.iter().any(is_weights) && ranges.iter().all(|range| range.first == range.last) {
        ranges.iter_mut().fold(0, |total, range| {
            (range.first, range.last) = (total + 1, total + range.last);
            range.last
        });
    }
    // A lone `00` is a zero only where it comes first.
    for range in ranges.iter_mut().skip(1) {
        if let Some(top) =
            range.wrapped.filter(|_| parts.entries[0].range.is_some_and(|first| first.first > 0))
        {
            (range.first, range.last) = (top, top);
        }
    }
    let die = die(&ranges, named.as_deref())?;
    let (lowest, highest) = (die.results().next().unwrap_or(1), die.results().last().unwrap_or(1));
    let entry = |(row, range): (&Row, &Range)| {
        let first = if range.first == NO_BOTTOM { lowest.min(range.last) } else { range.first };
        let last = if range.last == NO_TOP { highest.max(first) } else { range.last };
        (row.place, TableEntry { first, last, text: row.text.clone() })
    };
    let mut entries: Vec<_> = parts.entries.iter().zip(&ranges).map(entry).collect();
    entries.sort_by_key(|(_, entry)| entry.first);
    require_cover(&entries, &die).map_err(|problem| match entries.first() {
        Some((_, first)) if named.is_none() && first.first > lowest => {
            problem.with_hint(message!("table-name-die-hint"))
        }
        _ => problem,
    })?;
    Ok((die.notation, entries.into_iter().map(|(_, entry)| entry).collect()))
}

fn die(ranges: &[Range], named: Option<&str>) -> Result<Die, Problem> {
    let ends = || ranges.iter().flat_map(|range| [range.first, range.last]);
    let (lowest, highest) = (ends().min().unwrap_or(1), ends().max().unwrap_or(1));
    let is_two_d6s =
        lowest >= 11 && ends().all(|end| (1..=6).contains(&(end / 10)) && (1..=6).contains(&(end % 10)));
    let from_zero = || Die::read(&format!("d{}-1", highest + 1));
    match named.map(Die::read).transpose()? {
        Some(die) if die.is_d66() && is_two_d6s => Die::read(Die::TENS_AND_UNITS),
        Some(die) if lowest == 0 && highest != NO_TOP && die.has_sides(highest + 1) => from_zero(),
        Some(die) => Ok(die),
        None if highest == NO_TOP => {
            Err(Problem::new(message!("table-open-end")).with_hint(message!("table-name-die-hint")))
        }
        None if is_two_d6s && (lowest, highest) == (11, 66) => Die::read(Die::TENS_AND_UNITS),
        None if lowest == 0 => from_zero(),
        None => Die::read(&format!("d{}", highest.max(1))),
    }
}

/// `entries` must be in order.
pub fn require_cover(entries: &[(Place, TableEntry)], die: &Die) -> Result<(), Problem> {
    let results: Vec<i64> = die.results().collect();
    let (mut next, mut above): (usize, Option<&(Place, TableEntry)>) = (0, None);
    let gap = |missing: &[i64], beside: Place, is_before: bool| {
        let (first, last) = (missing[0], missing[missing.len() - 1]);
        let numbers = show::range(first, last);
        Problem::new(message!("table-gap", numbers, die = &die.notation, place = beside.words(), is_before))
            .with_hint(message!("table-gap-hint"))
    };
    for row @ (place, TableEntry { first, last, text }) in entries {
        let refuse = |message: Message| Err(fault(*place, text, message));
        if first > last {
            return refuse(message!("table-backwards", first = first.to_string(), last = last.to_string()));
        }
        if let Some((other, _)) = above.filter(|(_, above)| above.last >= *first) {
            return refuse(message!("table-overlap", number = first.to_string(), other = other.words()));
        }
        let (start, end) = (
            results.partition_point(|result| result < first),
            results.partition_point(|result| result <= last),
        );
        if start == end || results.first() > Some(first) || results.last() < Some(last) {
            let number = if results.last() < Some(last) { last } else { first };
            return refuse(message!("table-out-of-reach", number = number.to_string(), die = &die.notation));
        }
        if start > next {
            return Err(gap(&results[next..start], *place, true));
        }
        (next, above) = (end, Some(row));
    }
    match above.filter(|_| next < results.len()) {
        Some((place, _)) => Err(gap(&results[next..], *place, false)),
        None => Ok(()),
    }
}
