//! What surrounds every plot: the titles and legend above it, and the caption below.

use plotters::style::RGBColor;

use super::canvas::{Align, Canvas, Rect};
use super::font::{FontStyle, Fonts};
use super::legend::{Legend, LegendEntry};
use super::palette;
use crate::chart::{Chart, ChartError};
use crate::wording::kind;

pub const MARGIN: i32 = 32;
/// The width of an ordinary plot, which makes a picture of 1,000 pixels.
pub const PLOT_WIDTH: i32 = 936;
/// The height of an ordinary plot with its axis.
pub const PLOT_HEIGHT: i32 = 430;

const CAPTION: FontStyle = FontStyle::regular(28);
const SMALLEST_CAPTION: i32 = 22;
const CAPTION_HEIGHT: i32 = 46;
const SEPARATOR: &str = " · ";

pub struct Frame<'a> {
    pub fonts: &'a Fonts,
    title: String,
    subtitle: String,
    terms: String,
    pub legend: Vec<LegendEntry>,
    /// Phrases to go under the plot. Those at the end are dropped if there is no room.
    pub caption: Vec<String>,
}

/// A line of the heading, fitted to the frame.
struct HeadingLine {
    text: String,
    style: FontStyle,
    colour: RGBColor,
}

impl HeadingLine {
    fn height(&self) -> i32 {
        self.style.size * 7 / 5
    }
}

impl<'a> Frame<'a> {
    pub fn new(fonts: &'a Fonts, chart: &Chart) -> Self {
        let [title, subtitle, terms] =
            [&chart.title, &chart.subtitle, &chart.terms].map(|text| fonts.legible(text));
        Self { fonts, title, subtitle, terms, legend: Vec::new(), caption: Vec::new() }
    }

    /// Sizes the frame around a plot of `width` by `height`, which `plot` draws in the rectangle given.
    pub fn render(
        self,
        width: i32,
        height: i32,
        plot: impl FnOnce(&mut Canvas, Rect),
    ) -> Result<Vec<u8>, ChartError> {
        let heading = self.heading(width);
        let legend = Legend::arrange(self.fonts, &self.legend, width);
        let (caption, caption_style) = self.fitted_caption(width);
        let top = MARGIN - 10;
        let legend_top = top + heading.iter().map(HeadingLine::height).sum::<i32>() + 6;
        let area = Rect::sized(MARGIN, legend_top + legend.height() + 12, width, height);
        let bottom = area.bottom + if caption.is_empty() { 0 } else { CAPTION_HEIGHT };

        Canvas::render(self.fonts, width + 2 * MARGIN, bottom + MARGIN - 12, |canvas| {
            let mut top = top;
            for line in &heading {
                canvas.text(
                    &line.text,
                    Align::Left(MARGIN),
                    top + line.height() / 2,
                    line.style,
                    line.colour,
                );
                top += line.height();
            }
            legend.draw(canvas, MARGIN, legend_top);
            plot(canvas, area);
            let centre = Align::Centre(MARGIN + width / 2);
            canvas.text(&caption, centre, area.bottom + CAPTION_HEIGHT / 2, caption_style, palette::SOFT_INK);
        })
    }

    /// A frame for a plot without a single figure.
    pub fn render_empty(mut self) -> Result<Vec<u8>, ChartError> {
        self.legend.clear();
        self.caption = vec![kind!("chart-empty").to_string()];
        self.render(PLOT_WIDTH, 0, |_, _| {})
    }

    fn heading(&self, width: i32) -> Vec<HeadingLine> {
        // A wider frame is shrunk more to fit the screen, so its titles grow with it.
        let scaled = |size: i32| size * width / PLOT_WIDTH;
        let lines = [
            (&self.title, FontStyle::bold(scaled(46)), scaled(34), palette::INK),
            (&self.subtitle, FontStyle::regular(scaled(33)), scaled(27), palette::SOFT_INK),
            (&self.terms, FontStyle::regular(scaled(29)), scaled(23), palette::SOFT_INK),
        ];
        let fit = |(place, (text, largest, smallest, colour)): (usize, (&String, FontStyle, i32, _))| {
            let style = self.fonts.shrink(text, largest, smallest, width);
            // A title is notation. The lines under it end in what qualifies them, such as "simulated".
            let parts = if place == 0 { [text.as_str(), ""] } else { self.fonts.wrap(text, style, width) };
            parts.map(|part| HeadingLine { text: self.fonts.fit(part, style, width), style, colour })
        };
        lines.into_iter().enumerate().flat_map(fit).filter(|line| !line.text.is_empty()).collect()
    }

    pub fn fits_caption(&self, phrases: &[String], width: i32) -> bool {
        self.fonts.width(&phrases.join(SEPARATOR), CAPTION) <= width
    }

    fn fitted_caption(&self, width: i32) -> (String, FontStyle) {
        let mut phrases: Vec<String> = self.caption.iter().map(|phrase| self.fonts.legible(phrase)).collect();
        phrases.retain(|phrase| !phrase.is_empty());
        while phrases.len() > 1 && !self.fits_caption(&phrases, width) {
            phrases.pop();
        }
        let caption = phrases.join(SEPARATOR);
        let style = self.fonts.shrink(&caption, CAPTION, SMALLEST_CAPTION, width);
        (self.fonts.fit(&caption, style, width), style)
    }
}
