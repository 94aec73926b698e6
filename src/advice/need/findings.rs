//! What the values tried so far say about the answer.

use std::collections::{BTreeMap, BTreeSet};

use super::{HIGHEST, Trend, Trial};
use crate::advice::figures::compare;
use crate::wording::{Message, message};

/// The most steps across a chart.
const CURVE_STEPS: i64 = 40;

#[derive(Default)]
pub struct Findings {
    trials: BTreeMap<i64, Trial>,
    /// The values among `trials` that reach the goal.
    reaching: BTreeSet<i64>,
    /// The values at which the line fails.
    failing: BTreeSet<i64>,
}

impl Findings {
    pub fn add(&mut self, trial: Trial, reaches: bool) {
        if reaches {
            self.reaching.insert(trial.value);
        }
        self.trials.insert(trial.value, trial);
    }

    pub fn add_failure(&mut self, value: i64) {
        self.failing.insert(value);
    }

    pub fn is_untried(&self, value: i64) -> bool {
        (0..=HIGHEST).contains(&value) && !self.trials.contains_key(&value) && !self.failing.contains(&value)
    }

    pub fn trial(&self, value: i64) -> Option<&Trial> {
        self.trials.get(&value)
    }

    fn ends(&self) -> Option<(&Trial, &Trial)> {
        self.trials.values().next().zip(self.trials.values().next_back())
    }

    fn reaches(&self, trial: &Trial) -> bool {
        self.reaching.contains(&trial.value)
    }

    /// The best chance seen, at the lowest value that has it.
    pub fn peak(&self) -> Option<&Trial> {
        self.trials.values().reduce(|best, next| if exceeds(next, best) { next } else { best })
    }

    pub fn trend(&self) -> Trend {
        let Some(((first, last), peak)) = self.ends().zip(self.peak()) else { return Trend::Rises };
        let falls = match (self.reaches(first), self.reaches(last)) {
            (false, true) => false,
            (true, false) => true,
            (true, true) => exceeds(first, last) && !self.trials.values().any(|trial| exceeds(last, trial)),
            // A line often means nothing at 0, where it has no dice, so a peak at 1 still starts a fall.
            (false, false) => peak.value <= first.value + 1 && exceeds(peak, last),
        };
        if falls { Trend::Falls } else { Trend::Rises }
    }

    pub fn found(&self) -> Option<&Trial> {
        self.trial(*match self.trend() {
            Trend::Rises => self.reaching.first()?,
            Trend::Falls => self.reaching.last()?,
        })
    }

    /// Whether the chance has crossed the goal or is moving away from it, so that larger values need not be
    /// tried.
    pub fn is_decided(&self) -> bool {
        let Some(((first, last), peak)) = self.ends().zip(self.peak()) else { return false };
        if self.reaching.is_empty() {
            exceeds(peak, last)
        } else if self.reaching.len() == self.trials.len() {
            exceeds(last, first)
        } else {
            true
        }
    }

    /// The values that would be a better answer if they reached the goal, from the nearest on.
    pub fn better_values(&self) -> Vec<i64> {
        match (self.found(), self.trend()) {
            (None, _) => (0..=HIGHEST).collect(),
            (Some(found), Trend::Rises) => (0..found.value).rev().collect(),
            (Some(found), Trend::Falls) => (found.value + 1..=HIGHEST).collect(),
        }
    }

    /// The middle of the untried values between the answer and the nearest that is known to fall short.
    pub fn next_to_bisect(&self) -> Option<i64> {
        self.found()?;
        let gap = self.better_values().into_iter().take_while(|value| !self.trials.contains_key(value));
        let untried: Vec<i64> = gap.filter(|value| self.is_untried(*value)).collect();
        untried.get(untried.len() / 2).copied()
    }

    /// While nothing reaches the goal, the middle of the longer run of untried values beside the peak.
    pub fn next_to_climb(&self) -> Option<i64> {
        let peak = self.peak().filter(|_| self.reaching.is_empty())?.value;
        let untried = |value: &i64| self.is_untried(*value);
        let below: Vec<i64> = (0..peak).rev().take_while(untried).collect();
        let above: Vec<i64> = (peak + 1..=HIGHEST).take_while(untried).collect();
        let longer = if above.len() > below.len() { above } else { below };
        longer.get(longer.len() / 2).copied()
    }

    pub fn is_exhaustive(&self) -> bool {
        !(0..=HIGHEST).any(|value| self.is_untried(value))
    }

    /// The evenly spaced values that a chart should show, ascending.
    pub fn charted(&self) -> Vec<i64> {
        let centre = self.centre();
        let end = (centre * 3 / 2).max(centre + 8).clamp(20, HIGHEST);
        let step = (end + CURVE_STEPS - 1) / CURVE_STEPS;
        (centre % step..=end).step_by(step as usize).collect()
    }

    /// The trials to chart. They must be evenly spaced, so the curve ends at the first value that was too
    /// costly to try. If that comes before the answer, the curve is the unbroken run of values around the
    /// answer.
    pub fn curve(&self) -> Vec<Trial> {
        let centre = self.centre();
        let tried = |value: &i64| !self.is_untried(*value);
        let mut values: Vec<i64> = self.charted().into_iter().take_while(tried).collect();
        if !values.contains(&centre) {
            let first = (centre - CURVE_STEPS / 2..=centre).rev().take_while(tried).last().unwrap_or(centre);
            values = (first..=first + CURVE_STEPS).take_while(tried).collect();
        }
        values.into_iter().filter_map(|value| self.trial(value)).cloned().collect()
    }

    fn centre(&self) -> i64 {
        self.found().or(self.peak()).map_or(0, |trial| trial.value)
    }

    /// Warnings that the answer may mislead: the chance is unsteady, or some values were not tried.
    pub fn caveats(&self, name: &str) -> Vec<Message> {
        let mut caveats = Vec::new();
        let found = self.found();
        if let Some(found) = found {
            let short = |trial: &&Trial| !self.reaches(trial);
            let exception = match self.trend() {
                Trend::Rises => self.trials.range(found.value..).map(|(_, trial)| trial).find(short),
                Trend::Falls => self.trials.range(..found.value).map(|(_, trial)| trial).rfind(short),
            };
            caveats.extend(exception.map(|trial| message!("need-unsteady", name, value = trial.value)));
            if found.value == HIGHEST && self.trend() == Trend::Falls {
                caveats.push(message!("need-search-stops"));
            }
        }
        let untried: Vec<i64> =
            self.better_values().into_iter().filter(|value| self.is_untried(*value)).collect();
        if let Some((low, high)) = untried.iter().min().zip(untried.iter().max())
            && (found.is_none() || !self.is_steady())
        {
            caveats.push(message!("need-values-skipped", name, low, high));
        }
        caveats
    }

    /// Whether the chances seen only rise or only fall, ignoring the one at 0.
    fn is_steady(&self) -> bool {
        let trials = || self.trials.range(1..).map(|(_, trial)| trial);
        let steps = || trials().zip(trials().skip(1));
        !steps().any(|(before, after)| exceeds(before, after))
            || !steps().any(|(before, after)| exceeds(after, before))
    }
}

/// Whether one chance is higher than another by more than their methods can be wrong.
fn exceeds(higher: &Trial, lower: &Trial) -> bool {
    if higher.chance.parts().is_some() && lower.chance.parts().is_some() {
        return compare(&higher.chance, &lower.chance).is_gt();
    }
    let doubt = higher.method.error() + lower.method.error() + 1e-13 * higher.chance.value;
    higher.chance.value - lower.chance.value > doubt
}
