//! A sweep as a sentence, a table, and a line chart or a heat map.

use super::SolvedLine;
use crate::advice::{Column, Heading, Quantity, Sweep};
use crate::bot::input::Line;
use crate::bot::protocol::{Block, Layout, Picture, Words, clipped};
use crate::bot::render::{Content, number, points, terms};
use crate::chart::{self, Chart, Curve, HeatPlot, LinePlot, Measure, Plot, Role, percent};
use crate::odds::Method;
use crate::resolve::Axis;

const NAME_CHARACTERS: usize = 60;
/// The rows of the table in a shortened reply.
const FEW_ROWS: usize = 10;

pub fn content(odds: &SolvedLine, table: &Sweep, explanation: &[Block], layout: Layout) -> Content {
    let (line, tie_rule) = (&odds.line, terms::shared_tie_rule(&odds.answers));
    let rule = Words::new().plain(tie_rule.map(|rule| format!("{rule}.")).unwrap_or_default());
    let lead = lead(line, table).joined(" ", rule);
    let doubt = match table.method {
        Method::Sampled { error, .. } => {
            Some(format!("Some figures are simulated: chances are ± {}.", points(error)))
        }
        _ => None,
    };
    let opening: Vec<Block> = [lead.clone()]
        .into_iter()
        .chain(doubt.map(|doubt| Words::new().plain(doubt)))
        .map(Words::line)
        .collect();
    let all = plots(table);
    let tables = |plots: &[Chart], rows: usize| -> Vec<Block> {
        let heading = |chart: &Chart| (all.len() > 1).then(|| Words::new().plain(&chart.subtitle).line());
        let table = |chart: &Chart| {
            heading(chart).into_iter().chain([Block::Fixed(chart.text(layout.columns, rows))])
        };
        plots.iter().flat_map(table).collect()
    };
    let content = Content::new([
        [&opening, &tables(&all, layout.rows), explanation].concat(),
        [&opening, &tables(&all[..1], FEW_ROWS), explanation].concat(),
        [opening, tables(&all[..1], FEW_ROWS)].concat(),
    ]);
    let kind = if table.axes.len() == 1 { "Line chart" } else { "Heat map" };
    let alt = format!("{kind}. {}", lead.unstyled());
    let picture = all.into_iter().next().map(|mut chart| {
        chart.title = super::title(line);
        chart.terms = terms::of_chart(&line.program, tie_rule);
        // A line chart says under its axis what it shows.
        if matches!(chart.plot, Plot::Lines(_)) {
            chart.subtitle.clear();
        }
        if matches!(table.method, Method::Sampled { .. }) {
            chart.subtitle += " (simulated)";
        }
        Picture { chart, alt, tabulated: true }
    });
    Content { picture, ..content }
}

/// A cell as in "a = 3, b = 4". Empty without a sweep.
pub fn cell_name(axes: &[Axis], at: &[i64]) -> String {
    let names: Vec<String> =
        axes.iter().zip(at).map(|(axis, value)| format!("{} = {value}", axis.name)).collect();
    names.join(", ")
}

/// The lowest and the highest of the headline's figures, in the order that they come.
fn lead(line: &Line, table: &Sweep) -> Words {
    let column = table.headline();
    let notation = clipped(line.notation(&line.program.items[column.item]), NAME_CHARACTERS);
    let subject = Words::new().plain(format!("{} ", quantity_name(column, line))).code(notation);
    let subject = terms::given(subject, &line.program);
    let known = || figures(column).into_iter().enumerate().filter_map(|(row, figure)| Some((row, figure?)));
    let by_figure = |first: &(usize, f64), second: &(usize, f64)| first.1.total_cmp(&second.1);
    let (Some(lowest), Some(highest)) = (known().min_by(by_figure), known().rev().max_by(by_figure)) else {
        return subject.plain(" is not known: its tail is too long.");
    };
    let shown =
        |figure: f64| if measure(column) == Measure::Mean { number(figure) } else { percent(figure, 2) };
    if shown(lowest.1) == shown(highest.1) {
        return subject.plain(" stays at ").strong(shown(lowest.1)).plain(".");
    }
    let end = |(row, figure): (usize, f64)| {
        Words::new().strong(shown(figure)).plain(format!(" ({})", cell_name(&table.axes, &table.rows[row])))
    };
    let (first, last) = if lowest.0 < highest.0 { (lowest, highest) } else { (highest, lowest) };
    subject.plain(" runs from ").then(end(first)).plain(" to ").then(end(last)).plain(".")
}

