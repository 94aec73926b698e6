//! Numbers in place of names that the font cannot draw, which would leave bars and lines unnamed.

use std::borrow::Cow;

use super::font::Fonts;
use crate::chart::Plot;
use crate::wording::message;

/// Each number is the name's place in the plot, counting from 1.
pub fn numbered<'a>(fonts: &Fonts, plot: &'a Plot) -> Cow<'a, Plot> {
    if !matches!(plot, Plot::Named(_) | Plot::Lines(_) | Plot::Policy(_)) {
        return Cow::Borrowed(plot);
    }
    let mut plot = plot.clone();
    match &mut plot {
        Plot::Named(bars) => number(fonts, bars.iter_mut().map(|bar| &mut bar.name)),
        Plot::Lines(plot) => number(fonts, plot.lines.iter_mut().map(|curve| &mut curve.name)),
        Plot::Policy(plot) => number(fonts, plot.options.iter_mut()),
        _ => {}
    }
    Cow::Owned(plot)
}

/// The same for names alone. Distributions are too large to copy, so theirs are changed once they are bars.
pub fn number<'a>(fonts: &Fonts, names: impl Iterator<Item = &'a mut String>) {
    for (place, name) in names.enumerate() {
        if !name.is_ascii() && fonts.legible(name).chars().all(|c| c == ' ' || c.is_ascii_punctuation()) {
            *name = message!("chart-numbered", number = place + 1).to_string();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chart::Role;
    use crate::chart::samples::named;

    #[test]
    fn only_names_with_nothing_to_draw_are_numbered() {
        let plot = Plot::Named(
            ["攻撃", "🎲 épée", "🎲: 命中", "+"].map(|name| named(name, 0.5, Role::Plain)).into(),
        );
        let Plot::Named(bars) = numbered(&Fonts::load().unwrap(), &plot).into_owned() else { panic!() };
        assert!(bars.iter().map(|bar| bar.name.as_str()).eq(["No. 1", "🎲 épée", "No. 3", "+"]));
    }
}
