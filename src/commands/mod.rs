//! The slash commands: a request in, a reply out, for any front end.

mod catalogue;
mod reply;
mod request;
mod text;

pub use catalogue::*;
pub use reply::*;
pub use request::*;
pub use text::*;
