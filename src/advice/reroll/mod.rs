//! Which dice to reroll, and what that gains.

mod choices;
mod direct;
mod goal;
mod grid;
mod hand;
mod have;
mod independent;
mod joint;
mod kinds;
mod lattice;
mod model;
mod payoffs;
#[cfg(feature = "bot")]
mod pick;
mod puzzle;
mod rules;
mod term;
#[cfg(test)]
mod tests;
mod uses;
mod variables;

use super::figures::compare;
use crate::budget::{Budget, MILLISECOND, Pace};
use crate::notation::Error;
use crate::odds::{Figure, Outcome};
use crate::resolve::{Program, Ties};
use crate::wording::{Message, Phrasebook, message};
use direct::Direct;
#[cfg(feature = "bot")]
pub use hand::GAME_DICE_HINT;
use hand::Hand;
use independent::Independent;
use joint::Joint;
#[cfg(feature = "bot")]
pub use pick::{Basis, Pick, pick};
use puzzle::Puzzle;
use rules::{Rules, Shown};
use term::Term;

const PLAY_WORK: u64 = 700 * MILLISECOND;
const THRESHOLD_WORK: u64 = 400 * MILLISECOND;

/// The options as the user gave them. [`reroll`] checks them all.
#[derive(Clone, Copy, Debug, Default)]
pub struct RerollRules<'a> {
    /// The faces already rolled, in the order of the terms, split by commas or spaces.
    pub have: Option<&'a str>,
    /// The most dice in one round, over all terms. By default, all that the game allows.
    pub limit: Option<i64>,
    /// How many rounds. By default, the game's number or else one.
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
    /// How many dice the player has.
    pub dice: usize,
    /// Their terms, in the order that `have` lists them.
    pub terms: Vec<NamedTerm>,
    /// The game's own limit, which the advice keeps to.
    pub game_limit: Option<GameLimit>,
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
    /// Present without `have` for one term of numbered dice that may all be rerolled, unless a note says that they
    /// were past the limit on work.
    pub thresholds: Option<Thresholds>,
    /// One for each of several terms, where best play is to reroll each die up to some face. Otherwise empty.
    pub cutoffs: Vec<Cutoff>,
    /// Sentences to show with the answer.
    pub notes: Vec<Message>,
}

/// What to call the dice of a term.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DieName {
    /// Such as `d8`.
    pub die: String,
    /// The term's tag, or else whatever tells it from another of the same die.
    pub group: Option<String>,
    /// For `group`.
    pub phrasebook: Phrasebook,
}

#[derive(Clone, Debug)]
pub struct NamedTerm {
    pub name: DieName,
    pub count: usize,
}

/// A reroll that a game's rules grant.
#[derive(Clone, Debug)]
pub struct GameLimit {
    /// What its players call it.
    pub name: String,
    /// The limit in a few words.
    pub about: String,
    #[cfg(feature = "bot")]
    pub phrasebook: Phrasebook,
    /// The most dice that it allows in one round, if it sets a number.
    pub most: Option<usize>,
}

/// What to do with the faces in `have`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// In the order listed.
    pub dice: Vec<ListedDie>,
    /// Whether the reroll brings one more die. It can be worth taking for that alone.
    pub adds_die: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedDie {
    pub name: DieName,
    /// None for a face with symbols.
    pub number: Option<i64>,
    /// As it would be typed.
    pub face: String,
    /// For `face`.
    #[cfg(feature = "bot")]
    pub phrasebook: Phrasebook,
    pub is_rerolled: bool,
}

/// The rule "reroll each of these dice up to this face".
#[derive(Clone, Debug)]
pub struct Cutoff {
    pub name: DieName,
    pub up_to: i64,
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
    /// The places in `have` of the dice to reroll, ascending.
    reroll: Vec<usize>,
}

/// An algorithm for finding best play.
trait Strategy {
    fn best_play(&self, budget: &mut Budget) -> Result<BestPlay, Error>;

    /// For a lone term, the figure that comes of always rerolling no face, then the lowest, then the lowest two,
    /// and so on.
    fn thresholds(&self, budget: &mut Budget) -> Result<Vec<Figure>, Error>;

    /// Best play for a fresh roll as one rule for each term, where it is that simple.
    fn cutoffs(&self) -> Option<Vec<Cutoff>> {
        None
    }
}

/// Works out best play for a program with one item.
pub fn reroll(program: &Program, rules: RerollRules<'_>, pace: Pace) -> Result<Reroll, Error> {
    let mut budget = Budget::new(pace, PLAY_WORK);
    let program = &*program.with_verdicts();
    let hand = Hand::new(program, &mut budget)?;
    let rules = Rules::new(rules, &hand, &mut budget)?;
    let advice =
        Puzzle::new(&hand, &rules, pace, &mut budget).and_then(|puzzle| advise(&puzzle, &mut budget));
    advice.map_err(|error| if error.is_limit() { hand.too_large() } else { error })
}

