//! A sweep over two names, as a table whose cells are coloured by their figures.

use plotters::style::RGBColor;

use super::axes::signed;
use super::canvas::{Align, Canvas, Rect};
use super::font::{FontStyle, Fonts};
use super::frame::{Frame, PLOT_WIDTH};
use super::legend::{LegendEntry, Swatch};
use super::palette;
use crate::chart::extremes::Extreme;
use crate::chart::format::NumberFormat;
use crate::chart::reduce::thin;
use crate::chart::{ChartError, HeatPlot, Measure};
use crate::wording::kind;

/// Along either side. Longer axes are thinned.
const MOST_CELLS: usize = 50;
/// The picture grows to this width to keep its figures, and beyond it shows fewer columns.
const WIDEST_GRID: i32 = 2800;
const SMALLEST_FIGURES: FontStyle = FontStyle::regular(22);
const PADDING: i32 = 8;
pub const NAME: FontStyle = FontStyle::bold(30);
pub const NAME_HEIGHT: i32 = 44;

/// The part of a plot that is shown, and how large.
struct HeatMap<'a> {
    plot: &'a HeatPlot,
    rows: Vec<usize>,
    columns: Vec<usize>,
    format: NumberFormat,
    style: FontStyle,
    gutter: i32,
    cell_width: i32,
}

pub fn draw(mut frame: Frame, plot: &HeatPlot) -> Result<Vec<u8>, ChartError> {
    let is_wide =
        plot.columns.values.len() > HeatPlot::MOST_ACROSS && plot.row_count() <= HeatPlot::MOST_ACROSS;
    let turned = is_wide.then(|| plot.turned()).flatten();
    let plot = turned.as_ref().unwrap_or(plot);
    let map = HeatMap::fitting(frame.fonts, plot);
    let (Some(low), Some(high)) = (map.figures().reduce(f64::min), map.figures().reduce(f64::max)) else {
        return frame.render_empty();
    };
    let unit = match plot.measure {
        Measure::Chance if map.format.unit => kind!("chart-chance"),
        Measure::Chance => kind!("chart-chance-in-percent"),
        Measure::Mean => kind!("chart-mean"),
    };
    frame.legend = map.legend();
    frame.caption.push(unit.to_string());
    frame.caption.extend(plot.row_thinning_remark(map.rows.len()));
    frame.caption.extend(plot.columns.thinning_remark(map.columns.len()));

    let width = (map.gutter + map.cell_width * map.columns.len() as i32).max(PLOT_WIDTH);
    let height = NAME_HEIGHT + map.cell_height() * (map.rows.len() as i32 + 1) + 6;
    frame.render(width, height, |canvas, area| {
        map.headings(canvas, area);
        map.cells(canvas, area, |figure| if high > low { (figure - low) / (high - low) } else { 0.5 });
    })
}

impl<'a> HeatMap<'a> {
    /// The fullest figures that fit an ordinary frame, or else the tersest on a wider one.
    fn fitting(fonts: &Fonts, plot: &'a HeatPlot) -> Self {
        let [rows, columns] =
            [plot.row_count(), plot.columns.values.len()].map(|count| thin(count, MOST_CELLS));
        let labels = rows.iter().map(|&row| row_label(plot, row));
        let gutter = fonts.widest(labels, NAME).max(NAME.size) + 16;
        let choices = NumberFormat::choices(plot.measure);
        let mut map =
            Self { plot, rows, columns, format: choices[0], style: SMALLEST_FIGURES, gutter, cell_width: 0 };
        let share = (PLOT_WIDTH - gutter) / map.columns.len().max(1) as i32;

        // Small figures differ only in their decimals.
        let largest = map.figures().map(f64::abs).fold(0.0, f64::max);
        let coarse_enough = largest >= if plot.measure == Measure::Chance { 0.1 } else { 100.0 };
        let mut longest = Vec::new();
        for format in choices.into_iter().filter(|format| format.decimals > 0 || coarse_enough) {
            map.format = format;
            longest = map.longest_texts();
            let mut styles = [32, 28, 26, 24].map(FontStyle::regular).into_iter();
            if let Some(style) = styles.find(|&style| fonts.widest(&longest, style) + 2 * PADDING <= share) {
                return Self { style, cell_width: share, ..map };
            }
        }
        map.cell_width = (fonts.widest(&longest, SMALLEST_FIGURES) + PADDING).max(share);
        let most = (WIDEST_GRID / map.cell_width) as usize;
        map.columns = thin(plot.columns.values.len(), most.min(MOST_CELLS));
        map
    }

