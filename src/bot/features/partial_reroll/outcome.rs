//! The roll with its picked dice replaced.

use super::dice::PickableDice;
use super::original::OriginalRoll;
use super::step::Selection;
use super::{already_changed, button, crit, unfit};
use crate::bot::dispatch::{ButtonState, Handled, Job, MOST_STORED_DICE, RequestContext, past_roll, run_job};
use crate::bot::input::Line;
use crate::bot::protocol::{Audience, Block, DOT, Placement, Problem, Reply, Style, Text, Words, clipped};
use crate::bot::render::{Content, Rolled, counted, die_face};
use crate::budget::Pace;
use crate::roll::{Fate, RecordedDie, RewindableDice, Reworked, RolledDie, Term};
use crate::store::{PastReroll, PastRoll, Secrecy};

/// A reroll that nobody has seen yet.
struct PendingReroll {
    content: Content,
    drawn: Vec<RecordedDie>,
}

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
    let (dice, layout) = (request.dice(), request.layout);
    run_job(RerollJob { request, original, selection, dice }, layout).await
}

impl Job for RerollJob {
    type Output = PendingReroll;

    async fn attempt(&mut self, pace: Pace) -> Result<PendingReroll, Problem> {
        self.dice.rewind();
        work_out(&self.request, &self.original, self.selection, &mut self.dice, pace)
    }

    async fn commit(self, pending: Result<PendingReroll, Problem>) -> Result<Reply, Problem> {
        publish(&self.request, self.original, pending?).await
    }
}

fn work_out(
    request: &RequestContext,
    original: &OriginalRoll,
    selection: Selection,
    dice: &mut RewindableDice,
    pace: Pace,
) -> Result<PendingReroll, Problem> {
    let line = original.line()?;
    let before = original.retrace(&line)?;
    let groups = PickableDice::new(&line, &before.roll).ok_or_else(unfit)?.groups(selection.grouping);
    let picked = selection.dice(&groups);
    if picked.is_empty() {
        return Err(Problem::new("No dice are picked.").with_hint("Pick at least one from the list."));
    }
    let after = before.replacing(&picked, dice, pace).map_err(|error| line.blame(&error))?;
    let changes = selection.among(&groups).flat_map(|group| group.dice.iter().map(|die| (group.term, *die)));
    let changes: Vec<String> = changes.map(|(term, die)| change(&line, &after, term, die)).collect();
    let reroll = PastReroll {
        times: original.next_time(),
        before: original.past.result.clone(),
        replaced: clipped(&changes.join(", "), PastRoll::MOST_CHARACTERS),
    };

    let Reworked { roll, tape } = after;
    let rolled = Rolled::of(&line, original.query.ties, roll);
    let past = past_roll(&rolled);
    let heading = heading(request, &reroll, picked.len(), &past.result);
    let versions = rolled.versions(&[]).into_iter().map(|results| [heading.to_vec(), results].concat());
    let content = Content { roll: Some(PastRoll { reroll: Some(reroll), ..past }), ..Content::new(versions) };
    let drawn: Vec<RecordedDie> = tape.iter().map(RecordedDie::from).collect();
    let again = button(&rolled).into_iter().chain(crit::button(&rolled, &line.remarks()));
    let again = again.filter(|_| drawn.len() <= MOST_STORED_DICE);
    Ok(PendingReroll { content: content.with_row(again), drawn })
}

/// One die's old and new faces. It has no new face if the die that it exploded from was replaced too.
fn change(line: &Line, after: &Reworked, term: &Term, die: &RolledDie) -> String {
    let new = after
        .successor(die)
        .map(|(term, new)| die_face(line, term, new) + if new.fate == Fate::Rerolled { "↻" } else { "" });
    format!("{} → {}", die_face(line, term, die), new.as_deref().unwrap_or("gone"))
}

fn heading(request: &RequestContext, reroll: &PastReroll, dice: usize, now: &str) -> [Block; 2] {
    let replaced = Words::new()
        .strong(format!("↻ Reroll {}", reroll.times))
        .plain(DOT)
        .person(request.caller.user, &request.caller.name)
        .plain(format!(" replaced {}: {}", counted(dice, "die", "dice"), reroll.replaced));
    let results =
        Words::new().plain("Was ").styled(Style::Struck, &reroll.before).plain(", now ").strong(now);
    [replaced.line(), results.line()]
}

/// Marks the roll as rerolled, then shows the new dice. Only one press succeeds, so nobody can pick among tries.
async fn publish(
    request: &RequestContext,
    original: OriginalRoll,
    PendingReroll { mut content, drawn }: PendingReroll,
) -> Result<Reply, Problem> {
    if !request.store.mark_rerolled(original.key).await? {
        return Err(already_changed());
    }
    let secrecy = original.state.secrecy;
    // A secret roll is shown later from stored text, where a relative time would be out of date.
    if secrecy == Secrecy::Public {
        content.append(
            &Words::new().plain("The roll that this replaces was made ").time(original.key.time()).aside(),
        );
    }
    let result =
        request.deliver(ButtonState { drawn, ..original.state }, content, Placement::NewMessage).await?;
    if secrecy == Secrecy::Secret {
        return Ok(Reply { placement: Placement::Replace, ..result });
    }
    let done = Text { blocks: vec![Words::new().plain("Rerolled. The result is in the channel.").line()] };
    Ok(Reply {
        placement: Placement::Replace,
        then: Some(Box::new(result)),
        ..Reply::new(Audience::Caller, done)
    })
}
