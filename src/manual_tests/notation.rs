//! The manual's tables are checked by their headings. Each line under "Example" must roll and have odds,
//! which must match any "Same as", "Result" or "Mean" beside it. Each line under "Refused" must fail, and
//! each under "Write" must not.

use super::solve;
use crate::budget::Pace;
use crate::odds::{Answer, Solver};
use crate::resolve::compile;
use crate::roll::{Generator, roll_with};

const PAGES: [&str; 2] = [include_str!("../../docs/notation.md"), include_str!("../../docs/words.md")];

struct Row {
    headings: Vec<&'static str>,
    cells: Vec<&'static str>,
}

impl Row {
    fn cell(&self, heading: &str) -> Option<&'static str> {
        let place = self.headings.iter().position(|other| *other == heading)?;
        Some(self.cells[place]).filter(|cell| !cell.is_empty())
    }

    fn lines(&self, heading: &str) -> impl Iterator<Item = &'static str> + use<> {
        self.cell(heading).unwrap_or_default().split('`').skip(1).step_by(2)
    }
}

fn rows() -> Vec<Row> {
    let cells = |line: &'static str| line[1..line.len() - 1].split('|').map(str::trim).collect::<Vec<_>>();
    let tables = PAGES.iter().flat_map(|page| page.split("\n\n")).filter(|block| block.starts_with('|'));
    let rows = tables.flat_map(|table| {
        let headings = cells(table.lines().next().unwrap());
        table.lines().skip(2).map(move |line| Row { headings: headings.clone(), cells: cells(line) })
    });
    let rows: Vec<Row> = rows.collect();
    assert!(rows.len() > 100 && rows.iter().all(|row| row.cells.len() == row.headings.len()));
    rows
}

pub fn agree(first: &Answer, second: &Answer) -> bool {
    let within = |one: &Answer, other: &Answer| {
        one.outcomes
            .iter()
            .all(|outcome| (other.chance(|value| value == outcome.value).value - outcome.p).abs() < 1e-8)
    };
    within(first, second) && within(second, first)
}

/// Every way in which a row's examples differ from what it says of them.
fn faults(row: &Row) -> Vec<String> {
    let mut faults = Vec::new();
    for line in row.lines("Example").chain(row.lines("Write")) {
        let (program, answers) = solve(line);
        if program.sweep.is_empty() {
            faults.extend(
                crate::odds::Solver::new(Pace::Full)
                    .best_play(&program)
                    .and_then(|play| roll_with(&program, &mut Generator::seeded(1), &play, Pace::Full))
                    .err()
                    .map(|error| format!("{line}: {error}")),
            );
        }
        let (answer, kind) = (&answers[0], program.items[0].kind);
        for other in row.lines("Same as").filter(|other| !agree(answer, &solve(other).1[0])) {
            faults.push(format!("{line} is not the same as {other}"));
        }
        let results: Vec<_> =
            answer.outcomes.iter().map(|outcome| program.value(kind, outcome.value).to_string()).collect();
        if row.cell("Result").is_some_and(|result| results != [result.replace('−', "-")]) {
            faults.push(format!("{line} gives {results:?}"));
        }
        let mean = answer.mean.as_ref().map_or(f64::NAN, |mean| mean.value);
        if row.cell("Mean").is_some_and(|shown| shown.parse() != Ok((mean * 100.0).round() / 100.0)) {
            faults.push(format!("{line} has a mean of {mean}"));
        }
    }
    faults
}

#[test]
fn every_example_does_what_the_manual_says() {
    assert_eq!(rows().iter().flat_map(faults).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_refused_line_is_an_error_with_a_hint() {
    let is_refused = |line: &&str| {
        let outcome = compile(line, None).and_then(|program| Solver::new(Pace::Full).solve(&program));
        outcome.is_err_and(|error| error.hint().is_some())
    };
    let accepted: Vec<_> =
        rows().iter().flat_map(|row| row.lines("Refused")).filter(|line| !is_refused(line)).collect();
    assert_eq!(accepted, [""; 0]);
}
