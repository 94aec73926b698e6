//! What a chart shows. Trimming, binning, colours and layout are the drawing code's business.

use std::ops::RangeInclusive;

/// A titled plot.
#[derive(Clone, Debug)]
pub struct Chart {
    /// Usually the line that was asked. May hold any text that a user typed.
    pub title: String,
    /// The answer or the key figures, in one short line.
    pub subtitle: String,
    /// What the figures assume. It has a line to itself, so that long titles cannot crowd it out.
    pub terms: String,
    pub plot: Plot,
}

#[derive(Clone, Debug)]
pub enum Plot {
    /// One distribution of numbers, or several compared under a legend.
    Numbers { series: Vec<Series>, view: View },
    /// One distribution whose outcomes succeed or fail.
    Test(TestPlot),
    /// The margin of an opposed roll: above 0 wins, 0 ties, below 0 loses.
    Margin { chances: Vec<Point>, view: View },
    /// One bar for each named chance: truths, texts, or the items of a line.
    Named(Vec<NamedChance>),
    /// Figures that vary with one swept name.
    Lines(LinePlot),
    /// A figure that varies with two swept names.
    Heat(HeatPlot),
    /// The best choice, where it depends on two names.
    Policy(PolicyPlot),
    /// How often things happened, each beside the range that chance would give.
    Tally(TallyPlot),
}

/// Which chance a bar's height gives for its outcome.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Exactly,
    AtLeast,
    AtMost,
}

/// The chance of exactly one outcome. Lists of these ascend, can have gaps, and can be a million long.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub value: i64,
    pub chance: f64,
}

#[derive(Clone, Debug)]
pub struct Series {
    pub name: String,
    pub chances: Vec<Point>,
}

#[derive(Clone, Debug)]
pub struct TestPlot {
    pub chances: Vec<Point>,
    /// For each of `chances`, whether it succeeds.
    pub succeeds: Vec<bool>,
    /// The number to mark on the axis, where the test has just one.
    pub target: Option<i64>,
    /// What the horizontal axis measures.
    pub axis: String,
    pub view: View,
}

#[derive(Clone, Debug)]
pub struct NamedChance {
    pub name: String,
    pub chance: f64,
    pub role: Role,
}

/// What a bar or a line means, which fixes its colour across all charts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Plain,
    Win,
    Tie,
    Lose,
}

/// What the figures of a sweep are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// From 0 to 1, shown as a percentage.
    Chance,
    Mean,
}

/// A swept name and the values that it takes, in the order written.
#[derive(Clone, Debug, Default)]
pub struct Axis {
    pub name: String,
    pub values: Vec<i64>,
}

#[derive(Clone, Debug)]
pub struct LinePlot {
    pub across: Axis,
    pub measure: Measure,
    pub lines: Vec<Curve>,
    /// A value of `across` to point out, such as the first to reach a chance.
    pub mark: Option<i64>,
    /// A level to draw across the plot, such as the chance that was asked for.
    pub goal: Option<f64>,
}

#[derive(Clone, Debug)]
pub struct Curve {
    pub name: String,
    pub role: Role,
    /// One for each value of the axis; `None` leaves a gap.
    pub figures: Vec<Option<f64>>,
}

#[derive(Clone, Debug)]
pub struct HeatPlot {
    /// A further name down the side. The rows are repeated for each of its values.
    pub groups: Option<Axis>,
    pub rows: Axis,
    pub columns: Axis,
    pub measure: Measure,
    /// Row by row. A chance is 0 only if it is impossible, and 1 only if it is certain.
    pub figures: Vec<Option<f64>>,
}

#[derive(Clone, Debug)]
pub struct PolicyPlot {
    pub rows: Axis,
    pub columns: Axis,
    /// Up to eight have a colour and a letter each. More are shaded as a scale, so they should be in order.
    pub options: Vec<String>,
    /// Row by row, a place among the options. `None` is a cell that cannot happen.
    pub choices: Vec<Option<usize>>,
}

#[derive(Clone, Debug)]
pub struct TallyPlot {
    /// Ascending, and few enough to have a bar each.
    pub bars: Vec<Tallied>,
    /// What the counts are of, and what to call their range.
    pub counted: String,
    pub range: String,
}

#[derive(Clone, Debug)]
pub struct Tallied {
    pub values: RangeInclusive<i64>,
    pub count: u64,
    pub expected: f64,
    pub usual: RangeInclusive<u64>,
}

impl Tallied {
    pub fn is_usual(&self) -> bool {
        self.usual.contains(&self.count)
    }
}

impl TallyPlot {
    pub(super) fn tallest(&self) -> u64 {
        self.bars.iter().map(|bar| bar.count.max(*bar.usual.end())).max().unwrap_or(0)
    }
}
