//! The percentages written over a distribution's bars.

use std::ops::Range;

use super::font::{FontStyle, Fonts};
use crate::chart::format::NumberFormat;
use crate::chart::histogram::{Bar, Histogram};
use crate::chart::{Measure, View};
use crate::wording::message;

const SIZES: [i32; 5] = [32, 28, 26, 24, 22];
/// From this many equal bars in a row, one figure serves them all.
const SHORTEST_RUN: usize = 3;

/// A figure and the bars under it.
#[derive(Debug)]
pub struct Label {
    pub layer: usize,
    pub slots: Range<usize>,
    pub chance: f64,
    pub text: String,
}

pub struct Labels {
    pub labels: Vec<Label>,
    pub style: FontStyle,
    /// Whether the figures carry their percent sign.
    pub unit: bool,
}

impl Labels {
    /// The fullest figures that fit, if any do, over bars that each have `room` pixels.
    pub fn fitting(fonts: &Fonts, histogram: &Histogram, room: i32) -> Option<Self> {
        // Rounded figures cannot tell low bars apart.
        let telling =
            |format: &NumberFormat| histogram.tallest() >= if format.decimals > 0 { 0.01 } else { 0.1 };
        NumberFormat::choices(Measure::Chance).into_iter().filter(telling).find_map(|format| {
            let mut labels = write(histogram, format);
            let fits =
                |label: &Label, style| fonts.width(&label.text, style) + 4 <= room * label.slots.len() as i32;
            // A bar that rounds to nothing may go without its figure rather than cost the others theirs.
            let optional = |label: &Label| format.write(label.chance).starts_with('<');
            let mut styles = SIZES.into_iter().map(FontStyle::regular);
            let style =
                styles.find(|&style| labels.iter().all(|label| optional(label) || fits(label, style)))?;
            labels.retain(|label| fits(label, style));
            Some(Self { labels, style, unit: format.unit })
        })
    }
}

fn write(histogram: &Histogram, format: NumberFormat) -> Vec<Label> {
    let merges = histogram.layers.len() == 1 && histogram.view == View::Exactly;
    let alike =
        |a: &Bar, b: &Bar| merges && a.fill == b.fill && (a.chance - b.chance).abs() <= a.chance * 1e-9;
    let mut labels = Vec::new();
    for (layer, bars) in histogram.layers.iter().map(|layer| &layer.bars).enumerate() {
        let mut start = 0;
        for run in bars.chunk_by(alike) {
            let (slots, chance) = (start..start + run.len(), run[0].chance);
            start = slots.end;
            let text = format.write(chance);
            if run.len() >= SHORTEST_RUN {
                labels.push(Label {
                    layer,
                    slots,
                    chance,
                    text: message!("chart-each", figure = text).to_string(),
                });
            } else {
                labels.extend(slots.map(|slot| Label {
                    layer,
                    slots: slot..slot + 1,
                    chance,
                    text: text.clone(),
                }));
            }
        }
    }
    labels.retain(|label| label.chance > 0.0);
    labels
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chart::Point;
    use crate::chart::samples::{dice, series};

    fn texts(points: Vec<Point>, room: i32) -> Option<Vec<String>> {
        let histogram = Histogram::numbers(&[series("", points)], View::Exactly, 60);
        let labels = Labels::fitting(&Fonts::load().unwrap(), &histogram, room)?;
        Some(labels.labels.into_iter().map(|label| label.text).collect())
    }

    #[test]
    fn figures_shorten_as_room_runs_out() {
        assert_eq!(texts(dice(2, 6), 100).unwrap()[5], "16.7%");
        assert_eq!(texts(dice(2, 6), 58).unwrap()[5], "16.7");
        assert_eq!(texts(dice(2, 6), 36).unwrap()[5], "17");
        assert_eq!(texts(dice(2, 6), 20), None);
    }

    #[test]
    fn equal_bars_share_a_figure() {
        assert_eq!(texts(dice(1, 20), 20).unwrap(), ["5% each"]);
    }
}
