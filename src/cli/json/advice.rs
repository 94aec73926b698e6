//! `need --json` and `reroll --json`

use serde::Serialize;

use super::Reading;
use crate::advice::{Cutoff, ListedDie};
use crate::bot::direct::{NeedAnswer, RerollAnswer, method_error};
use crate::bot::protocol::method_name;
use crate::odds::Figure;
use crate::resolve::Value;

#[derive(Serialize)]
pub struct NeedJson<'a> {
    name: &'a str,
    value: Option<i64>,
    p: Option<f64>,
    method: &'static str,
    error: f64,
    #[serde(flatten)]
    reading: Reading,
}

impl<'a> From<&'a NeedAnswer> for NeedJson<'a> {
    fn from(found: &'a NeedAnswer) -> Self {
        let need = &found.0;
        Self {
            name: &need.name,
            value: need.found.as_ref().map(|trial| trial.value),
            p: need.found.as_ref().map(|trial| trial.chance.value),
            method: method_name(need.method),
            error: method_error(need.method),
            reading: Reading::new(&need.program, &found.remarks()),
        }
    }
}

#[derive(Serialize)]
pub struct RerollJson<'a> {
    before: FigureEntry,
    after: FigureEntry,
    #[serde(skip_serializing_if = "Option::is_none")]
    reroll: Option<Vec<i64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dice: Option<Vec<DieEntry<'a>>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cutoffs: Vec<CutoffEntry<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game_limit: Option<GameLimitEntry<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    thresholds: Option<Vec<ThresholdEntry>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best_up_to: Option<i64>,
    #[serde(flatten)]
    reading: Reading,
}

#[derive(Serialize)]
struct DieEntry<'a> {
    die: &'a str,
    group: Option<&'a str>,
    face: Value,
    reroll: bool,
}

#[derive(Serialize)]
struct CutoffEntry<'a> {
    die: &'a str,
    group: Option<&'a str>,
    up_to: i64,
}

#[derive(Serialize)]
struct GameLimitEntry<'a> {
    name: &'a str,
    about: &'a str,
}

#[derive(Serialize)]
struct FigureEntry {
    value: f64,
    fraction: Option<String>,
}

#[derive(Serialize)]
struct ThresholdEntry {
    up_to: i64,
    #[serde(flatten)]
    figure: FigureEntry,
}

impl From<&Figure> for FigureEntry {
    fn from(figure: &Figure) -> Self {
        Self { value: figure.value, fraction: figure.fraction() }
    }
}

impl<'a> From<&'a ListedDie> for DieEntry<'a> {
    fn from(ListedDie { name, number, face, is_rerolled, .. }: &'a ListedDie) -> Self {
        let face = number.map_or_else(|| Value::Text(face.clone()), Value::Number);
        Self { die: &name.die, group: name.group.as_deref(), face, reroll: *is_rerolled }
    }
}

impl<'a> From<&'a Cutoff> for CutoffEntry<'a> {
    fn from(Cutoff { name, up_to }: &'a Cutoff) -> Self {
        Self { die: &name.die, group: name.group.as_deref(), up_to: *up_to }
    }
}

impl<'a> From<&'a RerollAnswer> for RerollJson<'a> {
    fn from(advised: &'a RerollAnswer) -> Self {
        let best = &advised.best;
        let thresholds = best.thresholds.as_ref();
        let each = thresholds.map(|thresholds| thresholds.each.iter());
        Self {
            before: (&best.before).into(),
            after: (&best.after).into(),
            reroll: best.choice.as_ref().map(|choice| choice.numbers(true)),
            dice: best.choice.as_ref().map(|choice| choice.dice.iter().map(DieEntry::from).collect()),
            cutoffs: best.cutoffs.iter().map(CutoffEntry::from).collect(),
            game_limit: best
                .game_limit
                .as_ref()
                .map(|game| GameLimitEntry { name: &game.name, about: &game.about }),
            thresholds: each.map(|each| {
                each.map(|threshold| ThresholdEntry {
                    up_to: threshold.up_to,
                    figure: (&threshold.figure).into(),
                })
                .collect()
            }),
            best_up_to: thresholds.map(|thresholds| thresholds.each[thresholds.best].up_to),
            reading: Reading::new(&advised.line.program, &advised.remarks()),
        }
    }
}
