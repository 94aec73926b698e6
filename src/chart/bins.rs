//! Chooses the outcomes that each bar covers, so that any distribution fits a given number of bars.
//!
//! Positions are `i128` throughout, since two outcomes can be further apart than an `i64` can say.

use std::borrow::Cow;

use dashu_base::Gcd;

use super::{Point, View};

/// A tail may be cut while it holds less than this share of its distribution...
const TAIL_SHARE: f64 = 0.001;
/// ...and its bars would be lower than this share of the tallest, which spares flat distributions.
const TAIL_HEIGHT: f64 = 0.02;
/// Distributions this narrow are shown whole, and a target this near is always brought into view.
const NARROW: i128 = 10;

/// The outcomes under one bar, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval {
    pub low: i64,
    pub high: i64,
}

impl Interval {
    pub fn single(value: i64) -> Self {
        Self { low: value, high: value }
    }
}

/// A place that no bar may straddle, because the outcomes on its two sides mean different things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    Before(i64),
    After(i64),
    /// The value has a bar to itself.
    Around(i64),
}

impl Cut {
    pub fn value(self) -> i64 {
        let (Cut::Before(value) | Cut::After(value) | Cut::Around(value)) = self;
        value
    }
}

/// How the bars relate to the number line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// A bar covers `values` possible outcomes, which lie `stride` apart.
    Even { values: i128, stride: i128 },
    /// A few far-flung outcomes have a bar each, with the gaps between them closed up.
    Packed,
}

#[derive(Debug)]
pub struct Bins {
    /// Ascending. Empty only when nothing is possible.
    pub spans: Vec<Interval>,
    pub spacing: Spacing,
    /// From the least possible outcome to the greatest. The outermost bars may reach past it.
    pub extent: Interval,
    /// Whether some possible outcomes lie under no bar.
    pub trimmed: bool,
}

/// The outcomes that can happen, ascending. The rest of this module takes only such lists.
pub fn possible(points: &[Point]) -> Cow<'_, [Point]> {
    // A list can be a million long, and nearly always needs no change.
    if points.is_sorted_by_key(|point| point.value)
        && points.iter().all(|point| point.chance > 0.0 && point.chance <= 1.0)
    {
        return Cow::Borrowed(points);
    }
    let mut points: Vec<Point> = points
        .iter()
        .filter(|point| point.chance > 0.0)
        .map(|point| Point { chance: point.chance.min(1.0), ..*point })
        .collect();
    points.sort_by_key(|point| point.value);
    Cow::Owned(points)
}

/// The greatest distance that divides every gap between the outcomes; 0 if there is no gap.
fn stride(points: &[Point]) -> i128 {
    let mut stride = 0;
    for pair in points.windows(2) {
        stride = gcd(stride, i128::from(pair[1].value) - i128::from(pair[0].value));
        if stride == 1 {
            break;
        }
    }
    stride
}

impl Bins {
    /// At most `most` bars (or 4, if that is more), shared by all of `series`.
    pub fn choose(series: &[&[Point]], cut: Option<Cut>, view: View, most: usize) -> Self {
        let most = most.clamp(4, 10_000);
        let bodies: Vec<&[Point]> =
            series.iter().filter(|points| !points.is_empty()).map(|points| body(points)).collect();
        let (Some(all), Some(shown)) = (extent(series), extent(&bodies)) else {
            return Self {
                spans: Vec::new(),
                spacing: Spacing::Packed,
                extent: Interval::single(0),
                trimmed: false,
            };
        };
        let stride = common_stride(&bodies, shown.low);
        let lattice = Lattice { origin: shown.low.into(), stride };
        let last = lattice.floor(shown.high);

        let (spans, spacing) = match few_values(&bodies, most).filter(|_| last >= most as i128) {
            Some(values) => (values.into_iter().map(Interval::single).collect(), Spacing::Packed),
            None => {
                // Bars are best named by round numbers, unless that would split the bar at a visible start.
                let start = match view {
                    View::Exactly if shown.low == all.low => 0,
                    View::Exactly | View::AtLeast => lattice.ceiling(0),
                    View::AtMost => lattice.floor(0) + 1,
                };
                let grid = Grid::new(lattice, last, cut, start);
                let values = grid.bar_width(period(&bodies, stride), most);
                (grid.spans(values), Spacing::Even { values, stride })
            }
        };
        let trimmed = spans.first().is_some_and(|span| span.low > all.low)
            || spans.last().is_some_and(|span| span.high < all.high);
        Self { spans, spacing, extent: all, trimmed }
    }

    /// Whether a bar covers more than one outcome.
    pub fn are_wide(&self) -> bool {
        matches!(self.spacing, Spacing::Even { values: 2.., .. })
    }
}

