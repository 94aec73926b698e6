//! Splits pasted text or a spreadsheet's file into rows, each perhaps with a range.

use super::range::{self, Range};
use super::{Origin, Place, fault};
use crate::bot::features::tables::die::{Die, starts_as_dice};
use crate::bot::protocol::Problem;
use crate::wording::{kind, message};

const DELIMITERS: [u8; 4] = [b'\t', b'|', b';', b','];
const BULLETS: [&str; 3] = ["- ", "* ", "•"];

#[derive(Clone, Debug)]
pub struct Row {
    pub place: Place,
    pub range: Option<Range>,
    /// What follows the range.
    pub text: String,
    /// With the range, in case that proves to be only a number in the text.
    pub whole: String,
    /// It had a bullet, so it is an entry just as it stands.
    pub is_verbatim: bool,
}

struct Record {
    line: usize,
    /// Those that hold something.
    cells: Vec<String>,
}

pub fn rows(text: &str, origin: Origin) -> Result<Vec<Row>, Problem> {
    // Markdown's fences and Excel's `sep=;` hold nothing of the table. They are emptied, so lines keep their numbers.
    let is_wrapping = |line: &str| line.starts_with("```") || (line.starts_with("sep=") && line.len() <= 6);
    let kept: Vec<&str> = text.lines().map(|line| if is_wrapping(line) { "" } else { line }).collect();
    let text = &kept.join("\n");
    let lines: Vec<(usize, &str)> = (1..).zip(text.lines()).filter(|(_, line)| !is_blank(line)).collect();
    if let ([(_, only)], false) = (&lines[..], origin == Origin::Spreadsheet) {
        let pieces = pieces(only).filter(|piece| !is_blank(piece));
        return Ok((1..).zip(pieces).map(|(number, piece)| Row::of(Place::Entry(number), piece)).collect());
    }
    let readings = DELIMITERS.map(|delimiter| (delimiter, records(text, delimiter, origin)));
    if let Some((_, records)) = readings.iter().find(|(_, records)| has_range_column(records)) {
        require_closed_quotes(text, records)?;
        return columns(records);
    }
    if origin == Origin::Spreadsheet {
        let is_used = |delimiter: u8| {
            lines.iter().filter(|(_, line)| line.contains(delimiter as char)).count() * 2 > lines.len()
        };
        let [.., (_, commas)] = &readings;
        let records =
            readings.iter().find(|(delimiter, _)| is_used(*delimiter)).map_or(commas, |(_, records)| records);
        require_closed_quotes(text, records)?;
        return Ok(records
            .iter()
            .map(|record| Row::of(Place::Line(record.line), &record.cells.join(", ")))
            .collect());
    }
    let is_numbered =
        lines.iter().filter(|(_, line)| range::leading(line.trim()).is_some()).count() * 2 >= lines.len();
    Ok(lines
        .iter()
        .flat_map(|(number, line)| rows_of_line(Place::Line(*number), line, is_numbered))
        .collect())
}

/// Gives the `2d6` of `2d6 2-5 hostile; 6-8 wary` a row of its own.
pub fn split_off_die(rows: &mut Vec<Row>) {
    let [first, Row { range: Some(_), .. }, ..] = &rows[..] else { return };
    let Some((die, rest)) = first.whole.split_once(' ') else { return };
    let (heading, entry) =
        (Row::of(first.place, die.trim_end_matches([':', ','])), Row::of(first.place, rest));
    // In `1d4 10 foot poles; 20 arrows`, the numbers are amounts.
    let is_lowest =
        |range: &Range| Die::read(&heading.whole).is_ok_and(|die| die.results().next() >= Some(range.first));
    if !first.is_verbatim && starts_as_dice(die) && entry.range.as_ref().is_some_and(is_lowest) {
        rows.splice(..1, [heading, entry]);
    }
}

impl Row {
    fn of(place: Place, written: &str) -> Self {
        let written = written.trim().trim_matches('|').trim();
        let bulleted = BULLETS.iter().find_map(|bullet| written.strip_prefix(bullet)).map(str::trim);
        let written = bulleted.unwrap_or(written);
        let (range, text) =
            match range::leading(written).filter(|(range, _)| range.is_marked || bulleted.is_none()) {
                Some((range, text)) => (Some(range), text),
                None => (None, written),
            };
        Self { place, range, text: tidy(text), whole: tidy(written), is_verbatim: bulleted.is_some() }
    }
}

/// On one line, with single spaces.
fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Also true of a spreadsheet's empty row, and of the rule under a Markdown table's header.
fn is_blank(line: &str) -> bool {
    let is_rule = line.contains("---") && line.chars().all(|mark| "-|:+ ".contains(mark));
    is_rule || line.chars().all(|mark| mark.is_whitespace() || ",;|\"".contains(mark))
}

/// The parts between semicolons that are outside brackets.
fn pieces(line: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0usize;
    let is_balanced = line.matches(['[', '(']).count() == line.matches([']', ')']).count();
    line.split(move |mark| {
        match mark {
            '[' | '(' if is_balanced => depth += 1,
            ']' | ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        mark == ';' && depth == 0
    })
}

/// Books use semicolons within entries, so among numbered lines one splits only before the next number.
fn rows_of_line(place: Place, line: &str, is_numbered: bool) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for piece in pieces(line).filter(|piece| !is_blank(piece)) {
        let row = Row::of(place, piece);
        let follows = |earlier: &Row| {
            earlier
                .range
                .zip(row.range)
                .is_some_and(|(earlier, next)| earlier.last.checked_add(1) == Some(next.first))
        };
        match rows.last_mut().filter(|earlier| earlier.is_verbatim || (is_numbered && !follows(earlier))) {
            Some(earlier) => [&mut earlier.text, &mut earlier.whole]
                .into_iter()
                .for_each(|text| text.extend(["; ", &row.whole])),
            None => rows.push(row),
        }
    }
    rows
}

