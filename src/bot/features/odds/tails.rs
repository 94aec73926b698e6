//! A swept number as heat maps of the chance of at least, or at most, each value.

use super::{SolvedLine, VIEW};
use crate::advice::{Tail, Tails};
use crate::bot::protocol::{Choice, clipped};
use crate::bot::render::{Control, Press};
use crate::budget::Budget;
use crate::chart::{self, Chart, HeatPlot, Measure, Plot, View};
use crate::notation::Error;
use crate::odds::Answer;
use crate::resolve::Type;
use crate::wording::message;

const MOST_ACROSS: usize = HeatPlot::MOST_ACROSS;
const MOST_DOWN: usize = 40;
const NAME_CHARACTERS: usize = 40;

/// One for each item that is a number, or none if the view is of means.
pub fn charts(odds: &SolvedLine, view: View, budget: &mut Budget) -> Result<Vec<Chart>, Error> {
    let Some(tail) = shown(odds, view) else { return Ok(Vec::new()) };
    numbers(odds).map(|item| chart(odds, item, tail, budget)).collect()
}

/// A button for each view that would show something else.
pub fn other_views(odds: &SolvedLine, view: View) -> Vec<Control> {
    let (current, default) = (shown(odds, view), shown(odds, View::Exactly));
    let views = [
        (View::Exactly, None, message!("odds-button-means")),
        (View::AtLeast, Some(Tail::AtLeast), message!("odds-button-at-least")),
        (View::AtMost, Some(Tail::AtMost), message!("odds-button-at-most")),
    ];
    let has_numbers = numbers(odds).next().is_some();
    let offered =
        |tail: Option<Tail>| has_numbers && tail != current && (tail.is_some() || default.is_none());
    let others = views.into_iter().filter(|(_, tail, _)| offered(*tail));
    others.map(|(view, _, label)| Control::new(Press::with(VIEW.prefix, view.name()), label)).collect()
}

/// A mean says little about a few hits, so those start with the chance of at least each number.
fn shown(odds: &SolvedLine, view: View) -> Option<Tail> {
    let program = &odds.line.program;
    match view {
        View::AtLeast => Some(Tail::AtLeast),
        View::AtMost => Some(Tail::AtMost),
        View::Exactly => {
            let lone = program.items.len() == 1 && numbers(odds).next().is_some();
            let short = matches!(&program.sweep[..], [only] if only.values.len() <= MOST_DOWN);
            (lone && short && Tails::is_small_count(&cells(odds, 0), MOST_ACROSS as i64))
                .then_some(Tail::AtLeast)
        }
    }
}

fn numbers(odds: &SolvedLine) -> impl Iterator<Item = usize> {
    let items = odds.line.program.items.iter().enumerate();
    items.filter(|(_, item)| item.kind == Type::Number && item.ties.is_none()).map(|(place, _)| place)
}

fn cells(odds: &SolvedLine, item: usize) -> Vec<&Answer> {
    odds.answers.iter().filter(|answer| answer.item == item).collect()
}

fn chart(odds: &SolvedLine, item: usize, tail: Tail, budget: &mut Budget) -> Result<Chart, Error> {
    let (program, cells) = (&odds.line.program, cells(odds, item));
    let mut swept = program.sweep.iter().rev().map(super::sweep::chart_axis);
    let (rows, groups) = (swept.next().unwrap_or_default(), swept.next());
    let can_turn = groups.is_none() && cells.len() <= MOST_ACROSS;
    let Tails { values, chances } =
        Tails::new(&cells, tail, if can_turn { MOST_DOWN } else { MOST_ACROSS }, budget)?;
    let (name, caption) = match tail {
        Tail::AtLeast => (message!("odds-heat-at-least-axis"), message!("odds-heat-at-least")),
        Tail::AtMost => (message!("odds-heat-at-most-axis"), message!("odds-heat-at-most")),
    };
    let (columns, measure) = (chart::Axis { name: name.to_string(), values }, Measure::Chance);
    let is_wide = can_turn && columns.values.len() > cells.len();
    let plot = HeatPlot { groups, rows, columns, measure, figures: chances.concat() };
    let plot = is_wide.then(|| plot.turned()).flatten().unwrap_or(plot);
    let subtitle = if program.items.len() == 1 {
        caption
    } else {
        let label = clipped(odds.line.name(&program.items[item]), NAME_CHARACTERS);
        message!("odds-labelled", label, answer = caption)
    };
    Ok(Chart {
        title: String::new(),
        subtitle: subtitle.to_string(),
        terms: String::new(),
        plot: Plot::Heat(plot),
    })
}
