//! What the command line and the fuzz targets use to answer one question with no [`Bot`](super::Bot) and no store.

pub use crate::bot::features::need::{NeedAnswer, NeedQuestion};
pub use crate::bot::features::odds::{BEST_PLAY_FILE, Listed, SolvedLine};
pub use crate::bot::features::reroll::{RerollAnswer, RerollQuestion};
#[cfg(any(feature = "fuzzing", test))]
pub use crate::bot::features::{data::read_export, roll::seeded_answer};
pub use crate::bot::input::{Line, Query, Subject, game_named};
pub use crate::bot::render::{Content, Detail, Rolled, explanation, game_pages, games_list, method_error};
