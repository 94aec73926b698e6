//! Reduces lists and sweeps to as much as a chart has room for.

use super::{Axis, Curve, HeatPlot, NamedChance, Role};
use crate::wording::message;

/// At most `most` of the chances: the likeliest, in their own order.
pub fn likeliest(chances: &[NamedChance], most: usize) -> Shortlist<'_> {
    let mut places: Vec<usize> = (0..chances.len()).collect();
    if chances.len() > most {
        places.sort_by(|&a, &b| clamp_chance(chances[b].chance).total_cmp(&clamp_chance(chances[a].chance)));
        places.truncate(most);
        places.sort_unstable();
    }
    Shortlist {
        left_out: chances.len() - places.len(),
        shown: places.iter().map(|&at| &chances[at]).collect(),
    }
}

pub struct Shortlist<'a> {
    pub shown: Vec<&'a NamedChance>,
    left_out: usize,
}

impl Shortlist<'_> {
    /// The chance that a bar of full length stands for: certainty, unless that would make every bar a stub.
    pub fn full_scale(&self) -> f64 {
        let longest = self.shown.iter().map(|named| clamp_chance(named.chance)).fold(0.0, f64::max);
        let all_plain = self.shown.iter().all(|named| named.role == Role::Plain);
        if all_plain && self.shown.len() > 2 && longest > 0.0 && longest < 0.25 { longest } else { 1.0 }
    }

    /// No sum is given, since the chances need not exclude each other.
    pub fn remark(&self) -> Option<String> {
        (self.left_out > 0).then(|| message!("chart-more-none-likelier", count = self.left_out).to_string())
    }
}

/// A chance forced to lie from 0 to 1.
pub fn clamp_chance(chance: f64) -> f64 {
    if chance > 0.0 { chance.min(1.0) } else { 0.0 }
}

/// At most `most` of the places `0..count` (or one, if `most` is 0), evenly spaced from the first.
pub fn thin(count: usize, most: usize) -> Vec<usize> {
    (0..count).step_by(count.div_ceil(most.max(1)).max(1)).collect()
}

impl Axis {
    /// Says so if only `shown` of the values have room.
    pub(super) fn thinning_remark(&self, shown: usize) -> Option<String> {
        thinning_remark(shown, self.values.len(), &self.name)
    }
}

fn thinning_remark(shown: usize, all: usize, name: &str) -> Option<String> {
    (shown < all).then(|| message!("chart-values-shown", shown, all, name).to_string())
}

impl Curve {
    pub(super) fn figure(&self, place: usize) -> Option<f64> {
        drawable(self.figures.get(place))
    }
}

impl HeatPlot {
    /// As many columns as can be read on a phone. A longer axis is better down the side.
    pub const MOST_ACROSS: usize = 15;

    /// With its rows as columns. `None` if it has two names down the side.
    pub fn turned(&self) -> Option<Self> {
        let (rows, columns) = (self.columns.clone(), self.rows.clone());
        let row = |row: usize| (0..self.rows.values.len()).map(move |column| self.figure(column, row));
        self.groups.is_none().then(|| {
            let figures = (0..rows.values.len()).flat_map(row).collect();
            Self { groups: None, rows, columns, measure: self.measure, figures }
        })
    }

    pub(super) fn row_count(&self) -> usize {
        self.rows.values.len() * self.groups.as_ref().map_or(1, |groups| groups.values.len())
    }

    pub(super) fn row_name(&self) -> String {
        self.groups.iter().chain([&self.rows]).map(|axis| axis.name.as_str()).collect::<Vec<_>>().join(", ")
    }

    pub(super) fn row_label(&self, row: usize) -> String {
        let values = &self.rows.values;
        match &self.groups {
            Some(groups) => format!("{}, {}", groups.values[row / values.len()], values[row % values.len()]),
            None => values[row].to_string(),
        }
    }

    pub(super) fn row_thinning_remark(&self, shown: usize) -> Option<String> {
        thinning_remark(shown, self.row_count(), &self.row_name())
    }

    pub(super) fn figure(&self, row: usize, column: usize) -> Option<f64> {
        drawable(self.figures.get(row * self.columns.values.len() + column))
    }
}

/// The bound leaves room to subtract and scale figures without reaching infinity.
fn drawable(figure: Option<&Option<f64>>) -> Option<f64> {
    figure.copied().flatten().filter(|figure| figure.abs() < 1e100)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chart::Measure;
    use crate::chart::samples::{axis, named};

    #[test]
    fn the_likeliest_keep_their_order() {
        let chances =
            [("a", 0.2), ("b", f64::NAN), ("c", 0.1), ("d", 0.7)].map(|(n, c)| named(n, c, Role::Plain));
        let list = likeliest(&chances, 2);
        assert_eq!(list.shown.iter().map(|named| &named.name).collect::<Vec<_>>(), ["a", "d"]);
        assert_eq!(list.remark().as_deref(), Some("and 2 more, none likelier"));
    }

    #[test]
    fn a_turned_heat_map_keeps_each_figure_with_its_values() {
        let (rows, columns) = (axis("A", 1..=2), axis("B", 1..=3));
        let figures = [11.0, 12.0, 13.0, 21.0, 22.0, 23.0].map(Some).into();
        let turned =
            HeatPlot { groups: None, rows, columns, measure: Measure::Mean, figures }.turned().unwrap();
        assert_eq!(
            (turned.row_name().as_str(), turned.figure(2, 0), turned.figure(0, 1)),
            ("B", Some(13.0), Some(21.0))
        );
    }

    #[test]
    fn thinning_is_even() {
        assert_eq!(thin(3, 5), [0, 1, 2]);
        assert_eq!(thin(10, 4), [0, 3, 6, 9]);
        assert!(thin(0, 0).is_empty());
    }
}
