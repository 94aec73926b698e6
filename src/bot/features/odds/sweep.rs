//! A sweep as a sentence, a table, and a chart.

use std::borrow::Cow;

use super::SolvedLine;
use crate::advice::{Column, Heading, Quantity, Sweep};
use crate::bot::input::Line;
use crate::bot::protocol::{Block, Layout, Picture, Words, clipped, say};
use crate::bot::render::{Content, number, points, terms};
use crate::chart::{self, Chart, Curve, HeatPlot, LinePlot, Measure, Plot, Role, percent};
use crate::odds::{Answer, Method};
use crate::resolve::{Axis, Type};
use crate::wording::{kind, message};

const NAME_CHARACTERS: usize = 60;
/// The rows of the table in a shortened reply.
const FEW_ROWS: usize = 10;

/// `tails` go before the sweep's own tables, and the first of them all is the picture.
pub fn content(
    odds: &SolvedLine,
    table: &Sweep,
    tails: Vec<Chart>,
    advice: Vec<Words>,
    explanation: &[Block],
    layout: Layout,
) -> Content {
    let (line, tie_rule) = (&odds.line, terms::shared_tie_rule(&odds.answers));
    let table = &*hedged(table, &odds.answers);
    let rule = tie_rule.map(terms::sentence).unwrap_or_default();
    let lead = lead(line, table).joined(" ", rule);
    let simulated = match table.method {
        Method::Sampled { error, .. } => Some(say!("odds-sweep-simulated", error = points(error))),
        _ => None,
    };
    let opening: Vec<Block> =
        advice.into_iter().chain([lead.clone()]).chain(simulated).map(Words::line).collect();
    let shows_tails = !tails.is_empty();
    let all: Vec<Chart> = tails.into_iter().chain(plots(table)).collect();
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
    let answer = lead.unstyled();
    let picture = all.into_iter().next().map(|mut chart| {
        let (opening, extremes) = match &chart.plot {
            Plot::Heat(heat) if shows_tails => {
                (message!("odds-alt-tails", caption = &chart.subtitle, answer = &answer), heat.extremes())
            }
            Plot::Heat(heat) => (message!("odds-alt-heat-map", answer = &answer), heat.extremes()),
            _ => (message!("odds-alt-lines", answer = &answer), Vec::new()),
        };
        let alt = [vec![opening.to_string()], extremes].concat().join(" ");
        chart.title = super::title(line);
        chart.terms = terms::of_chart(&line.program, tie_rule);
        // A chart over one name says under its axis what it shows.
        if matches!(chart.plot, Plot::Lines(_)) {
            chart.subtitle.clear();
        }
        if matches!(table.method, Method::Sampled { .. }) {
            chart.subtitle = message!("odds-caption-simulated", caption = &chart.subtitle).to_string();
        }
        Picture { chart, alt, tabulated: true }
    });
    Content { picture, ..content }
}

/// A simulation cannot prove a chance to be 0 or 1, so its cells must not be drawn as impossible or certain.
fn hedged<'a>(table: &'a Sweep, answers: &[Answer]) -> Cow<'a, Sweep> {
    let mut table = Cow::Borrowed(table);
    if matches!(table.method, Method::Sampled { .. }) {
        for column in table.to_mut().columns.iter_mut().filter(|column| column.quantity != Quantity::Mean) {
            let cells = answers.iter().filter(|answer| answer.item == column.item);
            for (figure, answer) in column.figures.iter_mut().zip(cells) {
                if let (Some(figure), Method::Sampled { .. }) = (figure, answer.method) {
                    figure.value = figure.value.clamp(f64::MIN_POSITIVE, 1.0f64.next_down());
                }
            }
        }
    }
    table
}

/// A cell as in "a = 3, b = 4". Empty without a sweep.
pub fn cell_name(axes: &[Axis], at: &[i64]) -> String {
    let names: Vec<String> =
        axes.iter().zip(at).map(|(axis, value)| format!("{} = {value}", axis.name)).collect();
    names.join(", ")
}

pub fn chart_axis(axis: &Axis) -> chart::Axis {
    chart::Axis { name: axis.name.clone(), values: axis.values.clone() }
}

