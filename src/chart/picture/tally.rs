//! Counts as bars, in front of the range that chance would give.

use super::axes::{self, FOOT, Scale, Slots};
use super::canvas::{Align, Canvas, Rect};
use super::font::FontStyle;
use super::frame::{Frame, PLOT_HEIGHT, PLOT_WIDTH};
use super::legend::{LegendEntry, Swatch};
use super::palette;
use crate::chart::bins::Interval;
use crate::chart::{ChartError, Role, Tallied, TallyPlot};
use crate::wording::{kind, message};

const FIGURE: FontStyle = FontStyle::bold(25);
/// The room over the plot for the counts.
const FIGURE_HEIGHT: i32 = 48;
/// Below this, a scale would have levels between whole numbers.
const LEAST_HEIGHT: u64 = 4;

pub fn draw(mut frame: Frame, tally: &TallyPlot) -> Result<Vec<u8>, ChartError> {
    if tally.bars.is_empty() {
        return frame.render_empty();
    }
    let band = palette::mix(palette::BACKGROUND, palette::RULE, 0.6);
    let entry = |swatch, name: &str| LegendEntry { swatch, name: name.to_owned() };
    frame.legend = vec![
        entry(Swatch::Role(Role::Plain), &tally.counted),
        entry(Swatch::Dashes, &kind!("chart-expected").to_string()),
        entry(Swatch::Box(band), &tally.range),
    ];
    let unusual = !tally.bars.iter().all(Tallied::is_usual);
    frame
        .legend
        .extend(unusual.then(|| entry(Swatch::Role(Role::Lose), &kind!("chart-outside-range").to_string())));
    let spans: Vec<Interval> =
        tally.bars.iter().map(|bar| Interval { low: *bar.values.start(), high: *bar.values.end() }).collect();
    if spans[0].high > spans[0].low {
        frame.caption =
            vec![message!("chart-values-per-bar", count = spans[0].high - spans[0].low + 1).to_string()];
    }
    frame.render(PLOT_WIDTH, PLOT_HEIGHT, |canvas, area| {
        // A band that reached the top would look like the plot's background.
        let scale = Scale::counting((tally.tallest() + 1).max(LEAST_HEIGHT));
        let left = area.left + scale.gutter(canvas.fonts);
        let pitch = ((area.right - left) / tally.bars.len() as i32).max(1);
        let right = left + pitch * tally.bars.len() as i32;
        let plot = Rect { left, top: area.top + FIGURE_HEIGHT, right, bottom: area.bottom - FOOT };
        scale.draw(canvas, plot);
        let slots = Slots { left: plot.left as f32, pitch: pitch as f32 };
        let y = |count: f64| scale.y(count, plot).round() as i32;
        for (slot, bar) in tally.bars.iter().enumerate() {
            let (left, right) = (slots.edge(slot), slots.edge(slot + 1));
            let (top, bottom) = (y(*bar.usual.end() as f64), y(*bar.usual.start() as f64));
            canvas.fill(Rect { left, top, right, bottom }, band);
            let gap = pitch / 5;
            let column = Rect { left: left + gap, top: y(bar.count as f64), right: right - gap, ..plot };
            canvas.bar(column, if bar.is_usual() { Role::Plain } else { Role::Lose });
        }
        let mut first = 0;
        for run in tally.bars.chunk_by(|one, next| one.expected == next.expected) {
            axes::dash_across(canvas, slots.edge(first), slots.edge(first + run.len()), y(run[0].expected));
            first += run.len();
        }
        axes::draw_foot(canvas, plot, slots, &spans);
        counts(canvas, &tally.bars, slots, area.top + FIGURE_HEIGHT / 2 - 6);
    })
}

/// In a row over the plot, clear of the band and the dashes, if they fit.
fn counts(canvas: &mut Canvas, bars: &[Tallied], slots: Slots, middle: i32) {
    let figures: Vec<String> = bars.iter().map(|bar| bar.count.to_string()).collect();
    if (canvas.fonts.widest(&figures, FIGURE) + 6) as f32 > slots.pitch {
        return;
    }
    for (slot, (bar, figure)) in bars.iter().zip(&figures).enumerate() {
        let colour = palette::role(if bar.is_usual() { Role::Plain } else { Role::Lose });
        canvas.text(figure, Align::Centre(slots.centre(slot) as i32), middle, FIGURE, colour);
    }
}
