//! The shapes of distributions that are compared in one picture. No line slopes through a total that cannot happen.

use std::ops::Range;

use super::axes::Slots;
use super::stroke::{self, Pen, Position, Trace};
use crate::chart::View;
use crate::chart::histogram::{Histogram, Layer};

/// A tail lower than this share of its peak hugs the baseline, where it would only pile up markers.
const FAINT: f64 = 0.004;
/// Between the stems that stand at one total, if its slot has the room.
const STEM_GAP: f32 = 12.0;

/// A trace for each layer. `height` gives the place of a chance, down from the top of the picture.
pub fn traces(histogram: &Histogram, slots: Slots, height: &dyn Fn(f64) -> f32) -> Vec<Trace> {
    let runs = histogram.layers.iter().map(|layer| runs(histogram, layer)).collect();
    let layout = Layout { histogram, slots, height, runs };
    let trace = match histogram.view {
        View::Exactly => Layout::exact,
        View::AtLeast | View::AtMost => Layout::cumulative,
    };
    (0..histogram.layers.len()).map(|layer| trace(&layout, layer)).collect()
}

/// The stretches of slots that have nothing impossible between them.
fn runs(histogram: &Histogram, layer: &Layer) -> Vec<Range<usize>> {
    let spans = &histogram.bins.spans;
    let follows = |slot: usize| {
        histogram.bins.are_wide() || spans[slot - 1].high.checked_add(1) == Some(spans[slot].low)
    };
    let mut runs: Vec<Range<usize>> = Vec::new();
    for slot in (0..spans.len()).filter(|&slot| layer.bars[slot].chance > 0.0) {
        match runs.last_mut() {
            Some(run) if run.end == slot && follows(slot) => run.end += 1,
            _ => runs.push(slot..slot + 1),
        }
    }
    runs
}

struct Layout<'a> {
    histogram: &'a Histogram,
    slots: Slots,
    height: &'a dyn Fn(f64) -> f32,
    /// For each layer.
    runs: Vec<Vec<Range<usize>>>,
}

