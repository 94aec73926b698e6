//! Reads the `parameters` of a game's file.

use serde::Deserialize;
use toml::Spanned;

use super::{FileText, Flaw};
use crate::games::Parameter;
use crate::notation;
use crate::notation::lexicon::{Input, Listed, Role, Spelling};
use crate::wording::{Message, message};

const MOST_PARAMETERS: usize = 24;
/// An error lists them all, and the parser tries each text at each place in a call.
const MOST_VALUES: usize = 20;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table, such as { name = \"dice\", min = 0, max = 20 }")]
pub(super) struct RawParameter {
    name: Spanned<String>,
    #[serde(default)]
    about: String,
    default: Option<RawValue>,
    min: Option<i64>,
    max: Option<i64>,
    values: Option<Vec<RawValue>>,
    role: Option<Role>,
    letter: Option<char>,
    #[serde(default)]
    opposes: bool,
    #[serde(default)]
    yields: bool,
    #[serde(default)]
    replaces: Vec<String>,
    rerolls: Option<String>,
    after_vs: Option<String>,
}

#[derive(PartialEq, Deserialize)]
#[serde(untagged, expecting = "a value is a whole number, a text, true or false")]
enum RawValue {
    Number(i64),
    Truth(bool),
    Text(String),
}

/// What a parameter takes. A text counts as its place in the list.
struct Domain {
    default: Option<i64>,
    min: i64,
    max: i64,
    values: Option<Listed>,
}

impl RawParameter {
    fn domain(&self, name: &str) -> Result<Domain, Message> {
        if let Some(values) = &self.values {
            return self.listed(name, values);
        }
        let is_roll = self.role.is_some_and(Role::is_roll);
        let (default, min, max) = match (&self.default, self.min, self.max) {
            (None, None, None) if is_roll => (Some(0), i64::MIN, i64::MAX),
            _ if is_roll => return Err(message!("games-parameter-roll-with-range", name)),
            (Some(RawValue::Text(_)), ..) => return Err(message!("games-parameter-default-unlisted", name)),
            (Some(RawValue::Truth(_)), ..) if self.role.is_some() => {
                return Err(message!("games-parameter-truth-with-role", name));
            }
            (Some(RawValue::Truth(truth)), None, None) => (Some((*truth).into()), 0, 1),
            (Some(RawValue::Truth(_)), ..) => return Err(message!("games-parameter-truth-with-range", name)),
            (Some(RawValue::Number(number)), Some(min), Some(max)) => (Some(*number), min, max),
            (None, Some(min), Some(max)) => (None, min, max),
            _ => return Err(message!("games-parameter-without-range", name)),
        };
        if min > max {
            return Err(message!("games-parameter-min-above-max", name));
        } else if default.is_some_and(|default| !(min..=max).contains(&default)) {
            return Err(message!("games-parameter-default-out-of-range", name));
        }
        Ok(Domain { default, min, max, values: None })
    }

    fn listed(&self, name: &str, values: &[RawValue]) -> Result<Domain, Message> {
        if self.min.is_some() || self.max.is_some() || self.role.is_some_and(Role::is_roll) {
            return Err(message!("games-parameter-values-with-range", name));
        } else if !(1..=MOST_VALUES).contains(&values.len())
            || (1..values.len()).any(|place| values[..place].contains(&values[place]))
        {
            return Err(message!("games-parameter-values-count", name));
        }
        let place = self.default.as_ref().map(|default| {
            let place = values.iter().position(|value| value == default);
            place.ok_or_else(|| message!("games-parameter-default-unlisted", name))
        });
        let place = place.transpose()?;
        if let Some(mut numbers) = values.iter().map(RawValue::number).collect::<Option<Vec<_>>>() {
            let default = place.map(|place| numbers[place]);
            numbers.sort_unstable();
            let (min, max) = (numbers[0], numbers[numbers.len() - 1]);
            return Ok(Domain { default, min, max, values: Some(Listed::Numbers(numbers)) });
        }
        let texts = values.iter().map(RawValue::words).collect::<Option<Vec<_>>>();
        let texts = texts.ok_or_else(|| message!("games-parameter-bad-values", name))?;
        if self.role.is_some() {
            return Err(message!("games-parameter-text-with-role", name));
        }
        let (default, max) = (place.map(|place| place as i64), texts.len() as i64 - 1);
        Ok(Domain { default, min: 0, max, values: Some(Listed::Texts(texts)) })
    }
}

impl RawValue {
    fn number(&self) -> Option<i64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// A text that can be typed with or without its quotes.
    fn words(&self) -> Option<String> {
        let Self::Text(text) = self else { return None };
        let is_plain = text.starts_with(char::is_lowercase)
            && text.chars().all(|c| c.is_alphanumeric() || " -_".contains(c))
            && Spelling::read(text).is_ok_and(|spelling| spelling.numbers() == 0);
        is_plain.then(|| text.clone())
    }
}