/// The lowest and the highest of the headline's figures, in the order that they come.
fn lead(line: &Line, table: &Sweep) -> Words {
    let column = table.headline();
    let notation = clipped(line.notation(&line.program.items[column.item]), NAME_CHARACTERS);
    let subject = subject(column, line, terms::given(Words::new().code(notation), &line.program));
    let known = || figures(column).into_iter().enumerate().filter_map(|(row, figure)| Some((row, figure?)));
    let by_figure = |first: &(usize, f64), second: &(usize, f64)| first.1.total_cmp(&second.1);
    let (Some(lowest), Some(highest)) = (known().min_by(by_figure), known().rev().max_by(by_figure)) else {
        return say!("odds-sweep-unknown", subject);
    };
    let shown =
        |figure: f64| if measure(column) == Measure::Mean { number(figure) } else { percent(figure, 2) };
    if shown(lowest.1) == shown(highest.1) {
        return say!("odds-sweep-steady", subject, figure = shown(lowest.1));
    }
    let end = |(row, figure): (usize, f64)| (shown(figure), cell_name(&table.axes, &table.rows[row]));
    let ends = if lowest.0 < highest.0 { [lowest, highest] } else { [highest, lowest] };
    let [(first, first_cell), (last, last_cell)] = ends.map(end);
    say!("odds-sweep-range", subject, first, first_cell, last, last_cell)
}

/// What a column measures, as the subject of a sentence.
fn subject(column: &Column, line: &Line, notation: Words) -> Words {
    match column.quantity {
        Quantity::Mean => say!("odds-sweep-mean-of", notation),
        Quantity::Chance if line.program.items[column.item].kind == Type::Text => {
            say!("odds-sweep-chance-of-text", text = clipped(&heading(column), NAME_CHARACTERS), notation)
        }
        Quantity::Chance => say!("odds-sweep-chance-of", notation),
        Quantity::Win | Quantity::Tie | Quantity::Lose | Quantity::Outright => {
            say!("odds-sweep-chance-to-win", notation)
        }
        Quantity::Success => say!("odds-sweep-chance-of-success", notation),
    }
}

/// Every table that the sweep has, the headline's first. Never empty.
fn plots(table: &Sweep) -> Vec<Chart> {
    let chart = |subtitle: String, plot| Chart { title: String::new(), subtitle, terms: String::new(), plot };
    let headline = table.headline();
    if let [rows, columns] = &table.axes[..] {
        let is_other = |column: &&Column| column.item != headline.item;
        let heat = |column: &Column| {
            let plot = HeatPlot {
                groups: None,
                rows: chart_axis(rows),
                columns: chart_axis(columns),
                measure: measure(column),
                figures: figures(column),
            };
            chart(heat_name(column), Plot::Heat(plot))
        };
        return [headline].into_iter().chain(table.columns.iter().filter(is_other)).map(heat).collect();
    }
    let lines = |columns: Vec<&Column>| {
        let (across, measure) = (chart_axis(table.axes.first()?), measure(columns.first()?));
        let subtitle = if measure == Measure::Mean {
            message!("odds-sweep-mean-for-each", name = &across.name)
        } else {
            message!("odds-sweep-chance-for-each", name = &across.name)
        };
        let lines = columns.into_iter().map(curve).collect();
        Some(chart(
            subtitle.to_string(),
            Plot::Lines(LinePlot { across, measure, lines, mark: None, goal: None }),
        ))
    };
    let others = table.columns.iter().filter(|column| measure(column) != measure(headline));
    [lines(table.curves().collect()), lines(others.collect())].into_iter().flatten().collect()
}

fn heat_name(column: &Column) -> String {
    let measure = match column.quantity {
        Quantity::Mean => kind!("odds-heat-mean"),
        Quantity::Chance => kind!("odds-heat-chance"),
        Quantity::Win | Quantity::Tie | Quantity::Lose | Quantity::Outright => kind!("odds-heat-win"),
        Quantity::Success => kind!("odds-heat-success"),
    }
    .to_string();
    // A label such as `mean` would only say the same again.
    let repeats_measure = match &column.heading {
        Heading::Quantity(_) => true,
        Heading::Own(_) | Heading::Text { item: None, .. } => {
            measure.to_lowercase().split(' ').any(|word| word == heading(column))
        }
        Heading::Text { .. } => false,
    };
    if repeats_measure {
        measure
    } else {
        message!("odds-labelled", label = measure, answer = clipped(&heading(column), NAME_CHARACTERS))
            .to_string()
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::Pace;
    use crate::odds::Solver;
    use crate::resolve::compile;

    #[test]
    fn a_simulated_cell_is_neither_impossible_nor_certain() {
        let program = compile(r#"if d2 > n then "hit" else "miss" for n in {0, 2, 3}"#, None).unwrap();
        let mut answers = Solver::new(Pace::Full).solve(&program).unwrap();
        answers[..2]
            .iter_mut()
            .for_each(|answer| answer.method = Method::Sampled { error: 0.01, samples: 1000 });
        let table = Sweep::new(&program, &answers).unwrap();
        let shown = figures(hedged(&table, &answers).headline())
            .into_iter()
            .flatten()
            .map(|chance| percent(chance, 0));
        assert_eq!(shown.collect::<Vec<_>>(), [">99%", "<1%", "0%"]);
    }
}
