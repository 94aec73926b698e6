//! The chance that was asked for.

use dashu_int::UBig;

use super::Trial;
use crate::advice::figures::{compare, error_of};
use crate::notation::Error;
use crate::odds::Figure;

pub struct Goal {
    percent: f64,
    figure: Figure,
}

impl Goal {
    pub fn new(percent: f64) -> Result<Self, Error> {
        let refusal =
            || Error::new("The chance must be from 0 to 100.").with_hint("Give it in percent, such as `75`.");
        if !(0.0..=100.0).contains(&percent) {
            return Err(refusal());
        }
        // The float nearest 64.1 is not 641/10, but it prints as what was typed.
        let printed = percent.abs().to_string();
        let (whole, decimals) = printed.split_once('.').unwrap_or((&printed, ""));
        let digits: UBig = format!("{whole}{decimals}").parse().map_err(|_| refusal())?;
        let figure = Figure::exact_chance(digits, UBig::from(10u8).pow(decimals.len() + 2));
        Ok(Self { percent, figure })
    }

    pub fn chance(&self) -> f64 {
        self.figure.value
    }

    pub fn is_reached_by(&self, trial: &Trial) -> bool {
        // Rounding must not put a true 1/2 short of 50. Only certainty is ever 1 and only the impossible 0.
        let rounded = trial.chance.parts().is_none() && trial.chance.value > 0.0 && self.chance() < 1.0;
        let slack = if rounded { 1e-13 * self.chance() } else { 0.0 };
        compare(&trial.chance, &self.figure).is_ge() || self.chance() - trial.chance.value < slack
    }

    /// A warning, if the trial could truly lie on the other side of the goal.
    pub fn doubt(&self, trial: &Trial, name: &str) -> Option<String> {
        let close = (trial.chance.value - self.chance()).abs() < error_of(trial.method);
        (close && self.chance() > 0.0 && self.chance() < 1.0).then(|| {
            format!(
                "At {name} = {} the chance is too close to the goal to be sure which side it is on.",
                trial.value
            )
        })
    }

    pub fn note(&self) -> Option<String> {
        (self.percent > 0.0 && self.percent < 1.0)
            .then(|| "The chance is in percent, so this is under 1%. For three in four, give 75.".to_owned())
    }
}
