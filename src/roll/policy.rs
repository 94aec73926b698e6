//! Where choices come from. The roller never makes its own.

use super::{Chosen, Rolled, Roller};
use crate::notation::{Alike, Error};
use crate::resolve::{Choose, Expr, Slot, options};
use crate::wording::message;

pub trait Policy {
    /// What the program's choice at that place depends on.
    fn looks_at(&self, choice: usize) -> &[Knowledge];

    /// The option to take, where `seen` has the value of each thing that it looks at. None if any will do.
    fn choose(&self, choice: usize, seen: Vec<Seen>) -> Option<i64>;
}

/// One thing that is known when a choice is made.
#[derive(Clone, Debug)]
pub enum Knowledge {
    Number(Slot),
    Pool(Slot),
    Deck(Slot),
    /// A question about pools that are already rolled.
    Answer(Expr),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Seen {
    Number(i64),
    /// The highest first.
    Dice(Vec<Alike>),
}

impl<'a> Roller<'a> {
    #[cfg(test)]
    pub fn following(self, policy: &'a dyn Policy) -> Self {
        Self { policy: Some(policy), ..self }
    }

    pub(super) fn choose(&mut self, choose: &Choose) -> Rolled<i64> {
        let Some(policy) = self.policy else {
            return Err(Error::new(message!("choice-without-policy"))
                .with_hint(message!("choice-without-policy-hint")));
        };
        let runs = choose.options.iter().map(|run| run.try_map(&mut |number| self.scalar(number)));
        let options = options(&runs.collect::<Rolled<Vec<_>>>()?)?;
        self.budget.charge(300 + 2 * options.len() as u64)?;
        let seen =
            policy.looks_at(choose.choice).iter().map(|known| self.look_at(known)).collect::<Rolled<_>>()?;
        let value = policy.choose(choose.choice, seen).unwrap_or(options[0]);
        if self.keeps_record && self.record.choices.len() < Chosen::MOST {
            self.charge_record(size_of::<Chosen>() as u64)?;
            let (choice, after_terms) = (choose.choice, self.record.terms.len());
            let value = self.value(self.program.choices[choice].kind, value)?;
            self.record.choices.push(Chosen {
                choice,
                value,
                #[cfg(feature = "bot")]
                is_yes_or_no: options.iter().all(|option| matches!(option, 0 | 1)),
                after_terms,
            });
        }
        Ok(value)
    }

    fn look_at(&mut self, known: &Knowledge) -> Rolled<Seen> {
        let dice = match known {
            Knowledge::Number(slot) => return Ok(Seen::Number(self.scalars[slot.0])),
            Knowledge::Answer(question) => return self.scalar(question).map(Seen::Number),
            Knowledge::Pool(slot) => Alike::from_faces(self.pools[slot.0].iter().copied()),
            Knowledge::Deck(slot) => Alike::gathered(self.decks.get(slot).cloned().unwrap_or_default()),
        };
        let pool = if let Knowledge::Pool(slot) = known { self.pools[slot.0].len() } else { 0 };
        self.budget.charge(100 * (pool + dice.len()) as u64)?;
        Ok(Seen::Dice(dice))
    }
}
