//! The chance that was asked for.

use dashu_int::UBig;

use super::Trial;
use crate::advice::figures::compare;
use crate::notation::Error;
use crate::odds::Figure;
use crate::wording::{Message, message};

pub struct Goal {
    percent: f64,
    figure: Figure,
}

impl Goal {
    pub fn new(percent: f64) -> Result<Self, Error> {
        let refusal = || Error::new(message!("need-bad-chance")).with_hint(message!("need-bad-chance-hint"));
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
        // Allow for rounding, so that a true 1/2 reaches 50%. Chances of 0 and 1 are never the result of
        // rounding.
        let rounded = trial.chance.parts().is_none() && trial.chance.value > 0.0 && self.chance() < 1.0;
        let slack = if rounded { 1e-13 * self.chance() } else { 0.0 };
        compare(&trial.chance, &self.figure).is_ge() || self.chance() - trial.chance.value < slack
    }

    /// A warning, if the trial could truly lie on the other side of the goal.
    pub fn doubt(&self, trial: &Trial, name: &str) -> Option<Message> {
        let close = (trial.chance.value - self.chance()).abs() < trial.method.error();
        (close && self.chance() > 0.0 && self.chance() < 1.0)
            .then(|| message!("need-too-close", name, value = trial.value))
    }

    pub fn note(&self) -> Option<Message> {
        (self.percent > 0.0 && self.percent < 1.0).then(|| message!("need-under-one-percent"))
    }
}
