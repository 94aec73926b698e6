//! What the fuzz targets run. Each takes any bytes, and panics only if the product is wrong.
//! It is no part of the library's interface.

#[cfg(test)]
mod hostile;
mod lines;
mod steps;

use std::sync::Arc;

use crate::bot::direct;
use crate::bot::direct::Subject;
use crate::games::{Flaw, Game, Games};
use crate::notation::{Dialect, LineLanguages};
use crate::resolve::{self, Context, Macros};
use crate::wording::Language;
use crate::{decode, store};

pub use steps::{Case, Ending, Step};

/// All the work that budgets have paid for on this thread, in units of about a nanosecond.
pub fn counted_work() -> u64 {
    crate::budget::counted()
}

/// Splits an input into its parts. It means nothing in the notation.
const PART: char = '§';

/// A line, or two sides of `/vs` around a `§`. Before that may come `DIALECT§`, `LANGUAGE§`, `GAME§`, `HEADING=§MACRO§`,
/// and the file of a game named `homebrew` with a `§` after it.
pub fn line(input: &[u8]) {
    let Ok(text) = std::str::from_utf8(input) else { return };
    let (subject, context) = parts(text);
    lines::exercise(subject, &context);
}

fn parts(mut text: &str) -> (Subject, Context) {
    let mut context = Context::default();
    while let Some((first, rest)) = text.split_once(PART) {
        text = rest;
        if let Some(dialect) = <Dialect as crate::bot::protocol::Choice>::named(first) {
            context.dialect = Some(dialect);
        } else if let Some(language) = Language::all().find(|language| language.code() == first) {
            context.languages = LineLanguages::new(context.languages.others().chain([language]));
        } else if let Some(game) = context.games.named(first) {
            context.game = Some(Arc::clone(game));
        } else if first.starts_with("title =") {
            context.games = homebrew(first).map_or(context.games, |(_, games)| games);
        } else if let Some((heading, (dice, rest))) = first.strip_suffix('=').zip(rest.split_once(PART)) {
            let saved = context.new_macro(heading, dice).ok().map(Arc::new);
            context.macros = Macros::new(saved.into_iter().chain(context.macros.iter().cloned()));
            text = rest;
        } else {
            return (Subject::Sides { attacker: first.into(), defender: rest.into() }, context);
        }
    }
    (Subject::Line(text.to_owned()), context)
}

fn homebrew(text: &str) -> Result<(Arc<Game>, Games), Flaw> {
    let game = Arc::new(Game::read("homebrew", text)?);
    let games = Games::with_homebrew(vec![Arc::clone(&game)]);
    resolve::try_out(&game, games.clone()).map(|()| (game, games))
}

/// A game's file. One that loads is called with its least, its usual and its greatest arguments.
pub fn game(input: &[u8]) {
    let Ok(text) = decode::text(input) else { return };
    let lines_in_file = text.lines().count() + 1;
    let (game, games) = match homebrew(&text) {
        Ok(loaded) => loaded,
        Err(flaw) => {
            return assert!(
                !flaw.cause.to_string().is_empty() && flaw.line <= Some(lines_in_file),
                "{flaw:?}"
            );
        }
    };
    direct::game_pages(&game);
    let context = Context { games, ..Context::default() };
    for pick in 0..3 {
        let arguments = game.parameters.iter().map(|parameter| {
            let usual = parameter.default.unwrap_or(3.clamp(parameter.min, parameter.max));
            parameter.spelt([parameter.min, usual, parameter.max][pick])
        });
        let call = format!("homebrew({})", arguments.collect::<Vec<_>>().join(", "));
        lines::exercise(Subject::Line(call), &context);
    }
}

/// A file for `/data import`. One that is accepted must be accepted again once it has been written out.
pub fn import(input: &[u8]) {
    let context = Context::default();
    let Ok(export) = direct::read_export(input, &context) else { return };
    let written = export.file(store::limits::EXPORT_BYTES).expect("an export can be written");
    let again = direct::read_export(&written.bytes, &context).expect("what was written can be read");
    assert_eq!((again.settings, again.macros), (export.settings, export.macros));
}

#[cfg(test)]
mod tests {
    /// The seeds, and every input that once found a fault.
    fn replay(target: &str, run: fn(&[u8])) {
        let files: Vec<_> = std::fs::read_dir(format!("tests/inputs/{target}")).unwrap().collect();
        assert!(!files.is_empty());
        for path in files.into_iter().map(|entry| entry.unwrap().path()) {
            println!("{}", path.display());
            run(&std::fs::read(path).unwrap());
        }
    }

    #[test]
    fn kept_lines() {
        replay("line", super::line);
    }

    #[test]
    fn kept_games() {
        replay("game", super::game);
    }

    #[test]
    fn kept_imports() {
        replay("import", super::import);
    }
}
