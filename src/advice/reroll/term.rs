//! One term of the player's dice: its faces, and what to call it.

use std::collections::BTreeMap;

use super::DieName;
use crate::notation::{Alike, Error, Explosion, FaceSet, Faces, Modifier};
use crate::resolve::{Dice, Expr, FaceKind, how_many};
use crate::wording::{Phrasebook, message};

pub const MOST_DICE: usize = 1_000;
const MOST_SIDES: u64 = 10_000;

/// Bounds the dice that one exploded total stands for.
const MOST_EXPLOSIONS: i64 = 100;

/// What a die that a reroll would add shows until then.
pub const ABSENT: i64 = i64::MIN;

#[derive(Clone, Copy)]
pub struct Face {
    pub value: i64,
    /// Its share of the term's `sides`.
    pub weight: u64,
    pub may_reroll: bool,
}

#[derive(Clone)]
pub struct Term<'a> {
    pub dice: &'a Dice,
    pub name: DieName,
    pub count: usize,
    /// The sum of the faces' weights.
    pub sides: u64,
    /// Ascending, each value once.
    pub faces: Vec<Face>,
    pub explodes: Option<Exploding>,
    /// For a die that comes only with a reroll: the term that it joins.
    pub joins: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Exploding {
    pub face: i64,
    compounds: bool,
}

impl<'a> Term<'a> {
    /// None if the number of dice or their faces depend on other dice.
    pub fn new(dice: &'a Dice) -> Result<Option<Self>, Error> {
        let (Some(count), Ok(written)) = (dice.count.as_constant(), dice.faces.try_map(&mut constant)) else {
            return Ok(None);
        };
        let (count, set) = (how_many(count)?, FaceSet::new(&written)?);
        if count > MOST_DICE as u64 || set.listed_length() > MOST_SIDES {
            return Err(too_many_dice());
        }
        let mut faces = BTreeMap::new();
        for Alike { face: value, count } in set.listed() {
            faces.entry(value).or_insert(Face { value, weight: 0, may_reroll: true }).weight += count;
        }
        let die = if written == Faces::Fate { "dF".to_owned() } else { format!("d{}", set.sides()) };
        let mut term = Self {
            dice,
            name: DieName {
                die,
                group: dice.tag.as_deref().map(str::to_owned),
                phrasebook: Phrasebook::NONE,
            },
            count: count as usize,
            sides: set.sides(),
            faces: faces.into_values().collect(),
            explodes: None,
            joins: None,
        };
        if term.later_steps().iter().any(Modifier::rolls_again) {
            return Err(unsuitable_modifier());
        }
        term.rolling_steps().iter().try_for_each(|step| term.apply(step, &set))?;
        // A face that is always rerolled can still end an explosion.
        term.faces.retain(|face| face.weight > 0 || term.explodes.is_some());
        Ok(Some(term))
    }

    /// The modifiers that are part of rolling a die. The player decides after these.
    pub fn rolling_steps(&self) -> &'a [Modifier<Expr>] {
        let steps = &self.dice.steps;
        &steps[..steps.iter().take_while(|step| step.rolls_again()).count()]
    }

    /// The modifiers that act on the dice as they finally lie.
    pub fn later_steps(&self) -> &'a [Modifier<Expr>] {
        &self.dice.steps[self.rolling_steps().len()..]
    }

    fn apply(&mut self, step: &Modifier<Expr>, set: &FaceSet) -> Result<(), Error> {
        let step = step.try_map(&mut constant).ok().filter(|_| self.explodes.is_none());
        let step = step.ok_or_else(unsuitable_modifier)?;
        let test = step.trigger(set)?;
        let met: Vec<Face> = self.faces.iter().filter(|face| test.meets(face.value)).copied().collect();
        match (&step, &met[..]) {
            // A second reroll would draw from the unmodified die, whose weights are gone by then.
            (Modifier::Reroll { endless, .. }, _) if self.has_one_reroll() => {
                let met: u64 = met.iter().map(|face| face.weight).sum();
                let (again, stays) = if *endless { (0, 1) } else { (met, self.sides) };
                for face in &mut self.faces {
                    face.weight *= again + if test.meets(face.value) { 0 } else { stays };
                }
                self.sides = self.faces.iter().map(|face| face.weight).sum();
            }
            // Only then does a total say which faces made it.
            (Modifier::Explode { how: how @ (Explosion::Endless | Explosion::Compound), .. }, [face])
                if !self.has_symbols() && set.lowest() > 0 && face.value == set.highest() =>
            {
                self.explodes = Some(Exploding { face: face.value, compounds: how.compounds() });
            }
            _ => return Err(unsuitable_modifier()),
        }
        Ok(())
    }

    fn has_one_reroll(&self) -> bool {
        self.rolling_steps().iter().filter(|step| matches!(step, Modifier::Reroll { .. })).count() == 1
    }

    /// The die that a reroll adds to this term, which is at `place`.
    pub fn added_die(&self, place: usize) -> Self {
        let absent = Face { value: ABSENT, weight: 0, may_reroll: true };
        let faces = std::iter::once(absent).chain(self.faces.iter().copied()).collect();
        Self { count: 1, faces, joins: Some(place), ..self.clone() }
    }

    pub fn has_symbols(&self) -> bool {
        self.dice.kind != FaceKind::Numbers
    }

    /// The index of a value in `faces`.
    pub fn place(&self, value: i64) -> Option<usize> {
        self.faces.binary_search_by_key(&value, |face| face.value).ok()
    }

    /// Whether a die can come to rest on this value. For one that explodes, that is its total.
    pub fn can_show(&self, value: i64) -> bool {
        match self.explodes {
            Some(Exploding { face, .. }) => {
                value / face <= MOST_EXPLOSIONS && self.place(value % face).is_some()
            }
            None => self.place(value).is_some(),
        }
    }

    /// An exploded total goes by the face that it began with.
    pub fn may_reroll(&self, value: i64) -> bool {
        let first = self.explodes.map_or(value, |exploding| value.min(exploding.face));
        self.place(first).is_some_and(|place| self.faces[place].may_reroll)
    }

    /// Adds to a pool the dice that one die's value stands for.
    pub fn put(&self, value: i64, pool: &mut Vec<i64>) {
        match self.explodes {
            _ if self.joins.is_some() && value == ABSENT => {}
            Some(Exploding { face, compounds: false }) => {
                pool.extend(std::iter::repeat_n(face, (value / face) as usize).chain([value % face]));
            }
            _ => pool.push(value),
        }
    }

    /// What each simple rule rerolls up to, from one that rerolls nothing.
    pub fn thresholds(&self) -> Vec<i64> {
        let nothing = self.faces[0].value.saturating_sub(1).min(0);
        std::iter::once(nothing).chain(self.faces.iter().map(|face| face.value)).collect()
    }
}

fn constant(number: &Expr) -> Result<i64, ()> {
    number.as_constant().ok_or(())
}

pub fn too_many_dice() -> Error {
    Error::limit(message!("reroll-advice-too-many-dice"))
        .with_hint(message!("reroll-advice-too-many-dice-hint"))
}

fn unsuitable_modifier() -> Error {
    Error::new(message!("reroll-advice-already-rerolls"))
        .with_hint(message!("reroll-advice-already-rerolls-hint"))
}