impl FileText<'_> {
    pub(super) fn parameters(self, game: &str, entries: &[RawParameter]) -> Result<Vec<Parameter>, Flaw> {
        let mut parameters: Vec<Parameter> = Vec::new();
        for entry in entries {
            let (name, line) = (self.name(&entry.name, notation::local_name)?, self.line(&entry.name));
            let flaw = |cause| Err(Flaw::new(line, cause));
            let Domain { default, min, max, values } =
                entry.domain(&name).map_err(|cause| Flaw::new(line, cause))?;
            if parameters.iter().any(|earlier| earlier.name == name) {
                return flaw(message!("games-parameter-twice", name));
            } else if default.is_none() && parameters.iter().any(|earlier| earlier.default.is_some()) {
                return flaw(message!("games-parameter-required-after-optional", name));
            } else if parameters.len() == MOST_PARAMETERS {
                return flaw(message!("games-parameter-too-many", name));
            }
            let is_truth = matches!(entry.default, Some(RawValue::Truth(_)));
            let (game, about, role) = (game.to_owned(), entry.about.clone(), entry.role);
            parameters.push(Parameter { game, name, about, default, min, max, values, is_truth, role });
        }
        Ok(parameters)
    }

    pub(super) fn inputs(
        self,
        parameters: &[Parameter],
        entries: &[RawParameter],
    ) -> Result<Vec<Input>, Flaw> {
        let mut inputs: Vec<Input> = Vec::new();
        for (
            parameter,
            RawParameter { name: written, letter, opposes, yields, replaces, rerolls, after_vs, .. },
        ) in parameters.iter().zip(entries)
        {
            let Parameter { ref name, role, is_truth, default, min, max, .. } = *parameter;
            let flaw = |cause| Err(Flaw::new(self.line(written), cause));
            let is_single = matches!(role, Some(Role::Target | Role::Advantage | Role::Roll | Role::Repeats));
            let place = |part: &String| {
                inputs.iter().position(|earlier| earlier.name == *part && earlier.default.is_some())
            };
            let Some(replaces) = replaces.iter().map(place).collect::<Option<Vec<_>>>() else {
                return flaw(message!("games-parameter-bad-replaces", name));
            };
            let named = |name: &Option<String>| {
                parameters.iter().position(|other| Some(&other.name) == name.as_ref())
            };
            let reroll_limit = named(rerolls).filter(|limit| {
                let limit = &parameters[*limit];
                role.is_some_and(Role::is_roll)
                    && limit.texts().is_none()
                    && !limit.role.is_some_and(Role::is_roll)
            });
            let other_side = named(after_vs).filter(|other| {
                let other = &parameters[*other];
                (other.is_truth, other.role, other.texts()) == (is_truth, role, parameter.texts())
            });
            if after_vs.is_some() && other_side.is_none() {
                return flaw(message!("games-parameter-bad-after-vs", name));
            } else if rerolls.is_some() && reroll_limit.is_none() {
                return flaw(message!("games-parameter-bad-rerolls", name));
            } else if is_single && inputs.iter().any(|earlier| earlier.role == role) {
                return flaw(message!("games-parameter-role-taken", name));
            } else if role == Some(Role::Target) && default.is_none() {
                return flaw(message!("games-parameter-target-without-default", name));
            } else if !replaces.is_empty() && !role.is_some_and(Role::is_roll) {
                return flaw(message!("games-parameter-replaces-without-roll", name));
            } else if letter.is_some_and(|letter| !letter.is_lowercase() || role != Some(Role::Pool)) {
                return flaw(message!("games-parameter-bad-letter", name));
            } else if letter.is_some() && inputs.iter().any(|earlier| earlier.letter == *letter) {
                return flaw(message!("games-parameter-letter-taken", name));
            }
            inputs.push(Input {
                name: name.clone(),
                role,
                is_truth,
                default,
                range: min..=max,
                values: parameter.values.clone(),
                letter: *letter,
                opposes: *opposes,
                yields: *yields,
                replaces,
                reroll_limit,
                after_vs: other_side,
            });
        }
        Ok(inputs)
    }
}

/// Files written before roles and words existed declare neither, so their roles are guessed from parameter names.
pub(super) fn guess_roles(parameters: &mut [Parameter]) {
    let is_optional = |parameter: &Parameter| parameter.default.is_some();
    let target = ["dc", "ac", "difficulty", "target", "threshold"]
        .into_iter()
        .find_map(|name| parameters.iter().position(|own| own.name == name && is_optional(own)));
    for (place, parameter) in parameters.iter_mut().enumerate() {
        parameter.role = match parameter.name.as_str() {
            _ if parameter.texts().is_some() => None,
            _ if target == Some(place) => Some(Role::Target),
            "dice" if place == 0 => Some(Role::Pool),
            "bonus" | "extra" | "pips" | "adds" if place > 0 => Some(Role::Modifier),
            "advantage" if place > 0 && !parameter.is_truth => Some(Role::Advantage),
            _ => None,
        };
    }
}
