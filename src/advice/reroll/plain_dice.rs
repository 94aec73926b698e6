//! The single term of plain dice that reroll advice is for, and the value of the line for each way that they
//! fall.

use std::cell::RefCell;
use std::collections::BTreeMap;

use dashu_int::{IBig, UBig};

use super::Aim;
use crate::budget::Budget;
use crate::notation::{Error, FaceSet};
use crate::odds::Figure;
use crate::resolve::{Dice, Item, Node, Program, Ties, Type, how_many};
use crate::roll::{DiceSource, Roller};
use crate::wording::{Kind, Message, kind, message};

const MOST_DICE: u64 = 1_000;
const MOST_SIDES: u64 = 10_000;

/// The hint for a game's dice that cannot be advised on. A front end with its own way to reroll them can
/// look for this kind and say more.
pub const GAME_DICE_HINT: Kind = kind!("reroll-advice-game-dice-hint");

#[derive(Clone, Copy)]
pub struct Face {
    pub value: i64,
    /// How many sides show it.
    pub weight: u64,
    /// One such side, as a source of dice would draw it.
    pub side: u64,
}

pub struct PlainDice<'a> {
    pub program: &'a Program,
    pub item: &'a Item,
    pub dice: &'a Dice,
    pub aim: Aim,
    pub count: usize,
    pub sides: u64,
    /// Ascending, each value once.
    pub faces: Vec<Face>,
}

impl<'a> PlainDice<'a> {
    pub fn new(program: &'a Program) -> Result<Self, Error> {
        let item = only_item(program)?;
        let dice = only_dice(program, item).map_err(|error| about_game(program, error))?;
        let faces = dice.faces.try_map(&mut |face| face.as_constant().ok_or(()));
        let (Some(count), Ok(faces)) = (dice.count.as_constant(), faces) else {
            let error = Error::new(message!("reroll-advice-computed-dice"));
            return Err(about_game(
                program,
                error.at(dice.span).with_hint(message!("reroll-advice-computed-dice-hint")),
            ));
        };
        let count = how_many(count).map_err(|error| error.at(dice.span))?;
        let set = FaceSet::new(&faces).map_err(|error| error.at(dice.span))?;
        if count == 0 {
            return Err(no_dice().at(dice.span));
        }
        if count > MOST_DICE || set.sides() > MOST_SIDES {
            return Err(Error::limit(message!("reroll-advice-too-many-dice"))
                .at(dice.span)
                .with_hint(message!("reroll-advice-too-many-dice-hint")));
        }
        let mut faces = BTreeMap::new();
        for (side, value) in (0..).zip(set.ranges().iter().cloned().flatten()) {
            faces.entry(value).or_insert(Face { value, weight: 0, side }).weight += 1;
        }
        let aim = if item.kind == Type::Truth || item.ties.is_some() { Aim::Chance } else { Aim::Mean };
        let faces = faces.into_values().collect();
        Ok(Self { program, item, dice, aim, count: count as usize, sides: set.sides(), faces })
    }

    /// The index of a value in `faces`.
    pub fn place(&self, value: i64) -> Option<usize> {
        self.faces.binary_search_by_key(&value, |face| face.value).ok()
    }

    pub fn thresholds(&self) -> Vec<i64> {
        let nothing = self.faces[0].value.saturating_sub(1).min(0);
        std::iter::once(nothing).chain(self.faces.iter().map(|face| face.value)).collect()
    }

    /// The value of the line for each of `rolls`, which list the side that each die shows. It runs the real
    /// roller, so advice cannot disagree with a roll.
    pub fn payoffs(
        &self,
        rolls: impl Iterator<Item = Vec<u64>>,
        budget: &mut Budget,
    ) -> Result<Vec<i64>, Error> {
        let sides = RefCell::new(Vec::new());
        let mut source = Loaded(&sides);
        let mut roller = Roller::new(self.program, &mut source, budget);
        let payoff = |roll| {
            sides.replace(roll);
            let value = roller.sample(self.item)?;
            Ok(match self.item.ties {
                Some(Ties::Attacker) => (value >= 0).into(),
                Some(_) => (value > 0).into(),
                None => value,
            })
        };
        rolls.map(payoff).collect()
    }