    fn figures(&self) -> impl Iterator<Item = f64> {
        let row =
            move |&row: &usize| self.columns.iter().filter_map(move |&column| self.plot.figure(row, column));
        self.rows.iter().flat_map(row)
    }

    fn legend(&self) -> Vec<LegendEntry> {
        let entries = [
            (Extreme::Impossible, Swatch::Empty, kind!("chart-cannot-happen")),
            (Extreme::Certain, Swatch::Box(palette::CERTAIN), kind!("chart-certain")),
        ];
        let occurs = |extreme| self.figures().any(|figure| self.plot.extreme(figure) == Some(extreme));
        let shown = entries.into_iter().filter(|(extreme, ..)| occurs(*extreme));
        shown.map(|(_, swatch, name)| LegendEntry { swatch, name: name.to_string() }).collect()
    }

    /// The distinct cells and headings of the greatest length. Digits are equally wide, so one of them is the widest.
    fn longest_texts(&self) -> Vec<String> {
        let headings = self.columns.iter().map(|&column| signed(self.plot.columns.values[column]));
        let mut texts: Vec<String> =
            self.figures().map(|figure| self.format.write_cell(figure)).chain(headings).collect();
        let longest = texts.iter().map(|text| text.chars().count()).max().unwrap_or(0);
        texts.retain(|text| text.chars().count() == longest);
        texts.sort_unstable();
        texts.dedup();
        texts
    }

    fn cell_height(&self) -> i32 {
        self.style.size * if self.rows.len() <= 10 { 20 } else { 16 } / 10
    }

    fn cell(&self, area: Rect, row: i32, column: i32) -> Rect {
        let left = area.left + self.gutter + column * self.cell_width;
        let top = area.top + NAME_HEIGHT + (row + 1) * self.cell_height();
        Rect::sized(left, top, self.cell_width, self.cell_height()).inset(1)
    }

    fn headings(&self, canvas: &mut Canvas, area: Rect) {
        let [down, across] = [&self.plot.row_name(), &self.plot.columns.name]
            .map(|name| canvas.fonts.fit(name, NAME, area.width() / 3));
        let middle = area.top + NAME_HEIGHT / 2;
        canvas.text(&format!("↓ {down}"), Align::Left(area.left), middle, NAME, palette::INK);
        let centre = Align::Centre((area.left + self.gutter + area.right) / 2 + area.width() / 16);
        canvas.text(&format!("{across} →"), centre, middle, NAME, palette::INK);

        let style = FontStyle::bold(self.style.size);
        for (at, &column) in (0..).zip(&self.columns) {
            let (cell, label) = (self.cell(area, -1, at), signed(self.plot.columns.values[column]));
            let style = canvas.fonts.shrink(&label, style, style.size - 4, cell.width() - 4);
            write_in(canvas, cell, &label, style, palette::INK);
        }
        for (at, &row) in (0..).zip(&self.rows) {
            let (cell, label) = (self.cell(area, at, 0), row_label(self.plot, row));
            canvas.text(
                &label,
                Align::Right(cell.left - 12),
                cell.top + cell.height() / 2,
                style,
                palette::INK,
            );
        }
    }

    fn cells(&self, canvas: &mut Canvas, area: Rect, level: impl Fn(f64) -> f64) {
        for (down, &row) in (0..).zip(&self.rows) {
            for (across, &column) in (0..).zip(&self.columns) {
                let cell = self.cell(area, down, across);
                let Some(figure) = self.plot.figure(row, column) else {
                    write_in(canvas, cell, "–", self.style, palette::RULE);
                    continue;
                };
                let colour = match (self.plot.extreme(figure), self.plot.measure) {
                    (Some(Extreme::Impossible), _) => palette::BACKGROUND,
                    (Some(Extreme::Certain), _) => palette::CERTAIN,
                    (_, Measure::Chance) => palette::heat_above_nothing(level(figure)),
                    (_, Measure::Mean) => palette::heat(level(figure)),
                };
                let ink = if colour == palette::BACKGROUND { palette::RULE } else { palette::ink_on(colour) };
                canvas.fill(cell, colour);
                write_in(canvas, cell, &self.format.write_cell(figure), self.style, ink);
            }
        }
    }
}

fn row_label(plot: &HeatPlot, row: usize) -> String {
    plot.row_label(row).replace('-', "−")
}

pub fn write_in(canvas: &mut Canvas, cell: Rect, text: &str, style: FontStyle, colour: RGBColor) {
    canvas.text(
        text,
        Align::Centre(cell.left + cell.width() / 2),
        cell.top + cell.height() / 2,
        style,
        colour,
    );
}
