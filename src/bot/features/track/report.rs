//! What a change to counters tells the table, which is never a monster's numbers.

use super::change::Change;
use crate::bot::dispatch::RequestContext;
use crate::bot::dispatch::sheets::SeenSheet;
use crate::bot::features::initiative;
use crate::bot::protocol::{Audience, Block, Reply, Text, say};
use crate::store::{Counter, CounterStep, Sheet};

pub struct Report<'a> {
    request: &'a RequestContext,
    counter: &'a str,
    for_table: Vec<Block>,
    for_caller: Vec<Block>,
    /// The lines for the caller that the table does not get.
    numbers: Vec<Block>,
}

/// Whether the table may hear that this counter has changed.
pub fn is_public(sheet: &SeenSheet, counter: &str) -> bool {
    !sheet.is_secret || (sheet.shows_condition && Sheet::is_hit_points(counter))
}

impl<'a> Report<'a> {
    pub fn new(request: &'a RequestContext, counter: &'a str) -> Self {
        Self { request, counter, for_table: Vec::new(), for_caller: Vec::new(), numbers: Vec::new() }
    }

    /// Changes a counter, and returns how far it moved. The table is told only what was `asked` of a monster, since
    /// how far that went can give its number away.
    pub fn change(
        &mut self,
        sheet: &SeenSheet,
        counter: &mut Counter,
        change: Change,
        asked: Option<i64>,
    ) -> CounterStep {
        let (name, before) = (&sheet.name, counter.now);
        change.apply(counter);
        let exact = || {
            say!(
                "track-changed",
                name,
                counter = self.counter.replace('_', " "),
                before = before.to_string(),
                after = counter.now.to_string(),
                top = counter.top.to_string()
            )
        };
        let condition = &initiative::condition(*counter);
        let vague = || match asked {
            Some(amount) => say!("track-monster-changed", name, amount = format!("{amount:+}"), condition),
            None => say!("track-monster-is", name, condition),
        };
        let line = |is_exact| if is_exact { exact() } else { vague() }.line();
        let may_read = self.request.may_read(sheet);
        let for_caller = Audience::Caller.worded(|| line(may_read));
        self.for_table.push(Audience::Channel.worded(|| line(!sheet.is_secret)));
        self.numbers.extend((sheet.is_secret && may_read).then(|| for_caller.clone()));
        self.for_caller.push(for_caller);
        CounterStep { sheet: sheet.id, added: counter.now - before }
    }

    pub fn is_empty(&self) -> bool {
        self.for_caller.is_empty()
    }

    pub fn reply(self, is_secret: bool, below: Vec<Block>) -> Reply {
        if is_secret {
            return Reply::private(Text { blocks: [self.for_caller, below].concat() });
        }
        let public = Reply::new(Audience::Channel, Text { blocks: [self.for_table, below].concat() });
        match self.numbers {
            blocks if blocks.is_empty() => public,
            blocks => public.followed_by(Reply::private(Text { blocks })),
        }
    }
}
