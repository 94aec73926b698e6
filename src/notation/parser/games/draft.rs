//! The arguments that a game's words have given so far, and the call that they make.

use crate::notation::lexicon::{Lexicon, Role};

/// What a phrase does to one parameter.
#[derive(Clone, Debug)]
pub enum ArgChange {
    /// With no parameter, it is the first that has no value yet.
    Set(Option<usize>, String),
    Add(usize, i64),
    /// More terms for a roll or a number that has been given, the first with its sign.
    Extend(usize, String),
}

#[derive(Clone, Default)]
struct DraftArgument {
    /// As notation.
    set: Option<String>,
    added: Vec<i64>,
}

#[derive(Clone)]
pub struct DraftCall<'a> {
    lexicon: &'a Lexicon,
    values: Vec<DraftArgument>,
    /// How many of the first arguments are written with no name.
    pub by_position: usize,
    pub asks_verdict: bool,
    /// Whether `vs` has been said, so that what follows describes the other side.
    pub is_after_vs: bool,
    /// Whether a word has taken dice. Lone dice are the game's own roll, so in `4d6+4 sneak attack` the words are a label.
    pub needs_roll: bool,
}

impl ArgChange {
    /// Whether it names a parameter whose words yield to labels.
    pub fn yields(&self, lexicon: &Lexicon) -> bool {
        match *self {
            Self::Set(Some(input), _) | Self::Add(input, _) | Self::Extend(input, _) => {
                lexicon.inputs[input].yields
            }
            Self::Set(None, _) => false,
        }
    }

    /// The same change to the other side's parameter, if it has one.
    pub fn for_other_side(&self, lexicon: &Lexicon) -> Self {
        let other = |input: usize| lexicon.inputs[input].after_vs.unwrap_or(input);
        match self {
            Self::Set(input, text) => Self::Set(input.map(other), text.clone()),
            Self::Add(input, amount) => Self::Add(other(*input), *amount),
            Self::Extend(input, terms) => Self::Extend(other(*input), terms.clone()),
        }
    }
}

impl<'a> DraftCall<'a> {
    pub fn new(lexicon: &'a Lexicon) -> Self {
        let values = vec![DraftArgument::default(); lexicon.inputs.len()];
        Self { lexicon, values, by_position: 0, asks_verdict: false, is_after_vs: false, needs_roll: false }
    }

    /// None if it gives a parameter a second value.
    pub fn apply(&mut self, change: &ArgChange) -> Option<()> {
        match change {
            ArgChange::Add(input, amount) => self.values.get_mut(*input)?.added.push(*amount),
            ArgChange::Extend(input, terms) => *self.values.get_mut(*input)?.set.as_mut()? += terms,
            ArgChange::Set(input, text) => {
                let place = input.or_else(|| self.values.iter().position(|value| value.set.is_none()))?;
                self.values.get_mut(place)?.set.replace(text.clone()).is_none().then_some(())?;
                self.by_position += usize::from(place == self.by_position && (input.is_none() || place == 0));
            }
        }
        Some(())
    }

    pub fn is_set(&self, input: usize) -> bool {
        self.values.get(input).is_some_and(|value| value.set.is_some())
    }

    fn is_given(&self, input: usize) -> bool {
        self.is_set(input) || !self.values[input].added.is_empty()
    }

    pub fn has_yielding_argument(&self) -> bool {
        self.lexicon.inputs.iter().enumerate().any(|(place, input)| input.yields && self.is_given(place))
    }

    /// Whether the game's roll has been given, as dice or as the numbers that it replaces.
    pub fn has_roll(&self) -> bool {
        self.lexicon.with(Role::Roll).is_some_and(|roll| {
            self.is_given(roll) || self.lexicon.inputs[roll].replaces.iter().any(|part| self.is_given(*part))
        })
    }

    /// Whether it has all that the game requires. Of several kinds of dice, any one will do.
    pub fn is_complete(&self) -> bool {
        let pools = || self.lexicon.all_with(Role::Pool);
        let has_dice = pools().count() > 1 && pools().any(|pool| self.is_given(pool));
        (self.has_roll() || !self.needs_roll)
            && self.lexicon.inputs.iter().enumerate().all(|(place, input)| {
                input.default.is_some() || self.is_set(place) || (has_dice && input.role == Some(Role::Pool))
            })
    }

