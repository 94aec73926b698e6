//! Names for the things that a choice looks at, and their values as a person reads them.

use std::fmt;

use super::Sight;
use crate::notation::{Card, Predicate, mixed};
use crate::resolve::{
    BLANK, Choice, Expr, Kind, KnownName, Node, Played, Pool, Program, Question, Slot, Type, Value,
};
use crate::roll::Knowledge;
use crate::wording::message;

/// One thing that the best option may depend on.
pub struct Factor {
    /// A name of the line, or a question such as `count(p, 6)`.
    pub name: String,
    pub(super) kind: Type,
    pub(super) source: Source,
    /// Set if it is a result of a game, whose texts are then the game's.
    played: Option<Played>,
}

#[derive(Clone, Copy)]
pub(super) enum Source {
    Swept(usize),
    Seen(usize),
}

/// The value of a factor in one case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Known {
    Value(Value),
    /// A pool or a deck: each face with how many show it, the highest first.
    Faces(Vec<(Value, u64)>),
}

impl fmt::Display for Known {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Value(value) => value.fmt(out),
            Self::Faces(faces) => {
                let faces: Vec<String> =
                    faces.iter().map(|(face, count)| format!("{face}:{count}")).collect();
                write!(out, "{{{}}}", faces.join(", "))
            }
        }
    }
}

impl Factor {
    pub(super) fn known(&self, program: &Program, sight: Sight) -> Known {
        match sight {
            Sight::Number(raw) => Known::Value(self.value(program, raw)),
            Sight::Dice(dice) => Known::Faces(
                dice.iter().map(|alike| (self.value(program, alike.face), alike.count)).collect(),
            ),
        }
    }

    /// In the current language.
    pub(super) fn value(&self, program: &Program, raw: i64) -> Value {
        let symbols = |place: usize| {
            program.symbol_faces.get(place).filter(|face| !face.is_empty()).map(String::as_str)
        };
        match self.kind {
            Type::Symbols => Value::Text(symbols(raw as usize).unwrap_or(BLANK).to_owned()),
            Type::Mixed => {
                let number = mixed::number(raw);
                let Some(symbols) = symbols(mixed::symbols(raw)) else { return Value::Number(number) };
                let card = Card::showing(number, symbols).map(Card::shown);
                Value::Text(card.unwrap_or_else(|| format!("{number} {symbols}")))
            }
            kind => match program.value(kind, raw) {
                Value::Text(text) => {
                    Value::Text(program.phrasebook_of_text(self.played, &text).text(&text).to_owned())
                }
                value => value,
            },
        }
    }
}

pub(super) fn of(program: &Program, choice: &Choice, looks_at: &[Knowledge]) -> Vec<Factor> {
    let swept = program.sweep.iter().enumerate();
    let swept = swept.map(|(place, axis)| (axis.name.clone(), Type::Number, Source::Swept(place)));
    let seen = looks_at.iter().enumerate().filter_map(|(place, knowledge)| {
        let (name, kind) = match knowledge {
            Knowledge::Number(slot) if program.sweep.iter().any(|axis| axis.slot == *slot) => return None,
            Knowledge::Number(slot) | Knowledge::Pool(slot) | Knowledge::Deck(slot) => {
                match known_name(choice, *slot) {
                    Some(known) => (known.name.clone(), known.kind),
                    None => (message!("policy-unnamed").to_string(), Type::Number),
                }
            }
            Knowledge::Answer(question) => answer(program, choice, question),
        };
        Some((name, kind, Source::Seen(place)))
    });
    let mut factors: Vec<Factor> = Vec::new();
    for (written, kind, source) in swept.chain(seen) {
        let mut name = written.clone();
        for copy in 2.. {
            if factors.iter().all(|earlier| earlier.name != name) {
                break;
            }
            name = format!("{written} ({copy})");
        }
        let played = match source {
            Source::Seen(place) => match looks_at[place] {
                Knowledge::Number(slot) => known_name(choice, slot).and_then(|known| known.played),
                _ => None,
            },
            Source::Swept(_) => None,
        };
        factors.push(Factor { name, kind, source, played });
    }
    factors
}

fn known_name(choice: &Choice, slot: Slot) -> Option<&KnownName> {
    choice.known.iter().find(|known| known.slot == slot)
}

/// What to call a question about a pool. The commonest are spelt out afresh, since what is written at their place
/// can be a function's parameter, or only the pool's name, as in `card == "ace"`.
fn answer(program: &Program, choice: &Choice, asked: &Expr) -> (String, Type) {
    let written = || program.source(asked.span).split_whitespace().collect::<Vec<_>>().join(" ");
    let Kind::Ask(question, pool) = &asked.kind else { return (written(), Type::Number) };
    let parts = || Node::Pool(pool).descendants();
    let kind = match **question {
        Question::Sum if !parts().any(|part| matches!(part, Node::Pool(Pool::Numbers(_)))) => {
            let mut pools = parts().filter(|part| matches!(part, Node::Pool(_)));
            let first = pools.find_map(|part| known_name(choice, part.variable()?));
            first.map_or(Type::Number, |known| known.kind)
        }
        _ => Type::Number,
    };
    let pool = if let Pool::Numbers(pool) = &**pool { pool } else { pool };
    let own = Node::Pool(pool).variable().and_then(|slot| known_name(choice, slot));
    let name = own.and_then(|KnownName { name, .. }| match &**question {
        Question::Sum => Some(name.clone()),
        Question::Count(count) => match count.tests().collect::<Vec<_>>()[..] {
            [Predicate::Symbol { name: symbol, .. }] => Some(format!("count({name}, \"{symbol}\")")),
            _ => None,
        },
        _ => None,
    });
    (name.unwrap_or_else(written), kind)
}
