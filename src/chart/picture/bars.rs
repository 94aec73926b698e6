//! Distributions: upright bars, or lines where bars of several series would be too thin.

use super::axes::{self, FLAG_HEIGHT, FOOT, Scale, Slots};
use super::canvas::{Align, Canvas, Rect};
use super::frame::{Frame, PLOT_HEIGHT, PLOT_WIDTH};
use super::labels::{Label, Labels};
use super::legend::{LegendEntry, Swatch};
use super::stroke::{self, Pen};
use super::{palette, series};
use crate::chart::bins::Cut;
use crate::chart::histogram::{Bar, Fill, Histogram, Layer, Opening};
use crate::chart::{ChartError, Measure, Role};
use crate::wording::{Message, message};

/// A constant's lone bar should look like a bar, not like a wall.
const WIDEST_SLOT: i32 = 190;
const MOST_GROUPED_SERIES: usize = 3;
const MOST_GROUPED_BARS: usize = 36;
/// The room over the tallest bar for its figure.
const FIGURE_HEIGHT: i32 = 38;

pub fn draw(mut frame: Frame, histogram: &Histogram, left_out: usize) -> Result<Vec<u8>, ChartError> {
    let (count, series) = (histogram.bins.spans.len(), histogram.layers.len());
    if count == 0 {
        return frame.render_empty();
    }
    let as_lines = are_lines(histogram);
    let full_pitch = pitch(PLOT_WIDTH, count);
    let room = if series > 1 { bar_width(full_pitch, series) } else { full_pitch };
    let labels = if as_lines { None } else { Labels::fitting(frame.fonts, histogram, room) };

    frame.legend = legend(histogram, as_lines);
    frame.legend.extend(LegendEntry::left_out(left_out));
    frame.caption = caption(&frame, histogram, labels.as_ref());
    frame.render(PLOT_WIDTH, PLOT_HEIGHT, |canvas, area| {
        let top = area.top + if histogram.target.is_some() { FLAG_HEIGHT } else { 0 };
        let mut plot = Rect { top, bottom: area.bottom - FOOT, ..area };
        // Figures on every bar make a scale redundant, and need its room.
        let scale = labels.is_none().then(|| Scale::enclosing(0.0, histogram.tallest(), Measure::Chance));
        plot.top += if scale.is_some() { 14 } else { FIGURE_HEIGHT };
        if let Some(scale) = &scale {
            plot.left += scale.gutter(canvas.fonts);
            scale.draw(canvas, plot);
        }
        let slots = if as_lines { Slots::filling(plot, count) } else { bar_slots(plot, count) };
        axes::draw_foot(canvas, plot, slots, &histogram.subjects());

        let tallest = histogram.tallest();
        let share = |chance: f64| scale.as_ref().map_or(chance / tallest, |scale| scale.share(chance));
        let placed = PlacedHistogram { histogram, plot, slots, labels: labels.as_ref(), share: &share };
        if as_lines {
            placed.lines(canvas);
        } else {
            placed.bars(canvas);
            placed.labels(canvas);
            placed.target(canvas, area);
        }
    })
}

pub fn are_lines(histogram: &Histogram) -> bool {
    let series = histogram.layers.len();
    series > MOST_GROUPED_SERIES || (series > 1 && series * histogram.bins.spans.len() > MOST_GROUPED_BARS)
}

/// Whole pixels, since edges are not smoothed and unequal bars would show as stripes.
fn pitch(width: i32, count: usize) -> i32 {
    (width / count as i32).clamp(1, WIDEST_SLOT)
}

pub fn bar_slots(plot: Rect, count: usize) -> Slots {
    let pitch = pitch(plot.width(), count);
    Slots { left: (plot.left + (plot.width() - pitch * count as i32) / 2) as f32, pitch: pitch as f32 }
}

/// Leaves an even gap between neighbouring slots, so that bars stay centred, and a wider one between groups.
pub fn bar_width(pitch: i32, series: usize) -> i32 {
    let gap = (pitch / if series > 1 { 10 } else { 15 }).max(1) * 2;
    (pitch - gap) / series as i32
}

fn legend(histogram: &Histogram, as_lines: bool) -> Vec<LegendEntry> {
    if histogram.layers.len() == 1 {
        let totals = histogram.totals.iter();
        return totals
            .map(|total| LegendEntry {
                swatch: Swatch::Role(total.role),
                name: histogram.total_label(total).to_string(),
            })
            .collect();
    }
    let entry = |(index, layer): (usize, &Layer)| LegendEntry {
        swatch: if as_lines { Swatch::Line(Pen::series(index)) } else { Swatch::Box(palette::series(index)) },
        name: layer.name.clone(),
    };
    histogram.layers.iter().enumerate().map(entry).collect()
}

/// The heading names the axis too, so it is left out here unless it fits whole beside the caveats.
fn caption(frame: &Frame, histogram: &Histogram, labels: Option<&Labels>) -> Vec<String> {
    let bare = labels.is_some_and(|labels| !labels.unit);
    let opening = |otherwise| histogram.caption(if bare { Opening::Percent } else { otherwise });
    let phrases = |first: Message| -> Vec<String> {
        std::iter::once(first.to_string())
            .chain(histogram.caveats().iter().map(ToString::to_string))
            .collect()
    };
    let axis = frame.fonts.legible(&histogram.axis);
    let named = (!axis.is_empty())
        .then(|| phrases(message!("chart-axis-caption", axis, caption = opening(Opening::AfterAxis))));
    named
        .filter(|named| frame.fits_caption(named, PLOT_WIDTH))
        .unwrap_or_else(|| phrases(opening(Opening::Plain)))
}

