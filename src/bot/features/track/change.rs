//! The `change` of `/track`: `-7`, `+2d4+2`, `=12` or `full`.

use crate::bot::dispatch::{PendingRolls, RequestContext};
use crate::bot::input::SingleRoll;
use crate::bot::input::diceless;
use crate::bot::protocol::{Block, Problem, Words, clipped};
use crate::bot::render::Detail;
use crate::resolve::Type;
use crate::store::{Counter, Secrecy};
use crate::wording::message;

const QUOTED_CHARACTERS: usize = 40;

#[derive(Clone, Copy)]
enum Sign {
    Minus,
    Plus,
    Equals,
}

/// The sign applies to the whole of what follows it, so `-8d6/2` takes off half of the roll, rounded down.
pub struct TypedChange(Option<(Sign, SingleRoll)>);

/// A change whose dice have been rolled.
#[derive(Clone, Copy)]
pub enum Change {
    By(i64),
    To(i64),
    Full,
}

impl TypedChange {
    pub fn read(typed: &str, request: &RequestContext) -> Result<Self, Problem> {
        let typed = typed.trim();
        if ["full", "max", "=full"].iter().any(|word| typed.eq_ignore_ascii_case(word)) {
            return Ok(Self(None));
        }
        let mut characters = typed.chars();
        let sign = match characters.next() {
            Some('-' | '−' | '–' | '—' | '－') => Sign::Minus,
            Some('+' | '＋') => Sign::Plus,
            Some('=' | '＝') => Sign::Equals,
            _ => {
                let amount = clipped(typed, QUOTED_CHARACTERS);
                return Err(Problem::new(message!("track-needs-sign"))
                    .with_hint(message!("track-needs-sign-hint", amount)));
            }
        };
        let amount = SingleRoll::read(characters.as_str().trim(), &request.context)?;
        if amount.item().kind == Type::Truth {
            return Err(Problem::new(message!("track-not-a-number")));
        }
        // A roll only shows its half beside its total, and the wrong one would be taken off.
        if amount.line.asks_for_half(amount.item()) {
            return Err(Problem::new(message!("track-half-in-words")));
        }
        Ok(Self(Some((sign, amount))))
    }

    /// Whether it adds or takes off, and so says nothing of where the counter stands.
    pub fn is_relative(&self) -> bool {
        matches!(self.0, Some((Sign::Minus | Sign::Plus, _)))
    }

    pub fn reads_secret(&self) -> bool {
        self.0.as_ref().is_some_and(|(_, amount)| amount.line.program.reads_secret())
    }

    /// The change, and what there is to show of its dice and of how it was read.
    pub fn roll(
        &self,
        request: &RequestContext,
        secrecy: Secrecy,
        rolls: &mut PendingRolls,
    ) -> Result<(Change, Vec<Block>), Problem> {
        let Some((sign, amount)) = &self.0 else { return Ok((Change::Full, Vec::new())) };
        let rolled = request.roll_single(amount)?;
        let is_plain =
            amount.line.program.syntax(amount.item()).plain().is_some() && amount.item().label.is_none();
        let mut shown = if is_plain { Vec::new() } else { rolled.results(Detail::LESS[1]) };
        // An amount such as `level` needs no die.
        let bare = diceless::bare_bonus(&amount.line.program).map(|remark| remark.text);
        let mut remarks = amount.line.remarks();
        remarks.retain(|remark| Some(&remark.text) != bare.as_ref());
        shown.extend(remarks.iter().map(|remark| Words::new().say(&remark.text).aside()));
        // Damage of `1d4-3` that comes to less than nothing does not heal.
        let change = match sign {
            Sign::Minus => Change::By(-rolled.total().max(0)),
            Sign::Plus => Change::By(rolled.total().max(0)),
            Sign::Equals => Change::To(rolled.total()),
        };
        rolls.note(&request.caller.person().into(), secrecy, rolled);
        Ok((change, shown))
    }
}

impl Change {
    pub fn apply(self, counter: &mut Counter) {
        counter.set(match self {
            Self::By(amount) => counter.now.saturating_add(amount),
            Self::To(value) => value,
            Self::Full => counter.top,
        });
    }
}
