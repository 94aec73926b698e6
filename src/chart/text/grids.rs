//! Tables over two names: heat maps and policies.

use super::cells::{self, flow, right, widest};
use super::tables::{Column, entry, layout, table_width, with_remarks};
use crate::chart::format::NumberFormat;
use crate::chart::reduce::thin;
use crate::chart::{Axis, HeatPlot, Measure, PolicyPlot};
use crate::wording::{kind, message};

/// The widest name that goes in a table's corner.
const CORNER_NAME: usize = 4;
/// The columns given to an option that stands for itself in a cell.
const MARK: usize = 8;
const CANNOT_HAPPEN: &str = "·";

/// The headings of a table, whose cells are asked for as they are needed.
struct Grid<'a> {
    side: Column,
    across: &'a Axis,
    /// The names of the axes, if the corner has no room for them.
    names: Vec<String>,
}

impl<'a> Grid<'a> {
    fn new(down: &str, labels: Vec<String>, across: &'a Axis, width: usize) -> Self {
        let names = [down, &across.name].map(|name| cells::name(name, CORNER_NAME + 1));
        let (heading, names) = if widest(&names) <= CORNER_NAME {
            (names.join("\\"), Vec::new())
        } else {
            (String::new(), vec![directions(down, &across.name, width)])
        };
        Self { side: Column { heading, entries: labels }, across, names }
    }

    /// `cell` takes a place among the labels and a place along the axis.
    fn table(&self, columns: &[usize], cell: impl Fn(usize, usize) -> String) -> Vec<Column> {
        let column = |&column: &usize| Column {
            heading: self.across.values[column].to_string(),
            entries: (0..self.side.entries.len()).map(|row| cell(row, column)).collect(),
        };
        std::iter::once(self.side.clone()).chain(columns.iter().map(column)).collect()
    }

    /// As many columns as fit in about `rows` lines, with one table under another, and how many that is.
    fn fitted(
        &self,
        width: usize,
        rows: usize,
        cell: impl Fn(usize, usize) -> String,
    ) -> (Vec<String>, usize) {
        let count = self.across.values.len();
        let bands = (rows.saturating_add(2) / (self.side.entries.len() + 2)).max(1);
        let mut most = count.min(bands.saturating_mul(width / 2));
        loop {
            let columns = thin(count, most);
            let tables = self.wrapped(self.table(&columns, &cell), width);
            if tables.len() <= bands || columns.len() <= 1 {
                let tables: Vec<_> = tables.iter().map(|table| layout(table, width)).collect();
                return ([self.names.clone(), tables.join(&String::new())].concat(), columns.len());
            }
            most = columns.len() - 1;
        }
    }

    fn wrapped(&self, table: Vec<Column>, width: usize) -> Vec<Vec<Column>> {
        let mut tables: Vec<Vec<Column>> = Vec::new();
        for column in table.into_iter().skip(1) {
            match tables.last_mut() {
                Some(last) if table_width(last, 1) + 1 + column.width() <= width => last.push(column),
                _ => tables.push(vec![self.side.clone(), column]),
            }
        }
        tables
    }

    /// The whole table, if it fits.
    fn whole(&self, width: usize, cell: impl Fn(usize, usize) -> String) -> Option<Vec<String>> {
        let count = self.across.values.len();
        let table = (count <= width / 2).then(|| self.table(&thin(count, count), cell))?;
        (table_width(&table, 1) <= width).then(|| [self.names.clone(), layout(&table, width)].concat())
    }
}

fn directions(down: &str, across: &str, width: usize) -> String {
    let [down, across] = [down, across].map(|name| cells::name(name, width.saturating_sub(6) / 2));
    format!("↓ {down}  {across} →")
}

pub fn heat(plot: &HeatPlot, width: usize, most_rows: usize) -> Vec<String> {
    let rows = &thin(plot.row_count(), most_rows);
    let labels = rows.iter().map(|&row| plot.row_label(row)).collect();
    let grid = Grid::new(&plot.row_name(), labels, &plot.columns, width);
    let cell = |format| move |row: usize, column| entry(plot.figure(rows[row], column), format);
    // Decimals go before columns do. Means keep one, since small means differ in little else.
    let choices = NumberFormat::choices(plot.measure);
    let choices = if plot.measure == Measure::Mean { &choices[..3] } else { &choices[..] };
    let whole = |&format| Some((format, (grid.whole(width, cell(format))?, plot.columns.values.len())));
    let (format, (lines, columns)) = choices.iter().find_map(whole).unwrap_or_else(|| {
        let tersest = choices[choices.len() - 1];
        (tersest, grid.fitted(width, most_rows, cell(tersest)))
    });
    let remarks = [
        (!format.unit).then(|| kind!("chart-chance-in-percent").to_string()),
        plot.row_thinning_remark(rows.len()),
        plot.columns.thinning_remark(columns),
    ];
    with_remarks(lines, remarks, width)
}

pub fn policy(plot: &PolicyPlot, width: usize, most_rows: usize) -> Vec<String> {
    let rows = thin(plot.rows.values.len(), most_rows);
    let labels = rows.iter().map(|&row| plot.rows.values[row].to_string()).collect();
    let grid = Grid::new(&plot.rows.name, labels, &plot.columns, width);
    let cell = |row: usize, column| match plot.choice(rows[row], column) {
        Some(option) => cells::name(&plot.mark(option), MARK),
        None => CANNOT_HAPPEN.to_owned(),
    };
    let (mut lines, columns) = match grid.whole(width, cell).or_else(|| stretches(plot, &rows, width)) {
        Some(lines) => (lines, plot.columns.values.len()),
        None => grid.fitted(width, most_rows, cell),
    };
    let lettered = if plot.is_ramp() { Vec::new() } else { plot.keyed() };
    let key = lettered.into_iter().map(|option| cells::name(&plot.key(option), width.saturating_sub(2) / 2));
    let unreached = (plot.impossible() > 0).then(|| {
        message!("chart-lettered", letter = CANNOT_HAPPEN, name = message!("chart-cannot-happen")).to_string()
    });
    lines.extend(flow(key.chain(unreached), "  ", width));
    let remarks = [None, plot.rows.thinning_remark(rows.len()), plot.columns.thinning_remark(columns)];
    with_remarks(lines, remarks, width)
}

/// Each row as its stretches of one choice, if they fit. Unlike a thinned table, they keep every turning point.
fn stretches(plot: &PolicyPlot, rows: &[usize], width: usize) -> Option<Vec<String>> {
    let values = &plot.columns.values;
    let places: Vec<usize> = (0..values.len()).collect();
    let room = widest(rows.iter().map(|&row| plot.rows.values[row].to_string()));
    let line = |&row: &usize| {
        let stretch = |run: &[usize]| {
            let mark =
                plot.choice(row, run[0]).map_or_else(|| CANNOT_HAPPEN.to_owned(), |option| plot.mark(option));
            let mark = cells::name(&mark, MARK);
            match (values[run[0]], values[run[run.len() - 1]]) {
                (first, last) if first == last => format!("{first}: {mark}"),
                (first, last) => format!("{first}..{last}: {mark}"),
            }
        };
        let runs = places.chunk_by(|&a, &b| plot.choice(row, a) == plot.choice(row, b));
        let label = right(&plot.rows.values[row].to_string(), room);
        format!("{label} | {}", runs.map(stretch).collect::<Vec<_>>().join("  "))
    };
    let heading = directions(&plot.rows.name, &plot.columns.name, width);
    let lines: Vec<String> = [heading].into_iter().chain(rows.iter().map(line)).collect();
    (values.is_sorted() && widest(&lines) <= width).then_some(lines)
}
