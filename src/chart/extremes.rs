//! Tells the impossible cells of a heat map from the rare, and the certain from the nearly certain.

use super::{HeatPlot, Measure};
use crate::wording::message;

/// A chance this near to either end can be rounded to it.
const NEAR: f64 = 0.005;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Extreme {
    Impossible,
    Rare,
    NearlyCertain,
    Certain,
}

impl HeatPlot {
    pub(super) fn extreme(&self, figure: f64) -> Option<Extreme> {
        match figure {
            _ if self.measure != Measure::Chance => None,
            ..=0.0 => Some(Extreme::Impossible),
            ..NEAR => Some(Extreme::Rare),
            1.0.. => Some(Extreme::Certain),
            _ => (figure > 1.0 - NEAR).then_some(Extreme::NearlyCertain),
        }
    }

    /// Sentences for alt text, which count the cells at and near each end.
    pub fn extremes(&self) -> Vec<String> {
        let sentence = |extreme: Extreme| {
            let count = self
                .figures
                .iter()
                .flatten()
                .filter(|&&figure| self.extreme(figure) == Some(extreme))
                .count();
            let sentence = match extreme {
                Extreme::Impossible => message!("chart-alt-impossible", count),
                Extreme::Rare => message!("chart-alt-rare", count),
                Extreme::NearlyCertain => message!("chart-alt-nearly-certain", count),
                Extreme::Certain => message!("chart-alt-certain", count),
            };
            (count > 0).then(|| sentence.to_string())
        };
        [Extreme::Impossible, Extreme::Rare, Extreme::NearlyCertain, Extreme::Certain]
            .into_iter()
            .filter_map(sentence)
            .collect()
    }
}
