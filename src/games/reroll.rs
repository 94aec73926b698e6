//! The reroll that a game's rules grant after a roll, such as a push, and its limits.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use serde::Deserialize;
use toml::Spanned;

use super::file::FileText;
use super::{Flaw, GameResult, Located, Parameter};
use crate::notation::lexicon::Role;
use crate::notation::{Script, ast};
use crate::wording::{Fact, Phrasebook, message};

/// Bounds the work of asking whether a face may be rerolled.
const MOST_TAGS: usize = 20;
/// Leaves room for another word on a button.
const LABEL_CHARACTERS: usize = 40;

#[derive(Debug)]
pub struct RerollRule {
    /// What players call it.
    pub name: String,
    /// Its name on a button.
    #[cfg(feature = "bot")]
    pub label: String,
    /// Its limits in a few words.
    pub about: String,
    pub dice: Vec<RerollableDice>,
    /// The tags of the dice that it sets no limit on, since other rules reroll them.
    free: Vec<String>,
    /// The most dice in one round.
    pub most: Option<u32>,
    /// Whether every die that may be rerolled must be, if any is.
    pub is_all_or_none: bool,
    /// How often it can be used on one roll. None if the rules set no limit.
    pub rounds: Option<u32>,
    /// A truth of the script that forbids it.
    pub unless: Option<Located<ast::Expr>>,
    /// Whether it is allowed against another roll of a game.
    pub in_vs: bool,
    /// The arguments with which the script makes this reroll itself: each one's parameter and value.
    pub sets: Vec<(String, i64)>,
    /// The tag of the dice that it adds one to.
    pub adds: Option<String>,
    /// Whether the player may go back to the earlier roll.
    pub keeps_better: bool,
    /// The places of the results that the script would get wrong if it were run again on the new faces.
    pub not_for: Vec<usize>,
    pub line_in_file: usize,
    pub phrasebook: Phrasebook,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table, such as { tag = \"Pool\", faces = [1, 2] }")]
pub struct RerollableDice {
    /// The script's tag for them.
    pub tag: String,
    /// None for any face. They ascend once the rule is read.
    faces: Option<Vec<i64>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RawReroll {
    name: Spanned<String>,
    button: Option<String>,
    about: String,
    dice: Vec<RerollableDice>,
    #[serde(default)]
    free: Vec<String>,
    most: Option<NonZeroU32>,
    #[serde(default)]
    all_or_none: bool,
    rounds: Option<NonZeroU32>,
    unless: Option<Spanned<String>>,
    in_vs: Option<bool>,
    #[serde(default)]
    sets: BTreeMap<String, Spanned<RawArgument>>,
    adds: Option<String>,
    #[serde(default)]
    keeps_better: bool,
    #[serde(default)]
    not_for: Vec<Spanned<String>>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged, expecting = "an argument is a whole number, true or false")]
enum RawArgument {
    Number(i64),
    Truth(bool),
}

impl RawReroll {
    pub(super) fn label(&self) -> &str {
        self.button.as_ref().unwrap_or(self.name.get_ref())
    }
}

