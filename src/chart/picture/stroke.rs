//! Smooth lines and markers. Plotters anti-aliases only hairlines, which vanish on a phone, so these are
//! shaded here by each pixel's distance from the shape.

use plotters::style::RGBColor;

use super::canvas::Canvas;
use super::palette;

const HALF_WIDTH: f32 = 2.75;
const HALO: f32 = 3.5;
const MARKER_RADIUS: f32 = 9.0;
/// Markers closer than this would hide their line.
const MARKER_SPACING: f32 = 32.0;

/// A position that need not be a whole pixel.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub x: f32,
    pub y: f32,
}

/// A colour, and a shape that says the same to those who cannot tell the colours apart.
#[derive(Clone, Copy)]
pub struct Pen {
    colour: RGBColor,
    shape: Shape,
    /// Extra thickness on every side.
    halo: f32,
}

#[derive(Clone, Copy)]
enum Shape {
    Disc,
    Square,
    Diamond,
    Triangle,
    Ring,
    Cross,
    Wedge,
    Frame,
}

impl Pen {
    pub fn series(index: usize) -> Self {
        use Shape::*;
        const SHAPES: [Shape; palette::MOST_SERIES] =
            [Disc, Square, Diamond, Triangle, Ring, Cross, Wedge, Frame];
        Self { colour: palette::series(index), shape: SHAPES[index % SHAPES.len()], halo: 0.0 }
    }
}

impl Shape {
    /// How far a point lies outside the shape's outline; negative inside.
    fn distance(self, x: f32, y: f32) -> f32 {
        let radius = MARKER_RADIUS;
        let triangle = |y: f32| (x.abs() * 0.866 - y * 0.5).max(y) - radius * 0.68;
        match self {
            Shape::Disc | Shape::Ring => length(x, y) - radius,
            Shape::Square | Shape::Frame => x.abs().max(y.abs()) - radius * 0.89,
            Shape::Diamond => (x.abs() + y.abs() - radius * 1.25) * 0.707,
            Shape::Triangle => triangle(y),
            Shape::Wedge => triangle(-y),
            Shape::Cross => ((x.abs() - y.abs()).abs() * 0.707 - 2.6).max(length(x, y) - radius * 1.3),
        }
    }
}

fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

pub fn marker(canvas: &mut Canvas, centre: Position, Pen { colour, shape, halo }: Pen) {
    let reach = (MARKER_RADIUS * 1.5 + 2.0 * halo) as i32 + 1;
    let hollow = matches!(shape, Shape::Ring | Shape::Frame);
    for y in centre.y as i32 - reach..=centre.y as i32 + reach {
        for x in centre.x as i32 - reach..=centre.x as i32 + reach {
            let distance = shape.distance(x as f32 + 0.5 - centre.x, y as f32 + 0.5 - centre.y) - halo;
            canvas.blend(x, y, colour, 0.5 - distance);
            if hollow {
                canvas.blend(x, y, palette::BACKGROUND, -3.0 - distance);
            }
        }
    }
}

/// A line through the positions, which must run from left to right.
pub fn line(canvas: &mut Canvas, positions: &[Position], pen: Pen) {
    let (Some(first), Some(last)) = (positions.first(), positions.last()) else { return };
    let half_width = HALF_WIDTH + pen.halo;
    let reach = half_width + 1.0;
    let mut start = 0;
    // Column by column, each pixel is blended once, by its nearest segment, so that joints do not darken.
    for column in (first.x - reach) as i32..=(last.x + reach) as i32 {
        let x = column as f32 + 0.5;
        start += positions[start + 1..].iter().take_while(|position| position.x < x - reach).count();
        let count = positions[start..].iter().take_while(|position| position.x <= x + reach).count();
        let near = &positions[start..(start + count + 1).min(positions.len())];
        let heights =
            near.windows(2).flat_map(|ends| [x - reach, x + reach].map(|x| height_at(ends[0], ends[1], x)));
        let (top, bottom) =
            heights.fold((f32::MAX, f32::MIN), |(top, bottom), y| (top.min(y), bottom.max(y)));
        for row in (top - reach) as i32..=(bottom + reach) as i32 {
            let pixel = Position { x, y: row as f32 + 0.5 };
            let distance =
                near.windows(2).map(|ends| distance(ends[0], ends[1], pixel)).fold(f32::MAX, f32::min);
            canvas.blend(column, row, pen.colour, half_width + 0.5 - distance);
        }
    }
}

