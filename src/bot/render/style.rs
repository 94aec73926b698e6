//! How much a roll's reply says.

use crate::bot::protocol::Choice;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ReplyStyle {
    /// The result and the dice, and any warning that the line may not mean what was meant.
    Compact,
    /// Also how lucky it was, and the reading where that adds something.
    #[default]
    Normal,
    /// Every reading and note, with a line for each group of dice.
    Full,
}

impl Choice for ReplyStyle {
    const NAMES: &'static [&'static str] = &["compact", "normal", "full"];
    const ALL: &'static [Self] = &[Self::Compact, Self::Normal, Self::Full];
}
