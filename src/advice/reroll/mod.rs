//! Which dice to reroll, and what that gains.

mod independent;
mod joint;
mod kinds;
mod lattice;
mod model;
#[cfg(feature = "bot")]
mod pick;
mod plain_dice;
mod rules;
mod shape;
#[cfg(test)]
mod tests;

use super::figures::compare;
use crate::budget::{Budget, MILLISECOND, Pace};
use crate::notation::Error;
use crate::odds::{Figure, Outcome};
use crate::resolve::Program;
use crate::wording::{Message, message};
use independent::Independent;
use joint::Joint;
#[cfg(feature = "bot")]
pub use pick::{Basis, Pick, pick};
#[cfg(feature = "bot")]
pub use plain_dice::GAME_DICE_HINT;
use plain_dice::PlainDice;
use rules::Rules;

const PLAY_WORK: u64 = 700 * MILLISECOND;
const THRESHOLD_WORK: u64 = 400 * MILLISECOND;

/// The options as the user gave them. [`reroll`] checks them all.
#[derive(Clone, Copy, Debug, Default)]
pub struct RerollRules<'a> {
    /// The faces already rolled, split by commas or spaces.
    pub have: Option<&'a str>,
    /// The most dice in one round. By default, all of them.
    pub limit: Option<i64>,
    /// How many rounds. By default, one.
    pub rerolls: Option<i64>,
}

/// What best play maximises, which is also what each figure of a [`Reroll`] measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Mean,
    /// From 0 to 1.
    Chance,
}

/// Best play. Every figure is exact.
#[derive(Clone, Debug)]
pub struct Reroll {
    pub aim: Aim,
    /// How many dice the line has.
    pub dice: usize,
    /// The most dice in one round, never above `dice`.
    pub limit: usize,
    pub rounds: usize,
    /// The figure with no reroll: for a fresh roll, or for the faces in `have`.
    pub before: Figure,
    /// With best play.
    pub after: Figure,
    /// The distributions behind `before` and `after`, ascending. A truth's outcomes are 0 and 1.
    pub outcomes_before: Vec<Outcome>,
    pub outcomes_after: Vec<Outcome>,
    /// Present exactly when `have` was given.
    pub choice: Option<Choice>,
    /// Present when `have` was not given, unless a note says that they were past the limit on work.
    pub thresholds: Option<Thresholds>,
    /// Sentences to show with the answer.
    pub notes: Vec<Message>,
}

/// What to do with the faces in `have`. Both lists ascend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// Empty when it is best to keep everything.
    pub reroll: Vec<i64>,
    pub keep: Vec<i64>,
}

/// The simple rule "reroll every die up to this face", lowest dice first where there is a limit.
#[derive(Clone, Debug)]
pub struct Thresholds {
    /// Ascending: first one that rerolls nothing (0, or one below the lowest face), and then each face.
    pub each: Vec<Threshold>,
    /// The place in `each` of the best one, and of the lowest among equals.
    pub best: usize,
    /// Whether the best one does as well as best play.
    pub is_best_play: bool,
}

#[derive(Clone, Debug)]
pub struct Threshold {
    pub up_to: i64,
    pub figure: Figure,
}

/// The result of best play, before it is put into a [`Reroll`].
struct BestPlay {
    before: Figure,
    after: Figure,
    outcomes_before: Vec<Outcome>,
    outcomes_after: Vec<Outcome>,
    /// The faces from `have` to reroll, ascending.
    reroll: Vec<i64>,
}

/// An algorithm for finding best play.
trait Strategy {
    fn best_play(&self, budget: &mut Budget) -> Result<BestPlay, Error>;

    /// The figure that comes of always rerolling no face, then the lowest, then the lowest two, and so on.
    fn thresholds(&self, budget: &mut Budget) -> Result<Vec<Figure>, Error>;
}

/// Works out best play for a program with one item and one term of plain dice.
pub fn reroll(program: &Program, rules: RerollRules<'_>, pace: Pace) -> Result<Reroll, Error> {
    let term = PlainDice::new(program)?;
    let rules = Rules::new(rules, &term)?;
    let mut budget = Budget::new(pace, PLAY_WORK);
    let too_large = |error: Error| if error.is_limit() { term.too_large() } else { error };
    let strategy: Box<dyn Strategy> = match Independent::new(&term, &rules, &mut budget).map_err(too_large)? {
        Some(independent) => Box::new(independent),
        None => Box::new(Joint::new(&term, &rules, &mut budget).map_err(too_large)?),
    };
    let play = strategy.best_play(&mut budget).map_err(too_large)?;

    let mut notes = Vec::from_iter(term.note());
    let mut thresholds = None;
    if rules.roll.is_none() {
        budget.renew(THRESHOLD_WORK);
        match strategy.thresholds(&mut budget) {
            Ok(figures) => thresholds = Some(Thresholds::new(term.thresholds(), figures, &play.after)),
            Err(error) if error.is_limit() => {
                notes.push(message!("reroll-advice-thresholds-past-limit"));
            }
            Err(error) => return Err(error),
        }
    }
    Ok(Reroll {
        aim: term.aim,
        dice: term.count,
        limit: rules.limit,
        rounds: rules.rounds,
        before: play.before,
        after: play.after,
        outcomes_before: play.outcomes_before,
        outcomes_after: play.outcomes_after,
        choice: rules.roll.clone().map(|roll| Choice::new(roll, play.reroll)),
        thresholds,
        notes,
    })
}

impl Choice {
    fn new(mut keep: Vec<i64>, reroll: Vec<i64>) -> Self {
        let mut leaving = reroll.iter().peekable();
        keep.retain(|face| leaving.next_if_eq(&face).is_none());
        Self { reroll, keep }
    }
}

impl Thresholds {
    fn new(faces: Vec<i64>, figures: Vec<Figure>, best_play: &Figure) -> Self {
        let better = |best: usize, next: usize| compare(&figures[next], &figures[best]).is_gt();
        let best = (1..figures.len()).fold(0, |best, next| if better(best, next) { next } else { best });
        let is_best_play = compare(&figures[best], best_play).is_eq();
        let each =
            faces.into_iter().zip(figures).map(|(up_to, figure)| Threshold { up_to, figure }).collect();
        Self { each, best, is_best_play }
    }
}