    pub fn is_in_range(&self) -> bool {
        let mut inputs = self.lexicon.inputs.iter().enumerate();
        inputs.all(|(place, input)| {
            !self.is_given(place) || self.total(place).is_none_or(|total| input.accepts(total))
        })
    }

    /// What a signed number changes: a roll that has been given, the modifier, or else the first argument.
    pub fn adjustment(&self, amount: i64) -> ArgChange {
        if let Some(roll) = self.lexicon.with(Role::Roll).filter(|roll| self.is_set(*roll) && self.is_set(0))
        {
            return ArgChange::Extend(roll, format!("{amount:+}"));
        }
        let next = self.lexicon.all_with(Role::Modifier).find(|modifier| *modifier == self.by_position);
        ArgChange::Add(next.or_else(|| self.lexicon.with(Role::Modifier)).unwrap_or(0), amount)
    }

    pub fn means_the_same(&self, other: &Self) -> bool {
        let is_same = |input| match (self.total(input), other.total(input)) {
            (None, None) => self.written(input).replace(' ', "") == other.written(input).replace(' ', ""),
            (own, others) => own == others,
        };
        (0..self.values.len()).all(is_same)
    }

    /// None unless it is all plain numbers.
    pub fn total(&self, input: usize) -> Option<i64> {
        let DraftArgument { set, added } = &self.values[input];
        let start = match set {
            Some(text) => text.parse().ok()?,
            None if self.loses_default(input) => 0,
            None => self.lexicon.inputs[input].default.unwrap_or_default(),
        };
        added.iter().try_fold(start, |total: i64, amount| total.checked_add(*amount))
    }

    /// The other side has only what is listed after `vs`.
    fn loses_default(&self, input: usize) -> bool {
        self.is_after_vs
            && self.lexicon.inputs[input].default.is_some_and(|default| default != 0)
            && self.lexicon.inputs[input].role == Some(Role::Pool)
            && self.lexicon.is_other_sides(input)
    }

    fn written(&self, input: usize) -> String {
        let DraftArgument { set, added } = &self.values[input];
        // A pool's sum is left as typed, so that its player can check it.
        let keeps_sum = input == 0 && set.as_ref().is_some_and(|set| set != "0") && !added.is_empty();
        match self.total(input).filter(|_| !keeps_sum) {
            Some(total @ 0..=1) if self.lexicon.inputs[input].is_truth => (total == 1).to_string(),
            Some(total) => total.to_string(),
            None => {
                let start = set.as_deref().unwrap_or("0");
                let is_sum = start.chars().all(|c| c.is_alphanumeric() || "+-_".contains(c));
                let start = if is_sum || added.is_empty() { start.to_owned() } else { format!("({start})") };
                added.iter().fold(start, |sum, amount| format!("{sum}{amount:+}"))
            }
        }
    }

    /// Whoever gives a roll, such as damage, wants to see what it comes to.
    pub fn picks_verdict(&self) -> bool {
        self.asks_verdict && !self.has_roll()
    }

    /// Such as `sr5(12, limit: 5)` or `pf2(9, dc: 20).success`.
    pub fn call(&self, name: &str) -> String {
        let inputs = &self.lexicon.inputs;
        let required = inputs.iter().filter(|input| input.default.is_none()).count();
        let shown = (0..inputs.len())
            .filter(|place| *place < required || self.is_given(*place) || self.loses_default(*place));
        let arguments: Vec<String> = shown
            .map(|place| match place < self.by_position.max(required) {
                true => self.written(place),
                false => format!("{}: {}", inputs[place].name, self.written(place)),
            })
            .collect();
        let verdict = self.lexicon.verdict.as_ref().filter(|_| self.picks_verdict());
        let picked = verdict.map(|verdict| format!(".{verdict}")).unwrap_or_default();
        format!("{name}({}){picked}", arguments.join(", "))
    }
}
