//! Charts as pictures.

mod canvas;
mod font;
mod palette;

use super::{Chart, ChartError};
use canvas::{Align, Canvas};
use font::{Fonts, Style};

pub fn draw(chart: &Chart) -> Result<Vec<u8>, ChartError> {
    let fonts = Fonts::load()?;
    Canvas::render(&fonts, 1000, 140, |canvas| {
        for (text, middle, style) in
            [(&chart.title, 48, Style::bold(44)), (&chart.subtitle, 100, Style::regular(32))]
        {
            canvas.text(&fonts.fit(text, style, 940), Align::Left(30), middle, style, palette::INK);
        }
    })
}
