//! What each control of the picker does. Its id holds the dice picked so far, so picking stores nothing.

use super::MODULE;
use super::hand::{Bundle, Bundling, MOST_BUNDLES};
use crate::roll::RolledDie;
use crate::store::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Open,
    /// The menu of this number has changed.
    Choose(usize, Choice),
    /// Go on with the dice listed singly.
    Split(Choice),
    Reroll(Choice),
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub bundling: Bundling,
    /// A bit for each bundle.
    bits: u128,
}

impl Step {
    pub fn id(self, key: Key) -> String {
        let (verb, Choice { bundling, bits }) = match self {
            Self::Open => return MODULE.id(&key.to_string()),
            Self::Cancel => return MODULE.id(&format!("{key}.cancel")),
            Self::Choose(menu, choice) => (menu.to_string(), choice),
            Self::Split(choice) => ("split".to_owned(), choice),
            Self::Reroll(choice) => ("reroll".to_owned(), choice),
        };
        let bundling = if bundling == Bundling::Singly { "dice" } else { "faces" };
        MODULE.id(&format!("{key}.{verb}.{bundling}.{bits:x}"))
    }

    pub fn parse(action: &str) -> Option<(Key, Self)> {
        let parts: Vec<&str> = action.split('.').collect();
        let step = match parts[1..] {
            [] => Self::Open,
            ["cancel"] => Self::Cancel,
            [verb, bundling @ ("dice" | "faces"), bits] => {
                let bundling = if bundling == "dice" { Bundling::Singly } else { Bundling::ByFace };
                let choice = Choice { bundling, bits: u128::from_str_radix(bits, 16).ok()? };
                match verb {
                    "split" => Self::Split(choice),
                    "reroll" => Self::Reroll(choice),
                    menu => Self::Choose(menu.parse().ok()?, choice),
                }
            }
            _ => return None,
        };
        Some((Key::parse(parts[0])?, step))
    }
}

impl Choice {
    pub fn new(bundling: Bundling, is_chosen: impl Fn(usize) -> bool) -> Self {
        Self {
            bundling,
            bits: (0..MOST_BUNDLES).filter(|place| is_chosen(*place)).map(|place| 1 << place).sum(),
        }
    }

    /// None if that would take part of a bundle.
    pub fn of_dice(bundling: Bundling, bundles: &[Bundle], dice: &[&RolledDie]) -> Option<Self> {
        let is_wanted = |die: &&RolledDie| dice.iter().any(|wanted| std::ptr::eq(*wanted, *die));
        let choice = Self::new(bundling, |place| {
            bundles.get(place).is_some_and(|bundle| bundle.dice.iter().all(is_wanted))
        });
        (choice.dice(bundles).len() == dice.len()).then_some(choice)
    }

    pub fn has(self, bundle: usize) -> bool {
        self.bits >> bundle & 1 == 1
    }

    pub fn among<'b, 'r>(self, bundles: &'b [Bundle<'r>]) -> impl Iterator<Item = &'b Bundle<'r>> {
        bundles.iter().enumerate().filter(move |(place, _)| self.has(*place)).map(|(_, bundle)| bundle)
    }

    pub fn dice<'r>(self, bundles: &[Bundle<'r>]) -> Vec<&'r RolledDie> {
        self.among(bundles).flat_map(|bundle| &bundle.dice).copied().collect()
    }
}
