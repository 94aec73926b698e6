//! Odds for a spreadsheet. Chances run from 0 to 1, with all their digits.

use std::io;

use super::SolvedLine;
use crate::advice::{Known, Strategy, Sweep};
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
            let outcome = value(&odds.line.program.value(item.kind, answer.outcomes[place].value));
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

/// A row for each case of each choice, with a column for each thing that any of them looks at.
pub fn best_play(strategies: &[Strategy], out: &mut impl io::Write) -> io::Result<()> {
    let mut names: Vec<&str> = Vec::new();
    for factor in strategies.iter().flat_map(|strategy| &strategy.factors) {
        if !names.contains(&factor.name.as_str()) {
            names.push(&factor.name);
        }
    }
    let (mut csv, headings) = (CsvWriter::default(), Vec::from_iter(names.iter().map(|name| text(name))));
    let headings = headings.iter().map(String::as_str);
    csv.row(["choice"].into_iter().chain(headings).chain(["take", "as good", "first", "reached"]));
    for strategy in strategies {
        let place = |name: &&str| strategy.factors.iter().position(|factor| factor.name == *name);
        let places: Vec<Option<usize>> = names.iter().map(place).collect();
        for situation in strategy.situations() {
            let (case, known) = (situation.case, Vec::from_iter(strategy.known(situation)));
            let mut row = vec![text(&strategy.choice.name)];
            row.extend(places.iter().map(|place| match place.map(|place| &known[place]) {
                Some(Known::Value(own)) => value(own),
                Some(faces) => text(&faces.to_string()),
                None => String::new(),
            }));
            let equals =
                case.options.iter().filter(|weighed| weighed.is_best && weighed.option != case.taken);
            let equals: Vec<Value> = equals.map(|weighed| strategy.value(weighed.option)).collect();
            let equals = match &equals[..] {
                [only] => value(only),
                several => text(&Vec::from_iter(several.iter().map(Value::to_string)).join(", ")),
            };
            row.extend([value(&strategy.value(case.taken)), equals]);
            row.extend([case.is_opening, case.is_reached].map(|truth| truth.to_string()));
            csv.row(row.iter().map(String::as_str));
            csv.flush(out)?;
        }
    }
    csv.flush(out)
}

fn value(value: &Value) -> String {
    if let Value::Text(wording) = value { text(wording) } else { value.to_string() }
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
