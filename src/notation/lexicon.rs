//! The words that a game's file declares: each parameter's role, and the phrases that give it a value.

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::Error;
use crate::wording::{Phrasebook, message};

/// What a parameter is for. A role brings the words that every game has for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// A number of dice.
    Pool,
    /// A number that is added to the roll.
    Modifier,
    /// A score to roll under. No result is on its scale, so a number after `vs` is the opponent's.
    Skill,
    /// How many such rolls the call makes and adds up.
    Repeats,
    /// What the roll must reach.
    Target,
    /// Above 0 it helps, and below 0 it hinders.
    Advantage,
    /// A whole roll, which the script makes each time that it names the parameter.
    Roll,
    /// The same, but given only by its name or by a word, so that a game can have several.
    NamedRoll,
}

impl Role {
    pub fn is_roll(self) -> bool {
        matches!(self, Self::Roll | Self::NamedRoll)
    }
}

#[derive(Debug)]
pub struct Lexicon {
    /// Dice after its name are its own, although that name yields to labels.
    pub takes_dice: bool,
    /// One for each parameter, in order.
    pub inputs: Vec<Input>,
    /// The result that says whether the target was met.
    pub verdict: Option<String>,
    pub words: Vec<Word>,
    /// The button for the reroll that the game grants after a roll.
    pub move_button: Option<String>,
    /// The first is the value of a call.
    pub outputs: Vec<Output>,
    pub phrasebook: Phrasebook,
}

/// A result, as the parser must know it.
#[derive(Debug)]
pub struct Output {
    pub name: String,
    /// The texts that it can be, worst first.
    pub order: Vec<String>,
    /// It is a truth that matters even in an opposed roll, such as a glitch.
    pub in_vs: bool,
    pub needs_target: bool,
    /// Only a call that gives a certain parameter has it.
    pub is_optional: bool,
}

/// A parameter, as the parser must know it.
#[derive(Debug)]
pub struct Input {
    pub name: String,
    pub role: Option<Role>,
    pub is_truth: bool,
    pub default: Option<i64>,
    pub range: RangeInclusive<i64>,
    pub values: Option<Listed>,
    /// Each time that it is typed, it adds one.
    pub letter: Option<char>,
    /// Its dice work against the roll, so `vs` may stand before them.
    pub opposes: bool,
    /// Its words were labels before the game had it, and stay so where they are all that follows plain notation.
    pub yields: bool,
    /// The other side's parameter, which its words give once `vs` has been said.
    pub after_vs: Option<usize>,
    /// For a roll, the parameters that spell it out as numbers.
    pub replaces: Vec<usize>,
    /// For a roll, the parameter that gives the highest face on which each of its dice is rerolled once.
    pub reroll_limit: Option<usize>,
}

/// The only values that a parameter takes. Never empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Listed {
    /// In ascending order.
    Numbers(Vec<i64>),
    Texts(Vec<String>),
}

impl Listed {
    pub fn texts(&self) -> Option<&[String]> {
        if let Self::Texts(texts) = self { Some(texts) } else { None }
    }

    pub fn least_above_zero(&self) -> Option<i64> {
        let Self::Numbers(numbers) = self else { return None };
        numbers.iter().copied().find(|number| *number > 0)
    }

    /// As notation. A text is given by its place in the list.
    pub fn spelt(&self, value: i64) -> String {
        let text = self.texts().and_then(|texts| texts.get(usize::try_from(value).ok()?));
        text.map_or_else(|| value.to_string(), |text| format!("\"{text}\""))
    }
}

impl Input {
    pub fn texts(&self) -> Option<&[String]> {
        self.values.as_ref()?.texts()
    }

    pub fn accepts(&self, number: i64) -> bool {
        match &self.values {
            Some(Listed::Numbers(numbers)) => numbers.contains(&number),
            Some(Listed::Texts(_)) => false,
            None => self.range.contains(&number),
        }
    }
}