/// A distribution, which must not be empty, without its negligible tails.
fn body(points: &[Point]) -> &[Point] {
    let total: f64 = points.iter().map(|point| point.chance).sum();
    let peak = points.iter().map(|point| point.chance).fold(0.0, f64::max);
    let negligible = |tail: &mut f64, point: &Point| {
        *tail += point.chance;
        (*tail < total * TAIL_SHARE && point.chance < peak * TAIL_HEIGHT).then_some(())
    };
    let last = points.len() - 1;
    let start = points.iter().scan(0.0, negligible).count().min(last);
    let end = last.saturating_sub(points.iter().rev().scan(0.0, negligible).count()).max(start);

    let distance = |from: usize, to: usize| i128::from(points[to].value) - i128::from(points[from].value);
    if distance(0, last) <= NARROW {
        return points;
    }
    // Cutting a short tail saves little room and hides where the distribution ends.
    let slack = distance(start, end) / 8;
    let from = if distance(0, start) <= slack { 0 } else { start };
    let to = if distance(end, last) <= slack { last } else { end };
    &points[from..=to]
}

fn extent(series: &[&[Point]]) -> Option<Interval> {
    let low = series.iter().filter_map(|points| points.first()).map(|point| point.value).min()?;
    let high = series.iter().filter_map(|points| points.last()).map(|point| point.value).max()?;
    Some(Interval { low, high })
}

/// The distinct outcomes, if there are no more than `most`.
fn few_values(series: &[&[Point]], most: usize) -> Option<Vec<i64>> {
    if series.iter().any(|points| points.len() > most) {
        return None;
    }
    let mut values: Vec<i64> =
        series.iter().flat_map(|points| points.iter().map(|point| point.value)).collect();
    values.sort_unstable();
    values.dedup();
    (values.len() <= most).then_some(values)
}

fn common_stride(series: &[&[Point]], origin: i64) -> i128 {
    let offset =
        |points: &[Point]| points.first().map_or(0, |point| i128::from(point.value) - i128::from(origin));
    series.iter().map(|points| gcd(stride(points), offset(points))).fold(0, gcd).max(1)
}

/// After how many steps of `common` the gaps of every series repeat. Bars of any other width would hold
/// now more and now fewer of a series' outcomes, and so show a ripple that is not there.
fn period(series: &[&[Point]], common: i128) -> i128 {
    let own = series.iter().map(|points| (stride(points) / common).max(1));
    own.fold(1, |period, own| (period / gcd(period, own)).saturating_mul(own))
}

/// Unlike dashu's own, it takes two zeros.
fn gcd(a: i128, b: i128) -> i128 {
    if b == 0 { a.abs() } else { Gcd::gcd(a.unsigned_abs(), b.unsigned_abs()) as i128 }
}

/// Numbers the outcomes that could occur: `origin` is step 0.
#[derive(Clone, Copy)]
struct Lattice {
    origin: i128,
    stride: i128,
}

impl Lattice {
    fn floor(self, value: i64) -> i128 {
        (i128::from(value) - self.origin).div_euclid(self.stride)
    }

    fn ceiling(self, value: i64) -> i128 {
        -(self.origin - i128::from(value)).div_euclid(self.stride)
    }

    fn value(self, step: i128) -> i64 {
        (self.origin + step * self.stride).clamp(i64::MIN.into(), i64::MAX.into()) as i64
    }
}

/// The steps to show, and where among them a bar must begin.
struct Grid {
    lattice: Lattice,
    first: i128,
    last: i128,
    /// Bars run down from just before this step...
    below: i128,
    /// ...and up from this one. A step left between the two has its own bar.
    above: i128,
}

impl Grid {
    /// Without a cut to line up with, a bar begins at the step `start`.
    fn new(lattice: Lattice, last: i128, cut: Option<Cut>, start: i128) -> Self {
        let (below, above) = match cut {
            Some(Cut::Before(value)) => (lattice.ceiling(value), lattice.ceiling(value)),
            Some(Cut::After(value)) => (lattice.floor(value) + 1, lattice.floor(value) + 1),
            Some(Cut::Around(value)) => (lattice.ceiling(value), lattice.floor(value) + 1),
            None => (start, start),
        };
        let reach = (last / 2).max(NARROW);
        match cut.map(|cut| lattice.floor(cut.value())).filter(|step| (-reach..=last + reach).contains(step))
        {
            Some(step) => Self { lattice, first: step.min(0), last: step.max(last), below, above },
            None => Self { lattice, first: 0, last, below, above },
        }
    }

    /// The first and last step of the bar that holds `step`.
    fn bar(&self, step: i128, width: i128) -> (i128, i128) {
        if (self.below..self.above).contains(&step) {
            return (step, step);
        }
        let anchor = if step < self.below { self.below } else { self.above };
        let start = step - (step - anchor).rem_euclid(width);
        (start, start + width - 1)
    }

