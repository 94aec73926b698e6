//! Where a roll's dice come from.

use std::collections::VecDeque;
use std::fmt;

use super::Line;
use crate::budget::Pace;
use crate::notation::Error;
use crate::odds::Solver;
use crate::roll::{self, DiceSource as _, Generator};
use crate::wording::message;

/// A source of dice for [`Line::roll_with`](crate::Line::roll_with), such as another generator or dice on a table.
///
/// A closure from the number of sides to a face is one:
///
/// ```
/// let highest = oddsmith::Line::parse("2d6 + 1d8")?.roll_with(&mut |sides| Some(sides))?;
/// assert_eq!(highest.items[0].value, oddsmith::Value::Number(20));
/// # Ok::<(), oddsmith::Error>(())
/// ```
pub trait DiceSource {
    /// Rolls one die, and gives a number from 1 to `sides`. For a die with other faces, such as `dF` or `d{2, 4, 8}`,
    /// it is the position of the face: in the order written, and from −1 up for `dF`.
    ///
    /// `None`, or a number out of range, fails the roll with [`ErrorCategory::DiceSource`](crate::ErrorCategory),
    /// and the source is not asked again.
    fn roll(&mut self, sides: u64) -> Option<u64>;
}

impl<F: FnMut(u64) -> Option<u64>> DiceSource for F {
    fn roll(&mut self, sides: u64) -> Option<u64> {
        self(sides)
    }
}

/// Fair dice from a cryptographic generator.
pub struct RandomDice(Generator);

impl RandomDice {
    /// Seeded by the system.
    pub fn new() -> Self {
        Self(Generator::from_system())
    }

    /// The same seed gives the same dice, within one version of this crate.
    pub fn seeded(seed: u64) -> Self {
        Self(Generator::seeded(seed))
    }
}

impl Default for RandomDice {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for RandomDice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("RandomDice").finish_non_exhaustive()
    }
}

impl DiceSource for RandomDice {
    fn roll(&mut self, sides: u64) -> Option<u64> {
        (sides > 0).then(|| self.0.draw(sides) + 1)
    }
}

/// A list of faces, given out in order: for tests, for dice rolled by hand, or to replay a roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FixedDice(VecDeque<u64>);

impl FixedDice {
    /// The faces are counted from 1, as [`DiceSource::roll`] says.
    pub fn new(faces: impl IntoIterator<Item = u64>) -> Self {
        Self(faces.into_iter().collect())
    }

    /// How many faces have not been used.
    pub fn remaining(&self) -> usize {
        self.0.len()
    }
}

impl DiceSource for FixedDice {
    fn roll(&mut self, _sides: u64) -> Option<u64> {
        self.0.pop_front()
    }
}

/// Rolls a line with a caller's dice.
pub(super) fn roll_checked(line: &Line, source: &mut dyn DiceSource) -> Result<roll::Roll, Error> {
    let program = &*line.program;
    let play = line.play.get_or_init(|| Solver::new(Pace::Full).best_play(program));
    let play = play.as_ref().map_err(|error| program.attributed(error))?;
    let mut checked = Checked { source, failure: None };
    let rolled = roll::roll_with(program, &mut checked, play, Pace::Full);
    match checked.failure {
        Some((error, _)) => Err(error),
        None => rolled.map_err(|error| program.attributed(&error)),
    }
}

/// The roller's dice cannot fail. So once the caller's source has, random dice finish the roll, which is then
/// thrown away. A fixed face could keep a reroll or a loop going until the budget ran out.
struct Checked<'a> {
    source: &'a mut dyn DiceSource,
    failure: Option<(Error, Generator)>,
}

impl roll::DiceSource for Checked<'_> {
    fn draw(&mut self, sides: u64) -> u64 {
        if let Some((_, filler)) = &mut self.failure {
            return filler.draw(sides);
        }
        let message = match self.source.roll(sides) {
            Some(face) if (1..=sides).contains(&face) => return face - 1,
            Some(face) => message!("library-dice-out-of-range", sides, face),
            None => message!("library-dice-ran-out", sides),
        };
        self.failure = Some((Error::new(message), Generator::seeded(0)));
        0
    }
}