impl Layout<'_> {
    fn chance(&self, layer: usize, slot: usize) -> f64 {
        self.histogram.layers[layer].bars.get(slot).map_or(0.0, |bar| bar.chance)
    }

    fn point(&self, layer: usize, slot: usize) -> Position {
        Position { x: self.slots.centre(slot), y: (self.height)(self.chance(layer, slot)) }
    }

    /// A line joins neighbouring totals, a group of totals is level, and a total on its own is a stem.
    fn exact(&self, layer: usize) -> Trace {
        let peak = self.histogram.layers[layer].bars.iter().map(|bar| bar.chance).fold(0.0, f64::max);
        let visible = |&slot: &usize| self.chance(layer, slot) > peak * FAINT;
        let mut trace = Trace::new(Pen::series(layer));
        for run in &self.runs[layer] {
            if run.len() == 1 {
                trace.add_stem(self.stem(layer, run), (self.height)(0.0));
                continue;
            }
            let first = run.clone().find(visible).unwrap_or(run.start);
            let last = run.clone().rfind(visible).unwrap_or(run.end - 1);
            let points: Vec<Position> = (first..=last).map(|slot| self.point(layer, slot)).collect();
            let grouped = self.histogram.bins.are_wide();
            trace.add(
                if grouped { stroke::levels(&points, self.slots.pitch) } else { points.clone() },
                &points,
            );
        }
        trace
    }

    /// The top of a stem, moved aside from the others at its total.
    fn stem(&self, layer: usize, run: &Range<usize>) -> Position {
        let sharing =
            |layers: &[Vec<Range<usize>>]| layers.iter().filter(|runs| runs.contains(run)).count() as f32;
        let (before, all) = (sharing(&self.runs[..layer]), sharing(&self.runs));
        let top = self.point(layer, run.start);
        Position { x: top.x + (before - (all - 1.0) / 2.0) * STEM_GAP.min(self.slots.pitch / all), ..top }
    }

    /// Steps, with a marker on the corner of each. The chance holds until the next total that can happen.
    fn cumulative(&self, layer: usize) -> Trace {
        // From the end where the chance is greatest, toward the end where it falls to nothing.
        let mut order: Vec<usize> = (0..self.histogram.bins.spans.len()).collect();
        let rises = self.histogram.view == View::AtMost;
        if rises {
            order.reverse();
        }
        order.retain(|&slot| self.chance(layer, slot) > 0.0);
        let mut path: Vec<Position> =
            order.first().map(|&slot| self.point(layer, slot)).into_iter().collect();
        let mut corners = Vec::new();
        for (at, &slot) in order.iter().enumerate() {
            let next = order.get(at + 1).map_or(0.0, |&next| self.chance(layer, next));
            let corner = self.point(layer, slot);
            if next < self.chance(layer, slot) {
                path.extend([corner, Position { y: (self.height)(next), ..corner }]);
                corners.push(corner);
            }
        }
        if rises {
            path.reverse();
            corners.reverse();
        }
        let mut trace = Trace::new(Pen::series(layer));
        trace.add(path, &corners);
        trace
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chart::Point;
    use crate::chart::samples::{dice, flat, series};

    fn times(points: Vec<Point>, factor: i64) -> Vec<Point> {
        points.into_iter().map(|point| Point { value: point.value * factor, ..point }).collect()
    }

    /// With a hundred pixels to a slot, and a chance for a height.
    fn drawn(pair: &[Vec<Point>; 2], view: View) -> (Histogram, Vec<Trace>) {
        let histogram = Histogram::numbers(&pair.clone().map(|points| series("", points)), view, 60);
        let traces = traces(&histogram, Slots { left: -50.0, pitch: 100.0 }, &|chance| chance as f32);
        (histogram, traces)
    }

    #[test]
    fn only_neighbouring_totals_that_can_happen_are_joined_by_a_slope() {
        let pairs = [
            [times(dice(2, 6), 5), times(dice(1, 20), 3)],
            [times(dice(1, 6), 10), dice(3, 20)],
            [flat([1, 5, 20]), dice(2, 10)],
            [times(dice(3, 6), 2), times(dice(1, 20), 2)],
            [times(dice(1, 6), 100), dice(3, 200)],
            [flat([1, 2, 500, 9000]), flat([2, 3, 700])],
        ];
        let mut slopes = 0;
        for (pair, view) in pairs
            .iter()
            .flat_map(|pair| [View::Exactly, View::AtLeast, View::AtMost].map(|view| (pair, view)))
        {
            let (histogram, traces) = drawn(pair, view);
            for (trace, points) in traces.iter().zip(pair) {
                assert!(!trace.markers.is_empty());
                let segments = trace.paths.iter().flat_map(|path| path.windows(2));
                for ends in segments.filter(|ends| ends[0].x != ends[1].x && ends[0].y != ends[1].y) {
                    let [from, to] = [0, 1].map(|end| histogram.bins.spans[ends[end].x as usize / 100]);
                    assert_eq!((view, from.low + 1), (View::Exactly, to.high));
                    assert!([from, to].iter().all(|span| points.iter().any(|point| point.value == span.low)));
                    slopes += 1;
                }
            }
        }
        assert!(slopes > 0);
    }

    #[test]
    fn a_lone_total_is_a_stem_and_nothing_crosses_a_gap() {
        let (_, traces) = drawn(&[flat([0, 4]), flat([4, 6, 7])], View::Exactly);
        let across = |trace: &Trace| -> Vec<Vec<f32>> {
            trace.paths.iter().map(|path| path.iter().map(|position| position.x).collect()).collect()
        };
        assert_eq!(across(&traces[0]), [[0.0, 0.0], [394.0, 394.0]]);
        assert_eq!(across(&traces[1]), [[406.0, 406.0], [600.0, 700.0]]);
    }

    #[test]
    fn a_step_falls_at_the_total_that_can_happen() {
        let path = |view| -> Vec<(f32, f32)> {
            let (_, traces) = drawn(&[flat([1, 3]), flat(0..=4)], view);
            traces[0].paths[0].iter().map(|position| (position.x, position.y)).collect()
        };
        assert_eq!(path(View::AtLeast), [(0.0, 1.0), (100.0, 1.0), (100.0, 0.5), (300.0, 0.5), (300.0, 0.0)]);
        assert_eq!(
            path(View::AtMost),
            [(100.0, 0.0), (100.0, 0.5), (300.0, 0.5), (300.0, 1.0), (400.0, 1.0)]
        );
    }
}
