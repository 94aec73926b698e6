//! The die that a table is rolled on.

use crate::bot::protocol::{Problem, clipped};
use crate::budget::{MILLISECOND, Pace, Spent};
use crate::odds::{Answer, Figure, Method, Solver};
use crate::resolve::{Context, Item, Type};
use crate::store::{RandomTable, TableEntry};
use crate::wording::message;

const WORK: u64 = 5 * MILLISECOND;
const MOST_RESULTS: usize = 10_000;
const NOTATION_CHARACTERS: usize = 30;

/// Dice with a known, finite list of results.
pub struct Die {
    pub notation: String,
    odds: Answer,
}

impl Die {
    /// What books mean by d66.
    pub const TENS_AND_UNITS: &str = "d6*10+d6";

    pub fn read(notation: &str) -> Result<Self, Problem> {
        let odds = || {
            let program = Context::default().compile(notation, None).ok()?;
            let is_number = matches!(program.items[..], [Item { kind: Type::Number, repeats: 1, .. }]);
            if !is_number || !program.sweep.is_empty() {
                return None;
            }
            let odds = Solver::exact_only(Pace::Full, Spent::default(), WORK).solve(&program).ok()?.pop()?;
            let is_whole = odds.method == Method::Exact && !odds.unlisted.above && !odds.unlisted.below;
            (is_whole && odds.outcomes.len() <= MOST_RESULTS).then_some(odds)
        };
        let odds = (notation.len() <= NOTATION_CHARACTERS).then(odds).flatten().ok_or_else(|| {
            Problem::new(message!("table-bad-die", die = clipped(notation, NOTATION_CHARACTERS)))
                .with_hint(message!("table-bad-die-hint", most = MOST_RESULTS))
        })?;
        Ok(Self { notation: notation.to_owned(), odds })
    }

    pub fn of(table: &RandomTable) -> Result<Self, Problem> {
        Self::read(&notation(table))
    }

    /// The dice in a heading, such as `2d6`, `d8 + d12 Encounter` or `Weather (d20)`.
    pub fn named_in(heading: &str) -> Option<String> {
        let heading = heading.to_lowercase().replace(['−', '–'], "-");
        let words = heading
            .split([' ', '|', ',', ';', ':', '(', ')', '[', ']'])
            .map(|word| word.trim_matches(['*', '.']));
        let mut words = words.filter(|word| !word.is_empty()).skip_while(|word| !starts_as_dice(word));
        let mut dice = words.next()?.to_owned();
        while let (Some(sign @ ("+" | "-")), Some(term)) = (words.next(), words.next()) {
            if !starts_as_dice(term) && term.parse::<u32>().is_err() {
                break;
            }
            dice.extend([sign, term]);
        }
        Some(dice)
    }

    /// Ascending.
    pub fn results(&self) -> impl Iterator<Item = i64> {
        self.odds.outcomes.iter().map(|outcome| outcome.value)
    }

    pub fn chance(&self, entry: &TableEntry) -> Figure {
        self.odds.chance(|number| entry.covers(number))
    }

    /// Whether it is one plain die of that size.
    pub fn has_sides(&self, sides: i64) -> bool {
        let written = self.notation.strip_prefix('1').unwrap_or(&self.notation).replace('%', "100");
        written == format!("d{sides}")
    }

    pub fn is_d66(&self) -> bool {
        self.has_sides(66)
    }
}

pub fn notation(table: &RandomTable) -> String {
    table.die.clone().unwrap_or_else(|| format!("d{}", table.entries.len()))
}

/// As `d6`, `2d4+1`, `4dF` and `d%` do.
pub fn starts_as_dice(text: &str) -> bool {
    let after_count = text.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let Some(sides) = after_count.strip_prefix(['d', 'D']) else { return false };
    sides.starts_with(|next: char| next.is_ascii_digit() || matches!(next, '%' | '{'))
        || sides.eq_ignore_ascii_case("f")
}
