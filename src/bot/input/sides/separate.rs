//! One side of a contest. It is compiled on its own, because the other side has its own author, dialect and macros.

use super::number::NumberRole;
use super::pool::PoolKind;
use super::side::Side;
use crate::bot::input::{Line, SingleRoll, Subject};
use crate::bot::protocol::{Block, Location, Party, Problem, Words, say};
use crate::notation::ast::Kind;
use crate::resolve::{Context, Type};
use crate::wording::message;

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
        let pool = PoolKind::usual(self.context).of(&number.to_string());
        Some(say!("input-contest-open-number", number, pool).aside())
    }

    /// The line for the posted side. Until there is an answer, a bare number is taken as a pool.
    pub fn against(&self, answer: Option<&Self>) -> ExplicitSide {
        let is_pool = match self.side.meaning {
            Some(NumberRole::Open) => answer.is_none_or(|answer| answer.side.is_number()),
            meaning => meaning == Some(NumberRole::Pool),
        };
        // Never the answer's kind of dice, which would let an opponent choose what the poster rolls.
        self.explicit(is_pool.then(|| PoolKind::usual(self.context)))
    }

    /// The line for an answering side. Against a count of hits a bare number is a pool, since a fixed number is
    /// unlikely to be meant and an answer cannot be changed. It never copies the dice of a `secret` side.
    pub fn answering(&self, posted: &Self, secret: bool) -> Result<ExplicitSide, Problem> {
        let theirs = posted.side.hit_pool().filter(|_| !self.side.has_arguments);
        let is_pool = match self.side.meaning {
            Some(NumberRole::Open) => posted.side.is_number() || theirs.is_some(),
            meaning => meaning == Some(NumberRole::Pool),
        };
        match theirs.filter(|_| is_pool && !secret) {
            Some(PoolKind::Dice(_)) if posted.context.dialect != self.context.dialect => {
                Err(Problem::new(message!("input-contest-other-dialect"))
                    .with_hint(message!("input-contest-other-dialect-hint", number = self.side.notation())))
            }
            theirs => {
                Ok(self.explicit(is_pool.then(|| theirs.unwrap_or_else(|| PoolKind::usual(self.context)))))
            }
        }
    }

    fn explicit(&self, pool: Option<PoolKind>) -> ExplicitSide {
        if self.side.meaning.is_none() {
            return ExplicitSide { line: self.side.without_game(self.typed).to_owned(), note: None };
        }
        let number = self.side.notation();
        let notation = pool.as_ref().map_or(number.to_owned(), |pool| pool.of(number));
        let note = self.side.bare_number().map(|value| match pool {
            Some(_) if value < 0 => say!("input-contest-negative-pool", number, pool = &notation),
            Some(_) => say!("input-contest-pool", number, pool = &notation),
            None => say!("input-contest-fixed", number),
        });
        let label = self.side.label.as_ref().map(|label| format!(" # {label}")).unwrap_or_default();
        ExplicitSide { line: notation + &label, note: note.map(Words::aside) }
    }
}

fn check(side: &SingleRoll) -> Result<(), Problem> {
    let program = &side.line.program;
    if program.gate.is_some() {
        return Err(
            Problem::new(message!("input-contest-given")).with_hint(message!("input-contest-given-hint"))
        );
    }
    // A pool of one die, `1d6>=5`, has the type of a truth, but is allowed.
    let is_one_hit = matches!(
        &program.syntax(side.item()).bare().kind,
        Kind::Binary(_, dice, _) if matches!(dice.kind, Kind::Dice(_))
    );
    if side.item().kind == Type::Truth && !is_one_hit {
        return Err(
            Problem::new(message!("input-contest-truth")).with_hint(message!("input-contest-truth-hint"))
        );
    }
    Ok(())
}
