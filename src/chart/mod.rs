//! Draws chances as PNG pictures and as text. It knows numbers and names, and nothing of dice.

mod bins;
mod extremes;
mod format;
mod histogram;
mod picture;
mod policy;
mod reduce;
#[cfg(test)]
mod samples;
mod spec;
#[cfg(test)]
mod tests;
mod text;

pub use crate::digits::percent;
use crate::wording::{Message, message};
pub use spec::*;

/// Why a picture could not be made. No content of a [`Chart`] causes one.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum ChartError {
    Font,
    Drawing,
    Encoding(#[from] png::EncodingError),
}

impl ChartError {
    pub fn message(&self) -> Message {
        match self {
            Self::Font => message!("chart-error-font"),
            Self::Drawing => message!("chart-error-drawing"),
            Self::Encoding(error) => message!("chart-error-encoding", error = error.to_string()),
        }
    }
}

impl Chart {
    /// The chart as a PNG file: opaque, with text large enough for a phone.
    pub fn png(&self) -> Result<Vec<u8>, ChartError> {
        picture::draw(self)
    }

    /// The plot without its titles, for a fixed-width font: at most `width` columns and about `rows` lines.
    pub fn text(&self, width: usize, rows: usize) -> Vec<String> {
        text::draw(&self.plot, width, rows)
    }
}
