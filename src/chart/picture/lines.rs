//! A sweep over one name, as bars or steps. Its values are whole numbers, so nothing slopes between them.

use super::axes::{self, FLAG_HEIGHT, FOOT, Scale, Slots};
use super::canvas::{Canvas, Rect};
use super::frame::{Frame, PLOT_HEIGHT, PLOT_WIDTH};
use super::legend::{LegendEntry, Swatch};
use super::stroke::{self, Pen, Position, Trace};
use super::{MOST_BARS, bars, palette};
use crate::chart::bins::Interval;
use crate::chart::format::NumberFormat;
use crate::chart::reduce::{clamp_chance, thin};
use crate::chart::{ChartError, Curve, LinePlot, Measure, Role};
use crate::wording::message;

/// A point for every pixel across. More would cost time and change nothing.
const MOST_POINTS: usize = 850;
/// Levels narrower than this would be lost under their markers if they stood apart.
const NARROW_SLOT: f32 = 14.0;

pub fn draw(mut frame: Frame, plot: &LinePlot) -> Result<Vec<u8>, ChartError> {
    let curves = &plot.lines[..plot.lines.len().min(palette::MOST_SERIES)];
    let values = &plot.across.values;
    let goal = plot.goal.filter(|goal| goal.abs() < 1e100);
    let Some(scale) = scale(plot, curves, goal) else { return frame.render_empty() };
    let pens = pens(curves);
    let format = NumberFormat { measure: plot.measure, decimals: 2, unit: true };
    let as_bars = curves.len() == 1 && values.len() <= MOST_BARS && scale.starts_at_zero();
    let marked = values.iter().position(|&value| Some(value) == plot.mark);

    if curves.len() > 1 {
        let entry = |(curve, &pen): (&Curve, &Pen)| LegendEntry {
            swatch: Swatch::Line(pen),
            name: curve.name.clone(),
        };
        frame.legend.extend(curves.iter().zip(&pens).map(entry));
    }
    frame.legend.extend(LegendEntry::left_out(plot.lines.len() - curves.len()));
    frame.legend.extend(goal.map(|goal| LegendEntry {
        swatch: Swatch::Dashes,
        name: message!("chart-goal", figure = format.write(goal)).to_string(),
    }));
    let name = frame.fonts.legible(&plot.across.name);
    let caption = match (plot.measure, name.is_empty()) {
        (Measure::Chance, true) => message!("chart-chance"),
        (Measure::Mean, true) => message!("chart-mean"),
        (Measure::Chance, false) => message!("chart-chance-for-each", name = &name),
        (Measure::Mean, false) => message!("chart-mean-for-each", name = &name),
    };
    frame.caption.push(caption.to_string());

    frame.render(PLOT_WIDTH, PLOT_HEIGHT, |canvas, area| {
        let top = area.top + 14 + if marked.is_some() { FLAG_HEIGHT } else { 0 };
        let inner =
            Rect { left: area.left + scale.gutter(canvas.fonts), top, bottom: area.bottom - FOOT, ..area };
        // Values stand at equal distances in the order written, which need be neither even nor ascending.
        let slots =
            if as_bars { bars::bar_slots(inner, values.len()) } else { Slots::filling(inner, values.len()) };
        scale.draw(canvas, inner);
        axes::draw_foot(
            canvas,
            inner,
            slots,
            &values.iter().copied().map(Interval::single).collect::<Vec<_>>(),
        );
        if as_bars {
            draw_bars(canvas, &curves[0], values.len(), &scale, inner, slots);
        }
        if let Some(goal) = goal {
            axes::dash_across(canvas, inner.left, inner.right, scale.y(goal, inner).round() as i32);
        }
        if let Some(place) = marked {
            let x = slots.centre(place) as i32;
            let figure = curves[0].figure(place).filter(|_| curves.len() == 1);
            let figure = figure.map_or_else(String::new, |figure| format!(": {}", format.write(figure)));
            axes::dash_down(canvas, x, area.top + FLAG_HEIGHT - 4, inner.bottom);
            axes::flag(canvas, area, x, &format!("{name} = {}{figure}", axes::signed(values[place])));
        }
        if !as_bars {
            let trace = |(curve, &pen): (&Curve, &Pen)| {
                steps(curve, values, pen, slots, |figure| scale.y(figure, inner))
            };
            stroke::traces(canvas, &curves.iter().zip(&pens).map(trace).collect::<Vec<_>>());
        }
    })
}

