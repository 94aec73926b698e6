//! The ways to write a chart's figures.

use super::Measure;
use crate::digits::{decimal, localised, percent, unsigned_percent};

/// One way to write the figures of a chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct NumberFormat {
    pub measure: Measure,
    pub decimals: usize,
    /// Whether a chance carries its percent sign. If not, a caption must name the unit.
    pub unit: bool,
}

impl NumberFormat {
    /// The ways to write a measure, fullest first, for a layout to take the first that fits.
    pub fn choices(measure: Measure) -> [NumberFormat; 4] {
        let choices = match measure {
            Measure::Chance => [(1, true), (1, false), (0, true), (0, false)],
            Measure::Mean => [(2, true), (2, true), (1, true), (0, true)],
        };
        choices.map(|(decimals, unit)| NumberFormat { measure, decimals, unit })
    }

    pub fn write(self, figure: f64) -> String {
        match self.measure {
            Measure::Chance if self.unit => percent(figure, self.decimals),
            Measure::Chance => unsigned_percent(figure, self.decimals),
            Measure::Mean if figure.abs() >= 1e9 => localised(format!("{figure:.2e}")),
            Measure::Mean => decimal(figure, self.decimals),
        }
    }

    /// The same for a table, where a mean that only rounds to 0 must not pass for it.
    pub fn write_cell(self, figure: f64) -> String {
        let written = self.write(figure);
        if self.measure == Measure::Mean && written == "0" && figure != 0.0 {
            "~0".to_owned()
        } else {
            written
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn means_stay_short() {
        let format = NumberFormat::choices(Measure::Mean)[0];
        assert_eq!(format.write(25.0 / 6.0), "4.17");
        assert_eq!(format.write(-0.001), "0");
        assert_eq!(format.write(1.5e18), "1.50e18");
        assert_eq!([0.0, 0.001].map(|mean| format.write_cell(mean)), ["0", "~0"]);
    }
}
