//! What it takes to reach a chance, and which dice to reroll.

use serde::{Deserialize, Serialize};

use super::{Context, Figure, Line, Note, Ties};
use crate::advice::{self, RerollRules};
use crate::budget::Pace;
use crate::notation::Error;
use crate::odds::{self, Method};
use crate::resolve::{Type, Value};

impl Context {
    /// Finds the value, from 0 to 1,000, of the one unknown name in `text` that gives a chance of at least `percent`.
    /// The line must be one truth or one `vs`. `percent` is from 0 to 100, and is taken as the decimal that it prints
    /// as, so that 64.1 is exactly 641/1000.
    ///
    /// ```
    /// let need = oddsmith::Context::new().need("Nd10 hits on 8+, at least 3", 90.0)?;
    /// assert_eq!(need.found.map(|found| found.value), Some(16));
    /// # Ok::<(), oddsmith::Error>(())
    /// ```
    pub fn need(&self, text: &str, percent: f64) -> Result<Need, Error> {
        let need = advice::need(text, &self.core, percent, self.ties, Pace::Full)?;
        let mut notes = Note::on_line(&need.program, Some(&need.name));
        notes.extend(need.notes.iter().map(Note::plain));
        Ok(Need {
            reading: need.program.whole_reading().to_string(),
            notation: need.program.text,
            name: need.name,
            goal: need.goal,
            found: need.found.map(Trial::new),
            trend: match need.trend {
                advice::Trend::Rises => Trend::Rises,
                advice::Trend::Falls => Trend::Falls,
            },
            below: need.below.map(Trial::new),
            above: need.above.map(Trial::new),
            nearest: need.nearest.map(Trial::new),
            is_exhaustive: need.exhaustive,
            curve: need.curve.into_iter().map(Trial::new).collect(),
            method: need.method,
            ties: need.ties.map(Ties::from_core),
            notes,
        })
    }
}

/// The answer of [`Context::need`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Need {
    /// The line as notation.
    pub notation: String,
    /// What the line means, in words.
    pub reading: String,
    /// The unknown name, in lower case.
    pub name: String,
    /// The chance that was asked for, from 0 to 1.
    pub goal: f64,
    /// None if no value that was tried reaches the goal.
    pub found: Option<Trial>,
    /// Whether `found` is the least or the greatest value that reaches the goal.
    pub trend: Trend,
    /// The value just below the one found, if the line has odds there.
    pub below: Option<Trial>,
    /// The value just above the one found, if the line has odds there.
    pub above: Option<Trial>,
    /// If nothing was found, the value tried that came nearest.
    pub nearest: Option<Trial>,
    /// Whether every value from 0 to 1,000 was tried.
    pub is_exhaustive: bool,
    /// Ascending values around the answer, for a chart.
    pub curve: Vec<Trial>,
    /// The least certain method among the chances that decided the answer.
    pub method: Method,
    /// For a `vs`, the rule for ties that was applied.
    pub ties: Option<Ties>,
    /// The notes on how the line was read, then any warnings about the answer.
    pub notes: Vec<Note>,
}

/// A line's chance at one value of its unknown name.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Trial {
    /// The name's value.
    pub value: i64,
    /// A truth's chance, or the attacker's success in a `vs`.
    pub chance: Figure,
    /// How that chance was found.
    pub method: Method,
}

impl Trial {
    fn new(trial: advice::Trial) -> Self {
        Self { value: trial.value, chance: Figure::new(trial.chance), method: trial.method }
    }
}

/// How a chance moves as the unknown name grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trend {
    /// It rises or stays level, so the answer is the least value that reaches the goal.
    Rises,
    /// It falls, so the answer is the greatest value that reaches the goal.
    Falls,
}

impl Line {
    /// Works out which dice are best rerolled, for a line with one item. A game's call keeps to the game's limits.
    ///
    /// ```
    /// use oddsmith::{Line, RerollOptions};
    ///
    /// let options = RerollOptions::new().have([1, 3, 4, 5]).limit(3);
    /// let advice = Line::parse("4d6 >= 19")?.reroll_advice(&options)?;
    /// assert_eq!(advice.choice.map(|choice| choice.reroll), Some(vec![1, 3]));
    /// # Ok::<(), oddsmith::Error>(())
    /// ```
    pub fn reroll_advice(&self, options: &RerollOptions) -> Result<RerollAdvice, Error> {
        let listed = |faces: &Vec<i64>| faces.iter().map(i64::to_string).collect::<Vec<_>>().join(",");
        let have = options.have.as_ref().map(listed).or_else(|| options.have_text.clone());
        let rules = RerollRules {
            have: have.as_deref(),
            limit: options.limit.map(i64::from),
            rerolls: options.rounds.map(i64::from),
        };
        let best = advice::reroll(&self.program, rules, Pace::Full)
            .map_err(|error| self.program.attributed(&error))?;
        let (aim, kind) = match best.aim {
            advice::Aim::Mean => (Aim::Mean, Type::Number),
            advice::Aim::Chance => (Aim::Chance, Type::Truth),
        };
        let outcomes = |outcomes: &[odds::Outcome]| {
            outcomes.iter().map(|outcome| (self.program.value(kind, outcome.value), outcome.p)).collect()
        };
        let thresholds = best.thresholds.iter().flat_map(|all| {
            all.each.iter().enumerate().map(|(index, threshold)| Threshold {
                up_to: threshold.up_to,
                figure: Figure::new(threshold.figure.clone()),
                is_best: index == all.best,
                matches_best_play: index == all.best && all.is_best_play,
            })
        });
        Ok(RerollAdvice {
            aim,
            dice: best.dice,
            limit: best.limit,
            rounds: best.rounds,
            before: Figure::new(best.before),
            after: Figure::new(best.after),
            outcomes_before: outcomes(&best.outcomes_before),
            outcomes_after: outcomes(&best.outcomes_after),
            terms: best
                .terms
                .into_iter()
                .map(|term| RerollTerm::new(term.name, term.count, &best.cutoffs))
                .collect(),
            game_limit: best.game_limit.map(|game| RerollLimit {
                name: game.name,
                about: game.about,
                most: game.most,
            }),
            choice: best.choice.map(|choice| RerollChoice {
                reroll: choice.numbers(true),
                keep: choice.numbers(false),
                is_rerolled: choice.dice.iter().map(|die| die.is_rerolled).collect(),
                adds_die: choice.adds_die,
            }),
            thresholds: thresholds.collect(),
            notes: best.notes.iter().map(Note::plain).collect(),
        })
    }
}