impl RerollRule {
    pub(super) fn read(
        mut raw: RawReroll,
        source: FileText,
        script: &Script,
        parameters: &[Parameter],
        results: &[GameResult],
        phrasebook: Phrasebook,
    ) -> Result<Self, Flaw> {
        let (line, rounds) = (source.line(&raw.name), raw.rounds.map(NonZeroU32::get));
        #[cfg(feature = "bot")]
        let label = raw.label().to_owned();
        let is_all_at_once = raw.all_or_none && rounds == Some(1);
        let fits = |label: &String| (1..=LABEL_CHARACTERS).contains(&label.trim().chars().count());
        if !(1..=MOST_TAGS).contains(&raw.dice.len()) || raw.free.len() > MOST_TAGS {
            return Err(Flaw::new(line, message!("games-reroll-dice-count")));
        } else if raw.all_or_none && raw.most.is_some() {
            return Err(Flaw::new(line, message!("games-reroll-all-and-most")));
        } else if raw.adds.is_some() && !is_all_at_once {
            return Err(Flaw::new(line, message!("games-reroll-adds-alone")));
        } else if !raw.sets.is_empty() && (!is_all_at_once || raw.keeps_better) {
            return Err(Flaw::new(line, message!("games-reroll-sets-alone")));
        } else if !raw.button.iter().all(fits) {
            return Err(Flaw::new(line, message!("games-reroll-button-length", most = LABEL_CHARACTERS)));
        }
        raw.dice.iter_mut().filter_map(|dice| dice.faces.as_mut()).for_each(|faces| faces.sort_unstable());
        let later_result = |name: &Spanned<String>| {
            let place = results.iter().position(|result| result.name == name.get_ref().to_lowercase());
            let cause = || message!("games-reroll-unknown-result", name = name.get_ref());
            place.filter(|place| *place > 0).ok_or_else(|| Flaw::new(source.line(name), cause()))
        };
        let argument = |(name, value): (&String, &Spanned<RawArgument>)| {
            let line = source.line(value);
            let parameter = parameters.iter().find(|own| own.name == *name && own.role != Some(Role::Roll));
            let parameter =
                parameter.ok_or_else(|| Flaw::new(line, message!("games-reroll-unknown-parameter", name)))?;
            let value = match *value.get_ref() {
                RawArgument::Number(number) => number,
                RawArgument::Truth(truth) => truth.into(),
            };
            Ok((name.clone(), parameter.check(value).map_err(|error| Flaw::of_error(line, &error))?))
        };
        Ok(Self {
            #[cfg(feature = "bot")]
            label: match label.trim() {
                "" => message!("games-reroll-unnamed").to_string(),
                label => label.chars().take(LABEL_CHARACTERS).collect(),
            },
            name: raw.name.into_inner(),
            about: raw.about,
            dice: raw.dice,
            most: raw.most.map(NonZeroU32::get),
            is_all_or_none: raw.all_or_none,
            rounds,
            unless: raw.unless.map(|text| source.parsed(text, |text| script.expression(text))).transpose()?,
            free: raw.free,
            in_vs: raw.in_vs.unwrap_or(true),
            sets: raw.sets.iter().map(argument).collect::<Result<_, Flaw>>()?,
            adds: raw.adds,
            keeps_better: raw.keeps_better,
            not_for: raw.not_for.iter().map(later_result).collect::<Result<_, _>>()?,
            line_in_file: line,
            phrasebook,
        })
    }

    pub fn shown_name(&self) -> Fact {
        self.phrasebook.fact(&self.name)
    }

    #[cfg(feature = "bot")]
    pub fn shown_label(&self) -> &str {
        self.phrasebook.text(&self.label)
    }

    /// Whether a die with this tag may be rerolled when it shows `face`.
    pub fn allows(&self, tag: Option<&str>, face: i64) -> bool {
        let mut tagged = self.dice.iter().filter(|dice| Some(dice.tag.as_str()) == tag);
        tagged.any(|dice| dice.faces.as_ref().is_none_or(|faces| faces.binary_search(&face).is_ok()))
    }

    pub fn adds_to(&self, tag: Option<&str>) -> bool {
        tag.is_some() && self.adds.as_deref() == tag
    }

    /// Whether the script makes this reroll, once it is given other arguments.
    #[cfg(feature = "bot")]
    pub fn is_scripted(&self) -> bool {
        !self.sets.is_empty()
    }

    /// The tag of the dice that must be given one more, since the script does not do that itself.
    #[cfg(feature = "bot")]
    pub fn added_tag(&self) -> Option<&str> {
        self.adds.as_deref().filter(|_| !self.is_scripted())
    }

    #[cfg(feature = "bot")]
    pub fn frees(&self, tag: Option<&str>) -> bool {
        let is_listed = self.dice.iter().any(|dice| Some(dice.tag.as_str()) == tag);
        !is_listed && self.free.iter().any(|free| Some(free.as_str()) == tag)
    }

    /// Every tag that it names.
    pub fn tags(&self) -> impl Iterator<Item = &str> {
        self.dice
            .iter()
            .map(|dice| dice.tag.as_str())
            .chain(self.free.iter().chain(&self.adds).map(String::as_str))
    }
}