    fn bars(&self, width: i128) -> impl Iterator<Item = (i128, i128)> {
        let next = move |&(_, end): &(i128, i128)| (end < self.last).then(|| self.bar(end + 1, width));
        std::iter::successors(Some(self.bar(self.first, width)), next)
    }

    /// The least round number of steps to a bar that needs no more than `most` bars.
    fn bar_width(&self, period: i128, most: usize) -> i128 {
        let fits = |&width: &i128| self.bars(width).nth(most).is_none();
        // A period so long that it would leave only a few bars does more harm than a ripple.
        let unit = if period <= (self.last - self.first) / 8 { period } else { 1 };
        let tens = (0..20).flat_map(|power| [10, 20, 25, 50].map(|factor| factor * 10i128.pow(power)));
        let round = (1..=5).chain(tens).map(|factor| factor.saturating_mul(unit));
        std::iter::once(1).chain(round).find(fits).unwrap_or(self.last - self.first + 1)
    }

    fn spans(&self, width: i128) -> Vec<Interval> {
        let span = |(start, end)| Interval { low: self.lattice.value(start), high: self.lattice.value(end) };
        self.bars(width).map(span).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chart::samples::{dice, flat};

    fn ends(bins: &Bins) -> (i64, i64) {
        (bins.spans[0].low, bins.spans[bins.spans.len() - 1].high)
    }

    #[test]
    fn outcomes_that_are_all_possible_are_not_copied() {
        assert!(matches!(possible(&dice(4, 6)), Cow::Borrowed(_)));
    }

    #[test]
    fn a_small_distribution_has_a_bar_for_each_outcome() {
        let bins = Bins::choose(&[&dice(4, 6)], None, View::Exactly, 60);
        assert_eq!(bins.spans, (4..=24).map(Interval::single).collect::<Vec<_>>());
        assert!(!bins.trimmed && !bins.are_wide());
    }

    #[test]
    fn long_thin_tails_are_cut() {
        let bins = Bins::choose(&[&dice(100, 6)], None, View::Exactly, 60);
        assert_eq!(ends(&bins), (296, 403));
        assert_eq!(bins.spacing, Spacing::Even { values: 2, stride: 1 });
        assert!(bins.trimmed);
    }

    #[test]
    fn a_flat_distribution_keeps_its_ends() {
        let bins = Bins::choose(&[&flat(1..=10_000)], None, View::Exactly, 60);
        assert_eq!((ends(&bins), bins.spans.len(), bins.trimmed), ((1, 10_000), 50, false));
    }

    #[test]
    fn bars_follow_a_stride() {
        let bins = Bins::choose(&[&flat([2, 4, 6])], None, View::Exactly, 60);
        assert_eq!(bins.spans, [2, 4, 6].map(Interval::single));
        let bins = Bins::choose(&[&flat((1..=150).map(|n| 7 * n))], None, View::Exactly, 60);
        assert_eq!(bins.spans[..2], [Interval { low: 7, high: 21 }, Interval { low: 28, high: 42 }]);
    }

    #[test]
    fn bars_are_a_multiple_of_every_stride() {
        let bins = Bins::choose(&[&flat(1..=170), &flat((1..=85).map(|n| 2 * n))], None, View::Exactly, 60);
        assert_eq!(bins.spacing, Spacing::Even { values: 4, stride: 1 });
    }

    #[test]
    fn cumulative_bars_stand_at_round_numbers() {
        let second = |view| Bins::choose(&[&flat(1..=1000)], None, view, 60).spans[1];
        assert_eq!((second(View::AtLeast).low, second(View::AtMost).high), (20, 40));
    }

    #[test]
    fn far_flung_outcomes_are_packed() {
        let values = [i64::MIN, 0, 1, i64::MAX];
        let bins = Bins::choose(&[&flat(values)], None, View::Exactly, 60);
        assert_eq!((bins.spans, bins.spacing), (values.map(Interval::single).to_vec(), Spacing::Packed));
    }

    #[test]
    fn no_bar_straddles_a_cut() {
        let spans = |cut| Bins::choose(&[&flat(1..=1000)], Some(cut), View::Exactly, 60).spans;
        assert!(spans(Cut::Before(333)).iter().any(|span| span.low == 333));
        assert!(spans(Cut::After(333)).iter().any(|span| span.high == 333));
        assert!(spans(Cut::Around(333)).contains(&Interval::single(333)));
    }

    #[test]
    fn a_near_target_is_brought_into_view_and_a_far_one_is_not() {
        let shown =
            |target| ends(&Bins::choose(&[&dice(1, 20)], Some(Cut::Before(target)), View::Exactly, 60));
        assert_eq!(shown(25), (1, 25));
        assert_eq!(shown(500), (1, 20));
    }
}
