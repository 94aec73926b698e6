//! Named chances as horizontal bars, each with its figure.

use super::canvas::{Align, Canvas, Rect};
use super::font::FontStyle;
use super::frame::{Frame, PLOT_WIDTH};
use super::palette;
use crate::chart::reduce::{clamp_chance, likeliest};
use crate::chart::{ChartError, NamedChance, percent};

const MOST_ROWS: usize = 20;
/// Up to this many rows are large, and can give a long name a line of its own.
const FEW_ROWS: usize = 6;
const WIDEST_NAME: i32 = 380;
/// Where the rows are too many to put names above.
const WIDEST_CROWDED_NAME: i32 = 520;
const GAP: i32 = 20;

pub fn draw(mut frame: Frame, chances: &[NamedChance]) -> Result<Vec<u8>, ChartError> {
    let list = likeliest(chances, MOST_ROWS);
    if list.shown.is_empty() {
        return frame.render_empty();
    }
    let fonts = frame.fonts;
    let few = list.shown.len() <= FEW_ROWS;
    let (size, thickness) = if few { (34, 56) } else { (29, 34) };
    let (name_style, figure_style) = (FontStyle::regular(size), FontStyle::bold(size));
    let name_room = fonts.widest(list.shown.iter().map(|named| fonts.legible(&named.name)), name_style);
    let figure_room = fonts.widest(list.shown.iter().map(|named| percent(named.chance, 2)), figure_style);
    let names_above = few && name_room > WIDEST_NAME;
    let (name_room, name_height) =
        if names_above { (PLOT_WIDTH, 50) } else { (name_room.min(WIDEST_CROWDED_NAME), 0) };
    let pitch = name_height + thickness * 4 / 3;
    let full_scale = list.full_scale();

    frame.caption.extend(list.remark());
    frame.render(PLOT_WIDTH, pitch * list.shown.len() as i32 + 4, |canvas, area| {
        for (row, named) in (0..).zip(&list.shown) {
            let top = area.top + 4 + row * pitch + name_height;
            let left = area.left + if names_above { 0 } else { name_room + GAP };
            let track = Rect { left, top, right: area.right - figure_room - GAP, bottom: top + thickness };
            let middle = top + thickness / 2;
            let name = fonts.fit(&named.name, name_style, name_room);
            let name_middle = if names_above { top - name_height / 2 - 2 } else { middle };
            canvas.text(&name, Align::Left(area.left), name_middle, name_style, palette::INK);
            bar(canvas, track, named, full_scale);
            canvas.text(
                &percent(named.chance, 2),
                Align::Right(area.right),
                middle,
                figure_style,
                palette::INK,
            );
        }
    })
}

fn bar(canvas: &mut Canvas, track: Rect, named: &NamedChance, full_scale: f64) {
    // A track reads as the way to certainty, so a magnified bar has none.
    if full_scale == 1.0 {
        canvas.fill(track, palette::GRID);
    }
    if named.chance > 0.0 {
        let length = (clamp_chance(named.chance) / full_scale * f64::from(track.width())).round() as i32;
        canvas.bar(Rect { right: track.left + length.max(3), ..track }, named.role);
    }
}