#[derive(Debug)]
pub struct Word {
    /// Never empty.
    pub spellings: Vec<Spelling>,
    pub effect: Effect,
    /// It is an everyday word, which labels often use in another sense.
    pub is_everyday: bool,
}

#[derive(Debug)]
pub enum Effect {
    Gives {
        arguments: Vec<Giving>,
        asks_verdict: bool,
    },
    /// It is a rule that cannot be applied, for this reason.
    Refused(String),
}

/// One argument of a word's meaning.
#[derive(Clone, Copy, Debug)]
pub struct Giving {
    /// None for the first parameter that has no value yet.
    pub input: Option<usize>,
    pub how: How,
    pub amount: Amount,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum How {
    Set,
    Add,
    Subtract,
}

#[derive(Clone, Copy, Debug)]
pub enum Amount {
    Fixed(i64),
    /// By its place among the `PLACEHOLDERS`.
    Typed(usize),
    /// The roll that was typed in the place of `DICE`.
    Dice,
}

/// What stands for a number in a spelling, in the order that they must come.
pub const PLACEHOLDERS: [char; 2] = ['N', 'M'];

/// What stands for a roll in a spelling that has no other placeholder.
pub const DICE: &str = "DICE";

/// One way to type a word: lower-case text with placeholders, in which a space may be left out beside a number.
#[derive(Debug, PartialEq, Eq)]
pub struct Spelling(String);

impl Spelling {
    pub fn read(text: &str) -> Result<Self, Error> {
        let words = text.replacen(DICE, "", 1);
        let capitals: Vec<char> = words.chars().filter(|character| character.is_uppercase()).collect();
        let placeholders = if text.contains(DICE) { &[][..] } else { &PLACEHOLDERS };
        let fault = if !placeholders.starts_with(&capitals) {
            message!("syntax-spelling-case", text)
        } else if text.split(' ').any(str::is_empty) {
            message!("syntax-spelling-spaces", text)
        } else if text.contains(|c: char| c.is_control() || ";#,`".contains(c)) {
            message!("syntax-spelling-punctuation", text)
        } else if words.chars().all(|c| c == ' ' || c.is_ascii_digit() || PLACEHOLDERS.contains(&c)) {
            message!("syntax-spelling-only-numbers", text)
        } else {
            return Ok(Self(text.to_owned()));
        };
        Err(Error::new(fault))
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    pub fn numbers(&self) -> usize {
        self.0.matches(PLACEHOLDERS).count()
    }

    /// What stands before and after its roll, if it has one.
    pub fn around_dice(&self) -> Option<(&str, &str)> {
        self.0.split_once(DICE)
    }
}

impl Giving {
    /// `limit: N`, `bonus: -1`, `oil: true`, or a value alone, for a word with these spellings.
    pub fn read(text: &str, inputs: &[Input], spellings: &[Spelling]) -> Result<Self, Error> {
        let numbers = spellings.iter().map(Spelling::numbers).min().unwrap_or_default();
        let has_dice = spellings.iter().all(|spelling| spelling.around_dice().is_some());
        let text = text.trim();
        let (name, value) =
            text.split_once(':').map_or((None, text), |(name, value)| (Some(name.trim()), value.trim()));
        let place = |name: &str| {
            let place = inputs.iter().position(|input| input.name == name);
            place.ok_or_else(|| Error::new(message!("syntax-meaning-unknown-parameter", text, name)))
        };
        let input = name.map(place).transpose()?;
        if let Some(texts) = input.and_then(|input| inputs[input].texts()) {
            let place = texts.iter().position(|own| own == value.trim_matches('"'));
            let place = place.ok_or_else(|| Error::new(message!("syntax-meaning-out-of-range", text)))?;
            return Ok(Self { input, how: How::Set, amount: Amount::Fixed(place as i64) });
        }
        let (how, value) = match (value.strip_prefix('+'), value.strip_prefix('-')) {
            (Some(value), _) => (How::Add, value),
            (_, Some(value)) => (How::Subtract, value),
            _ => (How::Set, value),
        };
        let placeholder = PLACEHOLDERS.iter().position(|letter| value.chars().eq([*letter]));
        let is_truth = input.is_some_and(|input| inputs[input].is_truth);
        let amount = match (placeholder, value.parse::<u32>(), value.parse::<bool>()) {
            (_, _, Ok(truth)) if is_truth && how == How::Set => Amount::Fixed(truth.into()),
            _ if is_truth => return Err(Error::new(message!("syntax-meaning-not-truth", text))),
            (Some(place), ..) if place < numbers => Amount::Typed(place),
            _ if value == DICE && has_dice && how == How::Set => Amount::Dice,
            _ if placeholder.is_some() || (value == DICE && !has_dice) => {
                return Err(Error::new(message!("syntax-meaning-missing-number", text, value)));
            }
            (_, Ok(number), _) => Amount::Fixed(number.into()),
            _ => return Err(Error::new(message!("syntax-meaning-not-number", text))),
        };
        match (input, how, amount) {
            (None, How::Add | How::Subtract, _) => Err(Error::new(message!("syntax-meaning-unnamed", text))),
            (Some(input), How::Set, Amount::Fixed(number)) if !inputs[input].accepts(number) => {
                Err(Error::new(message!("syntax-meaning-out-of-range", text)))
            }
            _ => Ok(Self { input, how, amount }),
        }
    }
}

impl Lexicon {
    pub fn all_with(&self, role: Role) -> impl Iterator<Item = usize> {
        self.inputs
            .iter()
            .enumerate()
            .filter(move |(_, input)| input.role == Some(role))
            .map(|(place, _)| place)
    }

