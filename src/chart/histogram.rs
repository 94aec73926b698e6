//! The bars of a distribution: their heights, meanings and caption, alike for pictures and for text.

use std::borrow::Cow;

use super::bins::{self, Bins, Cut, Interval, Spacing};
use super::{Point, Role, Series, TestPlot, View, percent};
use crate::wording::{Fact, Kind, Message, kind, message};

#[derive(Debug)]
pub struct Histogram {
    pub bins: Bins,
    pub view: View,
    /// One for each distribution; they share the bins.
    pub layers: Vec<Layer>,
    /// What the roles of the bars add up to, cut tails included.
    pub totals: Vec<Total>,
    /// The target of a test, and on which side of it the verdict changes.
    pub target: Option<Cut>,
    /// What the outcomes are, in the asker's words. May be empty.
    pub axis: String,
    /// Whether the outcomes are the margins of an opposed roll.
    is_margin: bool,
}

#[derive(Debug)]
pub struct Layer {
    pub name: String,
    /// One for each span.
    pub bars: Vec<Bar>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bar {
    pub chance: f64,
    pub fill: Fill,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fill {
    Solid(Role),
    /// Some outcomes under the bar succeed and some fail, as in a test for even numbers.
    Mixed {
        winning_share: f64,
    },
}

#[derive(Debug)]
pub struct Total {
    pub role: Role,
    pub chance: f64,
}

/// How a caption begins.
#[derive(Clone, Copy)]
pub enum Opening {
    Plain,
    /// After the name of the axis and a colon.
    AfterAxis,
    /// With the unit, because the figures have no percent sign.
    Percent,
}

impl Histogram {
    pub fn numbers(series: &[Series], view: View, most_bars: usize) -> Self {
        let points: Vec<Cow<[Point]>> = series.iter().map(|series| bins::possible(&series.chances)).collect();
        let bins = Bins::choose(&points.iter().map(AsRef::as_ref).collect::<Vec<_>>(), None, view, most_bars);
        let layer = |(series, points): (&Series, &Cow<[Point]>)| Layer {
            name: series.name.clone(),
            ..Layer::new(points, &bins, view, |_| Fill::Solid(Role::Plain))
        };
        let layers = series.iter().zip(&points).map(layer).collect();
        Self { bins, view, layers, totals: Vec::new(), target: None, axis: String::new(), is_margin: false }
    }

    pub fn test(plot: &TestPlot, most_bars: usize) -> Self {
        let points = bins::possible(&plot.chances);
        let verdicts = Verdicts::new(plot);
        let target = plot.target.map(|target| verdicts.cut(target));
        let bins = Bins::choose(&[&points], target, plot.view, most_bars);
        let layers = vec![Layer::new(&points, &bins, plot.view, |span| verdicts.fill(span, plot.target))];
        let (wins, losses) = (mass(&verdicts.wins), mass(&verdicts.losses));
        let totals = vec![
            Total { role: Role::Win, chance: corrected_sum(wins, verdicts.losses.is_empty()) },
            Total { role: Role::Lose, chance: corrected_sum(losses, verdicts.wins.is_empty()) },
        ];
        Self { bins, view: plot.view, layers, totals, target, axis: plot.axis.clone(), is_margin: false }
    }

    pub fn margin(chances: &[Point], view: View, most_bars: usize) -> Self {
        let points = bins::possible(chances);
        let bins = Bins::choose(&[&points], Some(Cut::Around(0)), view, most_bars);
        let fill = |span: Interval| match span.low {
            1.. => Fill::Solid(Role::Win),
            0 => Fill::Solid(Role::Tie),
            _ => Fill::Solid(Role::Lose),
        };
        let layers = vec![Layer::new(&points, &bins, view, fill)];
        let total = |role, low, high| Total { role, chance: chance_in(&points, Interval { low, high }) };
        let totals =
            vec![total(Role::Lose, i64::MIN, -1), total(Role::Tie, 0, 0), total(Role::Win, 1, i64::MAX)];
        Self { bins, view, layers, totals, target: None, axis: String::new(), is_margin: true }
    }

    pub fn tallest(&self) -> f64 {
        self.layers.iter().flat_map(|layer| &layer.bars).map(|bar| bar.chance).fold(0.0, f64::max)
    }

    /// The outcomes that each bar is labelled with. A cumulative bar gives the chance for one end of its span.
    pub fn subjects(&self) -> Vec<Interval> {
        let subject = |span: &Interval| match self.view {
            View::Exactly => *span,
            View::AtLeast => Interval::single(span.low),
            View::AtMost => Interval::single(span.high),
        };
        self.bins.spans.iter().map(subject).collect()
    }

    /// The legend's entry for one of the totals.
    pub fn total_label(&self, total: &Total) -> Message {
        let chance = percent(total.chance, 2);
        match (total.role, self.is_margin) {
            (Role::Plain | Role::Win, false) => message!("chart-success", chance),
            (Role::Lose, false) => message!("chart-failure", chance),
            (Role::Plain | Role::Win, true) => message!("chart-win", chance),
            (Role::Lose, true) => message!("chart-lose", chance),
            (Role::Tie, _) => message!("chart-tie", chance),
        }
    }

    /// Says what the heights are.
    pub fn caption(&self, opening: Opening) -> Message {
        let opening = Fact::Choice(match opening {
            Opening::Plain => "plain",
            Opening::AfterAxis => "after-axis",
            Opening::Percent => "percent",
        });
        let (bars, count) = match (self.view, self.bins.spacing) {
            (View::AtLeast, _) => ("at-least", 1),
            (View::AtMost, _) => ("at-most", 1),
            (View::Exactly, Spacing::Even { values: values @ 2.., .. }) => ("groups", values),
            (View::Exactly, _) => ("each", 1),
        };
        let bars = Fact::Choice(bars);
        if self.is_margin {
            message!("chart-margins-caption", opening, bars, count)
        } else {
            message!("chart-results-caption", opening, bars, count)
        }
    }

    /// What else a reader needs so as not to be misled, most important first.
    pub fn caveats(&self) -> Vec<Kind> {
        let packed = self.bins.spacing == Spacing::Packed && !self.bins.spans.is_empty();
        let grouped = self.bins.are_wide() && self.view == View::Exactly;
        let lone_tie =
            grouped && self.totals.iter().any(|total| total.role == Role::Tie && total.chance > 0.0);
        let caveats = [
            (packed, kind!("chart-gaps-closed")),
            (lone_tie, kind!("chart-tie-alone")),
            (self.bins.trimmed, kind!("chart-tails-cut")),
        ];
        caveats.into_iter().filter_map(|(applies, caveat)| applies.then_some(caveat)).collect()
    }
}

impl Layer {
    fn new(points: &[Point], bins: &Bins, view: View, fill: impl Fn(Interval) -> Fill) -> Self {
        let chances = match view {
            View::Exactly => bins.spans.iter().map(|&span| chance_in(points, span)).collect(),
            View::AtLeast | View::AtMost => accumulate(points, &bins.spans, view == View::AtLeast),
        };
        let bar = |(&span, chance): (&Interval, f64)| Bar { chance, fill: fill(span) };
        Self { name: String::new(), bars: bins.spans.iter().zip(chances).map(bar).collect() }
    }
}

/// The chance from each span to an end of the whole distribution, whatever the spans leave out.
fn accumulate(points: &[Point], spans: &[Interval], upward: bool) -> Vec<f64> {
    let mut chances = vec![0.0; spans.len()];
    let (mut counted, mut sum) = (0, 0.0);
    for step in 0..spans.len() {
        let at = if upward { spans.len() - 1 - step } else { step };
        let reach = if upward {
            Interval { high: i64::MAX, ..spans[at] }
        } else {
            Interval { low: i64::MIN, ..spans[at] }
        };
        let inside = within(points, reach);
        sum += mass(if upward { &inside[..inside.len() - counted] } else { &inside[counted..] });
        counted = inside.len();
        chances[at] = corrected_sum(sum, counted == points.len());
    }
    chances
}

fn within(points: &[Point], span: Interval) -> &[Point] {
    let points = &points[..points.partition_point(|point| point.value <= span.high)];
    &points[points.partition_point(|point| point.value < span.low)..]
}

fn mass(points: &[Point]) -> f64 {
    points.iter().fold(0.0, |sum, point| sum + point.chance)
}

fn chance_in(points: &[Point], span: Interval) -> f64 {
    let inside = within(points, span);
    corrected_sum(mass(inside), inside.len() == points.len())
}

/// Undoes the rounding of a sum of chances: it is 1 when it holds every outcome, and only then.
fn corrected_sum(sum: f64, holds_all: bool) -> f64 {
    if holds_all && sum > 1.0 - 1e-6 { 1.0 } else { sum.min(1.0 - f64::EPSILON) }
}

/// The possible outcomes of a test, split by whether they succeed.
struct Verdicts {
    wins: Vec<Point>,
    losses: Vec<Point>,
}

impl Verdicts {
    fn new(plot: &TestPlot) -> Self {
        let part = |wanted: bool| {
            let verdicts = plot.succeeds.iter().copied().chain(std::iter::repeat(false));
            let points = plot.chances.iter().zip(verdicts).filter(|&(_, succeeds)| succeeds == wanted);
            let mut part = Vec::with_capacity(points.clone().count());
            part.extend(points.map(|(point, _)| *point));
            if let Cow::Owned(changed) = bins::possible(&part) { changed } else { part }
        };
        Self { wins: part(true), losses: part(false) }
    }

    /// `None` when no outcome lies in the span.
    fn fill_of(&self, low: i64, high: i64) -> Option<Fill> {
        match (within(&self.wins, Interval { low, high }), within(&self.losses, Interval { low, high })) {
            ([], []) => None,
            (_, []) => Some(Fill::Solid(Role::Win)),
            ([], _) => Some(Fill::Solid(Role::Lose)),
            (wins, losses) => Some(Fill::Mixed { winning_share: mass(wins) / (mass(wins) + mass(losses)) }),
        }
    }

    /// A cumulative bar has a height even where nothing can be rolled. It then goes with its side of the target.
    fn fill(&self, span: Interval, target: Option<i64>) -> Fill {
        let its_side = || match target? {
            target if span.high < target => self.fill_of(i64::MIN, target - 1),
            target => self.fill_of(target.saturating_add(1), i64::MAX),
        };
        self.fill_of(span.low, span.high).or_else(its_side).unwrap_or(Fill::Solid(Role::Lose))
    }

    /// The target goes with the side that shares its verdict, or stands alone as in a test for equality.
    fn cut(&self, target: i64) -> Cut {
        let own = self.fill_of(target, target);
        let above = target.checked_add(1).and_then(|low| self.fill_of(low, i64::MAX));
        let below = target.checked_sub(1).and_then(|high| self.fill_of(i64::MIN, high));
        if own.is_none() || own == above || (above.is_none() && own != below) {
            Cut::Before(target)
        } else if own == below || below.is_none() {
            Cut::After(target)
        } else {
            Cut::Around(target)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chart::samples::{dice, flat, series, test_plot};

    fn heights(points: Vec<Point>, view: View) -> Vec<f64> {
        let histogram = Histogram::numbers(&[series("", points)], view, 60);
        histogram.layers[0].bars.iter().map(|bar| bar.chance).collect()
    }

    #[test]
    fn views_accumulate_from_their_own_end() {
        assert_eq!(heights(dice(1, 4), View::Exactly), [0.25; 4]);
        assert_eq!(heights(dice(1, 4), View::AtLeast), [1.0, 0.75, 0.5, 0.25]);
        assert_eq!(heights(dice(1, 4), View::AtMost), [0.25, 0.5, 0.75, 1.0]);
    }

    #[test]
    fn a_gap_is_empty_or_level() {
        assert_eq!(heights(flat([1, 2, 4, 5]), View::Exactly), [0.25, 0.25, 0.0, 0.25, 0.25]);
        assert_eq!(heights(flat([1, 2, 4, 5]), View::AtLeast), [1.0, 0.75, 0.5, 0.5, 0.25]);
    }

    #[test]
    fn cumulative_bars_count_the_tails_that_were_cut() {
        let points = dice(100, 6);
        let histogram = Histogram::numbers(&[series("", points.clone())], View::AtLeast, 60);
        assert!(histogram.bins.trimmed);
        for (bar, span) in histogram.layers[0].bars.iter().zip(histogram.subjects()) {
            let expected: f64 = points.iter().filter(|p| p.value >= span.low).map(|p| p.chance).sum();
            assert!((bar.chance - expected).abs() < 1e-12);
        }
    }

    #[test]
    fn rounding_neither_makes_nor_spoils_a_certainty() {
        assert_eq!(heights(dice(1, 10), View::AtLeast)[0], 1.0);
        let nearly = vec![Point { value: 0, chance: 1e-30 }, Point { value: 1, chance: 1.0 }];
        assert_eq!(percent(heights(nearly, View::AtLeast)[1], 1), ">99.9%");
    }

    #[test]
    fn a_single_target_never_shares_a_bar_between_success_and_failure() {
        let tests: [fn(&i64, &i64) -> bool; 6] = [i64::ge, i64::gt, i64::le, i64::lt, i64::eq, i64::ne];
        for (passes, target) in
            tests.into_iter().flat_map(|test| [3, 4, 333, 334, 2999, 3000].map(|t| (test, t)))
        {
            for points in [flat(3..=3000), flat((1..=1000).map(|n| 3 * n))] {
                let histogram =
                    Histogram::test(&test_plot(points, Some(target), |n| passes(&n, &target)), 60);
                assert!(histogram.layers[0].bars.iter().all(|bar| matches!(bar.fill, Fill::Solid(_))));
            }
        }
    }

    #[test]
    fn scattered_successes_share_their_bars() {
        let histogram = Histogram::test(&test_plot(flat(1..=100), None, |n| n % 2 == 0), 60);
        assert_eq!(histogram.layers[0].bars[0].fill, Fill::Mixed { winning_share: 0.5 });
        assert_eq!(histogram.caption(Opening::Plain).to_string(), "Chance of each group of 2 results");
    }

    #[test]
    fn a_margin_totals_its_three_sides() {
        let histogram = Histogram::margin(&flat(-100..=299), View::Exactly, 60);
        let labels: Vec<String> =
            histogram.totals.iter().map(|total| histogram.total_label(total).to_string()).collect();
        assert_eq!(labels, ["Lose 25%", "Tie 0.25%", "Win 74.75%"]);
        assert!(histogram.bins.spans.contains(&Interval::single(0)));
    }
}
