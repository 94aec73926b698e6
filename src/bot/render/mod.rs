//! Puts results into styled text, with the buttons that go under it.

pub mod content;
mod controls;
mod figures;
mod games;
pub mod labels;
mod roll;
mod samples;
mod style;
pub mod terms;

pub use content::{Called, Content, offers};
pub use controls::{Control, Press};
pub use figures::{FormattedFigure, capitalised, chart_points, method_error, number, points, spoken};
pub use games::{game_pages, game_summary, games_list};
pub use roll::{Detail, Rolled, die_face, explain_single, explanation};
pub use samples::in_own_words;
pub use style::ReplyStyle;