/// The rules for [`Line::reroll_advice`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RerollOptions {
    have: Option<Vec<i64>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    have_text: Option<String>,
    limit: Option<u32>,
    rounds: Option<u32>,
}

impl RerollOptions {
    /// One round in which any of the dice may be rerolled, before anything has been rolled.
    pub fn new() -> Self {
        Self::default()
    }

    /// The numbers that the dice show now, one for each die, in the order of the line's terms.
    #[must_use]
    pub fn have(self, faces: impl IntoIterator<Item = i64>) -> Self {
        Self { have: Some(faces.into_iter().collect()), have_text: None, ..self }
    }

    /// The same as text, which can list faces of symbols too: `"hit, blank, hit hit"`.
    #[must_use]
    pub fn have_text(self, faces: impl Into<String>) -> Self {
        Self { have: None, have_text: Some(faces.into()), ..self }
    }

    /// The most dice that may be rerolled in one round.
    #[must_use]
    pub fn limit(self, dice: u32) -> Self {
        Self { limit: Some(dice), ..self }
    }

    /// How many rounds of rerolls there are, up to 100.
    #[must_use]
    pub fn rounds(self, rounds: u32) -> Self {
        Self { rounds: Some(rounds), ..self }
    }
}

/// The answer of [`Line::reroll_advice`]. Every figure is exact.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct RerollAdvice {
    /// What best play maximises, and so what each figure measures.
    pub aim: Aim,
    /// How many dice the player has. An opponent's do not count.
    pub dice: usize,
    /// The terms that those dice are in, in the order that their faces are given.
    pub terms: Vec<RerollTerm>,
    /// The game's own limit on rerolls, which the advice keeps to.
    pub game_limit: Option<RerollLimit>,
    /// The most dice that may be rerolled in one round.
    pub limit: usize,
    /// How many rounds of rerolls there are.
    pub rounds: usize,
    /// The figure with no reroll: for a fresh roll, or for the faces given.
    pub before: Figure,
    /// The figure with best play.
    pub after: Figure,
    /// The distribution behind `before`, ascending.
    pub outcomes_before: Vec<(Value, f64)>,
    /// The distribution behind `after`, ascending.
    pub outcomes_after: Vec<(Value, f64)>,
    /// What to do now, if the faces were given.
    pub choice: Option<RerollChoice>,
    /// Simple rules, from one that rerolls nothing up to one that rerolls everything. Empty if the faces were given,
    /// for symbols or several terms, where a game limits which dice may go, or if a note says that they were too much work.
    pub thresholds: Vec<Threshold>,
    /// Notes on the advice. Those on the line are [`Line::notes`].
    pub notes: Vec<Note>,
}

/// What best play maximises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Aim {
    /// The mean of a number.
    Mean,
    /// The chance of a truth, or of success in a `vs`.
    Chance,
}

/// One term of the player's dice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RerollTerm {
    /// Such as `d8`.
    pub die: String,
    /// Its tag, or else whatever tells it from another term of the same die.
    pub group: Option<String>,
    /// How many dice it has.
    pub count: usize,
    /// Among several terms whose faces were not given: the highest face to reroll, where best play is that simple.
    pub up_to: Option<i64>,
}

impl RerollTerm {
    fn new(name: advice::DieName, count: usize, cutoffs: &[advice::Cutoff]) -> Self {
        let up_to = cutoffs.iter().find(|cutoff| cutoff.name == name).map(|cutoff| cutoff.up_to);
        Self { die: name.die, group: name.group, count, up_to }
    }
}

/// A reroll that a game's rules grant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RerollLimit {
    /// What its players call it, such as "Willpower".
    pub name: String,
    /// The limit in a few words.
    pub about: String,
    /// The most dice that it allows in one round, if it sets a number.
    pub most: Option<usize>,
}

/// Which of the faces given to reroll.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RerollChoice {
    /// The numbers to reroll, ascending. Empty if it is best to keep them all. Faces of symbols are in neither list.
    pub reroll: Vec<i64>,
    /// Ascending.
    pub keep: Vec<i64>,
    /// For each face in the order given, whether to reroll it.
    #[serde(default)]
    pub is_rerolled: Vec<bool>,
    /// Whether the reroll brings one more die, as some games' do.
    #[serde(default)]
    pub adds_die: bool,
}

/// The rule "reroll every die up to this face", lowest dice first if there is a limit.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Threshold {
    /// The highest face that is rerolled.
    pub up_to: i64,
    /// The mean or the chance under this rule.
    pub figure: Figure,
    /// Whether it is the best of these rules. Among equals, the lowest is.
    pub is_best: bool,
    /// Whether it is the best of these rules, and does as well as best play.
    pub matches_best_play: bool,
}
