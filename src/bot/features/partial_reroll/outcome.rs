//! The roll with its picked dice replaced.

use super::action::Selection;
use super::dice::PickableDice;
use super::original::{ChangedRoll, OriginalRoll};
use super::{RerollButtons, crit, faces, listed, not_allowed, result_change, too_large};
use crate::bot::dispatch::{Handled, Job, MOST_STORED_DICE, RequestContext, past_roll, run_job, secret};
use crate::bot::input::Line;
use crate::bot::protocol::{Audience, Block, Placement, Problem, Reply, Text, Words, say};
use crate::bot::render::{Content, Rolled, die_face};
use crate::budget::Pace;
use crate::roll::{
    Fate, Moves, RecordedDie, Rerolling, Retraced, RewindableDice, Reworked, Roll, RolledDie, Term,
};
use crate::store::{PastReroll, PastRoll, Secrecy};
use crate::wording::{Message, message};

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
            let notice = Reply::private(Text {
                blocks: vec![Audience::Caller.worded(|| say!("partial-reroll-done").line())],
            });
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
    let moves = Moves::new(&line.program, &before.roll, &original.rerolls());
    let groups =
        PickableDice::new(&line, &before.roll, &moves).ok_or_else(too_large)?.groups(selection.grouping);
    let picked = selection.picked(&groups);
    if picked.is_empty() {
        return Err(Problem::new(message!("partial-reroll-none-picked"))
            .with_hint(message!("partial-reroll-none-picked-hint")));
    }
    changed(request, original, &line, &before, &moves.check(&picked).map_err(not_allowed)?, dice, pace)
}

/// Rolls the new dice, and says what came of them.
pub fn changed(
    request: &RequestContext,
    original: &OriginalRoll,
    line: &Line,
    before: &Retraced,
    picked: &Rerolling,
    dice: &mut RewindableDice,
    pace: Pace,
) -> Result<ChangedRoll, Problem> {
    secret::worded(original.state.secrecy, || {
        dice.rewind();
        rerolled(request, original, line, before, picked, dice, pace)
    })
}

fn rerolled(
    request: &RequestContext,
    original: &OriginalRoll,
    line: &Line,
    before: &Retraced,
    picked: &Rerolling,
    dice: &mut RewindableDice,
    pace: Pace,
) -> Result<ChangedRoll, Problem> {
    let after = before.rerolling(picked, dice, pace).map_err(|error| line.blame(&error))?;
    let replaced = match picked.replaced().count() == picked.dice.len() {
        true => listed(picked.dice.iter().map(|own| change(line, &after, own.term, own.die))),
        // The script shows its new dice itself.
        false => faces(line, &picked.dice),
    };
    let used = original.rerolls().and(picked, &line.program, PastReroll::MOST_CALLS);
    let reroll = PastReroll {
        times: used.times,
        before: original.past.result.clone(),
        replaced,
        spared: used.spared.clone(),
    };

    let shown = |roll| Rolled::of(line, original.query.ties, roll).in_style(request.style());
    let Reworked { roll, tape } = after;
    let (rolled, drawn, result) = if picked.keeps_earlier(&roll) {
        // The new dice still count toward luck.
        let earlier = Roll { draws: roll.draws.clone(), ..before.roll.clone() };
        let result = say!("move-kept-earlier", new = shown(roll).in_figures(), kept = &reroll.before).line();
        (shown(earlier), original.state.drawn.clone(), result)
    } else {
        let rolled = shown(roll);
        let result = result_change(&reroll.before, &rolled.in_figures());
        (rolled, tape.iter().filter(|_| !picked.is_final()).map(RecordedDie::from).collect(), result)
    };
    let heading = [heading(request, &reroll, picked), result];
    let versions = rolled.versions(&[]).into_iter().map(|results| [heading.to_vec(), results].concat());
    let again = RerollButtons::new(line, &rolled.roll, &used).in_one_row();
    let again = again.chain(crit::button(&rolled, &line.remarks()));
    let again = again.filter(|_| (1..=MOST_STORED_DICE).contains(&drawn.len()));
    let roll = Some(PastRoll { reroll: Some(reroll), ..past_roll(&rolled) });
    let mut content = Content { roll, ..Content::new(versions) }.with_row(again);
    // A secret roll is shown later from stored text, where a relative time would be out of date.
    if original.state.secrecy == Secrecy::Public {
        let time = Words::new().time(original.key.time());
        content.append(&say!("partial-reroll-original-time", time).aside());
    }
    Ok(ChangedRoll { content, drawn, question: None })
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

fn heading(request: &RequestContext, reroll: &PastReroll, picked: &Rerolling) -> Block {
    let roller = Words::new().person(request.caller.user, &request.caller.name);
    let (number, count, dice) = (reroll.times, picked.dice.len(), &reroll.replaced);
    match picked.moves[..] {
        [own] => say!("move-heading", name = own.rule.shown_label(), number, roller, count, dice),
        _ => say!("partial-reroll-heading", number, roller, count, dice),
    }
    .line()
}
