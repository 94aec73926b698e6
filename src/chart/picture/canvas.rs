//! Rectangles and text on a plotters bitmap, and the bitmap's encoding as a PNG.

use std::collections::HashMap;

use plotters::backend::{BitMapBackend, DrawingBackend};
use plotters::style::{Color, RGBColor};

use super::font::{FontStyle, Fonts, Glyph};
use super::palette;
use crate::chart::{ChartError, Role};

/// Whole pixels; `right` and `bottom` lie just outside.
#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub fn sized(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub fn width(self) -> i32 {
        self.right - self.left
    }

    pub fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub fn inset(self, by: i32) -> Self {
        Self { left: self.left + by, top: self.top + by, right: self.right - by, bottom: self.bottom - by }
    }
}

/// Which part of a text stands at a horizontal position.
#[derive(Clone, Copy, Debug)]
pub enum Align {
    Left(i32),
    Centre(i32),
    Right(i32),
}

pub struct Canvas<'a> {
    pub fonts: &'a Fonts,
    backend: BitMapBackend<'a>,
    glyphs: HashMap<(char, FontStyle), Glyph>,
    /// Kept until the end, so that layout code need not handle an error at every stroke.
    failed: bool,
}

impl Canvas<'_> {
    /// Lets `draw` paint on an empty picture, and returns it as a PNG file.
    pub fn render(
        fonts: &Fonts,
        width: i32,
        height: i32,
        draw: impl FnOnce(&mut Canvas),
    ) -> Result<Vec<u8>, ChartError> {
        let size = (width.unsigned_abs(), height.unsigned_abs());
        let RGBColor(red, green, blue) = palette::BACKGROUND;
        let mut pixels = [red, green, blue].repeat(size.0 as usize * size.1 as usize);
        let backend = BitMapBackend::with_buffer(&mut pixels, size);
        let mut canvas = Canvas { fonts, backend, glyphs: HashMap::new(), failed: false };
        draw(&mut canvas);
        if canvas.failed {
            return Err(ChartError::Drawing);
        }
        drop(canvas);
        encode(&pixels, size)
    }

    pub fn fill(&mut self, rect: Rect, colour: RGBColor) {
        if rect.width() > 0 && rect.height() > 0 {
            let (from, to) = ((rect.left, rect.top), (rect.right, rect.bottom));
            self.failed |= self.backend.draw_rect(from, to, &colour, true).is_err();
        }
    }

    /// A bar in the colour of its role. Losing bars are hollow, which tells them apart without colour.
    pub fn bar(&mut self, rect: Rect, role: Role) {
        let colour = palette::role(role);
        self.fill(rect, colour);
        if role == Role::Lose {
            let outline = if rect.width() < 20 { 2 } else { 3 };
            self.fill(rect.inset(outline), palette::mix(palette::BACKGROUND, colour, 0.45));
        }
    }

    pub fn blend(&mut self, x: i32, y: i32, colour: RGBColor, coverage: f32) {
        if coverage > 0.0 {
            self.failed |= blend(&mut self.backend, x, y, colour, coverage);
        }
    }

    /// Writes one line, with its digits centred on the height `middle`.
    pub fn text(&mut self, text: &str, align: Align, middle: i32, style: FontStyle, colour: RGBColor) {
        for character in text.chars() {
            self.glyphs.entry((character, style)).or_insert_with(|| self.fonts.glyph(character, style));
        }
        let glyphs: Vec<&Glyph> =
            text.chars().filter_map(|character| self.glyphs.get(&(character, style))).collect();
        let width: i32 = glyphs.iter().map(|glyph| glyph.advance).sum();
        let mut pen = match align {
            Align::Left(x) => x,
            Align::Centre(x) => x - width / 2,
            Align::Right(x) => x - width,
        };
        let baseline = middle + style.cap_height() / 2;
        for glyph in glyphs {
            for dot in &glyph.dots {
                self.failed |= blend(&mut self.backend, pen + dot.x, baseline + dot.y, colour, dot.coverage);
            }
            pen += glyph.advance;
        }
    }
}

/// Returns whether the backend failed. Pixels off the bitmap are ignored.
fn blend(backend: &mut BitMapBackend, x: i32, y: i32, colour: RGBColor, coverage: f32) -> bool {
    backend.draw_pixel((x, y), colour.mix(f64::from(coverage.min(1.0))).to_backend_color()).is_err()
}

fn encode(pixels: &[u8], (width, height): (u32, u32)) -> Result<Vec<u8>, ChartError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    // Stronger compression takes ten times as long, to save a few dozen kilobytes.
    encoder.set_compression(png::Compression::Fast);
    // Most rows of a chart repeat the row above, so trying other filters is wasted work.
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(file)
}
