//! The key to a chart's colours and markers, flowed over as many rows as it needs.

use plotters::style::RGBColor;

use super::axes;
use super::canvas::{Align, Canvas, Rect};
use super::font::{FontStyle, Fonts};
use super::palette;
use super::stroke::{self, Pen, Position};
use crate::chart::Role;
use crate::wording::message;

const STYLE: FontStyle = FontStyle::regular(31);
const ROW_HEIGHT: i32 = 46;
const GAP: i32 = 34;
const BOX: i32 = 28;
const LINE: i32 = 48;

#[derive(Clone, Copy)]
pub enum Swatch {
    Role(Role),
    Box(RGBColor),
    /// A cell that is left without colour.
    Empty,
    Line(Pen),
    Dashes,
    None,
}

impl Swatch {
    /// Including the space before the name.
    fn width(self) -> i32 {
        match self {
            Swatch::Role(_) | Swatch::Box(_) | Swatch::Empty => BOX + 12,
            Swatch::Line(_) | Swatch::Dashes => LINE + 12,
            Swatch::None => 0,
        }
    }

    fn draw(self, canvas: &mut Canvas, left: i32, middle: i32) {
        let square = Rect::sized(left, middle - BOX / 2, BOX, BOX);
        match self {
            Swatch::Role(role) => canvas.bar(square, role),
            Swatch::Box(colour) => canvas.fill(square, colour),
            Swatch::Empty => {
                canvas.fill(square, palette::RULE);
                canvas.fill(square.inset(2), palette::BACKGROUND);
            }
            Swatch::Line(pen) => {
                let position = |x: i32| Position { x: x as f32, y: middle as f32 };
                stroke::line(canvas, &[position(left + 2), position(left + LINE - 2)], pen);
                stroke::marker(canvas, position(left + LINE / 2), pen);
            }
            Swatch::Dashes => axes::dash_across(canvas, left, left + LINE, middle),
            Swatch::None => {}
        }
    }
}

pub struct LegendEntry {
    pub swatch: Swatch,
    pub name: String,
}

impl LegendEntry {
    /// An entry that counts the series for which no colour was left.
    pub fn left_out(count: usize) -> Option<Self> {
        (count > 0)
            .then(|| Self { swatch: Swatch::None, name: message!("chart-more-not-shown", count).to_string() })
    }
}

struct Placed {
    entry: LegendEntry,
    left: i32,
    row: i32,
}

pub struct Legend(Vec<Placed>);

impl Legend {
    pub fn arrange(fonts: &Fonts, entries: &[LegendEntry], width: i32) -> Self {
        // A few names may take a row each. Of many, two must share one, or the legend outgrows the plot.
        let room = if entries.len() <= 3 { width } else { (width - GAP) / 2 };
        let (mut left, mut row) = (0, 0);
        let place = |&LegendEntry { swatch, ref name }: &LegendEntry| {
            let name = fonts.fit(name, STYLE, room - swatch.width());
            let needed = swatch.width() + fonts.width(&name, STYLE);
            if left > 0 && left + needed > width {
                (left, row) = (0, row + 1);
            }
            let placed = Placed { entry: LegendEntry { swatch, name }, left, row };
            left += needed + GAP;
            placed
        };
        Self(entries.iter().map(place).collect())
    }

    pub fn height(&self) -> i32 {
        self.0.last().map_or(0, |placed| (placed.row + 1) * ROW_HEIGHT)
    }

    pub fn draw(&self, canvas: &mut Canvas, left: i32, top: i32) {
        for Placed { entry, left: offset, row } in &self.0 {
            let (left, middle) = (left + offset, top + row * ROW_HEIGHT + ROW_HEIGHT / 2);
            entry.swatch.draw(canvas, left, middle);
            canvas.text(&entry.name, Align::Left(left + entry.swatch.width()), middle, STYLE, palette::INK);
        }
    }
}
