//! The roll with its picked dice replaced.

use super::action::Selection;
use super::dice::PickableDice;
use super::original::{ChangedRoll, OriginalRoll};
use super::{button, crit, result_change, too_large};
use crate::bot::dispatch::{Handled, Job, MOST_STORED_DICE, RequestContext, past_roll, run_job};
use crate::bot::input::Line;
use crate::bot::protocol::{Block, Placement, Problem, Reply, Text, Words, clipped, say};
use crate::bot::render::{Content, Rolled, die_face};
use crate::budget::Pace;
use crate::roll::{Fate, RecordedDie, RewindableDice, Reworked, RolledDie, Term};
use crate::store::{PastReroll, PastRoll, Secrecy};
use crate::wording::{Joiner, Message, message};

struct RerollJob {
    request: RequestContext,
    original: OriginalRoll,
    selection: Selection,
    dice: RewindableDice,
}

pub async fn reroll(
    request: RequestContext,
    original: OriginalRoll,
    selection: Selection,
) -> Result<Handled, Problem> {
    let dice = request.dice();
    run_job(RerollJob { request, original, selection, dice }).await
}

impl Job for RerollJob {
    type Output = ChangedRoll;

    fn request(&self) -> &RequestContext {
        &self.request
    }

    async fn attempt(&mut self, pace: Pace) -> Result<ChangedRoll, Problem> {
        self.dice.rewind();
        reroll_dice(&self.request, &self.original, self.selection, &mut self.dice, pace)
    }

    fn finish(self, outcome: Result<ChangedRoll, Problem>) -> Result<Handled<Reply>, Problem> {
        let is_secret = self.original.state.secrecy == Secrecy::Secret;
        let result = self.original.replace(&self.request, outcome?)?;
        if is_secret {
            return Ok(result);
        }
        // The picker is private, so it becomes a notice and the result is a message of its own.
        Ok(result.map(|result| {
            let notice = Reply::private(Text { blocks: vec![say!("partial-reroll-done").line()] });
            Reply { placement: Placement::Replace, ..notice }.followed_by(result)
        }))
    }
}

fn reroll_dice(
    request: &RequestContext,
    original: &OriginalRoll,
    selection: Selection,
    dice: &mut RewindableDice,
    pace: Pace,
) -> Result<ChangedRoll, Problem> {
    let line = original.line()?;
    let before = original.retrace(&line)?;
    let groups = PickableDice::new(&line, &before.roll).ok_or_else(too_large)?.groups(selection.grouping);
    let picked = selection.dice(&groups);
    if picked.is_empty() {
        return Err(Problem::new(message!("partial-reroll-none-picked"))
            .with_hint(message!("partial-reroll-none-picked-hint")));
    }
    let after = before.replacing(&picked, dice, pace).map_err(|error| line.blame(&error))?;
    let changes = selection.among(&groups).flat_map(|group| group.dice.iter().map(|die| (group.term, *die)));
    let changes = Joiner::COMMAS.list(changes.map(|(term, die)| change(&line, &after, term, die)));
    let reroll = PastReroll {
        times: original.next_number(),
        before: original.past.result.clone(),
        replaced: clipped(&message!("quoted", text = changes).to_string(), PastRoll::MOST_CHARACTERS),
    };

    let Reworked { roll, tape } = after;
    let rolled = Rolled::of(&line, original.query.ties, roll).in_style(request.style());
    let past = past_roll(&rolled);
    let heading = heading(request, &reroll, picked.len(), &past.result);
    let versions = rolled.versions(&[]).into_iter().map(|results| [heading.to_vec(), results].concat());
    let mut content =
        Content { roll: Some(PastRoll { reroll: Some(reroll), ..past }), ..Content::new(versions) };
    // A secret roll is shown later from stored text, where a relative time would be out of date.
    if original.state.secrecy == Secrecy::Public {
        let time = Words::new().time(original.key.time());
        content.append(&say!("partial-reroll-original-time", time).aside());
    }
    let drawn: Vec<RecordedDie> = tape.iter().map(RecordedDie::from).collect();
    let again = button(&rolled).into_iter().chain(crit::button(&rolled, &line.remarks()));
    let again = again.filter(|_| drawn.len() <= MOST_STORED_DICE);
    Ok(ChangedRoll { content: content.with_row(again), drawn, question: None })
}

/// One die's old and new faces. It has no new face if the die that it exploded from was replaced too.
fn change(line: &Line, after: &Reworked, term: &Term, die: &RolledDie) -> Message {
    let new = after
        .successor(die)
        .map(|(term, new)| die_face(line, term, new) + if new.fate == Fate::Rerolled { "↻" } else { "" });
    let old = die_face(line, term, die);
    match new {
        Some(new) => message!("partial-reroll-die-replaced", old, new),
        None => message!("partial-reroll-die-gone", old),
    }
}

fn heading(request: &RequestContext, reroll: &PastReroll, count: usize, now: &str) -> [Block; 2] {
    let roller = Words::new().person(request.caller.user, &request.caller.name);
    let replaced =
        say!("partial-reroll-heading", number = reroll.times, roller, count, dice = &reroll.replaced);
    [replaced.line(), result_change(&reroll.before, now)]
}
