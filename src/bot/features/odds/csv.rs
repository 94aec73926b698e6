//! Odds for a spreadsheet. Chances run from 0 to 1, with all their digits.

use std::io;

use super::SolvedLine;
use crate::advice::Sweep;
use crate::bot::protocol::{harmless, method_name};
use crate::bot::render::method_error;
use crate::odds::{Figure, Method, Versus};
use crate::resolve::Value;

/// A row for each outcome of each item. Unlisted outcomes share a row with a blank outcome.
/// The margins of a `vs` are followed by their totals.
pub fn outcomes(odds: &SolvedLine, fractions: bool, out: &mut impl io::Write) -> io::Result<()> {
    let mut csv = CsvWriter::default();
    csv.row(
        ["item", "outcome", "probability", "method", "error"]
            .into_iter()
            .chain(fractions.then_some("fraction")),
    );
    for listed in odds.listed() {
        let (answer, item) = (listed.answer, listed.item());
        let own = odds.line.name(&odds.line.program.items[listed.owner]);
        let name = listed.result.map_or_else(|| own.to_owned(), |result| format!("{own}: {result}"));
        let (name, error) = (text(&name), decimal(method_error(answer.method)));
        let mut row = |outcome: &str, chance: f64, fraction: Option<String>| {
            let cells = [&name, outcome, &decimal(chance), method_name(answer.method), &error];
            csv.row(cells.into_iter().chain(fractions.then(|| fraction.as_deref().unwrap_or_default())));
            csv.flush(out)
        };
        let listed = answer.listed();
        for place in listed.places {
            let outcome = match odds.line.program.value(item.kind, answer.outcomes[place].value) {
                Value::Text(wording) => text(&wording),
                other => other.to_string(),
            };
            row(
                &outcome,
                answer.outcomes[place].p,
                fractions.then(|| answer.figure(place).fraction()).flatten(),
            )?;
        }
        if listed.rest > 0.0 {
            row("", listed.rest, None)?;
        }
        if let Some(Versus { win, tie, lose, success, .. }) = &answer.versus {
            for (result, chance) in [("win", win), ("tie", tie), ("lose", lose), ("success", success)] {
                row(result, chance.value, fractions.then(|| chance.fraction()).flatten())?;
            }
        }
    }
    csv.flush(out)
}

/// A row for each cell. A simulated sweep ends each row with its method and error.
pub fn sweep(table: &Sweep, fractions: bool) -> Vec<u8> {
    let sampled = matches!(table.method, Method::Sampled { .. });
    let mut header: Vec<String> = table.axes.iter().map(|axis| text(&axis.name)).collect();
    for column in &table.columns {
        let key = column.heading.key();
        header.push(text(&key));
        header.extend(fractions.then(|| text(&format!("{key} fraction"))));
    }
    header.extend(["method", "error"].map(str::to_owned).into_iter().filter(|_| sampled));
    let mut csv = CsvWriter::default();
    csv.row(header.iter().map(String::as_str));
    for (place, at) in table.rows.iter().enumerate() {
        let mut row: Vec<String> = at.iter().map(i64::to_string).collect();
        for figure in table.columns.iter().map(|column| column.figures[place].as_ref()) {
            row.push(figure.map(|figure| decimal(figure.value)).unwrap_or_default());
            row.extend(fractions.then(|| text(&figure.and_then(Figure::fraction).unwrap_or_default())));
        }
        let method = [method_name(table.method).to_owned(), decimal(method_error(table.method))];
        row.extend(method.into_iter().filter(|_| sampled));
        csv.row(row.iter().map(String::as_str));
    }
    csv.0
}

#[derive(Default)]
struct CsvWriter(Vec<u8>);

impl CsvWriter {
    fn flush(&mut self, out: &mut impl io::Write) -> io::Result<()> {
        out.write_all(&self.0)?;
        self.0.clear();
        Ok(())
    }

    fn row<'a>(&mut self, cells: impl Iterator<Item = &'a str>) {
        for (place, cell) in cells.enumerate() {
            self.0.extend((place > 0).then_some(b','));
            // Where commas are decimal points, spreadsheets split on semicolons.
            if cell.contains([',', ';', '"']) {
                self.0.extend(format!("\"{}\"", cell.replace('"', "\"\"")).bytes());
            } else {
                self.0.extend(cell.bytes());
            }
        }
        self.0.push(b'\n');
    }
}

/// What a user wrote, on one line, and with an apostrophe in front if a spreadsheet would run it.
fn text(written: &str) -> String {
    let shown: String = written.chars().map(harmless).collect();
    let is_formula = shown.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{shown}") } else { shown }
}

/// The fewest digits that read back as the same number.
fn decimal(number: f64) -> String {
    if number == 0.0 || number.abs() >= 1e-5 { number.to_string() } else { format!("{number:e}") }
}
