//! Small distributions and plots for tests.

use super::{Axis, Chart, NamedChance, Plot, Point, PolicyPlot, Role, Series, TestPlot, View};

/// Equal chances for all the values.
pub fn flat(values: impl IntoIterator<Item = i64>) -> Vec<Point> {
    let values: Vec<i64> = values.into_iter().collect();
    values.iter().map(|&value| Point { value, chance: 1.0 / values.len() as f64 }).collect()
}

/// The total of `count` fair dice.
pub fn dice(count: usize, sides: usize) -> Vec<Point> {
    let mut chances = vec![1.0];
    for _ in 0..count {
        let mut next = vec![0.0; chances.len() + sides - 1];
        for (total, chance) in chances.iter().enumerate() {
            next[total..total + sides].iter_mut().for_each(|sum| *sum += chance / sides as f64);
        }
        chances = next;
    }
    (count as i64..).zip(chances).map(|(value, chance)| Point { value, chance }).collect()
}

pub fn series(name: &str, chances: Vec<Point>) -> Series {
    Series { name: name.to_owned(), chances }
}

pub fn named(name: &str, chance: f64, role: Role) -> NamedChance {
    NamedChance { name: name.to_owned(), chance, role }
}

pub fn axis(name: &str, values: impl IntoIterator<Item = i64>) -> Axis {
    Axis { name: name.to_owned(), values: values.into_iter().collect() }
}

pub fn test_plot(chances: Vec<Point>, target: Option<i64>, passes: impl Fn(i64) -> bool) -> TestPlot {
    let succeeds = chances.iter().map(|point| passes(point.value)).collect();
    TestPlot { chances, succeeds, target, axis: String::new(), view: View::Exactly }
}

pub fn untitled(plot: Plot) -> Chart {
    Chart { title: String::new(), subtitle: String::new(), terms: String::new(), plot }
}

/// A policy over `hp` down the side and `foe` along the top, both from 1.
pub fn policy(
    rows: i64,
    columns: i64,
    options: usize,
    best: impl Fn(i64, i64) -> Option<usize>,
) -> PolicyPlot {
    let cells = (1..=rows).flat_map(|hp| (1..=columns).map(move |foe| (hp, foe)));
    PolicyPlot {
        rows: axis("hp", 1..=rows),
        columns: axis("foe", 1..=columns),
        options: (0..options).map(|option| format!("way {option}")).collect(),
        choices: cells.map(|(hp, foe)| best(hp, foe)).collect(),
    }
}
