//! What each channel remembers.

mod subject;

pub use subject::{Party, Subject};