fn records(text: &str, delimiter: u8, origin: Origin) -> Vec<Record> {
    // In a table from a book or a wiki, quotes are speech.
    let has_quoting = origin == Origin::Spreadsheet || matches!(delimiter, b',' | b';');
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.has_headers(false).flexible(true).delimiter(delimiter).quoting(has_quoting);
    let record = |record: csv::StringRecord| {
        let start = record.position()?;
        // The position is that of any empty lines before the record.
        let skipped = text.bytes().skip(start.byte() as usize).take_while(|byte| *byte == b'\n').count();
        let cells: Vec<String> =
            record.iter().map(str::trim).filter(|cell| !is_blank(cell)).map(str::to_owned).collect();
        (!cells.is_empty()).then(|| Record { line: start.line() as usize + skipped, cells })
    };
    reader.from_reader(text.as_bytes()).into_records().map_while(Result::ok).filter_map(record).collect()
}

fn has_range_column(records: &[Record]) -> bool {
    let starts_with_range = |record: &&Record| match &record.cells[..] {
        // The `1` of `1,000 gold` is no cell.
        [_, next, ..] if next.starts_with("000") || next.starts_with("500 ") => false,
        [first, _, ..] => range::whole(first).is_some() || range::is_date(first),
        _ => false,
    };
    let filled = records.iter().filter(|record| record.cells.len() > 1).count();
    let ranged = records.iter().filter(starts_with_range).count();
    (ranged * 2 >= filled.max(1) && ranged * 3 >= records.len()) || ends_with_ranges(records)
}

/// Whether the last column counts up without a break, as prices and amounts hardly ever do.
fn ends_with_ranges(records: &[Record]) -> bool {
    let pairs =
        records.iter().filter(|record| record.cells.len() == 2 && range::whole(&record.cells[0]).is_none());
    let ranges: Vec<Range> = pairs.filter_map(|record| range::whole(&record.cells[1])).collect();
    ranges.len() * 2 > records.len()
        && (ranges.iter().any(|range| range.first < range.last) || counts_up(&ranges))
}

pub fn counts_up(ranges: &[Range]) -> bool {
    ranges.len() > 1 && ranges.windows(2).all(|pair| pair[0].last.checked_add(1) == Some(pair[1].first))
}

/// A quote that is never closed takes the rows after it into its cell.
fn require_closed_quotes(text: &str, records: &[Record]) -> Result<(), Problem> {
    let is_odd = text.matches('"').count() % 2 == 1;
    let is_row = |line: &str| {
        line.split_once(DELIMITERS.map(char::from)).is_some_and(|(first, _)| range::whole(first).is_some())
    };
    let swallows = |cell: &String| cell.lines().skip(1).any(|line| is_odd || is_row(line));
    match records.iter().find(|record| record.cells.iter().any(swallows)) {
        Some(record) => {
            Err(Problem::new(message!("table-unclosed-quote", place = Place::Line(record.line).words())))
        }
        None => Ok(()),
    }
}

fn columns(records: &[Record]) -> Result<Vec<Row>, Problem> {
    let is_reversed = ends_with_ranges(records);
    let range_in =
        |record: &Record, column: usize| record.cells.get(column).and_then(|cell| range::whole(cell));
    let numbered: Vec<&Record> = records.iter().filter(|record| range_in(record, 0).is_some()).collect();
    let bounds = |record: &&Record| {
        let (first, last) =
            range_in(record, 0).zip(range_in(record, 1)).filter(|_| record.cells.len() > 2)?;
        Some(Range { last: last.wrapped.filter(|_| first.first > 0).unwrap_or(last.last), ..first })
    };
    // A column for each end of the range.
    let has_bounds = numbered.iter().map(bounds).collect::<Option<Vec<_>>>().is_some_and(|ranges| {
        counts_up(&ranges)
            || ranges.iter().all(|range| range.first <= range.last) && !counts_up(&column(&numbered, 0))
    });
    // A long table is often printed as two halves, side by side.
    let has_halves = numbered.first().is_some_and(|record| record.cells.len() == 4)
        && counts_up(&[column(&numbered, 0), column(&numbered, 2)].concat())
        && range_in(numbered[0], 2).is_some();

    let mut rows = Vec::new();
    for record in records {
        let (place, mut cells) = (Place::Line(record.line), record.cells.clone());
        if range::is_date(&cells[0]) && cells.len() > 1 {
            return Err(fault(place, &cells[0], kind!("table-date")).with_hint(message!("table-date-hint")));
        }
        if is_reversed {
            cells.reverse();
        }
        for cells in cells.chunks(if has_halves && range_in(record, 0).is_some() { 2 } else { usize::MAX }) {
            let whole = tidy(&cells.join(", "));
            let (range, skipped) = match bounds(&record).filter(|_| has_bounds) {
                Some(range) => (Some(range), 2),
                None => (range::whole(&cells[0]), 1),
            };
            rows.push(match range {
                Some(_) => {
                    Row { place, range, text: tidy(&cells[skipped..].join(", ")), whole, is_verbatim: false }
                }
                None => Row::of(place, &whole),
            });
        }
    }
    Ok(rows)
}

fn column(records: &[&Record], column: usize) -> Vec<Range> {
    records.iter().filter_map(|record| range::whole(record.cells.get(column)?)).collect()
}
