//! One side of a contest. It is compiled on its own, because the other side has its own author, dialect and macros.

use super::number::Meaning;
use super::pool::Pool;
use super::side::Side;
use crate::bot::input::{Line, SingleRoll, Subject};
use crate::bot::protocol::{Block, Location, Party, Problem, Words};
use crate::notation::ast::Kind;
use crate::resolve::{Context, Type};

pub struct SeparateSide<'a> {
    typed: &'a str,
    side: Side,
    context: &'a Context,
}

/// A side as a line that needs no game to be read.
pub struct ExplicitSide {
    pub line: String,
    /// What its bare number was taken for.
    pub note: Option<Block>,
}

impl<'a> SeparateSide<'a> {
    pub fn read(typed: &'a str, context: &'a Context) -> Result<Self, Problem> {
        // Checked first so that the error for several rolls does not mention the options of `/vs`.
        if let Ok(line) = Line::read(&Subject::Line(typed.to_owned()), &context.without_game()) {
            check(&SingleRoll::of(line)?)?;
        }
        // Either side may be a target such as `DC 15`.
        let side = Side::read(Party::Defender, typed, "", context).map_err(|mut problem| {
            let place = problem.place.take().map(|place| Location { option: None, ..*place });
            problem.at(place)
        })?;
        Ok(Self { typed, side, context })
    }

    /// Says what a bare number will be, where that depends on the other side.
    pub fn open_number(&self) -> Option<Block> {
        let number = self.side.bare_number()?;
        let pool = Pool::usual(self.context).of(&number.to_string());
        let words = format!(
            "`{number}` is `{pool}` if the first answer is a number too, and otherwise a fixed {number}. \
             `{number} dice` and `DC {number}` always mean the one and the other."
        );
        Some(Words::new().marked(&words).aside())
    }

    /// The line for the posted side. Until there is an answer, a bare number is taken as a pool.
    pub fn against(&self, answer: Option<&Self>) -> ExplicitSide {
        let is_pool = match self.side.meaning {
            Some(Meaning::Open) => answer.is_none_or(|answer| answer.side.is_number()),
            meaning => meaning == Some(Meaning::Pool),
        };
        // Never the answer's kind of dice, which would let an opponent choose what the poster rolls.
        self.spelt(is_pool.then(|| Pool::usual(self.context)))
    }

    /// The line for an answering side. Against a count of hits a bare number is a pool, since a fixed number is
    /// unlikely to be meant and an answer cannot be changed. It never copies the dice of a `secret` side.
    pub fn answering(&self, posted: &Self, secret: bool) -> Result<ExplicitSide, Problem> {
        let theirs = posted.side.hit_pool().filter(|_| !self.side.has_arguments);
        let is_pool = match self.side.meaning {
            Some(Meaning::Open) => posted.side.is_number() || theirs.is_some(),
            meaning => meaning == Some(Meaning::Pool),
        };
        match theirs.filter(|_| is_pool && !secret) {
            Some(Pool::Dice(_)) if posted.context.dialect != self.context.dialect => Err(Problem::new(
                "The other side's dice are written in another dialect, so a number cannot borrow them.",
            )
            .with_hint(format!("Write your dice out, as in `{}d6t5`.", self.side.notation()))),
            theirs => Ok(self.spelt(is_pool.then(|| theirs.unwrap_or_else(|| Pool::usual(self.context))))),
        }
    }

    fn spelt(&self, pool: Option<Pool>) -> ExplicitSide {
        if self.side.meaning.is_none() {
            return ExplicitSide { line: self.side.without_game(self.typed).to_owned(), note: None };
        }
        let number = self.side.notation();
        let notation = pool.as_ref().map_or(number.to_owned(), |pool| pool.of(number));
        let note = self.side.bare_number().map(|value| match pool {
            Some(_) if value < 0 => format!("`{number}` was taken as `{notation}`."),
            Some(_) => {
                format!("`{number}` was taken as `{notation}`. A fixed number is written `DC {number}`.")
            }
            None => format!("`{number}` was taken as a fixed number."),
        });
        let label = self.side.label.as_ref().map(|label| format!(" # {label}")).unwrap_or_default();
        ExplicitSide { line: notation + &label, note: note.map(|note| Words::new().marked(&note).aside()) }
    }
}

fn check(side: &SingleRoll) -> Result<(), Problem> {
    let program = &side.line.program;
    if program.gate.is_some() {
        return Err(Problem::new("A side of a contest cannot have a `given`.")
            .with_hint("To roll low faces again, write it like `1d20rr<5`."));
    }
    // A pool of one die, `1d6>=5`, has the type of a truth, but is allowed.
    let is_one_hit = matches!(
        &program.syntax(side.item()).bare().kind,
        Kind::Binary(_, dice, _) if matches!(dice.kind, Kind::Dice(_))
    );
    if side.item().kind == Type::Truth && !is_one_hit {
        return Err(Problem::new("A contest compares two totals, and that line only succeeds or fails.")
            .with_hint("Leave out the comparison, as in `1d20+5`."));
    }
    Ok(())
}