fn quantity_name(column: &Column, line: &Line) -> String {
    match column.quantity {
        Quantity::Mean => "The mean of".to_owned(),
        Quantity::Chance if line.program.items[column.item].kind == crate::resolve::Type::Text => {
            format!("The chance of “{}” in", clipped(&heading(column), NAME_CHARACTERS))
        }
        Quantity::Chance => "The chance of".to_owned(),
        Quantity::Win | Quantity::Tie | Quantity::Lose | Quantity::Outright => "The chance to win".to_owned(),
        Quantity::Success => "The chance of success in".to_owned(),
    }
}

/// Every table that the sweep has, the headline's first. Never empty.
fn plots(table: &Sweep) -> Vec<Chart> {
    let axis = |axis: &Axis| chart::Axis { name: axis.name.clone(), values: axis.values.clone() };
    let chart = |subtitle: String, plot| Chart { title: String::new(), subtitle, terms: String::new(), plot };
    let headline = table.headline();
    if let [rows, columns] = &table.axes[..] {
        let is_other = |column: &&Column| column.item != headline.item;
        let heat = |column: &Column| {
            let plot = HeatPlot {
                rows: axis(rows),
                columns: axis(columns),
                measure: measure(column),
                figures: figures(column),
            };
            chart(heat_name(column), Plot::Heat(plot))
        };
        return [headline].into_iter().chain(table.columns.iter().filter(is_other)).map(heat).collect();
    }
    let lines = |columns: Vec<&Column>| {
        let (across, measure) = (axis(table.axes.first()?), measure(columns.first()?));
        let subtitle =
            format!("{} for each {}", if measure == Measure::Mean { "Mean" } else { "Chance" }, across.name);
        let lines = columns.into_iter().map(curve).collect();
        Some(chart(subtitle, Plot::Lines(LinePlot { across, measure, lines, mark: None, goal: None })))
    };
    let others = table.columns.iter().filter(|column| measure(column) != measure(headline));
    [lines(table.curves().collect()), lines(others.collect())].into_iter().flatten().collect()
}

fn heat_name(column: &Column) -> String {
    let measure = match column.quantity {
        Quantity::Mean => "Mean",
        Quantity::Chance => "Chance",
        Quantity::Win | Quantity::Tie | Quantity::Lose | Quantity::Outright => "Chance to win",
        Quantity::Success => "Chance of success",
    };
    let repeats_measure = match &column.heading {
        Heading::Quantity(_) => true,
        Heading::Own(name) => measure.to_lowercase().split(' ').any(|word| word == name),
        Heading::ItemText { .. } => false,
    };
    if repeats_measure {
        measure.to_owned()
    } else {
        format!("{measure}: {}", clipped(&heading(column), NAME_CHARACTERS))
    }
}

fn heading(column: &Column) -> String {
    column.heading.message().to_string()
}

fn curve(column: &Column) -> Curve {
    let role = match column.quantity {
        Quantity::Win => Role::Win,
        Quantity::Tie => Role::Tie,
        Quantity::Lose => Role::Lose,
        Quantity::Mean | Quantity::Chance | Quantity::Success | Quantity::Outright => Role::Plain,
    };
    Curve { name: heading(column), role, figures: figures(column) }
}

fn measure(column: &Column) -> Measure {
    if column.quantity == Quantity::Mean { Measure::Mean } else { Measure::Chance }
}

fn figures(column: &Column) -> Vec<Option<f64>> {
    column.figures.iter().map(|figure| figure.as_ref().map(|figure| figure.value)).collect()
}
