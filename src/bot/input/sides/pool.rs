//! What a bare number becomes when it stands for a pool.

use std::sync::Arc;

use crate::games::Game;
use crate::notation::Dialect;
use crate::resolve::Context;

#[derive(Clone)]
pub enum PoolKind {
    /// What follows the number, such as `d6>=5`.
    Dice(String),
    Game(Arc<Game>),
}

impl PoolKind {
    /// The game that is set, or else d6s that hit on 5 or 6.
    pub fn usual(context: &Context) -> Self {
        match (context.game.clone().filter(|game| !game.parameters.is_empty()), context.dialect) {
            (Some(game), _) => Self::Game(game),
            // In Avrae's dialect `>=` compares totals, so it cannot count hits.
            (None, Some(Dialect::Avrae)) => Self::Dice("d6t5".to_owned()),
            (None, _) => Self::Dice("d6>=5".to_owned()),
        }
    }

    /// What goes before and after the number.
    pub fn around(&self) -> (String, &str) {
        match self {
            Self::Dice(dice) => (String::new(), dice),
            Self::Game(game) => (format!("{} ", game.name), ""),
        }
    }

    pub fn of(&self, number: &str) -> String {
        let (before, after) = self.around();
        format!("{before}{number}{after}")
    }

    /// Whether the number counts dice, and is not a skill or a bonus.
    pub fn counts_dice(&self) -> bool {
        match self {
            Self::Dice(_) => true,
            Self::Game(game) => game.lexicon.starts_with_pool(),
        }
    }
}
