//! Makes one line of an attacker and a defender that were typed apart.

mod side;

use std::ops::Range;

use super::{Party, Problem, Subject};
use crate::notation::{Error, Offer, Remark};
use side::Side;

/// What follows a bare number to make it a pool.
const POOL: &str = "d6>=5";

pub struct Sides {
    pub line: String,
    attacker: Placed,
    defender: Placed,
    /// Whether both sides were bare numbers, and so stand for pools.
    pools: bool,
}

struct Placed {
    side: Side,
    typed: String,
    /// The characters of the whole line that came from this side.
    within: Range<usize>,
}

impl Sides {
    pub fn read(attacker: &str, defender: &str) -> Result<Self, Problem> {
        let sweeps = [attacker, defender].map(|typed| side::sweep_start(typed).map(|start| &typed[start..]));
        let sweep = match sweeps {
            [Some(first), Some(second)] if first.trim() != second.trim() => {
                return Err(Problem::new("Only one side can have a `for`.")
                    .with_hint("Put both names in it, as in `for a in 1..10, b in 1..10`."));
            }
            [first, second] => first.or(second).unwrap_or_default(),
        };
        let first = Side::read(Party::Attacker, attacker, sweep)?;
        let second = Side::read(Party::Defender, defender, sweep)?;
        let pools = first.bare_number().is_some() && second.bare_number().is_some();
        let label = match (&first.label, &second.label) {
            (Some(first), Some(second)) => format!(" # {first} vs {second}"),
            (Some(only), None) | (None, Some(only)) => format!(" # {only}"),
            (None, None) => String::new(),
        };
        let mut line = String::new();
        let attacker = Placed::append(&mut line, first, attacker, pools);
        line += " vs ";
        let defender = Placed::append(&mut line, second, defender, pools);
        line += &label;
        if !sweep.is_empty() {
            line = format!("{line} {sweep}");
        }
        Ok(Self { line, attacker, defender, pools })
    }

    /// Points an error in the whole line at the side that it starts in.
    pub fn blame(&self, error: &Error) -> Problem {
        let place = error.span(&self.line).map(|span| {
            let placed =
                if span.start < self.defender.within.start { &self.attacker } else { &self.defender };
            let from = |place: usize| place.saturating_sub(placed.within.start);
            placed.side.place(from(span.start)..from(span.end))
        });
        Problem::unplaced(error).at(place)
    }

    pub fn label(&self, party: Party) -> Option<&str> {
        self.placed(party).side.label.as_deref()
    }

    /// The same sides, with `change` more dice for one of them.
    pub fn resized(&self, party: Party, change: i64) -> Option<Subject> {
        let resized = self.placed(party).side.resized(change, self.pools)?;
        Some(match party {
            Party::Attacker => Subject::Sides { attacker: resized, defender: self.defender.typed.clone() },
            Party::Defender => Subject::Sides { attacker: self.attacker.typed.clone(), defender: resized },
        })
    }

    /// The notes to show, given those on the whole line.
    pub fn remarks(&self, mut on_line: Vec<Remark>) -> Vec<Remark> {
        if self.pools {
            let text = "Two bare numbers are pools of d6s that hit on 5 or 6.".to_owned();
            return vec![Remark { text, offers: Vec::new() }];
        }
        let pool = |bare: &Placed, hits: &Placed, role: &str| {
            let number = bare.side.bare_number()?;
            let spelling = hits.side.hits_among(number)?;
            let before: String = self.line.chars().take(bare.within.start).collect();
            let after: String = self.line.chars().skip(bare.within.end).collect();
            let text = format!("`{number}` is {role}. For a pool of that many dice, write `{spelling}`.");
            Some(Remark {
                text,
                offers: vec![Offer { line: format!("{before}{spelling}{after}"), spelling }],
            })
        };
        let offered = pool(&self.defender, &self.attacker, "a target to meet")
            .or_else(|| pool(&self.attacker, &self.defender, "a fixed number of hits"));
        on_line.splice(..0, offered);
        on_line
    }

    fn placed(&self, party: Party) -> &Placed {
        match party {
            Party::Attacker => &self.attacker,
            Party::Defender => &self.defender,
        }
    }
}

impl Placed {
    fn append(line: &mut String, side: Side, typed: &str, pool: bool) -> Self {
        let (before, body, after) = side.pieces();
        *line += before;
        let start = line.chars().count();
        *line += &body;
        *line += if pool { POOL } else { after };
        let within = start..start + body.chars().count();
        Self { side, typed: typed.to_owned(), within }
    }
}
