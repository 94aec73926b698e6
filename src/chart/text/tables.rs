//! Sweeps as aligned tables.

use super::cells::{self, flow, right, widest};
use crate::chart::format::NumberFormat;
use crate::chart::reduce::thin;
use crate::chart::{Curve, HeatPlot, LinePlot, Measure};
use crate::wording::{kind, message};

const GAP: &str = "–";
/// The columns given to the name of an axis.
const AXIS_NAME: usize = 8;
/// Few, since each can take a line of the key.
const LETTERS: [char; 6] = ['A', 'B', 'C', 'D', 'E', 'F'];

/// A heading and the entries under it.
struct Column {
    heading: String,
    entries: Vec<String>,
}

impl Column {
    fn width(&self) -> usize {
        widest(self.entries.iter().chain([&self.heading]))
    }
}

fn table_width(columns: &[Column], gap: usize) -> usize {
    columns.iter().map(|column| column.width() + gap).sum::<usize>().saturating_sub(gap)
}

fn layout(columns: &[Column], width: usize) -> Vec<String> {
    let gap = if table_width(columns, 2) <= width { 2 } else { 1 };
    let mut lines = vec![String::new(); columns.first().map_or(0, |column| column.entries.len() + 1)];
    for (at, column) in columns.iter().enumerate() {
        let room = column.width() + if at == 0 { 0 } else { gap };
        for (line, entry) in lines.iter_mut().zip([&column.heading].into_iter().chain(&column.entries)) {
            line.push_str(&right(entry, room));
        }
    }
    lines
}

fn entry(figure: Option<f64>, format: NumberFormat) -> String {
    figure.map_or_else(|| GAP.to_owned(), |figure| format.write(figure))
}

pub fn lines(plot: &LinePlot, width: usize, rows: usize) -> Vec<String> {
    let values = &plot.across.values;
    let marked = values.iter().position(|&value| Some(value) == plot.mark);
    let mut places = thin(values.len(), rows);
    places.extend(marked.into_iter().chain(values.len().checked_sub(1)));
    places.sort_unstable();
    places.dedup();

    let label = |&at: &usize| format!("{}{}", if Some(at) == marked { "> " } else { "" }, values[at]);
    let heading = cells::name(&plot.across.name, AXIS_NAME);
    let mut columns = vec![Column { heading, entries: places.iter().map(label).collect() }];
    let format = NumberFormat { measure: plot.measure, decimals: 2, unit: true };
    let share = (width.saturating_sub(columns[0].width()) / plot.lines.len().max(1)).saturating_sub(1);
    let column = |curve: &Curve| {
        let entries: Vec<String> = places.iter().map(|&at| entry(curve.figure(at), format)).collect();
        Column { heading: cells::name(&curve.name, share.max(widest(&entries))), entries }
    };
    for curve in &plot.lines {
        columns.push(column(curve));
        if columns.len() > 2 && table_width(&columns, 1) > width {
            columns.pop();
            break;
        }
    }

    let mut key = Vec::new();
    if are_cut_alike(&columns[1..], &plot.lines) {
        columns.truncate(1 + LETTERS.len());
        key = letter(&mut columns[1..], &plot.lines, width);
    }
    let left_out = plot.lines.len() + 1 - columns.len();
    let remarks = [
        plot.goal
            .filter(|goal| goal.is_finite())
            .map(|goal| message!("chart-goal", figure = format.write(goal)).to_string()),
        plot.across.thinning_remark(places.len()),
        (left_out > 0).then(|| message!("chart-more-not-shown", count = left_out).to_string()),
    ];
    with_remarks([layout(&columns, width), key].concat(), remarks, width)
}

/// Whether two different names were cut to the same heading.
fn are_cut_alike(columns: &[Column], curves: &[Curve]) -> bool {
    let alike =
        |a: usize, b: usize| columns[a].heading == columns[b].heading && curves[a].name != curves[b].name;
    (0..columns.len()).any(|at| (0..at).any(|other| alike(at, other)))
}

/// Heads the columns with letters, and gives the key to them.
fn letter(columns: &mut [Column], curves: &[Curve], width: usize) -> Vec<String> {
    let entries = columns.iter_mut().zip(curves).zip(LETTERS).map(|((column, curve), letter)| {
        column.heading = letter.to_string();
        cells::name(&format!("{letter}: {}", curve.name), width)
    });
    flow(entries, "  ", width)
}

pub fn heat(plot: &HeatPlot, width: usize, rows: usize) -> Vec<String> {
    let rows = thin(plot.rows.values.len(), rows);
    let table = |format: NumberFormat, most: usize| {
        let labels = rows.iter().map(|&row| plot.rows.values[row].to_string()).collect();
        let corner =
            [&plot.rows, &plot.columns].map(|axis| cells::name(&axis.name, AXIS_NAME / 2)).join("\\");
        let column = |column: usize| Column {
            heading: plot.columns.values[column].to_string(),
            entries: rows.iter().map(|&row| entry(plot.figure(row, column), format)).collect(),
        };
        let body = thin(plot.columns.values.len(), most).into_iter().map(column);
        std::iter::once(Column { heading: corner, entries: labels }).chain(body).collect::<Vec<_>>()
    };
    // Decimals go before columns do. Means keep one, since small means differ in little else.
    let most = plot.columns.values.len().min(width / 2);
    let choices = NumberFormat::choices(plot.measure);
    let choices = if plot.measure == Measure::Mean { &choices[..3] } else { &choices[..] };
    let tersest = choices[choices.len() - 1];
    let attempts =
        choices.iter().map(|&format| (format, most)).chain((1..most).rev().map(|most| (tersest, most)));
    let (format, columns) = attempts
        .map(|(format, most)| (format, table(format, most)))
        .find(|(_, columns)| table_width(columns, 1) <= width)
        .unwrap_or_else(|| (tersest, table(tersest, 1)));

    let remarks = [
        (!format.unit).then(|| kind!("chart-chance-in-percent").to_string()),
        plot.rows.thinning_remark(rows.len()),
        plot.columns.thinning_remark(columns.len() - 1),
    ];
    with_remarks(layout(&columns, width), remarks, width)
}

fn with_remarks(mut lines: Vec<String>, remarks: [Option<String>; 3], width: usize) -> Vec<String> {
    lines.extend(flow(remarks.iter().flatten().map(|remark| cells::name(remark, width)), ", ", width));
    lines
}
