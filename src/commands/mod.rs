//! The slash commands: a request in, a reply out, for any front end.

mod catalogue;
mod choices;
mod line;
mod problem;
mod reply;
mod request;
mod sides;
mod text;

pub use catalogue::*;
pub use choices::Choice;
pub use line::Line;
pub use problem::{Place, Problem};
pub use reply::*;
pub use request::*;
pub use text::*;
