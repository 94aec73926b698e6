//! The embedded typeface: which characters it can show, how wide they are and which pixels they cover.
//!
//! Glyphs come straight from `ab_glyph`. The text routine of plotters drops their side bearings, which
//! spaces letters unevenly, and outlines each one afresh, which a heat map would do thousands of times.

use ab_glyph::{Font, FontRef, PxScale, ScaleFont};

use crate::chart::ChartError;

static REGULAR: &[u8] = include_bytes!("../../../assets/fonts/DejaVuSans.ttf");
static BOLD: &[u8] = include_bytes!("../../../assets/fonts/DejaVuSans-Bold.ttf");

/// More characters than fit across any picture, so longer texts need not be measured.
const LONGEST_TEXT: usize = 240;

/// A size in pixels to the em, and a weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FontStyle {
    pub size: i32,
    bold: bool,
}

impl FontStyle {
    pub const fn regular(size: i32) -> Self {
        Self { size, bold: false }
    }

    pub const fn bold(size: i32) -> Self {
        Self { size, bold: true }
    }

    /// The height of digits and capitals.
    pub fn cap_height(self) -> i32 {
        self.size * 73 / 100
    }
}

/// A pixel that a glyph covers, relative to the pen on the baseline.
pub struct Dot {
    pub x: i32,
    pub y: i32,
    pub coverage: f32,
}

pub struct Glyph {
    pub dots: Vec<Dot>,
    pub advance: i32,
}

pub struct Fonts {
    regular: FontRef<'static>,
    bold: FontRef<'static>,
}

impl Fonts {
    pub fn load() -> Result<Self, ChartError> {
        let load = |bytes| FontRef::try_from_slice(bytes).map_err(|_| ChartError::Font);
        Ok(Self { regular: load(REGULAR)?, bold: load(BOLD)? })
    }

    fn face(&self, style: FontStyle) -> (&FontRef<'static>, PxScale) {
        let face = if style.bold { &self.bold } else { &self.regular };
        // `ab_glyph` scales by the height of a line rather than by the em.
        let line = face.height_unscaled() / face.units_per_em().unwrap_or(face.height_unscaled());
        (face, PxScale::from(style.size as f32 * line))
    }

    /// Whole pixels, so that one rendering of a glyph serves wherever it stands.
    fn advance(&self, character: char, style: FontStyle) -> i32 {
        let (face, scale) = self.face(style);
        face.as_scaled(scale).h_advance(face.glyph_id(character)).round() as i32
    }

    pub fn width(&self, text: &str, style: FontStyle) -> i32 {
        text.chars().map(|character| self.advance(character, style)).sum()
    }

    pub fn widest(&self, texts: impl IntoIterator<Item = impl AsRef<str>>, style: FontStyle) -> i32 {
        texts.into_iter().map(|text| self.width(text.as_ref(), style)).max().unwrap_or(0)
    }

    pub fn glyph(&self, character: char, style: FontStyle) -> Glyph {
        let (face, scale) = self.face(style);
        let mut dots = Vec::new();
        if let Some(outline) = face.outline_glyph(face.glyph_id(character).with_scale(scale)) {
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, coverage| {
                if coverage > 0.02 {
                    dots.push(Dot { x: corner.x as i32 + x as i32, y: corner.y as i32 + y as i32, coverage });
                }
            });
        }
        Glyph { dots, advance: self.advance(character, style) }
    }

    /// What can be drawn of a text that someone typed, with single spaces between its words.
    pub fn legible(&self, text: &str) -> String {
        let kept: String = text
            .chars()
            .filter(|&character| character.is_whitespace() || self.shows(character))
            .take(LONGEST_TEXT)
            .collect();
        kept.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn shows(&self, character: char) -> bool {
        // The font has Hebrew, Arabic and N'Ko, but without shaping they would come out backwards.
        let right_to_left =
            matches!(character, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{feff}');
        let invisible = matches!(
            character,
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
                | '\u{fe00}'..='\u{fe0f}' | '\u{fff9}'..='\u{fffd}'
        );
        let in_font = self.regular.glyph_id(character).0 != 0 && self.bold.glyph_id(character).0 != 0;
        in_font && !(character.is_control() || right_to_left || invisible)
    }

    /// The legible part of a text, ending in an ellipsis if it had to be cut to `room` pixels.
    pub fn fit(&self, text: &str, style: FontStyle, room: i32) -> String {
        let text = self.legible(text);
        if self.width(&text, style) <= room {
            return text;
        }
        let mut used = self.advance('…', style);
        let fits = |character: &char| {
            used += self.advance(*character, style);
            used <= room
        };
        let kept: String = text.chars().take_while(fits).collect();
        format!("{}…", kept.trim_end())
    }

    /// The words that fit in `room` pixels, and the rest.
    pub fn wrap<'t>(&self, text: &'t str, style: FontStyle, room: i32) -> [&'t str; 2] {
        let ends = text.match_indices(' ').map(|(at, _)| at).chain([text.len()]);
        let end = ends.take_while(|&end| self.width(&text[..end], style) <= room).last();
        text.split_at(end.unwrap_or(text.len())).into()
    }

    /// The largest style from `largest` down to the size `smallest` in which the text fits, or else the smallest.
    pub fn shrink(&self, text: &str, largest: FontStyle, smallest: i32, room: i32) -> FontStyle {
        let text = self.legible(text);
        let mut styles = (smallest..=largest.size).rev().step_by(2).map(|size| FontStyle { size, ..largest });
        styles
            .find(|&style| self.width(&text, style) <= room)
            .unwrap_or(FontStyle { size: smallest, ..largest })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_cannot_be_drawn_is_left_out() {
        let fonts = Fonts::load().unwrap();
        assert_eq!(fonts.legible("🎲 3d6 攻撃\n≥\u{7}\u{202e} 10 épée Урон שלום"), "3d6 ≥ 10 épée Урон");
    }

    #[test]
    fn every_languages_letters_are_drawn_and_a_long_line_wraps() {
        let (fonts, style) = (Fonts::load().unwrap(), FontStyle::regular(30));
        let letters = "ÄÖÜß ÉèêëçœŒ ’«» ¿¡ñ ãõâ „“ ºª";
        assert_eq!(fonts.legible(&format!("{letters} 5\u{a0}% 5\u{202f}%")), format!("{letters} 5 % 5 %"));
        let room = fonts.width("eins zwei", style);
        assert_eq!(fonts.wrap("eins zwei drei", style, room), ["eins zwei", " drei"]);
        assert_eq!(fonts.wrap("eins zwei", style, room), ["eins zwei", ""]);
    }

    #[test]
    fn texts_are_cut_by_their_width() {
        let (fonts, style) = (Fonts::load().unwrap(), FontStyle::bold(40));
        let [wide, narrow] = ["W", "i"].map(|letter| fonts.fit(&letter.repeat(1000), style, 500));
        assert!(wide.ends_with('…') && narrow.ends_with('…'));
        assert!(fonts.widest([&wide, &narrow], style) <= 500);
        assert!(narrow.len() > 2 * wide.len());
        assert_eq!(fonts.fit("3d6", style, 500), "3d6");
    }
}
