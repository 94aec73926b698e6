//! Colours that stay apart under the common kinds of colour blindness, on a dark background.

use plotters::style::{BLACK, RGBColor, WHITE};

use crate::chart::Role;

pub const BACKGROUND: RGBColor = RGBColor(0x1a, 0x1d, 0x26);
pub const GRID: RGBColor = RGBColor(0x32, 0x37, 0x45);
pub const RULE: RGBColor = RGBColor(0x6b, 0x73, 0x87);
pub const INK: RGBColor = RGBColor(0xf5, 0xf6, 0xfa);
pub const SOFT_INK: RGBColor = RGBColor(0xbc, 0xc3, 0xd3);
/// Lighter than any colour of a heat map.
pub const CERTAIN: RGBColor = WHITE;

const BLUE: RGBColor = RGBColor(0x56, 0xb4, 0xe9);
const ORANGE: RGBColor = RGBColor(0xf0, 0x96, 0x1e);
const SILVER: RGBColor = RGBColor(0xe2, 0xe5, 0xec);

/// After the palette of Okabe and Ito, lightened for the background, with the most distinct first.
const SERIES: [RGBColor; 8] = [
    BLUE,
    ORANGE,
    SILVER,
    RGBColor(0x10, 0xb0, 0x84),
    RGBColor(0xf0, 0xe4, 0x42),
    RGBColor(0xd6, 0x7f, 0xb0),
    RGBColor(0x5b, 0x78, 0xf0),
    RGBColor(0xe0, 0x5a, 0x2b),
];

/// Lightness rises steadily along this ramp, so it reads without hue.
const HEAT: [RGBColor; 5] = [
    RGBColor(0x26, 0x2b, 0x52),
    RGBColor(0x28, 0x58, 0x92),
    RGBColor(0x35, 0x98, 0xb0),
    RGBColor(0x8f, 0xd0, 0xac),
    RGBColor(0xfa, 0xf0, 0x9c),
];

/// How many series can be told apart in one picture.
pub const MOST_SERIES: usize = SERIES.len();

pub fn series(index: usize) -> RGBColor {
    SERIES[index % SERIES.len()]
}

pub fn role(role: Role) -> RGBColor {
    match role {
        Role::Plain | Role::Win => BLUE,
        Role::Tie => SILVER,
        Role::Lose => ORANGE,
    }
}

/// The colour of a heat map at `level`, from 0 to 1.
pub fn heat(level: f64) -> RGBColor {
    let position = level.clamp(0.0, 1.0) * (HEAT.len() - 1) as f64;
    let stop = (position as usize).min(HEAT.len() - 2);
    mix(HEAT[stop], HEAT[stop + 1], position - stop as f64)
}

/// The same where an empty cell has a meaning, so that the darkest colour must stand out from the background.
pub fn heat_above_nothing(level: f64) -> RGBColor {
    heat(0.15 + 0.85 * level)
}

/// Dark or light text, whichever stands out more on `ground`.
pub fn ink_on(ground: RGBColor) -> RGBColor {
    let linear = |channel: u8| (f64::from(channel) / 255.0).powf(2.2);
    let luminance = 0.2126 * linear(ground.0) + 0.7152 * linear(ground.1) + 0.0722 * linear(ground.2);
    if luminance > 0.2 { BLACK } else { WHITE }
}

pub fn mix(from: RGBColor, to: RGBColor, share: f64) -> RGBColor {
    let channel = |from: u8, to: u8| (f64::from(from) * (1.0 - share) + f64::from(to) * share).round() as u8;
    RGBColor(channel(from.0, to.0), channel(from.1, to.1), channel(from.2, to.2))
}