/// The height of a segment at `x`, or of its nearer end if it does not reach that far.
fn height_at(from: Position, to: Position, x: f32) -> f32 {
    from.y + (to.y - from.y) * ((x - from.x) / (to.x - from.x).max(1e-4)).clamp(0.0, 1.0)
}

fn distance(from: Position, to: Position, pixel: Position) -> f32 {
    let (run, rise) = (to.x - from.x, to.y - from.y);
    let (x, y) = (pixel.x - from.x, pixel.y - from.y);
    let along = ((x * run + y * rise) / (run * run + rise * rise).max(1e-6)).clamp(0.0, 1.0);
    length(x - along * run, y - along * rise)
}

/// A path that is level for `width` around each position, so that it suggests no figure between two of them.
pub fn levels(positions: &[Position], width: f32) -> Vec<Position> {
    let mut path: Vec<Position> = Vec::new();
    for &Position { x, y } in positions {
        let start = path.last().map_or(x - width / 2.0, |last| last.x);
        path.extend([Position { x: start, y }, Position { x: x + width / 2.0, y }]);
    }
    path
}

/// The lines and markers of one series.
pub struct Trace {
    /// Each runs from left to right.
    pub paths: Vec<Vec<Position>>,
    pub markers: Vec<Position>,
    pen: Pen,
}

impl Trace {
    pub fn new(pen: Pen) -> Self {
        Self { paths: Vec::new(), markers: Vec::new(), pen }
    }

    /// A line, with a marker on as many of `points` as have room.
    pub fn add(&mut self, path: Vec<Position>, points: &[Position]) {
        let crowded = points.windows(2).any(|pair| pair[1].x - pair[0].x < MARKER_SPACING);
        let mut free_from = f32::MIN;
        for &point in points {
            if point.x >= free_from {
                self.markers.push(point);
                free_from = point.x + if crowded { 1.5 * MARKER_SPACING } else { 0.0 };
            }
        }
        self.paths.push(path);
    }

    pub fn add_stem(&mut self, top: Position, baseline: f32) {
        self.add(vec![Position { y: baseline, ..top }, top], &[top]);
    }

    fn hides(&self, other: &Trace) -> bool {
        let close = |(a, b): (&Position, &Position)| length(a.x - b.x, a.y - b.y) < 2.0;
        let alike =
            |(a, b): (&Vec<Position>, &Vec<Position>)| a.len() == b.len() && a.iter().zip(b).all(close);
        self.paths.len() == other.paths.len() && self.paths.iter().zip(&other.paths).all(alike)
    }
}

/// Draws the first trace on top, and all markers over all lines. One that would lie wholly under another, as
/// losing does under winning for equal pools, is thickened to show around it.
pub fn traces(canvas: &mut Canvas, traces: &[Trace]) {
    let thickened = |(at, trace): (usize, &Trace)| {
        let covers = traces[..at].iter().filter(|upper| upper.hides(trace)).count();
        Pen { halo: HALO * covers.min(2) as f32, ..trace.pen }
    };
    let pens: Vec<Pen> = traces.iter().enumerate().map(thickened).collect();
    for (trace, &pen) in traces.iter().zip(&pens).rev() {
        trace.paths.iter().for_each(|path| line(canvas, path, pen));
    }
    for (trace, &pen) in traces.iter().zip(&pens).rev() {
        trace.markers.iter().for_each(|&position| marker(canvas, position, pen));
    }
}
