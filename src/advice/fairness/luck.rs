//! How lucky a run of rolls was, whatever their dice.

/// Each roll counts by its mid-rank: the chance of a lower result, plus half that of an equal one.
/// For any fair roll that averages a half.
#[derive(Clone, Copy, Debug, Default)]
pub struct LuckScore {
    pub rolls: u64,
    excess: f64,
    variance: f64,
}

impl LuckScore {
    /// Takes the chances of a lower and of a higher result than the one rolled.
    pub fn add(&mut self, lower: f64, higher: f64) {
        let equal = 1.0 - lower - higher;
        self.rolls += 1;
        self.excess += (lower - higher) / 2.0;
        // A mid-rank's variance is (1 − Σp³)/12, which is the mean of this over the results.
        self.variance += (1.0 - equal * equal) / 12.0;
    }

    /// In standard deviations above ordinary luck. No single roll can score beyond ±1.8.
    pub fn score(&self) -> f64 {
        if self.variance > 0.0 { self.excess / self.variance.sqrt() } else { 0.0 }
    }
}