fn advise(puzzle: &Puzzle, budget: &mut Budget) -> Result<Reroll, Error> {
    let (hand, rules) = (puzzle.hand, puzzle.rules);
    let direct = Direct::new(puzzle, budget)?;
    if let Some(term) = hand.terms.iter().find(|term| term.explodes.is_some()) {
        // There is no end to the totals that a fresh roll could bring to a later decision.
        let error = Error::new(message!("reroll-advice-explodes")).at(term.dice.span);
        let direct = direct.ok_or_else(|| error.with_hint(have::how_to_list(hand)))?;
        return Ok(Reroll::new(puzzle, direct.best_play(budget)?));
    }
    let strategy: Box<dyn Strategy> = match Independent::new(puzzle, budget)? {
        Some(independent) => Box::new(independent),
        None => {
            let cheaper = direct.filter(|direct| direct.likely_work() < Joint::likely_work(puzzle));
            match cheaper.map(|direct| direct.best_play(budget)) {
                Some(Ok(play)) => return Ok(Reroll::new(puzzle, play)),
                Some(Err(error)) if !error.is_limit() => return Err(error),
                _ => budget.renew(PLAY_WORK),
            }
            Box::new(Joint::new(puzzle, budget)?)
        }
    };
    let mut advice = Reroll::new(puzzle, strategy.best_play(budget)?);
    match &hand.terms[..] {
        _ if rules.roll.is_some() || !puzzle.is_free() => {}
        [term] if !term.has_symbols() => {
            budget.renew(THRESHOLD_WORK);
            match strategy.thresholds(budget) {
                Ok(figures) => {
                    advice.thresholds = Some(Thresholds::new(term.thresholds(), figures, &advice.after))
                }
                Err(error) if error.is_limit() => {
                    advice.notes.push(message!("reroll-advice-thresholds-past-limit"))
                }
                Err(error) => return Err(error),
            }
        }
        _ => advice.cutoffs = strategy.cutoffs().unwrap_or_default(),
    }
    Ok(advice)
}

impl Reroll {
    fn new(puzzle: &Puzzle, play: BestPlay) -> Self {
        let (hand, rules) = (puzzle.hand, puzzle.rules);
        Self {
            aim: hand.aim,
            dice: hand.dice(),
            terms: hand
                .rolled()
                .map(|term| NamedTerm { name: term.name.clone(), count: term.count })
                .collect(),
            game_limit: hand.game.map(|game| GameLimit {
                name: game.rule.name.clone(),
                about: game.rule.about.clone(),
                #[cfg(feature = "bot")]
                phrasebook: game.rule.phrasebook,
                most: game.rule.most.map(|most| most as usize),
            }),
            limit: rules.limit.min(hand.dice()),
            rounds: rules.rounds,
            before: play.before,
            after: play.after,
            outcomes_before: play.outcomes_before,
            outcomes_after: play.outcomes_after,
            choice: rules.roll.as_ref().map(|roll| Choice::new(hand, roll, &play.reroll)),
            thresholds: None,
            cutoffs: Vec::new(),
            notes: notes(puzzle),
        }
    }
}

fn notes(Puzzle { hand, rules, goal, .. }: &Puzzle) -> Vec<Message> {
    let mut notes = rules.notes.clone();
    if let Some(ties) = hand.item.ties {
        notes.push(message!("reroll-advice-plays-for-chance", ties_succeed = ties == Ties::Attacker));
    }
    let is_opposing = |dice| hand.opposing.contains(&std::ptr::from_ref(dice));
    if goal.other_dice().any(is_opposing) {
        notes.push(message!("reroll-advice-opposing-dice"));
    }
    if !goal.other_dice().all(is_opposing) {
        notes.push(message!("reroll-advice-later-dice"));
    }
    // For a goal that is plainly met or missed, nobody rerolls a success, so the new roll is never the worse.
    let can_lose = hand.aim == Aim::Mean || !goal.is_settled();
    if let Some(game) = hand.game.filter(|game| game.rule.keeps_better && can_lose) {
        notes.push(message!("reroll-advice-keeps-better", name = game.rule.shown_name()));
    }
    notes
}

impl DieName {
    fn reads_like(&self, other: &Self) -> bool {
        self.die == other.die && self.group == other.group
    }

    /// Names the group by something other than a tag.
    fn regroup(&mut self, group: String) {
        (self.group, self.phrasebook) = (Some(group), Phrasebook::NONE);
    }

    /// Such as "2d8" or "3d10 (Hunger)".
    pub fn counted(&self, count: usize) -> Message {
        self.grouped(Message::verbatim(format!("{count}{}", self.die)))
    }

    /// Words about these dice, followed by their group if they have one.
    pub fn grouped(&self, dice: Message) -> Message {
        match &self.group {
            Some(group) => message!("reroll-advice-grouped", dice, group = self.phrasebook.fact(group)),
            None => dice,
        }
    }
}

impl Choice {
    fn new(hand: &Hand, roll: &[Shown], rerolled: &[usize]) -> Self {
        let listed = |(place, die): (usize, &Shown)| {
            let term = &hand.terms[die.term];
            ListedDie {
                name: term.name.clone(),
                number: (!term.has_symbols()).then_some(die.value),
                face: have::written(die.value, hand, term),
                #[cfg(feature = "bot")]
                phrasebook: hand.program.phrasebook_of_dice(term.dice.span, have::symbols(die.value, hand)),
                is_rerolled: rerolled.binary_search(&place).is_ok(),
            }
        };
        let dice: Vec<ListedDie> = roll.iter().take(hand.dice()).enumerate().map(listed).collect();
        Self { adds_die: rerolled.last().is_some_and(|place| *place >= dice.len()), dice }
    }

    /// The numbers on the dice that are rerolled, or on those that are not, ascending.
    pub fn numbers(&self, rerolled: bool) -> Vec<i64> {
        let dice = self.dice.iter().filter(|die| die.is_rerolled == rerolled);
        let mut numbers: Vec<i64> = dice.filter_map(|die| die.number).collect();
        numbers.sort_unstable();
        numbers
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
