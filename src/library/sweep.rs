//! A sweep's odds, as rows and columns.

use serde::{Deserialize, Serialize};

use super::{Figure, Line};
use crate::advice;
use crate::budget::Pace;
use crate::notation::Error;
use crate::odds::{Method, Solver};
use crate::wording::message;

impl Line {
    /// The odds of a line with `for`, as rows and columns. [`odds`](Self::odds) has each cell's whole distribution.
    ///
    /// Fails if the line has no `for`.
    ///
    /// ```
    /// let sweep = oddsmith::Line::parse("1d20 >= dc for dc in {6, 11}")?.sweep()?;
    /// assert_eq!(sweep.rows, [[6], [11]]);
    /// let chances = sweep.main_column().figures.iter().flatten().map(|chance| chance.value());
    /// assert_eq!(chances.collect::<Vec<_>>(), [0.75, 0.5]);
    /// # Ok::<(), oddsmith::Error>(())
    /// ```
    pub fn sweep(&self) -> Result<Sweep, Error> {
        let (program, mut solver) = (&self.program, Solver::new(Pace::Full));
        let no_sweep =
            || Error::new(message!("library-no-sweep")).with_hint(message!("library-no-sweep-hint"));
        if program.sweep.is_empty() {
            return Err(no_sweep());
        }
        let answers = solver.solve_and_hold(program).map_err(|error| program.attributed(&error))?;
        advice::Sweep::afford(program, &answers, solver.budget())?;
        advice::Sweep::new(program, &answers).map(Sweep::new).ok_or_else(no_sweep)
    }

    /// Whether the line has a `for`. Such a line has odds, but cannot be rolled.
    pub fn is_sweep(&self) -> bool {
        !self.program.sweep.is_empty()
    }
}

/// The odds of a line at each value of its swept names.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Sweep {
    /// The swept names.
    pub axes: Vec<SweepAxis>,
    /// The value of each swept name in each row, the first name varying slowest.
    pub rows: Vec<Vec<i64>>,
    /// A number has a column for its mean, a truth for its chance, and a text for the chance of each text. A lone `vs`
    /// has win, tie and lose, and success if the rule for ties makes that differ from win. Among other items it has
    /// only its success.
    pub columns: Vec<SweepColumn>,
    /// The least certain method in any cell.
    pub method: Method,
    main_column: usize,
}

impl Sweep {
    fn new(sweep: advice::Sweep) -> Self {
        let main_column = sweep.columns.iter().position(|column| std::ptr::eq(column, sweep.headline()));
        let axes = sweep.axes.into_iter().map(|axis| SweepAxis { name: axis.name, values: axis.values });
        let columns = sweep.columns.into_iter().map(|column| SweepColumn {
            heading: column.heading.message().to_string(),
            key: column.heading.key(),
            item: column.item,
            quantity: match column.quantity {
                advice::Quantity::Mean => Quantity::Mean,
                advice::Quantity::Chance => Quantity::Chance,
                advice::Quantity::Win | advice::Quantity::Outright => Quantity::Win,
                advice::Quantity::Tie => Quantity::Tie,
                advice::Quantity::Lose => Quantity::Lose,
                advice::Quantity::Success => Quantity::Success,
            },
            figures: column.figures.into_iter().map(|figure| figure.map(Figure::new)).collect(),
        });
        Self {
            axes: axes.collect(),
            rows: sweep.rows,
            columns: columns.collect(),
            method: sweep.method,
            main_column: main_column.unwrap_or_default(),
        }
    }

    /// The column to show if there is room for only one: the first item's success, chance, mean or first text.
    ///
    /// # Panics
    ///
    /// If the caller has removed it from `columns`.
    pub fn main_column(&self) -> &SweepColumn {
        &self.columns[self.main_column]
    }
}

/// A swept name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SweepAxis {
    /// The name, in lower case.
    pub name: String,
    /// The values that it takes, in order.
    pub values: Vec<i64>,
}

/// One figure for each row of a [`Sweep`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SweepColumn {
    /// Its heading, for people.
    pub heading: String,
    /// Its heading for programs, as in the command line's CSV. It will be the same in every language.
    pub key: String,
    /// The index in [`Line::items`] of the item that it is about.
    pub item: usize,
    /// What its figures are.
    pub quantity: Quantity,
    /// One for each row. None for a mean that is not known.
    pub figures: Vec<Option<Figure>>,
}

/// What the figures of a [`SweepColumn`] are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Quantity {
    /// A number's mean.
    Mean,
    /// The chance that a truth holds, or that a text comes up.
    Chance,
    /// The chance that the attacker's total is higher.
    Win,
    /// The chance that the totals are equal.
    Tie,
    /// The chance that the attacker's total is lower.
    Lose,
    /// The attacker's chance once the rule for ties is applied.
    Success,
}
