//! The reroll that a game's rules grant after a roll, such as a push, and its limits.

use std::num::NonZeroU32;

use serde::Deserialize;
use toml::Spanned;

use super::file::FileText;
use super::{Flaw, GameResult, Located};
use crate::notation::{Script, ast};
use crate::wording::message;

/// Bounds the work of asking whether a face may be rerolled.
const MOST_TAGS: usize = 20;

#[derive(Debug)]
pub struct RerollRule {
    /// What players call it.
    pub name: String,
    /// Its limits in a few words.
    pub about: String,
    pub dice: Vec<RerollableDice>,
    /// The most dice in one round.
    pub most: Option<u32>,
    /// Whether every die that may be rerolled must be, if any is.
    pub is_all_or_none: bool,
    /// How often it can be used on one roll. None if the rules set no limit.
    pub rounds: Option<u32>,
    /// A truth of the script that forbids it.
    pub unless: Option<Located<ast::Expr>>,
    /// The tag of the dice that it adds one to.
    pub adds: Option<String>,
    /// Whether the player may go back to the earlier roll.
    pub keeps_better: bool,
    /// The places of the results that the script would get wrong if it were run again on the new faces.
    pub not_for: Vec<usize>,
    pub line_in_file: usize,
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
    about: String,
    dice: Vec<RerollableDice>,
    most: Option<NonZeroU32>,
    #[serde(default)]
    all_or_none: bool,
    rounds: Option<NonZeroU32>,
    unless: Option<Spanned<String>>,
    adds: Option<String>,
    #[serde(default)]
    keeps_better: bool,
    #[serde(default)]
    not_for: Vec<Spanned<String>>,
}

impl RerollRule {
    pub(super) fn read(
        mut raw: RawReroll,
        source: FileText,
        script: &Script,
        results: &[GameResult],
    ) -> Result<Self, Flaw> {
        let (line, rounds) = (source.line(&raw.name), raw.rounds.map(NonZeroU32::get));
        if !(1..=MOST_TAGS).contains(&raw.dice.len()) {
            return Err(Flaw::new(line, message!("games-reroll-dice-count")));
        } else if raw.all_or_none && raw.most.is_some() {
            return Err(Flaw::new(line, message!("games-reroll-all-and-most")));
        } else if raw.adds.is_some() && !(raw.all_or_none && rounds == Some(1)) {
            return Err(Flaw::new(line, message!("games-reroll-adds-alone")));
        }
        raw.dice.iter_mut().filter_map(|dice| dice.faces.as_mut()).for_each(|faces| faces.sort_unstable());
        let later_result = |name: &Spanned<String>| {
            let place = results.iter().position(|result| result.name == name.get_ref().to_lowercase());
            let cause = || message!("games-reroll-unknown-result", name = name.get_ref());
            place.filter(|place| *place > 0).ok_or_else(|| Flaw::new(source.line(name), cause()))
        };
        Ok(Self {
            name: raw.name.into_inner(),
            about: raw.about,
            dice: raw.dice,
            most: raw.most.map(NonZeroU32::get),
            is_all_or_none: raw.all_or_none,
            rounds,
            unless: raw.unless.map(|text| source.parsed(text, |text| script.expression(text))).transpose()?,
            adds: raw.adds,
            keeps_better: raw.keeps_better,
            not_for: raw.not_for.iter().map(later_result).collect::<Result<_, _>>()?,
            line_in_file: line,
        })
    }

    /// Whether a die with this tag may be rerolled when it shows `face`.
    pub fn allows(&self, tag: Option<&str>, face: i64) -> bool {
        let mut tagged = self.dice.iter().filter(|dice| Some(dice.tag.as_str()) == tag);
        tagged.any(|dice| dice.faces.as_ref().is_none_or(|faces| faces.binary_search(&face).is_ok()))
    }

    pub fn adds_to(&self, tag: Option<&str>) -> bool {
        tag.is_some() && self.adds.as_deref() == tag
    }

    /// Every tag that it names.
    pub fn tags(&self) -> impl Iterator<Item = &str> {
        self.dice.iter().map(|dice| dice.tag.as_str()).chain(self.adds.as_deref())
    }
}