    pub fn with(&self, role: Role) -> Option<usize> {
        self.all_with(role).next()
    }

    /// Whether the parameter is the sides of a die, which players give as `1d8`.
    pub fn takes_die(&self, place: usize) -> bool {
        self.words.iter().any(|word| {
            let gives_it = |giving: &Giving| giving.input.is_none_or(|input| input == place);
            matches!(&word.effect, Effect::Gives { arguments, .. } if arguments.iter().any(gives_it))
                && word.spellings.iter().any(|spelling| spelling.text() == "1dN")
        })
    }

    /// Whether it is the other side's match for some parameter.
    pub fn is_other_sides(&self, place: usize) -> bool {
        self.inputs.iter().any(|input| input.after_vs == Some(place))
    }

    pub fn spells(&self, text: &str) -> bool {
        self.words.iter().flat_map(|word| &word.spellings).any(|spelling| spelling.text() == text)
    }

    /// The parameter that a text gives when it is typed alone. None if it could mean anything else in the game.
    pub fn owner_of(&self, text: &str) -> Option<usize> {
        let has_it =
            |place: &usize| self.inputs[*place].texts().is_some_and(|own| own.iter().any(|own| own == text));
        let mut owners = (0..self.inputs.len()).filter(has_it);
        let is_taken = || {
            self.spells(text)
                || self.inputs.iter().any(|input| input.name == text)
                || self
                    .outputs
                    .iter()
                    .any(|output| output.name == text || output.order.iter().any(|own| own == text))
        };
        owners.next().filter(|_| owners.next().is_none() && !is_taken())
    }

    /// Whether the first argument is a number of dice.
    pub fn starts_with_pool(&self) -> bool {
        self.with(Role::Pool) == Some(0)
    }

    pub fn starts_with_skill(&self) -> bool {
        self.with(Role::Skill) == Some(0)
    }

    /// The pool, if it has no others beside it.
    pub fn only_pool(&self) -> Option<usize> {
        self.with(Role::Pool).filter(|_| self.all_with(Role::Pool).count() == 1)
    }
}
