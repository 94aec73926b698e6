//! Aligned tables, and a sweep over one name as one.

use super::cells::{self, flow, right, widest};
use crate::chart::format::NumberFormat;
use crate::chart::reduce::thin;
use crate::chart::{Curve, LinePlot};
use crate::wording::message;

const GAP: &str = "–";
/// The columns given to the name of an axis.
const AXIS_NAME: usize = 8;
/// Few, since each can take a line of the key.
const LETTERS: [char; 6] = ['A', 'B', 'C', 'D', 'E', 'F'];

/// A heading and the entries under it.
#[derive(Clone)]
pub struct Column {
    pub heading: String,
    pub entries: Vec<String>,
}

impl Column {
    pub fn width(&self) -> usize {
        widest(self.entries.iter().chain([&self.heading]))
    }
}

pub fn table_width(columns: &[Column], gap: usize) -> usize {
    columns.iter().map(|column| column.width() + gap).sum::<usize>().saturating_sub(gap)
}

pub fn layout(columns: &[Column], width: usize) -> Vec<String> {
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

pub fn entry(figure: Option<f64>, format: NumberFormat) -> String {
    figure.map_or_else(|| GAP.to_owned(), |figure| format.write_cell(figure))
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

pub fn with_remarks(mut lines: Vec<String>, remarks: [Option<String>; 3], width: usize) -> Vec<String> {
    lines.extend(flow(remarks.iter().flatten().map(|remark| cells::name(remark, width)), ", ", width));
    lines
}