fn draw_bars(canvas: &mut Canvas, curve: &Curve, count: usize, scale: &Scale, plot: Rect, slots: Slots) {
    let width = bars::bar_width(slots.pitch as i32, 1);
    for place in 0..count {
        let Some(figure) = curve.figure(place).filter(|&figure| figure > 0.0) else { continue };
        // Whatever can happen gets a visible sliver.
        let top = (scale.y(figure, plot).round() as i32).min(plot.bottom - 2);
        let left = slots.centre(place) as i32 - width / 2;
        canvas.bar(Rect { left, top, right: left + width, bottom: plot.bottom }, curve.role);
    }
}

/// A level for each value, joined to the next unless a figure is missing or the sweep skips a number.
fn steps(curve: &Curve, values: &[i64], pen: Pen, slots: Slots, height: impl Fn(f64) -> f32) -> Trace {
    let places = thin(values.len(), MOST_POINTS);
    let joined = |&from: &usize, &to: &usize| {
        let known = curve.figure(from).and(curve.figure(to)).is_some();
        known && (values[from].abs_diff(values[to]) <= 1 || slots.pitch < NARROW_SLOT)
    };
    let position = |&at: &usize| Some(Position { x: slots.centre(at), y: height(curve.figure(at)?) });
    let mut trace = Trace::new(pen);
    for run in places.chunk_by(joined) {
        let points: Vec<Position> = run.iter().filter_map(position).collect();
        let width = if run.len() == 1 { slots.pitch * 0.6 } else { slots.pitch };
        trace.add(stroke::levels(&points, width), &points);
    }
    trace
}

/// `None` when there is no figure. Chances start from zero, and so do means unless that would flatten them.
fn scale(plot: &LinePlot, curves: &[Curve], goal: Option<f64>) -> Option<Scale> {
    let places = 0..plot.across.values.len();
    let figures = curves.iter().flat_map(|curve| places.clone().filter_map(|place| curve.figure(place)));
    let (low, high) = (figures.clone().reduce(f64::min)?, figures.reduce(f64::max)?);
    let (low, high) = goal.map_or((low, high), |goal| (low.min(goal), high.max(goal)));
    Some(match plot.measure {
        Measure::Chance => Scale::enclosing(0.0, clamp_chance(high), Measure::Chance),
        Measure::Mean if low > 0.0 && (low < high / 2.0 || low == high) => {
            Scale::enclosing(0.0, high, Measure::Mean)
        }
        Measure::Mean => Scale::enclosing(low, high, Measure::Mean),
    })
}

/// Win, lose and tie keep their colours. Any other line, or a second of one role, takes the next that is free.
fn pens(curves: &[Curve]) -> Vec<Pen> {
    let mut free: Vec<usize> = (0..palette::MOST_SERIES).collect();
    let mut claim = |role: Role| {
        let own = |&index: &usize| role != Role::Plain && palette::series(index) == palette::role(role);
        free.iter().position(own).map(|at| free.remove(at))
    };
    let claimed: Vec<Option<usize>> = curves.iter().map(|curve| claim(curve.role)).collect();
    let mut free = free.into_iter();
    claimed.into_iter().map(|index| Pen::series(index.or_else(|| free.next()).unwrap_or(0))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sweep_never_slopes_and_breaks_where_it_skips_a_number() {
        let curve =
            Curve { name: String::new(), role: Role::Plain, figures: [0.9, 0.5, 0.4, 0.1].map(Some).into() };
        let slots = Slots { left: 0.0, pitch: 100.0 };
        let trace = steps(&curve, &[1, 2, 3, 10], Pen::series(0), slots, |figure| figure as f32);
        assert_eq!((trace.paths.len(), trace.markers.len()), (2, 4));
        let mut segments = trace.paths.iter().flat_map(|path| path.windows(2));
        assert!(segments.all(|ends| ends[0].x == ends[1].x || ends[0].y == ends[1].y));
    }
}
