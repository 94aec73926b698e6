//! The scale up the side of a plot and the labels along its foot.

use super::canvas::{Align, Canvas, Rect};
use super::font::{FontStyle, Fonts};
use super::frame::MARGIN;
use super::palette;
use crate::chart::Measure;
use crate::chart::bins::Interval;
use crate::chart::format::NumberFormat;

const LABEL: FontStyle = FontStyle::regular(28);
const SMALL_LABEL: FontStyle = FontStyle::regular(25);
const FLAG: FontStyle = FontStyle::bold(28);
/// The room under a plot for its labels.
pub const FOOT: i32 = 46;
/// The room over a plot for a flag.
pub const FLAG_HEIGHT: i32 = 40;

/// Round levels that enclose a range of figures.
#[derive(Debug)]
pub struct Scale {
    low: f64,
    step: f64,
    steps: i32,
    format: NumberFormat,
}

impl Scale {
    /// `low` and `high` must be finite.
    pub fn enclosing(low: f64, high: f64, measure: Measure) -> Self {
        let range = if high > low { high - low } else { 1.0 }.max(high.abs() * 1e-9).max(1e-9);
        let power = 10f64.powf((range / 5.0).log10().floor());
        // The allowance keeps rounding from adding a level above a figure that lies exactly on one.
        let levels = |step: f64| ((low / step + 1e-9).floor(), ((low + range) / step - 1e-9).ceil());
        let few = |&step: &f64| levels(step).1 - levels(step).0 <= 5.0;
        let step = [1.0, 2.0, 2.5, 5.0, 10.0].map(|factor| factor * power).into_iter().find(few);
        let step = step.unwrap_or(20.0 * power);
        let (first, last) = levels(step);
        let decimals = (1.0 - power.log10()).clamp(0.0, 10.0).round() as usize;
        let format = NumberFormat { measure, decimals, unit: true };
        Self { low: first * step, step, steps: ((last - first) as i32).clamp(1, 6), format }
    }

    /// From 0, with whole numbers for levels. `most` is at least 3.
    pub fn counting(most: u64) -> Self {
        let scale = Self::enclosing(0.0, most as f64, Measure::Mean);
        let step = scale.step.ceil();
        Self { step, steps: (most as f64 / step).ceil() as i32, ..scale }
    }

    pub fn starts_at_zero(&self) -> bool {
        self.low == 0.0
    }

    /// How far up the plot a figure lies, from 0 to 1.
    pub fn share(&self, figure: f64) -> f64 {
        ((figure - self.low) / (self.step * f64::from(self.steps))).clamp(0.0, 1.0)
    }

    pub fn y(&self, figure: f64, plot: Rect) -> f32 {
        plot.bottom as f32 - self.share(figure) as f32 * plot.height() as f32
    }

    fn levels(&self) -> impl Iterator<Item = f64> {
        (0..=self.steps).map(|level| self.low + f64::from(level) * self.step)
    }

    fn label(&self, level: f64) -> String {
        // Steps that add up to a hair under 1 would otherwise be labelled as just short of certain.
        self.format.write(if (level - 1.0).abs() < 1e-12 { 1.0 } else { level }).replace('-', "−")
    }

    /// The room that the labels take to the left of the plot.
    pub fn gutter(&self, fonts: &Fonts) -> i32 {
        fonts.widest(self.levels().map(|level| self.label(level)), LABEL) + 14
    }

    pub fn draw(&self, canvas: &mut Canvas, plot: Rect) {
        for level in self.levels() {
            let y = self.y(level, plot).round() as i32;
            canvas.fill(Rect::sized(plot.left, y, plot.width(), 2), palette::GRID);
            canvas.text(&self.label(level), Align::Right(plot.left - 14), y, LABEL, palette::SOFT_INK);
        }
    }
}

/// Equal places along the foot of a plot, one for each bar or point.
#[derive(Clone, Copy)]
pub struct Slots {
    pub left: f32,
    pub pitch: f32,
}

impl Slots {
    pub fn filling(plot: Rect, count: usize) -> Self {
        Self { left: plot.left as f32, pitch: plot.width() as f32 / count as f32 }
    }

    pub fn edge(self, slot: usize) -> i32 {
        (self.left + self.pitch * slot as f32) as i32
    }

    pub fn centre(self, slot: usize) -> f32 {
        self.left + self.pitch * (slot as f32 + 0.5)
    }
}

#[derive(Debug, PartialEq)]
pub struct Tick {
    pub slot: usize,
    pub value: i64,
}

