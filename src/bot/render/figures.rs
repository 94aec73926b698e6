//! Formats chances and means, with a margin of error where they were simulated.

use dashu_base::BitTest;

use crate::bot::protocol::{Layout, Words, clipped, say};
use crate::chart::{Point, percent};
use crate::digits::{localised, unsigned_percent, with_percent_sign};
use crate::odds::{Answer, Figure, Method, Outcome};
use crate::wording::Phrasebook;

const RESULT_NAME_CHARACTERS: usize = 40;

/// Room for 347897/7558272, five of a kind in three throws.
const SHORT_FRACTION: usize = 15;
/// Past this size a fraction is hardly ever short, and finding out is slow.
const WORTH_REDUCING_BITS: usize = 20_000;
/// The standard errors on either side of a 99% interval.
const INTERVAL: f64 = 2.576;

/// A formatted number, and the text that qualifies it.
pub struct FormattedFigure {
    pub figure: String,
    qualifier: Qualifier,
}

enum Qualifier {
    /// The exact value, if it is worth showing.
    Fraction(Option<String>),
    /// The margin of error, if it is known.
    Simulated(Option<String>),
}

impl FormattedFigure {
    pub fn chance(chance: &Figure, method: Method, layout: Layout) -> Self {
        match method {
            Method::Sampled { error, .. } => Self {
                figure: format!("≈ {}", sampled_percent(chance.value)),
                qualifier: Qualifier::Simulated(Some(points(error))),
            },
            _ => Self {
                figure: percent(chance.value, 2),
                qualifier: Qualifier::Fraction(fraction(chance, layout)),
            },
        }
    }

    pub fn exact_mean(mean: &Figure, layout: Layout) -> Self {
        Self { figure: number(mean.value), qualifier: Qualifier::Fraction(fraction(mean, layout)) }
    }

    pub fn mean(answer: &Answer, layout: Layout) -> Option<Self> {
        let mean = answer.mean.as_ref()?;
        let Method::Sampled { samples, .. } = answer.method else {
            return Some(Self::exact_mean(mean, layout));
        };
        let error = answer.sd.map(|sd| number(INTERVAL * sd / (samples as f64).sqrt()));
        Some(Self { figure: format!("≈ {}", number(mean.value)), qualifier: Qualifier::Simulated(error) })
    }

    /// The figure in bold, with its fraction or its margin of error.
    pub fn strong(&self) -> Words {
        let figure = Words::new().strong(&self.figure);
        match &self.qualifier {
            Qualifier::Fraction(None) => figure,
            Qualifier::Fraction(Some(fraction)) => say!("render-figure-fraction", figure, fraction),
            Qualifier::Simulated(None) => say!("render-figure-simulated", figure),
            Qualifier::Simulated(Some(error)) => say!("render-figure-simulated-error", figure, error),
        }
    }

    /// The same without styles.
    pub fn full(&self) -> String {
        self.strong().unstyled()
    }
}

/// How far a method's chances may be from the truth.
pub fn method_error(method: Method) -> f64 {
    match method {
        Method::Exact => 0.0,
        Method::Bounded { error } | Method::Sampled { error, .. } => error,
    }
}

/// A chance's error in percentage points, rounded up.
pub fn points(error: f64) -> String {
    localised(format!("{:.1}", (error * 1e3).ceil().max(1.0) / 10.0))
}

/// Never 0% or 100%, since a simulation cannot prove either.
fn sampled_percent(chance: f64) -> String {
    let shown = unsigned_percent(chance.clamp(f64::MIN_POSITIVE, 1.0f64.next_down()), 1);
    let is_whole = shown.bytes().all(|byte| byte.is_ascii_digit());
    with_percent_sign(if is_whole { localised(shown + ".0") } else { shown })
}

fn fraction(figure: &Figure, layout: Layout) -> Option<String> {
    let cheap = figure.parts().is_some_and(|(_, denominator)| denominator.bit_len() <= WORTH_REDUCING_BITS);
    let reduced = (cheap || layout.long_fractions).then(|| figure.fraction()).flatten();
    reduced.filter(|text| !text.ends_with("/1") && (layout.long_fractions || text.len() <= SHORT_FRACTION))
}

/// Two decimals, or two digits of a smaller number, without trailing zeros.
pub fn number(value: f64) -> String {
    let size = value.abs();
    if size == 0.0 {
        return "0".to_owned();
    }
    if !(1e-6..1e15).contains(&size) {
        return localised(format!("{value:.2e}"));
    }
    let decimals = (1 - size.log10().floor() as i32).max(2);
    // Formatting alone rounds halves to even, but people expect 2.625 to become 2.63.
    let scale = 10f64.powi(decimals);
    let digits = format!("{:.*}", decimals as usize, (value * scale).round() / scale);
    localised(digits.trim_end_matches('0').trim_end_matches('.').to_owned())
}

/// An outcome that can happen keeps a chance above 0, however small.
pub fn chart_points(outcomes: Vec<Outcome>) -> Vec<Point> {
    outcomes
        .into_iter()
        .map(|outcome| Point { value: outcome.value, chance: outcome.p.max(f64::MIN_POSITIVE) })
        .collect()
}

/// The name of a game's result as it is shown: `critical_glitch` becomes "critical glitch".
pub fn spoken(phrasebook: Phrasebook, name: &str) -> String {
    clipped(&phrasebook.name(name).replace('_', " "), RESULT_NAME_CHARACTERS)
}

/// For text that cannot come capitalised from the catalogue, such as a name from a game's file that starts a line.
pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_short_but_never_rounded_to_nothing() {
        let shown = [10.5, 100.0, 2.625, -25.0 / 6.0, 0.004_63, 1e-9, 3e18, -0.0].map(number);
        assert_eq!(shown, ["10.5", "100", "2.63", "-4.17", "0.0046", "1.00e-9", "3.00e18", "0"]);
    }

    #[test]
    fn a_sampled_chance_says_so_and_is_never_certain() {
        let method = Method::Sampled { error: 0.001_9, samples: 400_000 };
        let stated =
            |chance| FormattedFigure::chance(&Figure::approximate(chance), method, Layout::PHONE).full();
        assert_eq!(stated(0.38), "≈ 38.0% ± 0.2, simulated");
        assert_eq!(stated(0.0), "≈ <0.1% ± 0.2, simulated");
        assert_eq!(stated(1.0), "≈ >99.9% ± 0.2, simulated");
    }
}
