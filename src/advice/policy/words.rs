//! A rule in a sentence.

use super::rule::Band;
use super::{Factor, Rule, Strategy, Summary};
use crate::digits::{decimal, percent};
use crate::resolve::{Aim, Bound, Named, Type, Value};
use crate::wording::{Fact, Joiner, Message, kind, message};

/// The longest name or text.
const CHARACTERS: usize = 40;
const MOST_NAMED: usize = 6;

const CLAUSES: Joiner = Joiner::always(kind!("policy-between-clauses"));
/// "1 or less, or 5 or more"
const OPEN_RANGES: Joiner = Joiner { before_last: kind!("policy-before-last-range"), ..Joiner::COMMAS };

/// Marks the words of a sentence that matter most.
pub type Emphasis = fn(Fact) -> Fact;

impl Strategy<'_> {
    /// What to do first, and what to do in general.
    pub fn advice(&self, Summary { first, rule }: &Summary, strong: Emphasis) -> Message {
        let (name, low) = (short(&self.choice.name), self.choice.aim == Aim::Lowest);
        let swept = !self.program.sweep.is_empty();
        let rule = self.told(rule, swept, strong);
        match first {
            Some(first) => {
                message!("policy-first-and-rule", name, low, first = self.told(first, true, strong), rule)
            }
            None if swept && self.is_in_loop() => message!("policy-first", name, low, rule),
            None => message!("policy-rule", name, low, rule),
        }
    }

    /// An option as a person would say it.
    pub fn option(&self, option: i64) -> String {
        match self.is_yes_or_no {
            true => message!("policy-yes-or-no", taken = option != 0).to_string(),
            false => said(&self.value(option)),
        }
    }

    /// The way of playing that takes one option every time.
    #[cfg(feature = "bot")]
    pub fn always(&self, option: i64) -> Message {
        match self.is_yes_or_no {
            true => message!("policy-never-or-always", taken = option != 0),
            false if self.always_offers(option) => message!("policy-always", option = self.option(option)),
            false => message!("policy-always-nearest", option = self.option(option)),
        }
    }

    /// The same, naming the choice, to open a sentence.
    #[cfg(feature = "bot")]
    pub fn always_taking(&self, option: i64) -> Message {
        let name = short(&self.choice.name);
        match self.is_yes_or_no {
            true => message!("policy-taking", name, taken = option != 0),
            false if self.always_offers(option) => {
                message!("policy-choosing", name, option = self.option(option))
            }
            false => message!("policy-choosing-nearest", name, option = self.option(option)),
        }
    }

    #[cfg(feature = "bot")]
    fn always_offers(&self, option: i64) -> bool {
        self.situations().all(|each| each.case.options.iter().any(|other| other.option == option))
    }

    /// Whether the goal is a chance, and not a mean.
    pub fn is_for_chance(&self) -> bool {
        self.goal().ties.is_some() || self.goal().kind == Type::Truth
    }

    /// A figure of the goal, to four decimals of a mean or two of a percentage.
    pub fn worth(&self, worth: f64) -> String {
        if self.is_for_chance() { percent(worth, 2) } else { decimal(worth, 4) }
    }

    /// Otherwise it is one of the line's own names, and is made once.
    fn is_in_loop(&self) -> bool {
        let is_own = |named: &Named| matches!(&named.binding.value, Bound::Scalar(value) if value.span == self.choice.span);
        !self.program.names.iter().any(is_own)
    }

    fn told(&self, rule: &Rule, is_once: bool, strong: Emphasis) -> Fact {
        match rule {
            Rule::Indifferent => message!("policy-indifferent").into(),
            Rule::Always(option) => {
                let mut reached = self.situations().filter(|each| each.case.is_reached);
                let (is_once, taken) = (is_once || reached.clone().nth(1).is_none(), self.option(*option));
                match is_once {
                    true => strong(taken.into()),
                    false if reached.any(|each| each.is_forced() && each.case.taken != *option) => {
                        message!("policy-whenever-possible", option = strong(taken.into())).into()
                    }
                    false if self.is_yes_or_no => {
                        strong(message!("policy-never-or-always", taken = *option != 0).into())
                    }
                    false => message!("policy-always", option = strong(taken.into())).into(),
                }
            }
            Rule::Bands { factor, bands } => self.banded(&self.factors[*factor], bands, strong),
            Rule::Depends(factors) => {
                let named = factors.iter().take(MOST_NAMED);
                let named = named.map(|factor| Message::code(short(&self.factors[*factor].name)));
                let more = (factors.len() > MOST_NAMED).then(|| message!("policy-more-names"));
                message!("policy-depends", names = Joiner::AND.list(named.chain(more))).into()
            }
        }
    }

    /// A clause for each option, in the order of the bands. No is left to "otherwise".
    fn banded(&self, factor: &Factor, bands: &[Band], strong: Emphasis) -> Fact {
        let mut options: Vec<i64> = Vec::new();
        for band in bands.iter().filter(|band| !self.is_yes_or_no || band.option != 0) {
            if !options.contains(&band.option) {
                options.push(band.option);
            }
        }
        let clause = |(place, option): (usize, &i64)| {
            let own = bands.iter().filter(|band| band.option == *option);
            let has_open_end = own.clone().any(|band| band.least.is_none() || band.most.is_none());
            let joiner = if has_open_end { OPEN_RANGES } else { Joiner::OR };
            let values = joiner.list(own.map(|band| self.range(factor, band)));
            let (option, name) = (strong(self.option(*option).into()), short(&factor.name));
            match (place, self.is_yes_or_no) {
                (_, true) => message!("policy-only-when", option, name, values = strong(values)),
                (0, false) => message!("policy-when", option, name, values),
                (_, false) => message!("policy-when-it-is", option, values),
            }
        };
        CLAUSES.list(options.iter().enumerate().map(clause))
    }

    fn range(&self, factor: &Factor, band: &Band) -> Fact {
        match (band.least, band.most) {
            (Some(least), Some(most)) if least == most => said(&factor.value(self.program, least)).into(),
            (Some(least), Some(most)) => message!("policy-range", least, most).into(),
            (Some(least), None) => message!("policy-or-more", least).into(),
            (None, most) => message!("policy-or-less", most = most.unwrap_or(i64::MAX)).into(),
        }
    }
}

fn said(value: &Value) -> String {
    match value {
        Value::Text(text) => message!("policy-text", text = short(text)).to_string(),
        other => other.to_string(),
    }
}

fn short(text: &str) -> String {
    match text.chars().nth(CHARACTERS) {
        Some(_) => text.chars().take(CHARACTERS - 1).chain(['…']).collect(),
        None => text.to_owned(),
    }
}
