//! The readings of `each`, `lookup` and `choose`.

use super::Reader;
use crate::notation::ast::{Each, Expr, Lookup};
use crate::notation::{End, Run};
use crate::wording::{Joiner, Message, message};

impl Reader<'_> {
    pub(super) fn each(&self, Each { name, over, body }: &Each) -> Message {
        let pool = if over.last.is_some() { self.run(over) } else { self.argument(&over.first) };
        message!("reading-each", body = self.operand(body), name, pool)
    }

    pub(super) fn lookup(&self, Lookup { value, entries, otherwise }: &Lookup) -> Message {
        let entries = entries.iter().map(|entry| {
            message!("reading-entry", key = self.run(&entry.key), value = self.operand(&entry.value))
        });
        let last = otherwise.iter().map(|value| message!("reading-last-entry", value = self.operand(value)));
        message!(
            "reading-lookup",
            value = self.operand(value),
            entries = Joiner::COMMAS.list(entries.chain(last))
        )
    }

    pub(super) fn choice(&self, end: End, options: &[Run<Expr>]) -> Message {
        let options = self.runs(options, Joiner::OR);
        match end {
            End::Highest => message!("reading-choose", options),
            End::Lowest => message!("reading-choose-min", options),
        }
    }
}
