//! Numbers for people to read, in the current language.

use crate::wording::Language;

/// A chance as a percentage with at most `decimals` decimals, such as "37.97%" or "50%".
///
/// Only the impossible is "0%" and only the certain is "100%": a chance that would round to either
/// is given as "<0.01%" or ">99.99%".
pub fn percent(chance: f64, decimals: usize) -> String {
    if chance.is_nan() { "?".to_owned() } else { with_percent_sign(unsigned_percent(chance, decimals)) }
}

/// The same without its sign.
pub fn unsigned_percent(chance: f64, decimals: usize) -> String {
    if chance.is_nan() {
        return "?".to_owned();
    }
    if chance <= 0.0 {
        return "0".to_owned();
    }
    if chance >= 1.0 {
        return "100".to_owned();
    }
    // Beyond twelve decimals a float near 100 has no digits left to give.
    let decimals = decimals.min(12);
    let least = 10f64.powi(-(decimals as i32));
    let digits = decimal(chance * 100.0, decimals);
    match digits.as_str() {
        "0" => localised(format!("<{least:.decimals$}")),
        "100" => localised(format!(">{:.decimals$}", 100.0 - least)),
        _ => digits,
    }
}

pub fn with_percent_sign(digits: String) -> String {
    digits + Language::current().numbers().percent
}

/// A number rounded to `decimals` decimals, without trailing zeros.
pub fn decimal(number: f64, decimals: usize) -> String {
    // Formatting alone rounds halves to even, but people expect 3.125 to become 3.13.
    let scale = 10f64.powi(decimals as i32);
    let digits = format!("{:.decimals$}", (number * scale).round() / scale);
    let digits = if decimals > 0 { digits.trim_end_matches('0').trim_end_matches('.') } else { &digits };
    localised(if digits == "-0" { "0" } else { digits }.to_owned())
}

/// A number that Rust has formatted, with the language's decimal mark.
pub fn localised(digits: String) -> String {
    match Language::current().numbers().decimal {
        "." => digits,
        mark => digits.replace('.', mark),
    }
}

/// A percentage that someone typed, with or without its sign, and with a point or the language's decimal mark.
#[cfg(feature = "bot")]
pub fn typed_percent(typed: &str) -> Result<f64, std::num::ParseFloatError> {
    typed.trim().trim_end_matches('%').trim_end().replace(Language::current().numbers().decimal, ".").parse()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentages_drop_trailing_zeros() {
        assert_eq!(percent(0.379_66, 2), "37.97%");
        assert_eq!(percent(0.5, 2), "50%");
        assert_eq!(percent(0.125, 2), "12.5%");
        assert_eq!(percent(0.1, 0), "10%");
    }

    #[test]
    fn numbers_follow_the_language() {
        let written = |code| {
            let figures = || [percent(0.379_66, 2), percent(1e-9, 2), decimal(10.5, 2)].join("|");
            Language::from_locale(code).unwrap().scope(figures)
        };
        assert_eq!(written("de"), "37,97\u{a0}%|<0,01\u{a0}%|10,5");
        assert_eq!(written("pt-BR"), "37,97%|<0,01%|10,5");
        assert_eq!(written("en-GB"), "37.97%|<0.01%|10.5");
    }

    #[test]
    fn halves_round_up() {
        assert_eq!(percent(1.0 / 32.0, 2), "3.13%");
        assert_eq!(percent(0.125, 0), "13%");
    }

    #[test]
    fn only_certainties_read_as_certain() {
        assert_eq!(percent(0.0, 2), "0%");
        assert_eq!(percent(1.0, 2), "100%");
        assert_eq!(percent(1e-300, 2), "<0.01%");
        assert_eq!(percent(0.999_999, 2), ">99.99%");
        assert_eq!(percent(0.004, 0), "<1%");
        assert_eq!(percent(0.996, 0), ">99%");
        assert_eq!(percent(1.0 - f64::EPSILON, usize::MAX), ">99.999999999999%");
        assert_eq!(percent(f64::NAN, 2), "?");
    }
}
