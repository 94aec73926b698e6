//! The best choice for each pair of values of two names, as a grid of flat colours.

use plotters::style::RGBColor;

use super::axes::{self, FOOT, Slots, signed};
use super::canvas::{Align, Canvas, Rect};
use super::font::FontStyle;
use super::frame::{Frame, PLOT_WIDTH};
use super::heat::{NAME, NAME_HEIGHT, write_in};
use super::legend::{LegendEntry, Swatch};
use super::palette;
use crate::chart::bins::Interval;
use crate::chart::reduce::thin;
use crate::chart::{Axis, ChartError, PolicyPlot};
use crate::wording::{kind, message};

/// Along either side. Longer axes are thinned.
const MOST_CELLS: usize = 150;
const TALLEST_GRID: i32 = 800;
const TALLEST_CELL: i32 = 72;
const LABEL: FontStyle = FontStyle::regular(28);
/// From this size on, cells are ruled off from each other.
const RULED: i32 = 16;

pub fn draw(mut frame: Frame, plot: &PolicyPlot) -> Result<Vec<u8>, ChartError> {
    let [rows, columns] = [&plot.rows, &plot.columns].map(|axis| thin(axis.values.len(), MOST_CELLS));
    if rows.is_empty() || columns.is_empty() {
        return frame.render_empty();
    }
    let fonts = frame.fonts;
    let [down, across] = [&plot.rows, &plot.columns].map(|axis| fonts.fit(&axis.name, NAME, PLOT_WIDTH / 3));
    frame.caption.push(message!("chart-best-choice").to_string());
    frame.caption.extend(plot.rows.thinning_remark(rows.len()));
    frame.caption.extend(plot.columns.thinning_remark(columns.len()));

    let gutter = fonts.widest(rows.iter().map(|&row| signed(plot.rows.values[row])), LABEL) + 20;
    let width = ((PLOT_WIDTH - gutter) / columns.len() as i32).max(1);
    let height = (TALLEST_GRID / rows.len() as i32).min(TALLEST_CELL);
    let marks: Vec<String> =
        (0..plot.options.len()).map(|option| fonts.legible(&plot.mark(option))).collect();
    let style = [32, 26, 22]
        .map(FontStyle::regular)
        .into_iter()
        .find(|&style| style.size + 4 <= height && fonts.widest(&marks, style) + 6 <= width);

    let name = |option: usize| if style.is_some() { plot.key(option) } else { plot.options[option].clone() };
    let entry = |option| LegendEntry { swatch: Swatch::Box(colour(plot, option)), name: name(option) };
    frame.legend.extend(plot.keyed().into_iter().map(entry));
    frame.legend.extend(
        (plot.impossible() > 0)
            .then(|| LegendEntry { swatch: Swatch::Empty, name: kind!("chart-cannot-happen").to_string() }),
    );

    let grid_height = height * rows.len() as i32;
    frame.render(PLOT_WIDTH, 2 * NAME_HEIGHT + grid_height + FOOT, |canvas, area| {
        let grid = Rect::sized(
            area.left + gutter,
            area.top + NAME_HEIGHT,
            width * columns.len() as i32,
            grid_height,
        );
        for (y, &row) in (0..).zip(&rows) {
            for (x, &column) in (0..).zip(&columns) {
                let cell = Rect::sized(grid.left + x * width, grid.top + y * height, width, height);
                let Some(option) = plot.choice(row, column) else { continue };
                let colour = colour(plot, option);
                canvas.fill(cell.inset(i32::from(width.min(height) >= RULED)), colour);
                if let Some(style) = style {
                    write_in(canvas, cell, &marks[option], style, palette::ink_on(colour));
                }
            }
        }
        canvas.text(
            &format!("↓ {down}"),
            Align::Left(area.left),
            area.top + NAME_HEIGHT / 2 - 4,
            NAME,
            palette::INK,
        );
        draw_side(canvas, grid, height, &spans(&plot.rows, &rows));
        let slots = Slots { left: grid.left as f32, pitch: width as f32 };
        axes::draw_foot(canvas, grid, slots, &spans(&plot.columns, &columns));
        let centre = Align::Centre((grid.left + grid.right) / 2);
        canvas.text(&format!("{across} →"), centre, area.bottom - NAME_HEIGHT / 2, NAME, palette::INK);
    })
}

fn colour(plot: &PolicyPlot, option: usize) -> RGBColor {
    if plot.is_ramp() {
        palette::heat_above_nothing(option as f64 / (plot.options.len() - 1) as f64)
    } else {
        palette::series(option)
    }
}

fn spans(axis: &Axis, places: &[usize]) -> Vec<Interval> {
    places.iter().map(|&place| Interval::single(axis.values[place])).collect()
}

/// Labels as many of the rows, which are `height` apart, as there is room for.
fn draw_side(canvas: &mut Canvas, grid: Rect, height: i32, spans: &[Interval]) {
    canvas.fill(Rect::sized(grid.left - 2, grid.top, 2, grid.height()), palette::RULE);
    let every = ((LABEL.size + 4 + height - 1) / height) as usize;
    for tick in axes::ticks(spans, every) {
        let y = grid.top + tick.slot as i32 * height + height / 2;
        if every > 1 {
            canvas.fill(Rect::sized(grid.left - 10, y - 1, 10, 2), palette::RULE);
        }
        canvas.text(&signed(tick.value), Align::Right(grid.left - 16), y, LABEL, palette::INK);
    }
}
