//! Lines of working, and the numbers in them.

use std::fmt;

use dashu_base::{BitTest, UnsignedAbs};
use dashu_int::UBig;
use dashu_ratio::RBig;

use crate::digits::{localised, percent};
use crate::wording::{Fact, Joiner, Message, message};

/// The longest fraction that is written out.
const LONGEST_FRACTION: usize = 17;

/// Arithmetic as text, with whether any number in it was rounded.
#[derive(Clone, PartialEq)]
pub struct Formula {
    text: String,
    rounded: bool,
}

impl fmt::Display for Formula {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(out)
    }
}

impl From<&RBig> for Formula {
    fn from(number: &RBig) -> Self {
        let bits = number.numerator().unsigned_abs().bit_len() + number.denominator().bit_len();
        match (bits <= 4 * LONGEST_FRACTION).then(|| number.to_string()) {
            Some(text) if text.len() <= LONGEST_FRACTION => Self { text, rounded: false },
            _ => Self { text: localised(decimal(number)), rounded: true },
        }
    }
}

impl Formula {
    /// Text in which nothing is rounded.
    pub fn plain(text: impl ToString) -> Self {
        Self { text: text.to_string(), rounded: false }
    }

    /// `form` with each `_` replaced by the next of `terms`.
    pub fn fill<const N: usize>(form: &str, terms: [Self; N]) -> Self {
        let mut pieces = form.split('_');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        terms.iter().zip(pieces).for_each(|(term, piece)| text.extend([&term.text, piece]));
        Self { text, rounded: terms.iter().any(|term| term.rounded) }
    }

    pub fn join<T: Into<Self>>(terms: impl IntoIterator<Item = T>, sign: &str) -> Self {
        let joined = |left: Self, right: Self| Self::fill(&format!("_{sign}_"), [left, right]);
        terms.into_iter().map(Into::into).reduce(joined).unwrap_or_else(|| Self::plain(0))
    }

    pub fn one_minus(number: &RBig) -> Self {
        Self::fill("1 − _", [number.into()])
    }

    /// As in `5/6`, not reduced.
    pub fn over(part: impl fmt::Display, whole: impl fmt::Display) -> Self {
        Self::plain(format!("{part}/{whole}"))
    }
}

/// Six significant digits, never rounded to 0, nor up to 1.
fn decimal(number: &RBig) -> String {
    let shortfall =
        number.denominator().bit_len().saturating_sub(number.numerator().unsigned_abs().bit_len());
    // Scaled first, since a chance can be far below the smallest float.
    let shift = shortfall * 3 / 10;
    let scaled = (number * UBig::from(10u8).pow(shift)).to_f64().value();
    let scientific = format!("{scaled:.5e}");
    let (digits, exponent) = scientific.split_once('e').unwrap_or((&scientific, "0"));
    match exponent.parse::<i64>().unwrap_or(0) - shift as i64 {
        0 if digits == "1.00000" && *number < RBig::ONE => "0.999999".into(),
        exponent @ -4..=5 => format!("{:.*}", (5 - exponent) as usize, number.to_f64().value()),
        exponent => format!("{digits}e{exponent}"),
    }
}

#[derive(Default)]
pub struct Steps(Vec<Message>);

impl Steps {
    pub fn say(&mut self, line: Message) {
        self.0.push(line);
    }

    /// Writes `name = step = … = result`.
    pub fn equate(&mut self, name: Message, steps: impl IntoIterator<Item = Formula>, result: &RBig) {
        self.say(message!("working-equation", name, steps = equalities(Vec::from_iter(steps), result)));
    }

    /// Writes the equation for the chance that was asked for, with its percentage.
    pub fn conclude(&mut self, name: Message, steps: impl IntoIterator<Item = Formula>, chance: &RBig) {
        let steps = equalities(Vec::from_iter(steps), chance);
        self.say(message!("working-conclusion", name, steps, percent = percentage(chance)));
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn into_lines(self) -> Vec<Message> {
        self.0
    }
}

/// `= step = … = result`, leaving out a step that repeats the one before.
fn equalities(mut steps: Vec<Formula>, result: &RBig) -> String {
    steps.push(result.into());
    steps.dedup();
    let mut rounded = false;
    let equality = |step: &Formula| {
        // An exact result is still only near a sum of rounded numbers.
        let near = std::mem::replace(&mut rounded, step.rounded) || step.rounded;
        format!("{} {step}", if near { '≈' } else { '=' })
    };
    steps.iter().map(equality).collect::<Vec<_>>().join(" ")
}

/// Only the impossible reads as 0% and only the certain as 100%.
fn percentage(chance: &RBig) -> String {
    let settled = chance.is_zero() || chance.is_one();
    let near = chance.to_f64().value();
    percent(if settled { near } else { near.clamp(f64::MIN_POSITIVE, 1.0f64.next_down()) }, 2)
}

pub fn chance_of(event: impl Into<Fact>) -> Message {
    message!("working-chance-of", event = event.into())
}

pub fn total<'n>(numbers: impl IntoIterator<Item = &'n RBig>) -> RBig {
    numbers.into_iter().fold(RBig::ZERO, |sum, number| sum + number)
}

/// `3, 4 or 5`, with longer runs as `2 to 9`. `values` ascend.
pub fn listing(values: &[i64]) -> Fact {
    let runs = values.chunk_by(|low, high| low.checked_add(1) == Some(*high));
    let pieces: Vec<Fact> = runs
        .flat_map(|run| match run {
            [first, _, _, .., last] => vec![message!("working-values-run", first, last).into()],
            _ => run.iter().map(Fact::from).collect(),
        })
        .collect();
    match pieces.len() {
        0 => message!("working-values-none").into(),
        1..=6 => Joiner::OR.list(pieces),
        _ => message!("working-values-many", count = values.len()).into(),
    }
}