/// A histogram with its place on the frame.
struct PlacedHistogram<'a> {
    histogram: &'a Histogram,
    plot: Rect,
    slots: Slots,
    labels: Option<&'a Labels>,
    /// How far up the plot a chance reaches, from 0 to 1.
    share: &'a dyn Fn(f64) -> f64,
}

impl PlacedHistogram<'_> {
    /// Whatever can happen gets a visible sliver.
    fn top_of(&self, chance: f64) -> i32 {
        let height = ((self.share)(chance) * f64::from(self.plot.height())).round() as i32;
        self.plot.bottom - if chance > 0.0 { height.max(2) } else { 0 }
    }

    fn rect(&self, layer: usize, slot: usize, chance: f64) -> Rect {
        let (pitch, series) = (self.slots.pitch as i32, self.histogram.layers.len());
        let width = bar_width(pitch, series);
        let left = self.slots.edge(slot) + (pitch - width * series as i32) / 2 + width * layer as i32;
        Rect { left, top: self.top_of(chance), right: left + width, bottom: self.plot.bottom }
    }

    fn bars(&self, canvas: &mut Canvas) {
        let series = self.histogram.layers.len();
        for (index, layer) in self.histogram.layers.iter().enumerate() {
            for (slot, &Bar { chance, fill }) in layer.bars.iter().enumerate() {
                let rect = self.rect(index, slot, chance);
                match fill {
                    _ if series > 1 => {
                        canvas.fill(Rect { right: rect.right - 2, ..rect }, palette::series(index))
                    }
                    Fill::Solid(role) => canvas.bar(rect, role),
                    Fill::Mixed { winning_share } => {
                        let divide = rect.bottom - (f64::from(rect.height()) * winning_share).round() as i32;
                        canvas.bar(Rect { bottom: divide, ..rect }, Role::Lose);
                        canvas.bar(Rect { top: divide, ..rect }, Role::Win);
                    }
                }
            }
        }
    }

    fn labels(&self, canvas: &mut Canvas) {
        let Some(Labels { labels, style, .. }) = self.labels else { return };
        for Label { layer, slots, chance, text } in labels {
            let [first, last] = [slots.start, slots.end - 1].map(|slot| self.rect(*layer, slot, *chance));
            let middle = first.top - 9 - style.cap_height() / 2;
            canvas.text(text, Align::Centre((first.left + last.right) / 2), middle, *style, palette::INK);
        }
    }

    fn lines(&self, canvas: &mut Canvas) {
        let height =
            |chance: f64| self.plot.bottom as f32 - (self.share)(chance) as f32 * self.plot.height() as f32;
        stroke::traces(canvas, &series::traces(self.histogram, self.slots, &height));
    }

    /// A line where success begins or ends, or down to the one bar that is the target.
    fn target(&self, canvas: &mut Canvas, area: Rect) {
        let Some(cut) = self.histogram.target else { return };
        let (spans, target) = (&self.histogram.bins.spans, cut.value());
        let label = message!("chart-target", target = axes::signed(target)).to_string();
        let slot = spans.partition_point(|span| span.high < target);
        let Some(span) = spans.get(slot) else {
            return axes::flag(canvas, area, area.right, &format!("{label} →"));
        };
        if slot == 0 && target < span.low {
            return axes::flag(canvas, area, area.left, &format!("← {label}"));
        }
        let (x, bottom) = match cut {
            _ if target < span.low => (self.slots.edge(slot), self.plot.bottom),
            Cut::Before(_) => (self.slots.edge(slot), self.plot.bottom),
            Cut::After(_) => (self.slots.edge(slot + 1), self.plot.bottom),
            Cut::Around(_) => {
                let clearance = if self.labels.is_some() { FIGURE_HEIGHT } else { 4 };
                let top = self.top_of(self.histogram.layers[0].bars[slot].chance);
                (self.slots.centre(slot) as i32, top - clearance)
            }
        };
        if bottom > area.top + FLAG_HEIGHT + 6 {
            axes::dash_down(canvas, x, area.top + FLAG_HEIGHT - 4, bottom);
        }
        axes::flag(canvas, area, x, &label);
    }
}

#[test]
fn a_caption_names_its_axis_whole_or_not_at_all() {
    use crate::chart::samples::{test_plot, untitled};
    use crate::chart::{Plot, Point, TestPlot};

    let fonts = super::font::Fonts::load().unwrap();
    let captioned = |axis: &str| {
        let chances = (6..=25).map(|value| Point { value, chance: 0.05 }).collect();
        let plot = TestPlot { axis: axis.to_owned(), ..test_plot(chances, Some(15), |total| total >= 15) };
        let histogram = Histogram::test(&plot, 40);
        caption(&Frame::new(&fonts, &untitled(Plot::Test(plot))), &histogram, None)
    };
    assert_eq!(captioned("d20+5 with advantage"), ["d20+5 with advantage: chance of each result"]);
    assert_eq!(captioned(&"1d6 + ".repeat(20)), ["Chance of each result"]);
}
