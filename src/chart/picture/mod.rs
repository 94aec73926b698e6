//! Charts as pictures.
//!
//! A phone shows them at about a third of their size, so no text is under 20 pixels and most is near 30.

mod axes;
mod bars;
mod canvas;
mod fallback_names;
mod font;
mod frame;
mod heat;
mod labels;
mod legend;
mod lines;
mod named;
mod palette;
mod policy;
mod series;
mod stroke;
mod tally;

use super::histogram::Histogram;
use super::{Chart, ChartError, Plot, View};
use font::Fonts;
use frame::Frame;

/// More bars than this blur into stripes on a phone.
const MOST_BARS: usize = 60;
/// Steps need no width, and with this many each falls within a few pixels of its total.
const MOST_STEPS: usize = 400;

pub fn draw(chart: &Chart) -> Result<Vec<u8>, ChartError> {
    let fonts = Fonts::load()?;
    let frame = Frame::new(&fonts, chart);
    match &*fallback_names::numbered(&fonts, &chart.plot) {
        Plot::Numbers { series, view } => {
            let shown = &series[..series.len().min(palette::MOST_SERIES)];
            let mut histogram = Histogram::numbers(shown, *view, MOST_BARS);
            if *view != View::Exactly && bars::are_lines(&histogram) && histogram.bins.are_wide() {
                histogram = Histogram::numbers(shown, *view, MOST_STEPS);
            }
            fallback_names::number(&fonts, histogram.layers.iter_mut().map(|layer| &mut layer.name));
            bars::draw(frame, &histogram, series.len() - shown.len())
        }
        Plot::Test(test) => bars::draw(frame, &Histogram::test(test, MOST_BARS), 0),
        Plot::Margin { chances, view } => bars::draw(frame, &Histogram::margin(chances, *view, MOST_BARS), 0),
        Plot::Named(chances) => named::draw(frame, chances),
        Plot::Lines(plot) => lines::draw(frame, plot),
        Plot::Heat(plot) => heat::draw(frame, plot),
        Plot::Policy(plot) => policy::draw(frame, plot),
        Plot::Tally(plot) => tally::draw(frame, plot),
    }
}