    pub fn figure(&self, part: IBig, whole: UBig) -> Figure {
        match self.aim {
            Aim::Mean => Figure::exact(part, whole),
            Aim::Chance => Figure::exact_chance(part.into_parts().1, whole),
        }
    }

    pub fn note(&self) -> Option<Message> {
        Some(message!("reroll-advice-plays-for-chance", ties_succeed = self.item.ties? == Ties::Attacker))
    }

    pub fn too_large(&self) -> Error {
        Error::limit(message!("reroll-advice-past-limit"))
            .at(self.dice.span)
            .with_hint(message!("reroll-advice-past-limit-hint"))
    }
}

/// A source of dice that gives preset sides.
struct Loaded<'a>(&'a RefCell<Vec<u64>>);

impl DiceSource for Loaded<'_> {
    fn draw(&mut self, _sides: u64) -> u64 {
        self.0.borrow_mut().pop().unwrap_or(0)
    }
}

fn only_item(program: &Program) -> Result<&Item, Error> {
    let refuse = |span, message, hint| Err(Error::new(message).at(span).with_hint(hint));
    let item = &program.items[0];
    if let Some(axis) = program.sweep.first() {
        return refuse(
            axis.span,
            message!("reroll-advice-has-sweep"),
            message!("reroll-advice-has-sweep-hint"),
        );
    }
    if let Some(gate) = &program.gate {
        return refuse(
            gate.span,
            message!("reroll-advice-has-given"),
            message!("reroll-advice-has-given-hint"),
        );
    }
    if let Some(second) = program.items.get(1) {
        return refuse(
            second.span,
            message!("reroll-advice-several-items"),
            message!("reroll-advice-several-items-hint"),
        );
    }
    if item.repeats > 1 {
        return refuse(
            item.span,
            message!("reroll-advice-repeated"),
            message!("reroll-advice-repeated-hint"),
        );
    }
    if item.kind == Type::Text {
        let hint = message!("reroll-advice-text-hint");
        return refuse(item.span, message!("reroll-advice-text"), hint);
    }
    Ok(item)
}

fn only_dice<'a>(program: &'a Program, item: &Item) -> Result<&'a Dice, Error> {
    let refuse = |span, message, hint| Err(Error::new(message).at(span).with_hint(hint));
    let mut terms = Node::all_of(program).filter_map(Node::thrown_dice);
    let dice = terms.next().ok_or_else(|| no_dice().at(item.span))?;
    if let Some(second) = terms.next() {
        let hint = message!("reroll-advice-second-term-hint");
        return refuse(second.span, message!("reroll-advice-second-term"), hint);
    }
    if Node::all_of(program).any(Node::repeats_dice) {
        let hint = message!("reroll-advice-looped-hint");
        return refuse(dice.span, message!("reroll-advice-looped"), hint);
    }
    if dice.steps.iter().any(|step| step.rolls_again()) {
        let hint = message!("reroll-advice-already-rerolls-hint");
        return refuse(dice.span, message!("reroll-advice-already-rerolls"), hint);
    }
    if dice.kind != crate::resolve::FaceKind::Numbers {
        let hint = message!("reroll-advice-symbols-hint");
        return refuse(dice.span, message!("reroll-advice-symbols"), hint);
    }
    Ok(dice)
}

/// The dice of a game are not the player's to rewrite, so a refusal of them needs another hint.
fn about_game(program: &Program, error: Error) -> Error {
    let has_dice = Node::all_of(program).any(|node| node.thrown_dice().is_some());
    let Some(call) = program.calls.iter().find(|call| has_dice && error.place() == Some(call.span)) else {
        return error;
    };
    Error::new(message!("reroll-advice-game-dice", game = &call.game.name))
        .at(call.span)
        .with_hint(GAME_DICE_HINT)
}

fn no_dice() -> Error {
    Error::new(message!("reroll-advice-no-dice")).with_hint(message!("reroll-advice-no-dice-hint"))
}
