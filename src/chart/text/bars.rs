//! Horizontal bars of block characters.

use super::cells::{self, flow, left, right, widest};
use crate::chart::bins::{Cut, Interval};
use crate::chart::histogram::{Bar, Fill, Histogram, Opening};
use crate::chart::reduce::{clamp_chance, likeliest};
use crate::chart::{NamedChance, Role, Series, Tallied, TallyPlot, View, percent};
use crate::wording::{kind, message};

const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
/// Room for a gap and the widest figure, ">99.9%", with one column of bar.
const NARROWEST_SERIES: usize = 9;
/// From this width on there is room for a second decimal.
const ROOMY: usize = 50;

/// The histogram for about `rows` lines. It may overrun by a quarter to give each outcome its own line.
pub fn fitted(rows: usize, histogram: impl Fn(usize) -> Histogram) -> Histogram {
    let roomy = histogram(rows.saturating_add(rows / 4));
    if roomy.bins.are_wide() { histogram(rows) } else { roomy }
}

pub fn numbers(series: &[Series], view: View, width: usize, rows: usize) -> Vec<String> {
    let shown = &series[..series.len().min((width.saturating_sub(5) / NARROWEST_SERIES).max(1))];
    let histogram = fitted(rows, |most| Histogram::numbers(shown, view, most));
    let mut lines =
        if series.len() > 1 { side_by_side(&histogram, width) } else { single(&histogram, width) };
    if shown.len() < series.len() {
        lines.push(message!("chart-more", count = series.len() - shown.len()).to_string());
    }
    lines
}

pub fn single(histogram: &Histogram, width: usize) -> Vec<String> {
    let Some(layer) = histogram.layers.first().filter(|layer| !layer.bars.is_empty()) else {
        return Vec::new();
    };
    let labels = labels(histogram);
    let figures: Vec<String> = layer.bars.iter().map(|bar| percent(bar.chance, decimals(width))).collect();
    let (label_room, figure_room) = (widest(&labels), widest(&figures));
    let pointer_room = if histogram.target.is_some() { 2 } else { 0 };
    let bar_room = width.saturating_sub(label_room + figure_room + pointer_room + 2);
    let tallest = histogram.tallest();
    let target = histogram.target.map(Cut::value);
    let is_target = |span: &Interval| target.is_some_and(|target| (span.low..=span.high).contains(&target));

    let mut lines = caption(histogram, width);
    for (at, Bar { chance, fill }) in layer.bars.iter().enumerate() {
        let pointer = left(if is_target(&histogram.bins.spans[at]) { ">" } else { "" }, pointer_room);
        let (label, figure) = (right(&labels[at], label_room), right(&figures[at], figure_room));
        lines.push(format!("{pointer}{label} {figure} {}", bar(chance / tallest, *fill, bar_room)));
    }
    let totals = histogram
        .totals
        .iter()
        .map(|total| format!("{} {}", block(total.role), histogram.total_label(total)));
    let pointed = histogram.bins.spans.iter().any(is_target);
    let target = target
        .map(|target| format!("{}{}", if pointed { "> " } else { "" }, message!("chart-target", target)));
    lines.extend(flow(totals.chain(target), "  ", width));
    lines
}

fn side_by_side(histogram: &Histogram, width: usize) -> Vec<String> {
    let labels = labels(histogram);
    let label_room = widest(&labels);
    let room = (width.saturating_sub(label_room) / histogram.layers.len()).saturating_sub(1);
    let tallest = histogram.tallest();
    let figure = |bar: &Bar| if bar.chance > 0.0 { percent(bar.chance, 1) } else { String::new() };
    let figure_room = widest(histogram.layers.iter().flat_map(|layer| &layer.bars).map(figure));

    let mut header = " ".repeat(label_room);
    let mut rows: Vec<String> = labels.iter().map(|label| right(label, label_room)).collect();
    for layer in &histogram.layers {
        header += &format!(" {}", left(&cells::name(&layer.name, room), room));
        for (row, entry) in rows.iter_mut().zip(&layer.bars) {
            let blocks = bar(entry.chance / tallest, entry.fill, room.saturating_sub(figure_room + 1));
            let cell = format!("{} {blocks}", right(&figure(entry), figure_room));
            *row += &format!(" {}", left(cell.trim_end(), room));
        }
    }
    caption(histogram, width).into_iter().chain([header]).chain(rows).collect()
}

