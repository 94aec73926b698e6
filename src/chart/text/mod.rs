//! Charts as lines of text for a fixed-width font.

mod bars;
mod cells;
mod grids;
mod tables;

use super::Plot;
use super::histogram::Histogram;

/// Wider than any terminal. It bounds what a caller's `width` can make the padding allocate.
const WIDEST: usize = 1000;

pub fn draw(plot: &Plot, width: usize, rows: usize) -> Vec<String> {
    let width = width.min(WIDEST);
    let lines = match plot {
        Plot::Numbers { series, view } => bars::numbers(series, *view, width, rows),
        Plot::Test(test) => bars::single(&bars::fitted(rows, |most| Histogram::test(test, most)), width),
        Plot::Margin { chances, view } => {
            bars::single(&bars::fitted(rows, |most| Histogram::margin(chances, *view, most)), width)
        }
        Plot::Named(chances) => bars::named(chances, width, rows),
        Plot::Lines(lines) => tables::lines(lines, width, rows),
        Plot::Heat(heat) => grids::heat(heat, width, rows),
        Plot::Policy(policy) => grids::policy(policy, width, rows),
        Plot::Tally(plot) => bars::tally(plot, width),
    };
    // The layouts give way gracefully down to a phone's width. Below that, lines are simply cut.
    lines.iter().map(|line| cells::cut(line.trim_end(), width)).collect()
}

#[cfg(test)]
mod tests;
