//! A sweep over one name, as a line for each figure.

use super::axes::{self, FLAG_HEIGHT, FOOT, Scale, Slots};
use super::canvas::Rect;
use super::card::{Card, PLOT_HEIGHT, PLOT_WIDTH};
use super::legend::{Entry, Swatch};
use super::palette;
use super::stroke::{self, Pen, Spot, Trace};
use crate::chart::bins::Span;
use crate::chart::digest::{share, thin};
use crate::chart::figures::Format;
use crate::chart::{ChartError, Curve, LinePlot, Measure, Role};

/// A point for every pixel across. More would cost time and change nothing.
const MOST_POINTS: usize = 850;

pub fn draw(mut card: Card, plot: &LinePlot) -> Result<Vec<u8>, ChartError> {
    let curves = &plot.lines[..plot.lines.len().min(palette::MOST_SERIES)];
    let values = &plot.across.values;
    let goal = plot.goal.filter(|goal| goal.abs() < 1e100);
    let Some(scale) = scale(plot, curves, goal) else { return card.render_empty() };
    let pens = pens(curves);
    let format = Format { measure: plot.measure, decimals: 2, unit: true };
    let marked = values.iter().position(|&value| Some(value) == plot.mark);

    if curves.len() > 1 {
        let entry =
            |(curve, &pen): (&Curve, &Pen)| Entry { swatch: Swatch::Line(pen), name: curve.name.clone() };
        card.legend.extend(curves.iter().zip(&pens).map(entry));
    }
    card.legend.extend(Entry::left_out(plot.lines.len() - curves.len()));
    card.legend.extend(
        goal.map(|goal| Entry { swatch: Swatch::Dashes, name: format!("Goal {}", format.write(goal)) }),
    );
    let measure = if plot.measure == Measure::Chance { "Chance" } else { "Mean" };
    let name = card.fonts.legible(&plot.across.name);
    card.caption.push(if name.is_empty() {
        measure.to_owned()
    } else {
        format!("{measure} for each {name}")
    });

    card.render(PLOT_WIDTH, PLOT_HEIGHT, |canvas, area| {
        let top = area.top + 14 + if marked.is_some() { FLAG_HEIGHT } else { 0 };
        let frame =
            Rect { left: area.left + scale.gutter(canvas.fonts), top, bottom: area.bottom - FOOT, ..area };
        // Values stand at equal distances in the order written, which need be neither even nor ascending.
        let slots = Slots { left: frame.left as f32, pitch: frame.width() as f32 / values.len() as f32 };
        scale.draw(canvas, frame);
        axes::draw_foot(canvas, frame, slots, &values.iter().copied().map(Span::single).collect::<Vec<_>>());
        if let Some(goal) = goal {
            axes::dash_across(canvas, frame.left, frame.right, scale.y(goal, frame).round() as i32);
        }
        if let Some(place) = marked {
            let x = slots.centre(place) as i32;
            let figure = curves[0].figure(place).filter(|_| curves.len() == 1);
            let figure = figure.map_or_else(String::new, |figure| format!(": {}", format.write(figure)));
            axes::dash_down(canvas, x, area.top + FLAG_HEIGHT - 4, frame.bottom);
            axes::flag(canvas, area, x, &format!("{name} = {}{figure}", axes::signed(values[place])));
        }
        let places = thin(values.len(), MOST_POINTS);
        let trace = |(curve, &pen): (&Curve, &Pen)| {
            let spot = |&at: &usize| Some(Spot { x: slots.centre(at), y: scale.y(curve.figure(at)?, frame) });
            Trace { spots: places.iter().map(spot).collect(), pen }
        };
        stroke::traces(canvas, &curves.iter().zip(&pens).map(trace).collect::<Vec<_>>());
    })
}

/// `None` when there is no figure. Chances start from zero, and so do means unless that would flatten them.
fn scale(plot: &LinePlot, curves: &[Curve], goal: Option<f64>) -> Option<Scale> {
    let places = 0..plot.across.values.len();
    let figures = curves.iter().flat_map(|curve| places.clone().filter_map(|place| curve.figure(place)));
    let (low, high) = (figures.clone().reduce(f64::min)?, figures.reduce(f64::max)?);
    let (low, high) = goal.map_or((low, high), |goal| (low.min(goal), high.max(goal)));
    Some(match plot.measure {
        Measure::Chance => Scale::enclosing(0.0, share(high), Measure::Chance),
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