pub fn named(chances: &[NamedChance], width: usize, rows: usize) -> Vec<String> {
    let list = likeliest(chances, rows.max(1));
    let names: Vec<String> = list.shown.iter().map(|named| cells::name(&named.name, width / 2)).collect();
    let figures: Vec<String> = list.shown.iter().map(|named| percent(named.chance, 2)).collect();
    let (name_room, figure_room) = (widest(&names), widest(&figures));
    let (bar_room, scale) = (width.saturating_sub(name_room + figure_room + 2), list.full_scale());
    let line = |(at, named): (usize, &&NamedChance)| {
        let blocks = bar(clamp_chance(named.chance) / scale, Fill::Solid(named.role), bar_room);
        format!("{} {} {blocks}", left(&names[at], name_room), right(&figures[at], figure_room))
    };
    list.shown.iter().enumerate().map(line).chain(list.remark()).collect()
}

/// Counts as bars, each after the range that chance would give.
pub fn tally(tally: &TallyPlot, width: usize) -> Vec<String> {
    let column = |cell: fn(&Tallied) -> String| {
        let cells: Vec<String> = tally.bars.iter().map(cell).collect();
        let room = widest(&cells);
        cells.iter().map(|cell| right(cell, room)).collect::<Vec<_>>()
    };
    let values = column(|bar| match bar.values.clone().into_inner() {
        (low, high) if low == high => low.to_string(),
        (low, high) => format!("{low}..{high}"),
    });
    let counts = column(|bar| format!("{}{}", bar.count, if bar.is_usual() { ' ' } else { '!' }));
    let ranges = column(|bar| format!("({}..{})", bar.usual.start(), bar.usual.end()));
    let key = [cells::name(&tally.counted, width), format!("({})", cells::name(&tally.range, width))];
    let unusual =
        (!tally.bars.iter().all(Tallied::is_usual)).then(|| kind!("chart-outside-range-mark").to_string());
    let mut lines = flow(key.into_iter().chain(unusual), " ", width);
    let tallest = tally.tallest().max(1) as f64;
    for (at, tallied) in tally.bars.iter().enumerate() {
        let figures = format!("{}: {} {} ", values[at], counts[at], ranges[at]);
        let room = width.saturating_sub(figures.len());
        lines.push(figures + &bar(tallied.count as f64 / tallest, Fill::Solid(Role::Plain), room));
    }
    lines
}

fn decimals(width: usize) -> usize {
    if width >= ROOMY { 2 } else { 1 }
}

fn caption(histogram: &Histogram, width: usize) -> Vec<String> {
    let caveats = histogram.caveats().into_iter().map(|caveat| caveat.to_string());
    flow(std::iter::once(histogram.caption(Opening::Plain).to_string()).chain(caveats), ", ", width)
}

fn labels(histogram: &Histogram) -> Vec<String> {
    let extent = histogram.bins.extent;
    // A range that reaches past what can be rolled would make its bar look too short.
    let clip = |span: Interval| Interval { low: span.low.max(extent.low), high: span.high.min(extent.high) };
    let label = |span: Interval| match Some(clip(span)).filter(|span| span.low <= span.high).unwrap_or(span) {
        Interval { low, high } if low == high => low.to_string(),
        Interval { low, high } => format!("{low}..{high}"),
    };
    histogram.subjects().into_iter().map(label).collect()
}

fn block(role: Role) -> &'static str {
    match role {
        Role::Plain | Role::Win => "█",
        Role::Tie => "▒",
        Role::Lose => "░",
    }
}

/// A bar that takes `length`, from 0 to 1, of `room` columns.
fn bar(length: f64, fill: Fill, room: usize) -> String {
    let columns = clamp_chance(length) * room as f64;
    let whole = columns.round() as usize;
    match fill {
        Fill::Solid(Role::Plain | Role::Win) => {
            let eighths = ((columns * 8.0).round() as usize).max(usize::from(columns > 0.0));
            block(Role::Win).repeat(eighths / 8) + EIGHTHS[eighths % 8]
        }
        // Shades have no partial blocks, and a solid sliver would read as a win.
        Fill::Solid(_) if whole == 0 && columns > 0.0 => "·".to_owned(),
        Fill::Solid(role) => block(role).repeat(whole),
        Fill::Mixed { winning_share } => {
            let wins = ((columns * winning_share).round() as usize).min(whole);
            block(Role::Win).repeat(wins) + &block(Role::Lose).repeat(whole - wins)
        }
    }
}