/// Draws the baseline and labels as many of the slots as there is room for.
pub fn draw_foot(canvas: &mut Canvas, plot: Rect, slots: Slots, spans: &[Interval]) {
    canvas.fill(Rect::sized(plot.left, plot.bottom, plot.width(), 2), palette::RULE);
    let ends = spans.iter().flat_map(|span| [span.low, span.high]);
    let longest = [ends.clone().min(), ends.max()].map(|end| signed(end.unwrap_or(0)));
    let room = |style, gap| (canvas.fonts.widest(&longest, style) + gap) as f32;
    let singles = spans.iter().all(|span| span.low == span.high);
    let (style, every) = match [LABEL, SMALL_LABEL].into_iter().find(|&style| room(style, 10) <= slots.pitch)
    {
        Some(style) if singles => (style, 1),
        _ => (LABEL, (room(LABEL, 30) / slots.pitch).ceil() as usize),
    };
    let mut free_from = 0;
    for Tick { slot, value } in ticks(spans, every) {
        let (label, x) = (signed(value), slots.centre(slot) as i32);
        let width = canvas.fonts.width(&label, style);
        let left = (x - width / 2).min(plot.right + MARGIN - 8 - width).max(8);
        if left >= free_from {
            if every > 1 {
                canvas.fill(Rect::sized(x - 1, plot.bottom, 2, 10), palette::RULE);
            }
            canvas.text(&label, Align::Left(left), plot.bottom + 28, style, palette::INK);
            free_from = left + width + 8;
        }
    }
}

/// A number with a true minus sign, since a hyphen is lost at a phone's size.
pub fn signed(value: i64) -> String {
    value.to_string().replace('-', "−")
}

/// Labels at least `every` slots apart: at round numbers where the spans are regular and hold some.
pub fn ticks(spans: &[Interval], every: usize) -> Vec<Tick> {
    let plain =
        || spans.iter().enumerate().step_by(every.max(1)).map(|(slot, span)| Tick { slot, value: span.low });
    let gaps = || spans.windows(2).map(|pair| (i128::from(pair[1].low) - i128::from(pair[0].low)).abs());
    let pitch = gaps().max().unwrap_or(1).max(1);
    // One gap may differ: the one after a value that has a bar to itself.
    let regular = gaps().filter(|&gap| gap != pitch).count() <= 1;
    if !regular || (every <= 1 && spans.iter().all(|span| span.low == span.high)) {
        return plain().collect();
    }
    let multiples = |step: i128| {
        let tick = |(slot, span): (usize, &Interval)| {
            let value = i64::try_from(i128::from(span.high).div_euclid(step) * step).ok()?;
            (value >= span.low).then_some(Tick { slot, value })
        };
        spans.iter().enumerate().filter_map(tick).collect::<Vec<_>>()
    };
    let round = (0..20).flat_map(|power| [1, 2, 5].map(|factor| factor * 10i128.pow(power)));
    let mut choices = round.filter(|&step| step >= pitch * every as i128).take(2).map(multiples);
    choices.find(|ticks| ticks.len() >= 3).unwrap_or_else(|| plain().collect())
}

/// A dashed line from `top` down to `bottom`.
pub fn dash_down(canvas: &mut Canvas, x: i32, top: i32, bottom: i32) {
    for y in (top..bottom).step_by(18) {
        canvas.fill(Rect::sized(x - 1, y, 3, 10.min(bottom - y)), palette::INK);
    }
}

pub fn dash_across(canvas: &mut Canvas, left: i32, right: i32, y: i32) {
    for x in (left..right).step_by(18) {
        canvas.fill(Rect::sized(x, y - 1, 10.min(right - x), 3), palette::INK);
    }
}

/// A label in the top of `area`, as nearly over `x` as the area allows.
pub fn flag(canvas: &mut Canvas, area: Rect, x: i32, text: &str) {
    let text = canvas.fonts.fit(text, FLAG, area.width());
    let width = canvas.fonts.width(&text, FLAG);
    let left = (x - width / 2).min(area.right - width).max(area.left);
    canvas.text(&text, Align::Left(left), area.top + FLAG_HEIGHT / 2 - 4, FLAG, palette::INK);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(low: f64, high: f64, measure: Measure) -> String {
        let scale = Scale::enclosing(low, high, measure);
        scale.levels().map(|level| scale.label(level)).collect::<Vec<_>>().join(" ")
    }

    fn values(values: impl Iterator<Item = i64>, every: usize) -> Vec<i64> {
        ticks(&values.map(Interval::single).collect::<Vec<_>>(), every)
            .iter()
            .map(|tick| tick.value)
            .collect()
    }

    #[test]
    fn scales_have_a_few_round_levels() {
        assert_eq!(labels(0.0, 1.0, Measure::Chance), "0% 20% 40% 60% 80% 100%");
        assert_eq!(labels(0.0, 0.125, Measure::Chance), "0% 2.5% 5% 7.5% 10% 12.5%");
        assert_eq!(labels(-3.0, 14.0, Measure::Mean), "−5 0 5 10 15");
    }

    #[test]
    fn ticks_prefer_round_numbers() {
        assert_eq!(values(-7..=12, 3), [-5, 0, 5, 10]);
        assert_eq!(values((1..20).step_by(2), 3), [1, 7, 13, 19]);
    }
}
